//! X3D in XML: an element is a node, and its attributes are the node's fields.

use std::collections::HashMap;

use anyhow::{Context, anyhow};
use common::{Result, bail, ensure};
use glam::{DMat4, DVec3};
use roxmltree::{Document, NodeId, ParsingOptions};

use crate::formats::words::finite_number;
use crate::limits::{check_memory, push};
use crate::reading::quoted;

/// An element of the file.
pub type Element<'a> = roxmltree::Node<'a, 'a>;

/// Parses XML. Nothing that it refers to is fetched, not even its DTD.
pub fn parse(text: &str) -> Result<Document<'_>> {
    // The declaration only names an encoding, and the parser is strict about the spaces near it.
    let declared = text.trim_start().strip_prefix("<?xml").and_then(|it| it.split_once("?>"));
    let text = declared.map_or(text, |(_, rest)| rest).trim_end_matches(['\0', '\x1a']);
    ensure!(!text.starts_with('#'), "it is in VRML's encoding: save it as X3D in XML");
    // A few entities that refer to each other can stand for gigabytes, and no exporter uses any.
    let is_built_in = |rest: &str| {
        ["#", "amp;", "lt;", "gt;", "quot;", "apos;"].iter().any(|it| rest.starts_with(it))
    };
    let uses_entities = text.contains("<!ENTITY") && !text.split('&').skip(1).all(is_built_in);
    ensure!(!uses_entities, "it uses XML entities of its own: write their text out in full");
    let marks = text.bytes().filter(|byte| matches!(byte, b'<' | b'=')).count();
    check_memory(200 * marks as u64 + 2 * text.len() as u64)?;

    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(|error| {
        match text.contains("<X3D") && !text.contains("</X3D>") {
            true => anyhow!("it is cut short, before `</X3D>`"),
            false => anyhow!("it is not valid XML: {error}"),
        }
    })
}

/// What is needed from the whole file to make sense of one element.
pub struct File<'a> {
    /// The element that each `USE` stands for.
    originals: HashMap<NodeId, Element<'a>>,
    /// The size of the file's unit of angle, in radians.
    pub radians: f64,
    /// Whether it is of version 4 or later.
    pub is_version_4: bool,
}

impl<'a> File<'a> {
    /// Reads the head, and matches each `USE` with the latest `DEF` of that name.
    pub fn new(root: Element<'a>) -> Result<Self> {
        let (mut defined, mut originals, mut early) = (HashMap::new(), HashMap::new(), Vec::new());
        let (mut to_do, mut radians) = (vec![root], 1.0);
        while let Some(element) = to_do.pop() {
            if let Some(name) = element.attribute("USE").filter(|it| !it.is_empty()) {
                match defined.get(name) {
                    Some(&original) => _ = originals.insert(element.id(), original),
                    None => early.push((element, name)),
                }
            } else if let Some(name) = element.attribute("DEF") {
                defined.insert(name, element);
            }
            match element.kind() {
                "unit" if element.attribute("category") == Some("angle") => {
                    [radians] = element.numbers("conversionFactor", [1.0])?;
                }
                // The names inside a prototype are its own.
                "ProtoDeclare" => {}
                _ => to_do.extend(element.children().rev().filter(Element::is_element)),
            }
        }
        for (element, name) in early {
            let Some(&original) = defined.get(name) else {
                bail!("{}: nothing has the name {}", element.describe(), quoted(name));
            };
            originals.insert(element.id(), original);
        }
        let is_version_4 = root.attribute("version").is_some_and(|it| it >= "4");
        Ok(Self { originals, radians, is_version_4 })
    }

    /// The element itself, or the one that it stands for.
    pub fn original(&self, element: Element<'a>) -> Element<'a> {
        self.originals.get(&element.id()).copied().unwrap_or(element)
    }

    /// An element's first child of one of these kinds.
    pub fn child(&self, parent: Element<'a>, kinds: &[&str]) -> Option<Element<'a>> {
        parent.children().find(|it| kinds.contains(&it.kind())).map(|it| self.original(it))
    }

    /// The matrix of a `Transform`. It turns and scales about its `center`.
    pub fn transform(&self, element: Element) -> Result<DMat4> {
        let vector = |name, default| element.numbers(name, [default; 3]).map(DVec3::from);
        let turn = |name| -> Result<DMat4> {
            let [x, y, z, angle] = element.numbers(name, [0.0; 4])?;
            let axis = DVec3::new(x, y, z).try_normalize();
            Ok(axis.map_or(DMat4::IDENTITY, |it| DMat4::from_axis_angle(it, angle * self.radians)))
        };
        let (center, scale_axes) = (vector("center", 0.0)?, turn("scaleOrientation")?);
        Ok(DMat4::from_translation(vector("translation", 0.0)? + center)
            * turn("rotation")?
            * scale_axes
            * DMat4::from_scale(vector("scale", 1.0)?)
            * scale_axes.transpose()
            * DMat4::from_translation(-center))
    }
}

/// Reading an element's fields.
pub trait Fields<'a>: Copy {
    /// The kind of node, such as `Shape`.
    fn kind(self) -> &'a str;

    /// What an error should call it.
    fn describe(self) -> String;

    /// The values of a field, which have spaces or commas between them.
    fn words(self, name: &str) -> impl Iterator<Item = &'a str>;

    /// Each value of a field.
    fn list<T>(self, name: &str, parse: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
        let mut values = Vec::new();
        for word in self.words(name) {
            push(&mut values, parse(word).with_context(|| format!("`{name}`"))?)?;
        }
        Ok(values)
    }

    /// A field of whole numbers.
    fn integers(self, name: &str) -> Result<Vec<i32>> {
        self.list(name, |word| {
            word.parse().ok().with_context(|| format!("{} is not an index", quoted(word)))
        })
    }

    /// A field of exactly N numbers.
    fn numbers<const N: usize>(self, name: &str, default: [f64; N]) -> Result<[f64; N]> {
        let numbers = self.list(name, finite_number)?;
        let count = numbers.len();
        let numbers = if count == 0 { Some(default) } else { numbers.try_into().ok() };
        numbers.with_context(|| format!("`{name}` has {count} numbers, and needs {N}"))
    }

    /// A field that is true or false.
    fn flag(self, name: &str, default: bool) -> Result<bool> {
        let Some(word) = self.words(name).next() else { return Ok(default) };
        let flag = word.to_lowercase().parse().ok();
        flag.with_context(|| format!("`{name}` should be true or false"))
    }
}

impl<'a> Fields<'a> for Element<'a> {
    fn kind(self) -> &'a str {
        self.tag_name().name()
    }

    fn describe(self) -> String {
        let line = self.document().text_pos_at(self.range().start).row;
        format!("line {line}, in {}", quoted(self.kind()))
    }

    fn words(self, name: &str) -> impl Iterator<Item = &'a str> {
        let text = self.attribute(name).unwrap_or_default();
        text.split(|it: char| it <= ' ' || it == ',').filter(|word| !word.is_empty())
    }
}
