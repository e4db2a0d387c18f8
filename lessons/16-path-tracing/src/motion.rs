//! Things that move while the shutter is open.

use glam::Vec3;
use lesson05::ray::Ray;
use lesson15::world::World;

use crate::object::Object;
use crate::spot::Spot;

// ANCHOR: moving
/// An object that moves in a straight line.
#[derive(Clone, Copy, Debug)]
pub struct Moving {
    /// The object, at time 0.
    pub object: Object,
    /// How far it goes in a second.
    pub velocity: Vec3,
}

impl Moving {
    /// To move an object one way, move the ray the other.
    fn nearest(&self, ray: &Ray, limit: f32, time: f32) -> Option<Spot> {
        let shift = self.velocity * time;
        let mut spot = self.object.nearest(&Ray { origin: ray.origin - shift, ..*ray }, limit)?;
        spot.contact.point += shift;
        spot.contact.margin += lesson15::contact::margin(spot.contact.point, shift.length());
        Some(spot)
    }
}

/// Moving objects, frozen at one time. Each path is traced in an instant of its own.
pub struct Instant<'a> {
    /// The objects.
    pub objects: &'a [Moving],
    /// The time, in seconds.
    pub time: f32,
}
// ANCHOR_END: moving

impl World<Spot> for Instant<'_> {
    fn nearest(&self, ray: &Ray, limit: f32) -> Option<Spot> {
        self.objects.iter().fold(None, |nearest: Option<Spot>, moving| {
            moving.nearest(ray, nearest.map_or(limit, |it| it.distance), self.time).or(nearest)
        })
    }

    fn blocks(&self, ray: &Ray, limit: f32) -> bool {
        self.objects.iter().any(|moving| moving.nearest(ray, limit, self.time).is_some())
    }
}
