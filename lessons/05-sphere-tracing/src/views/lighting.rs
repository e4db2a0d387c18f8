//! The three coloured lights, and the ways to show a hit under them.

use common::Color;
use glam::{Mat3, vec3};
use lesson03::light::PointLight;
use lesson04::lambert::diffuse;
use lesson04::normal_color::normal_color;

use crate::sphere::Hit;

const LIGHTS: [PointLight; 3] = [
    PointLight { position: vec3(-3.0, 2.0, 2.0), color: Color::RED, reach: 10.0 },
    PointLight { position: vec3(0.0, -3.0, 2.0), color: Color::GREEN, reach: 10.0 },
    PointLight { position: vec3(3.0, 2.0, 2.0), color: Color::BLUE, reach: 10.0 },
];
const RADIANS_PER_SECOND: f32 = 0.5;

/// The lights, which circle the z axis.
pub fn lights_at(time: f32) -> [PointLight; 3] {
    let turn = Mat3::from_rotation_z(time * RADIANS_PER_SECOND);
    LIGHTS.map(|light| PointLight { position: turn * light.position, ..light })
}

common::choices! {
    /// What colour a hit is given.
    pub enum Shading {
        /// Lambert's cosine and falloff.
        Lit = "lit",
        /// Falloff alone.
        WithoutNormal = "without-normal",
        /// The normal's x, y and z as red, green and blue.
        Normal = "normal",
        /// White, wherever it is.
        Silhouette = "silhouette",
    }
}

impl Shading {
    #[inline(always)]
    pub fn color(self, hit: &Hit, lights: &[PointLight]) -> Color {
        match self {
            Self::WithoutNormal => lights.iter().map(|light| light.light_at(hit.point)).sum(),
            Self::Lit => diffuse(lights, hit.point, hit.normal),
            Self::Normal => normal_color(hit.normal),
            Self::Silhouette => Color::WHITE,
        }
    }
}
