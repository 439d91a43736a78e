//! A letter as HTML.

mod figure;
mod layers;
mod page;

pub(super) use page::page;
