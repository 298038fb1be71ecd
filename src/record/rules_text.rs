//! Rule sets as records name them in `RU`.

use crate::rules::{Compensation, Repetition, Rules};
use crate::text::{after_prefix, first_number, has_any, is_one_of, slice};

/// Ing's rules count area, and allow suicide.
const ING: Rules = Rules {
    allows_suicide: true,
    ..Rules::CHINESE
};

/// Words that give a rule set away, the more specific first, and abbreviations that stand alone.
const RULE_WORDS: [(&str, &str, Rules); 8] = [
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
    ("应氏 應氏 응씨", "ing goe", ING),
    ("chin area 中 数子 數子 중국", "cn zh", Rules::CHINESE),
    (
        "ancient stone-scoring stonescoring 古",
        "stone",
        Rules::STONES,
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
    if let Some(rules) = spelt_out(&text) {
        return Some(rules);
    }
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let first_word = slice(&text, 0, letters);
    let mut known = RULE_WORDS.iter();
    let found =
        known.find(|(words, short, _)| is_one_of(first_word, short) || has_any(&text, words));
    Some(found?.2)
}

/// KataGo gives each choice, as in `koPOSITIONALscoreAREAtaxNONEsui1whbN`, or the same in JSON.
fn spelt_out(text: &str) -> Option<Rules> {
    let words: String = text.chars().filter(char::is_ascii_alphanumeric).collect();
    let has = |choices| has_any(&words, choices);
    let repetition = if has("positional") {
        Repetition::Positional
    } else if has("situational") {
        Repetition::Situational
    } else {
        Repetition::SimpleKo
    };
    let compensation = if has("whbn1 bonusn1") {
        Compensation::AllButOneStone
    } else if has("whbn bonusn") {
        Compensation::EveryStone
    } else {
        Compensation::Nothing
    };
    let allows_suicide = has("sui1 suicidetrue");
    let nearest = match (repetition, allows_suicide) {
        _ if has("scoreterritory scoringterritory") => Rules::JAPANESE,
        _ if !has("scorearea scoringarea") => return None,
        (Repetition::Situational, true) => Rules::NEW_ZEALAND,
        (Repetition::Situational, false) => Rules::AGA,
        _ => Rules::CHINESE,
    };
    Some(Rules {
        counts_seki_eyes: has("taxnone") || (nearest.counts_seki_eyes && !has("taxseki")),
        repetition,
        allows_suicide,
        compensation,
        ..nearest
    })
}

/// The text that [`rules_from_text`] reads back as these rules.
pub fn rules_to_text(rules: &Rules) -> String {
    match rules.capture_target {
        Some(target) => format!("{} {target}", rules.record_name),
        None => rules.record_name.to_owned(),
    }
}
