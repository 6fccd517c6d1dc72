use crate::records::{Id, Mode};
use crate::text::format::NO_FIGURE;
use crate::ui::play::{GameView, mode_figures, use_records};
use crate::ui::prelude::*;

/// Those who have played a mode, the best first, with the figures that any of them has.
#[autoprops]
#[component]
pub fn Ranking(game: GameView, mode: &Mode, chosen: Id, on_choose: &Callback<Id>) -> Html {
    let records = use_records();
    let library = records.read();
    let mut ranking = library.standings().ranking(mode);
    ranking.retain(|(_, stats)| stats.played > 0);
    let mut rows = Vec::from_iter(ranking.iter().map(|(player, stats)| (*player, mode_figures(game, stats))));
    let all = rows.iter().flat_map(|(_, figures)| figures);
    let filled = Vec::from_iter(all.filter(|figure| figure.value != NO_FIGURE).map(|figure| figure.label));
    for (_, figures) in &mut rows {
        figures.retain(|figure| filled.contains(&figure.label));
    }
    let Some((_, headings)) = rows.first() else { return html! { <span hidden=true /> } };
    html! {
        <div class="card">
            <table class="ranking" aria-label={game.title()}>
                <thead>
                    <tr>
                        <th scope="col">{common::player()}</th>
                        for figure in headings {
                            <th scope="col">{figure.label}</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for &(player, ref figures) in &rows {
                        <tr>
                            <th scope="row">
                                <Toggle
                                    label={set_apart(library.players().name_of(player))}
                                    is_on={player == chosen}
                                    on_press={on_choose.reform(move |()| player)}
                                />
                            </th>
                            for figure in figures {
                                // On a phone the headings have no room above the columns.
                                <td class={is_nought(figure).then_some("nought")}>
                                    {&figure.value}<span data-label={figure.label} aria-hidden="true" />
                                </td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

fn is_nought(figure: &Figure) -> bool {
    !figure.value.contains(|character| matches!(character, '1'..='9'))
}
