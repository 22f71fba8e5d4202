//! Places queens so that none attacks another: `cargo run --example queens -- 8`.
//!
//! Every rank and file holds exactly one queen, so they are primary items. A diagonal holds at most
//! one, so it is secondary.

use std::error::Error;

use target_sudoku::cover::{Builder, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let n: usize = std::env::args().nth(1).map_or(Ok(8), |n| n.parse())?;

    let mut builder = Builder::new();
    for line in 0..n {
        builder.primary(format!("rank{line}"))?;
        builder.primary(format!("file{line}"))?;
    }
    for diagonal in 0..2 * n {
        builder.secondary(format!("/{diagonal}"))?;
        builder.secondary(format!("\\{diagonal}"))?;
    }
    for rank in 0..n {
        for file in 0..n {
            let square = format!("rank{rank} file{file} /{} \\{}", rank + file, n + rank - file);
            builder.option(square.split(' '), 0)?;
        }
    }
    let (problem, mut solver) = (builder.build(), Solver::new().threads(0));

    // A solution's options come in the order they were added: here, rank by rank.
    for queen in solver.first(&problem).value.ok_or("there is no solution")?.options {
        let file = queen.index() % n;
        println!("{}♛{}", "· ".repeat(file), " ·".repeat(n - 1 - file));
    }
    println!("\nSolutions: {}", solver.count(&problem).value);
    Ok(())
}
