//! The small pieces of Eureka notation: signs, digits and cells.

use crate::board::{Cells, Digit, Digits, House};
use crate::wording::{Phrase, phrase, quoted};

/// An error quotes this many characters from the place at which reading stopped.
const QUOTED_CHARACTERS: usize = 16;

/// A place in the text of a chain. Spaces and line ends count only inside a number.
pub(super) struct Cursor {
    typed: Vec<char>,
    /// The same characters, one for one, in lower case and with plain dashes.
    plain: Vec<char>,
    pub at: usize,
}

fn plain(symbol: char) -> char {
    match symbol {
        // Hyphens, dashes and the minus sign, which word processors and forums put in.
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '[' | '{' => '(',
        ']' | '}' => ')',
        // Stars tie a chain to a grid, quotes come with a paste, and the last two are invisible.
        '*' | '`' | '"' | '\'' | '\u{200b}' | '\u{feff}' => ' ',
        _ => symbol.to_ascii_lowercase(),
    }
}

pub(super) fn starts_cells(text: &[char]) -> bool {
    matches!(text, ['r' | 'b', '0'..='9', ..])
}

impl Cursor {
    pub fn new(text: &str) -> Self {
        Self {
            typed: text.chars().collect(),
            plain: text.chars().map(plain).collect(),
            at: 0,
        }
    }

    /// What is left to read, from its first character that is no space.
    pub fn rest(&mut self) -> &[char] {
        while (self.plain.get(self.at)).is_some_and(|symbol| symbol.is_whitespace()) {
            self.at += 1;
        }
        &self.plain[self.at..]
    }

    pub fn sees(&mut self, sign: &str) -> bool {
        let mut rest = self.rest().iter();
        sign.chars().all(|symbol| rest.next() == Some(&symbol))
    }

    /// Moves past the first of these signs that comes next, if any does.
    pub fn take(&mut self, signs: &[&str]) -> bool {
        let found = signs.iter().find(|sign| self.sees(sign));
        self.at += found.map_or(0, |sign| sign.chars().count());
        found.is_some()
    }

    /// Says where reading stopped, and what should have come there.
    pub fn refusal(&mut self, cause: &'static str) -> Phrase {
        let cause = Phrase::new(cause);
        if self.rest().is_empty() {
            return phrase!("eureka.unreadable-end", cause);
        }
        let text = String::from_iter(self.typed[self.at..].iter().take(QUOTED_CHARACTERS));
        let text = quoted(text.trim_end());
        phrase!("eureka.unreadable", place = self.at + 1, text, cause)
    }

    /// A run of digits, which may be empty.
    pub fn digits(&mut self) -> Vec<Digit> {
        let rest = self.rest().iter();
        let digits: Vec<Digit> = rest.map_while(|&symbol| Digit::from_char(symbol)).collect();
        self.at += digits.len();
        digits
    }

    /// A run of digits, which may not.
    pub fn digit_set(&mut self, cause: &'static str) -> Result<Digits, Phrase> {
        let digits: Digits = self.digits().into_iter().collect();
        match digits.is_empty() || self.plain.get(self.at) == Some(&'0') {
            true => Err(self.refusal(cause)),
            false => Ok(digits),
        }
    }

    pub fn sees_cells(&mut self) -> bool {
        starts_cells(self.rest())
    }

    /// `r1c23`, `b5p159`, or several such with commas between.
    pub fn cells(&mut self) -> Result<Cells, Phrase> {
        let mut cells = self.block_of_cells()?;
        loop {
            let before = self.at;
            if !(self.take(&[",", ".", "&", "|"]) && self.sees_cells()) {
                self.at = before;
                return Ok(cells);
            }
            cells |= self.block_of_cells()?;
        }
    }

    fn block_of_cells(&mut self) -> Result<Cells, Phrase> {
        if !self.sees_cells() {
            return Err(self.refusal("eureka.needs-cells"));
        }
        if self.take(&["b"]) {
            let boxes = self.digit_set("eureka.needs-box")?;
            let places = self.numbers_after("p", "eureka.needs-place")?;
            let in_box = |number: Digit| {
                let block = House::block(number.index());
                places.iter().map(move |place| block.cell(place.index()))
            };
            return Ok(boxes.iter().flat_map(in_box).collect());
        }
        let rows = self.numbers_after("r", "eureka.needs-row")?;
        let columns = self.numbers_after("c", "eureka.needs-column")?;
        let cells_of = |numbers: Digits, house: fn(usize) -> House| -> Cells {
            numbers.iter().map(|it| house(it.index()).cells()).collect()
        };
        Ok(cells_of(rows, House::row) & cells_of(columns, House::column))
    }

    fn numbers_after(&mut self, letter: &str, cause: &'static str) -> Result<Digits, Phrase> {
        match self.take(&[letter]) {
            true => self.digit_set(cause),
            false => Err(self.refusal(cause)),
        }
    }
}
