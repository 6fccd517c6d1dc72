//! Statistics: a summary of the results, which can always be made again from them.

mod career;
mod days;
mod endings;
mod histogram;
mod mode_stats;
mod statistics;
mod sums;
mod trend;

pub use career::Career;
pub use days::Day;
pub use endings::Endings;
pub use histogram::Histogram;
pub use mode_stats::{ModeStats, best_ranks};
pub use statistics::Statistics;
pub use sums::Sums;
pub use trend::{Placing, RECENT_DAYS, ROLLING_SPANS, TopGame, Trend};
