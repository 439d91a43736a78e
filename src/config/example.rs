//! The commented config, which `init` writes and error messages refer to.

pub(super) const EXAMPLE: &str = include_str!("../../config.example.toml");
