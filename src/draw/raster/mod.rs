//! Shapes and letters to pixels, and pixels to a PNG. Nothing here knows the game.

pub mod canvas;
pub mod lettering;
pub mod png;
