//! Empty regions and their owners.

use super::strict::{Unearned, unearned};
use crate::board::{Position, components};
use crate::color::Color;
use crate::point::PointSet;
use crate::rules::Rules;

/// Points without a living stone that share a fate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    pub(crate) fn from_border(position: &Position, border: &PointSet) -> RegionKind {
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
///
/// Where the rules count no false eyes and no eyes in seki, those points are
/// regions of their own.
pub fn regions(position: &Position, dead: PointSet, rules: &Rules) -> Vec<Region> {
    let living = position.without(dead);
    let plain = split(&living, living.empty(), None);
    if rules.counts_seki_eyes {
        return plain;
    }
    let points_of = |kind| {
        let matching = plain.iter().filter(|region| region.kind == kind);
        matching.fold(PointSet::EMPTY, |all, region| all | region.points)
    };
    let shared = points_of(RegionKind::Shared);
    let mut regions = split(&living, shared | points_of(RegionKind::Untouched), None);
    for color in Color::BOTH {
        let surrounded = points_of(RegionKind::Territory(color));
        let Unearned {
            false_eyes,
            seki_eyes,
        } = unearned(&living, dead, color, surrounded, shared);
        for (points, kind) in [
            (
                surrounded - false_eyes - seki_eyes,
                RegionKind::Territory(color),
            ),
            (seki_eyes, RegionKind::SekiEye(color)),
            (false_eyes, RegionKind::FalseEye(color)),
        ] {
            regions.extend(split(&living, points, Some(kind)));
        }
    }
    regions
}

/// The connected parts of `points`. With no `kind`, each part's border decides.
fn split(living: &Position, points: PointSet, kind: Option<RegionKind>) -> Vec<Region> {
    let mut regions = Vec::new();
    for part in components(living.size(), &points) {
        regions.push(Region {
            points: part.inside,
            border: part.border & living.occupied(),
            kind: kind.unwrap_or(RegionKind::from_border(living, &part.border)),
        });
    }
    regions
}
