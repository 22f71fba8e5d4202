//! A problem with its names.

mod builder;
mod error;

use std::fmt;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::table::{Cost, OptionId, Table};
pub use builder::Builder;
pub use error::BuildError;

/// Names, numbered in the order they first came.
type Names = IndexSet<Box<str>, FxBuildHasher>;

/// An exact-cover problem, made by a [`Builder`].
#[derive(Clone, Debug)]
pub struct Problem {
    pub(super) table: Table,
    items: Vec<Box<str>>,
    /// Each colour as `item:colour`.
    colours: Names,
}

/// An item as an option uses it. It is displayed as `item` or `item:colour`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    /// The item's name.
    pub item: &'a str,
    /// The colour that the option gives it.
    pub colour: Option<&'a str>,
}

impl<'a> Entry<'a> {
    fn parse(text: &'a str) -> Entry<'a> {
        match text.split_once(':') {
            Some((item, colour)) => Entry { item, colour: Some(colour) },
            None => Entry { item: text, colour: None },
        }
    }
}

impl fmt::Display for Entry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.item)?;
        self.colour.map_or(Ok(()), |colour| write!(f, ":{colour}"))
    }
}

impl Problem {
    /// All options, in the order they were added.
    pub fn options(&self) -> impl ExactSizeIterator<Item = OptionId> + use<> {
        self.table.options()
    }

    /// The items of an option of this problem, in the order they were given.
    pub fn entries(&self, option: OptionId) -> impl Iterator<Item = Entry<'_>> {
        self.table.entries_of(option).map(|(item, colour)| match colour {
            Some(colour) => Entry::parse(&self.colours[colour.0 as usize]),
            None => Entry { item: &self.items[item.index()], colour: None },
        })
    }

    /// The cost of an option of this problem.
    pub fn cost(&self, option: OptionId) -> Cost {
        self.table.cost(option)
    }
}
