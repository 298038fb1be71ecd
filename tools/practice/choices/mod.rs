//! Finds whole boards on which one move matters much more than two others that tempt.
//!
//! The network proposes each problem and what is said of its moves. KataGo must bear it all out.

mod decoys;
mod prospect;
mod purpose;

use tengen::board::Position;
use tengen::color::Color::{Black, White};
use tengen::engine::random::Random;
use tengen::game::Game;
use tengen::point::{Point, PointSet};

use crate::geometry::{as_black, beside, heights, near};
use crate::grade::grade_of_choice;
use crate::harvest::Harvest;
use crate::instinct::Instinct;
use crate::problem::Problem;
use crate::question::{Question, Task};
use crate::theme::Theme;
use crate::tree::{Branch, played};
use decoys::Decoy;
use prospect::Prospect;
use purpose::Purpose;

const FIRST_MOMENT: usize = 2;
/// Two problems from one game are at least so many moves apart.
const MOVES_BETWEEN_PROBLEMS: usize = 15;
const MOVES_COMPARED: usize = 3;
/// In a lopsided game no move matters.
const LARGEST_LEAD: f32 = 35.0;
/// The opponent takes the point that mattered if it plays within so many steps of it.
const REACH_OF_A_REPLY: u8 = 2;
/// A problem's wrong moves lose at least one of these, so that the grades vary.
const LEAST_LOSSES: [f32; 4] = [3.5, 4.0, 5.0, 8.0];
/// So early, even a poor move keeps most of its value.
const SHARE_LOST_IN_AN_OPENING: f32 = 0.7;

/// A position with Black to play, and its best move.
struct Scene {
    task: Task,
    game: Game,
    instinct: Instinct,
    best: Point,
    after_best: Prospect,
    after_pass: Prospect,
}

pub fn mine(moments: &[Game], seed: u64, harvest: &mut Harvest) {
    let mut random = Random::new(seed);
    let mut next = FIRST_MOMENT;
    while let Some(game) = moments.get(next) {
        let least_loss = LEAST_LOSSES[random.below(LEAST_LOSSES.len())];
        let least_loss = match is_opening(&game.position()) {
            true => least_loss * SHARE_LOST_IN_AN_OPENING,
            false => least_loss,
        };
        let problem = Scene::at(game, harvest).and_then(|scene| scene.problem(least_loss, harvest));
        next += match problem.is_some_and(|problem| harvest.add(problem)) {
            true => MOVES_BETWEEN_PROBLEMS,
            false => 1,
        };
    }
}

/// Up to 25 stones on 19×19, and 17 on 13×13.
fn is_opening(position: &Position) -> bool {
    position.occupied().len() <= usize::from(position.size().width()) * 4 / 3
}

impl Scene {
    /// The learner sees no history, so neither does the network, and there must be no ko.
    fn at(moment: &Game, harvest: &Harvest) -> Option<Scene> {
        let task = Task {
            position: as_black(&moment.position(), moment.turn()),
            question: Question::Choose,
            marked: PointSet::EMPTY,
        };
        let game = task.game();
        let instinct = Instinct::at(&game);
        if moment.ko().is_some() || instinct.lead().abs() > LARGEST_LEAD {
            return None;
        }
        let likeliest = instinct.ranked(task.position.empty());
        // Most moves of a game go on with a fight at close quarters, which few themes can use.
        let is_close =
            beside(game.size(), task.position.stones(Black)).contains(*likeliest.first()?);
        let fights = [Theme::WeakGroups, Theme::LettingGo, Theme::NeedlessMoves];
        if is_close && !fights.iter().any(|&theme| harvest.wants(theme)) {
            return None;
        }
        let tried = likeliest.into_iter().take(MOVES_COMPARED);
        let (best, after_best) = tried
            .filter_map(|point| Some((point, Prospect::at(&played(&game, point)?))))
            .max_by(|a, b| a.1.lead().total_cmp(&b.1.lead()))?;
        let passed = Game::from_position(&task.position, White, *game.terms());
        let is_plain = heights(game.size(), best)[0] > 1 && played(&game, best)?.ko().is_none();
        is_plain.then(|| Scene {
            after_pass: Prospect::at(&passed),
            task,
            game,
            instinct,
            best,
            after_best,
        })
    }

    /// White's likeliest move where the best one was, and what comes of it.
    fn punishment(&self, game: &Game, prospect: &Prospect) -> Option<(Point, Prospect)> {
        let place = near(game.size(), PointSet::single(self.best), REACH_OF_A_REPLY);
        let reply = prospect.likeliest(place & game.position().empty())?;
        Some((reply, Prospect::at(&played(game, reply)?)))
    }

    /// A move that adds to dead stones, or a needless one, gives its theme to the problem.
    fn problem(&self, least_loss: f32, harvest: &Harvest) -> Option<Problem> {
        let purpose = self.purpose()?;
        let themes = [Theme::LettingGo, Theme::NeedlessMoves]
            .into_iter()
            .chain(purpose.theme);
        let mut wanted = themes.filter(|&theme| harvest.wants(theme));
        wanted.find_map(|theme| {
            let first = match theme {
                Theme::LettingGo => self.hopeless_move(least_loss)?,
                Theme::NeedlessMoves => self.needless_move(least_loss)?,
                _ => self.move_elsewhere(&purpose, least_loss, None)?,
            };
            let second = self.move_elsewhere(&purpose, least_loss, Some(first.point))?;
            let problem = self.pose(theme, &purpose, [first, second]);
            harvest.wants_grade(theme, problem.grade).then_some(problem)
        })
    }

    fn pose(&self, theme: Theme, purpose: &Purpose, decoys: [Decoy; 2]) -> Problem {
        let gap = decoys[0].loss.min(decoys[1].loss);
        let (praise, marked) = match theme {
            Theme::LettingGo => ("lets-go", decoys[0].stones),
            Theme::NeedlessMoves => ("needs-nothing", decoys[0].stones),
            _ => (purpose.praise, purpose.stones),
        };
        let mut answers = vec![Branch {
            remark: Some(praise.into()),
            marked,
            ..Branch::new(self.best, true, Vec::new())
        }];
        answers.extend(decoys.map(|decoy| Branch {
            remark: Some(decoy.remark.into()),
            marked: decoy.stones,
            ..Branch::new(
                decoy.point,
                false,
                vec![Branch::new(decoy.reply, false, Vec::new())],
            )
        }));
        Problem {
            theme,
            grade: grade_of_choice(&self.task, &answers, gap),
            task: self.task,
            answers,
            is_example: false,
        }
    }

    fn own_stones(&self) -> PointSet {
        self.task.position.stones(Black)
    }

    fn their_stones(&self) -> PointSet {
        self.task.position.stones(White)
    }

    /// The chains that pass a test, and are linked to `start` through others that do.
    fn group_from(
        &self,
        start: PointSet,
        among: PointSet,
        test: impl Fn(PointSet) -> bool,
    ) -> PointSet {
        let (position, size) = (&self.task.position, self.game.size());
        let mut chains = [position.groups(Black), position.groups(White)].concat();
        chains.retain(|chain| chain.stones.intersects(&among) && test(chain.stones));
        let (mut group, mut reach) = (PointSet::EMPTY, start);
        while let Some(index) = chains
            .iter()
            .position(|chain| chain.stones.intersects(&reach))
        {
            group |= chains.swap_remove(index).stones;
            reach |= near(size, group, 1).grown();
        }
        group
    }
}
