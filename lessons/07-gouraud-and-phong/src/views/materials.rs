//! One teapot under one set of lamps, in six materials.

use common::{Canvas, Color, Figure, Frame, View, rgb};

use super::gilding::GOLD;
use super::lamps::Lamps;
use super::look::Shading;
use super::shot::Shot;
use super::teapot;
use crate::material::Material;
use crate::model::Model;

common::knobs! {
    struct Knobs {
        /// The camera.
        shot: Shot = Shot::default();
        /// The lamps.
        lamps: Lamps = Lamps::default();
    }
}

const MATERIALS: [(&str, Material); 6] = [
    ("clay", material(rgb(0.36, 0.11, 0.05), Color::BLACK, 1.0)),
    ("rubber", material(Color::grey(0.015), Color::grey(0.08), 8.0)),
    ("plastic", material(rgb(0.4, 0.005, 0.012), Color::grey(0.6), 60.0)),
    ("china", material(rgb(0.42, 0.42, 0.4), Color::grey(2.0), 500.0)),
    ("gold", GOLD),
    ("steel", material(rgb(0.03, 0.035, 0.04), rgb(0.9, 0.95, 1.0), 30.0)),
];

const fn material(albedo: Color, specular: Color, exponent: f32) -> Material {
    Material { albedo, specular, exponent }
}

pub fn view() -> View {
    View::with_scene("materials", "One teapot in six materials.", teapot::posed, draw)
        .figure(Figure::new("materials").size(840, 430).set("oversample", "3"))
}

fn draw(canvas: &mut Canvas, teapot: &Model, knobs: &Knobs, _: &Frame) {
    let draw_one = |number: usize, panel: &mut Canvas| {
        let (name, material) = MATERIALS[number];
        knobs.shot.draw(panel, teapot, Shading::Phong, knobs.lamps.on(material));
        panel.caption(name);
    };
    canvas.in_row(1, 1.9, |_, strip| strip.in_panels(3, 2, draw_one));
}
