//! A position with its dead stones lifted, as the strict count sees it.

use crate::board::{Position, components};
use crate::color::{ByColor, Color};
use crate::point::PointSet;
use crate::rules::Rules;
use crate::score::{RegionKind, regions};

/// A group with this many points to itself may yet make two eyes.
pub(super) const ROOM_TO_LIVE: usize = 7;

pub(crate) struct Marked {
    pub living: Position,
    pub dead: PointSet,
    /// Points that no side surrounds.
    pub shared: PointSet,
    /// Points that touch one colour alone, whether they count or not.
    pub surrounded: ByColor<PointSet>,
    /// The surrounded points that count.
    pub territory: PointSet,
}

/// The standing groups that have no territory, and no room to make any.
#[derive(Default)]
pub(crate) struct Eyeless {
    /// The stones and liberties of those that face an opponent in the same state.
    pub in_seki: PointSet,
    /// How many do not, and so have no way to live.
    pub hopeless: usize,
}

impl Marked {
    pub fn new(position: &Position, dead: PointSet) -> Marked {
        let mut marked = Marked {
            living: position.without(dead),
            dead,
            shared: PointSet::EMPTY,
            surrounded: ByColor::default(),
            territory: PointSet::EMPTY,
        };
        for region in regions(position, dead, &Rules::JAPANESE) {
            match region.kind {
                RegionKind::Shared | RegionKind::Untouched => marked.shared |= region.points,
                RegionKind::SekiEye(owner) | RegionKind::FalseEye(owner) => {
                    marked.surrounded[owner] |= region.points
                }
                RegionKind::Territory(owner) => {
                    marked.surrounded[owner] |= region.points;
                    marked.territory |= region.points;
                }
            }
        }
        marked
    }

    /// The shared points that touch this side's stones.
    pub fn liberties(&self, color: Color) -> PointSet {
        self.living.stones(color).grown() & self.shared
    }

    /// The shared points that the opponent does not touch, and so could yet be walled off.
    pub fn room(&self, color: Color) -> PointSet {
        self.shared - self.liberties(color.opponent())
    }

    /// The fewest stones with which one side could shut the other out of a shared region.
    pub fn stones_to_seal(&self, region: PointSet) -> usize {
        let touching = |color| (region & self.liberties(color)).len();
        touching(Color::Black).min(touching(Color::White))
    }

    pub fn eyeless(&self) -> Eyeless {
        let groups = ByColor::from_fn(|color| self.groups_without_territory(color));
        let mut eyeless = Eyeless::default();
        for color in Color::BOTH {
            for group in &groups[color] {
                let mut rivals = groups[color.opponent()].iter();
                if rivals.any(|rival| rival.intersects(group)) {
                    eyeless.in_seki |= *group;
                } else {
                    eyeless.hopeless += 1;
                }
            }
        }
        eyeless
    }

    /// Each with the empty points that it reaches.
    fn groups_without_territory(&self, color: Color) -> Vec<PointSet> {
        let (stones, room) = (self.living.stones(color), self.room(color));
        let reach = stones | self.liberties(color) | room | self.surrounded[color];
        let groups = components(self.living.size(), &reach)
            .into_iter()
            .map(|part| part.inside);
        let lacks_territory = |group: &PointSet| {
            group.intersects(&stones)
                && !group.intersects(&self.territory)
                && (*group & room).len() < ROOM_TO_LIVE
        };
        groups.filter(lacks_territory).collect()
    }
}
