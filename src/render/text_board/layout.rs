//! Sets the cells in columns, with the rules and labels round them.

use super::{CellText, Drawing, Tone, TonedText};
use crate::board::{Cells, House};
use crate::wording::BoxNames;

const WIDTH: usize = 80;
/// What the labels, bars and gaps of a wide board take of a line.
const FRAME_WIDTH: usize = 20;
/// Room for a digit between two signs, as in `>5<`.
const NARROWEST_CELL: usize = 3;

/// More than any cell is padded with.
const SPACES: &str = "                              ";

/// A row of the board: one or more lines, each of nine cells.
type RowText = Vec<Vec<CellText>>;

fn length(text: &CellText) -> usize {
    text.iter().map(|(_, run)| run.len()).sum()
}

/// For each column, the length of its longest line.
fn column_widths(cells: &[Vec<CellText>]) -> [usize; 9] {
    std::array::from_fn(|column| {
        let lines = cells.iter().skip(column).step_by(9).flatten();
        lines.map(length).fold(NARROWEST_CELL, usize::max)
    })
}

/// Nine cells of one or more lines each, as lines of nine cells.
fn row(cells: &[Vec<CellText>]) -> RowText {
    let height = cells.iter().map(Vec::len).fold(1, usize::max);
    let line = |line| {
        let part = |cell: &Vec<CellText>| cell.get(line).cloned().unwrap_or_default();
        cells.iter().map(part).collect()
    };
    (0..height).map(line).collect()
}

impl Drawing<'_> {
    pub(super) fn lines(&self) -> Vec<Vec<TonedText>> {
        if self.is_wide() {
            return self.wide_lines();
        }
        let cells = Cells::ALL.iter().map(|cell| vec![self.digit_cell(cell)]);
        let cells: Vec<Vec<CellText>> = cells.collect();
        self.framed(
            column_widths(&cells),
            "",
            cells.chunks(9).map(row).collect(),
        )
    }

    fn wide_lines(&self) -> Vec<Vec<TonedText>> {
        let tags: Vec<_> = Cells::ALL.iter().map(|cell| self.tag_lines(cell)).collect();
        let cells: Vec<_> = Cells::ALL.iter().map(|cell| self.wide_cell(cell)).collect();
        let tag_widths = column_widths(&tags);
        let mut widths = column_widths(&cells);
        // Cells that do not fit run on to another line. A tag is the last thing to be cut.
        while widths.iter().sum::<usize>() > WIDTH - FRAME_WIDTH {
            let slack = |&column: &usize| (widths[column] > tag_widths[column], widths[column]);
            widths[(0..9).max_by_key(slack).unwrap_or_default()] -= 1;
        }
        let cut = |(index, lines): (usize, &Vec<CellText>)| {
            let pieces = lines.iter().flat_map(|line| line.chunks(widths[index % 9]));
            pieces.map(<[TonedText]>::to_vec).collect()
        };
        let cells: Vec<Vec<CellText>> = cells.iter().enumerate().map(cut).collect();
        self.framed(widths, " ", cells.chunks(9).map(row).collect())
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
                let padding = widths[column] - length(&cell);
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
        let mut tinted = self.picture.figure.houses.iter().rev();
        let tint = tinted
            .find(|(houses, _)| houses.contains(house))
            .map(|(_, part)| part.tint);
        (
            tint.map_or(Tone::Frame, Tone::Part),
            self.picture.scene.naming.cells.margin_label(house).into(),
        )
    }

    /// The rule above a row, or below the board. It carries the letters of the nonets under it.
    fn rule(&self, widths: [usize; 9], gap: usize, above: Option<usize>) -> Vec<TonedText> {
        let mut rule = String::from("   +");
        for (stack, widths) in widths.chunks(3).enumerate() {
            let width = widths.iter().sum::<usize>() + 4 * gap;
            let letter = above
                .filter(|_| self.picture.scene.naming.boxes == BoxNames::Nonets)
                .map(|row| char::from(b'A' + (row + stack) as u8));
            rule += &format!(
                "{:-^width$}+",
                letter.map_or(String::new(), |letter| format!(" {letter} "))
            );
        }
        vec![(Tone::Frame, rule.into())]
    }
}
