//! The sRGB curve, between amounts of light and the numbers that files and screens hold.

use std::sync::LazyLock;

// ANCHOR: curve
/// The sRGB number for an amount of light. Both run from 0 to 1.
pub fn encode(light: f32) -> f32 {
    if light <= 0.003_130_8 { 12.92 * light } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 }
}

/// The amount of light that an sRGB number stands for. Both run from 0 to 1.
pub fn decode(encoded: f32) -> f32 {
    if encoded <= 0.040_45 { encoded / 12.92 } else { ((encoded + 0.055) / 1.055).powf(2.4) }
}
// ANCHOR_END: curve

/// Fine enough that a table entry is within a tenth of a level of the curve at its steepest.
const STEPS: usize = 1 << 14;

/// [`encode`], worked out in advance: `powf` on every channel would cost more than most lessons.
pub(crate) struct ByteTable([u8; STEPS]);

pub(crate) static BYTES: LazyLock<ByteTable> = LazyLock::new(|| {
    ByteTable(std::array::from_fn(|step| {
        (encode(step as f32 / (STEPS - 1) as f32) * 255.0).round() as u8
    }))
});

/// [`decode`] of each byte. The compiler makes it, so no texel has to ask whether it is ready.
static LIGHTS: [f32; 256] = {
    let (mut lights, mut byte) = ([0.0; 256], 0);
    while byte < 256 {
        let encoded = byte as f64 / 255.0;
        let curved = to_the_2_4((encoded + 0.055) / 1.055);
        lights[byte] = (if encoded <= 0.040_45 { encoded / 12.92 } else { curved }) as f32;
        byte += 1;
    }
    lights
};

/// `powf` is not `const`. This is x² times its fifth root, which Newton's method finds.
const fn to_the_2_4(x: f64) -> f64 {
    let (mut root, mut step) = (1.0, 0);
    while step < 20 {
        root = (4.0 * root + x * x / (root * root * root * root)) / 5.0;
        step += 1;
    }
    x * x * root
}

impl ByteTable {
    #[inline]
    pub(crate) fn byte(&self, light: f32) -> u8 {
        // Written so that NaN becomes 0.
        let light = if light > 0.0 { light } else { 0.0 };
        let light = if light < 1.0 { light } else { 1.0 };
        // Adding 2^23 leaves the nearest whole number in a float's low bits, faster than `as` can.
        let step = (light * (STEPS - 1) as f32 + 8_388_608.0).to_bits() as usize;
        self.0[step % STEPS]
    }
}

/// Clamps, encodes and rounds an amount of light. NaN gives 0.
#[inline]
pub fn to_byte(light: f32) -> u8 {
    BYTES.byte(light)
}

/// The amount of light that an sRGB byte stands for.
#[inline]
pub fn from_byte(byte: u8) -> f32 {
    LIGHTS[usize::from(byte)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_survives_the_round_trip() {
        for byte in 0..=255 {
            assert_eq!(to_byte(from_byte(byte)), byte);
        }
    }

    #[test]
    fn well_known_values() {
        assert_eq!([0.0, 0.18, 0.25, 1.0].map(to_byte), [0, 118, 137, 255]);
        assert!((encode(0.5) - 0.735_357).abs() < 1e-5);
        assert!((decode(0.5) - 0.214_041).abs() < 1e-5);
    }

    #[test]
    fn the_table_follows_the_curve() {
        for step in 0..100_000 {
            let light = step as f32 / 100_000.0;
            assert!((f32::from(to_byte(light)) - encode(light) * 255.0).abs() < 0.61);
        }
    }

    #[test]
    fn light_that_a_screen_cannot_show_is_clamped() {
        let lights = [-1.0, f32::NEG_INFINITY, f32::NAN, 1.5, f32::INFINITY];
        assert_eq!(lights.map(to_byte), [0, 0, 0, 255, 255]);
    }
}
