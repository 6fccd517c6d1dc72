use crate::records::Kind;
use crate::ui::play::play_view::PlayView;
use crate::ui::play::state::PlayAction;
use crate::ui::prelude::*;

/// What lies over the board before the start and during a pause.
#[autoprops]
#[component]
pub fn Cover(
    play: &PlayView,
    has_begun: bool,
    tip: &Option<Html>,
    on_resume: &Callback<()>,
    on_controls: &Callback<()>,
    children: &Html,
) -> Html {
    let resume = use_focus(play.id);
    html! {
        <div class={classes!("card", "cover", (play.mode.kind == Kind::Practice).then_some("aside"))}>
            if has_begun {
                <h2>{common::paused()}</h2>
            }
            {tip.clone()}
            <button type="button" id="resume" ref={resume} class="primary" onclick={on_resume.reform(drop)}>
                {if has_begun { common::resume() } else { common::start() }}
            </button>
            <div class="actions">
                <Button label={common::controls()} on_press={on_controls} />
                if has_begun {
                    <Button label={common::new_game()} on_press={play.sends(PlayAction::NewGame)} />
                }
            </div>
            {children.clone()}
        </div>
    }
}
