//! A table of remembered counts, which may forget but is never wrong.

/// Slots in a new table: small enough to clear for every puzzle.
const FIRST_SLOTS: usize = 256;

/// The most memory that one table takes.
const MAX_BYTES: usize = 16 << 20;

/// Maps keys of a fixed number of words to counts. A key has one slot, and the newest entry wins.
#[derive(Default)]
pub(super) struct Cache {
    /// Each slot is a key and then its count. No key is all zero, so that marks an empty slot.
    words: Vec<u64>,
    key_words: usize,
    slots: usize,
    stored: usize,
}

impl Cache {
    pub fn reset(&mut self, key_words: usize) {
        (self.key_words, self.slots, self.stored) = (key_words, FIRST_SLOTS, 0);
        self.words.clear();
        self.words.resize(FIRST_SLOTS * (key_words + 1), 0);
    }

    #[inline]
    pub fn get(&self, key: &[u64]) -> Option<u64> {
        let slot = &self.words[self.start(key)..][..=key.len()];
        let difference = slot.iter().zip(key).fold(0, |bits, (a, b)| bits | (a ^ b));
        (difference == 0).then_some(slot[key.len()])
    }

    #[inline]
    pub fn insert(&mut self, key: &[u64], count: u64) {
        self.put(key, count);
        self.stored += 1;
        if self.stored > self.slots && 2 * size_of_val(&self.words[..]) <= MAX_BYTES {
            self.grow();
        }
    }

    fn put(&mut self, key: &[u64], count: u64) {
        let start = self.start(key);
        self.words[start..][..key.len()].copy_from_slice(key);
        self.words[start + key.len()] = count;
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![0; 2 * self.words.len()];
        self.slots *= 2;
        for slot in std::mem::replace(&mut self.words, larger).chunks(self.key_words + 1) {
            let (key, count) = slot.split_at(self.key_words);
            if key.iter().any(|&word| word != 0) {
                self.put(key, count[0]);
            }
        }
    }

    fn start(&self, key: &[u64]) -> usize {
        let hash = key.iter().fold(0u64, |hash, word| {
            (hash.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        (hash >> (64 - self.slots.ilog2())) as usize * (self.key_words + 1)
    }
}
