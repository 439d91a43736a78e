//! Logging in with OAuth 2.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
use std::process::{Output, Stdio};

use crate::support::servers::{ANN, PASSWORD, Servers};
use crate::support::token_server::TokenServer;
use crate::support::*;

/// Runs `oauth login`. `answer` gets the address that the browser ends on, and returns what is
/// typed.
fn log_in(club: &Club, provider: &TokenServer, answer: impl Fn(String) -> String) -> Output {
    let mut login = club.command(&["oauth", "login"]);
    let mut login = login
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut shown = BufReader::new(login.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let typed = answer(provider.consent(&shown.find(|line| line.starts_with("http")).unwrap()));
    login
        .stdin
        .take()
        .unwrap()
        .write_all(typed.as_bytes())
        .unwrap();
    login.wait_with_output().unwrap()
}

fn visit(address: &str) -> u16 {
    site::client()
        .get(address.replace("localhost", "127.0.0.1"))
        .call()
        .unwrap()
        .status()
        .as_u16()
}

#[test]
fn the_answer_may_come_from_a_browser_here_or_be_pasted_from_another_machine() {
    let provider = TokenServer::start();
    let club = Club::with(&format!("{MAILDIRS}{}", provider.table()));
    let stale = |address: &str| address.replace("state=", "state=x");
    let by_browser = log_in(&club, &provider, |address| {
        assert_eq!([visit(&stale(&address)), visit(&address)], [404, 200]);
        String::new()
    });
    assert!(by_browser.status.success());
    assert_eq!(
        club.path("oauth-token.json")
            .metadata()
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o600
    );

    let pasted = log_in(&club, &provider, |address| {
        format!("{}\n {address} \n", stale(&address))
    });
    assert!(
        pasted.status.success()
            && String::from_utf8_lossy(&pasted.stderr).contains("not the answer")
    );
    for (mistake, cause) in [
        ("error=access_denied&was=", "refused: access_denied"),
        ("code=x", "invalid_grant"),
    ] {
        let refused = log_in(&club, &provider, |address| {
            address.replace("code=", mistake) + "\n"
        });
        assert!(failure(&refused).contains(cause));
    }
    assert!(club.stores("refresh-secret-2", &[""]));
}

#[test]
#[ignore = "needs Postfix, Dovecot and root"]
fn tokens_renew_themselves_for_dovecots_own_oauth_login() {
    let provider = TokenServer::start();
    let servers = Servers::start();
    servers.accept_tokens_of(&provider);
    let tables = servers
        .tables("tls")
        .replace(&format!("password = '{PASSWORD}'"), "oauth = true");
    let mut club = Club::with(&(tables + &provider.table())).today();
    assert!(
        club.try_run()
            .unwrap_err()
            .contains("run `hexpost oauth login`")
    );
    assert!(
        log_in(&club, &provider, |address| address + "\n")
            .status
            .success()
    );
    assert_eq!(club.cli(&["check"]).matches("logs in by OAuth").count(), 2);
    club.run();

    let exchange = |club: &mut Club, draft: Draft| {
        servers.deliver(&draft);
        club.run();
        (servers.next_mail_for_ann(), provider.grants().issued)
    };
    let (board, issued) = exchange(&mut club, fresh(ANN, "play level beginner no swap"));
    assert_eq!(issued, 1);

    // The token is revoked before it expires, and the IMAP login finds that out.
    provider.grants().access_tokens.clear();
    let (board, issued) = exchange(&mut club, board.reply("f6"));
    assert_eq!(issued, 2);

    // The token is revoked again. The SMTP login finds that out, while IMAP stays connected.
    let daemon = club.daemon();
    eventually("the daemon to start", || {
        club.log().contains("serving").then_some(())
    });
    servers.submit(&board.reply("show"));
    servers.next_mail_for_ann();
    provider.grants().access_tokens.clear();
    provider.grants().lifetime_seconds = 1;
    // This ends the connection that the daemon has kept.
    servers.stop_postfix();
    servers.start_postfix();
    servers.submit(&board.reply("a1"));
    let board = servers.next_mail_for_ann().saying("You played a1");
    assert!(daemon.stop() && !club.log().contains("secret-") && !club.log().contains("hush"));

    // The tokens have expired, so each of the two logins renews its token.
    assert_eq!(exchange(&mut club, board.reply("resign")).1, 5);
    provider.grants().refresh_token = None;
    let line = club.try_run().unwrap_err();
    assert!(
        line.contains("invalid_grant") && line.contains("run `hexpost oauth login`"),
        "{line}"
    );
}
