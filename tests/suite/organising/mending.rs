//! A second `import members`, which corrects the first.

use crate::support::*;

/// Imports these rows, which have spaces between them, and returns the report.
#[track_caller]
fn import(club: &Club, rows: &str) -> String {
    let rows = rows.replace(' ', "\n").replace('@', "@example.org");
    club.import(&format!("name,email,rank,rating,status\n{rows}"))
}

fn ladder(club: &Club) -> String {
    let members = club.members();
    let ranked = members.iter().filter(|it| !it["rank"].is_null());
    Vec::from_iter(ranked.map(|it| it["name"].as_str().unwrap())).join(" ")
}

#[test]
fn a_mended_file_corrects_ranks_ratings_names_and_addresses() {
    let mut club = Club::organised("");
    let report = import(&club, "Bob,ann@,,1483 Ann,bob@,,1700 Cy,cyy@,,1600");
    assert!(report.contains("puts nobody on the ladder"), "{report}");
    club.run();

    let mended = "Ann,ann@,10,1843 Bob,bob@,20,1700 Cy,cy@,30,";
    let report = import(&club, mended);
    let line = "Ann: was called Bob, rating 1843 (was 1483), rung 1";
    assert!(report.contains(line), "{report}");
    assert!(report.contains("0 new, 3 updated"), "{report}");
    assert_eq!(ladder(&club), "Ann Bob Cy");
    assert!(club.member("cy")["rating"].is_null());
    let sent = club.run();
    assert_eq!(sent.0.len(), 3);
    sent.to("ann")
        .saying("rung 1 of the ladder. Your rating is 1843.");
    assert!(sent.to("cy").subject.starts_with("Welcome"));

    assert!(import(&club, mended).starts_with("imported members: 0 new, 0 updated"));
    club.run().none();
    let report = import(&club, "Ann,ann@,25,1843 Bob,bob@,20,1700 Cy,cy@,, Di,di@,,");
    assert!(
        report.contains("Di: new, di@example.org, off the ladder"),
        "{report}"
    );
    assert_eq!(ladder(&club), "Bob Ann");
}

#[test]
fn what_games_have_touched_stays_and_is_listed() {
    let mut club = Club::organised("[ladder]\nsize = 5");
    import(
        &club,
        "Ann,ann@,1,1800 Bob,bob@,2,1700 Cy,cy@,3,1600 Di,di@,4,1500",
    );
    club.after(HOUR);
    club.ladder_game("bob", "ann", "ann");
    let rating = club.member("ann")["rating"].clone();

    let report = import(
        &club,
        "Ann,ann@,5,1900 Bob,bob@,2,1700 Cy,cy@,4,1400 Di,di@,3,1500",
    );
    assert_eq!(ladder(&club), "Bob Ann Di Cy");
    assert_eq!(club.member("ann")["rating"], rating);
    assert_eq!(club.member("cy")["rating"], 1400.0);
    for line in [
        "row 2: Ann keeps the rating",
        "row 2: Ann stays on rung 2, because of ladder games",
    ] {
        assert!(report.contains(line), "{report}");
    }
}

#[test]
fn an_old_file_undoes_nothing_that_was_done_here() {
    let mut club = Club::organised("");
    let file = "Ann,ann@,1,,yes Bob,bob@,2,,yes Cy,cy@,3,,yes Di,di@,4,,yes Ed,ed@,5,,yes";
    import(&club, file);
    club.after(HOUR);
    club.send(vouched("ann", "name Annie"));
    club.send(vouched("bob", "ladder leave"));
    club.send(vouched("cy", "stop"));
    club.admin("remove Di\nrung Ed 1");
    let before = club.members();
    let report = import(&club, file);
    assert_eq!(club.members(), before);
    assert!(
        !report.contains("Annie") && !report.contains("Ed stays"),
        "{report}"
    );

    let report = import(
        &club,
        "Anne,ann@,1,,yes Bob,bob@,6,,yes Cy,cy@,3,,yes Di,di@,4,,yes Ed,ed@,7,,yes",
    );
    assert_eq!(club.members(), before);
    for line in [
        "Annie keeps this name",
        "Bob stays off the ladder",
        "Cy gets no mail until",
        "Di was removed",
        "Ed stays on rung 1",
    ] {
        assert!(report.contains(line), "{report}");
    }
    assert_eq!(club.member("cy")["state"], "stopped");
}

#[test]
fn a_later_file_moves_only_those_whose_order_it_changes() {
    let mut club = Club::organised("");
    let file = "Ann,ann@,1 Bob,bob@,2 Cy,cy@,3 Di,di@,4 Ed,ed@,5";
    import(&club, file);
    club.run();
    club.admin("rung Ed 3");
    for (file, order) in [
        (&*format!("{file} Fay,fay@,6"), "Ann Bob Ed Cy Di Fay"),
        // A new row renumbers those below it.
        (
            "Ann,ann@,1 Gus,gus@,2 Bob,bob@,3 Cy,cy@,4 Di,di@,5 Ed,ed@,6 Fay,fay@,7",
            "Ann Gus Bob Ed Cy Di Fay",
        ),
        (
            "Di,di@,10 Ann,ann@,20 Gus,gus@,30 Bob,bob@,40 Hal,hal@,45 Cy,cy@,50 Ed,ed@,60 Fay,fay@,70",
            "Di Ann Gus Ed Bob Hal Cy Fay",
        ),
        ("Fay,fay@,2", "Di Fay Ann Gus Ed Bob Hal Cy"),
    ] {
        import(&club, file);
        assert_eq!(ladder(&club), order, "{file}");
    }
}

#[test]
fn a_file_does_not_replace_an_address_that_an_organiser_has_set() {
    let mut club = Club::organised("");
    import(&club, "Ann,ann@,1");
    club.run();
    club.admin("address Ann smith@example.org");
    let list = "name,email\nAnn,anne@example.org\n";
    club.ask(vouched("me", "").attach("list.csv", list))
        .saying("cannot be imported as it is");
}

#[test]
fn nobody_who_is_marked_unsubscribed_or_blocked_is_mailed() {
    let mut club = Club::organised("");
    import(
        &club,
        "Ann,ann@,1,,unsubscribed Bob,bob@,2,,blocked Cy,cy@,3,, Di,di@,4,,",
    );
    import(
        &club,
        "Ann,ann@,1,1500, Cy,cy@,3,,unsubscribed Di,di@,4,,blocked",
    );
    club.run().none();
    let states = Vec::from_iter(club.members().into_iter().map(|it| it["state"].clone()));
    assert_eq!(states, ["stopped", "stopped", "removed"]);

    import(&club, "Di,di@,3,,active");
    club.run().to("di").saying("You are on rung 3");
}
