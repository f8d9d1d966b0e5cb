//! The techniques as a course, easiest first.

use std::sync::Arc;

use super::Coach;
use crate::technique::{CatalogEntry, Description, Kind, phrase};

/// A technique that a tutor knows. It is cheap to clone.
///
/// ```
/// let found = sudoku_tutor::Tutor::new().techniques_called("box/line reduction")?;
/// assert_eq!(found[0].id(), "claiming");
/// assert_eq!(found[0].family(), "intersections");
/// # Ok::<(), sudoku_tutor::SetupError>(())
/// ```
#[derive(Debug, Clone)]
pub struct TechniqueInfo(pub(crate) Arc<CatalogEntry>);

impl TechniqueInfo {
    /// Its id, such as `x-wing`.
    pub fn id(&self) -> &str {
        self.0.id()
    }

    /// Its name as it stands in a heading.
    pub fn name(&self) -> &str {
        self.description()
            .map_or(self.id(), |description| &description.name)
    }

    /// The id of its family, such as `fish`.
    pub fn family(&self) -> &str {
        self.0.family()
    }

    /// What sort of reasoning it is.
    pub fn kind(&self) -> Kind {
        self.0.kind
    }

    /// Its idea in one line.
    pub fn summary(&self) -> &str {
        self.description()
            .map_or("", |description| &description.summary)
    }

    /// Other names that people know it by.
    pub fn aliases(&self) -> &[String] {
        self.description()
            .map_or(&[], |description| &description.aliases)
    }

    /// Whether it has a lesson and drills. The searches of the `se` profile have none.
    pub fn has_lesson(&self) -> bool {
        self.description()
            .is_some_and(|description| !description.example.is_empty())
    }

    fn description(&self) -> Option<&Description> {
        self.0.listed.then(|| self.0.description())
    }
}

/// A tutor's techniques in chapters, easiest first. It serializes as `tutor learn --format json` prints it.
///
/// ```
/// let course = sudoku_tutor::Tutor::new().course();
/// for chapter in course.chapters() {
///     println!("{}: {} techniques", chapter.title(), chapter.techniques().len());
/// }
/// assert_eq!(course.techniques().next().unwrap().id(), "full-house");
/// ```
#[derive(Debug, Clone)]
pub struct Course {
    chapters: Vec<Chapter>,
}

/// Techniques of like difficulty. See [`Course`] for an example.
#[derive(Debug, Clone)]
pub struct Chapter {
    title: String,
    techniques: Vec<TechniqueInfo>,
}

impl Course {
    /// The chapters in order.
    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// The techniques of all the chapters in order.
    pub fn techniques(&self) -> impl Iterator<Item = &TechniqueInfo> {
        self.chapters.iter().flat_map(Chapter::techniques)
    }

    /// The course cut down to these techniques.
    #[must_use]
    pub fn only(mut self, wanted: &[TechniqueInfo]) -> Self {
        for chapter in &mut self.chapters {
            chapter
                .techniques
                .retain(|taught| wanted.iter().any(|other| other.id() == taught.id()));
        }
        self.chapters
            .retain(|chapter| !chapter.techniques.is_empty());
        self
    }

    pub(crate) fn of(coach: Coach<'_>) -> Self {
        let mut course = Self {
            chapters: Vec::new(),
        };
        for known in coach.schedule.in_order(false) {
            if !known.listed || course.techniques().any(|taught| taught.id() == known.id()) {
                continue;
            }
            let title = coach.say(&phrase!(chapter_of(known.kind)));
            let technique = TechniqueInfo(known);
            match course
                .chapters
                .last_mut()
                .filter(|chapter| chapter.title == title)
            {
                Some(chapter) => chapter.techniques.push(technique),
                None => course.chapters.push(Chapter {
                    title,
                    techniques: vec![technique],
                }),
            }
        }
        course
    }
}

impl Chapter {
    /// Its heading.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Its techniques, easiest first.
    pub fn techniques(&self) -> &[TechniqueInfo] {
        &self.techniques
    }
}

/// The key of the title of the chapter that teaches this kind of technique.
fn chapter_of(kind: Kind) -> &'static str {
    match kind {
        Kind::Single | Kind::Direct => "lessons.chapter-no-marks",
        Kind::Penciling | Kind::Basic => "lessons.chapter-marks",
        Kind::Pattern => "lessons.chapter-patterns",
        Kind::HardPattern => "lessons.chapter-harder-patterns",
        Kind::Chain | Kind::HardChain => "lessons.chapter-chains",
        Kind::Exotic | Kind::Forcing => "lessons.chapter-hardest",
    }
}
