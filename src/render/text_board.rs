//! Boards in plain characters, within 80 columns. Color only repeats what the signs say.

use std::borrow::Cow;

use crate::board::{Candidate, Candidates, Cell, Cells, Digit, House, HouseKind};
use crate::narrate::{Scene, Step};
use crate::technique::{Figure, Tint};
use crate::wording::BoxNames;

const WIDTH: usize = 80;
/// What the labels, bars and gaps of a board with marks take of a line.
const FRAME_WIDTH: usize = 20;
/// Room for a digit between two signs, as in `>5<`.
const NARROWEST_CELL: usize = 3;

/// More than any cell is padded with.
const SPACES: &str = "                    ";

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
    Part(Tint),
}

pub(crate) type TonedText = (Tone, Cow<'static, str>);
/// What one cell shows on one line.
type CellText = Vec<TonedText>;
/// A row of the board: one or more lines, each of nine cells.
type RowText = Vec<Vec<CellText>>;

/// A board with what one step does to it.
pub(crate) struct Drawing<'a> {
    scene: &'a Scene,
    figure: Option<&'a Figure>,
    placement: Option<Candidate>,
    removals: Candidates,
    is_chain: bool,
}

impl<'a> Drawing<'a> {
    pub fn new(scene: &'a Scene, figure: Option<&'a Figure>) -> Self {
        Self {
            scene,
            figure,
            placement: None,
            removals: Candidates::NONE,
            is_chain: false,
        }
    }

    pub fn of_step(step: &'a Step) -> Self {
        let removals = step.eliminations.iter().copied().collect::<Candidates>() & step.scene.marks;
        let is_chain =
            step.notation.is_some() || step.paragraphs().any(|paragraph| paragraph.depth > 0);
        let is_chain = is_chain && step.figure.links.iter().any(|link| !link.strong);
        Self {
            scene: &step.scene,
            figure: Some(&step.figure),
            placement: step.placement,
            removals,
            is_chain,
        }
    }

    /// The board without color.
    pub fn plain(&self) -> String {
        self.paint(|_, text| text.into())
    }

    /// The board's lines, each ended, with every run of characters passed through `paint`.
    pub fn paint(&self, paint: impl Fn(Tone, &str) -> Cow<'_, str>) -> String {
        let mut text = String::new();
        for line in if self.shows_marks() {
            self.with_marks()
        } else {
            self.with_digits()
        } {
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

    /// The keys of the templates that explain the signs on this board.
    pub fn legend(&self) -> Vec<&'static str> {
        let marks = self.shows_marks();
        let tints: Vec<Tint> = Cells::ALL
            .iter()
            .filter_map(|cell| self.tint(cell))
            .collect();
        let has_tint = |tint| tints.contains(&tint);
        let figure = |has: fn(&Figure) -> bool| !marks && self.figure.is_some_and(has);
        let has_ray = |kind| {
            self.figure
                .iter()
                .flat_map(|figure| &figure.rays)
                .any(|ray| ray.along.kind() == kind)
        };
        let displaces_marks = self
            .placement
            .is_some_and(|placed| self.scene.marks.marks(placed.cell).len() > 1);
        let signs = [
            (self.placement.is_some(), "key.text-placed"),
            (
                figure(|figure| !figure.witnesses.is_empty()),
                "key.text-witness",
            ),
            (has_ray(HouseKind::Row), "key.text-row"),
            (has_ray(HouseKind::Column), "key.text-column"),
            (has_ray(HouseKind::Box), "key.text-box"),
            (marks, "key.text-filled"),
            (
                !self.removals.is_empty() || marks && displaces_marks,
                "key.text-removed",
            ),
            (has_tint(Tint::Main), "key.text-main"),
            (has_tint(Tint::Second), "key.text-second"),
            (has_tint(Tint::Third), "key.text-third"),
            (has_tint(Tint::Extra), "key.text-extra"),
        ];
        signs
            .into_iter()
            .filter_map(|(used, meaning)| used.then_some(meaning))
            .collect()
    }

    /// Crosshatch lines need a board of single digits, so a step that has them is drawn without marks.
    fn shows_marks(&self) -> bool {
        !self.scene.marks.is_empty() && self.figure.is_none_or(|figure| figure.rays.is_empty())
    }

    fn tint(&self, cell: Cell) -> Option<Tint> {
        let figure = self
            .figure
            .filter(|_| self.placement.is_none_or(|placed| placed.cell != cell))?;
        let marks = if self.shows_marks() {
            self.scene.marks.marks(cell)
        } else {
            Default::default()
        };
        let by_mark = || {
            marks
                .iter()
                .filter_map(|digit| figure.mark_tint(Candidate::of(cell, digit)))
                .min()
        };
        // The true and false statements of a chain are no groups of cells, so one sign serves for both.
        figure
            .cell_tint(cell)
            .or_else(|| by_mark().map(|tint| if self.is_chain { Tint::Main } else { tint }))
    }

    fn digit_tone(&self, cell: Cell) -> Tone {
        if self.scene.givens.contains(cell) {
            Tone::Given
        } else {
            Tone::Entry
        }
    }

    fn with_digits(&self) -> Vec<Vec<TonedText>> {
        let rows = (0..9).map(|row| {
            vec![
                (0..9)
                    .map(|column| self.digit_cell(Cell::at(row * 9 + column)))
                    .collect(),
            ]
        });
        self.framed([NARROWEST_CELL; 9], "", rows.collect())
    }

    fn digit_cell(&self, cell: Cell) -> CellText {
        if let Some(placed) = self.placement.filter(|placed| placed.cell == cell) {
            return vec![(Tone::Placed, format!(">{}<", placed.digit).into())];
        }
        let crossed = |kind| {
            let mut rays = self.figure.iter().flat_map(|figure| &figure.rays);
            rays.any(|ray| ray.along.kind() == kind && ray.along.cells().contains(cell))
        };
        let is_witness = self
            .figure
            .is_some_and(|figure| figure.witnesses.contains(cell));
        let in_row = crossed(HouseKind::Row);
        let in_column = crossed(HouseKind::Column);
        let side = (Tone::Ray, if in_row { "-" } else { " " }.into());
        let middle = match (self.scene.grid.get(cell), self.tint(cell)) {
            (Some(digit), _) if is_witness => {
                return vec![(Tone::Part(Tint::Extra), format!("({digit})").into())];
            }
            (Some(digit), _) => (self.digit_tone(cell), symbol(digit)),
            (None, Some(tint)) => (Tone::Part(tint), sign(tint).into()),
            (None, None) if in_row && in_column => (Tone::Ray, "+".into()),
            (None, None) if in_row => (Tone::Ray, "-".into()),
            (None, None) if in_column => (Tone::Ray, ":".into()),
            (None, None) if crossed(HouseKind::Box) => (Tone::Ray, "x".into()),
            (None, None) => (Tone::Frame, ".".into()),
        };
        vec![side.clone(), middle, side]
    }

    fn with_marks(&self) -> Vec<Vec<TonedText>> {
        let cells: Vec<CellText> = Cells::ALL
            .iter()
            .map(|cell| self.marks_cell(cell))
            .collect();
        let mut widths: [usize; 9] = std::array::from_fn(|column| {
            House::column(column)
                .cells()
                .iter()
                .map(|cell| cells[cell.index()].len())
                .fold(NARROWEST_CELL, usize::max)
        });
        //  Cells that do not fit run on to a second line.
        while widths.iter().sum::<usize>() > WIDTH - FRAME_WIDTH {
            widths
                .iter_mut()
                .max()
                .into_iter()
                .for_each(|widest| *widest -= 1);
        }
        let row = |cells: &[CellText]| {
            let height = cells
                .iter()
                .zip(widths)
                .map(|(cell, width)| cell.len().div_ceil(width))
                .fold(1, usize::max);
            let part = |line, (cell, width): (&CellText, usize)| {
                cell.chunks(width).nth(line).unwrap_or(&[]).to_vec()
            };
            (0..height)
                .map(|line| {
                    cells
                        .iter()
                        .zip(widths)
                        .map(|cell| part(line, cell))
                        .collect()
                })
                .collect()
        };
        self.framed(widths, " ", cells.chunks(9).map(row).collect())
    }

    /// One span for each character, so that the cell can be cut anywhere.
    fn marks_cell(&self, cell: Cell) -> CellText {
        let spans = |tone, text: String| {
            text.chars()
                .map(|symbol| (tone, symbol.to_string().into()))
                .collect::<Vec<TonedText>>()
        };
        if let Some(placed) = self.placement.filter(|placed| placed.cell == cell) {
            let others = self.scene.marks.marks(cell) - placed.digit;
            let struck = if others.is_empty() {
                String::new()
            } else {
                format!("-{others}")
            };
            return [
                spans(Tone::Placed, format!(">{}<", placed.digit)),
                spans(Tone::Removed, struck),
            ]
            .concat();
        }
        let mut text = self.tint(cell).map_or(Vec::new(), |tint| {
            spans(Tone::Part(tint), sign(tint).into())
        });
        let marks = self.scene.marks.marks(cell);
        let removed = self.removals.marks(cell);
        match self.scene.grid.get(cell) {
            Some(digit) => text.extend(spans(self.digit_tone(cell), format!("[{digit}]"))),
            None if marks.is_empty() => text.push((Tone::Frame, ".".into())),
            None => {}
        }
        for digit in marks - removed {
            let tint = self
                .figure
                .and_then(|figure| figure.mark_tint(Candidate::of(cell, digit)));
            text.push((tint.map_or(Tone::Plain, Tone::Part), symbol(digit)));
        }
        if !removed.is_empty() {
            text.extend(spans(Tone::Removed, format!("-{removed}")));
        }
        text
    }

    /// Lays out nine rows, each of one or more lines of nine cells, with `gap` around the cells.
    fn framed(
        &self,
        widths: [usize; 9],
        gap: &'static str,
        rows: Vec<RowText>,
    ) -> Vec<Vec<TonedText>> {
        let line = |label: TonedText, bar: &'static str, cells: Vec<CellText>| {
            let mut line = Vec::with_capacity(WIDTH);
            line.push(label);
            for (column, cell) in cells.into_iter().enumerate() {
                if column % 3 == 0 {
                    line.extend([(Tone::Frame, bar.into()), (Tone::Plain, gap.into())]);
                }
                let padding = widths[column] - cell.iter().map(|(_, run)| run.len()).sum::<usize>();
                line.extend(cell);
                line.push((Tone::Plain, SPACES[..padding + gap.len()].into()));
            }
            line.push((Tone::Frame, bar.into()));
            line
        };
        let indent = if gap.is_empty() { " " } else { "" };
        let heads = (0..9).map(|column| {
            vec![
                (Tone::Plain, indent.into()),
                self.label(House::column(column)),
            ]
        });
        let blank = || (Tone::Plain, "   ".into());
        let mut lines = vec![line(blank(), " ", heads.collect())];
        for (row, parts) in rows.into_iter().enumerate() {
            if row % 3 == 0 {
                lines.push(self.rule(widths, gap.len(), Some(row)));
            }
            let (tone, name) = self.label(House::row(row));
            let labels = [(tone, format!("{name:>2} ").into())]
                .into_iter()
                .chain(std::iter::repeat_with(blank));
            lines.extend(
                labels
                    .zip(parts)
                    .map(|(label, cells)| line(label, "|", cells)),
            );
        }
        lines.push(self.rule(widths, gap.len(), None));
        lines
    }

    fn label(&self, house: House) -> TonedText {
        let mut tinted = self
            .figure
            .iter()
            .flat_map(|figure| figure.houses.iter().rev());
        let tint = tinted
            .find(|(houses, _)| houses.contains(house))
            .map(|(_, part)| part.tint);
        (
            tint.map_or(Tone::Frame, Tone::Part),
            self.scene.naming.cells.margin_label(house).into(),
        )
    }

    /// The rule above a row, or below the board. It carries the letters of the nonets under it.
    fn rule(&self, widths: [usize; 9], gap: usize, above: Option<usize>) -> Vec<TonedText> {
        let mut rule = String::from("   +");
        for (stack, widths) in widths.chunks(3).enumerate() {
            let width = widths.iter().sum::<usize>() + 4 * gap;
            let letter = above
                .filter(|_| self.scene.naming.boxes == BoxNames::Nonets)
                .map(|row| char::from(b'A' + (row + stack) as u8));
            rule += &format!(
                "{:-^width$}+",
                letter.map_or(String::new(), |letter| format!(" {letter} "))
            );
        }
        vec![(Tone::Frame, rule.into())]
    }
}

fn symbol(digit: Digit) -> Cow<'static, str> {
    Cow::Borrowed(&"123456789"[digit.index()..=digit.index()])
}

fn sign(tint: Tint) -> &'static str {
    match tint {
        Tint::Main => "*",
        Tint::Second => "#",
        Tint::Third => "%",
        Tint::Extra => "@",
    }
}
