//! Gives a proof its words, its premises, its figure and its notation.

mod draw;
mod inferences;
mod outline;
mod statements;

pub(super) use draw::chain_notation;

use super::proof::Proof;
use crate::board::Position;
use crate::technique::Argument;

pub(super) fn argue(proof: &Proof, position: &Position, argument: &mut Argument) {
    outline::tell(proof, position.candidates(), argument);
    draw::draw(proof, argument);
    argument.notation = draw::branch_notation(proof);
}
