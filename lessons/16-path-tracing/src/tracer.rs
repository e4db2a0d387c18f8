//! The path tracer.

use common::{Color, probe};
use glam::{Vec3, Vec3Swizzles};
use lesson05::ray::Ray;
use lesson15::world::World;

use crate::fog::Fog;
use crate::lamp::{Glimpse, Lamp};
use crate::path::{Path, roulette};
use crate::sampler::Sampler;
use crate::spot::Spot;
use crate::strategy::Strategy;
use crate::vertex::Vertex;

/// The radiance that comes from each direction, along rays that meet nothing.
pub type Sky = dyn Fn(Vec3) -> Color + Sync;

// ANCHOR: tracer
/// A world, its light, and how paths are followed in it.
pub struct Tracer<'a, W: ?Sized> {
    /// The surfaces.
    pub world: &'a W,
    /// The lights that are worth aiming at.
    pub lamps: &'a [Lamp],
    /// What lies beyond it all.
    pub sky: &'a Sky,
    /// What is in the air.
    pub fog: Option<Fog>,
    /// How lamps are found.
    pub strategy: Strategy,
    /// The most times that light may bounce on its way to the eye.
    pub bounces: u32,
    /// How many bounces a path is allowed before it has to play Russian roulette.
    pub safe_bounces: u32,
}
// ANCHOR_END: tracer

impl<'a, W: World<Spot> + ?Sized> Tracer<'a, W> {
    /// A tracer for clear air, with the settings that suit most scenes.
    pub fn new(world: &'a W, lamps: &'a [Lamp], sky: &'a Sky) -> Self {
        let strategy = Strategy::Both;
        Self { world, lamps, sky, fog: None, strategy, bounces: 64, safe_bounces: 1 }
    }

    // ANCHOR: trace
    /// One estimate of the radiance that comes back along a ray.
    pub fn trace(&self, ray: &Ray, sampler: &mut Sampler) -> Color {
        let mut path = Path::new(*ray);
        for bounce in 1.. {
            let Some(vertex) = self.advance(&mut path, sampler) else { break };
            if bounce > self.bounces {
                break;
            }
            let onward = vertex.scatter(sampler.triple());
            if let Some((_, direct)) = self.direct(&vertex, sampler.triple()) {
                path.gather(direct);
            }
            let Some(onward) = onward else { break };
            path.turn(&vertex, onward);
            if bounce > self.safe_bounces && !survives(&mut path, sampler) {
                break;
            }
        }
        path.light
    }
    // ANCHOR_END: trace

    // ANCHOR: advance
    /// Follows the path's latest leg to its end, and gathers whatever glows along it.
    #[inline(always)]
    pub fn advance(&self, path: &mut Path, sampler: &mut Sampler) -> Option<Vertex> {
        let mut spot = self.world.nearest(&path.ray, f32::INFINITY);
        if let Some(fog) = &self.fog {
            spot = fog.droplet(&path.ray, reach(&spot), sampler.fraction()).or(spot);
        }
        path.gather(self.lamps_met(path, reach(&spot)));
        let Some(spot) = &spot else {
            let sky = (self.sky)(path.ray.direction);
            probe!(sky);
            path.gather(sky);
            return None;
        };
        probe!(hit = spot.contact.point, material = spot.material);
        path.gather(spot.emission);
        Some(Vertex::new(spot, path.ray.direction))
    }
    // ANCHOR_END: advance

    // ANCHOR: lamps_met
    /// The light of the lamps that the latest leg runs into, less the share of the shadow rays.
    #[inline(always)]
    fn lamps_met(&self, path: &Path, limit: f32) -> Color {
        let mut light = Color::BLACK;
        for lamp in self.lamps {
            let Some(glimpse) = lamp.met_by(&path.ray).filter(|it| it.distance <= limit) else {
                continue;
            };
            let taken = |density| self.strategy.shadow_share(self.density_of(&glimpse), density);
            let share = 1.0 - path.density.map_or(0.0, taken);
            probe!(lamp_met = lamp.radiance, share);
            light += lamp.radiance * share;
        }
        light
    }
    // ANCHOR_END: lamps_met

    // ANCHOR: direct
    /// Aims at one lamp. Returns the way to it, and an estimate of the light that the vertex
    /// passes on straight from all of them.
    #[inline(always)]
    pub fn direct(&self, vertex: &Vertex, dice: Vec3) -> Option<(Vec3, Color)> {
        if vertex.material.is_sharp() || self.strategy == Strategy::Bounces {
            return None;
        }
        let lamp = self.lamps.get((dice.z * self.lamps.len() as f32) as usize)?;
        let glimpse = lamp.aim(vertex.contact.point, dice.xy())?;
        let response = Some(vertex.response(glimpse.direction)).filter(|it| it.density > 0.0)?;
        let clear = self.clearness(&vertex.contact.ray(glimpse.direction), glimpse.distance);
        let density = self.density_of(&glimpse);
        let share = self.strategy.shadow_share(density, response.density);
        let light = lamp.radiance * response.value * (clear * share / density);
        probe!(shadow_ray = ShadowRay { clear, density, share, light });
        Some((glimpse.direction, light))
    }

    /// The density of a shadow ray's direction, allowing for the choice among the lamps.
    #[inline(always)]
    fn density_of(&self, glimpse: &Glimpse) -> f32 {
        glimpse.density / self.lamps.len() as f32
    }
    // ANCHOR_END: direct

    /// The share of the light that gets along a shadow ray.
    #[inline(always)]
    fn clearness(&self, ray: &Ray, limit: f32) -> f32 {
        match self.world.blocks(ray, limit) {
            true => 0.0,
            false => self.fog.as_ref().map_or(1.0, |fog| fog.transmittance(ray, limit)),
        }
    }
}

/// How far a ray got.
#[inline(always)]
fn reach(spot: &Option<Spot>) -> f32 {
    spot.as_ref().map_or(f32::INFINITY, |spot| spot.distance)
}

/// Has the path play one round of Russian roulette.
#[inline(always)]
pub(crate) fn survives(path: &mut Path, sampler: &mut Sampler) -> bool {
    let survivor = roulette(path.throughput, sampler.fraction());
    probe!(roulette = if survivor.is_some() { "survives" } else { "ends" });
    path.throughput = survivor.unwrap_or(Color::BLACK);
    survivor.is_some()
}

/// What the probe tells of a shadow ray.
#[derive(Debug)]
#[expect(dead_code)]
struct ShadowRay {
    clear: f32,
    density: f32,
    share: f32,
    light: Color,
}

#[cfg(test)]
mod tests;
