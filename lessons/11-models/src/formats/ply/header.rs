//! A PLY header: the elements that the file holds, and the properties of each.

use anyhow::Context;
use common::{Result, bail, ensure};

use crate::formats::words::is_line_end;
use crate::reading::quoted;
use crate::reading::{Skipped, decode_text};

const LONGEST_HEADER: usize = 1 << 20;

/// How the body is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Encoding {
    Text,
    LittleEndian,
    BigEndian,
}

/// The type of one value.
#[derive(Clone, Copy, PartialEq)]
pub enum Scalar {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    F32,
    F64,
}

impl Scalar {
    fn named(name: &str) -> Result<Self> {
        Ok(match name {
            "char" | "int8" => Self::I8,
            "uchar" | "uint8" => Self::U8,
            "short" | "int16" => Self::I16,
            "ushort" | "uint16" => Self::U16,
            "int" | "int32" => Self::I32,
            "uint" | "uint32" => Self::U32,
            "int64" => Self::I64,
            "uint64" => Self::U64,
            "float" | "float32" => Self::F32,
            "double" | "float64" => Self::F64,
            _ => bail!("{} is not a type, such as `float`", quoted(name)),
        })
    }
}

/// A column of a table.
pub struct Property {
    /// Its name, in lower case.
    pub name: String,
    /// The type of its values.
    pub kind: Scalar,
    /// If it is a list, the type of the length that comes first.
    pub length_kind: Option<Scalar>,
}

/// A table, such as that of the vertices.
pub struct Element {
    /// Its name, in lower case.
    pub name: String,
    /// How many records it has.
    pub count: u64,
    /// What each of them holds, in order.
    pub properties: Vec<Property>,
}

impl Element {
    /// The places of the single-valued properties with these names, if it has them all.
    pub fn scalars<const N: usize>(&self, names: [&str; N]) -> Option<[usize; N]> {
        let places = names.map(|name| self.place_of(name, false));
        places.iter().all(Option::is_some).then(|| places.map(Option::unwrap_or_default))
    }

    /// The place of the list with one of these names.
    pub fn list(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|name| self.place_of(name, true))
    }

    fn place_of(&self, name: &str, is_list: bool) -> Option<usize> {
        let is_it = |it: &Property| it.name == name && it.length_kind.is_some() == is_list;
        self.properties.iter().position(is_it)
    }
}

/// All that comes before the body.
#[derive(Default)]
pub struct Header {
    /// What its `format` line says.
    pub encoding: Option<Encoding>,
    /// Its tables, in order.
    pub elements: Vec<Element>,
    /// The name in each `comment TextureFile`, which is how MeshLab lists a model's pictures.
    pub textures: Vec<String>,
    /// Its length in bytes.
    pub length: usize,
}

impl Header {
    /// Reads the header at the start of a file.
    pub fn read(bytes: &[u8], skipped: &mut Skipped) -> Result<Self> {
        let start = &bytes[..bytes.len().min(LONGEST_HEADER)];
        let is_ply = start.trim_ascii_start().to_ascii_lowercase().starts_with(b"ply");
        ensure!(is_ply, "it does not begin with `ply`");
        let length = find_end(start).context("it is cut short, before `end_header`")?;
        let mut header = Self { length, ..Self::default() };
        let text = decode_text(&bytes[..length]).replace("\r\n", "\n");
        for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
            header.read_line(line, skipped).with_context(|| format!("line {number}"))?;
        }
        Ok(header)
    }

    fn read_line(&mut self, line: &str, skipped: &mut Skipped) -> Result<()> {
        let lowercase = line.to_ascii_lowercase();
        let words = lowercase.split_ascii_whitespace().take_while(|it| !it.starts_with('#'));
        match Vec::from_iter(words)[..] {
            ["format", "ascii", ..] => self.encoding = Some(Encoding::Text),
            ["format", "binary_little_endian", ..] => self.encoding = Some(Encoding::LittleEndian),
            ["format", "binary_big_endian", ..] => self.encoding = Some(Encoding::BigEndian),
            ["element", name, count] => self.add_element(name, count)?,
            ["property", "list", length, kind, name] => {
                self.add_property(name, kind, Some(length))?
            }
            ["property", kind, name, ..] => self.add_property(name, kind, None)?,
            ["format" | "element" | "property", ..] => bail!("cannot read {}", quoted(line.trim())),
            ["comment", keyword @ "texturefile", ..] => {
                let start = lowercase.find(keyword).unwrap_or_default() + keyword.len();
                self.textures.push(line[start..].trim().into());
            }
            [] | ["ply" | "comment" | "obj_info" | "end_header", ..] => {}
            [other, ..] => skipped.note(&format!("{} lines in the header", quoted(other))),
        }
        Ok(())
    }

    fn add_element(&mut self, name: &str, count: &str) -> Result<()> {
        let count = count.parse().ok().with_context(|| format!("{} is no count", quoted(count)))?;
        self.elements.push(Element { name: name.into(), count, properties: Vec::new() });
        Ok(())
    }

    fn add_property(&mut self, name: &str, kind: &str, length: Option<&str>) -> Result<()> {
        let element = self.elements.last_mut().context("a property comes before any element")?;
        let (kind, length_kind) = (Scalar::named(kind)?, length.map(Scalar::named).transpose()?);
        element.properties.push(Property { name: name.into(), kind, length_kind });
        Ok(())
    }
}

/// Where the line `end_header` ends.
fn find_end(bytes: &[u8]) -> Option<usize> {
    let mut end = 0;
    bytes.split_inclusive(|&byte| is_line_end(byte)).find(|line| {
        end += line.len();
        line.trim_ascii_start().get(..10).is_some_and(|it| it.eq_ignore_ascii_case(b"end_header"))
    })?;
    // After a header whose lines end in CR alone, an LF would be the first byte of the body.
    let has_crlf = bytes[..end].contains(&b'\n') && bytes[end - 1..].starts_with(b"\r\n");
    Some(end + usize::from(has_crlf))
}
