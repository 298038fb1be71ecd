//! One move's thought, in short steps.

use super::manners::{self, Survey};
use super::{Choice, Level, Memory, Reason, Settings, next_handicap_stone, novice};
use crate::engine::life::Judge;
use crate::engine::random::Random;
use crate::engine::search::{Search, Tree};
use crate::game::{Game, Play};
use crate::point::{Move, Point, PointSet};

/// A step plays out about this many points of board, which takes a millisecond or so.
const POINTS_PER_STEP: usize = 1_500;
/// Every level needs this many playouts to see whose points are whose.
const FEWEST_PLAYOUTS: u32 = 128;
/// The rest of the time is kept for the stages after the search.
const SEARCH_TIME_SHARE: f32 = 0.8;
/// Each of those stages gets one playout for this many of the search's.
const PLAYOUTS_PER_EXTRA: u32 = 4;

/// A move with fewer visits is too uncertain to overrule good manners.
const TRUSTED_VISITS: u32 = 200;
/// How much better a move must be, to be played where all looks settled: at home...
const GAIN_AT_HOME: f32 = 0.03;
/// ...and in the opponent's area, where luck in the playouts flatters hopeless tries.
const GAIN_ABROAD: f32 = 0.08;

/// The search for one move. It reads no clock: call [`Thinking::step`] until it answers.
pub struct Thinking {
    game: Game,
    settings: Settings,
    random: Random,
    search: Search,
    /// Playouts through the tree in the first stage.
    explored: u32,
    /// Playouts in the second search, for the opponent.
    probed: u32,
    stage: Stage,
}

/// The stages come in this order, and most moves need the first alone.
enum Stage {
    Searching,
    /// Nothing seems left to play. Before a pass, the judge says which stones are dead...
    Judging(Box<Judge>),
    /// ...and a second search looks for what the opponent could do next.
    Probing {
        dead: PointSet,
        probe: Box<Search>,
    },
    /// The search's best move looks needless, so the open points get a closer look.
    Narrowing {
        open: PointSet,
        playouts: u32,
    },
    Done(Choice),
}

impl Thinking {
    pub fn new(game: &Game, settings: Settings, memory: Option<Memory>) -> Thinking {
        // The position is part of the seed, so that one seed serves a whole game.
        let mut random = Random::new(settings.seed ^ game.board().hash());
        let tree = memory.and_then(|memory| memory.recall(game, settings.level));
        Thinking {
            game: game.clone(),
            settings,
            search: Search::new(game, tree.unwrap_or_else(Tree::new), random.fork()),
            random,
            explored: 0,
            probed: 0,
            stage: Stage::Searching,
        }
    }

    /// Works for about a millisecond. `time_spent` is the share of the caller's time limit
    /// that has gone, or zero if there is none: from one on, it does the least that it can.
    pub fn step(&mut self, time_spent: f32) -> Option<Choice> {
        let is_late = time_spent >= 1.0;
        let extra = if is_late {
            0
        } else {
            self.explored / PLAYOUTS_PER_EXTRA
        };
        for _ in 0..POINTS_PER_STEP / self.game.size().area() {
            match &mut self.stage {
                Stage::Searching => self.search_on(time_spent),
                Stage::Judging(judge) => {
                    if let Some(judgement) = judge.step() {
                        self.start_probe(judgement.dead.into_iter().collect());
                    } else if is_late {
                        self.start_probe(self.likely_dead());
                    }
                    break;
                }
                Stage::Probing { probe, .. } if self.probed < extra.max(FEWEST_PLAYOUTS) => {
                    probe.explore();
                    self.probed += 1;
                }
                Stage::Probing { dead, probe } => {
                    let survey = Survey::new(&self.game, self.search.start(), *dead);
                    let open = survey.last_points(self.search.forecast(), probe.forecast());
                    if open.is_empty() {
                        self.decide(survey.spare_eye());
                    } else {
                        self.choose_among(open);
                    }
                }
                Stage::Narrowing { open, playouts } if *playouts < extra => {
                    self.search.explore_among(open);
                    *playouts += 1;
                }
                Stage::Narrowing { open, .. } => {
                    let open = *open;
                    self.decide(self.favorite(&open));
                }
                Stage::Done(choice) => return Some(*choice),
            }
        }
        None
    }

    /// What the next move's [`Thinking`] can start from.
    pub fn into_memory(self) -> Memory {
        Memory {
            game: self.game,
            level: self.settings.level,
            tree: self.search.into_tree(),
        }
    }

    fn search_on(&mut self, time_spent: f32) {
        if self.game.free_stones() > 0 {
            return self.decide(next_handicap_stone(self.game.board()));
        }
        let left = self.settings.playouts - self.explored;
        let is_late = time_spent >= SEARCH_TIME_SHARE && self.explored >= FEWEST_PLAYOUTS;
        if self.search.forecast().playouts().saturating_add(left) < FEWEST_PLAYOUTS {
            self.search.sample();
        } else if left > 0 && !is_late && !self.is_decided(left) {
            self.search.explore();
            self.explored += 1;
        } else {
            self.conclude();
        }
    }

    /// Whether the playouts that are left could not change the best move.
    fn is_decided(&self, left: u32) -> bool {
        self.explored > 0
            && self.explored.is_multiple_of(FEWEST_PLAYOUTS)
            && self.search.lead_in_visits() > left
    }

    fn conclude(&mut self) {
        let survey = Survey::new(&self.game, self.search.start(), self.likely_dead());
        let open = survey.open_points(self.search.forecast());
        if !open.is_empty() {
            self.choose_among(open);
        } else if self.is_capture_go() {
            self.decide(None);
        } else {
            self.stage = Stage::Judging(Box::new(Judge::new(&self.game)));
        }
    }

    fn start_probe(&mut self, dead: PointSet) {
        let mut after_pass = self.game.clone();
        after_pass.force(Play {
            color: self.game.turn(),
            action: Move::Pass,
        });
        let probe = Box::new(Search::new(&after_pass, Tree::new(), self.random.fork()));
        self.stage = Stage::Probing { dead, probe };
    }

    fn choose_among(&mut self, open: PointSet) {
        if self.settings.level == Level::LOWEST {
            let point = novice::choose(&self.search, &open, &mut self.random);
            return self.decide(point);
        }
        match self.search.best().and_then(|best| best.action().point()) {
            Some(point) if open.contains(point) => self.decide(Some(point)),
            _ => self.stage = Stage::Narrowing { open, playouts: 0 },
        }
    }

    /// The best of the open points, unless the search is sure of something better.
    fn favorite(&self, open: &PointSet) -> Option<Point> {
        let best = self.search.best()?;
        let polite = self.search.best_among(open)?;
        let is_abroad = |point| self.search.forecast().hold(point, self.game.turn()) < 0.0;
        let needed_gain = match best.action() {
            Move::Play(point) if !is_abroad(point) => GAIN_AT_HOME,
            _ => GAIN_ABROAD,
        };
        let is_sure = best.visits >= TRUSTED_VISITS && best.value() > polite.value() + needed_gain;
        if is_sure { best } else { polite }.action().point()
    }

    fn decide(&mut self, point: Option<Point>) {
        let forecast = self.search.forecast();
        let (board, color) = (self.game.board(), self.game.turn());
        self.stage = Stage::Done(Choice {
            action: point.map_or(Move::Pass, Move::Play),
            // With nothing left to play, the count is a kinder end than a resignation.
            resigns: point.is_some()
                && self.settings.level.resigns()
                && manners::is_hopeless(&self.game, forecast),
            reason: point.and_then(|point| Reason::of(board, point, color)),
            playouts: forecast.playouts() + self.probed,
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
