//! One move's thought, in short steps.

use std::sync::Arc;

use super::manners::{self, Survey};
use super::{Choice, Level, Memory, Reason, Settings, attention, next_handicap_stone};
use crate::engine::life::Judge;
use crate::engine::network::Network;
use crate::engine::random::Random;
use crate::engine::search::{Search, Tree};
use crate::game::{Game, Play};
use crate::point::{Move, Point, PointSet};

/// The rest of the time is kept for the stages after the search.
const SEARCH_TIME_SHARE: f32 = 0.9;
/// Each of those stages gets one visit for this many of the search's, and at least a few.
const VISITS_PER_EXTRA: u32 = 8;
const FEWEST_EXTRA_VISITS: u32 = 6;
/// Each time the search is allowed this many more visits, the position is also evaluated in one
/// more of its eight orientations.
const VISITS_PER_LOOK: u32 = 40;
/// It varies its first moves: one for this many points of the board.
const POINTS_PER_OPENING_MOVE: usize = 10;
/// One oversight loses a game of Capture Go, so every level but the lowest sees more moves.
const CAPTURE_GO_EYESIGHT_FACTOR: usize = 8;

/// While a pass would cost more points than this, the game is not near its end, and any move is
/// allowed.
const LARGEST_ENDING_STAKE: f32 = 4.0;
/// After that, a move that looks needless is played only if it gains this many points.
const GAIN_OVER_MANNERS: f32 = 1.5;

/// The search for one move. It reads no clock: call [`Thinking::step`] until it answers.
pub struct Thinking {
    game: Game,
    settings: Settings,
    network: Arc<Network>,
    random: Random,
    search: Search,
    /// The search of what the opponent would do after a pass.
    probe: Search,
    stage: Stage,
}

/// The stages come in this order, and most moves need few of them.
enum Stage {
    /// With every move in view. A weak level skips this.
    Searching,
    /// Nothing seems left to play. Before a pass, the judge says which stones are dead...
    Judging(Box<Judge>),
    /// ...and the probe looks for what the opponent could do next.
    Probing {
        dead: PointSet,
    },
    /// Only these points are searched: those that occur to a weak level, or that are still worth
    /// playing.
    Narrowing {
        points: PointSet,
        visits_left: u32,
    },
    Done(Choice),
}

impl Thinking {
    pub fn new(
        game: &Game,
        mut settings: Settings,
        network: Arc<Network>,
        memory: Option<Memory>,
    ) -> Thinking {
        // The position is part of the seed, so that one seed serves a whole game.
        let mut random = Random::new(settings.seed ^ game.board().hash());
        let tree = memory.and_then(|memory| memory.recall(game, settings.level, &network));
        let mut after_pass = game.clone();
        after_pass.force(Play {
            color: game.turn(),
            action: Move::Pass,
        });
        let share = settings.level.share_on(game.size());
        settings.visits = ((settings.visits as f32 * share).round() as u32).max(1);
        if game.terms().rules.capture_target.is_some() {
            let factor = settings.level.capture_go_factor();
            settings.visits = settings.visits.saturating_mul(factor);
        }
        let mut search = |game, tree| Search::new(game, network.clone(), tree, random.fork());
        Thinking {
            search: search(game, tree.unwrap_or_else(Tree::new)),
            probe: search(&after_pass, Tree::new()),
            game: game.clone(),
            settings,
            network,
            random,
            stage: Stage::Searching,
        }
    }

    /// Asks the network once at most. `time_spent` is the share of the caller's time limit that
    /// has gone, or zero if there is none: from one on, it does the least that it can.
    pub fn step(&mut self, time_spent: f32) -> Option<Choice> {
        let is_late = time_spent >= 1.0;
        let extra_visits = self.extra_visits();
        match &mut self.stage {
            Stage::Searching => self.search_on(time_spent),
            Stage::Judging(judge) => {
                let dead = judge
                    .step()
                    .map(|judgement| judgement.dead.into_iter().collect());
                if let Some(dead) = dead.or_else(|| is_late.then(|| self.likely_dead())) {
                    self.stage = Stage::Probing { dead };
                }
            }
            Stage::Probing { .. }
                if self.probe.forecast().evaluations() < extra_visits && !is_late =>
            {
                self.probe.explore(None);
            }
            Stage::Probing { dead } => {
                let survey = Survey::new(&self.game, *dead);
                let open = survey.last_points(self.search.forecast(), self.probe.forecast());
                if open.is_empty() {
                    self.decide(survey.spare_eye());
                } else {
                    self.choose_among(open);
                }
            }
            Stage::Narrowing {
                points,
                visits_left,
            } if *visits_left > 0 && !is_late => {
                self.search.explore(Some(points));
                *visits_left -= 1;
            }
            Stage::Narrowing { points, .. } => {
                let points = *points;
                self.decide(self.favorite(&points));
            }
            Stage::Done(choice) => return Some(*choice),
        }
        None
    }

    /// What the next move's [`Thinking`] can start from.
    pub fn into_memory(self) -> Memory {
        Memory {
            game: self.game,
            level: self.settings.level,
            network: self.network,
            tree: self.search.into_tree(),
        }
    }

    fn is_weak(&self) -> bool {
        self.settings.level.eyesight(self.game.size()).is_some()
    }

    fn extra_visits(&self) -> u32 {
        (self.search.forecast().evaluations() / VISITS_PER_EXTRA).max(FEWEST_EXTRA_VISITS)
    }

    fn search_on(&mut self, time_spent: f32) {
        if self.game.free_stones() > 0 {
            return self.decide(next_handicap_stone(self.game.board()));
        }
        let done = self.search.forecast().evaluations();
        let left = self.settings.visits.saturating_sub(done);
        let is_decided = self.search.lead_in_visits() >= left || self.search.tree().is_full();
        if is_decided || self.is_weak() || time_spent >= SEARCH_TIME_SHARE {
            self.conclude();
        } else if done < (self.settings.visits / VISITS_PER_LOOK).min(8) {
            self.search.look();
        } else {
            self.search.explore(None);
        }
    }

    fn conclude(&mut self) {
        if self.settings.level > Level::LOWEST
            && let Some(point) = manners::winning_capture(&self.game)
        {
            return self.decide(Some(point));
        }
        let survey = Survey::new(&self.game, self.likely_dead());
        let open = survey.open_points(self.search.forecast());
        let stake = self.search.outlook().lead + self.probe.outlook().lead;
        let best = self.search.best(None).and_then(|best| best.action.point());
        if open.is_empty() && self.is_capture_go() {
            self.decide(None);
        } else if open.is_empty() {
            self.stage = Stage::Judging(Box::new(Judge::new(&self.game, Some(&self.network))));
        } else if best.is_some() && stake > LARGEST_ENDING_STAKE && !self.is_capture_go() {
            // A weak level gets one more move in view, which may be a defence or a ko threat.
            self.choose_among(open | best.into_iter().collect());
        } else {
            self.choose_among(open);
        }
    }

    fn choose_among(&mut self, open: PointSet) {
        if let Some(mut eyesight) = self.settings.level.eyesight(self.game.size()) {
            if self.settings.level == Level::LOWEST {
                eyesight = attention::eased(eyesight, &self.game, &self.search);
            }
            if self.is_capture_go() && self.settings.level > Level::LOWEST {
                eyesight.moves *= CAPTURE_GO_EYESIGHT_FACTOR;
            }
            let points =
                attention::notice(&self.game, &self.search, &open, eyesight, &mut self.random);
            self.stage = Stage::Narrowing {
                points,
                visits_left: self.settings.visits - 1,
            };
            return;
        }
        let best = self.search.best(None).and_then(|best| best.action.point());
        let opening_moves = self.game.size().area() / POINTS_PER_OPENING_MOVE;
        let varied = (self.game.move_number() as usize) < opening_moves && !self.is_capture_go();
        let varied = varied.then(|| self.search.any_of_the_best(&mut self.random));
        match varied.flatten().or(best) {
            Some(point) if open.contains(point) => self.decide(Some(point)),
            _ => {
                self.stage = Stage::Narrowing {
                    points: open,
                    visits_left: self.extra_visits(),
                };
            }
        }
    }

    /// The best of these points, unless the search has found something clearly better.
    fn favorite(&self, points: &PointSet) -> Option<Point> {
        let (best, polite) = (self.search.best(None)?, self.search.best(Some(points))?);
        let gain = best.outlook.lead - polite.outlook.lead;
        let is_better =
            !self.is_weak() && best.visits > FEWEST_EXTRA_VISITS && gain > GAIN_OVER_MANNERS;
        let better = best.action.point().filter(|_| is_better);
        better.or(polite.action.point())
    }

    fn decide(&mut self, point: Option<Point>) {
        let (board, color) = (self.game.board(), self.game.turn());
        self.stage = Stage::Done(Choice {
            action: point.map_or(Move::Pass, Move::Play),
            // With nothing left to play, the count is a kinder end than a resignation.
            resigns: point.is_some()
                && self.settings.level.resigns()
                && manners::is_hopeless(&self.game, &self.search),
            reason: point.and_then(|point| Reason::of(board, point, color)),
            evaluations: self.search.forecast().evaluations() + self.probe.forecast().evaluations(),
        });
    }

    fn likely_dead(&self) -> PointSet {
        if self.is_capture_go() {
            return PointSet::EMPTY;
        }
        manners::likely_dead(&self.game, self.search.forecast())
    }

    fn is_capture_go(&self) -> bool {
        self.game.terms().rules.capture_target.is_some()
    }
}
