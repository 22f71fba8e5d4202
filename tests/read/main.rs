//! The reader: what it accepts, what it refuses, and when it hands a puzzle out.

mod cover;
mod families;
mod properties;
mod refusals;
mod skipping;
mod spellings;
mod streaming;
mod support;
mod weights;
