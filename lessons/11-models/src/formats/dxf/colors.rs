//! DXF's colours, as materials.

use std::collections::HashMap;

use common::{Color, Result};
use glam::Vec3;

use super::record::Record;
use crate::limits::push;
use crate::material::Material;
use crate::shape::INHERITED;

const BY_BLOCK: i32 = 0;
const BY_LAYER: i32 = 256;

/// The layers of a drawing, and a material for each colour that it uses.
#[derive(Default)]
pub struct Palette {
    /// The materials.
    pub materials: Vec<Material>,
    of_color: HashMap<[u8; 3], u32>,
    of_layer: HashMap<Vec<u8>, u32>,
}

impl Palette {
    /// Takes note of a `LAYER` record.
    pub fn add_layer(&mut self, layer: &Record) -> Result<()> {
        if let Some(material) = self.own_material(layer)? {
            self.of_layer.insert(layer.text(2).to_ascii_uppercase(), material);
        }
        Ok(())
    }

    /// The number of an entity's material. In a block, the layer `0` stands for the `INSERT`.
    pub fn material_of(&mut self, entity: &Record, is_in_block: bool) -> Result<u32> {
        if let Some(material) = self.own_material(entity)? {
            return Ok(material);
        }
        let layer = Some(entity.text(8)).filter(|it| !it.is_empty()).unwrap_or(b"0");
        if entity.integer(62, BY_LAYER)? == BY_BLOCK || (is_in_block && layer == b"0") {
            return Ok(INHERITED);
        }
        match self.of_layer.get(&layer.to_ascii_uppercase()) {
            Some(&material) => Ok(material),
            None => self.material(PLAIN),
        }
    }

    /// The number of the material for a colour that the record itself gives, if it gives one.
    pub fn own_material(&mut self, record: &Record) -> Result<Option<u32>> {
        let [_, r, g, b] = record.integer(420, 0)?.to_be_bytes();
        // A layer that is switched off has its number negated.
        let color = match u8::try_from(record.integer(62, BY_LAYER)?.unsigned_abs()) {
            _ if record.get(420).is_some() => [r, g, b],
            Ok(index @ 1..) => indexed_color(index),
            _ => return Ok(None),
        };
        self.material(color).map(Some)
    }

    fn material(&mut self, color @ [r, g, b]: [u8; 3]) -> Result<u32> {
        if let Some(&material) = self.of_color.get(&color) {
            return Ok(material);
        }
        let material = self.materials.len() as u32;
        push(&mut self.materials, Material::matte(Color::from_srgb(r, g, b)))?;
        self.of_color.insert(color, material);
        Ok(material)
    }
}

/// Colour 7 is the default, black on paper and white on a screen. Here it is the usual light grey.
const PLAIN: [u8; 3] = [231; 3];

/// The sRGB bytes of a colour of AutoCAD's index.
fn indexed_color(index: u8) -> [u8; 3] {
    let from_hsv = |sixths: f32, saturation: f32, value: f32| {
        let distances = (Vec3::new(0.0, 4.0, 2.0) + sixths) % 6.0 - 3.0;
        let hue = (distances.abs() - 1.0).clamp(Vec3::ZERO, Vec3::ONE);
        (Vec3::ONE.lerp(hue, saturation) * value * 255.0).to_array().map(|it| it as u8)
    };
    match index {
        1..=6 => from_hsv(f32::from(index - 1), 1.0, 1.0),
        0 | 7 => PLAIN,
        8 => [128; 3],
        9 => [192; 3],
        // Twenty-four hues, each in five shades, each strong and then pale.
        10..=249 => {
            let shade = [1.0, 0.65, 0.5, 0.3, 0.15][usize::from(index % 10 / 2)];
            let saturation = if index.is_multiple_of(2) { 1.0 } else { 0.5 };
            from_hsv(f32::from(index / 10 - 1) / 4.0, saturation, shade)
        }
        250.. => [[51, 91, 132, 173, 214, 255][usize::from(index - 250)]; 3],
    }
}
