//! Who is at the device.

use super::id::{Id, NotAnId};
use super::record::Record;
use super::settings::{Merge, Setting, Settings, stored_as_text};
use super::store::Store;
use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

/// The last visit, and the time of its last activity.
pub(super) const LAST_VISIT: Setting<Option<(Visit, u64)>> = Setting::new("sitting", None, Merge::Never);

/// A new tab joins the last visit unless nothing has happened in it for this long.
const VISIT_GAP_MILLIS: u64 = 2 * 60 * 60 * 1000;

/// A stay at the device, from giving a name to Exit. Players can take turns within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub id: Id,
    /// `None` while a name is being asked for.
    pub player: Option<Id>,
}

impl Visit {
    pub(super) fn has(&self, result: &Record) -> bool {
        result.finish.as_ref().is_some_and(|finish| finish.visit == self.id)
    }
}

pub struct Visits<'a> {
    pub(super) store: &'a mut Store,
    pub(super) current: &'a mut Visit,
}

impl Visits<'_> {
    /// Hands the device to another player, or with `None` to whoever gives a name next.
    pub fn switch_to(self, player: Option<Id>) {
        self.current.player = player;
        self.note_activity();
    }

    /// Returns the games that counted in it, whoever played them.
    pub fn end(self) -> Vec<Rc<Record>> {
        let ended = std::mem::replace(self.current, Visit { id: self.store.host.new_id(), player: None });
        Settings(&mut *self.store).remove(LAST_VISIT);
        self.store.entries().all_results().filter(|result| ended.has(result)).cloned().collect()
    }

    /// As a page loads: takes up this tab's own visit, or else lets whoever played last go on.
    pub fn resume(self, of_this_tab: Option<&str>) {
        if let Some(text) = of_this_tab {
            *self.current = text.parse().unwrap_or(*self.current);
        } else if let Some((last, active_at)) = Settings(&*self.store).get(LAST_VISIT) {
            if (self.store.host.now)().abs_diff(active_at) < VISIT_GAP_MILLIS {
                *self.current = last;
            } else {
                self.switch_to(last.player);
            }
        }
    }

    pub(super) fn note_activity(self) {
        let now = (self.store.host.now)();
        Settings(self.store).set(LAST_VISIT, Some((*self.current, now)));
    }
}

stored_as_text!(Visit);

impl fmt::Display for Visit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(player) = self.player {
            write!(f, "{player}")?;
        }
        write!(f, " {}", self.id)
    }
}

impl FromStr for Visit {
    type Err = NotAnId;

    fn from_str(text: &str) -> Result<Visit, NotAnId> {
        let (player, id) = text.split_once(' ').ok_or(NotAnId)?;
        let player = if player.is_empty() { None } else { Some(player.parse()?) };
        Ok(Visit { id: id.parse()?, player })
    }
}
