//! The planet twice over, for the same number of tests.

use common::{Canvas, Figure, Frame, Picture, Rect, Size, View, pixel_center, probe};
use lesson01::camera::Camera;
use lesson05::ray::Ray;

use super::photo::Photo;
use super::planet::{draw_turned, list_and_tree, photo};
use crate::balls::Ball;
use crate::hierarchy::Hierarchy;

common::knobs! {
    struct Knobs {
        /// The camera and its rays.
        photo: Photo = photo();
    }
}

pub fn view() -> View {
    let about = "What the same number of tests buys, by brute force and with a hierarchy.";
    View::with_scene("budget", about, list_and_tree, draw)
        .figure(Figure::new("budget").size(680, 260))
}

fn draw(canvas: &mut Canvas, scene: &(Vec<Ball>, Hierarchy<Ball>), knobs: &Knobs, frame: &Frame) {
    let (list, tree) = scene;
    let saving = list.len() as f32 / mean_tests(tree, &knobs.photo.camera()).max(1.0);
    frame.report("times_as_many_rays", saving);
    canvas.in_row(2, 1.25, |number, panel| {
        match number {
            0 => draw_coarsely(panel, list, &knobs.photo, saving.sqrt().max(1.0)),
            _ => draw_turned(panel, tree, &knobs.photo, 0.0),
        }
        panel.caption(["brute force", "hierarchy"][number]);
    });
}

/// How many boxes and spheres a ray from the eye is tried on.
fn mean_tests(tree: &Hierarchy<Ball>, camera: &Camera) -> f32 {
    let size = Size::new(80, 60);
    let tests = Rect::of_size(size).pixels().map(|pixel| {
        let ray =
            Ray::through(camera, Camera::screen(size).plane_from_picture(pixel_center(pixel)));
        let work = tree.work(&ray, |ball| ball.distance(&ray));
        work.boxes + work.items
    });
    tests.sum::<u32>() as f32 / size.area() as f32
}

/// One ray for each square that is `block` pixels across.
fn draw_coarsely(panel: &mut Canvas, list: &Vec<Ball>, photo: &Photo, block: f32) {
    let whole = panel.size().as_vec2();
    let blocks = (whole / block).ceil();
    let size = Size::new(blocks.x as u32, blocks.y as u32);
    let coarse = probe::muted(|| Picture::draw(size, |it| draw_turned(it, list, photo, 0.0)));
    panel.fill_with(|pixel| {
        let block = (pixel_center(pixel) / whole * blocks).as_ivec2();
        probe!(block);
        coarse.get(block)
    });
}
