//! A room after the Cornell box: a red wall, a green wall, and a lamp in the ceiling.

use common::{Color, Viewpoint, rgb};
use glam::{Affine3A, Quat, Vec3, vec3};
use lesson05::ray::Ray;
use lesson15::world::World;

use crate::block::Block;
use crate::lamp::Lamp;
use crate::material::Material::{self, Diffuse, Glass, Metal};
use crate::object::Object;
use crate::panel::Panel;
use crate::spot::Spot;

/// Where to see it from.
pub const VIEWPOINT: Viewpoint = Viewpoint::new(vec3(0.0, 1.0, 3.9), vec3(0.0, 1.0, 0.0), 37.5);

const WHITE: Material = Diffuse(Color::grey(0.73));
const RED: Material = Diffuse(rgb(0.65, 0.06, 0.05));
const GREEN: Material = Diffuse(rgb(0.12, 0.45, 0.15));

/// The lamp's radiance times its area, which stays the same whatever its size.
const LAMP_STRENGTH: Color = rgb(6.8, 5.9, 4.6);

/// The room, and what stands in it.
pub struct Room {
    walls: Block,
    block: Block,
    balls: [Object; 2],
    /// The one lamp.
    pub lamps: [Lamp; 1],
}

impl Room {
    /// With a ball of glass and a ball of gold, and a square lamp that is `lamp_side` across.
    pub fn shiny(lamp_side: f32, scale: f32) -> Self {
        Self::new([Glass(1.5, Color::WHITE), Metal(rgb(1.0, 0.71, 0.29), 0.38)], lamp_side, scale)
    }

    /// With nothing in it but matte paint.
    pub fn matte(lamp_side: f32) -> Self {
        Self::new([WHITE, Diffuse(rgb(0.15, 0.3, 0.7))], lamp_side, 1.0)
    }

    fn new([large, small]: [Material; 2], lamp_side: f32, scale: f32) -> Self {
        let standing = |size: Vec3, x, z, turn| {
            let (turn, middle) = (Quat::from_rotation_y(turn), vec3(x, size.y / 2.0, z));
            Affine3A::from_scale_rotation_translation(size * scale, turn, middle * scale)
        };
        let ball = |x, z, radius, it| Object::ball(vec3(x, radius, z) * scale, radius * scale, it);
        let walls = [Some(GREEN), Some(RED), Some(WHITE), Some(WHITE), None, Some(WHITE)];
        let side = lamp_side * scale;
        let panel = Panel::new(Vec3::Y * 1.998 * scale, Vec3::X * side, Vec3::Z * side);
        Self {
            walls: Block::room(standing(vec3(2.7, 2.0, 2.0), 0.0, 0.0, 0.0), walls),
            block: Block::solid(standing(vec3(0.64, 1.25, 0.64), -0.42, -0.35, 0.35), WHITE),
            balls: [ball(0.55, 0.1, 0.42, large), ball(-0.78, 0.45, 0.26, small)],
            lamps: [Lamp::panel(panel, LAMP_STRENGTH / (lamp_side * lamp_side))],
        }
    }
}

impl World<Spot> for Room {
    #[inline(always)]
    fn nearest(&self, ray: &Ray, limit: f32) -> Option<Spot> {
        let mut nearest = (None, limit);
        for ball in &self.balls {
            if let Some(distance) = ball.distance(ray).filter(|&it| it < nearest.1) {
                nearest = (Some(ball), distance);
            }
        }
        for block in [&self.block, &self.walls] {
            if let Some((face, distance)) = block.crossing(ray, nearest.1) {
                nearest = (Some(face), distance);
            }
        }
        Some(nearest.0?.spot(ray, nearest.1))
    }

    #[inline(always)]
    fn blocks(&self, ray: &Ray, limit: f32) -> bool {
        self.block.blocks(ray, limit)
            || self.balls.iter().any(|ball| ball.blocks(ray, limit))
            || self.walls.blocks(ray, limit)
    }
}

/// The sky outside it.
pub fn night(_: Vec3) -> Color {
    Color::BLACK
}
