//! The ray tracer: from each hit, rays to the lights, and rays that carry on.

use common::{Color, probe};
use glam::Vec3;
use lesson05::ray::Ray;

use crate::finish::Optics;
use crate::light::{Light, Sky};
use crate::optics::{reflect, reflectance, refract, usable_normal};
use crate::world::{Spot, World};

/// A world, its light, and how far rays are followed in it.
#[derive(Clone, Copy)]
pub struct Tracer<'a> {
    /// The surfaces.
    pub world: &'a dyn World,
    /// The lamps and suns.
    pub lights: &'a [Light],
    /// What a ray sees if it meets nothing.
    pub sky: &'a dyn Sky,
    /// The most times in a row that a ray may be reflected or refracted.
    pub bounces: u32,
}

// ANCHOR: branch
/// A ray's place in the tree of rays that grows from one pixel.
#[derive(Clone, Copy, Debug)]
struct Branch {
    /// How it came about. Only the probe reads this.
    #[expect(dead_code)]
    kind: &'static str,
    /// How many rays lie between it and the eye.
    bounce: u32,
    /// How much of its light will reach the eye, at most.
    share: f32,
}

/// A ray with a smaller share than this is not worth following.
const FAINTEST: f32 = 0.004;
// ANCHOR_END: branch

impl Tracer<'_> {
    /// The light that comes to the eye along a ray.
    pub fn trace(&self, ray: &Ray) -> Color {
        self.follow(ray, Branch { kind: "from the eye", bounce: 0, share: 1.0 })
    }

    // ANCHOR: direct
    /// The light that leaves a spot towards `to_eye`, having come straight from the lights.
    #[inline]
    fn direct(&self, spot: &Spot, to_eye: Vec3) -> Color {
        let material = &spot.finish.material;
        let mut total = material.albedo * self.sky.ambient(spot.normal);
        for light in self.lights {
            let (share, distance) = light.share(spot.contact.point, spot.normal);
            // A light behind the surface needs no ray: the surface itself is in the way.
            if share.cosine > 0.0 && share.to_light.dot(spot.contact.normal) > 0.0 {
                let is_blocked = self.world.blocks(&spot.contact.ray(share.to_light), distance);
                probe!(shadow_ray = if is_blocked { "blocked" } else { "clear" });
                if !is_blocked {
                    total += material.reflected(&share, spot.normal, to_eye);
                }
            }
        }
        total
    }
    // ANCHOR_END: direct

    // ANCHOR: follow
    /// The light that comes back along a ray.
    fn follow(&self, ray: &Ray, branch: Branch) -> Color {
        let Some(found) = self.world.nearest(ray, f32::INFINITY) else {
            let sky = self.sky.seen_along(ray);
            probe!(sky);
            return sky;
        };
        let spot = found.facing(ray.direction);
        probe!(hit = spot.contact.point);
        let direct = self.direct(&spot, -ray.direction);
        let fork = Fork { tracer: self, spot: &spot, direction: ray.direction, branch };
        let light = match spot.finish.optics {
            Optics::Dull => direct,
            Optics::Mirror(tint) => direct + fork.reflected(tint),
            Optics::Glaze(index) => {
                let share = reflectance(fork.cosine(), 1.0 / index);
                direct * (1.0 - share) + fork.reflected(Color::grey(share))
            }
            Optics::Glass { index, tint } => {
                let is_entering = spot.contact.normal == found.contact.normal;
                direct + fork.both_ways(if is_entering { 1.0 / index } else { index }, tint)
            }
        };
        probe!(result_of_bounce = (branch.bounce, light));
        light
    }
    // ANCHOR_END: follow
}

/// A ray that has arrived at a spot, and may go on from there.
struct Fork<'a> {
    tracer: &'a Tracer<'a>,
    spot: &'a Spot,
    direction: Vec3,
    branch: Branch,
}

impl Fork<'_> {
    #[inline]
    fn normal(&self) -> Vec3 {
        usable_normal(self.direction, self.spot.normal, self.spot.contact.normal)
    }

    #[inline]
    fn cosine(&self) -> f32 {
        -self.direction.dot(self.normal())
    }

    // ANCHOR: onward
    /// The light that is seen in the surface, of which `weight` comes back.
    fn reflected(&self, weight: Color) -> Color {
        self.onward("reflected", reflect(self.direction, self.normal()), weight)
    }

    /// Follows a new ray from the spot, if it is still worth following.
    fn onward(&self, kind: &'static str, direction: Vec3, weight: Color) -> Color {
        let bounce = self.branch.bounce + 1;
        let share = self.branch.share * weight.max_channel();
        if bounce > self.tracer.bounces || share < FAINTEST {
            return Color::BLACK;
        }
        let branch = Branch { kind, bounce, share };
        probe!(new_ray = branch);
        weight * self.tracer.follow(&self.spot.contact.ray(direction), branch)
    }
    // ANCHOR_END: onward

    // ANCHOR: both_ways
    /// The light that is seen in a clear surface, and the light that is seen through it.
    fn both_ways(&self, ratio: f32, tint: Color) -> Color {
        let share = reflectance(self.cosine(), ratio);
        let seen_in = self.reflected(Color::grey(share));
        match refract(self.direction, self.normal(), ratio) {
            Some(direction) => seen_in + self.onward("refracted", direction, tint * (1.0 - share)),
            None => seen_in,
        }
    }
    // ANCHOR_END: both_ways
}

#[cfg(test)]
mod tests;
