//! A sphere and its paint.

use common::Color;
use glam::Vec3;
use lesson05::sphere::{Hit, Sphere};

use super::stage::lit;

#[derive(Clone, Copy)]
pub struct Ball {
    pub sphere: Sphere,
    pub paint: Color,
}

impl Ball {
    pub const fn new(center: Vec3, radius: f32, paint: Color) -> Self {
        Self { sphere: Sphere { center, radius }, paint }
    }

    #[inline(always)]
    pub fn shade(&self, hit: &Hit) -> Color {
        lit(self.paint, hit.point, hit.normal)
    }
}
