//! A cube with a picture on each face, turning on a tiled floor.

use common::{Canvas, Color, Figure, Frame, Result, View, Viewpoint, probe, rgb};
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, vec3};
use lesson03::light::PointLight;
use lesson04::lambert::diffuse;
use lesson06::depth::DepthBuffer;
use lesson06::mesh::face_normal;
use lesson06::projected_mesh::ProjectedMesh;

use super::stage::{Interpolation, projection};
use crate::filter::Filter;
use crate::mistakes::Mistake;
use crate::own_picture::OwnPicture;
use crate::patterns::{checkerboard, poster, tile};
use crate::texture::Texture;
use crate::textured_mesh::TexturedMesh;
use crate::wrap::Wrap;

common::knobs! {
    struct SceneKnobs {
        /// Your own picture.
        picture: OwnPicture = OwnPicture::default();
        /// How many texels the generated picture has each way.
        texels: u32 = 192, 1..=1024;
        /// Put a checkerboard on the cube, in place of the generated picture.
        checkered: bool = false;
        /// A mistake to make on purpose.
        mistake: Mistake = Mistake::None,
            &[Mistake::VFlipped, Mistake::HalfTexel, Mistake::SrgbNotDecoded, Mistake::Affine];
    }
}

common::knobs! {
    struct Knobs {
        /// How to read the textures.
        filter: Filter = Filter::Bilinear;
        /// Show u as red and v as green, in place of the textures.
        coordinates: bool = false;
        /// How far the cube has turned at the start, in degrees.
        angle: f32 = 32.0, -180.0..=180.0;
        /// The camera.
        camera: Viewpoint = Viewpoint::new(vec3(0.0, 2.7, 5.0), vec3(0.0, -0.15, 0.0), 40.0);
    }
}

const DEGREES_PER_SECOND: f32 = 15.0;
const AMBIENT: Color = rgb(0.10, 0.12, 0.17);
const LIGHTS: [PointLight; 2] = [
    PointLight { position: vec3(3.0, 4.5, 5.0), color: rgb(2.2, 2.0, 1.7), reach: 6.0 },
    PointLight { position: vec3(-6.0, 2.0, 1.0), color: rgb(0.5, 0.6, 0.8), reach: 6.0 },
];
/// Half the floor's width.
const FLOOR_REACH: f32 = 7.0;

pub fn view() -> View {
    let close = |figure: Figure| {
        let figure = figure.set("checkered", "on").set("angle", "42").size(320, 240);
        figure.set("eye", "0,1.6,2.7").set("fov", "70")
    };
    let coarse = |figure: Figure| {
        let figure = figure.set("texels", "20").set("filter", "nearest").size(320, 240);
        figure.set("eye", "0,0.6,4.3").set("target", "0,0,0").set("angle", "8")
    };
    let about = "A cube with a picture on each face, turning on a tiled floor.";
    View::with_scene("cube", about, prepare, draw)
        .figure(Figure::new("cube"))
        .figure(Figure::new("coordinates").set("coordinates", "on").size(400, 300))
        .figure(Figure::new("cube-small").size(320, 240))
        .figure(Figure::mistake("v-flipped"))
        .figure(Figure::mistake("srgb-not-decoded"))
        .figure(coarse(Figure::new("cube-coarse")))
        .figure(coarse(Figure::mistake("half-texel")))
        .figure(close(Figure::new("cube-close")))
        .figure(close(Figure::mistake("affine")))
}

struct Scene {
    poster: Texture,
    tile: Texture,
    floor: TexturedMesh,
    mistake: Mistake,
}

fn prepare(knobs: &SceneKnobs) -> Result<Scene> {
    let generate = || if knobs.checkered { checkerboard(6) } else { poster(knobs.texels) };
    let poster = knobs.picture.or(generate)?.wrapped(Wrap::Clamp, Wrap::Clamp);
    // Small cells, because a triangle that reaches behind the camera is left out.
    let mut floor = TexturedMesh::grid(14, 14, |uv| {
        let across = (2.0 * uv - 1.0) * FLOOR_REACH;
        vec3(across.x, -1.0, -across.y)
    });
    floor.uvs.iter_mut().for_each(|uv| *uv *= 10.0);
    let [poster, tile] = [poster, tile(96)].map(|texture| knobs.mistake.misload(texture));
    Ok(Scene { poster, tile, floor, mistake: knobs.mistake })
}

fn draw(canvas: &mut Canvas, scene: &Scene, knobs: &Knobs, frame: &Frame) {
    let angle = (knobs.angle + DEGREES_PER_SECOND * frame.time()).to_radians();
    let mut cube = TexturedMesh::cube();
    cube.mesh = cube.mesh.transformed(Mat4::from_rotation_y(angle));
    let normals: [Vec3; 12] =
        std::array::from_fn(|it| face_normal(cube.mesh.corners(it, &cube.mesh.positions)));
    let projection = projection(knobs.camera, canvas.size());
    let [seen_cube, seen_floor] =
        [&cube, &scene.floor].map(|model| ProjectedMesh::new(&model.mesh, &projection));
    let interpolation = match scene.mistake {
        Mistake::Affine => Interpolation::Affine,
        _ => Interpolation::Correct,
    };
    let shade = |texture: &Texture, uv: Vec2, point: Vec3, normal: Vec3| {
        probe!(uv);
        if knobs.coordinates {
            return Color::from(uv.fract_gl().extend(0.0));
        }
        let albedo = texture.sample(scene.mistake.misread(uv, texture.size()), knobs.filter);
        probe!(albedo, point, normal);
        albedo * (AMBIENT + diffuse(&LIGHTS, point, normal))
    };
    let turn_back = Vec2::from_angle(angle);

    canvas.in_bands(|band| {
        let mut depths = DepthBuffer::new(band.bounds());
        interpolation.draw(band, &mut depths, &seen_cube, |triangle, weights| {
            let uv = cube.uv_at(triangle, weights);
            shade(&scene.poster, uv, cube.point_at(triangle, weights), normals[triangle])
        });
        interpolation.draw(band, &mut depths, &seen_floor, |triangle, weights| {
            let uv = scene.floor.uv_at(triangle, weights);
            let point = scene.floor.point_at(triangle, weights);
            shade(&scene.tile, uv, point, Vec3::Y) * dimming(turn_back.rotate(point.xz()))
        });
    });
}

/// Darkens the floor at the cube's foot, in place of a shadow, and fades it out towards its edge.
/// `point` is measured along the cube's own sides.
#[inline(always)]
fn dimming(point: Vec2) -> f32 {
    let from_cube = (point.abs() - 1.0).max(Vec2::ZERO).length();
    let shadow = 0.9 * (1.0 - from_cube).max(0.0).powi(2);
    let dimming = (1.0 - shadow) * (1.0 - point.length() / FLOOR_REACH).max(0.0).powi(2);
    probe!(dimming);
    dimming
}
