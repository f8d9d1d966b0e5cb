//! The techniques that a tutor knows, and how people's names for them are looked up.

use std::sync::{Arc, LazyLock, OnceLock};
use tutor_board::Rules;
use tutor_wording::{Language, Prose, SpokenName, Value};

use tutor_board::{Candidate, Kind, Position};
use tutor_wording::{Description, Phrase, SetupError, phrase, quoted, spelled};

use super::{FAMILIES, Flow, Scan, Technique};
use crate::Precondition;

/// A group of built-in techniques, declared with [`family!`].
pub(crate) struct Family {
    pub techniques: &'static [Builtin],
    /// Finders outside the catalogue, which name each finding after a technique. Only profiles list them.
    pub searches: &'static [Builtin],
}

#[derive(Clone, Copy)]
pub(crate) struct Builtin {
    pub id: &'static str,
    pub family: &'static str,
    pub kind: Kind,
    pub wording: &'static str,
    pub find: fn(&mut Scan<'_>) -> Flow,
    pub near_miss: fn(&Position, Candidate) -> Option<Phrase>,
    pub holds_under: fn(&Rules) -> bool,
    pub precondition: Precondition,
    pub subsumed_by: Option<&'static str>,
}

impl Builtin {
    pub const fn holding_under(self, holds_under: fn(&Rules) -> bool) -> Self {
        Self {
            holds_under,
            ..self
        }
    }

    pub const fn new(
        id: &'static str,
        family: &'static str,
        kind: Kind,
        wording: &'static str,
        find: fn(&mut Scan<'_>) -> Flow,
    ) -> Self {
        Self {
            id,
            family,
            kind,
            wording,
            find,
            near_miss: |_, _| None,
            holds_under: Rules::is_classic,
            precondition: Precondition::Nothing,
            subsumed_by: None,
        }
    }
}

impl Technique for Builtin {
    fn holds_under(&self, rules: &Rules) -> bool {
        (self.holds_under)(rules)
    }

    fn precondition(&self) -> Precondition {
        self.precondition
    }

    fn subsumed_by(&self) -> Option<&str> {
        self.subsumed_by
    }

    fn assumes_unique(&self) -> bool {
        self.family == crate::uniqueness::FAMILY.techniques[0].family
    }

    fn id(&self) -> &str {
        self.id
    }

    fn wording(&self) -> &str {
        self.wording
    }

    fn find(&self, scan: &mut Scan<'_>) -> Flow {
        (self.find)(scan)
    }

    fn kind(&self) -> Kind {
        self.kind
    }

    fn family(&self) -> &str {
        self.family
    }

    fn near_miss(&self, position: &Position, removal: Candidate) -> Option<Phrase> {
        (self.near_miss)(position, removal)
    }
}

/// Registers a family: `family!("fish", holds::always: ["x-wing": Pattern => finder, ...])`.
///
/// The second part says under which rules its techniques hold. A finder may be followed by `; field value` for any
/// field of [`Builtin`], and the list by `searches [...]`, which serve classic rules alone.
macro_rules! family {
    ($family:literal, $holds:path: [$($id:literal: $kind:ident => $find:expr $(; $trait:ident $value:expr)*),* $(,)?]
        $(searches [$($search:literal: $search_kind:ident => $run:expr),* $(,)?])?) => {
        $crate::Family {
            techniques: &[$($crate::catalog::Builtin {
                $($trait: $value,)*
                ..$crate::catalog::Builtin::new(
                    $id,
                    $family,
                    tutor_board::Kind::$kind,
                    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $id, ".yaml")),
                    $find,
                )
                .holding_under($holds)
            }),*],
            searches: &[$($(
                $crate::catalog::Builtin::new($search, $family, tutor_board::Kind::$search_kind, "", $run)
            ),*)?],
        }
    };
}
pub(crate) use family;

/// A technique in a catalog. Its YAML is parsed on first use, so that starting up costs nothing.
pub struct CatalogEntry {
    pub finder: Box<dyn Technique>,
    pub kind: Kind,
    /// False for a search, which has no words of its own.
    pub listed: bool,
    /// The finder's, kept here because schedules are searched by it.
    id: Box<str>,
    description: OnceLock<Arc<Description>>,
}

impl CatalogEntry {
    #[inline]
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn family(&self) -> &str {
        self.finder.family()
    }

    pub fn description(&self) -> &Description {
        self.shared_description()
    }

    /// The description, for a document that keeps the words and not the finder.
    pub fn shared_description(&self) -> &Arc<Description> {
        self.description.get_or_init(|| {
            let description = Description::built_in(self.id(), self.finder.wording());
            Arc::new(description.expect("the file of a built-in technique is valid"))
        })
    }

    /// Its name, summary and sentences in a language.
    pub fn prose(&self, language: Language) -> &Prose {
        self.description().prose(language)
    }

    /// Its name inside a sentence, in whatever language that has.
    pub fn spoken_name(&self) -> Value {
        Value::Technique(SpokenName(self.shared_description().clone()))
    }

    /// Whether a person can use it on a board without pencil marks.
    pub fn works_without_marks(&self) -> bool {
        !self.kind.needs_marks()
    }

    pub fn holds_under(&self, rules: &Rules) -> bool {
        self.finder.holds_under(rules)
    }

    pub fn is_single(&self) -> bool {
        self.kind == Kind::Single
    }

    pub fn is_penciling(&self) -> bool {
        self.kind == Kind::Penciling
    }
}

impl std::fmt::Debug for CatalogEntry {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.id())
    }
}

#[derive(Debug, Clone)]
pub struct Catalog(Vec<Arc<CatalogEntry>>);

impl Catalog {
    pub fn builtin() -> &'static Self {
        static BUILTIN: LazyLock<Catalog> = LazyLock::new(|| {
            let mut known = Vec::new();
            for family in FAMILIES {
                let listed = family.techniques.iter().map(|builtin| (builtin, true));
                for (&builtin, listed) in
                    listed.chain(family.searches.iter().map(|search| (search, false)))
                {
                    let finder = Box::new(builtin);
                    known.push(Arc::new(CatalogEntry {
                        finder,
                        id: builtin.id.into(),
                        kind: builtin.kind,
                        listed,
                        description: OnceLock::new(),
                    }));
                }
            }
            Catalog(known)
        });
        &BUILTIN
    }

    pub fn add(&mut self, finder: Box<dyn Technique>) -> Result<Arc<CatalogEntry>, SetupError> {
        let id = finder.id();
        if self.get(id).is_some() {
            return Err(SetupError::saying(phrase!(
                "setup.taken-id",
                id = quoted(id)
            )));
        }
        if finder.kind() == Kind::Penciling {
            return Err(SetupError::saying(phrase!(
                "setup.reserved-kind",
                id = spelled(id)
            )));
        }
        let description = Description::added(id, finder.wording()).map_err(|error| {
            let cause = spelled(error);
            SetupError::saying(phrase!("setup.in-wording", id = spelled(id), cause))
        })?;
        let known = Arc::new(CatalogEntry {
            id: id.into(),
            kind: finder.kind(),
            finder,
            listed: true,
            description: Arc::new(description).into(),
        });
        self.0.push(known.clone());
        Ok(known)
    }

    pub fn get(&self, id: &str) -> Option<&Arc<CatalogEntry>> {
        self.0.iter().find(|known| known.id() == id)
    }

    /// The techniques, family by family.
    pub fn listed(&self) -> impl Iterator<Item = &Arc<CatalogEntry>> {
        self.0.iter().filter(|known| known.listed)
    }
}
