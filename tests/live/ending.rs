use serde_json::json;
use tengen::color::Color::{Black, White};
use tengen::live::{Act, MOST_EVENTS, Proposal, Refused};

use crate::support::{FINISHED, Table, offer, point};

const MINUTE: u64 = 60_000;
const WEEK: u64 = 7 * 24 * 60 * MINUTE;

fn counting() -> (Table, u16) {
    let mut table = Table::new(json!({ "size": 5, "komi": 0.5 }));
    table.play(FINISHED);
    let stone = point(&table.game, "A3");
    (table, stone)
}

fn accept(dead: &[u16]) -> Act {
    Act::Accept {
        dead: dead.to_vec(),
    }
}

#[test]
fn the_game_ends_when_both_accept_the_same_stones() {
    let (mut table, stone) = counting();
    table
        .act(Black, Act::Suggest { dead: vec![stone] })
        .unwrap();
    assert_eq!(
        table.act(White, Act::Suggest { dead: vec![] }),
        Err(Refused::OtherMarks)
    );
    table.act(Black, accept(&[stone])).unwrap();
    assert_eq!(table.act(White, accept(&[])), Err(Refused::OtherMarks));
    assert_eq!(table.result(), "");
    table.act(White, accept(&[stone])).unwrap();
    assert_eq!(table.result(), "B+5.5");
}

#[test]
fn a_changed_mark_withdraws_an_acceptance_even_if_it_is_changed_back() {
    let (mut table, stone) = counting();
    table.act(Black, accept(&[])).unwrap();
    table.act(White, Act::Mark { stone, dead: true }).unwrap();
    table.act(White, Act::Mark { stone, dead: false }).unwrap();
    table.act(White, accept(&[])).unwrap();
    assert_eq!(table.result(), "");
}

#[test]
fn an_acceptance_that_crosses_a_mark_accepts_nothing() {
    let (mut table, stone) = counting();
    let late = table.request(accept(&[]));
    table.act(Black, Act::Mark { stone, dead: true }).unwrap();
    table.act(Black, accept(&[stone])).unwrap();
    assert_eq!(table.send(White, &late), Err(Refused::OtherMarks));
}

#[test]
fn after_play_is_resumed_it_takes_two_more_passes() {
    let (mut table, stone) = counting();
    table.act(Black, Act::Mark { stone, dead: true }).unwrap();
    table.act(Black, accept(&[stone])).unwrap();
    table.act(White, Act::Resume).unwrap();
    assert_eq!(
        table.play("pass").act(White, accept(&[])),
        Err(Refused::NotNow)
    );
    table.play("pass").act(White, accept(&[])).unwrap();
    assert_eq!(table.result(), "");
}

#[test]
fn a_count_that_one_has_left_is_made_by_the_referee_and_not_by_the_other() {
    let (mut table, _) = counting();
    let wall = point(&table.game, "C3");
    table
        .act(
            White,
            Act::Mark {
                stone: wall,
                dead: true,
            },
        )
        .unwrap();
    assert_eq!(
        table.wait(WEEK).act(White, Act::Claim),
        Err(Refused::NotNow)
    );
    table.act(White, accept(&[wall])).unwrap();
    assert_eq!(
        table.wait(3 * MINUTE - 1).act(White, Act::Claim),
        Err(Refused::TooSoon)
    );
    table.wait(1).act(White, Act::Claim).unwrap();
    assert_eq!(table.result(), "B+5.5");
}

#[test]
fn with_no_clock_a_player_who_has_left_can_be_left() {
    for (act, wait, result) in [
        (Act::Abandon, 10 * MINUTE, "Void"),
        (Act::Claim, WEEK, "W+F"),
    ] {
        let mut table = Table::new(json!({}));
        table.play("E5 C3").go_down_for(2 * WEEK);
        assert_eq!(
            table.wait(wait).act(White, act.clone()),
            Err(Refused::TooSoon)
        );
        assert_eq!(
            table.wait(MINUTE).act(Black, act.clone()),
            Err(Refused::NotNow)
        );
        table.act(White, act).unwrap();
        assert_eq!(table.result(), result);
    }
}

#[test]
fn a_game_that_has_not_begun_can_be_called_off_but_not_claimed() {
    let mut table = Table::new(json!({}));
    assert_eq!(
        table.play("E5").wait(WEEK).act(Black, Act::Claim),
        Err(Refused::NotNow)
    );
    table.act(Black, Act::Abandon).unwrap();
    assert_eq!(table.result(), "Void");
}

#[test]
fn capture_go_ends_with_its_capture() {
    let mut table = Table::new(json!({ "size": 7, "rules": "capture" }));
    assert_eq!(table.play("A2 A1 B1").result(), "B+");
    assert_eq!(table.try_move("E5").unwrap_err().code(), "game-over");
}

#[test]
fn no_player_can_speak_for_the_referee() {
    let (mut table, _) = counting();
    for act in [
        Act::TimeUp,
        Act::Judged { dead: vec![] },
        Act::Restored { lost: 1 },
    ] {
        assert_eq!(table.act(White, act), Err(Refused::NotNow));
    }
}

#[test]
fn a_full_log_still_has_room_for_the_end() {
    let mut table = Table::new(json!({ "size": 5 }));
    while table.game.number() < MOST_EVENTS {
        table
            .play("C3")
            .act(Black, offer(Proposal::TakeBack))
            .unwrap();
        table.act(White, Act::Answer { agrees: true }).unwrap();
    }
    assert_eq!(table.try_move("C3"), Err(Refused::TooManyEvents));
    table.act(White, Act::Resign).unwrap();
    assert_eq!(table.result(), "B+R");
}
