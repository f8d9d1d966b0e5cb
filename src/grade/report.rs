//! The report on one puzzle.

use super::{
    HARDEST_TIMED, Measures, Route, Tally,
    route::{Moment, StepDifficulty},
};
use crate::narrate::words::{counted, number};
use crate::render::{Ansi, Style, TextPage, harmless};

/// With its labels, the chart fits 80 columns.
const CHART_WIDTH: usize = 62;
const LABEL_WIDTH: usize = 14;

const CHART_ROWS: [(StepDifficulty, &str); 7] = [
    (StepDifficulty::Branches, "forcing chains"),
    (StepDifficulty::Chain, "chains"),
    (StepDifficulty::Pattern, "patterns"),
    (StepDifficulty::PencilMarks, "pencil marks"),
    (StepDifficulty::CloseLook, "a close look"),
    (StepDifficulty::FewSingles, "few singles"),
    (StepDifficulty::ManySingles, "many singles"),
];

impl TextPage {
    /// The report on a puzzle that was measured with no ceiling. Without a tally, it lists no techniques.
    pub fn grade(&mut self, title: Option<&str>, measures: &Measures, tally: Option<&Tally>) {
        if let Some(title) = title {
            self.heading(&harmless(title));
            self.gap();
        }
        if measures.puzzle() == measures.solution() {
            return self.paragraph("This board is already solved, so there is nothing to grade.");
        }
        if let Some(band) = measures.band() {
            self.item("Band        ", &format!("{band}: {}", band.meaning()));
        }
        if let Some(ratings) = measures.rated.ratings {
            let text = format!(
                "{} on the Sudoku Explainer (SE) scale; pearl {}, diamond {}",
                ratings.se, ratings.pearl, ratings.diamond
            );
            self.item("Rating      ", &text);
            self.item("Time        ", &time(measures));
        }
        if let Some(Tally { route }) = tally {
            describe_route(self, route, &route.moments(&measures.rated.start()));
        }
    }
}

fn time(measures: &Measures) -> String {
    match measures.minutes() {
        Some(minutes) => format!(
            "about {} for a regular player, going by the records of a phone app; a beginner may take much longer",
            counted(minutes as usize, "minute")
        ),
        None if measures.rated.se() > HARDEST_TIMED => {
            "no estimate: it is harder than any puzzle with recorded times".into()
        }
        None => "no estimate: there are no recorded times for puzzles made of pencil marks".into(),
    }
}

fn describe_route(page: &mut TextPage, route: &Route, moments: &[Moment]) {
    let (Some(bottleneck), Some(last)) = (route.bottleneck(moments), moments.last()) else {
        return;
    };
    let blanks = last.filled + 1;
    let when = match bottleneck.filled {
        0 => "before the first cell is filled".into(),
        filled => format!("after {filled} of the {blanks} cells to fill"),
    };
    let what = match (bottleneck.difficulty, bottleneck.on_offer) {
        (StepDifficulty::ManySingles, _) => None,
        (StepDifficulty::FewSingles, ..=1) => Some("only one single is on offer".into()),
        (StepDifficulty::FewSingles, count) => {
            Some(format!("only {} singles are on offer", number(count)))
        }
        _ => Some(route.steps[bottleneck.step].technique.entry().name.clone()),
    };
    let text = what
        .as_ref()
        .map(|what| format!("step {}, {when}: {what}", bottleneck.step + 1));
    page.item(
        "Bottleneck  ",
        text.as_deref()
            .unwrap_or("none: there are always plenty of singles on offer"),
    );
    page.heading("Techniques needed");
    let tally = route.tally();
    let width = tally
        .iter()
        .map(|(known, _)| known.entry().name.chars().count())
        .fold(0, usize::max);
    for (known, count) in tally {
        page.text += &format!("  {:width$} {count:>3}\n", known.entry().name);
    }
    page.heading("Difficulty along the solve");
    page.text += &chart(page.style, moments, blanks, what.map(|_| bottleneck.filled));
}

/// A bar for each cell to fill, as high as the hardest step on the way to it.
fn chart(style: Style, moments: &[Moment], blanks: usize, bottleneck: Option<usize>) -> String {
    let width = blanks.min(CHART_WIDTH);
    let column = |filled: usize| filled * width / blanks;
    let mut bars = vec![StepDifficulty::ManySingles; width];
    for moment in moments {
        bars[column(moment.filled)] = moment.difficulty.max(bars[column(moment.filled)]);
    }
    let top = bars
        .iter()
        .copied()
        .fold(StepDifficulty::FewSingles, StepDifficulty::max);
    let mut text = String::new();
    for (level, label) in CHART_ROWS.into_iter().filter(|&(level, _)| level <= top) {
        let row: String = bars
            .iter()
            .map(|&bar| if bar >= level { '#' } else { ' ' })
            .collect();
        text += &format!(
            "  {label:>LABEL_WIDTH$} |{}\n",
            style.paint(Ansi::CYAN, row.trim_end())
        );
    }
    let mut axis = "-".repeat(width);
    if let Some(at) = bottleneck.map(column) {
        axis.replace_range(at..=at, "^");
    }
    let key = if bottleneck.is_some() {
        "; ^ is the bottleneck"
    } else {
        ""
    };
    text + &format!(
        "  {0:LABEL_WIDTH$} +{axis}\n  {0:LABEL_WIDTH$}  first cell to last{key}\n",
        ""
    )
}
