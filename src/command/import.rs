//! The options of an import. The doc comments are the text of `--help`.

use clap::Args;
use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use super::admin_syntax::when;
use super::dates::When;
use crate::wording::{MessageError, messages};

messages! {
    AdminWantsEncoding,
}

// By mail, one command takes both kinds of file.
#[derive(Clone, Debug, Default, PartialEq, Args, Deserialize, Serialize)]
pub struct ImportOptions {
    /// Words such as "members", which the attachments make needless.
    #[arg(hide = true)]
    pub words: Vec<String>,
    #[arg(long, value_name = "NAME")]
    pub sheet: Option<String>,
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    pub encoding: Option<String>,
    #[command(flatten)]
    pub games: GameImportOptions,
}

#[derive(Clone, Debug, Default, PartialEq, Args, Deserialize, Serialize)]
pub struct GameImportOptions {
    /// Keep a name that is no player's, as a guest's
    #[arg(long)]
    pub guests: bool,
    /// Who had Black, whatever the files say
    #[arg(long, value_name = "PLAYER")]
    pub black: Option<String>,
    /// Who had White
    #[arg(long, value_name = "PLAYER")]
    pub white: Option<String>,
    /// For games without a date that can be read, such as 2019-04-02
    #[arg(long, value_name = "DATE", value_parser = when)]
    pub date: Option<When>,
}

/// Checks the name of an encoding.
pub fn encoding(label: &str) -> Result<String, MessageError> {
    let known = Encoding::for_label_no_replacement(label.as_bytes());
    let name = known.map(|it| it.name().to_owned());
    name.ok_or(MessageError::new(AdminWantsEncoding))
}
