use super::{Page, answer, answer_to, failure};
use crate::bots::open;
use crate::support::{Device, HOST, in_store, pass};
use bullpen::browser::input::cells::Gesture;
use bullpen::records::{Address, Kind};
use bullpen::rules::Rules;
use bullpen::rules::eggs::{Cell, Dealing, Grade, Round, Size, Variant, mbf};
use bullpen::rules::realtime::Cue;
use bullpen::ui::games::eggs::field::FieldInput;
use bullpen::ui::games::eggs::layout::Step;
use bullpen::ui::games::eggs::review::ReviewAction;
use bullpen::ui::games::eggs::state::{Action, EggsState, Obstacle};
use bullpen::ui::games::eggs::tools::Tool;
use bullpen::ui::play::{Effect, PlayAction, PlayDialog, ReplayAction};

fn at(device: &Device, address: Address) -> Page<EggsState> {
    Page::open_on(device, |library, ann| EggsState::new(open(library, ann, &address), library, false, false))
}

fn tap(page: &mut Page<EggsState>, cell: usize) {
    page.send(Action::Field(FieldInput::Gesture(Gesture::Use(cell))));
}

fn choice_of(variant: Variant) -> Action {
    Action::Play(PlayAction::Choose(variant.to_string()))
}

fn begun_daily() -> Page<EggsState> {
    let mut page = at(&Device::new(), Address::Daily);
    let start = page.state.cursor;
    tap(&mut page, start ^ 1);
    assert_eq!(page.state.obstacle, Some(Obstacle::NotTheStart));
    tap(&mut page, start);
    assert!(page.state.obstacle.is_none() && page.state.round().has_begun());
    page
}

fn strike_a_bone(page: &mut Page<EggsState>) {
    let bone = (0..).find(|&cell| page.state.round().field().unwrap().is_bone(cell)).unwrap();
    tap(page, bone);
}

/// The page at the address that this one has asked for.
fn followed(page: &Page<EggsState>) -> Page<EggsState> {
    let Some(Effect::Go(hash)) = page.effects.last() else { panic!("it stays") };
    at(&page.device, Address::parse(hash.split_once('?').unwrap().1, &[]))
}

#[test]
fn the_first_crack_deals_the_field_and_the_tool_decides_what_a_tap_does() {
    let mut page = at(&Device::new(), Address::Current);
    page.send(Action::ChooseTool(Tool::Flag));
    tap(&mut page, 5);
    page.send(Action::ChooseTool(Tool::Hammer));
    tap(&mut page, 5);
    assert!(page.state.round().field().is_none());
    tap(&mut page, 80);
    assert_eq!([5, 80].map(|cell| page.state.round().cells()[cell]), [Cell::Flag, Cell::Open(0)]);
}

#[test]
fn the_clock_stands_while_the_page_is_away_and_a_restart_records_its_time() {
    let mut page = at(&Device::new(), Address::Current);
    tap(&mut page, 80);
    pass(3000);
    page.send(Action::Hidden(true));
    pass(60_000);
    let mut page = at(&page.device, Address::Current);
    pass(1000);
    assert_eq!(page.state.stopwatch.millis((HOST.steady_millis)()), 4000);
    page.send(Action::Play(PlayAction::NewGame));
    assert_eq!(in_store(&page.library, page.ann, Round::GAME)[0].outcome().unwrap().millis, 4000);
    assert_eq!(page.state.stopwatch.millis((HOST.steady_millis)()), 0);
}

#[test]
fn only_a_single_attempt_asks_before_a_restart() {
    let mut page = begun_daily();
    page.send(Action::Play(PlayAction::NewGame));
    assert_eq!(page.state.play.dialog, Some(PlayDialog::ConfirmNewGame));
}

#[test]
fn a_game_is_hinted_only_once_a_hint_is_shown() {
    let mut page = begun_daily();
    page.send(Action::Hint);
    page.send(Action::Coached(failure(&page.state.advice)));
    assert!(!page.state.play.game.record().hinted);
    page.send(Action::AskAgain);
    page.send(Action::Coached(answer(&page.state.advice)));
    assert!(
        page.state.play.game.record().hinted && page.state.pointed_at().last() == Some(&page.state.cursor)
    );
}

#[test]
fn a_struck_bone_is_explained_without_counting_as_a_hint() {
    let mut page = begun_daily();
    strike_a_bone(&mut page);
    page.send(Action::Coached(answer(&page.state.advice)));
    let (pointed_at, struck) = (page.state.pointed_at(), page.state.round().clicks().last().unwrap().cell);
    assert!(pointed_at.len() > 1 && pointed_at.ends_with(&[struck]) && !page.state.play.game.record().hinted);
}

#[test]
fn the_arrows_follow_a_field_that_stands_upright() {
    let mut page = at(&Device::new(), Address::Current);
    for (is_portrait, key, cursor) in [(false, "ArrowDown", 16), (true, "ArrowDown", 17), (true, "End", 145)]
    {
        page.send(Action::Portrait(is_portrait));
        page.send(Action::Field(FieldInput::MoveCursor(
            page.state.layout().step(page.state.cursor, Step::of_key(key).unwrap()),
        )));
        assert_eq!(page.state.cursor, cursor);
    }
}

#[test]
fn the_tool_lasts_through_a_reload_and_no_egg_is_chosen_at_first() {
    let mut page = begun_daily();
    page.send(Action::ChooseTool(Tool::Flag));
    let [same, other] = [Address::Daily, Address::Current].map(|address| at(&page.device, address).state);
    assert_eq!([same.tool, other.tool], [Tool::Flag, Tool::Hammer]);
    assert!(page.state.is_cursor_chosen && !same.is_cursor_chosen);
}

#[test]
fn undo_goes_on_as_practice_and_the_loss_counts_once() {
    let mut page = begun_daily();
    let before = page.state.round().clone();
    strike_a_bone(&mut page);
    page.send(Action::Undo);
    let mut page = followed(&page);
    for _ in 0..2 {
        assert_eq!((page.state.round(), page.state.play.game.record().kind), (&before, Kind::Practice));
        strike_a_bone(&mut page);
        page.send(Action::Undo);
    }
    assert_eq!(page.library.standings().career(page.ann, Round::GAME).played(), 1);
}

#[test]
fn the_review_opens_at_the_fatal_click_and_play_goes_on_from_anywhere() {
    let mut page = begun_daily();
    let start = page.state.cursor;
    tap(&mut page, start);
    strike_a_bone(&mut page);
    page.send(Action::OpenReview);
    let reply = answer_to(&page.state.review.as_ref().unwrap().verdicts);
    page.send(Action::Review(ReviewAction::Judged(reply)));
    page.send(Action::Review(ReviewAction::ToggleOdds));
    let review = page.state.review.as_ref().unwrap();
    assert!(review.click() == 2 && review.odds.is_some() && page.state.shown().outcome().is_none());
    page.send(Action::Review(ReviewAction::Replay(ReplayAction::Seek(1))));
    page.send(Action::PlayFromHere);
    assert_eq!(followed(&page).state.round(), &page.state.round().rewound(1));
}

#[test]
fn a_graded_field_is_dealt_by_the_worker() {
    let variant = Variant { size: Size::DEFAULT, dealing: Dealing::Graded(Grade::Pairs) };
    let mut page = at(&Device::new(), Address::Current);
    page.send(choice_of(variant));
    tap(&mut page, 80);
    page.send(Action::Dealt(failure(&page.state.dealing)));
    assert_eq!(page.state.obstacle, Some(Obstacle::NoDealer));
    tap(&mut page, 80);
    tap(&mut page, 0);
    page.send(Action::Dealt(answer(&page.state.dealing)));
    assert_eq!((page.state.round().cells()[80], page.state.round().variant()), (Cell::Open(0), variant));
    assert_eq!(variant.to_string().parse(), Ok(variant));
}

#[test]
fn an_import_starts_afresh_each_time_and_leaves_the_choice_of_fields() {
    let field = mbf::read(&[3, 2, 0, 1, 2, 0]).unwrap();
    let mut page = at(&Device::new(), Address::Current);
    page.send(Action::Import(field.clone()));
    let mut page = followed(&page);
    tap(&mut page, 1);
    page.send(Action::Import(field));
    assert!(!page.state.round().has_begun());
    assert_eq!(at(&page.device, Address::Current).state.round().variant(), Variant::default());
}

#[test]
fn each_size_remembers_its_zoom() {
    let mut page = at(&Device::new(), Address::Current);
    page.send(Action::Field(FieldInput::Zoom(99)));
    page.send(Action::Field(FieldInput::Zoom(-1)));
    assert_eq!(at(&page.device, Address::Daily).state.settings.zoom, 5);
    page.send(choice_of(Variant { size: Size::PRESETS[0], ..Variant::default() }));
    assert_eq!(page.state.settings.zoom, 0);
}

#[test]
fn in_mid_game_the_same_size_does_nothing_and_another_asks() {
    let mut page = at(&Device::new(), Address::Current);
    tap(&mut page, 80);
    for (size, dialog) in [(Size::DEFAULT, None), (Size::PRESETS[0], Some(PlayDialog::ConfirmNewGame))] {
        page.send(Action::Play(PlayAction::Open(PlayDialog::WaysToPlay)));
        page.send(choice_of(Variant { size, ..Variant::default() }));
        assert_eq!(page.state.play.dialog, dialog);
        assert!(
            page.state.play.game.is_at_stake() && in_store(&page.library, page.ann, Round::GAME).is_empty()
        );
    }
}

#[test]
fn trying_again_begins_afresh_whatever_practice_is_waiting() {
    let mut page = begun_daily();
    strike_a_bone(&mut page);
    page.send(Action::Undo);
    assert!(followed(&page).state.round().has_begun());
    page.send(Action::Play(PlayAction::Retry));
    let again = followed(&page).state;
    assert!(!again.round().has_begun() && again.round().field() == page.state.round().field());
}

#[test]
fn an_ordinary_field_in_place_of_a_graded_one_is_a_one_off() {
    let graded = Variant { size: Size::new(4, 4, 1).unwrap(), dealing: Dealing::Graded(Grade::Several) };
    let size = Size::new(9, 9, 60).unwrap();
    for graded in [graded, Variant { size, ..graded }] {
        let mut page = at(&Device::new(), Address::Current);
        page.send(choice_of(graded));
        tap(&mut page, 5);
        let nothing_found = page.state.dealing.as_ref().unwrap().ticket().reply(Ok(None));
        page.send(Action::Dealt(nothing_found));
        page.send(Action::DealOrdinary);
        assert_eq!(page.state.round().variant().dealing, Dealing::Ordinary);
        assert!(page.state.is_one_off);
        page.send(Action::Play(PlayAction::NewGame));
        assert_eq!((page.state.round().variant(), page.state.is_one_off), (graded, false));
        assert_eq!(at(&page.device, Address::Current).state.round().variant(), graded);

        let ordinary = Variant { dealing: Dealing::Ordinary, ..graded };
        page.send(choice_of(ordinary));
        page.send(Action::Play(PlayAction::NewGame));
        assert_eq!((page.state.round().variant(), page.state.is_one_off), (ordinary, false));
    }
}

#[test]
fn undo_goes_on_at_the_egg_that_was_struck() {
    let mut page = begun_daily();
    let bone = (0..160).rfind(|&cell| page.state.round().field().unwrap().is_bone(cell)).unwrap();
    tap(&mut page, bone);
    assert!(page.effects.contains(&Effect::Sound(Cue::Blast)));
    page.send(Action::Undo);
    assert_eq!(followed(&page).state.cursor, bone);
}

#[test]
fn only_a_held_finger_that_sets_a_flag_vibrates() {
    let mut page = begun_daily();
    let cracked = page.state.cursor;
    let egg = page.state.round().cells().iter().position(|&cell| cell == Cell::Egg).unwrap();
    for (gesture, vibrations) in
        [(Gesture::Flag(egg), 0), (Gesture::Hold(cracked), 0), (Gesture::Hold(egg), 1)]
    {
        page.send(Action::Field(FieldInput::Gesture(gesture)));
        assert_eq!(page.effects.iter().filter(|&effect| *effect == Effect::Vibrate).count(), vibrations);
    }
}

#[test]
fn a_field_reads_the_same_as_hexadecimal_text_however_that_is_written() {
    let bytes = [4, 4, 0, 1, 2, 3];
    for text in
        ["04 04 00 01 02 03", "040400010203\r\n", "\u{FEFF} 0x04, 0X04,0,1\n2\t3", "０４　０４ 00 01 02 03"]
    {
        assert_eq!(mbf::from_hexadecimal(text).as_deref(), Some(&bytes[..]), "{text}");
    }
    for text in ["", " ", "04 04 zz", str::from_utf8(&bytes).unwrap()] {
        assert_eq!(mbf::from_hexadecimal(text), None, "{text}");
    }
}

#[test]
fn the_right_button_on_a_number_counts_only_if_no_chord_comes_of_it() {
    let mut page = begun_daily();
    let number = page.state.cursor;
    for (end, clicks) in [(Gesture::Chord(number), [1, 0, 1]), (Gesture::RightRelease(number), [1, 1, 1])] {
        for gesture in [Gesture::Flag(number), end] {
            page.send(Action::Field(FieldInput::Gesture(gesture)));
        }
        assert_eq!(page.state.round().clicks_by_kind(), clicks);
    }
}
