//! A picture to be laid on a surface.

use common::{Rect, Size, pixel_center};
use glam::{IVec2, Vec2, vec2};

use crate::texel::{Srgb, Texel};
use crate::wrap::Wrap;

// ANCHOR: texture
/// A grid of texels, stored like any picture: row by row, from the top. Unless its type says
/// otherwise, they are colours.
#[derive(Clone, Debug)]
pub struct Texture<T = Srgb> {
    size: Size,
    texels: Vec<T>,
    /// What lies beyond its edges: along u, and along v.
    pub wrap: [Wrap; 2],
}
// ANCHOR_END: texture

// ANCHOR: position
/// Where `uv` is in a texture of `size`, in texels from its top left corner. u runs from 0 at the
/// left edge to 1 at the right, and v from 0 at the bottom edge to 1 at the top.
#[inline]
pub fn position_from_uv(uv: Vec2, size: Size) -> Vec2 {
    vec2(uv.x, 1.0 - uv.y) * size.as_vec2()
}
// ANCHOR_END: position

/// The reverse of [`position_from_uv`].
#[inline]
pub fn uv_from_position(position: Vec2, size: Size) -> Vec2 {
    let fraction = position / size.as_vec2();
    vec2(fraction.x, 1.0 - fraction.y)
}

impl<T: Texel> Texture<T> {
    /// A repeating texture of these texels, in reading order.
    ///
    /// # Panics
    /// If there are none, or not as many as `size` says.
    pub fn new(size: Size, texels: Vec<T>) -> Self {
        assert!(!texels.is_empty() && texels.len() == size.area(), "{size} texels are needed");
        Self { size, texels, wrap: [Wrap::Repeat; 2] }
    }

    /// A repeating texture, with the value that `value_of` gives each column and row.
    pub fn from_fn(size: Size, value_of: impl FnMut(IVec2) -> T::Value) -> Self {
        let mut texels = Vec::with_capacity(size.area());
        texels.extend(Rect::of_size(size).pixels().map(value_of).map(T::encode));
        Self::new(size, texels)
    }

    // ANCHOR: paint
    /// A repeating texture, with the value that `value_at` gives the (u, v) of each texel's centre.
    pub fn paint(size: Size, value_at: impl Fn(Vec2) -> T::Value) -> Self {
        Self::from_fn(size, |texel| value_at(uv_from_position(pixel_center(texel), size)))
    }
    // ANCHOR_END: paint

    /// The same texture, with something else beyond its edges.
    pub fn wrapped(self, along_u: Wrap, along_v: Wrap) -> Self {
        Self { wrap: [along_u, along_v], ..self }
    }

    /// Its width and height in texels.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Its texels as they are stored, in reading order.
    #[inline]
    pub fn texels(&self) -> &[T] {
        &self.texels
    }

    // ANCHOR: get
    /// The value of the texel in any column and row, inside the texture or not.
    #[inline(always)]
    pub fn get(&self, texel: IVec2) -> T::Value {
        let column = self.wrap[0].apply(texel.x, self.size.width as i32);
        let row = self.wrap[1].apply(texel.y, self.size.height as i32);
        self.texels[row as usize * self.size.width as usize + column as usize].decode()
    }
    // ANCHOR_END: get

    /// What [`get`](Self::get) gives for `first`, the texel to its right, and the two below those.
    /// This wraps two columns and two rows, which is half the work of wrapping four texels.
    #[inline(always)]
    pub fn two_by_two(&self, first: IVec2) -> [T::Value; 4] {
        let [left, right] = self.wrap[0].apply_to_pair(first.x, self.size.width);
        let [top, bottom] = self.wrap[1].apply_to_pair(first.y, self.size.height);
        let texels = &self.texels[..];
        let at = |column: u32, row: u32| {
            texels[row as usize * self.size.width as usize + column as usize].decode()
        };
        [at(left, top), at(right, top), at(left, bottom), at(right, bottom)]
    }
}

#[cfg(test)]
mod tests {
    use glam::{Vec3, ivec2};

    use super::*;

    #[test]
    fn v_grows_upwards_while_rows_count_downwards() {
        let size = Size::new(8, 4);
        assert_eq!(position_from_uv(vec2(0.0, 0.0), size), vec2(0.0, 4.0));
        assert_eq!(position_from_uv(vec2(0.25, 0.75), size), vec2(2.0, 1.0));
        assert_eq!(uv_from_position(vec2(2.0, 1.0), size), vec2(0.25, 0.75));
    }

    #[test]
    fn texels_are_painted_at_their_centres_from_the_top() {
        let texture = Texture::<Vec3>::paint(Size::new(2, 2), |uv| uv.extend(0.0));
        let uvs: Vec<_> = texture.texels().iter().map(|texel| [texel.x, texel.y]).collect();
        assert_eq!(uvs, [[0.25, 0.75], [0.75, 0.75], [0.25, 0.25], [0.75, 0.25]]);
    }

    #[test]
    fn each_axis_wraps_in_its_own_way() {
        let texture = Texture::new(Size::new(3, 2), vec![0.0, 1.0, 2.0, 10.0, 11.0, 12.0]);
        assert_eq!(texture.get(ivec2(4, 2)), 1.0);
        assert_eq!(texture.clone().wrapped(Wrap::Repeat, Wrap::Clamp).get(ivec2(4, 2)), 11.0);
        assert_eq!(texture.wrapped(Wrap::Clamp, Wrap::Repeat).get(ivec2(4, 2)), 2.0);
    }
}
