use super::setup::RivalChoice;
use super::state::{Action, DuelState};
use super::words;
use crate::records::Library;
use crate::rules::numbers::duel::{CODES, Duel, Opponent, Side};
use crate::rules::{Ending, Rules};
use crate::text::{messages, numbers};
use crate::ui::games::numbers::board::GuessBoard;
use crate::ui::games::numbers::help;
use crate::ui::games::numbers::layout::NumbersLayout;
use crate::ui::games::numbers::sides::SideBoard;
use crate::ui::games::numbers::typing::{GuessField, Keypad, TypingView, use_typing};
use crate::ui::games::numbers::words::clue as clue_in_words;
use crate::ui::play::{
    CoachWait, GameResult, NextStep, Opened, OtherPlayerDialog, PlayAction, PlayDialog, PlayView,
    ScreenHandle, Summary, use_callback_of, use_coach, use_records, use_screen,
};
use crate::ui::prelude::*;

type Handle = ScreenHandle<DuelState>;

/// The two sides' names.
struct Names([String; 2]);

impl Names {
    fn of(state: &DuelState, library: &Library) -> Names {
        let record = state.play.game.record();
        let rival = match (state.duel().variant(), &record.other_player) {
            (Opponent::Computer(_), _) => numbers::the_computer().into(),
            (Opponent::Friend, Some(friend)) => set_apart(library.players().name_of_other(friend)),
            (Opponent::Friend, None) => numbers::a_friend().into(),
        };
        let own = set_apart(library.players().name_of(record.player));
        Names(if state.duel().own_side() == Side::First { [own, rival] } else { [rival, own] })
    }

    fn get(&self, side: Side) -> &str {
        &self.0[side as usize]
    }
}

#[component]
pub fn DuelScreen(opened: &Opened<Duel>) -> Html {
    let screen = use_screen(|library| DuelState::new(opened.open_game(), library));
    let (state, records) = (screen.read(), use_records());
    let (game, duel, library) = (&state.play.game, state.duel(), records.read());

    let mut typing =
        use_typing(&screen, CODES, (game.record().id, duel.has_both_secrets(), state.is_choosing_friend));
    use_coach(state.rival.as_ref(), screen.callback(Action::RivalGuessed));

    let names = Names::of(&state, &library);
    let mut play = PlayView::of(&state.play, opened.game, use_callback_of(&screen, Action::Play));
    if duel.variant() == Opponent::Friend {
        play.loser = Some(names.get(duel.turn()).into());
        typing.is_masked = !duel.has_both_secrets();
    }
    let toolbar = html! {
        <>
            if game.is_at_stake() {
                <Button
                    class="quiet"
                    label={common::give_up()}
                    on_press={play.opens(PlayDialog::ConfirmGivingUp)}
                />
            }
            if !game.is_over() && game.record().has_moves() {
                <Button
                    class="quiet"
                    label={common::new_game()}
                    on_press={play.sends(PlayAction::NewGame)}
                />
            }
        </>
    };
    let below = if game.is_over() {
        result(&state, play.clone(), &names, &library)
    } else {
        keypad(&screen, &typing, &names)
    };
    let dialog = html! {
        if state.is_choosing_friend {
            <OtherPlayerDialog
                player={game.viewer()}
                error={state.name_error}
                on_choose={screen.callback(Action::ChooseFriend)}
                on_close={screen.callback(|()| Action::CancelChoosingFriend)}
            />
        }
    };
    let help = |()| help::guessing(numbers::help_duel().into(), CODES, numbers::help_duel_more());
    html! {
        <NumbersLayout
            {play}
            class="duel"
            {help}
            {toolbar}
            field={typing.field.clone()}
            {dialog}
            {below}
            status={last_round(duel, &names)}
        >
            if duel.has_both_secrets() || game.is_over() {
                {boards(&state, typing.clone(), &names)}
            } else {
                {setup(&screen, typing.clone(), &names)}
            }
        </NumbersLayout>
    }
}

fn setup(screen: &Handle, view: TypingView, names: &Names) -> Html {
    let state = screen.read();
    let (opponent, side) = (state.duel().variant(), state.typing_side());
    let heading =
        if view.is_masked { numbers::secret_of(names.get(side)) } else { numbers::your_secret().into() };
    html! {
        <GuessBoard>
            if side == Side::First {
                <RivalChoice chosen={opponent} on_choose={screen.callback(Action::Choose)} />
            }
            <h2>{heading}</h2>
            <GuessField {view} label={numbers::your_secret()} />
        </GuessBoard>
    }
}

fn boards(state: &DuelState, view: TypingView, names: &Names) -> Html {
    let (duel, is_over) = (state.duel(), state.play.game.is_over());
    let board = |side: Side, label| {
        let is_typing = side == state.typing_side() && !is_over;
        let has_found = duel.clues_of(side).last().is_some_and(|clue| clue.is_win());
        let is_open = is_over || has_found || side == Side::Second && duel.variant() != Opponent::Friend;
        let sought = match duel.secret_of(side.other()) {
            Some(secret) if is_open => secret.to_string(),
            _ => "????".into(),
        };
        html! {
            <SideBoard
                name={names.get(side).to_owned()}
                note={numbers::looking_for(sought)}
                clues={duel.clues_of(side).to_vec()}
                {label}
                notes={is_typing.then_some(view.notes)}
                on_note={if is_typing { view.on_note() } else { None }}
            />
        }
    };
    html! {
        <GuessBoard>
            <div class="sides">
                {board(duel.own_side(), numbers::guesses())}
                {board(duel.own_side().other(), numbers::rivals_guesses())}
            </div>
            if !is_over {
                <GuessField view={view.clone()} />
            }
        </GuessBoard>
    }
}

fn keypad(screen: &Handle, view: &TypingView, names: &Names) -> Html {
    let state = screen.read();
    let (duel, side, view) = (state.duel(), state.typing_side(), view.clone());
    let (is_for_two, [name, other]) =
        (duel.variant() == Opponent::Friend, [side, side.other()].map(|side| names.get(side)));
    if !duel.has_both_secrets() {
        let prompt = if is_for_two { numbers::look_away(other) } else { numbers::prompt_secret().into() };
        let submit_label = if is_for_two && side == Side::First { common::done() } else { common::start() };
        return html! {
            <Keypad {view} prompt={Html::from(prompt)} has_notes=false {submit_label}>
                <Button
                    class="random"
                    label={numbers::random()}
                    on_press={screen.callback(|()| Action::DrawSecret)}
                />
            </Keypad>
        };
    }
    if state.is_computers_turn() && state.rival.as_ref().is_some_and(|rival| rival.has_failed()) {
        return html! { <CoachWait has_failed=true on_ask_again={screen.callback(|()| Action::AskAgain)} /> };
    }
    let prompt = match is_for_two {
        true if duel.has_found(Side::First) => numbers::last_chance(other, name),
        true => numbers::turn_of(name),
        false if state.is_computers_turn() => common::thinking().into(),
        false => numbers::your_turn().into(),
    };
    html! { <Keypad {view} prompt={html! { <><p>{prompt}</p><p>{state.crossed_out()}</p></> }} /> }
}

fn result(state: &DuelState, play: PlayView, names: &Names, library: &Library) -> Html {
    let (duel, record) = (state.duel(), state.play.game.record());
    let (own, rival) = (duel.own_side(), names.get(duel.own_side().other()));
    let is_alone = duel.variant() != Opponent::Friend;
    let headline = match state.play.game.outcome().map(|outcome| outcome.ending) {
        Some(Ending::Won) if is_alone => numbers::duel_won().into(),
        Some(Ending::Won) => numbers::duel_won_by(names.get(own)),
        Some(Ending::Lost) if is_alone => common::good_try(numbers::duel_lost()),
        Some(Ending::Lost) => numbers::duel_won_by(rival),
        _ => numbers::duel_drawn().into(),
    };
    let (rival, score) = match words::computer(duel.variant()) {
        None => {
            let friend =
                record.other_player.as_ref().map_or("", |friend| library.players().name_of_other(friend));
            (rival.into(), library.rivals().against(record.player, friend))
        }
        Some(computer) => (computer, library.standings().in_mode(record.player, &play.mode).endings()),
    };
    let mut summary = Summary::new(&play, headline);
    summary.remark = Some(messages::endings_between(names.get(own), &rival, score));
    if let Some(easier) = duel.variant().easier()
        && !play.is_won()
    {
        summary.next_step = Some(NextStep::trying(&play, &words::mode(easier), easier));
    }
    html! { <GameResult {play} {summary} /> }
}

/// Each side's last guess, in words.
fn last_round(duel: &Duel, names: &Names) -> Option<String> {
    let last_of = |side| {
        let clues = duel.clues_of(side);
        Some(format!("{}: {}", names.get(side), clue_in_words(clues.len(), *clues.last()?)))
    };
    Some(format!("{} {}", last_of(Side::First)?, last_of(Side::Second).unwrap_or_default()))
}
