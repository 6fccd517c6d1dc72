//! Components and hooks that know no game.

mod art;
mod bar_chart;
mod buttons;
mod confetti;
mod dialog;
mod fields;
mod figures;
mod header;
mod hooks;
mod number_input;
mod prose;
mod second_tiers;
mod stars;
mod trend_chart;
mod when_loaded;

pub use art::{Art, Bull, Icon};
pub use bar_chart::{BarChart, BarRow, Bars};
pub use buttons::{Button, FileButton, IconButton, Toggle, ToggleRow};
pub use confetti::Confetti;
pub use dialog::{Confirm, Dialog};
pub use fields::{Checkbox, Form, Select, Slider, TextField};
pub use figures::{Bar, Figure, Figures, LiveFigure};
pub use header::{ScreenHeader, ScreenTitle};
pub use hooks::{focus, reveal, setter, use_focus, use_listeners, use_reveal, use_revealing};
pub use number_input::{number_field, read_number};
pub use prose::{Alert, Card, Paragraphs};
pub use second_tiers::SecondTiers;
pub use stars::Stars;
pub use trend_chart::{Point, TrendChart};
pub use when_loaded::{StandIn, when_loaded};
