//! `tutor verify`.

use std::{
    io::{BufReader, Read},
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use serde_json::{Value, json};

use super::{
    Exit, Failure,
    batch::in_order,
    input::Source,
    options::{Jobs, TextOrJson},
    output::{Answer, Output},
    progress::Progress,
};
use crate::narrate::words::counted;
use crate::render::json::SCHEMA;
use crate::verify::verify_value;

const MOST_TRACE_BYTES: u64 = 64 << 20;

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    /// A file from `tutor explain --format json`, or - for standard input
    trace: Option<PathBuf>,
    /// The output format
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    #[command(flatten)]
    jobs: Jobs,
}

/// Fails once one trace has taken more than its share of bytes.
struct Metered {
    reader: Box<dyn Read + Send>,
    used: Arc<AtomicU64>,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let count = self.reader.read(buffer)?;
        match self.used.fetch_add(count as u64, Relaxed) > MOST_TRACE_BYTES {
            true => Err(std::io::Error::other("a trace may have at most 64 MiB")),
            false => Ok(count),
        }
    }
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let Source { name, reader } = Source::open(arguments.trace.as_deref())?;
    let used = Arc::new(AtomicU64::new(0));
    let decoded = encoding_rs_io::DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .build(Metered {
            reader,
            used: used.clone(),
        });
    let traces =
        serde_json::Deserializer::from_reader(BufReader::new(decoded)).into_iter::<Value>();
    // A file of another kind may parse as many small values, and one complaint is enough.
    let mut in_step = true;
    let traces = traces.take_while(move |trace| {
        std::mem::replace(&mut in_step, trace.as_ref().is_ok_and(Value::is_object))
    });
    let traces = traces.inspect(|_| used.store(0, Relaxed)).zip(1..);
    let (mut output, progress) = (Output::standard(), Progress::new("traces checked", None));
    let mut worst = None;
    let work =
        |(trace, number)| answer(trace, &format!("{name}, trace {number}"), arguments.format);
    in_order(traces, arguments.jobs.count(), work, |answer| {
        worst = worst.max(Some(answer.exit));
        progress.add(1);
        output.answer(&answer, &progress)
    })?;
    output.finish()?;
    worst.ok_or_else(|| Failure::Usage(format!("{name} is empty: it holds no trace")))
}

fn answer(trace: serde_json::Result<Value>, place: &str, format: TextOrJson) -> Answer {
    let (message, step, exit) = match trace.map(verify_value) {
        Ok(Ok(steps)) if format == TextOrJson::Json => {
            return Answer::json(
                &json!({ "schema": SCHEMA, "valid": true, "steps": steps }),
                true,
            );
        }
        Ok(Ok(steps)) => {
            let text = format!("{place}: {} proved.", counted(steps, "step"));
            return Answer::new(crate::render::harmless(&text) + "\n", true);
        }
        Ok(Err(error)) => (
            error.to_string(),
            error.step(),
            if error.is_unreadable() {
                Exit::Usage
            } else {
                Exit::Problem
            },
        ),
        Err(error) => (format!("not a JSON trace: {error}"), None, Exit::Usage),
    };
    let error = json!({ "kind": if exit == Exit::Usage { "unreadable" } else { "unproved" }, "message": message });
    let line = Answer::json(
        &json!({ "schema": SCHEMA, "valid": false, "step": step, "error": error }),
        false,
    );
    let text = if format == TextOrJson::Json {
        line.text
    } else {
        String::new()
    };
    Answer {
        text,
        complaint: format!("{place}: {message}."),
        exit,
    }
}
