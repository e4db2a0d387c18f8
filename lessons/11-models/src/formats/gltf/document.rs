//! The JSON of a glTF file, and the GLB wrapper that may hold it.

use anyhow::{Context, anyhow};
use common::{Result, bail, ensure};
use gltf_json::root::Get;
use gltf_json::{Index, Root, Value, deserialize};

use crate::limits::check_memory;
use crate::reading::quoted;
use crate::reading::{Skipped, decode_text};

/// The extensions that are read.
const SUPPORTED: &[&str] = &[
    "EXT_mesh_gpu_instancing",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
];

/// Extensions with these in their names change a model's looks, and leave its shape alone.
const COSMETIC: &[&str] = &["_materials_", "_texture_", "_lights_"];

/// A glTF file, parsed but not checked: any number in it may refer to nothing.
pub struct Document<'a> {
    /// What the JSON says.
    pub root: Root,
    /// Its nodes again, as they were written. `root` rounds their transforms to `f32`.
    pub nodes: Value,
    /// The buffer that is inside a GLB file.
    pub blob: Option<&'a [u8]>,
}

impl<'a> Document<'a> {
    /// Parses either kind of file, whatever its name ends in.
    pub fn parse(bytes: &'a [u8], skipped: &mut Skipped) -> Result<Self> {
        let (json, blob) =
            if bytes.starts_with(b"glTF") { split_glb(bytes)? } else { (bytes, None) };
        let text = decode_text(json);
        let text = text.trim_end_matches(['\0', '\x1a']);
        let mut value = parse_json(text)?;
        let version = value["asset"]["version"].as_str().unwrap_or_default();
        ensure!(version.split('.').next() == Some("2"), "it is not glTF 2: export it as glTF 2.0");
        check_extensions(&value, skipped)?;
        let root = Root::from_str(text).or_else(|error| {
            Root::from_str(&made_acceptable(&mut value).to_string()).map_err(|_| error)
        });
        let root = root.context("it is not valid glTF")?;
        Ok(Self { root, nodes: value["nodes"].take(), blob })
    }

    /// What an index refers to. `what` names its kind.
    pub fn get<T>(&self, index: Index<T>, what: &str) -> Result<&T>
    where
        Root: Get<T>,
    {
        self.root.get(index).with_context(|| format!("there is no {what} {}", index.value()))
    }
}

fn parse_json(text: &str) -> Result<Value> {
    // Parsed JSON takes up far more than its text.
    let cost = |byte| match byte {
        b'{' => 2000,
        b',' | b'[' => 150,
        _ => 3,
    };
    check_memory(text.bytes().map(cost).sum())?;
    deserialize::from_str(text).map_err(|error| match error.is_eof() {
        true => anyhow!("it is cut short: {error}"),
        false => anyhow!("it is not valid JSON: {error}"),
    })
}

/// The parser rejects some things that the specification allows: a scene with no nodes, and an
/// animation of something other than a node.
fn made_acceptable(value: &mut Value) -> &Value {
    let nothing = || Value::Array(Vec::new());
    for scene in value["scenes"].as_array_mut().into_iter().flatten() {
        if let Some(scene) = scene.as_object_mut() {
            scene.entry("nodes").or_insert_with(nothing);
        }
    }
    if let Some(members) = value.as_object_mut() {
        members
            .retain(|name, member| !member.is_null() && name != "animations" && name != "cameras");
    }
    value
}

fn check_extensions(value: &Value, skipped: &mut Skipped) -> Result<()> {
    let unsupported = |list: &str| {
        let names = value[list].as_array().into_iter().flatten().filter_map(Value::as_str);
        std::collections::BTreeSet::from_iter(names.filter(|name| !SUPPORTED.contains(name)))
    };
    let (required, used) = (unsupported("extensionsRequired"), unsupported("extensionsUsed"));
    if let Some(name) = required.iter().find(|name| !COSMETIC.iter().any(|it| name.contains(it))) {
        let name = quoted(name);
        bail!("it requires the extension {name}, which is not supported: export it without that");
    }
    for name in required.union(&used) {
        skipped.note(&format!("the extension {}", quoted(name)));
    }
    Ok(())
}

/// A GLB file is a header and some chunks: the JSON, and usually one buffer.
fn split_glb(mut rest: &[u8]) -> Result<(&[u8], Option<&[u8]>)> {
    fn word(rest: &mut &[u8]) -> Result<u32> {
        Ok(u32::from_le_bytes(rest.split_off(..4).context("it is cut short")?.try_into()?))
    }
    let present = rest.len();
    let (_, version, declared) = (word(&mut rest)?, word(&mut rest)?, word(&mut rest)? as usize);
    ensure!(version == 2, "it is GLB version {version}: export it as glTF 2.0");
    ensure!(declared <= present, "it is cut short: it has {present} of its {declared} bytes");

    let (mut json, mut blob) = (None, None);
    while blob.is_none() && present - rest.len() + 8 <= declared {
        let (length, kind) = (word(&mut rest)?, word(&mut rest)?);
        let chunk = rest.split_off(..length as usize).context("a chunk is longer than the file")?;
        match &kind.to_le_bytes() {
            b"JSON" => json = json.or(Some(chunk)),
            b"BIN\0" => blob = Some(chunk),
            _ => {}
        }
    }
    Ok((json.context("it does not begin with a JSON chunk")?, blob))
}
