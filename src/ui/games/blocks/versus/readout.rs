use crate::coach::blocks::Plan;
use crate::rules::Ending;
use crate::rules::blocks::Landing;
use crate::rules::blocks::versus::{Contest, Opponent, ROUNDS_TO_WIN, Seat};
use crate::text::blocks;
use crate::ui::games::blocks::banner::Banner;
use crate::ui::games::blocks::readout::captions;
use crate::ui::games::blocks::remark;
use crate::ui::play::realtime::{Names, Scene};
use crate::ui::prelude::*;

/// What is shown of a match as text.
#[derive(PartialEq)]
pub struct Readout {
    names: Names,
    sides: [SideReadout; 2],
    own_seat: Seat,
    is_against_bull: bool,
    call: Option<Call>,
    remark: Option<Landing>,
}

#[derive(Clone, Copy, PartialEq)]
struct SideReadout {
    wins: u32,
    lines: u32,
    pieces: u32,
    waiting: u32,
    banner: Banner,
}

/// Before a round, and after it.
#[derive(Clone, Copy, PartialEq)]
enum Call {
    Countdown { round: u32, count: u32 },
    RoundOver(Ending),
}

impl Readout {
    pub fn of(scene: &Scene<Contest, Names, Option<Plan>, Landing>) -> Readout {
        let contest = scene.world;
        let (ending, is_still) = (contest.round_ending(Seat::First), scene.is_over || scene.remark.is_some());
        let side = |seat| {
            let well = contest.well(seat);
            SideReadout {
                wins: contest.wins(seat),
                lines: well.state.score.lines,
                pieces: well.state.pieces,
                waiting: well.attacks.waiting(),
                banner: if is_still || ending.is_some() { Banner::default() } else { Banner::of(well) },
            }
        };
        let call = match (ending, contest.well(Seat::First).count()) {
            _ if is_still => None,
            (Some(ending), _) => Some(Call::RoundOver(ending)),
            (None, count) => count.map(|count| Call::Countdown { round: contest.round(), count }),
        };
        Readout {
            names: scene.context.clone(),
            sides: Seat::BOTH.map(side),
            own_seat: contest.own_seat,
            is_against_bull: contest.opponent != Opponent::Friend,
            call,
            remark: scene.remark.cloned(),
        }
    }

    pub fn view(&self) -> Html {
        html! {
            <>
                <div class="corner">{self.corner(Seat::First, [blocks::pieces(), blocks::lines()])}</div>
                <div class="corner rivals">
                    {self.corner(Seat::Second, [blocks::rivals_pieces(), blocks::rivals_lines()])}
                </div>
                <LiveFigure class="unseen" label={blocks::rows_waiting()} value={format::whole(self.sides[0].waiting)} />
                <div class="round-call" role="status">{self.call.map(|call| self.call(call))}</div>
            </>
        }
    }

    /// What stands around one well. A screen reader hears its figures by their `labels`.
    fn corner(&self, seat: Seat, labels: [&'static str; 2]) -> Html {
        let side = self.sides[seat as usize];
        let figures = [(blocks::pieces(), side.pieces), (blocks::lines(), side.lines)];
        html! {
            <>
                <div class="beside-well" aria-hidden={(seat == Seat::Second).then_some("true")}>
                    {captions()}
                    {side.banner.view()}
                </div>
                if let Some(landing) = &self.remark && seat == self.own_seat {
                    {remark::view(landing)}
                }
                {self.standing(seat)}
                <div class="readout">
                    for ((caption, count), label) in figures.into_iter().zip(labels) {
                        <div>
                            <span class="soft" aria-hidden="true">{caption}</span>
                            <LiveFigure {label} value={format::whole(count)} />
                        </div>
                    }
                </div>
            </>
        }
    }

    /// A name, and a star for each round.
    fn standing(&self, seat: Seat) -> Html {
        let wins = self.sides[seat as usize].wins;
        html! {
            <p class="standing">
                if self.is_against_bull && seat == Seat::Second {
                    <span role="img" aria-label={blocks::bull()}><Bull /></span>
                } else {
                    <b class="shortened">{self.names.get(seat as usize)}</b>
                }
                <Stars label={blocks::rounds_count(wins)} are_won={Vec::from_iter((0..ROUNDS_TO_WIN).map(|round| round < wins))} />
            </p>
        }
    }

    fn call(&self, call: Call) -> Html {
        let words = match call {
            Call::Countdown { round, count } => {
                return html! { <p class="count"><span>{blocks::round(round)}</span>{count}</p> };
            }
            Call::RoundOver(Ending::Won) => blocks::round_won_by(self.names.get(0)),
            Call::RoundOver(Ending::Lost) => blocks::round_won_by(self.names.get(1)),
            Call::RoundOver(Ending::Drawn) => blocks::round_drawn().into(),
        };
        html! { <p class="round-over">{words}</p> }
    }
}
