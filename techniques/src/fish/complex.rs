//! Franken and mutant fish, whose houses are of mixed kinds.
//!
//! The search starts from a candidate that no layout uses, and supposes it true. That strikes the fins and uses
//! up one cover, so what is left is bases with no place in common, inside one cover fewer than they need.

use tutor_board::{Candidates, Cell, Cells, Digit, House, Houses};
use tutor_wording::phrase;

use super::LARGEST;
use super::pattern::{Fish, FishKind};
use crate::one_digit::{Removable, rooms};
use crate::{Argument, DONE, Flow, Scan};

/// The units of work for trying one house as a base or a cover.
const HOUSE_WORK: u64 = 8;

pub(super) fn find(scan: &mut Scan<'_>, kind: FishKind) -> Flow {
    let position = scan.position();
    for (digit, removable) in Removable::fresh(scan).by_digit() {
        let places = position.places(digit);
        let houses: Houses = House::all()
            .filter(|house| house.cells().intersects(places))
            .collect();
        for target in removable {
            let left = places - target.peers() - target;
            let mut search = FishSearch {
                scan,
                kind,
                digit,
                target,
                left,
                houses,
                size: 2,
                found: false,
            };
            while search.size <= LARGEST
                && !search.found
                && 8 * (search.size as u32) < search.scan.bound()
            {
                search.add_base(houses, Houses::NONE, Cells::NONE)?;
                search.size += 1;
            }
        }
    }
    DONE
}

/// The search for the fish of one size that remove one candidate.
struct FishSearch<'s, 'a> {
    scan: &'s mut Scan<'a>,
    kind: FishKind,
    digit: Digit,
    target: Cell,
    /// The places that do not see the target.
    left: Cells,
    /// The houses that need the digit.
    houses: Houses,
    size: usize,
    found: bool,
}

impl FishSearch<'_, '_> {
    fn target_houses(&self) -> Houses {
        self.target.houses().into_iter().collect()
    }

    /// The covers that are left for the body, once the target's own houses have theirs.
    fn spare_covers(&self, bases: Houses) -> usize {
        let is_in_a_base = bases.intersects(self.target_houses());
        self.size - if is_in_a_base { 2 } else { 1 }
    }

    /// `body` is the bases' share of the places that are left.
    fn add_base(&mut self, mut pool: Houses, bases: Houses, body: Cells) -> Flow {
        if bases.len() == self.size {
            return self.start_covers(bases, body);
        }
        // More bases only add to the body, so one that is too wide already is given up.
        let spare = self.spare_covers(bases);
        if bases.len() > spare && !coverable(body, spare) {
            return DONE;
        }
        self.scan.spend(HOUSE_WORK * pool.len() as u64)?;
        while let Some(base) = pool.first() {
            pool -= base;
            if !base.cells().intersects(body) {
                let pool = pool - self.rivals(base);
                self.add_base(pool, bases | base, body | (self.left & base.cells()))?;
            }
        }
        DONE
    }

    /// The houses that cannot be bases beside this one.
    fn rivals(&self, base: House) -> Houses {
        let own = if base.cells().contains(self.target) {
            self.target_houses()
        } else {
            Houses::NONE
        };
        let mixes = self.kind == FishKind::Franken && Houses::ROWS.contains(base);
        if mixes { own | Houses::COLUMNS } else { own }
    }

    /// A target outside the bases is in one cover or more. One inside them is in two.
    fn start_covers(&mut self, bases: Houses, body: Cells) -> Flow {
        let own = self.target_houses() - bases;

        if !coverable(body, self.spare_covers(bases)) {
            return DONE;
        }
        match own.len() {
            3 => own
                .iter()
                .try_for_each(|cover| self.add_cover(bases, cover.into(), body)),
            _ => self.add_cover(bases, own, body),
        }
    }

    fn add_cover(&mut self, bases: Houses, covers: Houses, uncovered: Cells) -> Flow {
        if covers.len() == self.size {
            return if uncovered.is_empty() {
                self.report(bases, covers)
            } else {
                DONE
            };
        }
        self.scan.spend(HOUSE_WORK)?;
        let options = uncovered
            .first()
            .map_or(self.houses, |cell| cell.houses().into_iter().collect());
        (options - bases - covers)
            .iter()
            .try_for_each(|cover| self.add_cover(bases, covers | cover, uncovered - cover.cells()))
    }

    fn report(&mut self, bases: Houses, covers: Houses) -> Flow {
        let fish = Fish::new(self.scan.position(), self.digit, bases, covers);
        if fish.kind() != self.kind
            || !covers
                .iter()
                .all(|cover| cover.cells().intersects(fish.places))
        {
            return DONE;
        }
        self.found = true;
        let cannibal = fish.targets().intersects(fish.cannibals());
        let finding = fish
            .finding()
            .costing(fish.cost() + if cannibal { 8 } else { 0 });
        self.scan.report(finding, |argument| argue(argument, &fish))
    }
}

/// Whether so many houses can hold all the cells.
fn coverable(cells: Cells, houses: usize) -> bool {
    let Some(cell) = cells.first() else {
        return true;
    };
    let rests = cell.houses().map(|house| cells - house.cells());
    match houses {
        0 => false,
        1 => rests.contains(&Cells::NONE),
        _ => rests.iter().any(|&rest| coverable(rest, houses - 1)),
    }
}

fn argue(argument: &mut Argument, fish: &Fish) {
    fish.present(argument);
    let name = if fish.fins.is_empty() {
        "name"
    } else {
        "finned-name"
    };
    argument.name(phrase!(name, size = fish.size_name()));
    argument.say(phrase!(
        "fish.look",
        rooms = rooms(&tutor_board::Rules::CLASSIC, fish.bases, fish.places)
    ));
    let verdicts = vec![
        phrase!("fish.outside").removing(Candidates::of(fish.outside(), fish.digit)),
        phrase!("fish.cannibal").removing(Candidates::of(fish.cannibals(), fish.digit)),
    ];
    if fish.fins.is_empty() {
        return argument.say(phrase!("fish.mixed", verdicts));
    }
    argument.say(phrase!(
        "fish.mixed-finned",
        verdicts,
        none = fish.without_fins()
    ));
}
