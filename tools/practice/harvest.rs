//! Which problems are still wanted, and the file of those that wait for the judges.

use std::collections::HashSet;

use tengen::board::Position;
use tengen::point::Point;

use crate::Fallible;
use crate::audit::audit;
use crate::files::{append, work_file};
use crate::geometry::fingerprint;
use crate::likeness::Likeness;
use crate::problem::Problem;
use crate::question::Task;
use crate::stock::Stock;
use crate::theme::{BANDS, Theme, band_of};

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
    likenesses: Vec<Likeness>,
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
            likenesses: Vec::new(),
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
        Likeness::of(theme, task, answer).is_new_among(&self.likenesses)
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
        let answer = problem.answers[0].point;
        self.likenesses
            .push(Likeness::of(problem.theme, &problem.task, answer));
        self.positions.insert(fingerprint(&problem.task.position));
        self.counts[problem.theme as usize][band_of(problem.grade)] += worth;
        self.problems.push(problem);
    }

    pub fn next_game(&mut self) {
        self.closed.clear();
    }
}
