//! A small Sudoku app for the terminal: `cargo run --example small_app`.
//!
//! Type `r1c3=4` to write a digit, or `hint`, `apply`, `check`, `undo` or `quit`.

use std::{
    error::Error,
    io::{self, BufRead, Write},
};

use sudoku_tutor::{
    Band, CheckOptions, Edit, Game, HintLevel, Move, Recipe, Style, TextPage, Tutor,
};

const LEVELS: [HintLevel; 3] = [HintLevel::Area, HintLevel::Technique, HintLevel::Step];

struct App {
    tutor: Tutor,
    game: Game,
    past: Vec<Game>,
    /// How many hints have been given in this position.
    hints: usize,
}

impl App {
    fn obey(&mut self, command: &str, page: &mut TextPage) -> Result<(), Box<dyn Error>> {
        let board = self.game.board();
        let mut next = self.game.clone();
        match command {
            "hint" => {
                let hint = self.tutor.hint(&board)?;
                match LEVELS[self.hints.min(LEVELS.len() - 1)] {
                    HintLevel::Step => page.steps(hint.steps()),
                    level => page.paragraph(&hint.text(level)),
                }
                self.hints += 1;
                return Ok(());
            }
            "check" => {
                let check = self
                    .tutor
                    .check_with(&board, &CheckOptions::new().with_reasons())?;
                page.paragraph(&check.sentences().join(" "));
                for reason in check
                    .mistakes()
                    .iter()
                    .filter_map(|mistake| check.reason(mistake.cell()))
                {
                    page.paragraph(reason.text());
                    page.steps(reason.steps());
                }
                return Ok(());
            }
            "undo" => {
                self.game = self.past.pop().ok_or("There is nothing to undo.")?;
                self.show(page);
                return Ok(());
            }
            "apply" => next.follow(&self.tutor.hint(&board)?),
            typed => match typed.parse()? {
                Move::Place(placed) => next.edit(Edit::Write {
                    cell: placed.cell,
                    digit: placed.digit,
                })?,
                _ => return Err("This app only writes digits.".into()),
            },
        }
        self.past.push(std::mem::replace(&mut self.game, next));
        self.show(page);
        Ok(())
    }

    fn show(&mut self, page: &mut TextPage) {
        self.hints = 0;
        page.diagram(&self.game.diagram());
    }
}

fn play(seed: u64, input: impl BufRead, output: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let tutor = Tutor::new();
    let board = tutor
        .generate(&Recipe::new().with_band(Band::Easy)?, seed)?
        .board();
    let mut page = TextPage::new(Style::new());
    page.heading(&format!("An easy puzzle, rated {}", tutor.rate(&board)?));
    let mut app = App {
        tutor,
        game: Game::new(&board),
        past: Vec::new(),
        hints: 0,
    };
    app.show(&mut page);
    write!(output, "{}", page.take())?;
    for line in input.lines() {
        match line?.trim() {
            "quit" => break,
            command => {
                if let Err(refusal) = app.obey(command, &mut page) {
                    page.paragraph(&refusal.to_string());
                }
            }
        }
        write!(output, "{}", page.take())?;
        if app.game.is_solved() {
            return Ok(writeln!(output, "Solved!")?);
        }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::time::UNIX_EPOCH.elapsed()?.as_secs();
    play(seed, io::stdin().lock(), &mut io::stdout())
}

#[test]
fn hints_play_a_game_to_its_end() {
    let commands = format!(
        "hint\nhint\nhint\napply\nundo\nundo\ncheck\n{}",
        "apply\n".repeat(81)
    );
    let mut output = Vec::new();
    play(1, commands.as_bytes(), &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    assert!(output.contains("There is nothing to undo."), "{output}");
    assert!(output.ends_with("Solved!\n"), "{output}");
}
