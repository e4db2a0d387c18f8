//! The least that can be called a path tracer. It knows only dull surfaces and clear air.

use common::{Color, probe};
use lesson05::ray::Ray;
use lesson15::world::World;

use crate::directions::{around, cap_density, in_cap};
use crate::lamp::Lamp;
use crate::sampler::Sampler;
use crate::spot::Spot;
use crate::tracer::Sky;
use crate::vertex::Vertex;

// ANCHOR: openness
/// One estimate of how much of the sky can be seen from the place where a ray lands.
pub fn openness(world: &dyn World<Spot>, ray: &Ray, sampler: &mut Sampler) -> f32 {
    let Some(spot) = world.nearest(ray, f32::INFINITY) else { return 1.0 };
    let direction = around(spot.normal) * in_cap(1.0, sampler.pair());
    if world.blocks(&spot.contact.ray(direction), f32::INFINITY) { 0.0 } else { 1.0 }
}
// ANCHOR_END: openness

/// A world and its light.
pub struct SimpleTracer<'a> {
    /// The surfaces.
    pub world: &'a dyn World<Spot>,
    /// The lamps.
    pub lamps: &'a [Lamp],
    /// What lies beyond it all.
    pub sky: &'a Sky,
}

impl SimpleTracer<'_> {
    // ANCHOR: radiance
    /// One estimate of the radiance that comes back along a ray, after at most so many bounces.
    pub fn radiance(&self, ray: &Ray, bounces: u32, sampler: &mut Sampler) -> Color {
        let Some(spot) = self.world.nearest(ray, f32::INFINITY) else {
            return self.lamps_before(ray, f32::INFINITY) + (self.sky)(ray.direction);
        };
        let emitted = self.lamps_before(ray, spot.distance) + spot.emission;
        probe!(hit = spot.contact.point, emitted);
        if bounces == 0 {
            return emitted;
        }
        let vertex = Vertex::new(&spot, ray.direction);
        let direction = vertex.world_from_local * in_cap(1.0, sampler.pair());
        let weight = vertex.response(direction).value / cap_density(1.0);
        probe!(weight);
        emitted + weight * self.radiance(&vertex.contact.ray(direction), bounces - 1, sampler)
    }
    // ANCHOR_END: radiance

    fn lamps_before(&self, ray: &Ray, limit: f32) -> Color {
        let is_met = |lamp: &&Lamp| lamp.met_by(ray).is_some_and(|it| it.distance <= limit);
        self.lamps.iter().filter(is_met).map(|lamp| lamp.radiance).sum()
    }
}
