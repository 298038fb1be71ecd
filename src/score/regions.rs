//! Empty regions and their owners.

use crate::board::{Position, components};
use crate::color::Color;
use crate::point::PointSet;
use crate::rules::Rules;

/// Points without a living stone that share a fate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub points: PointSet,
    /// The living stones that touch it.
    pub border: PointSet,
    pub kind: RegionKind,
}

/// Whether a region counts, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RegionKind {
    /// It touches this colour alone.
    Territory(Color),
    /// It touches both colours.
    Shared,
    /// It touches no stone at all.
    Untouched,
    /// It touches this colour alone, but those stones live in seki.
    SekiEye(Color),
    /// It touches this colour alone, which will have to fill it.
    FalseEye(Color),
}

impl RegionKind {
    /// The plain rule: a region belongs to a colour only if it touches that colour alone.
    pub fn from_border(position: &Position, border: &PointSet) -> RegionKind {
        let touches = |color| position.stones(color).intersects(border);
        match (touches(Color::Black), touches(Color::White)) {
            (true, false) => RegionKind::Territory(Color::Black),
            (false, true) => RegionKind::Territory(Color::White),
            (true, true) => RegionKind::Shared,
            (false, false) => RegionKind::Untouched,
        }
    }
}

/// The regions that are left once the dead stones are lifted.
pub fn regions(position: &Position, dead: PointSet, _rules: &Rules) -> Vec<Region> {
    let living = position.without(dead);
    let mut regions = Vec::new();
    for part in components(living.size(), &living.empty()) {
        regions.push(Region {
            points: part.inside,
            border: part.border,
            kind: RegionKind::from_border(&living, &part.border),
        });
    }
    regions
}
