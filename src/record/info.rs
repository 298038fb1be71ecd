//! The terms of a game, as the root of its record gives them.

use super::Record;
use crate::game::{Outcome, Terms};
use crate::rules::{Points, Rules};
use crate::text::{after_prefix, first_number, has_any, is_one_of, slice};

/// Words that give a rule set away, the more specific first, and abbreviations that stand alone.
const RULE_WORDS: [(&str, &str, Rules); 6] = [
    ("zealand 新西兰 紐西蘭", "nz", Rules::NEW_ZEALAND),
    ("tromp", "tt", Rules::TROMP_TAYLOR),
    // The British and French rules follow the American ones.
    ("americ british french 美国 美國", "aga bga", Rules::AGA),
    ("korea 韩 韓 한국", "kr kor", Rules::KOREAN),
    (
        "japan nihon territory 日 数目 일본",
        "jp jpn",
        Rules::JAPANESE,
    ),
    // Ing's rules count area too.
    (
        "chin area 中 数子 數子 应氏 應氏 중국",
        "cn zh ing goe",
        Rules::CHINESE,
    ),
];

/// The rule set that a record's free text means, if any.
pub fn rules_from_text(text: &str) -> Option<Rules> {
    /// Longer text is no name, and need not be searched at every look.
    const LONGEST: usize = 200;
    if text.len() > LONGEST {
        return None;
    }
    let text = text.trim_ascii().to_ascii_lowercase();
    if after_prefix(&text, "capture").is_some() || has_any(&text, "atari 吃子") {
        return Some(Rules::capture(first_number(&text).unwrap_or(1) as u32));
    }
    let mut presets = Rules::ALL.iter();
    if let Some(rules) = presets.find(|rules| rules.record_name.eq_ignore_ascii_case(&text)) {
        return Some(*rules);
    }
    // KataGo spells its rules out, as in koSITUATIONALscoreAREAtaxNONEsui1.
    if has_any(&text, "scorearea") {
        return Some(
            match (has_any(&text, "situational"), has_any(&text, "sui1")) {
                (true, true) => Rules::NEW_ZEALAND,
                (true, false) => Rules::AGA,
                (false, _) => Rules::CHINESE,
            },
        );
    }
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let first_word = slice(&text, 0, letters);
    let mut known = RULE_WORDS.iter();
    let found =
        known.find(|(words, short, _)| is_one_of(first_word, short) || has_any(&text, words));
    Some(found?.2)
}

/// The text that [`rules_from_text`] reads back as these rules.
pub fn rules_to_text(rules: &Rules) -> String {
    match rules.capture_target {
        Some(target) => format!("{} {target}", rules.record_name),
        None => rules.record_name.to_owned(),
    }
}

impl Record {
    /// The komi that the record states.
    pub fn komi(&self) -> Option<Points> {
        Points::parse(self.root().text("KM")?)
    }

    pub fn handicap(&self) -> u32 {
        let stated = self.root().text("HA").and_then(|text| text.parse().ok());
        let fits = |&stones: &u32| stones as usize <= self.size().area();
        stated.filter(fits).unwrap_or(0)
    }

    /// With no known rules a game counts as Japanese, and with no komi it has none.
    pub fn terms(&self) -> Terms {
        let rules = self.root().text("RU").and_then(rules_from_text);
        Terms {
            rules: rules.unwrap_or(Rules::JAPANESE),
            komi: self.komi().unwrap_or_default(),
            handicap: self.handicap(),
        }
    }

    pub fn set_terms(&mut self, terms: &Terms) {
        let root = self.root_mut();
        root.set_text("RU", &rules_to_text(&terms.rules));
        root.set_text("KM", &terms.komi.to_string());
        match terms.handicap {
            0 => root.remove("HA"),
            stones => root.set_text("HA", &stones.to_string()),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::parse(self.root().text("RE")?)
    }
}
