//! The properties of a page, which are in its root unless they say otherwise. `docs/storage.md` lists them.

/// What a page of a set asks. `exercise::Goal` has the names.
pub(crate) const GOAL: &str = "XQ";
/// The points of a goal's answer, or the stones that it takes for dead.
pub(crate) const GOAL_POINTS: &str = "XA";
pub(crate) const GOAL_NUMBER: &str = "XN";
/// Where a fight for life is read out.
pub(crate) const GOAL_AREA: &str = "XZ";
/// Whose groups or points are asked for, unless they are the pupil's.
pub(crate) const GOAL_SIDE: &str = "XF";
pub(crate) const PRAISE: &str = "XM";
/// Each value is a language, a property and its text in that language: `zh:C:提子`.
pub(crate) const TRANSLATIONS: &str = "XL";
pub(crate) const SET_ID: &str = "XS";
pub(crate) const SET_TITLE: &str = "EV";
pub(crate) const SET_SUMMARY: &str = "XY";
/// What a teacher typed for the printed answers.
pub(crate) const WRITTEN_ANSWER: &str = "GC";
/// On a move, right or not: another program showed that the solver misreads it, so the record decides.
pub(crate) const VOUCHED_FOR: &str = "XV";
/// On a move: the code of the sentence that the app has for it.
pub(crate) const REMARK_CODE: &str = "XE";
pub(crate) const BLACKS_PRISONERS: &str = "XB";
pub(crate) const WHITES_PRISONERS: &str = "XW";
