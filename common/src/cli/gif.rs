//! `--out FILE.gif --seconds S`.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use gif::{Encoder, Frame, Repeat};
use image::{ImageFormat, RgbaImage};
use rayon::prelude::*;
use serde_json::json;

use super::render::milliseconds;
use super::{Report, progress};
use crate::{Renderer, Settings, saving};

/// A GIF counts time in hundredths of a second, so the rate must divide 100.
const FRAMES_PER_SECOND: u16 = 25;

pub(super) fn animate(settings: &Settings, seconds: f32, path: &Path) -> Result<Report> {
    let is_gif = ImageFormat::from_path(path).is_ok_and(|format| format == ImageFormat::Gif);
    ensure!(is_gif, "--seconds makes an animated GIF, so {} must end in .gif", path.display());
    saving::ensure_writable(path)?;
    let mut renderer = Renderer::default();
    let start = Instant::now();
    renderer.prepare(settings)?;
    let prepare_ms = milliseconds(start.elapsed());

    let count = (seconds * f32::from(FRAMES_PER_SECOND)).round().max(1.0) as u32;
    let (count, drawing) = write_frames(&mut renderer, settings, count, path)
        .with_context(|| format!("cannot write {}", path.display()))?;
    let text = format!("Saved {}: {count} frames", path.display());
    let json = json!({
        "view": settings.view().name,
        "size": [settings.size.width, settings.size.height],
        "frames": count,
        "prepare_ms": prepare_ms,
        "frame_ms": milliseconds(drawing / count),
        "stats": renderer.stats_as_json(),
        "out": path.to_string_lossy(),
    });
    Ok(Report::done(text, json))
}

/// Returns how many frames there were before any Ctrl-C, and the time that went on drawing them.
fn write_frames(
    renderer: &mut Renderer,
    first: &Settings,
    count: u32,
    path: &Path,
) -> Result<(u32, Duration)> {
    let file = BufWriter::new(File::create(path)?);
    let mut encoder = Encoder::new(file, first.size.width as u16, first.size.height as u16, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;

    let bar = progress::bar(count.into());
    progress::stop_gently_on_interrupt();
    let mut drawing = Duration::ZERO;
    let mut settings = first.clone();
    let numbers: Vec<u32> = (0..count).collect();
    // Choosing colours takes longer than drawing, so each core gets a frame.
    for batch in numbers.chunks(rayon::current_num_threads()) {
        let start = Instant::now();
        let mut images = Vec::new();
        for &number in batch {
            settings.time = first.time + number as f32 / f32::from(FRAMES_PER_SECOND);
            images.push(renderer.render(&settings)?.to_srgb());
        }
        drawing += start.elapsed();
        for frame in images.into_par_iter().map(compress).collect::<Vec<_>>() {
            encoder.write_lzw_pre_encoded_frame(&frame)?;
            bar.inc(1);
        }
        if progress::is_interrupted() {
            break;
        }
    }
    bar.finish_and_clear();
    encoder.into_inner()?.flush()?;
    Ok((bar.position() as u32, drawing))
}

fn compress(mut image: RgbaImage) -> Frame<'static> {
    let (width, height) = (image.width() as u16, image.height() as u16);
    let mut frame = Frame::from_rgba_speed(width, height, &mut image, saving::PALETTE_SAMPLING);
    frame.delay = 100 / FRAMES_PER_SECOND;
    frame.make_lzw_pre_encoded();
    frame
}
