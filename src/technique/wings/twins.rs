//! W-Wings: two cells with the same two candidates, which cannot both take one of them.

use crate::board::{Candidate, Candidates, Cell, Cells, Digit, House, Position};
use crate::technique::{Argument, DONE, Finding, Flow, Node, Role, Scan, phrase};

#[derive(Clone, Copy)]
struct WWing {
    twins: [Cell; 2],
    /// The house that would have no place for `link` if both twins took it.
    house: House,
    link: Digit,
    digit: Digit,
}

pub(super) fn find(scan: &mut Scan<'_>) -> Flow {
    let position = scan.position();
    let mut later = position.bivalue();
    while let Some(first) = later.first() {
        later -= first;
        let Some((low, high)) = position.marks(first).pair() else {
            continue;
        };
        // Twins that see each other are a naked pair.
        for second in (later & position.places(low) & position.places(high)) - first.peers() {
            connect(scan, [first, second], low, high)?;
            connect(scan, [first, second], high, low)?;
        }
    }
    DONE
}

fn connect(scan: &mut Scan<'_>, twins: [Cell; 2], link: Digit, digit: Digit) -> Flow {
    let position = scan.position();
    let [one, other] = twins.map(Cell::peers);
    if !position.places(digit).intersects(one & other) {
        return DONE;
    }
    for house in House::all() {
        let places = position.places_in(house, link);
        if places.is_subset(one | other) && !places.is_subset(one) && !places.is_subset(other) {
            let finding = Finding::removing(Candidates::of(one & other, digit));
            scan.report(finding.costing(25 + 4 * places.len() as u32), |argument| {
                argue(
                    argument,
                    position,
                    WWing {
                        twins,
                        house,
                        link,
                        digit,
                    },
                );
            })?;
        }
    }
    DONE
}

fn argue(
    argument: &mut Argument,
    position: &Position,
    WWing {
        twins,
        house,
        link,
        digit,
    }: WWing,
) {
    let cells = Cells::from_iter(twins);
    let digits = position.marks(twins[0]);
    let [first, second] = twins;
    let places = position.places_in(house, link);
    let near = places & first.peers();
    let far = places - first.peers();
    argument.cite_cells(cells);
    argument.cite_houses(house, link);
    argument.focus(house, digits);
    argument.say(phrase!(
        "step", cells, digits, house, link, digit, places, near, far, first, second
    ));

    let figure = &mut argument.figure;
    figure.tint_houses(house, Role::Second);
    figure.tint_cells(cells, Role::Main);
    figure.tint_marks(Candidates::of(places | cells, link), Role::Second);
    figure.tint_marks(Candidates::of(cells, digit), Role::Main);
    let [near_node, far_node] = [near, far].map(|cells| Node { cells, digit: link });
    figure.link(
        Candidate::of(first, digit),
        Candidate::of(first, link),
        true,
    );
    figure.link(Candidate::of(first, link), near_node, false);
    figure.link(near_node, far_node, true);
    figure.link(far_node, Candidate::of(second, link), false);
    figure.link(
        Candidate::of(second, link),
        Candidate::of(second, digit),
        true,
    );

    let [near, far] =
        [near, far].map(|cells| Vec::from_iter(cells.iter().map(|c| c.to_string())).join(","));
    argument.notation = Some(format!(
        "({digit}={link}){first}-({link}){near}=({link}){far}-({link}={digit}){second}"
    ));
}
