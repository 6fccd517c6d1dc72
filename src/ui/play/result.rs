use super::comparison::Comparison;
use super::play_view::PlayView;
use super::remarks::Remarks;
use super::state::PlayAction;
use crate::ui::prelude::*;

#[autoprops]
#[component]
pub fn GameResult(
    play: &PlayView,
    headline: &AttrValue,
    /// Off where the keyboard still has work on the board.
    #[prop_or(true)]
    takes_focus: bool,
    /// Buttons of the game's own.
    #[prop_or_default]
    actions: &Html,
    #[prop_or_default] offers_retry: bool,
    #[prop_or(common::new_game())] next_label: &'static str,
    #[prop_or(PlayAction::NewGame)] next_action: &PlayAction,
    #[prop_or_default] children: &Html,
) -> Html {
    let (play, heading) = (play, use_node_ref());
    use_effect_with((heading.clone(), takes_focus), |(heading, takes_focus)| {
        if *takes_focus {
            focus(heading);
        }
    });
    let is_won = play.outcome.as_ref().is_some_and(|outcome| outcome.won);
    html! {
        <section class={classes!("result", is_won.then_some("won"))}>
            <div aria-live="polite"><h2 id="result" ref={heading} tabindex="-1">{headline}</h2></div>
            {children.clone()}
            if let Some((rival, ending)) = play.rival.clone().zip(play.against_rival) {
                <Comparison play={play.clone()} {rival} {ending} />
            }
            <Remarks play={play.clone()} />
            <div class="actions">
                {actions.clone()}
                if offers_retry {
                    <Button label={common::retry()} on_press={play.sends(PlayAction::Retry)} />
                }
                <Button label={common::share()} on_press={play.sends(PlayAction::Share)} />
                <Button class="primary" label={next_label} on_press={play.sends(next_action.clone())} />
            </div>
        </section>
    }
}
