//! Checking names and numbering them.

use super::{BuildError, Entry, Names, Problem};
use crate::cover::table::{ColourId, Cost, ItemId, OptionId, Table};

/// Collects the items and options of a [`Problem`]. An item is declared before an option uses it.
#[derive(Clone, Debug, Default)]
pub struct Builder {
    names: Names,
    items: Vec<Item>,
    colours: Names,
    /// Its items are numbered as they were declared.
    table: Table,
    /// The sum of every item's `dearest`. No total is further from zero.
    greatest_total: u64,
    /// How many times `option` has been called.
    calls: u64,
    entries: Vec<(ItemId, Option<ColourId>)>,
}

#[derive(Clone, Debug)]
struct Item {
    primary: bool,
    /// The last call of `option` that named it.
    named_in: u64,
    /// The greatest magnitude of cost among the options whose first primary item it is.
    dearest: u64,
}

impl Builder {
    /// The most items, primary and secondary together.
    pub const MAX_ITEMS: usize = 4_000_000;
    /// The most options.
    pub const MAX_OPTIONS: usize = 8_000_000;
    /// The most items in all options together.
    pub const MAX_ENTRIES: usize = 100_000_000;
    /// The greatest magnitude of a solution's cost. Options that could take a total beyond it are
    /// refused, so no sum ever overflows.
    pub const MAX_TOTAL: Cost = Cost::MAX;

    /// A builder with no items.
    pub fn new() -> Builder {
        Builder::default()
    }

    /// Declares an item that every solution covers exactly once.
    pub fn primary(&mut self, name: impl AsRef<str>) -> Result<(), BuildError> {
        self.declare(name.as_ref(), true)
    }

    /// Declares an item that a solution covers at most once, or any number of times in one colour.
    pub fn secondary(&mut self, name: impl AsRef<str>) -> Result<(), BuildError> {
        self.declare(name.as_ref(), false)
    }

    /// Adds an option. Each entry is `item`, or `item:colour` for a secondary item.
    pub fn option(
        &mut self,
        entries: impl IntoIterator<Item: AsRef<str>>,
        cost: Cost,
    ) -> Result<OptionId, BuildError> {
        let option = self.table.options().len();
        if option == Builder::MAX_OPTIONS {
            return Err(BuildError::TooManyOptions);
        }
        self.calls += 1;
        self.entries.clear();
        for entry in entries {
            let entry = self.number(entry.as_ref())?;
            self.entries.push(entry);
        }
        if self.table.entry_count() + self.entries.len() > Builder::MAX_ENTRIES {
            return Err(BuildError::TooManyEntries);
        }

        let mut items = self.entries.iter().map(|(item, _)| item.index());
        let first =
            items.find(|&item| self.items[item].primary).ok_or(BuildError::NoPrimaryItem)?;
        let dearest = &mut self.items[first].dearest;
        let rise = cost.unsigned_abs().saturating_sub(*dearest);
        if rise > Builder::MAX_TOTAL.unsigned_abs() - self.greatest_total {
            return Err(BuildError::CostTooLarge);
        }
        *dearest += rise;
        self.greatest_total += rise;
        self.table.push_coloured(self.entries.iter().copied(), cost);
        Ok(OptionId(option as u32))
    }

    /// The finished problem.
    pub fn build(self) -> Problem {
        let Builder { names, items, colours, mut table, .. } = self;
        let order = table.promote(items.len(), |item| items[item.index()].primary);
        let mut names: Vec<_> = names.into_iter().collect();
        let items = order.iter().map(|item| std::mem::take(&mut names[item.index()])).collect();
        Problem { table, items, colours }
    }

    fn declare(&mut self, name: &str, primary: bool) -> Result<(), BuildError> {
        check_name(name)?;
        if self.items.len() == Builder::MAX_ITEMS {
            return Err(BuildError::TooManyItems);
        } else if !self.names.insert(name.into()) {
            return Err(BuildError::DeclaredTwice(name.into()));
        }
        self.items.push(Item { primary, named_in: 0, dearest: 0 });
        Ok(())
    }

    fn number(&mut self, text: &str) -> Result<(ItemId, Option<ColourId>), BuildError> {
        let Entry { item: name, colour } = Entry::parse(text);
        let number =
            self.names.get_index_of(name).ok_or_else(|| BuildError::Undeclared(name.into()))?;
        let item = &mut self.items[number];
        if std::mem::replace(&mut item.named_in, self.calls) == self.calls {
            return Err(BuildError::Repeated(name.into()));
        }
        let colour = match colour {
            None => None,
            Some(_) if item.primary => return Err(BuildError::ColouredPrimary(name.into())),
            Some(colour) => {
                check_name(colour).map_err(|_| BuildError::BadName(text.into()))?;
                let known = self.colours.get_index_of(text);
                Some(ColourId(
                    known.unwrap_or_else(|| self.colours.insert_full(text.into()).0) as u32
                ))
            }
        };
        Ok((ItemId(number as u32), colour))
    }
}

fn check_name(name: &str) -> Result<(), BuildError> {
    let reserved = |character: char| character.is_whitespace() || matches!(character, ':' | '|');
    if name.is_empty() || name.contains(reserved) {
        Err(BuildError::BadName(name.into()))
    } else {
        Ok(())
    }
}
