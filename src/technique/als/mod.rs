//! Almost locked sets, and the patterns that are built from them.

mod aligned;
mod blossom;
mod sets;
mod sue_de_coq;
#[cfg(test)]
mod tests;
mod xz;

pub(super) use sets::{Als, Sets};

use std::ops::RangeInclusive;

use super::chains::{self, Graph, Links};
use super::{Family, Flow, Phrase, Scan, family, phrase};
use crate::board::{Candidates, Cells, Position};

pub(super) const FAMILY: Family = family!("als": [
    "als-xz": Chain => xz::find,
    "als-xy-wing": HardChain => |scan| chains_of_sets(scan, 3..=3),
    "als-chain": HardChain => |scan| chains_of_sets(scan, 4..=usize::MAX),
    "death-blossom": HardChain => blossom::find,
    "sue-de-coq": Chain => sue_de_coq::find,
    "aligned-pair-exclusion": Chain => aligned::pairs,
    "aligned-triple-exclusion": Chain => aligned::triples,
] searches [
    "se-aligned-pair": Chain => aligned::se_pairs,
    "se-aligned-triple": Chain => aligned::se_triples,
]);

/// The graph whose strong links are all almost locked sets.
struct SetGraph(Graph);

fn chains_of_sets(scan: &mut Scan<'_>, lengths: RangeInclusive<usize>) -> Flow {
    let sets = Sets::of(scan);
    let links = Links {
        sets: &sets.all,
        ..Links::cells(Cells::ALL)
    };
    let graph = scan.index(|position| SetGraph(Graph::new(position, links)));
    chains::report_chains(scan, &graph.0, lengths, |_| true)
}

/// The conclusions offered so far, by a finder that meets its patterns cheapest first.
#[derive(Default)]
struct Offered(Vec<Candidates>);

impl Offered {
    /// Whether these removals go beyond each earlier one, in which case they are noted.
    fn is_news(&mut self, position: &Position, removals: Candidates) -> bool {
        let open = removals & *position.candidates();
        let news = self.0.iter().all(|earlier| !(open - *earlier).is_empty());
        if news {
            self.0.push(open);
        }
        news
    }
}

/// Says which digits some cells have.
fn contents(position: &Position, cells: Cells) -> Phrase {
    let key = if cells.len() == 1 {
        "als.cell-has"
    } else {
        "als.set-has"
    };
    phrase!(key, cells, digits = position.marks_in(cells))
}
