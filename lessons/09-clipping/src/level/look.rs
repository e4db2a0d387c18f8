//! How the building's surfaces are shaded.

use std::sync::Arc;

use common::{Color, probe};
use glam::Vec2;
use lesson03::tone::tone_map;
use lesson06::mesh::Mesh;
use lesson08::texture::Texture;

use crate::draw::Fragment;

/// What an object is called, and what colour it is at each point.
pub struct Look {
    pub name: &'static str,
    pub finish: Finish,
}

pub enum Finish {
    /// A texture that repeats, times a light map that is stretched once over the whole object.
    Textured { uvs: Vec<Vec2>, texture: Arc<Texture>, repeats: Vec2, light_map: Texture<Color> },
    /// A colour for each vertex, already lit.
    Painted(Vec<Color>),
}

impl Look {
    /// Whether it is in the way of a view from above.
    pub fn is_overhead(&self) -> bool {
        matches!(self.name, "ceiling" | "vault" | "beam")
    }

    // ANCHOR: shade
    /// The colour of a fragment of `mesh`.
    #[inline(always)]
    pub fn shade(&self, mesh: &Mesh, Fragment { triangle, weights, .. }: Fragment) -> Color {
        probe!(object = self.name);
        tone_map(match &self.finish {
            Finish::Textured { uvs, texture, repeats, light_map } => {
                let uv = weights.mix(mesh.corners(triangle, uvs));
                let (albedo, light) = (texture.bilinear(uv * *repeats), light_map.bilinear(uv));
                probe!(uv, albedo, light);
                albedo * light
            }
            Finish::Painted(colors) => weights.mix(mesh.corners(triangle, colors)),
        })
    }
    // ANCHOR_END: shade
}
