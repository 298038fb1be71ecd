//! The fights that a problem might be about.

use crate::color::Color;
use crate::engine::solver::{Chase, Fight, Ground, Siege, walls_round};
use crate::game::Game;
use crate::point::{Move, PointSet};

const MOST_FIGHTS: usize = 12;
/// A group with more empty points than the first is too large to read. With more than the
/// second it is not shut in at all.
const MOST_POINTS_READ: usize = 16;
const MOST_POINTS_SHUT_IN: usize = 30;
/// Fewer stones than this, in a space too large to read, are no group that fights for its life.
const SMALLEST_GROUP: usize = 4;

/// Also tells whether a group near the answers is shut in, but has too much room to be read.
pub(super) fn fights_near(game: &Game, answers: &[(usize, Vec<Move>)]) -> (Vec<Fight>, bool) {
    let position = game.position();
    let first_moves = answers.iter().filter_map(|(_, moves)| moves[0].point());
    let first_moves: PointSet = first_moves.collect();
    let near = first_moves.grown().grown();
    let (mut fights, mut is_too_large) = (Vec::new(), false);
    for defender in [game.turn().opponent(), game.turn()] {
        let mut add = |targets, ground| {
            fights.push(Fight {
                targets,
                defender,
                ground,
            });
        };
        let (mut threatened, mut threatened_chains) = (PointSet::EMPTY, 0);
        for chain in position.groups(defender) {
            let Some(stone) = chain.stones.first() else {
                continue;
            };
            if let Some(siege) = siege_of(game, defender, &chain.stones)
                && siege.zone.intersects(&first_moves)
            {
                let room = (siege.zone & position.empty()).len();
                let group = siege.zone & position.stones(defender);
                if room <= MOST_POINTS_READ {
                    add(chain.stones, Ground::Enclosed(siege));
                    // The stones that it might join could be chased down with it.
                    if !siege.havens.intersects(&siege.zone.grown()) {
                        continue;
                    }
                } else {
                    is_too_large |= room <= MOST_POINTS_SHUT_IN && group.len() >= SMALLEST_GROUP;
                }
            }
            let liberties = game.board().liberty_count(stone);
            if liberties <= Chase::RACE.most_liberties && chain.liberties.intersects(&near) {
                add(chain.stones, Ground::Open(Chase::RACE));
                if liberties <= 2 && chain.liberties.intersects(&first_moves) {
                    threatened |= chain.stones;
                    threatened_chains += 1;
                }
            }
        }
        // A double atari captures one chain or the other.
        if threatened_chains > 1 {
            add(threatened, Ground::Open(Chase::RACE));
        }
    }
    is_too_large |= fights.len() > MOST_FIGHTS;
    fights.truncate(MOST_FIGHTS);
    (fights, is_too_large)
}

/// A group's life is that of its largest chain, since it may give the others up.
fn siege_of(game: &Game, defender: Color, chain: &PointSet) -> Option<Siege> {
    let (position, stone) = (game.position(), chain.first()?);
    let siege = Siege::between(&position, stone, walls_round(&position, stone))?;
    let mut group = (siege.zone & position.stones(defender)).iter();
    let is_largest = group.all(|other| usize::from(game.board().chain_size(other)) <= chain.len());
    is_largest.then_some(siege)
}
