//! A stack of sums of any size, of which only the top one grows.

use num_bigint::BigUint;

/// Each sum is one or more words, low word first, with no needless zero on top.
#[derive(Clone, Default)]
pub(super) struct Sums {
    words: Vec<u64>,
    /// Where the top sum starts, and where those below it do.
    top: usize,
    below: Vec<usize>,
    popped: Vec<u64>,
}

impl Sums {
    /// Leaves one sum, of zero.
    pub fn reset(&mut self) {
        self.words.clear();
        self.words.push(0);
        self.below.clear();
        self.top = 0;
    }

    #[inline]
    pub fn push_zero(&mut self) {
        self.below.push(std::mem::replace(&mut self.top, self.words.len()));
        self.words.push(0);
    }

    #[inline]
    pub fn top(&self) -> &[u64] {
        &self.words[self.top..]
    }

    #[inline]
    pub fn add(&mut self, number: &[u64]) {
        let length = number.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1);
        let (mut at, mut carry) = (0, 0);
        while at < length || carry != 0 {
            if self.top + at == self.words.len() {
                self.words.push(0);
            }
            let word = &mut self.words[self.top + at];
            let sum = u128::from(*word) + u128::from(number.get(at).copied().unwrap_or(0)) + carry;
            (*word, carry, at) = (sum as u64, sum >> 64, at + 1);
        }
    }

    /// Removes the top sum and adds it to the one below.
    #[inline]
    pub fn fold_top(&mut self) {
        let mut popped = std::mem::take(&mut self.popped);
        popped.clear();
        popped.extend(self.words.drain(self.top..));
        self.top = self.below.pop().expect("the bottom sum stays");
        self.add(&popped);
        self.popped = popped;
    }

    /// Folds all the sums into one, and returns it.
    pub fn total(&mut self) -> BigUint {
        while !self.below.is_empty() {
            self.fold_top();
        }
        BigUint::new(
            self.words.iter().flat_map(|&word| [word as u32, (word >> 32) as u32]).collect(),
        )
    }
}
