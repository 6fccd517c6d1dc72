//! Which of a file's players are this device's, whatever they are called by now.

use super::importer::{Importer, free_name};
use crate::records::entries::Entries;
use crate::records::entry::{Entry, Key, Player};
use crate::records::id::Id;
use crate::records::players::{alias, aliases_of};

fn players_in(entries: &Entries) -> Vec<Player> {
    entries.family(Key::Player).filter_map(Entry::player).cloned().collect()
}

/// A player's id, and those that they are known to have elsewhere.
fn ids_of(player: Id, entries: &Entries) -> Vec<Id> {
    aliases_of(player, entries).chain([player]).collect()
}

impl Importer<'_> {
    pub fn add_players(&mut self, fold_name: fn(&str) -> String) {
        let (players_here, mut strangers) = (players_in(&self.union.here), Vec::new());
        for player in players_in(self.file) {
            match self.same_player(player.id, &players_here) {
                Some(local) => self.join(player.id, local),
                None => strangers.push(player),
            }
        }
        for Player { id, name } in strangers {
            let players = players_in(&self.union.here);
            let named = |name: &str| players.iter().find(|player| fold_name(&player.name) == fold_name(name));
            // A namesake who is known to be another of the file's players is not this one.
            match named(&name).filter(|namesake| !self.local_ids.values().any(|&local| local == namesake.id))
            {
                Some(namesake) => self.join(id, namesake.id),
                None => {
                    let name = free_name(&name, |name| named(name).is_some());
                    self.union.add(Key::Player(id), Entry::Player(Player { id, name }));
                    self.local_ids.insert(id, id);
                    self.imported.players += 1;
                }
            }
        }
    }

    /// By id, by an earlier import, or by a game that both have: the first release noted no imports.
    fn same_player(&self, player: Id, players_here: &[Player]) -> Option<Id> {
        let (ids, here) = (ids_of(player, self.file), || players_here.iter().map(|player| player.id));
        let by_alias =
            || here().find(|&local| ids_of(local, &self.union.here).iter().any(|id| ids.contains(id)));
        let by_game = || {
            let theirs =
                self.file.family(Key::Result).filter_map(Entry::game).filter(|game| game.player == player);
            let mut owners =
                theirs.filter_map(|game| Some(self.union.here.get(&Key::Result(game.id))?.game()?.player));
            owners.find(|&owner| here().any(|local| local == owner))
        };
        here().find(|&local| local == player).or_else(by_alias).or_else(by_game)
    }

    fn join(&mut self, player: Id, local: Id) {
        self.local_ids.insert(player, local);
        if player != local {
            let (key, entry) = alias(local, player);
            self.union.add_if_new(key, entry);
        }
    }
}
