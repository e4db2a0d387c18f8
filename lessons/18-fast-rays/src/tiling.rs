//! Shares a picture's tiles among the cores, and copies their pixels into it.

use std::array::from_fn;

use common::{EncodedCanvas, Rect};
use glam::ivec2;
use lesson17::tiles::squares_under;
use lesson17::wide::*;
use rayon::prelude::*;

use crate::lens::PACKET;
use crate::tile::{TILE, Tile};

/// The sRGB bytes of a tile's pixels, by packet and lane.
pub type TilePixels = [[u32; LANES]; LANES];

/// Two numbers that a view adds up over the picture.
pub type Counts = [u64; 2];

/// Has `draw` colour each tile, and adds up what it counts.
pub fn in_tiles(
    canvas: &mut EncodedCanvas,
    draw: &(dyn Fn(&mut Tile, &mut TilePixels) -> Counts + Sync),
) -> Counts {
    let (bounds, width) = (canvas.bounds, canvas.bounds.columns().len());
    if let [pixel] = canvas.pixels {
        // The probe listens on this thread.
        let mut tile = Tile::new(bounds.min - bounds.min % TILE as i32);
        let (mut colors, [packet, lane]) = ([[0; LANES]; LANES], tile.find(bounds.min));
        let counts = draw(&mut tile, &mut colors);
        *pixel = colors[packet][lane].to_le_bytes();
        return counts;
    }
    let add = |a: Counts, b: Counts| from_fn(|it| a[it] + b[it]);
    let strips = canvas.pixels.par_chunks_mut(TILE * width).with_max_len(1).enumerate();
    let draw_strip = |(strip, pixels): (usize, &mut [[u8; 4]])| {
        let (mut counts, mut colors) = ([0; 2], [[0; LANES]; LANES]);
        for left in (0..width).step_by(TILE) {
            let mut tile = Tile::new(bounds.min + ivec2(left as i32, (strip * TILE) as i32));
            counts = add(counts, draw(&mut tile, &mut colors));
            for (y, row) in pixels.chunks_exact_mut(width).enumerate() {
                copy_row(&colors, y, &mut row[left..]);
            }
        }
        counts
    };
    strips.map(draw_strip).reduce(|| [0; 2], add)
}

/// The tiles that hold any of `bounds`. They are on one grid, however a picture is cut up.
pub fn tiles_over(bounds: Rect) -> impl Iterator<Item = Tile> {
    let side = TILE as i32;
    squares_under(bounds, side).pixels().map(move |cell| Tile::new(cell * side))
}

/// Copies as much of a tile's row `y` as `pixels` has room for.
#[inline(always)]
fn copy_row(colors: &TilePixels, y: usize, pixels: &mut [[u8; 4]]) {
    let (packets, first) = (&colors[y / PACKET * PACKET..][..PACKET], y % PACKET * PACKET);
    let row: [_; TILE] = from_fn(|x| packets[x / PACKET][first + x % PACKET].to_le_bytes());
    match pixels.first_chunk_mut() {
        Some(whole) => *whole = row,
        None => pixels.copy_from_slice(&row[..pixels.len()]),
    }
}
