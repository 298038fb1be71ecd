//! One move held against the best other move: each is played, and searched for as long.

use std::sync::Arc;

use super::cause::{Cause, Comparison};
use crate::color::Color;
use crate::engine::estimate::rounded;
use crate::engine::network::Network;
use crate::engine::random::Random;
use crate::engine::search::{Search, Tree};
use crate::game::{Game, Play};
use crate::point::{Move, Point};

/// Two searches of equally good moves differ by up to this, and more for each line of the board.
const NOISE: f32 = 1.5;
const NOISE_PER_LINE: f32 = 0.1;
/// The same in Capture Go, where a lead is a number of prisoners.
const NOISE_IN_CAPTURE_GO: f32 = 0.8;
const LOSS_OF_A_CAPTURE: f32 = 1.0;

/// A move that cost points. Of any move here, `None` is a pass.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct Mistake {
    pub move_number: u32,
    pub color: Color,
    pub point: Option<Point>,
    /// In points, beside `better`.
    pub loss: f64,
    pub better: Option<Point>,
    /// What the opponent does best to answer.
    pub reply: Option<Point>,
    pub cause: Option<Cause>,
    /// The stones or points that the cause speaks of.
    pub marked: Vec<Point>,
    /// Moves in turn that show the cause, from the position before the mistake.
    #[cfg_attr(feature = "wasm", tsify(type = "(Point | undefined)[]"))]
    pub proof: Vec<Option<Point>>,
    /// The points that changed hands.
    pub area: Vec<Point>,
}

pub struct Weighing {
    game: Game,
    network: Arc<Network>,
    played: Move,
    /// Until a better move has been chosen, it is searched for here.
    choosing: Option<Search>,
    better: Option<Move>,
    /// After the move that was played, and after the better one.
    outcomes: Vec<Search>,
}

impl Weighing {
    pub fn new(game: Game, played: Move, better: Option<Move>, network: Arc<Network>) -> Weighing {
        Weighing {
            game,
            network,
            played,
            choosing: None,
            better,
            outcomes: Vec::new(),
        }
    }

    /// Asks the network once, or returns false if each search has had this many visits.
    pub fn advance(&mut self, visits: u32) -> bool {
        let Some(better) = self.better else {
            self.choose(visits);
            return true;
        };
        if let Some(&action) = [self.played, better].get(self.outcomes.len()) {
            self.outcomes.push(self.search(&self.after(action)));
            return true;
        }
        self.outcomes.iter_mut().any(|search| search.deepen(visits))
    }

    fn choose(&mut self, visits: u32) {
        let Some(search) = &mut self.choosing else {
            let mut search = self.search(&self.game);
            search.forbid(self.played);
            self.choosing = Some(search);
            return;
        };
        if !search.deepen(visits) {
            self.better = Some(search.best(None).map_or(self.played, |node| node.action));
            self.choosing = None;
        }
    }

    fn search(&self, game: &Game) -> Search {
        Search::new(
            game,
            self.network.clone(),
            Tree::new(),
            Random::new(game.board().hash()),
        )
    }

    fn after(&self, action: Move) -> Game {
        let mut game = self.game.clone();
        game.force(Play {
            color: game.turn(),
            action,
        });
        game
    }

    /// Black minus White after the better move, and after the one that was played.
    pub(super) fn leads(&self) -> [f32; 2] {
        [1, 0].map(|index| self.outcomes[index].lead_for(Color::Black))
    }

    /// This and what follows may be asked only once `advance` has returned false.
    pub fn loss(&self) -> f32 {
        let [better, played] = self.leads();
        let loss = (better - played) * self.game.turn().sign();
        let is_fatal = |action| can_win_by_capture(&self.after(action));
        // Playouts think little of a weak position, even where the game could still be saved.
        if is_fatal(self.played) && !self.better.is_none_or(is_fatal) {
            return loss.max(LOSS_OF_A_CAPTURE);
        }
        loss
    }

    pub(super) fn noise(&self) -> f32 {
        match self.game.terms().rules.capture_target {
            Some(_) => NOISE_IN_CAPTURE_GO,
            None => NOISE + NOISE_PER_LINE * (self.game.size().area() as f32).sqrt(),
        }
    }

    pub fn is_mistake(&self) -> bool {
        self.loss() > self.noise()
    }

    /// `next` is the move that followed in the game, if one did.
    pub fn explain(&self, move_number: u32, next: Option<Play>) -> Mistake {
        let better = self.better.unwrap_or(self.played);
        let reply = self.outcomes[0]
            .best(None)
            .map_or(Move::Pass, |node| node.action);
        let comparison = Comparison {
            game: &self.game,
            played: self.played,
            better,
            reply,
            next,
            after_played: (self.after(self.played), self.outcomes[0].forecast()),
            after_better: (self.after(better), self.outcomes[1].forecast()),
        };
        let finding = comparison.find_cause();
        let proof = finding.iter().flat_map(|finding| &finding.proof);
        Mistake {
            move_number,
            color: self.game.turn(),
            point: self.played.point(),
            loss: rounded(self.loss(), 10.0),
            better: better.point(),
            reply: reply.point(),
            cause: finding.as_ref().map(|finding| finding.cause),
            proof: proof.map(|action| action.point()).collect(),
            marked: finding.map_or(Vec::new(), |finding| finding.marked.to_vec()),
            area: comparison.lost_area().to_vec(),
        }
    }
}

/// Whether the side to play can win a game of Capture Go with one move.
fn can_win_by_capture(game: &Game) -> bool {
    let wins = |point: Point| {
        let mut after = game.clone();
        after.play(Move::Play(point)).is_ok() && after.capture_winner() == Some(game.turn())
    };
    let is_by_atari = |point: &Point| {
        let mut liberties = point
            .neighbors()
            .into_iter()
            .map(|at| game.board().liberty_count(at));
        liberties.any(|count| count == 1)
    };
    let mut points = game.size().points().into_iter().filter(is_by_atari);
    game.terms().rules.capture_target.is_some() && points.any(wins)
}
