//! The inputs that this lesson's exercises are tried on.

use common::case;
use common::exercise::Cases;
use glam::{Vec3, dvec2, vec3};
use lesson05::ray::Ray;

use crate::boxes::BoundingBox;
use crate::hierarchy::split::{Group, expected_cost};
use crate::optics::{reflectance, refract};
use crate::plane::Plane;
use crate::slabs::SlabRay;
use crate::triangle::weights_of_origin;

/// Tries each exercise's function.
pub fn cases(cases: &mut Cases) {
    planes(cases);
    triangles(cases);
    glass(cases);
    slabs(cases);
    costs(cases);
}

fn planes(cases: &mut Cases) {
    let floor = Plane { point: Vec3::ZERO, normal: Vec3::Y };
    let slope = Plane { point: vec3(1.0, -2.0, 0.5), normal: vec3(0.0, 0.6, 0.8) };
    for plane in [floor, slope] {
        for origin in [vec3(0.0, 3.0, 0.0), vec3(2.0, -4.0, -1.0)] {
            for direction in [Vec3::NEG_Y, Vec3::Y, vec3(0.8, -0.6, 0.0), Vec3::X] {
                let ray = Ray { origin, direction };
                case!(cases, "distance", (plane, ray) => plane.distance(&ray));
            }
        }
    }
}

fn triangles(cases: &mut Cases) {
    let [a, b, c] = [dvec2(0.0, 0.0), dvec2(4.0, 0.0), dvec2(0.0, 4.0)];
    let inside = [dvec2(1.0, 2.0), dvec2(0.5, 0.25)];
    let on_edges = [dvec2(2.0, 2.0), dvec2(0.0, 1.0), dvec2(4.0, 0.0)];
    let outside = [dvec2(3.0, 3.0), dvec2(-1.0, 1.0), dvec2(1.0, -0.5), dvec2(6.0, 0.0)];
    let shifts = inside.into_iter().chain(on_edges).chain(outside);
    let both_ways = shifts.flat_map(|it| [[a - it, b - it, c - it], [a - it, c - it, b - it]]);
    for corners in both_ways.chain([[-b, a, b]]) {
        case!(cases, "weights_of_origin", (corners) => weights_of_origin(corners));
    }
}

fn glass(cases: &mut Cases) {
    for ratio in [1.0 / 1.5, 1.5, 1.0, 1.0 / 2.42] {
        for direction in [Vec3::NEG_Y, vec3(0.6, -0.8, 0.0), vec3(0.0, -0.28, -0.96)] {
            for normal in [Vec3::Y, vec3(0.0, 0.8, 0.6)] {
                case!(cases, "refract", (direction, normal, ratio) => refract(direction, normal, ratio));
            }
        }
        for cosine in [1.0, 0.8, 0.5, 0.1] {
            case!(cases, "reflectance", (cosine, ratio) => reflectance(cosine, ratio));
        }
    }
}

fn slabs(cases: &mut Cases) {
    let bounds = BoundingBox { min: vec3(-1.0, -1.0, -2.0), max: vec3(1.0, 2.0, 2.0) };
    let slant = vec3(0.48, 0.64, 0.6);
    for origin in [vec3(-3.0, -3.0, -3.0), Vec3::ZERO, vec3(3.0, 4.0, 3.5), vec3(-5.0, 0.5, 0.0)] {
        for direction in [slant, -slant, Vec3::X] {
            for limit in [100.0, 2.0] {
                let ray = Ray { origin, direction };
                case!(cases, "entry", (ray, bounds, limit) => {
                    SlabRay::new(&ray, &bounds.into()).entry(&bounds.into(), limit)
                });
            }
        }
    }
}

fn costs(cases: &mut Cases) {
    let bar = |from, to| BoundingBox { min: vec3(from, 0.0, 0.0), max: vec3(to, 1.0, 2.0) };
    let parent = bar(0.0, 12.0);
    for (ends, starts, count) in [(2.0, 11.0, 7), (1.0, 1.0, 4), (12.0, 0.0, 5), (6.0, 5.0, 1)] {
        let left = Group { bounds: bar(0.0, ends), count };
        let right = Group { bounds: bar(starts, 12.0), count: 8 - count };
        case!(cases, "expected_cost", (parent, left, right) => expected_cost(&parent, &left, &right));
    }
}
