//! The settings in the `[Header]` section.

use crate::color::Color;
use crate::formats::{Loaded, ReadError, prose, typed};
use crate::game::Outcome;
use crate::rules::Points;
use crate::text::{after_prefix, first_number, lines, take_field};

/// The line and the value of a setting.
pub(super) fn setting<'a>(text: &'a str, key: &str) -> (u32, &'a str) {
    for (number, line) in lines(text) {
        if let Some(value) = after_prefix(line, key) {
            return (number, value.trim_ascii());
        } else if line == "[Data]" {
            break;
        }
    }
    (1, "")
}

pub(super) fn read_header(text: &str) -> Result<Loaded, ReadError> {
    let pair = |key| {
        let mut value = setting(text, key).1;
        (take_field(&mut value, ","), take_field(&mut value, ","))
    };
    let (size_line, size) = setting(text, "Size=");
    let mut game = Loaded::square(first_number(size).unwrap_or(19), size_line)?;
    for (color, key, old_key) in [
        (Color::Black, "PlayerB=", "BMemb1="),
        (Color::White, "PlayerW=", "WMemb1="),
    ] {
        let (name, rank) = match pair(key) {
            ("", _) => pair(old_key),
            player => player,
        };
        game.set_player(color, name, rank);
    }
    let (handicap, komi) = pair("Hdcp=");
    if let Some(stones @ 2..) = first_number(handicap) {
        game.set_info("HA", &stones.to_string());
    }
    game.set_komi(typed::number(komi));
    game.set_outcome(outcome(pair("Winner=")));
    game.set_date(pair("Date=").0);
    game.set_info("GN", pair("Title=").1);
    game.set_info("PC", setting(text, "Place=").1);
    game.set_info("CP", setting(text, "Copyright=").1);
    match pair("Rule=").0.as_bytes() {
        b"JPN" => game.set_info("RU", "Japanese"),
        [b'C', b'H', ..] => game.set_info("RU", "Chinese"),
        _ => {}
    }
    Ok(game)
}

pub(super) fn parse_color(text: &str) -> Option<Color> {
    match text.as_bytes() {
        [b'B', ..] => Some(Color::Black),
        [b'W', ..] => Some(Color::White),
        _ => None,
    }
}

fn outcome((winner, how): (&str, &str)) -> Option<Outcome> {
    let winner = match winner.as_bytes() {
        [b'D', ..] => return Some(Outcome::Margin(Points::ZERO)),
        [b'N', ..] => return Some(Outcome::Void),
        _ => parse_color(winner)?,
    };
    Some(match how.as_bytes() {
        // C for chuoshi, a win by resignation.
        [b'C', ..] => Outcome::Resignation(winner),
        [b'T', ..] => Outcome::Time(winner),
        [b'F', ..] => Outcome::Forfeit(winner),
        _ => prose::by_margin(winner, typed::number(how)),
    })
}
