//! Tests of the example config, of what `init` writes, and of the error messages.

use super::*;
use crate::transport::Security;

const MINIMAL: &str =
    "address = 'hex@example.org'\n[outbox]\nkind = 'maildir'\npath = 'out'\n[inbox]\n";
const IMAP: &str = "kind = 'imap'\nhost = 'imap.example.org'\nusername = 'hex'\n";
const OAUTH: &str = "[oauth]\nclient_id = 'x'\nauth_url = 'https://a.test'\n\
    token_url = 'https://a.test'\nscopes = []\n";

fn parse(text: &str) -> Result<Config> {
    Config::parse(text, Path::new("club/config.toml"))
}

/// The example with its optional keys switched on. `skip` is given the `kind` that a key belongs to
/// and the key, and says whether to leave it out.
fn example_with(skip: impl Fn(&str, &str) -> bool) -> String {
    let mut kind = "";
    let mut text = String::new();
    for line in EXAMPLE
        .lines()
        .filter(|line| !line.starts_with("# "))
        .map(|line| line.trim_start_matches('#'))
    {
        let (key, value) = line.split_once(" = ").unwrap_or_default();
        kind = if key == "kind" {
            value.trim_matches('"')
        } else if ["[bot.levels", "[ladders", "[oauth", "[dkim"]
            .iter()
            .any(|table| line.starts_with(table))
        {
            "optional"
        } else if line.starts_with('[') {
            ""
        } else {
            kind
        };
        if !skip(kind, key) {
            text += &format!("{line}\n");
        }
    }
    text
}

/// The keys that must be given, or that choose what the rest of their table means.
const REQUIRED: &str = "address kind path host username password client_id auth_url token_url \
    scopes selector key_file engine";
/// The optional keys that have no default, for which the example shows an example.
const WITHOUT_DEFAULT: &str = "operator on_concern password_file password_env oauth ca_file \
    client_secret mails_per_day mails_per_minute organisers welcome_file rules_file url \
    bulletin_day locales authserv_id listen";

fn is_among(keys: &str, key: &str) -> bool {
    keys.split(' ').any(|listed| listed == key)
}

#[test]
fn the_values_that_the_example_shows_are_the_defaults() {
    // The default of sendmail's `command` depends on the PATH, so that kind is left out.
    for unused_kinds in ["imap smtp sendmail", "maildir sendmail"] {
        let config_without = |skip: &dyn Fn(&str) -> bool| {
            let text = example_with(|kind, key| is_among(unused_kinds, kind) || skip(key));
            let text = text.replace("[ladders.big]\nsize = 19", "[ladders.big]");
            format!("{:?}", parse(&text).unwrap())
        };
        assert_eq!(
            config_without(&|key| is_among(WITHOUT_DEFAULT, key)),
            config_without(&|key| !key.is_empty() && !is_among(REQUIRED, key))
        );
    }
}

#[test]
fn init_sets_no_optional_key() {
    let written = first_config(&"hex@example.org".parse().unwrap(), None);
    let written = parse(&written).unwrap();
    assert_eq!(written.database, Path::new("club/hexpost.db"));
    let minimal = MINIMAL.replace("'out'", "'outbox'") + "kind = 'maildir'\npath = 'inbox'";
    let minimal = parse(&minimal).unwrap();
    assert_eq!(format!("{written:?}"), format!("{minimal:?}"));
}

#[test]
fn the_examples_other_kinds_load_too() {
    let other = |unused: &'static str| {
        parse(&example_with(move |kind, key| {
            let names_a_file = ["welcome_file", "rules_file", "locales"].contains(&key);
            let is_other_login = key.starts_with("password_") || key == "oauth";
            ["maildir", unused].contains(&kind) || names_a_file || is_other_login
        }))
        .unwrap()
    };
    assert!(matches!(
        other("sendmail"),
        Config {
            inbox: Inbox::Imap { .. },
            outbox: Outbox::Smtp(_),
            ..
        }
    ));
    assert!(matches!(other("smtp").outbox, Outbox::Sendmail(_)));
}

#[test]
fn each_providers_config_loads_with_its_hosts_and_quota() {
    let providers = [
        (
            Provider::Gmail,
            "imap.gmail.com",
            ("smtp.gmail.com", 465),
            Some(500),
        ),
        (
            Provider::Outlook,
            "outlook.office365.com",
            ("smtp-mail.outlook.com", 587),
            Some(300),
        ),
        (
            Provider::Microsoft365,
            "outlook.office365.com",
            ("smtp.office365.com", 587),
            Some(10_000),
        ),
        (
            Provider::Fastmail,
            "imap.fastmail.com",
            ("smtp.fastmail.com", 465),
            Some(1_000),
        ),
        (
            Provider::Generic,
            "imap.club.test",
            ("smtp.club.test", 465),
            None,
        ),
    ];
    for (provider, imap, smtp, per_day) in providers {
        let config = parse(&first_config(
            &"hex@club.test".parse().unwrap(),
            Some(provider),
        ))
        .unwrap();
        let inbox = &config.inbox.remote().unwrap().account;
        let outbox = &config.outbox.remote().unwrap().account;
        assert_eq!(
            (
                &*inbox.host,
                (&*outbox.host, outbox.port),
                config.quota.per_day
            ),
            (imap, smtp, per_day)
        );
        assert_eq!(config.oauth.is_some(), provider.uses_oauth());
    }
}

#[test]
fn a_providers_config_keeps_the_examples_other_tables() {
    let text = first_config(&"hex@club.test".parse().unwrap(), Some(Provider::Gmail));
    for table in EXAMPLE.lines().filter(|line| line.starts_with('[')) {
        assert!(text.lines().any(|line| line == table), "{table}");
    }
}

#[test]
fn the_port_and_the_security_imply_each_other() {
    let account = |extra: &str| {
        let config = parse(&format!("{MINIMAL}{IMAP}password = 'x'\n{extra}")).unwrap();
        config
            .inbox
            .remote()
            .unwrap()
            .account()
            .map(|account| (account.port, account.security))
            .unwrap()
    };
    assert_eq!(account(""), (993, Security::Tls));
    assert_eq!(account("security = 'starttls'"), (143, Security::Starttls));
    assert_eq!(account("port = 143"), (143, Security::Starttls));
}

#[test]
fn each_mistake_gives_its_cause_and_fix_and_never_the_password() {
    let level =
        |name: &str, keys: &str| format!("{IMAP}password = 'hunter2'\n[bot.levels.{name}]\n{keys}");
    let cases = [
        (
            format!("{IMAP}pasword = 'hunter2'"),
            "line 9: unknown key `pasword`; did you mean `password`?",
        ),
        (
            format!("{IMAP}password = 'hunter2'\ndatabase = 'x'"),
            "move it above the first [table]",
        ),
        (format!("{IMAP}password = hunter2"), "line 9: "),
        (
            level("first", "engine = ['k']"),
            "in [bot.levels.first]: the name already has a meaning",
        ),
        (
            level("master", "engine = ['k']"),
            "in [bot.levels.master]: the name already has a meaning",
        ),
        (
            level("Kata-Hex", "engine = ['k']"),
            "use up to 16 small letters and digits",
        ),
        (
            level("kata", "engine = ['k']\n[coach]\nengine = 'master'"),
            "in [coach]: `engine` is \"master\", which is no table of [bot.levels]",
        ),
        (level("kata", "engine = []"), "`engine` is empty"),
        (
            level("kata", "engine = ['k']\nlargest_size = 27"),
            "`largest_size` is wrong",
        ),
        (level("kata", "engin = ['k']"), "did you mean `engine`?"),
        (
            format!("{IMAP}password = 2222"),
            "in [inbox]: `password` is not text; put it in double quotes",
        ),
        (
            format!("{IMAP}password = 'hunter2'\nsecurity = 'none'"),
            "only allowed to loopback",
        ),
        (
            format!("{IMAP}password = 'hunter2'\nsecurity = 'ssl'"),
            "write one of \"tls\", \"starttls\", \"none\"",
        ),
        (
            format!("{IMAP}password = 'hunter2'\npassword_env = 'X'"),
            "keep one of",
        ),
        (
            format!("{IMAP}password = 'hunter2'\npath = 'in'"),
            "`path` means nothing with `kind = \"imap\"`; remove it",
        ),
        (IMAP.to_owned(), "the password is missing; add"),
        (format!("{IMAP}oauth = true"), "needs an [oauth] table"),
        (
            format!("{IMAP}oauth = true\n[oauth]\nclient_id = 'x'"),
            "`auth_url` is missing from [oauth]",
        ),
        (
            format!("{IMAP}oauth = true\n{OAUTH}client_secret = 2222"),
            "`client_secret` is not text",
        ),
        (
            format!("{IMAP}oauth = true\n{}", OAUTH.replace("https", "http")),
            "`auth_url` is not encrypted",
        ),
        (
            format!("{IMAP}oauth = true\npassword = 'hunter2'\n{OAUTH}"),
            "keep one of",
        ),
        (
            "kind = 'deliver'\nmails_per_day = 5".to_owned(),
            "move it under [outbox]",
        ),
        (
            "kind = 'deliver'\n[dkim]\nselector = 'a; b'\nkey_file = 'k'".to_owned(),
            "`selector` is not a DNS name",
        ),
        (
            "kind = 'deliver'\n[storage]\nkeep_mail_days = 0".to_owned(),
            "make it at least 1",
        ),
        (
            "path = 'in'".to_owned(),
            "`kind` is missing from [inbox]; add it",
        ),
        (
            "kind = 'pop3'".to_owned(),
            "there is no `kind` \"pop3\"; write",
        ),
        (
            "kind = 'maildir'\npath = 'out'".to_owned(),
            "give each its own folder",
        ),
        (
            "kind = 'deliver'\n[bot]\nthreads = 0".to_owned(),
            "`threads` is 0; make it at least 1",
        ),
        (
            "kind = 'deliver'\n[web]\nlisten = '8080'".to_owned(),
            "`listen` is not an IP address and a port",
        ),
    ];
    for (inbox, expected) in cases {
        let error = parse(&format!("{MINIMAL}{inbox}")).unwrap_err();
        let line = format!("{error:#}");
        assert!(
            line.contains(expected) && !line.contains("hunter2") && !line.contains("2222"),
            "{line}"
        );
    }
}
