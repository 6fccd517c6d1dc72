//! A file's finished games.

use super::importer::Importer;
use crate::records::archive::finished::Finished;
use crate::records::entry::{Entry, Key};
use crate::records::id::Id;
use std::collections::HashSet;

impl Importer<'_> {
    /// Those that count. The results of a player whose entry is lost are hidden until the file has
    /// brought them back.
    pub fn shown_results(&self) -> HashSet<Id> {
        let here = &self.union.here;
        let has_player = |player| here.get(&Key::Player(self.local_id(player))).is_some();
        here.all_results().filter(|result| has_player(result.player)).map(|result| result.id).collect()
    }

    pub fn add_results(&mut self, shown_before: &HashSet<Id>) {
        let count = |importer: &Self| importer.union.here.family(Key::Result).count();
        let count_before = count(self);
        for result in self.file.family(Key::Result).filter_map(Entry::game) {
            let Some(mut theirs) = Finished::among(self.file, result.id) else { continue };
            theirs.result = self.as_played_here(theirs.result);
            let has_replay = |importer: &Self| importer.union.here.get(&Key::Replay(result.id)).is_some();
            let lacked_replay = self.union.here.get(&Key::Result(result.id)).is_some() && !has_replay(self);
            self.keep_other_course(&theirs);
            self.union.add_finished(theirs);
            self.imported.replays += usize::from(lacked_replay && has_replay(self));
        }
        let shown = self.shown_results();
        let (newly_shown, more) =
            (shown.difference(shown_before).count(), shown.len().saturating_sub(shown_before.len()));
        self.imported.games += more;
        self.imported.earlier_goes += newly_shown - more;
        self.imported.later_goes += (count(self) - count_before).saturating_sub(newly_shown);
    }
}
