//! A floor tile whose pattern carries on into its neighbours.

use common::{Size, rgb};
use glam::Vec2;

use super::layers;
use crate::texture::Texture;

/// One tile, `side` texels each way. Where four meet, their corners make a ring.
pub fn tile(side: u32) -> Texture {
    let (cream, blue, clay) = (rgb(0.62, 0.56, 0.44), rgb(0.04, 0.17, 0.24), rgb(0.50, 0.15, 0.07));
    Texture::paint(Size::new(side, side), |uv| {
        let folded = (uv - 0.5).abs();
        let to_corner = folded.distance(Vec2::splat(0.5));
        let shapes = [
            ((to_corner - 0.38).abs() - 0.07, blue),
            (to_corner - 0.16, clay),
            (folded.x + folded.y - 0.14, blue),
            (0.485 - folded.max_element(), rgb(0.20, 0.18, 0.15)),
        ];
        layers(cream, shapes, 1.0 / side as f32)
    })
}
