//! The height and the material at every point of the ball.

use glam::{FloatExt, Vec3};
use lesson08::basketball::{SEAM_HALF_WIDTH, seam_distance};
use lesson08::patterns::coverage;

use super::Recipe;
use super::pebbles::Pebbles;
use super::print::Print;
use crate::attribute_map::Attributes;
use crate::profile::{Profile, ease};

// ANCHOR: finishes
const BETWEEN_PEBBLES: Attributes = Attributes { mask: 0.01, gloss: 0.2, tint: 0.62 };
const PEBBLE_TOP: Attributes = Attributes { mask: 0.22, gloss: 0.46, tint: 0.96 };
/// The rubber between the panels.
pub const SEAM: Attributes = Attributes { mask: 0.34, gloss: 0.62, tint: 0.0 };
// ANCHOR_END: finishes

/// A pebble's height, as a share of the distance from one to the next.
const PEBBLE_HEIGHT: f32 = 0.11;
const SEAM_DEPTH: f32 = 0.012;
/// How far from the middle of a seam the leather starts to curve down to it.
const SHOULDER: f32 = 0.065;

pub struct Skin {
    pebbles: Pebbles,
    pebble_height: f32,
    profile: Profile,
    print: Print,
    texel_width: f32,
}

impl Skin {
    pub fn new(recipe: &Recipe) -> Self {
        Self {
            pebbles: Pebbles::scatter(recipe.pebble_size),
            pebble_height: PEBBLE_HEIGHT * recipe.pebble_size,
            profile: recipe.profile,
            print: Print::new(),
            texel_width: 2.0 / recipe.texels as f32,
        }
    }

    /// The height and the attributes at a point of the ball.
    #[inline]
    pub fn at(&self, point: Vec3) -> (f32, Attributes) {
        // ANCHOR: height
        let from_seam = seam_distance(point);
        let pebble = self.pebbles.at(point);
        // The pebbles die away as the leather curves down to the seam.
        let fade = ease(SEAM_HALF_WIDTH, SHOULDER - 0.015, from_seam);
        let bump = self.profile.height(pebble.out) * fade;
        let height = bump * self.pebble_height + channel(from_seam);
        // ANCHOR_END: height

        // ANCHOR: attributes
        let leather = Vec3::lerp(BETWEEN_PEBBLES.into(), PEBBLE_TOP.into(), bump);
        let rubber = coverage(from_seam - SEAM_HALF_WIDTH, self.texel_width);
        let mut attributes = Attributes::from(leather.lerp(SEAM.into(), rubber));
        attributes.tint *= 1.0 - self.print.ink_at(point);
        // ANCHOR_END: attributes
        // Less light finds its way into a groove, and no two pebbles take the dye quite alike.
        attributes.tint *= 0.6.lerp(1.0, fade) * 1.0.lerp(shade_of(pebble.center), bump);
        (height, attributes)
    }
}

// ANCHOR: channel
/// The height of a seam's cross-section: two rounded shoulders, with a low crown between them.
#[inline]
fn channel(from_seam: f32) -> f32 {
    let down = (SHOULDER - from_seam.max(SEAM_HALF_WIDTH)).max(0.0) / (SHOULDER - SEAM_HALF_WIDTH);
    let across = (from_seam / SEAM_HALF_WIDTH).min(1.0);
    SEAM_DEPTH * (0.3 * (1.0 - across * across) - down * down)
}
// ANCHOR_END: channel

/// A number from 0.9 to 1. The later digits of a pebble's centre are as good as random.
#[inline]
fn shade_of(center: Vec3) -> f32 {
    1.0 - 0.1 * ((center.element_sum() + 2.0) * 500.0 % 1.0)
}
