//! A box whose places for a digit all lie in one row and one column, with a pair that sees into one of those.

use super::Removable;
use tutor_board::Digit;
use tutor_board::{Candidate, Candidates, Cell, House, HouseKind, Houses, Node, Position, parts};
use tutor_wording::phrase;

use super::turbot::StrongPair;
use crate::{Argument, DONE, Finding, Flow, Scan};

#[derive(Clone, Copy)]
struct Rectangle {
    pair: StrongPair,
    block: House,
    /// The line from the pair's inner place into the box.
    entry: House,
    /// The line from the box to the target.
    exit: House,
    /// The line from the pair's outer place to the target.
    side: House,
}

pub(super) fn find(scan: &mut Scan<'_>) -> Flow {
    let digits = Removable::fresh(scan).digits();
    digits.iter().try_for_each(|digit| find_of(scan, digit))
}

fn find_of(scan: &mut Scan<'_>, digit: Digit) -> Flow {
    let position = scan.position();
    let pairs = StrongPair::of(scan, digit);
    for pair in pairs
        .iter()
        .filter(|pair| Houses::LINES.contains(pair.house))
        .flat_map(|p| p.both_ways())
    {
        if pair.inner.block() == pair.outer.block() {
            continue;
        }
        let [along, across]: [fn(Cell) -> House; 2] = match pair.house.kind() {
            HouseKind::Row => [Cell::row, Cell::column],
            _ => [Cell::column, Cell::row],
        };
        let entry = across(pair.inner);
        let side = across(pair.outer);
        for target in position.places_in(side, pair.digit) - pair.outer.block().cells() {
            let exit = along(target);
            let Some(corner) = (entry.cells() & exit.cells()).single() else {
                continue;
            };
            let places = position.places_in(corner.block(), pair.digit);
            let off_entry = places - entry.cells();
            let off_exit = places - exit.cells();
            if off_entry.is_empty() || off_exit.is_empty() || off_entry.intersects(off_exit) {
                continue;
            }
            // With two places in the box it is also a turbot fish, which is plainer and so costs less.
            let finding = Finding::removing(Candidates::of(target, pair.digit))
                .costing(21 + places.len() as u32);
            let rectangle = Rectangle {
                pair,
                block: corner.block(),
                entry,
                exit,
                side,
            };
            scan.report(finding, |argument| argue(argument, position, rectangle))?;
        }
    }
    DONE
}

fn argue(
    argument: &mut Argument,
    position: &Position,
    Rectangle {
        pair,
        block,
        entry,
        exit,
        side,
    }: Rectangle,
) {
    let StrongPair {
        digit,
        house,
        inner,
        outer,
    } = pair;
    let places = position.places_in(block, digit);
    let near = places & entry.cells();
    let far = places - entry.cells();
    argument.cite_houses(Houses::from(house) | block, digit);
    let figure = &mut argument.figure();
    figure.tint_houses(Houses::from(house) | block, parts::BASE);
    figure.tint_marks(Candidates::of(near | inner, digit), parts::LINKING);
    figure.tint_marks(Candidates::of(far | outer, digit), parts::HOLDER);
    figure.strong_link(Candidate::of(outer, digit), Candidate::of(inner, digit));
    figure.weak_link(Candidate::of(inner, digit), Node { cells: near, digit });
    figure.strong_link(Node { cells: near, digit }, Node { cells: far, digit });
    argument.notate_links();
    let ends = pair.cells();
    argument.say(phrase!(
        "step", digit, block, places, house, ends, inner, outer, entry, exit, side, far
    ));
}
