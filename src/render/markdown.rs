//! Walkthroughs as Markdown in GitHub's dialect, with boards as text or as SVG files beside it.

use super::{
    Boards, Style, harmless,
    outline::{COLLECTION_TITLE, Part, closing_heading, routine_heading, summary, titles},
    svg,
    text_board::Drawing,
};
use crate::narrate::{Note, Paragraph, ParagraphKind, Scene, Step, Walkthrough, words};
use crate::schedule::AsideKind;
use crate::technique::Figure;

#[derive(Debug, Default)]
pub(crate) struct Markdown {
    pub text: String,
    /// The name and the content of each SVG file that the text expects in its folder.
    pub figures: Vec<(String, String)>,
}

/// With a `folder`, named relative to the document, the boards are SVG files there. Without, they are text.
pub(crate) fn document(
    walkthroughs: &[Walkthrough],
    style: Style,
    folder: Option<&str>,
) -> Markdown {
    let titles: Vec<String> = titles(walkthroughs)
        .iter()
        .map(|title| escaped(title))
        .collect();
    let is_collection = walkthroughs.len() != 1;
    let rank = if is_collection { 2 } else { 1 };
    let mut writer = Writer {
        done: Markdown::default(),
        style,
        folder,
        rank,
        prefix: String::new(),
        explained: Vec::new(),
    };
    if is_collection {
        writer.block(&format!("# {COLLECTION_TITLE}"));
        let entries =
            walkthroughs
                .iter()
                .zip(&titles)
                .zip(1..)
                .map(|((walkthrough, title), number)| {
                    format!("- [{title}](#puzzle-{number}): {}", summary(walkthrough))
                });
        writer.block(&entries.collect::<Vec<_>>().join("\n"));
    }
    for ((walkthrough, title), number) in walkthroughs.iter().zip(&titles).zip(1..) {
        if is_collection {
            writer.prefix = format!("puzzle-{number}-");
            writer.block(&format!("<a name=\"puzzle-{number}\"></a>"));
        }
        writer.walkthrough(walkthrough, title);
    }
    writer.done
}

struct Writer<'a> {
    done: Markdown,
    style: Style,
    folder: Option<&'a str>,
    /// The rank of a walkthrough's title.
    rank: usize,
    /// Starts the names of this walkthrough's files.
    prefix: String,
    /// The signs of text boards that have been explained.
    explained: Vec<&'static str>,
}

impl Writer<'_> {
    fn block(&mut self, text: &str) {
        let gap = if self.done.text.is_empty() { "" } else { "\n" };
        self.done.text += &format!("{gap}{text}\n");
    }

    fn heading(&mut self, text: &str) {
        self.block(&format!("{} {}", "#".repeat(self.rank + 1), escaped(text)));
    }

    fn walkthrough(&mut self, walkthrough: &Walkthrough, title: &str) {
        self.block(&format!("{} {title}", "#".repeat(self.rank)));
        self.scene("start", "The puzzle", &walkthrough.start, None);
        walkthrough
            .opening
            .iter()
            .for_each(|text| self.block(&escaped(text)));
        let mut tries = 0;
        for part in self.style.parts(&walkthrough.steps) {
            match part {
                Part::Note(note) => self.note(note, &mut tries),
                Part::Step(step) => self.step(step),
                Part::Routine(steps) => self.routine(steps),
            }
        }
        self.heading(closing_heading(walkthrough));
        walkthrough
            .closing
            .iter()
            .for_each(|text| self.block(&escaped(text)));
        self.scene("end", closing_heading(walkthrough), &walkthrough.end, None);
        if !walkthrough.tally.is_empty() {
            let rows = walkthrough
                .tally
                .iter()
                .map(|(_, name, count)| format!("\n| {} | {count} |", escaped(name)));
            self.block(&format!(
                "| Technique | Steps |\n|---|--:|{}",
                rows.collect::<String>()
            ));
        }
    }

    fn note(&mut self, note: &Note, tries: &mut usize) {
        match note.kind {
            AsideKind::Heading => self.block(&format!("---\n\n**{}**", escaped(&note.text))),
            AsideKind::Remark | AsideKind::Try => self.block(&escaped(&note.text)),
        }
        if let Some((scene, figure)) = note
            .picture
            .as_ref()
            .filter(|_| self.style.boards != Boards::None)
        {
            *tries += 1;
            self.scene(
                &format!("try-{tries}"),
                "A try that finds nothing",
                scene,
                Some(figure),
            );
        }
    }

    fn routine(&mut self, steps: &[Step]) {
        self.heading(&routine_heading(steps));
        let lines = steps
            .iter()
            .map(|step| format!("{}. {}", step.number, escaped(&step.text())));
        self.block(&lines.collect::<Vec<_>>().join("\n"));
    }

    fn step(&mut self, step: &Step) {
        self.heading(&format!("Step {}. {}", step.number, step.name));
        if self.style.folds(step) {
            self.outline(
                step.paragraphs()
                    .filter(|paragraph| paragraph.kind != ParagraphKind::Detail),
            );
            let proof = step
                .paragraphs()
                .filter(|paragraph| paragraph.kind != ParagraphKind::Primer);
            let parts = words::counted(proof.clone().count(), "part");
            self.block(&format!(
                "<details><summary>The whole proof, in {parts}</summary>"
            ));
            self.outline(proof);
            self.block("</details>");
        } else {
            self.outline(step.paragraphs());
        }
        if let Some(notation) = self.style.notation(step) {
            self.block(&format!("`{notation}`"));
        }
        if self.style.draws(step) {
            let (name, caption) = (
                format!("step-{}", step.number),
                format!("The board at step {}", step.number),
            );
            self.board(&name, &caption, &Drawing::of_step(step), || {
                svg::step_figure(step)
            });
        }
    }

    fn outline<'a>(&mut self, paragraphs: impl Iterator<Item = Paragraph<'a>>) {
        // The depths of the open lists. An item indented by more than one level at once would be read as code.
        let mut open: Vec<u8> = Vec::new();
        for paragraph @ Paragraph { kind, depth, .. } in paragraphs {
            let text = escaped(&paragraph.text());
            let in_list = !open.is_empty();
            open.retain(|&outer| outer < depth);
            match (depth, kind) {
                (0, ParagraphKind::Primer) => self.block(&format!("> {text}")),
                (0, _) => self.block(&text),
                _ if in_list => self.done.text += &format!("{}- {text}\n", "  ".repeat(open.len())),
                _ => self.block(&format!("- {text}")),
            }
            open.extend((depth > 0).then_some(depth));
        }
    }

    fn scene(&mut self, name: &str, caption: &str, scene: &Scene, figure: Option<&Figure>) {
        self.board(name, caption, &Drawing::new(scene, figure), || {
            svg::board(scene, figure)
        });
    }

    fn board(
        &mut self,
        name: &str,
        caption: &str,
        drawing: &Drawing<'_>,
        svg: impl FnOnce() -> String,
    ) {
        if let Some(folder) = self.folder {
            let file = format!("{}{name}.svg", self.prefix);
            self.block(&format!("![{caption}]({}/{file})", percent_encoded(folder)));
            return self.done.figures.push((file, svg()));
        }
        self.block(&format!("```text\n{}```", drawing.plain()));
        let signs: Vec<_> = drawing
            .legend()
            .into_iter()
            .filter(|sign| !self.explained.contains(sign))
            .collect();
        if !signs.is_empty() {
            self.block(&escaped(&format!("Here {}.", signs.join("; "))));
            self.explained.extend(signs);
        }
    }
}

/// Text in which nothing is taken for markup.
fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for symbol in harmless(text).chars() {
        safe.extend("\\`*_[]<>#|&~$".contains(symbol).then_some('\\'));
        safe.push(symbol);
    }
    safe
}

fn percent_encoded(name: &str) -> String {
    let encoded = |byte: u8| match byte.is_ascii_alphanumeric() || b"-_.".contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    name.bytes().map(encoded).collect()
}
