//! The simple patterns that a net may use when singles run out.

use super::web::{Mark, Rule, Web, each_bit, is_pair, is_single};
use crate::board::{House, Houses};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Pointing or claiming.
    Locked,
    HiddenPair,
    NakedPair,
    XWing,
}

/// Base rules whose options all lie in as many cover rules, which so lose their other options. A pattern
/// with one rule of each sort has it twice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Pattern {
    pub kind: Kind,
    pub bases: [Rule; 2],
    pub covers: [Rule; 2],
}

impl Pattern {
    pub fn is_covered(&self, mark: Mark) -> bool {
        self.covers.iter().any(|&cover| mark.is_in(cover))
    }

    /// Its removals, perhaps with repeats.
    pub fn removals(&self, web: &Web) -> impl Iterator<Item = Mark> {
        let covered = self.covers.iter().flat_map(|&cover| web.options(cover));
        covered.filter(|mark| !self.bases.iter().any(|&base| mark.is_in(base)))
    }
}

/// A supposition's effect on a web.
pub(super) struct Narrowed<'a> {
    pub before: &'a Web,
    pub now: &'a Web,
    /// The houses in which to look for hidden pairs.
    pub roomy: Houses,
}

/// Each pattern has a number, by which they are sorted into the scale's order.
pub(super) type Found = Vec<(usize, Pattern)>;

const THIRDS: [u16; 3] = [0o007, 0o070, 0o700];
const STRIPES: [u16; 3] = [0o111, 0o222, 0o444];

impl Narrowed<'_> {
    /// Lists the new patterns of the first kind that has any.
    pub fn find(&self, found: &mut Found) {
        found.clear();
        for search in [
            Self::locked,
            Self::hidden_pairs,
            Self::naked_pairs,
            Self::x_wings,
        ] {
            search(self, found);
            if !found.is_empty() {
                return found.sort_by_key(|&(order, _)| order);
            }
        }
    }

    fn has_changed(&self, rule: Rule) -> bool {
        self.before.slots(rule) != self.now.slots(rule)
    }

    fn keep(&self, order: usize, pattern: Pattern, found: &mut Found) {
        if pattern.removals(self.now).next().is_some() {
            found.push((order, pattern));
        }
    }

    fn locked(&self, found: &mut Found) {
        for house in House::all() {
            // For each way to lie in one crossing house: the slots, that house's seat, and the turn.
            let ways: &[_] = match house.index() / 9 {
                0 => &[(THIRDS, 1, 3)],
                1 => &[(THIRDS, 1, 2)],
                _ => &[(STRIPES, 3, 0), (THIRDS, 2, 1)],
            };
            for digit in 0..9 {
                let base = Rule::of_house(house, digit);
                let slots = self.now.slots(base);
                if !self.has_changed(base) || is_single(slots) {
                    continue;
                }
                for &(parts, seat, turn) in ways {
                    let Some(part) = parts.iter().position(|part| slots & !part == 0) else {
                        continue;
                    };
                    if slots != 0 && self.before.slots(base) & !parts[part] != 0 {
                        let cover = base.first(slots).seats()[seat].0;
                        let pattern = Pattern {
                            kind: Kind::Locked,
                            bases: [base; 2],
                            covers: [cover; 2],
                        };
                        self.keep(
                            ((turn * 9 + house.offset()) * 3 + part) * 9 + digit,
                            pattern,
                            found,
                        );
                    }
                }
            }
        }
    }

    /// Visits each two of nine rules that are down to the same two slots, with their places among the nine.
    fn twins(&self, rule: impl Fn(usize) -> Rule, mut visit: impl FnMut([Rule; 2], u16, usize)) {
        let slots: [u16; 9] = std::array::from_fn(|index| self.now.slots(rule(index)));
        let pairs = (0..9).fold(0u16, |pairs, index| {
            pairs | u16::from(is_pair(slots[index])) << index
        });
        for second in each_bit(pairs & pairs.wrapping_sub(1)) {
            for first in
                each_bit(pairs & ((1 << second) - 1)).filter(|&first| slots[first] == slots[second])
            {
                let bases = [rule(first), rule(second)];
                if bases.iter().any(|&base| self.has_changed(base)) {
                    visit(bases, slots[first], second * 9 + first);
                }
            }
        }
    }

    fn hidden_pairs(&self, found: &mut Found) {
        for house in houses_in_turn().filter(|&house| self.roomy.contains(house)) {
            self.twins(
                |digit| Rule::of_house(house, digit),
                |bases, slots, _| {
                    let covers = both(slots).map(|slot| Rule::of_cell(house.cell(slot)));
                    self.keep(
                        0,
                        Pattern {
                            kind: Kind::HiddenPair,
                            bases,
                            covers,
                        },
                        found,
                    );
                },
            );
        }
    }

    fn naked_pairs(&self, found: &mut Found) {
        for house in houses_in_turn() {
            self.twins(
                |slot| Rule::of_cell(house.cell(slot)),
                |bases, digits, _| {
                    let covers = both(digits).map(|digit| Rule::of_house(house, digit));
                    self.keep(
                        0,
                        Pattern {
                            kind: Kind::NakedPair,
                            bases,
                            covers,
                        },
                        found,
                    );
                },
            );
        }
    }

    fn x_wings(&self, found: &mut Found) {
        let lines: [fn(usize) -> House; 2] = [House::column, House::row];
        for (turn, digit) in (0..18).map(|index| (index / 9, index % 9)) {
            self.twins(
                |line| Rule::of_house(lines[turn](line), digit),
                |bases, slots, order| {
                    let covers =
                        both(slots).map(|line| Rule::of_house(lines[1 - turn](line), digit));
                    let pattern = Pattern {
                        kind: Kind::XWing,
                        bases,
                        covers,
                    };
                    self.keep((turn * 81 + order) * 9 + digit, pattern, found);
                },
            );
        }
    }
}

/// Boxes, then columns, then rows.
fn houses_in_turn() -> impl Iterator<Item = House> {
    (0..27).map(|turn| House::at((2 - turn / 9) * 9 + turn % 9))
}

fn both(pair: u16) -> [usize; 2] {
    [pair.trailing_zeros() as usize, pair.ilog2() as usize]
}
