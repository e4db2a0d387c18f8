//! What lies beyond the edge of a texture, in each wrap mode.

use common::{Canvas, Color, Figure, Frame, Result, View, pixel_center, probe};
use glam::Vec2;
use lesson01::plane::Plane;
use lesson02::line;

use super::stage::BACKGROUND;
use crate::filter::Filter;
use crate::own_picture::OwnPicture;
use crate::patterns::boat;
use crate::texture::Texture;
use crate::wrap::Wrap;

common::knobs! {
    struct Knobs {
        /// How far u and v run from one side of a panel to the other.
        span: f32 = 3.0, 1.0..=9.0;
        /// How to read the texture.
        filter: Filter = Filter::Nearest;
    }
}

pub fn view() -> View {
    View::with_scene("wrap", "What lies beyond the edge of a texture.", prepare, draw)
        .figure(Figure::new("wrap").size(768, 300))
}

fn prepare(picture: &OwnPicture) -> Result<[Texture; 3]> {
    let texture = picture.or(boat)?;
    Ok(Wrap::ALL.map(|wrap| texture.clone().wrapped(wrap, wrap)))
}

fn draw(canvas: &mut Canvas, textures: &[Texture; 3], knobs: &Knobs, _: &Frame) {
    canvas.in_panels(3, 1, |number, panel| {
        let size = panel.size();
        let plane = Plane::new(size, knobs.span / size.aspect().min(1.0) * 16.0 / 15.0);
        panel.fill_with(|pixel| {
            let offset = plane.plane_from_picture(pixel_center(pixel));
            let uv = offset + 0.5;
            probe!(uv);
            let is_shown = offset.abs().max_element() < knobs.span / 2.0;
            if is_shown { textures[number].sample(uv, knobs.filter) } else { BACKGROUND }
        });
        frame_the_original(panel, plane);
        panel.caption(Wrap::ALL[number].name());
    });
}

fn frame_the_original(panel: &mut Canvas, plane: Plane) {
    let width = panel.size().height as f32 / 150.0;
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let [from, to] = [side - side.perp(), side + side.perp()]
            .map(|corner| plane.picture_from_plane(corner / 2.0));
        line::draw(panel, from, to, width, Color::WHITE);
    }
}
