use crate::ui::play::play_view::PlayView;
use crate::ui::play::state::PlayAction;
use crate::ui::play::summary::NextStep;
use crate::ui::prelude::*;

/// What takes the touch pad's place before the start and during a pause. The board stays in view.
#[autoprops]
#[component]
pub fn Cover(
    play: &PlayView,
    has_begun: bool,
    tip: &Option<Html>,
    way_back: &Option<NextStep>,
    on_resume: &Callback<()>,
    on_controls: &Callback<()>,
    children: &Html,
) -> Html {
    let resume = use_focus(play.id);
    html! {
        <div class="cover">
            <div class="cover-words" tabindex="0" role="group" aria-label={common::before_play()}>
                if has_begun {
                    <h2>{common::paused()}</h2>
                }
                {children.clone()}
                {tip.clone()}
                if has_begun && let Some(way_back) = way_back {
                    {way_back.link()}
                }
            </div>
            <div class="actions">
                <Button label={common::controls()} on_press={on_controls} />
                if has_begun {
                    <Button label={common::new_game()} on_press={play.sends(PlayAction::NewGame)} />
                } else if let Some(NextStep { label, hash }) = way_back {
                    <a class="button" href={hash.clone()}>{label}</a>
                }
                <button type="button" id="resume" ref={resume} class="primary" onclick={on_resume.reform(drop)}>
                    {if has_begun { common::resume() } else { common::start() }}
                </button>
            </div>
        </div>
    }
}
