//! A sun, a sky and some ground, for things that bring no light of their own.

use common::{Color, rgb};
use glam::Vec3;
use lesson11::loaded::LoadedModel;
use lesson15::staging::{floor_level, over_shoulder};

use crate::lamp::Lamp;
use crate::material::Material;
use crate::object::Object;

/// Pale at the horizon, and blue overhead.
pub fn sky(direction: Vec3) -> Color {
    rgb(0.2, 0.32, 0.6).lerp(rgb(0.8, 0.76, 0.72), (1.0 - direction.y.abs()).powi(4))
}

/// A hazy sun, which casts soft shadows.
pub fn sun(towards: Vec3) -> Lamp {
    Lamp::sun(towards, 9.0, rgb(1.05, 0.86, 0.6))
}

/// A sun over the left shoulder of whoever framed the model.
pub fn sun_for(model: &LoadedModel) -> Lamp {
    sun(over_shoulder(model))
}

/// Ground for a model, unless `eye` would be under it.
pub fn ground_for(model: &LoadedModel, eye: Vec3) -> Option<Object> {
    let level = floor_level(&model.scene);
    (eye.y > level).then(|| Object::ground(level, Material::Diffuse(rgb(0.5, 0.46, 0.41))))
}
