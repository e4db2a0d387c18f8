//! What 256 camera rays have hit: sixteen packets of sixteen.

use common::Rect;
use glam::IVec2;
use lesson05::ray::Ray;
use lesson15::model::SceneHit;
use lesson17::tiles::place_of;
use lesson17::wide::*;

use crate::lens::{Lens, PACKET};
use crate::tree::Row;

/// A tile is a square of packets, with this many pixels each way.
pub const TILE: usize = PACKET * PACKET;

// ANCHOR: tile
/// What a packet's rays have hit.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub struct Packet {
    /// How far off each hit is: for a camera's rays, along its axis. A miss is at infinity.
    pub depths: Row,
    /// The number of each hit's triangle.
    pub triangles: [u32; LANES],
}

/// What a tile's rays have hit.
#[derive(Clone, Debug)]
pub struct Tile {
    /// Its top left pixel.
    pub corner: IVec2,
    /// Its packets, in reading order.
    pub packets: [Packet; LANES],
}
// ANCHOR_END: tile

impl Packet {
    /// Rays that have hit nothing.
    pub const MISSES: Self = Self { depths: [f32::INFINITY; LANES], triangles: [0; LANES] };

    /// The lanes whose rays have hit something.
    #[inline(always)]
    pub fn is_hit<S: Simd>(&self, simd: S) -> mask32x16<S> {
        f32x16::load_array(simd, self.depths).simd_lt(f32::INFINITY)
    }
}

/// The lanes of a packet that are within `bounds`. A picture need not be a whole number of tiles.
#[inline(always)]
pub fn lanes_within<S: Simd>(simd: S, bounds: Rect, corner: IVec2) -> mask32x16<S> {
    let x = i32x16::from_fn(simd, |lane| place_of(lane).x) + corner.x;
    let y = i32x16::from_fn(simd, |lane| place_of(lane).y) + corner.y;
    (x.simd_lt(bounds.max.x) & y.simd_lt(bounds.max.y))
        & !(x.simd_lt(bounds.min.x) | y.simd_lt(bounds.min.y))
}

impl Tile {
    /// A tile whose rays have hit nothing yet.
    #[inline(always)]
    pub fn new(corner: IVec2) -> Self {
        Self { corner, packets: [Packet::MISSES; LANES] }
    }

    /// The top left pixel of one of its packets.
    #[inline(always)]
    pub fn corner_of(&self, packet: usize) -> IVec2 {
        self.corner + place_of(packet) * PACKET as i32
    }

    /// The packet and the lane that hold one of its pixels.
    #[inline(always)]
    pub fn find(&self, pixel: IVec2) -> [usize; 2] {
        let [x, y] = (pixel - self.corner).to_array().map(|it| it as usize);
        [y / PACKET * PACKET + x / PACKET, y % PACKET * PACKET + x % PACKET]
    }

    /// Its pixels. Some may be beyond the edge of the picture.
    #[inline]
    pub fn bounds(&self) -> Rect {
        Rect { min: self.corner, max: self.corner + TILE as i32 }
    }

    /// The depth of one pixel's hit, and the number of its triangle.
    #[inline]
    pub fn hit_at(&self, pixel: IVec2) -> Option<(f32, usize)> {
        let [packet, lane] = self.find(pixel);
        let Packet { depths, triangles } = &self.packets[packet];
        depths[lane].is_finite().then_some((depths[lane], triangles[lane] as usize))
    }

    /// Finds the same hits as [`trace`](Self::trace), by asking `nearest` about one ray at a time.
    pub fn trace_in_turn(&mut self, lens: &Lens, nearest: impl Fn(&Ray) -> Option<SceneHit>) {
        for pixel in self.bounds().pixels() {
            let (ray, [packet, lane]) = (lens.ray(pixel), self.find(pixel));
            if let Some(SceneHit { distance, point }) = nearest(&ray) {
                self.packets[packet].depths[lane] =
                    distance * ray.direction.dot(lens.camera.forward);
                self.packets[packet].triangles[lane] = point.triangle as u32;
            }
        }
    }
}
