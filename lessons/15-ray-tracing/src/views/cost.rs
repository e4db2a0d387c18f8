//! How many boxes and spheres each camera ray is tried on, in two hierarchies.

use std::sync::atomic::{AtomicU64, Ordering};

use common::{Canvas, Figure, Frame, Result, View, Viewpoint, probe};
use lesson01::camera::Camera;
use lesson05::heat::heat;
use lesson05::ray::fill_with_rays;

use super::planet::{SceneKnobs, photo, planet};
use crate::balls::Ball;
use crate::hierarchy::Hierarchy;
use crate::hierarchy::split::Split;

common::knobs! {
    struct Knobs {
        /// The number of tests that is shown as pale yellow.
        hottest: u32 = 100, 10..=1000;
        /// The camera.
        camera: Viewpoint = photo().camera;
    }
}

pub fn view() -> View {
    let about = "How many boxes and spheres each camera ray is tried on, in two hierarchies.";
    View::with_scene("cost", about, prepare, draw).figure(Figure::new("cost").size(680, 260))
}

fn prepare(knobs: &SceneKnobs) -> Result<[Hierarchy<Ball>; 2]> {
    let balls = planet(knobs.spheres);
    Ok([Split::Half, Split::Area]
        .map(|split| Hierarchy::split_by(split, balls.clone(), Ball::bounds)))
}

fn draw(canvas: &mut Canvas, trees: &[Hierarchy<Ball>; 2], knobs: &Knobs, frame: &Frame) {
    frame.report("tests_by_brute_force", trees[0].items().len());
    canvas.in_row(2, 1.25, |number, panel| {
        let total = AtomicU64::new(0);
        fill_with_rays(panel, &Camera::new(knobs.camera), |ray| {
            let work = trees[number].work(ray, |ball| ball.distance(ray));
            probe!(work);
            let tests = work.boxes + work.items;
            total.fetch_add(tests.into(), Ordering::Relaxed);
            heat(tests as f32 / knobs.hottest as f32)
        });
        let per_ray = total.into_inner() as f64 / panel.bounds().size().area() as f64;
        frame.report(["tests_by_halves", "tests_by_area"][number], per_ray);
        panel.caption(["divided in half", "divided by area"][number]);
    });
}
