//! Everything that a page draws and says about a position, as plain data.

mod count;

pub use count::{CountView, RegionView};

use super::figure::Footnote;
use super::markup::{Arrow, Label, Mark};
use super::{Numbering, Phase, Session};
use crate::board::{Group, Position};
use crate::color::{ByColor, Color};
use crate::game::{Outcome, Refusal};
use crate::point::{Point, PointSet, Size};
use crate::record::{NodeId, parse_points};
use crate::rules::{Counting, Points, star_points};

/// More alternatives than this cannot be told apart on a board.
const MOST_VARIATIONS: usize = 26;

#[derive(Clone, Debug)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct View {
    pub size: Size,
    pub stars: PointSet,
    pub groups: Vec<Group>,
    /// While playing, only the regions that are worth shading.
    pub regions: Vec<RegionView>,
    pub turn: Color,
    pub move_number: u32,
    pub last_move: Option<MoveView>,
    pub ko: Option<Point>,
    pub prisoners: ByColor<u32>,
    /// In seconds, where the record has clock times.
    pub time_left: ByColor<Option<i32>>,
    /// Handicap stones that Black has yet to place.
    pub free_stones: u32,
    pub capture_target: Option<u32>,
    pub counting: Counting,
    /// Whether a pass now would be the second in a row.
    pub next_pass_ends: bool,
    /// The earlier move that a long cycle has come back to.
    pub repeats: Option<u32>,

    pub phase: Phase,
    pub can_resume: bool,
    pub was_resumed: bool,
    /// Whether the count is shown on request, rather than because the game ended.
    pub is_count_requested: bool,
    /// Whether the count waits for someone to say which stones are dead.
    pub needs_marks: bool,
    pub dead: PointSet,
    pub count: Option<CountView>,
    pub outcome: Option<OutcomeView>,

    pub comment: String,
    pub marks: Vec<Mark>,
    pub labels: Vec<Label>,
    pub arrows: Vec<Arrow>,
    pub arrow_start: Option<Point>,
    pub dimmed: PointSet,
    pub numbers: Vec<Label>,
    pub footnotes: Vec<Footnote>,
    pub place: Place,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct MoveView {
    pub color: Color,
    /// `None` for a pass.
    pub point: Option<Point>,
    pub removed: PointSet,
    pub is_suicide: bool,
    /// The opponent's stones that the move left in atari.
    pub threatened: PointSet,
    /// Why a recorded move should have been refused.
    pub broken_rule: Option<RefusalView>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct RefusalView {
    #[cfg_attr(
        feature = "wasm",
        tsify(type = "'occupied' | 'suicide' | 'ko' | 'superko' | 'off-board' | 'game-over'")
    )]
    pub code: &'static str,
    pub points: PointSet,
    pub repeats: Option<u32>,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct OutcomeView {
    pub text: String,
    pub winner: Option<Color>,
    #[cfg_attr(
        feature = "wasm",
        tsify(type = "'count' | 'resignation' | 'time' | 'forfeit' | 'other' | 'void'")
    )]
    pub by: &'static str,
    pub margin: Points,
}

/// Where the reader is in the record.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct Place {
    pub node: NodeId,
    pub depth: u32,
    pub last_depth: u32,
    pub setup_depth: u32,
    pub next_comment_depth: Option<u32>,
    pub is_on_main_line: bool,
    /// Whether the game as played stands here.
    pub is_at_game_end: bool,
    /// Whether a move follows, or one that was taken back can be played again.
    pub can_put_back: bool,
    /// The moves that the record offers next, unless the line's own is the only one.
    pub variations: Vec<Variation>,
    /// Of the first move that the record offers next.
    pub next_point: Option<Point>,
    pub can_undo_edit: bool,
    pub can_redo_edit: bool,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Variation {
    pub node: NodeId,
    pub point: Option<Point>,
}

impl From<&Refusal> for RefusalView {
    fn from(refusal: &Refusal) -> RefusalView {
        RefusalView {
            code: refusal.code(),
            points: refusal.points().into_iter().collect(),
            repeats: match refusal {
                Refusal::Superko { repeats, .. } => Some(*repeats),
                _ => None,
            },
        }
    }
}

impl From<Outcome> for OutcomeView {
    fn from(outcome: Outcome) -> OutcomeView {
        let (by, margin) = match outcome {
            Outcome::Margin(margin) => ("count", margin.abs()),
            Outcome::Resignation(_) => ("resignation", Points::ZERO),
            Outcome::Time(_) => ("time", Points::ZERO),
            Outcome::Forfeit(_) => ("forfeit", Points::ZERO),
            Outcome::Win(_) => ("other", Points::ZERO),
            Outcome::Void => ("void", Points::ZERO),
        };
        OutcomeView {
            text: outcome.to_string(),
            winner: outcome.winner(),
            by,
            margin,
        }
    }
}

impl Session {
    /// With `recount`, a count is made that way instead of the rule set's.
    pub fn view(&self, numbering: Numbering, recount: Option<Counting>) -> View {
        let (game, node, size) = (self.game(), self.node(), self.size());
        let figure = self.figure(numbering);
        let mut groups = figure.position.groups(Color::Black);
        groups.extend(figure.position.groups(Color::White));
        let count = self.shown_count(recount);
        let rules = &game.terms().rules;
        View {
            size,
            stars: star_points(size),
            groups,
            regions: self.region_views(count.as_ref()),
            turn: game.turn(),
            move_number: game.move_number(),
            last_move: self.move_view(&figure.position),
            ko: game.ko(),
            prisoners: game.prisoners(),
            time_left: ByColor {
                black: self.time_left("BL"),
                white: self.time_left("WL"),
            },
            free_stones: game.free_stones(),
            capture_target: rules.capture_target,
            counting: rules.counting,
            next_pass_ends: self.next_pass_ends(),
            repeats: game.repeated_move(),
            phase: self.phase(),
            can_resume: self.can_resume(),
            was_resumed: self.was_resumed(),
            is_count_requested: self.is_counting_on_request(),
            needs_marks: count.is_some() && self.needs_marks(),
            dead: count.as_ref().map_or(PointSet::EMPTY, |count| count.dead),
            count: count.map(|count| self.count_view(&count, recount)),
            outcome: self.outcome().map(OutcomeView::from),
            comment: self.comment(),
            marks: node.marks(size),
            labels: node.labels(size),
            arrows: node.arrows(size),
            arrow_start: self.arrow_start,
            dimmed: parse_points(self.inherited("DD"), size),
            numbers: figure.numbers,
            footnotes: figure.footnotes,
            place: self.place_view(),
        }
    }

    /// As [`Session::view`], and the marks of the latest set-up stay until their points change.
    pub fn view_with_setup(&self, numbering: Numbering) -> View {
        let mut view = self.view(numbering, None);
        let line = &self.cursor.line()[self.setup_depth()..self.cursor.depth()];
        let nodes = line.iter().map(|&id| &self.record[id]);
        let whole = self.figure(Numbering {
            moves: usize::MAX,
            is_figure: true,
        });
        let shown = self.figure(numbering).position;
        let mut taken = self.node().marked_points(self.size());
        for number in &whole.numbers {
            taken.insert(number.point);
        }
        let is_free =
            |point| !taken.contains(point) && shown.stone(point) == whole.position.stone(point);
        let Some(setup) = nodes.take_while(|node| node.play.is_none()).last() else {
            return view;
        };
        let (marks, labels) = (setup.marks(self.size()), setup.labels(self.size()));
        view.marks
            .extend(marks.into_iter().filter(|mark| is_free(mark.point)));
        view.labels
            .extend(labels.into_iter().filter(|label| is_free(label.point)));
        view.arrows.extend(setup.arrows(self.size()));
        view
    }

    /// The node's name and comment.
    fn comment(&self) -> String {
        let comment = self.node().text("C").unwrap_or_default();
        match self.node().text("N") {
            Some(name) if comment.is_empty() => name.to_owned(),
            Some(name) => name.to_owned() + "\n" + comment,
            None => comment.to_owned(),
        }
    }

    fn move_view(&self, position: &Position) -> Option<MoveView> {
        let play = self.game().last_play()?;
        let board = self.game().board();
        let point = play.action.point();
        let mut threatened = PointSet::EMPTY;
        if let Some(point) = point {
            let beside = PointSet::single(point).grown() & position.stones(play.color.opponent());
            let in_atari = beside
                .iter()
                .filter(|&stone| board.last_liberty(stone).is_some());
            threatened = position.groups_of(in_atari.collect());
        }
        Some(MoveView {
            color: play.color,
            point,
            removed: *self.removed(),
            is_suicide: point.is_some_and(|point| board.is_empty(point)),
            threatened,
            broken_rule: self.cursor.broken_rule().map(RefusalView::from),
        })
    }

    fn place_view(&self) -> Place {
        let mut variations = Vec::new();
        let closing = self.closing_child(self.node_id());
        let children = self.record.children(self.node_id());
        for node in children
            .filter(|&id| Some(id) != closing)
            .take(MOST_VARIATIONS)
        {
            let point = self.record[node].play.and_then(|play| play.action.point());
            variations.push(Variation { node, point });
        }
        let next = variations.first().filter(|_| closing.is_none());
        let next_point = next.and_then(|next| next.point);
        if variations.len() == 1 && closing.is_none() {
            variations.clear();
        }
        Place {
            node: self.node_id(),
            depth: self.cursor.depth() as u32,
            last_depth: self.cursor.line().len() as u32 - 1,
            setup_depth: self.setup_depth() as u32,
            next_comment_depth: self.next_comment_depth().map(|depth| depth as u32),
            is_on_main_line: self.cursor.is_on_main_line(),
            is_at_game_end: self.is_at_game_end(),
            can_put_back: self.can_put_back(),
            variations,
            next_point,
            can_undo_edit: self.edits.can_undo(),
            can_redo_edit: self.edits.can_redo(),
        }
    }
}
