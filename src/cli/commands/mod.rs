//! One file a command: its arguments, its examples, and what it does with them.
//!
//! The tests run every example, and compare what it prints.

pub mod check;
pub mod completions;
pub mod count;
pub mod cover;
mod document;
pub mod generate;
pub mod histogram;
pub mod list;
pub mod man;
mod printer;
pub mod solve;

fn hide_if_global(arg: clap::Arg) -> clap::Arg {
    let global = arg.is_global_set();
    arg.hide(global)
}
