//! A small texture, magnified by each filter.

use common::{Canvas, Figure, Frame, Result, View, pixel_center, probe};
use glam::Vec2;
use lesson01::plane::Plane;

use super::stage::BACKGROUND;
use crate::filter::Filter;
use crate::own_picture::OwnPicture;
use crate::patterns::boat;
use crate::texture::Texture;
use crate::wrap::Wrap;

common::knobs! {
    struct Knobs {
        /// How many times larger than its panel the texture is drawn.
        zoom: f32 = 1.0, 0.25..=16.0;
        /// The texture coordinates in the middle of each panel.
        center: Vec2 = Vec2::splat(0.5), 0.0..=1.0;
    }
}

pub fn view() -> View {
    View::with_scene("filters", "A small texture, magnified by each filter.", prepare, draw)
        .figure(Figure::new("filters").size(720, 420))
}

fn prepare(picture: &OwnPicture) -> Result<Texture> {
    Ok(picture.or(boat)?.wrapped(Wrap::Clamp, Wrap::Clamp))
}

fn draw(canvas: &mut Canvas, texture: &Texture, knobs: &Knobs, _: &Frame) {
    canvas.in_panels(2, 1, |number, panel| {
        let filter = Filter::ALL[number];
        let size = panel.size();
        // The texture keeps its proportions, and fits the panel with a margin.
        let extent = texture.size().as_vec2();
        let texels_high = (extent.x / size.aspect()).max(extent.y) * 1.125;
        let plane = Plane::new(size, texels_high / knobs.zoom);
        panel.fill_with(|pixel| {
            let uv = knobs.center + plane.plane_from_picture(pixel_center(pixel)) / extent;
            probe!(uv);
            let is_on_texture = (uv - 0.5).abs().max_element() < 0.5;
            if is_on_texture { texture.sample(uv, filter) } else { BACKGROUND }
        });
        panel.caption(filter.name());
    });
}
