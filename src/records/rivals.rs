//! One tally for each of a player's rivals, over all games. A rival is known by name.

use super::{id::Id, library::Library, record::OtherPlayer, stats::Score};
use crate::rules::GAMES;

impl Library {
    /// Their name as it is now or, if they have been deleted, as it was.
    pub fn name_of_other<'a>(&'a self, other: &'a OtherPlayer) -> &'a str {
        self.player(other.id).map_or(&other.name, |player| &player.name)
    }

    /// The most often met first.
    pub fn rivals(&self, player: Id) -> Vec<(String, Score)> {
        let (mut rivals, fold) = (Vec::<(String, Score)>::new(), self.host.fold_name);
        let statistics = self.store.entries().statistics();
        let careers = GAMES.iter().filter_map(|&game| statistics.career(player, game));
        let duels = careers
            .flat_map(|career| &career.duels)
            .map(|(other, score)| (self.name_of_other(other), *score));
        for (name, score) in duels {
            let earlier = rivals.iter().position(|(known, _)| fold(known) == fold(name));
            let (name, score) = match earlier.map(|place| rivals.remove(place)) {
                Some((name, earlier)) => (name, earlier.and(score)),
                None => (name.into(), score),
            };
            let place = rivals.partition_point(|(_, other)| other.played() >= score.played());
            rivals.insert(place, (name, score));
        }
        rivals
    }

    pub fn score_against(&self, player: Id, rival: &str) -> Score {
        let fold = self.host.fold_name;
        self.rivals(player).into_iter().find(|(name, _)| fold(name) == fold(rival)).unwrap_or_default().1
    }
}
