//! The bit set for the smallest problems, whose whole state fits in a few scalar registers.
//!
//! Each node of the search waits for the one before it. Here that wait is half of what it is with
//! vectors, and only the uncovered items are counted.

use crate::cover::matrix::{Matrix, Shortest};
use crate::cover::table::{ItemId, OptionId, Table};

const WORDS: usize = 4;
const MAX_OPTIONS: usize = 64 * WORDS;
const MAX_PRIMARY: usize = 64;

type Options = [u64; WORDS];

/// Live options and uncovered primary items.
#[derive(Clone, Copy, Default)]
pub(crate) struct State {
    options: Options,
    items: u64,
}

#[derive(Clone)]
pub(crate) struct Tiny {
    state: State,
    /// What a state keeps when each option is taken.
    spared: [State; MAX_OPTIONS],
    /// The options of each primary item.
    holders: [Options; MAX_PRIMARY],
    chosen: Vec<OptionId>,
}

impl Tiny {
    /// `None` if the problem is too large for this form.
    pub fn new(table: &Table) -> Option<Box<Tiny>> {
        if table.options().len() > MAX_OPTIONS || table.primary_count() > MAX_PRIMARY {
            return None;
        }
        let mut state = State::default();
        // The options that make each claim to a colour, and that hold each item.
        let mut makers = vec![[0; WORDS]; table.claim_count()];
        let mut holders = vec![[0; WORDS]; table.item_count().max(MAX_PRIMARY)];
        for option in table.options() {
            let (word, bit) = (option.index() / 64, 1 << (option.index() % 64));
            state.options[word] |= bit;
            table.items_of(option).iter().for_each(|item| holders[item.index()][word] |= bit);
            table
                .claims_of(option)
                .filter(|&claim| claim >= table.item_count())
                .for_each(|claim| makers[claim][word] |= bit);
        }
        (0..table.primary_count()).for_each(|item| state.items |= 1 << item);
        let mut spared = [state; MAX_OPTIONS];
        for (option, spared) in table.options().zip(&mut spared) {
            for (item, claim) in table.items_of(option).iter().zip(table.claims_of(option)) {
                (0..WORDS).for_each(|word| {
                    spared.options[word] &= !holders[item.index()][word] | makers[claim][word]
                });
            }
            table.primary_items_of(option).for_each(|item| spared.items ^= 1 << item.0);
        }
        let holders = std::array::from_fn(|item| holders[item]);
        Some(Box::new(Tiny { state, spared, holders, chosen: Vec::new() }))
    }

    #[inline(always)]
    fn live(&self, item: usize) -> Options {
        let (holders, live) = (&self.holders[item % MAX_PRIMARY], &self.state.options);
        [holders[0] & live[0], holders[1] & live[1], holders[2] & live[2], holders[3] & live[3]]
    }
}

#[inline(always)]
fn count([a, b, c, d]: &Options) -> u32 {
    a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
}

/// The lowest member, found with no branch.
#[inline(always)]
fn first(options: &Options) -> u32 {
    let low = (u128::from(options[1]) << 64 | u128::from(options[0])).trailing_zeros();
    let high = (u128::from(options[3]) << 64 | u128::from(options[2])).trailing_zeros();
    low + (low >> 7) * high
}

/// Run it under `dispatch!`: baseline x86-64 cannot count bits in one instruction.
impl Matrix for Box<Tiny> {
    type Mark = (State, usize);

    #[inline(always)]
    fn shortest(&mut self) -> Shortest {
        let mut items = self.state.items;
        // The least `length << 6 | item`.
        let mut least = u32::MAX;
        while items != 0 {
            let item = items.trailing_zeros();
            items &= items - 1;
            least = least.min(count(&self.live(item as usize)) << 6 | item);
        }
        match least >> 6 {
            0 => Shortest::Dead,
            1 => Shortest::Forced(OptionId(first(&self.live(least as usize)))),
            2..=256 => Shortest::Branch(ItemId(least % 64)),
            _ => Shortest::Solved,
        }
    }

    #[inline(always)]
    fn open(&mut self, item: ItemId, options: &mut Vec<OptionId>) {
        let mut live = self.live(item.index());
        let length = count(&live);
        options.extend((0..length).map(|_| {
            let option = first(&live);
            live[option as usize / 64 % WORDS] ^= 1 << (option % 64);
            OptionId(option)
        }));
    }

    #[inline(always)]
    fn take(&mut self, option: OptionId) {
        let spared = &self.spared[option.index() % MAX_OPTIONS];
        (0..WORDS).for_each(|word| self.state.options[word] &= spared.options[word]);
        self.state.items &= spared.items;
        self.chosen.push(option);
    }

    #[inline(always)]
    fn chosen(&self) -> &[OptionId] {
        &self.chosen
    }

    #[inline(always)]
    fn mark(&mut self) -> (State, usize) {
        (self.state, self.chosen.len())
    }

    #[inline(always)]
    fn undo(&mut self, (state, chosen): (State, usize)) {
        self.state = state;
        self.chosen.truncate(chosen);
    }
}
