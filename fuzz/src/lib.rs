//! What the fuzz targets share.

use std::fmt::Debug;
use std::io::{self, Read};

/// What `read` makes of the bytes, which must not depend on how they are split into reads.
pub fn read_both_ways<T: Debug + PartialEq>(bytes: &[u8], read: impl Fn(&mut dyn Read) -> T) -> T {
    let whole = read(&mut &*bytes);
    assert_eq!(whole, read(&mut Trickle(bytes)), "the result depends on the reads");
    whole
}

/// Gives a few bytes at a time. The next byte says how many, so the fuzzer chooses the splits.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = self.0.first().map_or(0, |&byte| usize::from(byte % 13) + 1);
        (&mut self.0).take(most as u64).read(buffer)
    }
}
