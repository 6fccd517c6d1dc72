//! The words for what the rules say.

use super::layout::Layout;
use crate::{
    rules::eggs::{Cell, Round, Size, Variant, mbf},
    text::{common, eggs},
};

pub fn place(layout: Layout, cell: usize) -> String {
    let (row, column) = layout.row_and_column(cell);
    common::place(row + 1, column + 1)
}

pub fn cell(cell: Cell) -> String {
    match cell {
        Cell::Egg => eggs::egg().into(),
        Cell::Flag => eggs::flag_cell().into(),
        Cell::WrongFlag => eggs::wrong_flag().into(),
        Cell::Bone | Cell::Struck => eggs::bone().into(),
        Cell::Open(number) => number.to_string(),
    }
}

pub fn how_to_begin(round: &Round, layout: Layout) -> String {
    match (round.marked_start(), round.field()) {
        (Some(start), _) => eggs::start_here(place(layout, start)),
        (None, Some(_)) => eggs::no_guarantee().into(),
        (None, None) => eggs::crack_any().into(),
    }
}

pub fn variant_name(Variant { size, guess_free }: Variant) -> String {
    let name = eggs::size(size.width(), size.height(), size.bones());
    if guess_free { name } else { eggs::ordinary_size(name) }
}

pub fn mbf_error(error: mbf::Error) -> String {
    match error {
        mbf::Error::WrongLength => eggs::mbf_length().into(),
        mbf::Error::BadSides => eggs::mbf_sides(Size::MAX_SIDE),
        mbf::Error::NoSafeEgg => eggs::mbf_full().into(),
        mbf::Error::Outside(bone) => eggs::mbf_outside(bone),
        mbf::Error::Repeated(bone) => eggs::mbf_repeated(bone),
    }
}
