//! The beads of the lily: petals, heart and pads.

use std::f32::consts::{PI, TAU};

use common::{Color, rgb};
use glam::{Vec3, vec3};
use lesson01::points::GOLDEN_ANGLE;
use lesson05::heat::ramp;

use crate::balls::Ball;
use crate::finish::Finish;
use crate::views::stage::round_y;

/// From a petal's base to its tip.
const BLUSH: [Color; 5] = [
    rgb(1.0, 0.8, 0.3),
    rgb(0.98, 0.88, 0.78),
    rgb(0.98, 0.62, 0.68),
    rgb(0.95, 0.25, 0.48),
    rgb(0.8, 0.05, 0.3),
];
/// Each ring of petals: how many, how long, and how steeply they leave the stem, in radians.
const WHORLS: [(u32, f32, f32); 4] =
    [(10, 1.55, 0.0), (10, 1.4, 0.25), (8, 1.2, 0.48), (7, 1.0, 0.74)];
const BASE: Vec3 = vec3(0.0, 0.14, 0.0);

/// The whole plant, with its beads `spacing` apart.
pub fn lily(spacing: f32) -> Vec<Ball> {
    let mut beads = Vec::new();
    for (whorl, (count, length, slope)) in WHORLS.into_iter().enumerate() {
        for number in 0..count {
            let angle = TAU * (number as f32 + 0.5 * whorl as f32 + 0.2) / count as f32;
            petal(&mut beads, round_y(angle), length, slope, spacing);
        }
    }
    heart(&mut beads);
    for (center, radius, notch) in [
        (vec3(-2.0, 0.0, -1.3), 1.15, 0.9),
        (vec3(1.9, 0.0, -2.1), 1.25, 2.0),
        (vec3(1.85, 0.0, 1.15), 0.7, 2.9),
        (vec3(-0.6, 0.0, -3.9), 0.9, 0.3),
    ] {
        pad(&mut beads, center, radius, notch, 1.3 * spacing);
    }
    for (x, z, radius) in
        [(1.55, 0.95, 0.12), (1.78, 0.78, 0.07), (-2.0, -0.9, 0.15), (2.2, -1.6, 0.13)]
    {
        beads.push(Ball::new(
            vec3(x, radius + spacing, z),
            radius,
            Finish::mirror(Color::grey(0.9)),
        ));
    }
    beads
}

/// Rows of beads along a spine that curls upwards. They close in at each end, like a boat's planks.
fn petal(beads: &mut Vec<Ball>, outwards: Vec3, length: f32, slope: f32, spacing: f32) {
    let sideways = outwards.cross(Vec3::Y);
    let rows = (length / spacing) as u32;
    let mut spine = BASE + outwards * 0.16;
    for row in 0..=rows {
        let along = row as f32 / rows as f32;
        let (sin, cos) = (slope + 0.6 * along * along).sin_cos();
        let (ahead, inwards) = (outwards * cos + Vec3::Y * sin, Vec3::Y * cos - outwards * sin);
        let half_width = 0.19 * length * (PI * (0.1 + 0.9 * along.powf(1.25))).sin().max(0.0);
        let gaps = (2.0 * half_width / spacing + 0.4) as u32;
        for column in 0..=gaps {
            let across = if gaps == 0 { 0.0 } else { 2.0 * column as f32 / gaps as f32 - 1.0 };
            let offset = across * half_width;
            let center = spine + sideways * offset + inwards * (1.9 * offset * offset / length);
            let paint = ramp(&BLUSH, along * (0.85 + 0.15 * along) + 0.2 * along * across * across);
            beads.push(Ball::new(center, 0.7 * spacing, Finish::satin(paint)));
        }
        spine += ahead * length / rows as f32;
    }
}

/// Stamens in the pattern of a sunflower's seeds, taller and leaning more towards the outside.
fn heart(beads: &mut Vec<Ball>) {
    const STAMENS: u32 = 130;
    for number in 0..STAMENS {
        let out = ((number as f32 + 0.5) / STAMENS as f32).sqrt();
        let outwards = round_y(number as f32 * GOLDEN_ANGLE) * out;
        for step in 0..=12 {
            let up = step as f32 / 12.0;
            let center =
                BASE + outwards * (0.2 + 0.2 * up) + Vec3::Y * (0.16 + up * (0.42 - 0.06 * out));
            let paint = rgb(0.95, 0.25, 0.01).lerp(rgb(1.0, 0.72, 0.05), up * up);
            beads.push(Ball::new(
                center,
                if step == 12 { 0.027 } else { 0.019 },
                Finish::satin(paint),
            ));
        }
    }
}

/// A floating leaf, with a wedge missing in the direction of `notch`.
fn pad(beads: &mut Vec<Ball>, center: Vec3, radius: f32, notch: f32, spacing: f32) {
    let rings = (radius / spacing) as u32;
    for ring in 1..=rings {
        let (out, count) = (ring as f32 / rings as f32, 6 * ring);
        for number in 0..count {
            let angle = 0.16 + (TAU - 0.32) * number as f32 / (count - 1) as f32;
            let vein = (7.0 * angle).cos().powi(8) * (1.0 - 0.6 * out);
            let paint =
                rgb(0.02, 0.2, 0.07).lerp(rgb(0.2, 0.42, 0.06), 0.7 * vein + 0.6 * out.powi(8));
            let place =
                center + round_y(notch + angle) * out * radius + Vec3::Y * 0.05 * out.powi(8);
            beads.push(Ball::new(place, 0.72 * spacing, Finish::satin(paint)));
        }
    }
}
