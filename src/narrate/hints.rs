//! The two stages of a hint that come before the step itself.

use crate::board::{Cells, Digits, Houses, Premise};
use crate::technique::{Argument, Entry};
use crate::wording::{Scope, Text, phrase};

/// Naming more houses than this is no help, so the hint then points at where the argument starts.
const MOST_HOUSES: usize = 4;

/// Where the player is sent and which digits are named: the finder's choice, or else the premises'.
pub(super) fn focus(argument: &Argument) -> (Houses, Digits) {
    if let Some(focus) = argument.focus {
        return focus;
    }
    let mut houses = Houses::NONE;
    let mut digits = Digits::NONE;
    let mut cells = Cells::NONE;
    for premise in &argument.premises {
        match *premise {
            Premise::Cell { cell } => cells |= cell,
            Premise::House { house, digit } => {
                houses |= house;
                digits |= digit;
            }
        }
    }
    houses |= match cells.shared_houses().iter().last() {
        Some(house) => house.into(),
        None => (cells - houses.cells())
            .iter()
            .map(|cell| cell.block())
            .collect::<Houses>(),
    };
    match argument
        .premises
        .first()
        .filter(|_| houses.len() > MOST_HOUSES)
    {
        Some(Premise::Cell { cell }) => (cell.block().into(), digits),
        Some(&Premise::House { house, digit }) => (house.into(), digit.into()),
        None => (houses, digits),
    }
}

/// Where to look, and then the technique and its digits.
pub(super) fn hints(scope: &Scope<'_>, entry: &Entry, area: Houses, digits: Digits) -> [Text; 2] {
    let digits = match scope.removals {
        Some(removals) if digits.is_empty() => removals.digits(),
        _ => digits,
    };
    let look = match area.is_empty() {
        true => phrase!("steps.look-everywhere"),
        false => phrase!("steps.look", area),
    };
    let nudge = match entry.nudge.is_empty() {
        true => scope.text(&[phrase!("steps.nudge")]),
        false => {
            let values = [("area", area.into()), ("digits", digits.into())];
            scope.text_of(&entry.nudge, &values)
        }
    };
    [scope.text(&[look]), nudge]
}
