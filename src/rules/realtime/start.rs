use crate::rules::ParseError;
use std::fmt;
use std::str::FromStr;

/// Stored as `version:seed`, with the layout, if there is one, after a further colon.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start<Layout> {
    pub rules_version: u32,
    pub seed: u64,
    pub layout: Layout,
}

impl<Layout: FromStr<Err = ParseError>> Start<Layout> {
    /// The version comes first, since newer rules may write the rest in a way that these cannot read.
    pub fn parse(text: &str, newest_version: u32) -> Result<Self, ParseError> {
        let (version, rest) = text.split_once(':').ok_or(ParseError::MalformedStart)?;
        let rules_version = match version.parse() {
            Ok(0) | Err(_) => return Err(ParseError::MalformedStart),
            Ok(version) if version > newest_version => return Err(ParseError::NewerRules),
            Ok(version) => version,
        };
        let (seed, layout) = rest.split_once(':').unwrap_or((rest, ""));
        let seed = seed.parse().map_err(|_| ParseError::MalformedStart)?;
        Ok(Start { rules_version, seed, layout: layout.parse()? })
    }
}

impl<Layout: fmt::Display> fmt::Display for Start<Layout> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.rules_version, self.seed)?;
        let layout = self.layout.to_string();
        if layout.is_empty() { Ok(()) } else { write!(f, ":{layout}") }
    }
}

/// A start's text as version 1 would have it. New rules deal the same from a seed, so a player who
/// knows a start under one version knows it under all.
pub fn in_first_version(start: &str) -> String {
    start.split_once(':').map_or(start.into(), |(_, deal)| format!("1:{deal}"))
}

/// Of the rules, in a start's text.
pub fn version_of(start: &str) -> Option<u32> {
    start.split_once(':')?.0.parse().ok()
}

/// A start's text up to its seed, and the rest with its colon.
pub fn split_off_layout(start: &str) -> (&str, &str) {
    let second_colon = start.match_indices(':').nth(1);
    start.split_at(second_colon.map_or(start.len(), |(place, _)| place))
}
