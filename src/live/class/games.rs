//! A class's games: who has played whom, and what came of it. Each match is a room of its own.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::order::{Denied, Role};
use super::{Class, PupilId, ladder};
use crate::color::{ByColor, Color};
use crate::engine::Level;
use crate::game::Outcome;
use crate::live::{BoardSize, Millis, Setup, require};
use crate::rules::{Points, Rules};

pub(super) const BOARD_SIZES: [u8; 3] = [9, 13, 19];
const MOST_GAMES: usize = 5000;

/// A pupil is written as their number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    Teacher,
    Computer,
    /// A pupil who has been removed.
    Gone,
    #[serde(untagged)]
    Pupil(PupilId),
}

impl Player {
    pub(super) fn pupil(self) -> Option<PupilId> {
        match self {
            Player::Pupil(id) => Some(id),
            _ => None,
        }
    }
}

/// With no handicap, the ladder chooses it, and the colours too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair {
    pub black: Player,
    pub white: Player,
    pub handicap: Option<u32>,
}

impl Pair {
    pub(super) fn player(self, color: Color) -> Player {
        match color {
            Color::Black => self.black,
            Color::White => self.white,
        }
    }

    pub(super) fn color_of(self, player: Player) -> Option<Color> {
        Color::BOTH
            .into_iter()
            .find(|&color| self.player(color) == player)
    }

    pub(super) fn pupils(self) -> impl Iterator<Item = PupilId> {
        self.black.pupil().into_iter().chain(self.white.pupil())
    }

    pub(super) fn has(self, pupil: PupilId) -> bool {
        self.pupils().any(|each| each == pupil)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ClassGame {
    pub id: u32,
    pub at: Millis,
    pub pair: Pair,
    pub size: u8,
    /// None on a wooden board, and once one of its players has been removed.
    pub room: Option<String>,
    /// As in a record.
    pub result: Option<String>,
    /// How far it has moved Black and White on the ladder.
    steps: [i32; 2],
}

impl ClassGame {
    pub fn is_open(&self) -> bool {
        self.result.is_none()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::parse(self.result.as_ref()?)
    }

    /// It has no names, so that they are stored in one place only.
    pub fn setup(&self, created: Millis) -> Setup {
        let (rules, handicap) = (Rules::JAPANESE, self.pair.handicap.unwrap_or(0));
        Setup {
            size: Some(BoardSize::Square(self.size.into())),
            rules: Some(rules.name.to_owned()),
            komi: Some(rules.default_komi(handicap).into()),
            handicap: (handicap > 1).then_some(handicap),
            created: Some(created),
            ..Setup::default()
        }
    }
}

impl Class {
    /// Whether the role may look into one of the class's rooms, and the seat that it has there.
    pub fn seat_in(&self, room: &str, role: Role) -> Result<Option<Color>, Denied> {
        let seat_of = |player| self.game_in(room)?.pair.color_of(player);
        match role {
            Role::Teacher | Role::Helper => Ok(seat_of(Player::Teacher)),
            Role::Pupil(_) if self.show.as_ref().is_some_and(|show| show.board == room) => Ok(None),
            Role::Pupil(id) => seat_of(Player::Pupil(id))
                .map(Some)
                .ok_or(Denied::NotAllowed),
            _ => Err(Denied::NotAllowed),
        }
    }

    /// The number of the game in this room, if its result is still to be noted.
    pub fn open_game_in(&self, room: &str) -> Option<u32> {
        self.game_in(room)
            .filter(|game| game.is_open())
            .map(|game| game.id)
    }

    pub fn computer_in(&self, room: &str) -> Option<(Color, Level)> {
        let pair = self.game_in(room)?.pair;
        let step = self.pupil(pair.pupils().next()?).ok()?.step();
        Some((
            pair.color_of(Player::Computer)?,
            ladder::computer_level(step),
        ))
    }

    fn game_in(&self, room: &str) -> Option<&ClassGame> {
        self.games
            .iter()
            .rfind(|game| game.room.as_deref() == Some(room))
    }

    pub(super) fn game(&self, id: u32) -> Result<&ClassGame, Denied> {
        let found = self.games.iter().rfind(|game| game.id == id);
        found.ok_or(Denied::NoSuch("game"))
    }

    pub(super) fn playing_pupils(&self) -> BTreeSet<PupilId> {
        let open = self.games.iter().filter(|game| game.is_open());
        open.flat_map(|game| game.pair.pupils()).collect()
    }

    pub(super) fn is_playing(&self, pupil: PupilId) -> bool {
        self.playing_pupils().contains(&pupil)
    }

    /// Each pair has a pupil in it, and no pupil is named twice.
    pub(super) fn check_pairs(&self, pairs: &[Pair]) -> Result<(), Denied> {
        let mut named = BTreeSet::new();
        for pair in pairs {
            let has_players = pair.pupils().count() > 0 && pair.color_of(Player::Gone).is_none();
            require(
                has_players,
                Denied::BadOrder("a game needs a pupil and an opponent"),
            )?;
            let fits = pair.handicap <= Some(ladder::most_handicap(self.board_size));
            require(
                fits,
                Denied::BadOrder("the handicap is too large for the board"),
            )?;
            for pupil in pair.pupils() {
                self.pupil(pupil)?;
                require(
                    named.insert(pupil),
                    Denied::BadOrder("a pupil is named twice"),
                )?;
            }
        }
        let fits = self.games.len() + pairs.len() <= MOST_GAMES;
        require(fits, Denied::Full(MOST_GAMES, "games"))
    }

    pub(super) fn check_new_games(&self, pairs: &[Pair]) -> Result<(), Denied> {
        self.check_pairs(pairs)?;
        let playing = self.playing_pupils();
        let mut pupils = pairs.iter().flat_map(|pair| pair.pupils());
        require(
            !pupils.any(|pupil| playing.contains(&pupil)),
            Denied::StillPlaying,
        )
    }

    pub(super) fn new_game(&self, pair: Pair) -> ClassGame {
        ClassGame {
            id: self.last_id + 1,
            at: self.at,
            pair: self.with_terms(pair),
            size: self.board_size,
            room: None,
            result: None,
            steps: [0, 0],
        }
    }

    fn add_game(&mut self, game: ClassGame) -> u32 {
        self.forget_chosen_pairs_with(game.pair);
        for pupil in game.pair.pupils() {
            self.mark_attendance(pupil, true);
        }
        self.games.push(game);
        self.next_id()
    }

    pub(super) fn start_games(&mut self, pairs: &[Pair], rooms: Vec<String>) {
        for (&pair, room) in pairs.iter().zip(rooms) {
            self.add_game(ClassGame {
                room: Some(room),
                ..self.new_game(pair)
            });
        }
    }

    /// The colours are those that were played, so the ladder has no say in them.
    pub(super) fn enter_result(&mut self, pair: Pair, winner: Option<Color>) {
        let handicap = pair.handicap.or(Some(0));
        let id = self.add_game(self.new_game(Pair { handicap, ..pair }));
        let outcome = winner.map_or(Outcome::Margin(Points::ZERO), Outcome::Win);
        self.end_game(id, outcome.to_string());
    }

    /// Only a game between two pupils moves them on the ladder.
    pub(super) fn end_game(&mut self, id: u32, result: String) {
        let Some(place) = self.games.iter().rposition(|game| game.id == id) else {
            return;
        };
        let pair = self.games[place].pair;
        let winner = Outcome::parse(&result).and_then(Outcome::winner);
        if let Some(winner) = winner.filter(|_| pair.pupils().count() == 2) {
            let steps = ByColor::from_fn(|color| if color == winner { 1 } else { -1 });
            self.games[place].steps = self.move_on_ladder(pair, [steps.black, steps.white]);
        }
        self.games[place].result = Some(result);
    }

    /// Gives how far Black and White have in fact moved.
    fn move_on_ladder(&mut self, pair: Pair, [black, white]: [i32; 2]) -> [i32; 2] {
        [(pair.black, black), (pair.white, white)].map(|(player, steps)| {
            let Some((id, pupil)) = player.pupil().and_then(|id| self.pupils.get_key_value(&id))
            else {
                return 0;
            };
            let (id, before) = (*id, pupil.step());
            let after = ladder::moved(before, steps);
            self.set_step(id, after);
            after as i32 - before as i32
        })
    }

    /// It is as if the game had never been.
    pub(super) fn withdraw(&mut self, id: u32) {
        if let Some(place) = self.games.iter().rposition(|game| game.id == id) {
            let game = self.games.remove(place);
            self.move_on_ladder(game.pair, game.steps.map(|steps| -steps));
        }
    }

    /// An opponent keeps the result of a finished game, but not its moves. Nobody keeps one against themselves.
    pub(super) fn hand_over_games(&mut self, id: PupilId, heir: Option<PupilId>) {
        self.chosen_pairs.retain(|pair| !pair.has(id));
        self.games.retain_mut(|game| {
            if !game.pair.has(id) {
                return true;
            }
            for player in [&mut game.pair.black, &mut game.pair.white] {
                if *player == Player::Pupil(id) {
                    *player = heir.map_or(Player::Gone, Player::Pupil);
                }
            }
            game.room.take_if(|_| heir.is_none());
            match heir {
                Some(_) => game.pair.black != game.pair.white,
                None => !game.is_open() && game.pair.pupils().count() > 0,
            }
        });
    }
}
