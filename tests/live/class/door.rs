use serde_json::json;
use tengen::live::class::Role;

use super::{Club, DAY, TEACHER};

#[test]
fn only_a_new_name_with_the_pass_walks_in() {
    let mut club = Club::of(&["Ana"]);
    for (key, name, pass) in [
        ("a", "Ben", ""),
        ("b", " aNa ", "pass"),
        ("c", "Cy", "wrong"),
    ] {
        club.order(key, json!({ "kind": "knock", "name": name, "pass": pass }))
            .unwrap();
        assert_eq!(club.view(key), json!({ "role": "visitor" }));
    }
    let claims = Vec::from_iter(
        club.list("knocks")
            .iter()
            .map(|knock| knock["pupil"].as_u64()),
    );
    assert_eq!(claims, [None, Some(club.id("Ana").into()), None]);

    club.now += DAY;
    assert_eq!(club.role("a"), Role::Stranger);
    assert!(club.list("knocks").is_empty());
}

#[test]
fn names_are_shown_only_at_an_open_door_with_a_teacher_behind_it() {
    let mut club = Club::of(&["Ana"]);
    let names = |club: &Club, key, pass, is_staff_here| {
        let names = club
            .class
            .names_at_door(club.role(key), pass, is_staff_here);
        names
            .map(|names| names.len())
            .map_err(|denied| denied.code())
    };
    assert_eq!(names(&club, "stranger", "pass", true), Ok(1));
    assert_eq!(names(&club, "Ana", "", true), Ok(1));
    assert_eq!(names(&club, "stranger", "", true), Ok(0));
    assert_eq!(names(&club, "stranger", "pass", false), Err("door-shut"));
    club.teach(json!({ "kind": "door", "isOpen": false }));
    assert_eq!(names(&club, "stranger", "pass", true), Err("door-shut"));
    club.teach(json!({ "kind": "door", "isOpen": true }));
    assert_eq!(names(&club, "stranger", "pass", true), Ok(0));
}

#[test]
fn a_name_is_tidied_or_refused() {
    let mut club = Club::of(&[]);
    let mut enrol = |name: &str| club.order(TEACHER, json!({ "kind": "enrol", "name": name }));
    assert_eq!(enrol(" Jean \u{202e}\n Luc "), Ok(()));
    assert_eq!(enrol("jean luc"), Err("name-taken"));
    for name in ["", " \t", "a\0", &"x".repeat(41)] {
        assert_eq!(enrol(name), Err("bad-name"));
    }
    assert_eq!(club.list("pupils")[0]["name"], "Jean Luc");
}

#[test]
fn a_full_class_and_a_flood_of_knocks_stay_bounded() {
    let mut club = Club::of(&[]);
    for number in 0..400 {
        let knock = json!({ "kind": "knock", "name": format!("Pupil {number}"), "pass": "pass" });
        club.order(&number.to_string(), knock).unwrap();
    }
    let knocks = club.list("knocks");
    assert_eq!((club.list("pupils").len(), knocks.len()), (100, 200));
    let admit = json!({ "kind": "admit", "knocks": [{ "knock": knocks[0]["id"] }] });
    assert_eq!(club.order(TEACHER, admit), Err("class-full"));
}

#[test]
fn an_order_that_is_sent_twice_counts_once() {
    let mut club = Club::of(&["Ana", "Ben"]);
    let pair = json!({ "black": club.id("Ana"), "white": club.id("Ben") });
    let enter = json!({ "kind": "enter", "pair": pair, "winner": "black" });
    let change = club.decide(TEACHER, 77, enter.clone()).unwrap().unwrap();
    club.class.apply(change.event);
    assert!(club.decide(TEACHER, 77, enter.clone()).unwrap().is_none());
    assert!(club.decide(TEACHER, 78, enter).unwrap().is_some());
}

#[test]
fn a_pause_and_a_show_that_were_left_on_do_not_last_into_homework() {
    let mut club = Club::of(&["Ana"]);
    club.teach(json!({ "kind": "pause", "isOn": true }));
    club.teach(json!({ "kind": "show", "tab": 1 }));
    let is_held = |club: &Club| {
        (
            club.view("Ana")["isPaused"] == true,
            club.view("Ana")["show"].is_object(),
        )
    };
    assert_eq!(is_held(&club), (true, true));
    club.now += DAY;
    assert_eq!(is_held(&club), (false, false));
    club.give();
    assert_eq!(is_held(&club), (false, false));
}
