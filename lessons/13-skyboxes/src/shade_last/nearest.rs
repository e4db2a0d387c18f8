//! Which piece is nearest at each of a pixel's four samples.

use std::hint::select_unpredictable;

use common::Rect;
use glam::{IVec2, ivec2};
use lesson02::snapping::snapped_center;
use lesson09::piece::Piece;
use lesson10::multisample::SampleTests;

/// The number that stands for no piece.
pub const NOTHING: u32 = u32::MAX;

/// What one pixel's samples have seen so far.
#[derive(Clone, Copy)]
struct Samples {
    depths: [f32; 4],
    numbers: [u32; 4],
}

pub struct Nearest {
    bounds: Rect,
    pixels: Vec<Samples>,
}

/// Every pixel that a piece may cover a part of.
#[inline]
pub fn touched(piece: &Piece) -> Rect {
    let [a, b, c] = &piece.corners;
    let (a, b, c) = (a.in_picture, b.in_picture, c.in_picture);
    Rect::around(a.min(b).min(c), a.max(b).max(c))
}

impl Nearest {
    pub fn new(bounds: Rect) -> Self {
        let empty = Samples { depths: [1.0; 4], numbers: [NOTHING; 4] };
        Self { bounds, pixels: vec![empty; bounds.size().area()] }
    }

    /// The number of the piece that each sample sees.
    #[inline(always)]
    pub fn at(&self, pixel: IVec2) -> [u32; 4] {
        if self.bounds.contains(pixel) {
            self.pixels[self.bounds.index_of(pixel)].numbers
        } else {
            [NOTHING; 4]
        }
    }

    /// Writes `number` in every sample where the piece is the nearest so far.
    pub fn record(&mut self, piece: &Piece, number: u32) {
        let (tests, bounds) = (SampleTests::new(piece), touched(piece).intersection(self.bounds));
        if bounds.is_empty() {
            return;
        }
        let [a, b, c] = piece.on_screen.steps();
        for first in bounds.rows().map(|y| ivec2(bounds.min.x, y)) {
            let (mut areas, start) =
                (piece.on_screen.areas_at(snapped_center(first)), self.bounds.index_of(first));
            for samples in &mut self.pixels[start..][..bounds.columns().len()] {
                samples.offer(&tests, areas, number);
                areas = [areas[0] + a, areas[1] + b, areas[2] + c];
            }
        }
    }
}

impl Samples {
    #[inline(always)]
    fn offer(&mut self, tests: &SampleTests, areas: [i64; 3], number: u32) {
        if !tests.may_cover(areas) {
            return;
        }
        for (sample, depth) in tests.depths(areas).into_iter().enumerate() {
            // Which way this goes cannot be guessed, so both ways do the same work.
            let wins = tests.covers(areas, sample) & (depth < self.depths[sample]);
            self.depths[sample] = select_unpredictable(wins, depth, self.depths[sample]);
            self.numbers[sample] = select_unpredictable(wins, number, self.numbers[sample]);
        }
    }
}
