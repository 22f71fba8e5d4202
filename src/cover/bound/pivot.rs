//! Choosing the option on which a subproblem is split.

use super::fixed::Scale;
use crate::cover::table::{OptionId, Table};

/// How much an undecided option counts when its cost does not, as a part of the spread of losses.
const INDECISION: f32 = 0.05;

/// The option whose taking or forbidding should move the floor most.
///
/// That is one with a large fraction, whose cost is unlike the average of its rivals in each of its
/// items. If it costs what its rivals in one item do, they can stand in for it and nothing moves.
pub(super) fn pivot(
    table: &Table,
    scale: Scale,
    fractions: impl Iterator<Item = (OptionId, f32)> + Clone,
    spread: f32,
) -> Option<OptionId> {
    let mut sums = vec![(0.0, f32::MIN_POSITIVE); table.primary_count()];
    for (option, fraction) in fractions.clone() {
        for item in table.primary_items_of(option) {
            let (costs, mass) = &mut sums[item.index()];
            *costs += fraction * scale.fixed(table.cost(option)) as f32;
            *mass += fraction;
        }
    }
    let merits = fractions.map(|(option, fraction)| {
        let averages = table.primary_items_of(option).map(|item| sums[item.index()]);
        let distances = averages
            .map(|(costs, mass)| (scale.fixed(table.cost(option)) as f32 - costs / mass).abs());
        let fraction = fraction.min(1.0);
        (
            fraction
                * (distances.fold(f32::MAX, f32::min) + (1.0 - fraction) * INDECISION * spread),
            option,
        )
    });
    merits.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, option)| option)
}
