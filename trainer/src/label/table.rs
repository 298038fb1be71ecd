//! One training game under way, between players who may be strong, careless or beginners.

use tengen::color::{ByColor, Color};
use tengen::engine::network::Network;
use tengen::engine::network::evaluation::Evaluation;
use tengen::engine::network::features::{Encoder, Features};
use tengen::engine::network::winograd::Workspace;
use tengen::engine::random::Random;
use tengen::game::{Game, Play};
use tengen::point::Move;
use tengen::rules::Points;

use super::evaluate_one;
use super::opening::{Opening, Openings};

/// Neighbouring positions teach much the same, so most are passed over where that is cheap.
const LABELLED_FROM_RECORD_PERCENT: usize = 12;
const LABELLED_FROM_STUDENT_PERCENT: usize = 40;
/// How often a labelled position of a record is followed by one that the record does not have.
const DETOUR_PERCENT: usize = 20;
/// Records mostly end by resignation. This many are played on to their end.
const PLAYED_ON_PERCENT: usize = 10;
/// A lopsided game teaches little about winning, so in this many the komi follows the lead.
const KEPT_EVEN_PERCENT: usize = 55;
/// A position that was set up has no last moves to show.
const WITHOUT_HISTORY_PERCENT: usize = 3;
/// Once ownership is this clear on average, each move may be the game's last.
const SETTLED: f32 = 0.93;
const STOP_WHEN_SETTLED_PERCENT: usize = 12;

#[derive(Clone, Copy)]
struct Style {
    /// Above one, it flattens the policy.
    temperature: f32,
    /// The chance of any legal move, and again of a pass.
    lapse: f32,
}

const STYLES: [Style; 3] = [
    Style {
        temperature: 0.85,
        lapse: 0.004,
    },
    Style {
        temperature: 1.25,
        lapse: 0.01,
    },
    Style {
        temperature: 1.8,
        lapse: 0.02,
    },
];
const STYLE_SHARES: [f32; 3] = [50.0, 32.0, 18.0];

pub struct Table {
    opening: Opening,
    plays: Vec<Play>,
    game: Game,
    encoder: Encoder,
    styles: ByColor<Style>,
    is_kept_even: bool,
    follows_record: bool,
    is_on_detour: bool,
    is_over: bool,
}

impl Table {
    pub fn new(openings: &Openings, random: &mut Random) -> Table {
        let opening = openings.draw(random);
        let styles = ByColor::from_fn(|_| STYLES[random.weighted(&STYLE_SHARES).unwrap_or(0)]);
        Table {
            game: Game::from_position(&opening.position, opening.turn, opening.terms),
            plays: Vec::new(),
            encoder: Encoder::default(),
            styles,
            is_kept_even: random.percent(KEPT_EVEN_PERCENT),
            follows_record: !opening.script.is_empty(),
            is_on_detour: false,
            is_over: false,
            opening,
        }
    }

    /// Plays on to the next position to label. Returns false if the game ends first.
    pub fn skip_ahead(
        &mut self,
        student: Option<&Network>,
        space: &mut Workspace,
        random: &mut Random,
    ) -> bool {
        while !self.is_over && !self.is_on_detour {
            if self.follows_record {
                if random.percent(LABELLED_FROM_RECORD_PERCENT) {
                    break;
                }
                self.play_recorded(random);
            } else if let Some(student) = student
                && !random.percent(LABELLED_FROM_STUDENT_PERCENT)
            {
                let opinion = evaluate_one(student, self.encoder.encode(&self.game), space);
                self.play_chosen(&opinion, random);
            } else {
                break;
            }
        }
        !self.is_over
    }

    pub fn features(&mut self, random: &mut Random) -> Features {
        if !random.percent(WITHOUT_HISTORY_PERCENT) || self.game.ko().is_some() {
            return self.encoder.encode(&self.game);
        }
        let mut bare = self.game.clone();
        bare.set_up(&self.game.position(), self.game.turn());
        self.encoder.encode(&bare)
    }

    /// Leaves the position that was just labelled.
    pub fn go_on(&mut self, label: &Evaluation, random: &mut Random) {
        self.even_out(label, random);
        if !self.follows_record {
            self.play_chosen(label, random);
        } else if self.is_on_detour {
            self.is_on_detour = false;
            self.plays.pop();
            self.game.undo();
            self.play_recorded(random);
        } else if random.percent(DETOUR_PERCENT) {
            self.is_on_detour = true;
            self.play(self.choose(label, STYLES[STYLES.len() - 1], random));
        } else {
            self.play_recorded(random);
        }
    }

    fn even_out(&mut self, label: &Evaluation, random: &mut Random) {
        let lines = f32::from(self.game.size().width());
        if !self.is_kept_even || label.outlook.lead.abs() < 0.6 * lines {
            return;
        }
        let excess = label.outlook.lead * (0.7 + 0.6 * random.fraction());
        let for_black = if self.game.turn() == Color::Black {
            excess
        } else {
            -excess
        };
        let opening = &mut self.opening;
        let komi = opening.terms.komi + Points::halves((2.0 * for_black) as i32);
        if f64::from(komi.abs()) > self.game.size().area() as f64 / 3.0 {
            return;
        }
        opening.terms.komi = komi;
        self.game = Game::from_position(&opening.position, opening.turn, opening.terms);
        for &play in &self.plays {
            self.game.force(play);
        }
    }

    fn play_recorded(&mut self, random: &mut Random) {
        if let Some(play) = self.opening.script.pop() {
            return self.play(play);
        }
        self.follows_record = false;
        self.is_over = !random.percent(PLAYED_ON_PERCENT);
    }

    fn play_chosen(&mut self, opinion: &Evaluation, random: &mut Random) {
        let area = self.game.size().area();
        let clarity: f32 = opinion.ownership.iter().map(|owner| owner.abs()).sum();
        let is_settled = clarity > SETTLED * area as f32;
        self.is_over = self.game.passes_in_a_row() >= 2
            || self.plays.len() > self.opening.most_moves
            || is_settled && random.percent(STOP_WHEN_SETTLED_PERCENT);
        self.play(self.choose(opinion, self.styles[self.game.turn()], random));
    }

    fn choose(&self, opinion: &Evaluation, style: Style, random: &mut Random) -> Play {
        let lapse = random.fraction() / style.lapse;
        let power = if lapse < 1.0 {
            0.01
        } else {
            1.0 / style.temperature
        };
        let weights: Vec<_> = opinion
            .policy
            .iter()
            .map(|share| share.powf(power))
            .collect();
        let drawn = random
            .weighted(&weights)
            .filter(|_| !(1.0..2.0).contains(&lapse));
        Play {
            color: self.game.turn(),
            action: drawn.map_or(Move::Pass, |index| self.game.size().move_at(index)),
        }
    }

    fn play(&mut self, play: Play) {
        self.plays.push(play);
        self.game.force(play);
    }
}
