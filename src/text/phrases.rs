//! A module for each section of the language files, as scripts/phrases writes them.

use super::phrasebook::{Argument, fill, list, phrase};

include!(concat!(env!("OUT_DIR"), "/phrases.rs"));
