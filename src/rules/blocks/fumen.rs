//! Fumen, version 115: the code in which players trade positions. Of its pages, the first gives the
//! well. The queue is that page's quiz comment, `#Q=[held](current)next`, or else the pages' pieces.
//!
//! The `fumen` crate panics on some damaged codes and names no cause, so it only checks this in the tests.

use super::position::Row;
use super::{Cell, Position, Shape, WIDTH};
use crate::rules::typing;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// From the top down, and last a row under the floor.
const ROWS: usize = 24;
const CELLS: usize = ROWS * WIDTH as usize;
/// Each at its number.
const KINDS: [Cell; 9] = {
    use {Cell::*, Shape::*};
    [Empty, Of(I), Of(L), Of(O), Of(Z), Of(T), Of(J), Of(S), Rubble]
};
/// A run of cells gives their change from the page before, plus this.
const UNCHANGED: usize = 8;
/// A page's flags come after its piece, the piece's facing and its place.
const FLAGS: usize = 8 * 4 * CELLS;
const HAS_COLOURS: usize = 4;
const HAS_COMMENT: usize = 8;
/// A comment's characters are counted from the space, and go four to five digits.
const COMMENT_BASE: usize = 96;
const MAX_BYTES: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FumenError {
    NotFumen,
    OtherVersion,
    Stray(char),
    CutShort,
    Damaged,
    /// Its quiz comment has something other than pieces.
    BadQueue,
    TooLong,
    /// The stack is in the first piece's way.
    NoRoom,
}

impl FumenError {
    pub const LONGEST_QUEUE: usize = 1000;
}

pub(super) fn decode(pasted: &str) -> Result<Position, FumenError> {
    let mut reader = Reader { digits: digits_of(pasted)?.into_iter(), pages_without_field: 0 };
    let first = reader.page()?;
    let mut pieces = Vec::from_iter(first.piece);
    while reader.digits.len() > 0 {
        pieces.extend(reader.page()?.piece);
    }
    let cell =
        |&change: &usize| KINDS.get(change.wrapping_sub(UNCHANGED)).copied().ok_or(FumenError::Damaged);
    let cells: Vec<Cell> = first.changes.iter().map(cell).collect::<Result<_, _>>()?;
    let rows: Vec<Row> = cells.as_chunks().0.iter().rev().skip(1).copied().collect();
    let (held, queue) = first.comment.strip_prefix("#Q=").map_or(Ok((None, pieces)), read_quiz)?;
    if queue.len() > FumenError::LONGEST_QUEUE {
        return Err(FumenError::TooLong);
    }
    Ok(Position::new(&rows, held, queue))
}

fn digits_of(pasted: &str) -> Result<Vec<usize>, FumenError> {
    if pasted.len() > MAX_BYTES {
        return Err(FumenError::TooLong);
    }
    let text = percent_decode_str(pasted).decode_utf8_lossy();
    let text =
        String::from_iter(text.chars().map(typing::narrow).filter(|&c| !typing::is_blank(c) && c != '?'));
    let Some((_, rest)) = text.split_once("115@") else {
        let is_older = ["110@", "105@", "100@"].iter().any(|version| text.contains(version));
        return Err(if is_older { FumenError::OtherVersion } else { FumenError::NotFumen });
    };
    // A link may go on after the code, and a sentence may end after either.
    let code = rest.split(['#', '&']).next().unwrap_or(rest).trim_end_matches(|c| !DIGITS.contains(c));
    code.chars().map(|c| DIGITS.find(c).ok_or(FumenError::Stray(c))).collect()
}

fn read_quiz(quiz: &str) -> Result<(Option<Shape>, Vec<Shape>), FumenError> {
    let shapes = |letters: &str| {
        let shape = |c: char| Shape::ALL.into_iter().find(|shape| shape.letter() == c.to_ascii_uppercase());
        letters.chars().filter(|c| !"[() ".contains(*c)).map(shape).collect::<Option<Vec<_>>>()
    };
    // What follows a semicolon is an ordinary comment.
    let (held, queue) =
        quiz.split(';').next().and_then(|quiz| quiz.split_once(']')).ok_or(FumenError::BadQueue)?;
    let (held, queue) = shapes(held).zip(shapes(queue)).ok_or(FumenError::BadQueue)?;
    Ok((held.first().copied(), queue))
}

struct Page {
    changes: Vec<usize>,
    piece: Option<Shape>,
    comment: String,
}

struct Reader {
    digits: std::vec::IntoIter<usize>,
    pages_without_field: usize,
}

impl Reader {
    /// Its lowest digit comes first.
    fn number(&mut self, length: usize) -> Result<usize, FumenError> {
        (0..length).map(|place| Ok(self.digits.next().ok_or(FumenError::CutShort)? << (6 * place))).sum()
    }

    fn page(&mut self) -> Result<Page, FumenError> {
        let (changes, action) = (self.field()?, self.number(3)?);
        let piece = if let Cell::Of(shape) = KINDS[action % 8] { Some(shape) } else { None };
        let comment = if (action / FLAGS) & HAS_COMMENT == 0 { String::new() } else { self.comment()? };
        Ok(Page { changes, piece, comment })
    }

    fn field(&mut self) -> Result<Vec<usize>, FumenError> {
        let mut changes = Vec::new();
        if self.pages_without_field > 0 {
            self.pages_without_field -= 1;
            return Ok(changes);
        }
        while changes.len() < CELLS {
            let run = self.number(2)?;
            let (change, length) = (run / CELLS, run % CELLS + 1);
            changes.resize(changes.len() + length, change);
            if (change, length) == (UNCHANGED, CELLS) {
                self.pages_without_field = self.number(1)?;
            }
        }
        if changes.len() == CELLS { Ok(changes) } else { Err(FumenError::Damaged) }
    }

    fn comment(&mut self) -> Result<String, FumenError> {
        let (length, mut escaped) = (self.number(2)?, String::new());
        while escaped.len() < length {
            let four = self.number(5)?;
            let character = |place| char::from(b' ' + (four / COMMENT_BASE.pow(place) % COMMENT_BASE) as u8);
            escaped.extend((0..4).map(character));
        }
        Ok(percent_decode_str(&escaped[..length]).decode_utf8_lossy().into())
    }
}

pub(super) fn encode(position: &Position) -> String {
    let mut code = String::from("v115@");
    let mut write = |number: usize, length: usize| {
        code.extend((0..length).map(|place| char::from(DIGITS.as_bytes()[(number >> (6 * place)) % 64])));
    };
    let rows = (0..ROWS - 1).rev().map(|y| position.rows.get(y).copied().unwrap_or_default());
    let cells = Vec::from_iter(rows.chain([Row::default()]).flatten());
    for run in cells.chunk_by(PartialEq::eq) {
        let kind = KINDS.iter().position(|&kind| kind == run[0]).unwrap_or(0);
        write((kind + UNCHANGED) * CELLS + run.len() - 1, 2);
        if run.len() == CELLS {
            write(0, 1);
        }
    }
    write((HAS_COLOURS + HAS_COMMENT) * FLAGS, 3);
    let letters = |shapes: &[Shape]| String::from_iter(shapes.iter().map(|shape| shape.letter()));
    let (current, next) = position.queue.split_at(position.queue.len().min(1));
    let quiz = format!("#Q=[{}]({}){}", letters(position.held.as_slice()), letters(current), letters(next));
    let escaped = utf8_percent_encode(&quiz, NON_ALPHANUMERIC).to_string();
    write(escaped.len(), 2);
    for four in escaped.as_bytes().chunks(4) {
        write(four.iter().rfold(0, |number, byte| number * COMMENT_BASE + usize::from(byte - b' ')), 5);
    }
    code
}
