//! Finding what a person typed, among quotes, headings and signatures.

mod closing;
mod heading;
mod ours;
mod quote;
mod text;
mod typed;

pub use ours::{Ours, alphanumerics};
pub use text::Text;
pub use typed::{Typed, Unreadable};
