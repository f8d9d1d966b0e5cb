//! The report on one puzzle, and the histogram of a collection.

use colored::Colorize;

use crate::grade::{Band, HARDEST_TIMED, Moment, Rated, Route, StepDifficulty, minutes};
use crate::narrate::words::{counted, number};
use crate::render::{harmless, terminal::Page};

/// With its labels, the chart fits 80 columns.
const CHART_WIDTH: usize = 62;
const LABEL_WIDTH: usize = 14;
const BAR_WIDTH: usize = 50;

const CHART_ROWS: [(StepDifficulty, &str); 7] = [
    (StepDifficulty::Branches, "forcing chains"),
    (StepDifficulty::Chain, "chains"),
    (StepDifficulty::Pattern, "patterns"),
    (StepDifficulty::PencilMarks, "pencil marks"),
    (StepDifficulty::CloseLook, "a close look"),
    (StepDifficulty::FewSingles, "few singles"),
    (StepDifficulty::ManySingles, "many singles"),
];

pub(super) fn report(title: Option<&str>, rated: &Rated, route: Option<&Route>) -> String {
    let mut page = Page::default();
    if let Some(title) = title {
        page.heading(&harmless(title));
        page.gap();
    }
    if rated.puzzle == rated.solution {
        page.paragraph("This board is already solved, so there is nothing to grade.");
        return page.text;
    }
    let (band, ratings) = (rated.band(), rated.ratings.unwrap_or_default());
    page.item("Band        ", &format!("{band}: {}", band.meaning()));
    page.item(
        "Rating      ",
        &format!(
            "{} on the Sudoku Explainer (SE) scale; pearl {}, diamond {}",
            ratings.se, ratings.pearl, ratings.diamond
        ),
    );
    page.item("Time        ", &time(rated));
    if let Some(route) = route {
        describe_route(&mut page, route, &route.moments(&rated.start()));
    }
    page.text
}

fn time(rated: &Rated) -> String {
    match rated.seconds().map(minutes) {
        Some(minutes) => format!(
            "about {} for a regular player, going by the records of a phone app; a beginner may take much longer",
            counted(minutes as usize, "minute")
        ),
        None if rated.se() > HARDEST_TIMED => {
            "no estimate: it is harder than any puzzle with recorded times".into()
        }
        None => "no estimate: there are no recorded times for puzzles made of pencil marks".into(),
    }
}

fn describe_route(page: &mut Page, route: &Route, moments: &[Moment]) {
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
    page.text += &chart(moments, blanks, what.map(|_| bottleneck.filled));
}

/// A bar for each cell to fill, as high as the hardest step on the way to it.
fn chart(moments: &[Moment], blanks: usize, bottleneck: Option<usize>) -> String {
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
        text += &format!("  {label:>LABEL_WIDTH$} |{}\n", row.trim_end().cyan());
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

/// `counts` holds the number of puzzles in each band.
pub(super) fn histogram(counts: &[usize; Band::ALL.len()]) -> String {
    let most = counts.iter().copied().fold(1, usize::max);
    let digits = most.to_string().len();
    let line = |(band, &count): (Band, &usize)| {
        let bar = "#".repeat((count * BAR_WIDTH).div_ceil(most));
        format!("{band:8}  {count:digits$}  {bar}")
            .trim_end()
            .to_owned()
            + "\n"
    };
    Band::ALL.into_iter().zip(counts).map(line).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_histogram_shows_even_the_smallest_count() {
        crate::testing::assert_snapshot(
            "grade-histogram",
            &super::histogram(&[143, 460, 1200, 33, 0, 1]),
        );
    }
}
