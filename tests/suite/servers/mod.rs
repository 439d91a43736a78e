//! hexpost with real mail servers and browsers.

mod browser;
mod oauth;
mod real_servers;
mod web;
