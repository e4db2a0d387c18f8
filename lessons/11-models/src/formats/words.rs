//! Text as words with white space between them, which is how STL and PLY are written.

use anyhow::Context;
use common::Result;

use crate::reading::quoted;

/// A place in a text. Lines may end in LF, CRLF or CR, and `#` begins a comment.
pub struct Words<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Words<'a> {
    /// The words of `text`, from the byte `at`.
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at }
    }

    #[inline]
    fn skip_while(&mut self, is_skipped: impl Fn(u8) -> bool) {
        let rest = &self.text.as_bytes()[self.at..];
        self.at += rest.iter().position(|&byte| !is_skipped(byte)).unwrap_or(rest.len());
    }

    #[inline]
    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    /// Moves to the end of the line.
    pub fn skip_line(&mut self) {
        self.skip_while(|byte| !is_line_end(byte));
    }

    /// Moves to the start of the next word, on whichever line. False if there is none.
    #[inline]
    pub fn find_word(&mut self) -> bool {
        loop {
            self.skip_while(|byte| byte <= b' ');
            match self.peek() {
                Some(b'#') => self.skip_line(),
                other => return other.is_some(),
            }
        }
    }

    /// The next word, if there is another on this line.
    #[inline]
    pub fn next_on_line(&mut self) -> Option<&'a str> {
        self.skip_while(|byte| byte <= b' ' && !is_line_end(byte));
        let start = self.at;
        if self.peek() != Some(b'#') {
            self.skip_while(|byte| byte > b' ');
        }
        (self.at > start).then(|| &self.text[start..self.at])
    }

    /// The next word, on whichever line.
    #[inline]
    pub fn next_word(&mut self) -> Option<&'a str> {
        self.find_word();
        self.next_on_line()
    }

    /// What an error should call this place. It counts all the lines so far.
    pub fn describe(&self) -> String {
        let before = &self.text[..self.at];
        let line = 1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let is_in_last_word = self.peek().is_none() && !before.ends_with(|it| it <= ' ');
        format!("line {line}{}", if is_in_last_word { ", which may be cut short" } else { "" })
    }
}

/// Whether a byte ends a line.
#[inline]
pub fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// A word as a number, which may be infinite or NaN.
#[inline]
pub fn number(word: &str) -> Result<f64> {
    word.parse().ok().with_context(|| format!("{} is not a number", quoted(word)))
}

/// A word as a number that is neither infinite nor NaN.
#[inline]
pub fn finite_number(word: &str) -> Result<f64> {
    let number = Some(number(word)?).filter(|it| it.is_finite());
    number.with_context(|| format!("{} is not a finite number", quoted(word)))
}
