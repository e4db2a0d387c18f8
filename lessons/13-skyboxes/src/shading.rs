//! The sky's light, its reflection and the sun's highlight, all on one surface.

use common::{Color, probe};
use glam::Vec3;
use lesson07::material::Material;
use lesson10::footprint::Footprint;
use lesson11::material::exponent_from_roughness;
use lesson11::scene::Scene;
use lesson11::surface_point::{SurfacePoint, read};
use lesson12::basketball::SEAM;

use crate::fresnel::{VARNISH, schlick};
use crate::reflection::{coated, highlight, reflection, tinted};
use crate::sky::Sky;

// ANCHOR: shade
/// What a surface does with the light of a sky.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finish {
    /// Its own colour.
    pub albedo: Color,
    /// The higher this is, the sharper its highlights and reflections are.
    pub exponent: f32,
    /// 1 for a metal, and 0 for anything else.
    pub metal: f32,
    /// The reflection mask: 1 where it is varnished, and 0 where it is bare.
    pub mask: f32,
}

impl Finish {
    /// The colour of a surface that catches `diffuse` and mirrors `shine`. `cosine` says how
    /// squarely it faces the eye.
    #[inline(always)]
    pub fn mix(&self, diffuse: Color, shine: Color, cosine: f32) -> Color {
        let beneath = tinted(self.albedo, diffuse, shine, self.metal);
        let fresnel = schlick(VARNISH, cosine);
        probe!(finish = *self, diffuse, shine, fresnel);
        coated(beneath, shine, self.mask * fresnel)
    }

    /// Its colour under `sky`.
    #[inline(always)]
    pub fn shade(&self, sky: &Sky, normal: Vec3, to_eye: Vec3) -> Color {
        // A metal has no use for the diffuse light.
        let diffuse = if self.metal < 1.0 { sky.diffuse(normal) } else { Color::BLACK };
        self.mix(diffuse, shine(sky, normal, to_eye, self.exponent), normal.dot(to_eye))
    }
}
// ANCHOR_END: shade

// ANCHOR: shine
/// All that a mirror shows: the sky, and the sun that was taken out of it.
#[inline(always)]
pub fn shine(sky: &Sky, normal: Vec3, to_eye: Vec3, exponent: f32) -> Color {
    reflection(&sky.map, normal, to_eye, exponent) + highlight(&sky.sun, normal, to_eye, exponent)
}
// ANCHOR_END: shine

/// The exponent of a surface that is as good as a mirror.
pub const POLISHED: f32 = 16_000.0;

impl Finish {
    /// A polished metal.
    pub const fn metal(albedo: Color) -> Self {
        Self { albedo, exponent: POLISHED, metal: 1.0, mask: 1.0 }
    }

    // ANCHOR: leather
    /// A point of the basketball, whose specular mask is greatest on the seams.
    #[inline]
    pub fn of_ball(Material { albedo, specular, exponent }: Material) -> Self {
        Self { albedo, exponent, metal: 0.0, mask: (specular.g / SEAM.mask).min(1.0) }
    }
    // ANCHOR_END: leather

    // ANCHOR: of_model
    /// A point of a model, with every map that its material has.
    #[inline]
    pub fn of_model(scene: &Scene, point: SurfacePoint, footprint: &Footprint) -> Self {
        let material = scene.material(point.triangle);
        let fraction = |map| read(map, footprint).unwrap_or(1.0);
        let roughness = material.roughness * fraction(&material.roughness_map);
        let gloss = exponent_from_roughness(roughness) * fraction(&material.exponent_map);
        let mask = read(&material.specular_map, footprint).map_or(1.0, Color::max_channel);
        Self {
            albedo: scene.albedo_at(point, footprint),
            exponent: gloss.clamp(1.0, POLISHED),
            metal: material.metallic * fraction(&material.metallic_map),
            mask: mask * (1.0 - roughness * roughness),
        }
    }
    // ANCHOR_END: of_model
}

#[cfg(test)]
mod tests;
