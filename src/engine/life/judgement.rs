//! What the judge reports.

use crate::color::Color;
use crate::point::Point;

/// The judge's view of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Judgement {
    /// The stones to lift before counting, in reading order.
    pub dead: Vec<Point>,
    /// Every stone, with chains that share a fate together.
    pub groups: Vec<JudgedGroup>,
    /// Where a would-be territory touches both colours, with the side that must play there.
    pub open_borders: Vec<OpenBorder>,
    /// Whether the game is settled but for neutral points.
    pub only_neutral_left: bool,
    /// Whether an open border or an unsettled group may give the game to the other side.
    pub is_winner_in_doubt: bool,
}

/// A point that a side must fill before the space behind it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct OpenBorder {
    pub point: Point,
    pub color: Color,
}

/// Stones of one colour that live or die together.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct JudgedGroup {
    pub stones: Vec<Point>,
    pub dead: bool,
    pub fate: Fate,
}

/// What was established about a group. Only the first two are proofs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Fate {
    /// It cannot be captured, even if its owner always passes.
    TwoEyes,
    /// It has no room for two eyes, inside stones that cannot be captured.
    Enclosed,
    /// It lives by sharing liberties that neither side dares to fill.
    Seki,
    LikelyAlive,
    LikelyDead,
    /// It may depend on who moves next. [`JudgedGroup::dead`] is the better guess.
    Unsure,
}
