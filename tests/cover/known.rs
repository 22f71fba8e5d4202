//! Counts that are known, on one thread, on several and in parts.

use target_sudoku::cover::{BigUint, Builder, Solution, Solver};

use crate::covers::{self, Row};
use crate::support::*;

fn count(rows: Vec<Row>) -> BigUint {
    proved(Solver::new().count(&covers::problem(rows)))
}

/// The domino tilings of a board, by sweeping a frontier over it cell by cell.
fn tilings(rows: usize, columns: usize) -> BigUint {
    let nothing = vec![BigUint::ZERO; 1 << columns];
    let mut ways = nothing.clone();
    ways[0] = 1u8.into();
    for column in (0..columns).cycle().take(rows * columns) {
        let (here, right, mut next) = (1 << column, 2 << column, nothing.clone());
        for (taken, ways) in ways.iter().enumerate() {
            next[taken ^ here] += ways;
            if column + 1 < columns && taken & (here | right) == 0 {
                next[taken | right] += ways;
            }
        }
        ways = next;
    }
    ways.swap_remove(0)
}

#[test]
fn queens() {
    for (n, known) in (1..).zip([1u32, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680]) {
        assert_eq!(count(covers::queens(n)), known.into(), "{n} queens");
    }
}

#[test]
fn langford_pairs() {
    for (n, known) in (3..).zip([2u32, 2, 0, 0, 52, 300]) {
        assert_eq!(count(covers::langford(n)), known.into(), "{n} pairs");
    }
}

#[test]
fn dominoes_have_counts_of_any_size() {
    assert_eq!(count(covers::dominoes(8, 8)), 12_988_816u32.into());
    for (rows, columns) in [(200, 2), (70, 6), (200, 5)] {
        let (problem, known) =
            (covers::problem(covers::dominoes(rows, columns)), tilings(rows, columns));
        assert!(known.bits() > 128);
        assert_eq!(proved(Solver::new().count(&problem)), known);
        assert_eq!(proved(Solver::new().threads(2).count(&problem)), known);
        let shares = parts(3).map(|part| proved(Solver::new().part(part).count(&problem)));
        assert_eq!(shares.sum::<BigUint>(), known);
    }
}

#[test]
fn threads_do_not_change_a_long_count() {
    let problem = covers::problem(covers::queens(13));
    for threads in [0, 1, 3] {
        assert_eq!(proved(Solver::new().threads(threads).count(&problem)), 73_712u32.into());
    }
    for part in parts(2) {
        let share = listed(&mut Solver::new().part(part), &problem).len();
        assert_eq!(proved(Solver::new().part(part).threads(2).count(&problem)), share.into());
    }
}

#[test]
fn a_problem_with_no_primary_item_has_the_empty_solution() {
    let (problem, all) = (Builder::new().build(), [Solution { cost: 0, options: Vec::new() }]);
    check_questions(&mut Solver::new(), &problem, &all, 2);
    check_parts(&problem, &all, 3, 2);
}
