//! The terrace or the reader's model, with its shadow map drawn.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::SystemTime;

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
    pub struct SetKnobs {
        /// The model.
        model: ModelKnobs = ModelKnobs::default();
        /// How many degrees the sun is above the horizon.
        sun_height: f32 = 40.0, 2.0..=90.0;
        /// How many degrees the sun is turned about the vertical, from its usual place.
        sun_turn: f32 = 0.0, -180.0..=180.0;
        /// How many texels wide and high the shadow map is.
        map_size: u32 = 1024, 16..=2048;
    }
}

pub struct Set {
    subject: Arc<Subject>,
    pub sunlight: Sunlight,
    /// The reader's model, whose triangles have moved to the subject.
    model: Option<Arc<LoadedModel>>,
    mistake: Mistake,
}

/// A subject, how many of its vertices cast shadows, and the bearing of the sun that suits it.
type Staged = (Arc<Subject>, usize, f32);

static TERRACE: LazyLock<Staged> = LazyLock::new(|| {
    let (scene, casters) = terrace::build();
    (Arc::new(Subject::new(scene, Cull::Back)), casters, terrace::SUN_BEARING)
});

impl Set {
    pub fn new(knobs: &SetKnobs, mistake: Mistake) -> Result<Self> {
        let (model, (subject, casters, bearing)) = match knobs.model.model {
            Some(_) => own_model(&knobs.model).map(|(model, staged)| (Some(model), staged))?,
            None => (None, TERRACE.clone()),
        };
        let to_sun = to_sun(knobs.sun_height, bearing + knobs.sun_turn);
        let view =
            SunView::around(&subject.scene.mesh.positions[..casters], to_sun, knobs.map_size);
        let mut sunlight = Sunlight::new(&subject.scene, view, mistake);
        if model.is_some() {
            // The terrace is lit from behind. A white model that faced so strong a sun would burn out.
            sunlight.daylight.sun.color = rgb(0.85, 0.72, 0.5);
        }
        Ok(Self { subject, sunlight, model, mistake })
    }

    pub fn fitted_camera(&self) -> FittedCamera {
        let on_terrace = FittedCamera { camera: terrace::VIEWPOINT, z_is_up: false };
        self.model.as_deref().map_or(on_terrace, LoadedModel::fitted_camera)
    }

    pub fn photo(&self, viewpoint: Viewpoint, shadow: ShadowKnobs) -> Photo<'_> {
        let Self { subject, sunlight, model, mistake } = self;
        let camera = Camera::new(model.as_ref().map_or(viewpoint, |it| it.viewpoint(viewpoint)));
        Photo { subject, sunlight, camera, shadow, order: Order::Layers, mistake: *mistake }
    }

    pub fn report(&self, frame: &Frame) {
        match &self.model {
            Some(model) => model.report(frame),
            None => frame.report("triangles", self.subject.scene.mesh.triangles.len()),
        }
    }
}

/// The reader's model. The last one is kept, so that moving the sun does not read its file again.
fn own_model(knobs: &ModelKnobs) -> Result<(Arc<LoadedModel>, Staged)> {
    type Source = (ModelKnobs, Option<SystemTime>);
    static LAST: Mutex<Option<(Source, Arc<LoadedModel>, Staged)>> = Mutex::new(None);

    let saved = knobs.model.as_ref().and_then(|path| path.metadata().ok()?.modified().ok());
    let source = (knobs.clone(), saved);
    let kept = LAST.lock().unwrap_or_else(PoisonError::into_inner).take();
    let (model, staged) = match kept.filter(|last| last.0 == source) {
        Some((_, model, staged)) => (model, staged),
        None => {
            let mut model = knobs.load()?;
            let staged = on_ground(&mut model);
            (Arc::new(model), staged)
        }
    };
    *LAST.lock().unwrap_or_else(PoisonError::into_inner) =
        Some((source, model.clone(), staged.clone()));
    Ok((model, staged))
}

/// Stands a model on the ground, with the sun to the left of the camera that frames it.
fn on_ground(model: &mut LoadedModel) -> Staged {
    let mut scene = std::mem::take(&mut model.scene);
    let (casters, diagonal) = (scene.mesh.positions.len(), scene.diagonal());
    let under = scene.bounds().center().with_y(scene.min.y - 0.002 * diagonal);
    add_ground(&mut scene, under, 6.0 * diagonal, rgb(0.74, 0.64, 0.46));
    let to_eye = model.framing.eye - model.framing.target;
    (
        Arc::new(Subject::new(scene, Cull::None)),
        casters,
        to_eye.x.atan2(to_eye.z).to_degrees() - 60.0,
    )
}
