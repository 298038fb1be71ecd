//! A network's file is read whole, or refused with the cause.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use tengen::engine::network::Network;
use tengen::engine::network::file::{BadNetwork, MAX_NETWORK_BYTES};
use tengen::engine::random::Random;

const BUILT_IN: &[u8] = include_bytes!("../../src/engine/network/weights.bin");

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn fault(bytes: &[u8]) -> Option<BadNetwork> {
    Network::read(bytes).err()
}

#[test]
fn the_weights_fit_their_budget_and_open_packed_or_not() {
    let packed = gzip(BUILT_IN);
    assert!(packed.len() <= 300_000, "{} bytes", packed.len());
    assert_eq!([fault(BUILT_IN), fault(&packed)], [None, None]);
}

#[test]
fn other_files_are_no_network() {
    let page = b"<!doctype html><title>Not found</title><p>No such file here</p>";
    for bytes in [&b""[..], b"(;SZ[9];B[ee])", page, &gzip(page), &[0; 500]] {
        assert_eq!(fault(bytes), Some(BadNetwork::NotANetwork));
    }
}

#[test]
fn a_download_that_stopped_or_was_damaged_says_so() {
    let mut packed = gzip(BUILT_IN);
    for whole in [BUILT_IN, &packed] {
        assert_eq!(fault(&whole[..whole.len() / 2]), Some(BadNetwork::CutShort));
        assert_eq!(fault(&whole[..whole.len() - 1]), Some(BadNetwork::CutShort));
    }
    packed[90_000] ^= 1;
    assert_eq!(fault(&packed), Some(BadNetwork::Damaged));
}

#[test]
fn a_newer_or_larger_kind_is_refused_by_its_first_words() {
    let newer = b"kata1-b18c384nbt\n14\n22\n19\n";
    let unsupported = BadNetwork::Unsupported("version 14".to_owned());
    assert_eq!(fault(&gzip(newer)), Some(unsupported));
    let larger = b"g170-b20c256\n8\n22\n19\ntrunk\n20\n256\n";
    assert_eq!(fault(&gzip(larger)), Some(BadNetwork::TooLarge));

    let mut padded = BUILT_IN.to_vec();
    padded.resize(MAX_NETWORK_BYTES + 1, b' ');
    assert_eq!(fault(&padded), Some(BadNetwork::TooLarge));
}

#[test]
fn no_damage_to_a_layers_description_makes_it_panic() {
    let random = &mut Random::new(1);
    let is_number = |at: &usize| BUILT_IN[at - 1] == b' ' && BUILT_IN[*at].is_ascii_digit();
    let numbers: Vec<_> = (1..BUILT_IN.len()).filter(is_number).collect();
    let game = super::empty(3, 4);
    let mut refused = 0;
    for _ in 0..150 {
        let mut bytes = BUILT_IN.to_vec();
        bytes[numbers[random.below(numbers.len())]] = b'0' + random.below(10) as u8;
        match Network::read(&bytes) {
            Ok(network) => drop(tengen::engine::estimate(&game, network.into())),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 50, "{refused}");
}
