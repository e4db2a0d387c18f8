//! The planet, with every ray tried on every sphere.

use common::{Canvas, Figure, Frame, Result, View};

use super::photo::Photo;
use super::planet::{self, draw_turned, list_and_tree, photo};
use crate::balls::Ball;
use crate::hierarchy::Hierarchy;
use crate::world::World;

common::knobs! {
    struct SceneKnobs {
        /// How many spheres there are.
        spheres: u32 = 50, 50..=900;
    }
}

common::knobs! {
    struct Knobs {
        /// Search a hierarchy, and not the whole list.
        hierarchy: bool = false;
        /// The camera and its rays.
        photo: Photo = photo();
    }
}

pub fn view() -> View {
    View::with_scene(
        "brute-force",
        "The planet, with every ray tried on every sphere.",
        prepare,
        draw,
    )
    .figure(Figure::new("brute-force").size(220, 165))
}

fn prepare(knobs: &SceneKnobs) -> Result<(Vec<Ball>, Hierarchy<Ball>)> {
    list_and_tree(&planet::SceneKnobs { spheres: knobs.spheres })
}

fn draw(
    canvas: &mut Canvas,
    (list, tree): &(Vec<Ball>, Hierarchy<Ball>),
    knobs: &Knobs,
    frame: &Frame,
) {
    let world: &dyn World = if knobs.hierarchy { tree } else { list };
    draw_turned(canvas, world, &knobs.photo, 4.0 * frame.time());
}
