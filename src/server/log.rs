//! Lines for whoever runs the server, on standard error. None holds a secret or a whole room id.

use std::fmt::Arguments;
use std::io::{Write, stderr};
use std::time::SystemTime;

macro_rules! log {
    ($($message:tt)*) => { $crate::server::log::write_line(format_args!($($message)*)) };
}
pub(super) use log;

pub fn write_line(message: Arguments) {
    let time = humantime::format_rfc3339_seconds(SystemTime::now());
    // A log on a full disk must not stop the server.
    let _ = stderr().write_all(format!("{time} {message}\n").as_bytes());
}
