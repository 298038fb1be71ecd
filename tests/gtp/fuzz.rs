//! Seeded nonsense. `FUZZ_SECONDS=300 cargo test --test gtp fuzz` goes on for longer.

use std::time::{Duration, Instant};

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};
use tengen::rules::Rules;

use super::replies;

const FEWEST_SESSIONS: usize = 9;
const COMMANDS_PER_SESSION: usize = 60;

/// `C` stands for a colour, `V` for a vertex, `N` for a number and `S` for a status.
const TEMPLATES: [&str; 22] = [
    "play C V",
    "play C V",
    "play C V",
    "play C V",
    "play C V",
    "genmove C",
    "genmove C",
    "genmove C",
    "reg_genmove C",
    "undo",
    "boardsize N",
    "rectangular_boardsize N N",
    "komi N",
    "fixed_handicap N",
    "place_free_handicap N",
    "set_free_handicap V V V",
    "time_settings N N N",
    "time_left C N N",
    "final_score",
    "final_status_list S",
    "showboard",
    "known_command V",
];
const ODD_WORDS: [&str; 12] = [
    "",
    "0",
    "-1",
    "26",
    "0.5",
    "1e308",
    "NaN",
    "inf",
    "4294967295",
    "99999999999999999999",
    "Z25",
    "\u{1b}[2J",
];

fn pick<'a>(random: &mut TestRng, words: &[&'a str]) -> &'a str {
    words[random.random_range(0..words.len())]
}

fn command(random: &mut TestRng) -> Vec<u8> {
    let template = pick(random, &TEMPLATES).split(' ');
    let words = template.map(|word| match word {
        _ if random.random_ratio(1, 20) => pick(random, &ODD_WORDS).to_string(),
        "C" => pick(random, &["b", "W", "Black", "white"]).to_string(),
        "V" if random.random_ratio(1, 10) => "pass".to_string(),
        "V" => format!(
            "{}{}",
            pick(random, &["A", "b", "C", "D"]),
            random.random_range(1..5)
        ),
        "N" => random.random_range(1..8).to_string(),
        "S" => pick(random, &["alive", "dead", "seki"]).to_string(),
        _ => word.to_string(),
    });
    let mut line = words.collect::<Vec<_>>().join(" ").into_bytes();
    if random.random_ratio(1, 10) {
        line.insert(random.random_range(0..=line.len()), random.random());
        line.retain(|&byte| byte != b'\n');
    }
    line
}

#[test]
fn every_line_of_nonsense_gets_one_clean_reply() {
    let seconds = std::env::var("FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let end = Instant::now() + Duration::from_secs(seconds);
    let mut random = TestRng::from_seed(RngAlgorithm::XorShift, &[7; 16]);
    for session in (0..).take_while(|&session| session < FEWEST_SESSIONS || Instant::now() < end) {
        let mut input = b"0 boardsize 4\n".to_vec();
        for id in 1..COMMANDS_PER_SESSION {
            input.extend(
                format!("{id} ")
                    .bytes()
                    .chain(command(&mut random))
                    .chain([b'\n']),
            );
        }
        let rules = Rules::ALL[session % Rules::ALL.len()].name;
        let replies = replies(&["--playouts", "40", "--rules", rules], &input);
        assert_eq!(replies.len(), COMMANDS_PER_SESSION, "session {session}");
        for (id, reply) in replies.iter().enumerate() {
            assert!(reply.starts_with(['=', '?']) && reply[1..].starts_with(&format!("{id} ")));
            assert!(!reply.contains(|symbol: char| symbol.is_control() && symbol != '\n'));
        }
    }
}
