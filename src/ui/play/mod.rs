//! What the games' screens share.

mod archive;
mod calendar;
mod coach_card;
mod comparison;
mod consultation;
mod dialogs;
mod frame;
mod game_view;
mod gate;
mod guard;
mod header;
mod history;
mod mode_figures;
mod other_player;
mod play_view;
mod playback;
mod preferences;
pub mod realtime;
mod records;
mod remarks;
mod replay_bar;
mod result;
mod screen;
mod share;
mod share_result;
mod state;
mod unfinished;

pub use archive::{Exported, LAST_EXPORT, use_history};
pub use calendar::DailyCalendar;
pub use coach_card::{CoachCard, CoachWait};
pub use consultation::{Consultation, Reply, use_coach, use_thinking_ahead};
pub use frame::{GameFrame, ModeButton};
pub use game_view::{GameUi, GameView, MainGame, PageProps, Screens, name_variant};
pub use gate::{DeadEnd, Opened, open_game};
pub use header::PageHeader;
pub use history::{GameLinks, History, own_record};
pub use mode_figures::{best_figure, count_figures, mode_figures};
pub use other_player::{OtherPlayerDialog, PARTNER, partner};
pub use play_view::{PlayView, use_is_first_game};
pub use playback::{Moment, Playback, ReplayAction, Severity};
pub use preferences::{SOUND, Sound, preference, sound_choice};
pub use records::{Records, use_records};
pub use replay_bar::ReplayBar;
pub use result::GameResult;
pub use screen::{
    Effect, PERSISTENCE_ASKED, Screen, ScreenHandle, Surroundings, use_callback_of, use_screen,
};
pub use share::{LinkDialog, ShareBox};
pub use state::{Play, PlayAction, PlayDialog, Sharing, Switch};
pub use unfinished::UnfinishedGames;
