//! Any value's `Debug` text, split into numbers and the words between them. The probe rounds the
//! numbers, and the exercises compare them with a tolerance.

use std::fmt::{self, Debug};

/// A vector is plain to see from its brackets, so these are left out.
const VECTOR_NAMES: [&str; 6] = ["Vec2", "Vec3", "Vec4", "IVec2", "UVec2", "I64Vec2"];

#[derive(Clone, Debug, PartialEq)]
enum Piece {
    Text(String),
    Whole(i128),
    Real(f64),
}

/// A value as it prints.
#[derive(Clone, Debug, PartialEq)]
pub struct Printed(Vec<Piece>);

impl Printed {
    /// Prints `value`.
    pub fn of(value: &dyn Debug) -> Self {
        let text = format!("{value:?}");
        let in_word = |letter: char| letter.is_alphanumeric() || "._-".contains(letter);
        let letters: Vec<char> = text.chars().collect();
        let pieces = letters.chunk_by(|&a, &b| in_word(a) == in_word(b)).map(|run| {
            let run: String = run.iter().collect();
            match (run.parse(), run.parse::<f64>()) {
                (Ok(whole), _) => Piece::Whole(whole),
                (_, Ok(real)) if real.is_finite() => Piece::Real(real),
                _ => Piece::Text(run),
            }
        });
        Self(pieces.collect())
    }

    /// Its numbers, in order and unrounded.
    pub fn numbers(&self) -> impl Iterator<Item = f64> {
        self.0.iter().filter_map(|piece| match *piece {
            Piece::Text(_) => None,
            Piece::Whole(whole) => Some(whole as f64),
            Piece::Real(real) => Some(real),
        })
    }

    /// A struct's fields, one to a line and without its name. Anything else is one line.
    pub fn lines(&self) -> Vec<String> {
        let text = self.to_string();
        let value = text.strip_prefix("Some(").and_then(|it| it.strip_suffix(')')).unwrap_or(&text);
        let Some((_, fields)) = value
            .strip_suffix(" }")
            .and_then(|value| value.split_once(" { "))
            .filter(|(name, _)| name.chars().all(char::is_alphanumeric))
        else {
            return vec![value.to_owned()];
        };
        let mut depth = 0;
        let is_between_fields = |letter| {
            depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
            depth == 0 && letter == ','
        };
        fields.split(is_between_fields).map(|field| field.trim().to_owned()).collect()
    }

    /// Whether words and whole numbers are the same, and other numbers are within `tolerance`
    /// (or, above 1, within that fraction).
    pub fn is_close_to(&self, other: &Self, tolerance: f64) -> bool {
        self.0.len() == other.0.len()
            && self.0.iter().zip(&other.0).all(|pair| match pair {
                (Piece::Real(a), Piece::Real(b)) => (a - b).abs() <= tolerance * b.abs().max(1.0),
                (a, b) => a == b,
            })
    }
}

impl fmt::Display for Printed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|piece| match piece {
            Piece::Text(name) if VECTOR_NAMES.contains(&name.as_str()) => Ok(()),
            Piece::Text(text) => f.write_str(text.trim_matches('"')),
            Piece::Whole(whole) => write!(f, "{whole}"),
            // Six significant digits are about all that an f32 has.
            Piece::Real(real) => write!(f, "{:?}", format!("{real:.5e}").parse().unwrap_or(*real)),
        })
    }
}

#[cfg(test)]
mod tests {
    use glam::vec3;

    use super::*;

    #[test]
    fn numbers_are_rounded_and_digits_in_names_are_left_alone() {
        let printed = Printed::of(&(vec3(0.1 + 0.2, -2.0 / 3.0, 1e-9), 12_345_678));
        assert_eq!(printed.to_string(), "((0.3, -0.666667, 1e-9), 12345678)");
        assert_eq!(printed.numbers().count(), 4);
    }

    #[test]
    fn a_struct_is_told_field_by_field() {
        let area = crate::Rect::of_size(crate::Size::new(3, 2));
        assert_eq!(Printed::of(&Some(area)).lines(), ["min: (0, 0)", "max: (3, 2)"]);
        assert_eq!(Printed::of(&[area; 2]).lines().len(), 1);
    }

    #[test]
    fn only_real_numbers_get_the_tolerance() {
        let close =
            |a: &dyn Debug, b: &dyn Debug| Printed::of(a).is_close_to(&Printed::of(b), 1e-3);
        assert!(close(&Some(1.0004), &Some(1.0)));
        assert!(close(&-0.0, &0.0));
        assert!(!close(&Some(1.01), &Some(1.0)));
        assert!(!close(&100_001, &100_000));
        assert!(!close(&None::<f32>, &Some(1.0)));
        assert!(!close(&f32::NAN, &0.0));
    }
}
