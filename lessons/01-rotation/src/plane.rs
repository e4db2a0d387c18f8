//! Between the flat scene, where y points up, and the picture, where it points down.

use common::Size;
use glam::{Vec2, vec2};

// ANCHOR: plane
/// A flat scene laid over a picture: the origin is in the middle and y points up.
#[derive(Clone, Copy, Debug)]
pub struct Plane {
    middle: Vec2,
    /// Pixels per unit. Its y is negative, and that is the only y flip between a scene and its picture.
    scale: Vec2,
}

impl Plane {
    /// A plane of which the picture shows `height` units from bottom to top, whatever its width.
    #[inline]
    pub fn new(size: Size, height: f32) -> Self {
        let pixels_per_unit = size.height as f32 / height;
        Self { middle: size.as_vec2() / 2.0, scale: vec2(pixels_per_unit, -pixels_per_unit) }
    }

    /// Where a point of the plane is in the picture, in pixels from the top left corner.
    #[inline]
    pub fn picture_from_plane(&self, point: Vec2) -> Vec2 {
        self.middle + point * self.scale
    }

    /// The point of the plane that lies under a point of the picture.
    #[inline]
    pub fn plane_from_picture(&self, point: Vec2) -> Vec2 {
        (point - self.middle) / self.scale
    }

    /// How many pixels long one unit is.
    #[inline]
    pub fn pixels_per_unit(&self) -> f32 {
        self.scale.x
    }
}
// ANCHOR_END: plane

#[cfg(test)]
mod tests {
    use common::pixel_center;
    use glam::IVec2;

    use super::*;

    #[test]
    fn the_origin_is_in_the_middle_and_y_points_up() {
        let plane = Plane::new(Size::new(640, 480), 2.4);
        assert_eq!(plane.picture_from_plane(Vec2::ZERO), vec2(320.0, 240.0));
        assert!(plane.picture_from_plane(vec2(1.0, 0.5)).abs_diff_eq(vec2(520.0, 140.0), 1e-3));
    }

    #[test]
    fn the_first_pixel_is_sampled_half_a_pixel_in_from_the_top_left() {
        let plane = Plane::new(Size::new(4, 2), 4.0);
        assert_eq!(plane.plane_from_picture(pixel_center(IVec2::ZERO)), vec2(-3.0, 1.0));
    }

    #[test]
    fn only_the_height_sets_the_scale() {
        for width in [1, 100, 5000] {
            assert_eq!(Plane::new(Size::new(width, 100), 4.0).pixels_per_unit(), 25.0);
        }
    }
}
