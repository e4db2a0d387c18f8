//! Sphere tracing: each step is as long as the distance to the nearest surface.

use glam::Vec3;

use crate::ray::Ray;
use crate::stepping::Walk;

// ANCHOR: trace
/// When to stop walking.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// A point nearer than this to a surface counts as on it.
    pub near_enough: f32,
    /// A ray that has gone further than this has missed.
    pub range: f32,
    /// So has one that has tried this many points.
    pub most_steps: u32,
}

/// Walks from the ray's origin to the first surface of the scene that `distance_to` describes.
#[inline]
pub fn sphere_trace(ray: &Ray, limits: Limits, distance_to: impl Fn(Vec3) -> f32) -> Walk {
    let mut distance = 0.0;
    for steps in 1..=limits.most_steps {
        let clearance = distance_to(ray.at(distance));
        if clearance < limits.near_enough {
            return Walk { distance: Some(distance), steps };
        }
        distance += clearance;
        if distance > limits.range {
            return Walk { distance: None, steps };
        }
    }
    Walk { distance: None, steps: limits.most_steps }
}
// ANCHOR_END: trace

impl Default for Limits {
    /// Limits that suit shapes about one unit across.
    fn default() -> Self {
        Self { near_enough: 0.001, range: 20.0, most_steps: 200 }
    }
}

#[cfg(test)]
mod tests {
    use glam::vec3;

    use super::*;

    const LIMITS: Limits = Limits { near_enough: 0.01, range: 10.0, most_steps: 50 };

    /// A ray from one unit above the floor, which drops by `descent` for each unit that it goes.
    fn towards_the_floor(descent: f32, limits: Limits) -> Walk {
        let direction = vec3((1.0 - descent * descent).sqrt(), -descent, 0.0);
        sphere_trace(&Ray { origin: Vec3::Y, direction }, limits, |point| point.y)
    }

    #[test]
    fn head_on_one_step_arrives_and_a_second_finds_that_out() {
        assert_eq!(towards_the_floor(1.0, LIMITS), Walk { distance: Some(1.0), steps: 2 });
    }

    #[test]
    fn at_thirty_degrees_each_step_halves_the_height() {
        let walk = Walk { distance: Some(2.0 - 1.0 / 64.0), steps: 8 };
        assert_eq!(towards_the_floor(0.5, LIMITS), walk);
    }

    #[test]
    fn it_gives_up_past_the_range_or_out_of_steps() {
        assert_eq!(towards_the_floor(0.0, LIMITS), Walk { distance: None, steps: 11 });
        let seven_steps = Limits { most_steps: 7, ..LIMITS };
        assert_eq!(towards_the_floor(0.5, seven_steps), Walk { distance: None, steps: 7 });
        assert!(towards_the_floor(0.5, Limits { most_steps: 8, ..LIMITS }).distance.is_some());
    }

    #[test]
    fn a_ray_that_starts_inside_stops_at_once() {
        let ray = Ray { origin: Vec3::NEG_Y, direction: Vec3::X };
        let walk = sphere_trace(&ray, LIMITS, |point| point.y);
        assert_eq!(walk, Walk { distance: Some(0.0), steps: 1 });
    }
}
