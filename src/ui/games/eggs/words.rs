//! The words for what the rules say.

use super::layout::Layout;
use crate::rules::eggs::{Cell, Dealing, Grade, Medal, Size, Variant, mbf};
use crate::text::{common, eggs};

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

pub fn medal(medal: Medal) -> &'static str {
    &eggs::medals()[medal as usize]
}

fn size(size: Size) -> String {
    match Size::PRESETS.iter().position(|&preset| preset == size) {
        Some(place) => format!("{} {}×{}", eggs::presets()[place], size.width(), size.height()),
        None => eggs::size(size.width(), size.height(), size.bones()),
    }
}

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::OneNumber => eggs::one_number(),
        Grade::Pairs => eggs::pairs(),
        Grade::Several => eggs::several(),
    }
}

pub fn variant_name(variant: Variant) -> String {
    match variant.dealing {
        Dealing::GuessFree => size(variant.size),
        Dealing::Ordinary => eggs::ordinary_size(size(variant.size)),
        Dealing::Graded(hardest) => eggs::graded_size(size(variant.size), grade(hardest)),
    }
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
