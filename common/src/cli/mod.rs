//! The command line, which is the same for every lesson.

mod arguments;
pub(crate) mod check;
mod gif;
mod list;
mod progress;
mod render;
mod report;

pub use arguments::Arguments;
pub use check::Snapshots;
pub use report::Report;

#[doc(hidden)]
pub use include_dir;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches};

use crate::Lesson;

/// Embeds the snapshots of the lesson that it is used in, so that `--check` works anywhere.
#[macro_export]
macro_rules! snapshots {
    () => {{
        use $crate::cli::include_dir;
        static FOLDER: include_dir::Dir =
            include_dir::include_dir!("$CARGO_MANIFEST_DIR/snapshots");
        $crate::cli::Snapshots(&FOLDER)
    }};
}

/// Does what the command line asks of `lesson`. The exit status is 0 if all went well, 1 if
/// pictures differ, and 2 for bad input.
pub fn run(lesson: Lesson, snapshots: Snapshots) -> ExitCode {
    crate::echo_warnings();
    let about = format!("Every Pixel, lesson {}: {}.", lesson.number(), lesson.title);
    let parsed = Arguments::command()
        .about(about)
        .try_get_matches()
        .and_then(|matches| Arguments::from_arg_matches(&matches));
    let report = match &parsed {
        Ok(arguments) => obey(&lesson, arguments, snapshots),
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => Ok(Report::bad_input(error.to_string().trim_start_matches("error: "))),
    };
    // Looked for by hand, so that even a command line that did not parse gets its JSON.
    let as_json = std::env::args_os().any(|argument| argument == "--json");
    report.unwrap_or_else(|error| Report::bad_input(&format!("{error:#}"))).print(as_json)
}

fn obey(lesson: &Lesson, arguments: &Arguments, snapshots: Snapshots) -> Result<Report> {
    let settings = arguments.settings(lesson)?;
    if arguments.list {
        Ok(list::list(lesson))
    } else if arguments.check {
        check::check(lesson, snapshots, |view, figure| arguments.selects(view, figure))
    } else if let Some(path) = &arguments.diff {
        check::diff(lesson, settings, path)
    } else if let Some(pixel) = arguments.probe {
        render::probe(&settings, pixel)
    } else if let (Some(path), Some(seconds)) = (&arguments.out, arguments.seconds) {
        gif::animate(&settings, seconds, path)
    } else if arguments.out.is_some() || arguments.bench.is_some() {
        render::still(&settings, arguments.bench, arguments.out.as_deref())
    } else {
        render::live(lesson, &settings, arguments.json)
    }
}
