use crate::color::Color;
use crate::point::Point;

/// The Zobrist key of a stone. It is computed, with SplitMix64's mixing steps,
/// because a table of random numbers would not compress in the download.
#[inline]
pub(super) fn key(point: Point, color: Color) -> u64 {
    let index = u64::from(point.id()) * 2 + color as u64 + 1;
    let mut bits = index.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}
