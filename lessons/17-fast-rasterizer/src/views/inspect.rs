//! Pictures of the work that goes into a picture.

use std::sync::atomic::{AtomicU64, Ordering};

use common::{Color, EncodedCanvas, Frame, rgb};
use glam::IVec2;
use lesson01::random::Random;
use lesson05::heat::heat;
use lesson11::studio::Studio;

use crate::frame::{BinnedFrame, FastModel, Workspace};
use crate::geometry::pieces::PieceId;
use crate::raster::visibility::Visibility;
use crate::shading::encode::encode_one;
use crate::switches::Switches;
use crate::tiles::{TILE, TileCanvas, slot_of};

common::choices! {
    /// What to show of the work.
    pub enum Inspect {
        /// None of it: only the picture.
        Nothing = "nothing",
        /// How many pieces are in each tile's bins. 16,000 is the hottest.
        Bins = "bins",
        /// With wide edges, how many pieces were tested against each block. 16 is the hottest.
        Tests = "tests",
        /// Each piece in a colour of its own.
        Ids = "ids",
        /// The three screen weights, as red, green and blue.
        Weights = "weights",
        /// How many different pieces each block sees. 6 is the hottest.
        Groups = "groups",
    }
}

impl Inspect {
    pub fn draw(
        self,
        canvas: &mut EncodedCanvas,
        fast: &FastModel,
        studio: &Studio,
        switches: Switches,
        frame: &Frame,
    ) {
        if self == Self::Nothing {
            return fast.draw(canvas, studio, switches);
        }
        let (entries, tests) = (AtomicU64::new(0), AtomicU64::new(0));
        fast.draw_with(canvas, studio, switches, &|binned, tile, space| {
            entries.fetch_add(binned.geometry.count(tile.tile) as u64, Ordering::Relaxed);
            self.draw_tile(binned, tile, space);
            let in_tile: u32 = space.seen.tests.as_flattened().iter().sum();
            tests.fetch_add(in_tile.into(), Ordering::Relaxed);
        });
        frame.report("bin_entries", entries.into_inner());
        frame.report("block_tests", tests.into_inner());
    }

    fn draw_tile(self, frame: &BinnedFrame, canvas: TileCanvas, space: &mut Workspace) {
        frame.rasterize(canvas.tile, &mut space.seen, None);
        frame.shade(&canvas, space);
        let in_bins = frame.geometry.count(canvas.tile);
        for pixel in canvas.bounds.pixels() {
            let (row, column, lane) = slot_of(pixel);
            let bytes = &mut space.colors[row][column][lane];
            let [r, g, b, _] = bytes.to_le_bytes();
            *bytes = encode_one(self.color(&space.seen, pixel, in_bins, Color::from_srgb(r, g, b)));
        }
        canvas.copy(&space.colors);
    }

    fn color(self, seen: &Visibility, pixel: IVec2, in_bins: usize, lit: Color) -> Color {
        let (row, column, _) = slot_of(pixel);
        match (self, seen.at(pixel)) {
            (Self::Bins, _) if (pixel % TILE).min_element() == 0 => Color::BLACK,
            (Self::Bins, _) => {
                heat((in_bins as f32 + 1.0).log2() / 14.0)
                    * (0.25 + 0.75 * lit.max_channel().sqrt())
            }
            (Self::Tests, _) => heat(seen.tests[row][column] as f32 / 16.0),
            (Self::Groups, _) => heat(different(seen.blocks[row][column].ids) as f32 / 6.0),
            (Self::Ids, Some((id, ..))) => color_of(id),
            (Self::Weights, Some((_, _, weights))) => rgb(weights.0[0], weights.0[1], weights.0[2]),
            _ => lit,
        }
    }
}

/// How many different pieces are among these.
fn different(ids: [i32; 16]) -> usize {
    let is_new =
        |&lane: &usize| ids[lane] != PieceId::NOTHING.0 && !ids[..lane].contains(&ids[lane]);
    (0..ids.len()).filter(is_new).count()
}

fn color_of(PieceId(id): PieceId) -> Color {
    let mut random = Random::new((id as u32).wrapping_mul(0x9e37_79b9).rotate_left(16));
    rgb(random.fraction(), random.fraction(), random.fraction()).map(|it| 0.03 + 0.8 * it * it)
}
