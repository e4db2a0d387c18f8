//! One polygon, cut up as a fan and by its ears.

use common::{Canvas, Color, Figure, Frame, View, rgb};
use glam::{DVec2, Vec2};
use lesson01::plane::Plane;
use lesson02::coverage::ScreenTriangle;
use lesson02::line;
use lesson09::clip::fan;

use crate::polygon::clip_ears;

common::knobs! {
    struct Knobs {
        /// How many ears have been cut off in the middle panel.
        ears: u32 = 3, 0..=7;
    }
}

#[rustfmt::skip]
const OUTLINE: [[f64; 2]; 9] = [
    [-4.0, -3.0], [0.0, -3.6], [4.0, -3.0], [4.2, 3.4], [1.8, 3.8], [2.0, -0.8], [-1.0, -0.4],
    [-0.8, 3.0], [-4.2, 4.0],
];
const PAINTS: [Color; 4] =
    [rgb(0.9, 0.45, 0.04), rgb(0.07, 0.3, 0.9), rgb(0.05, 0.55, 0.2), rgb(0.45, 0.2, 0.9)];
const BACKGROUND: Color = rgb(0.022, 0.026, 0.036);

pub fn view() -> View {
    View::new("ears", "One polygon, cut up as a fan and by its ears.", draw)
        .figure(Figure::new("ears").size(720, 260))
}

fn draw(canvas: &mut Canvas, knobs: &Knobs, _: &Frame) {
    let outline = OUTLINE.map(DVec2::from);
    let ears = clip_ears(&outline).unwrap_or_default();
    let numbers = Vec::from_iter(0..outline.len() as u32);
    let fanned = Vec::from_iter(fan(&numbers).map(|triangle| triangle.map(|it| it as usize)));
    let panels = [
        (&fanned[..], "a fan".to_owned()),
        (&ears[..ears.len().min(knobs.ears as usize)], format!("{} cut off", knobs.ears)),
        (&ears[..], "every ear".to_owned()),
    ];
    canvas.fill(BACKGROUND);
    canvas.in_panels(3, 1, |number, panel| {
        let plane = Plane::new(panel.size(), 11.0_f32.max(10.0 / panel.size().aspect()));
        let corners = outline.map(|it| plane.picture_from_plane(it.as_vec2() + 0.3 * Vec2::Y));
        let pen = plane.pixels_per_unit() / 20.0;
        let (triangles, caption) = &panels[number];
        for (triangle, paint) in triangles.iter().zip(PAINTS.iter().cycle()) {
            tint(panel, triangle.map(|it| corners[it]), *paint);
        }
        for triangle in *triangles {
            line::draw_outline(panel, triangle.map(|it| corners[it]), pen, BACKGROUND);
        }
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            line::draw(panel, from, to, 1.8 * pen, Color::WHITE);
            line::draw(panel, from, from, 6.0 * pen, Color::WHITE);
        }
        panel.caption(caption);
    });
}

/// Paints thinly, so that overlaps show. A triangle that faces backwards is red.
fn tint(canvas: &mut Canvas, corners: [Vec2; 3], paint: Color) {
    let Some(triangle) = ScreenTriangle::new(corners) else { return };
    let paint = if triangle.counter_clockwise { paint } else { rgb(1.0, 0.03, 0.02) };
    triangle.for_each_pixel(canvas.bounds(), |pixel, _| {
        canvas.put(pixel, canvas.get(pixel).lerp(paint, 0.6));
    });
}
