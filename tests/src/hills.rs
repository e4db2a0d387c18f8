//! A model of any size, for the benchmarks.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;

/// What its OBJ file holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// Triangles, with positions only.
    Bare,
    /// Quads, with positions only.
    Quads,
    /// Triangles, with normals and texture coordinates.
    Full,
}

/// A rolling landscape, of a thousand triangles for each of its `rows`.
pub fn write_hills(path: &Path, rows: u32, form: Form) -> Result<()> {
    const COLUMNS: u32 = 500;
    let mut file = BufWriter::new(File::create(path)?);
    for vertex in 0..(rows + 1) * (COLUMNS + 1) {
        let [x, z] = [vertex % (COLUMNS + 1), vertex / (COLUMNS + 1)].map(|it| it as f32 / 50.0);
        writeln!(file, "v {x:.6} {:.6} {z:.6}", x.sin() * z.cos())?;
        if form == Form::Full {
            let normal = glam::vec3(-x.cos() * z.cos(), 1.0, x.sin() * z.sin()).normalize();
            writeln!(file, "vt {:.6} {:.6}", x / 10.0, z / 10.0)?;
            writeln!(file, "vn {:.4} {:.4} {:.4}", normal.x, normal.y, normal.z)?;
        }
    }
    for cell in 0..rows * COLUMNS {
        let first = 1 + cell + cell / COLUMNS;
        let [a, b, c, d] = [0, COLUMNS + 1, COLUMNS + 2, 1].map(|step| match first + step {
            number if form == Form::Full => format!("{number}/{number}/{number}"),
            number => number.to_string(),
        });
        match form {
            Form::Quads => writeln!(file, "f {a} {b} {c} {d}")?,
            _ => writeln!(file, "f {a} {b} {c}\nf {a} {c} {d}")?,
        }
    }
    Ok(file.flush()?)
}
