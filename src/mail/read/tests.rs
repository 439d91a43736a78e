//! Tests that parse whole mails and look at what was typed in them.

use super::*;
use crate::mail::typed::{SentText, Typed};

const OUR_TEXT: &str = "~ Hex by mail: reply above this line ~\n\ne5\n\n\
    Your private reply key is hxaaaaaaaaaaaaaaaaaaaaaaaaaa";

fn incoming(raw: impl AsRef<[u8]>) -> Incoming {
    let own_address = "hex@club.test".parse().unwrap();
    read(
        raw.as_ref(),
        false,
        &Context {
            own_address: &own_address,
            authserv_id: Some("mx.club.test"),
        },
    )
}

fn with_headers(headers: &str) -> Incoming {
    let from = if headers.contains("From:") {
        ""
    } else {
        "From: Ann Lee <ann@example.org>\n"
    };
    incoming(format!("{headers}\n{from}\nf6\n"))
}

fn content(headers: &str, body: impl AsRef<[u8]>) -> Result<Typed, Unreadable> {
    let head = format!("From: Ann Lee <ann@example.org>\n{headers}\n\n");
    let text = incoming([head.as_bytes(), body.as_ref()].concat()).text?;
    let mut typed = text.typed(&SentText::default())?;
    for part in [&mut typed.body, &mut typed.closing, &mut typed.below] {
        part.retain(|line| !line.is_empty());
    }
    typed.whole.clear();
    Ok(typed)
}

fn plain(body: &str) -> Typed {
    content("Content-Type: text/plain; charset=utf-8", body).unwrap()
}

fn html(body: &str) -> Result<Vec<String>, Unreadable> {
    content("Content-Type: text/html; charset=utf-8", body).map(|typed| typed.body)
}

#[test]
fn a_copy_of_a_mail_that_we_no_longer_have_is_known_by_its_last_line_in_any_language() {
    let key = "hxaaaaaaaaaaaaaaaaaaaaaaaaaa";
    for last_line in [
        format!("Your private reply key is {key}"),
        format!("Dein privater Antwortschlüssel ist #{key}"),
    ] {
        let copy = format!("e5\n\nresign\n\n{last_line}");
        assert_eq!(plain(&format!("f6\n\n{copy}")).body, ["f6"], "{last_line}");
        let marked = textwrap::indent(&copy, "Hex: ");
        assert_eq!(
            plain(&format!("f6\n\n{marked}")).body,
            ["f6"],
            "{last_line}"
        );
    }
}

#[test]
fn attributions_are_known_by_shape_in_any_language() {
    let attributions = [
        "On Fri, 25 Dec 2026 at 10:00, Hex <hex@club.test> wrote:",
        "Am 25.12.26 um 10:00 schrieb Hex:",
        "Le ven. 25 déc. 2026 à 10h00, Hex\n<hex@club.test> a écrit :",
        "2026. dec. 25., péntek 10:00 időpontban Hex <\nhex@club.test>\nezt írta:",
        "2026年12月25日(金) 10:00 Hex <hex@club.test>：",
        "\u{202b}בתאריך יום ו׳, 25 בדצמ׳ 2026 ב-10:00 מאת \u{202a}Hex\u{202c} \
         <hex@club.test>:\u{202c}",
        "A 25/12/2026, às 10:00, Hex escreveu:",
        "---- On Fri, 25 Dec 2026 10:00:00 +0000 Hex <hex@club.test> wrote ----",
    ];
    for attribution in attributions {
        for quote in ["> e5", "e5"] {
            assert_eq!(
                plain(&format!("c3\n\n{attribution}\n{quote}\n")).body,
                ["c3"],
                "{attribution}"
            );
            assert_eq!(
                plain(&format!("c3\n{attribution}\n\n{quote}\n")).body,
                ["c3"],
                "{attribution}"
            );
        }
        assert_eq!(
            plain(&format!("{attribution}\n> e5\n\nc3\n")).body,
            ["c3"],
            "{attribution}"
        );
        assert_eq!(
            plain(&format!("{attribution}\n> e5\nc3\n> g7\n")).body,
            ["c3"],
            "{attribution}"
        );
    }
}

#[test]
fn header_blocks_are_known_by_shape_in_any_language() {
    let blocks = [
        "From: Hex <hex@club.test>\nSent: Friday\nTo: Ann\nSubject: Hex game 1",
        "________________\nLähettäjä: Hex\nLähetetty: 25. joulukuuta 2026 10.00\n\
         Vastaanottaja: Ann\nAihe: Hex",
        "*De :* Hex <hex@club.test>\n*Envoyé :* vendredi\n*À :* Ann\n*Objet :* Hex",
        "发件人：Hex <hex@club.test>\n\n发送时间：2026年12月25日\n\n收件人：Ann\n\n主题：Hex",
        "From:   Hex <hex@club.test>\nTo:     Ann Lee/Sales/Example <ann.lee@example.org>, \
         Somebody\nElse\nDate:   25/12/2026",
        "-------- Messaggio originale --------\nDa: hex@club.test\nOggetto: Hex",
    ];
    for block in blocks {
        for typed in ["c3", "My move: c3", "swap :)", "Move: c3 (good luck)"] {
            assert_eq!(
                plain(&format!("{typed}\n{block}\n\ne5\n")).body,
                [typed],
                "{block}"
            );
        }
        assert_eq!(
            plain(&format!("{block}\n\n> e5\n\nc3\n")).body,
            ["c3"],
            "{block}"
        );
    }
}

#[test]
fn fainter_headings_start_a_quote_too() {
    let headings = [
        "Hex <hex@club.test>\n25/12/2026 14:00\n\nTo\nAnn <ann@example.org>\n\nSubject\nHex game",
        ">>> Hex <hex@club.test> 12/25/2026 2:00 PM >>>",
        "---- Hex wrote ----",
        "-----Original Message-----",
    ];
    for heading in headings {
        assert_eq!(
            plain(&format!("c3\n\n{heading}\n\ne5\n")).body,
            ["c3"],
            "{heading}"
        );
        assert_eq!(
            plain(&format!("\n{heading}\n\ne5\n")),
            Typed::default(),
            "{heading}"
        );
    }
    assert_eq!(plain("----- EXTERNAL MAIL -----\nc3").body, ["c3"]);
}

#[test]
fn typed_lines_are_not_swallowed_by_what_follows_them() {
    let block = "From: Hex <hex@club.test>\nSent: Friday\nTo: Ann\n\ne5";
    assert_eq!(
        plain(&format!("say: good luck\nnote: thanks\n\n{block}")).body,
        ["say: good luck", "note: thanks"]
    );
    assert_eq!(
        plain("See you at 10:30\nc3\nOn 25/12/2026 Hex wrote:\n> e5").body,
        ["See you at 10:30", "c3"]
    );
    for phone in [
        "c3Sent from my Galaxy A5",
        "c3-------- Original message --------",
        "Sent from my Galaxy A5\n\n> e5\nc3",
    ] {
        assert_eq!(
            plain(phone),
            Typed {
                body: vec!["c3".into()],
                ..Typed::default()
            },
            "{phone}"
        );
    }
    assert_eq!(
        plain("c3 - see you at 10:30\nOn 25/12/2026 Hex wrote:\n> e5").body,
        ["c3 - see you at 10:30"]
    );
    assert_eq!(
        content("Content-Type: text/plain; format=flowed", "c3 \nBob")
            .unwrap()
            .body,
        ["c3", "Bob"]
    );
    assert_eq!(html("<div class=gmail_signature>c3</div>").unwrap(), ["c3"]);
}

#[test]
fn our_own_marks_find_a_quote_that_nothing_else_gives_away() {
    assert_eq!(
        plain(&format!("c3\nHex said\n{OUR_TEXT}\n")).body,
        ["c3", "Hex said"]
    );
    assert_eq!(
        plain(&format!("{OUR_TEXT}\n\nc3\n")),
        Typed {
            below: vec!["c3".into()],
            ..Typed::default()
        }
    );
    assert_eq!(
        plain(&format!("{}\nc3\n", textwrap::indent(OUR_TEXT, "Hex> "))).body,
        ["c3"]
    );
}

#[test]
fn our_last_line_alone_keeps_a_forgotten_mail_from_being_read_as_typed() {
    let (_, ours) = OUR_TEXT.split_once("\n\n").unwrap();
    assert_eq!(
        plain(&format!("c3\nGood luck\n\n{ours}\n")).body,
        ["c3", "Good luck"]
    );
    assert_eq!(
        html(&format!("<p>c3<p>{}", ours.replace("\n\n", "<p>"))).unwrap(),
        ["c3"]
    );
    assert_eq!(
        plain(&format!("{}\nc3\n", textwrap::indent(ours, ": "))).body,
        ["c3"]
    );
}

#[test]
fn a_quoted_line_that_was_wrapped_without_its_mark_stays_quoted() {
    let long = format!("> {}", "word ".repeat(14));
    assert_eq!(plain(&format!("c3\n\n{long}\ne5\n> more\n")).body, ["c3"]);
}

#[test]
fn a_sentence_that_a_mail_program_wrapped_is_joined_again() {
    let start = "That was a good move of yours, and for a long while I thought of playing";
    assert_eq!(
        plain(&format!("{start}\ne5.\n\n{start}\n\nc3")).body,
        [&format!("{start} e5."), start, "c3"]
    );
}

#[test]
fn a_banner_hides_nothing_and_a_signature_is_set_apart() {
    let banner = "CAUTION: This email came from outside.\nWarning: do not click links.\n\
        ________________\n\nc3";
    assert!(plain(banner).body.contains(&"c3".to_owned()));
    assert_eq!(
        plain("c3\n*-- *\nE1\n"),
        Typed {
            signature: vec!["E1".into()],
            body: vec!["c3".into()],
            ..Typed::default()
        }
    );
    for signature in [
        "MailKind regards,\nAnn",
        "Ann\nB2, Riverside House",
        "Best regards\nRobert Smith\n12 High Street",
        "Head of Sales\n+44 20 7946 0000",
    ] {
        let typed = plain(&format!("c3\nA fine game so far.\n\n{signature}\n"));
        assert_eq!(
            (typed.body.len(), typed.closing.join("\n")),
            (2, signature.to_owned())
        );
    }
}

#[test]
fn html_quotes_are_cut_by_structure() {
    let replies = [
        "<div>c3</div><div class=gmail_quote><div>Hex:</div><blockquote><p>e5</p></blockquote>\
         </div>",
        "<blockquote type=cite>e5<blockquote>g7</blockquote>e5</blockquote><p>c3</p>",
        "<head><title>e5</title><style>a1 {}</style></head><p>c<b>3</b>&nbsp;</p><!-- e5 -->\
         <p style='DISPLAY: none'>e5</p>",
        "<p><s>e5</s> c3</p><div class=gmail_signature>E1</div>",
        "c3<hr><b>Von:</b> Hex &lt;hex@club.test&gt;<br><b>Gesendet:</b> Freitag<br>\
         <b>An:</b> Ann<br><br><table><tr><td>e5",
        "<pre>&gt; e5\nc3\n</pre>",
    ];
    for reply in replies {
        assert_eq!(html(reply).unwrap(), ["c3"], "{reply}");
    }
}

#[test]
fn flowed_text_is_joined_before_it_is_read() {
    let flowed = "Content-Type: text/plain; format=flowed";
    assert_eq!(
        content(flowed, "I do not fancy \ne5\n\nc3\n> quoted \n> more\n")
            .unwrap()
            .body,
        ["I do not fancy e5", "c3"]
    );
    assert_eq!(
        content(&format!("{flowed}; delsp=yes"), "c \n3\n")
            .unwrap()
            .body,
        ["c3"]
    );
}

#[test]
fn any_charset_and_no_invisible_character_gets_through() {
    let utf16: Vec<u8> = "\u{feff}c3\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(
        content("Content-Type: text/plain; charset=utf-16", utf16)
            .unwrap()
            .body,
        ["c3"]
    );
    assert_eq!(
        content(
            "Content-Type: text/plain; charset=shift_jis",
            b"\x82\x83\x82\x52"
        )
        .unwrap()
        .body,
        ["ｃ３"]
    );
    assert_eq!(
        content("Content-Type: text/plain; charset=windows-1251", b"\xf13")
            .unwrap()
            .body,
        ["с3"]
    );
    assert_eq!(
        plain("\u{feff}\u{200e}c\u{200b}\u{ad}3\u{2060}\u{fe0f}\0\rhelp").body,
        ["c3", "help"]
    );
}

#[test]
fn signed_mail_is_read_and_sealed_mail_is_explained() {
    let parts = |kind: &str, first: &str, second: &str| {
        let body = format!(
            "--b\nContent-Type: text/plain\n\n{first}\n--b\nContent-Type: {second}\n\ne5\n--b--\n"
        );
        content(&format!("Content-Type: multipart/{kind}; boundary=b"), body)
            .map(|typed| typed.body)
    };
    assert_eq!(
        parts("signed", "c3", "application/pgp-signature").unwrap(),
        ["c3"]
    );
    assert_eq!(parts("mixed", "c3", "application/ms-tnef").unwrap(), ["c3"]);
    assert_eq!(parts("mixed", "c3", "message/rfc822").unwrap(), ["c3"]);
    assert_eq!(parts("alternative", " ", "text/html").unwrap(), ["e5"]);
    assert_eq!(
        parts("mixed", "", "application/ms-tnef"),
        Err(Unreadable::Winmail)
    );
    assert_eq!(
        parts("encrypted", "", "application/octet-stream"),
        Err(Unreadable::Encrypted)
    );
    assert_eq!(
        content(
            "Content-Type: application/pkcs7-mime; smime-type=enveloped-data",
            "x"
        ),
        Err(Unreadable::Encrypted)
    );
    assert_eq!(
        content(
            "Content-Type: application/pkcs7-mime; smime-type=signed-data",
            "x"
        ),
        Err(Unreadable::OpaqueSigned)
    );
    assert_eq!(
        content("Subject: x", "-----BEGIN PGP MESSAGE-----\n\nx"),
        Err(Unreadable::Encrypted)
    );
    let inline = "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\nc3\n- -- \nE1\n\
        -----BEGIN PGP SIGNATURE-----\n\ne5\n-----END PGP SIGNATURE-----";
    assert_eq!(plain(inline).body, ["c3"]);
}

#[test]
fn what_is_too_deep_or_too_long_is_refused() {
    assert_eq!(html(&format!("{}c3", "<div>".repeat(200))).unwrap(), ["c3"]);
    assert_eq!(html(&"<div>".repeat(100_000)), Err(Unreadable::TooComplex));
    let attributes: String = (0..100_000).map(|n| format!(" a{n}")).collect();
    assert_eq!(
        html(&format!("<p{attributes}>")),
        Err(Unreadable::TooComplex)
    );
    assert_eq!(
        html(&format!(
            "c3<img src=\"data:image/png;base64,{}\">",
            "A".repeat(3 << 20)
        ))
        .unwrap(),
        ["c3"]
    );
    assert_eq!(
        content("Subject: x", "word ".repeat(300_000)),
        Err(Unreadable::TooLong)
    );
    assert_eq!(
        content("Subject: x", "ab\n".repeat(6_000)),
        Err(Unreadable::TooLong)
    );
    let parameters: String = (0..200_000).map(|n| format!(";\n a{n}*1=b")).collect();
    assert_eq!(
        content(&format!("Content-Type: text/plain{parameters}"), "c3"),
        Err(Unreadable::TooComplex)
    );
    for depth in [30, 100_000] {
        let nested: String = (0..depth)
            .map(|n| {
                format!(
                    "--{n}.\nContent-Type: multipart/mixed; boundary={}.\n\n",
                    n + 1
                )
            })
            .collect();
        let ends: String = (0..=depth).rev().map(|n| format!("--{n}.--\n")).collect();
        let body = format!("{nested}--{depth}.\n\nc3\n{ends}");
        assert_eq!(
            content("Content-Type: multipart/mixed; boundary=0.", body),
            Err(Unreadable::TooComplex)
        );
    }
}

#[test]
fn an_attached_mail_is_not_looked_into_however_it_is_encoded() {
    // "Content-Type: message/rfc822\n\n", which would overflow the stack if it were decoded and
    // parsed.
    let nested = "Q29udGVudC1UeXBlOiBtZXNzYWdlL3JmYzgyMgoK\n".repeat(200_000);
    let body = format!(
        "--b\n\nc3\n--b\nContent-Type: message/rfc822\nContent-Transfer-Encoding: base64\n\n\
         {nested}--b--\n"
    );
    assert_eq!(
        content("Content-Type: multipart/mixed; boundary=b", body)
            .unwrap()
            .body,
        ["c3"]
    );
}

#[test]
fn a_declaration_makes_a_machine_and_anything_weaker_is_only_a_sign() {
    let declarations = [
        "Auto-Submitted: auto-replied; owner-email=x",
        "Precedence: auto_reply",
        "X-Autoreply: yes",
        "X-Apple-Action: VACATION",
        "From: hex+anything@club.test",
        "Content-Disposition: reaction",
        "Content-Type: text/vnd.google.email-reaction+json",
    ];
    for header in declarations {
        assert!(
            matches!(with_headers(header).kind, MailKind::Machine(_)),
            "{header}"
        );
    }
    let signs = [
        ("Precedence: Bulk", Sign::RelayHeader),
        ("List-Id: <club.example.org>", Sign::RelayHeader),
        ("X-Auto-Response-Suppress: All", Sign::RelayHeader),
        ("Return-Path: <>", Sign::NullSender),
        ("From: MAILER-DAEMON@example.org", Sign::SenderName),
        ("From: no-reply@example.org", Sign::SenderName),
        ("Subject: Automatic reply: Hex game 1", Sign::Subject),
        (
            "Subject: [EXTERNAL] Réponse automatique : Hex",
            Sign::Subject,
        ),
        ("Subject: Automatische Antwort: Hex", Sign::Subject),
        ("Subject: Out of Office", Sign::Subject),
        ("Subject: Read: Hex game 1", Sign::Subject),
    ];
    for (header, sign) in signs {
        assert_eq!(
            with_headers(header).kind,
            MailKind::Person(vec![sign]),
            "{header}"
        );
    }
    let people = [
        "Auto-Submitted: no",
        "Return-Path: <ann@example.org>",
        "Subject: Re: Automatic reply: Hex",
        "Subject: Ready to play",
        "Disposition-Notification-To: ann@example.org",
        "From: hexagon@club.test",
        "X-Auto-Response-Suppress: DR, OOF",
    ];
    for header in people {
        assert_eq!(
            with_headers(header).kind,
            MailKind::Person(Vec::new()),
            "{header}"
        );
    }
}

#[test]
fn only_a_fresh_mail_has_a_subject_to_run() {
    for subject in ["play", "[EXTERNAL] play", "***SPAM*** play"] {
        let mail = with_headers(&format!("Subject: {subject}"));
        assert!(mail.is_fresh && mail.subject == "play", "{subject}");
    }
    for headers in [
        "Subject: Re: play",
        "Subject: [EXT] AW: play",
        "Subject: 回复：play",
        "Subject: play\nIn-Reply-To: <a@b>",
    ] {
        assert!(!with_headers(headers).is_fresh, "{headers}");
    }
}

#[test]
fn only_the_trusted_servers_topmost_verdict_vouches() {
    let vouched =
        |results: &str| with_headers(&format!("Authentication-Results: {results}")).vouched;
    assert!(vouched(
        "MX.club.test 1;\n spf=pass; dmarc=pass (p=NONE; x) header.from=Example.org"
    ));
    for results in [
        "mx.other.test; dmarc=pass header.from=example.org",
        "mx.club.test.other.test; dmarc=pass header.from=example.org",
        "mx.club.test; dmarc=fail header.from=example.org\n\
         Authentication-Results: mx.club.test; dmarc=pass header.from=example.org",
        "mx.club.test; dmarc=pass header.from=other.test",
        "mx.club.test; dmarc=pass header.from=example.org.other.test",
        "mx.club.test; dmarc=pass",
        "mx.club.test; dkim=pass header.from=example.org",
        "mx.club.test; spf=fail (; dmarc=pass header.from=example.org )",
        "mx.club.test; spf=pass smtp.mailfrom=\"; dmarc=pass header.from=example.org \"@other.test",
    ] {
        assert!(!vouched(results), "{results}");
    }
}

#[test]
fn a_mail_with_two_senders_has_none() {
    assert_eq!(
        with_headers("From: ann@example.org, bob@example.org").from,
        None
    );
    assert_eq!(
        with_headers("From: ann@example.org\nFrom: bob@example.org").from,
        None
    );
    assert_eq!(
        with_headers("From: \"bob@example.org\" <Ann@example.org>").from,
        "ann@example.org".parse().ok()
    );
}

#[test]
fn a_second_delivery_has_the_same_fingerprint() {
    let print = |raw: &str| incoming(raw).fingerprint;
    let bare = "From: ann@example.org\nDate: Fri, 25 Dec 2026 10:00:00 +0000\n\nf6\n";
    assert_eq!(
        print(bare),
        print(&format!("Received: by mx.club.test\n{bare}").replace('\n', "\r\n"))
    );
    assert_ne!(print(bare), print(&bare.replace("f6", "f7")));
    assert_ne!(
        print("From: ann@example.org\nMessage-ID: <1@x>\n\n"),
        print("From: bob@example.org\nMessage-ID: <1@x>\n\n")
    );
}
