//! Territory and the sum, as a page shows them.

use super::OutcomeView;
use crate::board::Position;
use crate::color::{ByColor, Color};
use crate::game::Outcome;
use crate::point::PointSet;
use crate::rules::{Counting, Points, Rules};
use crate::score::{Count, Region, RegionKind, Tally, outcome_by_rule, recount_game, regions};
use crate::session::{Phase, Session};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct RegionView {
    pub points: PointSet,
    pub border: PointSet,
    #[cfg_attr(
        feature = "wasm",
        tsify(type = "'territory' | 'shared' | 'untouched' | 'seki-eye' | 'false-eye' | 'marked'")
    )]
    pub kind: &'static str,
    /// Who surrounds it, whether or not it counts.
    pub color: Option<Color>,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct CountView {
    pub counting: Counting,
    /// Whether this is another way of counting than the rule set's.
    pub is_recount: bool,
    pub tallies: ByColor<Tally>,
    pub outcome: OutcomeView,
    /// The margin as Chinese players say it: half of it, in stones.
    pub margin_in_stones: Option<Points>,
}

impl From<&Region> for RegionView {
    fn from(region: &Region) -> RegionView {
        let (kind, color) = match region.kind {
            RegionKind::Territory(color) => ("territory", Some(color)),
            RegionKind::Shared => ("shared", None),
            RegionKind::Untouched => ("untouched", None),
            RegionKind::SekiEye(color) => ("seki-eye", Some(color)),
            RegionKind::FalseEye(color) => ("false-eye", Some(color)),
        };
        RegionView {
            points: region.points,
            border: region.border,
            kind,
            color,
        }
    }
}

/// The rest of the board, which a few stones touch but do not surround.
fn is_open_board(region: &Region, owner: Color, position: &Position) -> bool {
    let size = position.size();
    let is_most_of_it = region.points.len() * 2 > size.area();
    let has_no_wall = region.border.len() < size.width().min(size.height()).into();
    is_most_of_it && (has_no_wall || position.stones(owner.opponent()).is_empty())
}

impl Session {
    pub(super) fn shown_count(&self, recount: Option<Counting>) -> Option<Count> {
        let is_shown = match self.phase() {
            Phase::Playing => false,
            Phase::Counting => true,
            Phase::Over => {
                let can_explain =
                    self.marked_dead().is_some() || outcome_by_rule(self.game()).is_some();
                can_explain && matches!(self.outcome(), Some(Outcome::Margin(_)))
            }
        };
        is_shown.then(|| recount_game(self.game(), self.dead(), self.rules_for(recount)))
    }

    /// A `surround` position with no moves is a contest case, where every stone is alive,
    /// unless it is a page of a set.
    pub(super) fn needs_marks(&self) -> bool {
        let rules = &self.game().terms().rules;
        let is_contest_case = rules.counting == Counting::Surround
            && self.game().move_number() == 0
            && self.record.habit().is_none();
        rules.removes_dead_stones && !is_contest_case && self.marked_dead().is_none()
    }

    fn rules_for(&self, recount: Option<Counting>) -> Rules {
        let rules = self.game().terms().rules;
        recount.map_or(rules, |counting| rules.recounted(counting))
    }

    pub(super) fn count_view(&self, count: &Count, recount: Option<Counting>) -> CountView {
        let rules = self.rules_for(recount);
        let is_chinese = rules.name == Rules::CHINESE.name && rules.counting == Counting::Area;
        let half = Points::from_hundredths(count.margin().abs().hundredths() / 2);
        CountView {
            counting: rules.counting,
            is_recount: rules.counting != self.game().terms().rules.counting,
            tallies: count.tallies,
            outcome: count.outcome().into(),
            margin_in_stones: is_chinese.then_some(half),
        }
    }

    pub(super) fn region_views(&self, count: Option<&Count>) -> Vec<RegionView> {
        let rules = &self.game().terms().rules;
        if matches!(rules.counting, Counting::Stones | Counting::Captures) {
            return Vec::new();
        }
        if let Some(count) = count {
            return count.regions.iter().map(RegionView::from).collect();
        }
        let position = self.position();
        let mut views = Vec::new();
        for color in Color::BOTH {
            let points = self.node().territory(color, &position);
            if !points.is_empty() {
                views.push(RegionView {
                    points,
                    border: PointSet::EMPTY,
                    kind: "marked",
                    color: Some(color),
                });
            }
        }
        if views.is_empty() {
            // Seki and false eyes cannot be told until the game is finished.
            for region in regions(&position, PointSet::EMPTY, &Rules::SURROUND) {
                if let RegionKind::Territory(owner) = region.kind
                    && !is_open_board(&region, owner, &position)
                {
                    views.push(RegionView::from(&region));
                }
            }
        }
        views
    }
}
