//! A class, with a clock that the test turns. Orders and views are JSON, as a page has them.

mod door;
mod games;
mod random_use;
mod term;

use std::collections::BTreeSet;

use serde_json::{Value, from_value, json, to_value};
use tengen::live::Millis;
use tengen::live::class::{Asking, Change, Class, Founding, Role};

const MINUTE: Millis = 60_000;
const DAY: Millis = 24 * 60 * MINUTE;
/// Tuesday 5 January 2027, at 15:00 in UTC.
const START: Millis = 20_823 * DAY + 15 * 60 * MINUTE;
const TEACHER: &str = "teacher";
const SERVER: &str = "";

struct Club {
    class: Class,
    now: Millis,
    here: BTreeSet<u32>,
    names_given: u32,
}

impl Club {
    fn in_time_zone(utc_offset: i32) -> Club {
        let founding = Founding {
            name: "Club".into(),
            code: "KTM482".into(),
            pass: "pass".into(),
            teacher_key: TEACHER.into(),
            utc_offset,
        };
        Club {
            class: Class::new(founding).unwrap(),
            now: START,
            here: BTreeSet::new(),
            names_given: 0,
        }
    }

    /// Each pupil's key is their name.
    fn of(names: &[&str]) -> Club {
        let mut club = Club::in_time_zone(0);
        names.iter().for_each(|name| club.join(name));
        club
    }

    fn join(&mut self, name: &str) {
        let pass = self.view(TEACHER)["pass"].clone();
        self.order(name, json!({ "kind": "knock", "name": name, "pass": pass }))
            .unwrap();
        self.here.insert(self.id(name));
    }

    fn role(&self, key: &str) -> Role {
        if key == SERVER {
            Role::Server
        } else {
            self.class.role_of(key, self.now)
        }
    }

    fn id(&self, key: &str) -> u32 {
        self.role(key).pupil().unwrap()
    }

    fn decide(&mut self, key: &str, id: u32, order: Value) -> Result<Option<Change>, &'static str> {
        let asking = Asking {
            role: self.role(key),
            key,
            id,
            now: self.now,
            is_staff_here: true,
        };
        let fresh_name = || {
            self.names_given += 1;
            format!("name-{}", self.names_given)
        };
        let order = from_value(order).map_err(|_| "bad-request")?;
        self.class
            .decide(&asking, order, fresh_name)
            .map_err(|denied| denied.code())
    }

    fn order(&mut self, key: &str, order: Value) -> Result<(), &'static str> {
        if let Some(change) = self.decide(key, self.class.number(), order)? {
            self.class.apply(change.event);
        }
        Ok(())
    }

    fn teach(&mut self, order: Value) {
        self.order(TEACHER, order).unwrap();
    }

    fn view(&self, key: &str) -> Value {
        to_value(
            self.class
                .view(self.role(key), &self.here, true, None, self.now)
                .unwrap(),
        )
        .unwrap()
    }

    fn term(&self, key: &str) -> Value {
        to_value(self.class.term(self.role(key), None).unwrap()).unwrap()
    }

    fn list(&self, field: &str) -> Vec<Value> {
        self.view(TEACHER)[field].as_array().unwrap().clone()
    }

    fn start_games(&mut self) {
        self.teach(json!({ "kind": "start", "pairs": self.list("proposal") }));
    }

    fn end_games(&mut self, result: &str) {
        for game in self
            .list("games")
            .iter()
            .filter(|game| game["result"].is_null())
        {
            let ended = json!({ "kind": "ended", "game": game["id"], "result": result });
            self.order(SERVER, ended).unwrap();
        }
    }

    fn give(&mut self) {
        self.teach(
            json!({ "kind": "give", "id": "set", "title": "", "sgf": "(;)", "keys": ["1", "2"] }),
        );
    }

    fn work(&mut self, key: &str, attempts: Value) {
        let work = json!({ "kind": "work", "set": "set", "work": { "attempts": attempts } });
        self.order(key, work).unwrap();
    }
}
