//! The sentences for what the records refuse.

use super::phrases::common;
use crate::records::{ImportError, MAX_IMPORT_BYTES, MAX_NAME_CHARS, NameError, link::LinkError};

pub fn name_error(error: NameError) -> String {
    match error {
        NameError::Empty => common::name_empty().into(),
        NameError::TooLong => common::name_too_long(MAX_NAME_CHARS),
        NameError::Taken => common::name_taken().into(),
    }
}

pub fn import_error(error: &ImportError) -> String {
    common::nothing_changed(match error {
        ImportError::TooLarge => common::file_too_large(MAX_IMPORT_BYTES / 1_000_000),
        ImportError::NotAnExport => common::import_wrong().into(),
        ImportError::CutOff => common::import_cut_off().into(),
        ImportError::Newer => common::import_newer().into(),
        ImportError::Damaged(key) => common::import_damaged(key),
        ImportError::NoRoom => common::import_no_room().into(),
    })
}

pub fn link_error(error: LinkError) -> &'static str {
    match error {
        LinkError::Damaged => common::link_damaged(),
        LinkError::TooLong => common::link_too_long(),
        LinkError::Newer => common::link_newer(),
    }
}
