use super::Page;
use crate::{bots::open, support::Device};
use bullpen::{
    browser::input::Key,
    records::{Address, Choice},
    rules::{
        Game, Rules,
        blocks::{Blocks, Control, Variant},
        realtime::Run,
    },
    ui::{
        games::blocks::FallingBlocks,
        play::{
            PlayAction, PlayDialog, ReplayAction,
            realtime::{Action, Bindings, Clash, Command, Held, RealtimeUi, Session, Source, Ticker},
        },
    },
};

type BlocksPage = Page<Session<FallingBlocks>>;

fn at(device: &Device, address: Address) -> BlocksPage {
    Page::open_on(device, |library, ann| Session::new(open(library, ann, &address), library, &[]))
}

fn started() -> BlocksPage {
    let mut page = at(&Device::new(), Address::Current);
    page.send(Action::Command(Command::TogglePause));
    page
}

fn tap(page: &mut BlocksPage, control: u8) {
    for held in [Some(control), None] {
        page.send(Action::Hold(Source::Key("Space".into()), held));
    }
}

fn ticks(page: &BlocksPage) -> u32 {
    page.state.play.game.state().tape().ticks()
}

#[test]
fn ticks_keep_their_pace_on_any_display_and_do_not_race_after_a_stall() {
    for hertz in [30, 60, 144] {
        let mut ticker = Ticker::default();
        let due: u32 = (0..=10 * hertz)
            .map(|frame| ticker.ticks_due(f64::from(frame) * 1000.0 / f64::from(hertz), 100))
            .sum();
        assert_eq!((due, ticker.ticks_due(99_000.0, 100)), (600, 15));
    }
}

#[test]
fn a_control_goes_up_with_the_last_of_its_sources() {
    let mut held = Held::default();
    let mut set = |finger, control| held.set(Source::Finger(finger), control).collect::<Vec<_>>();
    assert_eq!([set(1, Some(0)), set(2, Some(0))], [[(0, true)], [(0, true)]]);
    assert_eq!((set(1, None), set(2, Some(3))), (vec![], vec![(0, false), (3, true)]));
}

#[test]
fn a_second_of_frames_renders_the_page_once() {
    let mut page = started();
    let renders =
        (0..=60).filter(|&frame| page.send(Action::Frame(f64::from(frame) * 1000.0 / 60.0))).count();
    assert_eq!((ticks(&page), renders), (60, 1));
}

#[test]
fn a_dialog_pauses_and_saves_and_news_of_other_things_does_not() {
    let mut page = started();
    tap(&mut page, Control::HardDrop as u8);
    page.send(Action::Play(PlayAction::CatchUp));
    assert!(page.state.is_running);
    page.send(Action::Play(PlayAction::Open(PlayDialog::Help)));
    page.send(Action::Command(Command::TogglePause));
    assert!(!page.state.is_running);
    assert_eq!(at(&page.device, Address::Current).state.shown().state.pieces, 1);
}

#[test]
fn a_running_game_stops_and_shows_the_end_that_another_tab_gave_it() {
    let mut page = started();
    page.send(Action::Command(Command::Pause));
    let mut other = at(&page.device, Address::Current);
    for tab in [&mut page, &mut other] {
        tab.send(Action::Command(Command::TogglePause));
    }
    while other.state.is_running {
        tap(&mut other, Control::HardDrop as u8);
    }
    page.send(Action::Play(PlayAction::CatchUp));
    assert!(!page.state.is_running && page.state.play.game.outcome() == other.state.play.game.outcome());
}

#[test]
fn another_go_starts_at_once_and_a_chosen_mode_waits() {
    let mut page = started();
    page.send(Action::Play(PlayAction::NewGame));
    page.send(Action::Play(PlayAction::Confirm));
    assert!(page.state.is_running);
    page.send(Action::Command(Command::Pause));
    page.send(Action::Choose(Choice::Variant(Variant::Sprint)));
    page.send(Action::Play(PlayAction::Confirm));
    assert!(!page.state.is_running && page.state.shown().variant == Variant::Sprint);
}

#[test]
fn a_hint_is_for_practice_and_lasts_until_the_piece_locks() {
    let practice =
        Run::<Blocks>::begin(Variant::Practice, Run::<Blocks>::daily(Default::default()).start().clone());
    let address = Address::practice(Game::of::<Run<Blocks>>(), &practice.transcript());
    for (address, has_hints) in [(Address::Current, false), (address, true)] {
        let mut page = at(&Device::new(), address);
        page.send(Action::Command(Command::TogglePause));
        tap(&mut page, FallingBlocks::HINT_CONTROL.unwrap());
        assert_eq!(page.state.hint.is_some(), has_hints);
        tap(&mut page, Control::HardDrop as u8);
        assert!(page.state.hint.is_none());
    }
}

#[test]
fn a_linked_replay_plays_by_itself_and_seeks() {
    let mut played = started();
    while played.state.is_running {
        tap(&mut played, Control::HardDrop as u8);
    }
    let mut page = at(&Device::new(), played.state.play.game.make_replay_link(&mut played.library));
    assert!(page.state.is_moving() && page.state.shown().state.pieces == 0);
    page.send(Action::Command(Command::Replay(ReplayAction::Seek(u32::MAX))));
    assert!(!page.state.is_moving() && page.state.shown().state.pieces == played.state.shown().state.pieces);
}

#[test]
fn binding_a_key_keeps_its_label_names_a_clash_and_leaves_no_control_without_one() {
    let (mut library, game) = (Device::new().tab(), Game::of::<Run<Blocks>>());
    let mut bind = |control, code: &str, name: &str| {
        let key = Key { code: code.into(), name: name.into(), ..Key::default() };
        Bindings::load(&library, game, FallingBlocks::BINDINGS).bind(&mut library, control, &key)
    };
    assert_eq!(bind(0, "Space", " "), Some(Clash::Control(Control::HardDrop as u8)));
    assert_eq!(
        [bind(1, "KeyQ", "a"), bind(2, "KeyP", "p"), bind(0, "MetaLeft", "Meta")],
        [None, Some(Clash::Pause), Some(Clash::System)]
    );
    let bindings = Bindings::load(&library, game, FallingBlocks::BINDINGS);
    assert_eq!(
        ["Space", "ArrowLeft"].map(|key| bindings.control(key)),
        [Some(0), Some(Control::HardDrop as u8)]
    );
    assert_eq!((bindings.label("KeyQ"), bindings.pause_keys()), (Some("A"), vec!["Escape".into()]));
}
