//! What an import has done.

use crate::wording::Message;

pub struct Summary {
    pub deed: Message,
    pub has_changed: bool,
    /// What was not done as the file has it.
    pub remarks: Vec<Message>,
}
