//! Getting any model ready to have its picture traced.

use common::Result;
use glam::Vec3;
use lesson01::camera::Camera;
use lesson11::loaded::{LoadedModel, ModelKnobs};
use lesson11::scene::Scene;

use crate::model::SceneTree;

/// The reader's model or the teapot, with its hierarchy built.
pub fn load_with_tree(knobs: &ModelKnobs) -> Result<(LoadedModel, SceneTree)> {
    let model = knobs.load()?;
    let tree = SceneTree::new(&model.scene);
    Ok((model, tree))
}

/// The height for a floor: a little below the model, which may have a floor of its own.
pub fn floor_level(scene: &Scene) -> f32 {
    scene.min.y - 0.001 * scene.diagonal()
}

/// The way to a sun that is over the left shoulder of whoever framed the model.
pub fn over_shoulder(model: &LoadedModel) -> Vec3 {
    let Camera { right, up, forward, .. } = Camera::new(model.framing);
    up * 0.75 - right * 0.85 - forward * 0.3
}
