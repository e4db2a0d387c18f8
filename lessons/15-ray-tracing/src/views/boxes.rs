//! The boxes of the planet's hierarchy, a level at a time.

use common::{Canvas, Color, Figure, Frame, View, Viewpoint, probe, rgb};
use glam::vec3;
use lesson01::camera::Camera;
use lesson02::line;
use lesson05::ray::fill_with_rays;
use lesson06::projection::Projection;

use super::planet::whole_hierarchy;
use crate::balls::Ball;
use crate::boxes::BoundingBox;
use crate::hierarchy::Hierarchy;
use crate::world::World;

common::knobs! {
    struct Knobs {
        /// How many steps from the root the last panel is.
        level: u32 = 6, 0..=12;
        /// The camera.
        camera: Viewpoint = Viewpoint::new(vec3(2.4, 2.2, 8.2), vec3(0.0, -0.25, 0.0), 30.0);
    }
}

pub fn view() -> View {
    View::with_scene(
        "boxes",
        "The boxes of the planet's hierarchy, a level at a time.",
        whole_hierarchy,
        draw,
    )
    .figure(Figure::new("boxes").size(660, 200))
}

fn draw(canvas: &mut Canvas, tree: &Hierarchy<Ball>, knobs: &Knobs, _: &Frame) {
    let camera = Camera::new(knobs.camera);
    canvas.in_row(3, 1.0, |number, panel| {
        fill_with_rays(panel, &camera, |ray| match World::nearest(tree, ray, f32::INFINITY) {
            Some(spot) => rgb(0.07, 0.1, 0.17) * (0.25 + spot.normal.dot(ray.direction).powi(2)),
            None => rgb(0.004, 0.006, 0.014),
        });
        let level = knobs.level as usize * (number + 1) / 3;
        let nodes = tree.levels().nth(level).unwrap_or_default();
        probe!(level, boxes = nodes.len());
        let projection = Projection::new(&camera, panel.size(), 0.01, 100.0);
        for (node, ink) in nodes.iter().zip(INKS.into_iter().cycle()) {
            outline(panel, &projection, &node.bounds.into(), ink);
        }
        panel.caption(&format!("level {level}: {} boxes", nodes.len()));
    });
}

const INKS: [Color; 4] =
    [rgb(1.0, 0.6, 0.1), rgb(0.15, 0.75, 0.8), rgb(1.0, 0.25, 0.2), rgb(0.5, 0.85, 0.3)];

fn outline(canvas: &mut Canvas, projection: &Projection, bounds: &BoundingBox, ink: Color) {
    let corners = bounds.corners().map(|corner| projection.project(corner));
    for from in 0..8 {
        for to in [1, 2, 4].map(|axis| from | axis).into_iter().filter(|&to| to != from) {
            if let (Some(from), Some(to)) = (corners[from], corners[to]) {
                line::draw(canvas, from.in_picture, to.in_picture, 0.8, ink);
            }
        }
    }
}
