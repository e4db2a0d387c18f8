//! Rounding down, quickly. A filter does it for every pixel, and `floor` can take a function call.

use glam::{IVec2, Vec2, ivec2};

/// The floor of a position, and what is left over, from 0 to 1. A whole number may come out as the
/// one below it with a fraction of 1, which to a filter is the same.
#[inline(always)]
pub fn whole_and_fraction(position: Vec2) -> (IVec2, Vec2) {
    // Floats near this one are 1 apart, so adding it rounds a number to the nearest whole one, and
    // leaves that in the low bits.
    const LIFT: f32 = (3 << 22) as f32;
    if !(position.x.abs() < 4e6 && position.y.abs() < 4e6) {
        return by_floor(position);
    }
    let lifted = (position - 0.5) + LIFT;
    let whole = |lifted: f32| lifted.to_bits().wrapping_sub(LIFT.to_bits()) as i32;
    (ivec2(whole(lifted.x), whole(lifted.y)), position - (lifted - LIFT))
}

#[cold]
fn by_floor(position: Vec2) -> (IVec2, Vec2) {
    (position.floor().as_ivec2(), position - position.floor())
}

#[cfg(test)]
mod tests {
    use glam::vec2;
    use lesson01::random::Random;

    use super::*;

    #[test]
    fn the_two_parts_add_up_to_the_position() {
        let mut random = Random::new(8);
        let halves = (-9..9).map(|it| Vec2::splat(it as f32 / 2.0));
        let anywhere = [1.0, 30.0, 4e6, 1e7, 1e9]
            .repeat(60)
            .into_iter()
            .map(|reach| vec2(random.between(-reach, reach), random.between(-30.0, 30.0)));
        for position in halves.chain(anywhere).flat_map(|it| [it, vec2(it.y, it.x)]) {
            let (whole, fraction) = whole_and_fraction(position);
            assert_eq!(fraction, fraction.clamp(Vec2::ZERO, Vec2::ONE), "at {position}");
            let sum = whole.as_dvec2() + fraction.as_dvec2();
            assert!(sum.abs_diff_eq(position.as_dvec2(), 1e-6), "{sum}, not {position}");
        }
    }
}
