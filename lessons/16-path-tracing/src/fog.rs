//! Air that is full of droplets.

use common::Color;
use lesson05::ray::Ray;
use lesson05::sphere::Sphere;
use lesson15::contact::Contact;

use crate::material::Material;
use crate::spot::Spot;

// ANCHOR: free_flight
/// How far a ray goes in endless fog before it meets a droplet.
#[inline]
pub fn free_flight(thickness: f32, die: f32) -> f32 {
    -(1.0 - die).ln() / thickness
}
// ANCHOR_END: free_flight

// ANCHOR: fog
/// A ball of even fog.
#[derive(Clone, Copy, Debug)]
pub struct Fog {
    /// Where it is.
    pub region: Sphere,
    /// How many droplets a straight line meets in each unit of its length, on average.
    pub thickness: f32,
    /// The share of the light that a droplet scatters. It absorbs the rest.
    pub albedo: Color,
}

impl Fog {
    /// The chance that a ray gets as far as `limit` without meeting a droplet.
    pub fn transmittance(&self, ray: &Ray, limit: f32) -> f32 {
        self.span(ray, limit).map_or(1.0, |[from, to]| (-self.thickness * (to - from)).exp())
    }

    /// The droplet that a ray meets, if it meets one before `limit`.
    pub fn droplet(&self, ray: &Ray, limit: f32, die: f32) -> Option<Spot> {
        let [from, to] = self.span(ray, limit)?;
        let distance = from + free_flight(self.thickness, die);
        let contact = Contact { point: ray.at(distance), normal: -ray.direction, margin: 0.0 };
        (distance < to).then(|| Spot::new(distance, contact, Material::Droplet(self.albedo)))
    }
    // ANCHOR_END: fog

    /// The stretch of the ray that is in the fog.
    fn span(&self, ray: &Ray, limit: f32) -> Option<[f32; 2]> {
        let [enters, leaves] = self.region.crossings(ray)?;
        let [from, to] = [enters.max(0.0), leaves.min(limit)];
        (from < to).then_some([from, to])
    }
}
