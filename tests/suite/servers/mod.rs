//! hexpost with real mail servers and browsers.

mod browser;
mod oauth;
mod package;
mod phone;
mod programs;
mod real_servers;
mod spam;
mod static_site;
mod web;
mod web_languages;
