use super::banner::Banner;
use super::remark;
use crate::coach::blocks::Plan;
use crate::rules::blocks::{Blocks, Landing, Outcome, Variant};
use crate::rules::realtime::{self, Simulation};
use crate::text::blocks;
use crate::text::format::NO_FIGURE;
use crate::ui::play::realtime::{Gauges, Scene};
use crate::ui::prelude::*;

/// The race that this one is measured against.
#[derive(Clone, Copy, PartialEq)]
pub struct Pacemaker {
    pub outcome: Outcome,
    /// Or else it is the player's best.
    pub is_rival: bool,
}

/// What is shown of a game as text.
#[derive(PartialEq)]
pub struct Readout {
    /// Its time is as the clock shows it.
    standing: Outcome,
    level: u32,
    /// In a race.
    rows_left: Option<u32>,
    pacemaker: Option<Pacemaker>,
    count: Option<u32>,
    banner: Banner,
    remark: Option<Landing>,
}

impl Readout {
    pub fn of(scene: &Scene<Blocks, Option<Pacemaker>, Plan, Landing>) -> Readout {
        let (game, rows_left) = (scene.world, scene.world.rows_left());
        let ticks =
            if game.variant == Variant::Attack { Variant::ATTACK_TICKS - game.ticks } else { game.ticks };
        let millis = realtime::millis(ticks);
        let is_free = !scene.is_over && scene.hint.is_none();
        let remark = if is_free { scene.remark.or(game.to_make_good()) } else { None };
        let has_room = is_free && remark.is_none();
        Readout {
            standing: Outcome {
                millis: if rows_left.is_some() { millis } else { millis - millis % 1000 },
                ..game.standing()
            },
            level: game.level(),
            rows_left,
            pacemaker: *scene.context,
            count: if scene.is_over || scene.remark.is_some() { None } else { game.count() },
            banner: if has_room { Banner::of(game) } else { Banner::default() },
            remark: remark.cloned(),
        }
    }

    pub fn view(&self) -> Html {
        let Outcome { points, lines, millis, .. } = self.standing;
        let mut figures = vec![
            Figure::count(common::score(), points),
            Figure::count(blocks::lines(), lines),
            Figure::count(blocks::level(), self.level),
        ];
        figures.extend(self.rows_left.map(|rows| Figure::count(blocks::lines_left(), rows)));
        let time = if self.rows_left.is_some() { format::stopwatch } else { format::clock };
        figures.push(Figure::new(common::time(), time(millis)));
        html! {
            <>
                {captions()}
                <Gauges class={if self.rows_left.is_some() { "readout race" } else { "readout" }} {figures} />
                {self.banner.view()}
                if let Some(landing) = &self.remark {
                    {remark::view(landing)}
                } else if self.rows_left.is_some() {
                    <Gauges class="readout pace" figures={self.pace()} />
                }
                if let Some(count) = self.count {
                    <p class="count" role="status">{count}</p>
                }
            </>
        }
    }

    fn pace(&self) -> Vec<Figure> {
        let lag = self.pacemaker.map(|Pacemaker { outcome, is_rival }| {
            let lag = self.standing.lag_behind(&outcome);
            let label = match (lag > Some(0), is_rival) {
                (true, true) => blocks::behind_rival(),
                (true, false) => blocks::behind_best(),
                (false, true) => blocks::ahead_of_rival(),
                (false, false) => blocks::ahead_of_best(),
            };
            Figure::new(label, lag.map_or(NO_FIGURE.into(), |lag| format::seconds(lag.unsigned_abs() as u32)))
        });
        [pieces_a_second(Some(self.standing)), keys_a_piece(self.standing)].into_iter().chain(lag).collect()
    }
}

/// Over the held piece and the coming ones.
pub fn captions() -> Html {
    html! {
        <div class="captions">
            <span class="soft">{blocks::hold()}</span><span class="soft">{blocks::next()}</span>
        </div>
    }
}

pub fn pieces_a_second(outcome: Option<Outcome>) -> Figure {
    ratio(blocks::pieces_a_second(), outcome.map(|outcome| outcome.pieces_a_second()))
}

pub fn keys_a_piece(outcome: Outcome) -> Figure {
    ratio(blocks::keys_a_piece(), outcome.keys_a_piece())
}

fn ratio(label: &'static str, value: Option<f64>) -> Figure {
    Figure::new(label, value.map_or(NO_FIGURE.into(), |value| format::decimal(value, 2)))
}
