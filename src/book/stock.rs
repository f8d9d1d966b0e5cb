//! Finds the puzzles of a book's chapters, and lets none in twice.
//!
//! A copy is known by the minimal form of its solution. That catches a puzzle in any disguise, and also two puzzles
//! with one solution.

use std::{
    collections::{HashMap, HashSet},
    io::{self, Read},
};

use super::{
    BookError, BookErrorKind,
    error::Origin,
    plan::{FileChapter, NewChapter, Spot, Written},
};
use crate::board::{Board, Grid};
use crate::coach::Coach;
use crate::diagnose::Problem;
use crate::grade::{Band, Filter, Measures, Rating, Tally};
use crate::read::read_boards;
use crate::render::pdf::Sheet;
use crate::wording::{label, mention, phrase, spelled};

/// Every puzzle is held until the solutions are printed.
pub(super) const MOST_PUZZLES: usize = 10_000;

/// Opens a file by the name that the plan has for it.
pub(super) type Opener<'a, 'r> = &'a mut dyn FnMut(&str) -> io::Result<Box<dyn Read + 'r>>;

/// A puzzle that has its place in a chapter.
pub(super) struct Pick {
    pub sheet: Sheet,
    pub difficulty: Difficulty,
}

/// Within a band, the predicted time follows real players more closely than the rating does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Difficulty {
    band: Band,
    seconds: u32,
    rating: Rating,
}

impl Difficulty {
    /// Of a puzzle that defeats the rating.
    const UNRATED: Self = Self {
        band: Band::Extreme,
        seconds: u32::MAX,
        rating: Rating::MAX,
    };
}

pub(super) struct Stock<'a, 'r> {
    coach: Coach<'a>,
    open: Opener<'a, 'r>,
    /// By the minimal form of each solution: where in a file it was met, unless it was generated.
    taken: HashMap<Grid, Option<Source>>,
    picked: usize,
    pub omissions: Vec<BookError>,
    told: HashSet<BookError>,
}

/// A board's place in a file.
#[derive(PartialEq)]
struct Source {
    origin: Origin,
    index: usize,
    is_excluded: bool,
}

type Boards<'a> = Box<dyn Iterator<Item = Result<Board, BookError>> + 'a>;

impl<'a, 'r> Stock<'a, 'r> {
    pub fn new(coach: Coach<'a>, open: Opener<'a, 'r>) -> Self {
        Self {
            coach,
            open,
            taken: HashMap::new(),
            picked: 0,
            omissions: Vec::new(),
            told: HashSet::new(),
        }
    }

    /// A bad board here ends the work, since the puzzle that it stands for could otherwise be printed again.
    pub fn exclude(&mut self, file: &Written) -> Result<(), BookError> {
        for (index, board) in self.boards(file)?.enumerate() {
            let board = board?;
            let origin = origin_of(file, board.line());
            let measures = self.measure(&board, Rating::MIN);
            let measures =
                measures.map_err(|problem| origin.clone().error(BookErrorKind::Puzzle, problem))?;
            let is_excluded = true;
            let source = Source {
                origin,
                index,
                is_excluded,
            };
            self.taken
                .entry(measures.solution().canonical())
                .or_insert(Some(source));
        }
        Ok(())
    }

    /// `seeds` has one for each recipe.
    pub fn generate(
        &mut self,
        chapter: &NewChapter,
        seeds: impl Iterator<Item = u64>,
    ) -> Result<Vec<Pick>, BookError> {
        let mut picks = Vec::new();
        for ((recipe, count), seed) in chapter.shares.iter().zip(seeds) {
            let goal = picks.len() + count;
            let mut puzzles = recipe.watched_puzzles(seed, self.coach.watcher);
            while picks.len() < goal {
                let Some(puzzle) = puzzles.next() else {
                    let fault = phrase!("book.too-rare", made = picks.len());
                    return Err(chapter.spot.error(BookErrorKind::Puzzle, &fault));
                };
                let form = puzzle.solution().canonical();
                if self.taken.contains_key(&form) {
                    continue;
                }
                self.admit(form, None, &chapter.spot)?;
                picks.push(
                    match self.measure(&puzzle.board(), Measures::TIME_CEILING) {
                        Ok(measures) => self.pick(None, &measures),
                        Err(_) => Pick {
                            sheet: puzzle.into(),
                            difficulty: Difficulty::UNRATED,
                        },
                    },
                );
            }
        }
        Ok(picks)
    }

    pub fn select(
        &mut self,
        chapter: &FileChapter,
        filter: &Filter,
    ) -> Result<Vec<Pick>, BookError> {
        let file = &chapter.file;
        let mut picks = Vec::new();
        let mut boards = self.boards(file)?.enumerate();
        while chapter.limit.is_none_or(|limit| picks.len() < limit)
            && let Some((index, board)) = boards.next()
        {
            let kept = board.and_then(|board| {
                let origin = origin_of(file, board.line());
                match self.kept(&board, filter) {
                    Ok(Some(measures)) if measures.puzzle() == measures.solution() => {
                        Err(origin.error(BookErrorKind::Puzzle, label("book.already-solved")))
                    }
                    Ok(measures) => Ok(measures.map(|measures| (board, origin, measures))),
                    Err(problem) => Err(origin.error(BookErrorKind::Puzzle, problem)),
                }
            });
            let (board, origin, measures) = match kept {
                Ok(Some(kept)) => kept,
                Ok(None) => continue,
                Err(fault) => {
                    self.omit(fault);
                    continue;
                }
            };
            let is_excluded = false;
            let source = Source {
                origin,
                index,
                is_excluded,
            };
            let form = measures.solution().canonical();
            match self.taken.get(&form) {
                // An earlier chapter has taken this very line, which is how two chapters share a file.
                Some(Some(earlier)) if *earlier == source => {}
                Some(earlier) => self.omit(copy_of(earlier.as_ref(), source.origin)),
                None => {
                    self.admit(form, Some(source), &file.spot)?;
                    picks.push(self.pick(board.title(), &measures));
                }
            }
        }
        if picks.is_empty() {
            let fault = match self
                .omissions
                .iter()
                .find(|it| it.file() == Some(&file.text))
            {
                Some(first) => phrase!(
                    "book.nothing-sound",
                    file = spelled(&file.text),
                    first = spelled(first.report(""))
                ),
                None => phrase!("book.nothing-kept", file = spelled(&file.text)),
            };
            return Err(file.spot.error(BookErrorKind::Puzzle, &fault));
        }
        Ok(picks)
    }

    fn boards(&mut self, file: &Written) -> Result<Boards<'r>, BookError> {
        let reader = (self.open)(&file.text).map_err(|error| {
            let fault = phrase!(
                "book.cannot-open",
                file = spelled(&file.text),
                cause = spelled(error)
            );
            file.spot.error(BookErrorKind::Unreadable, &fault)
        })?;
        let file = file.clone();
        Ok(Box::new(read_boards(reader).map(move |board| {
            board.map_err(|error| {
                origin_of(&file, error.line()).error(BookErrorKind::Unreadable, error)
            })
        })))
    }

    /// Only the givens are printed, so they alone must have one solution.
    fn measure(&self, board: &Board, ceiling: Rating) -> Result<Measures, Problem> {
        let puzzle = Board::new(board.givens());
        Measures::of(&puzzle, self.coach.names, ceiling, self.coach.watcher)
    }

    /// A board's measures, if it passes a filter.
    fn kept(&self, board: &Board, filter: &Filter) -> Result<Option<Measures>, Problem> {
        if !filter.keeps_givens(&board.givens()) {
            return Ok(None);
        }
        let measures = self.measure(board, filter.ceiling(Measures::TIME_CEILING))?;
        let tally = || Tally::of(self.coach.schedule, &measures, self.coach.watcher);
        let is_kept = filter.keeps_measures(&measures)
            && (!filter.needs_tally() || filter.keeps_tally(&tally()?));
        Ok(is_kept.then_some(measures))
    }

    fn admit(&mut self, form: Grid, source: Option<Source>, spot: &Spot) -> Result<(), BookError> {
        self.taken.insert(form, source);
        self.picked += 1;
        match self.picked > MOST_PUZZLES {
            true => Err(spot.fault(&phrase!("book.too-many", most = MOST_PUZZLES))),
            false => Ok(()),
        }
    }

    /// A file that serves several chapters has each of its faults told once.
    fn omit(&mut self, fault: BookError) {
        if self.told.insert(fault.clone()) {
            self.omissions.push(fault);
        }
    }

    fn pick(&self, title: Option<&str>, measures: &Measures) -> Pick {
        Pick {
            sheet: Sheet::measured(self.coach, title, measures),
            difficulty: Difficulty {
                band: measures.rated.band(),
                seconds: measures.seconds().unwrap_or(u32::MAX),
                rating: measures.rated.se(),
            },
        }
    }
}

fn origin_of(file: &Written, line: Option<usize>) -> Origin {
    let file = Some(file.text.clone());
    Origin { file, line }
}

fn copy_of(earlier: Option<&Source>, origin: Origin) -> BookError {
    let message = match earlier {
        Some(earlier) => mention(&phrase!("book.copy", earlier = earlier.origin.in_words(""))),
        None => label("book.copy-of-new"),
    };
    origin.error(BookErrorKind::Copy, message)
}
