//! Three lamps and a plain backdrop: the lighting that any model is shown in.

mod knobs;

use common::{Color, probe, rgb};
use glam::{Vec3, vec3};
use lesson01::camera::Camera;
use lesson04::lambert::lambert;
use lesson06::draw::Cull;
use lesson07::highlight::blinn_phong;
use lesson07::material::Material as Finish;
use lesson07::model::Surface;

pub use self::knobs::{FittedStudio, STUDIO_KNOBS, StudioCull, StudioKnobs, fitted_studio};
use crate::draw::Seen;
use crate::loaded::LoadedModel;
use crate::material::Material;

// ANCHOR: shade
/// The light that reaches every point, whichever way it faces.
pub const AMBIENT: f32 = 0.03;

/// A lamp whose light falls off with the square of the distance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lamp {
    /// Where it is.
    pub position: Vec3,
    /// Its light, one unit away.
    pub color: Color,
}

/// The light that a point of a surface sends to `eye`.
#[inline(always)]
pub fn shade(lamps: &[Lamp], material: &Finish, surface: Surface, eye: Vec3) -> Color {
    let Surface { point, normal } = surface;
    let to_eye = (eye - point).normalize();
    let (mut diffuse, mut highlights) = (Color::grey(AMBIENT), Color::BLACK);
    for lamp in lamps {
        let to_lamp = lamp.position - point;
        let nearness = to_lamp.length_recip();
        let to_light = to_lamp * nearness;
        let cosine = lambert(normal, to_light);
        if cosine > 0.0 {
            let caught = lamp.color * (cosine * nearness * nearness);
            diffuse += caught;
            probe!(cosine, caught);
            if material.specular != Color::BLACK {
                let highlight = blinn_phong(normal, to_light, to_eye, material.exponent);
                highlights += caught * highlight;
                probe!(highlight);
            }
        }
    }
    material.albedo * diffuse + material.specular * highlights
}
// ANCHOR_END: shade

// ANCHOR: rig
/// Where the key, fill and rim lamps stand, in diagonals of the model's box: to the camera's
/// right, above it, and towards it. And the light that each brings to the middle of the box.
const RIG: [(Vec3, Color); 3] = [
    (vec3(-1.1, 1.1, 1.4), rgb(1.15, 1.05, 0.9)),
    (vec3(1.8, -0.3, 1.1), rgb(0.24, 0.3, 0.42)),
    (vec3(1.2, 1.2, -1.6), rgb(0.8, 0.86, 1.0)),
];

/// Three lamps that suit a model from where it is framed, in the world.
pub fn lamps_for(model: &LoadedModel) -> [Lamp; 3] {
    let Camera { right, up, forward, .. } = Camera::new(model.framing);
    // A highlight of low exponent covers everything, and would burn the picture out.
    let peak = |it: &Material| {
        it.color.max_channel() + it.specular.max_channel() * 0.5_f32.powf(it.exponent)
    };
    let brightest = model.scene.materials.iter().map(peak).fold(1.0, f32::max);
    RIG.map(|(place, light)| {
        let offset = (right * place.x + up * place.y - forward * place.z) * model.scene.diagonal();
        let color = light * offset.length_squared() / brightest;
        Lamp { position: model.framing.target + offset, color }
    })
}
// ANCHOR_END: rig

/// The studio, in the world.
#[derive(Clone, Copy, Debug)]
pub struct Studio {
    /// The camera.
    pub camera: Camera,
    /// The lamps.
    pub lamps: [Lamp; 3],
    /// The colour behind the model.
    pub background: Color,
    /// Which triangles to leave out.
    pub cull: Cull,
}

impl Studio {
    // ANCHOR: color
    /// The colour of a pixel.
    #[inline(always)]
    pub fn color(&self, seen: Seen) -> Color {
        let surface =
            Surface { point: seen.scene.position_at(seen.point()), normal: seen.normal() };
        let Material { specular, exponent, .. } = *seen.scene.material(seen.piece.triangle);
        let material = Finish { albedo: seen.albedo(), specular, exponent };
        probe!(material, surface);
        shade(&self.lamps, &material, surface, self.camera.position)
    }
    // ANCHOR_END: color
}

#[cfg(test)]
mod tests;
