//! What a surface is made of, and the light that it sends to the eye.

use common::{Color, probe};
use glam::Vec3;
use lesson03::light::PointLight;
use lesson04::lambert::LightShare;

use crate::highlight::blinn_phong;
use crate::model::Surface;

// ANCHOR: material
/// What a surface does with the light that it catches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    /// The share of each channel that it scatters in all directions: its own colour.
    pub albedo: Color,
    /// The colour and strength of its highlights.
    pub specular: Color,
    /// The higher this is, the smaller they are.
    pub exponent: f32,
}

impl Material {
    /// The light from one lamp that leaves towards the eye: diffuse and highlight together.
    #[inline(always)]
    pub fn reflected(&self, share: &LightShare, normal: Vec3, to_eye: Vec3) -> Color {
        let highlight = blinn_phong(normal, share.to_light, to_eye, self.exponent);
        probe!(highlight);
        share.caught() * (self.albedo + self.specular * highlight)
    }
}
// ANCHOR_END: material

impl Material {
    /// A material with no highlights.
    pub const fn matte(albedo: Color) -> Self {
        Self { albedo, specular: Color::BLACK, exponent: 1.0 }
    }

    /// The same finish in another colour, which may change from one pixel to the next.
    #[inline]
    pub const fn with_albedo(self, albedo: Color) -> Self {
        Self { albedo, ..self }
    }
}

// ANCHOR: lighting
/// All the light in a scene.
#[derive(Clone, Copy, Debug)]
pub struct Lighting<'a> {
    /// The lamps.
    pub lights: &'a [PointLight],
    /// The light that reaches every point, whichever way it faces.
    pub ambient: Color,
}

impl Lighting<'_> {
    /// The colour of a point of a surface, as seen from `eye`.
    #[inline(always)]
    pub fn shade(&self, material: &Material, surface: Surface, eye: Vec3) -> Color {
        let to_eye = (eye - surface.point).normalize_or_zero();
        let mut total = material.albedo * self.ambient;
        for light in self.lights {
            let share = LightShare::of(light, surface.point, surface.normal);
            probe!(share);
            if share.cosine > 0.0 {
                total += material.reflected(&share, surface.normal, to_eye);
            }
        }
        total
    }
}
// ANCHOR_END: lighting

#[cfg(test)]
mod tests;
