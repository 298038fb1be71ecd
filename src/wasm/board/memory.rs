//! The allocator grows memory by just what it lacks, and each growth sends JavaScript's garbage
//! collector round. Thousands of games that are never disposed of would spend their time there.

use std::sync::atomic::{AtomicUsize, Ordering};

const PAGE_BYTES: usize = 65_536;
/// A page with a few boards needs no headroom.
const LEAST_PAGES: usize = 64;
const MOST_ROOM_BYTES: usize = 1 << 28;

static KNOWN_PAGES: AtomicUsize = AtomicUsize::new(LEAST_PAGES);

fn pages() -> usize {
    #[cfg(target_arch = "wasm32")]
    return std::arch::wasm32::memory_size(0);
    #[cfg(not(target_arch = "wasm32"))]
    0
}

/// Grows memory in one step, unless it has this much free. The allocator keeps what is freed.
fn make_room(bytes: usize) {
    let mut room = Vec::<u8>::new();
    // With no room left, memory goes on growing in small steps.
    let _ = room.try_reserve_exact(bytes.min(MOST_ROOM_BYTES));
    drop(std::hint::black_box(room));
}

#[cfg(feature = "wasm-review")]
pub(super) fn make_room_to_read(text: &str) {
    /// About what a record of bare moves takes.
    const RECORD_BYTES_PER_LETTER: usize = 12;
    make_room(text.len().saturating_mul(RECORD_BYTES_PER_LETTER));
}

/// Once memory has had to grow, grows it by half.
pub(super) fn keep_headroom() {
    if pages() > KNOWN_PAGES.load(Ordering::Relaxed) {
        make_room(pages() / 2 * PAGE_BYTES);
        KNOWN_PAGES.store(pages(), Ordering::Relaxed);
    }
}
