use serde_json::json;
use tengen::color::Color::{Black, White};
use tengen::live::{Act, Decision, MOST_PHRASES, Phrase, Proposal, Refused};

use crate::support::{Table, offer, stone};

const YES: Act = Act::Answer { agrees: true };

fn after(moves: &str) -> Table {
    let mut table = Table::new(json!({ "size": 9 }));
    table.play(moves);
    table
}

#[test]
fn a_move_is_taken_back_only_with_the_others_consent() {
    for (moves, left) in [("E5 C3 G7", "E5 C3"), ("E5 C3 G7 G3", "E5 C3")] {
        let mut table = after(moves);
        table.act(Black, offer(Proposal::TakeBack)).unwrap();
        assert_eq!(table.act(Black, YES), Err(Refused::NotNow));
        table.act(White, YES).unwrap();
        assert_eq!(table.game.sgf(), after(left).game.sgf());
    }
    assert_eq!(
        after("E5").act(White, offer(Proposal::TakeBack)),
        Err(Refused::NotNow)
    );
}

#[test]
fn a_no_holds_until_the_next_move_and_a_move_is_a_no() {
    let mut table = after("E5 C3 G7");
    table.act(Black, offer(Proposal::TakeBack)).unwrap();
    table.act(White, Act::Answer { agrees: false }).unwrap();
    assert_eq!(
        table.act(Black, offer(Proposal::TakeBack)),
        Err(Refused::NotNow)
    );
    table
        .play("G3")
        .act(Black, offer(Proposal::TakeBack))
        .unwrap();
    assert_eq!(table.play("A1").act(White, YES), Err(Refused::NotNow));
}

#[test]
fn a_move_meant_for_a_position_that_was_taken_back_is_not_played() {
    let mut table = after("E5 C3");
    table.act(Black, offer(Proposal::TakeBack)).unwrap();
    let late = table.request(stone(&table.game, "G7"));
    table.act(White, YES).unwrap();
    assert_eq!(table.send(Black, &late), Err(Refused::Stale));
}

#[test]
fn a_rematch_swaps_the_colours_unless_there_is_a_handicap() {
    for (handicap, black) in [(0, "Bo"), (2, "Ann")] {
        let mut table = Table::new(json!({ "black": "Ann", "white": "Bo", "handicap": handicap }));
        assert_eq!(
            table.act(Black, offer(Proposal::Rematch)),
            Err(Refused::NotNow)
        );
        table.act(Black, Act::Resign).unwrap();
        // Both ask at the same moment.
        let request = table.request(offer(Proposal::Rematch));
        table.send(Black, &request).unwrap();
        let Ok(Decision::New(event)) = table.game.decide(White, &request, table.now) else {
            panic!("the second offer was refused");
        };
        let next = table.game.rematch_after(&event).unwrap();
        assert_eq!(
            (next.setup.black.as_deref(), next.swaps_seats),
            (Some(black), handicap == 0)
        );
        table.game.apply(event).unwrap();
        assert!(table.game.has_rematch());
    }
}

#[test]
fn neither_a_name_nor_the_phrases_make_a_chat() {
    let mut table = after("E5");
    let sit = |name: &str| Act::Sit { name: name.into() };
    table.act(White, sit("")).unwrap();
    table.act(White, sit("Bo")).unwrap();
    assert_eq!(table.act(White, sit("Meet me at")), Err(Refused::NotNow));
    let say = Act::Say {
        phrase: Phrase::Oops,
    };
    for _ in 0..MOST_PHRASES {
        table.act(White, say.clone()).unwrap();
    }
    assert_eq!(table.act(White, say), Err(Refused::TooManyPhrases));
}
