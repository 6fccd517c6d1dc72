//! Small pictures in characters, for a chat.

/// `▰▰▰▱▱▱▱▱▱▱`. It is full only if all is done.
pub fn progress(done: u32, all: u32) -> String {
    const LENGTH: u32 = 10;
    let filled = (done.min(all) * LENGTH).checked_div(all).unwrap_or(0);
    (0..LENGTH).map(|step| if step < filled { '▰' } else { '▱' }).collect()
}

/// `▂▃▅▁`, for heights up to `most`.
pub fn skyline(heights: impl Iterator<Item = u32>, most: u32) -> String {
    const STEPS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    heights.map(|height| STEPS[(height.min(most) * 7).div_ceil(most.max(1)) as usize]).collect()
}
