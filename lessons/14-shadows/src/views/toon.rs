//! The same scenes, as a comic would have them.

use common::{Canvas, Color, Figure, Frame, View, Viewpoint, probe, rgb};
use lesson11::loaded::CAMERA_KNOBS;

use super::photo::{Photo, Point, smoothly};
use super::set::{Scenery, Set, SunKnobs};
use super::sunlight::ShadowKnobs;
use super::terrace::VIEWPOINT;
use crate::mistakes::Mistake;
use crate::outline::{Line, line_at};

const INK: Color = rgb(0.012, 0.01, 0.035);

common::choices! {
    enum Lines {
        None = "none",
        Ink = "ink",
        Kinds = "kinds",
    }
}

common::knobs! {
    struct Knobs {
        /// How many tones the sunlight has.
        bands: u32 = 3, 1..=8;
        /// The outlines: none, in ink, or alone with steps in black and creases in red.
        lines: Lines = Lines::Ink;
        /// How many samples wide they are.
        line_width: u32 = 1, 1..=6;
        /// How many samples a pixel has, across and down.
        supersample: u32 = 1, 1..=3;
        /// The camera.
        camera: Viewpoint = VIEWPOINT;
    }
}

pub fn view() -> View {
    let table = |name| {
        let figure = Figure::new(name).size(320, 240).set("fov", "24");
        figure.set("eye", "1.6,1.5,3").set("target", "0.3,0.88,1.5")
    };
    let prepare = |scenery, knobs: &SunKnobs| Ok(Set::new(scenery, knobs, Mistake::None));
    View::with_two_stages("toon", "Flat tones and ink outlines.", Scenery::load, prepare, draw)
        .fitting(CAMERA_KNOBS, Set::fitted_camera)
        .figure(Figure::new("toon").set("supersample", "2").set("line_width", "2"))
        .figure(table("bands").set("lines", "none"))
        .figure(table("lines").set("lines", "kinds"))
        .figure(table("inked"))
}

fn draw(canvas: &mut Canvas, set: &Set, knobs: &Knobs, frame: &Frame) {
    set.report(frame);
    let photo = set.photo(knobs.camera, ShadowKnobs::default());
    smoothly(canvas, knobs.supersample, |canvas| {
        photo.draw(canvas, |seen| painted(&photo, &photo.point(seen), knobs.bands));
        if knobs.lines != Lines::None {
            ink(canvas, &photo, knobs);
        }
    });
}

fn painted(photo: &Photo, point: &Point, bands: u32) -> Color {
    // Cutting a soft edge at a half leaves a hard one without the texels' corners.
    let sunlit = if point.lit_share > 0.5 { point.tint } else { Color::BLACK };
    let to_eye = (photo.camera.position - point.surface.point).normalize_or_zero();
    let daylight = &photo.sunlight.daylight;
    daylight.toon(&point.finish, point.normal, to_eye, sunlit, bands) + point.emission
}

fn ink(canvas: &mut Canvas, photo: &Photo, knobs: &Knobs) {
    let surfaces = photo.g_buffer(canvas.size());
    canvas.update(|pixel, paint| {
        let line = line_at(&surfaces, pixel, knobs.line_width as i32, photo.camera.position);
        probe!(line);
        match (line, knobs.lines) {
            (Some(Line::Crease), Lines::Kinds) => Color::RED,
            (None, Lines::Kinds) => Color::WHITE,
            (Some(_), _) => INK,
            (None, _) => paint,
        }
    });
}
