use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct AlertProps {
    pub message: AttrValue,
}

/// A refusal or a warning.
#[component]
pub fn Alert(AlertProps { message }: &AlertProps) -> Html {
    html! { <p class="alert" role="alert">{message}</p> }
}

#[derive(PartialEq, Properties)]
pub struct ParagraphsProps {
    pub texts: &'static [String],
}

#[component]
pub fn Paragraphs(ParagraphsProps { texts }: &ParagraphsProps) -> Html {
    html! {
        <div class="prose">
            for text in *texts {
                <p>{text}</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CardProps {
    pub title: &'static str,
    pub children: Html,
}

#[component]
pub fn Card(CardProps { title, children }: &CardProps) -> Html {
    html! { <section class="card" aria-label={*title}><h2>{*title}</h2>{children.clone()}</section> }
}
