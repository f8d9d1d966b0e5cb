//! Follows a wrong digit to its contradiction single by single, for a reader who may have no pencil marks.

use crate::board::{Candidate, Candidates, Position, Premise};
use crate::technique::{Argument, Phrase, Refutation, parts, phrase};

/// The argument of a refutation. The singles that hold anyway come first, so that "then" is kept for the others.
pub(super) fn follow_through(position: &Position, refutation: &Refutation) -> Argument {
    let mut trial = Trial {
        position,
        placed: Vec::new(),
        argument: Argument::default(),
    };
    let mut supposed_only = Vec::new();
    for &(single, premise) in &refutation.forced {
        match trial.options_left(premise) == single.into() {
            true => trial.tell_certain(single, premise),
            false => supposed_only.push((single, premise)),
        }
    }
    trial.suppose(refutation.supposed);
    for (single, premise) in supposed_only {
        trial.tell_forced(single, premise);
    }
    trial.tell_dead_end(refutation.starved);
    trial.argument
}

struct Trial<'a> {
    position: &'a Position,
    /// The digits that have been found, supposed or forced so far.
    placed: Vec<Candidate>,
    argument: Argument,
}

impl Trial<'_> {
    fn options(&self, premise: Premise) -> Candidates {
        premise.options() & *self.position.candidates()
    }

    fn options_left(&self, premise: Premise) -> Candidates {
        let ruled_out: Candidates = self.placed.iter().map(|placed| placed.clashes()).collect();
        self.options(premise) - ruled_out
    }

    fn tell_certain(&mut self, single @ Candidate { cell, digit }: Candidate, premise: Premise) {
        let key = match self.placed.is_empty() {
            true => "coach.certain-first",
            false => "coach.certain-next",
        };
        let sole = match premise {
            Premise::Cell { .. } => phrase!("coach.sole-digit"),
            Premise::House { house, .. } => phrase!("coach.sole-place", house),
        };
        self.argument.cite(premise);
        self.argument.say(phrase!(key, cell, digit, sole, premise));
        self.placed.push(single);
        self.argument.figure.tint_cells(single.cell, parts::SETTLED);
        self.argument.figure.tint_marks(single, parts::SETTLED);
    }

    fn suppose(&mut self, supposed @ Candidate { cell, digit }: Candidate) {
        self.argument.line(0);
        self.argument.say(phrase!("coach.suppose", cell, digit));
        self.argument.figure.tint_cells(cell, parts::SUPPOSED);
        self.argument.figure.tint_marks(supposed, parts::SUPPOSED);
        self.placed.push(supposed);
    }

    fn tell_forced(&mut self, single: Candidate, premise: Premise) {
        let Candidate { cell, digit } = single;
        let options = self.options(premise);
        let rivals = options - single;
        // The digit just before goes without saying.
        let earlier = self
            .blockers(rivals)
            .filter(|(blocker, _)| Some(blocker) != self.placed.last());
        let digit_in = |(blocker, _): (Candidate, _)| {
            phrase!(
                "coach.digit-in",
                holder = blocker.cell,
                held = blocker.digit
            )
        };
        let digits: Vec<Phrase> = earlier.map(digit_in).collect();
        let why = Vec::from_iter((!digits.is_empty()).then(|| phrase!("coach.given", digits)));
        self.argument.cite(premise);
        self.argument.line(1);
        self.argument.say(match premise {
            Premise::Cell { .. } => phrase!(
                "coach.forced-digit",
                cell,
                digit,
                digits = options.digits(),
                why
            ),
            Premise::House { house, .. } => phrase!(
                "coach.forced-place",
                house,
                cell,
                digit,
                rivals = rivals.cells(),
                why
            ),
        });
        self.placed.push(single);
        self.argument.figure.tint_cells(single.cell, parts::FORCED);
        self.argument.figure.tint_marks(single, parts::FORCED);
    }

    /// Says what options a premise has on the board, and which digits rule them all out.
    fn tell_dead_end(&mut self, premise: Premise) {
        let options = self.options(premise);
        let reason = |(Candidate { cell, digit }, hit): (Candidate, Candidates)| {
            let key = match premise {
                _ if hit.cells().contains(cell) => "coach.taken-by",
                Premise::Cell { .. } => "coach.sees-digit",
                Premise::House { .. } => "coach.rules-out",
            };
            phrase!(key, holder = cell, held = digit, cells = hit.cells())
        };
        let reasons: Vec<Phrase> = self.blockers(options).map(reason).collect();
        let argument = &mut self.argument;
        argument.cite(premise);
        // The outline of forced cells, if there is one, ends here.
        if argument
            .lines
            .last()
            .is_some_and(|line| line.placing.depth > 0)
        {
            argument.line(0);
        }
        match premise {
            Premise::Cell { cell } => {
                argument.figure.tint_cells(cell, parts::DEAD_END);
                argument.say(phrase!(
                    "coach.no-digit",
                    cell,
                    digits = options.digits(),
                    reasons
                ));
            }
            Premise::House { house, digit } => {
                argument.figure.tint_houses(house, parts::DEAD_END);
                argument.say(phrase!(
                    "coach.no-place",
                    house,
                    digit,
                    cells = options.cells(),
                    reasons
                ));
            }
        }
    }

    /// The digits that rule out these marks, each with its share. The latest come first, since the reader has
    /// those in mind.
    fn blockers(&self, mut marks: Candidates) -> impl Iterator<Item = (Candidate, Candidates)> {
        self.placed.iter().rev().filter_map(move |&placed| {
            let hit = marks & placed.clashes();
            marks -= hit;
            (!hit.is_empty()).then_some((placed, hit))
        })
    }
}
