//! The finished basketball: a smooth mesh, and the maps that make it leather and rubber.

mod pebbles;
mod print;
mod skin;

use std::sync::{Arc, LazyLock};

use common::{Color, Rect, pixel_center, probe};
use glam::{Mat4, Vec3};
use lesson07::material::Material;
use lesson07::model::Surface;
use lesson08::basketball::{LEATHER, RUBBER};
use lesson08::texel::Texel;
use lesson08::texture::{Texture, uv_from_position};
use lesson08::textured_mesh::TexturedMesh;
use lesson08::wrap::Wrap;
use lesson09::draw::Fragment;
use lesson10::footprint::Footprint;
use lesson10::mipmap::Mipmap;

pub use self::skin::SEAM;
use self::skin::Skin;
use crate::attribute_map::Attributes;
use crate::cube_sphere::{cube_sphere, direction_at, spacing_at, texture_size};
use crate::height_map::bake_normals;
use crate::mesh_tangents::MeshTangents;
use crate::normal_map::{Packed, mapped_normal};
use crate::profile::Profile;
use crate::tangent_frame::TangentFrame;

/// The colours that the ball's tint runs between.
pub const COLORS: [Color; 2] = [RUBBER, LEATHER];
/// How many cells the mesh has along each edge of each of its six faces.
const CELLS: u32 = 20;
/// Trilinear filtering errs towards blur. Pebbles are smooth enough to bear a smaller footprint.
const SHARPEN: f32 = 0.6;

common::knobs! {
    /// How the ball's maps are made.
    #[derive(PartialEq)]
    pub struct Recipe {
        /// How many texels wide each of a map's six tiles is.
        texels: u32 = 512, 16..=640;
        /// How far apart the pebbles are, on a ball of radius 1.
        pebble_size: f32 = 0.025, 0.02..=0.2;
        /// The shape of a pebble.
        profile: Profile = Profile::Round;
    }
}

// ANCHOR: basketball
/// A basketball of radius 1, about the origin.
pub struct Basketball {
    /// A smooth sphere, with texture coordinates.
    pub shape: TexturedMesh,
    /// Which way u grows on it.
    pub tangents: MeshTangents,
    /// How far the real surface is above the smooth one. Drawing has no need of it.
    pub heights: Texture<f32>,
    /// The real surface's normals, in tangent space.
    pub normals: Mipmap<Packed>,
    /// Its [`Attributes`].
    pub attributes: Mipmap<Packed>,
}
// ANCHOR_END: basketball

/// What a pixel sees of the ball, in the world.
#[derive(Clone, Copy, Debug)]
pub struct BallPoint {
    /// Where it is, and the normal that the map gives it.
    pub surface: Surface,
    /// The normal that it would have with no map.
    pub smooth_normal: Vec3,
    /// What it is made of. `specular` is the mask, a grey from 0 to 1.
    pub material: Material,
}

impl Basketball {
    /// Makes the mesh and paints the maps.
    pub fn new(recipe: &Recipe) -> Self {
        let (size, skin) = (texture_size(recipe.texels), Skin::new(recipe));
        let (heights, attributes) = (Rect::of_size(size).pixels())
            .map(|texel| skin.at(direction_at(uv_from_position(pixel_center(texel), size))))
            .map(|(height, attributes)| (height, Packed::encode(attributes.into())))
            .unzip();
        let heights = Texture::new(size, heights).wrapped(Wrap::Clamp, Wrap::Clamp);
        let attributes = Texture::new(size, attributes).wrapped(Wrap::Clamp, Wrap::Clamp);
        let normals = bake_normals(&heights, |uv| spacing_at(uv, recipe.texels));
        let shape = cube_sphere(CELLS);
        Self {
            tangents: MeshTangents::new(&shape.mesh, &shape.uvs),
            shape,
            heights,
            normals: Mipmap::new(normals),
            attributes: Mipmap::new(attributes),
        }
    }

    /// Like [`new`](Self::new), but the default ball is made only once, for all who ask.
    pub fn shared(recipe: &Recipe) -> Arc<Self> {
        static DEFAULT: LazyLock<Arc<Basketball>> = LazyLock::new(Arc::default);
        if *recipe == Recipe::default() { DEFAULT.clone() } else { Arc::new(Self::new(recipe)) }
    }

    // ANCHOR: seen_at
    /// What a fragment of the ball's mesh shows. `world_from_ball` may move it, turn it, and scale
    /// it evenly.
    #[inline(always)]
    pub fn seen_at(&self, fragment: &Fragment, world_from_ball: &Mat4) -> BallPoint {
        let (point, frame, footprint) = self.locate(fragment);
        let normal = mapped_normal(&self.normals, &footprint, &frame, 1.0);
        let attributes = Attributes::from(self.attributes.trilinear(&footprint));
        let material = attributes.material(COLORS);
        probe!(attributes, material);

        let unscale = world_from_ball.x_axis.length_recip();
        let turned = |normal| world_from_ball.transform_vector3(normal) * unscale;
        let point = world_from_ball.transform_point3(point);
        let surface = Surface { point, normal: turned(normal) };
        BallPoint { surface, smooth_normal: turned(frame.normal), material }
    }

    /// A fragment's point and tangent frame in the ball's own space, and its place in the maps.
    #[inline(always)]
    pub fn locate(&self, fragment: &Fragment) -> (Vec3, TangentFrame, Footprint) {
        let &Fragment { triangle, weights, .. } = fragment;
        let TexturedMesh { mesh, uvs } = &self.shape;
        let point = self.shape.point_at(triangle, weights);
        let frame = self.tangents.frame_at(mesh, triangle, weights, point.normalize());
        let Footprint { uv, steps } = Footprint::of(fragment, mesh.corners(triangle, uvs));
        (point, frame, Footprint { uv, steps: [steps[0] * SHARPEN, steps[1] * SHARPEN] })
    }
    // ANCHOR_END: seen_at
}

impl Default for Basketball {
    fn default() -> Self {
        Self::new(&Recipe::default())
    }
}

#[cfg(test)]
mod tests;
