//! What a game says of its end, for the result to draw.

use super::play_view::PlayView;
use super::state::PlayAction;
use super::syllabus::Lesson;
use crate::records::Address;
use crate::ui::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Summary {
    /// A kind word and one figure. It speaks to the player, so another's game does without it.
    pub headline: String,
    /// A line of the game's own under it, such as a medal.
    pub merit: Html,
    /// A sentence on how it ended.
    pub remark: Option<String>,
    pub picture: Html,
    pub next: Offer,
    /// The most useful first. Those that find no room on the first tier are under "More".
    pub offers: Vec<Offer>,
    /// Where a player might go from here, such as an easier mode.
    pub next_step: Option<NextStep>,
    /// The expert's figures, under "More".
    pub details: Html,
    /// Not where the keyboard still has work on the board.
    pub takes_focus: bool,
}

/// A button of the result.
#[derive(Clone, PartialEq)]
pub struct Offer {
    pub label: &'static str,
    pub on_press: Callback<()>,
    /// For one that shows and hides something.
    pub is_on: Option<bool>,
}

#[derive(Clone, PartialEq)]
pub struct NextStep {
    pub label: String,
    pub hash: String,
}

impl Summary {
    pub fn new(play: &PlayView, headline: String) -> Summary {
        Summary {
            headline,
            merit: Html::default(),
            remark: None,
            picture: Html::default(),
            next: Offer::new(common::new_game(), play.sends(PlayAction::NewGame)),
            offers: Vec::new(),
            next_step: None,
            details: Html::default(),
            takes_focus: true,
        }
    }
}

impl Offer {
    pub fn new(label: &'static str, on_press: Callback<()>) -> Offer {
        Offer { label, on_press, is_on: None }
    }

    /// The same start again, as practice.
    pub fn retry(play: &PlayView) -> Offer {
        Offer::new(common::retry(), play.sends(PlayAction::Retry))
    }
}

impl NextStep {
    pub fn link(&self) -> Html {
        html! { <a class="onward" href={self.hash.clone()}>{&self.label}<Icon name="next" /></a> }
    }

    pub fn learning(lesson: Lesson) -> NextStep {
        NextStep { label: common::lesson_named((lesson.title)()), hash: lesson.hash() }
    }

    /// To another variant of the game.
    pub fn trying(play: &PlayView, name: &str, variant: impl ToString) -> NextStep {
        NextStep { label: common::try_mode(name), hash: play.game.hash(&Address::mode(variant)) }
    }
}

/// The headline of a loss. It leaves out a figure of nought.
pub fn good_try(figure: u32, in_words: String) -> String {
    if figure > 0 { common::good_try(in_words) } else { common::good_try_alone().into() }
}
