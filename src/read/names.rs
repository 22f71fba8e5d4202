//! What the name of a column, a key or a section says of the grid under it.

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Role {
    Puzzle,
    /// A solution, a game in progress, or notes.
    Other,
    #[default]
    Unknown,
}

/// The first entry with a word that starts one of the name's words decides, so `initial_state`
/// is a puzzle and `solvedPuzzle` is not.
const WORDS: [(Role, &[&str]); 3] = [
    (Role::Puzzle, &["unsolved", "initial", "start", "original"]),
    (
        Role::Other,
        &[
            "solution",
            "solved",
            "soln",
            "answer",
            "state",
            "current",
            "candidate",
            "pencil",
            "notes",
            "moves",
            "history",
            "colour",
            "color",
            "mask",
        ],
    ),
    (Role::Puzzle, &["puzzle", "quiz", "problem", "question", "mission"]),
];

/// Anything longer is a sentence.
const MAX_NAME: usize = 32;

pub(super) fn role(name: &[u8]) -> Role {
    if name.len() > MAX_NAME {
        return Role::Unknown;
    }
    let starts_word = |at: usize| {
        let before = at.checked_sub(1).map_or(b' ', |before| name[before]);
        name[at].is_ascii_alphabetic()
            && (!before.is_ascii_alphabetic()
                || before.is_ascii_lowercase() && name[at].is_ascii_uppercase())
    };
    let rank = |at: usize| {
        let starts = |word: &&str| {
            let start = name[at..].get(..word.len());
            start.is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
        };
        WORDS.iter().position(|(_, words)| words.iter().any(starts))
    };
    let best = (0..name.len()).filter(|&at| starts_word(at)).filter_map(rank).min();
    best.map_or(Role::Unknown, |best| WORDS[best].0)
}
