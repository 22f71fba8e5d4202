//! Packs the twelve pentominoes into a 6×10 box: `cargo run --example pentominoes`.
//!
//! An option puts one piece on five cells. Each piece and each cell is used exactly once.

use std::collections::BTreeSet;
use std::error::Error;

use target_sudoku::cover::{Builder, Solver};

const ROWS: usize = 6;
const COLUMNS: usize = 10;

/// Each piece's name, and its rows.
const PIECES: [(&str, &str); 12] = [
    ("F", ".## ##. .#."),
    ("I", "#####"),
    ("L", "#### #..."),
    ("N", "###. ..##"),
    ("P", "### ##."),
    ("T", "### .#. .#."),
    ("U", "#.# ###"),
    ("V", "#.. #.. ###"),
    ("W", "#.. ##. .##"),
    ("X", ".#. ### .#."),
    ("Y", "#### .#.."),
    ("Z", "##. .#. .##"),
];

/// Cells as (row, column), touching the top and the left.
type Shape = BTreeSet<(usize, usize)>;

fn main() -> Result<(), Box<dyn Error>> {
    let (mut builder, mut placements) = (Builder::new(), Vec::new());
    let board = || (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (row, column)));
    let name = |&(row, column): &(usize, usize)| format!("{row},{column}");
    board().try_for_each(|cell| builder.primary(name(&cell)))?;
    for (piece, picture) in PIECES {
        builder.primary(piece)?;
        for shape in orientations(picture) {
            for (top, left) in board() {
                let cells: Vec<_> = shape.iter().map(|(r, c)| (top + r, left + c)).collect();
                if cells.iter().all(|&(row, column)| row < ROWS && column < COLUMNS) {
                    builder.option(cells.iter().map(name).chain([piece.into()]), 0)?;
                    placements.push((piece, cells));
                }
            }
        }
    }

    // An empty margin lets the box's edge be drawn like any other wall.
    let mut owners = [[""; COLUMNS + 2]; ROWS + 2];
    let solution = Solver::new().first(&builder.build()).value.ok_or("there is no solution")?;
    for (piece, cells) in solution.options.iter().map(|option| &placements[option.index()]) {
        cells.iter().for_each(|(row, column)| owners[row + 1][column + 1] = piece);
    }
    draw(&owners);
    Ok(())
}

/// The distinct ways to turn and flip a piece. Two reflections by turns reach all eight.
fn orientations(picture: &str) -> BTreeSet<Shape> {
    let rows = picture.split(' ').enumerate();
    let mut shape: Shape =
        rows.flat_map(|(r, row)| row.match_indices('#').map(move |(c, _)| (r, c))).collect();
    let reflect = |step| {
        let bottom = shape.last().map_or(0, |&(row, _)| row);
        let image = |&(r, c): &(usize, usize)| if step % 2 == 0 { (c, r) } else { (bottom - r, c) };
        shape = shape.iter().map(image).collect();
        shape.clone()
    };
    (0..8).map(reflect).collect()
}

/// Draws a wall wherever two neighbouring cells have different owners.
fn draw(owners: &[[&str; COLUMNS + 2]]) {
    let corners: Vec<char> = " ╵╶╰╷│╭├╴╯─┴╮┤┬┼".chars().collect();
    for (above, below) in owners.iter().zip(&owners[1..]) {
        let (mut tops, mut sides) = (String::new(), String::new());
        for column in 0..=COLUMNS {
            let clockwise = [above[column], above[column + 1], below[column + 1], below[column]];
            let [up, right, down, left] =
                [0, 1, 2, 3].map(|at| usize::from(clockwise[at] != clockwise[(at + 1) % 4]));
            tops.push(corners[up + 2 * right + 4 * down + 8 * left]);
            tops.push_str(["   ", "───"][right]);
            sides.push_str(["    ", "│   "][down]);
        }
        println!("{}\n{}", tops.trim_end(), sides.trim_end());
    }
}
