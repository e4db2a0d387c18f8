//! The studio as a reader sets it, in the coordinates of the model's file.

use common::{Color, Viewpoint, rgb};
use glam::Vec3;
use lesson06::draw::Cull;

use super::{Studio, lamps_for};
use crate::loaded::{FittedCamera, LoadedModel};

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
}
