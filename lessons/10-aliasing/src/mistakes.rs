//! Wrong pictures that people really get, each from a change to the smallest step that it breaks.

use common::Size;
use glam::Vec2;
use lesson02::weights::Weights;
use lesson08::texel::{Srgb, Texel};
use lesson08::texture::Texture;
use lesson09::draw::Fragment;
use lesson09::piece::Piece;

use crate::footprint::Footprint;
use crate::mipmap::Mipmap;
use crate::trilinear::level_for;

common::mistakes! {
    /// A way to get this lesson wrong.
    pub enum Mistake {
        SrgbAverage = "srgb-average" {
            symptom: "A texture is right close up, and grows darker with distance.",
            cause: "The mipmap's levels are averages of sRGB bytes, and not of light.",
        },
        LevelPerTriangle = "level-per-triangle" {
            symptom: "Sharp and blurred patches meet along the edges of triangles.",
            cause: "One level is chosen for a whole triangle, and not one for each pixel.",
        },
        WrappedFirst = "wrapped-first" {
            symptom: "Thin lines of the texture's average colour run wherever it repeats.",
            cause: "Coordinates are wrapped into 0 to 1 before the footprint's steps are taken.",
        },
    }
}

/// [`Mipmap::new`], with each byte taken for a plain fraction while the levels are made.
pub fn mipmap_of_bytes(texture: &Texture) -> Mipmap {
    let of_bytes = Mipmap::new(relabeled(texture, |Srgb(bytes)| bytes));
    Mipmap::from_levels(of_bytes.levels().iter().map(|level| relabeled(level, Srgb)).collect())
}

fn relabeled<A: Texel, B: Texel>(texture: &Texture<A>, relabel: impl Fn(A) -> B) -> Texture<B> {
    let texels = texture.texels().iter().copied().map(relabel).collect();
    Texture::new(texture.size(), texels).wrapped(texture.wrap[0], texture.wrap[1])
}

/// One level for all of a piece: the one that is right for its middle.
pub fn level_of_piece(piece: &Piece, uvs: [Vec2; 3], size: Size) -> f32 {
    // Equal surface weights make screen weights that are in proportion to w.
    let w = piece.corners.map(|corner| corner.inverse_w.recip());
    let weights = Weights(w.map(|it| it / w.iter().sum::<f32>()));
    let middle = weights.mix(piece.corners.map(|corner| corner.in_picture));
    let uv_at = |point: Vec2| Some(Fragment::at(point.as_ivec2(), piece, point)?.weights.mix(uvs));
    let [here, right, below] = [Vec2::ZERO, Vec2::X, Vec2::Y].map(|step| uv_at(middle + step));
    here.map_or(f32::INFINITY, |uv| level_for(&Footprint::from_neighbors(uv, [right, below]), size))
}

/// What [`Footprint::from_neighbors`] gives when it is handed only the coordinates' fractions.
pub fn wrapped_first(Footprint { uv, steps }: Footprint) -> Footprint {
    let neighbor = |step: Vec2| step.is_finite().then(|| (uv + step).fract_gl());
    Footprint::from_neighbors(uv.fract_gl(), steps.map(neighbor))
}
