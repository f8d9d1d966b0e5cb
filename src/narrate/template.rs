//! Fills a template's placeholders with a phrase's facts. The forms are listed in docs/adding-a-technique.md.

use super::words;
use crate::board::{Candidate, Candidates, Cells, Houses};
use crate::technique::{Catalog, Entry, Fact, Phrase, Value};

/// How fully a step is told. A template's variants are its key with `/brief` or `/routine` added.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Voice {
    #[default]
    Full,
    Brief,
    Routine,
}

/// All that a step's templates can refer to.
#[derive(Default)]
pub(super) struct Scope<'a> {
    pub entry: Option<&'a Entry>,
    pub voice: Voice,
    pub lettered: bool,
    pub facts: &'a [(&'static str, Fact)],
    pub placement: Option<Candidate>,
    pub removals: Candidates,
    /// The number of each earlier step that removed candidates, with what it removed.
    pub history: &'a [(usize, Candidates)],
}

/// A shared phrase as a finished sentence.
pub(crate) fn say(phrase: &Phrase) -> String {
    Scope::default().sentences(std::slice::from_ref(phrase))
}

impl<'a> Scope<'a> {
    pub fn sentences(&self, phrases: &[Phrase]) -> String {
        let mut text = self.each(phrases, &[]).join(" ");
        words::capitalize(&mut text);
        text
    }

    /// A template that is not looked up by key, filled from the phrase's facts.
    pub fn sentence_from(&self, template: &str, phrase: &Phrase) -> String {
        let mut text = self.fill(template, &[phrase]);
        words::capitalize(&mut text);
        text
    }

    /// `outer` holds the phrases that these are nested in, whose facts they share.
    fn each(&self, phrases: &[Phrase], outer: &[&Phrase]) -> Vec<String> {
        let fill = |phrase: &Phrase| match self.template(phrase.key) {
            Some(template) => self.fill(template, &[outer, &[phrase]].concat()),
            None => format!("{{{}}}", phrase.key),
        };
        phrases
            .iter()
            .filter(|phrase| self.applies(phrase))
            .map(fill)
            .filter(|text| !text.is_empty())
            .collect()
    }

    fn applies(&self, phrase: &Phrase) -> bool {
        phrase
            .removals
            .as_ref()
            .is_none_or(|part| part.intersects(&self.removals))
    }

    fn template(&self, key: &str) -> Option<&'a str> {
        let lookup = |key: &str| match key.contains('.') {
            true => Catalog::shared_template(key),
            false => self.entry?.say.get(key).map(String::as_str),
        };
        let variants: &[&str] = match self.voice {
            Voice::Full => &[],
            Voice::Brief => &["/brief"],
            Voice::Routine => &["/routine", "/brief"],
        };
        variants
            .iter()
            .find_map(|variant| lookup(&[key, variant].concat()))
            .or_else(|| lookup(key))
    }

    /// A placeholder that has no fact is left as it stands, for a test or a reader to notice.
    fn fill(&self, template: &str, phrases: &[&Phrase]) -> String {
        let (mut text, mut rest) = (
            String::with_capacity(template.len() * 2),
            template.trim_end(),
        );
        while let Some((before, (placeholder, after))) = rest
            .split_once('{')
            .and_then(|(before, tail)| Some((before, tail.split_once('}')?)))
        {
            let (name, form) = placeholder.split_once(':').unwrap_or((placeholder, ""));
            text.push_str(before);
            text.push_str(
                &self
                    .placeholder(name, form, phrases)
                    .unwrap_or_else(|| format!("{{{name}}}")),
            );
            rest = after;
        }
        text + rest
    }

    fn placeholder(&self, name: &str, form: &str, phrases: &[&Phrase]) -> Option<String> {
        let mut facts = phrases
            .iter()
            .rev()
            .flat_map(|phrase| &phrase.facts)
            .chain(self.facts);
        if let Some((_, Fact(value))) = facts.find(|(known, _)| *known == name) {
            return self.word(value, form, phrases);
        }
        let parts = phrases
            .iter()
            .filter_map(|phrase| phrase.removals.as_deref());
        let removals = parts.fold(self.removals, |removals, part| removals & *part);
        match name {
            "removals" => Some(format!("cross {}", words::out_of(&removals))),
            "placement" => self.placement.map(|placed| format!("write {placed}")),
            "targets" => self.word(&Value::Cells(removals.cells()), form, phrases),
            "removed" => self.word(&Value::Digits(removals.digits()), form, phrases),
            "box" => Some(if self.lettered { "nonet" } else { "box" }.to_owned()),
            "name" => self.entry.map(|entry| entry.name.clone()),
            _ => None,
        }
    }

    fn word(&self, value: &Value, form: &str, phrases: &[&Phrase]) -> Option<String> {
        if let Some((one, several)) = form.split_once('|') {
            let count = if let Value::Numbers(numbers) = value {
                self.amount(numbers)
            } else {
                self.count(value)
            };
            return Some(if count == 1 { one } else { several }.to_owned());
        }
        let conjunction = if form.ends_with("or") { "or" } else { "and" };
        Some(match (value, form) {
            (_, "count") => words::number(self.count(value)),
            (Value::Cells(cells), "" | "or") => words::list(*cells, conjunction),
            (Value::Cells(cells), "rows") => self.houses_of(*cells, 0),
            (Value::Cells(cells), "columns") => self.houses_of(*cells, 1),
            (Value::Cells(cells), "boxes") => self.houses_of(*cells, 2),
            (Value::Digits(digits), "" | "or") => words::list(*digits, conjunction),
            (Value::Digits(digits), "a" | "a-or") => {
                words::list(digits.iter().map(words::with_article), conjunction)
            }
            (Value::Digits(digits), "s") => {
                words::list(digits.iter().map(|digit| format!("{digit}s")), "and")
            }
            (Value::Digits(digits), "run") => digits.to_string(),
            (Value::Houses(houses), "" | "or") => {
                words::houses(*houses, conjunction, self.lettered)
            }
            (Value::Houses(houses), "kind" | "kinds") => {
                self.kind_of(*houses, form == "kinds")?.to_owned()
            }
            (Value::Candidates(candidates), "" | "or") => words::list(candidates, conjunction),
            (Value::Numbers(numbers), "" | "or") => words::list(numbers, conjunction),
            (Value::Numbers(numbers), "words") => {
                words::list(numbers.iter().map(|&n| words::number(n)), "and")
            }
            (Value::Phrases(nested), "" | "or") => {
                words::clauses(&self.each(nested, phrases), conjunction)
            }
            (Value::Phrases(nested), "list" | "list-or") => {
                words::list(self.each(nested, phrases), conjunction)
            }
            (Value::Phrases(nested), "so") => self.each(nested, phrases).join(", so "),
            (Value::Phrases(nested), "commas") => self.each(nested, phrases).join(", "),
            (Value::Phrases(nested), "semicolons") => self.each(nested, phrases).join("; "),
            (Value::Phrases(nested), "spaces") => self.each(nested, phrases).join(" "),
            (Value::Earlier(gone), "") => self.earlier(gone),
            (Value::Name(name), "") => name.clone(),
            _ => return None,
        })
    }

    /// One number agrees with its value ("1 step"), and several with how many they are ("steps 1 and 4").
    fn amount(&self, numbers: &[usize]) -> usize {
        if let [number] = numbers {
            *number
        } else {
            numbers.len()
        }
    }

    fn count(&self, value: &Value) -> usize {
        match value {
            Value::Cells(cells) => cells.len(),
            Value::Digits(digits) => digits.len(),
            Value::Houses(houses) => houses.len(),
            Value::Candidates(candidates) => candidates.len(),
            Value::Numbers(numbers) => numbers.len(),
            Value::Phrases(phrases) => phrases.iter().filter(|phrase| self.applies(phrase)).count(),
            Value::Earlier(gone) => gone.len(),
            Value::Name(_) => 1,
        }
    }

    fn houses_of(&self, cells: Cells, kind: usize) -> String {
        words::houses(
            cells
                .iter()
                .map(|cell| cell.houses()[kind])
                .collect::<Houses>(),
            "and",
            self.lettered,
        )
    }

    fn kind_of(&self, houses: Houses, plural: bool) -> Option<&'static str> {
        let first = houses.first()?;
        Some(
            match (
                houses.iter().all(|house| house.kind() == first.kind()),
                plural,
            ) {
                (true, _) => words::kind(first, plural, self.lettered),
                (false, false) => "house",
                (false, true) => "houses",
            },
        )
    }

    /// "step 4 crossed 8 out of r2c1". What no step removed, the reader had crossed out before.
    fn earlier(&self, gone: &Candidates) -> String {
        let sources = || {
            self.history
                .iter()
                .filter(|(_, removed)| removed.intersects(gone))
        };
        let steps: Vec<usize> = sources().map(|(step, _)| *step).collect();
        let by_steps = sources()
            .map(|(_, removed)| *removed)
            .collect::<Candidates>()
            & *gone;
        let key = if steps.len() == 1 {
            "steps.crossed"
        } else {
            "steps.crossed-in-steps"
        };
        let parts = [
            (Phrase::new(key).with("steps", steps), by_steps),
            (Phrase::new("steps.crossed-before"), *gone - by_steps),
        ];
        let parts = parts.into_iter().filter(|(_, part)| !part.is_empty());
        let phrases: Vec<Phrase> = parts
            .map(|(phrase, part)| phrase.with("marks", Value::Name(words::out_of(&part))))
            .collect();
        words::clauses(&self.each(&phrases, &[]), "and")
    }
}
