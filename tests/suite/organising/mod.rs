//! Moving a club in, and running it.

mod bans_and_merges;
mod by_mail;
mod club_night;
mod corrections;
mod importing_by_mail;
mod large_mailings;
mod membership;
mod mending;
mod moving_in;
mod people;
mod rulings;
mod status;
mod typed_lines;
