//! Reading a texture between the centres of its texels.

use common::probe;
use glam::{IVec2, Vec2};

use crate::rounding::whole_and_fraction;
use crate::texel::Texel;
use crate::texture::{Texture, position_from_uv};

common::choices! {
    /// How to read a texture between the centres of its texels.
    pub enum Filter {
        /// Take the texel that the point is in.
        Nearest = "nearest",
        /// Blend the four texels around the point.
        Bilinear = "bilinear",
    }
}

impl<T: Texel> Texture<T> {
    // ANCHOR: nearest
    /// The value of the texel that `uv` is in.
    #[inline]
    pub fn nearest(&self, uv: Vec2) -> T::Value {
        let texel = position_from_uv(uv, self.size()).floor().as_ivec2();
        probe!(texel);
        self.get(texel)
    }
    // ANCHOR_END: nearest

    // ANCHOR: bilinear
    /// A blend of the four texels whose centres surround `uv`. At a centre, it is that texel alone.
    #[inline(always)]
    pub fn bilinear(&self, uv: Vec2) -> T::Value {
        let (first, fraction) = self.between_centers(uv);
        let [top_left, top_right, bottom_left, bottom_right] = self.two_by_two(first);
        let blend = |a: T::Value, b: T::Value, t: f32| a * (1.0 - t) + b * t;
        let top = blend(top_left, top_right, fraction.x);
        let bottom = blend(bottom_left, bottom_right, fraction.x);
        blend(top, bottom, fraction.y)
    }

    /// The top left texel of the four, and how far `uv` is from its centre towards the others.
    #[inline(always)]
    fn between_centers(&self, uv: Vec2) -> (IVec2, Vec2) {
        // Counted from the centre of texel (0, 0), every centre is at whole numbers.
        whole_and_fraction(position_from_uv(uv, self.size()) - 0.5)
    }
    // ANCHOR_END: bilinear

    /// The texture's value at `uv`, by either filter.
    #[inline]
    pub fn sample(&self, uv: Vec2, filter: Filter) -> T::Value {
        match filter {
            Filter::Nearest => self.nearest(uv),
            Filter::Bilinear => {
                probe!(
                    top_left_texel = self.between_centers(uv).0,
                    fraction = self.between_centers(uv).1
                );
                self.bilinear(uv)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use common::Size;
    use glam::vec2;
    use lesson01::random::Random;

    use super::*;
    use crate::texel::Srgb;
    use crate::wrap::Wrap;

    fn four() -> Texture<f32> {
        Texture::new(Size::new(2, 2), vec![0.0, 8.0, 16.0, 64.0])
    }

    #[test]
    fn nearest_magnifies_each_texel_to_an_equal_block() {
        let texture = Texture::new(Size::new(3, 2), vec![1.0, 2.0, 3.0, 4.0, 5.0, 6.0]);
        let row = |v: f32| -> String {
            let digit = |x| texture.nearest(vec2((x as f32 + 0.5) / 6.0, v)).to_string();
            (-2..8).map(digit).collect()
        };
        let expected = ["6644556644", "3311223311", "3311223311", "6644556644", "3311223311"];
        assert_eq!([1.1, 0.9, 0.6, 0.4, -0.1].map(row), expected);
    }

    #[test]
    fn at_a_texels_centre_both_filters_give_that_texel() {
        let centers = [vec2(0.25, 0.75), vec2(0.75, 0.75), vec2(0.25, 0.25), vec2(0.75, 0.25)];
        for filter in Filter::ALL {
            assert_eq!(centers.map(|uv| four().sample(uv, filter)), [0.0, 8.0, 16.0, 64.0]);
        }
    }

    #[test]
    fn each_texel_is_weighed_by_the_rectangle_opposite_it() {
        // A quarter of the way across, and three quarters of the way down.
        let expected = (8.0 * 1.0 + 16.0 * 9.0 + 64.0 * 3.0) / 16.0;
        assert_eq!(four().sample(vec2(0.375, 0.375), Filter::Bilinear), expected);
    }

    #[test]
    fn bilinear_gives_back_a_bilinear_function_exactly() {
        let function = |uv: Vec2| 1.0 + 2.0 * uv.x - 3.0 * uv.y + 5.0 * uv.x * uv.y;
        let texture = Texture::<f32>::paint(Size::new(7, 5), function);
        let mut random = Random::new(8);
        for _ in 0..1000 {
            let uv = vec2(random.between(0.1, 0.9), random.between(0.1, 0.9));
            assert!((texture.bilinear(uv) - function(uv)).abs() < 1e-5, "at {uv}");
        }
    }

    #[test]
    fn at_an_edge_the_wrap_mode_chooses_the_neighbour() {
        let left_edge = |wrap| four().wrapped(wrap, wrap).bilinear(vec2(0.0, 0.25));
        assert_eq!([Wrap::Repeat, Wrap::Mirror, Wrap::Clamp].map(left_edge), [40.0, 16.0, 16.0]);
        assert_eq!(four().bilinear(vec2(-0.125, 0.25)), 52.0);
    }

    #[test]
    fn colours_are_blended_as_light() {
        let texture = Texture::new(Size::new(2, 1), vec![Srgb([0; 3]), Srgb([255; 3])]);
        assert_eq!(texture.bilinear(vec2(0.5, 0.5)).to_srgb(), [188; 3]);
    }

    #[test]
    fn wild_coordinates_stay_inside_the_texture() {
        for wrap in Wrap::ALL {
            let texture = four().wrapped(wrap, wrap);
            for uv in [1e30, -1e30, f32::INFINITY, f32::NAN].map(Vec2::splat) {
                assert!(texture.texels().contains(&texture.nearest(uv)));
                let blend = texture.bilinear(uv);
                assert!(!uv.is_finite() || (0.0..=64.0).contains(&blend));
            }
        }
    }
}
