//! `tutor practice`.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, BufRead, IsTerminal, Read, Write},
};

use sudoku_tutor::{Cell, CellNames, Drill, HintLevel, Move, Style, TextPage, Verdict, harmless};

use super::{Exit, Failure, options::Names, output::color, words};

/// No move is this long, so more is cut off rather than stored.
const MOST_LINE_BYTES: u64 = 200;

#[derive(Debug, clap::Args)]
pub(super) struct PracticeArguments {
    /// A technique's id or name, or a family such as fish. `tutor learn` lists them
    #[arg(value_name = "ID", required = true)]
    name: Vec<String>,
    /// How many positions to play
    #[arg(long, short = 'n', visible_alias = "count", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// The same seed gives the same positions
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    names: Names,
}

enum Outcome {
    Solved { points: usize },
    Shown,
    Quit,
}

struct Console {
    page: TextPage,
    names: CellNames,
}

pub(super) fn run(arguments: &PracticeArguments) -> Result<Exit, Failure> {
    let tutor = arguments.names.tutor();
    let techniques = tutor.techniques_called(&arguments.name.join(" "))?;
    let seed = arguments
        .seed
        .unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
    let mut console = Console {
        page: color::page(Style::new().unfolded()),
        names: arguments.names.cell_names,
    };
    let mut played = 0;
    let mut solved = 0;
    let mut score = 0;
    for (round, technique) in (0..arguments.rounds).zip(techniques.iter().cycle()) {
        let drill = tutor.drill(technique, seed, round.into())?;
        console.page.heading(&format!(
            "{}, position {} of {}",
            technique.name(),
            round + 1,
            arguments.rounds
        ));
        console.board(&drill);
        let task = drill.task();
        console.page.paragraph(&if round == 0 {
            format!("{task} {}", console.help())
        } else {
            task
        });
        match console.play(&drill)? {
            Outcome::Solved { points } => {
                solved += 1;
                score += points;
            }
            Outcome::Shown => {}
            Outcome::Quit => break,
        }
        played += 1;
    }
    console.page.paragraph(&match played {
        0 => format!("No position finished. --seed {seed} brings this one back."),
        _ => format!(
            "Score: {score} of {}. You solved {solved} of {}. --seed {seed} plays them again.",
            played * Drill::FULL_POINTS,
            words::counted(played, "position")
        ),
    });
    console.flush()?;
    Ok(Exit::Done)
}

impl Console {
    fn help(&self) -> String {
        const EXAMPLE: Cell = Cell::new(2, 1).unwrap();
        let cell = self.names.name(EXAMPLE);
        format!(
            "Type a move: {cell}=5 writes a digit, and {cell}-8 crosses one out. Or type hint, board, skip or quit."
        )
    }

    fn play(&mut self, drill: &Drill) -> io::Result<Outcome> {
        let mut hints = 0;
        let mut misses = 0;
        while let Some(line) = self.ask()? {
            match line.to_lowercase().as_str() {
                "" => {}
                "quit" | "q" | "exit" => break,
                "board" | "b" => self.board(drill),
                "hint" | "h" | "?" if hints < 2 => {
                    let hint = drill.hint();
                    match hints {
                        0 => self.page.item("", &hint.text(HintLevel::Area)),
                        _ => self.page.item("", hint.nudge()),
                    }
                    hints += 1;
                }
                "hint" | "h" | "?" | "skip" | "s" | "show" => {
                    drill
                        .hint()
                        .steps()
                        .iter()
                        .for_each(|step| self.page.step(step));
                    return Ok(Outcome::Shown);
                }
                text => match Move::parse(text, self.names) {
                    Ok(played) if self.judge(drill, played, &mut misses) => {
                        let points = Drill::points(hints + misses);
                        self.page.paragraph(&format!(
                            "That is worth {}.",
                            words::counted(points, "point")
                        ));
                        return Ok(Outcome::Solved { points });
                    }
                    Ok(_) => {}
                    Err(_) => self.page.item("", &self.help()),
                },
            }
        }
        Ok(Outcome::Quit)
    }

    /// Returns whether the move solves the drill. The reasons for a miss are kept short, so as not to give the drill away.
    fn judge(&mut self, drill: &Drill, played: Move, misses: &mut usize) -> bool {
        let judgement = drill.judge(played);
        let solves = judgement.by_technique() == Some(true);
        judgement
            .paragraphs()
            .iter()
            .for_each(|paragraph| self.page.item("", paragraph));
        judgement
            .steps()
            .iter()
            .for_each(|step| self.page.step(step));
        if !solves {
            *misses += usize::from(judgement.verdict() != Verdict::Done);
            self.page.item("", "Try again.");
        }
        solves
    }

    fn board(&mut self, drill: &Drill) {
        self.page.diagram(&drill.diagram());
    }

    /// The next line of input, or nothing at its end.
    fn ask(&mut self) -> io::Result<Option<String>> {
        self.flush()?;
        let mut input = io::stdin().lock();
        let mut output = io::stdout();
        write!(output, "> ")?;
        output.flush()?;
        let mut bytes = Vec::new();
        let at_end = input
            .by_ref()
            .take(MOST_LINE_BYTES)
            .read_until(b'\n', &mut bytes)?
            == 0;
        if bytes.len() as u64 == MOST_LINE_BYTES && !bytes.ends_with(b"\n") {
            // An endless line must not hold the drill for ever.
            if input.by_ref().take(1 << 20).skip_until(b'\n')? == 1 << 20 {
                return Ok(None);
            }
        }
        let line = harmless(
            String::from_utf8_lossy(&bytes)
                .trim_start_matches('\u{feff}')
                .trim(),
        );
        // A terminal has echoed the line itself. A transcript of piped input reads better with it.
        if at_end || !input.is_terminal() {
            writeln!(output, "{line}")?;
        }
        Ok((!at_end).then_some(line))
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().write_all(self.page.take().as_bytes())
    }
}
