//! Statistics: a summary of the results, which can always be made again from them.

mod career;
mod days;
mod score;
mod statistics;
mod sums;
mod tally;
mod trend;
mod typed;

pub use career::Career;
pub use days::Day;
pub use score::Score;
pub use statistics::Statistics;
pub use sums::Sums;
pub use tally::{Tally, best_ranks};
pub use trend::{Placing, RECENT_DAYS, ROLLING_SPANS, TopGame, Trend};
pub use typed::{Best, Stats};
