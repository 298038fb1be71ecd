//! Checks on the finished games and hard positions, where that data is present.

use tengen::color::Color;
use tengen::engine::life::judge;
use tengen::game::Game;
use tengen::point::PointSet;
use tengen::rules::Rules;
use tengen::score::{count_game, count_position};

use crate::data::{cases, game, marked, points, position, strings};

#[test]
#[ignore = "needs ../shared/data"]
fn the_true_dead_stones_give_the_recorded_margin() {
    let mut games = cases("games.jsonl");
    games.retain(|case| {
        let conventions = strings(&case["count"]);
        conventions.contains(&"strict") || conventions.contains(&"area")
    });
    let wrong = games.iter().filter(|case| {
        let margin = count_game(&game(case), points(&case["dead"])).margin();
        Some(f64::from(margin)) != case["margin"].as_f64()
    });
    let wrong: Vec<_> = wrong.map(|case| &case["id"]).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
#[ignore = "needs ../shared/data"]
fn hard_territory_is_counted_strictly() {
    let positions = cases("hard-territory.jsonl");
    let right = positions.iter().filter(|case| {
        let terms = Rules::JAPANESE.into();
        let found = count_position(&position(case), points(&case["dead"]), &terms).territory;
        let expected = strings(&case["territory"]);
        found.black == marked(&expected, 'B') && found.white == marked(&expected, 'W')
    });
    assert_eq!(right.count(), positions.len());
}

/// `npm run bench:endings` judges them all.
#[test]
#[ignore = "needs ../shared/data"]
fn dead_stones_are_found_in_a_sample_of_the_games() {
    let games = cases("games.jsonl");
    let mut wrong = Vec::new();
    for case in games.iter().step_by(12) {
        let judgement = judge(&game(case));
        if judgement.dead != points(&case["dead"]).to_vec() || !judgement.open_borders.is_empty() {
            wrong.push(&case["id"]);
        }
    }
    assert!(wrong.len() <= 1, "{wrong:?}");
}

#[test]
#[ignore = "needs ../shared/data"]
fn dead_stones_and_gaps_are_found_in_hard_positions() {
    let positions = cases("hard-ogs.jsonl");
    let mut right = 0;
    for case in &positions {
        let game = Game::from_position(&position(case), Color::Black, Rules::CHINESE.into());
        let judgement = judge(&game);
        let dead: PointSet = judgement.dead.into_iter().collect();
        let either = points(&case["either"]);
        right += usize::from(dead - either == points(&case["dead"]) - either);
        let is_open = !marked(&strings(&case["ownership"]), 's').is_empty();
        assert!(
            !is_open || !judgement.open_borders.is_empty(),
            "{}",
            case["id"]
        );
    }
    assert!(right >= 25, "{right} of {}", positions.len());
}
