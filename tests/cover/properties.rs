//! Every question agrees with brute force, or with the list of all solutions.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use target_sudoku::cover::Solver;

use crate::support::*;
use crate::{covers, random};

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2000);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn small_problems_agree_with_brute_force(sketch in random::small(), places in 0..12usize) {
        let problem = sketch.build();
        let all = brute_force(&problem, sketch.primary);
        check_questions(&mut Solver::new(), &problem, &all, places);
    }

    #[test]
    fn small_parts_agree_with_brute_force(sketch in random::small(), count in 1..6u32) {
        let problem = sketch.build();
        check_parts(&problem, &brute_force(&problem, sketch.primary), count, 3);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn medium_problems_agree_with_their_lists(sketch in random::medium(), places in 2..60usize) {
        let (problem, mut solver) = (sketch.build(), Solver::new());
        let all = sorted(listed(&mut solver, &problem));
        check_questions(&mut solver, &problem, &all, places);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn medium_parts_make_up_the_whole(sketch in random::medium(), count in 2..5u32) {
        let problem = sketch.build();
        check_parts(&problem, &sorted(listed(&mut Solver::new(), &problem)), count, 5);
    }
}

#[test]
fn each_kind_of_problem_agrees_with_its_list() {
    for rows in [
        covers::priced(covers::queens(10), 1),
        covers::priced(covers::dominoes(6, 6), 2),
        covers::priced(covers::langford(8), 3),
        covers::priced(covers::latin_square(10, 60, 4), 4),
        covers::priced(covers::word_squares(3, 50, 5), 5),
        covers::partitioning(16, 60, 6),
    ] {
        let (problem, mut solver) = (covers::problem(rows), Solver::new());
        let all = sorted(listed(&mut solver, &problem));
        assert!(!all.is_empty());
        check_questions(&mut solver, &problem, &all, 25);
        check_parts(&problem, &all, 3, 4);
    }
}
