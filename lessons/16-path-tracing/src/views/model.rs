//! Any model, standing in hazy sunshine.

use common::{Canvas, Figure, Frame, View};
use lesson11::loaded::{CAMERA_KNOBS, LoadedModel};
use lesson15::model::SceneTree;
use lesson15::staging::load_with_tree;

use super::photo::Photo;
use crate::daylight::{ground_for, sky, sun_for};
use crate::film::develop;
use crate::model::ModelWorld;

type Prepared = (LoadedModel, SceneTree);

common::knobs! {
    struct Knobs {
        /// Stand the model on the ground.
        floor: bool = true;
        /// The camera and its paths.
        photo: Photo = Photo::default();
    }
}

pub fn view() -> View {
    View::with_scene("model", "Any model, standing in hazy sunshine.", load_with_tree, draw)
        .fitting(CAMERA_KNOBS, |(model, _): &Prepared| model.fitted_camera())
        .progressive(256)
        .developed(develop)
        .figure(Figure::new("model").size(400, 280).set("fov", "25"))
}

fn draw(canvas: &mut Canvas, (model, finder): &Prepared, knobs: &Knobs, frame: &Frame) {
    model.report(frame);
    let photo = Photo { camera: model.viewpoint(knobs.photo.camera), ..knobs.photo };
    let ground = ground_for(model, photo.camera.eye).filter(|_| knobs.floor);
    let world = (Vec::from_iter(ground), ModelWorld { scene: &model.scene, finder });
    photo.take(canvas, frame, &photo.tracer(&world, &[sun_for(model)], &sky));
}
