//! How much of the sky each point can see, from more and more samples.

use common::{Canvas, Color, Figure, Frame, View, Viewpoint, probe};
use glam::vec3;
use lesson01::camera::Camera;

use super::stage::resting;
use crate::lens::fill_with_samples;
use crate::material::Material;
use crate::object::Object;
use crate::sampler::Spread;
use crate::simple::openness;

common::knobs! {
    struct Knobs {
        /// The camera.
        camera: Viewpoint = Viewpoint::new(vec3(0.0, 3.6, 6.0), vec3(0.05, 0.55, 0.2), 30.0);
    }
}

/// The most samples that each panel takes.
const COUNTS: [u32; 4] = [1, 4, 16, 256];

pub fn view() -> View {
    View::new(
        "openness",
        "How much of the sky each point can see, from more and more samples.",
        draw,
    )
    .progressive(256)
    .figure(Figure::new("openness").size(680, 170))
}

fn draw(canvas: &mut Canvas, knobs: &Knobs, frame: &Frame) {
    let clay = Material::Diffuse(Color::WHITE);
    let balls = [(-0.35, -0.2, 1.0), (0.95, 0.65, 0.55), (0.05, 1.25, 0.33), (-0.9, 1.0, 0.42)];
    let world =
        (Object::ground(0.0, clay), balls.map(|(x, z, size)| resting(x, z, size, clay)).to_vec());
    canvas.in_row(4, 1.0, |number, panel| {
        // A panel that has had all its samples repeats them, which leaves its average alone.
        let sample = (frame.sample() % COUNTS[number], Spread::Random);
        fill_with_samples(panel, &Camera::new(knobs.camera).into(), sample, |ray, sampler| {
            let open = openness(&world, ray, sampler);
            probe!(open);
            Color::grey(open)
        });
        panel.caption(&COUNTS[number].to_string());
    });
}
