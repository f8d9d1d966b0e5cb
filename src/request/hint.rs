//! The questions that `tutor hint` asks: the next move, every move, or whether a move or a chain is right.

use std::convert::Infallible;
use std::num::NonZeroUsize;
use std::str::FromStr;

use serde::Deserialize;
use tutor_board::Rules;
use tutor_board::{Board, Candidate, Digit};
use tutor_wording::ProblemKind;
use tutor_wording::{Problem, phrase, quoted};

use super::typed::{played, refuse_together, usage};
use crate::chain::ChainCheck;
use crate::hint::{Judgement, Survey};
use crate::{Focus, Hint, HintLevel, Tutor};

// As a plain doc comment, this would replace the description of the command.
#[doc = concat!("Asks for help with the next move.")]
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
pub struct HintQuestion {
    /// 1 says where to look, 2 names the technique and digit, 3 gives the step [default: 1, or 3 for --idea, --define, --all and SVG]
    #[cfg_attr(feature = "cli", arg(long, short, value_parser = clap::value_parser!(u8).range(1..=3)))]
    pub level: Option<u8>,
    /// Where the next digit takes several ideas, give this one alone, or all [default: 1; in JSON, all up to the digit]
    #[cfg_attr(feature = "cli", arg(long, short, value_name = "N|all"))]
    pub idea: Option<IdeaChoice>,
    /// Also say what the technique and its terms mean
    #[cfg_attr(feature = "cli", arg(long))]
    pub define: bool,
    /// Define the technique, unless it has one of these ids
    #[cfg_attr(feature = "cli", arg(skip))]
    pub known: Option<Vec<String>>,
    /// List everything that can be found in this position: a count by technique, or with --technique or --level 3 the steps
    #[cfg_attr(feature = "cli", arg(long))]
    pub all: bool,
    /// Look only for these techniques
    #[cfg_attr(
        feature = "cli",
        arg(long, short, value_name = "ID,ID", value_delimiter = ',')
    )]
    #[serde(alias = "techniques")]
    #[serde(deserialize_with = "super::typed::names")]
    pub technique: Vec<String>,
    /// Look only for moves that place this digit or cross it out, and show the board with that digit alone
    #[cfg_attr(feature = "cli", arg(long, short, value_name = "1-9", value_parser = digit))]
    pub digit: Option<GivenDigit>,
    /// Judge your own move: r2c1=5 to write a digit, r2c1-8 to cross one out
    #[cfg_attr(feature = "cli", arg(long = "move", short = 'm', value_name = "MOVE"))]
    #[serde(rename = "move")]
    pub played: Option<String>,
    /// Check your own chain in Eureka, nice-loop or SudokuWiki's notation, such as '(3)r9c4=r9c5-(4)r9c5=r2c5-(4=3)r2c6'
    #[cfg_attr(
        feature = "cli",
        arg(long, value_name = "EUREKA", allow_hyphen_values = true)
    )]
    pub chain: Option<GivenChain>,
}

#[cfg(feature = "cli")]
fn digit(text: &str) -> Result<GivenDigit, tutor_board::NameError> {
    let symbol = text.trim().parse::<char>().ok();
    let number = symbol.and_then(Digit::from_char).map(GivenDigit::Number);
    let letter = symbol
        .filter(|symbol| symbol.is_alphabetic())
        .map(GivenDigit::Letter);
    number
        .or(letter)
        .ok_or_else(|| tutor_wording::name_error(text, "request.not-a-digit"))
}

/// A digit that a hint is to keep to.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(
    untagged,
    expecting = "a digit from 1 to 9, or a letter of a word puzzle"
)]
pub enum GivenDigit {
    /// By its number.
    Number(Digit),
    /// As a word puzzle shows it.
    Letter(char),
}

impl GivenDigit {
    /// The digit that it stands for in a puzzle.
    pub fn under(self, rules: &Rules) -> Result<Digit, Problem> {
        match self {
            Self::Number(digit) => Ok(digit),
            Self::Letter(letter) => rules.digit_called(letter).ok_or_else(|| {
                Problem::saying(
                    ProblemKind::Unreadable,
                    &phrase!("request.no-letter", letter = quoted(&letter.to_string())),
                )
            }),
        }
    }
}

/// Which ideas of the way to the next digit a hint gives.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "a number from 1, or \"all\"")]
pub enum IdeaChoice {
    /// Just this one. Past the last, it is the last.
    Numbered(NonZeroUsize),
    /// `all`.
    Named(String),
}

impl FromStr for IdeaChoice {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(text
            .trim()
            .parse()
            .map_or_else(|_| Self::Named(text.into()), Self::Numbered))
    }
}

/// A player's chain.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "a chain as text, or a list of marks")]
pub enum GivenChain {
    /// In Eureka, nice-loop or SudokuWiki's notation.
    Written(String),
    /// Its marks in order, whose links are strong, weak, strong and so on.
    Marks(Vec<Candidate>),
}

impl From<String> for GivenChain {
    fn from(text: String) -> Self {
        Self::Written(text)
    }
}

/// What a [`HintQuestion`] gives.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(untagged))]
pub enum HintReply {
    /// The next move.
    Hint(Box<Hint>),
    /// With `all`.
    Survey(Box<Survey>),
    /// With `move`.
    Judgement(Box<Judgement>),
    /// With `chain`.
    Chain(Box<ChainCheck>),
}

impl HintQuestion {
    /// How much to give away.
    pub fn level(&self) -> HintLevel {
        match self.level {
            Some(1) => HintLevel::Area,
            Some(2) => HintLevel::Technique,
            None if !self.all && !self.define && self.idea.is_none() => HintLevel::Area,
            _ => HintLevel::Step,
        }
    }

    /// Refuses what is wrong with the question itself, whatever the board.
    pub fn validate(&self, tutor: &Tutor) -> Result<(), Problem> {
        let all = ("all", self.all);
        let level = ("level", self.level.is_some());
        let digit = ("digit", self.digit.is_some());
        let idea = ("idea", self.idea.is_some());
        let define = ("define", self.define);
        if let Some(text) = &self.played {
            refuse_together("move", &[all, level, digit, idea, define])?;
            // Only a board can tell which letters there are.
            let numbered = text
                .trim_end()
                .strip_suffix(char::is_alphabetic)
                .filter(|start| !start.trim_end().ends_with(char::is_alphanumeric))
                .map(|start| format!("{start}1"));
            played(numbered.as_ref().unwrap_or(text), tutor, &Rules::CLASSIC)?;
        }
        if let Some(chain) = &self.chain {
            let technique = ("technique", !self.technique.is_empty());
            refuse_together(
                "chain",
                &[
                    all,
                    level,
                    digit,
                    idea,
                    define,
                    technique,
                    ("move", self.played.is_some()),
                ],
            )?;
            if let GivenChain::Written(text) = chain {
                ChainCheck::require_readable(text)
                    .map_err(|problem| super::typed::in_option("--chain", problem))?;
            }
        }
        if self.all {
            refuse_together("all", &[idea, define])?;
        }
        match (&self.idea, self.level) {
            (_, Some(0 | 4..)) => Err(usage(phrase!("request.level"))),
            (Some(IdeaChoice::Named(name)), _) if !name.trim().eq_ignore_ascii_case("all") => {
                Err(usage(phrase!("request.idea", text = quoted(name))))
            }
            _ => self.focus(tutor).map(drop),
        }
    }

    /// Answers a question that has been [validated](Self::validate).
    pub fn ask(&self, tutor: &Tutor, board: &Board) -> Result<HintReply, Problem> {
        let digit = self
            .digit
            .map(|digit| digit.under(board.rules()))
            .transpose()?;
        let focus = digit.into_iter().fold(self.focus(tutor)?, Focus::on_digit);
        Ok(match (&self.chain, &self.played) {
            (Some(GivenChain::Written(text)), _) => {
                HintReply::Chain(tutor.check_chain(board, text)?.into())
            }
            (Some(GivenChain::Marks(marks)), _) => {
                HintReply::Chain(tutor.check_tapped_chain(board, marks)?.into())
            }
            (_, Some(text)) => HintReply::Judgement(
                tutor
                    .judge_with(board, played(text, tutor, board.rules())?, &focus)?
                    .into(),
            ),
            _ if self.all => HintReply::Survey(tutor.survey_with(board, &focus)?.into()),
            _ => HintReply::Hint(self.chosen_ideas(tutor.hint_with(board, &focus)?).into()),
        })
    }

    fn focus(&self, tutor: &Tutor) -> Result<Focus, Problem> {
        let mut focus = Focus::new();
        for name in &self.technique {
            focus = focus.on_techniques(tutor.techniques_called(name.trim())?);
        }

        if self.define || self.known.is_some() {
            focus = focus.defining_all_but(self.known.iter().flatten());
        }
        Ok(focus)
    }

    fn chosen_ideas(&self, hint: Hint) -> Hint {
        match self.idea {
            _ if self.level() < HintLevel::Step => hint,
            // Of many boards, some take fewer ideas than others. The last one has the digit.
            Some(IdeaChoice::Numbered(number)) => hint
                .only_idea(number.get().min(hint.idea_count()))
                .unwrap_or(hint),
            Some(IdeaChoice::Named(_)) => hint.with_all_ideas(),
            None => hint,
        }
    }
}
