//! The levels of a mipmap, side by side.

use common::{Canvas, Color, Figure, Frame, Rect, Result, View, pixel_center, probe};
use glam::{Vec2, vec2};
use lesson08::own_picture::OwnPicture;
use lesson08::patterns::poster;
use lesson08::texture::{Texture, uv_from_position};

use super::BACKGROUND;
use super::mosaic::mosaic;
use crate::footprint::Footprint;
use crate::mipmap::Mipmap;

common::choices! {
    /// A generated texture.
    enum Pattern {
        /// The floor's.
        Mosaic = "mosaic",
        /// Lesson 08's sunset.
        Poster = "poster",
    }
}

common::knobs! {
    struct SceneKnobs {
        /// Your own picture.
        picture: OwnPicture = OwnPicture::default();
        /// Which texture to generate.
        pattern: Pattern = Pattern::Mosaic;
        /// How many texels it has each way.
        texels: u32 = 256, 1..=1024;
    }
}

common::knobs! {
    struct Knobs {
        /// Draw the levels to one scale, and not all at one size.
        to_scale: bool = false;
    }
}

pub fn view() -> View {
    let odd = Figure::new("pyramid-odd").set("pattern", "poster").set("texels", "111");
    View::with_scene("pyramid", "The levels of a mipmap, side by side.", prepare, draw)
        .figure(Figure::new("pyramid").size(648, 320).set("to_scale", "on"))
        .figure(Figure::new("pyramid-enlarged").size(640, 320))
        .figure(odd.size(600, 350))
}

fn prepare(knobs: &SceneKnobs) -> Result<Mipmap> {
    let texture = knobs.picture.or(|| match knobs.pattern {
        Pattern::Mosaic => mosaic(knobs.texels),
        Pattern::Poster => poster(knobs.texels),
    })?;
    Ok(Mipmap::new(texture))
}

fn draw(canvas: &mut Canvas, mipmap: &Mipmap, knobs: &Knobs, frame: &Frame) {
    let texels = |level: &Texture| level.size().area();
    frame.report("levels", mipmap.levels().len());
    frame.report("texels_in_level_0", texels(&mipmap.levels()[0]));
    frame.report("texels_in_all", mipmap.levels().iter().map(texels).sum::<usize>());
    canvas.fill(BACKGROUND);
    if knobs.to_scale { draw_to_scale(canvas, mipmap) } else { draw_at_one_size(canvas, mipmap) }
}

fn draw_to_scale(canvas: &mut Canvas, mipmap: &Mipmap) {
    let (size, finest) = (canvas.size().as_vec2(), mipmap.size().as_vec2());
    let gap = size.y / 26.0;
    let gaps = gap * mipmap.coarsest() as f32;
    let total: f32 = mipmap.levels().iter().map(|level| level.size().width as f32).sum();
    let scale = ((0.98 * size.x - gaps) / total).min(0.8 * size.y / finest.y).max(0.0);
    let mut left = (size.x - gaps - total * scale) / 2.0;
    let bottom = size.y * 0.45 + finest.y * scale / 2.0;
    for number in 0..=mipmap.coarsest() {
        let extent = mipmap.levels()[number].size().as_vec2() * scale;
        draw_level(canvas, mipmap, number, vec2(left, bottom - extent.y), extent);
        let below = vec2(left + extent.x / 2.0, bottom + 1.4 * gap);
        canvas.label(&number.to_string(), below, 1.5 * gap, Color::grey(0.8));
        left += extent.x + gap;
    }
}

fn draw_at_one_size(canvas: &mut Canvas, mipmap: &Mipmap) {
    let count = mipmap.levels().len() as u32;
    let rows = ((count as f32 / canvas.size().aspect()).sqrt().round() as u32).clamp(1, count);
    canvas.in_panels(count.div_ceil(rows), rows, |number, panel| {
        let Some(level) = mipmap.levels().get(number) else { return };
        let (size, finest) = (panel.size().as_vec2(), mipmap.size().as_vec2());
        let extent = finest * (size * vec2(0.92, 0.78) / finest).min_element();
        let corner = (size * vec2(1.0, 0.88) - extent) / 2.0;
        draw_level(panel, mipmap, number, corner, extent);
        let line = (0.11 * size.y).min(0.14 * size.x);
        let below = vec2(size.x / 2.0, corner.y + extent.y + 0.8 * line);
        panel.label(&format!("{number}: {}", level.size()), below, line, Color::grey(0.8));
    });
}

/// Draws a level with its texels as squares. One too large for its place is filtered down to it.
fn draw_level(canvas: &mut Canvas, mipmap: &Mipmap, number: usize, corner: Vec2, extent: Vec2) {
    let min = corner.round().as_ivec2();
    let area = Rect { min, max: min + extent.round().max(Vec2::ONE).as_ivec2() };
    canvas.in_area(area, |place| {
        let (size, level) = (place.size(), &mipmap.levels()[number]);
        let step = size.as_vec2().recip();
        place.fill_with(|pixel| {
            let uv = uv_from_position(pixel_center(pixel), size);
            probe!(number, uv);
            match level.size().width <= size.width {
                true => level.nearest(uv),
                false => {
                    mipmap.trilinear(&Footprint { uv, steps: [step.with_y(0.0), step.with_x(0.0)] })
                }
            }
        });
    });
}
