//! Seeded orders of every kind, from everyone, most of which make no sense.

use std::collections::BTreeSet;

use serde_json::{Value, from_str, json, to_string};
use tengen::engine::random::Random;

use super::{Club, MINUTE, SERVER, TEACHER};

const KINDS: &str = "knock knock leave hand vote tap work work door admit turn-away enrol rename step came sit-out helped \
    show stop-showing stones ask reveal stop-asking give close-set credit board-size pair start start start pause enter \
    withdraw ended ended title helper merge remove";
const KEYS: [&str; 9] = [
    TEACHER, TEACHER, TEACHER, TEACHER, SERVER, "Ana", "Ben", "Cy", "Di",
];

fn pick<T: Clone>(random: &mut Random, all: &[T]) -> T {
    all[random.below(all.len())].clone()
}

/// It has the fields of every kind, of which each reads its own.
fn any_order(random: &mut Random, club: &Club) -> Value {
    let mut id_in = |field| {
        let ids = club.list(field).into_iter().map(|each| each["id"].clone());
        pick(random, &Vec::from_iter(ids.chain([json!(0)])))
    };
    let [pupil, into, game, knock] = ["pupils", "pupils", "games", "knocks"].map(&mut id_in);
    let white = pick(
        random,
        &[into.clone(), into.clone(), json!("computer"), json!("gone")],
    );
    let handicap = pick(random, &[None, None, Some(2), Some(9)]);
    let pair = json!({ "black": pupil, "white": white, "handicap": handicap });
    let is_on = random.below(4) > 0;
    let attempts = json!({ "1": { "outcome": pick(random, &["right", "skipped"]) } });
    let mut order = json!({
        "kind": pick(random, &Vec::from_iter(KINDS.split_whitespace())),
        "name": pick(random, &KEYS), "pass": club.view(TEACHER)["pass"], "secret": "helper",
        "pupil": pupil, "into": into, "game": game, "step": random.below(12),
        "isOn": is_on, "isUp": is_on, "isOpen": is_on, "came": is_on,
        "poll": club.class.number() - 1, "point": random.below(1100), "tab": 1, "position": "here",
        "id": "set", "set": "set", "title": "", "sgf": "", "keys": ["1"], "to": is_on.then_some([&pupil]),
        "attempts": attempts, "work": { "attempts": attempts }, "size": pick(random, &[9, 19, 7]),
        "black": pupil, "white": white, "handicap": handicap, "pair": pair, "pairs": [pair],
        "winner": "white", "result": pick(random, &["B+R", "W+2.5", "Void"]),
    });
    order["knocks"] = match order["kind"].as_str() {
        Some("admit") => json!([{ "knock": knock, "pupil": is_on.then_some(&pupil) }]),
        _ => json!([knock]),
    };
    order
}

#[test]
fn a_class_stays_whole_under_any_orders() {
    let mut carried_out = BTreeSet::new();
    for seed in 0..12 {
        let (mut random, mut club) = (Random::new(seed), Club::of(&["Ana", "Ben", "Cy"]));
        let mut rooms = BTreeSet::new();
        for id in 1000..1700 {
            club.now += pick(&mut random, &[0, 0, 1, 1, 1, 1, 2, 9]) * MINUTE
                + u64::from(id % 200 == 0) * 5000 * MINUTE;
            let order = any_order(&mut random, &club);
            let Ok(Some(change)) = club.decide(pick(&mut random, &KEYS), id, order.clone()) else {
                continue;
            };
            carried_out.insert(order["kind"].to_string());
            rooms.extend(
                change
                    .new_games
                    .into_iter()
                    .map(|(room, _)| room)
                    .chain(change.new_board),
            );
            assert!(
                change.deleted_rooms.iter().all(|room| rooms.remove(room)),
                "seed {seed}"
            );
            club.class
                .apply(from_str(&to_string(&change.event).unwrap()).unwrap());
            club.here = club
                .list("pupils")
                .iter()
                .map(|pupil| pupil["id"].as_u64().unwrap() as u32)
                .collect();

            let stored = to_string(&club.class).unwrap();
            assert_eq!(club.class, from_str(&stored).unwrap(), "seed {seed}");
            assert!(
                rooms
                    .iter()
                    .all(|room| stored.contains(&format!("\"{room}\""))),
                "seed {seed}: a room is left behind"
            );
            let games = club.list("games");
            let open = games.iter().filter(|game| game["result"].is_null());
            let proposal = club.list("proposal");
            let seats = open
                .chain(&proposal)
                .flat_map(|game| ["black", "white"].map(|color| game[color].as_u64()));
            let players = Vec::from_iter(seats.flatten());
            assert_eq!(
                BTreeSet::from_iter(&players).len(),
                players.len(),
                "seed {seed}: {order}"
            );
            assert!(club.term(TEACHER)["pupils"].is_array());
        }
    }
    assert!(carried_out.len() >= 30, "only {carried_out:?}");
}
