//! A ball, a bubble and a block of glass.

use common::{Canvas, Color, Figure, Frame, View, rgb};
use glam::{Vec3, vec3};
use lesson06::mesh::Mesh;

use super::photo::Photo;
use super::stage::{AMBER, COBALT, CORAL, DAY, sun, tiled_floor};
use super::triangles::placed;
use crate::balls::Ball;
use crate::finish::Finish;
use crate::flats::Facets;
use crate::mistakes::{Mistake, Mistaken};
use crate::world::World;

common::knobs! {
    struct Knobs {
        /// The refractive index of the glass.
        index: f32 = 1.5, 1.0..=3.0;
        /// Show four other indices side by side.
        panels: bool = false;
        /// A mistake to make on purpose.
        mistake: Mistake = Mistake::None, &[Mistake::RatioNotInverted, Mistake::TrappedRayDropped];
        /// The camera and its rays.
        photo: Photo = Photo { bounces: 6, ..Photo::new(vec3(0.0, 2.2, 7.5), vec3(0.1, 0.8, 0.0), 35.0) };
    }
}

pub fn view() -> View {
    let indices =
        Figure::new("indices").set("panels", "on").set("fov", "21").set("target", "0,0.95,0");
    View::new("glass", "A ball, a bubble and a block of glass.", draw)
        .figure(Figure::new("glass").size(560, 350).set("fov", "30").set("rays_across", "2"))
        .figure(indices.size(580, 150).set("rays_across", "2"))
        .figure(Figure::new("glass-small").size(320, 240))
        .figure(Figure::mistake("ratio-not-inverted"))
        .figure(Figure::mistake("trapped-ray-dropped"))
}

fn scene(index: f32) -> impl World {
    let bubble = vec3(-1.85, 0.7, 0.9);
    let balls = vec![
        Ball::new(vec3(0.0, 1.0, 0.0), 1.0, Finish::glass(index, Color::WHITE)),
        // A ball of air, within a ball of glass.
        Ball::new(bubble, 0.7, Finish::glass(index, Color::WHITE)),
        Ball::new(bubble, 0.66, Finish::glass(1.0 / index, Color::WHITE)),
        Ball::new(vec3(1.0, 0.7, -3.2), 0.7, Finish::glazed(CORAL)),
        Ball::new(vec3(-2.0, 0.6, -2.6), 0.6, Finish::glazed(AMBER)),
        Ball::new(vec3(0.75, 0.22, 2.1), 0.22, Finish::glazed(COBALT)),
    ];
    // It floats a little, because two surfaces in one place have no order along a ray.
    let block = placed(Mesh::cube(), Vec3::splat(0.55), 0.5, vec3(1.95, 0.555, 0.7));
    (tiled_floor(), (balls, Facets::new(&[(block, Finish::glass(index, rgb(0.75, 0.96, 0.92)))])))
}

fn draw(canvas: &mut Canvas, knobs: &Knobs, _: &Frame) {
    let draw_with = |canvas: &mut Canvas, index| {
        knobs.photo.take(canvas, &Mistaken(scene(index), knobs.mistake), &sun(), &DAY);
    };
    if !knobs.panels {
        return draw_with(canvas, knobs.index);
    }
    canvas.in_row(4, 0.95, |number, panel| {
        let index = [1.0, 1.05, 1.33, 2.42][number];
        draw_with(panel, index);
        panel.caption(&format!("index {index}"));
    });
}
