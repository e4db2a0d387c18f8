//! Which frame a view is drawing, and what it reports back.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use glam::DVec3;

/// Which frame a view is drawing, and what it reports back.
pub struct Frame {
    time: f32,
    sample: u32,
    time_was_read: AtomicBool,
    stats: Mutex<Vec<(&'static str, Stat)>>,
}

/// A number that a view reports, or three of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stat {
    /// A count or a measure.
    Number(f64),
    /// A point.
    Point(DVec3),
}

impl Frame {
    pub(crate) fn new(time: f32, sample: u32) -> Self {
        Self { time, sample, time_was_read: false.into(), stats: Mutex::default() }
    }

    /// Seconds since the start. A view that never asks is not redrawn while its knobs stand still.
    pub fn time(&self) -> f32 {
        self.time_was_read.store(true, Ordering::Relaxed);
        self.time
    }

    /// Which sample of a progressive view this is, from 0.
    pub fn sample(&self) -> u32 {
        self.sample
    }

    /// Reports a number to the window's panel and to `--json`.
    pub fn report(&self, name: &'static str, stat: impl Into<Stat>) {
        self.stats.lock().unwrap_or_else(PoisonError::into_inner).push((name, stat.into()));
    }

    /// The stats, and whether the view depends on the time.
    pub(crate) fn finish(self) -> (Vec<(&'static str, Stat)>, bool) {
        let stats = self.stats.into_inner().unwrap_or_else(PoisonError::into_inner);
        (stats, self.time_was_read.into_inner())
    }
}

macro_rules! stat_from_number {
    ($($type:ty),*) => {$(
        impl From<$type> for Stat {
            fn from(number: $type) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
stat_from_number!(f32, f64, u32, u64, usize);

impl From<DVec3> for Stat {
    fn from(point: DVec3) -> Self {
        Self::Point(point)
    }
}

impl Stat {
    /// The stat as JSON: a number, or an array of three.
    pub fn to_json(self) -> serde_json::Value {
        match self {
            Self::Number(number) if number == number as i64 as f64 => (number as i64).into(),
            Self::Number(number) => number.into(),
            Self::Point(point) => point.to_array().to_vec().into(),
        }
    }
}

impl fmt::Display for Stat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Number(number) if number.fract() == 0.0 => write!(f, "{number}"),
            Self::Number(number) => write!(f, "{}", crate::printed::Printed::of(&number)),
            Self::Point(point) => {
                let [x, y, z] = point.to_array().map(Self::Number);
                write!(f, "{x},{y},{z}")
            }
        }
    }
}
