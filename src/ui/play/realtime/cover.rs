use crate::{
    records::Kind,
    text::common,
    ui::{
        play::{play_view::PlayView, state::PlayAction},
        widgets::{Button, use_focus},
    },
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CoverProps {
    pub play: PlayView,
    pub has_begun: bool,
    pub lesson: Option<Html>,
    pub on_resume: Callback<()>,
    pub on_controls: Callback<()>,
    pub children: Html,
}

/// What lies over the board before the start and during a pause.
#[component]
pub fn Cover(CoverProps { play, has_begun, lesson, on_resume, on_controls, children }: &CoverProps) -> Html {
    let resume = use_focus(play.id);
    html! {
        <div class={classes!("card", "cover", (play.mode.kind == Kind::Practice).then_some("aside"))}>
            if *has_begun {
                <h2>{common::paused()}</h2>
            }
            {lesson.clone()}
            <button type="button" id="resume" ref={resume} class="primary" onclick={on_resume.reform(drop)}>
                {if *has_begun { common::resume() } else { common::start() }}
            </button>
            <div class="actions">
                <Button label={common::controls()} on_press={on_controls} />
                if *has_begun {
                    <Button label={common::new_game()} on_press={play.sends(PlayAction::NewGame)} />
                }
            </div>
            {children.clone()}
        </div>
    }
}
