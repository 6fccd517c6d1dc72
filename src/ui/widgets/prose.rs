use yew::prelude::*;
use yew_autoprops::autoprops;

/// A refusal or a warning.
#[autoprops]
#[component]
pub fn Alert(message: &AttrValue) -> Html {
    html! { <p class="alert" role="alert">{message}</p> }
}

#[autoprops]
#[component]
pub fn Paragraphs(texts: &&'static [String]) -> Html {
    html! {
        <div class="prose">
            for text in *texts {
                <p>{text}</p>
            }
        </div>
    }
}

#[autoprops]
#[component]
pub fn Card(title: &'static str, children: &Html) -> Html {
    html! { <section class="card" aria-label={title}><h2>{title}</h2>{children.clone()}</section> }
}
