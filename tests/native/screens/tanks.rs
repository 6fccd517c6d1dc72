use super::Page;
use crate::bots::open;
use crate::support::{Device, in_store};
use bullpen::records::{Address, Choice, Id, Library, OpenGame};
use bullpen::rules::realtime::{Move, Run};
use bullpen::rules::tanks::{Battle, Course, GAME, Phase, Setup, Star, ally};
use bullpen::rules::{Dice, Rules};
use bullpen::ui::games::tanks::Tanks;
use bullpen::ui::games::tanks::stages::state::{self as map, StagesState};
use bullpen::ui::games::tanks::stars::Campaigns;
use bullpen::ui::play::realtime::{Action, Command, RealtimeUi, Session};
use bullpen::ui::play::{Effect, PlayAction};

fn playing(variant: &str) -> Page<Session<Tanks>> {
    let mut page = Page::open_on(&Device::new(), |library, ann| {
        Session::new(open(library, ann, &Address::Current), library, &[])
    });
    let start = Run::<Battle>::deal_on(Course::default(), &mut Dice::new(1));
    page.send(Action::Choose(Choice::Start(variant.parse().unwrap(), start)));
    page
}

/// The ally drives every tank.
fn fight_until(page: &mut Page<Session<Tanks>>, is_done: fn(&Battle) -> bool) {
    let game = &mut page.state.play.game;
    while !is_done(game.state().world()) {
        let battle = game.state().world();
        let inputs = Vec::from_iter((0..battle.seats.len()).flat_map(|seat| ally::inputs(battle, seat)));
        for next in inputs.into_iter().map(Move::Input).chain([Move::Tick]) {
            game.play(&mut page.library, next).unwrap();
        }
    }
    game.save(&mut page.library);
    Tanks::keep_earnings(game, &mut page.library);
}

fn start_anew(page: &mut Page<Session<Tanks>>) {
    page.send(Action::Play(PlayAction::NewGame));
    page.send(Action::Play(PlayAction::Confirm));
}

#[test]
fn a_game_for_two_is_in_both_histories_and_the_partner_stays_seated() {
    let mut page = playing("easy-2");
    let names = |session: &Session<Tanks>| [0, 1].map(|seat| session.scene().context.names.get(seat));
    let bo = page.library.players_mut().enrol("Bo").unwrap();
    page.send(Action::Command(Command::Seat(Some(bo))));
    page.send(Action::Command(Command::TogglePause));
    for _ in 0..2 {
        fight_until(&mut page, |battle| battle.score() > 0);
        start_anew(&mut page);
    }
    assert_eq!(names(&page.state), ["Ann", "Bo"]);
    page.send(Action::Command(Command::Seat(None)));
    assert_eq!(names(&page.state), ["Ann", "Player 2"]);
    fight_until(&mut page, |battle| battle.score() > 0);
    start_anew(&mut page);

    let mut library = page.device.tab();
    let [anns, bos] = [page.ann, bo].map(|player| in_store(&library, player, GAME));
    assert_eq!((anns.len(), bos.len(), anns[0].outcome()), (3, 2, bos[0].outcome()));
    let his = Session::<Tanks>::new(open(&mut library, bo, &Address::of_game(bos[0].id)), &library, &[]);
    assert_eq!(names(&his), ["Ann", "Bo"]);
    assert_eq!(library.games().last_variant(bo, GAME), None);
}

#[test]
fn a_stage_unlocks_at_the_tally_while_its_campaign_waits_and_once_that_has_ended() {
    let (mut page, setup) = (playing("easy-ally"), "easy-ally".parse::<Setup>().unwrap());
    let ann = page.ann;
    let known = |library: &Library| {
        let campaigns = Campaigns::of(library, ann);
        (campaigns.unlocked(), campaigns.next(setup), campaigns.count(Setup::default()))
    };
    assert_eq!(known(&page.library), (1, Some(1), 0));
    fight_until(&mut page, |battle| battle.phase == Phase::Tally);
    let expected = (2, Some(2), 0);
    assert_eq!(known(&page.device.tab()), expected);
    start_anew(&mut page);
    assert_eq!(known(&page.device.settled_tab()), expected);
}

#[test]
fn each_stage_has_its_own_best_and_an_endless_game_unlocks_nothing() {
    let mut page = playing("easy-2");
    fight_until(&mut page, |battle| battle.stage == Some(2));
    let on_first = page.state.shown().score();
    fight_until(&mut page, |battle| battle.enemies_left() < 20);
    let (battle, on_second) = (page.state.shown().clone(), page.state.shown().score() - on_first);
    let again = page.state.play.game.state().rewound(battle.stage_began);
    assert_eq!(
        (again.world().stage, again.world().score(), again.world().enemies_left()),
        (Some(2), on_first, 20)
    );
    start_anew(&mut page);
    let campaigns = Campaigns::of(&page.library, page.ann);
    assert_eq!(
        [1, 2, 3].map(|stage| campaigns.best(battle.setup, stage)),
        [Some(on_first), Some(on_second), None]
    );

    let mut page = playing("easy-2-endless");
    fight_until(&mut page, |battle| battle.stage == Some(2));
    assert_eq!(Campaigns::of(&page.library, page.ann).unlocked(), 1);
}

fn stars(library: &Library, player: Id, variant: &str, stage: u32) -> Vec<Star> {
    Campaigns::of(library, player).stars(variant.parse().unwrap(), stage)
}

fn stage_map(device: &Device) -> Page<StagesState> {
    Page::open_on(device, StagesState::open)
}

#[test]
fn both_players_get_the_stars_of_an_unfinished_campaign_and_an_import_adds_to_them() {
    let mut page = playing("easy-2");
    let bo = page.library.players_mut().enrol("Bo").unwrap();
    page.send(Action::Command(Command::Seat(Some(bo))));
    fight_until(&mut page, |battle| battle.phase == Phase::Tally);
    let (won, library) = (page.state.shown().stars_won(), page.device.tab());
    assert!(won.len() > 1);
    assert_eq!([page.ann, bo].map(|player| stars(&library, player, "easy-2", 1)), [won.clone(), won.clone()]);
    assert!(stars(&library, bo, "easy-1", 1).is_empty() && stars(&library, bo, "normal-2", 1).is_empty());
    assert_eq!(Campaigns::of(&library, bo).usual_setup().to_string(), "easy-2");

    let mut elsewhere = playing("easy-1");
    fight_until(&mut elsewhere, |battle| battle.phase == Phase::Tally);
    let added =
        elsewhere.device.import(&mut elsewhere.library, &page.device.export(&mut page.library)).unwrap();
    assert!(added.settings_left_out.is_empty());
    assert_eq!(stars(&elsewhere.library, elsewhere.ann, "easy-2", 1), won);
    assert_eq!(stars(&elsewhere.library, elsewhere.ann, "easy-1", 1), elsewhere.state.shown().stars_won());
}

#[test]
fn practice_wins_no_star_and_a_challenge_does() {
    let start = crate::tanks::stars::flawless_games()[0].unplayed();
    for (address, count) in [(Address::practice(GAME, &start), 0), (Address::link(GAME, &start), 3)] {
        let mut page = Page::open(|library, ann| Session::new(open(library, ann, &address), library, &[]));
        fight_until(&mut page, |battle| battle.phase == Phase::Tally);
        assert_eq!(stars(&page.library, page.ann, "normal-1", 1).len(), count);
        assert_eq!(page.state.scene().context.has_stars, count > 0);
    }
}

#[test]
fn a_stage_cleared_in_an_earlier_release_has_its_first_star_and_is_played_back_once() {
    for is_finished in [false, true] {
        let mut page = playing("easy-1");
        let mut old = crate::tanks::stars::flawless_games()[2].clone();
        old.start.replace_range(..1, "2");
        OpenGame::begin(&mut page.library, page.ann, Run::<Battle>::read(&old).unwrap());
        if is_finished {
            open::<Run<Battle>>(&mut page.library, page.ann, &Address::Current).give_up(&mut page.library);
        }
        let map = stage_map(&page.device);
        let by_stage = [2, 3, 4].map(|stage| stars(&map.library, map.ann, "normal-1", stage));
        assert_eq!(by_stage, [vec![], vec![Star::Cleared], vec![]]);
        assert_eq!(map.state.chosen(&Campaigns::of(&map.library, map.ann)), 4);
        // Another playback would give the star again.
        page.device.values.borrow_mut().retain(|key, _| !key.contains(".star-"));
        let again = stage_map(&page.device);
        assert_eq!(stars(&again.library, again.ann, "normal-1", 3).len(), usize::from(is_finished));
    }
}

#[test]
fn the_map_starts_an_unlocked_stage_and_leaves_the_campaign_in_progress_waiting() {
    let mut page = playing("easy-1");
    fight_until(&mut page, |battle| battle.phase == Phase::Tally);
    let (mut map, setup) = (stage_map(&page.device), "hard-ally".parse().unwrap());
    assert!(map.state.can_continue(&map.library));
    for action in [map::Action::ChooseSetup(setup), map::Action::ChooseStage(2), map::Action::ChooseStage(3)]
    {
        map.send(action);
        assert!(!map.state.can_continue(&map.library));
    }
    map.send(map::Action::Play);
    assert_eq!(map.effects, [Effect::Go("#/tanks".into())]);
    let game = open::<Run<Battle>>(&mut map.library, map.ann, &Address::Current);
    assert_eq!((game.state().world().stage, game.state().variant(), game.counts()), (Some(2), setup, true));
    assert_eq!(map.library.attempts().unfinished(map.ann, GAME).len(), 1);
}

#[test]
fn after_a_loss_new_game_and_a_reload_begin_at_the_same_stage() {
    for (first, stages_cleared) in [(1, 1), (4, 0), (4, 1)] {
        let mut page = playing("easy-1");
        let start = Run::<Battle>::deal_on(Course::Campaign(first), &mut Dice::new(1));
        page.send(Action::Choose(Choice::Start(Setup::default(), start)));
        fight_until(&mut page, |battle| battle.score() > 0);
        if stages_cleared > 0 {
            fight_until(&mut page, |battle| battle.stage_began > 0);
        }
        page.state.play.game.give_up(&mut page.library);
        let reloaded = open::<Run<Battle>>(&mut page.device.tab(), page.ann, &Address::Current);
        page.send(Action::Play(PlayAction::NewGame));
        assert_eq!([reloaded.state().world().stage, page.state.shown().stage], [Some(first); 2]);
    }
}
