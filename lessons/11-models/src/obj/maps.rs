//! The statements of an MTL file that name pictures.

use glam::{IVec2, Vec2};
use lesson08::wrap::Wrap;
use rustc_hash::FxHashMap;

use super::statement::{Statement, first_word};
use crate::material::{Map, Material};
use crate::reading::quoted;
use crate::reading::{Channel, PictureSource, Skipped, Textures};
use crate::shape::Shape;

/// What a material does to the texture coordinates of its faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    /// They are multiplied by this.
    pub scale: Vec2,
    /// Then this is added.
    pub offset: Vec2,
}

impl Default for Stretch {
    fn default() -> Self {
        Self { scale: Vec2::ONE, offset: Vec2::ZERO }
    }
}

/// What follows a keyword such as `map_Kd`: options, and then a name that may have spaces in it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct MapLine<'a> {
    name: &'a str,
    stretch: Stretch,
    wrap: Wrap,
    bump_scale: f32,
}

impl<'a> MapLine<'a> {
    fn parse(mut text: &'a str) -> Self {
        let mut line =
            Self { name: "", stretch: Stretch::default(), wrap: Wrap::Repeat, bump_scale: 1.0 };
        loop {
            let (option, mut rest) = first_word(text);
            let mut number = |default: f32| {
                let (word, after) = first_word(rest);
                let number = word.parse().ok().filter(|number: &f32| number.abs() < 1e9);
                number.inspect(|_| rest = after).unwrap_or(default)
            };
            let mut pair = |default| Vec2::from_slice(&[default; 3].map(&mut number));
            match option {
                "-s" => line.stretch.scale = pair(1.0),
                "-o" => line.stretch.offset = pair(0.0),
                "-bm" => line.bump_scale = pair(1.0).x,
                "-t" | "-mm" | "-boost" | "-texres" => _ = pair(0.0),
                "-clamp" | "-blendu" | "-blendv" | "-cc" | "-imfchan" | "-type" | "-colorspace" => {
                    let value;
                    (value, rest) = first_word(rest);
                    if (option, value) == ("-clamp", "on") {
                        line.wrap = Wrap::Clamp;
                    }
                }
                _ => return Self { name: without_trailing_comment(text), ..line },
            }
            text = rest;
        }
    }
}

/// A `#` begins a comment only once the name has had its extension: `wall #2.png # brick`.
fn without_trailing_comment(text: &str) -> &str {
    let has_extension = |name: &&str| {
        let extension = name.rsplit_once('.').map_or("", |(_, it)| it.trim_end_matches('"'));
        (3..=4).contains(&extension.len()) && extension.bytes().all(|it| it.is_ascii_alphabetic())
    };
    let mut names = text.match_indices('#').take(8).map(|(at, _)| text[..at].trim_end());
    names.find(has_extension).unwrap_or(text)
}

/// Acts on a statement, whose keyword is in lower case, if it names a picture.
pub fn add_map(
    material: &mut Material,
    stretch: &mut Stretch,
    Statement { keyword, rest, .. }: Statement,
    textures: &mut Textures,
    skipped: &mut Skipped,
) {
    let line = MapLine::parse(rest);
    let (file, wrap) = (PictureSource::File(line.name), [line.wrap; 2]);
    match keyword {
        _ if line.name.is_empty() => {}
        "map_kd" => {
            material.color_map = textures.colors(file, wrap);
            let alpha_map = material.alpha_map.take();
            material.alpha_map = alpha_map.or_else(|| textures.channel(file, Channel::Alpha, wrap));
            *stretch = line.stretch;
        }
        "map_ks" => material.specular_map = textures.colors(file, wrap),
        "map_ke" => material.emission_map = textures.colors(file, wrap),
        "map_ns" => material.exponent_map = textures.channel(file, Channel::Red, wrap),
        "map_pm" => material.metallic_map = textures.channel(file, Channel::Red, wrap),
        "map_pr" => material.roughness_map = textures.channel(file, Channel::Red, wrap),
        "map_d" => {
            let alpha = textures.channel(file, Channel::Alpha, wrap);
            // Or else it is a grey picture, unless it is only the colour map named again.
            let is_color_map = material.color_map.as_ref().is_some_and(|color_map| {
                textures.colors(file, wrap).is_some_and(|it| Map::ptr_eq(&it, color_map))
            });
            let grey = || textures.channel(file, Channel::Red, wrap).filter(|_| !is_color_map);
            material.alpha_map = alpha.or_else(grey);
        }
        "norm" | "map_bump" | "bump" => match textures.vectors(file, wrap) {
            Some(map) if keyword == "norm" || holds_normals(&map) => {
                (material.normal_map, material.normal_scale) = (Some(map), line.bump_scale);
            }
            Some(_) => skipped.note("bump maps that hold heights, and not normals"),
            None => {}
        },
        "disp" | "map_disp" | "decal" => skipped.note(&format!("{} maps", quoted(keyword))),
        _ => {}
    }
}

/// A bump map should be a grey picture of heights, but is often a blue one of normals.
fn holds_normals(map: &Map<[u8; 3]>) -> bool {
    let average = map.levels()[map.coarsest()].get(IVec2::ZERO);
    average.z > average.x.max(average.y) + 0.15
}

/// Applies each material's stretch to its triangles, which get vertices of their own for it.
pub fn stretch_uvs(shape: &mut Shape, stretches: &[Stretch]) {
    if shape.uvs.is_empty() || stretches.iter().all(|&it| it == Stretch::default()) {
        return;
    }
    let (mut numbers, mut sources, mut uvs) = (FxHashMap::default(), Vec::new(), Vec::new());
    for (triangle, &material) in shape.triangles.iter_mut().zip(&shape.materials) {
        let Stretch { scale, offset } =
            stretches.get(material as usize).copied().unwrap_or_default();
        *triangle = triangle.map(|vertex| {
            *numbers.entry((vertex, material)).or_insert_with(|| {
                sources.push(vertex);
                uvs.push(shape.uvs[vertex as usize] * scale + offset);
                sources.len() as u32 - 1
            })
        });
    }
    shape.pick_vertices(&sources);
    shape.uvs = uvs;
}
