//! A player's rivals: those met in duels on this device, and those who have sent links. Each has
//! one tally over all games, and is known by name.

use super::{
    entrant::Entrant,
    id::Id,
    library::Library,
    record::{Fingerprint, OtherPlayer, Record},
    stats::Score,
};
use crate::rules::{Ending, GAMES};
use std::{cmp::Reverse, collections::BTreeMap};

/// Begins the personal setting that holds a rival's result at a start.
const RIVAL: &str = "rival-";
/// Begins the one that says how a game compared with it: `ENDING|own game|name`.
const MET: &str = "met-";
const ENDINGS: [(Ending, &str); 3] = [(Ending::Won, "won"), (Ending::Drawn, "drawn"), (Ending::Lost, "lost")];

struct Meeting<'a> {
    ending: Ending,
    own_game: Id,
    name: &'a str,
}

fn read_meeting(text: &str) -> Option<Meeting<'_>> {
    let [word, own_game, name] = Vec::from_iter(text.splitn(3, '|')).try_into().ok()?;
    let &(ending, _) = ENDINGS.iter().find(|&&(_, known)| known == word)?;
    Some(Meeting { ending, own_game: own_game.parse().ok()?, name })
}

/// Begins the settings of all rivals at a game's start.
fn at_start_of(own: &Record) -> String {
    format!("{RIVAL}{}-", Fingerprint::of(own.game, &own.transcript))
}

impl Library {
    /// Their name as it is now or, if they have been deleted, as it was.
    pub fn name_of_other<'a>(&'a self, other: &'a OtherPlayer) -> &'a str {
        self.player(other.id).map_or(&other.name, |player| &player.name)
    }

    /// The most often met first.
    pub fn rivals(&self, player: Id) -> Vec<(String, Score)> {
        let statistics = self.store.entries().statistics();
        let careers = GAMES.iter().filter_map(|&game| statistics.career(player, game));
        let duels = careers
            .flat_map(|career| &career.duels)
            .map(|(other, score)| (self.name_of_other(other), *score));
        let links = self
            .settings_from(player, MET)
            .filter_map(read_meeting)
            .map(|met| (met.name, Score::of(met.ending)));
        let mut by_folded_name = BTreeMap::new();
        for (name, score) in duels.chain(links) {
            let (_, all) =
                by_folded_name.entry((self.host.fold_name)(name)).or_insert((name.into(), Score::default()));
            *all = all.and(score);
        }
        let mut rivals: Vec<(String, Score)> = by_folded_name.into_values().collect();
        rivals.sort_by_key(|(_, score)| Reverse(score.played()));
        rivals
    }

    pub fn score_against(&self, player: Id, rival: &str) -> Score {
        let fold = self.host.fold_name;
        self.rivals(player).into_iter().find(|(name, _)| fold(name) == fold(rival)).unwrap_or_default().1
    }

    /// Keeps a rival's result for a game of the player's, which may have ended already.
    pub(super) fn meet(&mut self, own: &Record, rival: &Entrant) {
        let name = format!("{}{}", at_start_of(own), rival.id);
        if self.personal(own.player, &name).is_none() {
            self.set_personal(own.player, &name, &rival.encode());
        }
        self.settle(own, rival);
    }

    /// Puts a finished game in the tallies of those who are waiting at its start.
    pub(super) fn settle_with_rivals(&mut self, own: &Record) {
        for rival in self.rivals_at(own) {
            self.settle(own, &rival);
        }
    }

    /// Those whom this game is played against, or was compared with.
    pub(super) fn rivals_at(&self, own: &Record) -> Vec<Entrant> {
        let is_of_this_game = |rival: &Entrant| match self.meeting(own.player, rival) {
            Some(meeting) => meeting.own_game == own.id,
            None => own.kind.has_one_attempt(),
        };
        self.settings_from(own.player, &at_start_of(own))
            .filter_map(Entrant::decode)
            .filter(is_of_this_game)
            .collect()
    }

    fn settle(&mut self, own: &Record, rival: &Entrant) {
        let ending = ENDINGS.iter().find(|&&(ending, _)| Some(ending) == rival.ending_for(own));
        if let Some((_, word)) = ending.filter(|_| self.meeting(own.player, rival).is_none()) {
            self.set_personal(
                own.player,
                &format!("{MET}{}", rival.id),
                &format!("{word}|{}|{}", own.id, rival.name),
            );
        }
    }

    fn meeting(&self, player: Id, rival: &Entrant) -> Option<Meeting<'_>> {
        read_meeting(self.personal(player, &format!("{MET}{}", rival.id))?)
    }

    /// The values of a player's settings whose names begin so.
    fn settings_from<'a>(&'a self, player: Id, beginning: &'a str) -> impl Iterator<Item = &'a str> {
        self.store.entries().personal(player, beginning).filter_map(|(_, entry)| entry.text())
    }
}
