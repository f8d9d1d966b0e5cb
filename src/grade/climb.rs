//! The ratings of one solve.

use crate::board::Grid;
use crate::schedule::{Schedule, Start};

/// ER, EP and ED, in tenths, or `None` if the techniques run out.
pub(crate) fn ratings(schedule: &Schedule, puzzle: &Grid) -> Option<[u8; 3]> {
    let start = Start::puzzle(puzzle);
    let (mut position, mut setting) = (start.position.clone(), start.setting());
    let (mut highest, mut pearl, mut diamond) = (0, None, None);
    while !position.is_solved() {
        let choice = schedule.next(&position, &mut setting, false)?;
        highest = choice.rating.max(highest);
        diamond.get_or_insert(highest);
        if choice.finding.placement.is_some() {
            pearl.get_or_insert(highest);
        }
        choice.finding.apply(&mut position);
    }
    Some([highest, pearl.unwrap_or(0), diamond.unwrap_or(0)])
}
