//! Screen-space ambient occlusion: how much of the sky a point's neighbours hide from it.

use std::array::from_fn;

use glam::{IVec2, Vec2, Vec3, ivec2};
use lesson01::camera::Camera;
use lesson01::points::GOLDEN_ANGLE;
use lesson07::model::Surface;

use crate::buffer::Buffer;
use crate::g_buffer::GBuffer;

const SAMPLES: usize = 8;
/// A neighbour that is lower than this sine may be the next facet of the same smooth surface.
const LEAST_SINE: f32 = 0.1;

// ANCHOR: hiding
/// How much sky a `neighbor` hides from a surface: the sine of its angle above the surface, less
/// 0.1 and at least 0, times 1 - (distance / `radius`)². From `radius` on, it hides nothing.
#[inline]
pub fn hiding(surface: Surface, neighbor: Vec3, radius: f32) -> f32 {
    let offset = neighbor - surface.point;
    let sine = surface.normal.dot(offset.normalize_or_zero());
    let nearness = 1.0 - offset.length_squared() / (radius * radius);
    (sine - LEAST_SINE).max(0.0) * nearness.max(0.0)
}
// ANCHOR_END: hiding

// ANCHOR: spiral
/// Points that cover a disc of radius 1 evenly, dealt out to the nine pixels of a 3 by 3 block.
fn spirals() -> [[Vec2; SAMPLES]; 9] {
    from_fn(|pixel| {
        from_fn(|sample| {
            let number = (pixel + 9 * sample) as f32;
            let out = ((number + 0.5) / (9 * SAMPLES) as f32).sqrt();
            Vec2::from_angle((sample + SAMPLES * pixel) as f32 * GOLDEN_ANGLE) * out
        })
    })
}
// ANCHOR_END: spiral

/// How much of the sky is hidden from each pixel of a G-buffer.
#[derive(Clone, Debug)]
pub struct Occlusion {
    samples: Buffer<Sample>,
    radius: f32,
}

/// A point that a pixel sees, and how much sky is hidden from it.
#[derive(Clone, Copy, Debug)]
struct Sample {
    point: Vec3,
    hidden: f32,
}

/// The sky is near no surface.
const SKY: Sample = Sample { point: Vec3::INFINITY, hidden: 0.0 };

impl Occlusion {
    // ANCHOR: gather
    /// Has each pixel ask its neighbours within `radius`, in the world, how much they are `hiding`.
    pub fn gather(
        surfaces: &GBuffer,
        camera: &Camera,
        radius: f32,
        hiding: impl Fn(Surface, Vec3, f32) -> f32 + Sync,
    ) -> Self {
        let (spirals, half_height) = (spirals(), surfaces.size().height as f32 / 2.0);
        let samples = Buffer::from_fn(surfaces.size(), |pixel| {
            let Some(surface) = surfaces.get(pixel) else { return SKY };
            let ahead = (surface.point - camera.position).dot(camera.forward);
            let in_pixels = (radius * camera.focus / ahead).clamp(0.0, 1.0) * half_height;
            let spiral = &spirals[(pixel.x % 3 + pixel.y % 3 * 3) as usize];
            let mut sum = 0.0;
            for &step in spiral {
                let neighbor = surfaces.get(pixel + (step * in_pixels).as_ivec2());
                sum += neighbor.map_or(0.0, |it| hiding(surface, it.point, radius));
            }
            Sample { point: surface.point, hidden: sum / SAMPLES as f32 }
        });
        Self { samples, radius }
    }
    // ANCHOR_END: gather

    // ANCHOR: blur
    /// Averages each pixel with the eight around it, which between them asked the whole spiral.
    pub fn blurred(self, surfaces: &GBuffer) -> Self {
        let samples = Buffer::from_fn(surfaces.size(), |pixel| {
            let Some(surface) = surfaces.get(pixel) else { return SKY };
            let hidden = self.average(surface, pixel - 1, [1.0; 3], [1.0; 3]);
            Sample { point: surface.point, hidden }
        });
        Self { samples, ..self }
    }

    /// A weighted average over those samples of a block that lie near the plane of `surface`.
    #[inline(always)]
    fn average<const N: usize>(
        &self,
        surface: Surface,
        corner: IVec2,
        columns: [f32; N],
        rows: [f32; N],
    ) -> f32 {
        let (mut sum, mut total) = (0.0, f32::MIN_POSITIVE);
        for (y, row) in (corner.y..).zip(rows) {
            for (x, column) in (corner.x..).zip(columns) {
                let Sample { point, hidden } = self.samples.get(ivec2(x, y));
                let height = (point - surface.point).dot(surface.normal).abs();
                let weight = if height < 0.1 * self.radius { row * column } else { 0.0 };
                (sum, total) = (sum + hidden * weight, total + weight);
            }
        }
        sum / total
    }
    // ANCHOR_END: blur

    /// How much is hidden from a surface that is seen at `place`, measured in the G-buffer's pixels.
    /// This is bilinear filtering, among the pixels that see the same surface.
    #[inline(always)]
    pub fn hidden_at(&self, place: Vec2, surface: Surface) -> f32 {
        let last = (place + 0.5).as_ivec2();
        let Vec2 { x, y } = place + 0.5 - last.as_vec2();
        self.average(surface, last - 1, [1.0 - x, x], [1.0 - y, y])
    }
}

#[cfg(test)]
mod tests;
