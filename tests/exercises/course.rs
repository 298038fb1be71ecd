//! Every exercise of the two courses, against the answers in `course-answers.txt`.
//! A solver of the tests' own confirms those of the fights. KataGo confirms the choices between
//! letters, in `tools/check/lessons.js`.

use tengen::engine::life::judge as judge_life;
use tengen::exercise::{Aim, Amount, Answer, Deed, Goal, Page, RemarkCode, Ruling, Taps, finish};
use tengen::game::Game;
use tengen::point::{Move, PointSet};
use tengen::record::NodeId;
use tengen::rules::Points;

use crate::second_solver::Solver;
use crate::support::{collections_in, judge, line_of, moves, points, text_of};

struct Exercise {
    name: String,
    page: Page,
    /// Points, a number or a letter. For moves, one that begins with `not` lists the wrong ones.
    answer: String,
}

impl Exercise {
    fn points(&self, id: &str) -> PointSet {
        self.page
            .record()
            .root()
            .points(id, self.page.game().size())
    }

    fn lists(&self, action: Move) -> bool {
        let listed = moves(
            self.page.game().size(),
            self.answer.trim_start_matches("not"),
        );
        listed.contains(&action) != self.answer.starts_with("not")
    }

    fn after(&self, line: &[Move]) -> (Game, bool) {
        let mut game = self.page.game().clone();
        let mut is_captured = false;
        for &action in line {
            is_captured |= game
                .play(action)
                .expect(&self.name)
                .intersects(&self.points("TR"));
        }
        (game, is_captured)
    }

    fn legal_moves(&self, line: &[Move]) -> Vec<Move> {
        let (game, _) = self.after(line);
        let may_pass = matches!(
            self.page.record().root().text("XQ"),
            Some("wait" | "finish")
        );
        let all = game
            .size()
            .points()
            .iter()
            .map(Move::Play)
            .chain(may_pass.then_some(Move::Pass));
        all.filter(|&action| game.clone().play(action).is_ok())
            .collect()
    }
}

fn exercises(is_wanted: fn(Goal) -> bool) -> Vec<Exercise> {
    let (answers, mut found) = (text_of("tests/exercises/course-answers.txt"), Vec::new());
    for (file, records) in collections_in("www/course") {
        for (record, number) in records.into_iter().zip(1..) {
            let (name, page) = (format!("{} {number}", &file[3..]), Page::new(record));
            let goal = page.goal().expect(&name);
            if !matches!(goal, Goal::Show(_)) && is_wanted(goal) {
                let mut listed = answers
                    .lines()
                    .filter_map(|line| line.strip_prefix(&format!("{name} ")));
                let answer = listed.next().expect(&name).to_owned();
                found.push(Exercise { name, page, answer });
            }
        }
    }
    assert!(!found.is_empty());
    found
}

fn is_played(goal: Goal) -> bool {
    matches!(goal, Goal::Fight(_) | Goal::Do(_))
}

#[test]
fn there_are_a_hundred_and_one_and_each_has_a_solution() {
    let all = exercises(|_| true);
    assert_eq!(all.len(), 101);
    for Exercise { name, page, .. } in all {
        assert_eq!(
            finish(page.solution()).expect(&name).ruling,
            Ruling::Right,
            "{name}"
        );
        assert!(finish(page.check()).findings.is_empty(), "{name}");
    }
}

#[test]
fn every_right_move_is_accepted_and_every_other_is_shown_to_fail() {
    let mut faults = Vec::new();
    for exercise in exercises(is_played) {
        for action in exercise.legal_moves(&[]) {
            let verdict = judge(&exercise.page, &[action]);
            let is_shown =
                verdict.ruling == Ruling::Wrong && verdict.line.len() + verdict.marks.len() > 0;
            let is_ko = (verdict.remark.as_ref()).is_some_and(|each| each.code == RemarkCode::Ko);
            let is_as_listed = if exercise.lists(action) {
                verdict.accepts()
            } else {
                is_shown || is_ko
            };
            let shown = [
                vec![action],
                line_of(&verdict.line),
                line_of(&verdict.proof),
            ]
            .concat();
            let is_borne_out = match exercise.page.goal() {
                Some(Goal::Fight(Aim::Kill)) => exercise.after(&shown).1 == verdict.accepts(),
                Some(Goal::Fight(Aim::Save | Aim::Live)) => {
                    exercise.after(&shown).1 != verdict.accepts()
                }
                _ => true,
            };
            if !is_as_listed || !is_borne_out {
                faults.push(format!(
                    "{} {action:?}: {:?}",
                    exercise.name, verdict.ruling
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn at_each_turn_of_a_chase_a_move_is_right_only_if_it_captures() {
    for exercise in exercises(|goal| goal == Goal::Fight(Aim::Capture)) {
        let solution = line_of(&finish(exercise.page.solution()).unwrap().line);
        for played in (2..solution.len()).step_by(2) {
            for action in exercise.legal_moves(&solution[..played]) {
                let line = [&solution[..played], &[action]].concat();
                let verdict = judge(&exercise.page, &line);
                let (_, is_captured) = exercise.after(&[line, line_of(&verdict.line)].concat());
                assert_eq!(
                    is_captured,
                    verdict.ruling == Ruling::Right,
                    "{}",
                    exercise.name
                );
                assert_ne!(
                    verdict.ruling,
                    Ruling::NotGiven,
                    "{} {played} {action:?}",
                    exercise.name
                );
            }
        }
    }
}

#[test]
fn a_second_solver_agrees_on_the_fights() {
    for exercise in exercises(|goal| matches!(goal, Goal::Fight(_))) {
        let (marked, area) = (exercise.points("TR"), exercise.points("XZ"));
        let defender = exercise
            .page
            .game()
            .position()
            .stone(marked.first().unwrap())
            .unwrap();
        for action in exercise.legal_moves(&[]) {
            let (game, _) = exercise.after(&[action]);
            let mut solver = match exercise.page.record().root().text("XQ") {
                Some("race") => Solver::for_race(marked, defender),
                _ => Solver::new(marked, defender, (!area.is_empty()).then_some(area)),
            };
            let falls = solver.falls(&game);
            assert_eq!(
                falls == (defender == game.turn()),
                exercise.lists(action),
                "{} {action:?}",
                exercise.name
            );
        }
    }
}

#[test]
fn just_one_of_three_letters_is_right_and_each_of_the_others_is_answered() {
    let mut right_letters = Vec::new();
    for exercise in exercises(|goal| goal == Goal::Choose) {
        let (name, letters) = (&exercise.name, exercise.page.letters());
        let texts: Vec<&str> = letters.iter().map(|each| each.text.as_str()).collect();
        assert_eq!(texts, ["A", "B", "C"], "{name}");
        for letter in letters {
            let action = Move::Play(letter.point);
            let verdict = judge(&exercise.page, &[action]);
            if letter.text == exercise.answer {
                assert_eq!(verdict.ruling, Ruling::Right, "{name}");
                right_letters.push(letter.text);
            } else {
                assert_eq!(verdict.ruling, Ruling::Wrong, "{name}");
                assert!(!verdict.line.is_empty(), "{name}");
            }
            exercise.after(&[vec![action], line_of(&verdict.line)].concat());
        }
    }
    // No letter is a good guess.
    for letter in ["A", "B", "C"] {
        let times = right_letters.iter().filter(|each| *each == letter).count();
        assert!(4 * times >= right_letters.len(), "{letter}");
    }
}

#[test]
fn the_moves_of_every_explanation_are_legal() {
    for (file, records) in collections_in("www/course") {
        for record in records {
            let page = Page::new(record);
            if matches!(page.goal(), Some(Goal::Show(_))) {
                let (record, mut game) = (page.record(), page.game().clone());
                for play in record
                    .line_from(NodeId::ROOT)
                    .filter_map(|id| record[id].play)
                {
                    assert_eq!(game.turn(), play.color, "{file}");
                    game.play(play.action).expect(&file);
                }
            }
        }
    }
}

#[test]
fn a_choice_of_points_is_right_only_when_it_is_exact() {
    for exercise in exercises(|goal| matches!(goal, Goal::Tap(_))) {
        let Exercise { name, page, answer } = &exercise;
        let answer = points(page.game().size(), answer);
        assert_eq!(
            finish(page.judge(&Answer::Taps(answer))).ruling,
            Ruling::Right,
            "{name}"
        );
        for point in page.game().size().points() {
            let chosen = page.after_tap(answer, point);
            let is_given = page.goal() == Some(Goal::Tap(Taps::Group))
                && exercise.points("TR").contains(point);
            if chosen != answer && !is_given {
                let verdict = finish(page.judge(&Answer::Taps(chosen)));
                let changed = (chosen - answer) | (answer - chosen);
                assert_eq!(verdict.ruling, Ruling::Wrong, "{name}");
                assert!(
                    verdict
                        .marks
                        .iter()
                        .any(|mark| changed.contains(mark.point)),
                    "{name}"
                );
                exercise.after(&line_of(&verdict.line));
            }
        }
    }
}

#[test]
fn one_of_the_numbers_on_offer_is_right_and_the_board_is_counted_out() {
    for Exercise { name, page, answer } in exercises(|goal| matches!(goal, Goal::Count(_))) {
        let (choices, answer) = (page.describe().choices, Points::parse(&answer).unwrap());
        assert!(choices.len() == 5 && choices.contains(&answer), "{name}");
        for number in choices {
            let verdict = finish(page.judge(&Answer::Number(number)));
            assert_eq!(verdict.accepts(), number == answer, "{name}");
            assert!(!verdict.marks.is_empty(), "{name}");
        }
    }
}

#[test]
fn the_engine_finds_the_same_dead_stones_where_they_are_picked_or_counted() {
    let is_counted = |goal| {
        matches!(
            goal,
            Goal::Tap(Taps::Dead | Taps::Territory)
                | Goal::Count(Amount::Territory | Amount::Score | Amount::Lead)
                | Goal::Do(Deed::Finish)
        )
    };
    for exercise in exercises(is_counted) {
        assert_eq!(
            judge_life(exercise.page.game()).dead,
            exercise.points("XA").to_vec(),
            "{}",
            exercise.name
        );
    }
}
