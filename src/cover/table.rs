//! An exact-cover problem as plain numbers: what every matrix is built from.

/// The cost of an option or of a solution.
pub type Cost = i64;

/// An item: a column of the matrix.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ItemId(pub(crate) u32);

/// An option: a row of the matrix. Options are numbered from 0 in the order they were added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OptionId(pub(crate) u32);

impl ItemId {
    #[inline]
    pub(crate) fn index(self) -> usize {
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

/// Options as lists of items, with their costs.
#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    items: usize,
    /// The items of all options, end to end.
    entries: Vec<ItemId>,
    /// Where each option's entries end.
    ends: Vec<u32>,
    costs: Vec<Cost>,
}

impl Table {
    /// Starts again with `items` items and no options, keeping the memory.
    pub fn reset(&mut self, items: usize) {
        self.items = items;
        self.entries.clear();
        self.ends.clear();
        self.costs.clear();
    }

    /// Adds an option of distinct items.
    #[inline]
    pub fn push(&mut self, items: &[ItemId], cost: Cost) {
        self.entries.extend_from_slice(items);
        self.ends.push(self.entries.len() as u32);
        self.costs.push(cost);
    }

    pub fn item_count(&self) -> usize {
        self.items
    }

    pub fn options(&self) -> impl DoubleEndedIterator<Item = OptionId> + ExactSizeIterator + use<> {
        (0..self.costs.len() as u32).map(OptionId)
    }

    #[inline]
    pub fn items_of(&self, option: OptionId) -> &[ItemId] {
        let start = option.index().checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.entries[start as usize..self.ends[option.index()] as usize]
    }

    #[inline]
    pub fn cost(&self, option: OptionId) -> Cost {
        self.costs[option.index()]
    }

    pub fn total_cost(&self, options: &[OptionId]) -> Cost {
        options.iter().map(|&option| self.cost(option)).sum()
    }
}
