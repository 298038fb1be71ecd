//! The pieces of a review's work. Each depends on the line alone, so any core can do any of them.

use std::sync::Arc;

use super::capture_go::escapes;
use super::line::Line;
use super::mistake::Mistake;
use super::weighing::Weighing;
use crate::color::Color;
use crate::engine::network::Network;
use crate::engine::search::Search;
use crate::game::Play;
use crate::point::{Move, Point};

/// What to do at the position before the move with some index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Sweep,
    Weigh,
    Explain,
    /// Holds a good move against a pass, which shows what it was for.
    Praise,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Task {
    pub kind: Kind,
    pub index: usize,
    pub visits: u32,
}

/// What a task has found.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "wasm-engine", derive(serde::Serialize, serde::Deserialize))]
pub struct Note {
    pub(super) index: usize,
    pub(super) found: Found,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "wasm-engine", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Found {
    Swept(Swept),
    Loss(f32),
    /// With Black's lead after the better move, and after the one that was played.
    Explained(Mistake, [f32; 2]),
    Neglect(Mistake),
}

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "wasm-engine", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Swept {
    /// Black minus White.
    pub lead: f32,
    pub best: Option<Point>,
    /// Whether the next move is one that a player chose in turn, and no handicap stone.
    pub is_choice: bool,
    /// Whether that move loses a game of Capture Go by force, where another would not.
    pub is_fatal: bool,
}

/// A task under way.
pub(super) enum Work {
    Sweep(Box<Search>),
    Weigh(Box<Weighing>),
}

impl Task {
    pub fn start(self, line: &Line, network: &Arc<Network>) -> Work {
        let game = line.game_at(self.index);
        let played = line.play(self.index).map_or(Move::Pass, |play| play.action);
        let (played, better) = match self.kind {
            Kind::Sweep => return Work::Sweep(Box::new(Search::of(&game, network))),
            Kind::Weigh | Kind::Explain => (played, None),
            Kind::Praise => (Move::Pass, Some(played)),
        };
        let weighing = Weighing::new(game, played, better, network.clone());
        Work::Weigh(Box::new(weighing))
    }

    /// Asks the network a few times at most, and returns the note when there is one.
    pub fn advance(self, work: &mut Work, line: &Line) -> Option<Note> {
        let Task {
            kind,
            index,
            visits,
        } = self;
        let number = index as u32 + 1;
        let found = match (work, kind) {
            (Work::Sweep(search), _) => {
                (!search.deepen(visits)).then(|| Found::Swept(swept(search, line, index)))
            }
            (Work::Weigh(weighing), Kind::Weigh) => {
                (!weighing.advance_loss(visits)).then(|| Found::Loss(weighing.loss()))
            }
            (Work::Weigh(weighing), Kind::Praise) => {
                (!weighing.advance(visits)).then(|| Found::Neglect(weighing.explain(number, None)))
            }
            (Work::Weigh(weighing), _) => (!weighing.advance(visits)).then(|| {
                let mistake = weighing.explain(number, line.play(index + 1));
                Found::Explained(mistake, weighing.leads())
            }),
        };
        found.map(|found| Note { index, found })
    }
}

fn swept(search: &Search, line: &Line, index: usize) -> Swept {
    let game = line.game_at(index);
    let is_in_turn = |play: &Play| play.color == game.turn() && game.free_stones() == 0;
    let choice = line.play(index).filter(is_in_turn);
    Swept {
        lead: search.lead_for(Color::Black),
        best: search.best(None).and_then(|node| node.action.point()),
        is_choice: choice.is_some(),
        is_fatal: choice.is_some_and(|play| escapes(&game, play.action).is_some()),
    }
}
