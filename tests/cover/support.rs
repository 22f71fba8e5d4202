//! Brute force, and the comparison of every question with a list of all solutions.

use std::collections::HashMap;
use std::ops::ControlFlow;

use target_sudoku::Outcome;
use target_sudoku::cover::{BigUint, Cost, Entry, OptionId, Part, Problem, Solution, Solver};

#[track_caller]
pub fn proved<T>(outcome: Outcome<T>) -> T {
    assert!(outcome.proved);
    outcome.value
}

/// The solutions in the order that `for_each` gives them.
pub fn listed(solver: &mut Solver, problem: &Problem) -> Vec<Solution> {
    let mut solutions = Vec::new();
    proved(solver.for_each(problem, |solution| {
        solutions.push(solution.clone());
        ControlFlow::Continue(())
    }));
    solutions
}

/// Cheapest first, and in one fixed order among equal costs.
pub fn sorted(mut solutions: Vec<Solution>) -> Vec<Solution> {
    solutions.sort_by(|a, b| (a.cost, &a.options).cmp(&(b.cost, &b.options)));
    solutions
}

pub fn parts(count: u32) -> impl Iterator<Item = Part> {
    (1..=count).map(move |number| Part::new(number, count).unwrap())
}

/// Tries every subset of the options. The problem has so many primary items, named in capitals.
pub fn brute_force(problem: &Problem, primary: usize) -> Vec<Solution> {
    let subsets = (0..1u32 << problem.options().len()).map(|subset| {
        problem.options().filter(|option| subset >> option.index() & 1 == 1).collect::<Vec<_>>()
    });
    let covers = subsets.filter(|options| is_cover(problem, primary, options));
    let priced = covers.map(|options| {
        let total: i128 = options.iter().map(|&option| i128::from(problem.cost(option))).sum();
        Solution { cost: Cost::try_from(total).expect("the builder bounds totals"), options }
    });
    sorted(priced.collect())
}

fn is_cover(problem: &Problem, primary: usize, options: &[OptionId]) -> bool {
    let mut used = HashMap::new();
    let mut entries = options.iter().flat_map(|&option| problem.entries(option));
    entries.all(|Entry { item, colour }| {
        used.insert(item, colour).is_none_or(|earlier| colour.is_some() && earlier == colour)
    }) && used.keys().filter(|item| item.starts_with(char::is_uppercase)).count() == primary
}

/// Checks each of the solver's questions against `all` its solutions, which are [`sorted`].
#[track_caller]
pub fn check_questions(solver: &mut Solver, problem: &Problem, all: &[Solution], places: usize) {
    let list = listed(solver, problem);
    assert_eq!(proved(solver.first(problem)).as_ref(), list.first(), "first");
    assert_eq!(sorted(list), all, "for_each");
    assert_eq!(proved(solver.count(problem)), BigUint::from(all.len()), "count");
    check_top(Vec::from_iter(proved(solver.cheapest(problem))), all, 1);
    check_top(proved(solver.top(problem, places)), all, places);
}

/// Among equal costs any solutions will do, if they are distinct.
#[track_caller]
fn check_top(top: Vec<Solution>, all: &[Solution], places: usize) {
    let costs = |solutions: &[Solution]| solutions.iter().map(|s| s.cost).collect::<Vec<_>>();
    assert_eq!(costs(&top), costs(&all[..places.min(all.len())]), "the {places} cheapest");
    let mut rest = all.iter();
    for solution in sorted(top) {
        assert!(rest.any(|known| *known == solution), "{solution:?} is wrong or repeated");
    }
}

/// Checks that every question sees the same shares on any threads, and that they make up `all`.
#[track_caller]
pub fn check_parts(problem: &Problem, all: &[Solution], count: u32, places: usize) {
    let mut together = Vec::new();
    for (part, threads) in parts(count).zip([1, 2, 3].into_iter().cycle()) {
        let share = sorted(listed(&mut Solver::new().part(part), problem));
        check_questions(&mut Solver::new().part(part).threads(threads), problem, &share, places);
        together.extend(share);
    }
    assert_eq!(sorted(together), all, "the parts together");
}
