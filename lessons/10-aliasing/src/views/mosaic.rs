//! The floor's texture. Strong contrast and fine lines make it as hard to draw as a floor can be.

use common::{Color, Size, rgb};
use glam::Vec2;
use lesson08::patterns::layers;
use lesson08::texture::Texture;

const CREAM: Color = rgb(0.86, 0.78, 0.62);
const INK: Color = rgb(0.006, 0.02, 0.035);
const GOLD: Color = rgb(0.80, 0.36, 0.04);

/// The usual side of a [`mosaic`].
pub const SIDE: u32 = 256;

/// A cream diamond, `side` texels each way. Where four meet, their corners make a dark one.
pub fn mosaic(side: u32) -> Texture {
    Texture::paint(Size::new(side, side), |uv| {
        let folded = (uv - 0.5).abs();
        let from_middle = folded.x + folded.y;
        let shapes = [
            (from_middle - 0.5, CREAM),
            ((from_middle - 0.40).abs() - 0.015, INK),
            ((from_middle - 0.60).abs() - 0.015, GOLD),
            (folded.length() - 0.07, INK),
            (folded.distance(Vec2::splat(0.5)) - 0.07, GOLD),
        ];
        layers(INK, shapes, 1.0 / side as f32)
    })
}
