//! Cutting the text of an OBJ or MTL file into statements, and those into numbers.

use std::borrow::Cow;

use common::{Result, bail};

use crate::limits::LARGEST_COORDINATE;
use crate::reading::quoted;

// ANCHOR: statement
/// One line of a file, or several that are joined by backslashes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Statement<'a> {
    /// Its first word, which says what it is.
    pub keyword: &'a str,
    /// All that follows, comment included, since names may have a `#` in them.
    pub rest: &'a str,
    /// Whether the file stops here without ending the line, as it would if it had been cut short.
    pub is_unfinished: bool,
}

/// Calls `visit` with each statement. An error from it is given the number of the line.
#[inline]
pub fn for_each_statement(
    text: &str,
    mut visit: impl FnMut(Statement) -> Result<()>,
) -> Result<()> {
    let mut lines = Lines { left: text, number: 0 };
    while let Some(line) = lines.next_joined() {
        let line = line.trim_ascii();
        if !line.is_empty() && !line.starts_with('#') {
            let (keyword, rest) = first_word(line);
            let is_unfinished = lines.left.is_empty() && !text.ends_with(['\n', '\r']);
            visit(Statement { keyword, rest, is_unfinished })
                .map_err(|error| error.context(format!("line {}", lines.number)))?;
        }
    }
    Ok(())
}
// ANCHOR_END: statement

struct Lines<'a> {
    left: &'a str,
    number: usize,
}

impl<'a> Lines<'a> {
    /// The next line, whether it ends as on Unix, on Windows or on an old Macintosh.
    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        if self.left.is_empty() {
            return None;
        }
        let end = memchr::memchr2(b'\n', b'\r', self.left.as_bytes()).unwrap_or(self.left.len());
        let (line, left) = self.left.split_at(end);
        let left = left.strip_prefix('\r').unwrap_or(left);
        self.left = left.strip_prefix('\n').unwrap_or(left);
        self.number += 1;
        // Files that have been joined end to end have byte order marks in the middle.
        Some(line.strip_prefix('\u{feff}').unwrap_or(line))
    }

    #[inline]
    fn next_joined(&mut self) -> Option<Cow<'a, str>> {
        let continued = |line: &'a str| {
            line.trim_ascii_end().strip_suffix('\\').filter(|start| !start.contains('#'))
        };
        let mut line = self.next()?;
        let mut joined = String::new();
        while let Some(start) = continued(line) {
            joined.extend([start.trim_ascii(), " "]);
            line = self.next().unwrap_or_default();
        }
        Some(if joined.is_empty() { line.into() } else { (joined + line.trim_ascii()).into() })
    }
}

/// The first word of `text`, which has no space in front, and what follows the spaces after it.
#[inline]
pub fn first_word(text: &str) -> (&str, &str) {
    let end = text.bytes().position(|byte| byte.is_ascii_whitespace()).unwrap_or(text.len());
    let (word, rest) = text.split_at(end);
    (word, rest.trim_ascii_start())
}

/// All that comes before the first `#`.
#[inline]
pub fn without_comment(text: &str) -> &str {
    &text[..memchr::memchr(b'#', text.as_bytes()).unwrap_or(text.len())]
}

// ANCHOR: numbers
impl<'a> Statement<'a> {
    /// The words after the keyword.
    #[inline]
    pub fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        without_comment(self.rest).split_ascii_whitespace()
    }

    /// Its first `N` numbers, and how many it has. It needs `least`, and the others are zero.
    #[inline]
    pub fn numbers<const N: usize>(&self, least: usize) -> Result<([f64; N], usize)> {
        let (mut numbers, mut count) = ([0.0; N], 0);
        for (number, word) in numbers.iter_mut().zip(self.words()) {
            *number = match word.parse::<f64>() {
                // Rust reads "nan" and "inf" as numbers, and neither passes this.
                Ok(number) if number.abs() <= LARGEST_COORDINATE => number,
                _ => bail!("{} is not a finite number, such as -1.25", quoted(word)),
            };
            count += 1;
        }
        if count < least {
            bail!("`{}` needs {least} numbers, and has {count}", self.keyword);
        }
        Ok((numbers, count))
    }
}
// ANCHOR_END: numbers
