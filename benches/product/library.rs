//! Each question as a program would put it to the library.

use std::fs::File;
use std::hint::black_box;
use std::ops::ControlFlow;

use target_sudoku::cover::{self, Part, Problem};
use target_sudoku::read::{self, Reader};
use target_sudoku::{Engine, Generator, Grid, Outcome, Solver, Verdict};

use crate::{Result, inputs};

/// Puzzles are read, and counted side by side, so many at a time.
const BATCH: usize = 1024;

/// The questions that take a number take the size of the run.
#[derive(Clone, Copy)]
pub enum Question {
    /// The best score, from a solver with these settings.
    Best(fn(Solver) -> Solver),
    BestBy(Engine),
    Weighted,
    Top,
    Count(Engine),
    CountUpTo,
    Check(Engine),
    List,
    ListUpTo,
    Histogram,
    Generate {
        unique: bool,
    },
    Cover(CoverQuestion),
}

#[derive(Clone, Copy)]
pub enum CoverQuestion {
    First,
    ListUpTo,
    Count {
        threads: usize,
    },
    /// The count of the first of so many parts.
    CountPart(u32),
    Cheapest,
    Top,
}

pub fn answer(question: Question, source: File, size: usize, seed: u64) -> Result {
    let mut solver = match question {
        Question::Cover(question) => return cover(question, &read::cover(source)?.problem, size),
        Question::Generate { unique } => return generate(unique, size, seed),
        Question::Best(settings) => settings(Solver::new()),
        Question::Weighted => Solver::new().weights(read::weights(File::open(inputs::WEIGHTS)?)?),
        Question::BestBy(engine) | Question::Count(engine) | Question::Check(engine) => {
            Solver::new().engine(engine)
        }
        _ => Solver::new(),
    };
    let mut reader = Reader::new(source);
    loop {
        match &reader.read_batch(BATCH)?[..] {
            [] => return Ok(()),
            puzzles => sudoku(question, &mut solver, puzzles, size),
        }
    }
}

fn sudoku(question: Question, solver: &mut Solver, puzzles: &[Grid], size: usize) {
    let each = puzzles.iter();
    match question {
        Question::Count(_) => solver.count_each(puzzles, None).for_each(keep),
        Question::CountUpTo => solver.count_each(puzzles, Some(size as u64)).for_each(keep),
        Question::Check(_) => {
            assert!(solver.check_each(puzzles).all(|verdict| verdict.value == Verdict::Unique));
        }
        Question::Top => each.for_each(|puzzle| keep(solver.top(puzzle, size))),
        Question::Histogram => each.for_each(|puzzle| keep(solver.histogram(puzzle))),
        Question::List | Question::ListUpTo => each.for_each(|puzzle| {
            let mut left = if let Question::List = question { usize::MAX } else { size };
            keep(solver.for_each(puzzle, |completion| take(completion, &mut left)));
        }),
        _ => each.for_each(|puzzle| assert!(black_box(solver.best(puzzle)).value.is_some())),
    }
}

fn generate(unique: bool, count: usize, seed: u64) -> Result {
    let (generator, mut solver) = (Generator::new(seed, 26, unique)?, Solver::new());
    for index in 0..count as u64 {
        black_box(generator.puzzle(index, &mut solver)?);
    }
    Ok(())
}

fn cover(question: CoverQuestion, problem: &Problem, size: usize) -> Result {
    let (mut solver, mut left) = (cover::Solver::new(), size);
    match question {
        CoverQuestion::First => keep(solver.first(problem)),
        CoverQuestion::ListUpTo => keep(solver.for_each(problem, |found| take(found, &mut left))),
        CoverQuestion::Count { threads } => keep(solver.threads(threads).count(problem)),
        CoverQuestion::CountPart(parts) => {
            keep(solver.part(Part::new(1, parts).ok_or("there is no such part")?).count(problem));
        }
        CoverQuestion::Cheapest => keep(solver.cheapest(problem)),
        CoverQuestion::Top => keep(solver.top(problem, size)),
    }
    Ok(())
}

/// Has an answer worked out in full.
fn keep<T>(outcome: Outcome<T>) {
    assert!(black_box(outcome).proved);
}

/// Has a solution worked out in full, and stops a list when none are `left` to take.
fn take<T>(solution: T, left: &mut usize) -> ControlFlow<()> {
    black_box(solution);
    *left -= 1;
    if *left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
