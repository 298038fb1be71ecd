//! The game that a controller and the engine are playing.

use std::sync::Arc;
use std::time::Instant;

use super::clock::Clock;
use crate::board::Position;
use crate::color::{ByColor, Color};
use crate::engine::network::Network;
use crate::engine::{Choice, Memory, Settings, Thinking};
use crate::game::{Game, Play, Terms};
use crate::point::{Move, PointSet, Size};
use crate::rules::{Points, Rules};

pub(super) struct Table {
    pub game: Game,
    pub clocks: ByColor<Clock>,
    /// What each clock shows at the start of a game.
    full_clock: Clock,
    settings: Settings,
    network: Arc<Network>,
    memory: Option<Memory>,
}

impl Table {
    pub fn new(rules: Rules, settings: Settings, network: Arc<Network>) -> Table {
        Table {
            game: Game::new(Size::STANDARD, rules.into()),
            clocks: ByColor::default(),
            full_clock: Clock::default(),
            settings,
            network,
            memory: None,
        }
    }

    pub fn clear(&mut self, size: Size) {
        let terms = Terms {
            handicap: 0,
            ..*self.game.terms()
        };
        self.game = Game::new(size, terms);
        self.set_clocks(self.full_clock);
    }

    pub fn set_clocks(&mut self, clock: Clock) {
        self.full_clock = clock;
        self.clocks = ByColor::from_fn(|_| clock);
    }

    /// The protocol lets komi change in the middle of a game.
    pub fn set_komi(&mut self, komi: Points) {
        let (position, turn, plays) = self.game.moves_since_setup();
        let terms = Terms {
            komi,
            ..*self.game.terms()
        };
        self.game = Game::from_position(&position, turn, terms);
        for play in plays {
            self.game.force(play);
        }
    }

    pub fn set_handicap(&mut self, stones: PointSet) {
        let mut position = Position::new(self.game.size());
        for stone in stones {
            position.set(stone, Some(Color::Black));
        }
        let terms = Terms {
            handicap: stones.len() as u32,
            ..*self.game.terms()
        };
        self.game = Game::from_position(&position, Color::White, terms);
    }

    /// Chooses a move for either colour, in turn or not, and does not play it.
    pub fn think(&mut self, color: Color) -> Choice {
        let started = Instant::now();
        let mut game = self.game.clone();
        if game.turn() != color {
            game.force(Play {
                color: color.opponent(),
                action: Move::Pass,
            });
        }
        let allowance = self.clocks[color].allowance(game.position().empty().len());
        let mut thinking = Thinking::new(
            &game,
            self.settings,
            self.network.clone(),
            self.memory.take(),
        );
        loop {
            let seconds = started.elapsed().as_secs_f64();
            let time_spent = allowance.map_or(0.0, |limit| seconds / limit.max(f64::EPSILON));
            if let Some(choice) = thinking.step(time_spent as f32) {
                self.memory = Some(thinking.into_memory());
                self.clocks[color].spend(seconds);
                return choice;
            }
        }
    }
}
