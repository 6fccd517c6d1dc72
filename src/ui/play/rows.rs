//! Lets a screen come back to the link by which a game was opened.

use crate::records::Id;
use crate::rules::Date;
use crate::ui::prelude::*;

/// One game can stand in several lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    History(Id),
    Top(Id),
    Day(Date),
}

#[derive(Clone, Default, PartialEq)]
pub struct RowLinks {
    pub on_open: Callback<Row>,
    /// A row, and the reference that its link gets.
    pub marked: Option<(Row, NodeRef)>,
}

impl RowLinks {
    pub fn node(&self, row: Row) -> NodeRef {
        match &self.marked {
            Some((marked, node)) if *marked == row => node.clone(),
            _ => NodeRef::default(),
        }
    }

    pub fn opens(&self, row: Row) -> Callback<MouseEvent> {
        self.on_open.reform(move |_| row)
    }
}
