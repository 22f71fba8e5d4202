//! Sorts a board's weights into a few shades. On the target they are its five rings.

use target_sudoku::Weights;

const CELLS: usize = 81;
pub(super) const SHADES: usize = 5;

pub(super) struct Shades<'a> {
    weights: &'a [u32; CELLS],
    /// From 0 for the lightest weight to `SHADES - 1` for the heaviest, in equal steps.
    pub of_cell: [usize; CELLS],
}

impl Shades<'_> {
    pub fn new(weights: &Weights) -> Shades<'_> {
        let weights = weights.values();
        let (least, most) = extremes(weights.iter().copied()).unwrap_or_default();
        let step = f64::from((most - least).max(1)) / (SHADES - 1) as f64;
        let of_cell = weights.map(|weight| (f64::from(weight - least) / step).round() as usize);
        Shades { weights, of_cell }
    }

    /// Each shade in use, with a label for the weights that it stands for.
    pub fn legend(&self) -> impl Iterator<Item = (usize, String)> {
        (0..SHADES).filter_map(|shade| {
            let cells = (0..CELLS).filter(|&cell| self.of_cell[cell] == shade);
            Some(match extremes(cells.map(|cell| self.weights[cell]))? {
                (least, most) if least == most => (shade, format!("×{least}")),
                (least, most) => (shade, format!("×{least}–{most}")),
            })
        })
    }
}

fn extremes(weights: impl Iterator<Item = u32> + Clone) -> Option<(u32, u32)> {
    weights.clone().min().zip(weights.max())
}
