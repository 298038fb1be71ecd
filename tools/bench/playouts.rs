//! The native half of `npm run bench:playouts`: searches the empty board of the size
//! given, for the playouts given, and prints how many it ran.

use std::error::Error;

use tengen::engine::{Level, Settings, choose_move};
use tengen::game::Game;
use tengen::point::Size;
use tengen::rules::Rules;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [lines, playouts, searches] = arguments.as_slice() else {
        return Err("expected the board's size, the playouts a search and the searches".into());
    };
    let game = Game::new(Size::square(lines.parse()?)?, Rules::CHINESE.into());
    let mut total = 0;
    for seed in 0..searches.parse()? {
        let mut settings = Settings::new(Level::TOP, seed);
        settings.playouts = playouts.parse()?;
        total += choose_move(&game, settings).playouts;
    }
    println!("{total}");
    Ok(())
}
