//! From a task to a proved problem, in steps that each cost more than the last.

use tengen::board::Group;
use tengen::color::Color::{self, Black, White};
use tengen::engine::solver::{Fight, Ground, Reader};
use tengen::point::{Move, Point, PointSet};

use crate::classify::classify;
use crate::geometry::{around, is_on_edge};
use crate::grade::grade;
use crate::harvest::Harvest;
use crate::problem::Problem;
use crate::proof::{Scope, question_here, reader_for};
use crate::question::{Question, Task};
use crate::selection::is_tidy;
use crate::theme::Theme;
use crate::tree::{Branch, MOST_FIRST_ANSWERS, answers, points_of, right_moves};

/// The first look at a fight is short, since most fights make no problem.
pub const GLANCE: usize = 1_500;
const GLANCE_AT_LIFE: usize = 15_000;
const MOST_OUTSIDE_LIBERTIES: usize = 3;

/// A fight whose outcome depends on who moves first, and what it seems to be.
#[derive(Clone, Copy)]
pub struct Sketch {
    pub task: Task,
    pub theme: Theme,
    pub grade: u8,
    /// The question that suits the theme.
    question: Question,
    answer: Point,
}

/// How Black wins, if Black loses by passing.
pub fn winning_line(mut reader: Reader) -> Option<Vec<Point>> {
    let is_urgent = reader.wins_cleanly(Black).ok()?
        && reader
            .after(&[Move::Pass], |reader| reader.wins_cleanly(White))
            .ok()?;
    reader.allow(4 * GLANCE);
    is_urgent.then(|| Some(points_of(&reader.demonstrate().ok()?.moves)))?
}

impl Sketch {
    pub fn of(task: Task) -> Option<Sketch> {
        let mut reader = reader_for(&task).filter(|_| is_tidy(&task.position))?;
        let is_for_life = matches!(reader.fight().ground, Ground::Enclosed(_));
        reader.allow(if is_for_life {
            GLANCE_AT_LIFE
        } else {
            4 * GLANCE
        });
        if has_idle_room(&task, reader.fight()) {
            return None;
        }
        let line = winning_line(reader)?;
        let (theme, question) = classify(&task, &line)?;
        let answer = line[0];
        if has_stray_atari(&task, PointSet::single(answer)) {
            return None;
        }
        Some(Sketch {
            grade: grade(&task, &[Branch::line(&line, true)?])?,
            task,
            theme,
            question,
            answer,
        })
    }

    /// The same fight without its idle stones, if few moves work in it.
    pub fn trimmed(self) -> Option<Sketch> {
        let (mut task, mut reader) = (self.task, reader_for(&self.task)?);
        let working = question_here(&mut reader, Scope::Fight, MOST_FIRST_ANSWERS)?;
        lift_idle_stones(&mut task, reader.fight(), working);
        match task.position == self.task.position {
            true => Some(self),
            false => Sketch::of(task),
        }
    }

    pub fn is_wanted(&self, harvest: &Harvest) -> bool {
        harvest.wants_grade(self.theme, self.grade)
            && harvest.is_new(self.theme, &self.task, self.answer)
    }

    /// Adds it to the harvest, if it is wanted and makes a problem.
    pub fn offer(self, harvest: &mut Harvest) -> Option<()> {
        let trimmed = self.is_wanted(harvest).then(|| self.trimmed())??;
        trimmed.prove_into(harvest)
    }

    pub fn prove_into(self, harvest: &mut Harvest) -> Option<()> {
        if !self.is_wanted(harvest) || !harvest.is_first_try(&self.task.position) {
            return None;
        }
        let task = Task {
            question: self.question,
            ..self.task
        };
        let branches = answers(&task, Scope::WholeBoard)?;
        let problem = Problem::new(self.theme, task, branches)?;
        // With every answer in the tree, another may lead the main line.
        let shown = classify(&task, &problem.main_line()).map(|(theme, _)| theme);
        let shows_theme = match self.theme.is_a_sequence() {
            true => shown == Some(self.theme),
            false => right_moves(&problem.answers).contains(self.answer),
        };
        (shows_theme && harvest.add(problem)).then_some(())
    }
}

/// Whole chains go if they do not touch the fight, and the answer stays the same without them.
fn lift_idle_stones(task: &mut Task, fight: &Fight, working: PointSet) {
    let core = match fight.ground {
        Ground::Open(_) | Ground::Link => (task.marked | working).grown(),
        Ground::Enclosed(siege) => around(task.position.size(), siege.zone),
    };
    for chain in Color::BOTH
        .map(|color| task.position.groups(color))
        .concat()
    {
        let lighter = Task {
            position: task.position.without(chain.stones),
            ..*task
        };
        let answer = || question_here(&mut reader_for(&lighter)?, Scope::Fight, working.len());
        if !chain.stones.intersects(&core) && answer() == Some(working) {
            *task = lighter;
        }
    }
}

/// Many liberties between a group and its walls make it look harder than it is.
fn has_idle_room(task: &Task, fight: &Fight) -> bool {
    let Ground::Enclosed(siege) = fight.ground else {
        return false;
    };
    let outside = siege.zone & task.position.empty() & siege.walls.grown();
    let is_raised = |&point: &Point| !is_on_edge(task.position.size(), point);
    outside.iter().filter(is_raised).count() > MOST_OUTSIDE_LIBERTIES
}

/// An atari that has nothing to do with the question would be a second question.
fn has_stray_atari(task: &Task, working: PointSet) -> bool {
    let is_stray = |chain: &Group| {
        chain.liberties.len() == 1
            && !chain.stones.intersects(&task.marked)
            && !chain.liberties.intersects(&working)
    };
    Color::BOTH
        .iter()
        .any(|&color| task.position.groups(color).iter().any(is_stray))
}
