//! X3D, in its XML encoding: a scene graph in which `DEF` names a node and `USE` repeats it.

mod appearance;
mod attributes;
mod dressing;
mod elevation;
mod faces;
mod fields;
mod kinds;
mod pixels;
mod primitives;
mod shapes;

use std::collections::HashMap;
use std::path::Path;

use anyhow::Context;
use common::{Result, ensure};
use roxmltree::NodeId;

use self::fields::{Element, Fields, File};
use self::kinds::{TRANSFORMS, is_child, is_drawn, may_be_geometry};
use self::shapes::Shapes;
use super::room::add_node;
use crate::graph::{Node, SceneGraph};
use crate::reading::quoted;
use crate::reading::{Skipped, decode_text};

/// Reads an X3D file.
pub fn read(bytes: &[u8], path: &Path, skipped: &mut Skipped) -> Result<SceneGraph> {
    let text = decode_text(bytes);
    let document = fields::parse(&text)?;
    let root = document.root_element();
    ensure!(root.kind() == "X3D", "it begins with {}, not `X3D`", quoted(root.kind()));
    let file = &File::new(root)?;
    let scene = file.child(root, &["Scene"]).context("it has no `Scene`")?;

    let (graph, numbers, to_do) = Default::default();
    let (mut nodes, mut shapes) = (Nodes { file, graph, numbers, to_do }, Shapes::new(file, path));
    let roots = vec![nodes.number_of(scene)?];
    // A list of work in place of recursion, which deep nesting would overflow.
    while let Some((element, number)) = nodes.to_do.pop() {
        nodes.graph.nodes[number] = match element.kind() {
            "Shape" => shapes.read(element, skipped)?,
            _ => nodes.read_group(element, skipped).with_context(|| element.describe())?,
        };
    }
    Ok(SceneGraph { shapes: shapes.shapes, materials: shapes.materials, roots, ..nodes.graph })
}

/// Makes one node of each element, however often it is used.
struct Nodes<'a> {
    file: &'a File<'a>,
    graph: SceneGraph,
    numbers: HashMap<NodeId, usize>,
    /// The elements that have a node which is not filled in yet.
    to_do: Vec<(Element<'a>, usize)>,
}

impl<'a> Nodes<'a> {
    fn number_of(&mut self, element: Element<'a>) -> Result<usize> {
        if let Some(&number) = self.numbers.get(&element.id()) {
            return Ok(number);
        }
        let number = add_node(&mut self.graph, Node::default())?;
        self.numbers.insert(element.id(), number);
        self.to_do.push((element, number));
        Ok(number)
    }

    fn read_group(&mut self, group: Element<'a>, skipped: &mut Skipped) -> Result<Node> {
        let name = group.attribute("DEF").unwrap_or_default().into();
        let mut node = Node { name, ..Node::default() };
        if TRANSFORMS.contains(&group.kind()) {
            node.parent_from_node = self.file.transform(group)?;
        }
        let chosen = chosen_child(group)?;
        for (index, child) in (0..).zip(group.children().filter(is_child)) {
            let child = self.file.original(child);
            if !is_drawn(child.kind()) {
                let kind = format!("{} nodes", quoted(child.kind()));
                skipped.note_many(&kind, may_be_geometry(child.kind()).into());
            } else if chosen.is_some_and(|it| it != index) {
                skipped.note(&format!("other choices of a `{}`", group.kind()));
            } else if !child.flag("visible", true)? {
                skipped.note("invisible nodes");
            } else {
                node.children.push(self.number_of(child)?);
            }
        }
        Ok(node)
    }
}

/// A `Switch` shows one child at most, and a `LOD` begins with its most detailed. Others show all.
fn chosen_child(group: Element) -> Result<Option<i64>> {
    Ok(match group.kind() {
        "Switch" => Some(group.numbers("whichChoice", [-1.0])?[0] as i64),
        "LOD" => Some(0),
        _ => None,
    })
}
