//! The sentences for what the records do and refuse.

use super::format;
use super::phrases::common;
use crate::records::link::LinkError;
use crate::records::stats::Endings;
use crate::records::{
    FIRST_DAILY, Failure, Imported, MAX_IMPORT_BYTES, MAX_NAME_CHARS, NameError, NoDaily, Reason,
};
use crate::rules::DateError;

pub fn name_error(error: NameError) -> String {
    match error {
        NameError::Empty => common::name_empty().into(),
        NameError::TooLong => common::name_too_long(MAX_NAME_CHARS),
        NameError::Own => common::name_own().into(),
        NameError::Taken => common::name_taken().into(),
    }
}

pub fn failure(failure: &Failure) -> String {
    match failure {
        Failure::NoWorker => common::no_worker().into(),
        Failure::Busy => common::busy().into(),
        Failure::NoDatabase => common::no_archive().into(),
        Failure::NoRoom => common::import_no_room().into(),
        Failure::FileUnreadable => common::file_unreadable().into(),
        Failure::TooLarge => common::file_too_large(MAX_IMPORT_BYTES / 1_000_000),
        Failure::NotAnExport => common::import_wrong().into(),
        Failure::CutOff => common::import_cut_off().into(),
        Failure::Malformed(line) => common::import_malformed(*line),
        Failure::Newer => common::import_newer().into(),
        Failure::Damaged(key) => common::import_damaged(key),
    }
}

/// A line for each kind of change.
pub fn imported(imported: Imported) -> String {
    let of_count = |count: usize, sentence: fn(usize) -> String| (count > 0).then(|| sentence(count));
    let sentences = [
        Some(common::imported(imported.games, imported.players)),
        of_count(imported.earlier_goes, common::imported_earlier_goes),
        of_count(imported.later_goes, common::imported_later_goes),
        of_count(imported.unfinished, common::imported_unfinished),
        of_count(imported.replays, common::imported_replays),
        of_count(imported.stages, common::imported_stages),
        imported.settings_taken.then(|| common::imported_settings().into()),
        (!imported.settings_left_out.is_empty()).then(|| kept_settings(&imported.settings_left_out)),
        (!imported.garbled_names.is_empty())
            .then(|| common::imported_garbled(format::names(&imported.garbled_names))),
        imported.is_partial.then(|| common::imported_partial().into()),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// By the first word of each setting's name.
fn kept_settings(names: &[String]) -> String {
    let word = |name: &String| match name.split('-').next() {
        Some("handling") => common::handling(),
        Some("keys" | "key") => common::keys(),
        Some("language") => common::language(),
        Some("theme") => common::theme(),
        Some("sound") => common::sound(),
        _ => common::smaller_choices(),
    };
    let mut words = Vec::from_iter(names.iter().map(word));
    words.sort_by_key(|&word| (word == common::smaller_choices(), word));
    words.dedup();
    common::kept_settings(format::list(words).to_lowercase())
}

pub fn not_counted(reason: Reason) -> &'static str {
    match reason {
        Reason::Practice | Reason::OwnGo => common::never_counted(),
        Reason::Shared => common::practice_shared(),
        Reason::Linked => common::practice_linked(),
        Reason::Seen | Reason::Known => common::practice_seen(),
        Reason::SomeoneElses => common::linked_replay(),
    }
}

pub fn link_error(error: LinkError) -> &'static str {
    match error {
        LinkError::Damaged => common::link_damaged(),
        LinkError::TooLong => common::link_too_long(),
        LinkError::Newer => common::link_newer(),
    }
}

/// How a player stands against a rival.
pub fn endings(Endings { won, drawn, lost }: Endings) -> String {
    common::score_so_far(won, drawn, lost)
}

/// As the first of the two has fared.
pub fn endings_between(name: &str, rival: &str, Endings { won, drawn, lost }: Endings) -> String {
    common::score_between(name, rival, won, drawn, lost)
}

pub fn no_daily(cause: NoDaily) -> String {
    match cause {
        NoDaily::Unreadable(DateError::Malformed) => common::date_unreadable().into(),
        NoDaily::Unreadable(DateError::NoSuchDay) => common::date_impossible().into(),
        NoDaily::TooEarly => common::date_too_early(FIRST_DAILY.to_string()),
        NoDaily::Future(date) => common::date_in_future(date.to_string()),
    }
}
