//! A table of remembered counts, which may forget but is never wrong.

/// The size of a new table: small enough to clear for every puzzle.
const FIRST_WORDS: usize = 1024;

/// The table doubles once it has missed this part of its size in keys that it once had.
const REGRETS_PER_SLOT: usize = 32;

/// Maps keys of a fixed number of words to numbers of any size. A key has one slot, and the newest
/// entry wins. No key is all zero, so that marks an empty slot.
///
/// It grows only when forgetting has cost something, so it stays small where repeats come soon.
#[derive(Clone, Default)]
pub(super) struct Cache {
    /// Each slot is a word of two short hashes, of its key and of the one before; the key; and the
    /// count, low word first.
    words: Vec<u64>,
    key_words: usize,
    count_words: usize,
    slots: usize,
    regrets: usize,
    /// The most words in the table and in the one that it is copied from, together.
    max_words: usize,
}

impl Cache {
    /// Empties the table. With the old table that it is copied from, it will fit in `max_bytes`.
    pub fn reset(&mut self, key_words: usize, max_bytes: usize) {
        (self.key_words, self.count_words, self.regrets) = (key_words, 1, 0);
        self.max_words = max_bytes / size_of::<u64>();
        let first_words = FIRST_WORDS.max(4 * self.slot_words()).min(self.max_words);
        self.slots = (first_words / self.slot_words()).max(1);
        self.words.clear();
        self.words.resize(self.slots * self.slot_words(), 0);
    }

    /// The count may have zero words on top.
    #[inline]
    pub fn get(&mut self, key: &[u64], hash: Hash) -> Option<&[u64]> {
        let slot = &self.words[self.start(hash)..][..self.slot_words()];
        let (stored, count) = slot[1..].split_at(key.len());
        let found = slot[0] as u32 == hash.short() && stored.iter().eq(key);
        self.regrets += usize::from(!found && (slot[0] >> 32) as u32 == hash.short());
        found.then_some(count)
    }

    #[inline]
    pub fn insert(&mut self, key: &[u64], hash: Hash, count: &[u64]) {
        if count.len() > self.count_words {
            self.rebuild(self.slots, count.len() + count.len() / 4);
        } else if self.regrets > self.slots / REGRETS_PER_SLOT
            && self.words.len() * 3 <= self.max_words
        {
            self.rebuild(2 * self.slots, self.count_words);
        }
        self.put(key, hash, count);
    }

    #[inline]
    fn put(&mut self, key: &[u64], hash: Hash, count: &[u64]) {
        let (start, size) = (self.start(hash), self.slot_words());
        let slot = &mut self.words[start..][..size];
        slot[0] = slot[0] << 32 | u64::from(hash.short());
        let (stored, rest) = slot[1..].split_at_mut(key.len());
        stored.copy_from_slice(key);
        for (at, word) in rest.iter_mut().enumerate() {
            *word = count.get(at).copied().unwrap_or(0);
        }
    }

    #[cold]
    fn rebuild(&mut self, slots: usize, count_words: usize) {
        let old_size = self.slot_words();
        (self.count_words, self.regrets) = (count_words, 0);
        let room = self.max_words.saturating_sub(self.words.len());
        self.slots = slots.min(room / self.slot_words()).max(1);
        let empty = vec![0; self.slots * self.slot_words()];
        for slot in std::mem::replace(&mut self.words, empty).chunks(old_size) {
            let (key, count) = slot[1..].split_at(self.key_words);
            if key.iter().any(|&word| word != 0) {
                self.put(key, Hash::of(key), count);
            }
        }
    }

    fn slot_words(&self) -> usize {
        1 + self.key_words + self.count_words
    }

    #[inline]
    fn start(&self, hash: Hash) -> usize {
        ((u128::from(hash.0) * self.slots as u128) >> 64) as usize * self.slot_words()
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Hash(u64);

impl Hash {
    #[inline]
    pub fn of(key: &[u64]) -> Hash {
        let mix = |hash: u64, word: &u64| {
            // Both halves of the product, or keys that differ in a few high bits would collide.
            let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        Hash(mix(key.iter().fold(0x243f_6a88_85a3_08d3, mix), &0))
    }

    /// Bits that hardly bear on the slot or on the short hash.
    pub fn shard(self) -> usize {
        (self.0 >> 28) as usize
    }

    /// Bits that do not choose the slot.
    fn short(self) -> u32 {
        self.0 as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_table_widens_within_its_cap_and_is_never_wrong() {
        const MAX_BYTES: usize = 64 << 10;
        let (mut cache, mut rng) = (Cache::default(), fastrand::Rng::with_seed(1));
        cache.reset(2, MAX_BYTES);
        let mut hits = 0;
        for step in 0..200_000 {
            // Larger keys come later, and have longer counts.
            let number = rng.u64(1..2000 + step / 20);
            let (key, count) = ([7, number], vec![number; 1 + number as usize / 4000]);
            if let Some(known) = cache.get(&key, Hash::of(&key)) {
                let (low, high) = known.split_at(count.len());
                assert!(low == count && high.iter().all(|&word| word == 0));
                hits += 1;
            } else {
                let (old, size) = (cache.words.as_ptr(), size_of_val(&cache.words[..]));
                cache.insert(&key, Hash::of(&key), &count);
                let copied = if cache.words.as_ptr() == old { 0 } else { size };
                assert!(copied + size_of_val(&cache.words[..]) <= MAX_BYTES);
            }
        }
        assert!(hits > 10_000 && cache.count_words >= 3);
    }
}
