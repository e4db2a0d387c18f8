//! Veach's test: lamps from small to large, reflected in plates from smooth to rough.

use common::{Canvas, Color, Figure, Frame, View, Viewpoint, rgb};
use glam::{Vec3, vec3};

use super::photo::Photo;
use crate::lamp::Lamp;
use crate::material::Material;
use crate::object::Object;
use crate::panel::Panel;
use crate::sampler::Spread;
use crate::strategy::Strategy;

common::knobs! {
    struct Knobs {
        /// The camera.
        camera: Viewpoint = Viewpoint::new(EYE, vec3(0.0, 1.75, 0.0), 29.0);
    }
}

const EYE: Vec3 = vec3(0.0, 3.5, 12.0);
const LAMPS: Vec3 = vec3(0.0, 4.1, -2.0);

pub fn view() -> View {
    View::new(
        "glints",
        "Lamps from small to large, reflected in plates from smooth to rough.",
        draw,
    )
    .progressive(16)
    .figure(Figure::new("glints").size(690, 250))
}

/// Each plate is tilted to show the lamps to the eye.
fn plates() -> Vec<Object> {
    let plate = |(row, roughness): (u8, f32)| {
        let middle = vec3(0.0, 2.3, -1.0) + vec3(0.0, -0.68, 1.0) * f32::from(row);
        let normal = ((EYE - middle).normalize() + (LAMPS - middle).normalize()).normalize();
        let panel = Panel::new(middle, Vec3::X * 4.6, normal.cross(Vec3::X) * 0.95);
        Object::panel(panel, Material::Metal(Color::grey(0.6), roughness))
    };
    (0..).zip([0.06, 0.13, 0.22, 0.36]).map(plate).collect()
}

/// They all give the same amount of light.
fn lamps() -> [Lamp; 3] {
    let lamp = |x: f32, radius: f32, color: Color| {
        Lamp::globe(LAMPS + Vec3::X * x, radius, color * (0.5 / (radius * radius)))
    };
    [
        lamp(-1.8, 0.03, rgb(1.0, 0.3, 0.15)),
        lamp(-0.3, 0.15, rgb(0.35, 1.0, 0.3)),
        lamp(1.55, 0.7, rgb(0.3, 0.55, 1.0)),
    ]
}

fn draw(canvas: &mut Canvas, knobs: &Knobs, frame: &Frame) {
    let (plates, lamps) = (plates(), lamps());
    let dusk = |direction: Vec3| Color::grey(0.008 + 0.06 * direction.y.max(0.0));
    canvas.in_row(3, 0.9, |number, panel| {
        let strategy = Strategy::ALL[number];
        let photo = Photo { strategy, bounces: 1, spread: Spread::Random, ..knobs.camera.into() };
        photo.take(panel, frame, &photo.tracer(&plates, &lamps, &dusk));
        panel.caption(strategy.name());
    });
}
