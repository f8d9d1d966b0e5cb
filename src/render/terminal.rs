//! Walkthroughs as text in 80 columns, with or without color.

use colored::{ColoredString, Colorize};
use unicode_width::UnicodeWidthStr;

use super::{
    Boards, Style, harmless,
    text_board::{Drawing, Tone},
};
use crate::narrate::{Note, ParagraphKind, Step, Walkthrough, words};
use crate::schedule::AsideKind;
use crate::technique::Role;

const WIDTH: usize = 80;
/// Deeper levels of a proof are indented no further, to leave room for their words.
const DEEPEST_INDENT: u8 = 12;

/// A page of text under construction. Whether it has color is up to the `colored` crate's global switch.
#[derive(Default)]
pub(crate) struct Page {
    pub text: String,
    style: Style,
    /// The board signs that have been explained.
    explained: Vec<&'static str>,
    last: LastWritten,
}

/// Tries follow each other without a blank line, and so do routine steps.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum LastWritten {
    Note,
    Routine,
    #[default]
    Other,
}

/// Whether a step's heading has its number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Numbering {
    Numbered,
    Unnumbered,
}

impl Page {
    pub fn new(style: Style) -> Self {
        Self {
            style,
            ..Self::default()
        }
    }

    pub fn walkthrough(&mut self, walkthrough: &Walkthrough) {
        if let Some(title) = &walkthrough.title {
            self.heading(&harmless(title));
        }
        self.board(&Drawing::new(&walkthrough.start, None));
        walkthrough
            .opening
            .iter()
            .for_each(|paragraph| self.paragraph(paragraph));
        walkthrough
            .steps
            .iter()
            .for_each(|step| self.step(step, Numbering::Numbered));
        walkthrough
            .closing
            .iter()
            .for_each(|paragraph| self.paragraph(paragraph));
        self.board(&Drawing::new(&walkthrough.end, None));
        if !walkthrough.tally.is_empty() {
            self.heading("Techniques used");
            let width = walkthrough
                .tally
                .iter()
                .map(|(_, name, _)| name.width())
                .fold(0, usize::max);
            for (_, name, count) in &walkthrough.tally {
                self.text += &format!("  {name:width$} {count:>3}\n");
            }
        }
    }

    /// The text, with no blank line at its end.
    pub fn finish(mut self) -> String {
        self.take()
    }

    /// The text so far. The page goes on, and remembers which signs it has explained.
    pub fn take(&mut self) -> String {
        if self.text.ends_with("\n\n") {
            self.text.pop();
        }
        std::mem::take(&mut self.text)
    }

    /// Starts a new block, with one blank line before it.
    pub fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    pub fn heading(&mut self, text: &str) {
        self.gap();
        self.wrap("", "", text, |line| line.bold());
    }

    pub fn paragraph(&mut self, text: &str) {
        self.gap();
        self.wrap("", "", text, |line| line.normal());
    }

    /// Text that hangs from a lead, such as a bullet, with no blank line before it.
    pub fn item(&mut self, lead: &str, text: &str) {
        self.wrap(lead, &" ".repeat(lead.width()), text, |line| line.normal());
    }

    /// A board, with a key to those of its signs that are new.
    pub fn board(&mut self, drawing: &Drawing<'_>) {
        let mut signs = drawing.legend();
        signs.retain(|sign| !self.explained.contains(sign));
        self.board_with_key(drawing, signs);
    }

    pub fn board_with_key(&mut self, drawing: &Drawing<'_>, signs: Vec<&'static str>) {
        self.gap();
        self.text += &drawing.paint(|tone, run| paint(tone, run).to_string());
        if !signs.is_empty() {
            self.wrap(
                "   ",
                "   ",
                &format!("Key: {}.", signs.join("; ")),
                |line| line.dimmed(),
            );
            self.explained.extend(signs);
        }
        self.gap();
    }

    pub fn step(&mut self, step: &Step, numbering: Numbering) {
        step.notes.iter().for_each(|note| self.note(note));
        if step.routine && !self.style.draws(step) {
            if std::mem::replace(&mut self.last, LastWritten::Routine) != LastWritten::Routine {
                self.gap();
            }
            return self.item(&format!("Step {}. ", step.number), &step.text());
        }
        self.heading(&if numbering == Numbering::Numbered {
            format!("Step {}. {}", step.number, step.name)
        } else {
            step.name.clone()
        });
        self.step_body(step);
    }

    /// Paragraphs, and then the steps that they speak of, numbered if there are several.
    pub fn reason(&mut self, paragraphs: &[String], steps: &[Step]) {
        paragraphs
            .iter()
            .filter(|paragraph| !paragraph.is_empty())
            .for_each(|paragraph| self.paragraph(paragraph));
        let numbering = if steps.len() > 1 {
            Numbering::Numbered
        } else {
            Numbering::Unnumbered
        };
        steps.iter().for_each(|step| self.step(step, numbering));
    }

    /// A step without its heading.
    pub fn step_body(&mut self, step: &Step) {
        self.last = LastWritten::Other;
        self.argument(step);
        if let Some(notation) = self.style.notation(step) {
            self.wrap("  ", "    ", notation, |line| line.cyan());
        }
        if self.style.draws(step) {
            self.board(&Drawing::of_step(step));
        }
    }

    fn argument(&mut self, step: &Step) {
        let folds = self.style.folds(step);
        let mut folded = 0;
        for paragraph in step.paragraphs() {
            let indent = "  ".repeat(usize::from(paragraph.depth.min(DEEPEST_INDENT)) + 1);
            match paragraph.kind {
                ParagraphKind::Detail if folds => folded += 1,
                ParagraphKind::Primer => {
                    self.wrap(&indent, &indent, &paragraph.text(), |line| line.italic())
                }
                _ if paragraph.depth > 0 => {
                    self.item(&format!("{}- ", &indent[2..]), &paragraph.text())
                }
                _ => self.item(&indent, &paragraph.text()),
            }
        }
        if folded > 0 {
            let text = format!(
                "(This is the outline. --unfold shows the other {}.)",
                words::counted(folded, "part")
            );
            self.wrap("  ", "  ", &text, |line| line.dimmed());
        }
    }

    fn note(&mut self, note: &Note) {
        match note.kind {
            AsideKind::Heading => self.heading(&format!("== {} ==", note.text)),
            AsideKind::Remark => self.paragraph(&note.text),
            AsideKind::Try => {
                if self.last != LastWritten::Note {
                    self.gap();
                }
                self.item("  - ", &note.text);
            }
        }
        if let Some((scene, figure)) = note
            .picture
            .as_ref()
            .filter(|_| self.style.boards != Boards::None)
        {
            self.board(&Drawing::new(scene, Some(figure)));
        }
        self.last = LastWritten::Note;
    }

    /// Fills lines with words. Styling comes after, so that escape codes take up no columns.
    fn wrap(&mut self, first: &str, later: &str, text: &str, style: fn(&str) -> ColoredString) {
        let mut lead = first;
        let mut line = String::new();
        for word in text.split(' ') {
            if !line.is_empty() && lead.width() + line.width() + 1 + word.width() > WIDTH {
                self.text += &format!("{lead}{}\n", style(&line));
                lead = later;
                line.clear();
            }
            line.push_str(if line.is_empty() { "" } else { " " });
            line.push_str(word);
        }
        self.text += &format!("{lead}{}\n", style(&line));
    }
}

fn paint(tone: Tone, run: &str) -> ColoredString {
    match tone {
        Tone::Plain => run.normal(),
        Tone::Frame => run.dimmed(),
        Tone::Given => run.bold(),
        Tone::Entry => run.bright_blue(),
        Tone::Placed => run.green().bold().reversed(),
        Tone::Removed => run.red().bold(),
        Tone::Ray => run.yellow(),
        Tone::Part(Role::Main) => run.green().bold(),
        Tone::Part(Role::Second) => run.cyan().bold(),
        Tone::Part(Role::Third) => run.magenta().bold(),
        Tone::Part(Role::Extra) => run.yellow().bold(),
    }
}
