//! The next move from a player's own position, in three stages.

mod one_digit;

use std::sync::Arc;

use serde::Serialize;

pub(super) use one_digit::nothing_on;

use super::{Coach, TechniqueInfo, json::HintJson, survey::findings};
use crate::board::{Board, Digit, Digits, Houses};
use crate::diagnose::Problem;
use crate::narrate::{Lens, Pace, Scene, Step, Voice};
use crate::render::Diagram;
use crate::schedule::{Arguing, Deduction, Ending, Start, Until};
use crate::technique::{CatalogEntry, Figure, Phrase, Value, parts, phrase};

/// How much a hint gives away. Levels compare in that order.
///
/// ```
/// use sudoku_tutor::HintLevel;
/// assert!(HintLevel::Area < HintLevel::Step);
/// assert_eq!(HintLevel::Technique.number(), 2);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HintLevel {
    /// Where to look.
    Area = 1,
    /// Also the technique and its digit.
    Technique = 2,
    /// The move with its reason.
    Step = 3,
}

impl HintLevel {
    /// 1, 2 or 3, as `tutor hint --level` counts.
    pub fn number(self) -> u8 {
        self as u8
    }
}

/// What a hint, a survey or a judged move is limited to.
///
/// ```
/// use sudoku_tutor::{Board, Focus, Tutor};
/// let grid = ".96.84.......62.9...21934..6179485..9432571..285316947..16297..72.83561..6.471.5.";
/// let tutor = Tutor::new();
/// let focus = Focus::new().on_techniques(tutor.techniques_called("X Wing")?);
/// let hint = tutor.hint_with(&Board::new(grid.parse()?), &focus)?;
/// assert_eq!(hint.technique(), Some("x-wing"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Focus {
    /// Empty for the whole profile.
    pub(super) techniques: Vec<Arc<CatalogEntry>>,
    pub(super) digit: Option<Digit>,
}

impl Focus {
    /// No limit: all the techniques of the tutor's profile.
    pub fn new() -> Self {
        Self::default()
    }

    /// Looks only for these techniques and any named before, even where something easier exists.
    #[must_use]
    pub fn on_techniques(mut self, techniques: impl IntoIterator<Item = TechniqueInfo>) -> Self {
        for TechniqueInfo(known) in techniques {
            if self.techniques.iter().all(|other| other.id() != known.id()) {
                self.techniques.push(known);
            }
        }
        self
    }

    /// Looks only for moves that place this digit or cross it out, and draws them in its [view](Lens).
    /// A judged move has its own digit, and ignores this one.
    ///
    /// ```
    /// use sudoku_tutor::{Board, Digit, Focus, Tutor};
    /// let grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let eight = Digit::new(8).unwrap();
    /// let hint = Tutor::new().hint_with(&Board::new(grid.parse()?), &Focus::new().on_digit(eight))?;
    /// assert_eq!(hint.steps()[0].placements()[0].digit, eight);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn on_digit(mut self, digit: Digit) -> Self {
        self.digit = Some(digit);
        self
    }
}

/// The next move, to be revealed in stages.
///
/// It serializes as `tutor hint --level 3 --format json` prints it. [`Hint::at_level`] gives the other levels.
///
/// ```
/// use sudoku_tutor::{Board, HintLevel, Tutor};
/// let grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let hint = Tutor::new().hint(&Board::new(grid.parse()?))?;
/// println!("{}", hint.text(HintLevel::Area));
/// println!("{}", hint.text(HintLevel::Technique));
/// let placed = hint.steps()[0].placements()[0];
/// assert_eq!(hint.digits().single(), Some(placed.digit));
/// assert!(hint.houses().iter().any(|house| house.cells().contains(placed.cell)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Hint {
    pub(super) start: Start,
    pub(super) scene: Scene,
    /// Where to look. Where there is no move, this and the next two say why.
    look: String,
    /// The technique and its digits.
    nudge: String,
    /// Both, for a reader who has not seen the first. No house is named twice.
    look_and_nudge: String,
    /// The place among the steps of the one that the words are about.
    subject: usize,
    steps: Vec<Step>,
    pub(super) ending: Ending,
    /// The view that was asked for.
    lens: Option<Lens>,
}

impl Hint {
    /// All that a level says, a line for each paragraph. Where there is no move, every level says why.
    pub fn text(&self, level: HintLevel) -> String {
        match level {
            HintLevel::Step if !self.steps.is_empty() => super::json::prose(&[], &self.steps),
            HintLevel::Area | HintLevel::Step => self.look.clone(),
            HintLevel::Technique => self.look_and_nudge.clone(),
        }
    }

    /// What the second level adds, for a player who has just read the first.
    pub fn nudge(&self) -> &str {
        &self.nudge
    }

    /// The houses that the first level names.
    pub fn houses(&self) -> Houses {
        self.step().map_or(Houses::NONE, |step| step.area)
    }

    /// The id of the technique that the second level names.
    pub fn technique(&self) -> Option<&str> {
        self.step().map(Step::technique)
    }

    /// The digits that the second level names. A few techniques name none.
    pub fn digits(&self) -> Digits {
        self.step().map_or(Digits::NONE, Step::hinted_digits)
    }

    /// The third level. On a board without pencil marks, it has all the steps that it takes to reach a digit.
    ///
    /// It is empty for a full board, and where the hint [is stuck](Self::is_stuck).
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether the allowed techniques, or the work budget, ran out before they found a move.
    pub fn is_stuck(&self) -> bool {
        self.ending != Ending::Reached
    }

    /// The player's board with the houses of the first level picked out. A hint on one digit has that digit's view.
    pub fn diagram(&self) -> Diagram {
        let mut figure = Figure::default();
        figure.tint_houses(self.houses(), parts::AREA);
        let diagram = Diagram::showing(self.scene.clone(), figure);
        match self.lens {
            Some(lens) => diagram.through(lens),
            None => diagram,
        }
    }

    /// Serializes as `tutor hint --level N --format json` prints it, with nothing of the higher levels.
    pub fn at_level(&self, level: HintLevel) -> impl Serialize + '_ {
        HintJson::new(self, level)
    }

    fn step(&self) -> Option<&Step> {
        self.steps.get(self.subject)
    }

    pub(crate) fn of(coach: Coach<'_>, board: &Board, focus: &Focus) -> Result<Self, Problem> {
        let (start, _) = coach.diagnose(board).start()?;
        Ok(match (focus.digit, &focus.techniques[..]) {
            (Some(digit), techniques) => Self::on_digit(coach, &start, digit, techniques),
            (None, []) => Self::easiest(coach, &start),
            (None, techniques) => Self::by(coach, &start, techniques),
        })
    }

    /// The move that a person would find most easily.
    pub(super) fn easiest(coach: Coach<'_>, start: &Start) -> Self {
        let schedule = coach.schedule;
        let path = match start.written {
            _ if start.position.is_solved() => schedule.path(start, Vec::new(), Ending::Reached),
            Some(_) => schedule.one_step(start),
            None => schedule.solve(start, Until::AnyPlacement, coach.watcher),
        };
        // Removals that lead to no placement would come back for ever, since there is nowhere to keep them.
        let (deductions, key) = match path.ending {
            Ending::Reached => (&path.steps[..], "steps.already-solved"),
            Ending::Stuck => (&[][..], "coach.no-hint"),
            Ending::OutOfWork => (&[][..], "coach.no-hint-in-budget"),
        };
        let mut no_move = vec![phrase!(key)];
        no_move.extend(path.way_on());
        Self::staged(coach, start, deductions, path.ending, &no_move)
    }

    /// The best move by one of these techniques, even where something easier exists.
    pub(super) fn by(coach: Coach<'_>, start: &Start, techniques: &[Arc<CatalogEntry>]) -> Self {
        let deductions = with_marks_for(best_by(coach, start, techniques), coach, start);
        let ending = match deductions.is_empty() {
            true => Ending::Stuck,
            false => Ending::Reached,
        };
        let no_move = phrase!("coach.none-here", names = spoken_names(techniques));
        Self::staged(coach, start, &deductions, ending, &[no_move])
    }

    fn staged(
        coach: Coach<'_>,
        start: &Start,
        deductions: &[Deduction],
        ending: Ending,
        no_move: &[Phrase],
    ) -> Self {
        /// Penciling in, the move itself, and the digit that it opens up.
        const EXPECTED_STEPS: usize = 3;

        let steps = coach
            .narrator(start)
            .tell_all(deductions, Pace::Even, Voice::Full);
        // Penciling in only prepares for the move that the hint is about.
        let pencils_first = deductions.len() > 1 && deductions[0].is_pencil();
        let subject = usize::from(pencils_first);
        let [mut look, mut nudge, mut look_and_nudge] = match steps.get(subject) {
            Some(step) => [
                step.hints()[0].to_string(),
                step.hints()[1].to_string(),
                step.both_hints(),
            ],
            None => std::array::from_fn(|_| coach.narrator(start).say(no_move)),
        };
        if pencils_first {
            let first = coach.say(&phrase!("coach.needs-marks"));
            look = format!("{first} {look}");
            look_and_nudge = format!("{first} {look_and_nudge}");
        }
        let more = steps.len().saturating_sub(EXPECTED_STEPS);
        if pencils_first && more > 0 {
            let last = coach.say(&phrase!("coach.more-steps", more));
            nudge = format!("{nudge} {last}");
            look_and_nudge = format!("{look_and_nudge} {last}");
        }
        Self {
            start: start.clone(),
            scene: coach.scene(start),
            look,
            nudge,
            look_and_nudge,
            subject,
            steps,
            ending,
            lens: None,
        }
    }
}

/// A step, after penciling in if it needs marks that the reader does not have.
fn with_marks_for(found: Option<Deduction>, coach: Coach<'_>, start: &Start) -> Vec<Deduction> {
    let needs_marks = (found.as_ref()).is_some_and(|found| !found.technique.works_without_marks());
    let penciling =
        (needs_marks && start.written.is_none()).then(|| coach.schedule.pencil_in(&start.position));
    penciling.into_iter().chain(found).collect()
}

pub(super) fn best_by(
    coach: Coach<'_>,
    start: &Start,
    techniques: &[Arc<CatalogEntry>],
) -> Option<Deduction> {
    let narrowed = coach.knowing(techniques).schedule.only(techniques);
    let found = narrowed.next(&start.position, &mut start.setting(), Arguing::Argued);
    found.map(Deduction::from).or_else(|| {
        let pencil = techniques.iter().find(|known| known.is_penciling())?;
        findings(coach, start, std::slice::from_ref(pencil)).pop()
    })
}

pub(super) fn spoken_names(techniques: &[Arc<CatalogEntry>]) -> Vec<Phrase> {
    techniques
        .iter()
        .map(|known| phrase!("coach.technique", name = Value::Name(known.spoken_name())))
        .collect()
}
