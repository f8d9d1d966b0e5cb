//! The steps that write and tidy pencil marks. They change what is on the page, and nothing in the position.

use super::{Deduction, Schedule, Start};
use crate::board::{Candidates, Digits, Houses, Position};
use crate::technique::{Argument, phrase, singles};

impl Schedule {
    /// Like [`Self::pencil_in`], but first says why it is time.
    pub(super) fn pencil_in_when_stalled(&self, position: &Position) -> Deduction {
        let mut step = self.pencil_in(position);
        let opening = &mut step.argument.lines[0].phrases;
        opening.insert(0, phrase!("stalled"));
        step
    }

    /// The step that writes in every mark at once.
    pub fn pencil_in(&self, position: &Position) -> Deduction {
        let open = *position.candidates();
        let per_box = Houses::BOXES
            .iter()
            .map(|b| Candidates::of(b.cells() & position.empty(), position.missing(b)));
        let mut struck = per_box.collect::<Candidates>() - open;
        if struck.is_empty() {
            struck = Candidates::of(position.empty(), Digits::ALL) - open;
        }
        let mut argument = Argument::default();
        argument.say(phrase!("write-all"));
        if let Some(cell) = position
            .empty()
            .iter()
            .min_by_key(|&cell| position.marks(cell).len())
        {
            let taken = Digits::ALL - position.marks(cell);
            argument.say(phrase!(
                "for-example",
                cell,
                taken,
                digits = position.marks(cell)
            ));
        }
        argument.say(phrase!("keep-up"));
        Deduction {
            writes: open,
            ..self.pencil_step(struck, argument)
        }
    }

    /// The step that crosses out those of the reader's marks that placed digits rule out.
    pub fn tidy_marks(&self, start: &Start) -> Option<Deduction> {
        let stale = start.stale_marks();
        let mut argument = Argument::default();
        argument.say(phrase!("tidy"));
        argument.focus(stale.cells().first()?.block(), Digits::NONE);
        Some(self.pencil_step(stale, argument))
    }

    pub(super) fn pencil_step(&self, removals: Candidates, argument: Argument) -> Deduction {
        Deduction {
            removals,
            ..self.bare_step(singles::PENCILING, argument)
        }
    }
}
