//! Shadows on flat ground, made by squashing meshes on to it. Any other kind waits for lesson 14.

use common::{Rect, Size};
use glam::{Vec2, Vec3, Vec3Swizzles};
use lesson01::points::GOLDEN_ANGLE;
use lesson02::coverage::ScreenTriangle;
use lesson06::mesh::Mesh;
use lesson08::texture::{Texture, position_from_uv};
use lesson08::wrap::Wrap;

/// How far the ground reaches from the origin, along x and along z.
pub const REACH: f32 = 8.0;

/// The texture coordinates of a point of the ground.
#[inline]
pub fn ground_uv(point: Vec2) -> Vec2 {
    point * (0.5 / REACH) + 0.5
}

/// For each texel of the ground, the share of the directions `to_lights` that `mesh` leaves open.
pub fn openness(mesh: &Mesh, side: u32, to_lights: &[Vec3]) -> Texture<f32> {
    let size = Size::new(side, side);
    // Each texel's count of lights hidden, and the last of them, so that none counts twice.
    let mut hidden = vec![(0, usize::MAX); size.area()];
    for (light, to_light) in to_lights.iter().enumerate() {
        let slide = to_light.xz() / to_light.y.max(0.05);
        let squash = |point: &Vec3| position_from_uv(ground_uv(point.xz() - slide * point.y), size);
        let squashed: Vec<_> = mesh.positions.iter().map(squash).collect();
        let corners = (0..mesh.triangles.len()).map(|triangle| mesh.corners(triangle, &squashed));
        for triangle in corners.filter_map(ScreenTriangle::new) {
            triangle.for_each_pixel(Rect::of_size(size), |texel, _| {
                let (count, last) = &mut hidden[Rect::of_size(size).index_of(texel)];
                (*count, *last) = (*count + u32::from(*last != light), light);
            });
        }
    }
    let open = hidden.iter().map(|&(count, _)| 1.0 - count as f32 / to_lights.len() as f32);
    softened(&Texture::new(size, open.collect()).wrapped(Wrap::Clamp, Wrap::Clamp))
}

/// `count` directions, spread evenly over a disc of `radius` that faces along `middle`.
pub fn around(middle: Vec3, radius: f32, count: u32) -> Vec<Vec3> {
    let (right, up) = middle.any_orthonormal_pair();
    let direction = |number| {
        let out = radius * ((number as f32 + 0.5) / count as f32).sqrt();
        let on_disc = Vec2::from_angle(number as f32 * GOLDEN_ANGLE) * out;
        right * on_disc.x + up * on_disc.y + middle * (1.0 - out * out).sqrt()
    };
    (0..count).map(direction).collect()
}

fn softened(texture: &Texture<f32>) -> Texture<f32> {
    let near = |texel| Rect { min: texel - 1, max: texel + 2 }.pixels().map(|it| texture.get(it));
    Texture::from_fn(texture.size(), |texel| near(texel).sum::<f32>() / 9.0)
        .wrapped(Wrap::Clamp, Wrap::Clamp)
}
