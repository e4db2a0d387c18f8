//! Where light goes when it meets a mirror or glass, and how much goes each way.
//!
//! `direction` is the way that a ray is travelling, and `normal` faces against it. Both are unit
//! vectors. `ratio` is the refractive index that the ray is leaving, over the one that it enters.

use glam::Vec3;

// ANCHOR: reflect
/// The way that a ray goes after it bounces off a mirror.
#[inline]
pub fn reflect(direction: Vec3, normal: Vec3) -> Vec3 {
    // Normalised, so that rounding errors do not pile up from one bounce to the next.
    direction.reflect(normal).normalize()
}
// ANCHOR_END: reflect

/// A mesh's `smooth` normal, unless that would reflect the ray through the `actual` surface.
#[inline(always)]
pub fn usable_normal(direction: Vec3, smooth: Vec3, actual: Vec3) -> Vec3 {
    if smooth == actual || direction.reflect(smooth).dot(actual) > 0.0 { smooth } else { actual }
}

// ANCHOR: refract
/// Snell's law, for cosines: from that of the angle of arrival, that of the angle beyond the
/// surface. `None` if there is no such angle, and all the light is reflected.
#[inline]
pub fn cosine_beyond(cosine: f32, ratio: f32) -> Option<f32> {
    let sine_beyond_squared = ratio * ratio * (1.0 - cosine * cosine);
    (sine_beyond_squared < 1.0).then(|| (1.0 - sine_beyond_squared).sqrt())
}

/// The way that a ray goes after it passes through the surface, if it can.
#[inline]
pub fn refract(direction: Vec3, normal: Vec3, ratio: f32) -> Option<Vec3> {
    let cosine = -direction.dot(normal);
    let along_surface = direction + normal * cosine;
    Some((along_surface * ratio - normal * cosine_beyond(cosine, ratio)?).normalize())
}
// ANCHOR_END: refract

// ANCHOR: reflectance
/// Fresnel's equations: the share of the light that a clear surface reflects. The rest passes
/// through. `cosine` is that of the angle of arrival, from 0 at a graze to 1 head on.
#[inline]
pub fn reflectance(cosine: f32, ratio: f32) -> f32 {
    let Some(beyond) = cosine_beyond(cosine, ratio) else { return 1.0 };
    let across = (ratio * cosine - beyond) / (ratio * cosine + beyond);
    let within = (ratio * beyond - cosine) / (ratio * beyond + cosine);
    (across * across + within * within) / 2.0
}
// ANCHOR_END: reflectance

#[cfg(test)]
mod tests;
