//! A filled circle: the only shape that this lesson draws.

use common::{Canvas, Color, Rect, pixel_center, probe};
use glam::{Vec2, ivec2};

use crate::plane::Plane;

// ANCHOR: disc
/// A filled circle on a plane.
#[derive(Clone, Copy, Debug)]
pub struct Disc {
    /// Its middle, in the plane's units.
    pub center: Vec2,
    /// Its radius, in the same units.
    pub radius: f32,
    /// How far away it is. A larger depth is farther.
    pub depth: f32,
    /// Its colour.
    pub color: Color,
}

impl Disc {
    /// Paints the disc over whatever is on the canvas.
    pub fn draw(&self, canvas: &mut Canvas, plane: Plane) {
        let center = plane.picture_from_plane(self.center);
        let reach = self.radius * plane.pixels_per_unit() + 0.5;
        let square = Rect::around(center - reach, center + reach).intersection(canvas.bounds());
        for y in square.rows() {
            for x in square.columns() {
                let pixel = ivec2(x, y);
                let distance = (pixel_center(pixel) - center).length();
                let coverage = (reach - distance).min(1.0);
                if coverage > 0.0 {
                    probe!(disc = *self, coverage);
                    canvas.put(pixel, canvas.get(pixel).lerp(self.color, coverage));
                }
            }
        }
    }
}
// ANCHOR_END: disc

#[cfg(test)]
mod tests {
    use std::f32::consts::PI;

    use common::{Picture, Size};
    use glam::vec2;

    use super::*;

    /// The brightness of each pixel, with a white disc drawn at two pixels to the unit.
    fn levels(size: Size, center: Vec2, radius: f32) -> Vec<f32> {
        let plane = Plane::new(size, size.height as f32 / 2.0);
        let disc = Disc { center, radius, depth: 0.0, color: Color::WHITE };
        let picture = Picture::draw(size, |canvas| disc.draw(canvas, plane));
        picture.pixels().iter().map(|color| color.r).collect()
    }

    #[test]
    fn a_disc_is_solid_inside_soft_at_the_edge_and_cut_off_by_the_picture() {
        let symbol = |level: f32| match level {
            0.0 => '.',
            1.0 => '#',
            _ => '+',
        };
        let drawn = levels(Size::new(7, 5), vec2(1.0, 0.5), 1.0);
        let expected = [
            "...+###", //
            "...+###", //
            "...+###", //
            "....+++", //
            ".......", //
        ];
        assert_eq!(drawn.into_iter().map(symbol).collect::<String>(), expected.concat());
    }

    #[test]
    fn the_light_of_a_disc_adds_up_to_its_area() {
        let light: f32 = levels(Size::new(60, 50), vec2(0.3, -1.1), 10.0).iter().sum();
        assert!((light - PI * 20.0 * 20.0).abs() < 1.0, "{light}");
    }

    #[test]
    fn a_disc_smaller_than_a_pixel_still_shows() {
        let drawn = levels(Size::new(8, 8), vec2(1.25, -1.25), 0.125);
        assert_eq!([drawn[6 * 8 + 6], drawn.iter().sum()], [0.75, 0.75]);
    }

    #[test]
    fn a_disc_is_drawn_out_to_its_edge_wherever_it_is() {
        let row = |center, radius, y: usize| {
            levels(Size::new(8, 8), center, radius)[8 * y..][..8].to_vec()
        };
        assert_eq!(row(vec2(-1.75, 1.75), 1.25, 0), [1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
        assert_eq!(row(vec2(1.25, -1.25), 0.375, 6), [0.0, 0.0, 0.0, 0.0, 0.0, 0.25, 1.0, 0.25]);
    }
}
