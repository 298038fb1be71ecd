//! The terms of a game, as the root of its record gives them.

use super::Record;
use crate::game::{Outcome, Terms};
use crate::rules::{Points, Rules};

/// Words that give a rule set away, the more specific first.
const RULE_WORDS: [(&str, Rules); 1] = [("japan", Rules::JAPANESE)];

/// The rule set that a record's free text means, if any.
pub fn rules_from_text(text: &str) -> Option<Rules> {
    let text = text.to_ascii_lowercase();
    if let Some(target) = text.strip_prefix("capture") {
        return Some(Rules::capture(target.trim_ascii().parse().unwrap_or(1)));
    }
    let mut presets = Rules::ALL.into_iter();
    let exact = presets.find(|rules| rules.record_name.eq_ignore_ascii_case(&text));
    let mut words = RULE_WORDS.into_iter();
    exact.or_else(|| Some(words.find(|(word, _)| text.contains(word))?.1))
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
