//! Every pass at once.

use common::{
    Canvas, Color, Figure, Frame, Rect, Size, View, Viewpoint, pixel_center, probe, srgb,
};
use glam::IVec2;
use lesson04::normal_color::normal_color;
use lesson07::model::Surface;
use lesson11::loaded::CAMERA_KNOBS;

use super::photo::{Photo, smoothly};
use super::set::{Scenery, Set, SunKnobs};
use super::sunlight::ShadowKnobs;
use super::terrace::VIEWPOINT;
use crate::mistakes::Mistake;
use crate::occlusion::Occlusion;
use crate::shadow_map::ShadowMap;

common::choices! {
    enum Show {
        Picture = "picture",
        Map = "map",
        Sunlight = "sunlight",
        Normals = "normals",
        Occlusion = "occlusion",
    }
}

common::knobs! {
    struct SceneKnobs {
        /// The sun.
        sun: SunKnobs = SunKnobs::default();
        /// A mistake to make on purpose.
        mistake: Mistake = Mistake::None, &[Mistake::Halos, Mistake::SolidCutOuts];
    }
}

common::knobs! {
    struct Knobs {
        /// The finished picture, or what one of the passes leaves.
        show: Show = Show::Picture;
        /// How the shadow map is read.
        shadow: ShadowKnobs = ShadowKnobs::default();
        /// How strongly corners are darkened.
        occlusion: f32 = 4.0, 0.0..=8.0;
        /// How near a thing must be to hide the sky from another.
        radius: f32 = 0.5, 0.02..=2.0;
        /// How many times narrower than the picture the occlusion's buffer is.
        shrink: u32 = 4, 1..=8;
        /// Whether the occlusion is blurred.
        blur: bool = true;
        /// How many samples a pixel has, across and down.
        supersample: u32 = 1, 1..=3;
        /// The camera.
        camera: Viewpoint = VIEWPOINT;
    }
}

pub fn view() -> View {
    let small = |name| Figure::new(name).size(320, 240);
    let wall = |figure: Figure| {
        figure
            .set("target", "-3,2.25,0.3")
            .set("fov", "17")
            .set("sun_turn", "-12")
            .set("sun_height", "48")
            .set("map_size", "1600")
            .set("shrink", "1")
    };
    let dusk = |name| small(name).set("sun_turn", "150").set("sun_height", "8").set("shrink", "1");
    let hidden = |figure: Figure| figure.set("show", "occlusion").set("shrink", "1");
    let prepare = |scenery, knobs: &SceneKnobs| Ok(Set::new(scenery, &knobs.sun, knobs.mistake));
    let about = "A terrace in the afternoon sun, or your own model.";
    View::with_two_stages("shadows", about, Scenery::load, prepare, draw)
        .fitting(CAMERA_KNOBS, Set::fitted_camera)
        .figure(Figure::new("shadows"))
        .figure(Figure::new("terrace").set("supersample", "2").set("shrink", "2"))
        .figure(small("no-shadows").set("shadows", "false").set("occlusion", "0"))
        .figure(small("sun-and-shadow").set("occlusion", "0"))
        .figure(small("map").set("show", "map"))
        .figure(small("sunlight").set("show", "sunlight"))
        .figure(small("normals").set("show", "normals"))
        .figure(hidden(small("noisy")).set("blur", "false"))
        .figure(hidden(small("blurred")))
        .figure(dusk("flat-ambient").set("occlusion", "0"))
        .figure(dusk("occluded"))
        .figure(hidden(Figure::mistake("halos")))
        .figure(wall(small("cut-outs")))
        .figure(wall(Figure::mistake("solid-cut-outs")))
}

fn draw(canvas: &mut Canvas, set: &Set, knobs: &Knobs, frame: &Frame) {
    set.report(frame);
    let photo = set.photo(knobs.camera, knobs.shadow);
    smoothly(canvas, knobs.supersample, |canvas| match knobs.show {
        Show::Picture => draw_picture(canvas, &photo, knobs),
        Show::Map => draw_map(canvas, &set.sunlight.map),
        Show::Sunlight => photo.draw(canvas, |seen| {
            let point = photo.point(seen);
            point.tint * point.lit_share
        }),
        Show::Normals => {
            let surfaces = photo.g_buffer(canvas.size());
            canvas.fill_with(|at| {
                surfaces.get(at).map_or(Color::BLACK, |it| normal_color(it.normal))
            });
        }
        Show::Occlusion => draw_occlusion(canvas, &photo, knobs),
    });
}

// ANCHOR: draw_picture
fn draw_picture(canvas: &mut Canvas, photo: &Photo, knobs: &Knobs) {
    let hidden_at = gather(photo, canvas.size(), knobs);
    photo.draw(
        canvas,
        #[inline(always)]
        |seen| {
            let point = photo.point(seen);
            let hidden = if point.is_glass { 0.0 } else { hidden_at(seen.pixel, point.surface) };
            probe!(hidden);
            photo.lit(&point, openness(hidden, knobs.occlusion))
        },
    );
}
// ANCHOR_END: draw_picture

/// The share of the ambient light that is left.
#[inline]
fn openness(hidden: f32, strength: f32) -> f32 {
    1.0 / (1.0 + strength * hidden).powi(2)
}

/// Runs the passes that find how much sky is hidden from the surface that each pixel sees.
fn gather(
    photo: &Photo,
    size: Size,
    knobs: &Knobs,
) -> impl Fn(IVec2, Surface) -> f32 + Sync + use<> {
    let small = Size::new(size.width.div_ceil(knobs.shrink), size.height.div_ceil(knobs.shrink));
    let hiding = |surface, neighbor, radius| photo.mistake.hiding(surface, neighbor, radius);
    let surfaces = photo.g_buffer(small);
    let noisy = Occlusion::gather(&surfaces, &photo.camera, knobs.radius, hiding);
    let occlusion = if knobs.blur { noisy.blurred(&surfaces) } else { noisy };
    // Both pictures are scaled by their heights, about their middles.
    let scale = small.height as f32 / size.height as f32;
    let corner = (small.as_vec2() - size.as_vec2() * scale) / 2.0;
    #[inline(always)]
    move |pixel, surface| occlusion.hidden_at(corner + pixel_center(pixel) * scale, surface)
}

fn draw_occlusion(canvas: &mut Canvas, photo: &Photo, knobs: &Knobs) {
    let (hidden_at, surfaces) =
        (gather(photo, canvas.size(), knobs), photo.g_buffer(canvas.size()));
    canvas.fill_with(|pixel| {
        let hidden = surfaces.get(pixel).map_or(0.0, |surface| hidden_at(pixel, surface));
        Color::grey(srgb::decode(openness(hidden, knobs.occlusion)))
    });
}

/// The map fills the picture's height. Near is dark, and far is light.
fn draw_map(canvas: &mut Canvas, map: &ShadowMap) {
    let (picture, texels) = (canvas.size().as_vec2(), map.view.size.as_vec2());
    canvas.fill_with(|pixel| {
        let texel =
            (((pixel_center(pixel) - picture / 2.0) / picture.y + 0.5) * texels).floor().as_ivec2();
        let is_in_map = Rect::of_size(map.view.size).contains(texel);
        Color::grey(srgb::decode(if is_in_map { map.depths.get(texel) } else { 1.0 }))
    });
}
