//! What a world of this lesson's materials tells a ray.

use common::Color;
use glam::Vec3;
use lesson15::contact::Contact;
use lesson15::world::Landed;

use crate::material::Material;

// ANCHOR: spot
/// The place where a ray landed.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    /// How far along the ray it is.
    pub distance: f32,
    /// Where it is, and how to start new rays there.
    pub contact: Contact,
    /// The normal to light it by, which on a mesh may be a smoothed one.
    pub normal: Vec3,
    /// What it does with the light that arrives.
    pub material: Material,
    /// The radiance that it gives off by itself.
    pub emission: Color,
}
// ANCHOR_END: spot

impl Spot {
    /// A spot that is lit by its true normal, and does not glow.
    #[inline]
    pub fn new(distance: f32, contact: Contact, material: Material) -> Self {
        Self { distance, contact, normal: contact.normal, material, emission: Color::BLACK }
    }
}

impl Landed for Spot {
    #[inline]
    fn distance(&self) -> f32 {
        self.distance
    }
}
