//! The same tile, with its texture laid on plainly, mirrored and sheared.

use common::{Canvas, Figure, Frame, NoKnobs, Result, Size, View, Viewpoint};
use glam::{Mat4, Vec2, Vec3, vec2, vec3};
use lesson07::model::Surface;
use lesson08::texture::Texture;
use lesson08::textured_mesh::TexturedMesh;
use lesson09::draw::Fragment;
use lesson10::footprint::Footprint;
use lesson10::mipmap::Mipmap;

use super::relief::{TEXELS, height, lamp_at, maps};
use super::stage::{as_stored, draw_alone, projection, widened};
use crate::height_map::{Spacing, bake_normals};
use crate::mesh_tangents::MeshTangents;
use crate::mistakes::Mistake;
use crate::normal_map::Packed;
use crate::tangent_frame::uv_axes;

common::knobs! {
    struct Knobs {
        /// Where the lamp is, in degrees counter-clockwise from the right.
        lamp: f32 = 110.0, -180.0..=180.0;
        /// Show what each pixel reads from the normal map, in place of the lighting.
        unlit: bool = false;
        /// A mistake to make on purpose.
        mistake: Mistake = Mistake::None, Mistake::ALL.split_at(1).1;
    }
}

const CAMERA: Viewpoint = Viewpoint::new(vec3(0.0, -0.1, 40.0), vec3(0.0, -0.1, 0.0), 3.5);

struct Layout {
    tile: TexturedMesh,
    tangents: MeshTangents,
    normals: Mipmap<Packed>,
}

pub fn view() -> View {
    let mistake = |name| Figure::mistake(name).size(480, 190);
    let about = "The same tile, with its texture laid on plainly, mirrored and sheared.";
    View::with_scene("layouts", about, prepare, draw)
        .figure(Figure::new("layouts").size(480, 190))
        .figure(mistake("green-flipped"))
        .figure(mistake("mirror-ignored"))
        .figure(mistake("not-orthogonalized"))
}

fn prepare(_: &NoKnobs) -> Result<[Layout; 3]> {
    let lay = |normals: Texture<Packed>, moved: fn(Vec2) -> Vec2| {
        let mut tile = TexturedMesh::grid(1, 1, |uv| (2.0 * uv - 1.0).extend(0.0));
        tile.uvs.iter_mut().for_each(|uv| *uv = moved(*uv));
        let tangents = MeshTangents::new(&tile.mesh, &tile.uvs);
        Layout { tile, tangents, normals: Mipmap::new(normals) }
    };
    let normals = maps().1;
    Ok([
        lay(normals.clone(), |uv| uv),
        lay(normals, |uv| vec2(1.0 - uv.x, uv.y)),
        lay(sheared_map(), |uv| vec2((uv.x + 1.0 - uv.y) / 2.0, uv.y)),
    ])
}

/// A map in which the tile leans to the left, to be laid on leaning as far to the right.
fn sheared_map() -> Texture<Packed> {
    let on_tile = |uv: Vec2| 2.0 * vec2(2.0 * uv.x - 1.0 + uv.y, uv.y) - 1.0;
    let heights = Texture::paint(Size::new(2 * TEXELS, TEXELS), |uv| height(on_tile(uv)));
    let texel = 2.0 / TEXELS as f32;
    let spacing = Spacing { along_u: vec2(texel, 0.0), along_v: vec2(texel, texel) };
    bake_normals(&heights, |_| spacing)
}

fn draw(canvas: &mut Canvas, layouts: &[Layout; 3], knobs: &Knobs, _: &Frame) {
    let light = lamp_at(knobs.lamp);
    canvas.in_panels(3, 1, |number, panel| {
        let Layout { tile, tangents, normals } = &layouts[number];
        let shade = |fragment: Fragment| {
            let Fragment { triangle, weights, .. } = fragment;
            let corners = tile.mesh.corners(triangle, &tile.mesh.positions);
            let uvs = tile.mesh.corners(triangle, &tile.uvs);
            let footprint = Footprint::of(&fragment, uvs);
            if knobs.unlit {
                return as_stored(normals.trilinear(&footprint));
            }
            let frame = tangents.frame_at(&tile.mesh, triangle, weights, Vec3::Z);
            let frame = knobs.mistake.frame(frame, || uv_axes(corners, uvs));
            let normal = knobs.mistake.mapped_normal(normals, &footprint, &frame, 1.0);
            light(Surface { point: weights.mix(corners), normal }, CAMERA.eye)
        };
        let camera = widened(CAMERA, panel.size(), 0.85);
        let projection = projection(camera, panel.size(), Mat4::IDENTITY);
        draw_alone(panel, &tile.mesh, &projection, shade);
        panel.caption(["plain", "mirrored", "sheared"][number]);
    });
}
