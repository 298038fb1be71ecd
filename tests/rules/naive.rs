//! Go in the plainest way: a grid of characters, and a flood fill for every question.
//! It shares no code with the crate, so that the two can check each other.

pub type Spot = (usize, usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid(Vec<Vec<char>>);

impl Grid {
    pub fn new(width: usize, height: usize) -> Grid {
        Grid(vec![vec!['.'; width]; height])
    }

    pub fn rows(&self) -> Vec<String> {
        self.0.iter().map(String::from_iter).collect()
    }

    pub fn at(&self, (column, row): Spot) -> char {
        self.0[row][column]
    }

    pub fn set(&mut self, (column, row): Spot, symbol: char) {
        self.0[row][column] = symbol;
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        (0..self.0.len()).flat_map(|row| (0..self.0[0].len()).map(move |column| (column, row)))
    }

    fn neighbors(&self, (column, row): Spot) -> impl Iterator<Item = Spot> {
        let around = [
            (column + 1, row),
            (column.wrapping_sub(1), row),
            (column, row + 1),
            (column, row.wrapping_sub(1)),
        ];
        around
            .into_iter()
            .filter(|&(column, row)| row < self.0.len() && column < self.0[0].len())
    }

    /// The spots that are joined to this one and hold the same, and those around them.
    pub fn flood(&self, start: Spot) -> (Vec<Spot>, Vec<Spot>) {
        let (mut inside, mut border) = (vec![start], Vec::new());
        let mut next = 0;
        while let Some(&spot) = inside.get(next) {
            for neighbor in self.neighbors(spot) {
                let list = if self.at(neighbor) == self.at(start) {
                    &mut inside
                } else {
                    &mut border
                };
                if !list.contains(&neighbor) {
                    list.push(neighbor);
                }
            }
            next += 1;
        }
        (inside, border)
    }

    pub fn liberties(&self, stone: Spot) -> Vec<Spot> {
        let border = self.flood(stone).1.into_iter();
        border.filter(|&spot| self.at(spot) == '.').collect()
    }

    /// Returns the opponent's stones that came off, and the player's own.
    pub fn play(&mut self, spot: Spot, symbol: char) -> (Vec<Spot>, Vec<Spot>) {
        self.set(spot, symbol);
        let mut captured = Vec::new();
        for neighbor in self.neighbors(spot).collect::<Vec<_>>() {
            if ![symbol, '.'].contains(&self.at(neighbor)) {
                captured.extend(self.lift_if_breathless(neighbor));
            }
        }
        (captured, self.lift_if_breathless(spot))
    }

    fn lift_if_breathless(&mut self, stone: Spot) -> Vec<Spot> {
        if !self.liberties(stone).is_empty() {
            return Vec::new();
        }
        let chain = self.flood(stone).0;
        for &spot in &chain {
            self.set(spot, '.');
        }
        chain
    }

    /// The empty spots whose region touches this colour alone.
    pub fn territory(&self, symbol: char) -> Vec<Spot> {
        let is_owned = |&spot: &Spot| {
            let border = self.flood(spot).1;
            !border.is_empty() && border.iter().all(|&stone| self.at(stone) == symbol)
        };
        self.spots()
            .filter(|&spot| self.at(spot) == '.')
            .filter(is_owned)
            .collect()
    }
}
