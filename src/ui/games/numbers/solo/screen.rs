use super::hints::HintCard;
use super::review::{FromPerfect, REVIEW};
use super::state::{Action, NumbersState};
use crate::records::{Library, Owner};
use crate::rules::numbers::{Notes, Round};
use crate::rules::{Rules, Status};
use crate::text::numbers;
use crate::ui::games::numbers::board::{ClueList, GuessBoard};
use crate::ui::games::numbers::layout::NumbersLayout;
use crate::ui::games::numbers::sides::SideBoard;
use crate::ui::games::numbers::tiles::{Tiles, colours_class, tiles_of};
use crate::ui::games::numbers::typing::{GuessField, Keypad, TypingView, use_typing};
use crate::ui::games::numbers::{feedback, help, words};
use crate::ui::play::{
    CoachWait, GameResult, Opened, PlayAction, PlayDialog, PlayView, ScreenHandle, use_callback_of,
    use_coach, use_is_first_game, use_records, use_screen, use_thinking_ahead,
};
use crate::ui::prelude::*;

type Handle = ScreenHandle<NumbersState>;

#[component]
pub fn NumbersScreen(opened: &Opened<Round>) -> Html {
    let screen = use_screen(|library| NumbersState::new(opened.open_game(), library));
    let (state, records) = (screen.read(), use_records());
    let (game, round) = (&state.play.game, state.round());
    let typing = use_typing(&screen, round.variant(), game.side_state(), game.record().id);
    use_coach(state.hint.as_ref(), screen.callback(Action::Coached));
    use_coach(state.review.as_ref(), screen.callback(Action::Reviewed));
    use_thinking_ahead(state.to_think_about());

    let play = PlayView::of(&state.play, opened.game, use_callback_of(&screen, Action::Play));
    let is_first_game = use_is_first_game(&play);
    let rating = if round.has_begun() { state.rating(&records.read()) } else { None };
    let is_given_up = !Round::GAME.is_rated_whole(&game.record().transcript);
    let rating = html! { <FromPerfect {rating} {is_given_up} /> };
    let help = html! { if play.dialog.is_some() { {help::solo(round.variant())} } };
    let toolbar = html! {
        if !game.is_over() {
            <Button
                class="pill quiet"
                label={common::give_up()}
                on_press={play.opens(PlayDialog::ConfirmGivingUp)}
            />
            <Button
                class="pill quiet"
                label={common::new_game()}
                on_press={play.sends(PlayAction::NewGame)}
            />
        }
    };
    let below =
        if game.is_over() { result(&screen, play.clone(), &rating) } else { keypad(&screen, &typing) };
    html! {
        <NumbersLayout
            {play}
            class={classes!(colours_class(round.variant()))}
            variant={round.variant()}
            on_choose={screen.callback(Action::ChooseMode)}
            {help}
            {toolbar}
            coach={coach(&screen, &typing.field)}
            field={typing.field.clone()}
            {below}
            status={round.clues().last().map(|&clue| words::clue(round.clues().len(), clue))}
        >
            if state.shows_review {
                {review(&screen, rating)}
            } else {
                {board(&state, typing.clone(), is_first_game, &records.read())}
            }
        </NumbersLayout>
    }
}

fn board(state: &NumbersState, view: TypingView, is_first_game: bool, library: &Library) -> Html {
    let (round, clues) = (state.round(), state.round().clues().to_vec());
    if let Some((name, theirs)) = state.rivals_game() {
        return html! {
            <GuessBoard>
                <div class="sides" data-places={round.variant().places().to_string()}>
                    <SideBoard
                        name={set_apart(library.players().name_of(state.play.game.viewer()))}
                        {clues}
                        label={numbers::guesses()}
                    />
                    <SideBoard
                        name={set_apart(name)}
                        clues={theirs.clues().to_vec()}
                        label={numbers::rivals_guesses()}
                    />
                </div>
            </GuessBoard>
        };
    } else if state.play.game.is_over() {
        return html! { <GuessBoard><ClueList {clues} /></GuessBoard> };
    }
    // The first answer is explained in the room of a row to come.
    let tip = (is_first_game && clues.len() == 1).then(|| clues[0].feedback);
    let blank_rows = round.turns_left().saturating_sub(1 + usize::from(tip.is_some()));
    html! {
        <GuessBoard {blank_rows} places={round.variant().places()}>
            <ClueList {clues} notes={view.notes} on_note={view.on_note()} />
            {tip.map(feedback::explain)}
            <GuessField {view} />
        </GuessBoard>
    }
}

fn review(screen: &Handle, rating: Html) -> Html {
    let state = screen.read();
    let Some(consultation) = &state.review else { return Html::default() };
    let clues = state.round().clues().to_vec();
    html! {
        <div class="review">
            {rating}
            if let Some(review) = consultation.answer().cloned() {
                {when_loaded(REVIEW, StandIn::Inline, move |show| show(clues.clone(), review.clone()))}
            } else {
                <CoachWait
                    has_failed={consultation.has_failed()}
                    on_ask_again={screen.callback(|()| Action::AskAgain)}
                />
            }
        </div>
    }
}

fn coach(screen: &Handle, field: &NodeRef) -> Option<Html> {
    let (state, field) = (screen.read(), field.clone());
    let hint = state.hint.as_ref()?;
    Some(html! {
        <HintCard
            hint={hint.answer().cloned()}
            has_failed={hint.has_failed()}
            wants_advice={state.wants_advice}
            variant={state.round().variant()}
            turns_left={state.round().turns_left()}
            on_ask_again={screen.callback(|()| Action::AskAgain)}
            on_close={screen.callback(|()| Action::CloseCoach).reform(move |()| focus(&field))}
        />
    })
}

fn keypad(screen: &Handle, view: &TypingView) -> Html {
    let state = screen.read();
    let prompt = match state.round().clues() {
        [] if colours_class(view.codes).is_some() => numbers::prompt_shapes().into(),
        [] if view.codes.repeats => numbers::prompt_repeats(view.codes.places()),
        [] => numbers::prompt(view.codes.places()),
        _ => numbers::tries_left(state.round().turns_left()),
    };
    html! {
        <Keypad view={view.clone()} {prompt}>
            <Button label={common::hint()} on_press={screen.callback(|()| Action::Hint)} />
        </Keypad>
    }
}

fn result(screen: &Handle, play: PlayView, rating: &Html) -> Html {
    let state = screen.read();
    let round = state.round();
    let headline = match round.status() {
        Status::Won if play.owner == Owner::Viewer => numbers::solved(round.clues().len()),
        Status::Won => numbers::won_in(round.clues().len()),
        _ => numbers::number_was(round.secret().to_string()),
    };
    let actions = html! {
        if round.has_begun() {
            <Toggle
                label={common::review()}
                is_on={state.shows_review}
                on_press={screen.callback(|()| Action::ToggleReview)}
            />
        }
    };
    html! {
        <GameResult {play} {headline} {actions}>
            if round.status() == Status::Lost && colours_class(round.variant()).is_some() {
                <div class="row" aria-hidden="true">
                    <Tiles tiles={tiles_of(round.secret(), Notes::default())} />
                </div>
            }
            if round.has_begun() && !state.shows_review {
                {rating.clone()}
            }
        </GameResult>
    }
}
