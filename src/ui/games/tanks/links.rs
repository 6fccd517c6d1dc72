//! Where a game leads besides another game.

use super::editor::{self, draft};
use super::stages;
use crate::records::{Address, Kind, Library, OpenGame};
use crate::rules::realtime::Run;
use crate::rules::tanks::{Battle, GAME};
use crate::text::tanks;
use crate::ui::play::NextStep;

pub fn to_stages() -> NextStep {
    NextStep { label: tanks::stages().into(), hash: Address::page(stages::state::PAGE).hash(GAME) }
}

/// If the game is a test of the map in the editor.
pub fn to_editor(game: &OpenGame<Run<Battle>>, library: &Library) -> Option<NextStep> {
    let map = game.state().start().layout.own_map();
    let is_draft = game.record().kind == Kind::Practice && map == Some(draft::map_of(library, game.viewer()));
    is_draft.then(|| NextStep {
        label: tanks::editor().into(),
        hash: Address::page(editor::state::PAGE).hash(GAME),
    })
}
