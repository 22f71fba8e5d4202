//! Lines up two of each number so that `k` others stand between the two `k`s:
//! `cargo run --example langford -- 8`.
//!
//! An option puts one number in two slots. Each number and each slot is used exactly once.

use std::error::Error;

use target_sudoku::cover::{Builder, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let n: usize = std::env::args().nth(1).map_or(Ok(8), |n| n.parse())?;

    let (mut builder, mut pairs) = (Builder::new(), Vec::new());
    for slot in 0..2 * n {
        builder.primary(format!("slot{slot}"))?;
    }
    for k in 1..=n {
        builder.primary(k.to_string())?;
        for (left, right) in (0..).zip(k + 1..2 * n) {
            builder.option([k.to_string(), format!("slot{left}"), format!("slot{right}")], 0)?;
            pairs.push((k, left, right));
        }
    }
    let (problem, mut solver) = (builder.build(), Solver::new().threads(0));

    // The widest arch is drawn first, and the legs of each reach down to the numbers.
    let (mut legs, mut numbers) = (vec!["   "; 2 * n], vec![0; 2 * n]);
    for pair in solver.first(&problem).value.ok_or("there is no solution")?.options.iter().rev() {
        let (k, left, right) = pairs[pair.index()];
        let (before, after) = (legs[..left].concat(), legs[right + 1..].concat());
        let span = legs[left + 1..right].concat().replace(' ', "─");
        println!("{before}  ╭{span}──╮{}", after.trim_end());
        (legs[left], legs[right], numbers[left], numbers[right]) = ("  │", "  │", k, k);
    }
    numbers.iter().for_each(|k| print!("{k:3}"));
    println!("\n\nSolutions, mirror images included: {}", solver.count(&problem).value);
    Ok(())
}
