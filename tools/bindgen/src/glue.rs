//! Trims the JavaScript that wasm-bindgen writes, and the names that it shares with the module.

use std::collections::HashMap;

use walrus::{ExportItem, Module};

/// Stands in for the generated loader, which can also fetch and stream. Bundlers then drop that.
const LOADER: &str = "
export async function instantiate(module) {
    __wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module);
}
";
pub const LOADER_TYPE: &str = "
export function instantiate(module: WebAssembly.Module): Promise<void>;
";

/// Old and new names of what a module imports and exports.
pub struct Renamings {
    imports: Vec<(String, String)>,
    exports: HashMap<String, String>,
}

fn short_name(index: usize) -> String {
    const LETTERS: usize = 26;
    let letter = char::from(b'a' + (index % LETTERS) as u8);
    match index / LETTERS {
        0 => letter.to_string(),
        rest => format!("{}{letter}", short_name(rest - 1)),
    }
}

/// Only the glue reads these names. The memory keeps its own, for those who measure it.
pub fn shorten_names(module: &mut Module) -> Renamings {
    let rename = |(index, name): (usize, &mut String)| {
        let short = short_name(index);
        (std::mem::replace(name, short.clone()), short)
    };
    let imports = module.imports.iter_mut().map(|import| &mut import.name);
    let exports = module.exports.iter_mut();
    let exports = exports.filter(|export| !matches!(export.item, ExportItem::Memory(_)));
    let exports = exports.map(|export| &mut export.name);
    Renamings {
        imports: imports.enumerate().map(rename).collect(),
        exports: exports.enumerate().map(rename).collect(),
    }
}

pub fn trim(glue: &str, renamings: &Renamings) -> String {
    const EXPORTS: &str = "wasm.";
    let mut pieces = glue.split(EXPORTS);
    let mut trimmed = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let end = piece.find(|symbol: char| !symbol.is_alphanumeric() && symbol != '_');
        let (name, rest) = piece.split_at(end.unwrap_or(piece.len()));
        let name = renamings.exports.get(name).map_or(name, String::as_str);
        trimmed.extend([EXPORTS, name, rest]);
    }
    for (long, short) in &renamings.imports {
        trimmed = trimmed.replace(&format!(" {long}:"), &format!(" {short}:"));
    }
    // The field that holds each object's address, which minifiers dare not touch.
    trimmed.replace("__wbg_ptr", "_") + LOADER
}
