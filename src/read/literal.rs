//! The syntax that JSON shares with arrays in Python, C and their like.
//!
//! A document is first rewritten with one kind of quote and no comments. Its values are then
//! slices of that text, split on demand, so no tree is built.

use std::io::Read;

use super::{
    DOCUMENT_LIMIT, NESTING_LIMIT, ReadError,
    lines::{Line, Lines},
    record, symbols,
};

const OPENERS: [char; 3] = ['[', '{', '('];

/// Where a literal opens in a line, if one does.
pub(super) fn start(text: &str) -> Option<usize> {
    let head = &text[..text.floor_char_boundary(200)];
    let opens = |&(at, opener): &(usize, &str)| {
        let (before, after) = (head[..at].trim(), text[at + 1..].trim_start());
        let is_placed =
            before.is_empty() || before.ends_with(['=', '(', '!', ':']) || before.ends_with("[]");
        let is_call = opener == "(" && before.contains('=');
        let inside = after.trim_start_matches(|symbol| OPENERS.contains(&symbol) || symbol == ' ');
        let word =
            inside.trim_start_matches(|symbol: char| symbol.is_alphabetic() || symbol == '_');
        let is_data = inside.is_empty()
            || after.starts_with('[')
            || inside
                .starts_with(|symbol: char| symbol.is_ascii_digit() || "\"'.#/".contains(symbol))
            || ["null", "None", "nil", "vec!"]
                .iter()
                .any(|word| inside.starts_with(word))
            || opener == "{" && word.starts_with(':');
        // Round brackets are common in prose, as in `stuck :(`.
        let is_tuple = opener != "("
            || after.starts_with('(')
            || after.is_empty() && (is_call || before.is_empty());
        (is_placed || is_call) && is_data && is_tuple
    };
    let (at, _) = head.match_indices(OPENERS).find(opens)?;
    let before = text[..at].trim_start();
    let is_remark = before.starts_with(['#', '%']) || before.starts_with("//");
    (!is_remark && symbols::count_cells(before) < record::SHORTEST_RUN).then_some(at)
}

/// A literal with straight double quotes, no comments and balanced brackets.
pub(super) struct Document {
    pub(super) text: String,
    first_line: usize,
    /// Where each line after the first begins in the text.
    line_starts: Vec<u32>,
    closers: Vec<char>,
    in_comment: bool,
}

/// Takes the lines of the literal that opens in `first`.
pub(super) fn gather<R: Read>(first: &Line, lines: &mut Lines<R>) -> Result<Document, ReadError> {
    let mut document = Document {
        text: String::new(),
        first_line: first.number,
        line_starts: Vec::new(),
        closers: Vec::new(),
        in_comment: false,
    };
    let opening = &first.text()[start(first.text()).unwrap_or(0)..];
    let fault = document
        .append(first.as_written(opening))
        .err()
        .map(|error| error.on(first));
    if document.closers.len() > NESTING_LIMIT {
        // A line of brackets alone is not a record among others, so nothing after it makes sense.
        if !first.text().starts_with("{\"") && !first.text().ends_with(']') {
            lines.stop();
        }
        return Err(ReadError::too_deep().on_number(first.number));
    }
    lines.in_document = true;
    let result = document.append_rest(first, lines, fault);
    lines.in_document = false;
    result.map(|()| document)
}

impl Document {
    /// The line of the input on which a slice of the text begins.
    pub(super) fn line_of(&self, part: &str) -> usize {
        let offset = symbols::offset_in(&self.text, part);
        self.first_line
            + self
                .line_starts
                .partition_point(|&start| start as usize <= offset)
    }

    /// Reads on to the last bracket even after a fault, so that the rest is not taken for more boards.
    fn append_rest<R: Read>(
        &mut self,
        first: &Line,
        lines: &mut Lines<R>,
        mut fault: Option<ReadError>,
    ) -> Result<(), ReadError> {
        let mut size = first.raw.len();
        while let Some(&closer) = self.closers.last() {
            let Some(line) = lines.next_line() else { break };
            if self.is_next_record(first, &line) {
                lines.put_back(line);
                let message = format!("this line is cut short: it lacks a closing {closer}");
                return Err(ReadError::new(message).on(first));
            }
            size += line.raw.len() + 1;
            self.text.push('\n');
            self.line_starts.push(self.text.len() as u32);
            fault = fault.or(self.append(&line.raw).err().map(|error| error.on(&line)));
            if size > DOCUMENT_LIMIT || line.cut.is_some() || self.closers.len() > NESTING_LIMIT {
                lines.stop();
                return Err(match self.closers.len() > NESTING_LIMIT {
                    true => ReadError::too_deep().on_number(line.number),
                    false => {
                        ReadError::too_long("this document", DOCUMENT_LIMIT).on_number(first.number)
                    }
                });
            }
        }
        let unclosed = |closer| {
            ReadError::new(format!("what opens on this line lacks a closing {closer}")).on(first)
        };
        fault
            .or(self.closers.last().map(unclosed))
            .map_or(Ok(()), Err)
    }

    /// Whether `line` starts a record of its own, as in JSON lines, though `first` is still open.
    fn is_next_record(&self, first: &Line, line: &Line) -> bool {
        let starts_alike = |start: &str| {
            line.raw.starts_with(start) && (first.raw.starts_with(start) || first.raw == "{")
        };
        let (before, text) = (self.text.trim_end(), line.raw.trim_end());
        let is_balanced = text.matches(OPENERS).count() == text.matches([']', '}', ')']).count();
        let continues_list = self.closers.last() == Some(&']') && before.ends_with(['[', ',']);
        (starts_alike("{\"") || starts_alike("[["))
            && (!continues_list
                || is_balanced
                    && !text.ends_with(',')
                    && self.line_starts.is_empty()
                    && !before.ends_with('['))
    }

    fn append(&mut self, line: &str) -> Result<(), ReadError> {
        let mut rest = line;
        let mut fault = None;
        while let Some(written) = rest
            .chars()
            .next()
            .filter(|_| self.closers.len() <= NESTING_LIMIT)
        {
            if self.in_comment {
                let Some((_, after)) = rest.split_once("*/") else {
                    break;
                };
                (rest, self.in_comment) = (after, false);
                continue;
            }
            rest = &rest[written.len_utf8()..];
            match symbols::plain_symbol(written) {
                '#' => break,
                '/' if rest.starts_with('/') => break,
                '/' if rest.starts_with('*') => (rest, self.in_comment) = (&rest[1..], true),
                '"' | '\'' => rest = self.append_string(written, rest)?,
                opener @ ('[' | '{' | '(') => {
                    self.closers.push(if opener == '(' {
                        ')'
                    } else {
                        char::from(opener as u8 + 2)
                    });
                    self.text.push('[');
                }
                closer @ (']' | '}' | ')') => {
                    let expected = self.closers.pop();
                    if let Some(expected) = expected.filter(|&expected| expected != closer) {
                        fault = Some(ReadError::new(format!(
                            "this line has {closer} where {expected} should close"
                        )));
                    }
                    self.text.extend(expected.map(|_| ']'));
                }
                symbol => self.text.push(symbol),
            }
        }
        fault.map_or(Ok(()), Err)
    }

    /// Copies a string whose opening quote has been passed, and returns what follows it.
    fn append_string<'a>(&mut self, quote: char, rest: &'a str) -> Result<&'a str, ReadError> {
        let closes = |symbol| match quote {
            '"' => symbol == '"',
            _ => symbols::plain_symbol(symbol) == symbols::plain_symbol(quote),
        };
        let mut escaped = false;
        let end = rest.char_indices().find(|&(_, symbol)| {
            let is_end = closes(symbol) && !escaped;
            escaped = symbol == '\\' && !escaped;
            is_end
        });
        match end {
            Some((end, symbol)) => {
                let inner = &rest[..end];
                let requoted =
                    (quote != '"').then(|| inner.replace("\\\"", "\"").replace('"', "\\\""));
                self.text
                    .extend(["\"", requoted.as_deref().unwrap_or(inner), "\""]);
                Ok(&rest[end + symbol.len_utf8()..])
            }
            // An apostrophe in the words after the literal.
            None if self.closers.is_empty() => Ok(""),
            None => Err(ReadError::new(
                "this line is cut short, or has a quote that is not closed",
            )),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Value<'a> {
    /// A number or a name such as `null`.
    Word(&'a str),
    /// A string, with its quotes.
    Quoted(&'a str),
    /// The inside of a list or an object.
    Group(&'a str),
}

impl<'a> Value<'a> {
    pub(super) fn slice(self) -> &'a str {
        let (Self::Word(slice) | Self::Quoted(slice) | Self::Group(slice)) = self;
        slice
    }

    /// What a word or string says.
    pub(super) fn text(self) -> Option<String> {
        match self {
            Self::Word(word) => Some(word.to_owned()),
            Self::Quoted(quoted) => Some(
                serde_json::from_str(quoted)
                    .unwrap_or_else(|_| quoted.trim_matches('"').to_owned()),
            ),
            Self::Group(_) => None,
        }
    }
}

/// The values of a group, each with its key if it has one.
#[derive(Clone)]
pub(super) struct Items<'a>(pub(super) &'a str);

impl<'a> Iterator for Items<'a> {
    type Item = (Option<&'a str>, Value<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let mut key = None;
        loop {
            let rest = self.0.trim_start_matches(|symbol: char| {
                symbol.is_whitespace() || ",;:=]".contains(symbol)
            });
            let (value, after) = split_value(rest)?;
            self.0 = after;
            // A name or size that leads a list, as in `vec![` or `new int[]{`, is not a value.
            let leads_list = after.starts_with('[')
                && !matches!(value, Value::Group(inside) if !inside.is_empty());
            if after.trim_start().starts_with([':', '=']) {
                key = Some(value.slice());
            } else if !leads_list && !matches!(value, Value::Word("new")) {
                return Some((key, value));
            }
        }
    }
}

fn split_value(text: &str) -> Option<(Value<'_>, &str)> {
    let first = *text.as_bytes().first()?;
    if !matches!(first, b'[' | b'"') {
        let end = text.find(|symbol: char| symbol.is_whitespace() || ",;:=[]\"".contains(symbol));
        let (word, rest) = text.split_at(end.unwrap_or(text.len()));
        return Some((Value::Word(word), rest));
    }
    let (mut depth, mut quoted, mut escaped) = (0, false, false);
    let end = text.bytes().position(|byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = quoted,
            b'"' => quoted = !quoted,
            b'[' if !quoted => depth += 1,
            b']' if !quoted => depth -= 1,
            _ => {}
        }
        depth == 0 && !quoted
    })?;
    let value = if first == b'"' {
        Value::Quoted(&text[..=end])
    } else {
        Value::Group(&text[1..end])
    };
    Some((value, &text[end + 1..]))
}
