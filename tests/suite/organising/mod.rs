//! Moving a club in, and running it.

mod by_mail;
mod corrections;
mod membership;
mod moving_in;
mod people;
mod rulings;
mod scale;
