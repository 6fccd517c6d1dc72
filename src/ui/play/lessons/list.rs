use crate::records::{Address, Id};
use crate::text::lessons;
use crate::ui::play::game_view::{GameView, PageProps};
use crate::ui::play::records::use_records;
use crate::ui::play::syllabus::{Lesson, count_learned};
use crate::ui::prelude::*;

#[derive(Clone, Copy, PartialEq, Properties)]
pub struct LessonProps {
    pub game: GameView,
    pub player: Id,
    pub lesson: Lesson,
}

/// The lesson of that name or, if there is none, the list.
pub fn lesson_or_list(props: PageProps, name: &str, show: fn(LessonProps) -> Html) -> Html {
    let PageProps { game, player } = props;
    match game.main.lessons.iter().find(|lesson| lesson.name.eq_ignore_ascii_case(name)) {
        Some(&lesson) => show(LessonProps { game, player, lesson }),
        None => html! { <LessonList ..props /> },
    }
}

/// A game's lessons, with the next one ready to press.
#[component]
fn LessonList(&PageProps { game, player }: &PageProps) -> Html {
    let records = use_records();
    let (library, all) = (records.read(), game.main.lessons);
    let next = all.iter().find(|lesson| !lesson.is_learned(&library, player));
    let learned = count_learned(all, &library, player);
    let greeting = match next {
        None => lessons::all_learned().into(),
        Some(_) if learned == 0 => lessons::welcome().into(),
        Some(_) => lessons::so_far(learned, all.len()),
    };
    html! {
        <div class="screen narrow lessons" data-game={game.info.home}>
            <ScreenHeader title={game.title()} />
            <div class="greeting"><Bull /><p>{greeting}</p></div>
            <ol class="offers" aria-label={lessons::title()}>
                for (number, lesson) in (1_u32..).zip(all) {
                    <li>
                        <a class={classes!("button", (Some(lesson) == next).then_some("next"))} href={lesson.hash()}>
                            <span class="emblem" aria-hidden="true">{number}</span>
                            <span class="words"><b>{(lesson.title)()}</b></span>
                            if lesson.is_learned(&library, player) {
                                <Icon name="tick" />
                                <span class="unseen">{lessons::done()}</span>
                            } else if Some(lesson) == next {
                                <span class="start" aria-hidden="true">{common::start()}</span>
                            }
                        </a>
                    </li>
                }
            </ol>
            <a class={classes!("button", next.is_none().then_some("primary"))} href={game.hash(&Address::mode(game.info.default_variant))}>
                {common::play()}
            </a>
        </div>
    }
}
