//! The techniques of the catalogue, which look for short proofs of useful conclusions.

use std::{cell::RefCell, ops::ControlFlow};

use super::{
    argue,
    engine::{Cause, Engine, Logic, Style},
    finding,
    lead::{Cases, Lead, Leads, Shape},
    web::{Rule, Web},
};
use crate::board::{Candidates, Houses};
use crate::technique::{DONE, Flow, Goal, Scan};

/// The nested refutations to choose among, where one step is wanted.
const NESTED_CHOICES: usize = 32;
/// Each level fills a cell, so no position needs more.
const DEEPEST: u8 = 81;

pub(super) fn nishio(scan: &mut Scan<'_>) -> Flow {
    run(scan, Logic::OneDigit, |engine, leads| {
        engine
            .web
            .clone()
            .undecided()
            .for_each(|mark| _ = engine.refute(mark.on(), leads));
    })?;
    DONE
}

/// Two cases would make a plain chain, so a cell or house needs three.
pub(super) fn branches(scan: &mut Scan<'_>, of_cells: bool) -> Flow {
    run(scan, Logic::Static, |engine, leads| {
        let web = engine.web.clone();
        engine.search(leads, |rule: Rule| {
            rule.is_cell() == of_cells && web.width(rule) > 2
        });
    })?;
    DONE
}

pub(super) fn net(scan: &mut Scan<'_>) -> Flow {
    for logic in [Logic::Singles, Logic::Patterns] {
        if run(scan, logic, |engine, leads| engine.search(leads, |_| true))?
            && scan.goal != Goal::All
        {
            break;
        }
    }
    DONE
}

pub(super) fn nested(scan: &mut Scan<'_>) -> Flow {
    for depth in 1..=DEEPEST {
        let enough = match (depth, scan.goal) {
            (1, Goal::All) => usize::MAX,
            (1, Goal::Useful | Goal::Cheapest) => NESTED_CHOICES,
            _ => 1,
        };
        let mut anything = false;
        let found = run(scan, Logic::Trials(depth), |engine, leads| {
            engine.try_boldest(leads, enough);
            anything = !engine.spreads.is_empty();
        })?;
        if found || !anything {
            break;
        }
    }
    DONE
}

/// Reports what a search finds, shortest first, and returns whether that was anything.
fn run(
    scan: &mut Scan<'_>,
    logic: Logic,
    search: impl FnOnce(&mut Engine, &mut Leads),
) -> ControlFlow<(), bool> {
    let position = scan.position();
    let mut engine = Engine::new(&scan.index(Web::new), logic, Style::Tutor, Houses::ALL);
    engine.work_limit = scan.setting.work_left;
    let mut leads = Leads::for_each_conclusion();
    search(&mut engine, &mut leads);
    scan.spend(engine.work)?;
    let leads = leads.ranked();
    let removals: Vec<Candidates> = leads
        .iter()
        .map(|lead| all_removals(&mut engine, lead))
        .collect();
    let engine = RefCell::new(engine);
    for (lead, removals) in leads.iter().zip(removals) {
        scan.report(
            finding(lead, removals).costing(10 * lead.rank.count()),
            |argument| {
                let (open, mut engine) = (position.candidates(), engine.borrow_mut());
                let proof = match logic {
                    Logic::Static | Logic::Trials(_) => engine.prove(lead, removals & *open, open),
                    _ => Engine::new(&engine.web, logic, Style::Tutor, Houses::ALL).prove_briefly(
                        lead,
                        removals & *open,
                        open,
                    ),
                };
                argue(&proof, position, argument);
            },
        )?;
    }
    ControlFlow::Continue(!leads.is_empty())
}

/// A lead's removal, with any others that the last digits of its cases rule out between them.
fn all_removals(engine: &mut Engine, lead: &Lead) -> Candidates {
    let Shape::Split(cases @ Cases::Options(_)) = lead.shape else {
        return lead.removals();
    };
    let ends = engine.ends(cases, lead.conclusion);
    let struck_with = |end: u32| match engine.steps[end as usize].cause {
        Cause::Clash(last) => engine.steps[last as usize].statement.strikes(),
        _ => lead.removals(),
    };
    ends.into_iter()
        .map(struck_with)
        .reduce(|common, more| common & more)
        .unwrap_or_default()
}
