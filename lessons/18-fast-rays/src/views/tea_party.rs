//! The model that is shown when the reader gives none: a cake stand, laid with teapots.

use std::f64::consts::TAU;

use common::{Color, Result, Viewpoint, rgb};
use glam::{DMat4, DQuat, DVec3, Vec2, dvec3, vec2, vec3};
use lesson06::mesh::Mesh;
use lesson07::teapot::teapot;
use lesson11::graph::SceneGraph;
use lesson11::loaded::{LoadedModel, ModelKnobs};
use lesson11::material::Material;
use lesson11::shape::Shape;

const GLAZES: [Color; 5] = [
    rgb(0.85, 0.14, 0.08),
    rgb(0.03, 0.42, 0.45),
    rgb(0.92, 0.52, 0.05),
    rgb(0.05, 0.14, 0.6),
    rgb(0.85, 0.8, 0.68),
];
const CHINA: Color = rgb(0.86, 0.84, 0.8);
const BRASS: Color = rgb(0.75, 0.48, 0.14);

const EYE: DVec3 = dvec3(0.0, 12.5, 25.0);
const TARGET: DVec3 = dvec3(0.5, 3.5, 0.0);

/// The height and radius of each plate, and how many teapots stand round it.
const TIERS: [(f64, f64, u32); 3] = [(0.8, 7.4, 11), (4.0, 5.0, 7), (7.2, 2.6, 1)];

/// Outlines to be turned about y. A plate has radius 1, and things stand on it at height 0.
const PLATE: [Vec2; 7] = [
    vec2(0.0, -0.2),
    vec2(0.92, -0.2),
    vec2(1.0, 0.1),
    vec2(1.0, 0.2),
    vec2(0.98, 0.2),
    vec2(0.92, 0.0),
    vec2(0.0, 0.0),
];
const STEM: [Vec2; 9] = [
    vec2(3.0, 0.0),
    vec2(2.6, 0.7),
    vec2(1.2, 0.9),
    vec2(0.4, 1.4),
    vec2(0.4, 3.4),
    vec2(1.0, 4.1),
    vec2(0.4, 4.8),
    vec2(0.4, 6.4),
    vec2(1.0, 7.1),
];

/// The reader's model, or else the tea party, seen from a seat at the table.
pub fn unless_given(knobs: &ModelKnobs) -> Result<LoadedModel> {
    let mut model = knobs.load_or(|| Ok(tea_party()))?;
    if knobs.model.is_none() {
        let [eye, target] = [EYE, TARGET].map(|it| model.placement.world_from_file(it));
        model.framing = Viewpoint::new(eye, target, 30.0);
    }
    Ok(model)
}

fn tea_party() -> SceneGraph {
    let mut graph = SceneGraph::default();
    let glazes =
        GLAZES.map(|color| graph.add_material(Material::glossy(color, Color::grey(0.6), 120.0)));
    let china = graph.add_material(Material::matte(CHINA));
    let brass = graph.add_material(Material::metallic_roughness(BRASS, 1.0, 0.35));
    let [pot, plate, stem] =
        [teapot(10).into(), turned(&PLATE), turned(&STEM)].map(|it| graph.add_shape(it));

    graph.place(stem, brass, DMat4::IDENTITY);
    for (tier, (height, radius, count)) in TIERS.into_iter().enumerate() {
        let lifted = DMat4::from_translation(DVec3::Y * height);
        graph.place(plate, china, lifted * DMat4::from_scale(dvec3(radius, 1.0, radius)));
        for place in 0..count {
            let glaze = glazes[(place as usize + 3 * tier + 4) % glazes.len()];
            graph.place(pot, glaze, lifted * on_plate(place, count, radius));
        }
    }
    graph
}

/// A teapot that has a plate to itself is larger, and stands in the middle.
fn on_plate(place: u32, count: u32, radius: f64) -> DMat4 {
    let (size, out, turn) = if count == 1 { (0.85, 0.0, -0.25) } else { (0.6, radius - 1.85, 0.9) };
    let round = DMat4::from_rotation_y(TAU * f64::from(place) / f64::from(count));
    let turn = DQuat::from_rotation_y(turn);
    round * DMat4::from_scale_rotation_translation(DVec3::splat(size), turn, DVec3::X * out)
}

/// Lesson 07's lathe, with a sine that is the same everywhere: a last bit can reshape the tree.
fn turned(outline: &[Vec2]) -> Shape {
    let rows = outline.len() - 1;
    let position_at = |uv: Vec2| {
        let Vec2 { x: out, y: height } = outline[(uv.y * rows as f32).round() as usize];
        let (sin, cos) = libm::sincosf(TAU as f32 * uv.x.fract());
        vec3(out * cos, height, -out * sin)
    };
    Shape::from(Mesh::grid(96, rows as u32, position_at)).with_crease_angle(10.0)
}
