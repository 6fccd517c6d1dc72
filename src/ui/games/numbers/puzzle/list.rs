//! All the puzzles, and how far a player has come.

use crate::{
    records::{Address, Id, Library, Mode},
    rules::{
        Game,
        numbers::puzzle::{GRADES, Grade, PER_GRADE, Progress, Puzzle, Standing},
    },
    text::{format, numbers},
    ui::{
        play::{PageHeader, PageProps, use_records},
        widgets::{Bar, Icon, Toggle, setter},
    },
};
use yew::prelude::*;

pub fn progress_of(library: &Library, player: Id) -> Progress {
    library.stats::<Puzzle>(player, &Mode::first(Game::of::<Puzzle>())).totals
}

pub fn grade_name(grade: Grade) -> &'static str {
    &numbers::grades()[grade as usize]
}

#[component]
pub fn PuzzleList(&PageProps { game, player }: &PageProps) -> Html {
    let progress = progress_of(&use_records().read(), player);
    let grade = use_state(|| progress.next_open(0).and_then(Grade::of).unwrap_or(Grade::Starter));
    let next = grade.numbers().find(|&number| progress.standing(number) == Standing::Open);
    let link = |number: u32| {
        let (icon, standing) = match progress.standing(number) {
            Standing::Open => (None, numbers::standing_open()),
            Standing::Solved => (Some("tick"), numbers::standing_solved()),
            Standing::SolvedWithHints => (Some("tick"), numbers::standing_hinted()),
            Standing::GivenUp => (Some("close"), numbers::not_solved()),
        };
        let label = format!("{} {number}: {standing}", numbers::puzzle());
        html! {
            <li>
                <a class={classes!("button", icon, (progress.standing(number) == Standing::SolvedWithHints).then_some("hinted"))} href={game.hash(&Address::numbered(number))} aria-label={label}>
                    {number}
                    if let Some(name) = icon {
                        <Icon {name} />
                    }
                </a>
            </li>
        }
    };
    html! {
        <div class="screen puzzles">
            <PageHeader {game} />
            <h2>{numbers::puzzles()}</h2>
            <div class="pills" role="group" aria-label={numbers::grade()}>
                for other in GRADES {
                    <Toggle label={grade_name(other)} is_on={other == *grade} on_press={setter(&grade).reform(move |()| other)} />
                }
            </div>
            <p class="soft">
                {&numbers::about_grades()[*grade as usize]}{" "}{numbers::solved_of(progress.count_solved(grade.numbers()), PER_GRADE)}
            </p>
            if let Some(number) = next {
                <a class="button primary" href={game.hash(&Address::numbered(number))}>{numbers::play_puzzle(number.to_string())}</a>
            }
            <ol aria-label={numbers::puzzles()}>{for grade.numbers().map(link)}</ol>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct GradeChartProps {
    pub progress: Progress,
}

#[component]
pub fn GradeChart(GradeChartProps { progress }: &GradeChartProps) -> Html {
    html! {
        <div class="chart grades">
            for (name, solved) in GRADES.map(|grade| (grade_name(grade), progress.count_solved(grade.numbers()))) {
                <div role="img" aria-label={format!("{name}: {}", numbers::solved_of(solved, PER_GRADE))}>
                    <span>{name}</span>
                    <Bar part={solved} whole={PER_GRADE} />
                    <span>{format::whole(solved)}</span>
                </div>
            }
        </div>
    }
}
