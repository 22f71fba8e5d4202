//! What the builder keeps, and what it refuses.

use target_sudoku::cover::BuildError::*;
use target_sudoku::cover::{Builder, Cost, Part, Solver};

use crate::support::proved;

fn builder() -> Builder {
    let mut builder = Builder::new();
    builder.secondary("x").unwrap();
    builder.primary("a").unwrap();
    builder.primary("b").unwrap();
    builder
}

#[test]
fn bad_items_are_refused() {
    for name in ["", "a b", "a:b", "a|b", "a\u{a0}b"] {
        assert_eq!(builder().primary(name), Err(BadName(name.into())));
        assert_eq!(builder().secondary(name), Err(BadName(name.into())));
    }
    assert_eq!(builder().primary("x"), Err(DeclaredTwice("x".into())));
    assert_eq!(builder().secondary("a"), Err(DeclaredTwice("a".into())));
}

#[test]
fn bad_options_are_refused_and_leave_no_trace() {
    let mut builder = builder();
    for (entries, error) in [
        ("a c", Undeclared("c".into())),
        ("a b a", Repeated("a".into())),
        ("a x:red x:red", Repeated("x".into())),
        ("b a:red", ColouredPrimary("a".into())),
        ("a x:", BadName("x:".into())),
        ("a x:red:green", BadName("x:red:green".into())),
        ("x:red", NoPrimaryItem),
        ("", NoPrimaryItem),
    ] {
        assert_eq!(builder.option(entries.split_whitespace(), Cost::MAX), Err(error));
    }
    let option = builder.option(["b", "x:blue", "a"], -7).unwrap();
    let problem = builder.build();
    let entries: Vec<_> = problem.entries(option).map(|entry| entry.to_string()).collect();
    assert_eq!((entries.join(" ").as_str(), problem.cost(option)), ("b x:blue a", -7));
    assert_eq!(proved(Solver::new().first(&problem)).unwrap().options, [option]);
    assert_eq!(problem.options().len(), 1);
}

#[test]
fn totals_may_reach_the_limit_but_not_pass_it() {
    assert_eq!(builder().option(["a"], Cost::MIN), Err(CostTooLarge));
    for sign in [1, -1] {
        let mut builder = builder();
        builder.option(["a"], sign * (Builder::MAX_TOTAL - 1)).unwrap();
        assert_eq!(builder.option(["b"], sign * 2), Err(CostTooLarge));
        builder.option(["b"], sign).unwrap();
        let cheapest = proved(Solver::new().cheapest(&builder.build())).unwrap();
        assert_eq!(cheapest.cost, sign * Builder::MAX_TOTAL);
    }
}

#[test]
fn too_many_items_are_refused() {
    let mut builder = Builder::new();
    (0..Builder::MAX_ITEMS).for_each(|item| builder.primary(item.to_string()).unwrap());
    assert_eq!(builder.secondary("more"), Err(TooManyItems));
}

#[test]
fn too_many_options_are_refused() {
    let mut builder = builder();
    (0..Builder::MAX_OPTIONS).for_each(|_| _ = builder.option(["a"], 0).unwrap());
    assert_eq!(builder.option(["a"], 0), Err(TooManyOptions));
}

#[test]
fn too_many_entries_are_refused() {
    let (mut builder, names) = (Builder::new(), Vec::from_iter(('a'..='y').map(String::from)));
    names.iter().for_each(|name| builder.primary(name).unwrap());
    (0..Builder::MAX_ENTRIES / names.len()).for_each(|_| _ = builder.option(&names, 0).unwrap());
    assert_eq!(builder.option(["a"], 0), Err(TooManyEntries));
}

#[test]
fn parts_count_from_one() {
    assert_eq!(Part::new(1, 1), Some(Part::default()));
    assert!(Part::new(Part::MAX_COUNT, Part::MAX_COUNT).is_some());
    for (number, count) in [(0, 0), (0, 3), (4, 3), (1, Part::MAX_COUNT + 1)] {
        assert_eq!(Part::new(number, count), None);
    }
}
