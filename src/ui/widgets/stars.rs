use super::art::Icon;
use yew::prelude::*;
use yew_autoprops::autoprops;

/// A row of stars: filled if they are won, and otherwise hollow.
#[autoprops]
#[component]
pub fn Stars(label: &AttrValue, are_won: &Vec<bool>) -> Html {
    html! {
        <span class="stars" role="img" aria-label={label}>
            for &is_won in are_won {
                if is_won {
                    <span class="won"><Icon name="star" /></span>
                } else {
                    <span><Icon name="hollow-star" /></span>
                }
            }
        </span>
    }
}
