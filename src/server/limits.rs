//! How much the server takes from anyone, and for how long it keeps it. `docs/server.md` lists it all.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::locked;
use crate::live::Millis;

/// In bytes.
pub const LARGEST_BODY: usize = 32 * 1024;
/// For one that holds a set or a record.
pub const LARGEST_RECORD_BODY: usize = 512 * 1024;
pub const LARGEST_HEAD: usize = 32 * 1024;
pub const MOST_ROOMS_IN_A_LISTEN: usize = 64;

pub const DAY: Millis = 24 * 60 * 60 * 1000;
/// For a game in which nobody has moved.
const DAYS_KEPT_UNUSED: u32 = 14;

#[derive(Clone, Copy, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Days that a game is kept after its last event
    #[arg(long, value_name = "N", default_value_t = 90, value_parser = at_least_one())]
    pub keep_days: u32,
    /// Days that a class is kept after its last event
    #[arg(long, value_name = "N", default_value_t = 180, value_parser = at_least_one())]
    pub keep_class_days: u32,
    /// Games stored
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = at_least_one())]
    pub max_games: u32,
    /// Games that are played or watched at once
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = at_least_one())]
    pub max_open_games: u32,
    /// Connections at once
    #[arg(long, value_name = "N", default_value_t = 50_000, value_parser = at_least_one())]
    pub max_connections: u32,
    /// New games in an hour, from one address
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = at_least_one())]
    pub games_per_hour: u32,
    /// Class codes in an hour that open no door, from one address
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = at_least_one())]
    pub wrong_codes_per_hour: u32,
    /// Requests in a minute, from one address
    #[arg(long, value_name = "N", default_value_t = 300_000, value_parser = at_least_one())]
    pub requests_per_minute: u32,
}

fn at_least_one() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..)
}

impl Limits {
    pub fn keep_until(&self, last_event: Millis, has_begun: bool) -> Millis {
        let days = if has_begun {
            self.keep_days
        } else {
            self.keep_days.min(DAYS_KEPT_UNUSED)
        };
        days_after(last_event, days)
    }

    pub fn keep_class_until(&self, last_event: Millis) -> Millis {
        days_after(last_event, self.keep_class_days)
    }
}

/// It is the end of a day, so that it seldom has to be stored again.
fn days_after(moment: Millis, days: u32) -> Millis {
    (moment / DAY + 1 + Millis::from(days)) * DAY
}

/// So much for each address in a period. It can be spent at once, and comes back evenly.
pub struct Allowance {
    period: Duration,
    amount: u32,
    /// When each address will have all of it again.
    whole_at: Mutex<HashMap<IpAddr, Instant>>,
}

impl Allowance {
    pub fn new(amount: u32, period: Duration) -> Allowance {
        Allowance {
            period,
            amount,
            whole_at: Mutex::default(),
        }
    }

    /// `false` says that too little is left, and then nothing is spent.
    pub fn spend(&self, address: IpAddr, cost: u32) -> bool {
        let now = Instant::now();
        let mut addresses = locked(&self.whole_at);
        let whole_at = addresses.entry(household(address)).or_insert(now);
        let afterwards = now.max(*whole_at) + self.period * cost / self.amount;
        let is_allowed = afterwards <= now + self.period;
        if is_allowed {
            *whole_at = afterwards;
        }
        is_allowed
    }

    pub fn give_one_back(&self, address: IpAddr) {
        if let Some(whole_at) = locked(&self.whole_at).get_mut(&household(address)) {
            *whole_at -= self.period / self.amount;
        }
    }

    pub fn forget_idle_addresses(&self) {
        let now = Instant::now();
        locked(&self.whole_at).retain(|_, whole_at| *whole_at > now);
    }
}

/// With IPv6, one subscriber has a whole /64.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
