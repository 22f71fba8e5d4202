//! The engines side by side, finding the best score of the same seeded puzzles.

#[path = "../tests/common/puzzles.rs"]
mod puzzles;

use std::hint::black_box;
use std::ops::RangeInclusive;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use target_sudoku::{Engine, Grid, Solver};

const PUZZLES: usize = 28;

fn compare(c: &mut Criterion, clues: RangeInclusive<usize>, solvers: &[(&str, Solver)]) {
    let mut group = c.benchmark_group(format!("{}-{} clues", clues.start(), clues.end()));
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements(PUZZLES as u64));
    let seeded = clues.cycle().zip(0..).map(|(clues, seed)| puzzles::seeded(seed, clues));
    let puzzles: Vec<Grid> = seeded.take(PUZZLES).collect();
    for (name, solver) in solvers {
        let mut solver = solver.clone();
        group.bench_function(*name, |bencher| {
            bencher.iter(|| {
                for puzzle in &puzzles {
                    black_box(solver.best(black_box(puzzle)).value);
                }
            });
        });
    }
    group.finish();
}

fn engines(c: &mut Criterion) {
    let solvers = [
        ("dlx", Solver::new().engine(Engine::Dlx)),
        ("dlx --exhaustive", Solver::new().engine(Engine::Dlx).exhaustive(true)),
        ("bitmask", Solver::new().engine(Engine::Bitmask)),
        ("scan", Solver::new().engine(Engine::Scan)),
    ];
    compare(c, 31..=44, &solvers);
    compare(c, 24..=30, &solvers);
    // With fewer clues there are too many completions to visit.
    compare(c, 17..=23, &solvers[..1]);
    compare(c, 0..=16, &solvers[..1]);

    let boards = [("board 1", 1), ("board 2", 2), ("board 3", 3)];
    compare(
        c,
        0..=30,
        &boards.map(|(name, seed)| (name, Solver::new().weights(puzzles::board(seed)))),
    );
}

criterion_group!(benches, engines);
criterion_main!(benches);
