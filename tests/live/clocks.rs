use serde_json::{Value, from_value, json};
use tengen::color::Color::{self, Black, White};
use tengen::live::{Act, BadSetup, Millis, Proposal, Refused, Setup};

use crate::support::{FINISHED, START, Table, offer, point};

/// Both have moved, so Black's clock has just started.
fn started(clock: Value) -> Table {
    let mut table = Table::new(json!({ "size": 9, "clock": clock }));
    table.play("E5 C3");
    table
}

fn shown(table: &Table, color: Color) -> (Millis, Option<u32>) {
    let reading = table.game.clocks(table.now).unwrap().readings[color];
    (reading.left, reading.count)
}

fn byoyomi() -> Table {
    started(json!({ "kind": "byoyomi", "main": 10, "period": 5, "periods": 3 }))
}

fn minute() -> Table {
    started(json!({ "kind": "absolute", "main": 60 }))
}

#[test]
fn clocks_start_once_both_have_moved() {
    let mut table = Table::new(json!({ "clock": { "kind": "absolute", "main": 60 } }));
    table
        .wait(600_000)
        .play("E5")
        .wait(600_000)
        .play("C3")
        .wait(1000);
    assert_eq!(
        [shown(&table, Black).0, shown(&table, White).0],
        [59_000, 60_000]
    );
}

#[test]
fn fischer_tests_for_time_out_before_it_adds() {
    let mut table = started(json!({ "kind": "fischer", "main": 10, "increment": 5 }));
    table.wait(9999).play("G7");
    assert_eq!(shown(&table, Black).0, 5001);
    assert_eq!(table.wait(10_000).try_move("G3"), Err(Refused::OutOfTime));
}

#[test]
fn a_move_at_exactly_zero_loses_for_the_mover() {
    let mut table = minute();
    assert_eq!(table.wait(60_000).try_move("G7"), Err(Refused::OutOfTime));
    assert_eq!(table.wait(2000).result(), "W+T");
}

#[test]
fn a_clock_stops_at_zero_and_the_winners_does_not_run_on() {
    let mut table = minute();
    table
        .wait(20_000)
        .play("G7")
        .wait(3_600_000)
        .wait(3_600_000);
    assert_eq!(table.result(), "B+T");
    assert_eq!(
        [shown(&table, Black).0, shown(&table, White).0],
        [40_000, 0]
    );
    assert_eq!(
        (
            table.game.deadline(),
            table.game.clocks(table.now).unwrap().running
        ),
        (None, None)
    );
}

#[test]
fn time_past_the_main_time_is_charged_to_byo_yomi() {
    for (thought, periods) in [(10_000, 3), (14_999, 3), (15_000, 2), (24_999, 1)] {
        let mut table = byoyomi();
        table.wait(thought).play("G7");
        assert_eq!(shown(&table, Black), (5000, Some(periods)), "{thought}");
    }
    let mut table = byoyomi();
    assert_eq!(shown(table.wait(17_000), Black), (3000, Some(2)));
    assert_eq!(table.wait(8000).try_move("G7"), Err(Refused::OutOfTime));
}

#[test]
fn a_byo_yomi_period_starts_afresh_after_each_move() {
    let mut table = byoyomi();
    table.wait(10_000);
    for pair in ["A1 J1", "A2 J2", "A3 J3", "A4 J4"] {
        table.wait(4900).play(pair);
    }
    assert_eq!(shown(&table, Black), (5000, Some(3)));
}

#[test]
fn canadian_moves_share_a_period_and_nothing_carries_over() {
    let mut table = started(json!({ "kind": "canadian", "main": 10, "period": 30, "stones": 3 }));
    assert_eq!(
        shown(table.wait(14_000).play("A1 J1"), Black),
        (26_000, Some(2))
    );
    assert_eq!(
        shown(table.wait(6000).play("A2 J2"), Black),
        (20_000, Some(1))
    );
    assert_eq!(
        shown(table.wait(1000).play("A3 J3"), Black),
        (30_000, Some(3))
    );
    assert_eq!(table.wait(30_000).try_move("A4"), Err(Refused::OutOfTime));
}

fn move_after(
    table: &mut Table,
    name: &str,
    thought: Millis,
    on_the_way: Millis,
) -> Result<(), Refused> {
    let act = Act::Move {
        point: Some(point(&table.game, name)),
        thought: Some(thought),
    };
    table.wait(thought + on_the_way).act(Black, act)
}

#[test]
fn a_move_made_with_time_showing_is_not_lost_on_the_way() {
    let mut table = minute();
    move_after(&mut table, "G7", 59_900, 1500).unwrap();
    assert_eq!(shown(&table, Black).0, 100);
}

#[test]
fn a_player_who_claims_lag_gains_a_second_a_move_at_most() {
    let mut table = minute();
    for (black, white) in [("A1", "J1"), ("A2", "J2"), ("A3", "J3"), ("A4", "J4")] {
        move_after(&mut table, black, 0, 10_000).unwrap();
        table.play(white);
    }
    assert_eq!(shown(&table, Black).0, 20_000 + 2000 + 3 * 1000);
}

#[test]
fn nobody_loses_on_time_in_an_outage() {
    let mut table = minute();
    table.wait(50_000).go_down_for(3_600_000);
    table.wait(5000);
    assert_eq!(shown(&table, Black).0, 10_000);
    table.go_down_for(60_000);
    assert_eq!(table.wait(14_999).play("G7").result(), "");
    assert_eq!(table.wait(62_000).result(), "B+T");
}

#[test]
fn an_outage_does_not_bring_back_time_that_had_run_out() {
    let mut table = minute();
    table.now += 62_000;
    table.go_down_for(1000);
    assert_eq!(table.result(), "W+T");
}

#[test]
fn clocks_stop_for_the_count_and_go_on_after_it() {
    let mut table = Table::new(json!({ "size": 5, "clock": { "kind": "absolute", "main": 60 } }));
    table
        .play(FINISHED)
        .wait(3_600_000)
        .act(White, Act::Resume)
        .unwrap();
    assert_eq!(shown(table.wait(1000), Black).0, 59_000);
}

#[test]
fn a_request_to_take_back_does_not_stop_a_clock() {
    let mut table = minute();
    table.act(Black, offer(Proposal::TakeBack)).unwrap();
    assert_eq!(table.wait(62_000).result(), "W+T");
}

#[test]
fn the_record_has_the_names_the_date_and_the_times() {
    let mut table = byoyomi();
    table
        .act(
            White,
            Act::Sit {
                name: " 小白] ".into(),
            },
        )
        .unwrap();
    table.wait(16_000).play("G7").wait(2500).play("G3");
    let sgf = table.game.sgf().replace('\n', "");
    for part in [
        "PW[小白\\]]",
        "DT[2027-01-15]",
        "TM[10]OT[3x5 byo-yomi]",
        ";B[gc]BL[5]OB[2];W[gg]WL[8])",
    ] {
        assert!(sgf.contains(part), "{part} in {sgf}");
    }
}

#[test]
fn a_set_up_that_makes_no_game_is_refused_by_its_cause() {
    for (setup, code) in [
        (json!({ "size": 26 }), "bad-size"),
        (json!({ "size": [9, 0] }), "bad-size"),
        (json!({ "rules": "ing" }), "bad-rules"),
        (json!({ "komi": 1e9 }), "bad-komi"),
        (json!({ "size": 5, "handicap": 2 }), "bad-handicap"),
        (json!({ "black": "a\nb" }), "bad-name"),
        (json!({ "white": "x".repeat(41) }), "bad-name"),
        (
            json!({ "clock": { "kind": "absolute", "main": 0 } }),
            "bad-clock",
        ),
        (
            json!({ "clock": { "kind": "fischer", "main": 1e300, "increment": 0 } }),
            "bad-clock",
        ),
        (
            json!({ "clock": { "kind": "byoyomi", "main": 0, "period": 5, "periods": 0 } }),
            "bad-clock",
        ),
        (json!({ "record": "(;SZ[9])" }), "bad-record"),
    ] {
        let refused = from_value::<Setup>(setup).unwrap().for_server(START);
        assert_eq!(refused.as_ref().map_err(BadSetup::code), Err(code));
    }
}
