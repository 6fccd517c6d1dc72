use super::{Blocks, Landing};
use crate::rules::realtime::{Run, Simulation};

/// One piece of a game, for its review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The first of the replay at which the piece is in play.
    pub moment: u32,
    pub landing: Landing,
}

/// Of one of a game's wells.
pub fn review<S: Simulation>(run: &Run<S>, well_of: fn(&S) -> &Blocks) -> Vec<Placement> {
    let (mut placements, mut appeared, mut locks, mut pieces) = (Vec::new(), 0, 0, 0);
    run.retrace(|now, world| {
        let game = well_of(world);
        if game.locks > locks {
            // A piece that came and went between two ticks has no moment of its own.
            let moment = now.min(appeared);
            placements.extend(game.last_landing.clone().map(|landing| Placement { moment, landing }));
        }
        // An undo brings a piece into play too.
        if (locks, pieces) != (game.locks, game.state.pieces) || game.countdown > 0 {
            (appeared, locks, pieces) = (now + 1, game.locks, game.state.pieces);
        }
    });
    placements
}
