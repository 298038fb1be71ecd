//! One move held against the best other move: each is played, and searched for as long.

use std::sync::Arc;

use super::capture_go::escapes;
use super::comparison::{Comparison, Outcome};
use super::mistake::{Lines, Mistake, Part};
use crate::color::Color;
use crate::engine::estimate::rounded;
use crate::engine::network::Network;
use crate::engine::search::Search;
use crate::game::{Game, Play};
use crate::point::{Move, PointSet};

/// Two searches of equally good moves differ by up to this, and more for each line of the board.
const NOISE: f32 = 1.5;
const NOISE_PER_LINE: f32 = 0.1;
/// The same in Capture Go, where a lead is a number of prisoners.
const NOISE_IN_CAPTURE_GO: f32 = 0.8;
const LOSS_OF_A_CAPTURE: f32 = 1.0;
/// A pass only shows what was settled anyway, so it gets this part of the visits.
const PASS_DIVISOR: u32 = 3;

pub(super) fn noise(game: &Game) -> f32 {
    match game.terms().rules.capture_target {
        Some(_) => NOISE_IN_CAPTURE_GO,
        None => NOISE + NOISE_PER_LINE * (game.size().area() as f32).sqrt(),
    }
}

pub struct Weighing {
    game: Game,
    network: Arc<Network>,
    played: Move,
    /// In Capture Go, the points that do not lose, if the move that was played does.
    escapes: Option<PointSet>,
    /// The points that a better move is chosen among, if not all.
    wanted: Option<PointSet>,
    may_choose_again: bool,
    /// Until a better move has been chosen, it is searched for here.
    choosing: Option<Search>,
    better: Option<Move>,
    /// After the move that was played, after the better one, and after a pass.
    outcomes: Vec<Search>,
}

impl Weighing {
    pub fn new(game: Game, played: Move, better: Option<Move>, network: Arc<Network>) -> Weighing {
        let escapes = escapes(&game, played);
        Weighing {
            escapes,
            wanted: escapes,
            may_choose_again: better.is_none() && game.terms().rules.capture_target.is_none(),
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
        self.advance_loss(visits)
            || self.deepen(2, Move::Pass, visits.div_ceil(PASS_DIVISOR))
            || self.choose_again()
    }

    /// A forcing move elsewhere can seem best by putting the loss beyond the search. It would teach
    /// nothing, so the choice is made once more, where the loss lies.
    fn choose_again(&mut self) -> bool {
        if !std::mem::take(&mut self.may_choose_again) {
            return false;
        }
        let focus = self.comparison(self.first_moves(), None).focus();
        let better = self.better.and_then(Move::point);
        self.wanted = focus.filter(|focus| better.is_some_and(|at| !focus.contains(at)));
        if self.wanted.is_some() {
            self.better = None;
            self.outcomes.truncate(1);
        }
        self.wanted.is_some()
    }

    /// The same, for as much as [`Weighing::loss`] needs.
    pub(super) fn advance_loss(&mut self, visits: u32) -> bool {
        let Some(better) = self.better else {
            self.choose(visits);
            return true;
        };
        self.deepen(0, self.played, visits) || self.deepen(1, better, visits)
    }

    fn deepen(&mut self, index: usize, action: Move, visits: u32) -> bool {
        if let Some(search) = self.outcomes.get_mut(index) {
            return search.deepen(visits);
        }
        let after = self.game.after_move(action);
        self.outcomes.push(Search::of(&after, &self.network));
        true
    }

    fn choose(&mut self, visits: u32) {
        let Some(search) = &mut self.choosing else {
            let mut search = Search::of(&self.game, &self.network);
            search.keep_first_moves(|action| {
                let is_in = |points: PointSet| action.point().is_some_and(|at| points.contains(at));
                action != self.played && self.wanted.is_none_or(is_in)
            });
            self.choosing = Some(search);
            return;
        };
        if !search.deepen(visits) {
            self.better = Some(search.best(None).map_or(self.played, |node| node.action));
            self.choosing = None;
        }
    }

    /// Black minus White after the better move, and after the one that was played.
    pub(super) fn leads(&self) -> [f32; 2] {
        [1, 0].map(|index| self.outcomes[index].lead_for(Color::Black))
    }

    /// This and what follows may be asked only once `advance` has returned false.
    pub fn loss(&self) -> f32 {
        let [better, played] = self.leads();
        let loss = (better - played) * self.game.turn().sign();
        let escapes = self.escapes.zip(self.better.and_then(Move::point));
        // Playouts think little of a weak position, even where the game could still be saved.
        match escapes.is_some_and(|(escapes, better)| escapes.contains(better)) {
            true => loss.max(LOSS_OF_A_CAPTURE),
            false => loss,
        }
    }

    pub fn is_mistake(&self) -> bool {
        self.loss() > noise(&self.game)
    }

    /// The move that was played and the better one, each as the start of a line.
    fn first_moves(&self) -> [Vec<Move>; 2] {
        [self.played, self.better.unwrap_or(self.played)].map(|action| vec![action])
    }

    fn comparison(&self, [played, better]: [Vec<Move>; 2], next: Option<Play>) -> Comparison<'_> {
        let outcome = |index: usize, line: Vec<Move>| Outcome {
            game: self.game.after_move(line[0]),
            forecast: self.outcomes[index].forecast(),
            lead: self.outcomes[index].lead_for(self.game.turn()),
            line,
        };
        Comparison {
            game: &self.game,
            played: outcome(0, played),
            better: outcome(1, better),
            passed: outcome(2, vec![Move::Pass]),
            next,
        }
    }

    /// The move that was played is answered where the loss lies, with no forcing move elsewhere first.
    fn lines(&mut self) -> [Vec<Move>; 2] {
        let [played, better] = self.first_moves();
        let focus = self.comparison(self.first_moves(), None).focus();
        let answer = focus.and_then(|focus| self.outcomes[0].best(Some(&focus)));
        let answer = answer
            .filter(|node| node.visits > 0)
            .map(|node| node.action);
        [
            self.outcomes[0].line(&played, answer),
            self.outcomes[1].line(&better, None),
        ]
    }

    /// `next` is the move that followed in the game, if one did.
    pub fn explain(&mut self, move_number: u32, next: Option<Play>) -> Mistake {
        let mut lines = self.lines();
        let (game, color, loss) = (&self.game, self.game.turn(), self.loss());
        let actions = [lines[0][0], lines[1][0]];
        let finding = self.comparison(lines.clone(), next).find_cause();
        let (mut stones, mut area) = (PointSet::EMPTY, PointSet::EMPTY);
        if let Some(finding) = &finding {
            (stones, area) = (finding.stones, finding.area);
            let mut lines = lines.iter_mut();
            let proved = lines.find(|line| line.first() == finding.proof.first());
            if let Some(line) = proved.filter(|_| finding.proof.len() > 1) {
                line.clone_from(&finding.proof);
            }
        }
        let [played, better] = lines.map(|line| line.into_iter().map(Move::point).collect());
        Mistake {
            move_number,
            color,
            point: actions[0].point(),
            loss: rounded(loss, 10.0),
            better: actions[1].point(),
            cause: finding.as_ref().map(|finding| finding.cause),
            stones: stones.to_vec(),
            area: area.to_vec(),
            part: Part::of(stones | area, game.size()),
            key: finding.and_then(|finding| finding.key),
            lines: Lines { played, better },
            oversight: None,
        }
    }
}
