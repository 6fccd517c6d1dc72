//! A file's unfinished games. A copy gives way to one that continues its moves. Copies that have gone
//! different ways both stay, except at a daily or a challenge, which is one go.

use super::importer::Importer;
use crate::records::archive::finished::Finished;
use crate::records::entry::{Entry, Key};
use crate::records::record::{Attempt, Record};
use std::collections::HashSet;
use std::rc::Rc;

/// The same game under an id that every device derives alike.
fn under_own_id(record: &Record) -> Rc<Record> {
    Rc::new(Record { id: record.id.derived(&record.transcript.moves), ..record.clone() })
}

/// Whether a result has all the moves of an unfinished game, as far as that can be told.
fn has_ended(result: &Finished, open: &Record) -> bool {
    let result = result.with_moves();
    !result.has_moves() || !open.has_moves() || result.continues(open)
}

impl Importer<'_> {
    pub fn add_unfinished_games(&mut self) {
        let go = |record: &Record| Some((record.player, record.game.name, Attempt::of(record)?));
        let finished: HashSet<_> = self.union.here.all_results().filter_map(|result| go(result)).collect();
        for record in self.file.games(Key::Open, &|record| record.has_work() || record.hinted) {
            let record = self.as_played_here(record);
            match go(&record) {
                Some(attempt) if finished.contains(&attempt) => {}
                Some(attempt) => self.add_go(&record, &|other| go(other) == Some(attempt)),
                None => self.add_copy(record),
            }
        }
    }

    /// Keeps a game in progress here that a file has ended after other moves.
    pub fn keep_other_course(&mut self, theirs: &Finished) {
        let Some(open) = self.union.here.get(&Key::Open(theirs.result.id)).and_then(Entry::game) else {
            return;
        };
        if !open.kind.has_one_attempt() && !has_ended(theirs, open) {
            let open = under_own_id(open);
            if self.union.here.get(&Key::Result(open.id)).is_none() {
                self.union.add_if_new(Key::Open(open.id), Entry::Game(open));
            }
        }
    }

    /// The one that has come further stays, and a hint in either counts.
    fn add_go(&mut self, theirs: &Record, is_same_go: &dyn Fn(&Record) -> bool) {
        let Some(ours) =
            self.union.here.games(Key::Open, is_same_go).into_iter().max_by_key(|go| go.progress())
        else {
            return self.add_unfinished(theirs.clone());
        };
        let hinted = ours.hinted || theirs.hinted;
        let further = if theirs.progress() > ours.progress() { theirs } else { &ours };
        // Under the id that a screen here may have open.
        let joined = Record { id: ours.id, hinted, ..further.clone() };
        if joined != *ours {
            self.add_unfinished(joined);
        }
    }

    fn add_copy(&mut self, theirs: Rc<Record>) {
        if let Some(result) = Finished::among(&self.union.here, theirs.id) {
            if !has_ended(&result, &theirs) {
                self.add_copy(under_own_id(&theirs));
            }
            return;
        }
        // Copies keep the time of their first move, whatever their ids.
        let is_copy = |ours: &Record| {
            ours.id == theirs.id
                || (ours.player, ours.at) == (theirs.player, theirs.at)
                    && ours.transcript.begins_like(&theirs.transcript)
        };
        let copies = self.union.here.games(Key::Open, &is_copy);
        let has_all_of = |one: &Record, other: &Record| one.continues(other) || !other.has_moves();
        match copies.iter().find(|ours| has_all_of(&theirs, ours)) {
            Some(ours) if ours.progress() >= theirs.progress() => {}
            _ if copies.iter().any(|ours| ours.continues(&theirs) && !theirs.continues(ours)) => {}
            Some(ours) => self.add_unfinished(Record {
                id: ours.id,
                hinted: ours.hinted || theirs.hinted,
                ..Record::clone(&theirs)
            }),
            None if copies.iter().any(|ours| has_all_of(ours, &theirs)) => {}
            None if copies.iter().any(|ours| ours.id == theirs.id) => self.add_copy(under_own_id(&theirs)),
            None => self.add_unfinished(Record::clone(&theirs)),
        }
    }

    fn add_unfinished(&mut self, record: Record) {
        self.union.add(Key::Open(record.id), Entry::Game(Rc::new(record)));
        self.imported.unfinished += 1;
    }
}
