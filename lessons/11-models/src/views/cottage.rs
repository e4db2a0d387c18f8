//! An OBJ file that is short enough to read.

use common::{Figure, Result, Size, View};
use lesson08::texel::Srgb;
use lesson08::texture::Texture;

use super::show::draw_model;
use crate::crease::CREASE_ANGLE;
use crate::graph::SceneGraph;
use crate::loaded::{CAMERA_KNOBS, LoadedModel};
use crate::material::map;
use crate::mistakes::Mistake;
use crate::obj;

common::knobs! {
    struct SceneKnobs {
        /// Read the materials.
        materials: bool = true;
        /// Read the roof's texture.
        textures: bool = true;
        /// Read the colours that follow some of the positions.
        vertex_colors: bool = true;
        /// A mistake to make on purpose.
        mistake: Mistake = Mistake::None, &[Mistake::FromZero];
    }
}

pub fn view() -> View {
    let close = |figure: Figure| figure.set("fov", "28").size(320, 280);
    let small = |name| close(Figure::new(name));
    let plain = |name| small(name).set("vertex_colors", "off").set("textures", "off");
    View::with_scene("cottage", "An OBJ file that is short enough to read.", prepare, draw_model)
        .fitting(CAMERA_KNOBS, LoadedModel::fitted_camera)
        .figure(Figure::new("cottage"))
        .figure(plain("cottage-shape").set("materials", "off"))
        .figure(plain("cottage-materials"))
        .figure(small("cottage-small"))
        .figure(small("cottage-wireframe").set("show", "wireframe"))
        .figure(close(Figure::mistake("from-zero")))
}

fn prepare(knobs: &SceneKnobs) -> Result<LoadedModel> {
    let mut graph = cottage(knobs.textures)?;
    if !knobs.materials {
        graph.shapes[0].materials.clear();
    }
    if !knobs.vertex_colors {
        graph.shapes[0].colors.clear();
    }
    knobs.mistake.spoil(&mut graph);
    LoadedModel::new(graph, CREASE_ANGLE)
}

/// The files are built in, so that the view works from any folder and in a page.
fn cottage(is_textured: bool) -> Result<SceneGraph> {
    let mtl = include_str!("../../models/cottage.mtl").replace("map_Kd", "#");
    let mut graph = obj::from_text(include_str!("../../models/cottage.obj"), &mtl)?;
    let words = include_str!("../../models/tiles.ppm").split_whitespace().skip(4);
    let bytes = words.map(str::parse::<u8>).collect::<Result<Vec<_>, _>>()?;
    let texels = bytes.as_chunks().0.iter().copied().map(Srgb).collect();
    // Materials are numbered as they are first used, and the roof's comes second.
    graph.materials[1].color_map =
        is_textured.then(|| map(Texture::new(Size::new(24, 24), texels)));
    Ok(graph)
}
