//! A player's rivals: those met in duels on this device, and those who have sent links. Each has
//! one tally over all games, and is known by name.

use super::entrant::Entrant;
use super::entry::Key;
use super::id::Id;
use super::players::Players;
use super::record::{Fingerprint, Record};
use super::settings::{Merge, PlayerSetting, Setting, SettingValue, Settings, Worded};
use super::standings::Standings;
use super::stats::Endings;
use super::store::Store;
use crate::rules::{Ending, GAMES, Moves};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A rival's result. It is about a start, and then about their game.
const RIVAL: PlayerSetting<Option<Entrant>> = PlayerSetting::new("rival", None, Merge::FillsGap);
/// About a rival's game.
const MET: PlayerSetting<Option<Meeting>> = PlayerSetting::new("met", None, Merge::FillsGap);

/// Begins the key of each meeting.
pub(super) const MEETINGS: &str = "setting.met-";

/// For the key of a rival's result, that of the meeting with it.
pub(super) fn meeting_key(of_result: &Key) -> Option<Key> {
    let Key::Personal(player, name) = of_result else { return None };
    let (_, rivals_game) = name.strip_prefix("rival-")?.split_once('-')?;
    Some(MET.of(*player).about(rivals_game).key())
}

/// How a game compared with a rival's.
pub(super) struct Meeting {
    pub ending: Ending,
    own_game: Id,
    pub name: String,
}

impl Worded for Ending {
    const WORDS: &[(Ending, &str)] =
        &[(Ending::Won, "won"), (Ending::Drawn, "drawn"), (Ending::Lost, "lost")];
}

impl SettingValue for Meeting {
    fn read(text: &str) -> Option<Meeting> {
        let [ending, own_game, name] = Vec::from_iter(text.splitn(3, '|')).try_into().ok()?;
        Some(Meeting { ending: Ending::read(ending)?, own_game: own_game.parse().ok()?, name: name.into() })
    }

    fn write(&self) -> String {
        format!("{}|{}|{}", self.ending.write(), self.own_game, self.name)
    }
}

fn at_start_of(own: &Record) -> Setting<Option<Entrant>> {
    RIVAL.of(own.player).about(Fingerprint::of(own.game, &own.transcript))
}

#[derive(Clone, Copy)]
pub struct Rivals<S>(pub(super) S);

impl Rivals<&Store> {
    /// The most often met first.
    pub fn of(self, player: Id) -> Vec<(String, Endings)> {
        let mut by_folded_name = BTreeMap::<String, (String, Endings)>::new();
        let mut add = |name: &str, endings| {
            let folded = (self.0.host.fold_name)(name);
            let (_, all) = by_folded_name.entry(folded).or_insert((name.into(), Endings::default()));
            *all = all.and(endings);
        };
        for &game in GAMES {
            for (other, endings) in &Standings(self.0).career(player, game).duels {
                add(Players(self.0).name_of_other(other), *endings);
            }
        }
        for (_, name, endings) in
            self.0.entries().archived().meetings.iter().filter(|(own, ..)| *own == player)
        {
            add(name, *endings);
        }
        for meeting in Settings(self.0).all(MET.of(player)) {
            add(&meeting.name, Endings::of(meeting.ending));
        }
        let mut rivals = Vec::from_iter(by_folded_name.into_values());
        rivals.sort_by_key(|(_, endings)| Reverse(endings.played()));
        rivals
    }

    pub fn against(self, player: Id, rival: &str) -> Endings {
        let fold = self.0.host.fold_name;
        self.of(player).into_iter().find(|(name, _)| fold(name) == fold(rival)).unwrap_or_default().1
    }

    /// Those whom this game is played against, or was compared with.
    pub(super) fn at(self, own: &Record) -> Vec<Entrant> {
        let mut rivals = Settings(self.0).all_recalled(at_start_of(own));
        rivals.extend(Settings(self.0).all(at_start_of(own)));
        rivals.retain(|rival| match self.meeting(own.player, rival) {
            Some(meeting) => meeting.own_game == own.id,
            None => own.kind.has_one_attempt(),
        });
        rivals
    }

    fn meeting(self, player: Id, rival: &Entrant) -> Option<Meeting> {
        Settings(self.0).get(MET.of(player).about(rival.id))
    }
}

impl Rivals<&mut Store> {
    /// Keeps a rival's result for a game of the player's, which may have ended already.
    pub(super) fn meet(&mut self, own: &Record, rival: &Entrant) {
        let setting = at_start_of(own).about(rival.id);
        if Settings(&*self.0).get(setting.clone()).is_none() {
            let moves = if own.game.moves == Moves::InResult { rival.moves.clone() } else { String::new() };
            Settings(&mut *self.0).set(setting, Some(Entrant { moves, ..rival.clone() }));
        }
        self.settle(own, rival);
    }

    /// Puts a finished game in the tallies of those who are waiting at its start.
    pub(super) fn settle_all(&mut self, own: &Record) {
        for rival in Rivals(&*self.0).at(own) {
            self.settle(own, &rival);
        }
    }

    fn settle(&mut self, own: &Record, rival: &Entrant) {
        let Some(ending) = rival.ending_for(own) else { return };
        let (rivals, fold) = (Rivals(&*self.0), self.0.host.fold_name);
        // A rival's second go, made on another device, joins no tally.
        let mut goes = rivals
            .at(own)
            .into_iter()
            .filter(|go| fold(&go.name) == fold(&rival.name))
            .chain([rival.clone()]);
        if goes.all(|go| rivals.meeting(own.player, &go).is_none()) {
            let meeting = Meeting { ending, own_game: own.id, name: rival.name.clone() };
            Settings(&mut *self.0).set(MET.of(own.player).about(rival.id), Some(meeting));
        }
    }
}
