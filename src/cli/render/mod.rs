//! Answers as text, JSON and pictures. Each function appends whole lines to a buffer that the
//! caller reuses.

/// Like `write!`, for a buffer in memory, where writing cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {
        std::io::Write::write_fmt($out, format_args!($($format)*)).expect("memory takes any write")
    };
}

mod answer;
mod bins;
pub mod cover;
pub mod json;
mod shades;
pub mod svg;
pub mod terminal;
pub mod text;

pub use answer::{Answer, Claim};
