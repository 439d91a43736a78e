//! An organiser mails a spreadsheet or game records.

use crate::support::*;

const WORKBOOK: &[u8] = include_bytes!("../../workbooks/club.xlsx");
const LIST: &str = "name,email,rank\nAnn,ann@example.org,1\nBob,bob@example.org,2\n";
const RECORD: &str = "(;GM[11]SZ[5]DT[2019-04-02]PB[Ann]PW[Tom]RE[B+R];B[c3])";

fn sending(name: &str, content: impl AsRef<[u8]>) -> Draft {
    vouched("me", "Here is our list, thanks!").attach(name, content)
}

fn held_files(club: &Club) -> i64 {
    let database = rusqlite::Connection::open(club.path("hexpost.db")).unwrap();
    let count = database.query_row("SELECT count(*) FROM held_file", [], |row| row.get(0));
    count.unwrap()
}

#[test]
fn a_workbook_gets_its_dry_run_as_the_question() {
    leaks::allow("Ann Smith José ann@example.org jose@example.org Joined");
    let mut club = Club::organised("");
    let question = club
        .ask(sending("Club.XLSX", WORKBOOK).with("Subject", "Members"))
        .saying("Shall I import this?")
        .saying("new, ann@example.org, rating 1844, rung 2");
    assert!(club.members().is_empty());

    let sent = club.send(question.reply("yes"));
    sent.to("me").saying("imported members: 2 new");
    sent.to("jose").saying("You are on rung 1");
    assert_eq!(held_files(&club), 0);
    club.ask(fresh("me", "admin log"))
        .saying("me@example.org: imported members");
}

#[test]
fn a_faulty_file_is_mended_in_reply() {
    let mut club = Club::organised("");
    let faulty = format!("{LIST}Cy,,3\nDi,{ADDRESS},4\n");
    let refusal = club
        .ask(sending("list.csv", faulty))
        .saying("row 4: \"Cy\" has no address")
        .saying("row 5: this is the server's own address");
    let refusal = club
        .ask(refusal.reply("yes"))
        .saying("have changed nothing");

    let both = refusal.reply("").attach("list.csv", LIST);
    let question = club
        .ask(both.attach("old.sgf", RECORD))
        .saying("there is no player \"Tom\"");
    let question = club
        .ask(question.reply("admin import --guests"))
        .saying("imported games: 1 new");
    club.send(question.reply("yes"));
    assert_eq!((club.members().len(), club.games().len()), (2, 1));
}

#[test]
fn another_encoding_can_be_given_anywhere_in_the_thread() {
    let mut club = Club::organised("");
    let command = "admin import --encoding windows-1252";
    let refusal = club
        .ask(sending(
            "list.csv",
            b"name,email\nJ\xfcrgen,j@example.org\n",
        ))
        .saying(command);
    let advice = club
        .ask(refusal.reply("--encoding windows-1252"))
        .saying("and the option");
    let mistake = club.ask(advice.reply("admin import --encodin x"));
    club.confirm(mistake.reply(command));
    assert_eq!(club.members()[0]["name"], "Jürgen");
}

#[test]
fn only_a_proven_organiser_has_files_read() {
    let mut club = Club::organised("");
    club.ask(vouched("eve", "admin import").attach("list.csv", LIST))
        .saying("That is for the club's organisers");
    let request = club
        .ask(fresh("me", "").attach("list.csv", LIST))
        .saying("attach the files again");
    assert_eq!(held_files(&club), 0);
    club.ask(request.reply("admin import"))
        .saying("nothing to import");

    let question = club.ask(request.reply("Yes").attach("list.csv", LIST));
    club.send(question.reply("yes").with("From", "eve@example.org"));
    club.ask(question.reply("no"))
        .saying("I have not done that");
    assert!(club.members().is_empty());
}

#[test]
fn a_yes_does_only_what_the_question_said() {
    let mut club = Club::organised("");
    let question = club.ask(sending("list.csv", LIST));
    club.admin("ban bob@example.org");
    let question = club
        .ask(question.reply("yes"))
        .saying("Things have changed")
        .saying("row 3 is left out");
    club.send(question.reply("yes"));
    assert_eq!(club.members().len(), 1);
}

#[test]
fn held_files_are_few_and_go_with_time_or_an_erasure() {
    let mut club = Club::organised("");
    club.ask(vouched("ann", "name Ann"));
    for _ in 0..5 {
        club.ask(sending("list.csv", LIST));
    }
    assert_eq!(held_files(&club), 3);
    club.confirm(vouched("ann", "delete me"));
    assert_eq!(held_files(&club), 0);

    club.ask(sending("list.csv", LIST));
    club.daily(8);
    assert_eq!(held_files(&club), 0);
}

#[test]
fn an_organiser_can_still_send_a_record_to_the_coach() {
    let mut club = Club::organised("");
    let record = "(;GM[11]SZ[3];B[b2])";
    let answer = club.ask(vouched("me", "analyze").attach("game.sgf", record));
    assert!(!answer.text.contains("import"), "{}", answer.text);
    assert_eq!(held_files(&club), 0);
}
