//! How a training game begins: its rules, komi and handicap, and perhaps a record to follow.

use std::path::Path;

use anyhow::Result;
use tengen::board::Position;
use tengen::color::Color;
use tengen::engine::random::Random;
use tengen::formats::read_text;
use tengen::game::{Play, Terms};
use tengen::point::Size;
use tengen::record::{NodeId, Record};
use tengen::rules::{Points, Rules, ThirdStone, fixed_handicap};

use super::walls;

const RULES: [Rules; 6] = [
    Rules::JAPANESE,
    Rules::CHINESE,
    Rules::AGA,
    Rules::NEW_ZEALAND,
    Rules::TROMP_TAYLOR,
    Rules::SURROUND,
];
const RULE_SHARES: [f32; 6] = [47.0, 38.0, 5.0, 4.0, 3.0, 3.0];
const HANDICAP_PERCENT: usize = 18;
const MOVES_AFTER_WALLS: usize = 2;
const ODD_KOMI_PERCENT: usize = 35;

#[derive(Clone)]
pub struct Opening {
    pub position: Position,
    pub turn: Color,
    pub terms: Terms,
    /// The moves of a record, last first.
    pub script: Vec<Play>,
    /// The game is given up once it has more moves than this.
    pub most_moves: usize,
}

pub struct Openings {
    size: Size,
    records: Vec<Opening>,
    has_walls: bool,
}

impl Openings {
    /// With records, every game starts as one of them does.
    pub fn new(size: Size, records: Option<&Path>, has_walls: bool) -> Result<Openings> {
        let text = records.map(std::fs::read_to_string).transpose()?;
        let mut records = Vec::new();
        for line in text.unwrap_or_default().lines() {
            let games = read_text(line)?.games.into_iter();
            let fitting = games.filter(|game| game.record.size() == size);
            records.extend(fitting.map(|game| opening_of(&game.record)));
        }
        Ok(Openings {
            size,
            records,
            has_walls,
        })
    }

    pub fn draw(&self, random: &mut Random) -> Opening {
        let recorded = self.records.get(random.below(self.records.len()));
        let mut opening = recorded.cloned().unwrap_or_else(|| self.fresh(random));
        let rules = RULES[random.weighted(&RULE_SHARES).unwrap_or(0)];
        opening.terms.rules = rules;
        opening.terms.komi = rules.default_komi(opening.terms.handicap);
        if random.percent(ODD_KOMI_PERCENT) {
            let reach = usize::from(self.size.width()) + 8;
            let halves = random.below(2 * reach) as i32 - random.below(2 * reach) as i32;
            opening.terms.komi = opening.terms.komi + Points::halves(halves);
        }
        opening
    }

    fn fresh(&self, random: &mut Random) -> Opening {
        let mut opening = Opening {
            position: Position::new(self.size),
            turn: Color::Black,
            terms: Rules::JAPANESE.into(),
            script: Vec::new(),
            most_moves: 2 * self.size.area(),
        };
        if self.has_walls {
            opening.position = walls::draw(self.size, random);
            opening.turn = Color::BOTH[random.below(2)];
            opening.most_moves = MOVES_AFTER_WALLS - 1;
            return opening;
        }
        let count = 2 + random.below(usize::from(self.size.width()) / 2) as u32;
        let stones = fixed_handicap(self.size, count, ThirdStone::LowerRight);
        if let Some(stones) = stones.filter(|_| random.percent(HANDICAP_PERCENT)) {
            opening.position.fill(stones, Some(Color::Black));
            opening.turn = Color::White;
            opening.terms.handicap = count;
        }
        opening
    }
}

fn opening_of(record: &Record) -> Opening {
    let start = record.start();
    let nodes = record.line_from(NodeId::ROOT).skip(1);
    let mut script: Vec<_> = nodes.filter_map(|id| record[id].play).collect();
    script.reverse();
    Opening {
        position: start.position(),
        turn: start.turn(),
        terms: *start.terms(),
        script,
        most_moves: 2 * record.size().area(),
    }
}
