//! Grids that are spread over lines.
//!
//! A line passes through [`scan`], which finds its cells; [`bare`], which tells rows of blanks
//! from rules; and [`block`], which gathers rows and asks [`layout`] whether they make a grid.
//! [`usual`] is a short cut past the scan.

mod bare;
mod block;
mod framed;
mod layout;
mod prose;
mod scan;
mod usual;

pub(super) use bare::Rows;
pub(super) use layout::counts;
pub(super) use scan::{Line, Scanner};

use super::cell::Cell;

/// The cells of one line.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub line: u64,
    pub cells: &'a [Cell],
    pub form: Form,
    /// The characters that it takes, without its indent.
    pub length: usize,
    /// Whether its cells stand at even steps in a frame or between tabs, so that white space
    /// could be a blank.
    pub aligned: bool,
    /// Whether it is longer than a row, and more than single spaces set some of its cells apart.
    pub parted: bool,
}

/// How a line sets out its cells. All the lines of a grid agree in this.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Form {
    pub spacing: Spacing,
    /// Whether there are bars among the cells.
    pub framed: bool,
    /// Whether a label such as `A` or `r1` came before them.
    pub labelled: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Spacing {
    /// White space sets the cells apart.
    #[default]
    Spaced,
    /// Each character is a cell.
    Packed,
    /// Commas or semicolons set the cells apart.
    Delimited,
}

impl Form {
    /// Numbers with only white space between them, which may be wrapped anywhere.
    pub const PLAIN: Form = Form { spacing: Spacing::Spaced, framed: false, labelled: false };
    /// A list in brackets.
    pub const LIST: Form = Form { spacing: Spacing::Delimited, framed: true, labelled: false };
}
