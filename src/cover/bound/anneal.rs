//! Finding good prices, by Sinkhorn scaling at a falling temperature.
//!
//! Give each option the *fraction* `2^(−loss / temperature)`, and move each item's price until the
//! fractions of its options sum to 1. The fractions are then a fractional solution, and as the temperature
//! falls the prices approach the best there are: the dual of the linear relaxation. This is done in
//! floats. Any prices give a true bound, so an error here costs time and never the answer.

use fearless_simd::{Level, dispatch};

use super::fixed::Fixed;
use super::residual::{Incidence, Step};

/// Scales the fractions of an item towards a sum of 1.
struct Balance {
    /// Near 1, the factor is `sum^−(1 + overshoot)`.
    overshoot: f32,
}

impl Balance {
    /// Where items have few options, a change takes many sweeps to travel, and overshooting speeds it
    /// up several times. Where they have many, it travels at once and overshooting only rings.
    fn new(crowding: f32) -> Balance {
        Balance { overshoot: (0.1 + 45.0 / (crowding * crowding)).min(0.65) }
    }
}

impl Step for Balance {
    type Value = f32;
    type Summary = f32;
    const EMPTY: f32 = 0.0;

    #[inline(always)]
    fn summarize(sum: f32, fraction: f32) -> f32 {
        sum + fraction
    }

    #[inline(always)]
    fn merge(sum: f32, other: f32) -> f32 {
        sum + other
    }

    #[inline(always)]
    fn change(&self, sum: f32) -> f32 {
        let (more, less) = (1.0 + self.overshoot, 1.0 - self.overshoot);
        let factor = (more + less * sum) / (sum * (less + more * sum));
        if sum > 0.0 { factor } else { 1.0 }
    }

    #[inline(always)]
    fn apply(fraction: f32, factor: f32) -> f32 {
        fraction * factor
    }
}

/// Prices that are balanced, or nearly so, at some temperature.
#[derive(Clone, Default)]
pub(super) struct Prices {
    pub of_item: Vec<Fixed>,
    /// In fixed-point units.
    pub temperature: f32,
}

#[derive(Default)]
pub(super) struct Annealer {
    /// No price goes further from zero.
    pub max_price: Fixed,
    pub prices: Prices,
    /// The fraction of each option of the residual that was last balanced.
    pub fractions: Vec<f32>,
    /// The temperature and the balanced prices before the last cooling, if there has been one.
    warmer: Option<f32>,
    warmer_prices: Vec<Fixed>,
    losses: Vec<Fixed>,
    scales: Vec<f32>,
}

impl Annealer {
    pub fn restart(&mut self, prices: &[Fixed], temperature: f32) {
        self.prices.of_item.clear();
        self.prices.of_item.extend(prices.iter().map(|&price| moved(price, 0.0, self.max_price)));
        self.prices.temperature = temperature;
        self.warmer = None;
    }

    pub fn balance(&mut self, residual: &impl Incidence, costs: &[Fixed], sweeps: usize) {
        let Prices { of_item: prices, temperature } = &mut self.prices;
        let (temperature, rate) = (*temperature, -1.0 / *temperature);
        dispatch!(Level::new(), _ => {
            residual.reduce(costs, prices, &mut self.losses);
            self.fractions.resize(costs.len(), 0.0);
            for (fraction, &loss) in self.fractions.iter_mut().zip(&self.losses) {
                *fraction = exp2(rate * loss as f32);
            }
            self.scales.clear();
            self.scales.resize(prices.len(), 1.0);
            residual.sweep(&Balance::new(residual.crowding()), sweeps, &mut self.fractions, &mut self.scales);
            for (price, &scale) in prices.iter_mut().zip(&self.scales) {
                *price = moved(*price, log2(scale) * temperature, self.max_price);
            }
        });
    }

    /// Divides the temperature by `factor`.
    pub fn cool(&mut self, factor: f32) {
        let cooler = self.prices.temperature / factor;
        let mut prices = std::mem::take(&mut self.losses);
        self.forecast(cooler, &mut prices);
        std::mem::swap(&mut self.prices.of_item, &mut prices);
        self.losses = std::mem::replace(&mut self.warmer_prices, prices);
        self.warmer = Some(std::mem::replace(&mut self.prices.temperature, cooler));
    }

    /// Guesses the prices at another temperature: balanced prices lie close to a straight line.
    pub fn forecast(&self, temperature: f32, prices: &mut Vec<Fixed>) {
        prices.clone_from(&self.prices.of_item);
        if let Some(warmer) = self.warmer {
            let now = self.prices.temperature;
            let onward = (now - temperature) / (warmer - now);
            for (price, before) in prices.iter_mut().zip(&self.warmer_prices) {
                *price = moved(*price, (*price - before) as f32 * onward, self.max_price);
            }
        }
    }
}

#[inline(always)]
fn moved(price: Fixed, by: f32, max_price: Fixed) -> Fixed {
    price.saturating_add(by as Fixed).min(max_price).max(-max_price)
}

/// `2^x` to three digits. Unlike the library's, it vectorizes and is the same on every machine.
#[inline(always)]
fn exp2(x: f32) -> f32 {
    // Adding 1.5 × 2^23 rounds to a whole number and leaves it in the low bits, with a float's bias.
    const ROUNDER: f32 = 12_582_912.0 + 127.0;
    let x = x.clamp(-50.0, 20.0);
    let whole = x + ROUNDER;
    let rest = x - (whole - ROUNDER);
    let series = 1.0 + rest * (std::f32::consts::LN_2 + rest * (0.2422 + rest * 0.0559));
    f32::from_bits(whole.to_bits() << 23) * series
}

/// `log2(x)` to four decimals, for the same reasons.
#[inline(always)]
fn log2(x: f32) -> f32 {
    let bits = x.to_bits().cast_signed();
    let exponent = bits.wrapping_sub(std::f32::consts::FRAC_1_SQRT_2.to_bits().cast_signed()) >> 23;
    let near_one = f32::from_bits(bits.wrapping_sub(exponent << 23).cast_unsigned());
    let t = (near_one - 1.0) / (near_one + 1.0);
    exponent as f32 + t * (2.0 * std::f32::consts::LOG2_E + t * t * 0.98)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_approximations_are_as_good_as_stated() {
        for x in (-400..160).map(|step| step as f32 / 8.1) {
            assert!((exp2(x) / x.exp2() - 1.0).abs() < 1e-3, "exp2({x})");
            assert!((log2(x.exp2()) - x).abs() < 1e-4, "log2(2^{x})");
        }
    }
}
