//! 3×3 convolution by Winograd's method, which needs 49 products for a 5×5 tile, and not 225.
//!
//! A tile and a filter are both treated as polynomials, and evaluated at 0, 1, -1, 2, -2, ½ and
//! infinity each way. Tiles of five waste little on boards of 9, 13, 19 and 25 lines.

use fearless_simd::{Level, Simd, SimdBase, SimdFloat, dispatch, f32x8};

use super::matrix::{LANES, Matrix, multiply_groups};
use crate::point::Size;

pub const TILE: usize = 5;
/// The side of a tile with the points round it, and of a transformed tile.
pub const SPAN: usize = TILE + 2;
pub const COMPONENTS: usize = SPAN * SPAN;

/// What each of a filter's three taps gives to each component.
pub const FILTER_TRANSFORM: [[f32; 3]; SPAN] = [
    [-1.0 / 4.0, 0.0, 0.0],
    [-1.0 / 6.0, -1.0 / 6.0, -1.0 / 6.0],
    [1.0 / 18.0, -1.0 / 18.0, 1.0 / 18.0],
    [1.0 / 72.0, 2.0 / 72.0, 4.0 / 72.0],
    [-1.0 / 120.0, 2.0 / 120.0, -4.0 / 120.0],
    [32.0 / 45.0, 16.0 / 45.0, 8.0 / 45.0],
    [0.0, 0.0, 1.0 / 2.0],
];

/// A change of basis for one line of a tile. It is applied along the rows, then down the columns.
pub trait Transform<const FROM: usize, const TO: usize> {
    fn line<S: Simd>(values: [f32x8<S>; FROM]) -> [f32x8<S>; TO];
}

pub struct ToComponents;

impl Transform<SPAN, SPAN> for ToComponents {
    #[inline(always)]
    fn line<S: Simd>([a, b, c, d, e, f, g]: [f32x8<S>; SPAN]) -> [f32x8<S>; SPAN] {
        // Each output is the product of the factors (x - p) of all the other points p.
        let even = a.mul_add(4.0, c.mul_add(-5.0, e));
        let odd = b.mul_add(4.0, d.mul_add(-5.0, f));
        let last = c.mul_add(4.0, e.mul_add(-5.0, g));
        let (h1, h2) = (c.mul_sub(2.0, b), d.mul_sub(2.0, c));
        let (h3, h4) = (e.mul_sub(2.0, d), f.mul_sub(2.0, e));
        let (low_for_one, high_for_one) = (h1.mul_add(-4.0, h3), h2.mul_add(-4.0, h4));
        let (low_for_two, high_for_two) = (h3 - h1, h4 - h2);
        [
            odd.mul_sub(2.0, even),
            high_for_one + low_for_one,
            high_for_one - low_for_one,
            low_for_two.mul_add(2.0, high_for_two),
            low_for_two.mul_add(-2.0, high_for_two),
            odd,
            last.mul_sub(2.0, odd),
        ]
    }
}

struct ToPoints;

impl Transform<SPAN, TILE> for ToPoints {
    #[inline(always)]
    fn line<S: Simd>(values: [f32x8<S>; SPAN]) -> [f32x8<S>; TILE] {
        let [zero, one, minus_one, two, minus_two, half, infinity] = values;
        let (even_one, odd_one) = (one + minus_one, one - minus_one);
        let (even_two, odd_two) = (two + minus_two, two - minus_two);
        [
            zero + even_one + even_two + half,
            half.mul_add(0.5, odd_two.mul_add(2.0, odd_one)),
            half.mul_add(0.25, even_two.mul_add(4.0, even_one)),
            half.mul_add(0.125, odd_two.mul_add(8.0, odd_one)),
            half.mul_add(0.0625, even_two.mul_add(16.0, even_one + infinity)),
        ]
    }
}

/// Memory that one convolution after another works in.
pub struct Workspace {
    pub tiles: Matrix,
    pub products: Matrix,
}

impl Default for Workspace {
    fn default() -> Workspace {
        Workspace {
            tiles: Matrix::zeros(0, 1),
            products: Matrix::zeros(0, 1),
        }
    }
}

/// `taps` has a row for each input channel of each of the nine places, in reading order.
pub fn to_filter(taps: &Matrix) -> Matrix {
    let along_rows = taps.chunks_exact(taps.len() / 3);
    let along_rows: Vec<_> = along_rows.map(|row| mix(row, &FILTER_TRANSFORM)).collect();
    let components = mix(&along_rows.concat(), &FILTER_TRANSFORM);
    Matrix::from_values(taps.columns(), &components)
}

/// Adds the convolution of some boards of one size to `output`.
pub fn add_convolution(
    output: &mut Matrix,
    input: &Matrix,
    filter: &Matrix,
    size: Size,
    space: &mut Workspace,
) {
    read_tiles::<SPAN, ToComponents>(size, input, &mut space.tiles);
    multiply_groups(&space.tiles, filter, COMPONENTS, &mut space.products);
    add_tiles::<TILE, ToPoints>(size, &space.products, output);
}

/// Cuts `values` into equal parts, and returns one weighted sum of them for each recipe.
pub fn mix<const PARTS: usize>(values: &[f32], recipes: &[[f32; PARTS]]) -> Vec<f32> {
    let length = values.len() / PARTS;
    let mut mixed = vec![0.0; recipes.len() * length];
    for (sums, recipe) in mixed.chunks_exact_mut(length).zip(recipes) {
        for (part, share) in values.chunks_exact(length).zip(recipe) {
            for (sum, value) in sums.iter_mut().zip(part) {
                *sum += share * value;
            }
        }
    }
    mixed
}

pub fn tiles_of(size: Size) -> usize {
    usize::from(size.width()).div_ceil(TILE) * usize::from(size.height()).div_ceil(TILE)
}

/// The rows of a matrix of boards that lie in a square round a tile, where the board has them.
#[inline(always)]
fn window<const SIDE: usize>(size: Size, tile: usize) -> [[Option<usize>; SIDE]; SIDE] {
    let (width, height) = (usize::from(size.width()), usize::from(size.height()));
    let (board, tile) = (tile / tiles_of(size), tile % tiles_of(size));
    let across = width.div_ceil(TILE);
    let margin = (SIDE - TILE) / 2;
    let mut window = [[None; SIDE]; SIDE];
    for (down, line) in window.iter_mut().enumerate() {
        for (right, place) in line.iter_mut().enumerate() {
            let row = (tile / across * TILE + down).wrapping_sub(margin);
            let column = (tile % across * TILE + right).wrapping_sub(margin);
            if row < height && column < width {
                *place = Some(board * size.area() + row * width + column);
            }
        }
    }
    window
}

/// Gives `tiles` a row for each tile of the boards, with all channels of each component in turn.
pub fn read_tiles<const SIDE: usize, T: Transform<SIDE, SPAN>>(
    size: Size,
    boards: &Matrix,
    tiles: &mut Matrix,
) {
    let count = boards.row_count() / size.area() * tiles_of(size);
    tiles.reshape(count, COMPONENTS * boards.columns());
    for (index, tile) in tiles.rows_mut().enumerate() {
        let window = window(size, index);
        dispatch!(Level::new(), simd => read_tile::<_, SIDE, T>(simd, boards, &window, tile));
    }
}

#[inline(always)]
fn read_tile<S: Simd, const SIDE: usize, T: Transform<SIDE, SPAN>>(
    simd: S,
    boards: &Matrix,
    window: &[[Option<usize>; SIDE]; SIDE],
    tile: &mut [f32],
) {
    let zero = f32x8::splat(simd, 0.0);
    let vectors = boards.columns() / LANES;
    let points = boards.as_chunks::<LANES>().0;
    let tile = tile.as_chunks_mut::<LANES>().0;
    let mut lines = [[zero; SPAN]; SIDE];
    for vector in 0..vectors {
        for (line, places) in lines.iter_mut().zip(window) {
            let mut values = [zero; SIDE];
            for (value, place) in values.iter_mut().zip(places) {
                if let Some(point) = place {
                    *value = f32x8::from_slice(simd, &points[point * vectors + vector]);
                }
            }
            *line = T::line(values);
        }
        for right in 0..SPAN {
            for (down, value) in T::line(column(&lines, right)).iter().enumerate() {
                value.store_slice(&mut tile[(down * SPAN + right) * vectors + vector]);
            }
        }
    }
}

/// The way back from [`read_tiles`]. It adds to what the boards hold.
pub fn add_tiles<const SIDE: usize, T: Transform<SPAN, SIDE>>(
    size: Size,
    tiles: &Matrix,
    boards: &mut Matrix,
) {
    for (index, tile) in tiles.rows().enumerate() {
        let window = window(size, index);
        dispatch!(Level::new(), simd => add_tile::<_, SIDE, T>(simd, tile, &window, boards));
    }
}

#[inline(always)]
fn add_tile<S: Simd, const SIDE: usize, T: Transform<SPAN, SIDE>>(
    simd: S,
    tile: &[f32],
    window: &[[Option<usize>; SIDE]; SIDE],
    boards: &mut Matrix,
) {
    let zero = f32x8::splat(simd, 0.0);
    let vectors = boards.columns() / LANES;
    let points = boards.as_chunks_mut::<LANES>().0;
    let tile = tile.as_chunks::<LANES>().0;
    let mut columns = [[zero; SIDE]; SPAN];
    for vector in 0..vectors {
        for (right, column) in columns.iter_mut().enumerate() {
            let mut values = [zero; SPAN];
            for (down, value) in values.iter_mut().enumerate() {
                *value = f32x8::from_slice(simd, &tile[(down * SPAN + right) * vectors + vector]);
            }
            *column = T::line(values);
        }
        for (down, places) in window.iter().enumerate() {
            for (value, place) in T::line(column(&columns, down)).iter().zip(places) {
                if let Some(point) = place {
                    let sum = &mut points[point * vectors + vector];
                    (f32x8::from_slice(simd, sum) + *value).store_slice(sum);
                }
            }
        }
    }
}

#[inline(always)]
fn column<V: Copy, const ROWS: usize, const COLUMNS: usize>(
    rows: &[[V; COLUMNS]; ROWS],
    index: usize,
) -> [V; ROWS] {
    let mut column = [rows[0][index]; ROWS];
    for (value, row) in column.iter_mut().zip(rows) {
        *value = row[index];
    }
    column
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::random::Random;

    fn noise(rows: usize, columns: usize, random: &mut Random) -> Matrix {
        let mut matrix = Matrix::zeros(rows, columns);
        matrix.fill_with(|| random.fraction() - 0.5);
        matrix
    }

    #[test]
    fn it_equals_the_plain_sum_on_boards_of_any_shape() {
        let random = &mut Random::new(1);
        let (inputs, outputs) = (16, 40);
        let taps = noise(9 * inputs, outputs, random);
        for (width, height) in [(1, 1), (2, 2), (5, 6), (9, 9), (19, 7), (25, 25)] {
            let size = Size::new(width, height).unwrap();
            let input = noise(2 * size.area(), inputs, random);
            let mut output = Matrix::zeros(2 * size.area(), outputs);
            let space = &mut Workspace::default();
            add_convolution(&mut output, &input, &to_filter(&taps), size, space);

            for (point, found) in output.rows().enumerate() {
                let first = point - point % size.area();
                let (row, column) = ((point - first) / width, point % width);
                let mut expected = vec![0.0; outputs];
                for tap in 0..9 {
                    let (y, x) = (row + tap / 3, column + tap % 3);
                    if !(1..=height).contains(&y) || !(1..=width).contains(&x) {
                        continue;
                    }
                    let values = input.row(first + (y - 1) * width + x - 1);
                    for (channel, value) in values.iter().enumerate() {
                        let weights = taps.row(tap * inputs + channel);
                        for (sum, weight) in expected.iter_mut().zip(weights) {
                            *sum += value * weight;
                        }
                    }
                }
                for (found, expected) in found.iter().zip(expected) {
                    assert!((found - expected).abs() < 1e-3, "{width}×{height}");
                }
            }
        }
    }
}
