//! Chains and loops: one implication graph, with a choice of the links that it may use.

mod chain;
mod graph;
mod name;
mod search;
mod tell;
#[cfg(test)]
mod tests;

use crate::holds;
use crate::one_digit::Removable;
use std::ops::RangeInclusive;

pub use chain::{Chain, LinkReason, StrongLink};
pub(super) use graph::{Graph, LinkKinds};
pub use name::give_name;
use search::each_chain;
pub(super) use tell::{draw, introduce_set, loop_removals};
use tutor_board::{Candidates, Cells, Digits};

use super::{DONE, Family, Finding, Flow, Goal, Scan, family};

pub(super) const FAMILY: Family = family!("chains", holds::always: [
    "remote-pair": Pattern => remote_pairs,
    "x-chain": Chain => x_chains,
    "xy-chain": Chain => |scan| find(scan, LinkKinds::cells(Cells::ALL), |_| true),
    "aic": Chain => |scan| find(scan, LinkKinds::PLAIN, Chain::is_mixed),
    "grouped-aic": Chain => |scan| find(scan, LinkKinds::GROUPED, Chain::has_group),
    "als-aic": HardChain => als_aics,
]);

fn find(scan: &mut Scan<'_>, links: LinkKinds<'_>, fits: fn(&Chain) -> bool) -> Flow {
    report_chains(
        scan,
        &Graph::new(scan.position(), links),
        2..=usize::MAX,
        fits,
    )
}

fn x_chains(scan: &mut Scan<'_>) -> Flow {
    // A search for all chains goes on while those of any digit grow, so it needs every digit.
    let digits = match scan.goal() {
        Goal::All => Digits::ALL,
        _ => Removable::fresh(scan).digits(),
    };
    if digits.is_empty() {
        return DONE;
    }
    find(
        scan,
        LinkKinds {
            digits,
            ..LinkKinds::HOUSES
        },
        |_| true,
    )
}

/// Reports the chains with so many strong links that `fits` accepts. The others have a more specific name.
pub(super) fn report_chains(
    scan: &mut Scan<'_>,
    graph: &Graph,
    lengths: RangeInclusive<usize>,
    fits: fn(&Chain) -> bool,
) -> Flow {
    each_chain(scan, graph, lengths, &mut |scan, chain| {
        if !fits(chain) {
            return DONE;
        }
        scan.report(chain.finding(), |argument| tell::chain(argument, chain))
    })
}

fn als_aics(scan: &mut Scan<'_>) -> Flow {
    let sets = crate::sets::Sets::of(scan)?;
    let links = LinkKinds {
        sets: &sets.all,
        ..LinkKinds::GROUPED
    };
    find(scan, links, Chain::has_set)?;
    // A chain through both sets and fish is harder to follow than a forcing chain, so only a full survey lists it.
    if scan.goal() == Goal::All {
        find(
            scan,
            LinkKinds {
                fish: true,
                ..links
            },
            |chain| chain.has_set() && chain.has_fish(),
        )?;
    }
    DONE
}

fn remote_pairs(scan: &mut Scan<'_>) -> Flow {
    let position = scan.position();
    let mut left = position.bivalue();
    while let Some(cell) = left.first() {
        let digits = position.marks(cell);
        let alike = digits
            .iter()
            .fold(left, |cells, digit| cells & position.places(digit));
        left -= alike;
        if alike.len() >= 4 && alike.intersects(scan.changed_cells()) {
            let graph = Graph::new(position, LinkKinds::cells(alike));
            each_chain(scan, &graph, 4..=usize::MAX, &mut |scan, chain| {
                report_remote(scan, chain, digits)
            })?;
        }
    }
    DONE
}

fn report_remote(scan: &mut Scan<'_>, chain: &Chain, digits: Digits) -> Flow {
    let rules = scan.rules();
    let removals = Candidates::of(
        rules.common_peers(chain.start().cells | chain.end().cells),
        digits,
    );
    let finding = Finding::removing(removals).costing(chain.cost());
    scan.report(finding, |argument| {
        tell::remote_pair(argument, chain, digits)
    })
}
