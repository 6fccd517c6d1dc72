use crate::records::requests::Report;
use crate::rules::Calendar;

/// What a request may need besides the database.
pub struct RequestContext<'a> {
    /// The text of the file to import.
    pub file: &'a str,
    pub random: u64,
    pub calendar: Calendar,
    /// As in [`Host`](crate::records::Host).
    pub fold_name: fn(&str) -> String,
    pub report: &'a dyn Fn(Report),
}
