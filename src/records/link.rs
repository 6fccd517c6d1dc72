//! A game inside an address: scrambled so that it gives nothing away at a glance, and
//! checksummed so that a damaged link is never taken for another game.

use crate::rules::{Dice, Game, ParseError, Transcript, typing};
use base64ct::{Base64UrlUnpadded, Encoding};

const VERSION: u8 = 1;
pub const MAX_TOKEN_BYTES: usize = 1_000_000;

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

/// FNV-1a.
pub(super) fn checksum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811C_9DC5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// Covers the game's name too, so that a token opens in its own game only.
fn seal(game: Game, payload: &[u8]) -> u32 {
    checksum(&[game.name().as_bytes(), payload].concat())
}

fn scramble(payload: &mut [u8], seal: u32) {
    let mut dice = Dice::new(seal.into());
    for byte in payload {
        *byte ^= dice.seed() as u8;
    }
}

pub fn encode(game: Game, transcript: &Transcript) -> String {
    let mut payload =
        format!("{VERSION}|{}|{}|{}", transcript.variant, transcript.start, transcript.moves).into_bytes();
    let seal = seal(game, &payload);
    scramble(&mut payload, seal);
    Base64UrlUnpadded::encode_string(&[&seal.to_be_bytes(), payload.as_slice()].concat())
}

pub fn decode(game: Game, token: &str) -> Result<Transcript, LinkError> {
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
    let text =
        str::from_utf8(payload).ok().filter(|_| seal(game, payload) == stated).ok_or(LinkError::Damaged)?;
    let mut parts = text.split('|').map(String::from);
    let mut part = || parts.next().ok_or(LinkError::Damaged);
    if part()?.parse() != Ok(VERSION) {
        return Err(LinkError::Newer);
    }
    let transcript = Transcript { variant: part()?, start: part()?, moves: part()? };
    game.check(&transcript)?;
    Ok(transcript)
}
