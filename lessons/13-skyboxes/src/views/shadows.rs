//! Shadows on flat ground, made by squashing meshes on to it. Any other kind waits for lesson 14.

use common::{Rect, Size};
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use lesson01::points::GOLDEN_ANGLE;
use lesson02::coverage::ScreenTriangle;
use lesson02::snapping::{SUBPIXELS, snap_anywhere};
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
        let cells: Vec<_> = squashed.iter().map(|&point| next_center(point)).collect();
        // Nearly all the triangles of a fine mesh fall between the texels' centres.
        let may_cover = |&triangle: &usize| {
            let [a, b, c] = mesh.corners(triangle, &cells);
            (a.cmpne(b) | a.cmpne(c)).all()
        };
        let corners =
            (0..mesh.triangles.len()).filter(may_cover).map(|it| mesh.corners(it, &squashed));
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

/// The column and the row of the first centre that is at `point` or beyond it.
#[inline]
fn next_center(point: Vec2) -> IVec2 {
    ((snap_anywhere(point) + (SUBPIXELS / 2 - 1)) >> SUBPIXELS.ilog2()).as_ivec2()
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
