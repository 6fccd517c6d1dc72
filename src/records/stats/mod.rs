//! Statistics: a summary of the results, which can always be made again from them.

mod career;
mod days;
mod statistics;
mod tally;
mod typed;

pub use career::Career;
pub use statistics::Statistics;
pub use tally::{Tally, best_ranks};
pub use typed::{Best, Stats};
