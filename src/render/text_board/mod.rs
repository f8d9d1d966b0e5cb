//! Boards in plain characters, within 80 columns. Color only repeats what the signs say.

mod cells;
mod key;
mod layout;

use std::borrow::Cow;

use super::picture::Picture;
use crate::board::Candidates;
use crate::technique::Tint;

/// What a run of characters stands for, so that a terminal can color it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Frame,
    Given,
    Entry,
    Placed,
    Removed,
    Ray,
    Asked,
    Part(Tint),
}

pub(crate) type TonedText = (Tone, Cow<'static, str>);
/// What one cell shows on one line.
type CellText = Vec<TonedText>;

/// A picture as text.
pub(crate) struct Drawing<'a> {
    picture: &'a Picture<'a>,
    /// Whether each picked mark has a sign of its own, and not each cell.
    is_colored: bool,
    /// The marks that are left out.
    faded: Candidates,
}

impl<'a> Drawing<'a> {
    pub fn new(picture: &'a Picture<'a>) -> Self {
        Self {
            picture,
            is_colored: picture.is_colored(),
            faded: picture.faded(),
        }
    }

    /// The board without color.
    pub fn plain(&self) -> String {
        self.paint(|_, text| text.into())
    }

    /// The board's lines, each ended, with every run of characters passed through `paint`.
    pub fn paint(&self, paint: impl Fn(Tone, &str) -> Cow<'_, str>) -> String {
        let mut text = String::new();
        for line in self.lines() {
            for (tone, run) in line {
                match run.bytes().all(|byte| byte == b' ') {
                    true => text.push_str(&run),
                    false => text.push_str(&paint(tone, &run)),
                }
            }
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        text
    }
}
