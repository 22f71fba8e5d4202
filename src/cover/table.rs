//! An exact-cover problem as plain numbers: what every matrix is built from.

use std::ops::Range;

/// The cost of an option or of a solution.
pub type Cost = i64;

/// An item: a column of the matrix. The primary items come first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ItemId(pub u32);

/// An option: a row of the matrix. Options are numbered from 0 in the order they were added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OptionId(pub(crate) u32);

/// One colour of one secondary item. Colours of different items have different numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ColourId(pub u32);

impl ItemId {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl OptionId {
    /// How many options were added before this one.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Options as lists of items, with their colours and costs. Every option has a primary item.
#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    primary: usize,
    items: usize,
    colour_count: usize,
    /// The last so many options are slack: see [`Table::push_slack`].
    slack: usize,
    /// The items of all options, end to end: the *entries*.
    entries: Vec<ItemId>,
    /// The colours of the entries, as far as the last that has one.
    colours: Vec<Option<ColourId>>,
    /// Where each option's entries end.
    ends: Vec<u32>,
    costs: Vec<Cost>,
}

impl Table {
    /// Starts again with so many items, all primary, and no options. It keeps the memory.
    pub fn reset(&mut self, items: usize) {
        (self.primary, self.items, self.colour_count, self.slack) = (items, items, 0, 0);
        self.entries.clear();
        self.colours.clear();
        self.ends.clear();
        self.costs.clear();
    }

    /// Adds an option of distinct items with no colours.
    #[inline]
    pub fn push(&mut self, items: &[ItemId], cost: Cost) {
        self.entries.extend_from_slice(items);
        self.ends.push(self.entries.len() as u32);
        self.costs.push(cost);
    }

    /// Adds an option of distinct items.
    pub fn push_coloured(
        &mut self,
        entries: impl Iterator<Item = (ItemId, Option<ColourId>)>,
        cost: Cost,
    ) {
        for (item, colour) in entries {
            if let Some(ColourId(number)) = colour {
                self.colour_count = self.colour_count.max(number as usize + 1);
                self.colours.resize(self.entries.len(), None);
                self.colours.push(colour);
            }
            self.entries.push(item);
        }
        self.push(&[], cost);
    }

    /// Adds a free option that stands for leaving `item` unused, and is no part of a solution. Only
    /// slack options may follow.
    pub fn push_slack(&mut self, item: ItemId) {
        self.push(&[item], 0);
        self.slack += 1;
    }

    pub fn is_slack(&self, option: OptionId) -> bool {
        option.index() >= self.costs.len() - self.slack
    }

    /// Makes the chosen ones of so many items the primary items, by moving them to the front.
    /// Returns the old number of each item.
    pub fn promote(&mut self, items: usize, primary: impl Fn(ItemId) -> bool) -> Vec<ItemId> {
        let (mut order, secondary): (Vec<_>, Vec<_>) =
            (0..items as u32).map(ItemId).partition(|&item| primary(item));
        (self.primary, self.items) = (order.len(), items);
        order.extend(secondary);
        let mut numbers = vec![ItemId(0); items];
        order.iter().zip(0..).for_each(|(old, new)| numbers[old.index()] = ItemId(new));
        self.entries.iter_mut().for_each(|item| *item = numbers[item.index()]);
        order
    }

    pub fn with_costs_capped(&self, cap: Cost) -> Table {
        let mut capped = self.clone();
        capped.costs.iter_mut().for_each(|cost| *cost = cap.min(*cost));
        capped
    }

    pub fn primary_count(&self) -> usize {
        self.primary
    }

    pub fn item_count(&self) -> usize {
        self.items
    }

    pub fn entry_count(&self) -> usize {
        self.entries.len()
    }

    /// How many different claims there are: see [`Table::claims_of`].
    pub fn claim_count(&self) -> usize {
        self.items + self.colour_count
    }

    pub fn options(
        &self,
    ) -> impl DoubleEndedIterator<Item = OptionId> + ExactSizeIterator + Clone + use<> {
        (0..self.costs.len() as u32).map(OptionId)
    }

    /// Where the option's entries lie among all entries.
    #[inline]
    pub fn span(&self, option: OptionId) -> Range<usize> {
        let start = option.index().checked_sub(1).map_or(0, |before| self.ends[before]);
        start as usize..self.ends[option.index()] as usize
    }

    #[inline]
    pub fn items_of(&self, option: OptionId) -> &[ItemId] {
        &self.entries[self.span(option)]
    }

    #[inline]
    pub fn primary_items_of(&self, option: OptionId) -> impl Iterator<Item = ItemId> {
        self.items_of(option).iter().copied().filter(|item| item.index() < self.primary)
    }

    #[inline]
    pub fn entries_of(&self, option: OptionId) -> impl Iterator<Item = (ItemId, Option<ColourId>)> {
        let colours = self.span(option).map(|entry| self.colours.get(entry).copied().flatten());
        self.items_of(option).iter().copied().zip(colours)
    }

    /// What choosing the option uses up: each of its items outright, or in one colour. An item's
    /// claim has the item's number, and the colours follow.
    #[inline]
    pub fn claims_of(&self, option: OptionId) -> impl Iterator<Item = usize> {
        self.entries_of(option).map(|(item, colour)| {
            colour.map_or(item.index(), |colour| self.items + colour.0 as usize)
        })
    }

    #[inline]
    pub fn cost(&self, option: OptionId) -> Cost {
        self.costs[option.index()]
    }

    pub fn total_cost(&self, options: &[OptionId]) -> Cost {
        options.iter().map(|&option| self.cost(option)).sum()
    }
}
