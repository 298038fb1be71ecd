//! Prints how many positions a second a network evaluates. Usage: network LINES [FILE]

use std::error::Error;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tengen::engine::network::{Network, built_in};
use tengen::engine::{Level, Settings, Thinking};
use tengen::game::Game;
use tengen::point::Size;
use tengen::rules::Rules;

const DURATION: Duration = Duration::from_secs(2);

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let size = Size::square(arguments.next().ok_or("name the lines")?.parse()?)?;
    let network = match arguments.next() {
        Some(path) => Arc::new(Network::read(&std::fs::read(path)?)?),
        None => built_in(),
    };
    let mut settings = Settings::new(Level::TOP, 1);
    settings.visits = u32::MAX;
    let game = Game::new(size, Rules::CHINESE.into());
    let mut thinking = Thinking::new(&game, settings, network, None);
    let start = Instant::now();
    let mut steps = 0;
    while start.elapsed() < DURATION && thinking.step(0.0).is_none() {
        steps += 1;
    }
    println!("{}", f64::from(steps) / start.elapsed().as_secs_f64());
    Ok(())
}
