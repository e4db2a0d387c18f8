//! Wrong pictures that people really get, each from a change to the smallest step that it breaks.

use common::srgb;
use glam::Vec3;
use lesson10::footprint::Footprint;
use lesson10::mipmap::Mipmap;

use crate::normal_map::{Packed, normal_from_texel};
use crate::tangent_frame::{TangentFrame, UvAxes};

common::mistakes! {
    /// A way to get this lesson wrong.
    pub enum Mistake {
        GreenFlipped = "green-flipped" {
            symptom: "Grooves look like ridges when they run one way, and are right the other way.",
            cause: "The map's green is taken to point down the texture, and it points up.",
        },
        DecodedAsSrgb = "decoded-as-srgb" {
            symptom: "Flat parts are lit as if tilted, and the light jumps where the texture is cut.",
            cause: "The normal map's bytes are decoded as sRGB, which turns 0.5 into 0.21.",
        },
        NotOrthogonalized = "not-orthogonalized" {
            symptom: "Where the texture is sheared, bumps are lit from the wrong side.",
            cause: "The directions of u and v are used as the frame, but are not at right angles.",
        },
        MirrorIgnored = "mirror-ignored" {
            symptom: "One half of a symmetrical model is right, and the other is lit from below.",
            cause: "The bitangent is always normal x tangent, even where the texture is mirrored.",
        },
    }
}

impl Mistake {
    /// The frame that this mistake uses in place of the right one, on a triangle with `axes`.
    #[inline(always)]
    pub fn frame(self, right: TangentFrame, axes: impl Fn() -> Option<UvAxes>) -> TangentFrame {
        match self {
            Self::GreenFlipped => TangentFrame { bitangent: -right.bitangent, ..right },
            Self::MirrorIgnored => TangentFrame::orthogonalized(right.normal, right.tangent, false),
            Self::NotOrthogonalized => axes().map_or(right, |axes| TangentFrame {
                tangent: axes.along_u.normalize_or_zero(),
                bitangent: axes.along_v.normalize_or_zero(),
                normal: right.normal,
            }),
            Self::None | Self::DecodedAsSrgb => right,
        }
    }

    /// A mapped normal, as this mistake has it.
    #[inline(always)]
    pub fn mapped_normal(
        self,
        map: &Mipmap<Packed>,
        footprint: &Footprint,
        frame: &TangentFrame,
        depth: f32,
    ) -> Vec3 {
        normal_from_texel(self.misread(map.trilinear(footprint)), frame, depth)
    }

    /// What this mistake makes of a normal map's fractions.
    #[inline(always)]
    pub fn misread(self, fractions: Vec3) -> Vec3 {
        if self == Self::DecodedAsSrgb { fractions.map(srgb::decode) } else { fractions }
    }
}
