//! What the worker has already proven, so that thinking ahead serves the hint and the review.

use super::Line;
use std::cell::RefCell;
use std::collections::HashMap;

/// A game's review needs about a hundred.
const MOST_KEPT: usize = 2000;

thread_local!(static LINES: RefCell<HashMap<String, Line>> = RefCell::default());

/// The line under a key, found by `search` unless it is known.
pub fn line(key: String, search: impl FnOnce() -> Option<Line>) -> Option<Line> {
    if let Some(line) = LINES.with_borrow(|lines| lines.get(&key).copied()) {
        return Some(line);
    }
    let line = search()?;
    LINES.with_borrow_mut(|lines| {
        if lines.len() == MOST_KEPT {
            lines.clear();
        }
        lines.insert(key, line);
    });
    Some(line)
}
