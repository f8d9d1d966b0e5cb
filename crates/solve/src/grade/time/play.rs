//! Simulated players, who pick among the singles on offer at random, the more visible more often.
//!
//! All make their first move, then all their second, and so on, each in a lane of the same vectors. A test holds their
//! singles to the plain definition. Whatever runs in lanes is always inlined, so that it is compiled afresh for each kind
//! of vector. The arithmetic is the same in all.

use fearless_simd::prelude::*;
use fearless_simd::{Level, Simd, dispatch};
use oorandom::Rand32;

use super::boards::{Blank, IN_A_BOX, Lanes, PLAYERS, PlayerBoards, Sight};
use super::order::blanks_in_order;

/// With this few blanks left, moves are so plentiful that searching takes no time worth counting.
const ENDGAME: usize = 12;

/// What a puzzle asks of the average player.
#[derive(Debug, Clone, Copy, PartialEq)]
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
pub(super) fn effort(puzzle: &[u8; 81], solution: &[u8; 81], sight: &Sight, seed: u64) -> Effort {
    effort_at(Level::new(), puzzle, solution, sight, seed)
}

/// The same, with the vectors of this level of processor.
pub(super) fn effort_at(
    level: Level,
    puzzle: &[u8; 81],
    solution: &[u8; 81],
    sight: &Sight,
    seed: u64,
) -> Effort {
    dispatch!(level, simd => effort_in(simd, puzzle, solution, sight, seed))
}

#[inline(always)]
fn effort_in<S: Simd>(
    simd: S,
    puzzle: &[u8; 81],
    solution: &[u8; 81],
    sight: &Sight,
    seed: u64,
) -> Effort {
    let zero = Lanes::splat(simd, 0);
    let cells = blanks_in_order(puzzle, solution).into_iter();
    let blanks: Vec<_> = cells.map(|cell| Blank::new(cell, solution[cell])).collect();
    let mut boards = PlayerBoards::new(simd, &blanks, sight);
    let mut rng = Rand32::new(seed);
    let mut running = vec![zero; blanks.len()];
    let mut search = [0.0_f32; PLAYERS];
    let mut stuck = 0;
    for left in (ENDGAME + 1..=blanks.len()).rev() {
        boards.look();
        let mut on_offer = zero;
        for (&blank, total) in blanks.iter().zip(&mut running) {
            on_offer += boards.visibility(blank);
            *total = on_offer;
        }
        for (search, visibility) in search.iter_mut().zip(on_offer.to_array()) {
            *search += f32::from(left as u16 * IN_A_BOX) / f32::from(visibility + sight.floor);
        }
        let drawn = draw(&running, on_offer, &mut rng);
        for (player, place) in drawn.to_array().into_iter().enumerate() {
            let blank = match blanks.get(usize::from(place)) {
                Some(&blank) => blank,
                None => {
                    stuck += 1;
                    breakthrough(&boards, player, &blanks, &mut rng)
                }
            };
            boards.fill(player, blank);
        }
    }
    Effort {
        blanks: blanks.len() as f64,
        search: search.into_iter().map(f64::from).sum::<f64>() / PLAYERS as f64,
        stuck: f64::from(stuck) / PLAYERS as f64,
        unevenness: unevenness(puzzle),
    }
}

/// For each player, the place of the blank whose share of the running total holds their lot. With nothing on offer, it
/// is past the last.
#[inline(always)]
fn draw<S: Simd>(running: &[Lanes<S>], on_offer: Lanes<S>, rng: &mut Rand32) -> Lanes<S> {
    let mut lots = on_offer;
    for pair in lots.as_mut_array().as_chunks_mut().0 {
        let bits = rng.rand_u32();
        let share = |total: u16, chance: u32| ((u32::from(total) * chance) >> 16) as u16;
        let [first, second] = *pair;
        *pair = [share(first, bits & 0xffff), share(second, bits >> 16)];
    }
    let (zero, one) = (Lanes::splat(lots.simd, 0), Lanes::splat(lots.simd, 1));
    let mut passed = zero;
    for total in running {
        passed += total.simd_le(lots).select(one, zero);
    }
    passed
}

/// A player without a single works out, somehow, one of the cells with the fewest candidates.
#[inline(always)]
fn breakthrough<S: Simd>(
    boards: &PlayerBoards<S>,
    player: usize,
    blanks: &[Blank],
    rng: &mut Rand32,
) -> Blank {
    let mut easiest = [0; 81];
    let mut count = 0;
    let mut fewest = u16::MAX;
    for (place, &blank) in blanks.iter().enumerate() {
        // Less one, so that a filled cell wraps round to the most.
        let candidates = boards.candidates(player, blank).wrapping_sub(1);
        if candidates < fewest {
            (fewest, count) = (candidates, 0);
        }
        easiest[count] = place as u8;
        count += usize::from(candidates == fewest);
    }
    let lot = rng.rand_range(0..count as u32);
    blanks[usize::from(easiest[lot as usize])]
}

fn unevenness(puzzle: &[u8; 81]) -> f64 {
    let counts = (1..=9).map(|digit| puzzle.iter().filter(|&&value| value == digit).count() as u32);
    let (sum, squares) = counts.fold((0, 0), |(sum, squares), count| {
        (sum + count, squares + count * count)
    });
    libm::sqrt(f64::from(9 * squares - sum * sum)) / 9.0
}
