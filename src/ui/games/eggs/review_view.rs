//! The review's card and timeline.

use super::advice::{Advice, lesson_for};
use super::layout::Layout;
use super::review::{ReviewAction, Reviewing};
use super::state::Action;
use crate::coach::eggs::{Review, Verdict};
use crate::rules::eggs::Round;
use crate::text::eggs;
use crate::ui::play::{CoachCard, CoachWait, NextStep, ReplayAction, ReplayBar};
use crate::ui::prelude::*;

/// `shown` is the game at the review's position.
pub fn card(reviewing: &Reviewing, shown: &Round, layout: Layout, on_action: &Callback<Action>) -> Html {
    let on_review = on_action.reform(Action::Review);
    let has_steps = reviewing.verdict().and_then(Verdict::instead).is_some_and(|hint| hint.steps().len() > 1);
    let on_next_step = has_steps.then(|| on_review.reform(|()| ReviewAction::NextReason));
    html! {
        <CoachCard on_close={on_action.reform(|()| Action::CloseReview)} {on_next_step}>
            if let Some(review) = reviewing.verdicts.answer() {
                if let Some(verdict) = reviewing.verdict() {
                    {Advice::of_verdict(verdict, reviewing.presses, shown, layout).view()}
                    {lesson_for(verdict).map(|lesson| NextStep::learning(lesson).link())}
                }
                {summary(review, &on_review)}
            } else {
                <CoachWait
                    has_failed={reviewing.verdicts.has_failed()}
                    on_ask_again={on_review.reform(|()| ReviewAction::AskAgain)}
                />
            }
        </CoachCard>
    }
}

fn summary(review: &Review, on_review: &Callback<ReviewAction>) -> Html {
    let count = |is: fn(&Verdict) -> bool| review.verdicts.iter().filter(|verdict| is(verdict)).count();
    let forced = count(|verdict| matches!(verdict, Verdict::Forced { .. }));
    let needless = count(|verdict| matches!(verdict, Verdict::Needless { .. }));
    let seek =
        |click: usize| on_review.reform(move |()| ReviewAction::Replay(ReplayAction::Seek(click as u32)));
    html! {
        <>
            <p class="soft">
                {eggs::review_summary(forced, needless, count(|verdict| *verdict == Verdict::Wasted))}
            </p>
            if !review.pauses.is_empty() {
                <p class="soft">{eggs::longest_pauses()}</p>
                <div class="pills">
                    for &(click, millis) in &review.pauses {
                        <Button label={format::seconds(millis)} on_press={seek(click)} />
                    }
                </div>
            }
        </>
    }
}

pub fn timeline(reviewing: &Reviewing, on_action: &Callback<Action>) -> Html {
    let on_review = on_action.reform(Action::Review);
    html! {
        <ReplayBar
            playback={reviewing.playback}
            moments={reviewing.moments()}
            on_action={on_review.reform(ReviewAction::Replay)}
            on_play_from_here={on_action.reform(|()| Action::PlayFromHere)}
            on_close={on_action.reform(|()| Action::CloseReview)}
        >
            <Toggle
                class="odds"
                label={eggs::odds()}
                is_on={reviewing.shows_odds}
                on_press={on_review.reform(|()| ReviewAction::ToggleOdds)}
            />
        </ReplayBar>
    }
}
