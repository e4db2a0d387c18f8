//! `--model FILE`, for this lesson and every later one.
//!
//! ```text
//! View::with_scene("name", "About.", ModelKnobs::load, draw)
//!     .fitting(CAMERA_KNOBS, LoadedModel::fitted_camera)
//!
//! fn draw(canvas: &mut Canvas, model: &LoadedModel, knobs: &Knobs, frame: &Frame) {
//!     let camera = model.camera(knobs.camera);
//!     // Draw `model.scene`.
//! }
//! ```

use std::path::{Path, PathBuf};

use anyhow::Context;
use common::{Frame, Result, Viewpoint};
use glam::{DVec3, Vec3};
use lesson01::camera::Camera;

use crate::crease::CREASE_ANGLE;
use crate::flatten::{CheckedGraph, Measures};
use crate::framing::frame;
use crate::graph::SceneGraph;
use crate::placement::{Placement, Up};
use crate::scene::Scene;

/// The extensions of the files that `--model` takes.
pub const MODEL_EXTENSIONS: &[&str] = &["obj", "gltf", "glb", "stl", "ply", "dxf", "x3d"];

/// The knobs that [`LoadedModel::fitted_camera`] chooses.
pub const CAMERA_KNOBS: &[&str] = &["eye", "target", "fov"];

common::choices! {
    /// The axis that points up in a model.
    pub enum ModelUp {
        /// Whichever is usual in its format.
        Auto = "auto",
        /// y.
        Y = "y",
        /// z.
        Z = "z",
    }
}

common::knobs! {
    /// Which model to load, and how.
    pub struct ModelKnobs {
        /// A model of your own, in place of the built-in one.
        model: Option<PathBuf> = None, MODEL_EXTENSIONS;
        /// The axis that points up in the model.
        model_up: ModelUp = ModelUp::Auto;
        /// Where a model has no normals, edges that bend by more degrees than this stay sharp.
        crease_angle: f32 = CREASE_ANGLE, 0.0..=180.0;
    }
}

impl ModelKnobs {
    /// The reader's model, or else the teapot.
    pub fn load(&self) -> Result<LoadedModel> {
        self.load_or(|| Ok(crate::teapot::teapot()))
    }

    /// The reader's model, or else the one that `built_in` makes.
    pub fn load_or(&self, built_in: impl FnOnce() -> Result<SceneGraph>) -> Result<LoadedModel> {
        self.load_with(built_in, |_| {})
    }

    /// The same, once `change` has had its way with the graph.
    pub(crate) fn load_with(
        &self,
        built_in: impl FnOnce() -> Result<SceneGraph>,
        change: impl Fn(&mut SceneGraph),
    ) -> Result<LoadedModel> {
        let load = |mut graph: SceneGraph| {
            change(&mut graph);
            graph.up = match self.model_up {
                ModelUp::Auto => graph.up,
                ModelUp::Y => Up::Y,
                ModelUp::Z => Up::Z,
            };
            LoadedModel::new(graph, self.crease_angle)
        };
        let Some(path) = &self.model else { return load(built_in()?) };
        read(path)
            .and_then(load)
            .with_context(|| format!("cannot read the model {}", path.display()))
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn read(path: &Path) -> Result<SceneGraph> {
    crate::formats::read(path)
}

#[cfg(target_arch = "wasm32")]
fn read(_: &Path) -> Result<SceneGraph> {
    common::bail!("a page cannot open files: run the lesson with cargo")
}

common::knobs! {
    /// The camera that suits a model.
    pub struct FittedCamera {
        /// Where it is, in the file's coordinates.
        camera: Viewpoint = Viewpoint::default();
        /// Whether those coordinates have z up.
        z_is_up: bool = false;
    }
}

/// A model that is ready to draw.
#[derive(Clone, Debug)]
pub struct LoadedModel {
    /// Its triangles: centred on the origin, y up, in a box whose diagonal is from 2 to 4.
    pub scene: Scene,
    /// How they came there from the file's coordinates, which the reader's knobs are in.
    pub placement: Placement,
    /// Its size in the file's coordinates.
    pub measures: Measures,
    /// A viewpoint in the world that shows all of it.
    pub framing: Viewpoint,
}

impl LoadedModel {
    // ANCHOR: new
    /// Checks a scene graph, flattens it, and finds where to look at it from.
    pub fn new(graph: SceneGraph, crease_angle: f32) -> Result<Self> {
        let up = graph.up;
        let graph = CheckedGraph::new(graph, crease_angle)?;
        let measures = graph.measures();
        let placement = Placement::of_box(measures.min, measures.max, up);
        let scene = graph.flatten(&placement);
        Ok(Self { framing: frame(&scene), scene, placement, measures })
    }
    // ANCHOR_END: new

    /// Reads a file, with every setting at its default.
    pub fn from_file(path: &Path) -> Result<Self> {
        ModelKnobs { model: Some(path.into()), ..ModelKnobs::default() }.load()
    }

    /// The defaults of the [`CAMERA_KNOBS`].
    pub fn fitted_camera(&self) -> FittedCamera {
        let Viewpoint { eye, target, fov } = self.framing;
        let camera = Viewpoint::new(self.knob_from_world(eye), self.knob_from_world(target), fov);
        FittedCamera { camera, z_is_up: self.placement.up == Up::Z }
    }

    /// The camera in the world, for knobs that are in the file's coordinates.
    pub fn camera(&self, knobs: Viewpoint) -> Camera {
        Camera::new(self.viewpoint(knobs))
    }

    /// The same, as a viewpoint.
    pub fn viewpoint(&self, Viewpoint { eye, target, fov }: Viewpoint) -> Viewpoint {
        let eye = self.world_from_knob(eye, self.framing.eye);
        Viewpoint::new(eye, self.world_from_knob(target, self.framing.target), fov)
    }

    /// What a knob must say, to stand for a point of the world.
    pub fn knob_from_world(&self, point: Vec3) -> Vec3 {
        let farthest = DVec3::splat(Viewpoint::FARTHEST.into());
        self.placement.file_from_world(point).clamp(-farthest, farthest).as_vec3()
    }

    /// The point of the world that a knob stands for. If that is as near as a knob can come to
    /// `default`, it is `default` itself: far from the origin, an `f32` may miss the whole model.
    pub fn world_from_knob(&self, knob: Vec3, default: Vec3) -> Vec3 {
        let farthest = Vec3::splat(Viewpoint::FARTHEST);
        match knob == self.knob_from_world(default) {
            true => default,
            false => self.placement.world_from_file(knob.into()).clamp(-farthest, farthest),
        }
    }

    /// Reports the stats `triangles`, `area`, `min` and `max`.
    pub fn report(&self, frame: &Frame) {
        let Measures { triangles, area, min, max } = self.measures;
        frame.report("triangles", triangles);
        frame.report("area", area);
        frame.report("min", min);
        frame.report("max", max);
    }
}

#[cfg(test)]
mod tests;
