//! Generated endings with a gap and stray stones. Their answers are model-labelled by KataGo.

use tengen::color::Color;
use tengen::engine::life::judge;
use tengen::game::Game;
use tengen::point::PointSet;
use tengen::rules::Rules;

use crate::data::{parse, position, strings};

#[test]
fn dead_stones_and_the_gap_are_found_behind_bare_walls() {
    let positions = parse(include_str!("open-borders.jsonl"));
    let is_wrong = |case: &&serde_json::Value| {
        let game = Game::from_position(&position(case), Color::Black, Rules::JAPANESE.into());
        let named = |name| game.size().parse_point(name).unwrap();
        let dead: PointSet = strings(&case["dead"]).into_iter().map(named).collect();
        let judgement = judge(&game);
        let gaps: Vec<_> = judgement
            .open_borders
            .iter()
            .map(|border| border.point)
            .collect();
        judgement.dead != dead.to_vec() || gaps != [named(case["gap"].as_str().unwrap())]
    };
    let wrong: Vec<_> = positions.iter().filter(is_wrong).collect();
    assert!(20 * wrong.len() <= positions.len(), "{wrong:?}");
}
