use super::Page;
use crate::bots::open;
use crate::support::{Device, in_store, raw, sit};
use bullpen::browser::input::Key;
use bullpen::browser::input::gamepads::Reading;
use bullpen::browser::input::gestures::Gesture;
use bullpen::records::{Address, Choice, Signing};
use bullpen::rules::Rules;
use bullpen::rules::blocks::{Blocks, Control, Handling, Variant};
use bullpen::rules::realtime::Run;
use bullpen::ui::games::blocks::FallingBlocks;
use bullpen::ui::play::realtime::{
    Action, Bindings, Clash, Command, Held, KeySet, RealtimeUi, Session, Source, Ticker,
};
use bullpen::ui::play::{PlayAction, PlayDialog, ReplayAction};

type BlocksPage = Page<Session<FallingBlocks>>;

fn at(device: &Device, address: Address) -> BlocksPage {
    Page::open_on(device, |library, ann| Session::new(open(library, ann, &address), library, &[]))
}

fn blocks_keys() -> &'static KeySet {
    FallingBlocks::keys(Run::<Blocks>::daily(Default::default()).world())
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
fn frames_leave_the_rendering_to_the_stage() {
    let mut page = started();
    let renders =
        (0..=60).filter(|&frame| page.send(Action::Frame(f64::from(frame) * 1000.0 / 60.0))).count();
    assert_eq!((ticks(&page), renders), (60, 0));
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
    page.send(Action::Choose(Choice::Variant(Variant::Sprint(40))));
    page.send(Action::Play(PlayAction::Confirm));
    assert!(!page.state.is_running && page.state.shown().variant == Variant::Sprint(40));
}

#[test]
fn a_hint_is_for_practice_and_lasts_until_the_piece_locks() {
    let practice =
        Run::<Blocks>::begin(Variant::Practice, Run::<Blocks>::daily(Default::default()).start().clone());
    let address = Address::practice(Run::<Blocks>::GAME, &practice.transcript());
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
    let mut page =
        at(&Device::new(), played.state.play.game.make_replay_link(&mut played.library, Signing::Unsigned));
    assert!(page.state.is_moving() && page.state.shown().state.pieces == 0);
    page.send(Action::Command(Command::Replay(ReplayAction::Seek(u32::MAX))));
    assert!(!page.state.is_moving() && page.state.shown().state.pieces == played.state.shown().state.pieces);
}

#[test]
fn binding_a_key_keeps_its_label_names_a_clash_and_leaves_no_control_without_one() {
    let (mut library, keys) = (Device::new().tab(), blocks_keys());
    let ann = sit(&mut library, "Ann");
    let mut bind = |control, code: &str, name: &str| {
        let key = Key { code: code.into(), name: name.into(), ..Key::default() };
        Bindings::load(&library, ann, keys).bind(&mut library, control, &key)
    };
    assert_eq!(bind(0, "Space", " "), Some(Clash::Control(Control::HardDrop as u8)));
    assert_eq!(
        [bind(1, "KeyQ", "a"), bind(2, "KeyP", "p"), bind(0, "MetaLeft", "Meta")],
        [None, Some(Clash::Pause), Some(Clash::System)]
    );
    let bindings = Bindings::load(&library, ann, keys);
    assert_eq!(
        ["Space", "ArrowLeft"].map(|key| bindings.control(key)),
        [Some(0), Some(Control::HardDrop as u8)]
    );
    assert_eq!((bindings.label("KeyQ"), bindings.pause_keys()), (Some("A"), vec!["Escape".into()]));
}

#[test]
fn the_devices_keys_and_handling_pass_to_each_player_until_they_set_their_own() {
    let (mut library, keys) = (Device::new().tab(), blocks_keys());
    let [ann, bo] = ["Ann", "Bo"].map(|name| sit(&mut library, name));
    library.settings_mut().set(raw("keys-blocks"), "KeyA,KeyD,KeyS,Space,KeyK,KeyJ,KeyC,KeyU,KeyH".into());
    library.settings_mut().set(raw("handling"), "7 1 0".into());
    let key = Key { code: "KeyQ".into(), name: "q".into(), ..Key::default() };
    Bindings::load(&library, ann, keys).bind(&mut library, Control::HalfTurn as u8, &key);
    for (player, half_turn) in [(ann, &["KeyQ"][..]), (bo, &[])] {
        let bindings = Bindings::load(&library, player, keys);
        assert_eq!(
            ["KeyA", "KeyR"].map(|key| bindings.control(key)),
            [Some(0), FallingBlocks::RESTART_CONTROL]
        );
        assert_eq!(bindings.keys(Control::HalfTurn as u8), half_turn);
    }
    let daily = open::<Run<Blocks>>(&mut library, bo, &Address::Daily);
    let inherited = Handling { delay: 117, rate: 17, cut: 0, soft_drop: 0 };
    assert_eq!(FallingBlocks::settings(&daily, &library), daily.state().world().inputs_for(inherited, true));
}

fn hold_restart(page: &mut BlocksPage, frames: u32) {
    let key = Source::Key("KeyR".into());
    page.send(Action::Hold(key.clone(), FallingBlocks::RESTART_CONTROL));
    let first = ticks(page);
    for frame in first..=first + frames {
        page.send(Action::Frame(f64::from(frame) * 1000.0 / 60.0));
    }
    page.send(Action::Hold(key, None));
}

#[test]
fn restart_needs_a_hold_in_play_and_none_at_the_result_and_a_daily_asks() {
    let mut page = started();
    let id = |page: &BlocksPage| page.state.play.game.record().id;
    let first = id(&page);
    hold_restart(&mut page, 10);
    assert_eq!(id(&page), first);
    hold_restart(&mut page, 30);
    assert!(id(&page) != first && page.state.is_running && page.state.play.dialog.is_none());
    while page.state.is_running {
        tap(&mut page, Control::HardDrop as u8);
    }
    page.send(Action::Gamepads(vec![Reading { index: 0, buttons: 1 << 8 }]));
    assert!(page.state.is_running && page.state.shown().state.pieces == 0);

    let mut daily = at(&Device::new(), Address::Daily);
    daily.send(Action::Command(Command::TogglePause));
    hold_restart(&mut daily, 30);
    assert_eq!((daily.state.is_running, daily.state.play.dialog), (false, Some(PlayDialog::ConfirmNewGame)));
}

#[test]
fn a_false_start_leaves_no_record_and_a_held_direction_charges_through_the_restart() {
    let mut page = at(&Device::new(), Address::Current);
    page.send(Action::Restart(Choice::Variant(Variant::Sprint(40))));
    page.send(Action::Hold(Source::Key("ArrowLeft".into()), Some(Control::Left as u8)));
    let show_frames = |page: &mut BlocksPage, frames: std::ops::Range<u32>| {
        frames.for_each(|frame| _ = page.send(Action::Frame(f64::from(frame) * 1000.0 / 60.0)));
    };
    show_frames(&mut page, 0..120);
    hold_restart(&mut page, 30);
    assert!(ticks(&page) < 90 && in_store(&page.library, page.ann, Run::<Blocks>::GAME).is_empty());
    show_frames(&mut page, 150..250);
    assert!(page.state.shown().state.piece.cells().iter().any(|&(x, _)| x == 0));
}

#[test]
fn playing_on_from_a_replay_brings_undo_and_hints() {
    let mut page = started();
    while !page.state.play.game.is_over() {
        tap(&mut page, Control::HardDrop as u8);
    }
    page.send(Action::Command(Command::Review));
    page.send(Action::Command(Command::PlayFromHere));
    let mut page =
        at(&page.device, Address::practice(Run::<Blocks>::GAME, &page.state.play.game.record().transcript));
    page.send(Action::Command(Command::TogglePause));
    let before = page.state.shown().state.position();
    tap(&mut page, Control::HardDrop as u8);
    page.send(Action::Command(Command::Undo));
    page.send(Action::Command(Command::Hint));
    assert!(
        page.state.hint.is_some()
            && page.state.shown().state.position() == before
            && !page.state.play.game.counts()
    );
    hold_restart(&mut page, 60);
    assert!(page.state.shown().state.pieces == 0 && page.state.shown().is_training);
}

#[test]
fn a_race_that_is_lost_tells_the_rows_left_and_has_no_time() {
    crate::shell::english::speak_english();
    for (variant, words) in
        [("dig-18", "18 rows left"), ("dig-10", "10 rows left"), ("sprint", "40 rows left")]
    {
        let mut run = crate::blocks_player::begin(variant, 1);
        while !run.is_over() {
            crate::blocks_player::tap(&mut run, Control::HardDrop);
        }
        let outcome = bullpen::rules::GameOutcome::to_stored(&run.outcome().unwrap());
        let name = bullpen::ui::games::blocks::FALLING_BLOCKS.ui.outcome_name;
        assert_eq!(name(variant, &outcome), format!("Not finished: {words}"));
    }
}

#[test]
fn a_gamepads_turn_comes_before_its_drop_of_the_same_frame() {
    let mut page = started();
    page.send(Action::Gamepads(vec![Reading { index: 0, buttons: 1 << 1 | 1 << 3 }]));
    assert_eq!(page.state.shown().last_landing.as_ref().map(|landing| landing.piece.facing), Some(1));
}

#[test]
fn a_flick_drops_only_the_piece_that_was_in_play_when_the_finger_came_down() {
    let mut page = started();
    page.send(Action::Gesture(Gesture::Touch));
    tap(&mut page, Control::HardDrop as u8);
    for (gesture, pieces) in [(Gesture::FlickDown, 1), (Gesture::Touch, 1), (Gesture::FlickDown, 2)] {
        page.send(Action::Gesture(gesture));
        assert_eq!(page.state.shown().state.pieces, pieces);
    }
}

#[test]
fn control_is_refused_beside_a_key_that_would_close_the_tab_with_it() {
    for [(first, its_name), (second, name)] in
        [[("KeyW", "w"), ("ControlLeft", "Control")], [("ControlRight", "Control"), ("KeyZ", "w")]]
    {
        let (mut library, keys) = (Device::new().tab(), blocks_keys());
        let ann = sit(&mut library, "Ann");
        let mut bindings = Bindings::load(&library, ann, keys);
        let key = |code: &str, name: &str| Key { code: code.into(), name: name.into(), ..Key::default() };
        assert_eq!(bindings.bind(&mut library, 0, &key(first, its_name)), None);
        assert_eq!(bindings.bind(&mut library, 1, &key(second, name)), Some(Clash::Shortcut(0)));
        assert_eq!(bindings.keys(1), ["ArrowRight"]);
    }
}

#[test]
fn within_one_poll_a_piece_is_chosen_then_steered_then_dropped() {
    let mut page = started();
    let next = page.state.shown().preview()[0];
    page.send(Action::Gamepads(vec![Reading { index: 0, buttons: 1 << 1 | 1 << 3 | 1 << 4 }]));
    let piece = page.state.shown().last_landing.as_ref().unwrap().piece;
    assert_eq!((piece.shape, piece.facing), (next, 1));
}

#[test]
fn any_signal_can_be_bound_and_leaves_its_old_control() {
    let mut page = started();
    for (control, bit) in [(Control::HardDrop, 37), (Control::Hold, 1)] {
        page.state.bindings.clone().bind_signal(&mut page.library, control as u8, bit);
        page.send(Action::Play(PlayAction::CatchUp));
    }
    assert_eq!(page.state.bindings.signals(Control::Clockwise as u8), 1 << 4 | 1 << 5);
    for (buttons, pieces) in [(1 << 3, 0), (1 << 37, 1)] {
        page.send(Action::Gamepads(vec![Reading { index: 0, buttons }]));
        assert_eq!(page.state.shown().state.pieces, pieces);
    }
}

#[test]
fn a_finger_that_drags_to_the_wall_makes_one_press() {
    let mut page = started();
    page.send(Action::Gesture(Gesture::Touch));
    for _ in 0..6 {
        page.send(Action::Gesture(Gesture::Left));
    }
    page.send(Action::Gesture(Gesture::FlickDown));
    let landing = page.state.shown().last_landing.clone().unwrap();
    assert_eq!((landing.piece.cells().map(|(x, _)| x).into_iter().min(), landing.fault), (Some(0), None));
}
