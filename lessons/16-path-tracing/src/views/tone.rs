//! One picture with too much light in it, shown through three curves.

use common::{Canvas, Color, Figure, Frame, View};
use glam::vec3;

use super::photo::Photo;
use super::stage::{AMBER, IVORY, TEAL, resting, softbox, studio};
use crate::film::{Curve, Film, develop};
use crate::material::Material::{Coated, Diffuse};
use crate::object::Object;

common::knobs! {
    struct Knobs {
        /// The camera and its paths.
        photo: Photo = Photo::new(vec3(0.0, 4.0, 7.0), vec3(0.1, 0.6, 0.0), 24.0);
    }
}

common::knobs! {
    struct Exposure {
        /// How many times to double the light before it is shown.
        exposure: f32 = 1.4, -8.0..=8.0;
    }
}

pub fn view() -> View {
    View::new("tone", "One picture with too much light in it, shown through three curves.", draw)
        .progressive(128)
        .developed(develop_three_ways)
        .figure(Figure::new("tone").size(540, 154))
}

fn draw(canvas: &mut Canvas, &Knobs { photo }: &Knobs, frame: &Frame) {
    let world = vec![
        Object::ground(0.0, Diffuse(Color::grey(0.07))),
        resting(-0.55, -0.3, 0.95, Diffuse(IVORY)),
        resting(1.0, 0.4, 0.6, Coated(AMBER, 0.3)),
        resting(0.05, 1.2, 0.32, Coated(TEAL, 0.3)),
    ];
    canvas.in_row(3, 1.15, |_, panel| {
        photo.take(panel, frame, &photo.tracer(&world, &softbox(), &studio));
    });
}

fn develop_three_ways(canvas: &mut Canvas, &Exposure { exposure }: &Exposure) {
    canvas.in_row(3, 1.15, |number, panel| {
        let curve = Curve::ALL[number];
        develop(panel, &Film { exposure, curve });
        panel.caption(curve.name());
    });
}
