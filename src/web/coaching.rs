//! Hints, checks, grades and walkthroughs for a game.

use super::slide::{Advice, Line, LineKind, Slide};
use crate::{Cell, CheckOptions, Edit, ExplainOptions, Game, Problem, Tutor, Walkthrough};
use crate::{Rating, Style, Tally};

pub(super) struct Adviser<'a> {
    pub tutor: &'a Tutor,
    pub game: Game,
}

impl Adviser<'_> {
    pub fn hint(mut self) -> Result<Advice, Problem> {
        let board = self.game.board();
        let hint = self.tutor.hint(&board)?;
        let mut slides = Slide::of_hint(&hint);
        if let Some(first_step) = slides.get_mut(2) {
            first_step
                .lines
                .extend(self.tutor.check(&board).note_on_marks().map(aside));
        }
        self.game.follow(&hint);
        Ok(Advice {
            after: (!hint.steps().is_empty()).then_some(self.game),
            ..slides.into()
        })
    }

    pub fn check(&self, cell: Option<Cell>, why: bool) -> Result<Advice, Problem> {
        let mut options = CheckOptions::new();
        if let Some(cell) = cell {
            options = options.for_cell(cell);
        }
        if why {
            options = options.with_reasons();
        }
        let check = self.tutor.check_with(&self.game.board(), &options)?;
        let blamed: Vec<Cell> = check
            .mistakes()
            .iter()
            .map(|mistake| mistake.cell())
            .collect();
        let reasons = blamed.iter().filter_map(|&cell| {
            let reason = check.reason(cell)?;
            let heading = check.heading_of_reason(cell);
            Some(Slide::of_reason(
                &heading,
                &[reason.text().to_owned()],
                reason.steps(),
            ))
        });
        let reasons: Vec<Slide> = reasons.flatten().collect();
        if !reasons.is_empty() {
            return Ok(Advice {
                blamed,
                ..reasons.into()
            });
        }
        if let Some(problem) = check.problem().filter(|_| !check.is_valid()) {
            return Ok(Advice {
                has_reasons: !blamed.is_empty(),
                ..problem.into()
            });
        }
        let heading = cell.map_or("No mistakes".into(), |cell| format!("Why {cell}?"));
        let mut slide = Slide::words(&heading, check.sentences());
        slide.lines.extend(check.note_on_marks().map(aside));
        Ok(vec![slide].into())
    }

    /// Why a cell's entry or marks are wrong, or else the steps that lead to its digit.
    pub fn why(mut self, cell: Cell) -> Result<Advice, Problem> {
        let check = self.tutor.check(&self.game.board());
        let is_wrong = check
            .mistakes()
            .iter()
            .any(|mistake| mistake.cell() == cell);
        let diagram = self.game.diagram();
        if is_wrong || diagram.givens().contains(cell) {
            return self.check(Some(cell), true);
        }
        if diagram.grid().get(cell).is_some() {
            self.game.edit(Edit::Erase { cell })?;
        }
        let options = ExplainOptions::new().for_cell(cell);
        let walkthrough = self.tutor.explain_with(&self.game.board(), &options)?;
        let mut slides = Slide::of_steps(walkthrough.steps());
        if slides.len() != 1 || !walkthrough.is_complete() {
            slides.push(closing(&format!("Why {cell}?"), &walkthrough));
        }
        Ok(slides.into())
    }

    pub fn walkthrough(&self, nonets: bool) -> Result<Advice, Problem> {
        let options = match nonets {
            true => ExplainOptions::new().by_nonets(),
            false => ExplainOptions::new(),
        };
        let walkthrough = self.tutor.explain_with(&self.game.board(), &options)?;
        let mut slides =
            vec![Slide::words("Walkthrough", walkthrough.opening()).showing(&walkthrough.start())];
        slides.extend(Slide::of_steps(walkthrough.steps()));
        slides.push(closing(
            if walkthrough.is_complete() {
                "Solved"
            } else {
                "The board so far"
            },
            &walkthrough,
        ));
        let html = walkthrough.to_html(Style::new());
        Ok(Advice {
            html: Some(html),
            ..slides.into()
        })
    }

    pub fn grade(&self) -> Result<Advice, Problem> {
        let measures = self.tutor.measure(&self.game.board(), Rating::MAX)?;
        let findings = measures.summary().into_iter();
        let mut paragraphs: Vec<String> = findings
            .map(|(label, finding)| format!("{label}: {finding}."))
            .collect();
        let tally = self.tutor.tally(&measures);
        let mut used = Vec::new();
        for (id, count) in tally.iter().flat_map(Tally::techniques) {
            let named = self.tutor.techniques_called(id).into_iter().flatten();
            used.extend(named.map(|technique| format!("{} ({count})", technique.name())));
        }
        if !used.is_empty() {
            paragraphs.push(format!("Steps: {}.", used.join(", ")));
        }
        Ok(vec![Slide::words("How hard is it?", &paragraphs)].into())
    }
}

fn aside(text: &str) -> Line {
    Line::new(LineKind::Aside, text)
}

fn closing(heading: &str, walkthrough: &Walkthrough) -> Slide {
    Slide::words(heading, walkthrough.closing()).showing(&walkthrough.end())
}
