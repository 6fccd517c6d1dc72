//! A player's history as CSV.

use super::context::RequestContext;
use super::database::{ALL, Transaction, under};
use crate::records::entries::Entries;
use crate::records::entry::{Entry, Key};
use crate::records::listing::Listing;
use crate::records::names::set_apart;
use crate::records::record::Record;
use crate::records::requests::{Failure, Report, Sheet, StoredEntry};
use crate::rules::{Calendar, GAMES, typing};

/// Without it, Excel reads the file in the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

pub(super) async fn write(
    of_page: &[StoredEntry],
    sheet: &Sheet,
    database: Option<&impl Transaction>,
    context: &RequestContext<'_>,
) -> Result<(), Failure> {
    let mut stored = Vec::new();
    if let Some(database) = database {
        for &game in GAMES.iter().filter(|game| !game.is_side_game()) {
            for listing in [Listing::History, Listing::Ratings] {
                let rows = database.listed(under(listing(sheet.player, game)), ALL).await?;
                stored.extend(rows.into_iter().map(StoredEntry::from));
            }
        }
    }
    stored.extend_from_slice(of_page);
    let entries = StoredEntry::decode_all(&stored);
    let mut results = Vec::from_iter(entries.all_results().filter(|result| result.belongs_to(sheet.player)));
    results.sort_by_key(|result| result.sort_key());

    let mut csv =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    let rows = results.iter().map(|result| row(result, sheet, &entries, context.calendar));
    for row in [sheet.headings.clone()].into_iter().chain(rows) {
        csv.write_record(row).expect("rows of one length, in memory");
    }
    let text = String::from_utf8(csv.into_inner().expect("in memory")).expect("made of text");
    (context.report)(Report::Text(text));
    (context.report)(Report::EndOfFile);
    Ok(())
}

/// As [`Sheet::headings`] lists the columns.
fn row(result: &Record, sheet: &Sheet, entries: &Entries, calendar: Calendar) -> Vec<String> {
    let (outcome, minute) =
        (result.outcome().cloned().unwrap_or_default(), calendar.minute_of_day(result.at));
    let key = result.mode().to_string();
    let mode = sheet.modes.iter().find(|mode| mode.key == key).cloned().unwrap_or_default();
    let name_of = |id| Some(entries.get(&Key::Player(id))?.player()?.name.as_str());
    let rival = result.other_player.as_ref().map(|other| name_of(other.id).unwrap_or(&other.name));
    let is_rated = result.game.is_rated_whole(&result.transcript);
    let rating = if is_rated { entries.get(&Key::Rating(result.id)).and_then(Entry::rating) } else { None };
    let yes_if = |is_so: bool| if is_so { sheet.yes.clone() } else { String::new() };
    let can_be_won = result.mode().can_be_won();
    let mut cells = vec![
        as_text(name_of(result.player).unwrap_or_default()),
        format!("{} {:02}:{:02}", calendar.date(result.at), minute / 60, minute % 60),
        mode.title,
        mode.name,
        result.caption().unwrap_or_default(),
        if can_be_won { sheet.endings[outcome.ending() as usize].clone() } else { String::new() },
        yes_if(result.hinted),
        yes_if(result.late),
        as_text(rival.unwrap_or_default()),
        if outcome.millis > 0 { (f64::from(outcome.millis) / 1000.0).to_string() } else { String::new() },
        rating.map(|rating| rating.value().to_string()).unwrap_or_default(),
        yes_if(rating.is_some_and(|rating| rating.is_estimate)),
    ];
    cells.resize(sheet.headings.len(), String::new());
    for (column, figure) in mode.columns.into_iter().zip([outcome.score].into_iter().chain(outcome.figures)) {
        cells[column] = figure.to_string();
    }
    cells
}

/// A spreadsheet would run a name that begins like a formula.
fn as_text(name: &str) -> String {
    let name = set_apart(name);
    let is_like_formula = name.chars().next().is_some_and(|first| "=+-@".contains(typing::narrow(first)));
    if is_like_formula { format!("'{name}") } else { name }
}
