use super::Page;
use crate::bots::open;
use crate::support::{Device, in_store};
use bullpen::records::{Address, Choice, Library};
use bullpen::rules::Dice;
use bullpen::rules::realtime::{Move, Run};
use bullpen::rules::tanks::{Battle, Course, GAME, Phase, Setup, ally};
use bullpen::ui::games::tanks::Tanks;
use bullpen::ui::games::tanks::campaigns::Campaigns;
use bullpen::ui::play::PlayAction;
use bullpen::ui::play::realtime::{Action, Command, Session};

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
}

fn start_anew(page: &mut Page<Session<Tanks>>) {
    page.send(Action::Play(PlayAction::NewGame));
    page.send(Action::Play(PlayAction::Confirm));
}

#[test]
fn a_game_for_two_is_in_both_histories_and_the_partner_stays_seated() {
    let mut page = playing("easy-2");
    let names = |session: &Session<Tanks>| [0, 1].map(|seat| session.scene().context.get(seat));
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
        (campaigns.unlocked(), campaigns.best(setup, 1), campaigns.best(Setup::default(), 1))
    };
    assert_eq!(known(&page.library), (1, None, None));
    fight_until(&mut page, |battle| battle.phase == Phase::Tally);
    let expected = (2, Some(page.state.shown().score()), None);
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
