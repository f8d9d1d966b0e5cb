//! Reads Eureka notation as the forums write it.

use super::cursor::{Cursor, starts_cells};
use super::written::{Effects, Line, Quantifier, Statement, Strength, Written};
use crate::board::{Candidates, Cells, Digit, Digits};
use crate::wording::{Phrase, phrase};

/// Several times the longest chain that the tutor finds.
pub(super) const MOST_STATEMENTS: usize = 300;

const ARROWS: [&str; 8] = ["==>", "=>", "-->", "->", "⇒", "→", "⟹", "∴"];
const LOOP_WORDS: [&str; 6] = ["loop", "(loop)", "ring", "cycle", "...", "…"];
const NOT_EQUAL: [&str; 5] = ["<>", "!=", "≠", "#", "-"];
/// What the forums add to say that only singles, or only basics, are left.
const SIGN_OFFS: [&str; 6] = ["stte", "ste", "lclste", "lcls", "btte", "bte"];

/// The chain, or where and why it cannot be read.
pub(super) fn read(text: &str) -> Result<Written, Phrase> {
    let mut reader = Reader {
        cursor: Cursor::new(text),
        carried: None,
        is_in_brackets: false,
        statements: 0,
    };
    reader.written()
}

struct Reader {
    cursor: Cursor,
    /// The last digit written, which goes with cells that have none of their own.
    carried: Option<Digit>,
    /// Whether a run of links on one digit is open, as in `(8)[r9c7=r2c7]`.
    is_in_brackets: bool,
    statements: usize,
}

impl Reader {
    fn written(&mut self) -> Result<Written, Phrase> {
        if self.cursor.rest().is_empty() {
            return Err(phrase!("eureka.empty"));
        }
        self.skip_heading();
        let mut lines = vec![self.line()?];
        while self.cursor.take(&["||"]) {
            lines.push(self.line()?);
        }
        match &mut lines[..] {
            [chain] if chain.links.is_empty() && self.cursor.sees("->") => {
                return Err(self.cursor.refusal("eureka.is-a-net"));
            }
            [chain] if chain.links.is_empty() => {
                return Err(self.cursor.refusal("eureka.needs-link"));
            }
            [_] => {}
            // A case is one supposition, however many digits it has.
            cases => {
                (cases.iter_mut()).for_each(|case| case.statements[0].quantifier = Quantifier::Any)
            }
        }
        self.cursor.take(&[";", ","]);
        let (claimed, expected) = match self.cursor.take(&ARROWS) {
            true => (self.claims()?, "eureka.needs-claim"),
            false => (Effects::default(), "eureka.needs-link"),
        };
        match self.is_at_end() {
            true => Ok(Written { lines, claimed }),
            false => Err(self.cursor.refusal(expected)),
        }
    }

    /// Passes over `2. XY-Wing:`. A `3:` or `(3):` gives the digit of the whole chain.
    fn skip_heading(&mut self) {
        let rest = self.cursor.rest();
        let before_cells = &rest[..rest.windows(2).position(starts_cells).unwrap_or(0)];
        let number = before_cells
            .iter()
            .take_while(|it| it.is_ascii_digit())
            .count();
        let Some(colon) = before_cells.iter().rposition(|&symbol| symbol == ':') else {
            if number > 0 && matches!(before_cells.get(number), Some('.' | ')')) {
                self.cursor.at += number + 1;
            }
            return;
        };
        self.carried = match before_cells[..colon] {
            [.., digit, ')'] | [.., digit] => Digit::from_char(digit),
            [] => None,
        };
        self.cursor.at += colon + 1;
    }

    /// Whether nothing is left but a remark.
    fn is_at_end(&mut self) -> bool {
        let has_break = self.cursor.take(&[";", "."]);
        self.cursor.take(&[","]);
        let rest = self.cursor.rest();
        let names_cell = rest.windows(2).any(starts_cells);
        rest.is_empty() || !names_cell && (has_break || self.cursor.take(&SIGN_OFFS))
    }

    fn line(&mut self) -> Result<Line, Phrase> {
        let mut line = Line::default();
        // Some write a loop with a dash at each end.
        self.cursor.take(&["-"]);
        self.term(&mut line)?;
        while let Some(strength) = self.link() {
            line.links.push(strength);
            let is_dangling = strength == Strength::Weak && self.is_after_last_link();
            if is_dangling || self.cursor.take(&LOOP_WORDS) {
                line.close();
                return Ok(line);
            }
            self.term(&mut line)?;
        }
        let before = self.cursor.at;
        self.cursor.take(&[",", ";"]);
        if !self.cursor.take(&LOOP_WORDS) {
            self.cursor.at = before;
        } else if line.statements.first() != line.statements.last() {
            line.links.push(Strength::Weak);
            line.close();
        }
        Ok(line)
    }

    fn is_after_last_link(&mut self) -> bool {
        self.cursor.rest().is_empty() || ARROWS.iter().any(|arrow| self.cursor.sees(arrow))
    }

    fn link(&mut self) -> Option<Strength> {
        if ARROWS.iter().any(|arrow| self.cursor.sees(arrow)) {
            return None;
        }
        if self.cursor.take(&["==", "="]) {
            return Some(Strength::Strong);
        }
        self.cursor.take(&["--", "-"]).then_some(Strength::Weak)
    }

    /// Cells with the digits before them. `(4=3)r2c6` is two statements and a link.
    fn term(&mut self, line: &mut Line) -> Result<(), Phrase> {
        self.cursor.take(&["als:", "als", "ahs:", "ahs"]);
        if ["ur", "(ur", "bug", "(bug"]
            .iter()
            .any(|word| self.cursor.sees(word))
        {
            return Err(self.cursor.refusal("eureka.rests-on-uniqueness"));
        }
        let mut runs = Vec::new();
        if self.cursor.sees_cells() {
            let Some(digit) = self.carried else {
                return Err(self.cursor.refusal("eureka.needs-first-digit"));
            };
            runs.push((vec![digit], Quantifier::Each));
        } else {
            let is_bracketed = self.cursor.take(&["("]);
            runs.push(self.digit_run("eureka.needs-statement")?);
            while let Some(strength) = self.link() {
                line.links.push(strength);
                runs.push(self.digit_run("eureka.needs-digit")?);
            }
            if is_bracketed && !self.cursor.take(&[")"]) {
                return Err(self.cursor.refusal("eureka.needs-bracket"));
            }
        }
        self.statements += runs.len();
        if self.statements > MOST_STATEMENTS {
            return Err(phrase!("eureka.too-long", most = MOST_STATEMENTS));
        }
        self.is_in_brackets |= self.cursor.take(&["("]);
        let cells = self.cursor.cells()?;
        self.is_in_brackets = self.is_in_brackets && !self.cursor.take(&[")"]);
        for (digits, mut quantifier) in runs {
            // Cells cannot hold more digits than they number, so `(1=23)r1c1` offers a choice.
            if digits.len() > cells.len() {
                quantifier = Quantifier::Any;
            }
            line.statements.push(Statement {
                cells,
                digits,
                quantifier,
            });
        }
        Ok(())
    }

    /// `234`, `2,3,4` or `2|3`.
    fn digit_run(&mut self, cause: &'static str) -> Result<(Vec<Digit>, Quantifier), Phrase> {
        let mut run = Vec::new();
        let mut quantifier = Quantifier::Each;
        loop {
            let digits = self.cursor.digits();
            if digits.is_empty() {
                return Err(self.cursor.refusal(cause));
            }
            for digit in digits {
                self.carried = Some(digit);
                run.retain(|&earlier| earlier != digit);
                run.push(digit);
            }
            if self.cursor.take(&["|"]) {
                quantifier = Quantifier::Any;
            } else if !self.cursor.take(&[",", "&"]) {
                return Ok((run, quantifier));
            }
        }
    }

    fn claims(&mut self) -> Result<Effects, Phrase> {
        let mut claimed = Effects::default();
        loop {
            self.claim(&mut claimed)?;
            let before = self.cursor.at;
            self.cursor.take(&[",", ";", "&", "and"]);
            let goes_on = match self.cursor.rest() {
                ['-' | '+' | '(', ..] | ['1'..='9', 'r' | 'b', ..] => true,
                _ => self.cursor.sees_cells(),
            };
            if !goes_on {
                self.cursor.at = before;
                return Ok(claimed);
            }
        }
    }

    /// `r2c4<>3` or `-3r2c4` for a removal, and `r2c4=3` or `+3r2c4` for a placement.
    fn claim(&mut self, claimed: &mut Effects) -> Result<(), Phrase> {
        let mut add = |is_removal, cells: Cells, digits: Digits| match is_removal {
            true => claimed.removals |= Candidates::of(cells, digits),
            false => claimed.placements |= Candidates::of(cells, digits),
        };
        if self.cursor.sees_cells() {
            let cells = self.cursor.cells()?;
            let is_removal = self.cursor.take(&NOT_EQUAL);
            if !is_removal && !self.cursor.take(&["="]) {
                return Err(self.cursor.refusal("eureka.needs-claim"));
            }
            add(is_removal, cells, self.claimed_digits()?);
        } else {
            let is_removal = self.cursor.take(&["-"]);
            self.cursor.take(&["+"]);
            let digits = self.claimed_digits()?;
            add(is_removal, self.cursor.cells()?, digits);
        }
        Ok(())
    }

    /// `3`, `(34)` or `3,4`.
    fn claimed_digits(&mut self) -> Result<Digits, Phrase> {
        let is_bracketed = self.cursor.take(&["("]);
        let mut digits = self.cursor.digit_set("eureka.needs-claim")?;
        while matches!(self.cursor.rest(), [',', '1'..='9', ..]) {
            self.cursor.take(&[","]);
            digits |= self.cursor.digit_set("eureka.needs-claim")?;
        }
        match is_bracketed && !self.cursor.take(&[")"]) {
            true => Err(self.cursor.refusal("eureka.needs-bracket")),
            false => Ok(digits),
        }
    }
}
