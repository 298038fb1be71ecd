//! Positions that other Go programs got wrong, one a line in `cases.jsonl`.

use serde_json::Value;
use tengen::board::Position;
use tengen::color::Color;
use tengen::game::{Game, Terms};
use tengen::point::{PointSet, Size};
use tengen::rules::{Points, Rules};
use tengen::score::count_game;

use crate::support::points;

fn words(list: &Value) -> impl Iterator<Item = &str> {
    let items = list.as_array().into_iter().flatten();
    items.map(|item| item.as_str().unwrap())
}

fn amount(number: &Value) -> Option<Points> {
    Points::from_f64(number.as_f64()?)
}

fn start(options: &Value) -> Game {
    let size = Size::square(options["size"].as_u64().unwrap() as usize).unwrap();
    let rules = Rules::named(options["rules"].as_str().unwrap_or("japanese")).unwrap();
    let terms = Terms {
        komi: amount(&options["komi"]).unwrap_or(rules.komi),
        ..rules.into()
    };
    let setup = &options["setup"];
    let mut position = Position::new(size);
    position.fill(points(size, words(&setup["black"])), Some(Color::Black));
    position.fill(points(size, words(&setup["white"])), Some(Color::White));
    let turn = if setup["turn"] == "white" {
        Color::White
    } else {
        Color::Black
    };
    Game::from_position(&position, turn, terms)
}

#[test]
fn every_case_comes_out_as_stated() {
    for line in include_str!("cases.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let name = &case["name"];
        let mut game = start(&case["options"]);
        let size = game.size();
        let mut last = Ok(PointSet::EMPTY);
        for word in words(&case["moves"]) {
            assert!(last.is_ok(), "{name}: before {word}");
            match word {
                "undo" => assert!(game.undo()),
                _ => last = game.play(size.parse_move(word).unwrap()),
            }
        }
        if let Some(code) = case["refused"].as_str() {
            assert_eq!(last.map_err(|refusal| refusal.code()), Err(code), "{name}");
        } else if case["captured"].is_array() {
            assert_eq!(last, Ok(points(size, words(&case["captured"]))), "{name}");
        } else {
            let count = count_game(&game, points(size, words(&case["dead"])));
            assert_eq!(Some(count.margin()), amount(&case["margin"]), "{name}");
            for (color, total) in Color::BOTH
                .into_iter()
                .zip(case["totals"].as_array().into_iter().flatten())
            {
                assert_eq!(Some(count.tallies[color].total), amount(total), "{name}");
            }
        }
    }
}
