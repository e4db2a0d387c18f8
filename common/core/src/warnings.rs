//! Things that the reader should know about a picture that can still be drawn.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

static UNREPORTED: Mutex<Vec<String>> = Mutex::new(Vec::new());
static IS_ECHOED: AtomicBool = AtomicBool::new(false);

/// Has each warning from now on written to standard error, as soon as it is made.
pub fn echo_warnings() {
    IS_ECHOED.store(true, Ordering::Relaxed);
}

/// Tells the reader of something that was left out or made up, such as a missing texture. It is
/// kept for the window's panel or for `--json`.
pub fn warn(message: String) {
    let mut unreported = UNREPORTED.lock().unwrap_or_else(PoisonError::into_inner);
    // Names come from other people's files, and a terminal obeys control characters.
    let message = message.replace(char::is_control, "\u{fffd}");
    if IS_ECHOED.load(Ordering::Relaxed) {
        let _ = writeln!(std::io::stderr(), "warning: {message}");
    }
    unreported.push(message);
}

/// The warnings since the last call.
pub fn take_warnings() -> Vec<String> {
    std::mem::take(&mut UNREPORTED.lock().unwrap_or_else(PoisonError::into_inner))
}
