use bullpen::records::archive::Row;
use bullpen::records::{Full, Host, Id, Library, Merge, PlayerSetting, Record, Setting, Storage};
use bullpen::rules::{Calendar, Date, Dice, Game};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

pub const HOUR: u64 = 3_600_000;
/// 2026-12-01 at midnight.
const FIRST_DAY: u64 = 1_796_083_200_000;

/// A changed key, with its value if that was removed.
type StorageEvent = (String, Option<String>);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Fault {
    #[default]
    None,
    Denied,
    /// After so many writes the next is refused, and all are undone.
    RefusesAfter(usize),
    /// After so many writes the worker dies, and the browser commits them.
    CrashesAfter(usize),
}

#[derive(Default)]
pub struct Database {
    pub rows: RefCell<BTreeMap<String, Row>>,
    pub fault: Cell<Fault>,
}

/// Stands for one device's localStorage and IndexedDB. Clones are tabs.
#[derive(Clone)]
pub struct Device {
    pub values: Rc<RefCell<BTreeMap<String, String>>>,
    pub quota: Rc<RefCell<usize>>,
    pub events: Rc<RefCell<Vec<StorageEvent>>>,
    /// How many more changes reach the store before the tab dies.
    pub changes_left: Rc<Cell<usize>>,
    pub database: Rc<Database>,
}

thread_local! {
    static DICE: RefCell<Dice> = RefCell::new(Dice::new(1));
    static NOW: Cell<u64> = const { Cell::new(FIRST_DAY + 12 * HOUR) };
}

pub const HOST: Host = Host {
    now: || NOW.get(),
    steady_millis: || NOW.get() as f64,
    calendar: Calendar::GREENWICH,
    random: || DICE.with_borrow_mut(Dice::seed),
    compose_name: str::to_owned,
    fold_name: str::to_lowercase,
    compare_names: str::cmp,
};

/// The clock starts at noon on day 1, which is 2026-12-01.
pub fn day(number: usize) -> Date {
    let months =
        [(2026, 12)].into_iter().chain((2027..).flat_map(|year| (1..=12).map(move |month| (year, month))));
    let mut dates =
        months.flat_map(|(year, month)| (1..=31).filter_map(move |day| Date::new(year, month, day)));
    dates.nth(number - 1).unwrap()
}

pub fn pass(millis: u64) {
    NOW.set(NOW.get() + millis);
}

pub fn set_time(millis: u64) {
    NOW.set(millis);
}

pub fn go_to_day(number: u64) {
    NOW.set(FIRST_DAY + (24 * number - 12) * HOUR);
}

/// Gives a name, as the name form does.
pub fn sit(library: &mut Library, name: &str) -> Id {
    let player = library.players_mut().enrol(name).unwrap();
    library.visits().switch_to(Some(player));
    player
}

impl Device {
    pub fn new() -> Device {
        Device {
            values: Rc::default(),
            quota: Rc::new(RefCell::new(usize::MAX)),
            events: Rc::default(),
            changes_left: Rc::new(Cell::new(usize::MAX)),
            database: Rc::default(),
        }
    }

    /// Tells a tab of the changes from the `seen`th on, as storage events would.
    pub fn send_events(&self, tab: &mut Library, seen: &mut usize) {
        for (key, removed) in &self.events.borrow()[*seen..] {
            tab.notice_change(key, removed.as_deref());
        }
        *seen = self.events.borrow().len();
    }

    pub fn tab(&self) -> Library {
        Library::open(Some(Box::new(self.clone())), HOST)
    }

    fn is_alive(&self) -> bool {
        self.changes_left.replace(self.changes_left.get().saturating_sub(1)) > 0
    }

    /// How many keys of the store begin with `family`, such as `result`.
    pub fn count_of(&self, family: &str) -> usize {
        self.values.borrow().keys().filter(|key| key.starts_with(&format!("bullpen.{family}"))).count()
    }

    pub fn used(&self) -> usize {
        self.values.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }

    pub fn snapshot(&self) -> BTreeMap<String, String> {
        self.values.borrow().clone()
    }
}

impl Storage for Device {
    fn count(&self) -> usize {
        self.values.borrow().len()
    }

    fn read_all(&self, take: &mut dyn FnMut(&str, &str)) {
        for (key, value) in self.values.borrow().iter() {
            take(key, value);
        }
    }

    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Full> {
        let (quota, freed) = (*self.quota.borrow(), self.get(key).map_or(0, |old| key.len() + old.len()));
        if quota < usize::MAX && self.used() - freed + key.len() + value.len() > quota {
            return Err(Full);
        }
        if self.is_alive() {
            self.values.borrow_mut().insert(key.into(), value.into());
            self.events.borrow_mut().push((key.into(), None));
        }
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        if self.is_alive() {
            let removed = self.values.borrow_mut().remove(key);
            self.events.borrow_mut().push((key.into(), removed));
        }
    }
}

/// `text` with a few characters changed, dropped, doubled or cut off.
pub fn damage(text: &str, dice: &mut Dice) -> String {
    const INTRUDERS: [&str; 14] =
        ["0", "9", "-", "x", " ", "\"", "{", "|", ":", "é", "猜", "4294967295", "99999999999999999999", "\n"];
    let mut pieces: Vec<String> = text.chars().map(String::from).collect();
    for _ in 0..=dice.below(3) {
        if pieces.is_empty() {
            break;
        }
        let (place, other) = (dice.below(pieces.len()), dice.below(pieces.len()));
        match dice.below(8) {
            0 => pieces.truncate(place),
            1 => drop(pieces.remove(place)),
            2..=4 => pieces[place] = pieces[other].clone(),
            _ => pieces[place] = INTRUDERS[dice.below(INTRUDERS.len())].into(),
        }
    }
    pieces.concat()
}

/// The player's counted games that are in the store, oldest first.
pub fn in_store(library: &Library, player: Id, game: Game) -> Vec<Rc<Record>> {
    library.history(player, game).in_store().cloned().collect()
}

/// A setting of the device as its stored text, whoever declares it.
pub fn raw(name: &'static str) -> Setting<String> {
    Setting::new(name, String::new(), Merge::FillsGap)
}

pub fn raw_of(player: Id, name: &'static str) -> Setting<String> {
    PlayerSetting::new(name, String::new(), Merge::FillsGap).of(player)
}
