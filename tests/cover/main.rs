//! Exact cover through the library's public interface, one file a topic.

mod builder;
#[path = "../common/covers.rs"]
mod covers;
mod known;
mod large;
mod limits;
mod properties;
mod random;
mod repetitive;
mod support;
