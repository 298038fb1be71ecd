//! Why the best move matters: it is compared with letting White play there.

use tengen::color::Color::White;
use tengen::game::Game;
use tengen::point::PointSet;

use super::prospect::Prospect;
use super::{Scene, is_opening};
use crate::geometry::{beside, corners, heights, near};
use crate::theme::Theme;

// Holds run from minus one to one.
const CHANGE_OF_FATE: f32 = 0.5;
const CHANGE_OF_AN_AREA: f32 = 0.25;
const OWNED: f32 = 0.42;
/// Stones that their owner holds less firmly than this are weak.
const FIRM: f32 = 0.2;
const FEWEST_STONES_OF_A_GROUP: usize = 3;
/// The area of a move is the empty points within so many steps. `judge-choices.js` has the same.
const REACH_OF_AN_AREA: u8 = 3;
const SMALLEST_AREA: usize = 20;
/// A corner reaches so many steps from its point.
const REACH_OF_A_CORNER: u8 = 5;

pub struct Purpose {
    /// With none, the move serves only beside a needless or a hopeless one.
    pub theme: Option<Theme>,
    /// The codes of the sentences about the best move, and about a move elsewhere.
    pub praise: &'static str,
    pub blame: &'static str,
    pub stones: PointSet,
}

impl Purpose {
    fn new(theme: Option<Theme>, praise: &'static str, blame: &'static str) -> Purpose {
        Purpose {
            theme,
            praise,
            blame,
            stones: PointSet::EMPTY,
        }
    }
}

impl Scene {
    /// Nothing where no sentence would be plainly true.
    pub(super) fn purpose(&self) -> Option<Purpose> {
        let passed = Game::from_position(&self.task.position, White, *self.game.terms());
        let (_, neglected) = self.punishment(&passed, &self.after_pass)?;
        let has_changed =
            |chain| self.after_best.hold(chain) - neglected.hold(chain) > CHANGE_OF_FATE;
        let place = near(self.game.size(), PointSet::single(self.best), 2);
        let [own, theirs] = [self.own_stones(), self.their_stones()]
            .map(|stones| self.group_from(place, stones, has_changed));
        match own.len().max(theirs.len()) {
            FEWEST_STONES_OF_A_GROUP.. => self.fight(own, theirs, &neglected),
            0 | 1 => {
                let purpose = match is_opening(&self.task.position) {
                    true => self.opening_move(),
                    false => self.area(&neglected),
                };
                purpose.or(Some(Purpose::new(None, "biggest", "smaller")))
            }
            _ => None,
        }
    }

    /// Such a move is about the shape of a few stones, more than about an area.
    fn is_in_contact(&self) -> bool {
        let (size, best) = (self.game.size(), PointSet::single(self.best));
        let is_close = |stones| near(size, best, 1).intersects(&stones);
        is_close(self.own_stones()) && is_close(self.their_stones())
    }

    fn fight(&self, own: PointSet, theirs: PointSet, neglected: &Prospect) -> Option<Purpose> {
        let (stones, praise, blame, is_plain) = if own.len() >= theirs.len() {
            let is_plain = self.after_best.hold(own) > FIRM && neglected.hold(own) < FIRM;
            (own, "strengthens", "leaves-weak", is_plain)
        } else {
            let is_plain = self.after_best.hold(theirs) > -FIRM && neglected.hold(theirs) < -FIRM;
            (theirs, "attacks", "lets-settle", is_plain)
        };
        // Stones in atari belong to the first themes.
        let can_breathe = |stone| self.game.board().liberty_count(stone) > 1;
        (is_plain && (own | theirs).iter().all(can_breathe)).then_some(Purpose {
            stones,
            ..Purpose::new(Some(Theme::WeakGroups), praise, blame)
        })
    }

    fn area(&self, neglected: &Prospect) -> Option<Purpose> {
        let (size, best) = (self.game.size(), PointSet::single(self.best));
        let area = near(size, best, REACH_OF_AN_AREA) & self.task.position.empty();
        let (gained, lost) = (self.after_best.hold(area), neglected.hold(area));
        let mut touched = (beside(size, best) & self.their_stones()).iter();
        let is_atari = touched.any(|stone| self.game.board().liberty_count(stone) <= 2);
        if is_atari || area.len() < SMALLEST_AREA || gained - lost < CHANGE_OF_AN_AREA {
            return None;
        }
        let is_loose = !beside(size, best).intersects(&self.own_stones());
        Some(if lost < -OWNED && is_loose {
            Purpose::new(Some(Theme::Reducing), "reduces", "lets-enclose")
        } else if gained > OWNED {
            Purpose::new(Some(Theme::BigMoves), "encloses", "lets-in")
        } else if self.is_in_contact() {
            return None;
        } else {
            Purpose::new(Some(Theme::BigMoves), "biggest", "smaller")
        })
    }

    fn opening_move(&self) -> Option<Purpose> {
        let (size, stones) = (self.game.size(), self.task.position.occupied());
        let best = PointSet::single(self.best);
        let stones_in = |corner| near(size, PointSet::single(corner), REACH_OF_A_CORNER) & stones;
        let own_corner = (corners(size) & near(size, best, REACH_OF_A_CORNER)).first();
        let are_corners_taken = corners(size)
            .iter()
            .all(|corner| !stones_in(corner).is_empty());
        let has_room = !near(size, best, 2).intersects(&stones);
        let praise = match own_corner.map(stones_in) {
            _ if !(3..=4).contains(&heights(size, self.best)[0]) => return None,
            _ if beside(size, best).intersects(&stones) || self.is_in_contact() => return None,
            Some(there) if there.is_empty() && heights(size, self.best)[1] <= 5 => "empty-corner",
            Some(there) if there.len() == 1 && there.intersects(&self.own_stones()) => {
                "guards-corner"
            }
            Some(there) if there.len() == 1 => "contests-corner",
            None if are_corners_taken && has_room => "wide-side",
            _ => return None,
        };
        Some(Purpose::new(Some(Theme::Opening), praise, "smaller"))
    }
}
