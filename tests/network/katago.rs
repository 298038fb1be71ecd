//! KataGo's own program is the outside check on the features, the reader and the arithmetic.

use std::path::{Path, PathBuf};
use std::process::Command;

use tengen::board::Position;
use tengen::color::Color;
use tengen::engine::network::Network;
use tengen::engine::network::evaluation::Evaluation;
use tengen::engine::network::features::Encoder;
use tengen::engine::network::winograd::Workspace;
use tengen::engine::random::Random;
use tengen::game::{Game, Terms};
use tengen::point::{Move, Size};
use tengen::rules::{Points, Rules, ThirdStone, fixed_handicap};

use crate::common::Referee;

const B6: &str = "g170-b6c96-s175395328-d26788732.bin.gz";
const B6_AS_TEXT: &str = "g170-b6c96-s175395328-d26788732.txt.gz";
const B10: &str = "g170e-b10c128-s1141046784-d204142634.bin.gz";
const TESTS: &str = "etc/conda/test-files/katago/0/cpp/tests";

/// Where `node tools/check/katago.js` puts it.
fn installation() -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/katago");
    assert!(folder.exists(), "KataGo is not installed in target/katago");
    folder
}

struct Comparison {
    katago: Referee,
    network: Network,
    /// The largest difference in a move's share, a point's owner, the chance to win and the lead.
    worst: [f32; 4],
    positions: usize,
}

impl Comparison {
    fn start(file: &str) -> Comparison {
        let folder = installation();
        let model = folder.join(TESTS).join("models").join(file);
        let settings = "logAllGTPCommunication=false,logSearchInfo=false,logToStderr=false,\
            rules=chinese,numSearchThreads=1,maxVisits=1,ponderingEnabled=false,\
            assumeMultipleStartingBlackMovesAreHandicap=false";
        let mut command = Command::new(folder.join("bin/katago"));
        command.args(["gtp", "-config", "/dev/null", "-override-config", settings]);
        Comparison {
            katago: Referee::start(command.arg("-model").arg(&model)).unwrap(),
            network: Network::read(&std::fs::read(model).unwrap()).unwrap(),
            worst: [0.0; 4],
            positions: 0,
        }
    }

    fn set_up(&mut self, size: Size, terms: Terms) -> Game {
        let (width, height) = (size.width(), size.height());
        self.katago
            .ask(&format!("rectangular_boardsize {width} {height}"));
        self.katago.ask("clear_board");
        let rules = terms.rules.name.replace("chinese", "chinese-ogs");
        self.katago.ask(&format!("kata-set-rules {rules}"));
        self.katago.ask(&format!("komi {}", terms.komi));
        let Some(stones) = fixed_handicap(size, terms.handicap, ThirdStone::LowerRight) else {
            return Game::new(size, terms);
        };
        let names: Vec<_> = stones.iter().map(|stone| size.name(stone)).collect();
        self.katago
            .ask(&format!("set_free_handicap {}", names.join(" ")));
        let mut position = Position::new(size);
        position.fill(stones, Some(Color::Black));
        Game::from_position(&position, Color::White, terms)
    }

    /// A loose game to its end, so that kos, ladders, passes and finished groups all come up.
    fn play(&mut self, size: Size, terms: Terms, every: u32) {
        let mut game = self.set_up(size, terms);
        let random = &mut Random::new(size.area() as u64);
        let (mut encoder, mut space) = (Encoder::default(), Workspace::default());
        while game.passes_in_a_row() < 2 && (game.move_number() as usize) < size.area() * 3 / 2 {
            let ours = self
                .network
                .evaluate(&[encoder.encode(&game)], &mut space)
                .remove(0);
            let is_special = game.ko().is_some() || game.passes_in_a_row() > 0;
            if is_special || game.move_number().is_multiple_of(every) {
                self.compare(&game, &ours);
            }
            let weights: Vec<_> = ours.policy.iter().map(|share| share.powf(0.7)).collect();
            let action = size.move_at(random.weighted(&weights).unwrap());
            let name = match action {
                Move::Play(point) => size.name(point),
                Move::Pass => "pass".to_owned(),
            };
            self.katago.ask(&format!("play {} {name}", game.turn()));
            game.play(action).unwrap();
        }
    }

    fn compare(&mut self, game: &Game, ours: &Evaluation) {
        let words = self.katago.ask("kata-raw-nn 0");
        let numbers = |key: &str, count: usize| -> Vec<f32> {
            let after = words.iter().skip_while(|word| *word != key).skip(1);
            let values = after.take(count).map(|word| word.parse::<f32>().unwrap());
            values
                .map(|value| if value.is_nan() { 0.0 } else { value })
                .collect()
        };
        let area = game.size().area();
        let sign = if game.turn() == Color::White {
            1.0
        } else {
            -1.0
        };
        let policy = [numbers("policy", area), numbers("policyPass", 1)].concat();
        let win = (1.0 + sign * (numbers("whiteWin", 1)[0] - numbers("whiteLoss", 1)[0])) / 2.0;
        let gap = |ours: &[f32], theirs: &[f32], sign: f32| {
            assert_eq!(ours.len(), theirs.len());
            let gaps = ours.iter().zip(theirs).map(|(a, b)| (a - sign * b).abs());
            gaps.fold(0.0, f32::max)
        };
        let gaps = [
            gap(&ours.policy, &policy, 1.0),
            gap(&ours.ownership, &numbers("whiteOwnership", area), sign),
            gap(&[ours.outlook.win], &[win], 1.0),
            gap(&[ours.outlook.lead], &numbers("whiteLead", 1), sign),
        ];
        for (index, allowed) in [0.001, 0.001, 0.001, 0.02].into_iter().enumerate() {
            let (rules, last) = (game.terms().rules.name, game.last_play());
            let position = game.position();
            assert!(
                gaps[index] < allowed,
                "{gaps:?}, {rules}, after {last:?}\n{position}"
            );
            self.worst[index] = self.worst[index].max(gaps[index]);
        }
        self.positions += 1;
    }

    fn report(&self) {
        println!(
            "{} positions, largest gaps {:?}",
            self.positions, self.worst
        );
    }
}

fn terms(rules: Rules, komi_halves: i32, handicap: u32) -> Terms {
    Terms {
        rules,
        komi: Points::halves(komi_halves),
        handicap,
    }
}

#[test]
#[ignore = "needs KataGo"]
fn b6c96_gives_what_katago_gives_under_every_rule_set() {
    let mut comparison = Comparison::start(B6);
    let games = [
        (9, 9, terms(Rules::JAPANESE, 13, 0), 1),
        (9, 9, terms(Rules::CHINESE, 1, 3), 1),
        (2, 2, terms(Rules::CHINESE, 0, 0), 1),
        (7, 7, terms(Rules::TROMP_TAYLOR, 18, 0), 1),
        (6, 11, terms(Rules::NEW_ZEALAND, -7, 0), 1),
        (13, 13, terms(Rules::AGA, 1, 2), 3),
        (19, 19, terms(Rules::KOREAN, 1, 4), 5),
    ];
    for (width, height, terms, every) in games {
        comparison.play(Size::new(width, height).unwrap(), terms, every);
    }
    comparison.report();
}

#[test]
#[ignore = "needs KataGo"]
fn b10c128_and_a_file_of_text_give_what_katago_gives() {
    for file in [B10, B6_AS_TEXT] {
        let mut comparison = Comparison::start(file);
        comparison.play(Size::new(11, 8).unwrap(), terms(Rules::CHINESE, 15, 0), 4);
        comparison.report();
    }
}
