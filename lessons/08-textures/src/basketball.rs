//! The eight panels of a basketball, as a function of direction.

use common::{Color, rgb};
use glam::{Vec3, vec3};

use crate::patterns::coverage;
use crate::sphere_map::paint_sphere;
use crate::texture::Texture;

/// The colour of the panels.
pub const LEATHER: Color = rgb(0.62, 0.15, 0.025);
/// The colour of the seams.
pub const RUBBER: Color = rgb(0.012, 0.01, 0.01);
/// Half of a seam's width, on a ball of radius 1.
pub const SEAM_HALF_WIDTH: f32 = 0.026;

// ANCHOR: seams
/// How deeply the curved seam swings towards the poles.
const SWING: f32 = 4.0;

/// The distance from a point of a ball of radius 1 to the middle of the nearest seam. It is
/// accurate near a seam, and an estimate elsewhere.
#[inline]
pub fn seam_distance(direction: Vec3) -> f32 {
    let Vec3 { x, y, z } = direction;
    // Two circles that cross at the poles: where x is 0, and where z is 0.
    let to_circles = x.abs().min(z.abs());
    // One closed curve, as on a tennis ball: where a saddle cuts through the sphere.
    let above_saddle = y - SWING * (x * x - z * z);
    let slope = vec3(-2.0 * SWING * x, 1.0, 2.0 * SWING * z).reject_from_normalized(direction);
    to_circles.min(above_saddle.abs() / slope.length())
}
// ANCHOR_END: seams

/// The ball's colours, for a sphere, `height` texels from pole to pole.
pub fn basketball(height: u32) -> Texture {
    let texel_width = std::f32::consts::PI / height as f32;
    paint_sphere(height, |direction| {
        LEATHER.lerp(RUBBER, coverage(seam_distance(direction) - SEAM_HALF_WIDTH, texel_width))
    })
}

#[cfg(test)]
mod tests {
    use common::{Rect, Size};
    use glam::{IVec2, ivec2};

    use super::*;

    #[test]
    fn the_seams_cut_the_ball_into_eight_panels_of_one_size() {
        let texture = paint_sphere::<f32>(128, seam_distance);
        let all = Rect::of_size(Size::new(256, 128));
        let is_leather = |texel: &IVec2| texture.get(*texel) > SEAM_HALF_WIDTH;
        let mut unvisited: std::collections::HashSet<_> = all.pixels().filter(is_leather).collect();
        let mut panels = Vec::new();
        for start in all.pixels() {
            let (mut frontier, mut count) = (vec![start], 0);
            while let Some(texel) = frontier.pop() {
                if unvisited.remove(&texel) {
                    count += 1;
                    frontier.extend(
                        [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| texel + ivec2(x, y)),
                    );
                }
            }
            panels.extend((count > 0).then_some(count));
        }
        assert_eq!(panels, [panels[0]; 8]);
    }

    #[test]
    fn near_a_seam_the_distance_is_measured_along_the_ball() {
        // The curved seam crosses the equator at 45 degrees.
        let at_equator = vec3(1.0, 0.0, 1.0).normalize();
        let across_equator = vec3(-SWING * 2.0_f32.sqrt(), 1.0, SWING * 2.0_f32.sqrt()).normalize();
        let on_circle = vec3(0.0, 0.6, 0.8);
        for (on_seam, across) in [(at_equator, across_equator), (on_circle, Vec3::X)] {
            for step in [-0.03_f32, 0.0, 0.01] {
                let distance = seam_distance((on_seam + across * step).normalize());
                assert!((distance - step.abs()).abs() < 5e-4, "{distance} for {step}");
            }
        }
        assert_eq!([Vec3::Y, -Vec3::Y].map(seam_distance), [0.0; 2]);
    }

    #[test]
    fn a_seam_is_rubber_out_to_its_width_and_leather_beyond() {
        // At 45 degrees north, the seam at u = 0.5 is far from any other.
        let (texture, texel_width) = (basketball(512), std::f32::consts::PI / 512.0);
        let edge = (SEAM_HALF_WIDTH / texel_width * 2.0_f32.sqrt()) as i32;
        let red_at = |offset: i32| texture.get(ivec2(512 + offset, 128)).r;
        assert!((red_at(edge - 2) - RUBBER.r).abs() < 0.01);
        assert!((red_at(edge + 2) - LEATHER.r).abs() < 0.01);
    }
}
