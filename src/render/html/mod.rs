//! Walkthroughs as one web page that loads nothing. It reads from top to bottom; its script adds the stepping.

mod article;
mod figures;
mod labels;
mod prose;

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Boards, Style, escaped,
    outline::{Standing, collection_title, summary},
    picture::{Picture, Sign},
};
use crate::narrate::{LessonNote, Walkthrough};
use article::Article;
use figures::Gallery;
use labels::{escaped_label, with_labels};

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
    /// By rank and id.
    lessons: BTreeMap<(usize, String), LessonNote>,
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
            title: escaped(&collection_title()),
            contents: String::new(),
            gallery: Gallery::default(),
            signs: BTreeSet::new(),
            lessons: BTreeMap::new(),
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
        let lessons = walkthrough.lessons();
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
        let html = article.write(&title);
        for lesson in lessons {
            self.lessons
                .entry((lesson.rank, lesson.id.clone()))
                .or_insert(lesson);
        }
        html
    }

    /// Comes last, since the style sheet, the contents, the key and the lessons all depend on the articles.
    pub fn frame(mut self) -> PageFrame {
        let key = match self.style.boards {
            Boards::None => String::new(),
            Boards::All | Boards::Key => key(&self.signs, &mut self.gallery),
        };
        let lessons = lesson_list(self.lessons.values());
        let head = with_labels(HEAD);
        let controls = with_labels(CONTROLS);
        let definitions = self.gallery.definitions();
        let paints = self.gallery.style_sheet();
        let contents = contents(&self.contents);
        let title = self.title;
        PageFrame {
            before: format!(
                "{head}<title>{title}</title>\n<style>\n{paints}{STYLE}</style>\n<script>\n{SCRIPT}</script>\n</head>\n\
                 <body>\n{definitions}\n<main>\n{contents}"
            ),
            after: format!("{key}{lessons}</main>\n{controls}</body>\n</html>\n"),
        }
    }
}

fn contents(items: &str) -> String {
    if items.is_empty() {
        return String::new();
    }
    let title = escaped(&collection_title());
    let contents = escaped_label("document.contents");
    format!(
        "<h1>{title}</h1>\n<nav class=\"contents\" aria-label=\"{contents}\"><ul>\n{items}</ul></nav>\n"
    )
}

fn key(signs: &BTreeSet<Sign>, gallery: &mut Gallery) -> String {
    let entries: String = signs
        .iter()
        .map(|&sign| {
            format!(
                "<li>{}{}</li>\n",
                gallery.sample(sign),
                escaped(&sign.meaning())
            )
        })
        .collect();
    appendix("key", "key.heading", "ul", &entries)
}

fn lesson_list<'a>(lessons: impl Iterator<Item = &'a LessonNote>) -> String {
    let paragraphs = |text: &str| -> String {
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        lines
            .map(|line| format!("<p>{}</p>", escaped(line)))
            .collect()
    };
    let entries = lessons.map(|LessonNote { id, name, idea, spot, .. }| {
        let spot = if spot.is_empty() {
            String::new()
        } else {
            format!("<h4>{}</h4>{}", escaped_label("lessons.spot"), paragraphs(spot))
        };
        let id = escaped(id);
        let name = escaped(name);
        let idea = paragraphs(idea);
        format!("<section id=\"lesson-{id}\" class=\"lesson\"><h3>{name}</h3>{idea}{spot}</section>\n")
    });
    appendix(
        "lessons",
        "page.lessons",
        "div",
        &entries.collect::<String>(),
    )
}

fn appendix(class: &str, heading_key: &'static str, list: &str, entries: &str) -> String {
    if entries.is_empty() {
        return String::new();
    }
    let heading = escaped_label(heading_key);
    format!(
        "<section class=\"appendix {class}\"><h2>{heading}</h2><{list}>\n{entries}</{list}></section>\n"
    )
}
