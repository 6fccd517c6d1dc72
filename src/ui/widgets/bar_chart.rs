use super::figures::Bar;
use crate::text::format;
use yew::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct Bars {
    pub title: Option<&'static str>,
    pub class: Option<&'static str>,
    /// The count that fills a bar.
    pub whole: u32,
    pub rows: Vec<BarRow>,
    /// The place of the row that stands out.
    pub marked: Option<usize>,
}

#[derive(Clone, PartialEq)]
pub struct BarRow {
    pub label: String,
    pub count: u32,
    /// The row as a screen reader says it.
    pub spoken: String,
}

#[component]
pub fn BarChart(Bars { title, class, whole, rows, marked }: &Bars) -> Html {
    html! {
        <div class="stack">
            if let Some(title) = *title {
                <h3>{title}</h3>
            }
            <div class={classes!("chart", *class)}>
                for (place, row) in rows.iter().enumerate() {
                    <div
                        class={(*marked == Some(place)).then_some("marked")}
                        role="img"
                        aria-label={row.spoken.clone()}
                    >
                        <span>{&row.label}</span>
                        <Bar part={row.count} whole={*whole} />
                        <span>{format::whole(row.count)}</span>
                    </div>
                }
            </div>
        </div>
    }
}
