//! What the tests and benchmarks share.

pub mod bench;
pub mod hills;
pub mod program;
pub mod scratch_copy;
pub mod snapshot;

use std::path::{Path, PathBuf};

use common::Lesson;
use libtest_mimic::{Arguments, Trial};

/// Every lesson, in order.
pub fn lessons() -> Vec<Lesson> {
    include!(concat!(env!("OUT_DIR"), "/lessons.rs"))
}

/// A path from the top of the repository.
pub fn in_repository(path: impl AsRef<Path>) -> PathBuf {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR"));
    tests.parent().expect("tests/ is inside the repository").join(path)
}

/// A test that is made while the program runs, so that each view or figure can have its own.
pub fn trial(name: String, test: impl FnOnce() -> anyhow::Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || test().map_err(|error| format!("{error:#}").into()))
}

/// Runs such tests, taking the arguments that `cargo test` takes.
pub fn run(trials: Vec<Trial>) -> std::process::ExitCode {
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
