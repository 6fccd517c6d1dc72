//! The export file: every entry under its key. Importing is a union of two sets of entries.

use super::{
    entry::{ASIDE, Entry, Key, VERSION},
    id::Id,
    library::Library,
    players::LAST_VISIT,
    record::{Kind, Record},
};
use crate::rules::typing;
use serde::Deserialize;
use serde_json::value::RawValue;
use std::{collections::HashMap, rc::Rc};

pub const MAX_IMPORT_BYTES: usize = 20_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    NotAnExport,
    CutOff,
    Newer,
    /// With the key of the entry.
    Damaged(String),
    NoRoom,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub players: usize,
    pub games: usize,
}

#[derive(Deserialize)]
struct Archive<'a> {
    format: String,
    v: u32,
    /// Written by the crash screen, which copies the store without being able to check it.
    #[serde(default)]
    unchecked: bool,
    #[serde(borrow, default)]
    entries: HashMap<String, &'a RawValue>,
}

impl Library {
    pub fn export(&self) -> String {
        let quote = |text: &str| serde_json::to_string(text).expect("plain text");
        let line = |name: &str, json: &str| format!("\n{}:{json}", quote(name));
        // Whatever could not be read goes along as text, so that the file still imports.
        let aside = |name: &str, text: &str| {
            line(&format!("{ASIDE}{}", name.trim_start_matches(ASIDE)), &quote(text))
        };
        let mut lines = Vec::new();
        for (key, entry) in self.store.entries().iter() {
            let (name, json) = (key.to_string(), entry.encode());
            let is_sound = is_sound(entry, &|id| self.player(id).is_some());
            lines.push(if is_sound { line(&name, &json) } else { aside(&name, &json) });
        }
        lines.extend(self.store.unreadable().map(|(name, text)| aside(name, text)));
        format!("{{\"format\":\"bullpen\",\"v\":{VERSION},\"entries\":{{{}\n}}}}\n", lines.join(","))
    }

    /// Adds what the file has and this device lacks. On any error nothing changes.
    pub fn import(&mut self, file: &str) -> Result<Imported, ImportError> {
        let incoming = read_archive(file)?;
        let mut changes = Vec::new();
        let mut imported = Imported::default();

        // Players match by id, then by name.
        let fold = self.host.fold_name;
        let mut by_name: HashMap<String, Id> = self.players().iter().map(|p| (fold(&p.name), p.id)).collect();
        let mut local_ids: HashMap<Id, Id> = HashMap::new();
        for (key, entry) in &incoming {
            let Entry::Player(player) = entry else { continue };
            let known =
                self.player(player.id).map(|known| known.id).or(by_name.get(&fold(&player.name)).copied());
            local_ids.insert(player.id, known.unwrap_or(player.id));
            if known.is_none() {
                by_name.insert(fold(&player.name), player.id);
                changes.push((key.clone(), entry.clone()));
                imported.players += 1;
            }
        }

        let local_id = |player| local_ids.get(&player).copied().unwrap_or(player);
        for (mut key, mut entry) in incoming {
            match (&mut key, &mut entry) {
                (Key::Personal(player, _), _) => *player = local_id(*player),
                (_, Entry::Game(record)) => Rc::make_mut(record).player = local_id(record.player),
                (_, Entry::Stage(saved)) => saved.player = local_id(saved.player),
                _ => {}
            }
            if self.is_news(&key, &entry) {
                imported.games += usize::from(matches!(key, Key::Result(_)));
                changes.push((key, entry));
            }
        }
        self.store.put_all(changes).map_err(|_| ImportError::NoRoom)?;
        self.prune_replays();
        Ok(imported)
    }

    fn is_news(&self, key: &Key, entry: &Entry) -> bool {
        match (key, entry) {
            (Key::Player(_), _) => false,
            (Key::Setting(name), _) if name == LAST_VISIT => false,
            (Key::Open(id), Entry::Game(record)) => {
                let moves_here = self.stored_game(key).map_or(0, |here| here.transcript.moves.len());
                record.transcript.moves.len() > moves_here && self.store.get(&Key::Result(*id)).is_none()
            }
            _ => self.store.get(key).is_none(),
        }
    }
}

/// Whether an entry has its owner, and agrees with itself.
fn is_sound(entry: &Entry, is_player: &dyn Fn(Id) -> bool) -> bool {
    match entry {
        Entry::Game(record) => is_player(record.player) && (!record.is_finished() || is_confirmed(record)),
        Entry::Stage(saved) => is_player(saved.player),
        Entry::Player(_) | Entry::Text(_) => true,
    }
}

/// Whether a result is one that counts, and follows from the moves it holds, if any.
fn is_confirmed(result: &Record) -> bool {
    let is_played_back = || result.game.play_back(&result.transcript) == Ok(result.outcome().cloned());
    result.kind != Kind::Practice && (!result.game.has_few_moves() || is_played_back())
}

fn read_archive(file: &str) -> Result<Vec<(Key, Entry)>, ImportError> {
    if file.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    let file = file.trim_matches(typing::is_blank);
    let archive: Archive = serde_json::from_str(file).map_err(|error| {
        if error.is_eof() && file.starts_with('{') { ImportError::CutOff } else { ImportError::NotAnExport }
    })?;
    if archive.format != "bullpen" {
        return Err(ImportError::NotAnExport);
    }
    if archive.v > VERSION {
        return Err(ImportError::Newer);
    }
    let is_player = |id| {
        let key = Key::Player(id);
        archive.entries.get(&key.to_string()).is_some_and(|json| Entry::decode(&key, json.get()).is_ok())
    };
    let mut entries = Vec::new();
    for (name, json) in &archive.entries {
        match name.parse().and_then(|key| Ok((Entry::decode(&key, json.get())?, key))) {
            Ok((entry, key)) if is_sound(&entry, &is_player) => entries.push((key, entry)),
            _ if archive.unchecked || name.starts_with(ASIDE) => {}
            _ => return Err(ImportError::Damaged(name.chars().take(40).collect())),
        }
    }
    Ok(entries)
}
