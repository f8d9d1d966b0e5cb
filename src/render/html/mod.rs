//! Walkthroughs as one web page that loads nothing. It reads from top to bottom; its script adds the stepping.

mod article;
mod figures;
mod prose;

use std::collections::BTreeSet;

use super::{
    Boards, Style, escaped,
    lessons::{self, LessonNote},
    outline::{COLLECTION_TITLE, Standing, summary},
    picture::{Picture, Sign},
};
use crate::narrate::Walkthrough;
use article::Article;
use figures::Gallery;

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");
const HEAD: &str = include_str!("head.html");
const CONTROLS: &str = include_str!("controls.html");

/// A page that is made one walkthrough at a time. It keeps only what the parts round the articles need.
pub(crate) struct HtmlDocument {
    style: Style,
    /// Escaped.
    title: String,
    /// The items of the list of contents.
    contents: String,
    gallery: Gallery,
    signs: BTreeSet<Sign>,
    techniques: BTreeSet<String>,
}

/// All of a page but its articles.
pub(crate) struct PageFrame {
    pub before: String,
    pub after: String,
}

impl HtmlDocument {
    pub fn new(style: Style) -> Self {
        Self {
            style,
            title: COLLECTION_TITLE.into(),
            contents: String::new(),
            gallery: Gallery::default(),
            signs: BTreeSet::new(),
            techniques: BTreeSet::new(),
        }
    }

    pub fn article(&mut self, walkthrough: &Walkthrough, placing: Standing) -> String {
        let title = escaped(&placing.title(walkthrough));
        let id = format!("p{}", placing.number());
        match placing {
            Standing::Alone => self.title.clone_from(&title),
            Standing::Numbered(_) => {
                let summary = summary(walkthrough);
                self.contents +=
                    &format!("<li><a href=\"#{id}\">{title}</a> <small>{summary}</small></li>\n");
            }
        }
        let used: BTreeSet<String> = walkthrough
            .tally
            .iter()
            .map(|(id, ..)| id.clone())
            .collect();
        let lessons = lessons::gather(walkthrough.start.naming.cells, |id| used.contains(id));
        self.techniques.extend(used);
        self.signs
            .extend(Sign::used(walkthrough.steps.iter().map(Picture::of_step)));
        let article = Article {
            walkthrough,
            id,
            rank: placing.rank(),
            lessons: &lessons,
            style: self.style,
            gallery: &mut self.gallery,
        };
        article.write(&title)
    }

    /// Comes last, since the style sheet, the contents, the key and the lessons all depend on the articles.
    pub fn frame(mut self) -> PageFrame {
        let key = match self.style.boards {
            Boards::None => String::new(),
            Boards::All | Boards::Key => key(&self.signs, &mut self.gallery),
        };
        let names = self.gallery.names.unwrap_or_default();
        let lessons = lesson_list(&lessons::gather(names, |id| self.techniques.contains(id)));
        let definitions = self.gallery.definitions();
        let paints = self.gallery.style_sheet();
        let contents = contents(&self.contents);
        let title = self.title;
        PageFrame {
            before: format!(
                "{HEAD}<title>{title}</title>\n<style>\n{paints}{STYLE}</style>\n<script>\n{SCRIPT}</script>\n</head>\n\
                 <body>\n{definitions}\n<main>\n{contents}"
            ),
            after: format!("{key}{lessons}</main>\n{CONTROLS}</body>\n</html>\n"),
        }
    }
}

fn contents(items: &str) -> String {
    if items.is_empty() {
        return String::new();
    }
    format!(
        "<h1>{COLLECTION_TITLE}</h1>\n<nav class=\"contents\" aria-label=\"Contents\"><ul>\n{items}</ul></nav>\n"
    )
}

fn key(signs: &BTreeSet<Sign>, gallery: &mut Gallery) -> String {
    let entries: String = signs
        .iter()
        .map(|&sign| format!("<li>{}{}</li>\n", gallery.sample(sign), sign.meaning()))
        .collect();
    appendix("key", "How to read the pictures", "ul", &entries)
}

fn lesson_list(lessons: &[LessonNote]) -> String {
    let paragraphs = |text: &str| -> String {
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        lines
            .map(|line| format!("<p>{}</p>", escaped(line)))
            .collect()
    };
    let entries = lessons.iter().map(|LessonNote { id, name, idea, spot }| {
        let spot = if spot.is_empty() {
            String::new()
        } else {
            format!("<h4>How to spot it</h4>{}", paragraphs(spot))
        };
        let id = escaped(id);
        let name = escaped(name);
        let idea = paragraphs(idea);
        format!("<section id=\"lesson-{id}\" class=\"lesson\"><h3>{name}</h3>{idea}{spot}</section>\n")
    });
    appendix("lessons", "Lessons", "div", &entries.collect::<String>())
}

fn appendix(class: &str, heading: &str, list: &str, entries: &str) -> String {
    if entries.is_empty() {
        return String::new();
    }
    format!(
        "<section class=\"appendix {class}\"><h2>{heading}</h2><{list}>\n{entries}</{list}></section>\n"
    )
}
