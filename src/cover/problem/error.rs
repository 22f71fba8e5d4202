//! What a builder refuses.

use super::Builder;

/// Why an item or an option was not added. The builder is left as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// An item's name or a colour is empty, or holds white space, `:` or `|`.
    #[error(
        "{0:?} is not a valid name: names and colours are not empty and hold no space, `:` or `|`"
    )]
    BadName(String),
    /// An item of this name exists already.
    #[error("the item {0:?} is declared twice")]
    DeclaredTwice(String),
    /// An option names an item that has not been declared.
    #[error("the item {0:?} is not declared")]
    Undeclared(String),
    /// An option names an item twice.
    #[error("the item {0:?} is repeated in this option")]
    Repeated(String),
    /// An option gives a primary item a colour.
    #[error("the item {0:?} is primary, so it cannot have a colour")]
    ColouredPrimary(String),
    /// An option has secondary items only.
    #[error("this option has no primary item")]
    NoPrimaryItem,
    /// With this option, a total could be beyond [`Builder::MAX_TOTAL`].
    #[error("the costs are too large: a solution's total could be beyond ±{}", Builder::MAX_TOTAL)]
    CostTooLarge,
    /// There would be more than [`Builder::MAX_ITEMS`] items.
    #[error("there are more than {} items", Builder::MAX_ITEMS)]
    TooManyItems,
    /// There would be more than [`Builder::MAX_OPTIONS`] options.
    #[error("there are more than {} options", Builder::MAX_OPTIONS)]
    TooManyOptions,
    /// The options would have more than [`Builder::MAX_ENTRIES`] items between them.
    #[error("the options have more than {} items between them", Builder::MAX_ENTRIES)]
    TooManyEntries,
}
