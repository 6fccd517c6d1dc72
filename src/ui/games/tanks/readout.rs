use super::context::Context;
use super::drawing::BLOW_TICKS;
use super::{pictures, seats, tally, words};
use crate::rules::realtime::{self, TICKS_A_SECOND};
use crate::rules::tanks::{Battle, Phase, Power, STARTS, Star};
use crate::text::tanks;
use crate::ui::play::realtime::{Gauges, Names, Scene};
use crate::ui::prelude::*;

const TITLE_TICKS: u32 = 100;
/// For how long the tanks carry their players' names, and a power-up without a time is named.
const LABEL_TICKS: u32 = 3 * TICKS_A_SECOND;
/// The warning outlasts the danger a little, or it would flicker as an enemy turns about.
const WARNING_TICKS: u32 = TICKS_A_SECOND;

/// What is shown of a game as text.
#[derive(PartialEq)]
pub struct Readout {
    names: Names,
    /// Each seat's points and lives.
    seats: Vec<(u32, u32)>,
    stage: Option<u32>,
    enemies: u32,
    /// Of the fight, on a stage that has a time to beat.
    seconds: Option<u32>,
    banner: Option<Banner>,
    /// For each seat, whether its name stands over its tank.
    is_tagged: [bool; 2],
    call: Option<Call>,
    /// Each with its seconds left, or 0 if it has no time.
    powers: Vec<(Power, u32)>,
    is_struck: bool,
}

#[derive(PartialEq)]
enum Banner {
    Title { title: String, par_seconds: Option<u32> },
    Tally(tally::Sheet),
}

/// Something for a player to do at once.
#[derive(Clone, Copy, PartialEq)]
enum Call {
    DefendBase,
    BorrowLife(usize),
}

impl Readout {
    pub fn of(scene: &Scene<Battle, Context, (), ()>) -> Readout {
        let (battle, events, context) = (scene.world, scene.world.events, scene.context);
        let par_seconds = if context.has_stars { battle.par_seconds() } else { None };
        let (age, is_fighting) =
            (battle.ticks - battle.stage_began, battle.phase == Phase::Fighting && !scene.is_over);
        let is_in_play = is_fighting || battle.phase == Phase::Cleared && !scene.is_over;
        let just_taken =
            events.power_taken.filter(|&(_, tick)| battle.ticks - tick < LABEL_TICKS).map(|(power, _)| power);
        let powers = Power::ALL.map(|power| (power, battle.ticks_left(power).div_ceil(TICKS_A_SECOND)));
        let is_shown =
            |&(power, seconds): &(Power, u32)| is_in_play && (seconds > 0 || Some(power) == just_taken);
        let warning = battle.is_recent(events.enemy_near_base, WARNING_TICKS).then_some(Call::DefendBase);
        Readout {
            names: context.names.clone(),
            seats: battle.seats.iter().map(|seat| (seat.points, seat.lives)).collect(),
            stage: battle.stage,
            enemies: battle.enemies_left() as u32,
            seconds: par_seconds.map(|_| realtime::millis(battle.fought_ticks) / 1000),
            banner: if battle.phase == Phase::Tally {
                Some(Banner::Tally(tally::Sheet::of(battle, par_seconds)))
            } else if is_fighting && age < TITLE_TICKS {
                title(battle, context).map(|title| Banner::Title { title, par_seconds })
            } else {
                None
            },
            is_tagged: [0, 1].map(|seat| {
                let is_at_start =
                    battle.tanks.iter().any(|tank| tank.id == seat && tank.area == STARTS[seat]);
                battle.seats.len() > 1 && is_fighting && (1..LABEL_TICKS).contains(&age) && is_at_start
            }),
            call: if is_fighting { battle.borrower().map(Call::BorrowLife).or(warning) } else { None },
            powers: powers.into_iter().filter(is_shown).collect(),
            is_struck: battle.is_recent(events.blow, BLOW_TICKS) && !scene.is_over,
        }
    }

    pub fn arena_class(&self) -> Classes {
        classes!((self.seats.len() > 1).then_some("for-two"), self.is_struck.then_some("shaken"))
    }

    pub fn view(&self) -> Html {
        html! {
            <>
                <Gauges class="readout" figures={self.figures()} />
                <div class="banner" role="status">{self.banner()}</div>
                if self.is_tagged.contains(&true) {
                    <p class="tags" aria-hidden="true">
                        for (seat, is_tagged) in self.is_tagged.into_iter().enumerate() {
                            <b class={classes!("shortened", (!is_tagged).then_some("gone"))}>
                                {self.names.get(seat)}
                            </b>
                        }
                    </p>
                }
                <div class="underneath">
                    if self.seats.len() > 1 {
                        {self.crew()}
                    }
                    {self.news()}
                </div>
            </>
        }
    }

    fn figures(&self) -> Vec<Figure> {
        let lives = Vec::from_iter(self.seats.iter().map(|&(_, lives)| format::whole(lives)));
        let mut figures = vec![
            Figure::new(
                common::score(),
                format::whole(self.seats.iter().map(|(points, _)| points).sum::<u32>()),
            ),
            Figure::new(tanks::lives(), lives.join(" + ")),
        ];
        figures.extend(self.stage.map(|stage| Figure::count(tanks::stage(), stage)));
        figures.push(Figure::count(tanks::enemies(), self.enemies));
        figures
            .extend(self.seconds.map(|seconds| Figure::new(common::time(), format::clock(1000 * seconds))));
        figures
    }

    fn banner(&self) -> Html {
        match &self.banner {
            None => Html::default(),
            Some(Banner::Title { title, par_seconds }) => html! {
                <div class="stage-title">
                    {title}
                    if let Some(seconds) = *par_seconds {
                        <p class="par"><Icon name="star" />{words::star(Star::InTime, seconds)}</p>
                    }
                </div>
            },
            Some(Banner::Tally(sheet)) => sheet.view(&self.names),
        }
    }

    fn crew(&self) -> Html {
        html! {
            <ul class="crew" aria-label={common::players()}>
                for (seat, &(points, lives)) in self.seats.iter().enumerate() {
                    <li>
                        {seats::badge(&self.names, seat)}
                        <span>{format::whole(points)}</span>
                        <span role="img" aria-label={tanks::lives_count(lives)}>
                            {format!("♥{}", format::whole(lives))}
                        </span>
                    </li>
                }
            </ul>
        }
    }

    /// Beside a call, or one another, the power-ups have room for their signs alone.
    fn news(&self) -> Html {
        let is_crowded = self.call.is_some() || self.powers.len() > 2;
        let call = self.call.map(|call| match call {
            Call::DefendBase => html! { <span>{tanks::defend_base()}</span> },
            Call::BorrowLife(seat) => {
                html! { <>{seats::badge(&self.names, seat)}<span>{tanks::borrow_life()}</span></> }
            }
        });
        html! {
            <p class="news" role="status">
                if let Some(call) = call {
                    <b class="call">{call}</b>
                }
                for &(power, seconds) in &self.powers {
                    <span class="badge" key={power as usize}>
                        {pictures::power(power)}
                        <span class={classes!((is_crowded && seconds > 0).then_some("unseen"))}>
                            {words::power(power)}
                        </span>
                        if seconds > 0 {
                            <b role="timer" aria-live="off">{common::seconds(format::whole(seconds))}</b>
                        }
                    </span>
                }
            </p>
        }
    }
}

fn title(battle: &Battle, context: &Context) -> Option<String> {
    match battle.stage {
        Some(number) if battle.setup.is_endless => Some(tanks::stage_title(number, tanks::endless())),
        Some(number) => Some(tanks::stage_title(number, words::stage_name(number))),
        None => context.stage_name.clone(),
    }
}
