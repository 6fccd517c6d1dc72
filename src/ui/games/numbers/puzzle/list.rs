//! All the puzzles, and how far a player has come.

use crate::records::{Address, Id, Library, Mode};
use crate::rules::numbers::puzzle::{GAME, GRADES, Grade, PER_GRADE, Progress, Standing};
use crate::text::numbers;
use crate::ui::games::numbers::{help, modes};
use crate::ui::play::{Destination, PageHeader, PageProps, use_records};
use crate::ui::prelude::*;

pub fn progress_of(library: &Library, player: Id) -> Progress {
    library.standings().in_mode(player, &Mode::first(GAME)).totals()
}

pub fn grade_name(grade: Grade) -> &'static str {
    &numbers::grades()[grade as usize]
}

#[component]
pub fn PuzzleList(&PageProps { game, player }: &PageProps) -> Html {
    let progress = progress_of(&use_records().read(), player);
    let grade = use_state(|| progress.next_open(0).and_then(Grade::of).unwrap_or(Grade::Starter));
    let next = grade.numbers().find(|&number| progress.standing(number) == Standing::Open);
    let codes = grade.codes();
    let link = |number: u32| {
        let (icon, standing) = match progress.standing(number) {
            Standing::Open => (None, numbers::standing_open()),
            Standing::Solved => (Some("tick"), numbers::standing_solved()),
            Standing::SolvedWithHints => (Some("tick"), numbers::standing_hinted()),
            Standing::GivenUp => (Some("close"), numbers::not_solved()),
        };
        let hinted = (progress.standing(number) == Standing::SolvedWithHints).then_some("hinted");
        let label = format!("{} {number}: {standing}", numbers::puzzle());
        html! {
            <li>
                <a
                    class={classes!("button", icon, hinted)}
                    href={game.hash(&Address::numbered(number))}
                    aria-label={label}
                >
                    {number}
                    if let Some(name) = icon {
                        <Icon {name} />
                    }
                </a>
            </li>
        }
    };
    html! {
        <div class="screen puzzles" data-game={GAME.home}>
            <PageHeader
                {game}
                {player}
                name={numbers::puzzles()}
                mode={Destination::SideGame(GAME)}
                help={move |()| help::puzzle(codes)}
                mode_controls={modes::controls()}
            />
            <div class="pills" role="group" aria-label={numbers::grade()}>
                for other in GRADES {
                    <Toggle
                        label={grade_name(other)}
                        is_on={other == *grade}
                        on_press={setter(&grade).reform(move |()| other)}
                    />
                }
            </div>
            <p class="soft">
                {&numbers::about_grades()[*grade as usize]}
                {" "}
                {numbers::solved_of(progress.count_solved(grade.numbers()), PER_GRADE)}
            </p>
            if let Some(number) = next {
                <a class="button primary" href={game.hash(&Address::numbered(number))}>
                    {numbers::play_puzzle(number.to_string())}
                </a>
            }
            <ol aria-label={numbers::puzzles()}>{for grade.numbers().map(link)}</ol>
        </div>
    }
}

pub fn grade_chart(progress: &Progress) -> Bars {
    let rows = GRADES.map(|grade| {
        let (name, count) = (grade_name(grade), progress.count_solved(grade.numbers()));
        BarRow {
            label: name.into(),
            count,
            spoken: format!("{name}: {}", numbers::solved_of(count, PER_GRADE)),
        }
    });
    Bars { title: None, class: Some("grades"), whole: PER_GRADE, rows: rows.into(), marked: None }
}
