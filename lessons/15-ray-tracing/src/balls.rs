//! Worlds of spheres: a plain list, and a hierarchy.

use glam::Vec3;
use lesson05::ray::Ray;
use lesson05::sphere::Sphere;

use crate::boxes::{BoundingBox, around_sphere};
use crate::contact::Contact;
use crate::finish::Finish;
use crate::hierarchy::Hierarchy;
use crate::world::{Spot, World};

/// A sphere that is made of something.
#[derive(Clone, Copy, Debug)]
pub struct Ball {
    /// Its place and size.
    pub sphere: Sphere,
    /// What it is like.
    pub finish: Finish,
}

impl Ball {
    /// A ball with this centre, radius and finish.
    pub const fn new(center: Vec3, radius: f32, finish: Finish) -> Self {
        Self { sphere: Sphere { center, radius }, finish }
    }

    /// The box around it.
    #[inline]
    pub fn bounds(&self) -> BoundingBox {
        around_sphere(&self.sphere)
    }

    /// How far the ray goes before it meets the ball.
    #[inline(always)]
    pub fn distance(&self, ray: &Ray) -> Option<f32> {
        Some(self.sphere.hit(ray)?.distance)
    }

    /// The spot where a ray lands, if it is known to meet the ball after `distance`.
    #[inline]
    pub fn spot(&self, ray: &Ray, distance: f32) -> Spot {
        Spot::new(distance, Contact::on_sphere(&self.sphere, ray.at(distance)), self.finish)
    }
}

// ANCHOR: list
impl World for Vec<Ball> {
    fn nearest(&self, ray: &Ray, mut limit: f32) -> Option<Spot> {
        let mut nearest = None;
        for ball in self {
            if let Some(distance) = ball.distance(ray).filter(|&it| it < limit) {
                (nearest, limit) = (Some(ball), distance);
            }
        }
        Some(nearest?.spot(ray, limit))
    }

    fn blocks(&self, ray: &Ray, limit: f32) -> bool {
        self.iter().any(|ball| ball.distance(ray).is_some_and(|it| it < limit))
    }
}
// ANCHOR_END: list

// ANCHOR: tree
impl World for Hierarchy<Ball> {
    fn nearest(&self, ray: &Ray, limit: f32) -> Option<Spot> {
        let nearest = Hierarchy::nearest(self, ray, limit, |ball| ball.distance(ray))?;
        Some(nearest.item.spot(ray, nearest.distance))
    }

    fn blocks(&self, ray: &Ray, limit: f32) -> bool {
        self.any(ray, limit, |ball| ball.distance(ray))
    }
}
// ANCHOR_END: tree
