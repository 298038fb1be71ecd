use std::collections::BTreeSet;

use serde_json::json;

use super::{Club, DAY, TEACHER};

fn club_of(count: usize) -> Club {
    let names = Vec::from_iter((0..count).map(|number| format!("P{number}")));
    Club::of(&Vec::from_iter(names.iter().map(String::as_str)))
}

#[test]
fn the_handicap_follows_the_ladder_and_the_board() {
    let cases = [
        (9, 2, 0),
        (9, 3, 1),
        (9, 12, 2),
        (9, 80, 5),
        (13, 6, 2),
        (19, 1, 1),
        (19, 4, 4),
        (19, 30, 9),
    ];
    for (size, apart, stones) in cases {
        let mut club = Club::of(&["Strong", "Weak"]);
        club.teach(json!({ "kind": "board-size", "size": size }));
        club.teach(json!({ "kind": "step", "pupil": club.id("Strong"), "step": 10 + apart }));
        club.start_games();
        let game = &club.view("Weak")["game"];
        assert_eq!(
            (&game["black"], &game["handicap"]),
            (&json!(club.id("Weak")), &json!(stones))
        );
        assert_eq!(game["setup"]["komi"], if stones == 0 { 6.5 } else { 0.5 });
        assert_eq!(
            game["setup"]["handicap"].as_u64(),
            (stones > 1).then_some(stones)
        );
    }
}

#[test]
fn nobody_meets_the_same_opponent_twice_in_a_day() {
    for (pupils, rounds) in [(4, 3), (5, 3), (12, 6), (29, 10), (30, 10)] {
        let mut club = club_of(pupils);
        for _ in 0..rounds {
            assert_eq!(club.list("proposal").len(), pupils.div_ceil(2));
            club.start_games();
            club.end_games("B+R");
        }
        let games = club.list("games");
        let pairs = games
            .iter()
            .map(|game| BTreeSet::from(["black", "white"].map(|color| game[color].to_string())));
        assert_eq!(
            BTreeSet::from_iter(pairs).len(),
            games.len(),
            "{pupils} pupils"
        );
    }
}

#[test]
fn next_week_brings_other_opponents_and_two_alone_are_told_of_their_rematch() {
    let mut club = club_of(4);
    let first = club.list("proposal");
    club.start_games();
    club.end_games("0");
    club.now += 7 * DAY;
    assert!(club.list("proposal").iter().all(|pair| {
        first.iter().all(|met| {
            ![&met["black"], &met["white"]]
                .iter()
                .all(|&one| one == &pair["black"] || one == &pair["white"])
        })
    }));

    let mut two = club_of(2);
    two.start_games();
    two.end_games("W+R");
    assert_eq!(two.list("proposal")[0]["isRematch"], true);
}

#[test]
fn only_those_who_are_here_and_free_are_paired() {
    let mut club = Club::of(&["Ana", "Ben", "Away", "Resting"]);
    club.here.remove(&club.id("Away"));
    club.teach(json!({ "kind": "sit-out", "pupil": club.id("Resting"), "isOn": true }));
    club.start_games();
    assert_eq!(
        (club.list("games").len(), club.list("proposal").len()),
        (1, 0)
    );

    club.join("Late");
    let late = &club.list("proposal")[0];
    assert_eq!(
        (&late["black"], &late["white"]),
        (&json!(club.id("Late")), &json!("computer"))
    );
    let busy = json!({ "kind": "start", "pairs": [{ "black": club.id("Ana"), "white": club.id("Late") }] });
    assert_eq!(club.order(TEACHER, busy), Err("still-playing"));
    club.start_games();
    club.end_games("B+R");
    assert_eq!(club.view("Late")["step"], 10);
}

#[test]
fn a_withdrawn_result_gives_back_only_the_steps_that_it_took() {
    let mut club = Club::of(&["Ana", "Ben"]);
    club.teach(json!({ "kind": "step", "pupil": club.id("Ben"), "step": 1 }));
    let pair = json!({ "black": club.id("Ana"), "white": club.id("Ben") });
    club.teach(json!({ "kind": "enter", "pair": pair, "winner": "black" }));
    let steps = |club: &Club| ["Ana", "Ben"].map(|key| club.view(key)["step"].as_u64().unwrap());
    assert_eq!(steps(&club), [11, 1]);
    club.teach(json!({ "kind": "withdraw", "game": club.list("games")[0]["id"] }));
    assert_eq!(steps(&club), [10, 1]);
}

#[test]
fn removing_a_pupil_frees_their_opponent_and_deletes_their_rooms() {
    let mut club = Club::of(&["Ana", "Ben"]);
    club.start_games();
    club.end_games("B+R");
    club.start_games();
    let remove = json!({ "kind": "remove", "pupil": club.id("Ana") });
    let change = club.decide(TEACHER, 999, remove).unwrap().unwrap();
    assert!(change.erases);
    assert_eq!(change.deleted_rooms.len(), 2);
    club.class.apply(change.event);
    assert_eq!(
        (club.list("games").len(), club.list("proposal").len()),
        (1, 1)
    );
    assert!(club.view("Ben")["game"].is_null());
    assert!(!json!(club.class).to_string().contains("Ana"));
}
