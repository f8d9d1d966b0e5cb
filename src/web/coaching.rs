//! Hints, checks, grades and walkthroughs for a game.

use super::{
    game::Game,
    slide::{Advice, Line, LineKind, Slide},
};
use crate::board::{Cell, Position};
use crate::coach::Question;
use crate::diagnose::{Diagnosis, Problem};
use crate::grade::{Rated, Rating, Route};
use crate::narrate::{Walkthrough, say, words};
use crate::render::{Style, html};
use crate::technique::phrase;
use crate::tutor::{Request, Tutor};

pub(super) struct Coach<'a> {
    tutor: Tutor,
    game: Game,
    diagnosis: Diagnosis,
    progress: &'a dyn Fn(&Position),
}

impl<'a> Coach<'a> {
    pub fn new(game: Game, progress: &'a dyn Fn(&Position)) -> Self {
        Self {
            tutor: Tutor::new(),
            diagnosis: game.diagnosis(),
            game,
            progress,
        }
    }

    pub fn hint(self) -> Result<Advice, Problem> {
        let (start, _) = self.diagnosis.start()?;
        let hint = self.tutor.hint(&start, self.progress);
        let mut slides = Slide::of_hint(&hint, &self.game.scene());
        if let Some(first_step) = slides.get_mut(2) {
            first_step.lines.extend(self.note_on_marks());
        }
        let after = (!hint.steps.is_empty()).then(|| self.game.after(&start, &hint.steps));
        Ok(Advice {
            after,
            ..slides.into()
        })
    }

    fn note_on_marks(&self) -> Option<Line> {
        self.diagnosis
            .ignores_marks()
            .then(|| Line::new(LineKind::Aside, &say(&phrase!("coach.marks-ignored"))))
    }

    pub fn check(&self, cell: Option<Cell>, why: bool) -> Advice {
        let report = self.tutor.check(
            &self.diagnosis,
            Question {
                rules_only: false,
                cell,
                why,
            },
        );
        let reasons = report.mistakes.iter().filter_map(|(mistake, reason)| {
            let (heading, reason) = (format!("Why {} is wrong", mistake.cell()), reason.as_ref()?);
            Some(Slide::of_reason(
                &heading,
                std::slice::from_ref(&reason.text),
                &reason.steps,
            ))
        });
        let reasons: Vec<Slide> = reasons.flatten().collect();
        if !reasons.is_empty() {
            let blamed = report
                .mistakes
                .iter()
                .map(|(mistake, _)| mistake.cell())
                .collect();
            return Advice {
                blamed,
                ..reasons.into()
            };
        }
        if !report.valid {
            return Advice {
                has_reasons: !report.mistakes.is_empty(),
                ..self.diagnosis.problem().into()
            };
        }
        let heading = cell.map_or("No mistakes".into(), |cell| format!("Why {cell}?"));
        let mut slide = Slide::words(&heading, &report.sentences);
        slide.lines.extend(self.note_on_marks());
        vec![slide].into()
    }

    /// Why a cell's entry or marks are wrong, or else the steps that lead to its digit.
    pub fn why(mut self, cell: Cell) -> Result<Advice, Problem> {
        let is_wrong = self
            .diagnosis
            .mistakes
            .iter()
            .any(|mistake| mistake.cell() == cell);
        if is_wrong || self.game.givens.get(cell).is_some() {
            return Ok(self.check(Some(cell), true));
        }
        self.game.entries.set(cell, None);
        let walkthrough = self.explain(Request {
            cell: Some(cell),
            ..Request::default()
        })?;
        let mut slides = Slide::of_steps(&walkthrough.steps);
        if slides.len() != 1 || !walkthrough.is_complete() {
            slides.push(closing(&format!("Why {cell}?"), &walkthrough));
        }
        Ok(slides.into())
    }

    fn explain(&self, request: Request) -> Result<Walkthrough, Problem> {
        let request = Request {
            marks: self.game.mark_style,
            ..request
        };
        self.tutor
            .explain_as(&self.game.board(), request, self.progress)
    }

    pub fn walkthrough(&self, nonets: bool) -> Result<Advice, Problem> {
        let walkthrough = self.explain(Request {
            nonets,
            ..Request::default()
        })?;
        let mut slides = vec![
            Slide::words("Walkthrough", &walkthrough.opening).showing(&walkthrough.start, None),
        ];
        slides.extend(Slide::of_steps(&walkthrough.steps));
        slides.push(closing(
            if walkthrough.is_complete() {
                "Solved"
            } else {
                "The board so far"
            },
            &walkthrough,
        ));
        let html = html::document(&walkthrough, Style::default());
        Ok(Advice {
            html: Some(html),
            ..slides.into()
        })
    }

    pub fn grade(&self) -> Result<Advice, Problem> {
        let rated = Rated::watching(
            &self.diagnosis.board,
            self.game.mark_style,
            Rating::MAX,
            self.progress,
        )?;
        let band = rated.band();
        let mut paragraphs = vec![
            format!("This puzzle is {band}: {}.", band.meaning()),
            match rated
                .seconds()
                .map(|seconds| crate::grade::minutes(seconds) as usize)
            {
                Some(minutes) => format!(
                    "A regular player takes about {}; a beginner may take much longer.",
                    words::counted(minutes, "minute")
                ),
                None => {
                    "There is no time to go by, since no puzzle like it has recorded times.".into()
                }
            },
            format!(
                "It is rated {} on the Sudoku Explainer scale, which runs from 1.0 to 11.9.",
                rated.se()
            ),
        ];
        let route = Route::of(&self.tutor.schedule, &rated.start(), self.progress);
        let tally = route.as_ref().map(Route::tally).unwrap_or_default();
        let used = tally
            .iter()
            .map(|(known, count)| format!("{} ({count})", known.entry().name));
        paragraphs.extend(
            (!tally.is_empty()).then(|| format!("Its steps: {}.", words::list(used, "and"))),
        );
        Ok(vec![Slide::words("How hard is it?", &paragraphs)].into())
    }
}

fn closing(heading: &str, walkthrough: &Walkthrough) -> Slide {
    Slide::words(heading, &walkthrough.closing).showing(&walkthrough.end, None)
}
