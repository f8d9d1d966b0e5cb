//! Gives a written chain its verdict, its words and its figure.

use super::blame::Blame;
use super::follow::{Break, Fault, Hop, follow};
use super::links::Reason;
use super::outcome::{Case, Outcome};
use super::tell::{self, Told};
use super::written::{Effects, Line, Strength, Written};
use super::{ChainCheck, ChainVerdict, taps};
use crate::board::{Candidate, Candidates, Digits, Position};
use crate::coach::Coach;
use crate::narrate::{Scene, Voice};
use crate::schedule::{Deduction, Start};
use crate::technique::{Figure, Link, Part, Tint};
use crate::wording::{Phrase, Value, phrase};

const LINKED: Part = Part::new("eureka.part-linked", Tint::Main);
const FAILING: Part = Part::new("eureka.part-failing", Tint::Second);
const NEXT: Part = Part::new("eureka.part-next", Tint::Third);
const SPOILER: Part = Part::new("eureka.part-spoiler", Tint::Extra);

/// A chain on its board, with what has been found so far.
pub(super) struct Judge<'a> {
    coach: Coach<'a>,
    start: &'a Start,
    position: &'a Position,
    written: &'a Written,
    check: ChainCheck,
    /// What is said after the verdict.
    remarks: Vec<Phrase>,
}

impl<'a> Judge<'a> {
    pub fn new(coach: Coach<'a>, start: &'a Start, written: &'a Written) -> Self {
        let scene = coach.scene(start);
        let scene = Scene {
            marks: scene.marks | *start.position.candidates(),
            ..scene
        };
        Self {
            coach,
            start,
            position: &start.position,
            written,
            remarks: Vec::new(),
            check: ChainCheck {
                verdict: ChainVerdict::RemovesNothing,
                paragraphs: Vec::new(),
                eureka: written.notation(),
                step: None,
                spoilers: Candidates::NONE,
                next: Candidates::NONE,
                scene,
                figure: Figure::default(),
            },
        }
    }

    pub fn judge_text(mut self) -> ChainCheck {
        match &self.written.lines[..] {
            [line] => self.chain(line),
            lines => self.cases(lines),
        }
        if self.check.verdict != ChainVerdict::Broken {
            self.weigh_claims();
        }
        self.finish()
    }

    /// Its one line runs through these marks, and may be unfinished.
    pub fn judge_taps(mut self, marks: &[Candidate]) -> ChainCheck {
        let line = &self.written.lines[0];
        self.chain(line);
        if self.check.verdict == ChainVerdict::Broken || line.is_closed {
            return self.finish();
        }
        let needs_strong = taps::link_after(marks) == Strength::Strong;
        let ends_on_target = marks
            .last()
            .is_some_and(|last| self.check.eliminations().contains(last));
        let next = taps::next_marks(marks, self.position);
        self.check.next = next;
        if self.check.verdict == ChainVerdict::Proves && (!needs_strong || ends_on_target) {
            return self.finish();
        }
        self.check.verdict = ChainVerdict::Unfinished;
        self.check.step = None;
        self.check.paragraphs.clear();
        let mut words = taps::prompt(marks, &next);
        match marks.len() {
            0 | 1 => {}
            _ if needs_strong => words.insert(0, phrase!("eureka.so-far")),
            _ => words.insert(0, phrase!("eureka.so-far-nothing")),
        }
        self.say(&words);
        if !marks.is_empty() {
            self.check.figure.tint_marks(next, NEXT);
        }
        self.finish()
    }

    fn finish(mut self) -> ChainCheck {
        let remarks = std::mem::take(&mut self.remarks);
        if !remarks.is_empty() {
            self.say(&remarks);
        }
        self.check
    }

    /// A writer who took one of these for a plain strong link was right by luck, and should know.
    fn remark_on_subtle_links(&mut self, line: &Line, hops: &[Hop]) {
        let strong = (0..line.links.len()).filter(|&at| line.links[at] == Strength::Strong);
        for (at, hop) in strong.zip(hops) {
            let number = at + 1;
            let is_written_as_set = line.statements[at].cells == line.statements[at + 1].cells;
            self.remarks.push(match hop.reasons(self.position)[..] {
                [Reason::Fish(lines, shared, digit)] => {
                    phrase!("eureka.by-fish", number, lines, shared, digit)
                }
                [Reason::Set(cells)] if !is_written_as_set => {
                    phrase!(
                        "eureka.by-set",
                        number,
                        cells,
                        digits = self.position.marks_in(cells)
                    )
                }
                _ => continue,
            });
        }
    }

    fn say(&mut self, phrases: &[Phrase]) {
        let paragraph = self.check.scene.naming.text(phrases);
        self.check.paragraphs.push(paragraph.into());
    }

    fn chain(&mut self, line: &Line) {
        let followed = follow(line, self.position);
        let Some(hops) = self.unless_broken(line, followed) else {
            return;
        };
        if hops.is_empty() {
            return self.say(&[phrase!("eureka.no-strong-link")]);
        }
        self.remark_on_subtle_links(line, &hops);
        let outcome = Outcome::of(hops, self.position);
        if !outcome.effects.is_empty() {
            return self.prove(tell::chain(&outcome, self.position), &outcome.effects);
        }
        let first = tell::statement(&outcome.hops[0].gone[0]);
        let ends = outcome.hops.last().into_iter().flat_map(|hop| &hop.held);
        let last: Vec<Phrase> = ends.map(tell::statement).collect();
        let mut words = vec![match outcome.is_loop {
            true => phrase!("eureka.idle-loop"),
            false => phrase!("eureka.idle", first, last),
        }];
        let has_weak_end = [line.links.first(), line.links.last()].contains(&Some(&Strength::Weak));
        words.extend((has_weak_end && !outcome.is_loop).then(|| phrase!("eureka.weak-end")));
        self.say(&words);
    }

    fn cases(&mut self, lines: &[Line]) {
        let mut cases = Vec::new();
        for (line, number) in lines.iter().zip(1_usize..) {
            let followed = match line.links.first() {
                Some(Strength::Strong) => Err(Break {
                    at: 1,
                    fault: Fault::OutOfTurn,
                }),
                _ => follow(line, self.position),
            };
            if followed.is_err() {
                self.say(&[phrase!("eureka.in-case", number)]);
            }
            let Some(hops) = self.unless_broken(line, followed) else {
                return;
            };
            let supposed = line.statements[0].marks() & *self.position.candidates();
            cases.push(Case { supposed, hops });
        }
        let supposed: Candidates = cases.iter().map(|case| case.supposed).collect();
        let Some(reason) = Reason::covered_by(&supposed, self.position).next() else {
            self.check.figure.tint_marks(supposed, FAILING);
            return self.blame(Blame::of_cases(&supposed, self.position));
        };
        let effects = Case::common_effects(&cases, self.position);
        match effects.is_empty() {
            true => self.say(&[phrase!("eureka.idle-cases")]),
            false => self.prove(
                tell::cases(&cases, reason, &effects, self.position),
                &effects,
            ),
        }
    }

    /// Draws a line as far as it holds, and says why where it does not.
    fn unless_broken(
        &mut self,
        line: &Line,
        followed: Result<Vec<Hop>, Break>,
    ) -> Option<Vec<Hop>> {
        let broken = followed.as_ref().err().copied();
        let reached = broken.map_or(line.statements.len(), |broken| broken.at);
        let marks = |at: usize| line.statements[at].marks() & *self.position.candidates();
        let figure = &mut self.check.figure;
        for at in 0..reached {
            figure.tint_marks(marks(at), LINKED);
            figure.links.extend(link_into(line, at, self.position));
        }
        if let Some(broken) = broken {
            figure.failing = link_into(line, broken.at, self.position);
            if figure.failing.is_some() {
                figure.tint_marks(marks(broken.at - 1) | marks(broken.at), FAILING);
            }
            self.blame(Blame::of(line, broken, self.position));
        }
        followed.ok()
    }

    fn blame(&mut self, blame: Blame) {
        self.check.verdict = ChainVerdict::Broken;
        self.check.spoilers = blame.spoilers;
        self.check.figure.tint_marks(blame.spoilers, SPOILER);
        self.say(&blame.paragraph);
        if self.start.written.is_none() && !blame.spoilers.is_empty() {
            self.say(&[phrase!("eureka.no-marks")]);
        }
    }

    fn prove(
        &mut self,
        Told {
            technique,
            mut argument,
        }: Told,
        effects: &Effects,
    ) {
        argument.notate(self.written.notation());
        let deduction = Deduction {
            placement: effects.placements.iter().next(),
            removals: effects.removals,
            ..self.coach.schedule.bare_step(technique, argument)
        };
        let mut narrator = self.coach.narrator(self.start);
        narrator.skip_primer(&deduction.technique);
        let mut step = narrator.tell_aside(&deduction, Voice::Full);
        step.key = true;
        self.check.verdict = ChainVerdict::Proves;
        self.check.eureka = step.notation.clone().unwrap_or_default();
        self.check.step = Some(step);
        self.say(&[phrase!("eureka.holds", effects = in_words(effects))]);
    }

    /// Compares what the chain is said to do with what it does.
    fn weigh_claims(&mut self) {
        let claimed = self.written.claimed;
        let open = *self.position.candidates();
        let mut after = self.position.clone();
        after.remove(&self.check.eliminations().iter().copied().collect());
        self.check
            .placements()
            .iter()
            .for_each(|&mark| after.place(mark));
        // The forums also write the single that a removal leaves.
        let follows = |&mark: &Candidate| {
            after.grid().get(mark.cell) == Some(mark.digit)
                || after.candidates().contains(mark)
                    && Reason::covered_by(&mark.into(), &after).next().is_some()
        };
        let placed: Candidates = self.check.placements().iter().copied().collect();
        let unproved = Effects {
            placements: claimed
                .placements
                .iter()
                .filter(|mark| !follows(mark))
                .collect(),
            removals: claimed.removals & (*after.candidates() | placed),
        };
        // In `-3r2c456` some of the cells may have no 3, but a claim must be about something.
        let idle = |&digit: &_| {
            !claimed
                .removals
                .places(digit)
                .intersects(open.places(digit))
        };
        let absent = claimed.removals
            & Candidates::of(
                claimed.removals.cells(),
                claimed
                    .removals
                    .digits()
                    .iter()
                    .filter(idle)
                    .collect::<Digits>(),
            );
        let mut words = Vec::new();
        if !unproved.is_empty() {
            words.push(phrase!("eureka.unproved", effects = in_words(&unproved)));
        }
        if !absent.is_empty() {
            words.push(phrase!("eureka.not-there", marks = absent));
        }
        if !words.is_empty() {
            self.check.verdict = ChainVerdict::ClaimsTooMuch;
        }
        let unclaimed = self
            .check
            .eliminations()
            .iter()
            .copied()
            .collect::<Candidates>()
            - claimed.removals;
        if words.is_empty() && !claimed.removals.is_empty() && !unclaimed.is_empty() {
            words.push(phrase!(
                "eureka.unclaimed",
                marks = Value::OutOf(Box::new(unclaimed))
            ));
        }
        if !words.is_empty() {
            self.say(&words);
        }
    }
}

/// What to do on the board: "write 5 in r1c1", "cross 3 out of r2c4".
fn in_words(effects: &Effects) -> Vec<Phrase> {
    let write = |Candidate { cell, digit }| phrase!("eureka.write", cell, digit);
    let marks = Value::OutOf(Box::new(effects.removals));
    let cross = (!effects.removals.is_empty()).then(|| phrase!("eureka.cross", marks));
    effects.placements.iter().map(write).chain(cross).collect()
}

/// The arrow that leads to a statement. A set is drawn at the digit by which it links.
fn link_into(line: &Line, at: usize, position: &Position) -> Option<Link> {
    let before = at.checked_sub(1)?;
    let end = |at: usize| {
        let statement = &line.statements[at];
        let is_weak = |link: usize| line.links.get(link) == Some(&Strength::Weak);
        let (neighbor, by_custom) = match is_weak(at) || at > 0 && !is_weak(at - 1) {
            true => (line.statements.get(at + 1), statement.digits.last()),
            false => (
                line.statements.get(at.wrapping_sub(1)),
                statement.digits.first(),
            ),
        };
        let is_shared = |digit: &&_| {
            neighbor.is_some_and(|it| it.cells != statement.cells && it.digits.contains(digit))
        };
        let digit = by_custom
            .filter(is_shared)
            .or(statement.digits.iter().find(is_shared))
            .or(by_custom)?;
        tell::node(&(Candidates::of(statement.cells, *digit) & *position.candidates()))
    };
    Some(Link {
        from: end(before)?,
        to: end(at)?,
        strong: line.links[before] == Strength::Strong,
    })
}
