//! Stands in for `wasm-bindgen-cli`: it builds far sooner, and it shares
//! `Cargo.lock` with the crate, so that the two versions cannot drift.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder, name] = arguments.as_slice() else {
        bail!("usage: tengen-bindgen INPUT.wasm OUTPUT_FOLDER NAME");
    };
    Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        // `www` finds and compiles the modules itself.
        .omit_default_module_path(true)
        .generate(folder)
}
