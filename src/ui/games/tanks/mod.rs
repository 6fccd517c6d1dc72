//! Tanks, on the real-time screen, and its stage editor.

pub mod campaigns;
mod controls;
mod drawing;
mod editor;
pub mod editor_state;
mod enemy_choice;
mod going_on;
mod legend;
mod map;
mod pictures;
mod readout;
mod saved_stages;
mod scenery;
pub mod seats;
mod setup_choice;
mod sprites;
mod tally;
mod ways_to_play;
mod words;

use crate::{
    browser::canvas::Canvas,
    coach::NoQuestion,
    records::{Address, Choice, Kind, Library, OpenGame, stats::Stats},
    rules::{
        Rules, Transcript,
        realtime::{Run, TICKS_A_SECOND},
        tanks::{
            self as rules, Battle, CONTROLS_A_SEAT, Course, Crew, FIELD, Outcome, Phase, SEATS, Setback,
            Setup,
        },
    },
    text::{common, format, tanks},
    ui::{
        play::{
            GameUi, MainGame, Mark, Moment, PageProps, best_figure,
            realtime::{Binding, Command, Lesson, RealtimeScreen, RealtimeUi, SceneOf},
        },
        widgets::{Figure, Paragraphs},
    },
};
use editor::{Editor, EditorLink};
use readout::Readout;
use seats::{Names, Seats};
use ways_to_play::WaysToPlay;
use yew::prelude::*;

/// A replay is stepped through by so many ticks.
const STEP_TICKS: usize = 2 * TICKS_A_SECOND as usize;

pub struct Tanks;

impl MainGame for Tanks {
    fn title() -> &'static str {
        tanks::title()
    }

    fn known_as() -> &'static str {
        tanks::known_as()
    }

    fn tagline() -> &'static str {
        tanks::tagline()
    }

    fn picture(_: Option<&Transcript>) -> Html {
        html! {
            <svg class="icon" viewBox="0 0 48 48">
                <path d="M10 16v24M38 16v24" stroke="#59606e" stroke-width="8" />
                <rect x="13" y="15" width="22" height="26" rx="3" fill="#f2b824" />
                <path d="M24 5v22" stroke="#a87c10" stroke-width="4" />
                <circle cx="24" cy="29" r="7" fill="#a87c10" />
            </svg>
        }
    }
}

impl GameUi for Tanks {
    type Rules = Run<Battle>;
    type Screen = RealtimeScreen<Tanks>;
    const PAGES: &'static [&'static str] = &[editor_state::PAGE];

    fn help(_: Setup) -> Html {
        html! { <><Paragraphs texts={tanks::help()} />{legend::view()}</> }
    }

    fn variant_name(Setup { difficulty, crew, is_endless }: Setup) -> String {
        let names =
            [is_endless.then(tanks::endless), Some(words::difficulty(difficulty)), Some(words::crew(crew))];
        Vec::from_iter(names.into_iter().flatten()).join(" · ")
    }

    fn outcome_name(outcome: Outcome) -> String {
        match outcome.stage {
            Some(stage) => tanks::result_at(outcome.points, stage),
            None => tanks::result(outcome.points),
        }
    }

    fn stored_figures() -> Vec<&'static str> {
        vec![common::score(), tanks::stage(), tanks::destroyed()]
    }

    fn figures(stats: &Stats<Run<Battle>>) -> Vec<Figure> {
        vec![best_figure(common::best_result(), stats), words::stage_figure(stats.totals.furthest_stage)]
    }

    fn page(address: &Address, props: PageProps) -> Option<Html> {
        matches!(address, Address::Page { .. }).then(|| html! { <Editor ..props /> })
    }
}

impl RealtimeUi for Tanks {
    type World = Battle;
    type Hint = NoQuestion;
    type Readout = Readout;
    type Context = Names;
    type Remark = ();

    const WIDTH: f32 = FIELD.width as f32;
    const BINDINGS: &'static [Binding] = &controls::BINDINGS;

    /// With two players the second gamepad is the second tank's. With one, everything drives the first.
    fn route(battle: &Battle, control: u8, gamepad: usize) -> Option<u8> {
        Some(match battle.setup.crew {
            Crew::Two => control + (gamepad % usize::from(SEATS)) as u8 * CONTROLS_A_SEAT,
            Crew::One | Crew::Ally => control % CONTROLS_A_SEAT,
        })
    }

    fn context(game: &OpenGame<Run<Battle>>, library: &Library) -> Names {
        Names::of(game, library)
    }

    fn draw(canvas: &mut Canvas, scene: &SceneOf<Self>) {
        drawing::draw(canvas, scene.world);
    }

    fn readout(scene: &SceneOf<Self>) -> Readout {
        Readout::of(scene)
    }

    fn dashboard(readout: &Readout) -> Html {
        readout.view()
    }

    fn stage_class(readout: &Readout) -> Classes {
        readout.stage_class()
    }

    fn lesson(battle: &Battle) -> Lesson {
        let is_for_two = battle.setup.crew == Crew::Two;
        let by_touch = if is_for_two { tanks::by_touch_for_two() } else { tanks::by_touch() };
        Lesson { goal: tanks::goal(), by_touch, lists_keys: !is_for_two }
    }

    fn touch_pad(battle: &Battle) -> Html {
        controls::touch_pad(battle.setup.crew)
    }

    fn ways_to_play(game: &OpenGame<Run<Battle>>, on_choose: Callback<Choice<Run<Battle>>>) -> Html {
        html! { <WaysToPlay player={game.viewer()} setup={game.state().variant()} {on_choose} /> }
    }

    fn cover_actions(
        game: &OpenGame<Run<Battle>>,
        scene: &SceneOf<Self>,
        on_command: Callback<Command>,
    ) -> Html {
        html! {
            <>
                if scene.world.setup.crew == Crew::Two {
                    <Seats
                        player={game.viewer()}
                        names={scene.context.clone()}
                        gamepads={scene.gamepads}
                        on_seat={on_command.reform(Command::Seat)}
                    />
                }
                {editor_link(game)}
            </>
        }
    }

    fn result_actions(
        game: &OpenGame<Run<Battle>>,
        on_command: Callback<Command>,
        on_restart: Callback<Choice<Run<Battle>>>,
    ) -> Html {
        html! { <>{going_on::actions(game, on_command, on_restart)}{editor_link(game)}</> }
    }

    /// Not where "Retry stage" does just the same.
    fn offers_retry(game: &OpenGame<Run<Battle>>) -> bool {
        let has_lost_first_stage = going_on::has_lost_stage(game) && game.state().world().stage_began == 0;
        game.record().kind != Kind::Regular && !has_lost_first_stage
    }

    fn review(run: &Run<Battle>) -> Vec<(Moment, ())> {
        let steps = (0..=run.world().last_open_moment())
            .step_by(STEP_TICKS)
            .map(|position| Moment { position, mark: None });
        let marks = rules::setbacks(run).into_iter().map(|(position, setback)| Moment {
            position,
            mark: Some(if setback == Setback::BaseHit { Mark::Grave } else { Mark::Slight }),
        });
        let mut moments = Vec::from_iter(steps.chain(marks).map(|moment| (moment, ())));
        moments.sort_by_key(|(moment, ())| moment.position);
        moments
    }

    fn headline(battle: &Battle) -> String {
        match battle.phase {
            Phase::Won => tanks::ending(),
            Phase::Lost if battle.base_hits_left == 0 => tanks::base_lost(),
            Phase::Lost => tanks::lives_lost(),
            _ => common::game_over(),
        }
        .into()
    }

    fn result_figures(_: Setup, outcome: Outcome) -> Vec<Figure> {
        vec![
            Figure::new(common::score(), format::whole(outcome.points)),
            words::stage_figure(outcome.stage),
            Figure::new(tanks::destroyed(), format::whole(outcome.destroyed)),
            Figure::new(common::time(), format::clock(outcome.millis)),
        ]
    }
}

fn editor_link(game: &OpenGame<Run<Battle>>) -> Html {
    match game.state().start().layout {
        Course::Single(stage) => html! { <EditorLink player={game.viewer()} {stage} /> },
        Course::Campaign(_) => Html::default(),
    }
}
