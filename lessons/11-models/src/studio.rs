//! Three lamps and a plain backdrop: the lighting that any model is shown in.

use common::{Color, Viewpoint, probe, rgb};
use glam::{Vec3, vec3};
use lesson01::camera::Camera;
use lesson04::lambert::lambert;
use lesson06::draw::Cull;
use lesson07::highlight::blinn_phong;
use lesson07::material::Material as Finish;
use lesson07::model::Surface;

use crate::draw::Seen;
use crate::loaded::{FittedCamera, LoadedModel};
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

common::choices! {
    /// Which triangles the studio leaves out.
    pub enum StudioCull {
        /// None. The back of a triangle is lit as if it were a front.
        None = "none",
        /// Those that face away from the camera.
        Back = "back",
    }
}

const ANYWHERE: std::ops::RangeInclusive<f32> = -Viewpoint::FARTHEST..=Viewpoint::FARTHEST;

common::knobs! {
    /// The studio, in the coordinates of the model's file.
    #[derive(Copy)]
    pub struct StudioKnobs {
        /// The camera.
        camera: Viewpoint = Viewpoint::default();
        /// Where the key lamp is.
        light1: Vec3 = Vec3::ZERO, ANYWHERE;
        /// Its light, one unit away.
        light1_color: Color = Color::BLACK, 0.0..=f32::MAX;
        /// Where the fill lamp is.
        light2: Vec3 = Vec3::ZERO, ANYWHERE;
        /// Its light, one unit away.
        light2_color: Color = Color::BLACK, 0.0..=f32::MAX;
        /// Where the rim lamp is.
        light3: Vec3 = Vec3::ZERO, ANYWHERE;
        /// Its light, one unit away.
        light3_color: Color = Color::BLACK, 0.0..=f32::MAX;
        /// The colour behind the model.
        background: Color = rgb(0.022, 0.026, 0.036), 0.0..=f32::MAX;
        /// Which triangles to leave out.
        cull: StudioCull = StudioCull::None;
    }
}

common::knobs! {
    /// The studio that suits a model.
    pub struct FittedStudio {
        /// Its knobs.
        knobs: StudioKnobs = StudioKnobs::default();
        /// Whether their coordinates have z up.
        z_is_up: bool = false;
    }
}

/// The knobs that [`fitted_studio`] chooses.
pub const STUDIO_KNOBS: &[&str] = &[
    "eye",
    "target",
    "fov",
    "light1",
    "light1_color",
    "light2",
    "light2_color",
    "light3",
    "light3_color",
];

/// The defaults of the [`STUDIO_KNOBS`], for `View::fitting`.
pub fn fitted_studio(model: &LoadedModel) -> FittedStudio {
    let FittedCamera { camera, z_is_up } = model.fitted_camera();
    let lamps = lamps_for(model);
    let [light1, light2, light3] = lamps.map(|lamp| model.knob_from_world(lamp.position));
    let [light1_color, light2_color, light3_color] =
        lamps.map(|lamp| color_knob(model, lamp.color));
    let knobs = StudioKnobs {
        camera,
        light1,
        light1_color,
        light2,
        light2_color,
        light3,
        light3_color,
        ..StudioKnobs::default()
    };
    FittedStudio { knobs, z_is_up }
}

/// What a knob must say, for a lamp of this colour in the world.
fn color_knob(model: &LoadedModel, color: Color) -> Color {
    rescaled(color, model.placement.scale.recip())
}

/// The lamp that lights a model in the same way, once all distances have been multiplied by `scale`.
fn rescaled(color: Color, scale: f64) -> Color {
    color.map(|light| (f64::from(light) * scale * scale).min(f32::MAX.into()) as f32)
}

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
    /// The studio that the knobs describe, around a model.
    pub fn new(model: &LoadedModel, knobs: &StudioKnobs) -> Self {
        let positions = [knobs.light1, knobs.light2, knobs.light3];
        let colors = [knobs.light1_color, knobs.light2_color, knobs.light3_color];
        let mut lamps = lamps_for(model);
        for ((lamp, position), color) in lamps.iter_mut().zip(positions).zip(colors) {
            lamp.position = model.world_from_knob(position, lamp.position);
            // As with positions, the default of a tiny or a huge model is beyond a knob.
            if color != color_knob(model, lamp.color) {
                lamp.color = rescaled(color, model.placement.scale);
            }
        }
        let cull = if knobs.cull == StudioCull::Back { Cull::Back } else { Cull::None };
        Self { camera: model.camera(knobs.camera), lamps, background: knobs.background, cull }
    }

    /// The studio at its defaults.
    pub fn around(model: &LoadedModel) -> Self {
        Self::new(model, &fitted_studio(model).knobs)
    }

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
