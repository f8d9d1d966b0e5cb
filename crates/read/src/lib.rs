//! Reads boards as people have them written down.
//!
//! Each folder uses only those listed below it:
//!
//! | Folder | Job |
//! |---|---|
//! | `collection` | Walks an input, takes the lines of each record, and accounts for every one |
//! | `document` | JSON, array literals and XML |
//! | `one_line` | A puzzle, link or share code on one line |
//! | `grid` | Nine rows, drawn or from a spreadsheet |
//! | `apps` | The share code or saved game of each known program |
//! | `text` | Bytes to lines, and lines to symbols and fields |
//!
//! `photo` stands apart: it reads pictures.

mod apps;
mod cells;
mod collection;
mod document;
mod error;
mod grid;
mod limits;
pub mod link;
mod names;
mod one_line;
mod own_columns;
#[cfg(feature = "photo")]
mod photo;
mod plain;
mod rules;
mod stated;
mod text;
mod variant;

pub use error::ReadError;
use one_line::share;
pub use own_columns::columns_of;
#[cfg(feature = "photo")]
pub use photo::Photo;
#[cfg(feature = "photo")]
pub use photo::PhotoError;
#[cfg(feature = "photo")]
pub use photo::PhotoReading;
use text::symbols;
use tutor_board::Board;

/// Reads the boards of an input one at a time, finding the format by content.
///
/// A board that cannot be read yields an error in its place, and reading goes on. An input with no
/// board yields one error. Boards are not judged: one that breaks the rules is read as it stands.
/// A solution that follows its puzzle is passed over.
///
/// A board on one line is yielded as soon as that line has arrived, so the input may be an open pipe.
///
/// ```
/// let text = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79 # Monday";
/// let boards: Vec<_> = sudoku_tutor::read_boards(text.as_bytes()).collect::<Result<_, _>>()?;
/// assert_eq!(boards[0].grid().filled().len(), 30);
/// assert_eq!(boards[0].title(), Some("Monday"));
/// # Ok::<(), sudoku_tutor::ReadError>(())
/// ```
pub fn read_boards<R: std::io::Read>(input: R) -> impl Iterator<Item = Result<Board, ReadError>> {
    collection::BoardScanner::new(input)
}

/// What [`read_boards`] makes of a text that is just 81 digits and dots, in a tenth of the time.
#[doc(hidden)]
pub fn bare_board(text: &str) -> Option<Board> {
    let grid = text::bare_grid(text.as_bytes().try_into().ok()?)?;
    Some(Board {
        line: 1,
        ..Board::new(grid)
    })
}

/// Whether an argument is a board, link or share code, even a faulty one, rather than the name of a file.
///
/// ```
/// assert!(sudoku_tutor::read::looks_like_board("53..7....6..195....98"));
/// assert!(!sudoku_tutor::read::looks_like_board("2024-03-05.txt"));
/// ```
pub fn looks_like_board(argument: &str) -> bool {
    let text = symbols::plain(argument);
    let cells = symbols::count_cells(&text);
    let letters = symbols::count_foreign_letters(&text);
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| {
        (2..=10).contains(&end.len()) && end.chars().all(|symbol| symbol.is_ascii_alphabetic())
    });
    // A file may be named for a date, but not with as many figures as most of a board has.
    let is_mostly_cells = cells >= 9 && cells > 6 * letters && (cells >= 60 || !has_extension);
    share::is_link(&text)
        || share::is_code(text.trim())
        || is_mostly_cells
        || text.starts_with("{\"")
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
