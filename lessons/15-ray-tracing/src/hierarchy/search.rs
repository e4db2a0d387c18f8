//! Follows a ray through a hierarchy.

use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;
use lesson05::ray::Ray;

use super::{Hierarchy, MAX_DEPTH};
use crate::slabs::SlabRay;

/// The first item that a ray meets.
#[derive(Debug)]
pub struct Nearest<'a, T> {
    /// The item.
    pub item: &'a T,
    /// How far along the ray.
    pub distance: f32,
}

/// How much a search had to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// How many boxes were tried.
    pub boxes: u32,
    /// How many items were.
    pub items: u32,
}

impl<T> Hierarchy<T> {
    // ANCHOR: queries
    /// The first item that the ray meets before `limit`. `distance_to` tries the ray on one item.
    #[inline]
    pub fn nearest(
        &self,
        ray: &Ray,
        limit: f32,
        mut distance_to: impl FnMut(&T) -> Option<f32>,
    ) -> Option<Nearest<'_, T>> {
        let mut nearest = None;
        self.walk(ray, limit, |item, limit| match distance_to(item) {
            Some(distance) if distance < limit => {
                nearest = Some(Nearest { item, distance });
                Continue(distance)
            }
            _ => Continue(limit),
        });
        nearest
    }

    /// Whether the ray meets any item before `limit`. It stops at the first that it finds.
    #[inline]
    pub fn any(
        &self,
        ray: &Ray,
        limit: f32,
        mut distance_to: impl FnMut(&T) -> Option<f32>,
    ) -> bool {
        let mut found = false;
        self.walk(ray, limit, |item, _| {
            found = distance_to(item).is_some_and(|distance| distance < limit);
            if found { Break(()) } else { Continue(limit) }
        });
        found
    }
    // ANCHOR_END: queries

    /// What [`nearest`](Self::nearest) has to do for this ray, when it has no limit.
    pub fn work(&self, ray: &Ray, mut distance_to: impl FnMut(&T) -> Option<f32>) -> Work {
        let mut items = 0;
        let boxes = self.walk(ray, f32::INFINITY, |item, limit| {
            items += 1;
            Continue(distance_to(item).map_or(limit, |distance| distance.min(limit)))
        });
        Work { boxes, items }
    }

    // ANCHOR: walk
    /// Visits the items whose leaves the ray enters before `limit`, nearer boxes first. `visit`
    /// is told the limit, and answers with a new one or ends the walk. Returns the boxes tried.
    #[inline(always)]
    fn walk<'a>(
        &'a self,
        ray: &Ray,
        mut limit: f32,
        mut visit: impl FnMut(&'a T, f32) -> ControlFlow<(), f32>,
    ) -> u32 {
        let Some(mut node) = self.nodes.first() else { return 0 };
        let ray = SlabRay::new(ray, &node.bounds);
        // The nodes that we must come back to, each with the distance at which the ray enters it.
        let mut stack = ArrayVec::<(u32, f32), MAX_DEPTH>::new();
        let mut boxes_tried = 0;
        loop {
            let first = node.first as usize;
            let next = if node.count > 0 {
                for item in &self.items[first..][..node.count as usize] {
                    let Continue(new_limit) = visit(item, limit) else { return boxes_tried };
                    limit = new_limit;
                }
                None
            } else {
                boxes_tried += 2;
                let (left, right) = (node.first, node.first + 1);
                let pair = &self.nodes[first..first + 2];
                match (ray.entry(&pair[0].bounds, limit), ray.entry(&pair[1].bounds, limit)) {
                    (Some(a), Some(b)) => {
                        let (near, far) =
                            if a <= b { (left, (right, b)) } else { (right, (left, a)) };
                        stack.push(far);
                        Some(near)
                    }
                    (Some(_), None) => Some(left),
                    (None, Some(_)) => Some(right),
                    (None, None) => None,
                }
            };
            // A node that the ray enters beyond its nearest hit can hold nothing nearer.
            let resume = || loop {
                let (waiting, entry) = stack.pop()?;
                if entry <= limit {
                    return Some(waiting);
                }
            };
            let Some(next) = next.or_else(resume) else { return boxes_tried };
            node = &self.nodes[next as usize];
        }
    }
    // ANCHOR_END: walk
}
