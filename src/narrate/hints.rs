//! The two stages of a hint that come before the step itself.

use super::template::Scope;
use crate::board::{Cells, Digits, Houses, Premise};
use crate::technique::{Argument, phrase};

/// Where the player is sent and which digits are named: the finder's choice, or else the premises'.
pub(super) fn focus(argument: &Argument) -> (Houses, Digits) {
    if let Some(focus) = argument.focus {
        return focus;
    }
    let (mut houses, mut digits, mut cells) = (Houses::NONE, Digits::NONE, Cells::NONE);
    for premise in &argument.premises {
        match *premise {
            Premise::Cell { cell } => cells |= cell,
            Premise::House { house, digit } => (houses, digits) = (houses | house, digits | digit),
        }
    }
    houses |= match cells.shared_houses().iter().last() {
        Some(house) => house.into(),
        None => (cells - houses.cells())
            .iter()
            .map(|cell| cell.block())
            .collect::<Houses>(),
    };
    // More than a few houses is no help, so point at where the argument starts.
    match argument.premises.first().filter(|_| houses.len() > 4) {
        Some(Premise::Cell { cell }) => (cell.block().into(), digits),
        Some(&Premise::House { house, digit }) => (house.into(), digit.into()),
        None => (houses, digits),
    }
}

pub(super) fn hints(scope: &Scope<'_>, (area, digits): (Houses, Digits)) -> [String; 2] {
    let digits = if digits.is_empty() {
        scope.removals.digits()
    } else {
        digits
    };
    let look = phrase!(
        if area.is_empty() {
            "steps.look-everywhere"
        } else {
            "steps.look"
        },
        area
    );
    let nudge = phrase!("steps.nudge", area, digits);
    let nudge = match scope.entry.filter(|entry| !entry.nudge.is_empty()) {
        Some(entry) => scope.sentence_from(&entry.nudge, &nudge),
        None => scope.sentences(&[nudge]),
    };
    [scope.sentences(&[look]), nudge]
}
