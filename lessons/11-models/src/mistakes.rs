//! Wrong pictures that people really get, each from a change to the smallest step that it breaks.

use common::Result;
use glam::{DMat3, DMat4};
use lesson09::clip::fan;

use crate::census::Census;
use crate::flatten::for_each_instance;
use crate::graph::{Node, SceneGraph};
use crate::scene::mirrors;
use crate::shape::Shape;

common::mistakes! {
    /// A way to get this lesson wrong.
    pub enum Mistake {
        FromZero = "from-zero" {
            symptom: "The model is about the right size, but its faces join the wrong points.",
            cause: "A face's numbers are used as they stand, and OBJ counts from 1.",
        },
        Fan = "fan" {
            symptom: "Notches and holes are webbed over by long, thin triangles.",
            cause: "Every polygon is cut into a fan, which is right only for convex ones.",
        },
        WrongOrder = "wrong-order" {
            symptom: "Parts of a model are heaped up or scattered, and swing about wrong points.",
            cause: "A node's matrix is put to the left of its parent's, and so applied after it.",
        },
        MirrorIgnored = "mirror-ignored" {
            symptom: "One half of a symmetrical model is dark, or inside out.",
            cause: "A mirroring matrix reverses the winding, and the corners are not swapped back.",
        },
        SinglePrecision = "single-precision" {
            symptom: "A model that is far from the origin comes out crumpled, or in steps.",
            cause: "Its coordinates are rounded to f32 before its centre is subtracted.",
        },
    }
}

impl Mistake {
    /// Changes a graph, so that the right code draws it as the wrong code would have.
    pub fn spoil(self, graph: &mut SceneGraph) {
        match self {
            // Each face gets the vertex after the one that it asks for. The last has to wrap round.
            Self::FromZero => graph.shapes.iter_mut().for_each(|shape| {
                let count = shape.positions.len().min(1);
                shape.positions.rotate_left(count);
            }),
            Self::SinglePrecision => graph.shapes.iter_mut().for_each(|shape| {
                shape.positions.iter_mut().for_each(|it| *it = it.as_vec3().as_dvec3());
            }),
            Self::WrongOrder => {
                let roots = std::mem::take(&mut graph.roots);
                roots
                    .into_iter()
                    .for_each(|root| add_backwards(graph, root, DMat4::IDENTITY, None));
            }
            Self::MirrorIgnored => cancel_swaps(graph),
            Self::None | Self::Fan => {}
        }
    }

    /// [`Shape::add_polygon`], or a fan whatever the polygon's shape.
    pub fn add_polygon(self, shape: &mut Shape, corners: &[u32], material: u32) -> Result<()> {
        if self != Self::Fan {
            return shape.add_polygon(corners, material);
        }
        fan(corners).try_for_each(|triangle| shape.add_polygon(&triangle, material))
    }
}

/// Makes a root of each appearance of a node, with the matrices multiplied the wrong way round.
fn add_backwards(graph: &mut SceneGraph, number: usize, above: DMat4, inherited: Option<u32>) {
    let Node { parent_from_node, shapes, children, material, name } = graph.nodes[number].clone();
    let (matrix, material) = (parent_from_node * above, material.or(inherited));
    let node = Node { name, parent_from_node: matrix, shapes, children: Vec::new(), material };
    let root = graph.add_node(node);
    graph.roots.push(root);
    children.into_iter().for_each(|child| add_backwards(graph, child, matrix, material));
}

/// Gives each mirrored instance a shape whose corners are swapped already, to be swapped back.
fn cancel_swaps(graph: &mut SceneGraph) {
    let Ok(census) = Census::of(graph) else { return };
    let mut spoiled = SceneGraph { materials: graph.materials.clone(), ..SceneGraph::default() };
    for_each_instance(graph, &census, |instance| {
        let mut shape = graph.shapes[instance.shape].clone();
        if mirrors(DMat3::from_mat4(instance.file_from_shape)) {
            shape.triangles.iter_mut().for_each(|triangle| triangle.swap(1, 2));
        }
        let (shapes, parent_from_node) = (vec![spoiled.add_shape(shape)], instance.file_from_shape);
        let node =
            Node { shapes, parent_from_node, material: instance.material, ..Node::default() };
        let root = spoiled.add_node(node);
        spoiled.roots.push(root);
    });
    *graph = spoiled;
}
