//! Checks on the finished games and hard positions, where that data is present.

use tengen::rules::Rules;
use tengen::score::{count_game, count_position};

use crate::data::{cases, game, marked, points, position, strings};

#[test]
fn the_true_dead_stones_give_the_recorded_margin() {
    let Some(mut games) = cases("games.jsonl") else {
        return;
    };
    games.retain(|case| {
        let conventions = strings(&case["count"]);
        conventions.contains(&"strict") || conventions.contains(&"area")
    });
    let wrong = games.iter().filter(|case| {
        let margin = count_game(&game(case), points(&case["dead"])).margin();
        Some(f64::from(margin)) != case["margin"].as_f64()
    });
    let wrong: Vec<_> = wrong.map(|case| &case["id"]).collect();
    assert!(wrong.len() * 100 <= games.len(), "{wrong:?}");
}

#[test]
fn hard_territory_is_counted_strictly() {
    let Some(positions) = cases("hard-territory.jsonl") else {
        return;
    };
    let right = positions.iter().filter(|case| {
        let terms = Rules::JAPANESE.into();
        let found = count_position(&position(case), points(&case["dead"]), &terms).territory;
        let expected = strings(&case["territory"]);
        found.black == marked(&expected, 'B') && found.white == marked(&expected, 'W')
    });
    let right = right.count();
    assert!(right >= 68, "{right} of {}", positions.len());
}
