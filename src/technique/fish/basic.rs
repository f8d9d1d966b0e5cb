//! X-Wing, Swordfish and Jellyfish: parallel lines whose places all lie in as many crossing lines.

use super::lines::{Lines, size_of_set};
use crate::board::{Candidates, Digit, Houses, Position};
use crate::technique::{Argument, DONE, Finding, Flow, Role, Scan, phrase};

pub(super) fn find(scan: &mut Scan<'_>, size: usize) -> Flow {
    let position = scan.position();
    for lines in scan.index(Lines::all).iter() {
        lines.each_choice(size, size, &mut |chosen, reach| {
            if lines.reach(!chosen) & reach == 0 || size_of_set(reach) < size {
                return DONE;
            }
            let (digit, bases, covers) = (lines.digit, lines.houses(chosen), lines.crossing(reach));
            let body = position.places(digit) & bases.cells();
            let finding = Finding::removing(Candidates::of(covers.cells() - bases.cells(), digit));
            scan.report(finding.costing((8 * size + body.len()) as u32), |argument| {
                argue(argument, position, digit, bases, covers);
            })
        })?;
    }
    DONE
}

fn argue(argument: &mut Argument, position: &Position, digit: Digit, bases: Houses, covers: Houses) {
    argument.cite_houses(bases, digit);
    argument.focus(bases, digit);
    argument.figure.tint_houses(covers, Role::Second);
    argument.figure.tint_houses(bases, Role::Main);
    argument.figure.tint_marks(Candidates::of(bases.cells(), digit), Role::Main);
    let room = bases.iter().map(|base| {
        let places = position.places_in(base, digit);
        let crossing: Houses = covers.iter().filter(|cover| cover.cells().intersects(places)).collect();
        phrase!(if Some(base) == bases.first() { "fish.room" } else { "fish.room-too" }, base, crossing)
    });
    let mut step = phrase!("fish.basic", digit, bases, covers, room = room.collect::<Vec<_>>());
    if let (Some((first, second)), Some((near, far))) = (bases.pair(), covers.pair()) {
        step = phrase!("step", digit, bases, covers, first, second, near, far);
    }
    argument.say(step);
}
