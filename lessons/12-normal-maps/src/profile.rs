//! The shape of one bump, seen from the side.

// ANCHOR: profile
common::choices! {
    /// The shape of one bump, seen from the side.
    pub enum Profile {
        /// A dome.
        Round = "round",
        /// A point, with straight sides.
        Cone = "cone",
        /// A level top, with steep sides.
        Flat = "flat",
        /// A hollow, as on a golf ball.
        Dimple = "dimple",
    }
}

impl Profile {
    /// The height, from 0 to 1, at a share `out` of the way from the bump's middle to its rim.
    #[inline]
    pub fn height(self, out: f32) -> f32 {
        let out = out.min(1.0);
        match self {
            Self::Round => 1.0 - out * out,
            Self::Cone => 1.0 - out,
            Self::Flat => ease(0.95, 0.65, out),
            Self::Dimple => out * out,
        }
    }
}

/// 0 up to `from` and 1 from `to` on. In between, an S-shaped curve that starts and ends level.
#[inline]
pub fn ease(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) * (to - from).recip()).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
// ANCHOR_END: profile

#[cfg(test)]
mod tests {
    use glam::FloatExt;

    use super::*;

    #[test]
    fn ease_is_glams_smoothstep_and_may_also_run_backwards() {
        for value in [0.0, 1.0, 1.3, 2.0, 2.9, 3.0, 7.0] {
            let rising = value.smoothstep(1.0, 3.0);
            assert!((ease(1.0, 3.0, value) - rising).abs() < 1e-6);
            assert!((ease(3.0, 1.0, value) - (1.0 - rising)).abs() < 1e-6);
        }
    }
}
