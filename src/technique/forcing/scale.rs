//! The chain rows of the Sudoku Explainer scale. Each reports the one step that the scale would take.

use super::{
    argue, draw,
    engine::{Engine, Logic, STATEMENT_WORK, Style},
    finding,
    lead::{Cases, Hop, Lead, Leads, Shape},
    plain,
    web::Web,
};
use crate::board::{House, Houses, Position};
use crate::technique::{DONE, Flow, Scan};

pub(super) fn chains(scan: &mut Scan<'_>) -> Flow {
    let (web, mut leads) = (scan.index(Web::new), Leads::best_only());
    scan.spend(STATEMENT_WORK * plain::search(&web, &mut leads))?;
    report(scan, &web, Logic::Static, leads)
}

pub(super) fn splits(scan: &mut Scan<'_>, logic: Logic) -> Flow {
    let (web, mut leads) = (scan.index(Web::new), Leads::best_only());
    let mut engine = Engine::new(&web, logic, Style::Scale, roomy(scan.position()));
    engine.work_limit = scan.setting.work_left;
    engine.search(&mut leads, |_| true);
    scan.spend(engine.work)?;
    report(scan, &web, logic, leads)
}

/// In a house with four empty cells or fewer, the scale sees the naked pair beside a hidden one.
fn roomy(position: &Position) -> Houses {
    House::all()
        .filter(|&house| position.missing(house).len() > 4)
        .collect()
}

fn report(scan: &mut Scan<'_>, web: &Web, logic: Logic, leads: Leads) -> Flow {
    let Some(lead) = leads.ranked().into_iter().next() else {
        return DONE;
    };
    let position = scan.position();
    let finding = finding(&lead, lead.removals())
        .rated(lead.rank.rating())
        .named(name(&lead, logic));
    scan.report(finding, |argument| {
        let mut engine = Engine::new(web, logic, Style::Scale, roomy(position));
        argue(
            &engine.prove(&lead, lead.removals(), position.candidates()),
            position,
            argument,
        );
        if let Shape::Chain(hops) | Shape::Loop(hops, _) = &lead.shape {
            let closing = if matches!(lead.shape, Shape::Loop(..)) {
                " - loop"
            } else {
                ""
            };
            argument.notation =
                Some(draw::chain_notation(lead.conclusion.candidate(), hops) + closing);
        }
    })
}

fn name(lead: &Lead, logic: Logic) -> &'static str {
    match (&lead.shape, logic) {
        (Shape::Chain(hops) | Shape::Loop(hops, _), _) => chain_name(hops),
        (_, Logic::OneDigit) => "nishio",
        (Shape::Split(Cases::Options(rule)), Logic::Static) if rule.is_cell() => {
            "cell-forcing-chain"
        }
        (_, Logic::Static) => "house-forcing-chain",
        (_, Logic::Singles | Logic::Patterns) => "forcing-net",
        _ => "nested-forcing-chain",
    }
}

fn chain_name(hops: &[Hop]) -> &'static str {
    if hops.iter().all(|hop| !hop.rule.is_cell()) {
        "x-chain"
    } else if hops
        .iter()
        .all(|hop| hop.rule.is_cell() == hop.statement.is_on())
    {
        "xy-chain"
    } else {
        "aic"
    }
}
