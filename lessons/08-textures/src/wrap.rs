//! What lies beyond the edge of a texture.

// ANCHOR: wrap
common::choices! {
    /// What lies beyond the edge of a texture.
    pub enum Wrap {
        /// The texture again, like tiles.
        Repeat = "repeat",
        /// The texture again, with every second copy reflected.
        Mirror = "mirror",
        /// The texel at the edge, for ever.
        Clamp = "clamp",
    }
}

impl Wrap {
    /// The texel, from 0 to `count - 1`, that stands in for `index` in a row or column of `count`.
    #[inline(always)]
    pub fn apply(self, index: i32, count: i32) -> i32 {
        // Nearly always true, and quicker than dividing.
        if (0..count).contains(&index) {
            return index;
        }
        match self {
            Self::Repeat => index.rem_euclid(count),
            Self::Mirror => {
                let in_pair = index.rem_euclid(2 * count);
                in_pair.min(2 * count - 1 - in_pair)
            }
            Self::Clamp => index.clamp(0, count - 1),
        }
    }
}
// ANCHOR_END: wrap

impl Wrap {
    /// The texels that stand in for `index` and the one after it.
    #[inline(always)]
    pub fn apply_to_pair(self, index: i32, count: u32) -> [u32; 2] {
        if self == Self::Repeat && count.is_power_of_two() {
            // The remainder by a power of two is in the low bits, which saves dividing.
            return [index as u32 & (count - 1), (index as u32).wrapping_add(1) & (count - 1)];
        }
        let first = self.apply(index, count as i32) as u32;
        if self != Self::Mirror && first < count.wrapping_sub(1) && index >= 0 {
            return [first, first + 1];
        }
        [first, self.apply(index.saturating_add(1), count as i32) as u32]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(wrap: Wrap) -> String {
        (-7..10).map(|index| ['a', 'b', 'c'][wrap.apply(index, 3) as usize]).collect()
    }

    #[test]
    fn each_mode_continues_a_row_both_ways() {
        assert_eq!(row(Wrap::Repeat), concat!("cabcabc", "abc", "abcabca"));
        assert_eq!(row(Wrap::Mirror), concat!("aabccba", "abc", "cbaabcc"));
        assert_eq!(row(Wrap::Clamp), concat!("aaaaaaa", "abc", "ccccccc"));
    }

    #[test]
    fn a_lone_texel_stands_in_for_every_index() {
        for wrap in Wrap::ALL {
            assert_eq!([i32::MIN, -1, 0, 1, i32::MAX].map(|index| wrap.apply(index, 1)), [0; 5]);
        }
    }

    #[test]
    fn a_pair_is_wrapped_as_its_two_texels_are() {
        for (&wrap, count) in
            Wrap::ALL.iter().flat_map(|it| [1, 2, 3, 4, 7].map(|count| (it, count)))
        {
            for index in -20..20 {
                let singly = [index, index + 1].map(|it| wrap.apply(it, count as i32) as u32);
                assert_eq!(
                    wrap.apply_to_pair(index, count),
                    singly,
                    "{index} of {count}, {wrap:?}"
                );
            }
        }
    }
}
