//! Everything below the horizon: sand, surf and sea. Lengths are in heights of the eye.

use std::f32::consts::TAU;

use common::{Color, rgb};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use lesson07::highlight::blinn_phong;
use lesson12::profile::ease;

use super::{Noise, TO_SUN, air};
use crate::fresnel::schlick;

/// The way to the water, in x and z, and how far it is.
const SEAWARD: Vec2 = vec2(-0.6822, -0.7312);
const WATERLINE: f32 = 5.6;

const SAND: Color = rgb(0.8, 0.61, 0.38);
const WET_SAND: Color = rgb(0.42, 0.3, 0.17);
const SHALLOWS: Color = rgb(0.05, 0.58, 0.5);
const DEEPS: Color = rgb(0.004, 0.13, 0.32);
const FOAM: Color = rgb(1.05, 1.03, 0.98);

/// Dry sand, in low drifts that are brighter on their sunny sides.
#[inline]
pub fn sand_at(direction: Vec3, noise: &Noise) -> Color {
    let uv = on_ground(direction) * 0.11;
    let facing = noise.rough(uv) - noise.rough(uv + TO_SUN.xz() * 0.012);
    SAND * (1.0 + 0.3 * direction.y + 0.5 * facing * ease(-0.01, -0.1, direction.y))
}

#[inline]
fn on_ground(direction: Vec3) -> Vec2 {
    direction.xz() / (-direction.y).max(1e-3)
}

#[inline]
pub fn color_at(direction: Vec3, at: Vec2, noise: &Noise) -> Color {
    let ground = on_ground(direction);
    let on_shore = vec2(ground.perp_dot(SEAWARD), ground.dot(SEAWARD));
    let out = on_shore.y - WATERLINE + 1.5 * (noise.smooth(vec2(on_shore.x * 0.035, 0.3)) - 0.5);
    let sand = sand_at(direction, noise).lerp(WET_SAND, ease(-1.25, -0.7, out));
    if out < -1.0 {
        return sand;
    }
    let depth = out.max(0.0);
    let water = sand.lerp(SHALLOWS, depth / (depth + 1.1)).lerp(DEEPS, depth / (depth + 13.0));
    let glazed = glazed(water, direction, at, out, noise);
    sand.lerp(glazed, ease(-1.0, -0.3, out)).lerp(FOAM, foam(on_shore, out, noise))
}

/// Water with the sky and the sun mirrored in its waves.
#[inline]
fn glazed(water: Color, direction: Vec3, at: Vec2, out: f32, noise: &Noise) -> Color {
    // Waves that kept their true size would soon be smaller than a texel.
    let uv = vec2(at.x / TAU * 22.0, at.y.abs().sqrt() * 13.0);
    let slope = (vec2(noise.rough(uv + 0.37), noise.rough(uv)) - 0.5) * ease(-0.5, 2.5, out);
    // Of a distant wave, we see mostly the side that leans towards us.
    let lean = direction.xz() * (0.55 * slope.y - 0.16) + direction.xz().perp() * (0.5 * slope.x);
    let normal = vec3(lean.x, 1.0, lean.y).normalize();
    let mirror = air::color_at(direction.reflect(normal)).map(|light| light.min(1.2));
    let glitter = rgb(3.2, 2.7, 1.9) * blinn_phong(normal, TO_SUN, -direction, 260.0);
    (water * (1.0 - 0.7 * slope.y)).lerp(mirror, 0.6 * schlick(0.02, -direction.dot(normal)))
        + glitter
}

/// How much is white: a lacy edge on the sand, and two lines of breakers.
#[inline]
fn foam(on_shore: Vec2, out: f32, noise: &Noise) -> f32 {
    let lace = noise.rough(on_shore * vec2(0.4, 0.22)) - 0.5;
    let line = |start: f32, width: f32, strength: f32| {
        let behind = (out - start) / width + 0.7 * lace;
        ease(-0.08, 0.04, behind) * ease(0.3, 0.75, strength - 0.8 * behind + 1.5 * lace)
    };
    let broken = |line| 1.7 * noise.smooth(vec2(on_shore.x * 0.022, line)) - 0.15;
    line(0.0, 0.9, 0.9).max(line(2.6, 1.3, broken(0.55))).max(line(8.0, 2.6, broken(0.8) - 0.2))
}
