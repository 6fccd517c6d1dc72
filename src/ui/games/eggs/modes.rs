//! The game's ways to play.

use crate::rules::eggs::{Size, Variant};
use crate::text::eggs;
use crate::ui::play::{Destination, ModeOffer, Tier};

pub fn offers(last: &str) -> Vec<ModeOffer> {
    let Variant { dealing, .. } = last.parse().unwrap_or_default();
    let places =
        [(Tier::Menu, "egg"), (Tier::First, "two-eggs"), (Tier::First, "four-eggs"), (Tier::Menu, "peak")];
    let mut offers = Vec::new();
    for ((size, name), (tier, icon)) in Size::PRESETS.into_iter().zip(eggs::presets()).zip(places) {
        let about = eggs::size(size.width(), size.height(), size.bones());
        offers.push(ModeOffer::new(
            tier,
            icon,
            name,
            &about,
            Destination::variant(Variant { size, dealing }),
        ));
    }
    offers.push(ModeOffer::daily());
    offers
}
