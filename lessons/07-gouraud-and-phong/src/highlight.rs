//! Two ways to say how much of a lamp a glossy surface mirrors towards the eye.
//!
//! Every vector here has length 1 and points away from the surface.

use glam::Vec3;

// ANCHOR: phong
/// The direction in which a mirror with this normal sends light that comes from `to_light`.
#[inline]
pub fn mirrored(to_light: Vec3, normal: Vec3) -> Vec3 {
    normal * (2.0 * normal.dot(to_light)) - to_light
}

/// Phong's highlight: 1 if the eye is right in the mirrored beam, and 0 from a right angle on.
#[inline]
pub fn phong(normal: Vec3, to_light: Vec3, to_eye: Vec3, exponent: f32) -> f32 {
    sharpened(mirrored(to_light, normal).dot(to_eye), exponent)
}

/// A cosine raised to a power. A negative cosine counts as 0.
#[inline]
fn sharpened(cosine: f32, exponent: f32) -> f32 {
    // So does one whose power would be under a millionth, which saves working it out.
    let least = (1.0 - 14.0 / exponent).max(0.0);
    if cosine > least || exponent == 0.0 { power(cosine, exponent) } else { 0.0 }
}
// ANCHOR_END: phong

/// `base.powf(exponent)`. Most exponents are small whole numbers, and squaring is quicker for them.
#[inline]
fn power(mut base: f32, exponent: f32) -> f32 {
    let mut bits = exponent as u8;
    if f32::from(bits) != exponent {
        return base.powf(exponent);
    }
    let mut product = if bits % 2 == 1 { base } else { 1.0 };
    while bits > 1 {
        (base, bits) = (base * base, bits / 2);
        product *= if bits % 2 == 1 { base } else { 1.0 };
    }
    product
}

// ANCHOR: blinn_phong
/// Blinn's highlight: 1 if the normal is halfway between the light and the eye, and 0 once it is
/// a right angle from there.
#[inline]
pub fn blinn_phong(normal: Vec3, to_light: Vec3, to_eye: Vec3, exponent: f32) -> f32 {
    let halfway = to_light + to_eye;
    sharpened(normal.dot(halfway) / halfway.length(), exponent)
}
// ANCHOR_END: blinn_phong

#[cfg(test)]
mod tests;
