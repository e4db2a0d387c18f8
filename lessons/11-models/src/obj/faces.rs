//! The faces of an OBJ file.

use std::collections::{BTreeSet, HashMap};

use anyhow::Context;
use common::{Result, bail, ensure};

use super::lists::Lists;
use super::statement::{Statement, for_each_statement, without_comment};
use super::vertices::{Corner, Vertices};
use crate::limits::{MOST_MATERIALS, push};
use crate::reading::Skipped;
use crate::reading::quoted;
use crate::shape::{INHERITED, Shape};

// ANCHOR: resolve
/// The place, counted from 0, that a file means by `number`. The list has `total` entries, and
/// `so_far` of them come before this line. `None` if there is no such entry.
#[inline]
pub fn resolve(number: i64, so_far: u32, total: u32) -> Option<u32> {
    let place = if number < 0 { i64::from(so_far) + number } else { number - 1 };
    (0..i64::from(total)).contains(&place).then_some(place as u32)
}
// ANCHOR_END: resolve

/// How long one of the file's lists is.
#[derive(Clone, Copy, Debug)]
struct Length {
    keyword: &'static str,
    so_far: u32,
    total: u32,
}

impl Length {
    #[inline(always)]
    fn place(self, number: i64) -> Result<u32> {
        resolve(number, self.so_far, self.total).with_context(|| self.complaint(number))
    }

    #[cold]
    fn complaint(self, number: i64) -> String {
        let Self { keyword, so_far, total } = self;
        let reason = match number {
            ..0 => format!("only {so_far} come before it"),
            0 => "they are counted from 1".into(),
            1.. => format!("the file has only {total}"),
        };
        format!("a face asks for `{keyword}` number {number}, but {reason}")
    }
}

/// All that an OBJ file itself says.
#[derive(Debug, Default)]
pub struct Geometry {
    /// Its faces.
    pub shape: Shape,
    /// The name of each material that they use, in the order of their numbers.
    pub material_names: Vec<String>,
    /// What its `mtllib` statements say.
    pub libraries: BTreeSet<String>,
    /// What it has that is not drawn.
    pub skipped: Skipped,
}

impl Geometry {
    /// Reads the text of an OBJ file.
    pub fn parse(text: &str) -> Result<Self> {
        let text = text.trim_end_matches(['\0', '\x1a']);
        let is_text = memchr::memchr(0, text.as_bytes()).is_none();
        ensure!(is_text, "it is not text: export it as Wavefront OBJ, in UTF-8");
        // The lists come first, because a face may use an entry from further down the file.
        let mut reader = Reader::new(Lists::parse(text)?)?;
        for_each_statement(text, |statement| reader.read(statement))?;
        let Reader { vertices, geometry, .. } = reader;
        Ok(Self { shape: vertices.shape, ..geometry })
    }
}

struct Reader {
    geometry: Geometry,
    vertices: Vertices,
    /// Of the positions, the texture coordinates and the normals.
    lengths: [Length; 3],
    material: u32,
    material_numbers: HashMap<String, u32>,
    /// The vertices of the face that is being read. Its memory serves for every face.
    face: Vec<u32>,
}

impl Reader {
    fn new(lists: Lists) -> Result<Self> {
        let totals =
            [("v", lists.positions.len()), ("vt", lists.uvs.len()), ("vn", lists.normals.len())];
        Ok(Self {
            geometry: Geometry::default(),
            vertices: Vertices::new(lists)?,
            lengths: totals.map(|(keyword, total)| Length {
                keyword,
                so_far: 0,
                total: total as u32,
            }),
            material: INHERITED,
            material_numbers: HashMap::new(),
            face: Vec::new(),
        })
    }

    // ANCHOR: read
    #[inline]
    fn read(&mut self, statement: Statement) -> Result<()> {
        match statement.keyword {
            "v" => self.lengths[0].so_far += 1,
            "vt" => self.lengths[1].so_far += 1,
            "vn" => self.lengths[2].so_far += 1,
            "f" | "fo" => self.read_face(statement)?,
            "usemtl" => self.use_material(statement.rest)?,
            "mtllib" => _ = self.geometry.libraries.insert(statement.rest.into()),
            // Names and groupings, which change nothing in a picture.
            "o" | "g" | "s" => {}
            "l" => self.geometry.skipped.note("lines"),
            "p" => self.geometry.skipped.note("points"),
            other => self.geometry.skipped.note(&format!("{} statements", quoted(other))),
        }
        Ok(())
    }
    // ANCHOR_END: read

    fn read_face(&mut self, statement: Statement) -> Result<()> {
        if statement.is_unfinished {
            check_is_whole(statement)?;
        }
        self.face.clear();
        for word in statement.words() {
            let corner = self.corner(word)?;
            push(&mut self.face, self.vertices.vertex_for(corner)?)?;
        }
        if self.face.len() < 3 {
            self.geometry.skipped.note("faces with fewer than 3 corners");
            return Ok(());
        }
        self.vertices.shape.add_polygon(&self.face, self.material)
    }

    #[inline]
    fn corner(&mut self, word: &str) -> Result<Corner> {
        let Some([Some(position), uv, normal]) = numbers_of(word) else {
            bail!("{} is not a corner, such as 7, 7/2, 7//5 or 7/2/5", quoted(word));
        };
        let mut place = |number: Option<i64>, length: Length| match number {
            // Some programs write all three numbers, whether they write the lists or not.
            Some(_) if length.total == 0 => {
                self.geometry.skipped.note("numbers of `vt` or `vn` lists that the file lacks");
                Ok(None)
            }
            Some(number) => length.place(number).map(Some),
            None => Ok(None),
        };
        let [positions, uvs, normals] = self.lengths;
        let position = positions.place(position)?;
        Ok(Corner { position, uv: place(uv, uvs)?, normal: place(normal, normals)? })
    }

    fn use_material(&mut self, name: &str) -> Result<()> {
        let names = &mut self.geometry.material_names;
        self.material = match name {
            // Blender writes the second for a face with no material.
            "" | "(null)" => INHERITED,
            _ => *self.material_numbers.entry(name.into()).or_insert_with(|| {
                names.push(name.into());
                names.len() as u32 - 1
            }),
        };
        ensure!(
            names.len() <= MOST_MATERIALS,
            "it uses over {MOST_MATERIALS} materials, the limit"
        );
        Ok(())
    }
}

/// The whole numbers between a word's slashes. Half of a file is these, so it is read in one go.
#[inline]
fn numbers_of(word: &str) -> Option<[Option<i64>; 3]> {
    let (mut numbers, mut left) = ([None; 3], word.as_bytes());
    for number in &mut numbers {
        let sign = if let [b'-', ..] = left { -1 } else { 1 };
        if let [b'-' | b'+', b'0'..=b'9', ..] = left {
            left = &left[1..];
        }
        let (mut size, mut digits) = (0, 0);
        // An `i64` has room for any 18 digits.
        while let ([digit @ b'0'..=b'9', rest @ ..], ..18) = (left, digits) {
            (size, digits, left) = (10 * size + i64::from(digit - b'0'), digits + 1, rest);
        }
        *number = (digits > 0).then_some(sign * size);
        match left {
            [] => return Some(numbers),
            [b'/', rest @ ..] => left = rest,
            _ => return None,
        }
    }
    None
}

/// A last line with no line ending is usually fine, but not if it is only the start of a face.
fn check_is_whole(face: Statement) -> Result<()> {
    let form = |word| numbers_of(word).map(|numbers| numbers.map(|it| it.is_some()));
    let forms = Vec::from_iter(face.words().map(form));
    let is_whole = forms.len() >= 3 && forms.first() == forms.last();
    let has_comment = without_comment(face.rest) != face.rest;
    ensure!(is_whole || has_comment, "the file ends in the middle of a face: was it cut short?");
    Ok(())
}
