//! What a game supplies to the page.

use super::{
    game_view::{AnyGameUi, AnyMainGame, GameView, PageProps, SideGame},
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

    fn help(variant: Variant<Self>) -> Html;
    fn variant_name(variant: Variant<Self>) -> String;
    fn outcome_name(outcome: Outcome<Self>) -> String;
    /// The statistics of its own that follow those which all games have.
    fn figures(stats: &Stats<Self::Rules>) -> Vec<Figure>;

    /// The names of a stored outcome's score and further figures, as far as they belong in a spreadsheet.
    fn stored_figures() -> Vec<&'static str>;

    /// The rival's name, in a variant that is played against the computer.
    fn computer_rival(_: Variant<Self>) -> Option<String> {
        None
    }

    /// For the scoreboard.
    fn chart(_: Variant<Self>, _: &Stats<Self::Rules>) -> Html {
        Html::default()
    }

    /// What an address shows, if that is not a game.
    fn page(_: &Address, _: PageProps) -> Option<Html> {
        None
    }
}

/// A game with a card on the menu.
pub trait MainGame: GameUi {
    /// Those that have rules of their own, but live at its address and under its mode button.
    const SIDE_GAMES: &'static [SideGame] = &[];

    fn title() -> &'static str;
    /// The generic name that people know the game by.
    fn known_as() -> &'static str;
    fn tagline() -> &'static str;
    /// For the menu, given the game that waits to be resumed.
    fn picture(waiting: Option<&Transcript>) -> Html;
}

impl GameView {
    pub const fn of<G: MainGame>() -> GameView {
        GameView { main: &PhantomData::<G>, ui: &PhantomData::<G> }
    }
}

impl SideGame {
    pub const fn of<G: GameUi>() -> SideGame {
        SideGame(&PhantomData::<G>)
    }
}

impl<G: MainGame> AnyMainGame for PhantomData<G> {
    fn ui(&self) -> &'static dyn AnyGameUi {
        &PhantomData::<G>
    }

    fn side_games(&self) -> &'static [SideGame] {
        G::SIDE_GAMES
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

    fn picture(&self, waiting: Option<&Transcript>) -> Html {
        G::picture(waiting)
    }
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

    fn help(&self, variant: &str) -> Html {
        G::help(variant.parse().unwrap_or_default())
    }

    fn screen(&self, PageProps { game, player }: PageProps, address: Address) -> Html {
        G::page(&address, PageProps { game, player })
            .unwrap_or_else(|| html! { <GameGate<G::Rules, G::Screen> {game} {player} {address} /> })
    }

    fn variant_name(&self, variant: &str) -> String {
        variant.parse().map_or_else(|_| common::custom().into(), G::variant_name)
    }

    fn outcome_name(&self, outcome: &StoredOutcome) -> String {
        G::outcome_name(GameOutcome::from_stored(outcome))
    }

    fn computer_rival(&self, variant: &str) -> Option<String> {
        G::computer_rival(variant.parse().ok()?)
    }

    fn stored_figures(&self) -> Vec<&'static str> {
        G::stored_figures()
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
