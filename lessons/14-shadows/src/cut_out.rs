//! Surfaces with holes in them.

use glam::Vec2;
use lesson10::footprint::Footprint;
use lesson11::draw::Seen;
use lesson11::material::{AlphaMode, Material};

/// A blended surface with this much alpha is as good as solid.
pub const OPAQUE: f32 = 0.999;

// ANCHOR: is_solid
/// Whether a surface hides all that is behind it, at the point that is seen.
#[inline(always)]
pub fn is_solid(seen: Seen) -> bool {
    match seen.scene.material(seen.piece.triangle).alpha_mode {
        AlphaMode::Opaque => true,
        AlphaMode::Mask { cutoff } => sharp_alpha(seen) >= cutoff,
        AlphaMode::Blend => alpha(seen) >= OPAQUE,
    }
}
// ANCHOR_END: is_solid

/// The alpha of the point that is seen, from its map's finest level.
#[inline(always)]
fn sharp_alpha(seen: Seen) -> f32 {
    let (scene, point) = (seen.scene, seen.point());
    let Material { alpha, alpha_map, .. } = scene.material(point.triangle);
    let mapped = match alpha_map {
        Some(map) => map.levels()[0].bilinear(scene.uv_at(point)),
        None => 1.0,
    };
    alpha * mapped * scene.vertex_color_at(point).w
}

/// The alpha of the patch that a pixel covers.
#[inline(always)]
pub fn alpha(seen: Seen) -> f32 {
    let is_mapped = seen.scene.material(seen.piece.triangle).alpha_map.is_some();
    let footprint = if is_mapped { seen.footprint() } else { Footprint::point(Vec2::ZERO) };
    seen.scene.alpha_at(seen.point(), &footprint)
}
