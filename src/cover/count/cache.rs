//! A table of remembered counts, which may forget but is never wrong.

/// The size of a new table: small enough to clear for every puzzle.
const FIRST_WORDS: usize = 1024;

/// Maps keys of a fixed number of words to numbers of any size. A key has one slot, and the newest
/// entry wins. No key is all zero, so that marks an empty slot.
#[derive(Clone, Default)]
pub(super) struct Cache {
    /// Each slot is a key, and then a count with its low word first.
    words: Vec<u64>,
    key_words: usize,
    count_words: usize,
    slots: usize,
    stored: usize,
    max_words: usize,
}

impl Cache {
    /// Empties the table. With the old table that it is copied from, it will fit in `max_bytes`.
    pub fn reset(&mut self, key_words: usize, max_bytes: usize) {
        (self.key_words, self.count_words, self.stored) = (key_words, 1, 0);
        self.max_words = max_bytes / size_of::<u64>() * 2 / 3;
        self.slots = (FIRST_WORDS / self.slot_words()).max(1);
        self.words.clear();
        self.words.resize(self.slots * self.slot_words(), 0);
    }

    /// The count may have zero words on top.
    #[inline]
    pub fn get(&self, key: &[u64]) -> Option<&[u64]> {
        let (stored, count) =
            self.words[self.start(key)..][..self.slot_words()].split_at(key.len());
        let difference = stored.iter().zip(key).fold(0, |bits, (a, b)| bits | (a ^ b));
        (difference == 0).then_some(count)
    }

    #[inline]
    pub fn insert(&mut self, key: &[u64], count: &[u64]) {
        self.stored += 1;
        if count.len() > self.count_words {
            self.rebuild(self.slots, count.len() + count.len() / 4);
        } else if self.stored > self.slots / 2 && self.words.len() * 2 <= self.max_words {
            self.rebuild(2 * self.slots, self.count_words);
        }
        self.put(key, count);
    }

    #[inline]
    fn put(&mut self, key: &[u64], count: &[u64]) {
        let (start, size) = (self.start(key), self.slot_words());
        let words = key.iter().chain(count).chain(std::iter::repeat(&0));
        self.words[start..][..size].iter_mut().zip(words).for_each(|(slot, &word)| *slot = word);
    }

    #[cold]
    fn rebuild(&mut self, slots: usize, count_words: usize) {
        let old_size = self.slot_words();
        self.count_words = count_words;
        self.slots = slots.min(self.max_words / self.slot_words()).max(1);
        let empty = vec![0; self.slots * self.slot_words()];
        for slot in std::mem::replace(&mut self.words, empty).chunks(old_size) {
            let (key, count) = slot.split_at(self.key_words);
            if key.iter().any(|&word| word != 0) {
                self.put(key, count);
            }
        }
    }

    fn slot_words(&self) -> usize {
        self.key_words + self.count_words
    }

    #[inline]
    fn start(&self, key: &[u64]) -> usize {
        let hash = key.iter().fold(0u64, |hash, word| {
            (hash.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        ((u128::from(hash) * self.slots as u128) >> 64) as usize * self.slot_words()
    }
}
