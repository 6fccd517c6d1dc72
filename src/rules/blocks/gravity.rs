use crate::rules::realtime::TICKS_A_SECOND;

/// A whole row, in the unit that falls are measured in.
pub const ROW: u32 = 1 << 16;
/// Further than any piece can fall.
pub const INSTANT: u32 = 40 * ROW;

/// The fall in a tick. A row takes (0.8 − 0.007 (L − 1))^(L − 1) seconds, and none from level 19.
pub fn gravity(level: u32) -> u32 {
    const BY_LEVEL: [u32; 18] = {
        let (mut falls, mut index) = ([0; 18], 0);
        while index < falls.len() {
            let (mut seconds, mut power) = (1.0, 0);
            while power < index {
                seconds *= 0.8 - 0.007 * index as f64;
                power += 1;
            }
            falls[index] = (ROW as f64 / (seconds * TICKS_A_SECOND as f64)) as u32 + 1;
            index += 1;
        }
        falls
    };
    BY_LEVEL.get(level as usize - 1).copied().unwrap_or(INSTANT)
}
