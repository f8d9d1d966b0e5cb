//! One walkthrough as a run of slides, each a board with its words.

use tutor_wording::{phrase, spelled};

use super::figures::Gallery;
use super::labels::escaped_label;
use super::prose::Prose;
use super::strip::strip;
use crate::explanation::{
    AsideKind, LessonNote, Note, Paragraph, ParagraphKind, Playback, Scene, Step, Usage,
    Walkthrough,
};
use crate::outline::{about_step, closing_heading, left_out, summary};
use crate::picture::Picture;
use crate::{Boards, Style, escaped};

pub(super) struct HtmlArticle<'a> {
    pub walkthrough: &'a Walkthrough,
    pub id: String,
    /// The rank of its title: 1 for `h1`.
    pub rank: u8,
    pub lessons: &'a [LessonNote],
    pub style: Style,
    pub gallery: &'a mut Gallery,
}

impl HtmlArticle<'_> {
    pub fn write(mut self, title: &str) -> String {
        let Self {
            walkthrough, rank, ..
        } = self;
        let mut opening = self.heading(&escaped_label(
            self.walkthrough.language(),
            "document.puzzle",
        ));
        if let Some(overview) = &walkthrough.overview {
            let text = self.prose().spans(overview.text.spans());
            opening += &format!("<p class=\"overview\">{text}</p>");
        }
        opening += &plain(&walkthrough.opening);
        if walkthrough.steps.iter().any(|step| self.style.tells(step)) {
            opening += &format!(
                "<p class=\"on-screen\">{}</p>",
                escaped_label(self.walkthrough.language(), "page.about-strip")
            );
        }
        let mut slides = self.slide("start", &walkthrough.start, &opening);
        let mut before = &walkthrough.start;
        // What is left out gets a line on the next slide.
        let mut lead = String::new();
        for run in self.style.runs(&walkthrough.steps) {
            if !self.style.tells(&run[0]) {
                lead = format!("<p><small>{}</small></p>", escaped(&left_out(run)));
            }
            for step in run {
                if self.style.tells(step) {
                    slides += &self.step(step, before, std::mem::take(&mut lead));
                }
                before = &step.scene;
            }
        }
        let closing = lead
            + &self.heading(&escaped(&closing_heading(walkthrough)))
            + &plain(&walkthrough.closing)
            + &self.tally();
        slides += &self.slide("end", &walkthrough.end, &closing);
        format!(
            "<article id=\"{}\">\n<header><h{rank}>{title}</h{rank}><p>{}</p></header>\n{}{slides}</article>\n",
            self.id,
            summary(walkthrough),
            strip(&self.id, &walkthrough.steps, self.style),
        )
    }

    fn heading(&self, html: &str) -> String {
        format!("<h{0} class=\"heading\">{html}</h{0}>", self.rank + 1)
    }

    fn slide(&mut self, name: &str, scene: &Scene, words: &str) -> String {
        let figure = self.gallery.figure(&Picture::new(scene, None));
        section(
            &format!("id=\"{}-{name}\" class=\"slide\"", self.id),
            &figure,
            words,
        )
    }

    fn lesson_link(&self, id: &str, name: &str) -> String {
        if self.lessons.iter().any(|lesson| lesson.id == id) {
            format!("<a href=\"#lesson-{}\">{}</a>", escaped(id), escaped(name))
        } else {
            escaped(name)
        }
    }

    fn tally(&self) -> String {
        let row = |usage: &Usage| {
            let name = self.lesson_link(&usage.id, usage.name());
            format!("<tr><td>{name}</td><td>{}</td></tr>", usage.steps)
        };
        let rows: String = self.walkthrough.tally.iter().map(row).collect();
        if rows.is_empty() {
            return rows;
        }
        let technique = escaped_label(self.walkthrough.language(), "document.technique-column");
        let steps = escaped_label(self.walkthrough.language(), "document.steps-column");
        format!("<table><tr><th>{technique}</th><th>{steps}</th></tr>{rows}</table>")
    }

    /// A step's heading, with its name as a link to the lesson.
    fn linked_heading(&self, step: &Step) -> String {
        // The link goes in after the words round it are escaped.
        const GAP: &str = "{name}";
        let words = step
            .language()
            .say(&about_step("document.step", step).with("name", spelled(GAP)));
        let link = self.lesson_link(&step.technique, &step.name);
        self.heading(&escaped(&words).replace(GAP, &link))
    }

    /// The slides for the failed tries before a step, and any words left over to go with the step itself.
    fn notes(&mut self, step: &Step) -> (String, String) {
        let has_figures = self.style.boards != Boards::None;
        let notes = self.style.notes(step);
        let last_try = notes.iter().rposition(|note| note.kind == AsideKind::Try);
        let mut slides = String::new();
        let mut words = String::new();
        for (index, note) in notes.iter().enumerate() {
            words += &self.note(note);
            let (figure, class) = match &note.picture {
                Some((scene, figure)) if has_figures => (
                    self.gallery.figure(&Picture::new(scene, Some(figure))),
                    "slide",
                ),
                // The script lends these the bare board of the step, which keeps the page small.
                _ if has_figures && last_try == Some(index) => {
                    (String::new(), "slide minor borrows")
                }
                _ => continue,
            };
            let attributes = format!(
                "id=\"{}-s{}-try{}\" class=\"{class}\"",
                self.id,
                step.number,
                index + 1
            );
            slides += &section(&attributes, &figure, &std::mem::take(&mut words));
        }
        (slides, words)
    }

    fn step(&mut self, step: &Step, before: &Scene, lead: String) -> String {
        let (slides, notes) = self.notes(step);
        let playback = (self.style.boards != Boards::None).then(|| step.playback());
        let figure = playback.as_ref().map_or(String::new(), |playback| {
            let picture = Picture::of_step(step).following(before);
            self.gallery.playable(&picture, playback)
        });
        let figure_from = match playback.as_ref().map_or(0, Playback::figure_from) {
            0 => String::new(),
            moment => format!(" data-figure-from=\"{moment}\""),
        };
        let [look, nudge] = step.hints();
        let area: Vec<String> = step.area.iter().map(|house| house.to_string()).collect();
        let attributes = format!(
            "id=\"{}-s{number}\" class=\"slide{}\" data-step=\"{number}\" data-area=\"{}\" data-look=\"{}\" data-nudge=\"{}\"{figure_from}",
            self.id,
            if self.style.draws(step) { "" } else { " minor" },
            area.join(" "),
            escaped(&look),
            escaped(&nudge),
            number = step.number,
        );
        let heading = self.linked_heading(step);
        slides
            + &section(
                &attributes,
                &figure,
                &(lead + &notes + &heading + &self.argument(step, playback.as_ref())),
            )
    }

    fn prose(&self) -> Prose<'_> {
        Prose {
            article: &self.id,
            steps: &self.walkthrough.steps,
            style: self.style,
            playback: None,
        }
    }

    fn note(&self, note: &Note) -> String {
        let text = self.prose().spans(note.text.spans());
        match note.kind {
            AsideKind::Heading => format!("<h{0} class=\"stage\">{text}</h{0}>", self.rank + 1),
            AsideKind::Remark | AsideKind::Try => format!("<p>{text}</p>"),
        }
    }

    fn argument(&self, step: &Step, playback: Option<&Playback<'_>>) -> String {
        let prose = Prose {
            playback,
            ..self.prose()
        };
        let folds = self.style.folds(step);
        let is_folded = |paragraph: &Paragraph| folds && paragraph.kind == ParagraphKind::Detail;
        let mut html = String::new();
        let paragraphs: Vec<Paragraph<'_>> = step.paragraphs().collect();
        for run in paragraphs.chunk_by(|a, b| is_folded(a) == is_folded(b)) {
            html += &if is_folded(&run[0]) {
                format!(
                    "<details style=\"--depth:{}\"><summary>{}</summary>{}</details>",
                    run[0].depth,
                    escaped(
                        &step
                            .language()
                            .say(&phrase!("document.details", parts = run.len()))
                    ),
                    prose.outline(run)
                )
            } else {
                prose.outline(run)
            };
        }
        if let Some(notation) = self.style.notation(step) {
            html += &format!("<p><code>{}</code></p>", escaped(notation));
        }
        html
    }
}

fn section(attributes: &str, figure: &str, words: &str) -> String {
    [
        "<section ",
        attributes,
        ">",
        figure,
        "<div class=\"words\">",
        words,
        "</div></section>\n",
    ]
    .concat()
}

fn plain(paragraphs: &[String]) -> String {
    paragraphs
        .iter()
        .map(|text| format!("<p>{}</p>", escaped(text)))
        .collect()
}
