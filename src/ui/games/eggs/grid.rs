//! The field's cells in the DOM. They are updated one by one, outside Yew: comparing ten
//! thousand virtual nodes for each click would take longer than a frame.

use super::layout::Layout;
use super::looks::Look;
use super::words;
use crate::browser::host::HOST;
use crate::browser::{input, page};
use crate::rules::Dice;
use crate::rules::eggs::Cell;
use crate::text::format;
use gloo_timers::callback::Timeout;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HtmlElement};

/// More animations than this at once would cost frames.
const MOST_CRACKS_SHOWN: u32 = 20;
/// A task draws whole rows until it has changed this many cells.
const CELLS_A_TASK: usize = 600;
const EGG_COLOURS: [&str; 6] = ["peach", "mint", "rose", "straw", "sky", "lilac"];
const ID_PREFIX: &str = "egg-";

/// The cell that an event happened on.
pub fn cell_of(event: &Event) -> Option<usize> {
    input::target_of(event)?.id().strip_prefix(ID_PREFIX)?.parse().ok()
}

struct DrawnCell {
    element: HtmlElement,
    colour: &'static str,
    look: Option<Look>,
}

impl DrawnCell {
    fn new(cell: usize, dice: &mut Dice) -> Result<DrawnCell, JsValue> {
        let element = part("gridcell")?;
        element.set_id(&format!("{ID_PREFIX}{cell}"));
        element.set_tab_index(-1);
        Ok(DrawnCell { element, colour: EGG_COLOURS[dice.below(EGG_COLOURS.len())], look: None })
    }

    fn draw(
        &mut self,
        look: Look,
        place: impl FnOnce() -> String,
        cracks_left: &mut u32,
    ) -> Result<(), JsValue> {
        let before = self.look.replace(look);
        let was_egg = before.is_some_and(|before| before.cell == Cell::Egg);
        let shape = match look.cell {
            Cell::Egg => "egg",
            Cell::Flag => "egg flag",
            Cell::WrongFlag => "egg flag wrong",
            Cell::Bone => "bone",
            Cell::Struck => "bone struck",
            Cell::Open(_) if was_egg && *cracks_left > 0 => {
                *cracks_left -= 1;
                "open cracked"
            }
            Cell::Open(_) => "open",
        };
        let element = &self.element;
        element.set_class_name(&[self.colour, shape, look.mark, look.tint].join(" "));
        match number_shown(look) {
            Some(number) => element.set_attribute("data-shows", &number.to_string())?,
            None => element.remove_attribute("data-shows")?,
        }
        match look.letter {
            Some(letter) => element.set_attribute("data-letter", &letter.to_string())?,
            None => element.remove_attribute("data-letter")?,
        }
        if before.map(|before| before.cell) != Some(look.cell) {
            element.set_attribute("aria-label", &[place(), words::cell(look.cell)].join(": "))?;
        }
        if before.and_then(|before| before.odds) != look.odds {
            element.set_title(
                &look.odds.map(|odds| format::chance(f64::from(odds) / 1000.0)).unwrap_or_default(),
            );
        }
        Ok(())
    }
}

/// A row on screen. Its cells are made when it is first drawn.
struct Row {
    element: HtmlElement,
    cells: Vec<DrawnCell>,
}

#[derive(Default)]
pub struct Grid {
    layout: Option<Layout>,
    rows: Vec<Row>,
    /// As the cells are to be.
    looks: Rc<[Look]>,
    cracks_left: u32,
    /// The one cell that Tab stops at.
    cursor: Option<usize>,
    /// It goes on drawing, unless it is replaced or dropped.
    pub next_part: Option<Timeout>,
}

fn part(role: &str) -> Result<HtmlElement, JsValue> {
    let element = page::document().create_element("div")?;
    element.set_attribute("role", role)?;
    Ok(element.unchecked_into())
}

impl Grid {
    /// Says what [`Grid::draw_part`] is to draw.
    pub fn show(
        &mut self,
        host: &HtmlElement,
        layout: Layout,
        looks: Rc<[Look]>,
        cursor: usize,
    ) -> Result<(), JsValue> {
        if self.layout != Some(layout) {
            *self = Grid { layout: Some(layout), ..Grid::default() };
            let (rows, columns) = layout.rows_and_columns();
            host.set_text_content(None);
            host.style().set_property("--rows", &rows.to_string())?;
            host.style().set_property("--columns", &columns.to_string())?;
            for _ in 0..rows {
                let element = part("row")?;
                host.append_child(&element)?;
                self.rows.push(Row { element, cells: Vec::new() });
            }
        }
        (self.looks, self.cracks_left) = (looks, MOST_CRACKS_SHOWN);
        let before = self.cursor.replace(cursor);
        if before == Some(cursor) {
            return Ok(());
        }
        for (cell, tab_index) in [(before, -1), (Some(cursor), 0)] {
            if let Some(element) = cell.and_then(|cell| self.element(cell)) {
                element.set_tab_index(tab_index);
            }
        }
        Ok(())
    }

    /// From the cursor's row outwards, where the player is looking. Says whether all is drawn.
    pub fn draw_part(&mut self) -> Result<bool, JsValue> {
        let (Some(layout), Some(cursor)) = (self.layout, self.cursor) else { return Ok(true) };
        let (first, mut changed) = (layout.row_and_column(cursor).0, 0);
        let outwards = (0..self.rows.len()).flat_map(|away| [first.wrapping_sub(away), first + away + 1]);
        let count = self.rows.len();
        for row in outwards.filter(|&row| row < count) {
            if changed >= CELLS_A_TASK {
                return Ok(false);
            }
            changed += self.draw_row(layout, row)?;
        }
        Ok(true)
    }

    /// Its row is drawn first, if that has yet to be.
    pub fn element(&mut self, cell: usize) -> Option<HtmlElement> {
        let layout = self.layout?;
        self.looks.get(cell)?;
        let (row, column) = layout.row_and_column(cell);
        self.draw_row(layout, row).ok()?;
        Some(self.rows[row].cells[column].element.clone())
    }

    /// Says how many cells changed.
    fn draw_row(&mut self, layout: Layout, row: usize) -> Result<usize, JsValue> {
        let (Row { element, cells }, mut changed) = (&mut self.rows[row], 0);
        if cells.is_empty() {
            let mut dice = HOST.dice();
            for column in 0..layout.rows_and_columns().1 {
                let drawn = DrawnCell::new(layout.cell_at(row, column), &mut dice)?;
                element.append_child(&drawn.element)?;
                cells.push(drawn);
            }
        }
        for (column, drawn) in cells.iter_mut().enumerate() {
            let cell = layout.cell_at(row, column);
            if drawn.look != Some(self.looks[cell]) {
                drawn.draw(self.looks[cell], || words::place(layout, cell), &mut self.cracks_left)?;
                changed += 1;
            }
        }
        Ok(changed)
    }
}

/// A cracked egg's number, or the chance of a bone in percent. Only certainty shows as 0 or 100.
fn number_shown(look: Look) -> Option<u32> {
    match (look.odds, look.cell) {
        (Some(odds @ (0 | 1000)), _) => Some(odds / 10),
        (Some(odds), _) => Some(((odds + 5) / 10).clamp(1, 99)),
        (None, Cell::Open(number @ 1..)) => Some(number.into()),
        (None, _) => None,
    }
}
