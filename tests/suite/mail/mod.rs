//! Reading mail, and deciding whether to answer it.

mod echo;
mod limits;
mod machines;
mod reading;
mod trust;
