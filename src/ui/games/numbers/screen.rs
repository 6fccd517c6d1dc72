use super::{
    board::{GuessBoard, GuessField},
    feedback,
    hints::HintCard,
    keypad::Keypad,
    review::Review,
    state::{Action, NumbersState},
    typing,
    ways_to_play::WaysToPlay,
    words,
};
use crate::{
    records::Owner,
    rules::{Rules, Status, numbers::Round},
    text::{common, numbers},
    ui::{
        play::{
            GameFrame, GameResult, ModeButton, Opened, OwnRecord, PlayAction, PlayDialog, PlayView,
            ScreenHandle, use_callback_of, use_coach, use_is_first_game, use_screen,
        },
        widgets::{Alert, Button, Toggle, focus, use_focus, use_listeners},
    },
};
use yew::prelude::*;

type Handle = ScreenHandle<NumbersState>;

#[component]
pub fn NumbersScreen(opened: &Opened<Round>) -> Html {
    let screen = use_screen(|library| NumbersState::new(opened.open_game(), library));
    let state = screen.read();
    let field = use_focus(state.play.game.record().id);
    let on_action = use_callback_of(&screen, Action::Play);
    let on_edit = Callback::clone(&use_memo((), |_| typing::editor(&screen, &field)));
    use_listeners(|| vec![typing::listen(on_edit.clone(), field.clone())]);
    use_coach(state.hint.as_ref(), screen.callback(Action::Coached));
    use_coach(state.review.as_ref(), screen.callback(Action::Reviewed));

    let (play, round) = (PlayView::of(&state.play, opened.game, on_action), state.round());
    let is_first_game = use_is_first_game(&play);
    let is_playing = !state.play.game.is_over();
    let ways_to_play = html! {
        <WaysToPlay
            current={round.variant()}
            on_choose={screen.callback(Action::Choose)}
            on_challenge={screen.callback(|(variant, secret)| Action::MakeChallenge(variant, secret))}
        />
    };
    let shared_lines: String = round.clues().iter().map(|clue| format!("{}\n", clue.feedback)).collect();
    let class = classes!("numbers", state.hint.is_some().then_some("coached"));
    html! {
        <GameFrame play={play.clone()} {class} {ways_to_play} {shared_lines}>
            <div class="toolbar">
                <ModeButton play={play.clone()} />
                if is_playing {
                    <Button class="pill quiet" label={common::give_up()} on_press={play.sends(PlayAction::Open(PlayDialog::ConfirmGivingUp))} />
                    <Button class="pill quiet" label={common::new_game()} on_press={play.sends(PlayAction::NewGame)} />
                }
            </div>
            <div class="board" tabindex="0" role="group" aria-label={common::board()}>
                {board(&screen, &field, &on_edit, is_first_game)}
            </div>
            <aside>
                {coach(&screen, &field)}
                <OwnRecord game={play.game} player={play.viewer} mode={play.mode.clone()} />
            </aside>
            <div class="below">
                {if is_playing { controls(&state, on_edit) } else { result(&screen, play) }}
            </div>
            <p class="unseen" role="status">
                {round.clues().last().map(|&clue| words::clue(round.clues().len(), clue))}
            </p>
        </GameFrame>
    }
}

fn board(screen: &Handle, field: &NodeRef, on_edit: &Callback<Action>, is_first_game: bool) -> Html {
    let state = screen.read();
    let (clues, variant) = (state.round().clues().to_vec(), state.round().variant());
    // The first answer is explained in the room of a row to come.
    let lesson = clues.first().filter(|_| is_first_game && clues.len() == 1).map(|clue| clue.feedback);
    let blank_rows = state.round().turns_left().saturating_sub(1 + usize::from(lesson.is_some()));
    match &state.review {
        Some(review) => html! {
            <Review
                {clues}
                secrets={variant.size() as u32}
                verdicts={review.answer().cloned()}
                has_failed={review.has_failed()}
                on_ask_again={screen.callback(|()| Action::AskAgain)}
            />
        },
        None if state.play.game.is_over() => html! { <GuessBoard {clues} places={variant.places()} /> },
        None => html! {
            <GuessBoard {clues} places={variant.places()} {blank_rows}>
                {lesson.map(feedback::explain)}
                <GuessField
                    places={variant.places()}
                    typed={state.typed.clone()}
                    node={field}
                    on_edit={screen.callback(Action::Edited)}
                    on_submit={on_edit.reform(|()| Action::Submit)}
                />
            </GuessBoard>
        },
    }
}

fn coach(screen: &Handle, field: &NodeRef) -> Html {
    let (state, field) = (screen.read(), field.clone());
    let Some(hint) = &state.hint else { return Html::default() };
    html! {
        <HintCard
            hint={hint.answer().cloned()}
            has_failed={hint.has_failed()}
            wants_advice={state.wants_advice}
            symbols={state.round().variant().symbols()}
            turns_left={state.round().turns_left()}
            on_ask_again={screen.callback(|()| Action::AskAgain)}
            on_close={screen.callback(|()| Action::CloseCoach).reform(move |()| focus(&field))}
        />
    }
}

fn controls(state: &NumbersState, on_action: Callback<Action>) -> Html {
    let (round, variant) = (state.round(), state.round().variant());
    let prompt = match round.clues() {
        _ if state.is_noting => numbers::notes_on().into(),
        [] if variant.repeats => numbers::prompt_repeats(variant.places()),
        [] => numbers::prompt(variant.places()),
        _ => numbers::tries_left(round.turns_left()),
    };
    html! {
        <>
            <div class="message">
                if let Some(refusal) = state.refusal {
                    <Alert message={words::refusal(refusal, variant)} />
                } else {
                    <p class="soft">{prompt}</p>
                }
            </div>
            <Keypad symbols={variant.symbols()} notes={state.play.game.side_state()} is_noting={state.is_noting} {on_action} />
        </>
    }
}

fn result(screen: &Handle, play: PlayView) -> Html {
    let state = screen.read();
    let round = state.round();
    let headline = match round.status() {
        Status::Won if play.owner == Owner::Viewer => numbers::solved(round.clues().len()),
        Status::Won => numbers::won_in(round.clues().len()),
        _ => numbers::number_was(round.secret().to_string()),
    };
    let actions = html! {
        if round.has_begun() {
            <Toggle label={numbers::review()} is_on={state.review.is_some()} on_press={screen.callback(|()| Action::ToggleReview)} />
        }
    };
    html! { <GameResult {play} {headline} {actions} /> }
}
