//! `tutor generate`.

use super::{Exit, Failure};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {}

pub(super) fn run(_: &Arguments) -> Result<Exit, Failure> {
    Err(Failure::Usage("generate is not built yet".into()))
}
