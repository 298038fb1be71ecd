//! Stands in for `wasm-bindgen-cli`: it builds far sooner, and it shares
//! `Cargo.lock` with the crate, so that the two versions cannot drift.

mod glue;
mod panics;

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder, name] = arguments.as_slice() else {
        bail!("usage: tengen-bindgen INPUT.wasm OUTPUT_FOLDER NAME");
    };
    let mut module = walrus::Module::from_file(input)?;
    panics::trap_at_once(&mut module);
    panics::forget_locations(&mut module);
    let mut output = Bindgen::new()
        .input_bytes(name, module.emit_wasm())
        .out_name(name)
        .web(true)?
        .typescript(true)
        // `www` finds and compiles the modules itself.
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate_output()?;
    let renamings = glue::shorten_names(output.wasm_mut());
    output.emit(folder)?;

    let script = Path::new(folder).join(format!("{name}.js"));
    let generated = fs::read_to_string(&script)?;
    fs::write(&script, glue::trim(&generated, &renamings))?;
    let types = script.with_extension("d.ts");
    fs::write(&types, fs::read_to_string(&types)? + glue::LOADER_TYPE)?;
    Ok(())
}
