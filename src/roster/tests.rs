//! Tests of reading and writing members files.

use std::io::{Cursor, Write};
use std::sync::LazyLock;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use strum::VariantArray;
use zip::write::SimpleFileOptions;

use super::faults::{BadSheet, RowFault};
use super::read::Roster;
use super::{MAX_BYTES, SheetVocabulary, write};
use crate::club::{Member, MemberState};
use crate::wording::{Languages, Message};

static LANGUAGES: LazyLock<Languages> = LazyLock::new(Languages::default);
static VOCABULARY: LazyLock<SheetVocabulary> =
    LazyLock::new(|| SheetVocabulary::of(&LANGUAGES).unwrap());

const CLEAN: &str = "name,address,rank,rating\n\
                     Ann Smith,ann@example.org,2,1843.5\n\
                     José,jose@example.org,1,\n";

fn read(bytes: &[u8], encoding: &'static Encoding) -> Result<Roster, BadSheet> {
    super::read(bytes, encoding, None, &VOCABULARY)
}

fn words(message: impl Into<Message>) -> String {
    LANGUAGES.english().words(&message.into()).unwrap()
}

fn summary(roster: Roster) -> Vec<String> {
    assert_eq!(roster.faults, []);
    let members = roster.members.into_iter();
    members
        .map(|it| format!("{:?} {} {:?} {:?}", it.name, it.address, it.rank, it.rating))
        .collect()
}

/// Why a file is refused, or else its faults.
fn error(text: &str) -> String {
    match read(text.as_bytes(), UTF_8) {
        Err(refusal) => words(refusal),
        Ok(roster) => {
            let faults = roster.faults.into_iter();
            String::from_iter(faults.map(|(row, fault)| format!("row {row}: {}\n", words(fault))))
        }
    }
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
         Jose\u{301},jose@example.org,1,n/a\n,,3,\nTotal,,,1843.5\n",
    ] {
        assert_eq!(summary(read(text.as_bytes(), UTF_8).unwrap()), clean);
    }
    let utf16 = "\u{feff}".encode_utf16().chain(CLEAN.encode_utf16());
    let utf16: Vec<u8> = utf16.flat_map(u16::to_le_bytes).collect();
    assert_eq!(summary(read(&utf16, UTF_8).unwrap()), clean);

    let (western, ..) = WINDOWS_1252.encode(CLEAN);
    assert_eq!(summary(read(&western, WINDOWS_1252).unwrap()), clean);
    let refusal = words(read(&western, UTF_8).unwrap_err());
    assert!(refusal.starts_with("row 3 is not in UTF-8"), "{refusal}");
}

#[test]
fn an_ambiguous_file_is_refused_with_its_row_and_cause() {
    for (row, cause) in [
        ("Cy,cy@example.org,3,1843,5", "row 5: `5` stands under no"),
        ("Cy,,3,1500", "row 5: `Cy` has no address"),
        ("Cy,cy at example.org,3,", "row 5: `cy at example.org` is"),
        ("Cy,cy@example.org,3,18.43", "row 5: the rating `18.43`"),
        ("Cy,cy@example.org,3k,", "row 5: the rank `3k`"),
        ("=1+1,cy@example.org,3,", "row 5: `=1+1` cannot be a name"),
        ("Cy,cy@example.org,2,", "row 5: row 2 has the same rank"),
        ("Cy,ANN@example.org,3,", "row 5: row 2 has the same address"),
        ("Jose,cy@example.org,3,", "row 5: row 3 has a name that"),
        (
            "\"Cy,cy@example.org\nDi,di@example.org",
            "row 5 has a quotation mark",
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
                (Some(state), Some(1)),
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
            [MemberState::Active, MemberState::Removed].map(Some),
            "{text}"
        );
        assert!(roster.remarks.is_empty(), "{:?}", roster.remarks);
    }
}

#[test]
fn every_fault_is_listed_by_the_row_that_a_spreadsheet_shows() {
    let text = "Name,Email,Rank,Notes\r\nAnn,ann@example.org,1,\"owes 5\n\nremind\"\r\nBob,,,\r\n\r\n\
                Cy,cy@,first,\r\nDi,di@example.org,1,\r\n";
    assert_eq!(
        Vec::from_iter(error(text).lines()),
        [
            "row 3: `Bob` has no address; fill it in, or remove the row",
            "row 5: `cy@` is not one plain mail address",
            "row 5: the rank `first` is not a whole number from 1 up",
            "row 6: row 2 has the same rank; a rung holds one player",
        ]
    );
}

#[test]
fn a_column_of_numbers_is_the_rank_only_if_nothing_better_is() {
    let ranks = |text: &str| {
        let roster = read(text.as_bytes(), UTF_8).unwrap();
        Vec::from_iter(roster.members.iter().map(|it| it.rank))
    };
    for heading in ["#", "No.", "Nr", "N°", "Nº", "Lp."] {
        let text = format!("{heading},Email\n2,ann@example.org\n1,bob@example.org");
        assert_eq!(ranks(&text), [Some(2), Some(1)], "{heading}");
    }
    assert_eq!(ranks("#,Email,Platz\n1,ann@example.org,7"), [Some(7)]);
    assert_eq!(ranks("No.,Email\n1043,ann@example.org"), [None]);
    assert_eq!(ranks("Member #,Email\n1,ann@example.org"), [None]);
}

#[test]
fn an_address_book_gives_the_contacts_that_have_an_address() {
    for text in [
        "First Name,Last Name,Nickname,E-mail 1 - Label,E-mail 1 - Value,E-mail 2 - Label,\
         E-mail 2 - Value,Phone 1 - Value\n\
         Ann,Lee,Annie,* Home,ann@example.org ::: lee@example.org,Work,ann@work.test,\n\
         Plumber,,,,,,,555\n,,,,bob@example.org,,,\n",
        "First Name,Last Name,Display Name,Nickname,Primary Email,Secondary Email,Home State\n\
         ,,Ann Lee,,ann@example.org,ann@work.test,Ohio\nPlumber,,,,,,\n\
         ,,bob@example.org,,,bob@example.org,\n",
        "Vorname,Nachname,Anzeigename,Primäre E-Mail-Adresse,Sekundäre E-Mail-Adresse\n\
         Ann,Lee,\"Lee, Ann\",ann@example.org,\nPlumber,,,,\n,,,bob@example.org,\n",
    ] {
        let roster = read(text.as_bytes(), UTF_8).unwrap();
        let remark = words(roster.remarks.last().unwrap().clone());
        assert_eq!(
            remark,
            "row 3 is left out, because `Plumber` has no address"
        );
        let expected = [
            "Some(\"Ann Lee\") ann@example.org None None",
            "None bob@example.org None None",
        ];
        assert_eq!(summary(roster), expected, "{text}");
    }
}

#[test]
fn an_address_without_a_dot_is_pointed_out() {
    let mut roster = read(b"email\nann@example", UTF_8).unwrap();
    assert!(words(roster.remarks.remove(0)).starts_with("row 2: ann@example has no dot"));
}

#[test]
fn a_quoted_comma_may_follow_a_space() {
    let roster = read(b"email, name\nann@example.org, \"Lee, Ann\"", UTF_8).unwrap();
    assert_eq!(roster.members[0].name.as_deref(), Some("Lee, Ann"));
}

#[test]
fn any_column_can_say_that_someone_wants_no_mail() {
    use MemberState::{Active, Banned, Stopped};
    for (headings, cells, state) in [
        ("State", "Unsubscribed", Some(Stopped)),
        ("Status", "blocked", Some(Banned)),
        ("State,Email status", "Ohio,opted out", Some(Stopped)),
        ("Active,Unsubscribed", "yes,2024-03-01", Some(Stopped)),
        ("Active,Unsubscribed", "TRUE,FALSE", Some(Active)),
        ("Subscribed", "0", Some(Stopped)),
        ("Status", "abgemeldet", Some(Stopped)),
        ("Blocked", "", None),
    ] {
        let text = format!("Email,{headings}\nann@example.org,{cells}");
        let roster = read(text.as_bytes(), UTF_8).unwrap();
        assert_eq!(roster.members[0].state, state, "{text}");
    }
}

/// Each has a sheet of notes, the members from B4 on under a merged title, and a hidden old list.
/// The ranks are formulas, and one column has dates.
const WORKBOOKS: [&[u8]; 3] = [
    include_bytes!("../../tests/workbooks/club.xlsx"),
    include_bytes!("../../tests/workbooks/club.xls"),
    include_bytes!("../../tests/workbooks/club.ods"),
];

#[test]
fn a_workbook_gives_what_a_csv_file_does() {
    let clean = summary(read(CLEAN.as_bytes(), UTF_8).unwrap());
    for workbook in WORKBOOKS {
        let roster = read(workbook, UTF_8).unwrap();
        assert_eq!(roster.members[0].row, 5);
        assert_eq!(summary(roster), clean);

        let sheet = |name| super::read(workbook, UTF_8, Some(name), &VOCABULARY);
        let faults = sheet("old").unwrap().faults;
        assert!(words(faults[0].1.clone()).starts_with("the rank `2020-01-02`"));
        assert!(words(sheet("New").unwrap_err()).contains("no sheet `New`"));
        let cut_short = read(&workbook[..workbook.len() / 3], UTF_8);
        assert_eq!(cut_short.unwrap_err(), BadSheet::WorkbookUnreadable);
    }
}

#[test]
fn a_formula_without_a_value_is_no_empty_cell() {
    let workbook = include_bytes!("../../tests/workbooks/uncalculated.xlsx");
    let faults = read(workbook, UTF_8).unwrap().faults;
    assert_eq!(faults, [(6, RowFault::RowUncalculated)]);
}

/// An .ods file with a sheet for each of these lists of rows.
fn ods(sheets: &[&str]) -> Vec<u8> {
    let sheets = sheets.iter().zip(1..).map(|(rows, number)| {
        format!("<table:table table:name='Sheet{number}'>{rows}</table:table>")
    });
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest/>"),
        ("content.xml", &String::from_iter(sheets)),
    ] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn ods_row(text: &str, rows: u32, columns: u32) -> String {
    format!(
        "<table:table-row table:number-rows-repeated='{rows}'>\
         <table:table-cell table:number-columns-repeated='{columns}' office:value-type='string'>\
         <text:p>{text}</text:p></table:table-cell></table:table-row>"
    )
}

#[test]
fn two_sheets_with_members_need_a_choice() {
    let list = ods_row("Email", 1, 1) + &ods_row("ann@example.org", 1, 1);
    let refusal = words(read(&ods(&[&list, &list]), UTF_8).unwrap_err());
    assert!(refusal.contains("`Sheet1` and `Sheet2`"), "{refusal}");
}

#[test]
fn a_file_that_would_fill_the_memory_is_refused_in_few_words() {
    for rows in [
        ods_row("x", 1_000_000, 100),
        ods_row(&"x".repeat(30_000), 20_000, 1),
        ods_row("<text:s text:c='30000'/>", 20_000, 1),
    ] {
        let refusal = read(&ods(&[&rows]), UTF_8).unwrap_err();
        assert_eq!(refusal, BadSheet::WorkbookTooLarge);
    }
    let commas = format!("email\n{}", ",".repeat(300_000));
    assert!(error(&commas).starts_with("row 2 is far too long"));
    assert!(error(&format!("email\n{}", "x".repeat(100_000))).len() < 200);
}

#[test]
fn an_xls_file_that_shows_a_long_text_in_many_cells_is_refused() {
    let record =
        |kind: u8, data: &[u8]| [&[kind, 0], &(data.len() as u16).to_le_bytes(), data].concat();
    // The second shared string has 16,000 characters, and goes on in a further record.
    let strings = [&[0; 8][..], &[1, 0, 0, b'a', 0x80, 0x3e, 0], &[b'x'; 8_000]].concat();
    let rest = [&[0][..], &[b'x'; 8_000]].concat();
    let cell = record(0xfd, &[0, 0, 0, 0, 0, 0, 1, 0, 0, 0]);
    let records = [
        record(0xfc, &strings),
        record(0x3c, &rest),
        cell.repeat(3_000),
    ];
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook")
        .unwrap()
        .write_all(&records.concat())
        .unwrap();
    let refusal = read(file.into_inner().get_ref(), UTF_8).unwrap_err();
    assert_eq!(refusal, BadSheet::WorkbookTooLarge);
}
