//! Tanks, on the real-time screen, and its stage editor.

mod controls;
mod drawing;
mod editor;
pub mod editor_state;
mod map;
mod readout;
mod saved_stages;
mod scenery;
mod ways_to_play;
mod words;

use crate::{
    browser::canvas::Canvas,
    coach::NoQuestion,
    records::{Address, Choice, Kind, Library, OpenGame, stats::Stats},
    rules::{
        Rules, Transcript,
        realtime::{Run, Simulation, TICKS_A_SECOND},
        tanks::{Battle, CONTROLS_A_SEAT, Course, Crew, FIELD, Outcome, Phase, SEATS, Setup},
    },
    text::{common, format, tanks},
    ui::{
        play::{
            GameUi, MainGame, Moment, PageProps, best_figure,
            realtime::{Binding, Command, Gauges, Lesson, RealtimeScreen, RealtimeUi, SceneOf},
        },
        widgets::{Figure, Paragraphs},
    },
};
use editor::{Editor, EditorLink};
use readout::Readout;
use ways_to_play::WaysToPlay;
use yew::prelude::*;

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
        html! { <Paragraphs texts={tanks::help()} /> }
    }

    fn variant_name(Setup { difficulty, crew }: Setup) -> String {
        format!("{} · {}", words::difficulty(difficulty), words::crew(crew))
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
    type Context = ();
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

    fn context(_: &OpenGame<Run<Battle>>, _: &Library) {}

    fn draw(canvas: &mut Canvas, scene: &SceneOf<Self>) {
        drawing::draw(canvas, scene.world);
    }

    fn readout(scene: &SceneOf<Self>) -> Readout {
        Readout::of(scene.world)
    }

    fn dashboard(readout: &Readout) -> Html {
        html! { <><Gauges class="readout" figures={readout.figures()} /><p class="banner" role="status">{readout.banner()}</p></> }
    }

    fn lesson(battle: &Battle) -> Lesson {
        let by_touch =
            if battle.setup.crew == Crew::Two { tanks::by_touch_for_two() } else { tanks::by_touch() };
        Lesson { goal: tanks::goal(), by_touch }
    }

    fn review(run: &Run<Battle>) -> Vec<(Moment, ())> {
        let positions =
            (0..run.tape().ticks().saturating_sub(TICKS_A_SECOND)).step_by(2 * TICKS_A_SECOND as usize);
        positions.map(|position| (Moment { position, mark: None }, ())).collect()
    }

    fn result_actions(
        game: &OpenGame<Run<Battle>>,
        _: Callback<Command>,
        _: Callback<Choice<Run<Battle>>>,
    ) -> Html {
        Self::cover_actions(game)
    }

    fn touch_pad(_: &Battle) -> Html {
        html! { <controls::TouchPad /> }
    }

    fn ways_to_play(game: &OpenGame<Run<Battle>>, on_choose: Callback<Choice<Run<Battle>>>) -> Html {
        let run = game.state();
        let is_own_campaign = game.record().kind == Kind::Regular && !game.is_over();
        html! {
            <WaysToPlay
                player={game.viewer()}
                setup={run.variant()}
                course={run.start().layout}
                stage_reached={run.world().standing().stage.filter(|_| is_own_campaign)}
                {on_choose}
            />
        }
    }

    fn cover_actions(game: &OpenGame<Run<Battle>>) -> Html {
        match game.state().start().layout {
            Course::Single(stage) => html! { <EditorLink player={game.viewer()} {stage} /> },
            Course::Campaign(_) => Html::default(),
        }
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
