//! The rules core confirms the `answer` of every exercise in `www/lessons`.
//!
//! The page never reads that field: it judges by itself, and `tests/node/lessons.test.js`
//! holds it to the same answers.

mod solver;
mod step;

use solver::Solver;
use step::{Step, steps};
use tengen::color::Color::{self, Black, White};
use tengen::engine::life::judge;
use tengen::game::Game;
use tengen::point::{Move, Point, PointSet};
use tengen::score::{Count, count_game};

fn liberties(game: &Game, stones: PointSet) -> PointSet {
    let position = game.board().position();
    position.groups_of(stones).grown() & position.empty()
}

fn count(step: &Step, game: &Game) -> Count {
    count_game(game, step.points("dead"))
}

fn legal_moves(step: &Step) -> Vec<(Move, Game)> {
    let may_pass = matches!(step.task(), "play-wait" | "play-finish");
    let points = step.game.size().points().iter().map(Move::Play);
    let moves = points.chain(may_pass.then_some(Move::Pass));
    let played = |action| {
        let mut game = step.game.clone();
        game.play(action).ok().map(|_| (action, game))
    };
    moves.filter_map(played).collect()
}

/// Whether a move, which has been played in `game`, does what the exercise asks.
fn succeeds(step: &Step, action: Move, game: &Game) -> bool {
    let played = action.point().map_or(PointSet::EMPTY, PointSet::single);
    let position = game.board().position();
    let falls = |defender| Solver::new(step.marked, defender, step.area()).falls(game);
    match step.task() {
        "play-point" => {
            step.points("points").is_empty() || step.points("points").intersects(&played)
        }
        "play-liberties" => liberties(game, played).len() == step.number("number") as usize,
        "play-atari" => liberties(game, step.marked).len() == 1,
        "play-take" if step.marked.is_empty() => game.prisoners().black > 0,
        "play-take" => step.marked.intersects(&position.empty()),
        "play-connect" => {
            let first = PointSet::single(step.marked.first().expect("a marked stone"));
            (step.marked - position.groups_of(first)).is_empty()
        }
        "play-capture" | "play-kill" => falls(White),
        "play-save" | "play-live" | "play-wait" => !falls(Black),
        "play-enclose" => count(step, game).territory.black.len() >= step.number("number") as usize,
        "play-finish" => {
            let before = count(step, &step.game);
            let lost = played & before.territory.white;
            count_game(game, step.points("dead") | lost).margin() >= before.margin()
        }
        task => panic!("{}: unknown task {task}", step.name),
    }
}

#[test]
fn the_listed_moves_succeed_and_no_other_does() {
    let mut faults = Vec::new();
    for step in steps("play-") {
        let moves = legal_moves(&step);
        let name = |action: &Move| {
            action
                .point()
                .map_or("pass".into(), |point| step.game.size().name(point))
        };
        let listed = moves.iter().filter(|(action, _)| step.lists(*action));
        let good = moves
            .iter()
            .filter(|(action, game)| succeeds(&step, *action, game));
        let listed: Vec<String> = listed.map(|(action, _)| name(action)).collect();
        let good: Vec<String> = good.map(|(action, _)| name(action)).collect();
        if good.is_empty() || good != listed {
            faults.push(format!("{}: {good:?} succeed, not {listed:?}", step.name));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_group_that_fights_for_life_has_no_way_out() {
    for step in steps("play-") {
        if let Some(area) = step.area() {
            let defender = step
                .game
                .board()
                .stone(step.marked.first().unwrap())
                .unwrap();
            let room = enclosure(&step.game, step.marked, defender);
            assert!((room - area).is_empty(), "{}", step.name);
        }
    }
}

#[test]
fn the_points_to_tap_are_those_that_the_core_finds() {
    for step in steps("tap-") {
        let game = &step.game;
        let position = game.board().position();
        let is_refused = |point: &Point| game.clone().play(Move::Play(*point)).is_err();
        let found = match step.task() {
            "tap-liberties" => liberties(game, step.marked),
            "tap-group" => position.groups_of(step.marked),
            "tap-forbidden" => position.empty().iter().filter(is_refused).collect(),
            "tap-territory" => count(&step, game).territory[step.color()],
            "tap-dead" => step.points("dead"),
            task => panic!("{}: unknown task {task}", step.name),
        };
        assert!(!found.is_empty(), "{}", step.name);
        assert_eq!(found, step.points("answer"), "{}", step.name);
    }
}

#[test]
fn the_counts_are_right() {
    for step in steps("count-") {
        let (game, color) = (&step.game, step.color());
        let count = count(&step, game);
        let found = match step.task() {
            "count-liberties" => liberties(game, step.marked).len() as f64,
            "count-groups" => game.board().position().groups(color).len() as f64,
            "count-territory" => count.territory[color].len() as f64,
            "count-score" => count.tallies[color].total.into(),
            "count-lead" => count.margin().into(),
            task => panic!("{}: unknown task {task}", step.name),
        };
        assert_eq!(found, step.number("answer"), "{}", step.name);
    }
}

/// All that stones can reach without crossing the other side's.
fn enclosure(game: &Game, stones: PointSet, color: Color) -> PointSet {
    let open = game.size().points() - game.board().position().stones(color.opponent());
    let mut reached = stones;
    while reached != reached.grown() & open {
        reached = reached.grown() & open;
    }
    reached
}

#[test]
fn dead_stones_die_even_if_their_owner_plays_first() {
    for step in steps("") {
        let position = step.game.board().position();
        for stone in step.points("dead").iter() {
            let (owner, target) = (position.stone(stone).unwrap(), PointSet::single(stone));
            let game = Game::from_position(&position, owner, *step.game.terms());
            let area = enclosure(&game, target, owner);
            assert!(
                Solver::new(target, owner, Some(area)).falls(&game),
                "{}",
                step.name
            );
        }
    }
}

#[test]
fn the_engine_finds_no_other_dead_stones_where_they_are_picked_or_counted() {
    let tasks = [
        "tap-dead",
        "tap-territory",
        "count-territory",
        "count-score",
        "count-lead",
        "play-finish",
    ];
    for step in tasks.into_iter().flat_map(steps) {
        assert_eq!(
            judge(&step.game).dead,
            step.points("dead").to_vec(),
            "{}",
            step.name
        );
    }
}
