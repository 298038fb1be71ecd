//! KataGo's b15c192 is the largest network that is promised, and its text is the largest file.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use tengen::engine::network::Network;

/// KataGo writes a weight in about this many bytes.
const WEIGHT: &str = "0.000123456 ";

fn convolution(side: usize, inputs: usize, outputs: usize) -> String {
    let weights = WEIGHT.repeat(side * side * inputs * outputs);
    format!("conv {side} {side} {inputs} {outputs} 1 1 {weights}")
}

fn weights(inputs: usize, outputs: usize) -> String {
    format!(
        "matmul {inputs} {outputs} {}",
        WEIGHT.repeat(inputs * outputs)
    )
}

fn bias(channels: usize) -> String {
    format!("bias {channels} {}", WEIGHT.repeat(channels))
}

fn activation(channels: usize) -> String {
    format!(
        "norm {channels} 0.001 1 1 {} relu ",
        "0.5 ".repeat(4 * channels)
    )
}

/// A first convolution, then one for the channels to pool.
fn pooling(side: usize, middle: usize, pooled: usize) -> String {
    let parts = [
        convolution(side, 192, middle),
        convolution(side, 192, pooled),
        activation(pooled),
        weights(3 * pooled, middle),
    ];
    parts.concat()
}

fn block(number: usize) -> String {
    let (kind, first, middle) = match number {
        7 | 12 => ("gpool_block", pooling(3, 128, 64), 128),
        _ => ("ordinary_block", convolution(3, 192, 192), 192),
    };
    let second = activation(middle) + &convolution(3, middle, 192);
    format!("{kind} block {}{first}{second}", activation(192))
}

fn b15c192() -> String {
    let parts = [
        "b15c192 8 22 19 trunk 15 192 192 128 64 64 ".to_owned(),
        convolution(5, 22, 192) + &weights(19, 192),
        (1..=15).map(block).collect(),
        activation(192),
        format!("policy_head {}{}", pooling(1, 32, 32), activation(32)),
        convolution(1, 32, 1) + &weights(96, 1),
        format!("value_head {}{}", convolution(1, 192, 32), activation(32)),
        weights(96, 96) + &bias(96) + "relu ",
        weights(96, 3) + &bias(3) + &weights(96, 4) + &bias(4),
        convolution(1, 32, 1),
    ];
    parts.concat()
}

#[test]
fn b15c192_opens_as_text_packed_or_not() {
    let text = b15c192();
    assert!(text.len() > 115_000_000, "{} bytes", text.len());
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(text.as_bytes()).unwrap();
    for bytes in [text.into_bytes(), packer.finish().unwrap()] {
        assert_eq!(Network::read(&bytes).err(), None);
    }
}
