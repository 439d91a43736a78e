//! Tests of reading and writing members files.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use strum::VariantArray;

use super::read::Roster;
use super::{MAX_BYTES, write};
use crate::club::{Member, MemberState};
use crate::wording::Languages;

const CLEAN: &str = "name,address,rank,rating\n\
                     Ann Smith,ann@example.org,2,1843.5\n\
                     José,jose@example.org,1,\n";

fn read(bytes: &[u8], encoding: &'static Encoding) -> anyhow::Result<Roster> {
    super::read(bytes, encoding, &Languages::default())
}

fn summary(roster: Roster) -> Vec<String> {
    let members = roster.members.into_iter();
    members
        .map(|it| format!("{:?} {} {:?} {:?}", it.name, it.address, it.rank, it.rating))
        .collect()
}

fn error(text: &str) -> String {
    format!("{:#}", read(text.as_bytes(), UTF_8).unwrap_err())
}

#[test]
fn a_file_as_a_spreadsheet_saves_it_gives_what_a_clean_one_does() {
    let clean = summary(read(CLEAN.as_bytes(), UTF_8).unwrap());
    assert!(clean[0].contains("Some(2)") && clean[0].contains("1843.5"));
    for text in [
        "\u{feff}Our ladder, by e-mail;;;\r\n;;;\r\nRANK;Rating;E-Mail;Player\r\n\
         2;1843,5;ann@example.org;Ann Smith\r\n;;;\r\n1;-;JOSE@example.org;José\r\n",
        "sep=;\nAddress;Email;Name;Pos;Elo\n1 High St;ann@example.org;Ann Smith;2.;1.843,5\n\
         ;jose@example.org;José;1st;\n\nLast updated in May\n",
        "First name\tSurname\tE-mail address\tRank\tCurrent rating\r\
         Ann\tSmith\tAnn <ann@example.org>\t2\t1,843.5\rJosé\t\tmailto:jose@example.org\t1\r",
        "name, address, rank, rating\n\"Ann  Smith\", \"ann@example.org\", 2,\"1,8435E+03\"\n\
         Jose\u{301},jose@example.org,1,n/a\nTotal,,,1843.5\n",
    ] {
        assert_eq!(summary(read(text.as_bytes(), UTF_8).unwrap()), clean);
    }
    let utf16 = "\u{feff}".encode_utf16().chain(CLEAN.encode_utf16());
    let utf16: Vec<u8> = utf16.flat_map(u16::to_le_bytes).collect();
    assert_eq!(summary(read(&utf16, UTF_8).unwrap()), clean);

    let (western, ..) = WINDOWS_1252.encode(CLEAN);
    assert_eq!(summary(read(&western, WINDOWS_1252).unwrap()), clean);
    let refusal = read(&western, UTF_8).unwrap_err().to_string();
    assert!(refusal.starts_with("row 3 is not in UTF-8"), "{refusal}");
}

#[test]
fn an_ambiguous_file_is_refused_with_its_row_and_cause() {
    for (row, cause) in [
        ("Cy,cy@example.org,3,1843,5", "row 5: \"5\" stands under no"),
        ("Cy,,3,1500", "row 5: there is no address"),
        ("Cy,cy at example.org,3,", "row 5: \"cy at example.org\" is"),
        ("Cy,cy@example.org,3,18.43", "row 5: the rating \"18.43\""),
        ("Cy,cy@example.org,3k,", "row 5: the rank \"3k\""),
        ("=1+1,cy@example.org,3,", "row 5: \"=1+1\" cannot be a name"),
        ("Cy,cy@example.org,2,", "rows 2 and 5 have the same rank"),
        (
            "Cy,ANN@example.org,3,",
            "rows 2 and 5 have the same address",
        ),
        (
            "Jose,cy@example.org,3,",
            "rows 3 and 5 have names that look",
        ),
    ] {
        let error = error(&format!("{CLEAN}\n{row}\n"));
        assert!(error.contains(cause), "{error}");
    }
    assert!(error("Ann,ann@example.org\n").contains("no row has the heading"));
    assert!(error("Work mail,Home mail\na@example.org,b@example.org\n").contains("the same thing"));
    assert!(error(&"address\n".repeat(MAX_BYTES)).contains("larger than 10 MB"));
}

#[test]
fn a_written_file_has_no_formula_and_reads_back_in_each_language() {
    let languages = Languages::default();
    for &state in MemberState::VARIANTS {
        let members = [Member {
            name: "Smith, Ann".to_owned(),
            address: "=1+1@example.org".to_owned(),
            state,
            rank: Some(1),
            rating: Some(1843.5),
            deviation: Some(61.2),
        }];
        let english = write(&members, languages.english()).unwrap();
        let expected = format!(
            "name,address,rank,rating,deviation,state\n\
             \"Smith, Ann\",'=1+1@example.org,1,1843.5,61.2,{state}\n"
        );
        assert_eq!(english, expected.as_bytes());
        for language in languages.iter() {
            let roster = read(&write(&members, language).unwrap(), UTF_8).unwrap();
            assert!(roster.remarks.is_empty(), "{:?}", roster.remarks);
            let member = &roster.members[0];
            assert_eq!(member.address.as_str(), "=1+1@example.org");
            assert_eq!(
                (member.state, member.rank),
                (state, Some(1)),
                "{language:?}"
            );
            assert_eq!(member.rating.unwrap().deviation, 61.2);
        }
    }
}

#[test]
fn headings_and_values_are_known_in_each_language() {
    let clean = summary(read(CLEAN.as_bytes(), UTF_8).unwrap());
    for text in [
        "Platz;Vorname;Name;Adresse;E-Mail-Adresse;Spielstärke\n\
         2.;Ann;Smith;Hauptstr. 1;ann@example.org;1.843,5\n1.;José;;;jose@example.org;k. A.\n\
         Mittelwert;;;;;1843,5\n",
        "NOM;PRENOM;Courriel;Classement;Rang;Nombre\n\
         Smith;Ann;ann@example.org;1 843,5;2ème;12\n;José;jose@example.org;NC;1er;3\n",
        "Joueur;Adresse électronique;Classement;Cote\n\
         Ann Smith;ann@example.org;2e;1843,5\nJosé;jose@example.org;1re;\n",
        "Nombre;Apellidos;Correo electrónico;Posición;Puntuación\n\
         Ann;Smith;ann@example.org;2.º;1843,5\nJosé;;jose@example.org;1º;N/D\n",
        "Lp.;Imię i nazwisko;Adres e-mail;Miejsce;Ranking\n\
         1;Ann Smith;ann@example.org;2;1 843,5\n2;José;jose@example.org;1;brak\n;Razem;;;\n",
        "Ranking;Nazwisko;Imie;Poczta;Elo\n\
         2;Smith;Ann;ann@example.org;1843,5\n1;;José;jose@example.org;\n",
    ] {
        assert_eq!(
            summary(read(text.as_bytes(), UTF_8).unwrap()),
            clean,
            "{text}"
        );
    }
}

#[test]
fn yes_and_no_say_in_each_language_who_is_still_a_member() {
    for [heading, yes, no] in [
        ["Active?", "Yes", "No"],
        ["Aktiv", "ja", "NEIN"],
        ["Actif", "Oui", "Non"],
        ["Activo", "Sí", "No"],
        ["Aktywny", "tak", "nie"],
    ] {
        let text = format!("E-mail;{heading}\nann@example.org;{yes}\nbob@example.org;{no}\n");
        let roster = read(text.as_bytes(), UTF_8).unwrap();
        let states = Vec::from_iter(roster.members.iter().map(|it| it.state));
        assert_eq!(
            states,
            [MemberState::Active, MemberState::Removed],
            "{text}"
        );
        assert!(roster.remarks.is_empty(), "{:?}", roster.remarks);
    }
}
