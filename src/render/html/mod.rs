//! Walkthroughs as one web page that loads nothing. It reads from top to bottom; its script adds the stepping.

mod article;
mod figures;
mod prose;

use super::{
    Boards, Style, escaped,
    lessons::Lesson,
    outline::{COLLECTION_TITLE, summary, titles},
    picture::{Picture, Sign},
};
use crate::narrate::Walkthrough;
use article::Article;
use figures::Gallery;

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");
const HEAD: &str = include_str!("head.html");
const CONTROLS: &str = include_str!("controls.html");

/// One page for all the walkthroughs. Steps link to the `lessons`, which [`gather`](super::lessons::gather) finds.
pub(crate) fn document(walkthroughs: &[Walkthrough], lessons: &[Lesson], style: Style) -> String {
    let titles: Vec<String> = titles(walkthroughs)
        .iter()
        .map(|title| escaped(title))
        .collect();
    let (title, rank) = match &titles[..] {
        [only] => (only.as_str(), 1),
        _ => (COLLECTION_TITLE, 2),
    };
    let mut gallery = Gallery::default();
    let mut body = if rank == 1 {
        String::new()
    } else {
        contents(walkthroughs, &titles)
    };
    for (index, (walkthrough, title)) in walkthroughs.iter().zip(&titles).enumerate() {
        let id = format!("p{}", index + 1);
        body += &Article {
            walkthrough,
            id,
            rank,
            lessons,
            style,
            gallery: &mut gallery,
        }
        .write(title);
    }
    if style.boards != Boards::None {
        body += &key(walkthroughs, &mut gallery);
    }
    body += &lesson_list(lessons);
    let definitions = gallery.definitions();
    format!(
        "{HEAD}<title>{title}</title>\n<style>\n{}{STYLE}</style>\n<script>\n{SCRIPT}</script>\n</head>\n\
         <body>\n{definitions}\n<main>\n{body}</main>\n{CONTROLS}</body>\n</html>\n",
        gallery.style_sheet()
    )
}

fn contents(walkthroughs: &[Walkthrough], titles: &[String]) -> String {
    let entries = walkthroughs
        .iter()
        .zip(titles)
        .zip(1..)
        .map(|((walkthrough, title), number)| {
            format!(
                "<li><a href=\"#p{number}\">{title}</a> <small>{}</small></li>\n",
                summary(walkthrough)
            )
        });
    format!(
        "<h1>{COLLECTION_TITLE}</h1>\n<nav class=\"contents\" aria-label=\"Contents\"><ul>\n{}</ul></nav>\n",
        entries.collect::<String>()
    )
}

fn key(walkthroughs: &[Walkthrough], gallery: &mut Gallery) -> String {
    let signs = Sign::used(
        walkthroughs
            .iter()
            .flat_map(|each| &each.steps)
            .map(Picture::of_step),
    );
    let entries: String = signs
        .iter()
        .map(|&sign| format!("<li>{}{}</li>\n", gallery.sample(sign), sign.meaning()))
        .collect();
    appendix("key", "How to read the pictures", "ul", &entries)
}

fn lesson_list(lessons: &[Lesson]) -> String {
    let paragraphs = |text: &str| -> String {
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        lines
            .map(|line| format!("<p>{}</p>", escaped(line)))
            .collect()
    };
    let entries = lessons.iter().map(|Lesson { id, name, idea, spot }| {
        let spot = if spot.is_empty() {
            String::new()
        } else {
            format!("<h4>How to spot it</h4>{}", paragraphs(spot))
        };
        let (id, name, idea) = (escaped(id), escaped(name), paragraphs(idea));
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
