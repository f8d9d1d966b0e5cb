//! The strip above a walkthrough: a bar for each step, as tall as the step is hard.

use super::labels::escaped_label;
use crate::narrate::Step;
use crate::render::{escaped, outline::step_heading};
use crate::technique::Kind;

/// The least range of ratings, in tenths, that the strip's height stands for. It keeps an easy puzzle's bars low.
const LEAST_RANGE: u8 = 20;
/// A single stands out only if no more than one step in this many is as hard.
const RARE_AMONG: usize = 10;

pub(super) fn strip(article: &str, steps: &[Step]) -> String {
    let Some(scale) = Scale::of(steps) else {
        return String::new();
    };
    let bars = steps.iter().map(|step| {
        let number = step.number;
        let title = escaped(&step_heading(step));
        let height = scale.percent(step);
        let class = match scale.is_hard(step) {
            true => " class=\"hard\"",
            false => "",
        };
        format!(
            "<a href=\"#{article}-s{number}\" title=\"{title}\" style=\"--share:{height}%\"{class}></a>"
        )
    });
    format!(
        "<nav class=\"strip\" aria-label=\"{}\">{}</nav>\n",
        escaped_label("page.strip"),
        bars.collect::<String>()
    )
}

/// Measures a step against the others of its walkthrough.
struct Scale<'a> {
    steps: &'a [Step],
    easiest: u8,
    range: u8,
}

impl<'a> Scale<'a> {
    fn of(steps: &'a [Step]) -> Option<Self> {
        let ratings = steps.iter().map(|step| step.rating);
        let easiest = ratings.clone().min()?;
        Some(Self {
            steps,
            easiest,
            range: ratings.max()? - easiest,
        })
    }

    fn percent(&self, step: &Step) -> u32 {
        100 * u32::from(step.rating - self.easiest) / u32::from(self.range.max(LEAST_RANGE))
    }

    /// Whether a step is worth jumping to.
    fn is_hard(&self, step: &Step) -> bool {
        let is_in_upper_half = step.rating - self.easiest > self.range / 2;
        match step.kind {
            Kind::Penciling => false,
            Kind::Single => is_in_upper_half && self.is_rare(step),
            _ => is_in_upper_half,
        }
    }

    fn is_rare(&self, step: &Step) -> bool {
        let ratings = self.steps.iter().map(|other| other.rating);
        let as_hard = ratings.filter(|&rating| rating >= step.rating).count();
        as_hard * RARE_AMONG <= self.steps.len()
    }
}
