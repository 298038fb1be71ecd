//! The engine's quick arithmetic run backwards, which is what carries a gradient through it.

use fearless_simd::{Level, Simd, SimdBase, SimdFloat, dispatch, f32x8};
use tengen::engine::network::matrix::{LANES, Matrix, add_multiple, block_width, load};
use tengen::engine::network::winograd::{FILTER_TRANSFORM, SPAN, TILE, Transform, mix};

const BLOCK_ROWS: usize = 4;

/// The transpose of `ToPoints`.
pub struct FromPoints;

impl Transform<TILE, SPAN> for FromPoints {
    #[inline(always)]
    fn line<S: Simd>([a, b, c, d, e]: [f32x8<S>; TILE]) -> [f32x8<S>; SPAN] {
        let (even_one, odd_one) = (a + c + e, b + d);
        let (even_two, odd_two) = (e.mul_add(16.0, c.mul_add(4.0, a)), d.mul_add(4.0, b));
        [
            a,
            even_one + odd_one,
            even_one - odd_one,
            odd_two.mul_add(2.0, even_two),
            odd_two.mul_add(-2.0, even_two),
            e.mul_add(0.5, d)
                .mul_add(0.5, c)
                .mul_add(0.5, b)
                .mul_add(0.5, a),
            e,
        ]
    }
}

/// The transpose of `ToComponents`.
pub struct FromComponents;

impl Transform<SPAN, SPAN> for FromComponents {
    #[inline(always)]
    fn line<S: Simd>(values: [f32x8<S>; SPAN]) -> [f32x8<S>; SPAN] {
        let [zero, one, minus_one, two, minus_two, half, infinity] = values;
        let odd = zero.mul_add(2.0, half - infinity);
        let (high_for_one, low_for_one) = (one + minus_one, one - minus_one);
        let (high_for_two, low_for_two) = (two + minus_two, (two - minus_two) * 2.0);
        let h1 = low_for_one.mul_sub(-4.0, low_for_two);
        let h2 = high_for_one.mul_sub(-4.0, high_for_two);
        let (h3, h4) = (low_for_one + low_for_two, high_for_one + high_for_two);
        [
            zero * -4.0,
            odd.mul_sub(4.0, h1),
            zero.mul_add(5.0, infinity.mul_add(8.0, h1.mul_sub(2.0, h2))),
            odd.mul_add(-5.0, h2.mul_sub(2.0, h3)),
            infinity.mul_add(-10.0, h3.mul_sub(2.0, h4)) - zero,
            h4.mul_add(2.0, odd),
            infinity * 2.0,
        ]
    }
}

/// From the gradient of a filter's components to that of its nine taps.
pub fn to_taps(components: &Matrix) -> Vec<f32> {
    let recipes = [0, 1, 2].map(|tap| FILTER_TRANSFORM.map(|component| component[tap]));
    let rows = mix(components, &recipes);
    let rows = rows.chunks_exact(rows.len() / 3);
    rows.flat_map(|row| mix(row, &recipes)).collect()
}

/// Adds the gradient of the weights in `multiply_groups`, given its input and its output's gradient.
pub fn add_weight_gradient(sums: &mut Matrix, input: &Matrix, output: &Matrix) {
    dispatch!(Level::new(), simd => add_with(simd, sums, input, output));
}

#[inline(always)]
fn add_with<S: Simd>(simd: S, sums: &mut Matrix, input: &Matrix, output: &Matrix) {
    let vectors = sums.columns() / LANES;
    let depth = input.columns() / (output.columns() / sums.columns());
    assert!(depth.is_multiple_of(BLOCK_ROWS));
    for row in (0..sums.row_count()).step_by(BLOCK_ROWS) {
        let mut done = 0;
        while done < vectors {
            let block = Block {
                input,
                output,
                row,
                column: done * LANES,
                output_column: (row / depth * vectors + done) * LANES,
            };
            done += match block_width(vectors - done) {
                3 => block.add_to::<S, 3>(simd, sums),
                2 => block.add_to::<S, 2>(simd, sums),
                _ => block.add_to::<S, 1>(simd, sums),
            };
        }
    }
}

struct Block<'a> {
    input: &'a Matrix,
    output: &'a Matrix,
    row: usize,
    column: usize,
    output_column: usize,
}

impl Block<'_> {
    #[inline(always)]
    fn add_to<S: Simd, const WIDTH: usize>(&self, simd: S, totals: &mut Matrix) -> usize {
        let mut sums = [[f32x8::splat(simd, 0.0); WIDTH]; BLOCK_ROWS];
        for (input, output) in self.input.rows().zip(self.output.rows()) {
            let factors = &input[self.row..][..BLOCK_ROWS];
            let vectors = &output[self.output_column..][..WIDTH * LANES];
            let vectors = load::<S, WIDTH>(simd, vectors.as_chunks().0);
            for (sums, &factor) in sums.iter_mut().zip(factors) {
                add_multiple(sums, vectors, factor);
            }
        }
        for (row, sums) in sums.iter().enumerate() {
            let places = &mut totals.row_mut(self.row + row)[self.column..][..WIDTH * LANES];
            for (sum, place) in sums.iter().zip(places.as_chunks_mut::<LANES>().0) {
                (f32x8::from_slice(simd, place) + *sum).store_slice(place);
            }
        }
        WIDTH
    }
}

/// Adds one row to each of several rows of `sums`.
pub fn add_to_rows(sums: &mut Matrix, rows: &[usize], addition: &[f32]) {
    dispatch!(Level::new(), simd => add_to_rows_with(simd, sums, rows, addition));
}

#[inline(always)]
fn add_to_rows_with<S: Simd>(simd: S, sums: &mut Matrix, rows: &[usize], addition: &[f32]) {
    for &row in rows {
        let places = sums.row_mut(row).as_chunks_mut::<LANES>().0.iter_mut();
        for (place, vector) in places.zip(addition.as_chunks::<LANES>().0) {
            (f32x8::from_slice(simd, place) + f32x8::from_slice(simd, vector)).store_slice(place);
        }
    }
}
