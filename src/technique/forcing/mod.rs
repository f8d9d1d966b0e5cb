//! Forcing chains and nets, and the chain rows of the Sudoku Explainer scale. See docs/chain-engine.md.

mod draw;
mod engine;
mod finders;
mod lead;
mod lemmas;
mod patterns;
mod plain;
mod proof;
mod reach;
mod scale;
mod splits;
mod tell;
#[cfg(test)]
mod tests;
mod trials;
mod web;

use super::{Argument, Family, Finding, family};
use crate::board::{Candidates, Position};
use engine::Logic;

pub(super) const FAMILY: Family = family!("forcing": [
    "nishio": Forcing => finders::nishio,
    "cell-forcing-chain": Forcing => |scan| finders::branches(scan, true),
    "house-forcing-chain": Forcing => |scan| finders::branches(scan, false),
    "forcing-net": Forcing => finders::net,
    "nested-forcing-chain": Forcing => finders::nested,
] searches [
    "se-chains": Chain => scale::chains,
    "se-nishio": Forcing => |scan| scale::splits(scan, Logic::OneDigit),
    "se-forcing-chains": Forcing => |scan| scale::splits(scan, Logic::Static),
    "se-dynamic": Forcing => |scan| scale::splits(scan, Logic::Singles),
    "se-dynamic-plus": Forcing => |scan| scale::splits(scan, Logic::Patterns),
    "se-nested": Forcing => |scan| scale::splits(scan, Logic::Chains),
    "se-nested-forcing": Forcing => |scan| scale::splits(scan, Logic::Branches),
    "se-nested-dynamic": Forcing => |scan| scale::splits(scan, Logic::Nets(0)),
    "se-nested-dynamic-plus": Forcing => |scan| scale::splits(scan, Logic::Nets(1)),
    "se-nested-twice": Forcing => |scan| scale::splits(scan, Logic::Nets(2)),
    "se-nested-twice-forcing": Forcing => |scan| scale::splits(scan, Logic::Nets(3)),
]);

fn finding(lead: &lead::Lead, removals: Candidates) -> Finding {
    if lead.conclusion.is_on() {
        Finding::placing(lead.conclusion.candidate())
    } else {
        Finding::removing(removals)
    }
}

fn argue(proof: &proof::Proof, position: &Position, argument: &mut Argument) {
    tell::tell(proof, position.candidates(), argument);
    draw::draw(proof, argument);
    argument.notation = draw::branch_notation(proof);
}
