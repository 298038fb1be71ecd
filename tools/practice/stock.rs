//! The problems so far: those that are shipped, and the others by what the judges made of them.

use std::collections::{HashMap, HashSet};

use crate::Fallible;
use crate::files::{in_repository, read_or_empty, words_in, work_file};
use crate::grade::grade_of_choice;
use crate::problem::{Problem, load};
use crate::theme::Theme;

#[derive(Default)]
pub struct Stock {
    pub shipped: Vec<Problem>,
    pub agreed: Vec<Problem>,
    pub unjudged: Vec<Problem>,
    /// By a judge, or in `rejected.txt`.
    pub refused: Vec<Problem>,
}

impl Stock {
    pub fn load() -> Fallible<Stock> {
        let rejected = words_in(&in_repository("tools/practice/rejected.txt"))?;
        let (mut stock, mut ids) = (Stock::default(), HashSet::new());
        for theme in Theme::all() {
            for problem in load(&theme.file())? {
                let id = problem.id();
                match rejected.contains(&id) {
                    true => stock.refused.push(problem),
                    false => stock.shipped.push(problem),
                }
                ids.insert(id);
            }
        }
        // `judge.js` writes an id and `agreed` or `refused`, and for a choice KataGo's gap.
        let text = read_or_empty(&work_file("verdicts.txt"))?;
        let verdicts: HashMap<_, _> = text
            .lines()
            .filter_map(|line| line.split_once(' '))
            .collect();
        for mut problem in load(&work_file("proved.sgf"))? {
            let id = problem.id();
            let verdict = verdicts.get(id.as_str());
            match verdict.map(|verdict| verdict.strip_prefix("agreed")) {
                _ if ids.contains(&id) => {}
                _ if rejected.contains(&id) => stock.refused.push(problem),
                None => stock.unjudged.push(problem),
                Some(None) => stock.refused.push(problem),
                Some(Some(gap)) => {
                    if problem.theme.is_a_choice() {
                        let gap = gap.trim().parse()?;
                        problem.grade = grade_of_choice(&problem.task, &problem.answers, gap);
                    }
                    stock.agreed.push(problem);
                }
            }
        }
        Ok(stock)
    }
}
