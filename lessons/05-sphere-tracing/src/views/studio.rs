//! The lights and backdrop that the sphere-traced shapes share.

use common::{Canvas, Color, Viewpoint, probe, rgb};
use glam::{Mat3, Vec3, vec3};
use lesson01::camera::Camera;
use lesson03::light::PointLight;
use lesson04::lambert::diffuse;

use crate::gradient::hit_at;
use crate::openness::openness;
use crate::ray::fill_with_rays;
use crate::sphere::Hit;
use crate::tracing::{Limits, sphere_trace};

pub const BACKDROP: Color = rgb(0.008, 0.011, 0.022);
pub const CORAL: Color = rgb(0.95, 0.17, 0.1);
pub const GOLD: Color = rgb(0.95, 0.56, 0.08);
pub const TEAL: Color = rgb(0.05, 0.58, 0.6);
pub const IVORY: Color = rgb(0.9, 0.85, 0.76);

/// A warm light from the left, a cool one from the right, and a dim one from behind.
const LIGHTS: [PointLight; 3] = [
    PointLight { position: vec3(-2.5, 5.5, 3.0), color: rgb(2.0, 1.8, 1.5), reach: 7.0 },
    PointLight { position: vec3(5.0, 0.8, 3.0), color: rgb(0.18, 0.27, 0.55), reach: 7.0 },
    PointLight { position: vec3(2.0, 3.0, -5.0), color: rgb(0.45, 0.35, 0.5), reach: 7.0 },
];

/// The light that a hit catches, dimmed in corners if `darken_corners`.
#[inline]
pub fn light_on(hit: &Hit, darken_corners: bool, distance_to: impl Fn(Vec3) -> f32) -> Color {
    let openness = if darken_corners { openness(hit, distance_to) } else { 1.0 };
    probe!(hit = *hit, openness);
    diffuse(&LIGHTS, hit.point, hit.normal) * openness
}

/// Draws one shape by itself, from a camera that sways gently about the y axis.
pub fn draw_shape(
    canvas: &mut Canvas,
    camera: Viewpoint,
    time: f32,
    distance_to: impl Fn(Vec3) -> f32 + Sync,
    color_at: impl Fn(Vec3) -> Color + Sync,
) {
    let turn = Mat3::from_rotation_y(0.5 * (0.6 * time).sin());
    let camera = Camera::new(Viewpoint { eye: turn * camera.eye, ..camera });
    fill_with_rays(canvas, &camera, |ray| {
        let walk = sphere_trace(ray, Limits::default(), &distance_to);
        probe!(walk);
        let Some(distance) = walk.distance else { return BACKDROP };
        let hit = hit_at(ray, distance, &distance_to);
        color_at(hit.point) * light_on(&hit, true, &distance_to)
    });
}
