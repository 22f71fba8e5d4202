//! Answers as text, JSON and pictures. Each function appends whole lines to a buffer that the
//! caller reuses.
//!
//! ```
//! use target_sudoku::{Outcome, render};
//!
//! let mut text = Vec::new();
//! render::text::count(&mut text, Outcome { value: 42, proved: true });
//! render::text::count(&mut text, Outcome { value: 7, proved: false });
//! assert_eq!(text, b"42\n>=7\n");
//! ```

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
