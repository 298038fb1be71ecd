//! What servers and old programs mean by their game information.

use super::INFO;
use super::info::{outcome_in_words, standard_date};
use crate::color::Color;
use crate::formats::typed::{number, plain_signs};
use crate::formats::{Loaded, WarningCode, prose};
use crate::game::Outcome;
use crate::record::{NodeId, Record, rules_from_text};
use crate::rules::{Counting, Points};
use crate::text::{after_prefix, excerpt, first_number, has_any, is_one_of};

/// Cyberoro's and the Nihon Ki-in's names for game information, with the standard ones.
const RENAMED: [(&str, &str); 4] = [("TE", "EV"), ("RD", "DT"), ("KO", "KM"), ("HD", "HA")];

/// The package's board module leaves a komi or a result in words to the readers' module,
/// which few pages then have to download.
const READS_WORDS: bool = !cfg!(feature = "wasm-play") || cfg!(feature = "wasm-app");

/// Whether this build has left something in the game unread.
pub(in crate::formats) fn has_unread_words(game: &Loaded) -> bool {
    let (record, root) = (&game.record, game.record.root());
    let has_result = root.text("RE").is_some_and(|result| result != "?");
    let is_unread =
        (root.has("KM") && record.komi().is_none()) || (has_result && record.outcome().is_none());
    !READS_WORDS && is_unread
}

pub(super) fn normalize(game: &mut Loaded) {
    let root = game.record.root();
    let application = root.text("AP").unwrap_or_default();
    // Our own files mean what they say, so that nothing is converted twice.
    if after_prefix(application, "Tengen:").is_none() {
        // Fox's own time properties outlast a save by another program.
        let is_fox = (root.has("TC") && root.has("TT"))
            || root.values("AP").iter().any(|name| has_any(name, "foxwq"));
        raise_info(&mut game.record);
        rename_info(game);
        read_handicap(game, is_fox);
        read_komi(game, is_fox);
        read_result(game, is_fox);
    }
    respell(game);
    if let Some(rules) = info(game, "RU") {
        check_rules(game, &rules);
    }
}

/// KataGo gives its rules by name, as `taxALLsui0button1`, or in JSON.
fn check_rules(game: &mut Loaded, rules: &str) {
    if rules_from_text(rules).is_none() {
        game.warn(WarningCode::UnknownRules, &excerpt(rules));
    }
    let words: String = rules.chars().filter(char::is_ascii_alphanumeric).collect();
    if has_any(&words, "taxall stonescoring ancient") {
        game.warn(WarningCode::UncountedRule, "group-tax");
    }
    if has_any(&words, "button") && !has_any(&words, "button0 buttonfalse") {
        game.warn(WarningCode::UncountedRule, "button");
    }
}

/// The first release saved these as they were typed, so our own files need it too.
fn respell(game: &mut Loaded) {
    game.set_komi(info(game, "KM").and_then(|komi| number(&komi)));
    if let Some(date) = game.record.root().text("DT").and_then(standard_date) {
        game.set_info("DT", &date);
    }
    if let Some("0" | "1") = game.record.root().text("HA") {
        game.record.set_handicap(game.record.handicap());
    }
}

/// Moves game information from the main line up to the root.
fn raise_info(record: &mut Record) {
    let mut next = record.first_child(NodeId::ROOT);
    while let Some(id) = next {
        let mut place = 0;
        while let Some(property) = record[id].properties.get(place) {
            if is_one_of(&property.id, INFO) && !record.root().has(&property.id) {
                let property = record[id].properties.remove(place);
                record.root_mut().properties.push(property);
            } else {
                place += 1;
            }
        }
        next = record.first_child(id);
    }
}

fn info(game: &Loaded, id: &str) -> Option<String> {
    game.record.root().text(id).map(str::to_owned)
}

fn rename_info(game: &mut Loaded) {
    // Beside a move, TE is a tesuji and KO a forced retake.
    if game.record.root().play.is_some() {
        return;
    }
    for (theirs, standard) in RENAMED {
        let Some(text) = info(game, theirs) else {
            continue;
        };
        let is_annotation = theirs == "TE" && text.len() <= 1;
        if !is_annotation && info(game, standard).is_none_or(|known| known == text) {
            game.set_info(standard, &text);
            game.record.root_mut().remove(theirs);
        }
    }
}

fn read_handicap(game: &mut Loaded, is_fox: bool) {
    let Some(stated) = info(game, "HA") else {
        return;
    };
    let Some(count) = first_number(&plain_signs(&stated)) else {
        game.warn_dropped("HA", &stated);
        return game.set_info("HA", "");
    };
    game.set_info("HA", &count.to_string());
    let record = &mut game.record;
    if !is_fox || count < 2 || record.root().has_setup() || record.root().play.is_some() {
        return;
    }
    let Some(second) = record.first_child(NodeId::ROOT) else {
        return;
    };
    let stones = record[second].points("AB", record.size());
    if stones.len() == count && record.next_sibling(second).is_none() {
        record[second].remove("AB");
        record.root_mut().set_points("AB", stones);
    } else if first_mover(record) == Some(Color::White) {
        game.place_handicap(count);
        if game.record.root().has_setup() {
            game.warn(WarningCode::AddedHandicap, &count.to_string());
        }
    }
}

/// Who moves first, if the board is empty until then.
fn first_mover(record: &Record) -> Option<Color> {
    for id in record.line_from(NodeId::ROOT) {
        if record[id].has_setup() || record[id].play.is_some() {
            return Some(record[id].play?.color);
        }
    }
    None
}

fn counts_area(game: &Loaded) -> bool {
    game.record.terms().rules.counting == Counting::Area
}

fn read_komi(game: &mut Loaded, is_fox: bool) {
    let Some(stated) = info(game, "KM") else {
        return;
    };
    let number = number(&stated);
    if number.is_none() && !READS_WORDS {
        return;
    }
    let has_handicap = game.record.handicap() > 0;
    let in_words = || READS_WORDS.then(|| prose::komi(&stated))?;
    let Some(mut komi) = number
        .map(|komi| in_points(komi, is_fox, has_handicap))
        .or_else(in_words)
    else {
        game.warn_dropped("KM", &stated);
        return game.set_info("KM", "");
    };
    if Some(komi) != number {
        warn_converted(game, "KM", &stated, &komi.to_string());
    } else if is_fox && komi == Points::ZERO && first_mover(&game.record) == Some(Color::Black) {
        let halves = match game.record.handicap() {
            0 if counts_area(game) => 15,
            0 => 13,
            1 => 1,
            _ => 0,
        };
        if halves > 0 {
            komi = Points::halves(halves);
            game.warn(WarningCode::GuessedKomi, &komi.to_string());
        }
    }
    game.set_komi(Some(komi));
}

/// Several servers give komi in hundredths, and Chinese records in stones of two points each.
/// Other programs may mean a komi of 50 or 150, but none that is worth the whole board.
fn in_points(komi: Points, is_fox: bool, has_handicap: bool) -> Points {
    let hundredths = komi.hundredths();
    let (whole, fraction) = (hundredths / 100, hundredths % 100);
    Points::from_hundredths(match (whole.abs(), fraction.abs()) {
        (2 | 3, 75) | (3, 25) => hundredths * 2,
        (225 | 275 | 325 | 350 | 375, 0) => whole * 2,
        (50.., 0) if is_fox => whole,
        (400..1000, 0) if whole % 50 == 0 => whole,
        (50, 0) if has_handicap && whole > 0 => whole,
        _ => hundredths,
    })
}

fn read_result(game: &mut Loaded, is_fox: bool) {
    let Some(stated) = info(game, "RE") else {
        return;
    };
    let has_quarter = |points: Points| points.hundredths().abs() % 50 == 25;
    let is_in_stones = |margin| {
        let komi = game.record.komi().unwrap_or_default();
        margin != Points::ZERO
            && ((is_fox && counts_area(game)) || (has_quarter(margin) && !has_quarter(komi)))
    };
    let plain = plain_signs(&stated);
    let meant = match Outcome::parse(&plain) {
        Some(Outcome::Margin(margin)) if is_in_stones(margin) => Outcome::Margin(margin + margin),
        Some(_) => return game.set_info("RE", &plain),
        None if !READS_WORDS => return,
        None => match outcome_in_words(&plain) {
            Some(outcome) => outcome,
            None => return,
        },
    };
    warn_converted(game, "RE", &stated, &meant.to_string());
    game.set_outcome(Some(meant));
}

fn warn_converted(game: &mut Loaded, id: &str, stated: &str, meant: &str) {
    let detail = format!("{id}[{}] → {id}[{meant}]", excerpt(stated));
    game.warn(WarningCode::ConvertedValue, &detail);
}
