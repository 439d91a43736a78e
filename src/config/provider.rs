//! What `hexpost init` knows about mail providers. It is written into the config, where the
//! operator can correct it.

use clap::ValueEnum;

use super::EXAMPLE;
use crate::mail::Address;

pub const PASSWORD_FILE: &str = "password.txt";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Provider {
    Gmail,
    Outlook,
    Microsoft365,
    Fastmail,
    Generic,
}

impl Provider {
    pub fn uses_oauth(self) -> bool {
        matches!(self, Provider::Outlook | Provider::Microsoft365)
    }

    /// The provider that an address is likely to be at.
    pub fn guess(address: &Address) -> Provider {
        match address.domain().split('.').collect::<Vec<_>>()[..] {
            ["gmail" | "googlemail", "com"] => Provider::Gmail,
            ["outlook" | "hotmail" | "live", ..] => Provider::Outlook,
            [.., "onmicrosoft", "com"] => Provider::Microsoft365,
            ["fastmail", _] => Provider::Fastmail,
            _ => Provider::Generic,
        }
    }

    /// What the operator must do at the provider, to get a password or an OAuth client.
    pub fn preparations(self) -> Vec<String> {
        let register = |accounts: &str| {
            format!(
                "At https://entra.microsoft.com, under App registrations, \
                 register an application for {accounts}. \
                 Give it the platform \"Mobile and desktop applications\" \
                 with the redirect URI http://localhost."
            )
        };
        match self {
            Provider::Gmail => vec![
                "Turn on 2-Step Verification for the account, and make an app password at \
                 https://myaccount.google.com/apppasswords."
                    .into(),
            ],
            Provider::Fastmail => vec![
                "In Fastmail's settings, under Privacy & Security, \
                 make an app password for IMAP and SMTP."
                    .into(),
            ],
            Provider::Generic => Vec::new(),
            Provider::Outlook => vec![
                "In Outlook's settings, under Mail, Forwarding and IMAP, let apps use IMAP.".into(),
                register("personal Microsoft accounts")
                    + " That needs an Azure directory, which a personal account does not come with.",
            ],
            Provider::Microsoft365 => vec![
                "In the admin centre, under the mailbox's Email apps, \
                 turn on IMAP and Authenticated SMTP."
                    .into(),
                register("accounts in any organisation"),
                "Under the application's API permissions, add Microsoft Graph's delegated \
                 permissions IMAP.AccessAsUser.All, SMTP.Send and offline_access. Have an \
                 administrator press \"Grant admin consent\" there, because in a new tenant the \
                 mailbox's owner may not consent."
                    .into(),
            ],
        }
    }

    /// What the operator must do before the first `check`. `config` and `password` are the paths of
    /// the two files.
    pub fn steps(self, config: &str, password: &str) -> Vec<String> {
        let mut steps = self.preparations();
        match self {
            Provider::Gmail | Provider::Fastmail => {
                steps.push(format!(
                    "Put that password, and nothing else, in {password}."
                ));
            }
            Provider::Generic => steps.extend([
                format!(
                    "In {config}, correct the two `host` names, which are guesses, \
                     and set your provider's sending quota."
                ),
                format!("Put the mailbox's password, and nothing else, in {password}."),
            ]),
            Provider::Outlook | Provider::Microsoft365 => steps.push(format!(
                "Put its Application (client) ID in `client_id`, in {config}."
            )),
        }
        steps
    }

    /// What the operator should know before relying on this provider.
    pub fn caveats(self) -> Vec<&'static str> {
        const NO_DMARC: &str = "Microsoft's Authentication-Results header names no author, so it \
            cannot be told from a forged one. Leave `authserv_id` unset: a fresh mail is then \
            confirmed by a reply.";
        const SENT_ITEMS: &str = "Each mail stays in Sent Items, and a full mailbox stops all \
            sending. Have that folder emptied regularly.";
        match self {
            Provider::Gmail => vec![
                "Gmail sends about 500 mails a day, which is enough for some 50 players. Beyond \
                 that it refuses or bounces them for up to a day.",
                "Leave Trash and Spam shown in IMAP. Mail with a password is deleted through the \
                 first, and moves are looked for in the second.",
                "Each mail stays in Sent, with its reply key.",
                "To spare players a confirmation, set `authserv_id = \"mx.google.com\"` in \
                 [trust]. Under Workspace, mail within your own domain may lack Google's header, \
                 and its users could then forge one.",
            ],
            Provider::Outlook => vec![
                "A new Outlook.com account may have SMTP turned off, and only 10 to 50 mails a \
                 day. Lower `mails_per_day` until it has proved itself.",
                SENT_ITEMS,
                NO_DMARC,
            ],
            Provider::Microsoft365 => vec![
                "An address at onmicrosoft.com may only write to 100 outside recipients a day. \
                 Use a domain of your own.",
                "A new tenant's mail may be accepted and then bounced with 5.7.708. hexpost keeps \
                 it, but only Microsoft's support can lift that.",
                SENT_ITEMS,
                NO_DMARC,
            ],
            Provider::Fastmail => vec![
                "`mails_per_day` is a guess. Look up the limit of your plan, and that it has IMAP.",
                "To spare players a confirmation, set `authserv_id = \"*.messagingengine.com\"` \
                 in [trust]. Fastmail writes several headers, under a name that varies.",
            ],
            Provider::Generic => Vec::new(),
        }
    }

    fn tables(self, address: &Address) -> String {
        let domain = address.domain();
        let (imap, smtp): (&str, &str) = match self {
            Provider::Gmail => ("imap.gmail.com", "smtp.gmail.com"),
            Provider::Outlook => ("outlook.office365.com", "smtp-mail.outlook.com"),
            Provider::Microsoft365 => ("outlook.office365.com", "smtp.office365.com"),
            Provider::Fastmail => ("imap.fastmail.com", "smtp.fastmail.com"),
            Provider::Generic => (&format!("imap.{domain}"), &format!("smtp.{domain}")),
        };
        let quota = match self {
            Provider::Gmail => {
                "# Google Workspace allows 2000.\nmails_per_day = 500\nmails_per_minute = 20"
            }
            Provider::Outlook => "mails_per_day = 300\nmails_per_minute = 20",
            Provider::Microsoft365 => "mails_per_day = 10000\nmails_per_minute = 30",
            Provider::Fastmail => {
                "# A cautious guess. Look up the limit of your plan.\nmails_per_day = 1000\n\
                 mails_per_minute = 20"
            }
            Provider::Generic => "#mails_per_day = 500\n#mails_per_minute = 20",
        };
        let (port, security) = if self.uses_oauth() {
            (587, "starttls")
        } else {
            (465, "tls")
        };
        let login = if self.uses_oauth() {
            "oauth = true".to_owned()
        } else {
            format!("password_file = \"{PASSWORD_FILE}\"")
        };
        let login = format!("username = \"{address}\"\n{login}");
        let oauth = self.oauth_table();
        format!(
            r#"# Mail that the mailbox holds at the first run is not answered.
[inbox]
kind = "imap"
host = "{imap}"
port = 993
security = "tls"
{login}

[outbox]
kind = "smtp"
host = "{smtp}"
port = {port}
security = "{security}"
{login}
# Mail over the provider's quota waits, games between people first.
{quota}

{oauth}"#
        )
    }

    fn oauth_table(self) -> String {
        match self {
            Provider::Gmail => GMAIL_OAUTH.to_owned(),
            Provider::Outlook => microsoft_oauth("consumers"),
            Provider::Microsoft365 => microsoft_oauth("organizations"),
            Provider::Fastmail | Provider::Generic => String::new(),
        }
    }
}

const GMAIL_OAUTH: &str = concat!(
    "# For OAuth in place of the app password: fill this in, ",
    "and change each `password_file` to `oauth = true`.",
    r#"
#[oauth]
#client_id = ""
#client_secret = ""
#auth_url = "https://accounts.google.com/o/oauth2/v2/auth?access_type=offline&prompt=consent"
#token_url = "https://oauth2.googleapis.com/token"
#scopes = ["https://mail.google.com/"]

"#
);

fn microsoft_oauth(tenant: &str) -> String {
    let root = format!("https://login.microsoftonline.com/{tenant}/oauth2/v2.0");
    format!(
        r#"[oauth]
client_id = ""
auth_url = "{root}/authorize"
token_url = "{root}/token"
scopes = [
    "https://outlook.office.com/IMAP.AccessAsUser.All",
    "https://outlook.office.com/SMTP.Send",
    "offline_access",
]

"#
    )
}

/// The config that `init` writes: the example with this address, and with a provider's tables in
/// place of the Maildirs.
pub fn first_config(address: &Address, provider: Option<Provider>) -> String {
    let text = EXAMPLE.replace("\"hex@example.org\"", &format!("\"{address}\""));
    let tables = text
        .find("# Where mail comes from")
        .zip(text.find("[club]\n"));
    match provider.zip(tables) {
        Some((provider, (start, end))) => {
            [&text[..start], &provider.tables(address), &text[end..]].concat()
        }
        None => text,
    }
}

/// Sets a key in a [`first_config`], on the line that has it or shows it as a comment. `table` is
/// empty for the top level. JSON writes a text, a number or a flag as TOML does.
pub fn with_key(config: &str, table: &str, key: &str, value: &serde_json::Value) -> String {
    let mut lines: Vec<&str> = config.lines().collect();
    let heading = format!("[{table}]");
    let start = lines.iter().position(|line| *line == heading).unwrap_or(0);
    let has_key = |line: &&mut &str| line.trim_start_matches('#').split(" = ").next() == Some(key);
    let setting = format!("{key} = {value}");
    let line = lines[start..].iter_mut().find(has_key);
    *line.expect("the example shows every key") = &setting;
    lines.join("\n") + "\n"
}
