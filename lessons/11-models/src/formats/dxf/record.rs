//! A record: some groups, each of which is a value and a code that says what it means.

use common::{Result, bail};
use glam::DVec3;

use crate::formats::words::finite_number;

/// A group's value. Text stays as bytes: older files use any code page, and two names that differ
/// must not become the same in decoding.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    Text(&'a [u8]),
    Number(f64),
}

impl Value<'_> {
    /// The value as a finite number.
    #[inline]
    pub fn number(self) -> Result<f64> {
        match self {
            Self::Text(text) => finite_number(str::from_utf8(text).unwrap_or("\u{fffd}")),
            Self::Number(number) if number.is_finite() => Ok(number),
            Self::Number(number) => bail!("`{number}` is not a finite number"),
        }
    }
}

/// An entity, a layer, or the start or end of a section or block.
#[derive(Default)]
pub struct Record<'a> {
    /// Such as `3DFACE`.
    pub kind: &'a [u8],
    /// Its codes and values, in order.
    pub groups: Vec<(i16, Value<'a>)>,
    /// The line on which it begins, or in a binary file the byte.
    pub place: usize,
}

impl<'a> Record<'a> {
    /// Its first value with this code.
    #[inline]
    pub fn get(&self, code: i16) -> Option<Value<'a>> {
        self.groups.iter().find(|group| group.0 == code).map(|group| group.1)
    }

    /// Its text with this code, which is empty if it has none.
    pub fn text(&self, code: i16) -> &'a [u8] {
        if let Some(Value::Text(text)) = self.get(code) { text } else { b"" }
    }

    /// Its number with this code.
    #[inline]
    pub fn number(&self, code: i16, default: f64) -> Result<f64> {
        self.get(code).map_or(Ok(default), Value::number)
    }

    /// Its whole number with this code.
    #[inline]
    pub fn integer(&self, code: i16, default: i32) -> Result<i32> {
        Ok(self.number(code, default.into())? as i32)
    }

    /// The point whose x has this code. Those of y and z are 10 and 20 more.
    #[inline]
    pub fn point(&self, code: i16, default: DVec3) -> Result<DVec3> {
        let (x, y) = (self.number(code, default.x)?, self.number(code + 10, default.y)?);
        Ok(DVec3::new(x, y, self.number(code + 20, default.z)?))
    }
}

/// Some of a file's text, for a message.
pub fn quoted(text: &[u8]) -> String {
    crate::reading::quoted(&String::from_utf8_lossy(text))
}
