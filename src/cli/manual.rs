//! `tutor completions` and `tutor man`.

use std::io::Write;

use clap::CommandFactory;
use clap_mangen::Man;

use super::{Arguments, Exit, Failure, output::Output};

pub(super) fn completions(shell: clap_complete::Shell) -> Result<Exit, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "tutor", &mut script);
    print(&script)
}

/// One page that holds every command, so that there is one file to install.
pub(super) fn man() -> Result<Exit, Failure> {
    let mut command = Arguments::command().disable_help_subcommand(true);
    command.build();
    let (whole, mut page) = (Man::new(command.clone()), Vec::new());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        let (part, mut text) = (Man::new(subcommand.clone()), Vec::new());
        part.render_synopsis_section(&mut text)?;
        part.render_description_section(&mut text)?;
        part.render_options_section(&mut text)?;
        writeln!(
            page,
            ".SH \"TUTOR {}\"",
            subcommand.get_name().to_uppercase()
        )?;
        for line in String::from_utf8_lossy(&text).lines() {
            writeln!(
                page,
                "{}",
                if line.starts_with(".SH") { ".PP" } else { line }
            )?;
        }
    }
    let mut notes = Vec::new();
    whole.render_extra_section(&mut notes)?;
    page.extend(
        String::from_utf8_lossy(&notes)
            .replace(".SH EXTRA", ".SH NOTES")
            .bytes(),
    );
    print(&page)
}

fn print(bytes: &[u8]) -> Result<Exit, Failure> {
    let mut output = Output::standard();
    output.write_all(bytes)?;
    output.finish()?;
    Ok(Exit::Done)
}
