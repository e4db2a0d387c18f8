//! What can be typed after `cargo run -p lessonNN --`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use clap::{ArgGroup, Parser, value_parser};
use glam::{IVec2, ivec2};

use crate::declare::Value;
use crate::{Figure, Lesson, Settings, Size, View};

/// Past this an `f32` can no longer tell one frame's time from the next.
const LATEST_TIME: f32 = 1e6;
const LONGEST_ANIMATION: f32 = 600.0;

/// With no arguments, opens the window.
#[derive(Debug, Parser)]
#[command(args_override_self = true, allow_negative_numbers = true)]
#[command(group = ArgGroup::new("action").args(["list", "check", "diff", "probe"])
    .conflicts_with_all(["out", "bench"]))]
pub struct Arguments {
    /// List the views, their knobs and their figures
    #[arg(long)]
    pub list: bool,
    /// Show this view
    #[arg(long, value_name = "NAME")]
    pub view: Option<String>,
    /// Start from the settings of this figure in the book
    #[arg(long, value_name = "NAME")]
    pub figure: Option<String>,
    /// Set a knob; repeat it to set several. Vectors and colours are x,y,z
    #[arg(long, value_name = "KNOB=VALUE")]
    pub set: Vec<String>,
    /// The picture's size in pixels, at most 8192 a side [default: 640x480]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// The moment to draw [default: 0]
    #[arg(long, value_name = "SECONDS", value_parser = time)]
    pub time: Option<f32>,
    /// How many samples a progressive view averages [default: the view's own]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub samples: Option<u32>,
    /// Save the picture (png, jpg, bmp, tga, ppm or gif) and open no window
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// With --out FILE.gif, save an animation this long
    #[arg(long, value_name = "S", value_parser = seconds, requires = "out", conflicts_with = "bench")]
    pub seconds: Option<f32>,
    /// Compare each figure with its snapshot
    #[arg(long, conflicts_with_all = ["set", "size", "time", "samples", "model", "texture", "sky"])]
    pub check: bool,
    /// Compare a picture (png, ppm, tga, bmp or jpg) with what the other arguments draw
    #[arg(long, value_name = "IMAGE")]
    pub diff: Option<PathBuf>,
    /// Tell how this pixel got its value
    #[arg(long, value_name = "X,Y", value_parser = pixel, allow_hyphen_values = true)]
    pub probe: Option<IVec2>,
    /// Draw the frame this many times and report the median time
    #[arg(long, value_name = "FRAMES", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub bench: Option<u32>,
    /// Your own model, in the lessons that take one
    #[arg(long, value_name = "FILE")]
    pub model: Option<PathBuf>,
    /// Your own texture, in the lessons that take one
    #[arg(long, value_name = "FILE")]
    pub texture: Option<PathBuf>,
    /// Your own sky, in the lessons that take one
    #[arg(long, value_name = "FILE")]
    pub sky: Option<PathBuf>,
    /// Print one JSON object in place of prose
    #[arg(long)]
    pub json: bool,
}

impl Arguments {
    /// The picture that these arguments ask `lesson` for.
    pub fn settings(&self, lesson: &Lesson) -> Result<Settings> {
        let view = self.view.as_ref().map(|name| lesson.view(name)).transpose()?;
        let figure = self.figure.as_ref().map(|name| lesson.figure(name)).transpose()?;
        if let (Some(view), Some(figure)) = (&view, &figure) {
            let (asked, needed) = (view.view().name, figure.view().name);
            ensure!(asked == needed, "that figure is of the view `{needed}`: leave --view out");
        }
        let files = [("model", &self.model), ("texture", &self.texture), ("sky", &self.sky)];
        let takes_files = |view: &&Arc<View>| {
            files.iter().all(|(name, path)| path.is_none() || view.knob(name).is_ok())
        };
        let first_fit = lesson.views.iter().find(takes_files).map(Settings::new);
        let mut settings =
            figure.or(view).or(first_fit).unwrap_or_else(|| lesson.default_settings());

        for assignment in &self.set {
            let (knob, value) = assignment
                .split_once('=')
                .with_context(|| format!("write --set KNOB=VALUE, not --set {assignment}"))?;
            let name = knob.trim();
            point_to_other_views(lesson, settings.view(), name)?;
            settings.set(name, value)?;
        }
        for (name, path) in files {
            if let Some(path) = path {
                point_to_other_views(lesson, settings.view(), name)?;
                let file = Value::File(Some(path.clone()));
                let is_taken = settings.set_value(name, file).is_ok();
                ensure!(is_taken, "{} does not take --{name}", lesson.package());
            }
        }
        settings.size = self.size.unwrap_or(settings.size);
        settings.time = self.time.unwrap_or(settings.time);
        settings.samples = self.samples.unwrap_or(settings.samples);
        Ok(settings)
    }

    /// Whether `--view` and `--figure`, if given, name this view and this figure.
    pub(super) fn selects(&self, view: &View, figure: &Figure) -> bool {
        self.view.as_ref().is_none_or(|name| name == view.name)
            && self.figure.as_ref().is_none_or(|name| name == figure.name)
    }
}

/// Fails if `view` lacks a knob that other views of the lesson have, and names those views.
fn point_to_other_views(lesson: &Lesson, view: &View, knob: &str) -> Result<()> {
    let owners = lesson.views.iter().filter(|other| other.knob(knob).is_ok());
    let owners: Vec<_> = owners.map(|other| other.name).collect();
    if let Err(error) = view.knob(knob)
        && !owners.is_empty()
    {
        bail!("{error}\nOr add --view with one that has it: {}", owners.join(", "));
    }
    Ok(())
}

fn time(text: &str) -> Result<f32> {
    let time = text.parse().ok().filter(|time: &f32| time.abs() <= LATEST_TIME);
    time.with_context(|| format!("give a number of seconds from -{LATEST_TIME} to {LATEST_TIME}"))
}

fn seconds(text: &str) -> Result<f32> {
    let seconds = text.parse().ok().filter(|&s: &f32| s > 0.0 && s <= LONGEST_ANIMATION);
    seconds.with_context(|| format!("give a number above 0, and at most {LONGEST_ANIMATION}"))
}

fn pixel(text: &str) -> Result<IVec2> {
    text.split_once(',')
        .and_then(|(x, y)| Some(ivec2(x.trim().parse().ok()?, y.trim().parse().ok()?)))
        .context("write a pixel as two whole numbers, such as 320,240")
}
