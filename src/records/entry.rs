//! The stored form of each kind of entry. docs/formats.md describes it.

use super::hashing::checksum;
use super::id::{Id, NotAnId};
use super::names::{NameError, read_stored_name};
use super::record::{Finish, Kind, LAST_ORDER, OtherPlayer, Reason, Record};
use crate::rules::{self, Rating, StoredOutcome, Transcript};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

/// Of an export and of an entry. Those of earlier versions are read as they are.
pub const VERSION: u32 = 3;

/// Begins the key of a value that could not be read, and was moved out of the way.
pub const ASIDE: &str = "aside.";

pub(super) fn aside_name(name: &str, json: &str) -> String {
    format!("{ASIDE}{name}.{:08x}", checksum(json.as_bytes()))
}

/// Begin the personal settings that are notes: of a start that is known, of a rival's result at one,
/// and of how that compared. They grow for good, and so move to the archive.
const NOTES: [&str; 3] = ["known-", "rival-", "met-"];

/// The last millisecond of the year 9999.
const LATEST_TIME: u64 = 253_402_300_799_999;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    Player(Id),
    /// A player whom the archive has yet to forget.
    Deleted(Id),
    Open(Id),
    Result(Id),
    Replay(Id),
    Rating(Id),
    Stage(Id),
    /// Of the device.
    Setting(String),
    /// A setting that belongs to a player.
    Personal(Id, String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: Id,
    pub name: String,
}

/// A stage that a player has made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedStage {
    pub id: Id,
    pub player: Id,
    pub name: String,
    /// Only its game can read it.
    pub map: String,
}

impl SavedStage {
    /// Tells this version of the stage from its others, on any device.
    pub(super) fn version(&self) -> Id {
        self.id.derived(&self.map)
    }

    /// The personal setting that exists once its player has saved over this version.
    pub(super) fn replaced_key(&self) -> Key {
        Key::Personal(self.player, format!("replaced-{}", self.version()))
    }
}

#[derive(Clone, PartialEq)]
pub enum Entry {
    Player(Player),
    Game(Rc<Record>),
    Stage(Box<SavedStage>),
    /// A setting, a rating, or a replay as `start|moves`.
    Text(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryError {
    UnknownKey,
    Malformed,
    OtherVersion,
    UnknownGame,
    BadName(NameError),
}

impl From<NotAnId> for EntryError {
    fn from(_: NotAnId) -> EntryError {
        EntryError::Malformed
    }
}

impl Key {
    pub(super) fn is_note(&self) -> bool {
        matches!(self, Key::Personal(_, name) if NOTES.iter().any(|note| name.starts_with(note)))
    }
}

impl FromStr for Key {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Key, EntryError> {
        let (family, name) = text.split_once('.').ok_or(EntryError::UnknownKey)?;
        Ok(match family {
            "player" => Key::Player(name.parse()?),
            "deleted" => Key::Deleted(name.parse()?),
            "open" => Key::Open(name.parse()?),
            "result" => Key::Result(name.parse()?),
            "replay" => Key::Replay(name.parse()?),
            "rating" => Key::Rating(name.parse()?),
            "stage" => Key::Stage(name.parse()?),
            "setting" => match name.rsplit_once('-').map(|(name, player)| (name, player.parse())) {
                Some((name, Ok(player))) => Key::Personal(player, name.into()),
                _ => Key::Setting(name.into()),
            },
            _ => return Err(EntryError::UnknownKey),
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Key::Player(id) => write!(f, "player.{id}"),
            Key::Deleted(id) => write!(f, "deleted.{id}"),
            Key::Open(id) => write!(f, "open.{id}"),
            Key::Result(id) => write!(f, "result.{id}"),
            Key::Replay(id) => write!(f, "replay.{id}"),
            Key::Rating(id) => write!(f, "rating.{id}"),
            Key::Stage(id) => write!(f, "stage.{id}"),
            Key::Setting(name) => write!(f, "setting.{name}"),
            Key::Personal(player, name) => write!(f, "setting.{name}-{player}"),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredValue {
    v: u32,
    value: String,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Serialize, Deserialize)]
struct StoredGame<'a> {
    #[serde_with(skip_apply)]
    v: u32,
    #[serde(borrow)]
    #[serde_with(skip_apply)]
    player: Cow<'a, str>,
    #[serde(rename = "with")]
    other_player: String,
    #[serde(rename = "second")]
    in_second_seat: bool,
    #[serde(borrow)]
    #[serde_with(skip_apply)]
    game: Cow<'a, str>,
    kind: Kind,
    #[serde(rename = "why")]
    reason: Reason,
    date: String,
    late: bool,
    #[serde_with(skip_apply)]
    variant: String,
    start: String,
    moves: String,
    hinted: bool,
    #[serde(rename = "notes")]
    side_state: String,
    #[serde_with(skip_apply)]
    at: u64,
    order: u64,
    #[serde(rename = "sitting", borrow)]
    visit: Cow<'a, str>,
    won: bool,
    drawn: bool,
    score: u32,
    millis: u32,
    figures: Vec<u32>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Entry {
    /// From a key's text and its value.
    pub fn read(name: &str, json: &str) -> Result<(Key, Entry), EntryError> {
        let key = name.parse()?;
        let entry = Entry::decode(&key, json)?;
        Ok((key, entry))
    }

    pub fn decode(key: &Key, json: &str) -> Result<Entry, EntryError> {
        Ok(match *key {
            Key::Player(id) => Entry::Player(Player {
                id,
                name: read_stored_name(&decode_value(json)?).map_err(EntryError::BadName)?,
            }),
            // A game's moves are checked when it is opened.
            Key::Open(id) => Entry::Game(Rc::new(decode_game(id, json, false)?)),
            Key::Result(id) => Entry::Game(Rc::new(decode_game(id, json, true)?)),
            Key::Stage(id) => Entry::Stage(Box::new(decode_stage(id, &decode_value(json)?)?)),
            Key::Rating(_) => Entry::Text(
                decode_value(json)?.parse::<Rating>().map_err(|_| EntryError::Malformed)?.to_string(),
            ),
            Key::Deleted(_) | Key::Replay(_) | Key::Setting(_) | Key::Personal(..) => {
                Entry::Text(decode_value(json)?)
            }
        })
    }

    pub fn encode(&self) -> String {
        let value = |value: String| serde_json::to_string(&StoredValue { v: VERSION, value });
        let json = match self {
            Entry::Player(player) => value(player.name.clone()),
            Entry::Text(text) => value(text.clone()),
            Entry::Stage(saved) => value(format!("{}|{}|{}", saved.player, saved.map, saved.name)),
            Entry::Game(record) => serde_json::to_string(&stored_game(record)),
        };
        json.expect("plain data")
    }

    pub(super) fn checksum(&self) -> u32 {
        checksum(self.encode().as_bytes())
    }

    /// A replay or a rating does not say, and goes with its result.
    pub(super) fn owner(&self, key: &Key) -> Option<Id> {
        match (key, self) {
            (&Key::Player(player) | &Key::Personal(player, _), _) => Some(player),
            (_, Entry::Game(record)) => Some(record.player),
            (_, Entry::Stage(saved)) => Some(saved.player),
            _ => None,
        }
    }

    /// The same entry as another player's, with its key.
    pub(super) fn given_to(&self, key: &Key, player: Id) -> (Key, Entry) {
        match (key, self) {
            (Key::Personal(_, name), _) => (Key::Personal(player, name.clone()), self.clone()),
            (_, Entry::Game(record)) => {
                (key.clone(), Entry::Game(Rc::new(Record { player, ..Record::clone(record) })))
            }
            (_, Entry::Stage(saved)) => {
                (key.clone(), Entry::Stage(Box::new(SavedStage { player, ..*saved.clone() })))
            }
            _ => (key.clone(), self.clone()),
        }
    }

    pub fn player(&self) -> Option<&Player> {
        if let Entry::Player(player) = self { Some(player) } else { None }
    }

    pub fn game(&self) -> Option<&Rc<Record>> {
        if let Entry::Game(record) = self { Some(record) } else { None }
    }

    pub fn stage(&self) -> Option<&SavedStage> {
        if let Entry::Stage(saved) = self { Some(saved) } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Entry::Text(text) = self { Some(text) } else { None }
    }

    pub fn rating(&self) -> Option<Rating> {
        self.text()?.parse().ok()
    }

    /// Its start and its moves.
    pub fn replay(&self) -> Option<(&str, &str)> {
        self.text()?.split_once('|')
    }
}

fn check_version(version: u32) -> Result<(), EntryError> {
    if (1..=VERSION).contains(&version) { Ok(()) } else { Err(EntryError::OtherVersion) }
}

fn decode_value(json: &str) -> Result<String, EntryError> {
    let stored: StoredValue = serde_json::from_str(json).map_err(|_| EntryError::Malformed)?;
    check_version(stored.v)?;
    Ok(stored.value)
}

/// Reads `player|map|name`.
fn decode_stage(id: Id, text: &str) -> Result<SavedStage, EntryError> {
    let (player, rest) = text.split_once('|').ok_or(EntryError::Malformed)?;
    let (map, name) = rest.split_once('|').ok_or(EntryError::Malformed)?;
    let name = read_stored_name(name).map_err(EntryError::BadName)?;
    Ok(SavedStage { id, player: player.parse()?, name, map: map.into() })
}

/// Reads `player|name`, or nothing.
fn decode_other_player(text: &str) -> Result<Option<OtherPlayer>, EntryError> {
    if text.is_empty() {
        return Ok(None);
    }
    let (id, name) = text.split_once('|').ok_or(EntryError::Malformed)?;
    Ok(Some(OtherPlayer { id: id.parse()?, name: read_stored_name(name).map_err(EntryError::BadName)? }))
}

fn decode_game(id: Id, json: &str, is_finished: bool) -> Result<Record, EntryError> {
    let stored: StoredGame = serde_json::from_str(json).map_err(|_| EntryError::Malformed)?;
    check_version(stored.v)?;
    let date = stored.date.parse().ok();
    let is_date_right = date.is_some() == (stored.kind == Kind::Daily) || stored.kind == Kind::Practice;
    if stored.at > LATEST_TIME || stored.order > LAST_ORDER || !is_date_right {
        return Err(EntryError::Malformed);
    }
    let outcome = StoredOutcome {
        won: stored.won,
        drawn: stored.drawn,
        score: stored.score,
        millis: stored.millis,
        figures: stored.figures,
    };
    Ok(Record {
        id,
        player: stored.player.parse()?,
        other_player: decode_other_player(&stored.other_player)?,
        in_second_seat: stored.in_second_seat,
        game: rules::game_named(&stored.game).ok_or(EntryError::UnknownGame)?,
        kind: stored.kind,
        reason: stored.reason,
        date,
        late: stored.late && date.is_some(),
        transcript: Transcript { variant: stored.variant, start: stored.start, moves: stored.moves },
        hinted: stored.hinted,
        side_state: stored.side_state,
        at: stored.at,
        order: stored.order.max(stored.at),
        finish: if is_finished { Some(Finish { visit: stored.visit.parse()?, outcome }) } else { None },
    })
}

fn stored_game(record: &Record) -> StoredGame<'static> {
    let StoredOutcome { won, drawn, score, millis, figures } = record.outcome().cloned().unwrap_or_default();
    let Transcript { variant, start, moves } = record.transcript.clone();
    StoredGame {
        v: VERSION,
        player: record.player.to_string().into(),
        other_player: record
            .other_player
            .as_ref()
            .map(|other| format!("{}|{}", other.id, other.name))
            .unwrap_or_default(),
        in_second_seat: record.in_second_seat,
        game: record.game.name.into(),
        kind: record.kind,
        reason: record.reason,
        date: record.date.map(|date| date.to_string()).unwrap_or_default(),
        late: record.late,
        variant,
        start,
        moves,
        hinted: record.hinted,
        side_state: record.side_state.clone(),
        at: record.at,
        order: if record.order == record.at { 0 } else { record.order },
        visit: record.finish.as_ref().map(|finish| finish.visit.to_string()).unwrap_or_default().into(),
        won,
        drawn,
        score,
        millis,
        figures,
    }
}
