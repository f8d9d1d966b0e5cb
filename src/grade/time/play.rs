//! Simulated players, who pick among the singles on offer at random, the more visible more often.
//!
//! They keep their own account of singles, which is updated move by move and leans on the known solution. A test holds
//! it to the plain definition.

use std::hint::select_unpredictable;

use oorandom::Rand32;

use super::order::{blanks_in_order, houses};

/// With this few blanks left, moves are so plentiful that searching takes no time worth counting.
const ENDGAME: u32 = 12;
/// The visibility of a hidden single in a box, by which the others are measured.
const IN_A_BOX: u32 = 100;

/// The bits 1 to 9.
const ALL_DIGITS: u16 = 0x3fe;

/// How visible the other singles are.
#[derive(Debug, Clone, Copy)]
pub(super) struct Sight {
    /// A hidden single in a box that shows only once other boxes point at its rivals.
    pub pointed: u32,
    /// A hidden single in a row or column has this, divided by the blanks in that line.
    pub line: u32,
    /// A naked single.
    pub naked: u32,
    /// What is on offer even with no single, which bounds the search for one move.
    pub floor: u32,
}

/// What a puzzle asks of the average player.
#[derive(Debug, Clone, Copy)]
pub(super) struct Effort {
    pub blanks: f64,
    /// The cells looked at: over all moves, the blanks divided by the visibility on offer.
    pub search: f64,
    /// The number of times that there is no single.
    pub stuck: f64,
    /// The standard deviation of how often each digit is given.
    pub unevenness: f64,
}

/// Plays a puzzle once for each player. Both grids are digits in reading order, with 0 for a blank.
pub(super) fn effort(
    puzzle: &[u8; 81],
    solution: &[u8; 81],
    sight: &Sight,
    players: u32,
) -> Effort {
    let (layout, start) = set_up(puzzle, solution, sight);
    let mut rng = Rand32::new(0);
    let mut search = 0.0;
    let mut stuck = 0;
    for _ in 0..players {
        let mut attempt = start.clone();
        let mut offers = [(0, 0); 81];
        for blanks in (ENDGAME + 1..=start.blank.count_ones()).rev() {
            let (offers, visibility) = attempt.offers(&layout, &mut offers);
            search += f64::from(blanks * IN_A_BOX) / f64::from(visibility + sight.floor);
            stuck += u32::from(visibility == 0);
            let spot = if visibility == 0 {
                attempt.breakthrough(&mut rng)
            } else {
                draw(offers, rng.rand_range(0..visibility))
            };
            attempt.fill(&layout, spot);
        }
    }
    Effort {
        blanks: f64::from(start.blank.count_ones()),
        search: search / f64::from(players),
        stuck: f64::from(stuck) / f64::from(players),
        unevenness: unevenness(puzzle),
    }
}

/// The offer whose share of the running total holds `lot`.
fn draw(offers: &[(usize, u32)], lot: u32) -> usize {
    offers[offers.iter().filter(|&&(_, total)| total <= lot).count()].0
}

fn unevenness(puzzle: &[u8; 81]) -> f64 {
    let counts = (1..=9).map(|digit| puzzle.iter().filter(|&&value| value == digit).count() as u32);
    let (sum, squares) = counts.fold((0, 0), |(sum, squares), count| {
        (sum + count, squares + count * count)
    });
    libm::sqrt(f64::from(9 * squares - sum * sum)) / 9.0
}

/// A set of spots. A spot is a blank cell of the puzzle, numbered by `blanks_in_order`.
type Spots = u128;

fn members(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

struct Spot {
    /// Its digit in the solution.
    digit: usize,
    houses: [usize; 3],
    peers: Spots,
}

/// What stays the same through all attempts at a puzzle.
struct Layout {
    spots: Vec<Spot>,
    in_house: [Spots; 27],
    /// By digit and house, the spot where the digit belongs.
    home: [[Spots; 27]; 10],
    /// The visibility of a single in a line, by the blanks in that line.
    in_a_line: [u32; 10],
    sight: Sight,
}

/// As the solution is known, an attempt tracks only the false candidates. A single is a true one without rivals.
#[derive(Clone)]
struct Playthrough {
    blank: Spots,
    /// The spots that have become singles, whether or not they are filled since.
    singles: Spots,
    /// The spots that are singles in their box thanks to pointing.
    pointed: Spots,
    blanks_in: [u8; 27],
    false_places: [Spots; 10],
    false_marks: [u16; 81],
    /// By digit and house, the number of false places.
    rivals: [[u8; 27]; 10],
}

/// Starts with every false candidate that no clue rules out.
fn set_up(puzzle: &[u8; 81], solution: &[u8; 81], sight: &Sight) -> (Layout, Playthrough) {
    let cells = blanks_in_order(puzzle, solution);
    let mut given = [0_u16; 27];
    let mut in_house = [0; 27];
    for (cell, value) in puzzle.iter().enumerate() {
        houses(cell)
            .into_iter()
            .for_each(|house| given[house] |= 1 << value);
    }
    let mut home = [[0; 27]; 10];
    let mut rivals = [[0; 27]; 10];
    let mut false_places = [0; 10];
    let mut false_marks = [0; 81];
    for (spot, &cell) in cells.iter().enumerate() {
        let all_but_own = ALL_DIGITS & !(1 << solution[cell]);
        false_marks[spot] = houses(cell)
            .into_iter()
            .fold(all_but_own, |marks, house| marks & !given[house]);
        for house in houses(cell) {
            in_house[house] |= 1 << spot;
            home[usize::from(solution[cell])][house] = 1 << spot;
            for digit in members(false_marks[spot].into()) {
                false_places[digit] |= 1 << spot;
                rivals[digit][house] += 1;
            }
        }
    }
    let spot = |&cell: &usize| Spot {
        digit: solution[cell].into(),
        houses: houses(cell),
        peers: houses(cell)
            .into_iter()
            .fold(0, |peers, house| peers | in_house[house]),
    };
    let in_a_line = std::array::from_fn(|blanks| sight.line / blanks.max(1) as u32);
    let layout = Layout {
        spots: cells.iter().map(spot).collect(),
        in_house,
        home,
        in_a_line,
        sight: *sight,
    };
    let blanks_in = in_house.map(|spots: Spots| spots.count_ones() as u8);
    let mut attempt = Playthrough {
        blank: (1 << cells.len()) - 1,
        singles: 0,
        pointed: 0,
        blanks_in,
        false_places,
        false_marks,
        rivals,
    };
    attempt.singles = members(attempt.blank)
        .filter(|&spot| attempt.visibility(&layout, spot) > 0)
        .map(|spot| 1 << spot)
        .sum();
    (1..=9).for_each(|digit| attempt.follow_pointing(&layout, digit));
    (layout, attempt)
}

impl Playthrough {
    /// The sum over all the ways in which a spot is a single.
    #[inline]
    fn visibility(&self, layout: &Layout, spot: usize) -> u32 {
        let Spot {
            digit,
            houses: [block, row, column],
            ..
        } = layout.spots[spot];
        let alone_in = |house: usize| u32::from(self.rivals[digit][house] == 0);
        let in_line =
            |line: usize| alone_in(line) * layout.in_a_line[usize::from(self.blanks_in[line])];
        let pointed = (self.pointed >> spot) as u32 & 1;
        (alone_in(block) * IN_A_BOX).max(pointed * layout.sight.pointed)
            + in_line(row)
            + in_line(column)
            + u32::from(self.false_marks[spot] == 0) * layout.sight.naked
    }

    /// Each single with the running total of visibility, and the whole total.
    fn offers<'a>(
        &self,
        layout: &Layout,
        room: &'a mut [(usize, u32); 81],
    ) -> (&'a [(usize, u32)], u32) {
        let mut count = 0;
        let mut total = 0;
        for spot in members((self.singles | self.pointed) & self.blank) {
            total += self.visibility(layout, spot);
            room[count] = (spot, total);
            count += 1;
        }
        (&room[..count], total)
    }

    /// A player without a single works out, somehow, one of the cells with the fewest candidates.
    fn breakthrough(&self, rng: &mut Rand32) -> usize {
        let easiest = members(self.blank)
            .min_by_key(|&spot| (self.false_marks[spot].count_ones(), rng.rand_u32()));
        easiest.expect("play stops before the board is full")
    }

    fn fill(&mut self, layout: &Layout, spot: usize) {
        let Spot {
            digit,
            houses,
            peers,
        } = layout.spots[spot];
        self.blank &= !(1 << spot);
        houses
            .into_iter()
            .for_each(|house| self.blanks_in[house] -= 1);
        members(self.false_places[digit] & peers).for_each(|peer| self.strike(layout, peer, digit));
        self.follow_pointing(layout, digit);
        for other in members(self.false_marks[spot].into()) {
            self.strike(layout, spot, other);
            self.follow_pointing(layout, other);
        }
    }

    /// A box with a digit's places all in one line points along it, which may leave another box one place.
    fn follow_pointing(&mut self, layout: &Layout, digit: usize) {
        let false_places = self.false_places[digit];
        let mut ruled_out = 0;
        for block in self.undecided_boxes(digit) {
            let home = layout.home[digit][block];
            let Some(spot) = layout.spots.get(home.trailing_zeros() as usize) else {
                continue;
            };
            for line in [spot.houses[1], spot.houses[2]] {
                let line = layout.in_house[line];
                let block = layout.in_house[block];
                ruled_out |=
                    select_unpredictable(false_places & block & !line == 0, line & !block, 0);
            }
        }
        let left = false_places & !ruled_out;
        if left != false_places {
            for block in 0..9 {
                self.pointed |= select_unpredictable(
                    left & layout.in_house[block] == 0,
                    layout.home[digit][block],
                    0,
                );
            }
        }
    }

    /// The boxes in which a digit has two or three places.
    fn undecided_boxes(&self, digit: usize) -> impl Iterator<Item = usize> + use<> {
        let few = |block: usize| u16::from(matches!(self.rivals[digit][block], 1 | 2)) << block;
        members((0..9).map(few).sum::<u16>().into())
    }

    #[inline]
    fn strike(&mut self, layout: &Layout, spot: usize, digit: usize) {
        self.false_places[digit] &= !(1 << spot);
        self.false_marks[spot] &= !(1 << digit);
        self.singles |= Spots::from(self.false_marks[spot] == 0) << spot;
        for house in layout.spots[spot].houses {
            self.rivals[digit][house] -= 1;
            self.singles |=
                select_unpredictable(self.rivals[digit][house] == 0, layout.home[digit][house], 0);
        }
    }
}
