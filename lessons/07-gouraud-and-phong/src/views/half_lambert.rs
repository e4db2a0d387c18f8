//! Two cheap ways to keep the far side of a model from going black.

use common::{Canvas, Color, Figure, Frame, View, probe, rgb};
use glam::{Vec3, vec3};
use lesson03::light::PointLight;
use lesson04::lambert::{LightShare, lambert};

use super::jug;
use super::look::Shading;
use super::shot::Shot;
use crate::half_lambert::half_lambert;
use crate::model::Model;

const ALBEDO: Color = rgb(0.8, 0.68, 0.52);

common::knobs! {
    struct Knobs {
        /// Where the lamp is.
        light: Vec3 = vec3(-9.0, 6.0, 1.0), -20.0..=20.0;
        /// The ambient light of the middle panel.
        ambient: Color = Color::grey(0.08), 0.0..=1.0;
        /// The camera.
        shot: Shot = jug::SHOT;
    }
}

type Cosine = fn(Vec3, Vec3) -> f32;

pub fn view() -> View {
    let about = "Lambert's cosine, with ambient light, and half-Lambert.";
    View::with_scene("half-lambert", about, jug::prepare, draw)
        .figure(Figure::new("half-lambert").size(720, 320).set("oversample", "3"))
}

fn draw(canvas: &mut Canvas, jug: &Model, knobs: &Knobs, _: &Frame) {
    let lamp = PointLight { position: knobs.light, color: Color::grey(2.0), reach: 10.0 };
    let panels: [(&str, Cosine, Color); 3] = [
        ("Lambert", lambert, Color::BLACK),
        ("Lambert + ambient", lambert, knobs.ambient),
        ("half-Lambert", half_lambert, Color::BLACK),
    ];
    canvas.in_row(3, 0.75, |number, panel| {
        let (name, cosine, ambient) = panels[number];
        knobs.shot.draw(panel, jug, Shading::Phong, |surface, _| {
            let share = LightShare::of(&lamp, surface.point, surface.normal);
            let share = LightShare { cosine: cosine(surface.normal, share.to_light), ..share };
            probe!(share);
            ALBEDO * (ambient + share.caught())
        });
        panel.caption(name);
    });
}
