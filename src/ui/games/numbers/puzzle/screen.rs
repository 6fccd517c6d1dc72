use super::list::{grade_name, progress_of};
use super::state::{Action, PuzzleState};
use crate::records::{Address, Library};
use crate::rules::numbers::Clue;
use crate::rules::numbers::puzzle::Puzzle;
use crate::text::numbers;
use crate::ui::games::numbers::board::{ClueList, ClueRow, GuessBoard};
use crate::ui::games::numbers::layout::NumbersLayout;
use crate::ui::games::numbers::solo::state::Told;
use crate::ui::games::numbers::typing::{GuessField, Keypad, TypingView, use_typing};
use crate::ui::games::numbers::{help, steps};
use crate::ui::play::{
    CoachCard, CoachWait, GameResult, Offer, Opened, PlayAction, PlayDialog, PlayView, ScreenHandle, Summary,
    use_callback_of, use_coach, use_records, use_screen,
};
use crate::ui::prelude::*;

type Handle = ScreenHandle<PuzzleState>;

#[component]
pub fn PuzzleScreen(opened: &Opened<Puzzle>) -> Html {
    let screen = use_screen(|library| PuzzleState::new(opened.open_game(), library));
    let (state, records) = (screen.read(), use_records());
    let (game, puzzle) = (&state.play.game, state.puzzle());
    let typing = use_typing(&screen, puzzle.codes(), game.record().id);
    use_coach(state.steps.as_ref(), screen.callback(Action::Coached));

    let play = PlayView::of(&state.play, opened.game, use_callback_of(&screen, Action::Play));
    let toolbar = html! {
        <>
            if !game.is_over() {
                <Button
                    class="quiet"
                    label={common::give_up()}
                    on_press={play.opens(PlayDialog::ConfirmGivingUp)}
                />
            }
            <a class="button quiet" href={play.game.hash(&Address::Current)}>{numbers::all_puzzles()}</a>
        </>
    };
    let below =
        if game.is_over() { result(&state, play.clone(), &records.read()) } else { keypad(&screen, &typing) };
    let codes = puzzle.codes();
    html! {
        <NumbersLayout
            {play}
            class="puzzle"
            help={move |()| help::puzzle(codes)}
            {toolbar}
            field={typing.field.clone()}
            {below}
            status={None::<String>}
        >
            {board(&state, typing.clone())}
        </NumbersLayout>
    }
}

fn board(state: &PuzzleState, view: TypingView) -> Html {
    let (puzzle, is_over) = (state.puzzle(), state.play.game.is_over());
    let (clues, secret) = (puzzle.start.clues.clone(), puzzle.start.secret);
    let (on_note, marked) = match state.step() {
        Some(step) => (None, Told::of(step, clues.len()).clues),
        None if is_over => (None, Vec::new()),
        None => (view.on_note(), Vec::from_iter(puzzle.broken_clue())),
    };
    html! {
        <GuessBoard rows={clues.len() + 1} places={view.codes.places()}>
            <p class="soft goal">
                <b>{grade_name(puzzle.grade())}</b>{" · "}{numbers::puzzle_goal(view.codes.places())}
            </p>
            <ClueList {clues} label={numbers::clues()} notes={view.notes} {on_note} {marked} />
            if !is_over {
                <GuessField {view} />
            } else if puzzle.last_answer() == Some(secret) {
                <div class="answer">
                    <ClueRow clue={Clue { guess: secret, feedback: secret.answer(secret) }} />
                </div>
            }
        </GuessBoard>
    }
}

fn coach(screen: &Handle, field: &NodeRef) -> Html {
    let (state, field) = (screen.read(), field.clone());
    let has_failed = state.steps.as_ref().is_some_and(|steps| steps.has_failed());
    html! {
        <CoachCard on_close={screen.callback(|()| Action::CloseCoach).reform(move |()| focus(&field))}>
            if let Some(step) = state.step() {
                for sentence in steps::sentences(step, &state.puzzle().start.clues, state.puzzle().codes()) {
                    <p>{sentence}</p>
                }
                <p class="soft step-count">
                    if let Some(answer) = step.known.answer() {
                        <b>{numbers::step_answer(String::from_iter(answer.iter().map(u8::to_string)))}</b>
                    } else {
                        {numbers::step_of(state.steps_told, state.all_steps().len())}
                    }
                    if state.steps_told > 1 {
                        <Button
                            class="quiet"
                            label={numbers::step_back()}
                            on_press={screen.callback(|()| Action::HintBack)}
                        />
                    }
                </p>
            } else {
                <CoachWait {has_failed} on_ask_again={screen.callback(|()| Action::Hint)} />
            }
        </CoachCard>
    }
}

fn keypad(screen: &Handle, view: &TypingView) -> Html {
    let state = screen.read();
    let puzzle = state.puzzle();
    let warning = if state.shows_hint { None } else { why_wrong(puzzle) };
    let coach = state.shows_hint.then(|| coach(screen, &view.field));
    html! {
        <Keypad view={view.clone()} prompt={Html::from(numbers::prompt_puzzle())} {warning} {coach}>
            <Button label={common::hint()} on_press={screen.callback(|()| Action::Hint)} />
        </Keypad>
    }
}

fn result(state: &PuzzleState, play: PlayView, library: &Library) -> Html {
    let puzzle = state.puzzle();
    let mut summary = Summary::new(&play, numbers::puzzle_solved().into());
    if !play.is_won() {
        summary.headline = common::good_try(numbers::number_was(puzzle.start.secret.to_string()));
        summary.offers.push(Offer::retry(&play));
    }
    let next = progress_of(library, play.viewer).next_open(puzzle.start.number);
    let address = next.map_or(Address::Current, Address::numbered);
    summary.next = Offer::new(numbers::next_puzzle(), play.sends(PlayAction::GoTo(address)));
    html! { <GameResult {play} {summary} /> }
}

/// The clue that the last answer does not fit.
fn why_wrong(puzzle: &Puzzle) -> Option<String> {
    let (answer, place) = (puzzle.last_answer()?, puzzle.broken_clue()?);
    let Clue { guess, feedback } = puzzle.start.clues[place];
    let [got, wanted] = [answer.answer(guess), feedback].map(|feedback| feedback.to_string());
    Some(numbers::breaks_clue(answer.to_string(), place + 1, guess.to_string(), got, wanted))
}
