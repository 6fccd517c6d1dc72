use super::{links, seats};
use crate::records::{Kind, Library, OpenGame};
use crate::rules::realtime::Run;
use crate::rules::tanks::{Battle, Course};
use crate::ui::play::NextStep;
use crate::ui::play::realtime::Names;
use crate::ui::prelude::set_apart;

/// What the screen shows of a game that its battle does not know.
#[derive(Clone, PartialEq)]
pub struct Context {
    pub names: Names,
    /// Of a player's own stage.
    pub stage_name: Option<String>,
    /// Practice has none.
    pub has_stars: bool,
    /// To the editor or to the map of stages.
    pub way_back: Option<NextStep>,
}

impl Context {
    pub fn of(game: &OpenGame<Run<Battle>>, library: &Library) -> Context {
        let (course, kind) = (&game.state().start().layout, game.record().kind);
        let is_campaign = game.state().world().campaign_stage().is_some();
        Context {
            names: seats::names(game, library),
            stage_name: if let Course::Named(_, name) = course { Some(set_apart(name)) } else { None },
            has_stars: is_campaign && kind != Kind::Practice,
            way_back: if is_campaign { Some(links::to_stages()) } else { links::to_editor(game, library) },
        }
    }
}
