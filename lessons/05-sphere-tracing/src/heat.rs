//! A heat map: colours that show how much work each pixel took.

use common::{Color, rgb};

const RAMP: [Color; 5] = [
    rgb(0.0, 0.0, 0.012),
    rgb(0.07, 0.008, 0.2),
    rgb(0.55, 0.03, 0.09),
    rgb(1.0, 0.33, 0.01),
    rgb(1.0, 1.0, 0.6),
];

/// Nearly black at 0, then purple, red and orange, and pale yellow from 1 up.
#[inline]
pub fn heat(amount: f32) -> Color {
    ramp(&RAMP, amount)
}

/// The colour a fraction `along` a row of evenly spaced colours.
#[inline]
pub fn ramp(colors: &[Color], along: f32) -> Color {
    let position = along.clamp(0.0, 1.0) * (colors.len() - 1) as f32;
    let below = (position as usize).min(colors.len() - 2);
    colors[below].lerp(colors[below + 1], position - below as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_work_is_always_brighter_until_the_scale_ends() {
        let brightness = |amount| heat(amount).to_array().iter().sum::<f32>();
        for step in 0..100 {
            assert!(brightness(step as f32 / 100.0) < brightness((step + 1) as f32 / 100.0));
        }
        assert_eq!([heat(-1.0), heat(7.0)], [heat(0.0), heat(1.0)]);
    }

    #[test]
    fn the_ramp_is_spread_evenly_from_0_to_1() {
        let is_near = |a: Color, b: Color| (a - b).map(f32::abs).max_channel() < 1e-6;
        for (number, pair) in RAMP.windows(2).enumerate() {
            let start = number as f32 / 4.0;
            assert!(is_near(heat(start), pair[0]) && is_near(heat(start + 0.25), pair[1]));
            assert!(is_near(heat(start + 0.125), (pair[0] + pair[1]) / 2.0));
        }
    }
}
