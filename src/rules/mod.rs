//! Rule sets, as data.

mod handicap;
mod points;

pub use handicap::{ThirdStone, fixed_handicap, max_fixed_handicap, star_points};
pub use points::Points;

/// What earns points at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Counting {
    /// Surrounded points and prisoners.
    Territory,
    /// Surrounded points and living stones.
    Area,
    /// Surrounded points alone.
    Surround,
    /// Stones on the board alone.
    Stones,
    /// Prisoners alone.
    Captures,
}

/// Which repetitions are forbidden. An immediate retake of a ko always is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repetition {
    SimpleKo,
    /// Any earlier board.
    Positional,
    /// An earlier board with the same player to move.
    Situational,
}

/// What White receives for N handicap stones when counting by area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Compensation {
    Nothing,
    EveryStone,
    AllButOneStone,
}

/// A rule set. The named ones are presets over independent choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// The name in the API and on the command line.
    pub name: &'static str,
    /// The name in a record's `RU`.
    pub record_name: &'static str,
    pub counting: Counting,
    pub repetition: Repetition,
    pub allows_suicide: bool,
    /// Whether eyes in seki, and false eyes that must be filled, earn points.
    pub counts_seki_eyes: bool,
    /// Whether a pass gives up a prisoner, and White passes last.
    pub has_pass_stones: bool,
    /// Whether players agree on dead stones. If not, two passes settle the result.
    pub removes_dead_stones: bool,
    pub compensation: Compensation,
    pub komi: Points,
    /// The komi in a game with a handicap.
    pub(crate) handicap_komi: Points,
    /// Whoever has captured this many stones wins at once.
    pub capture_target: Option<u32>,
}

impl Rules {
    pub const JAPANESE: Rules = Rules {
        name: "japanese",
        record_name: "Japanese",
        counting: Counting::Territory,
        repetition: Repetition::SimpleKo,
        allows_suicide: false,
        counts_seki_eyes: false,
        has_pass_stones: false,
        removes_dead_stones: true,
        compensation: Compensation::Nothing,
        komi: Points::halves(13),
        handicap_komi: Points::halves(1),
        capture_target: None,
    };
    pub const KOREAN: Rules = Rules {
        name: "korean",
        record_name: "Korean",
        ..Rules::JAPANESE
    };
    pub const CHINESE: Rules = Rules {
        name: "chinese",
        record_name: "Chinese",
        counting: Counting::Area,
        repetition: Repetition::Positional,
        counts_seki_eyes: true,
        compensation: Compensation::EveryStone,
        komi: Points::halves(15),
        ..Rules::JAPANESE
    };
    pub const AGA: Rules = Rules {
        name: "aga",
        record_name: "AGA",
        repetition: Repetition::Situational,
        has_pass_stones: true,
        compensation: Compensation::AllButOneStone,
        ..Rules::CHINESE
    };
    pub const NEW_ZEALAND: Rules = Rules {
        name: "new-zealand",
        record_name: "NZ",
        repetition: Repetition::Situational,
        allows_suicide: true,
        compensation: Compensation::Nothing,
        komi: Points::whole(7),
        handicap_komi: Points::ZERO,
        ..Rules::CHINESE
    };
    pub const TROMP_TAYLOR: Rules = Rules {
        name: "tromp-taylor",
        record_name: "Tromp-Taylor",
        allows_suicide: true,
        removes_dead_stones: false,
        compensation: Compensation::Nothing,
        ..Rules::CHINESE
    };
    pub const SURROUND: Rules = Rules {
        name: "surround",
        record_name: "Surround",
        counting: Counting::Surround,
        counts_seki_eyes: true,
        komi: Points::ZERO,
        ..Rules::JAPANESE
    };
    pub const STONES: Rules = Rules {
        name: "stones",
        record_name: "Stones",
        counting: Counting::Stones,
        ..Rules::SURROUND
    };
    pub const CAPTURE: Rules = Rules {
        name: "capture",
        record_name: "Capture",
        counting: Counting::Captures,
        removes_dead_stones: false,
        capture_target: Some(1),
        ..Rules::SURROUND
    };

    pub const ALL: [Rules; 9] = [
        Rules::JAPANESE,
        Rules::KOREAN,
        Rules::CHINESE,
        Rules::AGA,
        Rules::NEW_ZEALAND,
        Rules::TROMP_TAYLOR,
        Rules::SURROUND,
        Rules::STONES,
        Rules::CAPTURE,
    ];

    /// The preset with exactly this [`Rules::name`].
    pub fn named(name: &str) -> Option<Rules> {
        Rules::ALL.iter().find(|rules| rules.name == name).copied()
    }

    /// Capture Go, won by the first to take `target` stones.
    pub fn capture(target: u32) -> Rules {
        Rules {
            capture_target: Some(target.max(1)),
            ..Rules::CAPTURE
        }
    }

    /// Only Capture Go has a target: other rules stay as they are.
    #[must_use]
    #[doc(hidden)]
    pub fn with_capture_target(self, target: u32) -> Rules {
        self.capture_target.map_or(self, |_| Rules::capture(target))
    }

    /// The rule set's komi. With a handicap it is half a point, or none in New Zealand.
    pub fn default_komi(&self, handicap: u32) -> Points {
        if handicap > 0 {
            self.handicap_komi
        } else {
            self.komi
        }
    }

    /// The points that White receives for Black's handicap stones.
    pub fn handicap_compensation(&self, handicap: u32) -> u32 {
        if handicap < 2 || self.counting != Counting::Area {
            return 0;
        }
        match self.compensation {
            Compensation::Nothing => 0,
            Compensation::EveryStone => handicap,
            Compensation::AllButOneStone => handicap - 1,
        }
    }

    /// These rules with another way of counting, to compare territory with area.
    #[must_use]
    pub(crate) fn recounted(self, counting: Counting) -> Rules {
        let model = match counting {
            _ if counting == self.counting || self.has_pass_stones => self,
            Counting::Territory => Rules::JAPANESE,
            _ => Rules::CHINESE,
        };
        Rules {
            counting,
            counts_seki_eyes: model.counts_seki_eyes,
            compensation: model.compensation,
            ..self
        }
    }
}
