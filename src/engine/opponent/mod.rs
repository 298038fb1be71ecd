//! The computer opponent: a search, a level and manners.

mod attention;
mod handicap;
mod level;
mod manners;
mod reason;
mod thinking;

pub(crate) use handicap::next_handicap_stone;
pub use level::Level;
pub use reason::Reason;
pub use thinking::Thinking;

use std::sync::Arc;

use super::network::{Network, built_in};
use super::search::Tree;
use crate::game::Game;
use crate::point::Move;

/// How to think about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    pub level: Level,
    /// The largest number of positions to search. Checking a pass or a doubtful move can add a few.
    /// In Capture Go, levels 2 to 7 search several times as many.
    pub visits: u32,
    pub seed: u64,
}

impl Settings {
    /// With the level's own number of positions.
    pub fn new(level: Level, seed: u64) -> Settings {
        Settings {
            level,
            visits: level.visits(),
            seed,
        }
    }
}

/// What the opponent does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// Always legal. If it resigns, this is the move that it would go on with.
    pub action: Move,
    pub resigns: bool,
    pub reason: Option<Reason>,
    /// How many positions the network was asked about.
    pub evaluations: u32,
}

/// The search tree of an earlier move. It gives a head start if the same game has gone on
/// from there, and is ignored otherwise.
pub struct Memory {
    game: Game,
    level: Level,
    network: Arc<Network>,
    tree: Tree,
}

impl Memory {
    fn recall(&self, game: &Game, level: Level, network: &Arc<Network>) -> Option<Tree> {
        let (setup, first, earlier) = self.game.moves_since_setup();
        let (same_setup, same_first, all) = game.moves_since_setup();
        let is_same_game = (setup, first) == (same_setup, same_first)
            && self.game.terms() == game.terms()
            && self.level == level
            && Arc::ptr_eq(&self.network, network);
        let since = all.strip_prefix(earlier.as_slice())?;
        let mut turn = self.game.turn();
        for play in since {
            if play.color != turn {
                return None;
            }
            turn = turn.opponent();
        }
        if !is_same_game || turn != game.turn() {
            return None;
        }
        self.tree.after(since.iter().map(|play| play.action))
    }
}

/// Chooses a move for the side to move, however long that takes.
///
/// ```
/// use tengen::engine::{Level, Settings, choose_move};
/// use tengen::{game::Game, point::Size, rules::Rules};
///
/// let mut game = Game::new(Size::square(9)?, Rules::CHINESE.into());
/// let choice = choose_move(&game, Settings::new(Level::LOWEST, 7));
/// game.play(choice.action)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn choose_move(game: &Game, settings: Settings) -> Choice {
    let mut thinking = Thinking::new(game, settings, built_in(), None);
    loop {
        if let Some(choice) = thinking.step(0.0) {
            return choice;
        }
    }
}
