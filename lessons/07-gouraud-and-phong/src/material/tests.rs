use common::rgb;
use glam::vec3;

use super::*;
use crate::testing::assert_near;

const GLAZE: Material =
    Material { albedo: rgb(0.8, 0.4, 0.2), specular: rgb(0.0, 0.4, 0.8), exponent: 2.0 };
const FLOOR: Surface = Surface { point: vec3(1.0, 2.0, 3.0), normal: Vec3::Y };

/// A lamp of which exactly 1 arrives at the floor.
fn lamp(offset: Vec3) -> PointLight {
    PointLight { position: FLOOR.point + offset, color: Color::grey(2.0), reach: offset.length() }
}

#[test]
fn a_pixel_is_ambient_plus_each_lamps_diffuse_and_highlight() {
    // The lamp is 60° from the normal and the eye on it: the cosine is 1/2, the highlight 3/4.
    let lights = [lamp(vec3(3.0_f32.sqrt(), 1.0, 0.0)); 2];
    let shade = |lights| {
        let lighting = Lighting { lights, ambient: rgb(0.1, 0.2, 0.3) };
        lighting.shade(&GLAZE, FLOOR, FLOOR.point + Vec3::Y * 7.0)
    };
    assert_near(shade(&[]), rgb(0.08, 0.08, 0.06));
    assert_near(shade(&lights[..1]), rgb(0.48, 0.43, 0.46));
    assert_near(shade(&lights), rgb(0.88, 0.78, 0.86));
}

#[test]
fn a_lamp_behind_the_surface_makes_no_highlight() {
    let lights = [lamp(vec3(1.0, -0.05, 0.0))];
    let lighting = Lighting { lights: &lights, ambient: Color::BLACK };
    assert_eq!(lighting.shade(&GLAZE, FLOOR, FLOOR.point + vec3(-1.0, 0.3, 0.0)), Color::BLACK);
}

#[test]
fn a_matte_surface_looks_the_same_from_everywhere() {
    let lighting = Lighting { lights: &[lamp(Vec3::Y)], ambient: Color::BLACK };
    let chalk = Material::matte(Color::RED).with_albedo(rgb(0.1, 0.2, 0.3));
    for offset in [Vec3::Y, Vec3::ONE, Vec3::X] {
        assert_near(lighting.shade(&chalk, FLOOR, FLOOR.point + offset), rgb(0.1, 0.2, 0.3));
    }
}
