//! What clicks and buttons do, with no browser.

mod endings;
mod layout;
mod playing;
mod random_actions;
mod reviewing;
mod setting_up;
mod support;
