//! Exact-cover problems in Knuth's format: a line of items, then a line for each option.

use std::io::Read;

use super::error::{Cause, ReadError};
use super::lines::Lines;
use crate::cover::{BuildError, Builder, Cost, Problem};

/// The most bytes in a line: enough for the most items, with names of 60 bytes.
const MAX_LINE: usize = 256 << 20;

/// An exact-cover problem as it was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CoverFile {
    /// The problem, with its options in the order of their lines.
    pub problem: Problem,
    /// The lines of options that were dropped for having no primary item. They deserve a warning.
    pub dropped: Vec<u64>,
}

/// An exact-cover problem in Knuth's format, which `docs/exact-cover.md` describes.
///
/// ```
/// use target_sudoku::{cover::Solver, read};
///
/// let text = "
///     early late | van
///     early van:north |3
///     late van:north |4
///     late van:south |1
/// ";
/// let problem = read::cover(text.as_bytes())?.problem;
/// assert_eq!(Solver::new().cheapest(&problem).value.map(|best| best.cost), Some(7));
/// # Ok::<(), read::ReadError>(())
/// ```
pub fn cover(source: impl Read) -> Result<CoverFile, ReadError> {
    let mut lines = Lines::with_limit(source, MAX_LINE);
    let (mut builder, mut dropped) = (None, Vec::new());
    let mut take = |number, line: &[u8]| {
        let Some(line) = content(line)? else { return Ok(()) };
        match &mut builder {
            None => builder = Some(declare_items(line)?),
            Some(builder) => {
                let (entries, cost) = split_option(line)?;
                match builder.option(entries, cost) {
                    Err(BuildError::NoPrimaryItem) if dropped.len() == Builder::MAX_OPTIONS => {
                        return Err(BuildError::TooManyOptions.into());
                    }
                    Err(BuildError::NoPrimaryItem) => dropped.push(number),
                    added => _ = added?,
                }
            }
        }
        Ok::<(), Cause>(())
    };
    while lines.read(|number, line| take(number, line).map_err(|cause| cause.at(number)))? {}
    Ok(CoverFile { problem: builder.ok_or(Cause::NoItems.at(1))?.build(), dropped })
}

/// The text of a line, unless it is blank or a comment. Only a comment may be in another encoding:
/// names that were decoded by guesswork could run together.
fn content(line: &[u8]) -> Result<Option<&str>, Cause> {
    let is_comment = |text: &str| text.trim_start().starts_with('|');
    match str::from_utf8(line) {
        Ok(text) => Ok((!text.trim_start().is_empty() && !is_comment(text)).then_some(text)),
        Err(_) if is_comment(&String::from_utf8_lossy(line)) => Ok(None),
        Err(_) => Err(Cause::Binary),
    }
}

fn declare_items(line: &str) -> Result<Builder, Cause> {
    let (mut builder, mut primary) = (Builder::new(), true);
    for word in line.split_whitespace() {
        match word {
            "|" if primary => primary = false,
            "|" => return Err(Cause::SecondBar),
            _ if has_multiplicity(word) => return Err(Cause::Multiplicity(word.into())),
            _ if primary => builder.primary(word)?,
            _ => builder.secondary(word)?,
        }
    }
    Ok(builder)
}

/// Whether a word has the form `v|item` or `u:v|item`.
fn has_multiplicity(word: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    word.split_once('|').is_some_and(|(bounds, _)| bounds.split(':').all(is_number))
}

/// An option's entries, and its cost, which may stand anywhere after the first.
fn split_option(line: &str) -> Result<(impl Iterator<Item = &str>, Cost), Cause> {
    let (before, cost, after) = match line.split_once('|') {
        None => (line, 0, ""),
        Some((_, rest)) if rest.contains('|') => return Err(Cause::SecondCost),
        Some((before, rest)) => {
            let (number, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
            let joined = before.rsplit(char::is_whitespace).next().unwrap_or_default();
            let cost = number.parse().ok().filter(|_| joined.is_empty());
            (before, cost.ok_or_else(|| Cause::Cost(format!("{joined}|{number}")))?, after)
        }
    };
    Ok((before.split_whitespace().chain(after.split_whitespace()), cost))
}
