//! Lesson 11's lamps, for sixteen points at once.

use common::{Size, pixel_center};
use glam::{IVec2, Vec2, Vec3};
use lesson01::camera::Camera;
use lesson11::studio::{AMBIENT, Studio};

use super::paint::Paint;
use super::surfaces::Surfaces;
use crate::raster::ramp::pixels_of_block;
use crate::wide::powers::{exp2, log2};
use crate::wide::*;

/// The studio, with the eye at the origin.
#[derive(Clone, Copy, Debug)]
pub struct Lighting {
    positions: [Vec3; 3],
    colors: [Vec3; 3],
    middle: Vec2,
    forward: Vec3,
    /// How much a ray changes for one pixel to the right, and for one pixel down.
    steps: [Vec3; 2],
}

impl Lighting {
    /// For a picture of this size.
    pub fn new(studio: &Studio, size: Size) -> Self {
        let Camera { position, right, up, forward, focus } = studio.camera;
        let pixel = 1.0 / (focus * Camera::screen(size).pixels_per_unit());
        Self {
            positions: studio.lamps.map(|lamp| lamp.position - position),
            colors: studio.lamps.map(|lamp| lamp.color.to_array().into()),
            middle: size.as_vec2() / 2.0,
            forward,
            steps: [right * pixel, up * -pixel],
        }
    }

    /// The ray through each pixel of the block at `corner`, as far as where w is 1.
    #[inline(always)]
    fn rays<S: Simd>(&self, simd: S, corner: IVec2) -> WideVec3<S> {
        let ((x, y), first) = (pixels_of_block(simd), pixel_center(corner) - self.middle);
        let (x, y) = (x.to_float::<f32x16<S>>() + first.x, y.to_float::<f32x16<S>>() + first.y);
        let vectors = [self.steps[0], self.steps[1], self.forward];
        let [right, down, forward] = each!(vector in vectors => WideVec3::splat(simd, vector));
        right.mul_add(x, down.mul_add(y, forward))
    }

    // ANCHOR: shade
    /// The light that each pixel of the block at `corner` gets from its point.
    #[inline(always)]
    pub fn shade<S: Simd>(
        &self,
        simd: S,
        corner: IVec2,
        at: &Surfaces,
        paint: &Paint,
    ) -> WideVec3<S> {
        let (ray, normal) = (self.rays(simd, corner), WideVec3::load(simd, &at.normal));
        let (point, normal) = (ray * at.w.simd_into(simd), normal * inverse_length(normal));
        let from_eye = ray * inverse_length(ray);
        // Each step is taken for all three lamps, so that one need not wait for another.
        let beams = each!(lamp in self.positions => {
            Beam::new(WideVec3::splat(simd, lamp) - point, normal, from_eye)
        });
        let diffuse = self.sum(each!(beam in beams => beam.caught));
        let ambient = WideVec3::splat(simd, Vec3::splat(AMBIENT));
        let light = WideVec3::load(simd, &paint.albedo).times(diffuse + ambient);
        if !paint.is_shiny {
            return light;
        }
        let shares = highlights(beams, -normal.dot(from_eye), paint.exponent.simd_into(simd));
        light + WideVec3::load(simd, &paint.specular).times(self.sum(shares))
    }
    // ANCHOR_END: shade

    /// So much of each lamp's colour.
    #[inline(always)]
    fn sum<S: Simd>(&self, amounts: [f32x16<S>; 3]) -> WideVec3<S> {
        let [a, b, c] = each!(color in self.colors => WideVec3::splat(amounts[0].simd, color));
        a.mul_add(amounts[0], b.mul_add(amounts[1], c * amounts[2]))
    }
}

/// How one lamp's light arrives at each point.
#[derive(Clone, Copy)]
struct Beam<S: Simd> {
    /// The cosine between the normal and the way to the lamp.
    cosine: f32x16<S>,
    /// The share of the lamp's colour that the surface catches.
    caught: f32x16<S>,
    /// The cosine between the way to the lamp and the way from the eye.
    behind: f32x16<S>,
}

impl<S: Simd> Beam<S> {
    /// `offset` leads from the point to the lamp.
    #[inline(always)]
    fn new(offset: WideVec3<S>, normal: WideVec3<S>, from_eye: WideVec3<S>) -> Self {
        let nearness = inverse_length(offset);
        let cosine = normal.dot(offset) * nearness;
        let caught = cosine.max(0.0) * (nearness * nearness);
        Self { cosine, caught, behind: from_eye.dot(offset) * nearness }
    }
}

/// One over each vector's length. It is finite even if that is 0.
#[inline(always)]
fn inverse_length<S: Simd>(WideVec3 { x, y, z }: WideVec3<S>) -> f32x16<S> {
    x.mul_add(x, y.mul_add(y, z.mul_add(z, f32::MIN_POSITIVE))).sqrt().recip()
}

// ANCHOR: highlights
/// The share of each lamp's colour that is in its highlight. `facing` is the cosine between the
/// normal and the way to the eye.
#[inline(always)]
fn highlights<S: Simd>(
    beams: [Beam<S>; 3],
    facing: f32x16<S>,
    exponent: f32x16<S>,
) -> [f32x16<S>; 3] {
    // The square of Blinn's cosine needs no root, and wants only half the exponent.
    let squares = each!(beam in beams => {
        let along = (beam.cosine + facing).max(0.0);
        at_most(along * along / beam.behind.mul_add(-2.0, 2.0).abs(), 1.0)
    });
    let logarithms = each!(square in squares => {
        let of_zero = f32x16::splat(square.simd, f32::MIN);
        (square.simd_gt(0.0).select(log2(square), of_zero) * (exponent * 0.5)).max(-60.0)
    });
    each!(lamp in [0, 1, 2] => exp2(logarithms[lamp]) * beams[lamp].caught)
}
// ANCHOR_END: highlights
