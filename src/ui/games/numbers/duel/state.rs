use crate::coach::numbers::RivalQuestion;
use crate::records::{Change, Choice, Id, Library, NameError, OpenGame};
use crate::rules::Rules;
use crate::rules::numbers::duel::{CODES, Duel, Move, Opponent, Side, Start};
use crate::rules::numbers::{Code, Notes};

use crate::ui::games::numbers::cross_out::CrossOut;
use crate::ui::games::numbers::typing::{TypedGuess, Typing, TypingAction, WithTyping};
use crate::ui::play::{Consultation, Play, PlayAction, Reply, Screen, Surroundings};

pub enum Action {
    Play(PlayAction),

    Typing(TypingAction),
    Choose(Opponent),
    /// By the name of a player, who is added if new.
    ChooseFriend(String),
    CancelChoosingFriend,
    DrawSecret,
    RivalGuessed(Reply<RivalQuestion>),
    AskAgain,
}

pub struct DuelState {
    pub play: Play<Duel>,
    pub typing: Typing,
    cross_out: CrossOut,
    /// The computer's next guess, which it works out while the player does.
    pub rival: Option<Consultation<RivalQuestion>>,
    /// A guess that the player made before the computer had made its own.
    early_guess: Option<Code>,
    pub is_choosing_friend: bool,
    pub name_error: Option<NameError>,
}

impl Screen for DuelState {
    type Action = Action;
    const CATCH_UP: Action = Action::Play(PlayAction::CatchUp);

    fn reduce(&mut self, action: Action, around: &mut Surroundings) -> bool {
        match action {
            Action::Play(action) => self.play.reduce(action, around),

            Action::Typing(action) => self.type_in(action, around),
            Action::Choose(Opponent::Friend) => self.is_choosing_friend = true,
            Action::Choose(opponent) => self.play.choose(Choice::Variant(opponent), around),
            Action::ChooseFriend(name) => self.choose_friend(&name, around),
            Action::CancelChoosingFriend => (self.is_choosing_friend, self.name_error) = (false, None),
            Action::DrawSecret => {
                let secret = TypedGuess::of(CODES.draw(&mut around.library.host.dice()));
                self.type_in(TypingAction::Edited(secret), around);
            }
            Action::RivalGuessed(reply) => _ = self.rival.as_mut().map(|rival| rival.receive(reply)),
            Action::AskAgain => self.rival.iter_mut().for_each(Consultation::ask_again),
        }
        self.let_the_computer_move(around);
        if let Some(change) = self.play.take_change(around) {
            // A secret that has been typed outlasts the choice of a rival.
            if change != Change::Replaced || self.play.wants_another() {
                self.typing.follow(change);
            }
            if change > Change::Moved {
                self.early_guess = None;
            }
        }
        self.prepare(around.library);
        true
    }
}

impl WithTyping for DuelState {
    fn typing(&self) -> &Typing {
        &self.typing
    }

    fn shown_notes(&self) -> Notes {
        let side = self.typing_side();
        self.play.game.side_state().0[side as usize]
            .over(self.cross_out.notes(CODES, self.duel().clues_of(side)))
    }

    fn action(action: TypingAction) -> Action {
        Action::Typing(action)
    }
}

impl DuelState {
    pub fn new(game: OpenGame<Duel>, library: &mut Library) -> DuelState {
        let play = Play::new(game);
        let typing = Typing::new(&play, library);
        let mut state = DuelState {
            play,
            typing,
            cross_out: CrossOut::On,
            rival: None,
            early_guess: None,
            is_choosing_friend: false,
            name_error: None,
        };
        state.prepare(library);
        state
    }

    pub fn duel(&self) -> &Duel {
        self.play.game.state()
    }

    /// The side that the keypad serves.
    pub fn typing_side(&self) -> Side {
        self.duel().side_at_keys()
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.play.game.is_over() && self.duel().turn() != self.typing_side()
    }

    /// Why the last answer of whoever is typing has struck some keys.
    pub fn crossed_out(&self) -> Option<String> {
        self.cross_out.reason(CODES, self.duel().clues_of(self.typing_side()))
    }

    fn lacks_friend(&self) -> bool {
        self.duel().variant() == Opponent::Friend && self.play.game.record().other_player.is_none()
    }

    fn type_in(&mut self, action: TypingAction, around: &mut Surroundings) {
        let (side, shown) = (self.typing_side() as usize, self.shown_notes());
        match self.typing.reduce_in_game(
            action,
            CODES,
            shown,
            &mut self.play,
            |notes| &mut notes.0[side],
            around,
        ) {
            None => {}
            Some(_) if self.lacks_friend() => self.is_choosing_friend = true,
            Some(_) if self.is_computers_turn() && self.early_guess.is_some() => {}
            Some(guess) if self.is_computers_turn() => {
                self.early_guess = Some(guess);
                self.typing.follow_move(guess, Ok(()), around);
            }
            Some(code) => {
                self.typing.follow_move(code, self.play.game.play(around.library, Move::Enter(code)), around);
                // The next to type may be the other friend.
                self.typing.note_place = None;
            }
        }
    }

    fn choose_friend(&mut self, name: &str, around: &mut Surroundings) {
        let friend = around.library.players_mut().enrol_other(self.play.game.viewer(), name);
        (self.is_choosing_friend, self.name_error) = (friend.is_err(), friend.err());
        if let Ok(friend) = friend {
            if self.duel().variant() != Opponent::Friend {
                self.play.choose(Choice::Variant(Opponent::Friend), around);
            }
            self.play.game.seat(around.library, Some(friend));
        }
    }

    fn let_the_computer_move(&mut self, around: &mut Surroundings) {
        // Another tab may have moved for it.
        self.play.game.catch_up(around.library);
        let rival =
            self.rival.as_ref().filter(|rival| Some(rival.ticket().question()) == self.question().as_ref());
        if let Some(&guess) = rival.and_then(Consultation::answer)
            && self.is_computers_turn()
        {
            for code in [Some(guess), self.early_guess.take()].into_iter().flatten() {
                let _ = self.play.game.play(around.library, Move::Enter(code));
            }
        }
    }

    fn question(&self) -> Option<RivalQuestion> {
        let (Opponent::Computer(level), Start::Computer { seed, .. }) =
            (self.duel().variant(), self.duel().start())
        else {
            return None;
        };
        (!self.play.game.is_over()).then(|| RivalQuestion {
            level,
            clues: self.duel().clues_of(Side::Second).to_vec(),
            seed,
        })
    }

    /// Has the computer think, or seats the friend of the last duel again.
    fn prepare(&mut self, library: &mut Library) {
        self.cross_out = CrossOut::of(library, self.play.game.viewer());
        let question = self.question();
        if self.rival.as_ref().map(|rival| rival.ticket().question().clone()) != question {
            self.rival = question.map(Consultation::new);
        }
        if self.lacks_friend()
            && let Some(friend) = last_friend(library, self.play.game.viewer())
        {
            self.play.game.seat(library, Some(friend));
        }
    }
}

fn last_friend(library: &Library, player: Id) -> Option<Id> {
    let career = library.standings().career(player, Duel::GAME);
    career.duels.last().map(|(friend, _)| friend.id).filter(|&friend| library.players().get(friend).is_some())
}
