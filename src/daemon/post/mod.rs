//! Mail in and mail out: the first commit and the fourth.

mod acceptor;
mod fetcher;
mod imap_folder;
mod origin;
mod quota;
mod sender;

pub use fetcher::Fetcher;
pub use quota::WAITING;
pub use sender::Sender;
