//! What a page asks, and the names that a record has for it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The solver reads whether the marked stones stand or fall.
    Fight(Aim),
    /// One move, whose effect is plain at once.
    Do(Deed),
    /// One of the lettered points. The stored lines say which is best, and what follows the others.
    Choose,
    Tap(Taps),
    Count(Amount),
    /// It asks nothing, and points something out after the page's moves.
    Show(Figure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Capture,
    Save,
    Kill,
    Live,
    /// With one marked chain it is to be saved, and several are to be joined.
    Connect,
    Cut,
    /// As `Capture` and `Save`, of whichever stones are in danger.
    Exploit,
    Defend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Play on one of the goal's points, or anywhere if it has none.
    Point,
    /// Play a stone whose chain has the goal's number of liberties.
    Liberties,
    Atari,
    Take,
    Join,
    /// Surround the goal's number of points, or with none, as many as one move can.
    Enclose,
    /// Pass, or fill a neutral point.
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taps {
    Given,
    Liberties,
    Group,
    Forbidden,
    Territory,
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    Given,
    Liberties,
    Groups,
    Territory,
    Score,
    Lead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Nothing,
    Liberties,
    Forbidden,
    Territory,
}

/// Several names of one goal differ in their question, or in how far the fight is read.
const NAMES: [(&str, Goal); 38] = [
    ("capture", Goal::Fight(Aim::Capture)),
    ("capture-one", Goal::Fight(Aim::Capture)),
    ("race", Goal::Fight(Aim::Capture)),
    ("catch", Goal::Fight(Aim::Capture)),
    ("save", Goal::Fight(Aim::Save)),
    ("escape", Goal::Fight(Aim::Save)),
    ("kill", Goal::Fight(Aim::Kill)),
    ("live", Goal::Fight(Aim::Live)),
    ("wait", Goal::Fight(Aim::Live)),
    ("connect", Goal::Fight(Aim::Connect)),
    ("cut", Goal::Fight(Aim::Cut)),
    ("exploit", Goal::Fight(Aim::Exploit)),
    ("defend", Goal::Fight(Aim::Defend)),
    ("point", Goal::Do(Deed::Point)),
    ("liberties", Goal::Do(Deed::Liberties)),
    ("atari", Goal::Do(Deed::Atari)),
    ("take", Goal::Do(Deed::Take)),
    ("join", Goal::Do(Deed::Join)),
    ("enclose", Goal::Do(Deed::Enclose)),
    ("close", Goal::Do(Deed::Enclose)),
    ("finish", Goal::Do(Deed::Finish)),
    ("choose", Goal::Choose),
    ("tap", Goal::Tap(Taps::Given)),
    ("tap-liberties", Goal::Tap(Taps::Liberties)),
    ("tap-group", Goal::Tap(Taps::Group)),
    ("tap-forbidden", Goal::Tap(Taps::Forbidden)),
    ("tap-territory", Goal::Tap(Taps::Territory)),
    ("tap-dead", Goal::Tap(Taps::Dead)),
    ("count", Goal::Count(Amount::Given)),
    ("count-liberties", Goal::Count(Amount::Liberties)),
    ("count-groups", Goal::Count(Amount::Groups)),
    ("count-territory", Goal::Count(Amount::Territory)),
    ("count-score", Goal::Count(Amount::Score)),
    ("count-lead", Goal::Count(Amount::Lead)),
    ("show", Goal::Show(Figure::Nothing)),
    ("show-liberties", Goal::Show(Figure::Liberties)),
    ("show-forbidden", Goal::Show(Figure::Forbidden)),
    ("show-territory", Goal::Show(Figure::Territory)),
];

impl Goal {
    pub fn named(name: &str) -> Option<Goal> {
        let found = NAMES.iter().find(|(known, _)| *known == name);
        found.map(|&(_, goal)| goal)
    }

    pub fn name(self) -> &'static str {
        let found = NAMES.iter().find(|(_, goal)| *goal == self);
        found.map_or("", |(name, _)| name)
    }
}

impl Aim {
    /// Whether the stones at stake are the pupil's own.
    pub fn defends(self) -> bool {
        matches!(self, Aim::Save | Aim::Live | Aim::Connect | Aim::Defend)
    }

    pub fn is_about_life(self) -> bool {
        matches!(self, Aim::Kill | Aim::Live)
    }
}
