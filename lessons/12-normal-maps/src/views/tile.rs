//! A flat tile: its heights, its normals, and what a lamp makes of them.

use common::{Canvas, Figure, Frame, NoKnobs, Result, View, pixel_center, probe};
use glam::{Vec2, Vec3};
use lesson01::plane::Plane;
use lesson07::model::Surface;
use lesson08::texture::Texture;

use super::relief::{TALLEST, lamp_at, maps};
use super::stage::{BACKGROUND, as_stored};
use crate::normal_map::{Packed, deepened, unpack};

common::knobs! {
    struct Knobs {
        /// How high the bumps seem: 1 as they were made.
        depth: f32 = 1.0, -4.0..=4.0;
        /// Where the lamp starts, in degrees counter-clockwise from the right.
        lamp: f32 = 120.0, -180.0..=180.0;
    }
}

const DEGREES_PER_SECOND: f32 = 40.0;

type Maps = (Texture<f32>, Texture<Packed>);

pub fn view() -> View {
    let about = "A flat tile: its height map, its normal map, and the tile lit by that.";
    View::with_scene("tile", about, prepare, draw).figure(Figure::new("tile").size(660, 258))
}

fn prepare(_: &NoKnobs) -> Result<Maps> {
    Ok(maps())
}

fn draw(canvas: &mut Canvas, (heights, normals): &Maps, knobs: &Knobs, frame: &Frame) {
    let light = lamp_at(knobs.lamp + DEGREES_PER_SECOND * frame.time());
    canvas.in_panels(3, 1, |number, panel| {
        let plane = Plane::new(panel.size(), (2.1 / panel.size().aspect()).max(2.45));
        panel.fill_with(|pixel| {
            let at = plane.plane_from_picture(pixel_center(pixel)) - Vec2::Y * 0.1;
            let uv = (at + 1.0) / 2.0;
            probe!(uv);
            match number {
                _ if at.abs().max_element() > 1.0 => BACKGROUND,
                0 => as_stored(Vec3::splat(0.5 + 0.5 * heights.bilinear(uv) / TALLEST)),
                1 => as_stored(normals.bilinear(uv)),
                _ => {
                    // ANCHOR: shade
                    let normal = deepened(unpack(normals.bilinear(uv)), knobs.depth).normalize();
                    let surface = Surface { point: at.extend(0.0), normal };
                    // ANCHOR_END: shade
                    probe!(surface);
                    light(surface, Vec3::Z * 40.0)
                }
            }
        });
        panel.caption(["height map", "normal map", "lit"][number]);
    });
}
