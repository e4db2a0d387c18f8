//! Wrong pictures that people really get. Each is a world that gives the tracer wrong answers.

use common::Color;
use lesson05::ray::Ray;

use crate::balls::Ball;
use crate::finish::{Finish, Optics};
use crate::hierarchy::Hierarchy;
use crate::optics::cosine_beyond;
use crate::world::{Spot, World};

common::mistakes! {
    /// A way to get this lesson wrong.
    pub enum Mistake {
        Acne = "acne" {
            symptom: "Lit surfaces and mirrors are covered in dark speckles.",
            cause: "New rays start right on the surface, and rounding puts many of them inside it.",
        },
        WideMargin = "wide-margin" {
            symptom: "Shadows are shrunken or missing, and no longer start where things touch.",
            cause: "New rays start a fixed distance from the surface, which is too far for this scene.",
        },
        LastFound = "last-found" {
            symptom: "Far things cover near ones.",
            cause: "The limit is not shortened after a hit, so the last hit found replaces the nearest.",
        },
        PastTheLamp = "past-the-lamp" {
            symptom: "There are shadows on surfaces that have a clear view of the lamp.",
            cause: "A shadow ray carries on beyond the lamp, and is blocked by what lies behind it.",
        },
        RatioNotInverted = "ratio-not-inverted" {
            symptom: "A glass ball has a thick rim, and shows a swollen patch of what is behind it.",
            cause: "A ray that leaves the glass is bent by the same ratio as one that enters it.",
        },
        TrappedRayDropped = "trapped-ray-dropped" {
            symptom: "Large parts of a glass block are black, though a solid ball looks right.",
            cause: "A ray that cannot be refracted is dropped, when all its light is reflected.",
        },
    }
}

/// A world, as it seems to a tracer that makes a mistake.
pub struct Mistaken<W>(pub W, pub Mistake);

impl<W: World> World for Mistaken<W> {
    fn nearest(&self, ray: &Ray, limit: f32) -> Option<Spot> {
        let mut spot = self.0.nearest(ray, limit)?;
        let is_leaving = ray.direction.dot(spot.contact.normal) > 0.0;
        match (self.1, &mut spot.finish.optics) {
            (Mistake::Acne, _) => {
                (spot.contact.point, spot.contact.margin) = (ray.at(spot.distance), 0.0);
            }
            (Mistake::WideMargin, _) => spot.contact.margin = 0.5,
            (Mistake::RatioNotInverted, Optics::Glass { index, .. }) if is_leaving => {
                *index = 1.0 / *index;
            }
            (Mistake::TrappedRayDropped, &mut Optics::Glass { index, .. }) => {
                let ratio = if is_leaving { index } else { 1.0 / index };
                if cosine_beyond(ray.direction.dot(spot.normal).abs(), ratio).is_none() {
                    spot.finish = Finish::matte(Color::BLACK);
                }
            }
            _ => {}
        }
        Some(spot)
    }

    fn blocks(&self, ray: &Ray, limit: f32) -> bool {
        self.0.blocks(ray, if self.1 == Mistake::PastTheLamp { f32::INFINITY } else { limit })
    }
}

/// A hierarchy whose search for the nearest ball keeps whichever it hit last.
pub struct LastFound(pub Hierarchy<Ball>);

impl World for LastFound {
    fn nearest(&self, ray: &Ray, limit: f32) -> Option<Spot> {
        let mut spot = None;
        self.0.any(ray, limit, |ball| {
            spot = ball.distance(ray).map(|distance| ball.spot(ray, distance)).or(spot);
            None
        });
        spot
    }

    fn blocks(&self, ray: &Ray, limit: f32) -> bool {
        self.0.blocks(ray, limit)
    }
}

/// A world whose margin is one number, whatever its size.
pub struct FixedMargin<'a>(pub &'a dyn World, pub f32);

impl World for FixedMargin<'_> {
    fn nearest(&self, ray: &Ray, limit: f32) -> Option<Spot> {
        let mut spot = self.0.nearest(ray, limit)?;
        spot.contact.margin = self.1;
        Some(spot)
    }

    fn blocks(&self, ray: &Ray, limit: f32) -> bool {
        self.0.blocks(ray, limit)
    }
}
