//! In the browser a panic is a trap, and nobody sees its message. So the code
//! that would build the message is several kilobytes of download for nothing.

use std::ops::Range;

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, FunctionKind, Module};

/// Parts of the symbols of the standard library's functions that only ever panic.
const PANIC_SYMBOLS: [&str; 8] = [
    "4core9panicking",
    "3std9panicking",
    "slice_index_fail",
    "unwrap_failed",
    "expect_failed",
    "assert_failed",
    "panic_already",
    "7raw_vec12handle_error",
];

/// Makes each such function trap at once. `wasm-opt` then drops what fed it.
pub fn trap_at_once(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if PANIC_SYMBOLS.iter().any(|symbol| name.contains(symbol))
            && let FunctionKind::Local(body) = &mut function.kind
        {
            let mut instructions = body.builder_mut().func_body();
            instructions.instrs_mut().clear();
            instructions.unreachable();
        }
    }
}

/// Blanks the file names, lines and columns that panics would have reported.
/// Nothing reads them any more, and they would tell of the machine that built them.
pub fn forget_locations(module: &mut Module) {
    const LOCATION_BYTES: usize = 16;
    let segments: Vec<_> = module.data.iter().map(|segment| segment.id()).collect();
    for id in segments {
        let segment = module.data.get_mut(id);
        let DataKind::Active {
            offset: ConstExpr::Value(Value::I32(base)),
            ..
        } = segment.kind
        else {
            continue;
        };
        let bytes = &mut segment.value;
        let mut dead = Vec::new();
        for start in (0..bytes.len().saturating_sub(LOCATION_BYTES)).step_by(4) {
            if let Some(file_name) = file_name_at(bytes, start, base as usize) {
                dead.extend([file_name, start..start + LOCATION_BYTES]);
            }
        }
        for range in dead {
            bytes[range].fill(0);
        }
    }
}

/// A location begins with the address and the length of a source file's name.
fn file_name_at(bytes: &[u8], start: usize, base: usize) -> Option<Range<usize>> {
    let word = |offset: usize| Some(u32::from_le_bytes(*bytes.get(offset..)?.first_chunk()?));
    let first = (word(start)? as usize).checked_sub(base)?;
    let end = first.checked_add(word(start + 4)? as usize)?;
    let name = bytes.get(first..=end)?.strip_suffix(b".rs\0")?;
    let is_path = name.contains(&b'/') && name.iter().all(|byte| !byte.is_ascii_control());
    is_path.then_some(first..end)
}
