//! One ray for each pixel, and nothing else.

use common::{EncodedCanvas, Figure, Frame, Rect, View, Viewpoint, probe};
use lesson01::camera::Camera;
use lesson11::loaded::CAMERA_KNOBS;
use lesson15::boxes::BoundingBox;
use lesson17::wide::*;

use super::greys::greys;
use super::traced::{Rays, Traced};
use crate::lens::Lens;
use crate::mistakes::{self, Mistake};
use crate::tile::Tile;
use crate::tile::lanes_within;
use crate::tiling::{TilePixels, in_tiles};

common::knobs! {
    struct Knobs {
        /// The camera.
        camera: Viewpoint = Viewpoint::default();
        /// How its rays are traced.
        rays: Rays = Rays::Tiles;
        /// The newest instructions to use.
        simd: InstructionSet = InstructionSet::Best;
        /// A mistake to make on purpose.
        mistake: Mistake = Mistake::None, &[Mistake::NearestLimit, Mistake::NarrowFrustum];
    }
}

/// The grey of the farthest hit, which must not be taken for a miss.
const DARKEST: f32 = 24.0;

pub fn view() -> View {
    let close =
        |figure: Figure| figure.size(320, 240).set("eye", "0,14,17").set("target", "0,5.6,0");
    View::encoded("depth", "One ray for each pixel: nearer is brighter.", Traced::load, draw)
        .fitting(CAMERA_KNOBS, Traced::fitted_camera)
        .figure(Figure::new("depth"))
        .figure(close(Figure::new("depth-small")))
        .figure(close(Figure::mistake("nearest-limit")))
        .figure(close(Figure::mistake("narrow-frustum")))
}

fn draw(canvas: &mut EncodedCanvas, traced: &Traced, knobs: &Knobs, frame: &Frame) {
    let (level, bounds) = (knobs.simd.level(), canvas.bounds);
    let lens = traced.lens(knobs.camera, canvas.size);
    let range = depth_range(&traced.tree.bounds, &lens.camera);
    let [hits, _] = in_tiles(canvas, &|tile: &mut Tile, colors| {
        trace(tile, level, traced, &lens, knobs);
        // A probe elsewhere wakes these lines in every tile.
        if tile.bounds().contains(bounds.min) {
            probe!(tile = tile.corner, packet_and_lane = tile.find(bounds.min));
            probe!(depth_and_triangle = tile.hit_at(bounds.min));
        }
        [dispatch!(level, simd => shade(simd, tile, range, bounds, colors)), 0]
    });
    frame.report("hits", hits);
    traced.report(frame);
}

fn trace(tile: &mut Tile, level: Level, traced: &Traced, lens: &Lens, knobs: &Knobs) {
    let (tree, limit) = (&traced.tree, f32::INFINITY);
    match (knobs.mistake, knobs.rays) {
        (Mistake::None, Rays::Tiles) => _ = tile.trace(level, tree, lens),
        (Mistake::None, Rays::Single) => {
            tile.trace_in_turn(lens, |ray| tree.nearest(level, ray, limit).0)
        }
        (Mistake::None, Rays::Binary) => {
            let tree = traced.binary_tree();
            probe::muted(|| tile.trace_in_turn(lens, |ray| tree.nearest(ray, limit)));
        }
        (mistake, _) => mistakes::trace(tile, level, tree, lens, mistake),
    }
}

/// The depths of the nearest and the farthest of a box, in front of the camera.
fn depth_range(bounds: &BoundingBox, camera: &Camera) -> [f32; 2] {
    let depth_of = |towards| (bounds.farthest_along(towards) - camera.position).dot(camera.forward);
    [depth_of(-camera.forward).max(0.0), depth_of(camera.forward)]
}

/// Colours a tile, and counts its hits.
#[inline(always)]
fn shade<S: Simd>(
    simd: S,
    tile: &Tile,
    [near, far]: [f32; 2],
    bounds: Rect,
    colors: &mut TilePixels,
) -> u64 {
    let (fade, mut hits) = (300.0 / (far - near).max(1e-6), 0);
    for (number, (packet, colors)) in tile.packets.iter().zip(colors).enumerate() {
        let is_hit = packet.is_hit(simd) & lanes_within(simd, bounds, tile.corner_of(number));
        let levels = (-f32x16::load_array(simd, packet.depths) + far) * fade;
        *colors = greys(is_hit, levels.max(DARKEST).min(255.0));
        hits += u64::from(is_hit.to_bitmask().count_ones());
    }
    hits
}
