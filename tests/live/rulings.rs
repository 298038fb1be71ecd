//! What a teacher and the computer do in a class's match.

use serde_json::json;
use tengen::color::Color;
use tengen::engine::Level;
use tengen::live::{Act, Decision, Refused, Request};
use tengen::session::Phase;

use crate::support::{FINISHED, Table, id, point, result};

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

fn take_turn(table: &mut Table, color: Color) -> bool {
    let turn = table.game.computers_turn(color, Level::LOWEST);
    turn.map(|turn| table.act(color, turn.finish()).unwrap())
        .is_some()
}

#[test]
fn the_computer_plays_a_game_to_its_count_and_waits_there() {
    let mut table = Table::new(json!({ "size": 5 }));
    while Color::BOTH
        .map(|color| take_turn(&mut table, color))
        .contains(&true)
    {}
    assert_eq!(table.game.session().phase(), Phase::Counting);
}

#[test]
fn the_computer_corrects_marks_that_would_cost_it_the_game() {
    let mut table = Table::new(json!({ "size": 5, "komi": 0.5 }));
    table.play(FINISHED);
    let stone = point(&table.game, "C3");
    table
        .act(Color::White, Act::Mark { stone, dead: true })
        .unwrap();
    while !table.game.is_over() {
        let dead = table.game.session().dead().iter().map(id).collect();
        table.act(Color::White, Act::Accept { dead }).unwrap();
        assert!(take_turn(&mut table, Color::Black));
    }
    assert!(table.result().starts_with("B+"), "{}", table.result());
}
