use serde_json::json;

use super::{Club, DAY, MINUTE, TEACHER};

#[test]
fn the_first_outcome_and_the_first_wrong_answer_stand() {
    let mut club = Club::of(&["Ana"]);
    club.give();
    club.work("Ana", json!({ "1": { "outcome": "skipped", "wrong": { "moves": [5] } }, "2": { "outcome": "shown" } }));
    // As from a second device, which knew nothing of the first.
    club.work("Ana", json!({ "1": { "outcome": "right" }, "2": { "outcome": "right" }, "3": { "outcome": "right" } }));
    let attempts = &club.list("sets")[0]["work"][club.id("Ana").to_string()]["attempts"];
    let expected = json!({
        "1": { "outcome": "later", "wrong": { "moves": [5] }, "day": 20_823 },
        "2": { "outcome": "shown", "day": 20_823 },
    });
    assert_eq!(attempts, &expected);
}

#[test]
fn weeks_begin_on_monday_in_the_classs_own_time_zone() {
    // It is then Sunday evening in UTC, and Monday morning in Auckland.
    for (utc_offset, monday) in [(0, "20822"), (13 * 60, "20829")] {
        let mut club = Club::in_time_zone(utc_offset);
        club.now += 5 * DAY + 5 * 60 * MINUTE;
        club.join("Ana");
        let weeks = &club.term(TEACHER)["pupils"][0]["weeks"];
        assert_eq!(Vec::from_iter(weeks.as_object().unwrap().keys()), [monday]);
    }
}

#[test]
fn homework_counts_as_solved_and_not_as_coming() {
    let mut club = Club::of(&["Ana"]);
    club.give();
    club.teach(json!({ "kind": "close-set", "set": "set" }));
    club.now += 7 * DAY;
    assert!(!club.class.awaits_mark(club.id("Ana"), club.now));
    club.work("Ana", json!({ "1": { "outcome": "right" } }));
    let week = json!({ "came": false, "solved": 1, "games": 0, "wins": 0, "step": 10 });
    assert_eq!(club.term("Ana")["pupils"][0]["weeks"]["20829"], week);

    club.give();
    assert!(club.class.awaits_mark(club.id("Ana"), club.now));
    club.teach(json!({ "kind": "came", "pupil": club.id("Ana"), "came": false }));
    assert!(!club.class.awaits_mark(club.id("Ana"), club.now));
}

#[test]
fn a_merge_joins_devices_work_and_games() {
    let mut club = Club::of(&["Ana", "Ben"]);
    club.give();
    club.start_games();
    club.end_games("B+R");
    club.work("Ana", json!({ "1": { "outcome": "right" } }));
    club.join("Anna");
    club.work("Anna", json!({ "2": { "outcome": "later" } }));
    let pair = json!({ "black": club.id("Ana"), "white": club.id("Anna") });
    club.teach(json!({ "kind": "enter", "pair": pair }));
    club.teach(json!({ "kind": "merge", "pupil": club.id("Ana"), "into": club.id("Anna") }));
    assert_eq!(club.view("Ana")["ownName"], "Anna");
    let week = json!({ "came": true, "solved": 2, "games": 1, "wins": 1, "step": 11 });
    assert_eq!(club.term("Anna")["pupils"][0]["weeks"]["20822"], week);
}

#[test]
fn a_raised_hand_does_not_outlast_its_day() {
    let mut club = Club::of(&["Ana"]);
    club.order("Ana", json!({ "kind": "hand", "isUp": true }))
        .unwrap();
    for is_up in [true, false] {
        assert_eq!(club.view("Ana")["wantsHelp"], is_up);
        assert_eq!(club.list("pupils")[0]["wantsHelp"], is_up);
        club.now += 7 * DAY;
    }
}
