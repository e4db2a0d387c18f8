//! What the floors, walls and ceilings are covered with. Every pattern is drawn in metres.

use std::sync::Arc;

use common::{Color, Size, rgb};
use glam::{Vec2, Vec2Swizzles, vec2};
use lesson01::random::Random;
use lesson08::texture::Texture;
use lesson08::wrap::Wrap;

use super::site::Covering;

const TEXELS_PER_METRE: f32 = 56.0;
pub const GOLD: Color = rgb(0.85, 0.52, 0.12);
pub const IVORY: Color = rgb(0.80, 0.74, 0.62);
pub const LAPIS: Color = rgb(0.02, 0.06, 0.28);

fn covering(size: Vec2, along_v: Wrap, color_at: impl Fn(Vec2) -> Color) -> Covering {
    let texels = (size * TEXELS_PER_METRE).round().as_uvec2();
    let texture = Texture::paint(Size::new(texels.x, texels.y), |uv| color_at(uv * size));
    Covering(Arc::new(texture.wrapped(Wrap::Repeat, along_v)), size)
}

fn layers<const N: usize>(ground: Color, shapes: [(f32, Color); N]) -> Color {
    lesson08::patterns::layers(ground, shapes, 1.5 / TEXELS_PER_METRE)
}

/// The signed distance to the stripe from `low` to `high`.
fn between(value: f32, low: f32, high: f32) -> f32 {
    (low - value).max(value - high)
}

/// How far a point is from the middle of its square in a grid, along each axis.
fn folded(point: Vec2, side: f32) -> Vec2 {
    ((point / side).fract_gl() - 0.5).abs() * side
}

/// Blocks of this `size` in staggered rows, each its own blend of two colours. The pattern repeats
/// after `columns` of them.
fn courses(
    point: Vec2,
    size: Vec2,
    columns: f32,
    [dark, light]: [Color; 2],
    joint: Color,
) -> Color {
    let row = (point.y / size.y).floor();
    let place = point / size + vec2(0.5 * row, 0.0);
    let number = (place.x.floor().rem_euclid(columns) + row * columns) as u32;
    let blend = Random::new(number.wrapping_mul(number).wrapping_mul(7919)).fraction();
    let to_joint = ((0.5 - (place.fract_gl() - 0.5).abs()) * size).min_element();
    layers(dark.lerp(light, blend), [(to_joint - 0.01, joint)])
}

/// The signed distance, roughly, to a star of eight points.
fn star(from_center: Vec2, radius: f32) -> f32 {
    let diamond = from_center.element_sum() * std::f32::consts::FRAC_1_SQRT_2;
    from_center.max_element().min(diamond) - radius
}

pub fn marble() -> Covering {
    covering(Vec2::splat(3.0), Wrap::Repeat, |point| {
        let (in_bay, in_tile) = (folded(point, 3.0), folded(point, 1.5));
        let (red, green) = (rgb(0.36, 0.09, 0.06), rgb(0.07, 0.14, 0.13));
        let shapes = [
            (in_tile.element_sum() * 0.7 - 0.42, rgb(0.40, 0.33, 0.25)),
            (star(in_bay, 0.36), red),
            (star(in_bay, 0.16), IVORY),
            (1.40 - in_bay.max_element(), green),
        ];
        layers(rgb(0.66, 0.59, 0.47), shapes)
    })
}

pub fn sandstone() -> Covering {
    covering(vec2(3.0, 6.5), Wrap::Clamp, |point| {
        let stone = [rgb(0.52, 0.38, 0.23), rgb(0.66, 0.52, 0.34)];
        let blocks = courses(point, vec2(1.0, 0.45), 3.0, stone, rgb(0.38, 0.27, 0.16));
        layers(
            blocks,
            [(point.y - 0.88, rgb(0.26, 0.07, 0.045)), (between(point.y, 0.78, 0.9), IVORY)],
        )
    })
}

pub fn stars() -> Covering {
    covering(vec2(1.5, 3.0), Wrap::Repeat, |point| {
        let to_star = |offset: f32, radius| star(folded(point + offset, 0.75), radius);
        let to_rib = point.y.min(3.0 - point.y);
        let shapes = [
            (to_star(0.0, 0.06).min(to_star(0.375, 0.025)), GOLD),
            (to_rib - 0.24, GOLD),
            (to_rib - 0.17, rgb(0.36, 0.07, 0.04)),
        ];
        layers(LAPIS, shapes)
    })
}

pub fn coffers(beam: Color, hollow: Color) -> Covering {
    covering(Vec2::splat(1.5), Wrap::Repeat, |point| {
        let from_center = folded(point, 1.5);
        let square = from_center.max_element();
        layers(
            beam,
            [(square - 0.6, beam * 0.5), (square - 0.52, hollow), (star(from_center, 0.1), GOLD)],
        )
    })
}

pub fn flagstones() -> Covering {
    covering(Vec2::splat(4.0), Wrap::Repeat, |point| {
        let stone = [rgb(0.34, 0.30, 0.24), rgb(0.48, 0.42, 0.33)];
        courses(point, vec2(1.0, 2.0 / 3.0), 4.0, stone, rgb(0.17, 0.17, 0.11))
    })
}

pub fn plaster() -> Covering {
    covering(vec2(1.0, 6.5), Wrap::Clamp, |point| {
        let diamond = folded(point - vec2(0.0, 0.2), 0.5).element_sum() * 0.7 - 0.13;
        let frieze = between(point.y, 5.2, 5.7);
        let shapes = [
            ((point.y - 0.7).min(frieze - 0.08).min(6.2 - point.y), IVORY),
            (frieze, rgb(0.02, 0.20, 0.28)),
            (diamond.max(frieze), IVORY),
        ];
        layers(rgb(0.62, 0.20, 0.08), shapes)
    })
}

pub fn parquet() -> Covering {
    covering(Vec2::splat(3.0), Wrap::Repeat, |point| {
        let is_turned = (point / 1.5).floor().element_sum() == 1.0;
        let point = if is_turned { point.yx() } else { point };
        let wood = [rgb(0.24, 0.10, 0.035), rgb(0.40, 0.20, 0.07)];
        courses(point, vec2(1.5, 0.25), 2.0, wood, rgb(0.15, 0.06, 0.02))
    })
}

pub fn wallpaper() -> Covering {
    covering(vec2(1.0, 4.6), Wrap::Clamp, |point| {
        let in_panel = ((point - vec2(0.5, 0.52)).abs() - vec2(0.36, 0.26)).max_element();
        let shapes = [
            (folded(point, 0.5).x - 0.1, rgb(0.035, 0.17, 0.14)),
            ((point.y - 1.0).min(4.2 - point.y), IVORY),
            (in_panel.abs() - 0.015, IVORY * 0.55),
            (between(point.y, 0.96, 1.02).min(between(point.y, 4.14, 4.22)), GOLD),
        ];
        layers(rgb(0.025, 0.13, 0.11), shapes)
    })
}

pub fn bricks() -> Covering {
    covering(vec2(3.0, 2.2), Wrap::Repeat, |point| {
        let clay = [rgb(0.26, 0.20, 0.18), rgb(0.42, 0.33, 0.28)];
        courses(point, vec2(0.6, 0.275), 5.0, clay, rgb(0.16, 0.14, 0.13))
    })
}

pub fn mosaic() -> Covering {
    covering(Vec2::splat(1.5), Wrap::Repeat, |point| {
        let to_star = star(folded(point, 1.5), 0.53);
        let shapes = [
            (to_star, rgb(0.26, 0.36, 0.38)),
            (to_star + 0.3, rgb(0.08, 0.16, 0.24)),
            (to_star.abs() - 0.025, rgb(0.50, 0.48, 0.42)),
        ];
        layers(rgb(0.10, 0.17, 0.24), shapes)
    })
}
