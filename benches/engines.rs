//! The engines side by side, on the same seeded puzzles: the best score, counts and proofs of uniqueness.

#[path = "../tests/common/puzzles.rs"]
mod puzzles;

use std::hint::black_box;
use std::ops::RangeInclusive;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use target_sudoku::{Engine, Generator, Grid, Solver, Verdict};

const PUZZLES: usize = 28;

fn compare(
    c: &mut Criterion,
    title: &str,
    puzzles: &[Grid],
    solvers: &[(&str, Solver)],
    work: impl Fn(&mut Solver, &[Grid]) -> u64,
) {
    let mut group = c.benchmark_group(title);
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements(puzzles.len() as u64));
    for (name, solver) in solvers {
        let mut solver = solver.clone();
        group.bench_function(*name, |bencher| {
            bencher.iter(|| work(&mut solver, black_box(puzzles)))
        });
    }
    group.finish();
}

fn seeded(clues: RangeInclusive<usize>) -> Vec<Grid> {
    clues.cycle().zip(0..).map(|(clues, seed)| puzzles::seeded(seed, clues)).take(PUZZLES).collect()
}

fn best(c: &mut Criterion, clues: RangeInclusive<usize>, solvers: &[(&str, Solver)]) {
    let title = format!("{}-{} clues", clues.start(), clues.end());
    compare(c, &title, &seeded(clues), solvers, |solver, puzzles| {
        let best = puzzles.iter().filter_map(|puzzle| solver.best(puzzle).value);
        best.map(|best| u64::from(best.score)).sum()
    });
}

fn counts(c: &mut Criterion) {
    let solvers =
        [("bitboard", Engine::Bitboard), ("dlx", Engine::Dlx), ("bitmask", Engine::Bitmask)]
            .map(|(name, engine)| (name, Solver::new().engine(engine)));
    compare(c, "count, 24-30 clues", &seeded(24..=30), &solvers, |solver, puzzles| {
        solver.count_each(puzzles, None).map(|count| count.value).sum()
    });

    let (generator, mut solver) = (Generator::new(1, 24, true).unwrap(), Solver::new());
    let unique: Vec<Grid> =
        (0..1000).map(|at| generator.puzzle(at, &mut solver).unwrap()).collect();
    compare(c, "prove unique, 24 clues", &unique, &solvers, |solver, puzzles| {
        solver.check_each(puzzles).filter(|verdict| verdict.value == Verdict::Unique).count() as u64
    });
}

fn scores(c: &mut Criterion) {
    let solvers = [
        ("dlx", Solver::new().engine(Engine::Dlx)),
        ("dlx --exhaustive", Solver::new().engine(Engine::Dlx).exhaustive(true)),
        ("bitboard", Solver::new().engine(Engine::Bitboard)),
        ("bitmask", Solver::new().engine(Engine::Bitmask)),
        ("scan", Solver::new().engine(Engine::Scan)),
    ];
    best(c, 31..=44, &solvers);
    best(c, 24..=30, &solvers);
    // With fewer clues there are too many completions to visit.
    best(c, 17..=23, &solvers[..1]);
    best(c, 0..=16, &solvers[..1]);

    let boards = [("board 1", 1), ("board 2", 2), ("board 3", 3)];
    best(
        c,
        0..=30,
        &boards.map(|(name, seed)| (name, Solver::new().weights(puzzles::board(seed)))),
    );
}

criterion_group!(benches, scores, counts);
criterion_main!(benches);
