//! Three objects on a floor, all from one distance function.

use common::{Canvas, Color, Figure, Frame, View, Viewpoint, probe, rgb};
use glam::{Vec3, Vec3Swizzles, vec3};
use lesson01::camera::Camera;

use super::studio::{BACKDROP, CORAL, GOLD, TEAL, light_on};
use crate::combine::{blend, subtraction, union};
use crate::distance::{cuboid, sphere, torus};
use crate::gradient::hit_at;
use crate::heat::heat;
use crate::ray::fill_with_rays;
use crate::tracing::{Limits, sphere_trace};

common::knobs! {
    struct Knobs {
        /// Shows how many steps each ray took, from black for none to pale yellow for 60.
        heat_map: bool = false;
        /// Dims the light where another surface is near.
        darken_corners: bool = true;
        /// How near a surface counts as on it.
        near_enough: f32 = 0.003, 0.0001..=0.2;
        /// How many points a ray may try.
        most_steps: u32 = 200, 1..=300;
        /// The camera.
        camera: Viewpoint = Viewpoint::new(vec3(1.9, 3.1, 5.3), vec3(0.1, 0.6, 0.1), 34.0);
    }
}

const HOTTEST: f32 = 60.0;
/// The floor fades into the backdrop this far from the origin.
const POOL_RADIUS: f32 = 5.0;

pub fn view() -> View {
    View::new("still-life", "Three objects on a floor, all from one distance function.", draw)
        .figure(Figure::new("still-life"))
        .figure(Figure::new("corners-not-darkened").set("darken_corners", "false"))
        .figure(Figure::new("heat-map").set("heat_map", "true"))
}

// ANCHOR: scene
/// The distances to a floor, a hollow box, a ring and a drop that is `lift` above its dome.
#[inline(always)]
fn parts(point: Vec3, lift: f32) -> [f32; 4] {
    let in_box = point - vec3(-1.05, 0.75, 0.0);
    let hollow_box = subtraction(cuboid(in_box, Vec3::splat(0.65)) - 0.1, sphere(in_box, 0.93));
    // Swapping y and z stands the torus on its edge.
    let ring = torus((point - vec3(1.15, 0.95, -0.8)).xzy(), 0.7, 0.25);
    let in_drop = point - vec3(0.75, 0.0, 1.25);
    let drop = blend(sphere(in_drop, 0.45), sphere(in_drop - Vec3::Y * lift, 0.24), 0.35);
    [point.y, hollow_box, ring, drop]
}

#[inline(always)]
fn scene(point: Vec3, lift: f32) -> f32 {
    let [floor, hollow_box, ring, drop] = parts(point, lift);
    union(union(floor, hollow_box), union(ring, drop))
}
// ANCHOR_END: scene

fn color_at(point: Vec3, lift: f32) -> Color {
    let is_pale = (point.xz() * 1.5).floor().element_sum().rem_euclid(2.0) == 0.0;
    let tile = if is_pale { rgb(0.62, 0.6, 0.58) } else { rgb(0.46, 0.46, 0.48) };
    let colored = parts(point, lift).into_iter().zip([tile, TEAL, GOLD, CORAL]);
    colored.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(tile, |(_, color)| color)
}

fn draw(canvas: &mut Canvas, knobs: &Knobs, frame: &Frame) {
    let lift = 0.8 + 0.25 * frame.time().sin();
    let distance_to = |point| scene(point, lift);
    let &Knobs { near_enough, most_steps, .. } = knobs;
    let range = knobs.camera.eye.length() + POOL_RADIUS;
    let limits = Limits { near_enough, range, most_steps };
    fill_with_rays(canvas, &Camera::new(knobs.camera), |ray| {
        let walk = sphere_trace(ray, limits, distance_to);
        probe!(walk);
        if knobs.heat_map {
            return heat(walk.steps as f32 / HOTTEST);
        }
        let Some(distance) = walk.distance else { return BACKDROP };
        let hit = hit_at(ray, distance, distance_to);
        let lit = color_at(hit.point, lift) * light_on(&hit, knobs.darken_corners, distance_to);
        let nearness = (1.0 - hit.point.xz().length_squared() / POOL_RADIUS.powi(2)).max(0.0);
        BACKDROP.lerp(lit, nearness * nearness)
    });
}
