//! A model in lesson 11's studio, with its own maps.

use std::f32::consts::PI;

use common::{Canvas, Color, Figure, Frame, Result, Size, View, Viewpoint, probe, rgb};
use glam::{FloatExt, Vec2, Vec3};
use lesson07::model::Surface;
use lesson08::texture::Texture;
use lesson10::footprint::Footprint;
use lesson11::draw::{SceneInView, Seen};
use lesson11::graph::SceneGraph;
use lesson11::loaded::{CAMERA_KNOBS, LoadedModel, ModelKnobs};
use lesson11::material::{Material, map};
use lesson11::placement::Up;
use lesson11::shape::Shape;
use lesson11::studio::{Studio, shade};
use lesson11::surface_point::SurfacePoint;
use lesson11::teapot::with_patch_coordinates;

use crate::height_map::{Spacing, bake_normals};
use crate::mistakes::Mistake;
use crate::model_maps::{SceneTangents, material_at};
use crate::profile::ease;
use crate::tangent_frame::uv_axes;

common::knobs! {
    struct Knobs {
        /// How high the bumps seem: 1 as they were made, and 0 for no normal map at all.
        depth: f32 = 1.0, -4.0..=4.0;
        /// The camera.
        camera: Viewpoint = Viewpoint::default();
    }
}

pub struct MappedModel {
    pub model: LoadedModel,
    tangents: SceneTangents,
}

pub fn view() -> View {
    let figure = |name| {
        let figure = Figure::new(name).size(340, 200).set("fov", "17");
        figure.set("eye", "3,7,14").set("target", "0.2,1.45,0")
    };
    View::with_scene("model", "A model with its own normal and attribute maps.", prepare, draw)
        .fitting(CAMERA_KNOBS, |scene: &MappedModel| scene.model.fitted_camera())
        .figure(figure("teapot-smooth").set("depth", "0"))
        .figure(figure("teapot"))
}

pub fn prepare(knobs: &ModelKnobs) -> Result<MappedModel> {
    let model = knobs.load_or(|| Ok(quilted_teapot()))?;
    Ok(MappedModel { tangents: SceneTangents::new(&model.scene), model })
}

fn draw(canvas: &mut Canvas, scene: &MappedModel, knobs: &Knobs, frame: &Frame) {
    scene.draw(canvas, knobs.camera, knobs.depth, Mistake::None, frame);
}

impl MappedModel {
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        viewpoint: Viewpoint,
        depth: f32,
        mistake: Mistake,
        frame: &Frame,
    ) {
        let (scene, camera) = (&self.model.scene, self.model.camera(viewpoint));
        let studio = Studio::around(&self.model);
        let in_view =
            SceneInView::new(scene, &scene.projection(&camera, canvas.size()), studio.cull);
        canvas.fill(studio.background);
        in_view.draw(canvas, |seen: Seen| {
            let (point, footprint) = (seen.point(), seen.footprint());
            let front = match (mistake, depth) {
                (Mistake::None, 1.0) => self.tangents.normal_at(scene, point, &footprint),
                _ => self.altered_normal(point, &footprint, depth, mistake),
            };
            let normal = if seen.piece.is_front() { front } else { -front };
            let surface = Surface { point: scene.position_at(point), normal };
            probe!(surface);
            shade(&studio.lamps, &material_at(scene, point, &footprint), surface, camera.position)
        });
        self.model.report(frame);
    }

    /// [`SceneTangents::normal_at`], with the depth changed or a mistake made.
    fn altered_normal(
        &self,
        at: SurfacePoint,
        on_map: &Footprint,
        depth: f32,
        mistake: Mistake,
    ) -> Vec3 {
        let scene = &self.model.scene;
        let Material { normal_map, normal_scale, .. } = scene.material(at.triangle);
        let (Some(map), Some(frame)) = (normal_map, self.tangents.frame_at(scene, at)) else {
            return scene.normal_at(at);
        };
        let uvs = scene.mesh.corners(at.triangle, &scene.uvs);
        let frame = mistake.frame(frame, || uv_axes(scene.corners(at.triangle), uvs));
        mistake.mapped_normal(map, on_map, &frame, normal_scale * depth)
    }
}

/// The teapot as a glTF file might describe it: every patch has the same small maps, of glazed
/// cushions with gilding between them.
fn quilted_teapot() -> SceneGraph {
    const TEXELS: u32 = 256;
    let size = Size::new(TEXELS, TEXELS);
    let cushion = |uv: Vec2| {
        let wave = |across: f32| (PI * across).sin().abs();
        wave(4.0 * uv.x + 2.0 * uv.y) * wave(4.0 * uv.x - 2.0 * uv.y)
    };
    let gilt = |uv| ease(0.05, 0.015, cushion(uv));
    let heights = Texture::paint(size, |uv| 0.06 * (cushion(uv) + 0.03).sqrt());
    let (glaze, gold) = (rgb(0.025, 0.12, 0.36), rgb(0.8, 0.55, 0.18));
    let material = Material {
        color_map: Some(map(Texture::paint(size, |uv| glaze.lerp(gold, gilt(uv))))),
        normal_map: Some(map(bake_normals(&heights, |_| Spacing::square(1.0 / TEXELS as f32)))),
        metallic_map: Some(map(Texture::paint(size, gilt))),
        roughness_map: Some(map(Texture::paint(size, |uv| 0.36.lerp(0.5, gilt(uv))))),
        ..Material::metallic_roughness(Color::WHITE, 1.0, 1.0)
    };
    let mut shape = Shape::from(with_patch_coordinates(10));
    shape.materials = vec![0; shape.triangles.len()];
    SceneGraph::of_shape(shape, vec![material], Up::Y)
}
