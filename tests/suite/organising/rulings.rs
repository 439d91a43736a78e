//! The organiser's hand in games and accounts.

use crate::support::*;

fn ladder_of(people: &[&str]) -> Club {
    let mut club = Club::new().today();
    for person in people {
        club.ask(vouched(person, "ladder join"));
    }
    club
}

#[test]
fn a_ban_voids_games_and_silences_every_way_in_until_it_is_lifted() {
    let mut club = ladder_of(&["ann", "bob"]);
    club.send(vouched("ann", "signup ann hunter2"));
    let [ann, _] = club.friendly("");
    assert_eq!(
        club.cli(&["admin", "ban", "ann", "--reason", "Spam in chat."]),
        "banned ann (this ends 1 game: game 1 between ann and bob is void)\n"
    );
    let sent = club.run();
    sent.to("ann")
        .saying("has banned you")
        .saying("Spam in chat.");
    sent.filter_saying("without a result").to("bob");
    sent.filter_to("bob").filter_saying("Spam").none();
    assert_eq!(
        (club.rungs().as_str(), &club.game(&ann)["status"]),
        ("bob", &"void".into())
    );

    club.send(ann.reply("play")).none();
    club.send(vouched("a.nn+new@example.org", "play")).none();
    club.ask(vouched("cat", "hex resign 1 ann hunter2"))
        .saying("password");
    assert!(
        club.send(vouched("bob", "challenge ann"))
            .filter_to("ann")
            .0
            .is_empty()
    );
    assert_eq!(club.games().len(), 1);

    club.cli(&["admin", "unban", "ann@example.org"]);
    let welcome = club.run().to("ann").saying("lifted your ban");
    club.ask(welcome.reply("play")).saying("new game");
    let log = club.cli(&["admin", "log"]);
    assert!(
        log.contains("is void) (Spam in chat.)") && log.contains("unbanned ann"),
        "{log}"
    );
}

#[test]
fn an_adjudicated_ladder_game_moves_the_ratings_and_the_rungs() {
    let mut club = ladder_of(&["ann", "bob"]);
    let board = club.send(vouched("bob", "ladder challenge ann")).to("bob");
    club.cli(&["admin", "adjudicate", "1", "BOB"]);
    let sent = club.run();
    sent.to("bob")
        .saying("You win! The organiser has given you the game.");
    sent.to("ann").saying("bob wins");
    assert_eq!(
        (club.rungs().as_str(), &club.game(&board)["reason"]),
        ("bob ann", &"adjudication".into())
    );
    assert!(club.ladder()[0]["rating"].as_f64().unwrap() > 1500.0);
    assert!(club.cli(&["export", "1"]).contains("RE[B+Forfeit]"));
}

#[test]
fn a_running_daemon_sends_what_the_operator_decides() {
    let mut club = ladder_of(&["ann", "bob", "cat"]);
    let board = club.bot_game("ann");
    let daemon = club.daemon();
    let after = |arguments: &[&str], words: &str| {
        club.cli(arguments);
        eventually(words, || club.sent().filter_saying(words).0.pop()).to
    };
    assert_eq!(
        after(
            &["admin", "rename", "ann", "annie"],
            "changed your name to annie"
        ),
        "ann@example.org"
    );
    assert_eq!(
        after(&["admin", "void", "1"], "ended this game without a result"),
        "ann@example.org"
    );
    assert_eq!(
        after(&["admin", "rung", "cat", "1"], "moved you to rung 1"),
        "cat@example.org"
    );
    assert!(daemon.stop());
    assert_eq!(club.rungs(), "cat annie bob");
    club.send(board.reply("c3"));
    assert_eq!(club.moves(&board), [""; 0]);
    assert_eq!(club.cli(&["admin", "log"]).lines().count(), 4);
}

#[test]
fn an_announcement_reaches_those_who_want_mail_and_never_reads_as_a_command() {
    let mut club = ladder_of(&["ann", "bob", "cat"]);
    club.send(vouched("bob", "stop"));
    club.send(vouched("ann", "challenge stranger@example.org"));
    let output = club.piped(
        &["admin", "announce", "-"],
        b"We meet on\nFriday.\n- tea\n2. cake\n\nresign\n",
    );
    assert!(
        String::from_utf8(output.stdout)
            .unwrap()
            .starts_with("announced to 2 players")
    );
    let sent = club.run().filter_saying("We meet on Friday.");
    assert_eq!(
        sent.0.iter().map(|mail| &mail.to).collect::<Vec<_>>(),
        ["ann@example.org", "cat@example.org"]
    );
    assert!(sent.to("ann").text.contains("| resign"));
    assert!(sent.to("ann").text.lines().any(|line| line == "- tea"));
}

#[test]
fn a_mistake_names_its_cause_and_changes_nothing() {
    let mut club = ladder_of(&["ann", "bob"]);
    let [ann, _] = club.friendly("");
    club.send(ann.reply("resign"));
    club.friendly("");
    club.bot_game("cat");
    let mistakes = [
        ("ban nobody", "there is no player \"nobody\""),
        ("unban ann", "is not banned"),
        ("rename ann bob", "taken"),
        ("rename ann !", "name"),
        ("void 9", "there is no game 9"),
        ("void 1", "game 1 is over"),
        ("adjudicate 2 cat", "name ann or bob"),
        ("rung ann 3", "from 1 to 2"),
        ("rung cat off", "not on the ladder"),
        ("announce -", "is empty"),
    ];
    for (command, cause) in mistakes {
        let line = failure(
            &club.piped(
                &["admin"]
                    .into_iter()
                    .chain(command.split(' '))
                    .collect::<Vec<_>>(),
                b"",
            ),
        );
        assert!(line.contains(cause), "{command}: {line}");
    }
    club.run().none();
    assert_eq!(club.cli(&["admin", "log"]).lines().count(), 1);
}
