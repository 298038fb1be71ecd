//! A page of a set, its goal, and the judge of an answer. `docs/exercises.md` describes them.
//!
//! What has to read a fight is `async`, so that a page can run it as a [`Job`], a step at a time.

mod authoring;
mod check;
mod description;
mod goal;
mod job;
mod judge;
mod page;
pub mod set;
mod stake;
mod verdict;

pub use check::{Check, Finding, FindingCode, Suggestion};
pub use description::Description;
pub use goal::{Aim, Amount, Deed, Figure, Goal, Taps};
pub use job::{Job, finish};
pub use judge::LetteredMove;
pub use page::{Answer, Page};
pub use verdict::{BoardMark, Look, Remark, RemarkCode, Ruling, Verdict};
