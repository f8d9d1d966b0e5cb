//! Kraken fish: a finned fish whose fins each lead by a short chain to the same removal.

use super::LARGEST;
use super::lines::{Lines, size_of_set};
use super::pattern::Fish;
use super::ripple::{Hop, Ripple, Strong};
use crate::board::{Candidate, Position, Premise};
use crate::technique::{Argument, DONE, Finding, Flow, Role, Scan, phrase};

const MOST_FINS: usize = 3;

/// Supposes each candidate true, and looks for lines that are then left with too few crossing lines.
pub(super) fn find(scan: &mut Scan<'_>) -> Flow {
    let (position, strong) = (scan.position(), scan.index(Strong::of));
    for target in position.candidates().iter() {
        let (digit, ripple) = (target.digit, Ripple::from(position, &strong, target));
        let gone = ripple.all_off.places(digit);
        if gone.is_subset(target.cell.peers()) {
            continue;
        }
        for lines in Lines::of(digit, position.places(digit) - gone - target.cell) {
            let (_, crossing) = lines.locate(target.cell);
            for size in 2..=LARGEST {
                lines.each_choice(
                    lines.having(1..=size - 1),
                    size,
                    size - 1,
                    &mut |chosen, reach| {
                        if size_of_set(reach | crossing) < size {
                            return DONE;
                        }
                        let fish = Fish::new(
                            position,
                            digit,
                            lines.houses(chosen),
                            lines.crossing(reach | crossing),
                        );
                        report(scan, &fish, target, &ripple)
                    },
                )?;
            }
        }
    }
    DONE
}

fn report(scan: &mut Scan<'_>, fish: &Fish, target: Candidate, ripple: &Ripple) -> Flow {
    let links: usize = fish
        .fins
        .iter()
        .map(|fin| ripple.distance(Candidate::of(fin, fish.digit)))
        .sum();
    let whole = fish
        .covers
        .iter()
        .all(|cover| cover.cells().intersects(fish.places));
    if links == 0 || fish.fins.len() > MOST_FINS || !whole {
        return DONE;
    }
    let position = scan.position();
    scan.report(
        Finding::removing(target.into()).costing(fish.cost() + 10 * links as u32),
        |argument| {
            fish.present(argument);
            argument.say(fish.survey());
            argument.say(phrase!("fish.fins"));
            argument.line(1);
            argument.say(phrase!("no-fin", none = fish.without_fins()));
            for fin in fish.fins {
                argument.line(1);
                tell_chain(
                    argument,
                    position,
                    ripple,
                    Candidate::of(fin, fish.digit),
                    target,
                );
            }
            argument.line(0);
            argument.say(phrase!("verdict"));
        },
    )
}

fn tell_chain(
    argument: &mut Argument,
    position: &Position,
    ripple: &Ripple,
    fin: Candidate,
    target: Candidate,
) {
    let (mut last, mut hops) = (fin, Vec::new());
    for Hop {
        gone,
        forced,
        premise,
    } in ripple.chain_from(position, fin)
    {
        argument.cite(premise);
        argument.figure.link(last, gone, false);
        argument.figure.link(gone, forced, true);
        argument.figure.tint_marks(gone, Role::Second);
        argument.figure.tint_marks(forced, Role::Third);
        let hop = match premise {
            Premise::Cell { .. } => phrase!("in-cell"),
            Premise::House { house, .. } => phrase!("in-house", house),
        };
        hops.push(
            hop.with("from", gone.cell)
                .with("lost", gone.digit)
                .with("to", forced.cell)
                .with("won", forced.digit),
        );
        last = forced;
    }
    argument.figure.link(last, target, false);
    if last.cell != target.cell {
        hops.push(phrase!("rules-out"));
    }
    argument.say(phrase!("chain", fin = fin.cell, hops));
}
