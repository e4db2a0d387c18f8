//! A lamp among some balls, and the shadows that it throws.

use std::f32::consts::TAU;

use common::{Canvas, Color, Figure, Frame, View, rgb};
use glam::{Vec3, vec3};
use lesson03::light::PointLight;

use super::photo::Photo;
use super::stage::{AMBER, COBALT, CORAL, IVORY, TEAL, plain_floor, round_y};
use crate::balls::Ball;
use crate::finish::Finish;
use crate::light::Light;
use crate::mistakes::{Mistake, Mistaken};

common::knobs! {
    struct Knobs {
        /// Where the lamp is.
        lamp: Vec3 = vec3(0.0, 1.25, 0.0), -6.0..=6.0;
        /// A mistake to make on purpose.
        mistake: Mistake = Mistake::None, &[Mistake::WideMargin, Mistake::PastTheLamp];
        /// The camera and its rays.
        photo: Photo = Photo::new(vec3(0.0, 5.6, 7.4), vec3(0.0, 0.2, 0.1), 38.0);
    }
}

const NIGHT: Color = rgb(0.025, 0.035, 0.07);

pub fn view() -> View {
    let figure = |figure: Figure| figure.set("rays_across", "2").size(320, 240);
    View::new("shadows", "A lamp among some balls, and the shadows that it throws.", draw)
        .figure(figure(Figure::new("shadowless")).set("shadows", "off"))
        .figure(figure(Figure::new("shadows")))
        .figure(figure(Figure::mistake("wide-margin")))
        .figure(figure(Figure::mistake("past-the-lamp")))
}

fn draw(canvas: &mut Canvas, knobs: &Knobs, frame: &Frame) {
    let paints = [CORAL, COBALT, TEAL, AMBER, COBALT, IVORY, TEAL];
    let radii = [0.45, 0.3, 0.55, 0.75, 1.0, 0.85, 0.35];
    let ball = |number: usize| {
        let (radius, angle) = (radii[number], 0.5 + TAU * number as f32 / 7.0 + 0.2 * frame.time());
        let center = round_y(angle) * (1.5 + radius) + Vec3::Y * radius;
        Ball::new(center, radius, Finish::satin(paints[number]))
    };
    let world = (plain_floor(), (0..7).map(ball).collect::<Vec<_>>());
    let lamp = PointLight { position: knobs.lamp, color: rgb(2.6, 2.2, 1.6), reach: 2.0 };
    knobs.photo.take(canvas, &Mistaken(world, knobs.mistake), &[Light::Lamp(lamp)], &NIGHT);
}
