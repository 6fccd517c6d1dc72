use super::hints::HintCard;
use super::review::{FromPerfect, REVIEW};
use super::state::{Action, NumbersState};
use crate::records::{Address, Library, Owner};
use crate::rules::Rules;
use crate::rules::numbers::{Notes, Round, Variant, puzzle};
use crate::text::numbers;
use crate::ui::games::numbers::board::{ClueList, GuessBoard};
use crate::ui::games::numbers::layout::NumbersLayout;
use crate::ui::games::numbers::sides::SideBoard;
use crate::ui::games::numbers::tiles::{Tiles, colours_class, tiles_of};
use crate::ui::games::numbers::typing::{GuessField, Keypad, TypingView, use_typing};
use crate::ui::games::numbers::{feedback, help, words};
use crate::ui::play::{
    CoachWait, GameResult, NextStep, Offer, Opened, PlayAction, PlayDialog, PlayView, ScreenHandle, Summary,
    use_callback_of, use_coach, use_is_first_game, use_records, use_screen, use_thinking_ahead,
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
    let variant = round.variant();
    let toolbar = html! {
        if !game.is_over() {
            <Button
                class="quiet"
                label={common::give_up()}
                on_press={play.opens(PlayDialog::ConfirmGivingUp)}
            />
            <Button
                class="quiet"
                label={common::new_game()}
                on_press={play.sends(PlayAction::NewGame)}
            />
        }
    };
    let below = if game.is_over() {
        result(&screen, play.clone(), &rating)
    } else {
        keypad(&screen, &typing, is_first_game)
    };
    html! {
        <NumbersLayout
            {play}
            class={classes!(colours_class(round.variant()))}
            help={move |()| help::solo(variant)}
            {toolbar}
            review={state.shows_review.then(|| review(&screen, rating))}
            field={typing.field.clone()}
            {below}
            status={round.clues().last().map(|&clue| words::clue(round.clues().len(), clue))}
        >
            {board(&state, typing.clone(), &records.read())}
        </NumbersLayout>
    }
}

fn board(state: &NumbersState, view: TypingView, library: &Library) -> Html {
    let (round, clues) = (state.round(), state.round().clues().to_vec());
    if let Some((name, theirs)) = state.rivals_game() {
        return html! {
            <GuessBoard places={round.variant().places()}>
                <div class="sides">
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
        return html! {
            <GuessBoard rows={clues.len()} places={round.variant().places()}><ClueList {clues} /></GuessBoard>
        };
    }
    html! {
        <GuessBoard blank_rows={round.turns_left().saturating_sub(1)} places={round.variant().places()}>
            <ClueList {clues} notes={view.notes} on_note={view.on_note()} />
            <GuessField {view} />
        </GuessBoard>
    }
}

fn review(screen: &Handle, rating: Html) -> Html {
    let state = screen.read();
    let Some(consultation) = &state.review else { return Html::default() };
    let clues = state.round().clues().to_vec();
    html! {
        <div class="review" tabindex="0" role="group" aria-label={numbers::about_this_game()}>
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

fn keypad(screen: &Handle, view: &TypingView, is_first_game: bool) -> Html {
    let state = screen.read();
    let prompt: Html = match state.round().clues() {
        [] if colours_class(view.codes).is_some() => numbers::prompt_shapes().into(),
        [] if view.codes.repeats => numbers::prompt_repeats(view.codes.places()).into(),
        [] => numbers::prompt(view.codes.places()).into(),
        [.., last] if is_first_game && state.round().turns_left() > 1 => feedback::explain(last.feedback),
        _ => numbers::tries_left(state.round().turns_left()).into(),
    };
    html! {
        <Keypad view={view.clone()} {prompt} coach={coach(screen, &view.field)}>
            <Button label={common::hint()} on_press={screen.callback(|()| Action::Hint)} />
        </Keypad>
    }
}

fn result(screen: &Handle, play: PlayView, rating: &Html) -> Html {
    let state = screen.read();
    let (round, variant) = (state.round(), state.round().variant());
    let mut summary = Summary::new(&play, numbers::solved(round.clues().len()));
    if !play.is_won() {
        let secret = numbers::number_was(round.secret().to_string());
        summary.headline = common::good_try(&secret);
        summary.remark = (play.owner != Owner::Viewer).then_some(secret);
        summary.next_step = Some(easier(&play, variant));
        if colours_class(variant).is_some() {
            let tiles = tiles_of(round.secret(), Notes::default());
            summary.picture = html! { <div class="row secret" aria-hidden="true"><Tiles {tiles} /></div> };
        }
    }
    if round.has_begun() {
        let review = Offer::new(common::review(), screen.callback(|()| Action::ToggleReview));
        summary.offers.push(Offer { is_on: Some(state.shows_review), ..review });
    }
    if round.has_begun() && !state.shows_review {
        summary.details = rating.clone();
    }
    html! { <GameResult {play} {summary} /> }
}

/// Below Easy there are the puzzles, which have no limit of tries.
fn easier(play: &PlayView, variant: Variant) -> NextStep {
    if variant == Variant::EASY {
        return NextStep {
            label: common::try_mode(numbers::puzzles()),
            hash: Address::Current.hash(puzzle::GAME),
        };
    }
    let easier = if variant.size() > Variant::CLASSIC.size() { Variant::CLASSIC } else { Variant::EASY };
    NextStep::trying(play, &words::variant_name(easier), easier)
}
