//! Two more rays from each hit of a tile: one to the sun, and one to the sky.

use common::Rect;
use glam::Vec3;
use lesson06::mesh::Mesh;
use lesson17::wide::*;

use crate::apart::WideRay;
use crate::landing::Landing;
use crate::lens::Lens;
use crate::scatter::{cosine_directions, for_sample, on_sphere, pixel_bits};
use crate::tile::Tile;
use crate::tile::lanes_within;
use crate::tree::{Row, WideTree};
use crate::walk::Walker;

/// A mesh under the open sky, as one sample of a picture sees it.
#[derive(Clone, Copy, Debug)]
pub struct Daylight<'a> {
    /// The mesh.
    pub mesh: &'a Mesh,
    /// Its tree.
    pub tree: &'a WideTree,
    /// The height of a floor, which must be beneath the mesh and the eye.
    pub floor: Option<f32>,
    /// The unit vector to the middle of the sun.
    pub to_sun: Vec3,
    /// The sun's radius, in radians.
    pub sun_radius: f32,
    /// A ray that gets this far is taken to see the sky.
    pub reach: f32,
    /// The camera's rays.
    pub lens: Lens,
    /// The sample's number.
    pub sample: u32,
}

/// What one pixel's rays found.
#[derive(Clone, Copy, Debug)]
pub struct Exposure {
    /// If its camera ray hit a triangle, the weights of that triangle's corners.
    pub weights: [f32; 3],
    /// Whether nothing was in the way of the sun.
    pub sees_sun: bool,
    /// Whether nothing was in the way of one random piece of the sky.
    pub sees_sky: bool,
}

/// What a packet's rays found. Its lanes are bits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Exposures {
    weights: [Row; 3],
    no_sun: u64,
    no_sky: u64,
}

impl Daylight<'_> {
    // ANCHOR: expose
    /// Traces three rays for each pixel of a tile that is within `wanted`.
    pub fn expose(&self, level: Level, tile: &mut Tile, wanted: Rect) -> [Exposures; LANES] {
        tile.trace(level, self.tree, &self.lens);
        let mut found = [Exposures::default(); LANES];
        dispatch!(level, simd => {
            let mut walker = Walker::new(simd, self.tree);
            for (packet, found) in found.iter_mut().enumerate() {
                let corner = tile.corner_of(packet);
                let (landing, landed) = self.land(simd, tile, packet);
                let lanes = (landed & lanes_within(simd, wanted, corner)).to_bitmask();
                *found = self.look_up(&mut walker, &landing, lanes, pixel_bits(simd, corner));
            }
        });
        found
    }

    /// Sends rays to the sun and the sky, from those of a packet's landings that are in `lanes`.
    #[inline(always)]
    fn look_up<S: Simd>(
        &self,
        walker: &mut Walker<S>,
        landing: &Landing<S>,
        lanes: u64,
        bits: u32x16<S>,
    ) -> Exposures {
        let (Landing { weights, normal, start: origin }, simd) = (*landing, walker.simd);
        let bits = for_sample(bits, self.sample);
        let on_sun = on_sphere(bits) * f32x16::splat(simd, self.sun_radius);
        let to_sun = (WideVec3::splat(simd, self.to_sun) + on_sun).normalize_or_zero();
        let to_sky = cosine_directions(normal, bits);

        let facing = lanes & normal.dot(to_sun).simd_gt(0.0).to_bitmask();
        let sun =
            WideRay { origin, direction: to_sun }.trace::<true>(walker, facing, f32::INFINITY);
        let sky = WideRay { origin, direction: to_sky }.trace::<true>(walker, lanes, self.reach);
        let no_sun = (lanes & !facing) | sun.is_hit(simd).to_bitmask();
        Exposures { weights: weights.to_rows(), no_sun, no_sky: sky.is_hit(simd).to_bitmask() }
    }
    // ANCHOR_END: expose

    /// Where a packet's rays end, and which of them do.
    #[inline(always)]
    fn land<S: Simd>(&self, simd: S, tile: &Tile, packet: usize) -> (Landing<S>, mask32x16<S>) {
        let (lens, hits) = (&self.lens, tile.packets[packet].is_hit(simd));
        let mut landing = match hits.any_true() {
            true => Landing::new(simd, self.mesh, lens, tile, packet),
            false => Landing::nowhere(simd),
        };
        let Some(height) = self.floor else { return (landing, hits) };
        let directions = lens.directions(simd, tile.corner_of(packet));
        let on_floor = landing.or_on_floor(hits, height, lens.camera.position, directions);
        (landing, hits | on_floor)
    }
}

impl Exposures {
    /// For one lane. A camera ray that landed nowhere sees both sun and sky.
    #[inline]
    pub fn at(&self, lane: usize) -> Exposure {
        let [sees_sun, sees_sky] = [self.no_sun, self.no_sky].map(|bits| bits >> lane & 1 == 0);
        Exposure { weights: self.weights.each_ref().map(|row| row[lane]), sees_sun, sees_sky }
    }
}
