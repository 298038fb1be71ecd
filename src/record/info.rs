//! The terms of a game, as the root of its record gives them.

use super::{Record, rules_from_text, rules_to_text};
use crate::game::{Outcome, Terms};
use crate::rules::{Points, Rules};

/// FF\[4\] allows no `HA[1]`, so a handicap of one has a property of Tengen's own.
const HANDICAP_OF_ONE: &str = "XH";

impl Record {
    /// The komi that the record states.
    pub fn komi(&self) -> Option<Points> {
        Points::parse(self.root().text("KM")?)
    }

    pub fn handicap(&self) -> u32 {
        let text = self.root().text("HA").or(self.root().text(HANDICAP_OF_ONE));
        let stated = text.and_then(|text| text.parse().ok());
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
        self.set_handicap(terms.handicap);
    }

    pub(crate) fn set_handicap(&mut self, stones: u32) {
        let root = self.root_mut();
        root.remove("HA");
        root.remove(HANDICAP_OF_ONE);
        if stones > 0 {
            let id = if stones == 1 { HANDICAP_OF_ONE } else { "HA" };
            root.set_text(id, &stones.to_string());
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::parse(self.root().text("RE")?)
    }
}
