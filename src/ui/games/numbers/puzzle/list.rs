//! All the puzzles, and how far a player has come.

use crate::records::{Address, Id, Library, Mode};
use crate::rules::numbers::puzzle::{GAME, GRADES, Grade, PER_GRADE, Progress, Standing};
use crate::text::numbers;
use crate::ui::games::numbers::{help, modes};
use crate::ui::play::{Destination, GameView, PageHeader, PageProps, use_records};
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
    let next = progress.next_open(0);
    let codes = next.and_then(Grade::of).unwrap_or(Grade::Starter).codes();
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
            <div class="greeting"><Bull /><p>{numbers::help_puzzle(codes.places())}</p></div>
            if let Some(number) = next {
                <a class="button primary" href={game.hash(&Address::numbered(number))}>
                    {numbers::play_puzzle(number.to_string())}
                </a>
            }
            <ul class="offers" aria-label={numbers::grade()}>
                for grade in GRADES {
                    <li>{grade_link(game, grade, &progress)}</li>
                }
            </ul>
            <SecondTiers tiers={vec![(common::more(), html! { <EveryPuzzle {game} {player} /> })]} />
        </div>
    }
}

/// It leads to the grade's next unsolved puzzle.
fn grade_link(game: GameView, grade: Grade, progress: &Progress) -> Html {
    let next = grade.numbers().find(|&number| progress.standing(number) == Standing::Open);
    let solved = progress.count_solved(grade.numbers());
    html! {
        <a class="button" href={game.hash(&Address::numbered(next.unwrap_or(*grade.numbers().start())))}>
            <span class="emblem" aria-hidden="true">{grade as u32 + 1}</span>
            <span class="words">
                <b>{grade_name(grade)}</b>
                <small>{&numbers::about_grades()[grade as usize]}</small>
                if solved > 0 {
                    <Bar part={solved} whole={PER_GRADE} />
                }
            </span>
            if solved > 0 {
                <small>{common::part_of(solved, PER_GRADE)}</small>
            }
        </a>
    }
}

#[component]
fn EveryPuzzle(&PageProps { game, player }: &PageProps) -> Html {
    let progress = progress_of(&use_records().read(), player);
    let grade = use_state(|| progress.next_open(0).and_then(Grade::of).unwrap_or(Grade::Starter));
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
        <>
            <div class="pills" role="group" aria-label={numbers::grade()}>
                for other in GRADES {
                    <Toggle
                        label={grade_name(other)}
                        is_on={other == *grade}
                        on_press={setter(&grade).reform(move |()| other)}
                    />
                }
            </div>
            <ol class="every-puzzle" aria-label={numbers::puzzles()}>{for grade.numbers().map(link)}</ol>
        </>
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
