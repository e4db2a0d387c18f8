//! The ways to read the floor's texture, rightly and wrongly.

use common::{Color, probe};
use glam::Vec2;
use lesson09::draw::Fragment;

use crate::footprint::Footprint;
use crate::mipmap::Mipmap;
use crate::mistakes::{Mistake, level_of_piece, wrapped_first};
use crate::trilinear::level_for;

common::choices! {
    /// How to read a texture.
    pub enum Filter {
        /// Level 0, whatever the footprint.
        Bilinear = "bilinear",
        /// The one level that suits the footprint best.
        NearestLevel = "nearest-level",
        /// A blend of the two levels that suit it best.
        Trilinear = "trilinear",
        /// Several trilinear readings along the footprint.
        Anisotropic = "anisotropic",
    }
}

/// A mipmap, and how to read it.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub mipmap: &'a Mipmap,
    pub filter: Filter,
    pub most_taps: u32,
    pub mistake: Mistake,
}

impl<'a> Reading<'a> {
    pub fn new(mipmap: &'a Mipmap, filter: Filter) -> Self {
        Self { mipmap, filter, most_taps: 16, mistake: Mistake::None }
    }

    /// The texture's colour for a fragment whose triangle has `uvs` at its corners.
    #[inline]
    pub fn albedo(&self, fragment: &Fragment, uvs: [Vec2; 3]) -> Color {
        let albedo = match (self.filter, self.mistake) {
            (Filter::Bilinear, _) => {
                let uv = fragment.weights.mix(uvs);
                probe!(uv);
                self.mipmap.levels()[0].bilinear(uv)
            }
            (_, Mistake::LevelPerTriangle) => {
                let level = level_of_piece(fragment.piece, uvs, self.mipmap.size());
                self.at_level(fragment.weights.mix(uvs), level)
            }
            _ => self.over(&self.footprint(fragment, uvs)),
        };
        probe!(albedo);
        albedo
    }

    #[inline(always)]
    pub fn footprint(&self, fragment: &Fragment, uvs: [Vec2; 3]) -> Footprint {
        let footprint = Footprint::of(fragment, uvs);
        if self.mistake == Mistake::WrappedFirst { wrapped_first(footprint) } else { footprint }
    }

    #[inline(always)]
    fn over(&self, footprint: &Footprint) -> Color {
        match self.filter {
            Filter::Anisotropic => self.mipmap.anisotropic(footprint, self.most_taps),
            Filter::Trilinear => self.mipmap.trilinear(footprint),
            _ => self.at_level(footprint.uv, level_for(footprint, self.mipmap.size()).round()),
        }
    }

    fn at_level(&self, uv: Vec2, level: f32) -> Color {
        probe!(level);
        self.mipmap.at_level(uv, level)
    }
}
