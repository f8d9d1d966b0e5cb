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
    "nishio" => finders::nishio,
    "cell-forcing-chain" => |scan| finders::branches(scan, true),
    "house-forcing-chain" => |scan| finders::branches(scan, false),
    "forcing-net" => finders::net,
    "nested-forcing-chain" => finders::nested,
] searches [
    "se-chains" => scale::chains,
    "se-nishio" => |scan| scale::splits(scan, Logic::OneDigit),
    "se-forcing-chains" => |scan| scale::splits(scan, Logic::Static),
    "se-dynamic" => |scan| scale::splits(scan, Logic::Singles),
    "se-dynamic-plus" => |scan| scale::splits(scan, Logic::Patterns),
    "se-nested" => |scan| scale::splits(scan, Logic::Chains),
    "se-nested-forcing" => |scan| scale::splits(scan, Logic::Branches),
    "se-nested-dynamic" => |scan| scale::splits(scan, Logic::Nets(0)),
    "se-nested-dynamic-plus" => |scan| scale::splits(scan, Logic::Nets(1)),
    "se-nested-twice" => |scan| scale::splits(scan, Logic::Nets(2)),
    "se-nested-twice-forcing" => |scan| scale::splits(scan, Logic::Nets(3)),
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
