//! One completion as it is shown, and what it says about the puzzle.

use target_sudoku::{Completion, Grid};

/// A completion of a puzzle, or the lack of one.
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a> {
    /// The clues.
    pub puzzle: &'a Grid,
    /// Absent if there is none or, unless the claim is exact, if none was found in time.
    pub completion: Option<&'a Completion>,
    /// How far the score can be trusted.
    pub claim: Claim,
}

/// How the true answer relates to a number that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// It is that number.
    Exact,
    /// A search for the most was cut short.
    AtLeast,
    /// A search for the least was cut short.
    AtMost,
}

impl Claim {
    /// This claim, or an exact one if the search was not cut short after all.
    #[must_use]
    pub fn unless(self, proved: bool) -> Claim {
        if proved { Claim::Exact } else { self }
    }

    /// What stands before the number.
    pub(super) fn sign(self) -> &'static str {
        match self {
            Claim::Exact => "",
            Claim::AtLeast => ">=",
            Claim::AtMost => "<=",
        }
    }
}

impl Answer<'_> {
    /// The score in words, to stand above a board.
    pub(super) fn caption(&self) -> String {
        match (self.completion, self.claim) {
            (Some(best), Claim::Exact) => format!("Score: {}", best.score),
            (Some(best), claim) => format!("Score: {}{} (not proved)", claim.sign(), best.score),
            (None, Claim::Exact) => "Score: -1 (no completion)".into(),
            (None, _) => "Score: ? (the search was cut short)".into(),
        }
    }
}
