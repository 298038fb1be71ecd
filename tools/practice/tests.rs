//! Checks the problems that are shipped.

use std::collections::HashSet;

use crate::audit::audit;
use crate::files::{in_repository, words_in};
use crate::geometry::fingerprint;
use crate::problem::{Problem, load};
use crate::theme::Theme;

fn shipped(theme: Theme) -> Vec<Problem> {
    load(&theme.file()).unwrap()
}

fn all_shipped() -> Vec<Problem> {
    Theme::all().into_iter().flat_map(shipped).collect()
}

#[test]
fn every_problem_passes_its_audit() {
    for problem in all_shipped() {
        assert_eq!(audit(&problem), Ok(()), "{}", problem.id());
    }
}

#[test]
fn every_fight_has_been_disputed() {
    let disputed = words_in(&in_repository("tools/practice/disputed.txt")).unwrap();
    for problem in all_shipped() {
        let id = problem.id();
        assert!(
            problem.theme.is_a_choice() || disputed.contains(&id),
            "{id}"
        );
    }
}

#[test]
fn every_released_id_is_still_shipped() {
    let released = words_in(&in_repository("tools/practice/released.txt")).unwrap();
    let ids: HashSet<String> = all_shipped().iter().map(Problem::id).collect();
    let lost: Vec<_> = released.difference(&ids).collect();
    assert!(released.len() > 1_000 && lost.is_empty(), "{lost:?}");
}

#[test]
fn the_audit_notices_an_answer_that_is_marked_wrongly() {
    for theme in Theme::all() {
        let problem = shipped(theme).remove(1);
        for index in [0, problem.answers.len() - 1] {
            let mut spoiled = problem.clone();
            spoiled.answers[index].is_right ^= true;
            assert!(audit(&spoiled).is_err(), "{}", problem.id());
        }
    }
}

#[test]
fn no_two_are_the_same_up_to_symmetry_or_colour() {
    let problems = all_shipped();
    let positions = problems
        .iter()
        .map(|problem| fingerprint(&problem.task.position));
    assert_eq!(positions.collect::<HashSet<_>>().len(), problems.len());
    let ids: HashSet<_> = problems.iter().map(Problem::id).collect();
    assert_eq!(ids.len(), problems.len());
    assert!(problems.len() - Theme::all().len() >= 1_000);
}

#[test]
fn each_set_is_an_example_and_then_problems_from_easy_to_hard() {
    for theme in Theme::all() {
        let set = shipped(theme);
        let (example, problems) = set.split_first().unwrap();
        assert!(example.is_example && !problems.iter().any(|each| each.is_example));
        assert!(problems.is_sorted_by(|a, b| a.grade >= b.grade));
        assert!(
            set.iter()
                .all(|problem| problem.theme == theme && problem.answers[0].is_right)
        );
        let names = |text: &str| -> Vec<String> {
            let after_names = text.split("GN[").skip(1);
            after_names
                .map(|rest| rest[..rest.find(']').unwrap()].into())
                .collect()
        };
        let ids: Vec<String> = set.iter().map(Problem::id).collect();
        assert_eq!(names(&std::fs::read_to_string(theme.file()).unwrap()), ids);
    }
}
