//! What clicks and buttons do, with no browser.

mod copies;
mod endings;
mod layout;
mod looking;
mod notes;
mod pages;
mod playing;
mod random_actions;
mod reviewing;
mod setting_up;
mod support;
