//! hexpost from the outside: stories over real MIME, the command line, and real mail servers.

mod engine;
mod languages;
mod mail;
mod mishaps;
mod operating;
mod organising;
mod playing;
mod project;
mod servers;
mod support;
