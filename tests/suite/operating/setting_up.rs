//! Setting up a server with `init`, and checking it with `check`.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use crate::support::servers::{ANN, Servers};
use crate::support::*;

#[test]
fn init_says_what_to_do_next_for_a_provider() {
    let club = Club::new();
    let init = |provider| {
        club.cli(&[
            "init",
            provider,
            "--address",
            "hex@club.test",
            "--provider",
            provider,
        ])
    };
    let steps = init("gmail");
    assert!(
        steps.contains("app password")
            && steps.contains("--config gmail/config.toml check --round-trip")
    );
    let steps = init("microsoft365");
    assert!(steps.contains("--config microsoft365/config.toml oauth login"));
    assert!(steps.contains("onmicrosoft.com") && steps.contains("names no author"));
    assert!(steps.contains("administrator"));
    assert!(init("fastmail").contains("*.messagingengine.com"));
    // Both commands fail before they would connect to the provider.
    let refusal =
        |arguments: &str| failure(&club.piped(&arguments.split(' ').collect::<Vec<_>>(), b""));
    assert!(
        refusal("--config gmail/config.toml check")
            .contains("gmail/password.txt is empty; put the password in it")
    );
    assert!(
        refusal("--config microsoft365/config.toml oauth login")
            .contains("`client_id` in [oauth] is empty")
    );
}

#[test]
fn check_tries_everything_and_names_each_fault() {
    let club = Club::new();
    let report = club.cli(&["check"]);
    assert_eq!(
        report.lines().filter(|line| line.starts_with("ok")).count(),
        4,
        "{report}"
    );
    assert!(failure(&club.piped(&["check", "--round-trip"], b"")).contains("goes nowhere"));

    let inbox = scripted::imap_tables(1).replace(
        "kind = 'maildir'\npath = 'outbox'",
        "kind = 'sendmail'\ncommand = './no'",
    );
    club.configure(&format!(
        "database = 'config.toml'\n{inbox}\n[dkim]\nselector = 's'\nkey_file = 'config.toml'"
    ));
    let output = club.piped(&["check"], b"");
    assert!(failure(&output).ends_with("(and 3 more)"));
    let report = String::from_utf8(output.stdout).unwrap();
    for cause in [
        "not a database",
        "not an RSA private key",
        "cannot reach the IMAP server",
        "there is no program",
    ] {
        assert!(
            report
                .lines()
                .any(|line| line.starts_with("FAIL") && line.contains(cause)),
            "{report}"
        );
    }
}

#[test]
fn bash_completes_the_commands() {
    let club = Club::new();
    fs::write(club.path("script"), club.cli(&["completions", "bash"])).unwrap();
    let typing = "source ./script
                  COMP_WORDS=(hexpost admin adj) COMP_CWORD=2
                  _hexpost hexpost adj admin
                  echo $COMPREPLY";
    let output = Command::new("bash")
        .args(["-c", typing])
        .current_dir(club.path(""))
        .output()
        .unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), "adjudicate\n");
}

#[test]
#[ignore = "needs Postfix, Dovecot and root"]
fn a_round_trip_reports_what_the_mail_system_does_even_beside_a_daemon() {
    let servers = Servers::start();
    let club = Club::with(&servers.tables("tls"));
    let _daemon = club.daemon();
    let report = club.cli(&["check", "--round-trip"]);
    for finding in [
        "TLS with a good certificate",
        "it arrives, with its tag",
        "it is kept",
        "none came with it",
    ] {
        assert!(report.contains(finding), "{report}");
    }

    servers.reconfigure_postfix(&[
        "recipient_delimiter =",
        "header_checks = regexp:{ {/^Message-ID:/ REPLACE Message-ID: <other@club.test>}, \
         {/^Subject:/ PREPEND Authentication-Results: filter.club.test; dmarc=pass} }",
    ]);
    let output = club.piped(&["check", "--round-trip"], b"");
    assert!(failure(&output).contains("set `plus_addressing = false`"));
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(
        report.contains("it is replaced")
            && report.contains("is from filter.club.test, not mx.club.test"),
        "{report}"
    );
    assert!(
        club.games().is_empty()
            && club
                .cli(&["queue"])
                .lines()
                .all(|line| !line.starts_with("out"))
    );
}

#[test]
#[ignore = "needs Postfix, Dovecot and root"]
fn the_postfix_pipe_example_delivers_moves() {
    let servers = Servers::start();
    let tables = servers.tables("tls");
    let mut club = Club::with(&format!(
        "{}[inbox]\nkind = 'deliver'",
        tables.split_once("[inbox]").unwrap().0
    ));
    club.run();
    // Postfix runs no pipe as root, and `nobody` may not be able to reach the build folder.
    fs::copy(env!("CARGO_BIN_EXE_hexpost"), club.path("hexpost")).unwrap();
    assert!(
        Command::new("chown")
            .args(["-R", "nobody"])
            .arg(club.path(""))
            .status()
            .unwrap()
            .success()
    );
    let folder = club.path("").display().to_string();
    let service =
        include_str!("../../../deploy/postfix-master.cf").replace("user=hexpost", "user=nobody");
    let service = service
        .replace("/usr/bin/", &folder)
        .replace("/var/lib/hexpost/", &folder);
    let mut master = fs::File::options()
        .append(true)
        .open(servers.path("postfix/master.cf"))
        .unwrap();
    master.write_all(service.as_bytes()).unwrap();
    let settings: Vec<&str> = service
        .lines()
        .filter_map(|line| line.strip_prefix("#   "))
        .collect();
    let settings: Vec<String> = settings
        .iter()
        .map(|line| line.replace("example.org", "club.test"))
        .collect();
    servers.reconfigure_postfix(&settings.iter().map(String::as_str).collect::<Vec<_>>());

    let _daemon = club.daemon();
    servers.submit(&fresh(ANN, "play level beginner"));
    servers.submit(&servers.next_mail_for_ann().reply("f6"));
    servers.next_mail_for_ann().saying("You played f6");
    assert!(
        club.cli(&["check", "--round-trip"])
            .contains("it arrives, with its tag")
    );
}

/// dkimpy's verdict, with the record that `check` prints in place of DNS.
fn dkim_passes(record: &str, mail: &str) -> bool {
    let script = "import dkim, sys\n\
                  dns = lambda name, timeout=0: sys.argv[1].encode() \
                      if name == b'hex._domainkey.club.test.' else None\n\
                  print(dkim.verify(sys.stdin.buffer.read(), dnsfunc=dns))";
    let mut python = Command::new("/usr/bin/python3");
    let mut python = python
        .args(["-c", script, record])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    python
        .stdin
        .take()
        .unwrap()
        .write_all(mail.as_bytes())
        .unwrap();
    let output = python.wait_with_output().unwrap();
    assert!(output.status.success(), "install python3-dkim");
    output.stdout == b"True\n"
}

#[test]
#[ignore = "needs Postfix, Dovecot, root, openssl and python3-dkim"]
fn an_independent_verifier_passes_our_dkim_signatures_after_delivery() {
    let servers = Servers::start();
    for form in [&[][..], &["-traditional"]] {
        let tables = format!(
            "name = 'Hex-Café'\n{}[dkim]\nselector = 'hex'\nkey_file = 'dkim.pem'",
            servers.tables("tls")
        );
        let mut club = Club::with(&tables);
        let mut openssl = Command::new("openssl");
        assert!(
            openssl
                .arg("genrsa")
                .args(form)
                .arg("-out")
                .arg(club.path("dkim.pem"))
                .arg("2048")
                .status()
                .unwrap()
                .success()
        );
        let report = club.cli(&["check"]);
        let record = report
            .split_once("hex._domainkey.club.test must be: ")
            .unwrap()
            .1
            .lines()
            .next()
            .unwrap();
        let pieces: Vec<&str> = record.split('"').skip(1).step_by(2).collect();
        assert!(pieces.len() == 2 && pieces.iter().all(|piece| piece.len() <= 255));
        let record = &pieces.concat();
        club.run();
        let mut draft = fresh(ANN, "play level beginner no swap");
        for next in ["f6", "resign", "help", "help"] {
            servers.deliver(&draft);
            club.run();
            let mail = servers.next_mail_for_ann();
            assert!(dkim_passes(record, &mail.raw), "{}", mail.raw);
            assert!(!dkim_passes(
                record,
                &mail.raw.replace("<hex+hx", "<eve+hx")
            ));
            assert!(!dkim_passes(
                record,
                &mail.raw.replace("reply key", "reply code")
            ));
            draft = mail.reply(next);
        }
    }
}
