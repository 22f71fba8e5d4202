//! Exact-cover problems of each kind, for the tests and the benchmarks.

use std::collections::BTreeSet;

use fastrand::Rng;
use target_sudoku::cover::{Builder, Cost, Problem};

/// An option's entries, and its cost.
pub type Row = (Vec<String>, Cost);

/// The problem of these options. The items that start with a capital letter are primary.
pub fn problem(rows: impl IntoIterator<Item = Row>) -> Problem {
    let (mut builder, mut declared) = (Builder::new(), BTreeSet::new());
    for (entries, cost) in rows {
        for item in entries.iter().filter_map(|entry| entry.split(':').next()) {
            match (declared.insert(item.to_owned()), item.starts_with(char::is_uppercase)) {
                (true, true) => builder.primary(item).unwrap(),
                (true, false) => builder.secondary(item).unwrap(),
                (false, _) => {}
            }
        }
        builder.option(entries, cost).unwrap();
    }
    builder.build()
}

/// The same options, with costs from 0 to 999.
pub fn priced(rows: Vec<Row>, seed: u64) -> Vec<Row> {
    let mut rng = Rng::with_seed(seed);
    rows.into_iter().map(|(entries, _)| (entries, rng.i64(0..1000))).collect()
}

/// `n` queens that do not attack each other: few items, and secondary ones.
pub fn queens(n: usize) -> Vec<Row> {
    let queen =
        |(row, column)| free(format!("R{row} C{column} a{} b{}", row + column, n + row - column));
    cells(n, n).map(queen).collect()
}

/// Dominoes that tile a board: subproblems repeat.
pub fn dominoes(rows: usize, columns: usize) -> Vec<Row> {
    let pairs = cells(rows, columns).flat_map(|(r, c)| [(r, c, r, c + 1), (r, c, r + 1, c)]);
    let inside = pairs.filter(|&(_, _, r, c)| r < rows && c < columns);
    inside.map(|(r, c, r2, c2)| free(format!("P{r},{c} P{r2},{c2}"))).collect()
}

/// Langford pairs: each number `k` up to `n` twice in a row of 2`n`, with `k` places between.
pub fn langford(n: usize) -> Vec<Row> {
    let pairs = (1..=n).flat_map(|k| (k + 1..2 * n).map(move |last| (k, last)));
    pairs.map(|(k, last)| free(format!("N{k} S{} S{last}", last - k - 1))).collect()
}

/// The completions of a Latin square with so many cells blank: many items, each in few options.
pub fn latin_square(side: usize, blanks: usize, seed: u64) -> Vec<Row> {
    let blanks = Rng::with_seed(seed).choose_multiple(cells(side, side), blanks);
    let hidden = |&(row, column): &(usize, usize)| (row + column) % side;
    let mut rows = Vec::new();
    for &(row, column) in &blanks {
        let in_row = blanks.iter().filter(|blank| blank.0 == row).map(hidden);
        let in_column: Vec<_> = blanks.iter().filter(|b| b.1 == column).map(hidden).collect();
        for digit in in_row.filter(|digit| in_column.contains(digit)) {
            rows.push(free(format!("P{row},{column} R{row},{digit} C{column},{digit}")));
        }
    }
    rows
}

/// Squares whose rows and columns are among so many random words: letters are colours.
pub fn word_squares(side: usize, words: usize, seed: u64) -> Vec<Row> {
    let (mut rng, mut rows) = (Rng::with_seed(seed), Vec::new());
    for _ in 0..words {
        let word: Vec<char> = (0..side).map(|_| rng.char('a'..='f')).collect();
        for line in 0..side {
            let letters = || word.iter().enumerate();
            let across: String = letters().map(|(at, c)| format!(" p{line},{at}:{c}")).collect();
            let down: String = letters().map(|(at, c)| format!(" p{at},{line}:{c}")).collect();
            rows.extend([free(format!("A{line}{across}")), free(format!("D{line}{down}"))]);
        }
    }
    rows
}

/// Set partitioning where an option costs 100 an item, give or take 5%, so simple bounds fail.
/// Every item also has a dear option to itself, so there is a solution.
pub fn partitioning(items: usize, options: usize, seed: u64) -> Vec<Row> {
    let mut rng = Rng::with_seed(seed);
    let name = |item| format!("I{item}");
    let mut rows: Vec<Row> = (0..items).map(|item| (vec![name(item)], 150)).collect();
    for _ in 0..options {
        let length = rng.usize(2..=6);
        let cost = rng.i64(95 * length as Cost..=105 * length as Cost);
        rows.push((rng.choose_multiple(0..items, length).into_iter().map(name).collect(), cost));
    }
    rows
}

/// An option that costs nothing, from its entries apart by spaces.
pub fn free(entries: String) -> Row {
    (entries.split(' ').map(String::from).collect(), 0)
}

fn cells(rows: usize, columns: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
}
