//! Rows of knots on plinths: triangles of every size, and many of them hidden.

use common::{Color, EncodedCanvas, Figure, Frame, Result, View, Viewpoint, rgb};
use glam::{Mat4, Quat, Vec2, Vec3, vec3};
use lesson06::mesh::Mesh;
use lesson08::texture::Texture;
use lesson08::textured_mesh::TexturedMesh;
use lesson11::crease::CREASE_ANGLE;
use lesson11::graph::SceneGraph;
use lesson11::loaded::LoadedModel;
use lesson11::material::Material;
use lesson11::studio::{Studio, StudioCull, StudioKnobs};

use super::inspect::Inspect;
use crate::frame::FastModel;
use crate::knot::knot;
use crate::mistakes::Mistake;
use crate::switches::Switches;

const GLAZES: [Color; 5] = [
    rgb(0.85, 0.42, 0.05),
    rgb(0.03, 0.42, 0.45),
    rgb(0.7, 0.05, 0.04),
    rgb(0.8, 0.76, 0.68),
    rgb(0.06, 0.16, 0.7),
];

const STUDIO: StudioKnobs = StudioKnobs {
    camera: Viewpoint::new(vec3(1.6, 3.2, 4.7), vec3(-0.7, 1.0, -1.5), 42.0),
    light1: vec3(-1.5, 6.0, 5.0),
    light1_color: rgb(50.0, 43.0, 33.0),
    light2: vec3(7.0, 4.0, 1.0),
    light2_color: rgb(9.0, 14.0, 26.0),
    light3: vec3(-5.0, 6.0, -8.0),
    light3_color: rgb(40.0, 30.0, 24.0),
    background: rgb(0.004, 0.005, 0.008),
    cull: StudioCull::None,
};

common::knobs! {
    struct SceneKnobs {
        /// How many cells go round a knot's tube. Six times as many go along it.
        detail: u32 = 16, 3..=32;
    }
}

common::knobs! {
    struct Knobs {
        /// What to show of the work, in place of the picture.
        inspect: Inspect = Inspect::Nothing;
        /// Which ideas to use.
        switches: Switches = Switches::default();
        /// The camera and the lamps.
        studio: StudioKnobs = STUDIO;
        /// A mistake to make on purpose.
        mistake: Mistake = Mistake::None, &Mistake::ALL[1..];
    }
}

pub fn view() -> View {
    let inspect = |name, what| Figure::new(name).set("inspect", what);
    let low = |name| {
        inspect(name, "tests")
            .set("detail", "4")
            .set("eye", "1.3,0.7,2.9")
            .set("target", "-1,0.5,-2")
    };
    let coarse = |name| inspect(name, name).set("detail", "6").size(400, 300);
    View::encoded("gallery", "Thirty-five knots on plinths, to fly among.", prepare, draw)
        .figure(Figure::new("gallery"))
        .figure(Figure::new("gallery-small").size(320, 240))
        .figure(inspect("bins", "bins"))
        .figure(low("tests-box").set("skip_outside", "false").set("skip_hidden", "false"))
        .figure(low("tests-edges").set("skip_hidden", "false"))
        .figure(low("tests-hidden"))
        .figure(coarse("ids"))
        .figure(coarse("weights"))
        .figure(Figure::mistake("corner-tiles"))
        .figure(Figure::mistake("first-pixel"))
        .figure(Figure::mistake("overflow"))
}

fn prepare(knobs: &SceneKnobs) -> Result<FastModel> {
    let mut graph = SceneGraph::default();
    add_floor(&mut graph);
    let shapes =
        [graph.add_shape(Mesh::cube()), graph.add_shape(knot(6 * knobs.detail, knobs.detail))];
    for row in -6..=0 {
        for column in -3..=1 {
            add_exhibit(&mut graph, shapes, column, row);
        }
    }
    LoadedModel::new(graph, CREASE_ANGLE).map(FastModel::new)
}

fn add_floor(graph: &mut SceneGraph) {
    let mut floor = TexturedMesh::grid(1, 1, |uv| vec3(uv.x - 0.5, 0.0, 0.5 - uv.y) * 120.0);
    floor.uvs.iter_mut().for_each(|uv| *uv *= 80.0);
    let marble = Texture::paint(common::Size::new(128, 128), |uv: Vec2| {
        let is_light = (uv - 0.5).abs().element_sum() < 0.5;
        if is_light { rgb(0.5, 0.47, 0.42) } else { rgb(0.03, 0.035, 0.045) }
    });
    let material = Material::glossy(Color::WHITE, Color::grey(0.3), 60.0).textured(marble);
    let shape = graph.add_shape(floor);
    place(graph, shape, Mat4::IDENTITY, material);
}

fn add_exhibit(graph: &mut SceneGraph, [cube, knot]: [usize; 2], column: i32, row: i32) {
    let foot = 3.0 * vec3(column as f32, 0.0, row as f32);
    let half = vec3(0.6, 0.55, 0.6);
    let plinth = Mat4::from_translation(foot + half.y * Vec3::Y) * Mat4::from_scale(half);
    place(graph, cube, plinth, Material::matte(rgb(0.36, 0.35, 0.36)));

    let turn = Quat::from_rotation_y(0.3 + 0.5 * (column + row) as f32)
        * Quat::from_rotation_z(90_f32.to_radians());
    let matrix =
        Mat4::from_scale_rotation_translation(Vec3::splat(0.27), turn, foot + 1.84 * Vec3::Y);
    let glaze = GLAZES[(column + 2 * row).rem_euclid(5) as usize];
    place(graph, knot, matrix, Material::glossy(glaze, Color::grey(0.8), 80.0));
}

fn place(graph: &mut SceneGraph, shape: usize, matrix: Mat4, material: Material) {
    let material = graph.add_material(material);
    graph.place(shape, material, matrix.as_dmat4());
}

fn draw(canvas: &mut EncodedCanvas, fast: &FastModel, knobs: &Knobs, frame: &Frame) {
    frame.report("triangles", fast.model.measures.triangles);
    let studio = Studio::new(&fast.model, &knobs.studio);
    if knobs.mistake == Mistake::None {
        return knobs.inspect.draw(canvas, fast, &studio, knobs.switches, frame);
    }
    fast.draw_with(canvas, &studio, knobs.switches, &|binned, tile, space| {
        knobs.mistake.draw_tile(binned, tile, space);
    });
}
