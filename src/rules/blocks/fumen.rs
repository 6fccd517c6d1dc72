//! Fumen, version 115: the code in which players trade positions. The first page that has a piece or a
//! quiz gives the well. The queue is the pieces that lock, up to a quiz comment, `#Q=[held](current)next`.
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
const RISES_OR_MIRRORS: usize = 1 | 2;
const HAS_COLOURS: usize = 4;
const HAS_COMMENT: usize = 8;
const DOES_NOT_LOCK: usize = 16;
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
    /// A page before the last piece raises or mirrors the stack.
    StackMoves,
    /// All its rows are full, and it has no pieces.
    AllCleared,
    /// The stack is in the first piece's way.
    NoRoom,
}

impl FumenError {
    pub const LONGEST_QUEUE: usize = 1000;
}

pub(super) fn decode(pasted: &str) -> Result<Position, FumenError> {
    let pages = pages_of(pasted)?;
    let first = pages.iter().position(|page| page.piece.is_some() || page.quiz().is_some()).unwrap_or(0);
    let rows = rows_at(&pages[..=first])?;
    let (held, queue) = queue_of(&pages[first..])?;
    if queue.len() > FumenError::LONGEST_QUEUE {
        return Err(FumenError::TooLong);
    }
    let position = Position::new(&rows, held, queue);
    if position == Position::default() && rows.iter().any(|row| *row != Row::default()) {
        return Err(FumenError::AllCleared);
    }
    Ok(position)
}

/// From the floor up, as the last of these pages shows them. None before it has a piece.
fn rows_at(pages: &[Page]) -> Result<Vec<Row>, FumenError> {
    let mut kinds = vec![0; CELLS];
    for (place, page) in pages.iter().enumerate() {
        for (kind, change) in kinds.iter_mut().zip(&page.changes) {
            *kind = (*kind + change).checked_sub(UNCHANGED).ok_or(FumenError::Damaged)?;
        }
        if place + 1 < pages.len() && page.locks {
            if page.moves_stack {
                return Err(FumenError::StackMoves);
            }
            clear_full_rows(&mut kinds);
        }
    }
    let cells: Option<Vec<Cell>> = kinds.iter().map(|&kind| KINDS.get(kind).copied()).collect();
    Ok(cells.ok_or(FumenError::Damaged)?.as_chunks().0.iter().rev().skip(1).copied().collect())
}

fn clear_full_rows(kinds: &mut [usize]) {
    let width = WIDTH as usize;
    for start in (0..CELLS - width).step_by(width) {
        if !kinds[start..start + width].contains(&0) {
            kinds.copy_within(..start, width);
            kinds[..width].fill(0);
        }
    }
}

/// A piece that does not lock is a step on its way, unless the code ends with it.
fn queue_of(pages: &[Page]) -> Result<(Option<Shape>, Vec<Shape>), FumenError> {
    let (mut queue, mut has_moved) = (Vec::new(), false);
    for (place, page) in pages.iter().enumerate() {
        if has_moved && (page.piece.is_some() || page.quiz().is_some()) {
            return Err(FumenError::StackMoves);
        }
        if let Some(quiz) = page.quiz() {
            let (held, rest) = read_quiz(quiz)?;
            return Ok((held, [queue, rest].concat()));
        }
        if page.locks || place + 1 == pages.len() {
            queue.extend(page.piece);
        }
        has_moved |= page.locks && page.moves_stack;
    }
    Ok((None, queue))
}

/// A code may be broken over lines, and words may follow it: it ends where its last whole page meets a blank.
fn pages_of(pasted: &str) -> Result<Vec<Page>, FumenError> {
    let (mut digits, mut ends, mut stray) = (Vec::new(), Vec::new(), None);
    for word in words_of(pasted)? {
        // A sentence may end after the code.
        let bare = word.trim_end_matches(|c| !DIGITS.contains(c));
        stray = bare.chars().find(|&c| !DIGITS.contains(c));
        if stray.is_some() {
            break;
        }
        digits.extend(bare.chars().filter_map(|c| DIGITS.find(c)));
        ends.push(digits.len());
    }
    let length = digits.len();
    let mut reader = Reader { digits: digits.into_iter(), pages_without_field: 0 };
    let (mut pages, mut whole) = (Vec::new(), 0);
    let error = loop {
        match reader.page() {
            Ok(page) => pages.push(page),
            Err(error) => break error,
        }
        if ends.binary_search(&(length - reader.digits.len())).is_ok() {
            whole = pages.len();
        }
    };
    pages.truncate(whole);
    if pages.is_empty() { Err(stray.map_or(error, FumenError::Stray)) } else { Ok(pages) }
}

/// Those from the code's beginning on.
fn words_of(pasted: &str) -> Result<Vec<String>, FumenError> {
    if pasted.len() > MAX_BYTES {
        return Err(FumenError::TooLong);
    }
    let text = percent_decode_str(pasted).decode_utf8_lossy();
    let text = String::from_iter(text.chars().map(typing::narrow).filter(|&c| c != '?'));
    let Some((_, rest)) = text.split_once("115@") else {
        let is_older = ["110@", "105@", "100@"].iter().any(|version| text.contains(version));
        return Err(if is_older { FumenError::OtherVersion } else { FumenError::NotFumen });
    };
    // A link may go on after the code.
    let code = rest.split(['#', '&']).next().unwrap_or(rest);
    Ok(code.split(typing::is_blank).map(String::from).collect())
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
    locks: bool,
    moves_stack: bool,
}

impl Page {
    fn quiz(&self) -> Option<&str> {
        self.comment.strip_prefix("#Q=")
    }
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
        let flags = action / FLAGS;
        let comment = if flags & HAS_COMMENT == 0 { String::new() } else { self.comment()? };
        Ok(Page {
            changes,
            piece,
            comment,
            locks: flags & DOES_NOT_LOCK == 0,
            moves_stack: flags & RISES_OR_MIRRORS != 0,
        })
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
