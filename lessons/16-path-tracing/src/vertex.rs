//! A corner of a path. It translates between the world's axes and a material's.

use glam::{Mat3, Vec3};
use lesson15::contact::Contact;
use lesson15::optics::usable_normal;

use crate::directions::around;
use crate::material::{Bounce, Material, Response};
use crate::spot::Spot;

/// A spot, as it is seen by the ray that arrived there.
#[derive(Clone, Copy, Debug)]
pub struct Vertex {
    /// Where it is. The normal is on the side that the ray came from.
    pub contact: Contact,
    /// What it is made of. The index of glass is that beyond the surface, over that before it.
    pub material: Material,
    /// Its z axis is the normal to light it by.
    pub world_from_local: Mat3,
    /// The way back along the ray, in those axes.
    to_eye: Vec3,
}

impl Vertex {
    /// The vertex where a ray that was going along `direction` meets a spot.
    #[inline(always)]
    pub fn new(spot: &Spot, direction: Vec3) -> Self {
        let Spot { mut contact, mut material, .. } = *spot;
        let side = -direction.dot(contact.normal).signum();
        contact.normal *= side;
        if let Material::Glass(index, _) = &mut material
            && side < 0.0
        {
            *index = 1.0 / *index;
        }
        let world_from_local = around(lighting_normal(spot, contact.normal, -direction));
        let to_eye = world_from_local.transpose() * -direction;
        // A ray that only just touches the surface must not lead to a division by zero.
        Self { contact, material, world_from_local, to_eye: to_eye.with_z(to_eye.z.max(1e-6)) }
    }

    /// What it makes of the light that comes from a direction of the world.
    #[inline(always)]
    pub fn response(&self, to_light: Vec3) -> Response {
        if self.would_leak(to_light) {
            return Response::default();
        }
        self.material.response(self.to_eye, self.world_from_local.transpose() * to_light)
    }

    /// Chooses a direction of the world to look for light in.
    #[inline(always)]
    pub fn scatter(&self, dice: Vec3) -> Option<Bounce> {
        let bounce = self.material.scatter(self.to_eye, dice)?;
        let direction = self.world_from_local * bounce.direction;
        (!self.would_leak(direction)).then_some(Bounce { direction, ..bounce })
    }

    // ANCHOR: would_leak
    /// A direction can be above a smoothed normal's horizon, and yet go through the true surface.
    #[inline(always)]
    fn would_leak(&self, direction: Vec3) -> bool {
        self.material.is_opaque() && direction.dot(self.contact.normal) <= 0.0
    }
    // ANCHOR_END: would_leak
}

/// The normal to light a spot by, on the same side as `actual`.
#[inline(always)]
fn lighting_normal(spot: &Spot, actual: Vec3, to_eye: Vec3) -> Vec3 {
    if spot.normal == spot.contact.normal {
        return actual;
    }
    let smooth = spot.normal * spot.normal.dot(actual).signum();
    usable_normal(-to_eye, smooth, actual)
}
