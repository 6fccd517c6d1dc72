use super::{Page, answer, failure};
use crate::bots::open;
use crate::support::{Device, in_store, raw_of};
use bullpen::browser::input::gamepads::Reading;
use bullpen::records::stats::Endings;
use bullpen::records::{Address, Signing};
use bullpen::rules::blocks::Control;
use bullpen::rules::blocks::versus::{GAME, Seat};
use bullpen::rules::realtime::Simulation;
use bullpen::ui::games::blocks::versus::Versus;
use bullpen::ui::play::realtime::{Action, Command, RealtimeUi, Session, Source};

type VersusPage = Page<Session<Versus>>;

fn at(device: &Device, address: &Address) -> VersusPage {
    Page::open_on(device, |library, ann| Session::new(open(library, ann, address), library, &[]))
}

fn started(variant: &str) -> VersusPage {
    let mut page = at(&Device::new(), &Address::mode(variant));
    page.send(Action::Command(Command::TogglePause));
    page
}

fn show_frames(page: &mut VersusPage, count: u32, is_answered: bool) {
    let first = page.state.play.game.state().tape().ticks();
    for frame in first..=first + count {
        page.send(Action::Frame(f64::from(frame) * 1000.0 / 60.0));
        let thought = &page.state.computer.thought;
        if is_answered && thought.as_ref().is_some_and(|thought| thought.answer().is_none()) {
            assert!(!page.send(Action::Thought(answer(thought))));
        }
    }
}

fn tap(page: &mut VersusPage, code: &str) {
    for held in [page.state.bindings.control(code), None] {
        page.send(Action::Hold(Source::Key(code.into()), held));
    }
}

fn pieces(page: &VersusPage) -> [u32; 2] {
    Seat::BOTH.map(|seat| page.state.shown().well(seat).state.pieces)
}

fn hammer(page: &mut VersusPage, code: &str) {
    while page.state.is_running {
        tap(page, code);
        show_frames(page, 1, false);
    }
}

#[test]
fn a_late_answer_holds_up_only_the_bull() {
    let mut page = started("bull-5");
    show_frames(&mut page, 200, false);
    tap(&mut page, "Space");
    assert_eq!((pieces(&page), page.state.is_running), ([1, 0], true));
    show_frames(&mut page, 15, true);
    assert_eq!(pieces(&page), [1, 1]);
}

#[test]
fn a_failed_worker_pauses_the_match_and_resuming_asks_again() {
    let mut page = started("bull-5");
    show_frames(&mut page, 5, false);
    assert!(page.send(Action::Thought(failure(&page.state.computer.thought))));
    assert!(!page.state.is_running && page.state.computer.has_failed());
    page.send(Action::Command(Command::TogglePause));
    show_frames(&mut page, 140, true);
    assert_eq!(pieces(&page), [0, 1]);
}

#[test]
fn a_match_goes_on_after_a_reload_and_its_replay_needs_no_bull() {
    let mut page = started("bull-5");
    show_frames(&mut page, 240, true);
    page.send(Action::Command(Command::Pause));
    let mut page = at(&page.device, &Address::Current);
    page.send(Action::Command(Command::TogglePause));
    show_frames(&mut page, 65, true);
    assert_eq!(pieces(&page), [0, 5]);
    hammer(&mut page, "Space");
    let stats = page.library.standings().in_mode(page.ann, &page.state.play.game.record().mode());
    assert_eq!(stats.endings(), Endings { won: 0, drawn: 0, lost: 1 });

    let game = &page.state.play.game;
    assert_eq!(game.make_challenge_link(&mut page.library, Signing::Signed), Address::Current);
    let watcher = at(&Device::new(), &game.make_replay_link(&mut page.library, Signing::Signed));
    let bulls = |page: &VersusPage| page.state.play.game.state().world().outcome_for(Seat::Second);
    assert_eq!(
        (bulls(&watcher), watcher.state.play.game.linked_names()),
        (bulls(&page), &["Ann".to_owned()][..])
    );
}

#[test]
fn against_the_bull_a_player_has_their_usual_keys() {
    let mut page = started("bull-1");
    page.library.settings_mut().set(raw_of(page.ann, "keys-blocks"), "KeyJ,KeyL,KeyK,KeyI".into());
    let page = at(&page.device, &Address::Current);
    assert_eq!(page.state.bindings.control("KeyI"), Some(Control::HardDrop as u8));
}

#[test]
fn two_players_have_keys_and_gamepads_of_their_own_and_each_gets_a_result() {
    let mut page = started("friend");
    let bo = page.library.players_mut().enrol("Bo").unwrap();
    page.send(Action::Command(Command::Seat(Some(bo))));
    show_frames(&mut page, 95, false);
    assert!(page.state.computer.thought.is_none());
    for (code, expected) in [("KeyF", [1, 0]), ("Space", [1, 1])] {
        tap(&mut page, code);
        assert_eq!(pieces(&page), expected);
    }
    for (buttons, expected) in [([1 << 3, 0], [2, 1]), ([0, 1 << 3], [2, 2])] {
        page.send(Action::Gamepads([0, 1].map(|index| Reading { index, buttons: buttons[index] }).into()));
        assert_eq!(pieces(&page), expected);
    }
    page.send(Action::Command(Command::Seat(None)));
    hammer(&mut page, "KeyF");
    assert_eq!(page.state.play.ending_for_all(), Some(bullpen::rules::Ending::Won));
    let mut library = page.device.tab();
    assert_eq!(library.rivals().against(bo, "Ann"), Endings { won: 1, drawn: 0, lost: 0 });
    assert_eq!(library.rivals().against(page.ann, "Bo"), Endings { won: 0, drawn: 0, lost: 1 });
    let his = Address::of_game(in_store(&library, bo, GAME)[0].id);
    let his = Session::<Versus>::new(open(&mut library, bo, &his), &library, &[]);
    assert_eq!((his.scene().context.get(1), his.shown().standing().rounds_won), ("Bo".into(), 2));
    assert_eq!(Versus::review(his.play.game.state()).len() as u32, his.shown().standing().pieces);
    let watcher = at(&Device::new(), &his.play.game.make_replay_link(&mut library, Signing::Signed));
    let told = &watcher.state.play.game;
    assert_eq!((told.linked_names()[0].as_str(), told.outcome().unwrap().rounds_won), ("Ann", 0));
}
