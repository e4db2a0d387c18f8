//! Tells how one pixel got its value.
//!
//! The probe draws the view again on a canvas that holds that pixel alone. Each
//! [`probe!`](crate::probe!) line that the lesson passes on the way adds a step to the story.

use std::cell::RefCell;
use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::printed::Printed;

/// Adds values to the probed pixel's story: `probe!(normal, cosine)` under their own names, or
/// `probe!(depth_test = passed)` under another. Values are copied, and only while probing.
///
/// A line inside a short loop keeps the compiler from running its turns side by side. Put
/// `probe!(for share in shares.clone() => share)` before such a loop instead.
#[macro_export]
macro_rules! probe {
    (for $item:pat in $items:expr => $($values:tt)+) => {
        if $crate::probe::is_listening() {
            let items = $items;
            $crate::probe::aside(move || for $item in items { $crate::probe!($($values)+); });
        }
    };
    ($($name:ident $(= $value:expr)?),+ $(,)?) => {
        if $crate::probe::is_listening() {
            let ($($name,)+) = ($($crate::probe!(@value $name $($value)?),)+);
            $crate::probe::aside(move || { $($crate::probe::note(stringify!($name), &$name);)+ });
        }
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// One named value in a pixel's story.
#[derive(Clone, Debug)]
pub struct Step {
    /// What the chapter calls it.
    pub name: String,
    /// What it was.
    pub value: Printed,
}

/// How many threads are probing.
#[doc(hidden)]
pub static LISTENERS: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static STORY: RefCell<Option<Vec<Step>>> = const { RefCell::new(None) };
}

/// Whether any thread is probing. This check is all that a `probe!` line costs an ordinary frame.
#[inline(always)]
pub fn is_listening() -> bool {
    !cfg!(feature = "without-probe") && LISTENERS.load(Ordering::Relaxed) != 0
}

/// Keeps a `probe!` line down to one call, so that it does not stop its function being inlined.
#[doc(hidden)]
#[cold]
#[inline(never)]
pub fn aside(work: impl FnOnce()) {
    work();
}

#[doc(hidden)]
pub fn note(name: &str, value: &dyn Debug) {
    STORY.with_borrow_mut(|story| {
        if let Some(steps) = story {
            steps.push(Step { name: name.replace('_', " "), value: Printed::of(value) });
        }
    });
}

/// Runs `work` and returns the steps that it noted on this thread.
pub(crate) fn listen(work: impl FnOnce()) -> Vec<Step> {
    STORY.set(Some(Vec::new()));
    LISTENERS.fetch_add(1, Ordering::Relaxed);
    // The window outlives a panic in a lesson, and must not be left listening.
    let outcome = catch_unwind(AssertUnwindSafe(work));
    LISTENERS.fetch_sub(1, Ordering::Relaxed);
    let story = STORY.take().unwrap_or_default();
    outcome.map_or_else(|panic| resume_unwind(panic), |()| story)
}

/// Runs `work` unheard. For work that uses probed functions but is not about the probed pixel,
/// such as lighting every vertex of a mesh.
pub fn muted<T>(work: impl FnOnce() -> T) -> T {
    let story = STORY.take();
    let result = work();
    STORY.set(story);
    result
}

/// The steps as aligned lines of text.
pub fn tell(steps: &[Step]) -> String {
    let width = steps.iter().map(|step| step.name.len()).max().unwrap_or(0);
    let next_line = format!("\n{:width$}  ", "");
    let tell =
        |step: &Step| format!("{:width$}  {}", step.name, step.value.lines().join(&next_line));
    steps.iter().map(tell).collect::<Vec<_>>().join("\n")
}

#[cfg(all(test, not(feature = "without-probe")))]
mod tests {
    use super::*;

    #[test]
    fn a_story_is_heard_and_even_a_panic_ends_the_listening() {
        let story = listen(|| {
            probe!(heard = 1);
            muted(|| probe!(unheard = 2));
        });
        assert_eq!(tell(&story), "heard  1");
        assert!(catch_unwind(|| listen(|| panic!("a reader's slip"))).is_err());
        assert!(!is_listening());
    }
}
