use super::figures;
use super::state::Action;
use crate::records::Library;
use crate::rules::eggs::{Bests, Outcome};
use crate::text::eggs;
use crate::ui::play::{GameResult, PlayView, use_records};
use crate::ui::prelude::*;

#[autoprops]
#[component]
pub fn EggsResult(
    play: &PlayView,
    outcome: &Outcome,
    /// What the coach says of the click that struck a bone.
    verdict: &Option<String>,
    /// By kind. `None` where they are no longer kept.
    clicks: &Option<[u32; 3]>,
    on_action: &Callback<Action>,
) -> Html {
    let (records, shows_figures) = (use_records(), use_state(|| false));
    let (time, bests) = (format::seconds(outcome.millis), bests(play, &records.read()));
    let headline = match verdict {
        _ if outcome.won => eggs::cleared(time),
        Some(_) => eggs::struck(time),
        None => eggs::left_unfinished(time),
    };
    let show_figures = setter(&shows_figures);
    html! {
        <GameResult
            play={play.clone()}
            {headline}
            takes_focus=false
            offers_retry=true
            next_label={eggs::next_field()}
        >
            <p class="soft" role="status">{verdict.as_ref().map(eggs::good_try)}</p>
            <div class="actions further">
                if verdict.is_some() {
                    <Button
                        class="pill"
                        label={common::undo()}
                        on_press={on_action.reform(|()| Action::Undo)}
                    />
                }
                if clicks.is_some() {
                    <Button
                        class="pill"
                        label={common::review()}
                        on_press={on_action.reform(|()| Action::OpenReview)}
                    />
                    <Button
                        class="pill"
                        label={common::replay()}
                        on_press={on_action.reform(|()| Action::OpenReplay)}
                    />
                }
                <Button class="pill" label={eggs::figures()} on_press={show_figures.reform(|()| true)} />
            </div>
            if *shows_figures {
                <Dialog title={eggs::figures()} on_close={show_figures.reform(|()| false)}>
                    {figures::explained(outcome, *clicks)}
                    <p class="soft">{bests}</p>
                </Dialog>
            }
        </GameResult>
    }
}

fn bests(play: &PlayView, library: &Library) -> Option<String> {
    let stats = library.standings().in_mode(play.player()?, &play.mode);
    let Bests { speed, efficiency } = stats.totals();
    let time = format::rank(stats.best_rank(play.mode.game)?);
    Some(eggs::bests(time, format::decimal(speed, 2), format::percent(efficiency)))
}
