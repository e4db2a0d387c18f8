//! Normals kept in a texture.

use common::probe;
use glam::{Vec3, vec3};
use lesson10::footprint::Footprint;
use lesson10::mipmap::Mipmap;

use crate::tangent_frame::TangentFrame;

// ANCHOR: pack
/// A texel of three bytes that stand for plain fractions. They are not light, so not sRGB.
pub type Packed = [u8; 3];

/// A unit vector as three fractions from 0 to 1, which bytes can hold.
#[inline]
pub fn pack(normal: Vec3) -> Vec3 {
    normal * 0.5 + 0.5
}

/// The reverse of [`pack`]. Its length is left as it comes, which after filtering is under 1.
#[inline]
pub fn unpack(fractions: Vec3) -> Vec3 {
    fractions * 2.0 - 1.0
}
// ANCHOR_END: pack

// ANCHOR: deepened
/// Which way a bump would face if it were `depth` times as high. The length is not kept.
#[inline]
pub fn deepened(normal: Vec3, depth: f32) -> Vec3 {
    normal * vec3(depth, depth, 1.0)
}
// ANCHOR_END: deepened

// ANCHOR: mapped_normal
/// The unit normal that a map gives a pixel, in whatever space `frame` is in. A `depth` of 1
/// shows the bumps as they were made.
#[inline(always)]
pub fn mapped_normal(
    map: &Mipmap<Packed>,
    footprint: &Footprint,
    frame: &TangentFrame,
    depth: f32,
) -> Vec3 {
    normal_from_texel(map.trilinear(footprint), frame, depth)
}

/// The same, from what has been read out of the map.
#[inline(always)]
pub fn normal_from_texel(fractions: Vec3, frame: &TangentFrame, depth: f32) -> Vec3 {
    let in_tangent_space = deepened(unpack(fractions), depth);
    let mapped_normal = frame.to_object(in_tangent_space).normalize_or(frame.normal);
    probe!(in_tangent_space, mapped_normal);
    mapped_normal
}
// ANCHOR_END: mapped_normal
