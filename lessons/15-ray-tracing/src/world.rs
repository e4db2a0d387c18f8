//! The two questions that a ray tracer asks of a scene.

use glam::Vec3;
use lesson05::ray::Ray;

use crate::contact::Contact;
use crate::finish::Finish;

// ANCHOR: world
/// Anything that rays can be sent into. `S` is what it tells of the place where one lands.
pub trait World<S = Spot>: Sync {
    /// The first surface that the ray meets, if it meets one before it has gone `limit`.
    fn nearest(&self, ray: &Ray, limit: f32) -> Option<S>;

    /// Whether it meets any surface before then.
    fn blocks(&self, ray: &Ray, limit: f32) -> bool;
}

/// All that we need to know of the place where a ray landed.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    /// How far along the ray it is.
    pub distance: f32,
    /// Where it is, and how to start new rays there.
    pub contact: Contact,
    /// The normal to light it by, which on a mesh may be a smoothed one.
    pub normal: Vec3,
    /// What the surface is like.
    pub finish: Finish,
}
// ANCHOR_END: world

impl Spot {
    /// A spot that is lit by its true normal.
    #[inline]
    pub fn new(distance: f32, contact: Contact, finish: Finish) -> Self {
        Self { distance, contact, normal: contact.normal, finish }
    }

    /// The same spot, with both its normals turned to the side that `direction` arrives on.
    #[inline]
    pub fn facing(mut self, direction: Vec3) -> Self {
        if direction.dot(self.contact.normal) > 0.0 {
            self.contact.normal = -self.contact.normal;
        }
        if self.normal.dot(self.contact.normal) < 0.0 {
            self.normal = -self.normal;
        }
        self
    }
}

/// What any kind of spot can say.
pub trait Landed {
    /// How far along the ray it is.
    fn distance(&self) -> f32;
}

impl Landed for Spot {
    #[inline]
    fn distance(&self) -> f32 {
        self.distance
    }
}

/// Two worlds in one.
impl<S: Landed, A: World<S>, B: World<S>> World<S> for (A, B) {
    #[inline]
    fn nearest(&self, ray: &Ray, limit: f32) -> Option<S> {
        let first = self.0.nearest(ray, limit);
        self.1.nearest(ray, first.as_ref().map_or(limit, S::distance)).or(first)
    }

    #[inline]
    fn blocks(&self, ray: &Ray, limit: f32) -> bool {
        self.0.blocks(ray, limit) || self.1.blocks(ray, limit)
    }
}

impl<S, W: World<S> + ?Sized> World<S> for &W {
    #[inline]
    fn nearest(&self, ray: &Ray, limit: f32) -> Option<S> {
        W::nearest(self, ray, limit)
    }

    #[inline]
    fn blocks(&self, ray: &Ray, limit: f32) -> bool {
        W::blocks(self, ray, limit)
    }
}
