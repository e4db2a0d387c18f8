//! A scene of lesson 11, as a world for the path tracer.

use lesson05::ray::Ray;
use lesson10::footprint::Footprint;
use lesson11::scene::Scene;
use lesson11::surface_point::{SurfacePoint, read};
use lesson15::model::{SceneHit, SceneTree, contact_at};
use lesson15::world::World;

use crate::material::Material;
use crate::spot::Spot;

/// Whatever finds a scene's triangles along rays.
pub trait Finder: Sync {
    /// The first point of the scene that the ray meets before `limit`.
    fn nearest(&self, ray: &Ray, limit: f32) -> Option<SceneHit>;

    /// Whether it meets any.
    fn blocks(&self, ray: &Ray, limit: f32) -> bool;
}

impl Finder for SceneTree {
    #[inline]
    fn nearest(&self, ray: &Ray, limit: f32) -> Option<SceneHit> {
        SceneTree::nearest(self, ray, limit)
    }

    #[inline]
    fn blocks(&self, ray: &Ray, limit: f32) -> bool {
        SceneTree::blocks(self, ray, limit)
    }
}

/// A scene with its own materials and textures.
pub struct ModelWorld<'a, F> {
    /// The scene.
    pub scene: &'a Scene,
    /// What finds its triangles.
    pub finder: &'a F,
}

impl<F: Finder> World<Spot> for ModelWorld<'_, F> {
    #[inline]
    fn nearest(&self, ray: &Ray, limit: f32) -> Option<Spot> {
        Some(spot_at(self.scene, self.finder.nearest(ray, limit)?))
    }

    #[inline]
    fn blocks(&self, ray: &Ray, limit: f32) -> bool {
        self.finder.blocks(ray, limit)
    }
}

// ANCHOR: spot_at
/// All that the path tracer needs to know of a hit.
pub fn spot_at(scene: &Scene, SceneHit { distance, point }: SceneHit) -> Spot {
    // The samples of a pixel land all over its footprint, so their average filters the texture.
    let footprint = Footprint::point(scene.uv_at(point));
    let (contact, normal) = (contact_at(scene, point), scene.normal_at(point));
    let material = material_at(scene, point, &footprint);
    Spot { distance, contact, normal, material, emission: scene.emission_at(point, &footprint) }
}

fn material_at(scene: &Scene, point: SurfacePoint, footprint: &Footprint) -> Material {
    let own = scene.material(point.triangle);
    // A file may ask for an albedo above 1, which would make light out of nothing.
    let albedo = scene.albedo_at(point, footprint).map(|it| it.clamp(0.0, 1.0));
    let roughness = own.roughness * read(&own.roughness_map, footprint).unwrap_or(1.0);
    let metallic = own.metallic * read(&own.metallic_map, footprint).unwrap_or(1.0);
    match (metallic > 0.5, roughness < 1.0) {
        (true, _) => Material::Metal(albedo, roughness),
        (false, true) => Material::Coated(albedo, roughness),
        (false, false) => Material::Diffuse(albedo),
    }
}
// ANCHOR_END: spot_at

#[cfg(test)]
mod tests;
