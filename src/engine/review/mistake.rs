//! What a review says of a move.

use crate::color::Color;
use crate::point::{Point, PointSet, Size};

/// A move that cost points. Of any move here, `None` is a pass.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm-engine", derive(serde::Deserialize))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct Mistake {
    pub move_number: u32,
    pub color: Color,
    pub point: Option<Point>,
    /// In points, beside `better`.
    pub loss: f64,
    pub better: Option<Point>,
    pub cause: Option<Cause>,
    /// A cause speaks of stones or of an area, and the other list is empty.
    pub stones: Vec<Point>,
    pub area: Vec<Point>,
    /// Where those lie.
    pub part: Option<Part>,
    /// The cutting point, the way into an area, or the move that needed no answer.
    pub key: Option<Point>,
    pub lines: Lines,
    pub oversight: Option<Oversight>,
}

/// Moves in turn from the position before the mistake. Each line starts with its own move.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm-engine", derive(serde::Deserialize))]
pub struct Lines {
    #[cfg_attr(feature = "wasm", tsify(type = "(Point | undefined)[]"))]
    pub played: Vec<Option<Point>>,
    #[cfg_attr(feature = "wasm", tsify(type = "(Point | undefined)[]"))]
    pub better: Vec<Option<Point>>,
}

/// The first and the last of several moves that missed the same point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm-engine", derive(serde::Deserialize))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct Oversight {
    pub from: u32,
    pub until: u32,
    /// Whether the opponent missed it too.
    pub is_shared: bool,
}

/// What went wrong. `docs/explaining.md` says how each is established.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm-engine", derive(serde::Deserialize))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
pub enum Cause {
    // The rules or the solver confirm these.
    Atari,
    /// An atari, where the opponent's next move took the stones.
    Captured,
    SelfAtari,
    DoubleAtari,
    CaughtInLadder,
    BrokenLadder,
    /// The opponent can now capture stones by force.
    Trapped,
    OneEye,
    FillsEye,
    MissedCapture,
    /// The better move leaves a group room for one eye only.
    MissedKill,
    OpenBorder,
    OwnTerritory,

    // The network estimates these.
    CutOff,
    MissedConnection,
    LostRace,
    Dies,
    LeftWeak,
    MissedCut,
    /// The better move would probably have killed a group.
    LetLive,
    MissedAttack,
    /// The move adds to stones that die anyway.
    Hopeless,
    AlreadySafe,
    AlreadyDead,
    AreaGivenUp,
    MissedReduction,
    SmallMove,
}

impl Cause {
    /// Whether it tells of something that needed a move, and not of a move that was poor.
    pub(super) fn is_urgent(self) -> bool {
        use Cause::*;
        let is_waste = matches!(self, Hopeless | AlreadySafe | AlreadyDead | OwnTerritory);
        let is_self_harm = matches!(self, SelfAtari | FillsEye | CaughtInLadder | BrokenLadder);
        let is_vague = matches!(self, AreaGivenUp | MissedReduction | SmallMove);
        !(is_waste || is_self_harm || is_vague)
    }
}

/// A ninth of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm-engine", derive(serde::Deserialize))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
pub enum Part {
    UpperLeft,
    Top,
    UpperRight,
    Left,
    Center,
    Right,
    LowerLeft,
    Bottom,
    LowerRight,
}

impl Part {
    /// The one that holds the middle of these points.
    pub(super) fn of(points: PointSet, size: Size) -> Option<Part> {
        use Part::*;
        const PARTS: [[Part; 3]; 3] = [
            [UpperLeft, Top, UpperRight],
            [Left, Center, Right],
            [LowerLeft, Bottom, LowerRight],
        ];
        let third = |line_of: fn(Point) -> u8, lines: u8| {
            let halves = |point| 2 * usize::from(line_of(point)) + 1;
            let total: usize = points.iter().map(halves).sum();
            (3 * total).checked_div(2 * points.len() * usize::from(lines))
        };
        Some(PARTS[third(Point::row, size.height())?][third(Point::column, size.width())?])
    }
}
