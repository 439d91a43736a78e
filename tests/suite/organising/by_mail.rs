//! Running the club from the organiser's inbox.

use crate::support::*;

fn club_of_three(keys: &str) -> Club {
    let mut club = Club::organised(keys);
    club.import(
        "name,address,rank\nAnn Smith,ann@example.org,1\nSteve,steve@example.org,2\n\
         Ann Jones,jones@example.org,\n",
    );
    club.run();
    club
}

#[test]
fn from_alone_changes_nothing_and_only_the_organiser_can_say_yes() {
    let mut club = club_of_three("");
    let question = club
        .ask(vouched("me", "Admin ban Steve"))
        .saying("After your yes, I will have banned Steve");
    club.ask(vouched("me", "yes")).saying("nothing to confirm");
    club.send(question.reply("yes").with("From", "ann@example.org"));
    club.ask(vouched("ann", "admin ban Steve"))
        .saying("for the club's organisers");
    let refusal = club.ask(vouched("ann", "members"));
    assert!(!refusal.raw.contains("steve@"));
    let again = club
        .ask(question.reply("Let me think."))
        .saying("Please reply just");
    assert_eq!(club.member("steve")["state"], "active");

    club.ask(again.reply("no")).saying("have not done that");
    club.ask(question.reply("yes")).saying("nothing to confirm");
    assert_eq!(club.member("steve")["state"], "active");
}

#[test]
fn an_admin_command_that_would_now_do_something_else_is_described_again() {
    let mut club = club_of_three("");
    let question = club.ask(fresh("me", "admin rename steve Stephen"));
    club.ask(vouched("steve", "name Steve Wu"));
    let again = club
        .ask(question.reply("yes"))
        .saying("After your yes, I will have renamed Steve Wu to Stephen");
    club.send(again.reply("yes"));
    assert_eq!(club.member("steve")["name"], "Stephen");
}

#[test]
fn a_mistaken_admin_command_is_explained_and_takes_the_others_with_it() {
    let mut club = club_of_three("");
    for (command, cause) in [
        ("admin ban ann", "may mean Ann Smith and Ann Jones"),
        ("admin ban eve", "may mean Steve"),
        ("admin rung steve top", "\"top\" will not do"),
        ("admin merge steve", "The form is \"admin merge FROM INTO\""),
        (
            "admin rung steve 1\nadmin viod 7",
            "Did you mean \"admin void GAME\"?",
        ),
        ("admin rung stevve 1", "Did you mean Steve?"),
        ("admin result Ann Smith Stvee Wu", "no player \"Stvee Wu\""),
        ("admin rung steve 1\nadmin void 7", "there is no game 7"),
        ("admin pair steve smith size 99", "99"),
        ("admin pair steve smith sise 9", "\"sise\""),
    ] {
        let answer = club.ask(vouched("me", command)).saying(cause);
        club.send(answer.reply("yes"));
    }
    assert_eq!(club.rungs(), "Ann Smith Steve");
}

#[test]
fn a_name_needs_no_quotes_and_a_part_of_it_is_enough() {
    let mut club = club_of_three("");
    for (command, description) in [
        ("admin rung smi 2", "moved Ann Smith"),
        (
            "admin result Ann Jones Ann Smith",
            "Ann Jones beat Ann Smith",
        ),
        (
            "admin pair Steve Ann Jones size 5",
            "paired Steve with Ann Jones (5x5",
        ),
        (
            "admin merge Ann Jones into Ann Smith",
            "merged Ann Jones into Ann Smith",
        ),
        (
            "admin rename Ann Jones to Ann Lee",
            "renamed Ann Jones to Ann Lee",
        ),
        (
            "Admin Rating “Ann Smith” 1700.",
            "rating of Ann Smith to 1700",
        ),
    ] {
        club.ask(vouched("me", command))
            .saying("Shall I do this?")
            .saying(description);
    }
}

#[test]
fn questions_wait_side_by_side_and_an_admin_command_may_run_over_lines() {
    let mut club = club_of_three("");
    let list = "admin invite Cy Wu <cy@example.org>,\ndi@example.org\ned@example.org";
    let first = club.ask(fresh("me", list));
    let reason = "admin remove steve --reason He has not answered\nany of our mails.\n\nThanks";
    let second = club.ask(fresh("me", reason));
    let sent = club.send(first.reply("yes"));
    assert_eq!(sent.filter_saying("made you a member").0.len(), 3);
    club.send(second.reply("yes"))
        .to("steve")
        .saying("He has not answered any of our mails.");

    let sent = club.send(vouched("ann", "challenge cy"));
    sent.to("cy").saying("invites you to a game");
    assert_eq!(club.member("cy")["state"], "active");
}

#[test]
fn an_announcement_has_its_own_subject_and_readers_and_no_line_of_it_is_a_command() {
    let mut club = club_of_three("");
    let text = "admin announce --to ladder --subject Club night\nDoors open at 7 pm.\n\nplay\n\n- Bring tea";
    let sent = club.admin_command(text);
    assert_eq!(sent.0.len(), 3);
    sent.filter_to("jones").none();
    let mail = sent
        .to("ann")
        .saying("Doors open at 7 pm. play - Bring tea");
    assert_eq!(mail.subject, "Club night");
    assert!(club.games().is_empty());
}

#[test]
fn an_announcement_to_an_event_keeps_its_lines() {
    let mut club = club_of_three("");
    club.admin("event create Spring Open --format swiss\nevent add Spring Open Steve, Ann Jones");
    let text = "admin announce --to Spring Open\nClub nights\nMon <Library>\nresign\nThu Cafe";
    let question = club.ask(fresh("me", text));
    let sent = club.send(question.reply("yes"));
    sent.filter_to("ann").none();
    let mail = sent
        .to("jones")
        .saying("to all players in Spring Open: Club nights");
    for text in [&question.text, &mail.text] {
        assert!(
            text.contains("\nMon <Library>\n| resign\nThu Cafe"),
            "{text}"
        );
    }
    let html = mail.html.replace(['\r', '\n'], "");
    assert!(
        html.contains("nights<br>Mon &#60;Library&#62;<br>| resign<br>Thu"),
        "{html}"
    );
}

#[test]
fn the_welcome_keeps_its_lines_in_mail_and_on_the_front_page() {
    let mut club = Club::organised("welcome_file = 'welcome.txt'");
    std::fs::write(club.path("welcome.txt"), "Mon <Library>\nThu Cafe\n").unwrap();
    let welcome = club.admin("invite ann@example.org").to("ann");
    assert!(welcome.text.contains("\nMon <Library>\nThu Cafe\n"));
    club.cli(&["site", "pages"]);
    let page = std::fs::read_to_string(club.path("pages/index.html")).unwrap();
    assert!(
        page.contains("Mon &#60;Library&#62;<br/>Thu Cafe"),
        "{page}"
    );
}

#[test]
fn a_new_address_gets_the_boards_and_the_lost_one_loses_its_keys() {
    let mut club = club_of_three("");
    let old_board = club
        .admin_command("admin pair steve smith size 5")
        .to("steve");
    let sent = club.admin_command("admin address Steve steve@new.test");
    sent.to("steve").saying("to another address");
    club.send(old_board.reply("a1"));
    let board = sent.filter_saying("Here is the board").to("steve@new.test");
    club.send(board.reply("c3")).to("ann");
    assert_eq!(club.moves(&board), ["c3"]);
}

#[test]
fn merged_accounts_have_the_games_the_addresses_and_the_higher_rung_of_both() {
    let mut club = club_of_three("");
    club.ask(vouched("jones", "ladder join"));
    let sent = club.admin_command("admin pair jones smith");
    club.send(sent.to("ann").reply("resign"));
    club.ladder_game("jones", "steve", "jones");
    let sent = club.admin_command("admin merge smith \"Ann Jones\"");
    // The game between her two accounts no longer counts.
    sent.filter_saying("Your rating is 1338?").to("jones");

    assert_eq!(club.rungs(), "Ann Jones Steve");
    assert_eq!(club.members().len(), 2);
    assert_eq!(club.member("steve")["rating"], 1662.3);
    club.ask(vouched("ann", "player steve"))
        .saying("you have won 0 and lost 1");

    assert!(club.cli(&["games"]).contains("Ann Smith"));
    club.confirm(vouched("ann", "delete me"));
    assert!(!club.cli(&["games"]).contains("Ann"));
}

#[test]
fn the_bulletin_has_the_weeks_news_and_the_organisers_copy_has_more() {
    let keys = "membership = 'approval'\nbulletin_day = 'friday'";
    let mut club = Club::with(&format!("{OPERATOR}{MAILDIRS}[club]\n{keys}"));
    club.run().none();
    club.after(HOUR).none();
    club.admin_command("admin invite ann@example.org bob@example.org cat@example.org");
    club.ask(vouched("cat", "set bulletin off"));
    club.ask(vouched("ann", "ladder join"));
    club.ask(vouched("bob", "ladder join"));
    club.ladder_game("bob", "ann", "ann");
    club.send(fresh("dan", "play"));

    let week = club.daily(7);
    week.filter_to("cat").none();
    let bulletin = week
        .to("ann")
        .saying("bob won")
        .saying("bob up from rung 2 to 1")
        .saying("New members ann bob cat");
    assert!(!bulletin.says("dan@"));
    week.to("me").saying("dan@example.org asks to join");

    let month = club.daily(28);
    month.filter_to("ann").none();
    month
        .filter_saying("Gone quiet")
        .to("me")
        .saying("ann nothing for");
}
