//! The engine's one way to sort. Each use of the standard sort adds some 4 kB to its download.

/// The items with the highest rating first. Equal ones keep their order.
pub(super) fn ranked<T>(items: impl IntoIterator<Item = T>, rate: impl Fn(&T) -> f32) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    let ratings: Vec<_> = items.iter().flatten().map(rate).collect();
    let order = order_of(&ratings).into_iter();
    order.filter_map(|index| items[index].take()).collect()
}

#[inline(never)]
fn order_of(ratings: &[f32]) -> Vec<usize> {
    let mut order: Vec<_> = (0..ratings.len()).collect();
    order.sort_by(|&a, &b| ratings[b].total_cmp(&ratings[a]));
    order
}
