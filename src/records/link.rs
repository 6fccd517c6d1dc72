//! A game inside an address: scrambled so that it gives nothing away at a glance, and
//! checksummed so that a damaged link is never taken for another game.

use super::entrant::Entrant;
use super::hashing::checksum;
use super::names::read_sent_name;
use super::record::{Kind, Record};
use super::settings::{SettingValue, Worded};
use crate::rules::{Date, Dice, Game, Pace, ParseError, Rules, Transcript, realtime, typing};
use base64ct::{Base64UrlUnpadded, Encoding};

pub const MAX_TOKEN_BYTES: usize = 1_000_000;
/// Ends the text, where the bytes of a packed tape follow it.
const END_OF_TEXT: u8 = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub transcript: Transcript,
    /// That of the game which it was made from.
    pub kind: Kind,
    /// That of the daily whose start it has.
    pub date: Option<Date>,
    /// Who played that game, in the order of their seats.
    pub players: Vec<String>,
    pub sender: Option<Entrant>,
    /// In an answer to a challenge, the one who sent that.
    pub challenger: Option<Entrant>,
}

impl Link {
    pub(super) fn to_start_of(record: &Record) -> Link {
        Link { kind: record.kind, date: record.date, ..record.transcript.unplayed().into() }
    }

    /// The date that stands for the start's layout, since a map would be most of the link.
    fn layout_date(&self, game: Game) -> Option<Date> {
        if game.pace == Pace::RealTime { self.date } else { None }
    }

    /// Version 2 names only a sender.
    pub(super) fn names(&self) -> Vec<String> {
        match &self.sender {
            Some(sender) if self.players.is_empty() => vec![sender.name.clone()],
            _ => self.players.clone(),
        }
    }
}

impl Worded for Kind {
    const WORDS: &[(Kind, &str)] = &[
        (Kind::Regular, ""),
        (Kind::Daily, "d"),
        (Kind::Challenge, "c"),
        (Kind::Numbered, "n"),
        (Kind::Practice, "p"),
    ];
}

impl From<Transcript> for Link {
    fn from(transcript: Transcript) -> Link {
        Link {
            transcript,
            kind: Kind::Regular,
            date: None,
            players: Vec::new(),
            sender: None,
            challenger: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    TooLong,
    /// Its format or its game's rules are of a later release.
    Newer,
}

impl From<ParseError> for LinkError {
    fn from(error: ParseError) -> LinkError {
        match error {
            ParseError::NewerRules => LinkError::Newer,
            ParseError::TooLong => LinkError::TooLong,
            _ => LinkError::Damaged,
        }
    }
}

/// Covers the game's name too, so that a token opens in its own game only.
fn seal(game: Game, payload: &[u8]) -> u32 {
    checksum(&[game.name.as_bytes(), payload].concat())
}

fn scramble(payload: &mut [u8], seal: u32) {
    let mut dice = Dice::new(seal.into());
    for byte in payload {
        *byte ^= dice.seed() as u8;
    }
}

pub fn encode(game: Game, link: &Link) -> String {
    let Transcript { variant, start, moves } = &link.transcript;
    let start = if link.layout_date(game).is_some() { realtime::split_off_layout(start).0 } else { start };
    let date = link.date.map(|date| date.to_string()).unwrap_or_default();
    let mut more = format!("{date}|{}|{}", link.kind.write(), link.players.join("\t"));
    for entrant in [&link.sender, &link.challenger].into_iter().flatten() {
        more += &format!("\n{}", entrant.write());
    }
    let mut payload = match realtime::packed_bytes(moves) {
        Some(tape) => [format!("3|{variant}|{start}||{more}").as_bytes(), &[END_OF_TEXT], &tape].concat(),
        None => format!("3|{variant}|{start}|{moves}|{more}").into_bytes(),
    };
    let seal = seal(game, &payload);
    scramble(&mut payload, seal);
    Base64UrlUnpadded::encode_string(&[&seal.to_be_bytes(), payload.as_slice()].concat())
}

/// A link to a game that the rules allow.
pub fn read<R: Rules>(token: &str) -> Result<Link, LinkError> {
    let link = decode_whole::<R>(token)?;
    R::check(&link.transcript)?;
    Ok(link)
}

/// With the layout that a daily's link leaves out.
pub(super) fn decode_whole<R: Rules>(token: &str) -> Result<Link, LinkError> {
    let mut link = decode(R::GAME, token)?;
    let (_, layout) = realtime::split_off_layout(&link.transcript.start);
    if let Some(date) = link.layout_date(R::GAME)
        && layout.is_empty()
    {
        link.transcript.start += realtime::split_off_layout(&R::daily(date).transcript().start).1;
    }
    Ok(link)
}

pub fn decode(game: Game, token: &str) -> Result<Link, LinkError> {
    if token.len() > MAX_TOKEN_BYTES {
        return Err(LinkError::TooLong);
    }
    // Mail programs wrap long lines, and chat apps take along what follows a link.
    let is_base64 = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let token: String = token.chars().filter(|&c| !typing::is_blank(c)).take_while(is_base64).collect();
    let mut bytes = Base64UrlUnpadded::decode_vec(&token).map_err(|_| LinkError::Damaged)?;
    let (stated, payload) = bytes.split_first_chunk_mut().ok_or(LinkError::Damaged)?;
    let stated = u32::from_be_bytes(*stated);
    scramble(payload, stated);
    if seal(game, payload) != stated {
        return Err(LinkError::Damaged);
    }
    read_payload(payload)
}

fn read_payload(payload: &[u8]) -> Result<Link, LinkError> {
    if !matches!(payload, [b'1'..=b'3', b'|', ..]) {
        return Err(LinkError::Newer);
    }
    let mut halves = payload.splitn(2, |&byte| byte == END_OF_TEXT);
    let text = halves.next().and_then(|text| str::from_utf8(text).ok()).ok_or(LinkError::Damaged)?;
    let mut parts = text.splitn(5, '|');
    let mut part = || parts.next().map(String::from).ok_or(LinkError::Damaged);
    let (version, variant, start, moves) = (part()?, part()?, part()?, part()?);
    let transcript = Transcript { variant, start, moves: halves.next().map_or(moves, realtime::packed_text) };
    let more = if version == "1" { String::new() } else { part()? };
    read_more(transcript, &more).ok_or(LinkError::Damaged)
}

/// What follows the game. An earlier version ends its first line sooner.
fn read_more(transcript: Transcript, more: &str) -> Option<Link> {
    let (mut link, mut lines) = (Link::from(transcript), more.split('\n'));
    let mut fields = lines.next()?.splitn(3, '|');
    let [date, kind, players] = [(); 3].map(|()| fields.next().unwrap_or_default());
    if !date.is_empty() {
        link.date = Some(date.parse().ok()?);
    }
    link.kind = Kind::read(kind)?;
    for name in players.split_terminator('\t').take(2) {
        link.players.push(read_sent_name(name).ok()?);
    }
    for (entrant, line) in [&mut link.sender, &mut link.challenger].into_iter().zip(lines) {
        *entrant = Some(Entrant::read(line)?);
    }
    Some(link)
}
