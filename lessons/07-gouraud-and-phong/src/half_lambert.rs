//! Light that wraps round a surface, and leaves no side of it flat black.

use glam::Vec3;

// ANCHOR: half_lambert
/// A stand-in for Lambert's cosine that is 1 facing the light, and 0 only facing right away.
#[inline]
pub fn half_lambert(normal: Vec3, to_light: Vec3) -> f32 {
    (0.5 * normal.dot(to_light) + 0.5).powi(2)
}
// ANCHOR_END: half_lambert

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_lambert_reaches_right_round() {
        let shares =
            [Vec3::Y, Vec3::X, Vec3::NEG_Y].map(|to_light| half_lambert(Vec3::Y, to_light));
        assert_eq!(shares, [1.0, 0.25, 0.0]);
    }
}
