//! Random problems, as plain data that proptest can print and shrink.

use std::ops::RangeInclusive;

use proptest::collection::{btree_map, btree_set, vec};
use proptest::prelude::*;
use proptest::sample::Index;
use target_sudoku::cover::{Builder, Cost, Problem};

const SECONDARY: usize = 4;

#[derive(Clone, Debug)]
pub struct Sketch {
    /// How many primary items there are. Some may be in no option.
    pub primary: usize,
    options: Vec<(String, Cost)>,
}

impl Sketch {
    pub fn build(&self) -> Problem {
        let mut builder = Builder::new();
        // Secondary items may be declared first.
        (0..SECONDARY).for_each(|item| builder.secondary(format!("s{item}")).unwrap());
        (0..self.primary).for_each(|item| builder.primary(format!("P{item}")).unwrap());
        for (entries, cost) in &self.options {
            builder.option(entries.split_whitespace(), *cost).unwrap();
        }
        builder.build()
    }
}

/// Few enough options to try every subset.
pub fn small() -> impl Strategy<Value = Sketch> {
    (1..=5usize).prop_flat_map(|primary| sketch(primary, 0..=10))
}

/// Enough options that the bound has to price them and to branch.
pub fn medium() -> impl Strategy<Value = Sketch> {
    (10..=16usize).prop_flat_map(|primary| sketch(primary, 3 * primary..=6 * primary))
}

fn sketch(primary: usize, options: RangeInclusive<usize>) -> impl Strategy<Value = Sketch> {
    // The most that every option can cost, for no total to be beyond the limit.
    let most = Builder::MAX_TOTAL / primary as Cost;
    let costs = prop_oneof![
        Just(vec![0..=0]),
        Just(vec![0..=2]),
        Just(vec![0..=1000]),
        Just(vec![-50..=50]),
        Just(vec![-1_000_000..=-999_990]),
        Just(vec![-most..=most]),
        Just(vec![most - 3..=most]),
        Just(vec![-most..=3 - most]),
        Just(vec![-most..=1 - most, -3..=3, most - 1..=most]),
        Just(vec![0..=9, 0..=9, 0..=9, 1 << 40..=1 << 40]),
    ];
    (costs, 0..=2usize).prop_flat_map(move |(costs, secondary)| {
        let cost = proptest::sample::select(costs).prop_flat_map(|range| range);
        let copies = vec((any::<Index>(), any::<bool>()), 0..=2);
        (vec((entries(primary, secondary), cost), options.clone()), copies).prop_map(
            move |(mut options, copies)| {
                for (original, same_cost) in copies.into_iter().take(options.len()) {
                    let (entries, cost) = original.get(&options).clone();
                    options.push((entries, if same_cost { cost } else { cost / 2 }));
                }
                Sketch { primary, options }
            },
        )
    })
}

/// An option with up to so many secondary items, which have one of two colours or none.
fn entries(primary: usize, secondary: usize) -> impl Strategy<Value = String> {
    let primaries = btree_set(0..primary, 1..=primary.div_ceil(2).min(4));
    (primaries, btree_map(0..SECONDARY, 0..3usize, 0..=secondary)).prop_map(|(first, second)| {
        // Item 0 is never coloured, which lets the bound price it.
        let colour = |item, colour: usize| ["", ":a", ":b"][if item == 0 { 0 } else { colour }];
        let second = second.into_iter().map(|(item, c)| format!("s{item}{} ", colour(item, c)));
        second.chain(first.iter().map(|item| format!("P{item} "))).collect()
    })
}
