//! The field's cells in the DOM. They are updated one by one, outside Yew: comparing ten
//! thousand virtual nodes for each click would take longer than a frame.

use super::{layout::Layout, looks::Look, words};
use crate::{
    browser::{host::HOST, input, page},
    rules::eggs::Cell,
    text::format,
};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HtmlElement};

/// More animations than this at once would cost frames.
const MOST_CRACKS_SHOWN: u32 = 20;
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

#[derive(Default)]
pub struct Grid {
    built_for: Option<Layout>,
    cells: Vec<DrawnCell>,
    /// The one cell that Tab stops at.
    cursor: Option<usize>,
}

impl Grid {
    pub fn draw(&mut self, host: &HtmlElement, layout: Layout, looks: &[Look]) -> Result<(), JsValue> {
        if self.built_for != Some(layout) {
            self.build(host, layout)?;
        }
        let mut cracks_left = MOST_CRACKS_SHOWN;
        for (cell, (drawn, &look)) in self.cells.iter_mut().zip(looks).enumerate() {
            let before = drawn.look.replace(look);
            if before == Some(look) {
                continue;
            }
            let was_egg = before.is_some_and(|before| before.cell == Cell::Egg);
            let shape = match look.cell {
                Cell::Egg => "egg",
                Cell::Flag => "egg flag",
                Cell::WrongFlag => "egg flag wrong",
                Cell::Bone => "bone",
                Cell::Struck => "bone struck",
                Cell::Open(_) if was_egg && cracks_left > 0 => {
                    cracks_left -= 1;
                    "open cracked"
                }
                Cell::Open(_) => "open",
            };
            let element = &drawn.element;
            element.set_class_name(&[drawn.colour, shape, look.mark].join(" "));
            match number_shown(look) {
                Some(number) => element.set_attribute("data-shows", &number.to_string())?,
                None => element.remove_attribute("data-shows")?,
            }
            if before.map(|before| before.cell) != Some(look.cell) {
                element.set_attribute(
                    "aria-label",
                    &[words::place(layout, cell), words::cell(look.cell)].join(": "),
                )?;
            }
            if before.and_then(|before| before.odds) != look.odds {
                element.set_title(
                    &look.odds.map(|odds| format::chance(f64::from(odds) / 1000.0)).unwrap_or_default(),
                );
            }
        }
        Ok(())
    }

    pub fn move_cursor(&mut self, cell: usize) {
        let before = self.cursor.replace(cell);
        if before != Some(cell) {
            if let Some(element) = before.and_then(|before| self.element(before)) {
                element.set_tab_index(-1);
            }
            if let Some(element) = self.element(cell) {
                element.set_tab_index(0);
            }
        }
    }

    pub fn element(&self, cell: usize) -> Option<&HtmlElement> {
        self.cells.get(cell).map(|drawn| &drawn.element)
    }

    fn build(&mut self, host: &HtmlElement, layout: Layout) -> Result<(), JsValue> {
        let (document, mut dice) = (page::document(), HOST.dice());
        let part = |role| -> Result<HtmlElement, JsValue> {
            let element = document.create_element("div")?;
            element.set_attribute("role", role)?;
            Ok(element.unchecked_into())
        };
        *self = Grid::default();
        for cell in 0..layout.size.cells() {
            let element = part("gridcell")?;
            element.set_id(&format!("{ID_PREFIX}{cell}"));
            element.set_tab_index(-1);
            self.cells.push(DrawnCell {
                element,
                colour: EGG_COLOURS[dice.below(EGG_COLOURS.len())],
                look: None,
            });
        }
        let (rows, columns) = layout.rows_and_columns();
        host.set_text_content(None);
        for row in 0..rows {
            let line = part("row")?;
            for column in 0..columns {
                line.append_child(&self.cells[layout.cell_at(row, column)].element)?;
            }
            host.append_child(&line)?;
        }
        host.style().set_css_text(&format!("--rows:{rows};--columns:{columns}"));
        self.built_for = Some(layout);
        Ok(())
    }
}

/// A cracked egg's number, or the chance of a bone in percent. Only certainty shows as 100.
fn number_shown(look: Look) -> Option<u32> {
    match (look.odds, look.cell) {
        (Some(1000), _) => Some(100),
        (Some(odds), _) => Some(((odds + 5) / 10).clamp(1, 99)),
        (None, Cell::Open(number @ 1..)) => Some(number.into()),
        (None, _) => None,
    }
}
