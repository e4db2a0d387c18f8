//! A patch of ground to stand things on. It has no colour: it darkens the sky that is behind it.

use std::array::from_fn;

use common::{Color, Size, probe, rgb};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use lesson01::random::Random;
use lesson05::ray::Ray;
use lesson06::mesh::Mesh;
use lesson08::texture::Texture;
use lesson12::profile::ease;

use super::shadows::{REACH, around, ground_uv, openness};
use crate::beach::Noise;
use crate::sky::Sky;

const SIDE: u32 = 512;

pub struct Ground {
    /// The light at each point, as a share of what open, level ground would catch.
    light: Texture<Color>,
    /// Only sand has grains.
    grains: Option<Box<[[f32; 256]; 256]>>,
}

impl Ground {
    /// The plane y = 0, with the shadows of `mesh`, and ripples if it is sand.
    pub fn new(sky: &Sky, mesh: &Mesh, is_sand: bool) -> Self {
        let to_sun = openness(mesh, SIDE, &around(sky.sun.to_light, 0.03, 6));
        let to_sky = openness(mesh, SIDE / 4, &around(Vec3::Y, 0.97, 32));
        let ambient = sky.ambient.at(Vec3::Y);
        // What hides the sky sends back some of the light of the ground.
        let bounced = sky.diffuse(Vec3::Y) * rgb(0.15, 0.125, 0.085);
        let per_level = sky.diffuse(Vec3::Y).map(|light| 1.0 / light.max(1e-6));
        let light = Texture::paint(Size::new(SIDE, SIDE), |uv| {
            let point = (2.0 * uv - 1.0) * REACH;
            let normal = if is_sand { ripple_normal(point) } else { Vec3::Y };
            let open = to_sky.bilinear(uv);
            let sun = sky.sun.share(normal).caught() * (to_sun.bilinear(uv) * (0.5 + 0.5 * open));
            Color::WHITE
                .lerp((ambient * open + bounced * (1.0 - open) + sun) * per_level, presence(point))
        });
        let mut random = Random::new(3);
        let grains = || Box::new(from_fn(|_| from_fn(|_| random.between(-0.05, 0.05))));
        Self { light, grains: is_sand.then(grains) }
    }

    // ANCHOR: filter
    /// What to multiply the sky by, along a ray. Its direction may have any length.
    #[inline(always)]
    pub fn filter(&self, ray: &Ray) -> Color {
        if ray.direction.y >= 0.0 {
            return Color::WHITE;
        }
        let distance = ray.origin.y / -ray.direction.y;
        let point = ray.at(distance).xz();
        if !(distance > 0.0 && point.length_squared() < REACH * REACH) {
            return Color::WHITE;
        }
        let light = self.light.bilinear(ground_uv(point));
        probe!(on_ground = point, ground_light = light);
        light * (1.0 + self.grain(point, distance))
    }
    // ANCHOR_END: filter

    /// Grains fade out before they are much smaller than pixels.
    #[inline(always)]
    fn grain(&self, point: Vec2, distance: f32) -> f32 {
        match &self.grains {
            Some(grains) if distance < 8.0 => {
                let cell = ((point + REACH) * vec2(120.0, 56.0)).as_u16vec2() % 256;
                grains[usize::from(cell.y)][usize::from(cell.x)] * (2.0 - distance / 4.0).min(1.0)
            }
            _ => 0.0,
        }
    }
}

/// 1 in the middle of the patch, and 0 at its edge.
fn presence(point: Vec2) -> f32 {
    ease(0.9 * REACH, 0.42 * REACH, point.length())
}

/// The normal of sand that the wind has blown into wandering ridges.
fn ripple_normal(point: Vec2) -> Vec3 {
    const WIND: Vec2 = vec2(0.6, -0.8);
    let noise = Noise::shared();
    let phase = 19.0 * point.dot(WIND) + 13.0 * noise.smooth(point * 0.1);
    let strength = 0.11 * ease(0.1, 0.8, noise.smooth(point * 0.09 + 0.4)) + 0.025;
    let lumps = vec2(noise.rough(point * 0.22), noise.rough(point * 0.22 + 0.5)) - 0.5;
    let slope = WIND * (strength * (phase + 0.6 * phase.sin()).cos()) + 0.22 * lumps;
    vec3(slope.x, 1.0, slope.y).normalize()
}
