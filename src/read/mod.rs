//! Reads boards as people have them written down.
//!
//! Bytes become lines (`decode`, `lines`), each line is told by its looks (`kind`), and `scan` hands
//! it to the reader for that kind: `record`, `table`, `block`, `literal` or `xml`.

mod block;
mod cells;
mod decode;
mod error;
mod fields;
mod hodoku;
mod json;
mod kind;
mod labels;
mod lines;
mod link;
mod literal;
mod progress;
mod record;
mod rows;
mod scan;
mod symbols;
mod table;
mod xml;

pub use error::ReadError;

use crate::board::Board;

/// The most bytes in one line, and the most that may pass without a board.
const RECORD_LIMIT: usize = 1 << 20;
/// The most bytes in one JSON or XML document.
const DOCUMENT_LIMIT: usize = 64 << 20;
/// The deepest that brackets or elements may nest.
const NESTING_LIMIT: usize = 32;

/// One board, or the reason that it cannot be read.
type Reading = Result<Board, ReadError>;

/// Reads the boards of an input one at a time, finding the format by content.
///
/// A board that cannot be read yields an error in its place, and reading goes on. An input with no
/// board yields one error. Boards are not judged: one that breaks the rules is read as it stands.
///
/// ```
/// let text = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79 # Monday";
/// let boards: Vec<_> = sudoku_tutor::read_boards(text.as_bytes()).collect::<Result<_, _>>()?;
/// assert_eq!(boards[0].grid().filled().len(), 30);
/// assert_eq!(boards[0].title(), Some("Monday"));
/// # Ok::<(), sudoku_tutor::ReadError>(())
/// ```
pub fn read_boards<R: std::io::Read>(input: R) -> impl Iterator<Item = Result<Board, ReadError>> {
    scan::Scanner::new(input)
}

/// Whether an argument is a board or share link, even a faulty one, rather than the name of a file.
pub(crate) fn looks_like_board(argument: &str) -> bool {
    let text = symbols::plain(argument);
    let cells = text
        .chars()
        .filter(|&symbol| symbols::is_cell(symbol))
        .count();
    let letters = text
        .chars()
        .filter(|&symbol| symbols::is_foreign_letter(symbol))
        .count();
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| {
        (2..=10).contains(&end.len()) && end.chars().all(|symbol| symbol.is_ascii_alphabetic())
    });
    let mostly_cells = cells >= 9 && cells > 6 * letters && (cells >= 60 || !has_extension);
    link::is_link(&text)
        || mostly_cells
        || read_boards(argument.as_bytes()).any(|board| board.is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    #[test]
    fn boards_and_links_are_told_from_file_names() {
        let typo = PUZZLE.replacen('1', "l", 1);
        let titled = format!("{PUZZLE} from the Monday paper");
        for board in [
            PUZZLE,
            &PUZZLE[1..],
            &PUZZLE[..20],
            &typo,
            &titled,
            "https://sudoku.coach/en/s/Ab3x",
        ] {
            assert!(looks_like_board(board), "{board}");
        }
        for name in [
            "board.txt",
            "-",
            "",
            "..",
            "12",
            "2024-03-05.txt",
            "../../2024/03/05_120000.sdk",
            "a/b",
        ] {
            assert!(!looks_like_board(name), "{name}");
        }
    }

    fn report(text: &str) -> String {
        read_boards(text.as_bytes())
            .find_map(Result::err)
            .unwrap()
            .report("board.txt")
    }

    #[test]
    fn a_report_points_at_the_fault() {
        let text = format!(
            "{}..\u{1b}......\n{}",
            "1........\n".repeat(5),
            ".........\n".repeat(3)
        );
        assert_eq!(
            report(&text),
            "board.txt, line 6: '\\u{1b}' at r6c3 is not a digit or a blank.\n    ..\u{fffd}......\n      ^"
        );
        assert_eq!(report(""), "board.txt: the input is empty.");
    }

    #[test]
    fn a_long_line_is_shortened_around_the_caret() {
        let report = report(&format!("{}l{}", &PUZZLE[..78], &PUZZLE[79..]));
        let [_, excerpt, caret] = report.lines().collect::<Vec<_>>()[..] else {
            panic!("{report}")
        };
        assert!(excerpt.chars().count() <= 80);
        assert_eq!(
            excerpt.chars().position(|symbol| symbol == 'l'),
            caret.find('^')
        );
    }
}
