//! The pages. Each is a struct with a template, and what it serialises is its JSON.

mod event;
mod failure;
mod game;
mod home;
mod ladder;
mod missing;
mod parts;
mod player;
mod render;

pub(super) use failure::{Failure, Missing};
pub(super) use missing::error_page;
pub(super) use render::{Body, Format, PageRequest, render};
