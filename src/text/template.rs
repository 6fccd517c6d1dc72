//! The blanks in a phrase. The build checks the language files with this same code.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part<'a> {
    Text(&'a str),
    /// `{name}`.
    Value(&'a str),
    /// `{count|one=win|other=wins}`: the word that agrees with a number.
    Plural {
        name: &'a str,
        forms: &'a str,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnmatchedBrace;

pub fn parse(mut template: &str) -> Result<Vec<Part<'_>>, UnmatchedBrace> {
    let mut parts = Vec::new();
    while let Some((before, rest)) = template.split_once('{') {
        let (blank, after) = rest.split_once('}').ok_or(UnmatchedBrace)?;
        parts.push(Part::Text(before));
        parts.push(match blank.split_once('|') {
            Some((name, forms)) => Part::Plural { name, forms },
            None => Part::Value(blank),
        });
        template = after;
    }
    parts.push(Part::Text(template));
    let has_stray_brace = parts.iter().any(|part| matches!(part, Part::Text(text) if text.contains('}')));
    if has_stray_brace { Err(UnmatchedBrace) } else { Ok(parts) }
}

/// The word for one of Unicode's plural categories, or else the one for `other`.
pub fn plural_form<'a>(forms: &'a str, category: &str) -> Option<&'a str> {
    let form = |wanted: &str| forms.split('|').find_map(|form| form.strip_prefix(wanted)?.strip_prefix('='));
    form(category).or(form("other"))
}
