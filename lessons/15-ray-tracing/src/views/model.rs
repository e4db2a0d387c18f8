//! Any model, standing in the sun on a polished floor.

use common::{Canvas, Color, Figure, Frame, View, rgb};
use glam::Vec3;
use lesson05::ray::Ray;
use lesson11::loaded::{CAMERA_KNOBS, LoadedModel};

use super::photo::Photo;
use super::stage::{COPPER, DAY, checks};
use crate::finish::Finish;
use crate::flats::Floor;
use crate::light::Light;
use crate::model::SceneTree;
use crate::model_world::ModelWorld;
use crate::plane::Plane;
use crate::staging::{floor_level, load_with_tree, over_shoulder};
use crate::world::{Spot, World};

common::choices! {
    /// What a model is made of.
    enum Substance {
        /// What its file says.
        Own = "own",
        /// Polished copper.
        Copper = "copper",
        /// Glass.
        Glass = "glass",
    }
}

common::knobs! {
    struct Knobs {
        /// What the model is made of.
        finish: Substance = Substance::Own;
        /// Stand the model on a floor.
        floor: bool = true;
        /// The camera and its rays.
        photo: Photo = Photo { bounces: 5, ..Photo::default() };
    }
}

const TILES: [Color; 2] = [rgb(0.62, 0.6, 0.55), rgb(0.3, 0.34, 0.38)];

pub fn view() -> View {
    View::with_scene(
        "model",
        "Any model, standing in the sun on a polished floor.",
        load_with_tree,
        draw,
    )
    .fitting(CAMERA_KNOBS, |(model, _): &(LoadedModel, SceneTree)| model.fitted_camera())
    .figure(Figure::new("model").size(400, 300).set("fov", "25").set("rays_across", "2"))
}

/// A world whose every surface has one finish, if one is given.
struct Refinished<W>(W, Option<Finish>);

impl<W: World> World for Refinished<W> {
    fn nearest(&self, ray: &Ray, limit: f32) -> Option<Spot> {
        let spot = self.0.nearest(ray, limit)?;
        Some(Spot { finish: self.1.unwrap_or(spot.finish), ..spot })
    }

    fn blocks(&self, ray: &Ray, limit: f32) -> bool {
        self.0.blocks(ray, limit)
    }
}

fn draw(
    canvas: &mut Canvas,
    (model, tree): &(LoadedModel, SceneTree),
    knobs: &Knobs,
    frame: &Frame,
) {
    model.report(frame);
    let (scene, camera) = (&model.scene, model.camera(knobs.photo.camera));
    let spread = 2.0 / (camera.focus * (canvas.size().height * knobs.photo.rays_across) as f32);
    let finish = match knobs.finish {
        Substance::Own => None,
        Substance::Copper => Some(Finish::mirror(COPPER)),
        Substance::Glass => Some(Finish::glass(1.5, rgb(0.85, 0.97, 0.95))),
    };
    let subject = Refinished(ModelWorld { scene, tree, spread }, finish);

    let lights = [Light::sun(over_shoulder(model), rgb(1.1, 0.98, 0.78))];

    let level = floor_level(scene);
    if knobs.floor && camera.position.y > level {
        let side = scene.diagonal() / 7.0;
        let plane = Plane { point: Vec3::Y * level, normal: Vec3::Y };
        let floor = Floor { plane, paint: |point| Finish::glazed(checks(point, side, TILES)) };
        knobs.photo.take_with(&camera, canvas, &(floor, subject), &lights, &DAY);
    } else {
        knobs.photo.take_with(&camera, canvas, &subject, &lights, &DAY);
    }
}
