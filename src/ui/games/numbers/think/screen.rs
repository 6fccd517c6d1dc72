use super::state::{Action, PAGE, ThinkState};
use crate::rules::numbers::{Code, Notes, ReverseRound};
use crate::text::numbers;
use crate::ui::games::numbers::board::{ClueList, GuessBoard};
use crate::ui::games::numbers::tiles::{Tiles, tiles_of};
use crate::ui::games::numbers::{help, modes, words};
use crate::ui::play::{
    CoachWait, Consultation, Destination, PageHeader, PageProps, ScreenHandle, use_coach, use_screen,
};
use crate::ui::prelude::*;

#[component]
pub fn ThinkScreen(&PageProps { game, player }: &PageProps) -> Html {
    let screen = use_screen(|library| ThinkState::open(library, player));
    let state = screen.read();
    use_coach(state.coach.as_ref(), screen.callback(Action::Coached));

    let clues = state.round.clues();
    let has_failed = state.coach.as_ref().is_some_and(Consultation::has_failed);
    let is_solved = state.coach.is_none() && state.round.is_solved();
    let question = match state.guess() {
        Some(guess) => numbers::think_guess(guess.to_string()),
        None if is_solved => numbers::think_solved(clues.len()),
        None if state.coach.is_some() && !has_failed => common::thinking().into(),
        None => String::new(),
    };
    let new_game = |class: &'static str| {
        html! { <Button {class} label={common::new_game()} on_press={screen.callback(|()| Action::Restart)} /> }
    };
    html! {
        <div class="screen play numbers think" data-game={game.info.home}>
            <PageHeader
                {game}
                {player}
                name={numbers::think()}
                mode={Destination::Page(PAGE)}
                help={|()| help::think(ReverseRound::VARIANT)}
                mode_controls={modes::controls()}
            />
            <div class="toolbar">
                if !clues.is_empty() {
                    <Button
                        class="quiet"
                        label={common::undo()}
                        on_press={screen.callback(|()| Action::Undo)}
                    />
                }
                if !clues.is_empty() && !is_solved {
                    {new_game("quiet")}
                }
            </div>
            <div class="board" tabindex="0" role="group" aria-label={common::board()}>
                if clues.is_empty() {
                    <p class="soft">{numbers::think_intro()}</p>
                }
                <GuessBoard rows={clues.len() + 1}>
                    <ClueList clues={clues.to_vec()} marked={state.mistakes()} />
                    if let Some(guess) = state.guess() {
                        <div class="row entry" aria-hidden="true">
                            <Tiles tiles={tiles_of(guess, Notes::default())} />
                        </div>
                    }
                </GuessBoard>
            </div>
            <div class="below stack">
                <div class="question"><Bull /><p role="status">{question}</p></div>
                if has_failed {
                    <CoachWait has_failed=true on_ask_again={screen.callback(|()| Action::AskAgain)} />
                } else if state.coach.is_some() {
                    {answer_form(&screen)}
                } else if is_solved {
                    {new_game("primary")}
                } else {
                    {contradiction(&screen)}
                }
            </div>
        </div>
    }
}

fn answer_form(screen: &ScreenHandle<ThinkState>) -> Html {
    let state = screen.read();
    let counts = |label, chosen: Option<u8>, tap: fn(u8) -> Action| {
        html! {
            <ToggleRow {label}>
                for count in 0..=ReverseRound::VARIANT.places() as u8 {
                    <Toggle
                        label={count.to_string()}
                        is_on={chosen == Some(count)}
                        on_press={screen.callback(move |()| tap(count))}
                    />
                }
            </ToggleRow>
        }
    };
    html! {
        <Form on_submit={screen.callback(|()| Action::Answer)}>
            {counts(numbers::count_a(), state.counts().map(|counts| counts.a), Action::TapA)}
            {counts(numbers::count_b(), state.counts().map(|counts| counts.b), Action::TapB)}
            <div class="actions">
                <TextField
                    id="answer"
                    label={numbers::your_answer()}
                    value={state.typed_answer.clone()}
                    on_change={screen.callback(Action::TypeAnswer)}
                />
                <button class="primary">{numbers::answer()}</button>
            </div>
            if let Some(error) = state.answer_error {
                <Alert message={words::answer_error(error)} />
            }
        </Form>
    }
}

fn contradiction(screen: &ScreenHandle<ThinkState>) -> Html {
    let state = screen.read();
    let message = match state.secret {
        None => numbers::think_contradiction().into(),
        Some(Ok(secret)) => mistakes(&state.round, secret),
        Some(Err(refusal)) => words::refusal(refusal, ReverseRound::VARIANT),
    };
    let is_found = matches!(state.secret, Some(Ok(_)));
    html! {
        <div class="stack">
            <Alert {message} />
            <Form class="actions" on_submit={screen.callback(|()| Action::FindMistake)}>
                <TextField
                    id="secret"
                    label={numbers::your_number()}
                    value={state.typed_secret.clone()}
                    on_change={screen.callback(Action::TypeSecret)}
                    is_numeric=true
                />
                if is_found {
                    <Button
                        class="primary"
                        label={numbers::correct()}
                        on_press={screen.callback(|()| Action::Correct)}
                    />
                } else {
                    <button class="primary">{numbers::find_mistake()}</button>
                }
            </Form>
        </div>
    }
}

/// Points at the answers that do not fit the secret.
fn mistakes(round: &ReverseRound, secret: Code) -> String {
    let sentences: Vec<String> = (round.mistakes(secret).into_iter())
        .map(|place| {
            let (turn, clue) = (place + 1, round.clues()[place]);
            let right = secret.answer(clue.guess);
            numbers::mistake(turn, clue.guess.to_string(), right.to_string(), clue.feedback.to_string())
        })
        .collect();
    sentences.join(" ")
}
