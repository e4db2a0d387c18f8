//! The planet as it is searched: first the sea, and then everything else.

use lesson05::ray::Ray;

use crate::balls::Ball;
use crate::hierarchy::Hierarchy;
use crate::world::{Spot, World};

/// In the hierarchy, the sea would swell every box above it. Tried first, it gives a limit that
/// rules out the whole far side.
pub struct SeaAndRest {
    sea: Ball,
    rest: Hierarchy<Ball>,
}

impl SeaAndRest {
    /// The first ball is the sea.
    pub fn new(mut balls: Vec<Ball>) -> Self {
        Self { sea: balls.remove(0), rest: Hierarchy::new(balls, Ball::bounds) }
    }
}

impl World for SeaAndRest {
    fn nearest(&self, ray: &Ray, limit: f32) -> Option<Spot> {
        let to_sea = self.sea.distance(ray).filter(|&distance| distance < limit);
        World::nearest(&self.rest, ray, to_sea.unwrap_or(limit))
            .or_else(|| Some(self.sea.spot(ray, to_sea?)))
    }

    fn blocks(&self, ray: &Ray, limit: f32) -> bool {
        self.sea.distance(ray).is_some_and(|distance| distance < limit)
            || self.rest.blocks(ray, limit)
    }
}
