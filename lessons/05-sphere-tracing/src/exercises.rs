//! The inputs that `cargo exercise check 05` tries each function on.

use common::exercise::Cases;
use common::{Viewpoint, case};
use glam::{Vec3, vec2, vec3};
use lesson01::camera::Camera;
use lesson01::random::Random;

use crate::distance;
use crate::ray::Ray;
use crate::sphere::Sphere;
use crate::stepping::step_until_inside;
use crate::tracing::{Limits, sphere_trace};

/// Tries every exercise, on its simplest inputs first.
pub fn cases(cases: &mut Cases) {
    rays(cases);
    stepping(cases);
    spheres(cases);
    tori(cases);
    tracing(cases);
}

fn rays(cases: &mut Cases) {
    let ahead = Viewpoint::new(vec3(0.0, 0.0, 3.0), Vec3::ZERO, 90.0);
    let askew = Viewpoint::new(vec3(2.0, 1.0, -3.0), vec3(0.0, -1.0, 1.0), 40.0);
    for camera in [ahead, Viewpoint { fov: 45.0, ..ahead }, askew].map(Camera::new) {
        for on_screen in [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.2, -0.4)] {
            case!(cases, "through", (camera, on_screen) => Ray::through(&camera, on_screen));
        }
    }
}

/// Everything below y = 0 is solid.
fn stepping(cases: &mut Cases) {
    let down = Ray { origin: vec3(0.0, 1.1, 0.0), direction: Vec3::NEG_Y };
    let slanted = Ray { direction: vec3(0.8, -0.6, 0.0), ..down };
    let away = Ray { direction: Vec3::Y, ..down };
    let buried = Ray { origin: Vec3::NEG_Y, ..down };
    for (step, range) in [(0.25, 3.1), (0.5, 1.7), (0.5, 1.4)] {
        for ray in [down, slanted, away, buried] {
            case!(cases, "step_until_inside", (ray, step, range) => {
                step_until_inside(&ray, step, range, |point| point.y < 0.0)
            });
        }
    }
}

fn spheres(cases: &mut Cases) {
    let mut both = |sphere: Sphere, ray: Ray| {
        case!(cases, "approach", (sphere, ray) => sphere.approach(&ray));
        case!(cases, "crossings", (sphere, ray) => sphere.crossings(&ray));
        case!(cases, "hit", (sphere, ray) => sphere.hit(&ray));
    };
    let unit = Sphere { center: Vec3::ZERO, radius: 1.0 };
    for sphere in [unit, Sphere { center: vec3(0.0, 0.0, -1.0), radius: 2.0 }] {
        // Head on, off centre, wide, from inside, and from beyond.
        for (x, z) in [(0.0, 3.0), (0.6, 3.0), (2.5, 3.0), (0.0, 0.5), (0.0, -5.0)] {
            both(sphere, Ray { origin: vec3(x, 0.0, z), direction: Vec3::NEG_Z });
        }
    }
    let mut random = Random::new(5);
    for _ in 0..20 {
        let (center, origin) = (point(&mut random), point(&mut random) * 2.0);
        let direction = (center + point(&mut random) / 2.0 - origin).normalize();
        both(Sphere { center, radius: random.between(0.5, 2.0) }, Ray { origin, direction });
    }
}

fn tori(cases: &mut Cases) {
    let mut random = Random::new(5);
    let simple = [vec3(3.0, 0.0, 0.0), Vec3::ZERO, vec3(2.0, 1.0, 0.0), vec3(0.0, 0.0, -2.0)];
    for point in simple.into_iter().chain((0..10).map(|_| point(&mut random))) {
        for (ring_radius, tube_radius) in [(2.0, 0.5), (1.2, 0.3)] {
            case!(cases, "torus", (point, ring_radius, tube_radius) => {
                distance::torus(point, ring_radius, tube_radius)
            });
        }
    }
}

/// The scene is a floor at y = 0, so a point's signed distance is its y.
fn tracing(cases: &mut Cases) {
    let down = Ray { origin: Vec3::Y, direction: Vec3::NEG_Y };
    let towards = |x, y| Ray { direction: vec3(x, y, 0.0), ..down };
    let buried = Ray { origin: Vec3::NEG_Y, ..down };
    let limits = Limits { near_enough: 0.01, range: 10.5, most_steps: 50 };
    for limits in [limits, Limits { most_steps: 4, ..limits }] {
        for ray in [down, towards(0.8, -0.6), towards(1.0, 0.0), towards(0.8, 0.6), buried] {
            case!(cases, "sphere_trace", (ray, limits) => {
                sphere_trace(&ray, limits, |point| point.y)
            });
        }
    }
}

fn point(random: &mut Random) -> Vec3 {
    Vec3::from_array([(); 3].map(|()| random.between(-2.0, 2.0)))
}
