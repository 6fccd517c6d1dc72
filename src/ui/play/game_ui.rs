//! What a game supplies to the page.

use super::{
    game_view::{AnyGameUi, GameView, PageProps},
    gate::{GameGate, Opened},
    summary::Summary,
};
use crate::{
    records::{Address, Id, Library, Mode, OpenGame, stats::Stats},
    rules::{Game, GameOutcome, Rules, StoredOutcome, Transcript},
    text::common,
    ui::widgets::Figure,
};
use std::marker::PhantomData;
use yew::prelude::*;

type Variant<G> = <<G as GameUi>::Rules as Rules>::Variant;
type Outcome<G> = <<G as GameUi>::Rules as Rules>::Outcome;

pub trait GameUi: 'static {
    type Rules: Rules;
    /// The component that plays an open game.
    type Screen: BaseComponent<Properties = Opened<Self::Rules>>;
    /// The parameters of the game's address that lead to a [`GameUi::page`].
    const PAGES: &'static [&'static str] = &[];

    fn title() -> &'static str;
    /// The generic name that people know the game by.
    fn known_as() -> &'static str;
    fn tagline() -> &'static str;
    fn help() -> Html;
    /// For the menu, given the game that waits to be resumed.
    fn picture(waiting: Option<&Transcript>) -> Html;
    fn variant_name(variant: Variant<Self>) -> String;
    fn outcome_name(outcome: Outcome<Self>) -> String;
    /// The statistics of its own that follow those which all games have.
    fn figures(stats: &Stats<Self::Rules>) -> Vec<Figure>;

    /// For the scoreboard.
    fn chart(_: Variant<Self>, _: &Stats<Self::Rules>) -> Html {
        Html::default()
    }

    fn page(_name: &str, _value: &str, _: PageProps) -> Html {
        Html::default()
    }
}

pub const fn view_of<G: GameUi>() -> GameView {
    GameView(&PhantomData::<G>)
}

fn summarise<G: GameUi>(stats: &Stats<G::Rules>) -> Summary {
    Summary::of(stats, G::figures(stats))
}

impl<G: GameUi> AnyGameUi for PhantomData<G> {
    fn rules(&self) -> Game {
        Game::of::<G::Rules>()
    }

    fn pages(&self) -> &'static [&'static str] {
        G::PAGES
    }

    fn title(&self) -> &'static str {
        G::title()
    }

    fn known_as(&self) -> &'static str {
        G::known_as()
    }

    fn tagline(&self) -> &'static str {
        G::tagline()
    }

    fn help(&self) -> Html {
        G::help()
    }

    fn picture(&self, waiting: Option<&Transcript>) -> Html {
        G::picture(waiting)
    }

    fn screen(&self, player: Id, address: Address) -> Html {
        let game = view_of::<G>();
        match address {
            Address::Page { name, value } => G::page(name, &value, PageProps { game, player }),
            address => html! { <GameGate<G::Rules, G::Screen> {game} {player} {address} /> },
        }
    }

    fn variant_name(&self, variant: &str) -> String {
        variant.parse().map_or_else(|_| common::custom().into(), G::variant_name)
    }

    fn outcome_name(&self, outcome: &StoredOutcome) -> String {
        G::outcome_name(GameOutcome::from_stored(outcome))
    }

    fn summary(&self, library: &Library, player: Id, mode: &Mode) -> Summary {
        summarise::<G>(&library.stats(player, mode))
    }

    fn ranking(&self, library: &Library, mode: &Mode) -> Vec<(Id, Summary)> {
        library.ranking(mode).iter().map(|(player, stats)| (player.id, summarise::<G>(stats))).collect()
    }

    fn chart(&self, library: &Library, player: Id, mode: &Mode) -> Html {
        mode.variant
            .parse()
            .map(|variant| G::chart(variant, &library.stats(player, mode)))
            .unwrap_or_default()
    }

    fn costs_to_drop(&self, library: &mut Library, player: Id, game: Id) -> bool {
        OpenGame::<G::Rules>::open(library, player, Address::of_game(game))
            .is_ok_and(|game| game.costs_to_drop())
    }

    fn drop_game(&self, library: &mut Library, player: Id, game: Id) {
        if let Ok(mut game) = OpenGame::<G::Rules>::open(library, player, Address::of_game(game)) {
            game.drop_game(library);
        }
    }
}
