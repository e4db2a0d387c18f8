//! The studio against its formula, worked out with rays, in `f64` and in the file's coordinates.

use common::Viewpoint;
use common::{Rect, Size, pixel_center};
use glam::{DMat3, DVec2, DVec3, IVec2, dvec2, dvec3};
use lesson08::texel::{Srgb, Texel};
use lesson08::texture::Texture;

use super::*;
use crate::material::map;
use crate::placement::Up;
use crate::testing::{SIZE, load, render};

/// A floor that passes behind the eye, and a triangle that shows its back.
const OBJ: &str = "
    v 60 0 40\nv 140 0 40\nv 140 0 -40\nv 60 0 -40\nvt 0 0\nvt 9 0\nvt 9 9\nvt 0 9\nvn 0 2 0
    usemtl floor\nf 1/1/1 2/2/1 3/3/1 4/4/1
    v 94 1 0\nv 99 8 -2\nv 104 1 0
    usemtl\nf 5 6 7";
const MTL: &str = "newmtl floor\nKd 0.9 0.7 0.5\nKs 0.2 0.3 0.4\nNs 12";
const EYE: DVec3 = dvec3(103.0, 7.0, 19.0);
const TARGET: DVec3 = dvec3(100.0, 2.0, 0.0);
const LAMPS: [(DVec3, DVec3); 3] = [
    (dvec3(92.0, 9.0, 8.0), dvec3(90.0, 60.0, 20.0)),
    (dvec3(104.0, 8.0, -14.0), dvec3(30.0, 70.0, 110.0)),
    (dvec3(100.0, -3.0, 9.0), dvec3(25.0, 25.0, 25.0)),
];

fn texture() -> Texture {
    let bytes =
        |at: IVec2| [at.x * 16, at.y * 16, (at.x / 2 + at.y / 4) % 2 * 255].map(|it| it as u8);
    Texture::from_fn(Size::new(16, 16), |at| Srgb(bytes(at)).decode())
}

fn trilinear(uv: DVec2, level: f64) -> DVec3 {
    let texture = texture();
    let bilinear = |level: i32| {
        let (block, count) = (1 << level, 16 >> level);
        let average = |x: f64, y: f64| {
            let first = IVec2::new(x as i32, y as i32).rem_euclid(IVec2::splat(count)) * block;
            let texels = Rect { min: first, max: first + block }.pixels().map(|it| texture.get(it));
            Vec3::from(texels.sum::<Color>()).as_dvec3() / f64::from(block * block)
        };
        let at = dvec2(uv.x, 1.0 - uv.y) * f64::from(count) - 0.5;
        let (DVec2 { x, y }, part) = (at.floor(), at - at.floor());
        let row = |y| average(x, y).lerp(average(x + 1.0, y), part.x);
        row(y).lerp(row(y + 1.0), part.y)
    };
    let level = level.clamp(0.0, 4.0);
    bilinear(level.floor() as i32).lerp(bilinear(level.ceil() as i32), level.fract())
}

fn traced(pixel: IVec2, cull: StudioCull) -> Option<DVec3> {
    let forward = (TARGET - EYE).normalize();
    let right = forward.cross(DVec3::Y).normalize();
    let ray = |pixel| {
        let at =
            (pixel_center(pixel).as_dvec2() - dvec2(48.0, 36.0)) / 36.0 * 25_f64.to_radians().tan();
        forward + right * at.x - right.cross(forward) * at.y
    };
    let on_floor = |pixel| EYE - ray(pixel) * EYE.y / ray(pixel).y;
    let uv = |pixel| dvec2(on_floor(pixel).x - 60.0, 40.0 - on_floor(pixel).z) * 9.0 / 80.0;
    let (a, ab, ac) = (dvec3(94.0, 1.0, 0.0), dvec3(5.0, 7.0, -2.0), dvec3(10.0, 0.0, 0.0));
    let hit = DMat3::from_cols(ab, ac, -ray(pixel)).inverse() * (EYE - a);

    let is_hit = hit.x > 0.0 && hit.y > 0.0 && hit.x + hit.y < 1.0 && cull == StudioCull::None;
    let (point, normal, albedo, specular) = if is_hit {
        (EYE + ray(pixel) * hit.z, ac.cross(ab).normalize(), DVec3::splat(0.8), DVec3::ZERO)
    } else if ray(pixel).y < 0.0 && (uv(pixel) - 4.5).abs().max_element() < 4.5 {
        let [across, down] = [IVec2::X, IVec2::Y].map(|step| uv(pixel + step).distance(uv(pixel)));
        let texel = trilinear(uv(pixel), (16.0 * across.max(down)).log2());
        (on_floor(pixel), DVec3::Y, dvec3(0.9, 0.7, 0.5) * texel, dvec3(0.2, 0.3, 0.4))
    } else {
        return None;
    };
    let lit_by = |(lamp, color): (DVec3, DVec3)| {
        let to_light = (lamp - point).normalize();
        let halfway = (to_light + (EYE - point).normalize()).normalize();
        let caught = color * normal.dot(to_light).max(0.0) / lamp.distance_squared(point);
        caught * (albedo + specular * normal.dot(halfway).max(0.0).powi(12))
    };
    Some(albedo * 0.03 + LAMPS.map(lit_by).into_iter().sum::<DVec3>())
}

#[test]
fn every_pixel_follows_the_formula() {
    for (up, cull) in
        [(Up::Y, StudioCull::None), (Up::Y, StudioCull::Back), (Up::Z, StudioCull::None)]
    {
        let mut graph = crate::obj::from_text(OBJ, MTL).unwrap();
        graph.materials[0].color_map = Some(map(texture()));
        graph.up = up;
        let axes = DVec3::AXES.map(|axis| up.as_in_file(axis));
        graph.nodes[0].parent_from_node =
            glam::DMat4::from_mat3(DMat3::from_cols(axes[0], axes[1], axes[2]));
        let in_file = |point| up.as_in_file(point).as_vec3();
        let [light1, light2, light3] = LAMPS.map(|lamp| in_file(lamp.0));
        let [light1_color, light2_color, light3_color] = LAMPS.map(|lamp| lamp.1.as_vec3().into());
        let camera = Viewpoint::new(in_file(EYE), in_file(TARGET), 50.0);
        let background = rgb(0.1, 0.0, 0.2);
        let knobs = StudioKnobs {
            camera,
            light1,
            light1_color,
            light2,
            light2_color,
            light3,
            light3_color,
            background,
            cull,
        };

        let model = load(graph);
        let picture = render(&model, &Studio::new(&model, &knobs));
        let is_wrong = |&pixel: &IVec2| {
            let expected =
                traced(pixel, cull).map_or(background, |it| it.as_vec3().into()).to_srgb();
            picture.get(pixel).to_srgb().iter().zip(expected).any(|(a, b)| a.abs_diff(b) > 1)
        };
        // Snapping may move an edge past a pixel's centre.
        let wrong = Vec::from_iter(Rect::of_size(SIZE).pixels().filter(is_wrong));
        assert!(wrong.len() <= 2, "{up:?}, {cull:?}: {wrong:?}");
    }
}

#[test]
fn the_near_plane_is_a_thousandth_of_the_diagonal_away() {
    // The diagonal is 500.
    let wall = "v -150 -200 0\nv 150 -200 0\nv 150 200 0\nv -150 200 0\nf 1 2 3 4";
    let model = load(crate::obj::from_text(wall, "").unwrap());
    for (distance, is_seen) in [(0.49, false), (0.51, true), (1e4, true)] {
        let camera = model.camera(Viewpoint::new(Vec3::Z * distance, Vec3::ZERO, 30.0));
        let studio = Studio { camera, ..Studio::around(&model) };
        assert_eq!(render(&model, &studio).get(IVec2::new(48, 36)) != studio.background, is_seen);
    }
}
