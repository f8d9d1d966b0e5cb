//! What one candidate rules out through short chains, if it is true.

use crate::board::{Candidate, Candidates, Cells, Digits, House, Position, Premise};

/// The most strong links in one chain.
const LONGEST: usize = 3;

/// For each cell and digit, the cells that are the digit's only other place in some house.
pub(super) struct Strong {
    partners: [[Cells; 81]; 9],
    bivalue: Cells,
    /// Every candidate that has a strong link.
    linked: Candidates,
}

impl Strong {
    pub fn of(position: &Position) -> Self {
        let (mut partners, bivalue) = ([[Cells::NONE; 81]; 9], position.bivalue());
        let mut linked = Candidates::of(bivalue, Digits::ALL) & *position.candidates();
        for digit in Digits::ALL {
            for (one, other) in
                House::all().filter_map(|house| position.places_in(house, digit).pair())
            {
                partners[digit.index()][one.index()] |= other;
                partners[digit.index()][other.index()] |= one;
                *linked.places_mut(digit) |= Cells::from(one) | other;
            }
        }
        Self {
            partners,
            bivalue,
            linked,
        }
    }

    /// The candidates that are true if those are false.
    fn forced_by(&self, position: &Position, gone: &Candidates) -> Candidates {
        let mut forced = Candidates::NONE;
        let mut emptied = Cells::NONE;
        for digit in Digits::ALL {
            let cells = gone.places(digit) & self.linked.places(digit);
            emptied |= cells;
            *forced.places_mut(digit) = cells
                .iter()
                .map(|cell| self.partners[digit.index()][cell.index()])
                .collect();
        }
        forced | (Candidates::of(emptied & self.bivalue, Digits::ALL) & *position.candidates())
    }
}

/// A strong link, read towards the start of the ripple: if `gone` is false, the premise makes `forced` true.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub gone: Candidate,
    pub forced: Candidate,
    pub premise: Premise,
}

/// The candidates that turn true and false, by the number of strong links from the start.
pub(super) struct Ripple {
    on: [Candidates; LONGEST + 1],
    off: [Candidates; LONGEST + 1],
    pub all_off: Candidates,
}

impl Ripple {
    pub fn from(position: &Position, strong: &Strong, start: Candidate) -> Self {
        let (mut on, mut off) = (
            [Candidates::NONE; LONGEST + 1],
            [Candidates::NONE; LONGEST + 1],
        );
        on[0] = start.into();
        // A candidate keeps its first value. One that could take both is the business of the chain finders.
        let (mut free, mut all_off) = (*position.candidates() - start, Candidates::NONE);
        for links in 0..=LONGEST {
            off[links] = clashing(&on[links]) & free;
            free -= off[links];
            all_off |= off[links];
            if links == LONGEST {
                break;
            }
            on[links + 1] = strong.forced_by(position, &off[links]) & free;
            if on[links + 1].is_empty() {
                break;
            }
            free -= on[links + 1];
        }
        Self { on, off, all_off }
    }

    /// The number of strong links between the start and a candidate that it rules out.
    pub fn distance(&self, candidate: Candidate) -> usize {
        self.off
            .iter()
            .position(|off| off.contains(candidate))
            .unwrap_or(0)
    }

    /// The chain by which a candidate that the start rules out would in turn rule out the start.
    pub fn chain_from(&self, position: &Position, mut last: Candidate) -> Vec<Hop> {
        let hops = (1..=self.distance(last)).rev().map_while(|links| {
            let gone = (last.clashes() & self.on[links]).iter().next()?;
            let Candidate { cell, digit } = gone;
            let houses = cell.houses().map(|house| Premise::House { house, digit });
            let hop = [Premise::Cell { cell }]
                .into_iter()
                .chain(houses)
                .find_map(|premise| {
                    let others = (premise.options() & *position.candidates()) - gone;
                    let forced = others.iter().next().filter(|_| others.len() == 1)?;
                    self.off[links - 1].contains(forced).then_some(Hop {
                        gone,
                        forced,
                        premise,
                    })
                })?;
            last = hop.forced;
            Some(hop)
        });
        hops.collect()
    }
}

/// All that clashes with any of the candidates, except for the candidates themselves.
fn clashing(candidates: &Candidates) -> Candidates {
    let mut seen = Candidates::of(candidates.cells(), Digits::ALL);
    for digit in Digits::ALL {
        *seen.places_mut(digit) |= candidates
            .places(digit)
            .iter()
            .map(|cell| cell.peers())
            .collect::<Cells>();
    }
    seen - *candidates
}
