//! MTL files, which say what the names of materials mean.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use common::{Color, Result, ensure, rgb, warn};

use super::maps::{Stretch, add_map};
use super::statement::{Statement, for_each_statement, without_comment};
use crate::limits::MOST_MTL_STATEMENTS;
use crate::material::{AlphaMode, Material};
use crate::reading::quoted;
use crate::reading::{Skipped, Textures};

/// The materials of some MTL files. Each is kept as text, so that only those in use load pictures.
#[derive(Debug, Default)]
pub struct Library {
    /// Whether a file was missing or too long, and has been warned of.
    pub is_incomplete: bool,
    statements_read: usize,
    definitions: Vec<Definition>,
    by_name: HashMap<String, usize>,
    /// The same, with names as [`loosely`] has them.
    by_loose_name: HashMap<String, usize>,
}

#[derive(Debug)]
struct Definition {
    file: PathBuf,
    /// Each keyword in lower case, and what follows it.
    statements: Vec<(String, String)>,
}

/// A name without its letter case, or what may be a comment.
fn loosely(name: &str) -> String {
    without_comment(name).trim().to_lowercase()
}

impl Library {
    /// Adds the materials in the `text` of the file at `path`. The first of each name counts.
    pub fn add(&mut self, text: &str, path: &Path) {
        let earlier = self.definitions.len();
        let read = for_each_statement(text, |Statement { keyword, rest, .. }| {
            self.statements_read += 1;
            let is_allowed = self.statements_read <= MOST_MTL_STATEMENTS;
            ensure!(is_allowed, "the limit is {MOST_MTL_STATEMENTS} statements");
            let keyword = keyword.to_ascii_lowercase();
            if keyword == "newmtl" {
                self.by_name.entry(rest.into()).or_insert(self.definitions.len());
                self.by_loose_name.entry(loosely(rest)).or_insert(self.definitions.len());
                self.definitions.push(Definition { file: path.into(), statements: Vec::new() });
            } else if let Some(latest) = self.definitions[earlier..].last_mut() {
                latest.statements.push((keyword, rest.into()));
            }
            Ok(())
        });
        if let Err(error) = read {
            warn(format!("the rest of {} is left out: {error:#}", path.display()));
            self.is_incomplete = true;
        }
    }

    /// The materials with these names. One that is not here is plain grey, and is noted.
    pub fn materials(&self, names: &[String], skipped: &mut Skipped) -> Vec<(Material, Stretch)> {
        let mut beside = Path::new("");
        let mut textures = Textures::beside(beside);
        let mut material = |name: &String| {
            let number = self.by_name.get(name).or_else(|| self.by_loose_name.get(&loosely(name)));
            let Some(definition) = number.map(|&number| &self.definitions[number]) else {
                if !self.is_incomplete {
                    skipped.note(&format!("the material {}, which no MTL file has", quoted(name)));
                }
                return Default::default();
            };
            if beside != definition.file {
                beside = &definition.file;
                textures.look_beside(beside);
            }
            definition.material(name, &mut textures, skipped)
        };
        names.iter().map(&mut material).collect()
    }
}

impl Definition {
    fn material(
        &self,
        name: &str,
        textures: &mut Textures,
        skipped: &mut Skipped,
    ) -> (Material, Stretch) {
        let (mut material, mut stretch) = (Material::default(), Stretch::default());
        for (keyword, rest) in &self.statements {
            let statement = Statement { keyword, rest, is_unfinished: false };
            match add_value(&mut material, statement) {
                Ok(true) => {}
                Ok(false) => add_map(&mut material, &mut stretch, statement, textures, skipped),
                Err(error) => {
                    let (name, file) = (quoted(name), self.file.display());
                    warn(format!("`{keyword}` of {name} in {file} is left out: {error:#}"));
                }
            }
        }
        self.fill_gaps(&mut material);
        if material.color_map.is_some() && material.color == Color::BLACK {
            warn(format!("{} has `Kd 0 0 0`, which turns its texture black", quoted(name)));
        }
        (material, stretch)
    }

    /// Chooses what the file leaves unsaid. A map with no value to multiply stands alone.
    fn fill_gaps(&self, material: &mut Material) {
        let lacks = |wanted| self.statements.iter().all(|(keyword, _)| keyword != wanted);
        for (keyword, color, map) in [
            ("kd", &mut material.color, &material.color_map),
            ("ks", &mut material.specular, &material.specular_map),
            ("ke", &mut material.emission, &material.emission_map),
        ] {
            if lacks(keyword) && map.is_some() {
                *color = Color::WHITE;
            }
        }
        if lacks("pm") && material.metallic_map.is_some() {
            material.metallic = 1.0;
        }
        if lacks("pr") && material.roughness_map.is_none() {
            let Material { color, specular, exponent, .. } = *material;
            material.roughness = Material::glossy(color, specular, exponent).roughness;
        }
        if material.alpha < 1.0 {
            material.alpha_mode = AlphaMode::Blend;
        } else if material.alpha_map.is_some() {
            material.alpha_mode = AlphaMode::Mask { cutoff: 0.5 };
        }
    }
}

// ANCHOR: add_value
/// Acts on a statement that gives a number or a colour, and says whether it was one.
fn add_value(material: &mut Material, statement: Statement) -> Result<bool> {
    let amount = |number: f64| number.clamp(0.0, 1e9) as f32;
    let number = || statement.numbers(1).map(|([number], _)| amount(number));
    let color = || {
        let (channels, count) = statement.numbers(1)?;
        let [r, g, b] = channels.map(amount);
        Result::<_>::Ok(if count == 3 { rgb(r, g, b) } else { Color::grey(r) })
    };
    match statement.keyword {
        "kd" => material.color = color()?,
        "ks" => material.specular = color()?,
        "ns" => material.exponent = number()?,
        // ANCHOR_END: add_value
        "ke" => material.emission = color()?,
        "pm" => material.metallic = number()?.min(1.0),
        "pr" => material.roughness = number()?.min(1.0),
        "d" => material.alpha = number()?.min(1.0),
        // It should mean 1 - d, but programs that write `Tr 1` mean solid, and not invisible.
        "tr" if material.alpha == 1.0 && number()? < 1.0 => material.alpha = 1.0 - number()?,
        _ => return Ok(false),
    }
    Ok(true)
}
