//! Exact cover on one thread, with a problem of each kind.

#[path = "../tests/common/covers.rs"]
mod covers;

use std::fmt::Write;
use std::hint::black_box;

use covers::Row;
use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use target_sudoku::cover::{Problem, Solver};
use target_sudoku::read;

fn measure<T>(
    c: &mut Criterion,
    title: &str,
    problems: impl IntoIterator<Item = (&'static str, Vec<Row>)>,
    ask: impl Fn(&mut Solver, &Problem) -> T,
) {
    let mut group = c.benchmark_group(title);
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (name, rows) in problems {
        let problem = covers::problem(rows);
        group.bench_function(name, |b| b.iter(|| ask(&mut Solver::new(), black_box(&problem))));
    }
    group.finish();
}

fn counts(c: &mut Criterion) {
    let problems = [
        ("dense, 12 queens", covers::queens(12)),
        ("dense, 11 Langford pairs", covers::langford(11)),
        ("sparse, Latin square", covers::latin_square(25, 224, 1)),
        ("colours, word squares", covers::word_squares(4, 150, 1)),
        ("remembered, 16x16 dominoes", covers::dominoes(16, 16)),
    ];
    measure(c, "count", problems, Solver::count);
}

fn costs(c: &mut Criterion) {
    let problems = [
        ("14 queens", covers::priced(covers::queens(14), 1)),
        ("12x12 dominoes", covers::priced(covers::dominoes(12, 12), 1)),
        ("word squares", covers::priced(covers::word_squares(4, 150, 1), 1)),
        ("Latin square", covers::priced(covers::latin_square(9, 81, 1), 1)),
        ("nearly proportional costs", covers::partitioning(40, 600, 1)),
    ];
    measure(c, "cheapest", problems.clone(), Solver::cheapest);
    measure(c, "top 20", problems, |solver, problem| solver.top(problem, 20));
}

fn reading(c: &mut Criterion) {
    const OPTIONS: usize = 100_000;
    let mut text: String = (0..100).map(|item| format!("I{item} ")).collect();
    for (entries, cost) in covers::partitioning(100, OPTIONS, 1) {
        write!(text, "\n{} |{cost}", entries.join(" ")).unwrap();
    }
    let mut group = c.benchmark_group("read");
    group.sample_size(20).throughput(Throughput::Elements(OPTIONS as u64));
    group.bench_function("options", |b| b.iter(|| read::cover(text.as_bytes()).unwrap()));
    group.finish();
}

criterion_group!(benches, counts, costs, reading);
criterion_main!(benches);
