//! A block, from outside or from inside. One slab test does the work of trying six panels.

use glam::{Affine3A, Mat3, Vec3};
use lesson05::ray::Ray;
use lesson15::world::World;

use crate::material::Material;
use crate::object::Object;
use crate::panel::Panel;
use crate::spot::Spot;

/// A block whose faces can each be seen from one side only.
pub struct Block {
    middle: Vec3,
    /// In its own axes, the block is a cube of side 1.
    own_from_world: Mat3,
    /// Those on the +x, -x, +y, -y, +z and -z sides. Any may be missing.
    faces: [Option<Object>; 6],
    is_room: bool,
}

impl Block {
    /// A cube of side 1 around the origin, moved by `placing` and seen from outside.
    pub fn solid(placing: Affine3A, material: Material) -> Self {
        Self { is_room: false, ..Self::room(placing, [Some(material); 6]) }
    }

    /// The same, seen from inside. The walls are on the +x, -x, +y, -y, +z and -z sides.
    pub fn room(placing: Affine3A, walls: [Option<Material>; 6]) -> Self {
        let panels = Panel::block(placing);
        let faces = std::array::from_fn(|side| Some(Object::panel(panels[side], walls[side]?)));
        let own_from_world = placing.matrix3.inverse().into();
        Self { middle: placing.translation.into(), own_from_world, faces, is_room: true }
    }

    /// The face by which the ray enters a solid block or leaves a room, and how far off that is.
    #[inline(always)]
    pub fn crossing(&self, ray: &Ray, limit: f32) -> Option<(&Object, f32)> {
        let pace = (self.own_from_world * ray.direction).recip();
        let to_middle = self.own_from_world * (self.middle - ray.origin);
        let half = Vec3::splat(0.5).copysign(pace);
        let (entries, exits) = ((to_middle - half) * pace, (to_middle + half) * pace);
        let (enters, leaves) = (entries.max_element(), exits.min_element());
        let (distance, each) = if self.is_room { (leaves, exits) } else { (enters, entries) };
        if !((enters <= leaves) & (0.0 < distance) & (distance < limit)) {
            return None;
        }
        let axis = usize::from(each.x != distance) * (1 + usize::from(each.y != distance));
        let is_backwards = pace.is_negative_bitmask() >> axis & 1 == 1;
        let side = 2 * axis + usize::from(is_backwards == self.is_room);
        Some((self.faces[side].as_ref()?, distance))
    }
}

impl World<Spot> for Block {
    #[inline(always)]
    fn nearest(&self, ray: &Ray, limit: f32) -> Option<Spot> {
        let (face, distance) = self.crossing(ray, limit)?;
        Some(face.spot(ray, distance))
    }

    #[inline(always)]
    fn blocks(&self, ray: &Ray, limit: f32) -> bool {
        self.crossing(ray, limit).is_some()
    }
}

#[cfg(test)]
mod tests {
    use common::Color;
    use glam::vec3;

    use super::*;
    use crate::directions::in_cap;
    use crate::testing::samplers;

    #[test]
    fn a_block_is_met_where_its_six_panels_are() {
        let placing = Affine3A::from_rotation_x(0.7) * Affine3A::from_scale(vec3(1.0, 2.0, 3.0));
        let paint = Material::Diffuse(Color::WHITE);
        let panels = Panel::block(placing).map(|it| Object::panel(it, paint)).to_vec();
        let room = Block::room(placing, [Some(paint); 6]);
        for (block, from) in [(Block::solid(placing, paint), 2.0), (room, 0.4)] {
            for mut sampler in samplers(2000) {
                let [out, direction] = [(); 2].map(|()| in_cap(2.0, sampler.pair()));
                let ray = Ray { origin: out * from, direction };
                let [a, b] = [block.nearest(&ray, 2.0), panels.nearest(&ray, 2.0)];
                assert_eq!(a.map(|it| it.normal), b.map(|it| it.normal));
                assert_eq!(block.blocks(&ray, 2.0), b.is_some());
                assert!(a.zip(b).is_none_or(|(a, b)| (a.distance - b.distance).abs() < 1e-4));
            }
        }
    }
}
