//! The terrace or the reader's model, with its shadow map drawn.

use std::sync::Arc;

use common::{Frame, Result, Viewpoint, rgb};
use lesson01::camera::Camera;
use lesson06::draw::Cull;
use lesson11::loaded::{FittedCamera, LoadedModel, ModelKnobs};

use super::photo::{Photo, Subject};
use super::props::{add_ground, to_sun};
use super::sunlight::{ShadowKnobs, Sunlight};
use super::terrace;
use crate::glass::Order;
use crate::mistakes::Mistake;
use crate::sun_view::SunView;

common::knobs! {
    pub struct SunKnobs {
        /// How many degrees the sun is above the horizon.
        sun_height: f32 = 40.0, 2.0..=90.0;
        /// How many degrees the sun is turned about the vertical, from its usual place.
        sun_turn: f32 = 0.0, -180.0..=180.0;
        /// How many texels wide and high the shadow map is.
        map_size: u32 = 1024, 16..=2048;
    }
}

/// What stays the same while the sun moves.
pub struct Scenery {
    subject: Subject,
    /// How many of the subject's vertices, from the first, cast shadows.
    casters: usize,
    /// The bearing of the sun that suits it, in degrees.
    bearing: f32,
    /// The reader's model, whose triangles have moved to the subject.
    model: Option<LoadedModel>,
}

impl Scenery {
    pub fn load(knobs: &ModelKnobs) -> Result<Self> {
        if knobs.model.is_some() {
            return knobs.load().map(Self::on_ground);
        }
        let (scene, casters) = terrace::build();
        let subject = Subject::new(scene, Cull::Back);
        Ok(Self { subject, casters, bearing: terrace::SUN_BEARING, model: None })
    }

    /// Stands a model on the ground, with the sun to the left of the camera that frames it.
    fn on_ground(mut model: LoadedModel) -> Self {
        let mut scene = std::mem::take(&mut model.scene);
        let (casters, diagonal) = (scene.mesh.positions.len(), scene.diagonal());
        let under = scene.bounds().center().with_y(scene.min.y - 0.002 * diagonal);
        add_ground(&mut scene, under, 6.0 * diagonal, rgb(0.74, 0.64, 0.46));
        let to_eye = model.framing.eye - model.framing.target;
        let bearing = to_eye.x.atan2(to_eye.z).to_degrees() - 60.0;
        Self { subject: Subject::new(scene, Cull::None), casters, bearing, model: Some(model) }
    }
}

pub struct Set {
    scenery: Arc<Scenery>,
    pub sunlight: Sunlight,
    mistake: Mistake,
}

impl Set {
    pub fn new(scenery: Arc<Scenery>, knobs: &SunKnobs, mistake: Mistake) -> Self {
        let Scenery { subject: Subject { scene, .. }, casters, bearing, model } = &*scenery;
        let to_sun = to_sun(knobs.sun_height, bearing + knobs.sun_turn);
        let view = SunView::around(&scene.mesh.positions[..*casters], to_sun, knobs.map_size);
        let mut sunlight = Sunlight::new(scene, view, mistake);
        if model.is_some() {
            // The terrace is lit from behind. A white model that faced so strong a sun would burn out.
            sunlight.daylight.sun.color = rgb(0.85, 0.72, 0.5);
        }
        Self { scenery, sunlight, mistake }
    }

    pub fn fitted_camera(&self) -> FittedCamera {
        let on_terrace = FittedCamera { camera: terrace::VIEWPOINT, z_is_up: false };
        self.scenery.model.as_ref().map_or(on_terrace, LoadedModel::fitted_camera)
    }

    pub fn photo(&self, viewpoint: Viewpoint, shadow: ShadowKnobs) -> Photo<'_> {
        let (Scenery { subject, model, .. }, sunlight) = (&*self.scenery, &self.sunlight);
        let camera = Camera::new(model.as_ref().map_or(viewpoint, |it| it.viewpoint(viewpoint)));
        Photo { subject, sunlight, camera, shadow, order: Order::Layers, mistake: self.mistake }
    }

    pub fn report(&self, frame: &Frame) {
        match &self.scenery.model {
            Some(model) => model.report(frame),
            None => frame.report("triangles", self.scenery.subject.scene.mesh.triangles.len()),
        }
    }
}
