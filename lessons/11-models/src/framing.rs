//! Choosing where to stand, to see a model that we know nothing about.

use common::Viewpoint;
use glam::{DVec3, Vec2, Vec3, vec2, vec3};
use lesson01::camera::Camera;
use lesson07::normals::area_normal;

use crate::scene::Scene;

/// The field of view that a model is framed for, in degrees.
pub const FOV: f32 = 30.0;

/// How far a model may reach from the middle of the picture, in half heights. It fits a square.
const REACH: Vec2 = vec2(0.98, 0.86);

/// Sides to look from, best first: front, back, right, left, above and below, each at a slant.
const SIDES: [Vec3; 6] = [
    vec3(0.5, 0.45, 1.0),
    vec3(-0.4, 0.3, -1.0),
    vec3(1.0, 0.35, 0.4),
    vec3(-1.0, 0.35, 0.4),
    vec3(0.25, 1.0, 0.6),
    vec3(0.25, -1.0, 0.6),
];

/// A viewpoint from which all of a scene is seen, and not edge-on.
pub fn frame(scene: &Scene) -> Viewpoint {
    let target = scene.bounds().center();
    let side = best_side(scene);
    let camera = Camera::new(Viewpoint::new(side, Vec3::ZERO, FOV));
    let needed = |&point: &Vec3| distance_to_fit(&camera, point - target);
    // Far enough that the near plane cuts nothing, even from a needle that points at the eye.
    let least = (0.6 * scene.diagonal()).max(0.001);
    let distance = scene.mesh.positions.iter().map(needed).fold(least, f32::max);
    Viewpoint::new(target + side * distance, target, FOV)
}

// ANCHOR: distance_to_fit
/// How far from its target a camera that faces this way must be, to have a point in its frame.
/// `offset` leads from the target to the point.
#[inline]
pub fn distance_to_fit(camera: &Camera, offset: Vec3) -> f32 {
    let sideways = vec2(offset.dot(camera.right), offset.dot(camera.up)).abs();
    (camera.focus * sideways / REACH).max_element() - offset.dot(camera.forward)
}
// ANCHOR_END: distance_to_fit

// ANCHOR: best_side
/// The first of the sides from which the triangles' fronts look nearly as large as from any.
fn best_side(scene: &Scene) -> Vec3 {
    let normals = || (0..scene.mesh.triangles.len()).map(|it| area_normal(scene.corners(it)));
    let sides = Vec::from_iter(SIDES.into_iter().chain([facing(normals())]).map(Vec3::normalize));
    let mut areas = vec![0.0; sides.len()];
    for normal in normals() {
        for (area, &side) in areas.iter_mut().zip(&sides) {
            *area += f64::from(normal.dot(side).max(0.0));
        }
    }
    let largest = areas.iter().copied().fold(0.0, f64::max);
    sides[areas.iter().position(|&area| area >= 0.6 * largest).unwrap_or(0)]
}
// ANCHOR_END: best_side

/// Roughly the way that a flat model faces. A closed one faces no way, and gets the first side.
fn facing(normals: impl Iterator<Item = Vec3>) -> Vec3 {
    let (mut sum, mut area) = (DVec3::ZERO, f64::MIN_POSITIVE);
    for normal in normals {
        (sum, area) = (sum + normal.as_dvec3(), area + f64::from(normal.length()));
    }
    ((sum / area).as_vec3() + 0.2 * SIDES[0]).normalize_or(SIDES[0])
}
