//! Playing a record's nodes on a game.

use super::{NodeId, Record};
use crate::board::Position;
use crate::color::Color;
use crate::game::Game;
use crate::point::PointSet;

const MOST_MOVES_REVIEWED: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a line of more than {MOST_MOVES_REVIEWED} moves is too long to review")]
pub struct TooLongToReview;

impl Record {
    /// The game after the root node.
    pub fn start(&self) -> Game {
        let mut position = Position::new(self.size());
        self.root().apply_setup(&mut position);
        let turn = self.turn_after_setup(NodeId::ROOT, &position);
        let (turn, past) = (turn.unwrap_or(Color::Black), self.root().past(self.size()));
        let mut game = Game::after(past, &position, turn, self.terms());
        if let Some(play) = self.root().play {
            game.force(play);
        }
        game
    }

    /// Plays a node on the game as its parent left it, legal or not, and
    /// returns the stones that its move took off.
    pub fn apply(&self, id: NodeId, game: &mut Game) -> PointSet {
        let node = &self[id];
        if self.starts_anew(id, game) {
            let mut position = game.board().position();
            node.apply_setup(&mut position);
            let turn = self.turn_after_setup(id, &position);
            game.set_up(&position, turn.unwrap_or(game.turn()));
        }
        node.play.map_or(PointSet::EMPTY, |play| game.force(play))
    }

    fn starts_anew(&self, id: NodeId, game: &Game) -> bool {
        let node = &self[id];
        let changes_turn = node.turn().is_some_and(|turn| turn != game.turn());
        node.has_setup() || node.play.is_none() && changes_turn
    }

    /// A line from the root as the engine reviews it: a transcript of each stretch of moves
    /// between set-ups, and last of the final position.
    #[doc(hidden)]
    pub fn transcripts(&self, line: &[NodeId]) -> Result<Vec<Vec<i32>>, TooLongToReview> {
        if line.iter().filter(|&&id| self[id].play.is_some()).count() > MOST_MOVES_REVIEWED {
            return Err(TooLongToReview);
        }
        let mut game = self.start();
        let mut transcripts = Vec::new();
        let mut moves_written = 0;
        for &id in line.iter().skip(1) {
            if self.starts_anew(id, &game) && game.move_number() > moves_written {
                transcripts.push(game.transcript());
                moves_written = game.move_number();
            }
            self.apply(id, &mut game);
        }
        transcripts.push(game.transcript());
        Ok(transcripts)
    }

    /// The game at the end of the main line, and the node there.
    pub fn replay(&self) -> (Game, NodeId) {
        let mut game = self.start();
        let mut last = NodeId::ROOT;
        for id in self.line_from(NodeId::ROOT).skip(1) {
            self.apply(id, &mut game);
            last = id;
        }
        (game, last)
    }

    /// By `PL`, else whoever does move next, else White after handicap stones.
    fn turn_after_setup(&self, id: NodeId, position: &Position) -> Option<Color> {
        // A bound keeps a long run of set-up nodes from costing its square.
        const LOOK_AHEAD: usize = 8;
        let ahead = self.line_from(id).take(LOOK_AHEAD);
        // A move after a later `PL` says nothing of whose turn it is here.
        let mover = ahead
            .take_while(|&next| self[next].play.is_some() || self[next].turn().is_none())
            .find_map(|next| self[next].play)
            .map(|play| play.color);
        let is_handicap = self.handicap() >= 2
            && !position.stones(Color::Black).is_empty()
            && position.stones(Color::White).is_empty();
        let after_handicap = is_handicap.then_some(Color::White);
        self[id].turn().or(mover).or(after_handicap)
    }
}
