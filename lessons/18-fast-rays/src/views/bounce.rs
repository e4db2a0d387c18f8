//! A ray for each pixel, and one more from each hit.

use common::{EncodedCanvas, Figure, Frame, Rect, View, Viewpoint, probe};
use lesson11::loaded::CAMERA_KNOBS;
use lesson17::wide::*;

use super::greys::greys;
use super::traced::Traced;
use crate::bounce::bounce;
use crate::tile::Tile;
use crate::tile::lanes_within;
use crate::tiling::{Counts, TilePixels, in_tiles};

common::knobs! {
    struct Knobs {
        /// The camera.
        camera: Viewpoint = Viewpoint::default();
        /// The newest instructions to use.
        simd: InstructionSet = InstructionSet::Best;
    }
}

pub fn view() -> View {
    let about = "One random bounce from each hit: the farther it gets, the brighter.";
    View::encoded("bounce", about, Traced::load, draw)
        .fitting(CAMERA_KNOBS, Traced::fitted_camera)
        .figure(Figure::new("bounce").size(480, 360))
}

fn draw(canvas: &mut EncodedCanvas, traced: &Traced, knobs: &Knobs, frame: &Frame) {
    let (scene, tree) = (&traced.model.scene, &traced.tree);
    let (level, bounds) = (knobs.simd.level(), canvas.bounds);
    let lens = traced.lens(knobs.camera, canvas.size);
    let brightening = 400.0 / scene.diagonal().max(1e-6);

    let [hits, bounce_hits] = in_tiles(canvas, &|tile: &mut Tile, colors| {
        tile.trace(level, tree, &lens);
        let bounced = bounce(level, &scene.mesh, tree, &lens, tile);
        // A probe elsewhere wakes these lines in every tile.
        if tile.bounds().contains(bounds.min) {
            probe!(depth_and_triangle = tile.hit_at(bounds.min));
            probe!(bounce_distance_and_triangle = bounced.hit_at(bounds.min));
        }
        dispatch!(level, simd => shade(simd, tile, &bounced, brightening, bounds, colors))
    });
    frame.report("hits", hits);
    frame.report("bounce_hits", bounce_hits);
    traced.report(frame);
}

/// Colours a tile, and counts the hits of its camera rays and of their bounces.
#[inline(always)]
fn shade<S: Simd>(
    simd: S,
    tile: &Tile,
    bounced: &Tile,
    brightening: f32,
    bounds: Rect,
    colors: &mut TilePixels,
) -> Counts {
    let (mut hits, mut bounce_hits) = (0, 0);
    for (number, (packet, colors)) in tile.packets.iter().zip(colors).enumerate() {
        let is_hit = packet.is_hit(simd) & lanes_within(simd, bounds, tile.corner_of(number));
        let distances = f32x16::load_array(simd, bounced.packets[number].depths);
        *colors = greys(is_hit, (distances * brightening + 40.0).min(235.0));
        hits += is_hit.to_bitmask().count_ones();
        bounce_hits += (is_hit & distances.is_finite()).to_bitmask().count_ones();
    }
    [hits.into(), bounce_hits.into()]
}
