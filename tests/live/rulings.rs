//! What a teacher and the computer do in a class's match.

use serde_json::json;
use tengen::color::Color;
use tengen::engine::Level;
use tengen::live::{Act, Decision, Refused, Request};

use crate::support::{FINISHED, Table, point, result};

fn rule(table: &mut Table, request: &Request) -> Result<(), Refused> {
    if let Decision::New(event) = table.game.decide_ruling(request, table.now)? {
        table.game.apply(event).unwrap();
    }
    Ok(())
}

#[test]
fn a_teacher_settles_only_a_count_and_only_once() {
    let mut table = Table::new(json!({ "size": 5, "komi": 0.5 }));
    let early = table.request(Act::Settled { dead: Vec::new() });
    assert_eq!(rule(&mut table, &early), Err(Refused::NotNow));
    table.play(FINISHED);
    assert_eq!(rule(&mut table, &early), Err(Refused::Stale));

    let settled = Act::Settled {
        dead: vec![point(&table.game, "A3")],
    };
    assert_eq!(
        table.act(Color::Black, settled.clone()),
        Err(Refused::NotNow)
    );
    let request = table.request(settled);
    assert_eq!(
        [rule(&mut table, &request), rule(&mut table, &request)],
        [Ok(()), Ok(())]
    );
    assert_eq!(result(&table.game), "B+5.5");
}

#[test]
fn a_game_is_called_by_a_lead_or_with_no_result() {
    for (lead, expected) in [(Some(-7), "W+7"), (None, "Void"), (Some(i16::MAX), "")] {
        let mut table = Table::new(json!({ "size": 9 }));
        table.play("E5 C3");
        let request = table.request(Act::Called { lead });
        assert_eq!(rule(&mut table, &request).is_ok(), !expected.is_empty());
        assert_eq!(result(&table.game), expected);
    }
}

#[test]
fn the_computer_plays_a_game_to_its_count_and_accepts_second() {
    let mut table = Table::new(json!({ "size": 5 }));
    let take_turn = |table: &mut Table, color| {
        let turn = table.game.computers_turn(color, Level::LOWEST);
        turn.map(|turn| table.act(color, turn.finish()).unwrap())
            .is_some()
    };
    while Color::BOTH
        .map(|color| take_turn(&mut table, color))
        .contains(&true)
    {}
    assert!(!table.game.is_over());
    table
        .act(Color::Black, Act::Accept { dead: Vec::new() })
        .unwrap();
    assert!(take_turn(&mut table, Color::White));
    assert!(table.game.is_over());
}
