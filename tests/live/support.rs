use serde_json::{Value, from_value};
use tengen::color::Color;
use tengen::engine::random::Random;
use tengen::formats::read_text;
use tengen::game::Game;
use tengen::live::{
    Act, Decision, Match, Millis, Outage, Phrase, Proposal, Refused, Request, Setup,
};
use tengen::point::Point;
use tengen::session::{Phase, Session};

pub const START: Millis = 1_800_000_000_000;

/// Black has the left of a 5×5 board and White the right, with a dead white stone at A3.
pub const FINISHED: &str = "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass A3 pass pass";

pub fn id(point: Point) -> u16 {
    u16::from(point.row()) * 32 + u16::from(point.column())
}

pub fn point(game: &Match, name: &str) -> u16 {
    id(game.session().size().parse_point(name).unwrap())
}

pub fn stone(game: &Match, name: &str) -> Act {
    let point = (name != "pass").then(|| point(game, name));
    Act::Move {
        point,
        thought: None,
    }
}

pub fn offer(proposal: Proposal) -> Act {
    Act::Offer { proposal }
}

pub fn result(game: &Match) -> String {
    game.session()
        .outcome()
        .map(|outcome| outcome.to_string())
        .unwrap_or_default()
}

/// A referee as a server uses it, with a clock that the test turns.
pub struct Table {
    pub game: Match,
    pub now: Millis,
    pub outages: Vec<Outage>,
}

impl Table {
    pub fn new(setup: Value) -> Table {
        let setup = from_value::<Setup>(setup)
            .unwrap()
            .for_server(START)
            .unwrap();
        Table {
            game: Match::new(setup).unwrap(),
            now: START,
            outages: Vec::new(),
        }
    }

    pub fn wait(&mut self, millis: Millis) -> &mut Table {
        self.now += millis;
        while let Some(event) = self.game.referee(self.now, &self.outages) {
            self.game.apply(event).unwrap();
        }
        self
    }

    pub fn go_down_for(&mut self, millis: Millis) {
        self.outages.push(Outage {
            from: self.now,
            to: self.now + millis,
        });
        self.wait(millis);
    }

    pub fn send(&mut self, seat: Color, request: &Request) -> Result<(), Refused> {
        self.wait(0);
        match self.game.decide(seat, request, self.now)? {
            Decision::Known => {}
            Decision::New(event) => self.game.apply(event).unwrap(),
            Decision::NeedsJudge(judging) => self.game.apply(judging.finish()).unwrap(),
        }
        Ok(())
    }

    pub fn request(&self, act: Act) -> Request {
        let seen = self.game.number();
        Request {
            id: seen + 1,
            seen,
            act,
        }
    }

    pub fn act(&mut self, seat: Color, act: Act) -> Result<(), Refused> {
        self.send(seat, &self.request(act))
    }

    pub fn try_move(&mut self, name: &str) -> Result<(), Refused> {
        self.act(self.game.session().game().turn(), stone(&self.game, name))
    }

    pub fn play(&mut self, names: &str) -> &mut Table {
        for name in names.split(' ') {
            self.try_move(name).unwrap();
        }
        self
    }

    pub fn result(&self) -> String {
        result(&self.game)
    }
}

/// Anything that a player might do, with what fits the position the likeliest.
pub fn random_act(game: &Match, random: &mut Random) -> Act {
    let session = game.session();
    let points = session.size().points().to_vec();
    let point = id(points[random.below(points.len())]);
    let dead: Vec<u16> = session.dead().iter().map(id).collect();
    match (session.phase(), random.below(400)) {
        (_, 0) => Act::Resign,
        (_, 1..10) => Act::Say {
            phrase: Phrase::Oops,
        },
        (_, 10..40) => offer(Proposal::TakeBack),
        (_, 40..100) => Act::Answer {
            agrees: random.below(3) > 0,
        },
        (Phase::Counting, 100..130) => Act::Suggest { dead: vec![point] },
        (Phase::Counting, 130..250) => Act::Mark {
            stone: point,
            dead: random.below(2) == 0,
        },
        (Phase::Counting, 250..290) => Act::Resume,
        (Phase::Counting, _) => Act::Accept { dead },
        (_, 100..150) => Act::Move {
            point: None,
            thought: None,
        },
        _ => Act::Move {
            point: Some(point),
            thought: None,
        },
    }
}

/// Replays the match's record by the rules alone: every move is in turn and legal.
pub fn assert_legal(game: &Match) {
    let record = read_text(&game.sgf()).unwrap().games.remove(0).record;
    let mut reader = Session::open(record);
    assert_eq!(reader.outcome(), game.session().outcome());
    reader.seek(0);
    let mut replay: Game = reader.game().clone();
    while reader.step(1) {
        let play = reader.node().play.unwrap();
        assert_eq!(play.color, replay.turn());
        replay.play(play.action).unwrap();
    }
    assert_eq!(replay.position(), game.session().position());
}
