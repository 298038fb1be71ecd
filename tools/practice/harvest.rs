//! Which problems are still wanted, and the file of those that wait for the judges.

use std::collections::HashSet;

use tengen::board::Position;
use tengen::point::{Point, PointSet};

use crate::Fallible;
use crate::audit::audit;
use crate::files::{append, work_file};
use crate::geometry::{difference, fingerprint, near, pattern};
use crate::problem::Problem;
use crate::question::{Question, Task};
use crate::stock::Stock;
use crate::theme::{BANDS, Theme, band_of};

/// Two problems of a theme must differ in more than one of so many stones.
const STONES_PER_DIFFERENCE: usize = 4;
/// The answer on a whole board often stands in the open, so more of its surroundings count.
const REACH_OF_A_CHOICE: u8 = 5;
/// More are found than are shipped, since the contact sheets throw some out.
const FOUND_PER_SHIPPED: f32 = 1.3;
/// What a problem counts for until it is judged, since about so many of them are agreed.
const HOPE_FOR_A_FIGHT: f32 = 0.7;
const HOPE_FOR_A_CHOICE: f32 = 0.4;

pub struct Harvest {
    /// All that have not been refused.
    pub problems: Vec<Problem>,
    counts: Vec<[f32; BANDS.len()]>,
    positions: HashSet<String>,
    tried: HashSet<String>,
    shapes: HashSet<(Theme, String)>,
    themes: Vec<Theme>,
    /// A game gives at most one problem to each theme, since its fights change little.
    closed: Vec<Theme>,
}

impl Harvest {
    /// Goes on from the earlier runs, and takes only these themes.
    pub fn resume(themes: &[Theme]) -> Fallible<Harvest> {
        let stock = Stock::load()?;
        let stones = |problem: &Problem| fingerprint(&problem.task.position);
        let mut harvest = Harvest {
            problems: Vec::new(),
            counts: vec![Default::default(); Theme::all().len()],
            positions: stock.refused.iter().map(stones).collect(),
            tried: HashSet::new(),
            shapes: HashSet::new(),
            themes: themes.to_vec(),
            closed: Vec::new(),
        };
        for problem in [stock.shipped, stock.agreed].concat() {
            harvest.keep(problem, true);
        }
        for problem in stock.unjudged {
            harvest.keep(problem, false);
        }
        Ok(harvest)
    }

    pub fn wants(&self, theme: Theme) -> bool {
        BANDS
            .iter()
            .any(|band| self.wants_grade(theme, *band.end()))
    }

    pub fn wants_grade(&self, theme: Theme, grade: u8) -> bool {
        let band = band_of(grade);
        self.counts[theme as usize][band] < theme.quota(band) as f32 * FOUND_PER_SHIPPED
            && self.themes.contains(&theme)
            && !self.closed.contains(&theme)
    }

    /// Whether it is unlike every problem of the theme.
    pub fn is_new(&self, theme: Theme, task: &Task, answer: Point) -> bool {
        // A net has so few stones that any two nets share most of them.
        let stones = match theme {
            Theme::Net => STONES_PER_DIFFERENCE,
            _ => task.position.occupied().len(),
        };
        let is_twin = |other: &Problem| {
            let laid_on = (&other.task.position, other.answers[0].point);
            STONES_PER_DIFFERENCE * difference((&task.position, answer), laid_on) <= stones
        };
        let mut others = self.problems.iter().filter(|other| other.theme == theme);
        !others.any(is_twin) && !self.shapes.contains(&(theme, shape(task, answer)))
    }

    /// A proof is slow, so each position gets one.
    pub fn is_first_try(&mut self, position: &Position) -> bool {
        let stones = fingerprint(position);
        !self.positions.contains(&stones) && self.tried.insert(stones)
    }

    /// Leaves out a problem that is like an earlier one, or fails its audit.
    pub fn add(&mut self, problem: Problem) -> bool {
        let is_added = !self
            .positions
            .contains(&fingerprint(&problem.task.position))
            && (problem.is_example
                || self.is_new(problem.theme, &problem.task, problem.answers[0].point))
            && audit(&problem).is_ok();
        if is_added {
            append(&work_file("proved.sgf"), &problem.to_sgf()).expect("the folder was just made");
            self.closed.push(problem.theme);
            self.keep(problem, false);
        }
        is_added
    }

    fn keep(&mut self, problem: Problem, is_agreed: bool) {
        let worth = match (is_agreed, problem.theme.is_a_choice()) {
            (true, _) => 1.0,
            (false, true) => HOPE_FOR_A_CHOICE,
            (false, false) => HOPE_FOR_A_FIGHT,
        };
        let shape = shape(&problem.task, problem.answers[0].point);
        self.shapes.insert((problem.theme, shape));
        self.positions.insert(fingerprint(&problem.task.position));
        self.counts[problem.theme as usize][band_of(problem.grade)] += worth;
        self.problems.push(problem);
    }

    pub fn next_game(&mut self) {
        self.closed.clear();
    }
}

/// The heart of a problem: the marked stones, the answer and what touches them.
fn shape(task: &Task, answer: Point) -> String {
    let (size, answer) = (task.position.size(), PointSet::single(answer));
    let heart = (task.marked | answer).grown() & size.points();
    let reach = match task.question {
        Question::Choose => REACH_OF_A_CHOICE,
        _ => u8::from(task.marked.is_empty()),
    };
    pattern(&task.position, near(size, heart, reach))
}
