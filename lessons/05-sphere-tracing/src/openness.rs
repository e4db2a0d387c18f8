//! Shade in corners, from the distances a little above a surface.

use glam::Vec3;

use crate::sphere::Hit;

// ANCHOR: openness
/// 1 where nothing else is near a surface, and less in its corners and hollows.
#[inline]
pub fn openness(hit: &Hit, distance_to: impl Fn(Vec3) -> f32) -> f32 {
    const HEIGHTS: [f32; 3] = [0.08, 0.2, 0.45];
    let share_clear = |height: f32| distance_to(hit.point + hit.normal * height) / height;
    let total: f32 = HEIGHTS.into_iter().map(|height| share_clear(height).clamp(0.0, 1.0)).sum();
    total / HEIGHTS.len() as f32
}
// ANCHOR_END: openness

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_low_ceiling_shades_a_floor() {
        let hit = Hit { distance: 1.0, point: Vec3::ZERO, normal: Vec3::Y };
        let open = openness(&hit, |point| point.y.min(0.54 - point.y));
        assert!((open - (1.0 + 1.0 + 0.09 / 0.45) / 3.0).abs() < 1e-6);
    }

    #[test]
    fn a_floor_is_less_open_near_a_wall() {
        let floor_and_wall = |point: Vec3| point.y.min(point.x);
        let open_at = |x| {
            openness(&Hit { distance: 1.0, point: Vec3::X * x, normal: Vec3::Y }, floor_and_wall)
        };
        assert_eq!([open_at(0.0), open_at(1.0)], [0.0, 1.0]);
        assert!((open_at(0.1) - (1.0 + 0.1 / 0.2 + 0.1 / 0.45) / 3.0).abs() < 1e-6);
    }
}
