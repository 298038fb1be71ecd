//! Damaged copies of a sample of each format. No reader may panic, hang or swell
//! its input, and whatever it reads must survive saving.
//!
//! Each test makes a fixed number of tries, or goes on for `FUZZ_SECONDS`.
//! `FUZZ_SEED` starts it elsewhere.

use std::panic::catch_unwind;
use std::time::{Duration, Instant};

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use tengen::formats::{Encoding, write_sgf};

use crate::support::{assert_survives_saving, encode, read_file};

const QUICK_TRIES: u64 = 2_000;

/// Scraps that mean something to one reader or another, parted by `~`.
const SCRAPS: &str = "(~)~;~[~]~\\~:~,~ ~\n~\r~\t~\0~|~-~+~0~1~9~25~26~99999999999999999999~-1~.5~/0~\
    (;~)(;~;B[]~W[aa]~AB[aa:yy]~AE[aa]~AW[]~SZ[1]~SZ[25:2]~SZ[52]~GM[2]~HA[9]~KM[0]~KM[3又3/4子]~RE[黑胜]~RE[B+0.25]~\
    TC[]TT[]~KO[6]~TE[x]~HD[2]~L[aa]~M[]~VW[bb]~PL[W]~C[~GC[]~N[ ]~CA[gbk]~CA[sjis]~AP[Tengen:1]~\
    $$~$$ |~$$ --\n~ at ~m9~X~O~é~碁~\u{a0}~\u{feff}~\u{85}~…~\
    \\GS\n~\\GE~SKI\n~INI 0 1 9\n~LINE:1,~PMAAB~GI~[Data]\n~VARIATION,\n~VARIATIONEND,\n~NODE,9,1,1,1\n~.Comment,1\n";

fn setting(name: &str) -> Option<u64> {
    Some(std::env::var(name).ok()?.parse().expect("a whole number"))
}

fn damaged(sample: &[u8], seed: u64) -> Vec<u8> {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(4));
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let scraps: Vec<_> = SCRAPS.split('~').collect();
    let mut bytes = sample.to_vec();
    let most_changes = 1 << below(6);
    for _ in 0..=below(most_changes) {
        let start = below(bytes.len() + 1);
        let longest = 1 << below(8);
        let end = bytes.len().min(start + below(longest));
        let (removed, inserted) = match below(8) {
            0 => (start..end, Vec::new()),
            1 => (start..start, bytes[start..end].repeat(1 + below(4))),
            2 => (start..bytes.len().min(start + 1), vec![below(256) as u8]),
            3 => (start..end, sample[below(sample.len())..].to_vec()),
            4 => (start..end, scraps[below(scraps.len())].into()),
            _ => (start..start, scraps[below(scraps.len())].into()),
        };
        bytes.splice(removed, inserted);
    }
    bytes
}

/// Returns whether the bytes could be read.
fn check(bytes: &[u8]) -> bool {
    let collection = match read_file(bytes) {
        Ok(collection) => collection,
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
            return false;
        }
    };
    assert_survives_saving(&collection);
    let games = collection.games.iter();
    let saved_bytes: usize = games.map(|game| write_sgf(&game.record).len()).sum();
    assert!(saved_bytes < 2_000 + 100 * bytes.len());
    true
}

fn fuzz(samples: &[&[u8]]) {
    let deadline =
        setting("FUZZ_SECONDS").map(|seconds| Instant::now() + Duration::from_secs(seconds));
    let first_seed = setting("FUZZ_SEED").unwrap_or(0);
    let (mut tries, mut read) = (0, 0);
    while tries < QUICK_TRIES || deadline.is_some_and(|deadline| Instant::now() < deadline) {
        let seed = first_seed + tries;
        let bytes = damaged(samples[seed as usize % samples.len()], seed);
        let Ok(was_read) = catch_unwind(|| check(&bytes)) else {
            panic!("seed {seed}: b\"{}\"", bytes.escape_ascii());
        };
        tries += 1;
        read += u64::from(was_read);
    }
    println!("{tries} tries, {read} read");
    assert!(
        read > tries / 20,
        "the damage is too heavy to test anything"
    );
}

#[test]
fn sgf() {
    fuzz(&[include_bytes!("samples/review.sgf")]);
}

#[test]
fn encodings() {
    let sgf = "(;CA[]PB[山田]PW[金]C[黑白 中 日本];B[aa]N[手])";
    let encodings = [
        Encoding::Utf16Le,
        Encoding::Utf16Be,
        Encoding::Gb18030,
        Encoding::Big5,
        Encoding::EucKr,
    ];
    let samples = encodings.map(|encoding| encode(sgf, encoding));
    fuzz(&samples.each_ref().map(Vec::as_slice));
}

#[test]
fn gib() {
    fuzz(&[include_bytes!("samples/tygem.gib")]);
}

#[test]
fn ngf() {
    fuzz(&[include_bytes!("samples/wbaduk.ngf")]);
}

#[test]
fn ugf() {
    fuzz(&[include_bytes!("samples/pandanet.ugi")]);
}

#[test]
fn diagrams() {
    fuzz(&[include_bytes!("samples/senseis.txt")]);
}

#[test]
fn rows() {
    fuzz(&[include_bytes!("samples/rows.txt")]);
}

#[test]
fn contest() {
    fuzz(&[include_bytes!("samples/contest.in")]);
}

#[test]
fn pasted_text() {
    fuzz(&[
        b"   A B C\n 3 . X1. 3\n 2 | 1 + 2 | WHITE (O)\n 1(O). . 1\n",
        b"[go]$$Wm3c9\n> $$ ++++\n> $$ + 1 X [/go]",
        b"(;GM[1]DT[25/12/2026]HA[1];B[aa]C[cut\n(;SZ[9]KM[6,5];B[aa]\n(;PB[Cy]RU[scoreAREAsui1])",
    ]);
}
