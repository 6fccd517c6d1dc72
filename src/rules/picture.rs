//! Small pictures in coloured characters, for a chat.

const EMPTY: char = '⬜';

/// Ten squares, which are all `filled` only if all is done.
pub fn progress(done: u32, all: u32, filled: char) -> String {
    const LENGTH: u32 = 10;
    let steps = (done.min(all) * LENGTH).checked_div(all).unwrap_or(0);
    (0..LENGTH).map(|step| if step < steps { filled } else { EMPTY }).collect()
}

/// Four lines that show columns of heights up to `most`.
pub fn skyline(heights: &[u32], most: u32, filled: char) -> String {
    const LINES: u32 = 4;
    let mut picture = String::new();
    for line in (0..LINES).rev() {
        picture
            .extend(heights.iter().map(|height| if height * LINES > line * most { filled } else { EMPTY }));
        picture.push('\n');
    }
    picture
}
