use super::{comparison::Comparison, play_view::PlayView, remarks::Remarks, state::PlayAction};
use crate::{
    text::common,
    ui::widgets::{Button, focus},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GameResultProps {
    pub play: PlayView,
    pub headline: AttrValue,
    /// Off where the keyboard still has work on the board.
    #[prop_or(true)]
    pub takes_focus: bool,
    /// Buttons of the game's own.
    #[prop_or_default]
    pub actions: Html,
    #[prop_or_default]
    pub offers_retry: bool,
    #[prop_or(common::new_game())]
    pub next_label: &'static str,
    #[prop_or(PlayAction::NewGame)]
    pub next_action: PlayAction,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn GameResult(props: &GameResultProps) -> Html {
    let (play, heading) = (&props.play, use_node_ref());
    use_effect_with((heading.clone(), props.takes_focus), |(heading, takes_focus)| {
        if *takes_focus {
            focus(heading);
        }
    });
    let is_won = play.outcome.as_ref().is_some_and(|outcome| outcome.won);
    html! {
        <section class={classes!("result", is_won.then_some("won"))}>
            <div aria-live="polite"><h2 id="result" ref={heading} tabindex="-1">{&props.headline}</h2></div>
            {props.children.clone()}
            if let Some((rival, ending)) = play.rival.clone().zip(play.against_rival) {
                <Comparison play={play.clone()} {rival} {ending} />
            }
            <Remarks play={play.clone()} />
            <div class="actions">
                {props.actions.clone()}
                if props.offers_retry {
                    <Button label={common::retry()} on_press={play.sends(PlayAction::Retry)} />
                }
                <Button label={common::share()} on_press={play.sends(PlayAction::Share)} />
                <Button class="primary" label={props.next_label} on_press={play.sends(props.next_action.clone())} />
            </div>
        </section>
    }
}
