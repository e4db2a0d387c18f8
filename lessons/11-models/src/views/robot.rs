//! A robot made of three shapes. Its left side is its right side in a mirror.

use common::{Canvas, Color, Figure, Frame, NoKnobs, View, rgb};
use glam::{DMat4, DQuat, DVec3, dvec3, vec3};
use lesson06::mesh::Mesh;
use lesson07::sweep::lathe;

use super::show::Look;
use crate::crease::{CREASE_ANGLE, with_normals};
use crate::flatten::CheckedGraph;
use crate::graph::{Node, SceneGraph};
use crate::loaded::{CAMERA_KNOBS, LoadedModel};
use crate::material::Material;
use crate::mistakes::Mistake;

common::knobs! {
    struct Pose {
        /// How far the arms are raised from the sides, in degrees.
        shoulder: f32 = 70.0, 0.0..=160.0;
        /// How far the elbows are bent.
        elbow: f32 = 75.0, 0.0..=120.0;
        /// How far the body leans to one side.
        waist: f32 = 0.0, -40.0..=40.0;
    }
}

common::knobs! {
    struct Knobs {
        /// How the robot stands.
        pose: Pose = Pose::default();
        /// How to look at it.
        look: Look = Look::default();
        /// A mistake to make on purpose.
        mistake: Mistake = Mistake::None, &[Mistake::WrongOrder, Mistake::MirrorIgnored];
    }
}

const CUBE: usize = 0;
const BALL: usize = 1;
const DRUM: usize = 2;

const ORANGE: u32 = 0;
const STEEL: u32 = 1;
const DARK: u32 = 2;
const LENS: u32 = 3;

pub fn view() -> View {
    let about = "A robot made of three shapes. Its left side is its right side in a mirror.";
    let close = |figure: Figure| figure.set("fov", "27").size(320, 280);
    let small = |name| close(Figure::new(name));
    let at_rest = |_: &NoKnobs| LoadedModel::new(robot(&Pose::default()), CREASE_ANGLE);
    View::with_scene("robot", about, at_rest, draw)
        .fitting(CAMERA_KNOBS, LoadedModel::fitted_camera)
        .figure(small("robot"))
        .figure(small("robot-leaning").set("waist", "20").set("shoulder", "35").set("elbow", "30"))
        .figure(close(Figure::mistake("wrong-order")))
        .figure(close(Figure::mistake("mirror-ignored")))
        .figure(small("robot-facing").set("mistake", "mirror-ignored").set("show", "facing"))
}

fn draw(canvas: &mut Canvas, at_rest: &LoadedModel, knobs: &Knobs, frame: &Frame) {
    let elbow = knobs.pose.elbow + 20.0 * (3.0 * frame.time()).sin();
    let mut graph = robot(&Pose { elbow, ..knobs.pose });
    knobs.mistake.spoil(&mut graph);
    let graph = CheckedGraph::new(graph, CREASE_ANGLE);
    let scene = graph.expect("the robot is sound in any pose").flatten(&at_rest.placement);
    let mut studio = knobs.look.studio(at_rest);
    // A lamp behind the robot would light normals that point inwards, and hide that they do.
    studio.lamps[2].color = Color::BLACK;
    knobs.look.show.draw(canvas, &scene, &studio);
}

fn robot(pose: &Pose) -> SceneGraph {
    let mut graph = materials_and_shapes();
    let mut part = |shape, material, center: [f64; 3], radii: [f64; 3]| {
        let parent_from_node =
            DMat4::from_scale_rotation_translation(radii.into(), DQuat::IDENTITY, center.into());
        let (shapes, material) = (vec![shape], Some(material));
        graph.add_node(Node { parent_from_node, shapes, material, ..Node::default() })
    };
    let forearm = vec![
        part(BALL, DARK, [0.0; 3], [0.22; 3]),
        part(DRUM, ORANGE, [0.0, -0.55, 0.0], [0.24, 0.36, 0.24]),
        part(CUBE, STEEL, [0.17, -1.12, 0.0], [0.06, 0.24, 0.13]),
        part(CUBE, STEEL, [-0.17, -1.05, 0.0], [0.06, 0.16, 0.13]),
    ];
    let mut upper_arm = vec![
        part(BALL, DARK, [0.0; 3], [0.32; 3]),
        part(DRUM, STEEL, [0.0, -0.5, 0.0], [0.14, 0.45, 0.14]),
    ];
    let mut side = vec![
        part(BALL, LENS, [0.27, 2.2, 0.42], [0.2, 0.2, 0.12]),
        part(BALL, DARK, [0.27, 2.2, 0.51], [0.08, 0.08, 0.05]),
        part(BALL, ORANGE, [0.62, 2.12, 0.0], [0.14, 0.24, 0.24]),
    ];
    let leg = vec![
        part(DRUM, STEEL, [0.45, -0.65, 0.0], [0.18, 0.5, 0.18]),
        part(CUBE, ORANGE, [0.48, -1.25, 0.15], [0.32, 0.16, 0.48]),
    ];
    let mut body = vec![
        part(CUBE, ORANGE, [0.0, 0.85, 0.0], [0.85, 0.7, 0.52]),
        part(CUBE, DARK, [0.0, 0.95, 0.52], [0.5, 0.32, 0.03]),
        part(BALL, LENS, [0.0, 0.95, 0.54], [0.2, 0.2, 0.08]),
        part(DRUM, DARK, [0.0, 1.6, 0.0], [0.25, 0.15, 0.25]),
        part(CUBE, STEEL, [0.0, 2.12, 0.0], [0.6, 0.42, 0.42]),
        part(CUBE, DARK, [0.0, 1.87, 0.42], [0.25, 0.035, 0.01]),
        part(DRUM, STEEL, [0.0, 2.7, 0.0], [0.03, 0.2, 0.03]),
        part(BALL, ORANGE, [0.0, 2.95, 0.0], [0.12; 3]),
    ];
    let hips = part(BALL, DARK, [0.0; 3], [0.75, 0.36, 0.45]);

    // ANCHOR: joints
    let mut group = |parent_from_node: DMat4, children: Vec<usize>| {
        graph.add_node(Node { parent_from_node, children, ..Node::default() })
    };
    let joint = |at: DVec3, degrees: f32| {
        DMat4::from_translation(at) * DMat4::from_rotation_z(degrees.to_radians().into())
    };
    let mirror = DMat4::from_scale(dvec3(-1.0, 1.0, 1.0));

    upper_arm.push(group(joint(dvec3(0.0, -1.0, 0.0), pose.elbow), forearm));
    side.push(group(joint(dvec3(1.05, 1.25, 0.0), pose.shoulder), upper_arm));
    body.extend([group(DMat4::IDENTITY, side.clone()), group(mirror, side)]);
    let body = group(joint(DVec3::ZERO, pose.waist), body);
    graph.roots = vec![hips, body, group(DMat4::IDENTITY, leg.clone()), group(mirror, leg)];
    // ANCHOR_END: joints
    graph
}

fn materials_and_shapes() -> SceneGraph {
    let rim =
        [vec3(0.0, -1.0, 0.0), vec3(1.0, -1.0, 0.0), vec3(1.0, 1.0, 0.0), vec3(0.0, 1.0, 0.0)];
    let drum = lathe(20, 3, |t| rim[(3.0 * t).round() as usize]);
    let meshes = [Mesh::cube(), Mesh::sphere(20, 10), drum];
    let colors =
        [rgb(0.9, 0.25, 0.03), rgb(0.55, 0.6, 0.66), rgb(0.08, 0.1, 0.15), rgb(0.3, 0.95, 1.0)];
    SceneGraph {
        shapes: meshes.map(|mesh| with_normals(mesh.into(), CREASE_ANGLE)).into(),
        materials: colors.map(|color| Material::glossy(color, Color::grey(0.5), 50.0)).into(),
        ..SceneGraph::default()
    }
}
