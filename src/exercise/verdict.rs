//! What the judge hands back: codes and points, which a page turns into words and marks.

use crate::color::{ByColor, Color};
use crate::point::{Move, Point, PointSet};
use crate::rules::Points;
use crate::score::Tally;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
pub enum Ruling {
    Right,
    /// A good move in a sequence that goes on.
    Open,
    /// It was shown to miss the goal.
    Wrong,
    /// It is none of the page's answers, and that is all that is known.
    NotGiven,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Verdict {
    pub ruling: Ruling,
    /// The reply, or the refutation. `None` is a pass.
    pub line: Vec<Option<Point>>,
    /// Moves that show why a right answer works, to be played on request.
    pub proof: Vec<Option<Point>>,
    /// They belong to the position after the line.
    pub marks: Vec<BoardMark>,
    pub remark: Option<Remark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
pub enum Look {
    /// One of several points that are counted out.
    Counted,
    /// The same, on a stone or on shaded territory.
    Numbered,
    /// A point that would have been right.
    Wanted,
    Found,
    Joined,
    /// One of the stones that a sentence calls marked.
    Marked,
    Crossed,
    /// The point that the remark is about.
    Doubted,
    BlacksArea,
    WhitesArea,
    BlacksPoint,
    WhitesPoint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct BoardMark {
    pub point: Point,
    pub look: Look,
    /// Its place among the marks that were made with it, from 1.
    pub number: u32,
}

/// `www/messages/en/verdicts.ts` has the sentence of each, which shows what its facts mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub enum RemarkCode {
    NotThere,
    OtherLiberties,
    NotAtari,
    OwnAtari,
    Took,
    NotTaken,
    LibertyLeft,
    RanOut,
    Apart,
    Connects,
    GoOn,
    Resists,
    Escaped,
    AllEscaped,
    LostRace,
    Lives,
    Lost,
    LostSlowly,
    Ko,
    StillOpen,
    FilledOwn,
    GaveAway,
    NotAsked,
    MissedPoint,
    TakenPoint,
    NotBeside,
    MissedLiberty,
    NotJoined,
    MissedStone,
    Allowed,
    MissedForbidden,
    MissedKo,
    NotTerritory,
    MissedTerritory,
    HasEyes,
    HasRoom,
    InSeki,
    IsDead,
    Number,
    Liberties,
    Groups,
    Territory,
    Sum,
    Lead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Remark {
    pub code: RemarkCode,
    pub point: Option<Point>,
    pub count: Points,
    /// A second number: what was asked for, what there was before, or what was captured.
    pub other: Points,
    /// Whose points or groups it speaks of.
    pub side: Color,
    pub tallies: ByColor<Tally>,
}

impl From<RemarkCode> for Remark {
    fn from(code: RemarkCode) -> Remark {
        Remark {
            code,
            point: None,
            count: Points::ZERO,
            other: Points::ZERO,
            side: Color::Black,
            tallies: ByColor::default(),
        }
    }
}

impl RemarkCode {
    pub(super) fn at(self, point: impl Into<Option<Point>>) -> Remark {
        let point = point.into();
        Remark {
            point,
            ..self.into()
        }
    }

    pub(super) fn counting(self, count: usize) -> Remark {
        Remark::from(self).counting(count)
    }
}

impl Remark {
    pub(super) fn counting(self, count: usize) -> Remark {
        let count = Points::whole(count as i32);
        Remark { count, ..self }
    }

    pub(super) fn against(self, other: usize) -> Remark {
        let other = Points::whole(other as i32);
        Remark { other, ..self }
    }

    pub(super) fn of(self, side: Color) -> Remark {
        Remark { side, ..self }
    }
}

impl Look {
    pub(super) fn area_of(color: Color) -> Look {
        [Look::BlacksArea, Look::WhitesArea][color as usize]
    }

    pub(super) fn point_of(color: Color) -> Look {
        [Look::BlacksPoint, Look::WhitesPoint][color as usize]
    }
}

pub(super) fn points_of(moves: &[Move]) -> Vec<Option<Point>> {
    moves.iter().map(|action| action.point()).collect()
}

pub(super) fn moves_of(points: &[Option<Point>]) -> impl Iterator<Item = Move> {
    points
        .iter()
        .map(|point| point.map_or(Move::Pass, Move::Play))
}

impl From<Ruling> for Verdict {
    fn from(ruling: Ruling) -> Verdict {
        Verdict {
            ruling,
            line: Vec::new(),
            proof: Vec::new(),
            marks: Vec::new(),
            remark: None,
        }
    }
}

impl Verdict {
    pub(super) fn right() -> Verdict {
        Ruling::Right.into()
    }

    pub(super) fn wrong(remark: impl Into<Remark>) -> Verdict {
        Verdict::from(Ruling::Wrong).saying(remark)
    }

    pub(super) fn saying(self, remark: impl Into<Remark>) -> Verdict {
        let remark = Some(remark.into());
        Verdict { remark, ..self }
    }

    pub(super) fn playing(self, line: &[Move]) -> Verdict {
        let line = points_of(line);
        Verdict { line, ..self }
    }

    pub(super) fn marking(mut self, points: PointSet, look: Look) -> Verdict {
        let marks = points.iter().zip(1..);
        (self.marks).extend(marks.map(|(point, number)| BoardMark {
            point,
            look,
            number,
        }));
        self
    }

    /// Whether the answer is right so far.
    pub fn accepts(&self) -> bool {
        matches!(self.ruling, Ruling::Right | Ruling::Open)
    }
}
