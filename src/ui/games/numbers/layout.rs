use super::{ways::Way, ways_to_play::WaysToPlay};
use crate::{
    rules::numbers::Variant,
    text::common,
    ui::{
        play::{GameFrame, ModeButton, OwnRecord, PlayAction, PlayView},
        widgets::use_revealing,
    },
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct NumbersLayoutProps {
    pub play: PlayView,
    pub class: Classes,
    /// What the fields of a custom game start from.
    #[prop_or_default]
    pub variant: Variant,
    pub on_way: Callback<Way>,
    pub toolbar: Html,
    /// The board.
    pub children: Html,
    #[prop_or_default]
    pub coach: Option<Html>,
    /// That of the guess, which stays in view however much room the coach takes.
    pub field: NodeRef,
    #[prop_or_default]
    pub dialog: Html,
    /// The keypad or the result.
    pub below: Html,
    /// What a screen reader says of the last move.
    pub status: Option<String>,
}

/// The frame that the solo game, the duel and the puzzles share.
#[component]
pub fn NumbersLayout(props: &NumbersLayoutProps) -> Html {
    let play = &props.play;
    use_revealing(&props.field);
    let ways_to_play = html! {
        <WaysToPlay current={props.variant} on_way={&props.on_way} on_follow={play.sends(PlayAction::CloseDialog)} />
    };
    let class = classes!("numbers", props.class.clone(), props.coach.is_some().then_some("coached"));
    html! {
        <GameFrame play={play.clone()} {class} {ways_to_play}>
            <div class="toolbar"><ModeButton play={play.clone()} />{props.toolbar.clone()}</div>
            <div class="board" tabindex="0" role="group" aria-label={common::board()}>{props.children.clone()}</div>
            <aside>
                {props.coach.clone()}
                <OwnRecord game={play.game} player={play.viewer} mode={play.mode.clone()} />
            </aside>
            <div class="below">{props.below.clone()}</div>
            <p class="unseen" role="status">{props.status.clone()}</p>
            {props.dialog.clone()}
        </GameFrame>
    }
}
