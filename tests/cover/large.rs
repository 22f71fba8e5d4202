//! Problems too large for the smallest matrix agree with a plain solver, and may be stopped anywhere.

use std::ops::ControlFlow;
use std::time::Duration;

use fastrand::Rng;
use target_sudoku::cover::{BigUint, Builder, Cost, OptionId, Part, Problem, Solution, Solver};

use crate::covers;
use crate::support::*;

/// Item numbers with their colours; 0 is no colour.
type Entries = Vec<(usize, u8)>;

/// Several planted solutions among decoys. Each option keeps within a window of the primary items.
struct Planted {
    primary: usize,
    secondary: usize,
    options: Vec<(Entries, Cost)>,
}

impl Planted {
    fn new(seed: u64) -> Planted {
        let mut rng = Rng::with_seed(seed);
        // Primary items, the longest option, the window, and options in all.
        let (primary, longest, window, options) = match seed % 5 {
            0 => (rng.usize(28..=34), 7, 34, rng.usize(250..=290)),
            1 => (rng.usize(62..=68), 14, 68, rng.usize(470..=1100)),
            2 => (rng.usize(65..=100), 3, 8, rng.usize(100..=180)),
            3 => (rng.usize(500..=530), 6, 12, rng.usize(300..=420)),
            _ => (rng.usize(24..=40), 4, 40, rng.usize(90..=130)),
        };
        let secondary = [0, primary / 6, primary, 600][rng.usize(..4)];
        let mut sets: Vec<Vec<usize>> = Vec::new();
        let mut cuts = vec![0];
        while cuts[cuts.len() - 1] < primary {
            cuts.push(primary.min(cuts[cuts.len() - 1] + rng.usize(window / 2..=window)));
        }
        let mut windows: Vec<Vec<usize>> =
            cuts.windows(2).map(|at| (at[0]..at[1]).collect()).collect();
        let whole = windows.len();
        for turn in 0..whole + rng.usize(4..=10) {
            let items = &mut windows[if turn < whole { turn } else { rng.usize(..whole) }];
            rng.shuffle(items);
            sets.extend(items.chunks(rng.usize(longest / 2 + 1..=longest)).map(<[_]>::to_vec));
        }
        let planted = sets.len();
        while sets.len() < options {
            let (first, length) = (rng.usize(..primary), rng.usize(longest / 2 + 1..=longest));
            let near = (first..first + window.min(primary)).map(|item| item % primary);
            sets.push(rng.choose_multiple(near, length));
        }
        for _ in 0..3 {
            sets.push(sets[rng.usize(..planted)].clone());
        }

        let (kind, most) = (rng.usize(..7), Builder::MAX_TOTAL / primary as Cost);
        let mut option = |(at, set): (usize, Vec<usize>)| {
            let mut entries: Entries = set.iter().map(|&item| (item, 0)).collect();
            if secondary > 0 && rng.bool() {
                // The even items are never coloured, which lets the bound price them.
                let item = rng.usize(..secondary);
                let colour = if at < planted { 1 } else { rng.u8(..3) };
                if item % 2 == 1 || at >= planted || rng.usize(..primary) < 8 {
                    entries.push((primary + item, colour * (item % 2) as u8));
                }
            }
            let cost = match kind {
                0 => rng.i64(0..=1),
                1 => rng.i64(-1000..=1000),
                2 => 1000 * set.len() as Cost + rng.i64(0..=9),
                3 => rng.i64(-most..=most),
                4 => most / 16 * set.len() as Cost - rng.i64(0..=9),
                5 => [rng.i64(-9..=9), rng.i64(-9..=9), most][rng.usize(..3)],
                _ => -6 * rng.i64(0..=20),
            };
            (entries, cost)
        };
        let mut options: Vec<_> = sets.into_iter().enumerate().map(&mut option).collect();
        rng.shuffle(&mut options);
        Planted { primary, secondary, options }
    }

    fn build(&self) -> Problem {
        let mut builder = Builder::new();
        let name = |item: usize| format!("i{item}");
        (0..self.primary).for_each(|item| builder.primary(name(item)).unwrap());
        (0..self.secondary).for_each(|item| builder.secondary(name(self.primary + item)).unwrap());
        for (entries, cost) in &self.options {
            let words = entries.iter().map(|&(item, c)| name(item) + ["", ":a", ":b"][c as usize]);
            builder.option(words, *cost).unwrap();
        }
        builder.build()
    }

    /// All solutions, [`sorted`]; `None` if finding them takes more than so many nodes.
    fn solutions(&self, problem: &Problem, mut nodes: usize) -> Option<Vec<Solution>> {
        let (live, mut all): (Vec<_>, _) = (problem.options().collect(), Vec::new());
        self.extend(&mut Vec::new(), &live, &mut all, &mut nodes)?;
        Some(sorted(all))
    }

    fn extend(
        &self,
        chosen: &mut Vec<OptionId>,
        live: &[OptionId],
        all: &mut Vec<Solution>,
        nodes: &mut usize,
    ) -> Option<()> {
        *nodes = nodes.checked_sub(1)?;
        let entries = |option: &OptionId| &self.options[option.index()].0;
        let mut lengths = vec![0; self.primary + self.secondary];
        live.iter().flat_map(entries).for_each(|&(item, _)| lengths[item] += 1);
        chosen.iter().flat_map(entries).for_each(|&(item, _)| lengths[item] = usize::MAX);
        let open = (0..self.primary).filter(|&item| lengths[item] < usize::MAX);
        let Some(item) = open.min_by_key(|&item| lengths[item]) else {
            let mut options = chosen.clone();
            options.sort_unstable();
            let cost = options.iter().map(|option| self.options[option.index()].1).sum();
            all.push(Solution { cost, options });
            return Some(());
        };
        for option in live.iter().filter(|option| entries(option).contains(&(item, 0))) {
            let mut colours = vec![None; lengths.len()];
            entries(option).iter().for_each(|&(item, colour)| colours[item] = Some(colour));
            let fits =
                |&(item, c): &(usize, u8)| colours[item].is_none_or(|ours| c > 0 && c == ours);
            let rest = live.iter().filter(|other| entries(other).iter().all(fits));
            chosen.push(*option);
            self.extend(chosen, &rest.copied().collect::<Vec<_>>(), all, nodes)?;
            chosen.pop();
        }
        Some(())
    }
}

/// Those of the seeds' problems that the plain solver can finish, which must be most.
fn solved(seeds: std::ops::Range<u64>) -> Vec<(u64, Problem, Vec<Solution>)> {
    let solve = |seed| {
        let planted = Planted::new(seed);
        let problem = planted.build();
        planted.solutions(&problem, 100_000).map(|all| (seed, problem, all))
    };
    let solved: Vec<_> = seeds.clone().filter_map(solve).collect();
    assert!(2 * solved.len() > seeds.count());
    solved
}

#[test]
fn large_problems_and_their_parts_agree_with_a_plain_solver() {
    for (seed, problem, all) in solved(0..25) {
        println!("seed {seed}: {} solutions", all.len());
        check_questions(&mut Solver::new(), &problem, &all, [3, 40, 700][seed as usize % 3]);
        if seed % 4 == 0 {
            check_parts(&problem, &all, 3, 5);
        }
    }
}

#[test]
fn a_search_that_is_stopped_anywhere_tells_the_truth() {
    for (seed, problem, all) in solved(100..110) {
        for (micros, part) in [0, 100, 500, 3000].into_iter().zip([1, 1, 2, 1]) {
            let mut solver = Solver::new().part(Part::new(part, part).unwrap()).threads(2);
            let all = if part == 1 { all.clone() } else { sorted(listed(&mut solver, &problem)) };
            let mut solver = solver.time_limit(Duration::from_micros(micros));
            let count = solver.count(&problem);
            let exact = count.value == all.len().into();
            assert!(exact || !count.proved && count.value < all.len().into(), "seed {seed}");
            let mut visited = 0;
            let list = solver.for_each(&problem, |_| {
                visited += 1;
                ControlFlow::Continue(())
            });
            assert!(visited == all.len() || !list.proved, "seed {seed}");
            let top = solver.top(&problem, 9);
            assert!(top.value.iter().all(|solution| all.contains(solution)), "seed {seed}");
            let costs = top.value.iter().map(|solution| solution.cost);
            assert!(!top.proved || costs.eq(all.iter().take(9).map(|s| s.cost)), "seed {seed}");
        }
    }
}

/// Every cell has the same choices, among them a colour for one of two items or the sole use of it.
/// So states repeat, and with many cells both keys and counts take many words.
#[test]
fn remembered_counts_tell_colours_apart() {
    for cells in [5u32, 30, 100, 600] {
        let uses = ["", "", "s:a", "s:b", "s", "t:a"];
        let mut builder = Builder::new();
        ["s", "t"].iter().for_each(|item| builder.secondary(item).unwrap());
        for cell in (0..cells).map(|cell| format!("P{cell}")) {
            builder.primary(&cell).unwrap();
            for entry in uses {
                builder.option(format!("{cell} {entry}").split_whitespace(), 0).unwrap();
            }
        }
        let problem = builder.build();
        let power = |base: u8, exponent| BigUint::from(base).pow(exponent);
        // `s` has one of two colours, which counts its being unused twice; or it has one user.
        let all = power(4, cells) * 2u8 - power(3, cells) + power(3, cells - 1) * cells;
        assert_eq!(proved(Solver::new().threads(2).count(&problem)), all);
        let counts = parts(3).map(|part| proved(Solver::new().part(part).count(&problem)));
        assert_eq!(counts.sum::<BigUint>(), all);
    }
}

#[test]
fn a_prohibitive_cost_is_avoided_quickly_or_paid_exactly() {
    const PROHIBITIVE: Cost = 1 << 55;
    let rows = || covers::priced(covers::queens(12), 1);
    let cheapest = |rows| {
        let mut solver = Solver::new();
        (proved(solver.cheapest(&covers::problem(rows))).unwrap(), solver.stats())
    };
    let (plain, plain_work) = cheapest(rows());

    let mut avoidable = rows();
    let unused = (0..).find(|&at| plain.options.iter().all(|option| option.index() != at)).unwrap();
    avoidable[unused].1 = PROHIBITIVE;
    let (found, work) = cheapest(avoidable);
    assert_eq!(found.cost, plain.cost);
    assert!(work.nodes < 10 * plain_work.nodes, "{work:?} against {plain_work:?}");

    // Every solution has one queen in the first row.
    let mut unavoidable = rows();
    unavoidable[..12].iter_mut().for_each(|row| row.1 += PROHIBITIVE);
    assert_eq!(cheapest(unavoidable).0.cost, plain.cost + PROHIBITIVE);
}
