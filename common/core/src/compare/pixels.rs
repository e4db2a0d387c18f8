//! Comparing pixel by pixel.
//!
//! Two right programs can disagree about a pixel whose centre lies almost exactly on an edge. Such
//! flips are rare, far apart, and give the pixel a colour from next door. A missing dot or a crack
//! has a colour that its neighbours lack, and a shift flips whole runs of pixels.

use glam::{IVec2, ivec2};

use super::{Bytes, Pair, ROUNDING, difference};
use crate::Rect;

/// Neighbours that differ by more than this many levels have an edge between them.
const EDGE_CONTRAST: u8 = 16;
/// One flip is forgiven for each this many pixels of edge...
const EDGE_PIXELS_PER_FLIP: usize = 100;
/// ...and never more than one for each this many pixels of picture...
const PIXELS_PER_FLIP: usize = 1000;
/// ...beyond these few, which even the smallest picture may have.
const FREE_FLIPS: usize = 2;
/// More flips than this within two pixels of one another are a run.
const FLIPS_TOGETHER: usize = 3;

impl<E: Fn(IVec2) -> Bytes, A: Fn(IVec2) -> Bytes> Pair<E, A> {
    pub(super) fn pixels_match(&self) -> bool {
        let most = FREE_FLIPS + self.area.size().area() / PIXELS_PER_FLIP;
        let mut flips = 0;
        for pixel in self.area.pixels().filter(|&pixel| self.differs_at(pixel)) {
            flips += 1;
            if flips > most || !self.is_on_edge(pixel) || self.is_in_run(pixel) {
                return false;
            }
        }
        flips <= FREE_FLIPS || flips <= FREE_FLIPS + self.edge_pixels() / EDGE_PIXELS_PER_FLIP
    }

    fn differs_at(&self, pixel: IVec2) -> bool {
        self.difference_at(pixel) > ROUNDING
    }

    fn around(&self, pixel: IVec2, reach: i32) -> impl Iterator<Item = IVec2> {
        Rect { min: pixel - reach, max: pixel + reach + 1 }.intersection(self.area).pixels()
    }

    /// Whether both of the pixel's colours lie among those of the neighbours that are agreed on.
    fn is_on_edge(&self, pixel: IVec2) -> bool {
        let agreed = self.around(pixel, 1).filter(|&neighbour| !self.differs_at(neighbour));
        let neighbours: Vec<Bytes> = agreed.map(&self.expected).collect();
        // Shading changes fast at a silhouette, so the pixel may overshoot its neighbours a little.
        let slack = (self.difference_at(pixel) / 3).max(ROUNDING);
        [(self.expected)(pixel), (self.actual)(pixel)].iter().all(|color| {
            (0..3).all(|channel| {
                let level = color[channel];
                neighbours.iter().any(|it| it[channel] <= level.saturating_add(slack))
                    && neighbours.iter().any(|it| it[channel] >= level.saturating_sub(slack))
            })
        })
    }

    fn is_in_run(&self, pixel: IVec2) -> bool {
        self.around(pixel, 2).filter(|&near| self.differs_at(near)).count() > FLIPS_TOGETHER
    }

    fn edge_pixels(&self) -> usize {
        let inner = Rect { min: self.area.min, max: self.area.max - 1 };
        let has_edge = |pixel: &IVec2| {
            [ivec2(1, 0), ivec2(0, 1)].into_iter().any(|step| {
                difference((self.expected)(*pixel), (self.expected)(pixel + step)) > EDGE_CONTRAST
            })
        };
        inner.pixels().filter(has_edge).count()
    }
}
