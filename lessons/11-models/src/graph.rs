//! A model as a file describes it: shapes, and a hierarchy of nodes that place them.

use glam::DMat4;

use crate::material::Material;
use crate::placement::Up;
use crate::shape::Shape;

// ANCHOR: graph
/// What every reader makes of its file. Things refer to each other by their places in its lists.
#[derive(Clone, Debug, Default)]
pub struct SceneGraph {
    /// Each shape, once, however often it appears.
    pub shapes: Vec<Shape>,
    /// Each material.
    pub materials: Vec<Material>,
    /// Each node.
    pub nodes: Vec<Node>,
    /// The nodes that are drawn, with all that is under them.
    pub roots: Vec<usize>,
    /// The axis that points up in files of this format.
    pub up: Up,
}

/// A place in a model, with the things that are attached there.
#[derive(Clone, Debug, Default)]
pub struct Node {
    /// What the file calls it, if anything.
    pub name: String,
    /// From this node's coordinates to its parent's.
    pub parent_from_node: DMat4,
    /// The shapes that are drawn here.
    pub shapes: Vec<usize>,
    /// The nodes that move with this one. A node may be the child of several.
    pub children: Vec<usize>,
    /// The material for triangles here and below that have none of their own.
    pub material: Option<u32>,
}
// ANCHOR_END: graph

impl SceneGraph {
    /// A model that is one shape, as it stands.
    pub fn of_shape(shape: Shape, materials: Vec<Material>, up: Up) -> Self {
        let nodes = vec![Node { shapes: vec![0], ..Node::default() }];
        Self { shapes: vec![shape], materials, nodes, roots: vec![0], up }
    }

    /// Adds a shape, and returns its number.
    pub fn add_shape(&mut self, shape: impl Into<Shape>) -> usize {
        self.shapes.push(shape.into());
        self.shapes.len() - 1
    }

    /// Adds a material, and returns its number.
    pub fn add_material(&mut self, material: Material) -> u32 {
        self.materials.push(material);
        self.materials.len() as u32 - 1
    }

    /// Adds a root that holds one shape, all of one material.
    pub fn place(&mut self, shape: usize, material: u32, parent_from_node: DMat4) {
        let (shapes, material) = (vec![shape], Some(material));
        let node = self.add_node(Node { parent_from_node, shapes, material, ..Node::default() });
        self.roots.push(node);
    }

    /// Adds a node, and returns its number. It is drawn once it is a root, or under one.
    pub fn add_node(&mut self, node: Node) -> usize {
        self.nodes.push(node);
        self.nodes.len() - 1
    }
}
