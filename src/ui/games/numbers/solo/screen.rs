use super::hints::HintCardProps;
use super::rating;
use super::retry::ComparisonProps;
use super::review::ReviewListProps;
use super::state::{Action, NumbersState};
use super::teacher::TEACHER;
use crate::coach::numbers::HintQuestion;
use crate::records::{Address, Library, Owner};
use crate::rules::numbers::{Notes, Round, Variant, puzzle};
use crate::rules::{Rating, Rules};
use crate::text::numbers;
use crate::ui::games::numbers::board::{ClueList, GuessBoard};
use crate::ui::games::numbers::layout::NumbersLayout;
use crate::ui::games::numbers::sides::SideBoard;
use crate::ui::games::numbers::syllabus::LESSONS;
use crate::ui::games::numbers::tiles::{Tiles, colours_class, tiles_of, with_shapes};
use crate::ui::games::numbers::typing::{GuessField, Keypad, TypingView, use_typing};
use crate::ui::games::numbers::{feedback, help, words};
use crate::ui::play::{
    CoachCard, CoachWait, GameResult, NextStep, Offer, Opened, PlayAction, PlayDialog, PlayView,
    ScreenHandle, Summary, lessons_hash, use_callback_of, use_coach, use_is_first_game, use_records,
    use_screen, use_thinking_ahead,
};
use crate::ui::prelude::*;

type Handle = ScreenHandle<NumbersState>;

#[component]
pub fn NumbersScreen(opened: &Opened<Round>) -> Html {
    let screen = use_screen(|library| NumbersState::new(opened.open_game(), library));
    let (state, records) = (screen.read(), use_records());
    let (game, round) = (&state.play.game, state.round());
    let typing = use_typing(&screen, round.variant(), game.record().id);

    use_coach(state.review.as_ref(), screen.callback(Action::Reviewed));
    use_thinking_ahead(state.to_think_about());

    let play = PlayView::of(&state.play, opened.game, use_callback_of(&screen, Action::Play));
    let is_first_game = use_is_first_game(&play);
    let rating = if round.has_begun() { state.rating(&records.read()) } else { None };
    let variant = round.variant();
    let toolbar = html! {
        if !game.is_over() {
            if is_first_game {
                <a class="button quiet learn" href={lessons_hash(Round::GAME)}><Icon name="learn" />{common::learn()}</a>
            }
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
        result(&screen, play.clone(), &records.read(), rating)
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
        <GuessBoard
            blank_rows={round.turns_left().saturating_sub(1)}
            rows={round.variant().limit()}
            places={round.variant().places()}>
            <ClueList {clues} notes={view.notes} on_note={view.on_note()} marked={state.told.clues.clone()} />
            <GuessField {view} />
        </GuessBoard>
    }
}

fn review(screen: &Handle, rating: Option<Rating>) -> Html {
    let state = screen.read();
    let Some(consultation) = &state.review else { return Html::default() };
    let is_given_up = !Round::GAME.is_rated_whole(&state.play.game.record().transcript);
    let list = |review| {
        let (variant, clues) = (state.round().variant(), state.round().clues().to_vec());
        let props = ReviewListProps { variant, clues, review, on_retry: screen.callback(Action::RetryMove) };
        when_loaded(TEACHER, StandIn::Inline, move |teacher| (teacher.review)(props.clone()))
    };
    html! {
        <div class="review" tabindex="0" role="group" aria-label={numbers::about_this_game()}>
            if let Some(rating) = rating && !shows_skill(&state) {
                <p class="merit">{rating::skill(rating, None)}</p>
            }
            if let Some(review) = consultation.answer().cloned() {
                {list(review)}
            } else {
                <CoachWait
                    has_failed={consultation.has_failed()}
                    on_ask_again={screen.callback(|()| Action::AskAgain)}
                />
            }
            {rating.map(|rating| rating::from_perfect(rating, is_given_up))}
        </div>
    }
}

/// On the result. Any other game has it in its review.
fn shows_skill(state: &NumbersState) -> bool {
    state.play.game.outcome().is_some_and(|outcome| outcome.won) && !state.play.game.record().hinted
}

fn coach(screen: &Handle, view: &TypingView) -> Option<Html> {
    let (state, field) = (screen.read(), view.field.clone());
    if state.hint_presses == 0 {
        return None;
    }
    let props = HintCardProps {
        question: HintQuestion { variant: view.codes, clues: state.round().clues().to_vec() },
        notes: view.notes,
        presses: state.hint_presses,
        first_reason: state.first_reason,
        on_what_else: screen.callback(Action::WhatElse),
        on_told: screen.callback(Action::Told),
    };
    Some(html! {
        <CoachCard on_close={screen.callback(|()| Action::CloseCoach).reform(move |()| focus(&field))}>
            {when_loaded(TEACHER, StandIn::Inline, move |teacher| (teacher.hint)(props.clone()))}
        </CoachCard>
    })
}

fn comparison(state: &NumbersState) -> Option<Html> {
    let props = ComparisonProps { question: state.comparison()? };
    Some(when_loaded(TEACHER, StandIn::Inline, move |teacher| (teacher.comparison)(props.clone())))
}

/// What the bull says unasked.
fn prompt(state: &NumbersState, is_first_game: bool) -> Html {
    let (round, variant) = (state.round(), state.round().variant());
    if let Some((turn, old)) = state.retried
        && turn == round.clues().len()
    {
        return with_shapes(&numbers::prompt_retry(words::code(variant, old.guess)));
    }
    if let Some(comparison) = comparison(state) {
        return comparison;
    }
    // In a first game, what A and B mean comes before what follows from them.
    let has_pegs = round.clues().last().is_some_and(|last| last.feedback.a + last.feedback.b > 0);
    if let Some(reason) = state.cross_out.reason(variant, round.clues())
        && !(is_first_game && has_pegs)
    {
        return html! { <p role="status">{with_shapes(&reason)}</p> };
    }
    match round.clues() {
        [] if colours_class(variant).is_some() => numbers::prompt_shapes().into(),
        [] if variant.repeats => numbers::prompt_repeats(variant.places()).into(),
        [] => numbers::prompt(variant.places()).into(),
        [.., last] if is_first_game && round.turns_left() > 1 => feedback::explain(last.feedback),
        _ => numbers::tries_left(round.turns_left()).into(),
    }
}

fn keypad(screen: &Handle, view: &TypingView, is_first_game: bool) -> Html {
    html! {
        <Keypad view={view.clone()} prompt={prompt(&screen.read(), is_first_game)} coach={coach(screen, view)}>
            <Button label={common::hint()} on_press={screen.callback(|()| Action::Hint)} />
        </Keypad>
    }
}

fn result(screen: &Handle, play: PlayView, library: &Library, rating: Option<Rating>) -> Html {
    let state = screen.read();
    let (round, variant) = (state.round(), state.round().variant());
    let mut summary = Summary::new(&play, numbers::solved(round.clues().len()));
    if !play.is_won() {
        let secret = words::secret_was(variant, round.secret());
        summary.headline = common::good_try(&secret);
        summary.remark = (play.owner != Owner::Viewer).then_some(secret);
        summary.next_step = Some(easier(&play, variant, library));
        if colours_class(variant).is_some() {
            let tiles = tiles_of(round.secret(), Notes::default());
            summary.picture = html! { <div class="row secret" aria-hidden="true"><Tiles {tiles} /></div> };
        }
    }
    if round.has_begun() {
        let review = Offer::new(common::review(), screen.callback(|()| Action::ToggleReview));
        summary.offers.push(Offer { is_on: Some(state.shows_review), ..review });
    }
    let luck = state.review.as_ref().and_then(|review| review.answer()?.luck());
    summary.merit = html! {
        <>
            if shows_skill(&state) {
                <p class="merit">{rating.map(|rating| rating::skill(rating, luck))}</p>
            }
            {comparison(&state)}
        </>
    };
    html! { <GameResult {play} {summary} /> }
}

/// Below Easy there are the lessons, and the puzzles, which have no limit of tries.
fn easier(play: &PlayView, variant: Variant, library: &Library) -> NextStep {
    if variant == Variant::EASY {
        return match LESSONS.iter().find(|lesson| !lesson.is_learned(library, play.viewer)) {
            Some(&lesson) => NextStep::learning(lesson),
            None => NextStep {
                label: common::try_mode(numbers::puzzles()),
                hash: Address::Current.hash(puzzle::GAME),
            },
        };
    }
    let easier = if variant.size() > Variant::CLASSIC.size() { Variant::CLASSIC } else { Variant::EASY };
    NextStep::trying(play, &words::variant_name(easier), easier)
}
