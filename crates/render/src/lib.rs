//! An explanation, and the formats in which it is shown: text, JSON, SVG, Markdown, HTML and PDF.

#[cfg(feature = "pdf")]
pub(crate) mod article;
mod brief;
#[cfg(feature = "pdf")]
mod cropped;
mod diagram;
mod document;
mod emphasis;
mod explanation;
mod html;
pub(crate) mod json;
mod lens;
mod markdown;
mod numbered;
mod outline;
#[cfg(feature = "pdf")]
pub mod pdf;
pub mod picture;
mod style;
pub mod svg;
mod terminal;
pub mod text_board;
mod transcript;

#[cfg(feature = "pdf")]
pub use article::Article;
#[cfg(feature = "pdf")]
pub use article::ArticleKind;
#[cfg(feature = "pdf")]
pub use article::ArticleSection;
#[cfg(feature = "pdf")]
pub use cropped::CroppedGrid;
#[cfg(feature = "pdf")]
pub use cropped::GridSize;
pub use diagram::Diagram;
pub use document::{Document, Rendered};
pub use emphasis::{Emphasis, Painter};
pub use explanation::{
    Annotation, AsideKind, Belief, Blocker, Ending, Highlight, HintSource, Idea, Lens, Note,
    Overview, ParagraphKind, Playback, Scene, Step, Tag, Usage, Walkthrough, eureka_conclusion,
    hard_steps_in_words, highlights, mark_hard_steps,
};
#[cfg(feature = "pdf")]
pub use html::handout::handout_html;
#[cfg(feature = "schema")]
pub use json::with_pictures;
pub use json::{PictureJson, SCHEMA, StartJson, StepJson, TraceJson, View};
#[cfg(feature = "pdf")]
pub use markdown::handout::handout_markdown;
#[cfg(feature = "pdf")]
pub use pdf::PerPage;
#[cfg(feature = "pdf")]
pub use pdf::Sheet;
#[cfg(feature = "pdf")]
pub use pdf::Worksheets;
#[cfg(feature = "pdf")]
pub use pdf::handout_pdf;
pub use picture::KeyEntry;
pub use style::{Boards, Characters, Style};
pub use terminal::TextPage;
pub use transcript::Transcript;

/// Lines break at spaces only, so that a board, a link or "X-Wing" stays whole.
fn wrapping(columns: usize) -> textwrap::Options<'static> {
    let options = textwrap::Options::new(columns).break_words(false);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    options.word_separator(textwrap::WordSeparator::Custom(words_of))
}

/// Text with spaces after it, to fill so many columns of a terminal.
pub fn padded(text: &str, columns: usize) -> String {
    let width = unicode_width::UnicodeWidthStr::width(text);
    format!("{text}{}", " ".repeat(columns.saturating_sub(width)))
}

/// The pieces of a line between which it may break.
fn words_of(line: &str) -> Box<dyn Iterator<Item = textwrap::core::Word<'_>> + '_> {
    if line.is_ascii() {
        return textwrap::WordSeparator::AsciiSpace.find_words(line);
    }
    let word = |start: &mut usize, end| Some(&line[std::mem::replace(start, end)..end]);
    let words = tutor_wording::word_ends(line).scan(0, word);
    Box::new(words.map(textwrap::core::Word::from))
}

/// A user's text with nothing left in it that a terminal would act on or that would reorder the line.
///
/// Titles come from the user's files, so pass them through this before printing them.
///
/// ```
/// assert_eq!(sudoku_tutor::draw::harmless("Monday\x1b[2J"), "Monday\u{fffd}[2J");
/// ```
pub fn harmless(text: &str) -> String {
    text.chars().map(made_harmless).collect()
}

fn made_harmless(symbol: char) -> char {
    let turns_text = matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    match symbol {
        _ if !symbol.is_control() && !turns_text => symbol,
        _ if symbol.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    }
}

/// A user's text as it may stand in HTML or XML, in an element or in an attribute.
fn escaped(text: &str) -> String {
    let mut markup = String::with_capacity(text.len());
    push_escaped(&mut markup, text);
    markup
}

fn push_escaped(markup: &mut String, text: &str) {
    let is_plain =
        |byte: u8| matches!(byte, b' '..=b'~') & !matches!(byte, b'&' | b'<' | b'>' | b'"');
    // Most text needs no change, and a look at all its bytes at once tells so.
    if text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        return markup.push_str(text);
    }
    for symbol in text.chars().map(made_harmless) {
        match symbol {
            '&' => *markup += "&amp;",
            '<' => *markup += "&lt;",
            '>' => *markup += "&gt;",
            '"' => *markup += "&quot;",
            '\u{fffe}' | '\u{ffff}' => markup.push(char::REPLACEMENT_CHARACTER),
            _ => markup.push(symbol),
        }
    }
}
