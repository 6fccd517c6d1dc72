use super::Page;
use crate::support::sit;
use bullpen::records::{Address, NameError, link};
use bullpen::rules::tanks::{BLOCKS, Course, Flaw, GAME, Ground, Model, Stage};
use bullpen::ui::games::tanks::editor::draft::map_of;
use bullpen::ui::games::tanks::editor::state::{Action, Confirmation, EditorDialog, EditorState, Refusal};
use bullpen::ui::play::Effect;

fn editor() -> Page<EditorState> {
    Page::open(EditorState::open)
}

#[test]
fn a_map_is_kept_for_its_player_and_plays_only_if_it_can() {
    let mut page = editor();
    for action in [
        Action::ChooseBrush(Ground::Water),
        Action::BeginStroke(5 * BLOCKS),
        Action::StrokeTo(6 * BLOCKS - 1),
        Action::EndStroke,
        Action::TestPlay,
    ] {
        page.send(action);
    }
    assert_eq!((page.state.refusal, page.effects.len()), (Some(Refusal::Flaw(Flaw::GateCutOff)), 0));
    let bo = sit(&mut page.library, "Bo");
    assert_eq!(
        [page.ann, bo].map(|player| map_of(&page.device.tab(), player)),
        [page.state.sketch.stage, Stage::EMPTY]
    );
    page.send(Action::Undo);
    page.send(Action::TestPlay);
    assert_eq!((page.state.refusal, page.effects.len()), (None, 1));
}

#[test]
fn saving_asks_only_before_it_replaces_another_stage() {
    let mut page = editor();
    page.send(Action::Save);
    assert_eq!(page.state.refusal, Some(Refusal::Name(NameError::Empty)));
    for action in [Action::TypeName("Moat".into()), Action::Save, Action::PaintAtCursor, Action::Save] {
        page.send(action);
    }
    assert_eq!(page.state.question, None);
    for action in [Action::NewMap, Action::TypeName(" Moat ".into()), Action::Save] {
        page.send(action);
    }
    assert!(matches!(page.state.question, Some(Confirmation::Replace(_))));
    page.send(Action::Confirm(true));
    let maps: Vec<&str> = page.library.stages().of(page.ann).iter().map(|saved| saved.map.as_str()).collect();
    assert_eq!(maps, [Stage::EMPTY.to_string()]);
}

fn water_at(block: usize) -> [Action; 3] {
    [Action::ChooseBrush(Ground::Water), Action::BeginStroke(block), Action::EndStroke]
}

#[test]
fn a_map_that_is_saved_nowhere_goes_only_after_a_question() {
    let mut page = editor();
    for action in
        [Action::PaintAtCursor, Action::TypeName("Moat".into()), Action::Save].into_iter().chain(water_at(30))
    {
        page.send(action);
    }
    let (drawn, moat) = (page.state.sketch.stage, page.library.stages().of(page.ann)[0].clone());
    for action in [Action::NewMap, Action::Load(moat.clone())] {
        page.send(action);
        assert!(matches!(page.state.question, Some(Confirmation::Discard(_))));
        page.send(Action::Confirm(false));
        assert_eq!(map_of(&page.device.tab(), page.ann), drawn);
    }
    page.send(Action::Load(moat.clone()));
    page.send(Action::Confirm(true));
    assert_eq!(page.state.sketch.stage.to_string(), moat.map);
    page.send(Action::NewMap);
    assert_eq!((page.state.sketch.stage, page.state.question), (Stage::EMPTY, None));
}

#[test]
fn two_tabs_paint_one_map() {
    let mut first = editor();
    let mut second = Page::open_on(&first.device, EditorState::open);
    for block in 30..34 {
        let page = if block % 2 == 0 { &mut first } else { &mut second };
        for action in water_at(block) {
            page.send(action);
        }
    }
    let kept = map_of(&first.device.tab(), first.ann);
    assert!((30..34).all(|block| kept.ground(block) == Ground::Water));
}

#[test]
fn a_test_is_played_as_chosen_and_the_editor_is_then_as_it_was_left() {
    let (mut page, setup) = (editor(), "hard-ally".parse().unwrap());
    for action in
        [Action::TypeName("Moat".into()), Action::Save, Action::ToggleMirror, Action::ChooseSetup(setup)]
    {
        page.send(action);
    }
    for count in [3, 4, 5] {
        page.send(Action::ChooseEnemies(Model::Armour, count));
    }
    page.send(Action::TestPlay);
    let [Effect::Go(hash)] = &page.effects[..] else { panic!() };
    let Address::Practice(token) = Address::parse(hash.split_once('?').unwrap().1, &[]) else {
        panic!("{hash}")
    };
    let transcript = link::decode(GAME, &token).unwrap().transcript;
    assert!(transcript.variant == "hard-ally" && transcript.start.ends_with(",5=Moat"));
    page.send(Action::Undo);
    assert_eq!(page.state.sketch.stage, Stage::EMPTY);
    page.send(Action::Redo);

    let mut again = Page::open_on(&page.device, EditorState::open);
    again.send(Action::Save);
    let EditorState { typed_name, question, sketch, .. } = &again.state;
    assert_eq!(
        (typed_name.as_str(), question, sketch.is_mirrored, again.state.setup),
        ("Moat", &None, true, setup)
    );
    assert!(again.library.stages().of(again.ann)[0].map.ends_with(",5"));
}

#[test]
fn erasing_leaves_the_brush_as_it_was() {
    let mut page = editor();
    for action in water_at(30).into_iter().chain([Action::BeginErasing(30), Action::EndStroke]) {
        page.send(action);
    }
    assert_eq!((page.state.sketch.stage, page.state.sketch.brush), (Stage::EMPTY, Ground::Water));
}

#[test]
fn a_stage_from_another_device_is_not_saved_over_without_a_question() {
    let (mut there, mut here) = (editor(), editor());
    for action in [Action::TypeName("Moat".into()), Action::Save] {
        there.send(action);
    }
    here.send(Action::PaintAtCursor);
    here.device.import(&mut here.library, &there.device.export(&mut there.library)).unwrap();
    for action in [Action::TypeName("Moat".into()), Action::Save] {
        here.send(action);
    }
    assert!(matches!(here.state.question, Some(Confirmation::Replace(_))));
}

#[test]
fn undo_never_brings_a_map_under_another_stages_name() {
    let mut page = editor();
    for (name, block) in [("Moat", 5 * BLOCKS), ("Pond", 7 * BLOCKS)] {
        for action in water_at(block).into_iter().chain([Action::TypeName(name.into()), Action::Save]) {
            page.send(action);
        }
    }
    let moat = page.library.stages().of(page.ann)[0].clone();
    for action in
        [Action::Load(moat.clone()), Action::PaintAtCursor, Action::Undo, Action::Undo, Action::Save]
    {
        page.send(action);
    }
    assert_eq!(page.library.stages().of(page.ann)[0], &moat);
}

#[test]
fn a_stroke_that_becomes_a_pinch_leaves_no_paint_and_nothing_to_undo() {
    let mut page = editor();
    for action in [Action::BeginStroke(3 * BLOCKS), Action::EndStroke] {
        page.send(action);
    }
    let painted = page.state.sketch.stage;
    for action in [
        Action::BeginStroke(5 * BLOCKS),
        Action::StrokeTo(5 * BLOCKS + 4),
        Action::CancelStroke,
        Action::StrokeTo(90),
    ] {
        page.send(action);
    }
    assert_eq!([page.state.sketch.stage, map_of(&page.device.tab(), page.ann)], [painted; 2]);
    page.send(Action::Undo);
    assert_eq!(page.state.sketch.stage, Stage::EMPTY);
}

fn with_moat() -> Page<EditorState> {
    let mut page = editor();
    for action in water_at(30).into_iter().chain([Action::TypeName(" Moat ".into()), Action::Save]) {
        page.send(action);
    }
    page
}

#[test]
fn only_what_is_saved_is_called_saved_and_gives_the_editor_its_name() {
    let mut page = with_moat();
    assert!(page.state.saved_as_typed(&page.library).is_some());
    for (name, saves) in [("Pond".to_owned(), false), ("x".repeat(41), true)] {
        page.send(Action::TypeName(name));
        if saves {
            page.send(Action::Save);
        }
        assert_eq!((page.state.saved_as_typed(&page.library), page.state.refusal.is_some()), (None, saves));
        page.send(Action::CloseDialog);
        page.send(Action::Show(EditorDialog::SavedStages));
        assert_eq!([&page.state.draft.label.name, &page.state.typed_name], ["Moat"; 2]);
    }
}

#[test]
fn undo_and_redo_outlast_a_test_play() {
    let mut page = with_moat();
    let moat = page.state.sketch.stage;
    for action in water_at(50).into_iter().chain([Action::TestPlay]) {
        page.send(action);
    }
    for (action, expected) in [(Action::Undo, moat), (Action::Redo, page.state.sketch.stage)] {
        let mut back = Page::open_on(&page.device, EditorState::open);
        back.send(action);
        assert_eq!((back.state.sketch.stage, back.state.draft.label.name.as_str()), (expected, "Moat"));
    }
}

#[test]
fn undo_after_a_new_map_brings_the_old_one_back_with_its_name() {
    let mut page = with_moat();
    let moat = page.state.sketch.stage;
    page.send(Action::NewMap);
    assert_eq!(page.state.draft.label.name, "");
    page.send(Action::Undo);
    page.send(Action::Save);
    let EditorState { sketch, typed_name, question, .. } = &page.state;
    assert_eq!((sketch.stage, typed_name.as_str(), question), (moat, "Moat", &None));
}

#[test]
fn a_shared_stage_has_its_name_and_its_difficulty_and_is_for_one_player() {
    let mut page = with_moat();
    page.send(Action::ChooseSetup("hard-2".parse().unwrap()));
    page.send(Action::Share);
    let Some(EditorDialog::Link(Address::Link(token))) = &page.state.dialog else { panic!() };
    let sent = link::decode(GAME, token).unwrap().transcript;
    assert_eq!((sent.variant.as_str(), Course::name_in(&sent.start)), ("hard-1", Some("Moat".into())));
}
