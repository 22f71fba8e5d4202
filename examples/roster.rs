//! Finds the cheapest rosters of a ferry's crew for a week: `cargo run --example roster`.
//!
//! An option is one person's whole week, so rules about a week are kept by offering only the weeks
//! that obey them. Each person gets exactly one week, and each shift exactly one person.

use std::error::Error;

use target_sudoku::cover::{Builder, Cost, Solver};

const DAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const DUTIES: [&str; 4] = ["·", "early", "late", "night"];
const OFF: usize = 0;
const NIGHT: usize = 3;

/// What each person is paid for each duty, and a day on which they are paid double.
const CREW: [(&str, [Cost; 4], &str); 5] = [
    ("captain", [0, 150, 170, 260], "Sun"),
    ("mate", [0, 140, 130, 210], "Sat"),
    ("pilot", [0, 160, 150, 170], "Fri"),
    ("bosun", [0, 100, 140, 190], "Mon"),
    ("cadet", [0, 110, 100, 160], "Sat"),
];

/// A duty for each day.
type Week = [usize; 7];

/// Three to five shifts, at most three of them nights, in runs that move only later in the day.
fn is_fair(week: &Week) -> bool {
    let runs: Vec<_> = week.split(|&duty| duty == OFF).filter(|run| !run.is_empty()).collect();
    (3..=5).contains(&runs.concat().len())
        && runs.iter().all(|run| run.len() >= 2 && run.is_sorted())
        && week.iter().filter(|&&duty| duty == NIGHT).count() <= 3
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut builder, mut offers) = (Builder::new(), Vec::new());
    let shift = |day, duty: usize| format!("{day}-{}", DUTIES[duty]);
    for day in DAYS {
        (1..=NIGHT).try_for_each(|duty| builder.primary(shift(day, duty)))?;
    }
    for (person, pay, dear_day) in CREW {
        builder.primary(person)?;
        let weeks = (0..4usize.pow(7)).map(|code| std::array::from_fn(|day| code >> (2 * day) & 3));
        for week in weeks.filter(is_fair) {
            let worked = || DAYS.into_iter().zip(week).filter(|&(_, duty)| duty != OFF);
            let cost = worked().map(|(day, duty)| pay[duty] * if day == dear_day { 2 } else { 1 });
            let shifts = worked().map(|(day, duty)| shift(day, duty));
            builder.option(shifts.chain([person.into()]), cost.sum())?;
            offers.push((person, week));
        }
    }

    let row = |title: &str, cells: [&str; 7]| {
        println!("{title:10}{}", cells.map(|cell| format!("{cell:^7}")).concat().trim_end());
    };
    for roster in Solver::new().top(&builder.build(), 2).value {
        row(&format!("cost {}", roster.cost), DAYS);
        println!("{}", "─".repeat(59));
        for (person, week) in roster.options.iter().map(|option| offers[option.index()]) {
            row(person, week.map(|duty| DUTIES[duty]));
        }
        println!();
    }
    Ok(())
}
