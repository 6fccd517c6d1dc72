use crate::{
    records::{Id, Kind, Mode},
    text::common,
    ui::{
        games::GAMES,
        play::{GameView, History, use_records},
        widgets::{Button, ScreenHeader, Toggle, setter},
    },
};
use yew::prelude::*;

const HISTORY_PAGE: usize = 20;

#[derive(PartialEq, Properties)]
pub struct ScoreboardProps {
    pub viewer: Id,
    pub mode: Mode,
    pub on_mode: Callback<Mode>,
}

/// Ranks the players in one mode of one game, and details one of them.
#[component]
pub fn Scoreboard(ScoreboardProps { viewer, mode, on_mode }: &ScoreboardProps) -> Html {
    let records = use_records();
    let chosen = use_state(|| *viewer);
    let library = records.read();
    let game = GAMES.iter().copied().find(|game| game.rules() == mode.game).unwrap_or(GAMES[0]);
    let tab = |label: String, is_on: bool, mode: Mode| {
        html! { <Toggle {label} {is_on} on_press={on_mode.reform(move |()| mode.clone())} /> }
    };
    html! {
        <div class="screen scores">
            <ScreenHeader title={common::scoreboard()} />
            <div class="choice tabs" role="group" aria-label={common::game()}>
                for &other in GAMES {
                    {tab(other.title().into(), other == game, Mode::standard(other.rules(), Kind::Regular))}
                }
            </div>
            <div class="pills" role="group" aria-label={common::mode()}>
                for other in library.modes(mode.game) {
                    {tab(game.mode_name(&other), other == *mode, other)}
                }
            </div>
            <Ranking {game} mode={mode.clone()} chosen={*chosen} on_choose={setter(&chosen)} />
            <Details {game} mode={mode.clone()} player={*chosen} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RankingProps {
    game: GameView,
    mode: Mode,
    chosen: Id,
    on_choose: Callback<Id>,
}

#[component]
fn Ranking(RankingProps { game, mode, chosen, on_choose }: &RankingProps) -> Html {
    let records = use_records();
    let library = records.read();
    html! {
        <div class="card">
            <table class="ranking" aria-label={game.title()}>
                <thead>
                    <tr>
                        <th scope="col">{common::player()}</th>
                        for figure in game.total(&[]).figures(mode.kind) {
                            <th scope="col">{figure.label}</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for (player, summary) in game.ranking(&library, mode) {
                        <tr>
                            <th scope="row">
                                <Toggle
                                    label={library.name_of(player).to_owned()}
                                    is_on={player == *chosen}
                                    on_press={on_choose.reform(move |()| player)}
                                />
                            </th>
                            for figure in summary.figures(mode.kind) {
                                <td>{figure.value}</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct DetailsProps {
    game: GameView,
    mode: Mode,
    player: Id,
}

#[component]
fn Details(&DetailsProps { game, ref mode, player }: &DetailsProps) -> Html {
    let records = use_records();
    let shown = use_state(|| HISTORY_PAGE);
    let library = records.read();
    let history = library.history(player, mode.game);
    let more = *shown + HISTORY_PAGE;
    html! {
        <section class="card details">
            <h2>{library.name_of(player)}</h2>
            {game.chart(&library, player, mode)}
            <div class="stack">
                <h3>{common::history_of_all_modes()}</h3>
                <History {game} games={history.iter().rev().take(*shown).cloned().collect::<Vec<_>>()} />
                if history.len() > *shown {
                    <Button label={common::show_more()} on_press={setter(&shown).reform(move |()| more)} />
                }
            </div>
        </section>
    }
}
