//! What a problem asks. Black always solves. `www/messages` has each question in every language.

use tengen::board::Position;
use tengen::color::Color;
use tengen::game::Game;
use tengen::point::PointSet;
use tengen::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Capture,
    CaptureOne,
    Save,
    Connect,
    Cut,
    Race,
    Live,
    Kill,
    Close,
    Defend,
    Exploit,
    Choose,
}

const WORDS: [(Question, &str, &str); 12] = [
    (Question::Capture, "capture", "Capture the marked stones."),
    (
        Question::CaptureOne,
        "capture-one",
        "Capture one of the marked groups.",
    ),
    (Question::Save, "save", "Save the marked stones."),
    (
        Question::Connect,
        "connect",
        "Connect the marked stones to safety.",
    ),
    (
        Question::Cut,
        "cut",
        "Cut off the marked stones, so that they die.",
    ),
    (
        Question::Race,
        "race",
        "Win the race: capture the marked stones first.",
    ),
    (Question::Live, "live", "Make the marked group live."),
    (Question::Kill, "kill", "Kill the marked group."),
    (
        Question::Close,
        "close",
        "Close the border, and keep all of Black's territory.",
    ),
    (
        Question::Defend,
        "defend",
        "The game is nearly over. Fix Black's weak spot.",
    ),
    (
        Question::Exploit,
        "exploit",
        "The game is nearly over. Use White's weak spot to capture.",
    ),
    (Question::Choose, "choose", "Which move matters most?"),
];

impl Question {
    pub fn from_code(code: &str) -> Option<Question> {
        WORDS
            .iter()
            .find(|words| words.1 == code)
            .map(|words| words.0)
    }

    pub fn code(self) -> &'static str {
        WORDS[self as usize].1
    }

    pub fn sentence(self) -> String {
        format!("Black to play. {}", WORDS[self as usize].2)
    }

    /// Whose stones, or whose territory, are at stake.
    pub fn defender(self) -> Color {
        use Question::{Close, Connect, Defend, Live, Save};
        match self {
            Save | Connect | Live | Close | Defend => Color::Black,
            _ => Color::White,
        }
    }
}

/// All that a learner is given.
#[derive(Clone, Copy, Debug)]
pub struct Task {
    pub position: Position,
    pub question: Question,
    pub marked: PointSet,
}

impl Task {
    pub fn game(&self) -> Game {
        Game::from_position(&self.position, Color::Black, Rules::JAPANESE.into())
    }
}
