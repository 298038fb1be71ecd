//! Two seats and a referee, on a network that drops, repeats, delays and reorders.

use std::collections::HashSet;

use serde_json::json;
use tengen::color::{ByColor, Color};
use tengen::engine::random::Random;
use tengen::live::{Event, Follower, Request};

use crate::support::{Table, assert_legal, random_act};

enum Message {
    Act(Color, Request),
    Listen(Color, u32),
    Events(Color, Vec<Event>),
    Refusal(Color, u32),
}

struct World {
    table: Table,
    seats: ByColor<Follower>,
    in_flight: Vec<Message>,
    random: Random,
}

impl World {
    fn new(seed: u64) -> World {
        let rules = ["japanese", "chinese", "aga", "tromp-taylor", "capture"][seed as usize % 5];
        let clock = seed
            .is_multiple_of(3)
            .then(|| json!({ "kind": "fischer", "main": 8, "increment": 0.5 }));
        let handicap = seed % 4 / 3 * 2;
        let table = Table::new(
            json!({ "size": 4, "rules": rules, "clock": clock, "handicap": handicap, "freeHandicap": true }),
        );
        World {
            seats: ByColor::from_fn(|color| Follower::new(table.game.clone(), Some(color))),
            table,
            in_flight: Vec::new(),
            random: Random::new(seed),
        }
    }

    /// A page sends its first waiting request again and again, and keeps asking for news.
    fn speak(&mut self, color: Color) {
        let seat = &self.seats[color];
        let act = seat
            .waiting()
            .first()
            .map(|request| Message::Act(color, request.clone()));
        self.in_flight.extend(act);
        self.in_flight
            .push(Message::Listen(color, seat.confirmed().number()));
    }

    fn events_after(&self, color: Color, number: u32) -> Message {
        Message::Events(color, self.table.game.events()[number as usize..].to_vec())
    }

    fn deliver(&mut self, message: &Message) {
        match *message {
            Message::Act(color, ref request) => {
                let reply = match self.table.send(color, request) {
                    Ok(()) => self.events_after(color, request.seen),
                    Err(_) => Message::Refusal(color, request.id),
                };
                self.in_flight.push(reply);
            }
            Message::Listen(color, after) => self.in_flight.push(self.events_after(color, after)),
            Message::Events(color, ref events) => self.seats[color].hear(events.clone()).unwrap(),
            Message::Refusal(color, id) => self.seats[color].give_up(id),
        }
    }

    fn step(&mut self) {
        let color = Color::BOTH[self.random.below(2)];
        self.table.wait(self.random.below(40) as u64);
        match self.random.below(8) {
            0 | 1 => {
                let act = random_act(self.seats[color].shown(), &mut self.random);
                let _ = self.seats[color].act(act, self.random.bits(), self.table.now);
            }
            2 => self.speak(color),
            _ if self.in_flight.is_empty() => {}
            _ => {
                let message = self
                    .in_flight
                    .swap_remove(self.random.below(self.in_flight.len()));
                let fate = self.random.below(5);
                if fate > 0 {
                    self.deliver(&message);
                }
                if fate == 1 {
                    self.in_flight.push(message);
                }
            }
        }
    }

    fn mend(&mut self) {
        let is_settled = |world: &World, color: Color| {
            let seat = &world.seats[color];
            seat.waiting().is_empty() && seat.confirmed().number() == world.table.game.number()
        };
        for _ in 0..100 {
            for color in Color::BOTH {
                self.speak(color);
            }
            while let Some(message) = self.in_flight.pop() {
                self.deliver(&message);
            }
            if Color::BOTH.iter().all(|&color| is_settled(self, color)) {
                return;
            }
        }
        panic!("a request waits for ever");
    }
}

#[test]
fn both_seats_always_reach_the_same_legal_game() {
    let mut endings = HashSet::new();
    for seed in 0..200 {
        let mut world = World::new(seed);
        for _ in 0..2500 {
            world.step();
        }
        world.mend();
        let game = &world.table.game;
        for color in Color::BOTH {
            assert_eq!(
                world.seats[color].confirmed().events(),
                game.events(),
                "seed {seed}"
            );
            assert_eq!(world.seats[color].shown().sgf(), game.sgf(), "seed {seed}");
        }
        let mut requests = HashSet::new();
        let mut by_players = game.events().iter().filter(|event| event.by.is_some());
        assert!(
            by_players.all(|event| requests.insert((event.by, event.id))),
            "seed {seed}"
        );
        assert_legal(game);
        endings.insert(
            game.session()
                .outcome()
                .as_ref()
                .map(std::mem::discriminant),
        );
    }
    // Unfinished, counted, resigned, lost on time, and won by capture.
    assert_eq!(endings.len(), 5);
}
