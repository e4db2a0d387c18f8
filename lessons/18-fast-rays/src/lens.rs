//! The rays of a camera, as slopes.

use common::Size;
use glam::{IVec2, Vec2, Vec3, vec2};
use lesson01::camera::Camera;
use lesson05::ray::Ray;
use lesson17::wide::*;

use crate::crossing::WideVec2;

/// A packet is a square of rays, this many each way: one for each lane.
pub const PACKET: usize = lesson17::tiles::BLOCK as usize;

// ANCHOR: lens
/// A camera, with one ray for each pixel of a picture.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    /// The camera.
    pub camera: Camera,
    /// The pixel whose ray goes straight ahead. It need not be a whole one.
    middle: Vec2,
    /// How much the slope changes from one pixel to the next, across and down.
    step: Vec2,
}

impl Lens {
    /// Each ray goes through the point `within` its pixel, whose centre is (0.5, 0.5).
    pub fn new(camera: Camera, size: Size, within: Vec2) -> Self {
        let step = vec2(2.0, -2.0) / (size.height as f32 * camera.focus);
        Self { camera, middle: size.as_vec2() / 2.0 - within, step }
    }

    /// How far a pixel's ray moves to the right and up, for each unit that it moves ahead.
    #[inline(always)]
    pub fn slope(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.middle) * self.step
    }

    /// Points as the camera sees them: x to the right, y up and z ahead.
    #[inline(always)]
    pub fn see<S: Simd>(&self, simd: S, points: WideVec3<S>) -> WideVec3<S> {
        let Camera { position, right, up, forward, .. } = self.camera;
        let from_eye = points - WideVec3::splat(simd, position);
        WideVec3 { x: along(from_eye, right), y: along(from_eye, up), z: along(from_eye, forward) }
    }
}
// ANCHOR_END: lens

/// A dot product that is not fused, and so is the same on every instruction set.
#[inline(always)]
fn along<S: Simd>(vectors: WideVec3<S>, axis: Vec3) -> f32x16<S> {
    vectors.x * axis.x + vectors.y * axis.y + vectors.z * axis.z
}

impl Lens {
    /// The slopes of the packet whose top left pixel is `corner`, in reading order.
    #[inline(always)]
    pub fn slopes<S: Simd>(&self, simd: S, corner: IVec2) -> WideVec2<S> {
        let x = f32x16::from_fn(simd, |lane| (lane % PACKET) as f32) + corner.x as f32;
        let y = f32x16::from_fn(simd, |lane| (lane / PACKET) as f32) + corner.y as f32;
        WideVec2 { x: (x - self.middle.x) * self.step.x, y: (y - self.middle.y) * self.step.y }
    }

    /// The directions of that packet's rays. Each goes one unit ahead, and so is not a unit vector.
    #[inline(always)]
    pub fn directions<S: Simd>(&self, simd: S, corner: IVec2) -> WideVec3<S> {
        let (Camera { right, up, forward, .. }, slopes) = (self.camera, self.slopes(simd, corner));
        let aside = WideVec3::splat(simd, right) * slopes.x + WideVec3::splat(simd, up) * slopes.y;
        WideVec3::splat(simd, forward) + aside
    }

    /// A pixel's ray, as lesson 05 would have it.
    #[inline]
    pub fn ray(&self, pixel: IVec2) -> Ray {
        Ray::through(&self.camera, self.slope(pixel.as_vec2()) * self.camera.focus)
    }
}
