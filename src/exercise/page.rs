//! A page as the judge reads it.

use super::Goal;
use crate::board::Position;
use crate::color::Color;
use crate::game::{Game, Play};
use crate::point::{Move, Point, PointSet};
use crate::record::fields::{GOAL_AREA, GOAL_NUMBER, GOAL_POINTS, GOAL_SIDE};
use crate::record::{Node, Record};
use crate::rules::Points;
use crate::score::{Count, count_game};
use crate::session::Session;

/// What a pupil has done on a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Both sides' moves from the page's start. The last is the pupil's.
    Moves(Vec<Move>),
    Taps(PointSet),
    Number(Points),
}

#[derive(Clone)]
pub struct Page {
    /// It stands where the pupil is first to move.
    pub(super) session: Session,
    pub(super) goal: Option<Goal>,
    pub(super) pupil: Color,
    /// The points with a triangle.
    pub(super) marked: PointSet,
}

/// A move of the pupil's, and where it has led.
pub(super) struct Try {
    pub before: Game,
    pub action: Move,
    pub captured: PointSet,
    /// Every stone that has come off since the start, these included.
    pub gone: PointSet,
    /// How many moves the pupil has made, this one included.
    pub turns: usize,
    pub session: Session,
}

impl Page {
    pub fn new(record: Record) -> Page {
        let mut session = Session::open(record);
        session.restart_problem();
        let marked = {
            let record = session.record();
            let mut so_far = record.ancestors(session.node_id());
            let marking = so_far.find(|&id| record[id].has("TR"));
            marking.map_or(PointSet::EMPTY, |id| record[id].points("TR", record.size()))
        };
        let goal = session.goal().and_then(Goal::named);
        let pupil = session.solver();
        // A problem may open with a move of the opponent's.
        if goal.is_none_or(|goal| matches!(goal, Goal::Fight(_) | Goal::Do(_))) {
            session.reply();
        }
        Page {
            session,
            goal,
            pupil,
            marked,
        }
    }

    pub fn goal(&self) -> Option<Goal> {
        self.goal
    }

    pub fn record(&self) -> &Record {
        self.session.record()
    }

    /// Where the pupil is first to move.
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// The moves that lead from the page's start to there.
    pub fn opening(&self) -> Vec<Move> {
        let plays = self.session.tried_moves().into_iter();
        plays.map(|play| play.action).collect()
    }

    pub(super) fn root(&self) -> &Node {
        self.record().root()
    }

    pub(super) fn position(&self) -> Position {
        self.game().position()
    }

    pub(super) fn goal_points(&self) -> PointSet {
        self.root().points(GOAL_POINTS, self.record().size())
    }

    pub(super) fn area(&self) -> PointSet {
        self.root().points(GOAL_AREA, self.record().size())
    }

    pub(super) fn number(&self) -> Option<Points> {
        Points::parse(self.root().text(GOAL_NUMBER)?)
    }

    /// Whose groups or points are asked for.
    pub(super) fn side(&self) -> Color {
        match self.root().text(GOAL_SIDE) {
            Some("B") => Color::Black,
            Some("W") => Color::White,
            _ => self.pupil,
        }
    }

    /// A game's count, with the stones that the page takes for dead.
    pub(super) fn count(&self, game: &Game) -> Count {
        count_game(game, game.position().groups_of(self.goal_points()))
    }

    /// Nothing unless the moves can be played, and the last is the pupil's.
    pub(super) fn attempt(&self, moves: &[Move]) -> Option<Try> {
        let own = moves.get(self.opening().len()..)?;
        let (&action, earlier) = own.split_last()?;
        let (session, gone) = self.after(earlier)?;
        let mut attempt = Try {
            before: session.game().clone(),
            action,
            captured: PointSet::EMPTY,
            gone,
            turns: own.len().div_ceil(2),
            session,
        };
        attempt.session.follow(self.pupil, action).ok()?;
        attempt.captured =
            attempt.before.position().occupied() - attempt.game().position().occupied();
        attempt.gone |= attempt.captured;
        (earlier.len() % 2 == 0).then_some(attempt)
    }

    /// The page after the sides have moved in turn, the pupil first, and the stones that came off.
    pub(super) fn after(&self, moves: &[Move]) -> Option<(Session, PointSet)> {
        let (mut session, mut gone) = (self.session.clone(), PointSet::EMPTY);
        let colors = [self.pupil, self.pupil.opponent()].into_iter().cycle();
        for (&action, color) in moves.iter().zip(colors) {
            let before = session.position().occupied();
            session.follow(color, action).ok()?;
            gone |= before - session.position().occupied();
        }
        Some((session, gone))
    }
}

impl Try {
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// The stone that was played, if one was.
    pub fn stone(&self) -> PointSet {
        self.action.point().into_iter().collect()
    }
}

pub(super) fn liberties(game: &Game, stones: PointSet) -> PointSet {
    let position = game.position();
    position.groups_of(stones).grown() & position.empty()
}

/// The chains of both colours that hold any of these stones, each by itself.
pub(super) fn chains(game: &Game, stones: PointSet) -> Vec<PointSet> {
    let position = game.position();
    let all = Color::BOTH.map(|color| position.groups(color)).concat();
    let own = all.into_iter().map(|chain| chain.stones);
    own.filter(|chain| chain.intersects(&stones)).collect()
}

/// Nothing if the rules refuse one of the moves.
pub(super) fn played(game: &Game, moves: &[Move]) -> Option<Game> {
    let mut game = game.clone();
    for &action in moves {
        game.play(action).ok()?;
    }
    Some(game)
}

/// The solver's lines may retake a ko at once.
pub(super) fn forced(game: &Game, moves: &[Move]) -> Game {
    let mut game = game.clone();
    for &action in moves {
        let color = game.turn();
        game.force(Play { color, action });
    }
    game
}

pub(super) fn is_legal(game: &Game, color: Color, point: Point) -> bool {
    let action = Move::Play(point);
    game.check(Play { color, action }).is_ok()
}

/// Those of the points that are empty, and that the rules refuse to a side.
pub(super) fn forbidden(game: &Game, color: Color, among: PointSet) -> PointSet {
    let empty = (among & game.position().empty()).iter();
    empty
        .filter(|&point| !is_legal(game, color, point))
        .collect()
}
