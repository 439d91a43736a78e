### Everything that hexpost says in mail and on the pages, in German. It is model-translated.
### ../en/messages.ftl explains the rules. The reader is "du", and the referee is "ich".
###
### Glossary: game Partie, board Brett, cell Feld, stone Stein, edge Rand, chain Kette, bridge
### Brücke, ladder (the tactic) Leiter, escape Leiterhilfe, template Schablone, line Reihe, swap
### Tausch, handicap Vorgabe, ladder (the ranking) Rangliste, rung Platz, rating Wertungszahl, bot
### Bot, level Stufe, coach Trainer, review Auswertung, record Notation, event Turnier, digest
### Tagesmail, bulletin Rundbrief. So that no gender is assumed, the opponent is "dein Gegenüber"
### and the organiser is "die Klubleitung".
###
### Forms: `.akk` and `.dat` are the cases, and `.cap` starts a sentence. `Movers` has its own.

## Values

Black = { $scheme ->
        [red] Rot
       *[black] Schwarz
    }
    .stem = { $scheme ->
        [red] rot
       *[black] schwarz
    }
White = { $scheme ->
        [red] Blau
       *[black] Weiß
    }
    .stem = { $scheme ->
        [red] blau
       *[black] weiß
    }
BlackSide = { $board ->
        [text] { Black } (V)
       *[other] { Black }
    }
WhiteSide = { $board ->
        [text] { White } (H)
       *[other] { White }
    }
TopToBottom = { $board ->
        [upright] den rechten oberen mit dem linken unteren Rand
       *[other] den oberen mit dem unteren Rand
    }
LeftToRight = { $board ->
        [upright] den linken oberen mit dem rechten unteren Rand
       *[other] den linken mit dem rechten Rand
    }
SwapInList = Tausch
TheLadder = { $name ->
        [main] die Rangliste
       *[other] die Rangliste „{ $name }“
    }
    .dat = { $name ->
        [main] der Rangliste
       *[other] der Rangliste „{ $name }“
    }
Minutes = { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    }
Hours = { $hours } { $hours ->
        [one] Stunde
       *[other] Stunden
    }
Days = { $days } { $days ->
        [one] Tag
       *[other] Tage
    }
    .dat = { $days } { $days ->
        [one] Tag
       *[other] Tagen
    }
DaysAndHours = { Days } { Hours }
DaysAndBonus = { $bonus ->
        [0] { Days } für die ganze Partie
        [one] { Days } plus { $bonus } Tag pro Zug
       *[other] { Days } plus { $bonus } Tage pro Zug
    }
DateAndTime = { $weekday ->
        [1] Mo.
        [2] Di.
        [3] Mi.
        [4] Do.
        [5] Fr.
        [6] Sa.
       *[7] So.
    }, { $day }. { $month } { $year }, { $time }
DayMonthYear = { $day }. { $month } { $year }
WeekdayAndTime = { $weekday }, { $time }
WeekdayAndDate = { $weekday }, { $day }. { $month }
Weekday = { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }
Month = { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
JoinedWithAnd = { $first } und { $second }
JoinedWithComma = { $first }, { $second }
Percent = { $number } %
ButtonInText = { $label }: Antworte mit `{ $command }`.
CommandInText = „{ $command }“

## Subjects

GameSubject = Hex-Partie { $game }: { $first-cap } gegen { $second-akk }
PuzzleSubject = Hex-Rätsel { $number } ({ $grade ->
        [easy] leicht
        [medium] mittel
       *[hard] schwer
    })
LessonSubject = Hex-Lektion: { $title }
PlainSubject = Hex per Mail
AccountSubject = Hex per Mail: dein Konto
LanguageSubject = Hex per Mail: deine Sprache
AdoptSubject = Hex per Mail: Ist das deine Adresse?
AlertSubject = Hex per Mail: Der Server braucht dich
AnnouncementSubject = Hex per Mail: Neues von der Klubleitung
CoachSubject = Hex per Mail: der Trainer
ConfirmSubject = Hex per Mail: Warst du das?
DataSubject = Hex per Mail: deine Daten
DigestSubject = Hex per Mail: deine Tagesmail
GamesSubject = Hex per Mail: die Partien
EventSubject = Hex per Mail: { $event }
EventsSubject = Hex per Mail: die Turniere
HelpSubject = Hex per Mail: die Befehle
LadderSubject = Hex per Mail: die Rangliste
LessonsSubject = Hex per Mail: die Lektionen
OtherAddressSubject = Hex per Mail: eine Antwort von einer anderen Adresse
OpeningsSubject = Hex per Mail: die Eröffnungen
PrintSubject = Hex per Mail: ein Brett zum Ausdrucken
QuestionSubject = Hex per Mail: eine Frage
RatingsSubject = Hex per Mail: die Wertungszahlen
RemindersSubject = Hex per Mail: eine Erinnerung
RulesSubject = Hex per Mail: die Regeln
SeekSubject = Hex per Mail: dein Partieangebot
StopSubject = Hex per Mail: keine Mails mehr
UnwatchSubject = Hex per Mail: Du schaust nicht mehr zu
VacationSubject = Hex per Mail: dein Urlaub
PauseSubject = Hex per Mail: die Uhren des Klubs

## Mail that cannot be read

MailEncrypted =
    Ich konnte deine Mail nicht lesen, weil sie verschlüsselt ist. Bitte schick sie noch einmal
    unverschlüsselt; eine Signatur stört nicht.
MailOpaqueSigned =
    Ich konnte deine Mail nicht lesen, weil ihr Text in einer Datei smime.p7m steckt. Bitte schick
    sie noch einmal, unsigniert oder als signierten Klartext.
MailInWinmail =
    Ich konnte deine Mail nicht lesen, weil Outlook ihren Text in winmail.dat verpackt hat. Bitte
    schick sie noch einmal als reinen Text oder HTML, nicht als Rich-Text.
MailTooLarge =
    Ich konnte deine Mail nicht lesen, weil sie zu groß ist. Bitte schick sie noch einmal ohne
    Anhänge.
MailTooLong =
    Ich konnte deine Mail nicht lesen, weil ihr Text zu lang ist. Bitte schick sie noch einmal, ohne
    die früheren Mails zu zitieren.
MailTooComplex =
    Ich konnte deine Mail nicht lesen, weil sie zu viele oder zu tief verschachtelte Teile hat.
    Bitte schick sie noch einmal als reinen Text.

## Text that is no command

Usage =
    Diesen Befehl habe ich nicht verstanden. Er gehört in eine eigene Zeile, etwa so:
    `{ $example }`.
UnknownSetting = Diese Einstellung kenne ich nicht. Mit `einstellungen` siehst du deine.
UnknownAdminCommand =
    Diesen `admin`-Befehl kenne ich nicht. Die Liste bekommst du mit `hilfe admin`.
RecordAlone =
    Das sieht nach der Notation einer Partie aus. Schick sie noch einmal, mit `analyse`,
    `auswertung` oder `drucken` in der Zeile darüber.
TooManyCommands =
    Deine Mail enthält mehr als { $limit } Befehle, darum habe ich keinen davon ausgeführt.
BadSize =
    Ein Brett der Größe `{ $typed }` gibt es nicht. Bretter haben gleich lange Seiten, von 2x2 bis
    26x26; üblich ist 11x11.
BadLevel = Eine Stufe `{ $typed }` gibt es nicht. Die Stufen reichen von 1 bis { $steps }.
MissingValue = Die Option `{ $option }` braucht einen Wert, etwa `{ $example }`.
UnknownOption =
    Die Option `{ $typed }` kenne ich nicht. Die Liste bekommst du mit `hilfe partiestart`.
MistypedOption = Die Option `{ $typed }` kenne ich nicht. Meintest du `{ $nearest }`?
Contradiction = Die Optionen `{ $one }` und `{ $other }` passen nicht zusammen. Bitte wähle eine.
ClockAgainstBot = Gegen den Bot spielst du ohne Bedenkzeit, lass `uhr` also weg.
LevelBetweenPeople = Stufen hat nur der Bot, lass die Stufe also weg.
BadClock =
    Die Bedenkzeit `{ $typed }` kenne ich nicht. Schreib sie wie in `uhr 7+2`: 1 bis { $most_days }
    Tage, plus höchstens ebenso viele pro Zug.
BadDigest =
    Nach `tagesmail` kommt `an`, `aus` oder eine volle Stunde von 0 bis 23, in deiner Zeitzone.
BadVacation =
    Ich konnte nicht erkennen, wann dein Urlaub ist, deshalb ändert sich an deinen Uhren nichts.
    Schreib etwa `urlaub 10` für zehn Tage, `urlaub bis 15.8.` oder `urlaub vom 10.8. bis 24.8.` Um
    einen Urlaub zu verlängern oder zu verkürzen, schick seine neuen Daten. Im Voraus kannst du nur
    einen eintragen. `urlaub aus` beendet einen Urlaub, und `buchung stornieren` streicht einen
    geplanten.
BadTimeZone =
    Die Zeitzone `{ $typed }` kenne ich nicht. Nenne eine Hauptstadt, etwa mit `zeitzone Wien`, oder
    versuch es mit ihrem englischen Namen.
ZonesThatFit =
    Deine Mail ist in { $offset } datiert. Wenn das deine Ortszeit ist, wähle die nächste Stadt mit
    derselben Sommerzeit wie bei dir oder die feste Abweichung, die sich nie ändert: { $commands }.

## Questions

DoubtGuess = Ich war nicht sicher, was du meinst.
DoubtHedged = Der übrige Text deiner Mail hat mich unsicher gemacht, darum frage ich lieber nach.
DoubtForeign =
    In deiner Mail stehen Wörter, die ich nicht kenne, darum frage ich lieber nach. Ein Feld allein
    spiele ich immer sofort.
DoubtSignature = Ich konnte nicht erkennen, ob diese Zeile mir gilt oder zu deiner Signatur gehört.
DoubtQuoted = Das stand im Zitat meiner eigenen Mail, darum frage ich lieber nach.
DoubtWrapped =
    Vielleicht hat dein Mailprogramm eine lange Zeile umbrochen. Wenn du zwei Zeilen gemeint hast,
    schick sie noch einmal mit einer Leerzeile dazwischen.
DoubtNotAlone = Das lässt sich nicht rückgängig machen, darum frage ich lieber nach.
DoubtTapped = Eine Schaltfläche erwischt man leicht aus Versehen, darum frage ich lieber nach.
DoubtOtherGame = Ich war nicht sicher, welche deiner Partien du meinst.
AskToConfirm = { $is_reply ->
        [true]
            In einer Antwort auf eine meiner Mails an dich stand { $commands }. Ihre Absenderadresse
            konnte ich nicht lesen.
       *[false]
            In einer Mail mit deiner Adresse stand { $commands }. Sie war keine Antwort auf eine
            meiner Mails.
    } Ich weiß also nicht, ob sie von dir kommt, und habe nichts ausgeführt.
AskAtOwnAddress =
    Wer eine meiner Mails weitergeleitet bekommt, könnte das in deinem Namen verlangen. Darum frage
    ich erst bei dir nach.
PasswordUnconfirmed =
    In einer Mail mit dem Passwort deines Kontos stand { $line }. Ich habe das nicht ausgeführt,
    denn ein Passwort muss jetzt einmalig aus deinem eigenen Postfach bestätigt werden.
AskAboutPassword = Hast du dieses Passwort festgelegt? { $with_move ->
        [true] Wenn ja, spiele ich den Zug, und das Passwort gilt von da an.
       *[false] Wenn ja, gilt es von da an, und du kannst den Befehl noch einmal schicken.
    }
AskMove = { $mv ->
        [swap]
            Willst du in Partie { $game } gegen { $opponent-akk } tauschen und den ersten Stein
            übernehmen?
       *[other] Willst du in Partie { $game } gegen { $opponent-akk } auf { $mv } setzen?
    }
AskResign =
    Willst du Partie { $game } gegen { $opponent-akk } aufgeben? Damit endet sie, und { $opponent }
    gewinnt.
AskAbort = Willst du Partie { $game } gegen { $opponent-akk } ohne Ergebnis abbrechen?
AskUndo = Willst du in Partie { $game } gegen { $opponent-akk } deinen letzten Zug zurücknehmen?
AskConsent = Willst du in Partie { $game } gegen { $opponent-akk } { $what ->
        [undo] die Bitte um Rücknahme
        [abort] die Bitte um Abbruch
       *[invitation] die Einladung
    } { $accepts ->
        [true] annehmen?
       *[false] ablehnen?
    }
AskInGame = Meintest du { $line }, in Partie { $game } gegen { $opponent-akk }?
AskPlay = Willst du eine Partie gegen den Bot beginnen, wie mit { $line }?
AskLeaveLadder = Willst du die Rangliste verlassen? Du würdest deinen Platz verlieren.
AskLeaveFurtherLadder =
    Willst du die Rangliste „{ $name }“ verlassen? Du würdest deinen Platz verlieren.
AskWithdraw =
    Willst du das Turnier verlassen, wie mit { $line }? Du würdest deine laufenden Partien dort
    verlieren.
AskDelete =
    Willst du dein Konto endgültig löschen? Damit gibst du deine Partien auf, und es lässt sich
    nicht rückgängig machen.
AskSignup =
    Willst du dich als { $name } anmelden, mit dem Passwort aus jener Mail? Wer es kennt, kann dann
    für dich spielen.
AskAddAddress =
    Willst du { $address } zu deinem Konto hinzufügen? Wer dieses Postfach liest, kann dann für dich
    spielen.
AskStop = Soll ich an diese Adresse gar keine Mails mehr schicken?
AskOther = Meintest du { $line }?
AskThen = Danach würde ich { $commands } ausführen.
OrElse = Falls du stattdessen { $commands } meintest, antworte damit.
JoinedWithOr = { $first } oder { $second }
AskOrganisers = Soll ich deine Nachricht an die Klubleitung weitergeben?
HowToAnswer = { $is_move ->
        [true]
            Antworte mit `ja`, um den Zug zu spielen, sonst mit `nein` oder einem anderen Zug. Noch
            ist nichts gespielt.
       *[false] Antworte mit `ja` oder `nein`. Noch hat sich nichts geändert.
    }
HowToConfirm =
    Wenn du das warst, antworte mit `ja`, dann führe ich es aus. Wenn nicht, ignoriere diese Mail.
BoardAsItWouldBe = Das Brett sähe dann so aus:
QuestionDropped = In Ordnung, ich habe es nicht ausgeführt.
StillAsking = Darin konnte ich keine Antwort erkennen. Bitte schreib nur `ja` oder `nein`.
NothingToConfirm =
    Es gibt nichts zu bestätigen. Falls ich dich etwas gefragt habe, ist das zu lange her oder schon
    erledigt, oder du hast auf eine andere Mail geantwortet.

## Explanations

NoCommand = Ich habe in deiner Mail weder einen Zug noch einen Befehl gefunden.
NothingTyped = Ich sehe gar keinen Text von dir: Bitte schreib oberhalb des Zitats.
ReadAs = Sie beginnt mit { $line }.
UnreadLine = In der Zeile { $line } habe ich weder einen Zug noch einen Befehl gefunden.
DidYouMean = Meinst du { $name }? Dann antworte mit { $line }.
HowToChat =
    Wenn deine Worte nur für { $opponent-akk } gedacht waren, schick sie noch einmal mit `chat`
    davor.
UnknownMail =
    Die Mail, auf die du geantwortet hast, kenne ich nicht, darum habe ich nichts ausgeführt.
    Vielleicht wurde der Server aus einer Sicherung wiederhergestellt. So stehen deine Partien bei
    mir:
NoMovePlayed = Einen Zug habe ich in deiner Mail nicht gefunden.
CellNotPlayed =
    Ich habe { $cell } als Nachricht verstanden, nicht als Zug. Um dort zu setzen, antworte mit
    `{ $cell }`.
IfYouMeant = Ich war nicht sicher, was du meinst, und { $line } kann es nicht gewesen sein.

## A reply from another address

SentElsewhere =
    Du hast auf eine Mail geantwortet, die an eine andere Adresse ging. Darum habe ich nichts
    ausgeführt.
AskedKnownAddress =
    Ich habe dort nachgefragt, ob auch diese Adresse dir gehört. Ein `ja` auf jene Mail wirkt wie
    `adresse hinzufügen`, und dann kannst du von beiden aus spielen.
HowToAddAddress =
    Wenn beide Adressen dir gehören, antworte von der anderen aus. Schickst du von dort
    `adresse hinzufügen` und diese Adresse, kannst du von beiden aus spielen.
AskAboutNewcomer =
    Auf eine meiner Mails an dich kam eine Antwort von { $address }. Ist das auch deine Adresse?
    Antworte mit `ja`, um sie zu deinem Konto hinzuzufügen. Wenn sie nicht dir gehört, ignoriere
    diese Mail.
ThenTheirMove = Mit deinem `ja` spiele ich auch den Zug aus jener Antwort: `{ $line }`.

## Intake

FirstSteps =
    Antworte mit `spielen` für eine Partie Hex, mit `lektion` zum Lernen, mit `partien` für die
    Liste deiner Partien oder mit `hilfe`.
Unchanged = Es hat sich nichts geändert.
Skipped = Deshalb habe ich `{ $line }` ausgelassen.
NotPermitted = Dieser Befehl steht dir nicht zur Verfügung.
NoGame = Du hast keine laufende Partie.
NoSuchGame = Du hast keine Partie mit der Nummer { $game }.
WhichGame =
    Ich weiß nicht, welche Partie du meinst. Antworte auf die Mail zu dieser Partie oder nenne ihre
    Nummer, etwa `{ $example }`.
NotAboutGame =
    Die Mail, auf die du antwortest, gehört zu keiner deiner Partien. Wenn du eine meinst, nenne
    ihre Nummer, etwa `{ $example }`.
Resumed =
    Willkommen zurück. Ich schreibe wieder an diese Adresse. Mit `partien` siehst du, wie deine
    Partien stehen.
WritingOnceMore =
    Meine Mails an dich kamen immer wieder als unzustellbar zurück, darum hatte ich keine mehr
    geschickt. Jetzt schreibe ich wieder. Mit `partien` siehst du, wie deine Partien stehen.
FallingSilent =
    Für den Fall, dass mir hier ein Automat antwortet, bleibe ich jetzt still, bis du einen Zug oder
    einen neuen Befehl schickst, den ich ausführen kann.
ReachOperator = Die Person, die diesen Server betreibt, erreichst du unter { $address }.
ReachOrganiser =
    Dieser Server nennt keine Ansprechperson. Wenn du Hilfe von einem Menschen brauchst, frag dort
    nach, wo du vom Klub erfahren hast.
TooManyMails = Du hast die Grenze von { $limit } { $limit ->
        [one] Mail
       *[other] Mails
    } pro Stunde erreicht. Diese Mail habe ich nicht bearbeitet, und weitere über der Grenze
    ignoriere ich. Bitte schick sie ab { $until } noch einmal.
ProveAddress =
    Du hast noch nie auf eine meiner Mails geantwortet. Ich weiß also nicht, ob du sie haben willst,
    und diese ist für heute die letzte. Antworte einmal darauf, etwa mit `partien`, dann entfällt
    diese Grenze für immer.

## A game's board

Primer =
    Bei Hex setzt ihr zu zweit abwechselnd je einen Stein auf ein freies Feld. Steine werden nie
    bewegt. Wer zuerst die beiden eigenen Ränder mit einer lückenlosen Kette verbindet, gewinnt.
PrimerOnSwap =
    Dein Gegenüber darf deinen ersten Stein übernehmen (Tauschregel). Eröffne also zurückhaltend,
    nahe am Rand.
TheyPlayed = { $name } hat { $cell } gespielt.
TheySwapped = { $name } hat getauscht und damit den Stein auf { $cell } übernommen.
YourMove = Du bist am Zug.
YourMoveBy = Du bist am Zug und hast Zeit bis { $deadline }.
TheirMove = { $name } ist am Zug.
WaitingForAcceptance = Die Zusage von { $name-dat } steht noch aus.
AcceptOrDecline = Antworte mit `annehmen`, um zu spielen, oder mit `ablehnen`.
OverWithoutResult = Die Partie ist ohne Ergebnis beendet.
YouWin = { $ending ->
       *[connection] Du gewinnst! Deine Kette ist vollständig.
        [resignation] Du gewinnst! { $loser } hat aufgegeben.
        [timeout] Du gewinnst! { $loser } hat die Zeit überschritten.
        [adjudication] Du gewinnst! Die Klubleitung hat dir die Partie zugesprochen.
    }
TheyWin = { $ending ->
       *[connection] Damit ist die Kette vollständig, und { $winner } gewinnt.
        [resignation] { $you_lost ->
            [true] Du hast aufgegeben, also gewinnt { $winner }.
           *[false] { $loser } hat aufgegeben, also gewinnt { $winner }.
        }
        [timeout] { $you_lost ->
            [true] Deine Zeit ist abgelaufen, also gewinnt { $winner }.
           *[false] { $loser } hat die Zeit überschritten, also gewinnt { $winner }.
        }
        [adjudication] Die Klubleitung hat die Partie entschieden: { $winner-cap } gewinnt.
    }
WonElsewhere = { $you ->
        [true]
            Die Klubleitung hat deinen Sieg in dieser Partie eingetragen, die am { $day } anderswo
            gespielt wurde.
       *[false]
            Die Klubleitung hat eingetragen, dass { $name } diese Partie gewonnen hat, die am
            { $day } anderswo gespielt wurde.
    }
YouOfferedUndo = Ich habe { $name-akk } gefragt, ob du { $moves } zurücknehmen darfst.
YouOfferedAbort = Ich habe { $name-akk } gefragt, ob du die Partie ohne Ergebnis abbrechen darfst.
TheyOfferUndo =
    { $name-cap } möchte { $moves } zurücknehmen. Antworte mit `annehmen` oder `ablehnen`, oder
    spiel einfach weiter.
TheyOfferAbort =
    { $name-cap } möchte die Partie ohne Ergebnis abbrechen. Antworte mit `annehmen` oder
    `ablehnen`, oder spiel einfach weiter.
YourRole = { $board ->
        [upright] Du spielst { $side } und verbindest die Ränder, an denen { OwnEdge } steht.
       *[other] Du spielst { $side } und verbindest { $edges }.
    }
PromptMove = { $part ->
        [html] { $board ->
            [text]
                Um zu ziehen, tippe auf einen Punkt und sende die Mail, oder antworte mit seinem
                Buchstaben und seiner Zahl.
           *[other]
                Um zu ziehen, tippe auf ein Feld und sende die Mail, oder antworte mit seinem
                Buchstaben und seiner Zahl.
        }
       *[text]
            Um zu ziehen, antworte mit dem Buchstaben der Spalte und der Zahl der Reihe, ohne
            Leerzeichen.
    }
PromptSwap = Oder antworte mit `tauschen`, um den ersten Stein zu übernehmen. Das geht nur jetzt.
PromptSwapAlone = Nur jetzt kannst du mit `tauschen` den ersten Stein übernehmen.
PromptOtherCommands = { $against_bot ->
        [true]
            Du kannst auch mit `tipp`, `zurücknehmen`, `aufgeben`, `regeln` oder `hilfe` antworten.
       *[false] Du kannst auch mit `zurücknehmen`, `aufgeben`, `regeln` oder `hilfe` antworten.
    }
PromptWaiting = Du bekommst eine Mail, sobald du am Zug bist.
PromptInvitation = { $opens ->
        [true] Du hast den ersten Zug.
       *[false] Du hast den zweiten Zug.
    } Jede Seite hat { $clock }. Die Einladung gilt bis { $until }.
PromptWithdraw = Mit `partie abbrechen` ziehst du die Einladung zurück.
NextGameButton = { $against_bot ->
        [true] Noch eine Partie
       *[false] Revanche
    }
ReviewButton = { $has_lost ->
        [true] Meine Fehler ansehen
       *[false] Verlauf ansehen
    }
PromptOnlooker =
    Mit `zuschauen { $game }` verfolgst du diese Partie, mit `nicht zuschauen { $game }` hörst du
    damit auf.
GameTerms = { $size }, { $opening ->
       *[swap] mit Tausch
        [swap-pieces] Steintausch
        [no-swap] ohne Tausch
        [handicap] mit Vorgabe
    }, { $clock ->
        [none] ohne Uhr
       *[other] Uhr { $clock }
    }, { $is_rated ->
        [true] gewertet
       *[false] ungewertet
    }
DetailTerms = Partie { $game }: { $terms }
DetailPlayedFor = { $terms }, zählt für { $purpose }
DetailSides = { BlackSide }: { $black }; { WhiteSide }: { $white }
DetailClocks = Uhren: { $first }; { $second }
WithTimeLeft = { $text }, noch { $left }
DetailBonusReserve = Noch mögliche Zeitgutschrift: { $left }
DetailVacationReserve = Resturlaub in dieser Partie: { $left }
DetailVacation = Uhr steht wegen Urlaub bis { $until }
DetailPaused = Uhr steht auf Beschluss der Klubleitung bis { $until }
DetailDigest = Uhr steht bis zum Versand des Bretts, spätestens { $until }
DetailDeadline = Nächster Zug fällig bis { $deadline }
DetailMove = Zug { $number }: { $moves }
DetailMoves = Züge { $from }-{ $to }: { $moves }
DetailChain = Gewinnkette: { $cells }
HexWorldLink = Züge auf HexWorld ausprobieren
OwnEdge = DU
BoardPicture =
    Ein Bild des { $size }-Bretts. Wenn du es nicht siehst, antworte mit „bilder aus“, dann kommen
    die Bretter als Text.
TapThisBoard = Tippe oben auf ein Feld und sende die Mail.
ShowThisBoard = Partie öffnen
HtmlIsShortened =
    Diese Mail ist zu lang, um sie ganz zu zeigen. Der Rest steht in ihrer Textfassung.
BeforeReplyKey = Dein privater Antwortschlüssel ist
ChartPicture = Die Gewinnchancen nach jedem Zug
ProgressPicture = Die Stufe des Bots in jeder deiner Partien

## Starting a game

NewGame = Hier ist deine neue Partie gegen { $opponent-akk }.
FirstGameWithSwap =
    Nach deinem Sieg gilt jetzt die Tauschregel: Dein Gegenüber darf deinen ersten Stein übernehmen.
    Eröffne also nicht in der Mitte.
FirstLargerBoard =
    Das Brett ist auf { $size } gewachsen. Eine Kette braucht jetzt mehr Brücken und mehr Planung.
FirstUsualBoard = Jetzt spielst du auf { $size }, der üblichen Größe bei Hex.
TooManyGames = Du hast schon { $limit } { $limit ->
        [one] laufende Partie
       *[other] laufende Partien
    } dieser Art, mehr geht nicht. Spiel erst eine zu Ende oder gib sie auf.
NoSuchLevel = Eine Stufe `{ $level }` gibt es nicht. Die Stufen reichen von 1 bis { $steps }.
ExtraLevels = In diesem Klub gibt es außerdem { $levels }.
TooLargeForLevel =
    Die Stufe { $level } spielt auf Brettern bis { $largest }. Gib eine Größe an, etwa
    `spielen stufe { $level } größe { $side }`.
NotOver =
    Diese Partie läuft noch. Spiel sie erst zu Ende, oder beginne mit `spielen` nebenher eine
    weitere.
TooEarlyToRetry = Diese Partie läuft noch, und `wiederholen` geht nur bei einer beendeten.
NoMoveZero = Die Züge zählen ab 1, etwa `wiederholen 14`.
Retrying =
    Hier ist noch einmal Partie { $game }, ab der Stellung vor Zug { $number }, gegen
    { $opponent-akk }.
PlayingFromPosition = Hier ist eine neue Partie ab dieser Stellung, gegen { $opponent-akk }.
PositionIsWon =
    In dieser Stellung ist schon eine Kette vollständig. Um etwa vor Zug 14 zu beginnen, sende
    `wiederholen 14` mit der Notation.
PositionUnreachable =
    Diese Stellung kann in keiner Partie entstehen, weil die Seite am Zug zu viele oder zu wenige
    Steine hat. Ich kann sie analysieren, aber nicht weiterspielen.
PositionHasOtherRules =
    Eine Partie ab einer Stellung behält deren Brettgröße und Eröffnung. Wählen kannst du die Stufe
    und deine Seite.

## The bot and its levels

DialSubject = Dein Hex-Gegner
StatsSubject = Deine Hex-Bilanz
TheBot = { $starts_sentence ->
        [true] Der Bot
       *[false] der Bot
    }
    .akk = den Bot
    .dat = dem Bot
    .cap = Der Bot
TheBotAtLevel = der Bot (Stufe { $level })
    .akk = den Bot (Stufe { $level })
    .dat = dem Bot (Stufe { $level })
    .cap = Der Bot (Stufe { $level })
ErasedPlayer = gelöscht-{ $number }
DialIntroduction = Er wird mit deinen Siegen stärker, bis Stufe { $steps }.
NotAgainstBot =
    `leichter` und `schwerer` gelten für den Bot, darum habe ich nichts geändert. Um es deinem
    Gegenüber zu sagen, schreib `chat` vor deine Worte.
DialFollowed = { $up ->
        [true] Für deine nächste Partie steigt der Bot auf Stufe { $level }.
       *[false] Für deine nächste Partie geht der Bot auf Stufe { $level } zurück.
    }
DialTurned = { $up ->
        [true] Für deine nächste Partie steigt der Bot auf Stufe { $level }.
       *[false] Für deine nächste Partie geht der Bot auf Stufe { $level } zurück.
    } Von da an richtet er sich nach deinen Ergebnissen. Eine laufende Partie behält ihre Stufe.
DialAtEnd = { $up ->
        [true] Der Bot spielt auf Stufe { $level }, besser kann er es nicht.
       *[false]
            Der Bot spielt auf Stufe { $level }, eine leichtere gibt es nicht. Während der Partie
            helfe ich dir, wenn du `tipp` schreibst.
    }
HandicapButton = { $gives ->
        [true] Dem Bot Vorgabe geben
       *[false] Mit Vorgabe spielen
    }
NewGameButton = Neue Partie
BotResigns = Über die markierten Felder sind deine Ränder so gut wie verbunden. { $template_row ->
        [2] Über jede Lücke führen zwei Wege: Nehme ich den einen, nimmst du den anderen.
       *[other]
            Über jede Lücke führen zwei Wege, und auch die größere Fläche am Rand kann ich nicht
            blockieren (`lektion reihe{ $template_row }`).
    } Wenn du trotzdem zu Ende spielen willst, antworte mit `wiederholen { $game }#{ $next_move }`.
BotClaimsWin =
    Ich habe bewiesen, dass ich von hier aus gewinne. Du kannst gern weiterspielen. Oder du siehst
    mit `auswertung`, wo die Partie gekippt ist, oder gibst sie mit `revanche` auf und beginnst eine
    neue.
BotStoodIn =
    Die Engine { $engine } hat keinen Zug geliefert. Diesen Zug hat darum meine eigene Engine auf
    Stufe { $level } gespielt.
BotWaits =
    Diese Stellung ähnelt zu sehr deiner Partie { $game } gegen einen Menschen, und mein Zug wäre
    ein Ratschlag dafür. Darum warte ich und ziehe erst, wenn jene Partie vorbei ist. Bis dahin
    kannst du mit `zurücknehmen` einen anderen Weg gehen oder mit `spielen` neu anfangen.
StatsStep = Du spielst gegen den Bot auf Stufe { $level } von { $highest }.
StatsNoStep = Der Bot kennt deine Stufe noch nicht. Mit `spielen stufe auto` findet ihr sie heraus.
StatsNoGames = Du hast noch keine Partie beendet.
StatsOpponent = { $size }, gegen { $opponent-akk }
StatsPeople = Menschen
StatsScore = { $won } gewonnen, { $lost } verloren
StatsLegend =
    Das Diagramm zeigt die Stufe des Bots in deinen letzten Partien, die älteste zuerst. { $board ->
        [text] Ein Sieg ist ein Plus, eine Niederlage ein Minus.
       *[other] Ein Sieg ist weiß, eine Niederlage rot.
    }

## Invitations

InvitationSent = Ich habe deine Einladung an { $name } geschickt.
Invited = { $stranger ->
        [true]
            { $name } lädt dich ein, das Brettspiel Hex per E-Mail zu spielen. Wenn du nicht
            antwortest, bekommst du keine weiteren Einladungen.
       *[false] { $name } lädt dich zu einer Partie ein.
    }
InvitationAccepted = { $you ->
        [true] Du hast angenommen, und die Partie hat begonnen.
       *[false] { $name } hat angenommen, und die Partie hat begonnen.
    }
InvitationDeclined = { $you ->
        [true] Du hast die Einladung abgelehnt.
       *[false] { $name } hat die Einladung abgelehnt.
    }
InvitationWithdrawn = { $you ->
        [true] Du hast die Einladung zurückgezogen.
       *[false] { $name } hat die Einladung zurückgezogen.
    }
InvitationExpired = Die Einladung ist ohne Antwort abgelaufen.
NoSuchPlayer =
    Ich kenne niemanden namens { $name }. Die Namen zeigt `spielerliste`; du kannst auch eine
    Mailadresse herausfordern.
WhichPlayer =
    `{ $typed }` passt auf { $names }. Bitte schick den Befehl noch einmal mit mehr vom Namen.
AndOthers = { $count ->
        [one] eine weitere Person
       *[other] { $count } weitere
    }
TakesNoInvitations = { $name } nimmt von dir keine Einladungen an.
PairedByOrganiser = Die Klubleitung hat für dich eine Partie gegen { $opponent } angesetzt.
BadAddress = Das ist keine einfache Mailadresse, an die ich schreiben kann.
Yourself = Du kannst nicht gegen dich selbst spielen.
NeitherIsYou = Einer der beiden Namen muss deiner sein, also { $name }.
AlreadyInvited = Zwischen euch ist schon eine Einladung offen, als Partie { $game }.
HasLeft = Diese Person hat ihr Konto gelöscht.
CannotInvite =
    Diese Person kann ich nicht einladen: Sie hat eine Einladung unbeantwortet gelassen oder möchte
    keine Mails von mir.
TooManyInvitations =
    Mehr Einladungen lasse ich an einem Tag nicht zu. Bitte versuch es morgen wieder.

## Seeks

Seeking =
    Dein Partieangebot ({ $terms }) gilt bis { $until }. Die Partie beginnt, sobald jemand dasselbe
    sucht.
OtherSeeks = Um stattdessen ein anderes Angebot anzunehmen, schick dessen Zeile:
SeeksDropped = Ich habe { $count } { $count ->
        [one] offenes Angebot
       *[other] offene Angebote
    } zurückgezogen.
SeekExpired = Niemand hat dein Partieangebot ({ $terms }) angenommen, und nun ist es abgelaufen.
TooManySeeks =
    Du hast schon { $limit } offene Angebote, mehr geht nicht. Mit `partiesuche aus` ziehst du sie
    zurück.

## Moves

Played = Du hast { $cell } gespielt.
Swapped = Du hast getauscht, der Stein auf { $cell } gehört jetzt dir.
MayRetract =
    Wenn du einen anderen Zug gemeint hast, antworte innerhalb einer Stunde mit `zurücknehmen`,
    bevor dein Gegenüber zieht.
LastReceipt =
    Ab jetzt bestätige ich einfache Züge nicht mehr, sondern schreibe, wenn du wieder dran bist.
    Wenn du die Bestätigungen behalten willst, antworte mit `bestätigungen an`.
NotYourTurn = Du bist nicht am Zug.
GameOver = Diese Partie ist beendet.
NotBegun = Diese Partie hat nicht begonnen, denn die Einladung ist noch offen.
OpponentOpens =
    In dieser Partie hat dein Gegenüber den ersten Zug. Antworte mit `annehmen`, dann bekommst du
    das Brett, sobald du dran bist.
OlderBoard =
    Du hast auf ein älteres Brett geantwortet, und die Partie hat sich seitdem geändert. Hier ist
    das aktuelle: Bitte antworte auf diese Mail.
WrongMoveNumber = Du schreibst, das sei Zug { $claimed }, aber es wäre Zug { $actual }.
OtherSwap =
    In dieser Partie wird anders getauscht. Antworte nur mit `tauschen`, dann nehme ich die passende
    Form.
OffBoard = Das geht nicht: { $cell } liegt außerhalb des Bretts, das von a1 bis { $last } reicht.
Illegal = Das geht nicht: { $why }.
BadLine = Diese Zugfolge scheitert an Schritt { $step }: { $why }.
IllegalAfterEnd = Die Partie ist beendet
IllegalOffBoard = { $cell } liegt außerhalb des Bretts
IllegalTaken = { $cell } ist schon besetzt
IllegalNoSwap = In dieser Partie gibt es keinen Tausch
IllegalLateSwap = Ein Tausch ist nur als zweiter Zug der Partie erlaubt
Rated = { $provisional ->
        [true] Deine Wertungszahl ändert sich von { $old } auf { $new } und ist noch vorläufig.
       *[false] Deine Wertungszahl ändert sich von { $old } auf { $new }.
    }
GivenUpEarly =
    Die Partie wurde aufgegeben, bevor beide gezogen hatten, und wird darum nicht gewertet.

## Undo and abort

OfferAccepted = { $offer ->
        [undo] { $you ->
            [true] Du hast der Rücknahme zugestimmt.
           *[false] { $name-cap } hat der Rücknahme zugestimmt.
        }
       *[abort] { $you ->
            [true] Du hast zugestimmt.
           *[false] { $name-cap } hat zugestimmt.
        }
    }
OfferDeclined = { $offer ->
        [undo] { $you ->
            [true] Du hast die Rücknahme abgelehnt.
           *[false] { $name-cap } hat die Rücknahme abgelehnt.
        }
       *[abort] { $you ->
            [true] Du hast den Abbruch der Partie abgelehnt.
           *[false] { $name-cap } hat den Abbruch der Partie abgelehnt.
        }
    }
TookBack = Zurückgenommen: { $moves }.
Retracted = { $name } hat einen Zug zurückgenommen, den ich vielleicht falsch gelesen hatte.
Aborted = Die Partie ist abgebrochen.
CancellingIsResigning = { $ladder ->
        [true] Wer eine Ranglistenpartie abbricht, gibt sie auf.
       *[false] Wer eine Turnierpartie abbricht, gibt sie auf.
    }
NothingOffered = Es gibt für dich nichts anzunehmen oder abzulehnen.
NothingToUndo = Du hast keinen Zug, den du zurücknehmen könntest.
OfferPending = In dieser Partie ist schon eine Anfrage offen, die erst beantwortet werden muss.
TooManyOffers = Für heute hast du oft genug darum gebeten.

## Conditional moves

ConditionalMoves = Deine bedingten Züge, die sonst niemand sieht, sind jetzt: { $lines }.
NoConditionalMoves = Du hast in dieser Partie jetzt keine bedingten Züge.
PlanPlayed = { $theirs ->
        [swap] Dein Gegenüber hat getauscht.
       *[other] Dein Gegenüber hat { $theirs } gespielt.
    } { $answer ->
        [swap] Darauf habe ich für dich getauscht, wie du es vorbereitet hattest.
       *[other] Darauf habe ich deinen bedingten Zug { $answer } ausgeführt.
    }
PlanDropped = Die Partie ist von deinen bedingten Zügen abgewichen, darum habe ich sie gestrichen.
PlanOnOwnTurn =
    Bedingte Züge gehen nur, wenn dein Gegenüber am Zug ist. Mach erst deinen Zug: Er kann in
    derselben Mail in der Zeile darüber stehen.
TooManyPlans =
    Pro Partie kannst du { $limit } Folgen bedingter Züge haben. Mit `wenn aus` fängst du von vorn
    an.

## Notes

NoteKept = Ich habe deine Notiz gespeichert.
NoteDropped = Du hast in dieser Partie jetzt keine Notiz.
NoteTooLong =
    Eine Notiz darf { $limit } Zeichen haben, und diese ist länger. Ich habe sie nicht gespeichert.
YourNote = Deine Notiz, die sonst niemand sieht:

## Several games

NextGame = { $waiting ->
        [one] Das ist die einzige Partie, die auf dich wartet.
       *[other] Das ist die nächste von { $waiting } Partien, die auf dich warten.
    }
NoGameWaits = Im Moment wartet keine Partie auf dich.
OverviewDone = Ich habe deine Antwort in { $games } { $games ->
        [one] Partie
       *[other] Partien
    } ausgeführt.
OverviewWaiting = { $games ->
        [one] Unten wartet eine Partie auf dich.
       *[other] Unten warten { $games } Partien auf dich.
    }
OverviewFirstDue = In Partie { $game } hast du Zeit bis { $deadline }.
OverviewNothingWaits = So stehen deine Partien. Keine der folgenden wartet auf dich.
OverviewPrompt =
    Um zu ziehen, antworte mit einer Zeile pro Partie: ihre Nummer, ein Doppelpunkt und das Feld.
SectionTitle = Partie { $game }, { $players }

## Chat

ChatFrom = { $name } schreibt:
Said = Ich habe deine Worte weitergegeben.
BotIsMute = Der Bot plaudert nicht.
NothingSaid = Nach `chat` steht nichts. Schreib deine Worte in dieselbe Zeile.
TakesNoChat =
    Dein Gegenüber nimmt von dir keine Nachrichten an, darum habe ich das nicht weitergegeben.
TooMuchChat =
    Das habe ich nicht weitergegeben, weil du die Grenze für Nachrichten heute erreicht hast.

## Clocks and vacation

Reminder = Zur Erinnerung: Du hast noch { $left } für deinen Zug.
Reminders = Zur Erinnerung: In { $games } Partien wird deine Zeit knapp.
DiedEarly = Die Zeit ist vor dem zweiten Zug abgelaufen, darum zählt diese Partie nicht.
NeverOpened =
    Die herausfordernde Seite hat nie gezogen. Die Herausforderung ist damit kampflos verloren und
    wird nicht gewertet.
NeverDefended =
    Die herausgeforderte Seite hat nie gezogen. Die Partie zählt für den Platz, wird aber nicht
    gewertet.
NoShow =
    Die Zeit ist abgelaufen, bevor beide gezogen hatten. Die Partie gilt als kampflos und wird nicht
    gewertet.
DoubleNoShow = Keine Seite ist angetreten, darum bekommt für diese Partie niemand einen Punkt.
NotRated =
    Diese Partie wird nicht gewertet: Von mehreren Zeitniederlagen in Folge zählt nur die erste.
Lapsed = Diese Partie ist nach { Days.dat } ohne Zug verfallen.
BoardAgain =
    Meine letzte Mail zu dieser Partie hat dich nicht erreicht, darum kommt hier das Brett noch
    einmal. Deine Uhr stand in der Zwischenzeit still.
BoardsAgain =
    Meine letzte Mail zu diesen Partien hat dich nicht erreicht, darum kommen hier die Bretter noch
    einmal. Deine Uhren standen in der Zwischenzeit still.
WritingAgainSubject = Hex per Mail: Kommt das bei dir an?
WritingAgain =
    Einige meiner Mails an dich kamen als unzustellbar zurück, darum versuche ich es noch einmal.
    Wenn du das lesen kannst, ist alles gut. Mit `partien` siehst du, ob du etwas verpasst hast.
MovedToOtherAddress =
    Meine Mails an { $address } kommen als unzustellbar zurück, darum schreibe ich dir jetzt an
    diese Adresse.
OpponentUnreachable = { $is_stopped ->
        [true] { $name } möchte keine Mails mehr von mir.
       *[false] Meine Mails erreichen { $name } gerade nicht.
    } Darum steht die Uhr deines Gegenübers still, längstens bis { $until }. Wenn ich { $name } bis
    dahin nicht erreiche, geht die Partie ohne Wertung an dich.
OpponentIsBack = Meine Mails erreichen { $name } wieder, und die Uhr läuft weiter.
InvitationUndelivered =
    Deine Einladung ließ sich nicht zustellen. Falls die Adresse falsch geschrieben war, antworte
    mit `partie abbrechen` und schick die Einladung neu.
ForfeitedUnreachable = Ich habe { $name } nicht erreichen können, und die Wartezeit ist um.
UnreachableNotRated = Eine Partie, die so endet, wird nicht gewertet.
NeitherReachable = Meine Mails erreichen keine der beiden Seiten, darum zählt diese Partie nicht.
LateBounce =
    Ich habe erst jetzt erfahren, dass { $name } das letzte Brett von Partie { $game } nie bekommen
    und sie dann auf Zeit verloren hat. Diese Partie wird nicht mehr gewertet.
OpponentAbsent =
    { $name } antwortet nicht mehr, darum habe ich für dein Gegenüber Urlaub eingetragen. Kommt kein
    Zug, läuft die Zeit am { $until } ab.
VacationBegan =
    Du bist im Urlaub, und deine Uhren stehen bis { $until }. Resturlaub für dieses Jahr: { $left }.
    Wenn du früher zurück bist, antworte mit `urlaub aus`.
AutomaticVacation =
    Deine Zeit ist abgelaufen, darum habe ich für dich Urlaub bis { $until } eingetragen. Jeder Zug
    beendet ihn. Resturlaub für dieses Jahr: { $left }. Ist der Urlaub aufgebraucht, verlierst du
    auf Zeit.
VacationEnded =
    Dein Urlaub ist vorbei, und deine Uhren laufen wieder. Resturlaub für dieses Jahr: { $left }.
NothingBooked =
    Du hast keinen Urlaub im Voraus eingetragen. Um einen laufenden zu beenden, antworte mit
    `urlaub aus`.
NotTheBookedDays = Vom { $first } bis { $last } hast du keinen Urlaub eingetragen.
WouldStopClocks = Danach stünden deine Uhren von jetzt an bis { $until }.
WouldReplaceVacation = Zurzeit stehen sie bis { $until }.
WouldEndVacation = Dein Urlaub würde jetzt enden.
WouldBook = Dein Urlaub wäre dann vom { $first } bis einschließlich { $last } eingetragen.
WouldCancelBooking =
    Der Urlaub, den du vom { $first } bis { $last } eingetragen hast, würde gestrichen.
EventCutsVacation =
    { $event } begrenzt allerdings den Urlaub. Dein Urlaub dauert { $wanted }, aber in Partie
    { $game } steht deine Uhr nur { $covered }. Danach läuft sie, wenn du am Zug bist, und du kannst
    auf Zeit verlieren.
EventsWaitOneWeek =
    Ein Turnier kann nicht so lange warten: In dieser Partie läuft deine Zeit ab, sobald dieser
    Urlaub endet. Wenn du länger brauchst, antworte mit `urlaub` und der Zahl der Tage.
ChallengeRunsOn =
    Du hast deine Ranglistenpartie { $game } noch nicht eröffnet, und diese Uhr hält auch im Urlaub
    nicht an. Mach deinen ersten Zug bis { $deadline }, sonst ist die Herausforderung kampflos
    verloren.
NoAllowanceLeft = 0 Tage
VacationTooLong = Du hast dieses Jahr nur noch { $days } { $days ->
        [one] ganzen Urlaubstag.
       *[other] ganze Urlaubstage.
    }
NotOnVacation = Du bist nicht im Urlaub.
VacationLastDay = Dein letzter Urlaubstag ist der { $last }.
VacationBooked =
    Dein Urlaub ist vom { $first } bis einschließlich { $last } eingetragen, in der Zeitzone
    { $zone }. Bis er beginnt, laufen deine Uhren. Resturlaub für { $year }: { $left }. Um ihn zu
    ändern, schick andere Daten. Um ihn zu streichen, antworte mit `buchung stornieren`.
BookingCancelled =
    Der Urlaub, den du vom { $first } bis { $last } eingetragen hattest, ist gestrichen.
BookingStands =
    Dein Urlaub vom { $first } bis { $last } bleibt eingetragen. Um ihn zu streichen, antworte mit
    `buchung stornieren`.
DatesTooLong =
    Ein Urlaub vom { $first } bis { $last } ist zu lang. Resturlaub für { $year }: { $left }.
NoSuchDates =
    Diese Tage finde ich in den nächsten zwölf Monaten nicht, deshalb habe ich nichts eingetragen.
    Bitte prüfe Tag, Monat und Wochentag.
AmbiguousDates =
    Ich kann nicht erkennen, welche Zahl der Monat ist, deshalb habe ich nichts eingetragen. Bitte
    antworte mit { $one } oder { $other }.
VacationEndedInPause =
    Dein Urlaub ist vorbei. Resturlaub für dieses Jahr: { $left }. Die Klubleitung hat alle Uhren
    bis { $until } angehalten.
YourClocksPaused =
    Die Klubleitung hat alle deine Uhren bis { $until } angehalten. Das kostet dich keinen Urlaub,
    und du behältst deine Partien und deinen Platz. Du musst nichts tun, kannst aber weiter ziehen.
    Wenn du früher zurück bist, antworte mit `urlaub aus`.
YourPauseEnded =
    Die Klubleitung hat deine Pause beendet. Antworte mit `partien`, um zu sehen, wann deine Züge
    fällig sind.
OpponentPaused =
    { $name } ist abwesend, und die Klubleitung hat die Uhren dieser Person bis { $until }
    angehalten. Deine eigenen Uhren betrifft das nicht.
ClubPaused =
    Die Klubleitung hat alle Uhren bis { $until } angehalten. Das kostet dich keinen Urlaub, und du
    kannst weiter ziehen. Danach läuft jede Uhr dort weiter, wo sie stand.
ClubPauseEnded =
    Die Klubleitung hat die Pause des Klubs beendet. Antworte mit `partien`, um zu sehen, wann deine
    Züge fällig sind.

## Looking at games

EarlierBoard = So sah das Brett nach { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    } aus.
Previewing = Das ist nur eine Vorschau, nach { $moves }. Gespielt ist nichts.
RealBoard = So steht die Partie wirklich.
NoSuchMove = Der letzte Zug dieser Partie hat die Nummer { $last }.
RecordAttached = Die Notation der Partie hängt an, als SGF-Datei für Hex-Programme.
Printed =
    Das { $size }-Brett hängt an, im Papierformat { $paper }. In Originalgröße gedruckt ist jedes
    Feld { $millimetres } mm breit. Für ein anderes Format schreib `a4`, `letter` oder `legal`
    hinter den Befehl.
Watching = Du schaust jetzt bei dieser Partie zu.
NoLongerWatching = Du schaust bei dieser Partie nicht mehr zu.
NotWatching = Bei dieser Partie schaust du nicht zu.
OwnGame = In dieser Partie spielst du selbst, die Züge bekommst du also ohnehin.
WatchingTooMany = Du schaust schon bei { $limit } Partien zu, mehr geht nicht.
NoGames = Es gibt keine Partien zu zeigen. Mit `spielen` beginnst du eine.
GamesHint = Um eine davon zu sehen, antworte mit ihrer Nummer, etwa `zeigen 12`.
RowTitle = Partie { $game }
RowSummary = { $players }, { $size }, { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    }: { $state }
RowElsewhere = { $players }, { $size }: { $state }
RowAgainst = gegen { $name-akk }
RowVersus = { $first } gegen { $second-akk }
RowYourMove = du bist am Zug
RowTheirMove = { $name } ist am Zug
RowNoResult = ohne Ergebnis
RowInvitation = { $you ->
        [true] Einladung von dir
       *[false] Einladung von { $name-dat }
    }
RowWon = { $you ->
        [true] du hast
       *[false] { $name } hat
    } { $ending ->
       *[connection] durch Verbindung
        [resignation] durch Aufgabe
        [timeout] auf Zeit
        [forfeit] kampflos
        [adjudication] durch Entscheid der Klubleitung
    } gewonnen
RowWonElsewhere = { $you ->
        [true] du hast gewonnen, anderswo gespielt
       *[false] { $name } hat gewonnen, anderswo gespielt
    }

## The ladder and the ratings

Joined = Du stehst jetzt in { $ladder-dat }, auf Platz { $rung }.
Left = { $games ->
        [true]
            Du hast { $ladder } verlassen. Deine Ranglistenpartien laufen weiter, und wer dich
            herausgefordert hat und gewinnt, bekommt deinen bisherigen Platz.
       *[false] Du hast { $ladder } verlassen.
    }
AlreadyOnLadder = Du stehst schon in { $ladder-dat }, auf Platz { $rung }.
NotOnLadder = Du stehst nicht in { $ladder-dat }. Mit `{ $command }` steigst du ein.
LadderGame =
    Das ist eine Ranglistenpartie: { $challenger } spielt um Platz { $rung }. Hier gilt
    `partie abbrechen` als Aufgabe.
RungKept = In { $ladder-dat } bleibst du auf Platz { $rung }.
RungChanged = { $up ->
        [true] In { $ladder-dat } bist du von Platz { $from } auf Platz { $to } gestiegen.
       *[false] In { $ladder-dat } bist du von Platz { $from } auf Platz { $to } gerutscht.
    }
RemovedForTimeouts = Du hast in { $games ->
        [one] einer Partie
       *[other] { $games } Partien hintereinander
    } die Zeit überschritten, darum habe ich dich aus { $ladder-dat } genommen. Mit `{ $command }`
    steigst du wieder ein.
IdleWarning =
    Ich habe lange nichts von dir gehört. Um deinen Platz in { $ladder-dat } zu behalten, antworte
    innerhalb von { Days.dat } auf diese Mail. Ein beliebiges Wort genügt.
RemovedForIdleness =
    Nach langer Funkstille habe ich dich aus { $ladder-dat } genommen. Mit `{ $command }` steigst du
    wieder ein.
Unchallengeable = Du kannst { $name } nicht herausfordern: { $why }.
ObstacleNotOnLadder = Diese Person steht nicht in { $ladder-dat }
ObstacleNotAbove = Du darfst nur herausfordern, wer über dir steht
ObstacleOutOfReach = Von Platz { $from } aus kommst du höchstens bis Platz { $highest }
ObstacleAlreadyPlaying = Ihr spielt schon eine Ranglistenpartie
ObstacleYouAreAway = Du bist im Urlaub
ObstacleTheyAreAway = Diese Person ist im Urlaub
ObstacleUnreachable = Meine Mails erreichen diese Person gerade nicht
ObstacleTooSoon = Ihr habt gerade erst gespielt und müsst bis { $until } warten
ObstacleTooManyOut = Du hast die Höchstzahl laufender Herausforderungen ({ $limit }) erreicht
ObstacleTooManyIn =
    Diese Person verteidigt ihren Platz schon in der Höchstzahl an Partien ({ $limit })
LadderEmpty = In { $ladder-dat } steht noch niemand.
FurtherLadderTitle = Das ist { $ladder }.
OtherLadders = Der Klub hat noch weitere Ranglisten. Um eine zu sehen, antworte mit ihrer Zeile:
OtherLadder = { $ladder }, auf { $size }x{ $size }
NoSuchLadder =
    Eine Rangliste namens { $name } gibt es nicht. Mit `rangliste` siehst du die Hauptrangliste und
    ob es weitere gibt.
LadderRowYou = { $player } (du)
LadderRowOpen = { $player } (kannst du herausfordern)
LadderRowClosed = { $player } (jetzt nicht: { $why })
LadderHowToJoin = Mit `{ $command }` steigst du ganz unten ein.
LadderHowToChallenge = Für eine Partie um einen Platz antworte zum Beispiel mit `{ $command }`.
LadderNobodyToChallenge = Im Moment kannst du niemanden herausfordern.
HistoryTitle = Deine letzten Platzwechsel
HistoryMoved = { $when }: von Platz { $from } auf { $to }
HistoryJoined = { $when }: auf Platz { $to } eingestiegen
HistoryLeft = { $when }: ausgestiegen
RatingsEmpty = Noch hat niemand eine gewertete Partie gespielt.
RatingsRow = { $name } { $rating }, { $games } { $games ->
        [one] Partie
       *[other] Partien
    }
ListIsCut = Das sind { $shown } von { $total } Mitgliedern.
ProvisionalLegend = Ein Fragezeichen steht für eine vorläufige Wertungszahl aus wenigen Partien.

## Events

EventFormat = { $format ->
        [round-robin] Rundenturnier
        [double-round-robin] Doppelrundenturnier
        [swiss] Schweizer System
        [knockout] K.-o.-Turnier
       *[league] Liga
    }
EventHowPlayed = { $format ->
        [round-robin]
            Es ist ein Rundenturnier: Du spielst einmal gegen alle anderen, und alle Partien laufen
            gleichzeitig.
        [double-round-robin]
            Es ist ein Doppelrundenturnier: Du spielst zweimal gegen alle anderen, und alle Partien
            laufen gleichzeitig.
        [swiss]
            Gespielt wird nach Schweizer System: In jeder Runde triffst du auf ein neues Gegenüber
            mit etwa so vielen Punkten wie du.
        [knockout]
            Es ist ein K.-o.-Turnier: Du spielst eine Partie nach der anderen, bis du verlierst.
       *[league]
            Es ist eine Liga: In jeder Saison spielst du gleichzeitig gegen alle in deiner Division.
            Danach steigen die Besten auf und die Letzten ab.
    }
EventPace =
    Die Partien werden gewertet und auf { $size } mit Tauschregel gespielt. Jede Seite hat
    { $clock }.
EventTotalLimit = { $you ->
        [true] Mit allen Gutschriften hast du höchstens { Days } pro Partie.
       *[false] Pro Partie hat jede Seite insgesamt höchstens { Days }.
    }
EventVacationLimit = { $you ->
        [true] Urlaub hält deine Uhr pro Partie höchstens { Days } an.
       *[false] Urlaub hält eine Uhr pro Partie höchstens { Days } an.
    }
EventNoVacation = Urlaub, der erst während einer Partie angemeldet wird, hält ihre Uhr nicht an.
EventStartsAt = { $season ->
        [1] Los geht es am { $when }.
       *[other] Saison { $season } beginnt am { $when }.
    }
EventStartsOnWord = Los geht es, sobald die Klubleitung das Zeichen gibt.
EventAwaitsEntries = Die Anmeldung für Saison { $season } ist offen.
EventAbout = { $format } auf { $size }.
EventInPlay = Gerade läuft { $stage }, mit { $to_play ->
        [one] einer offenen Partie.
       *[other] { $to_play } offenen Partien.
    }
EventWasCancelled = Das Turnier wurde abgesagt.
LeagueWasStopped = Die Liga wurde während Saison { $season } abgebrochen.
EventHasEnded = Die Partien sind beendet.
EventWon = { $season ->
        [0] „{ $event }“ ist beendet. Der Sieg geht an { $winners }.
       *[other] Saison { $season } von „{ $event }“ ist beendet. Der Sieg geht an { $winners }.
    }
EventOverWithoutWinner = { $season ->
        [0] „{ $event }“ ist beendet, ohne eindeutigen ersten Platz.
       *[other] Saison { $season } von „{ $event }“ ist beendet, ohne eindeutigen ersten Platz.
    }
StageRound = Runde { $round } von { $rounds }
StageKnockout = { $to_come ->
        [0] das Finale
        [1] das Halbfinale
       *[other] Runde { $round }
    }
StageSeason = Saison { $season }
StageDivision = Division { $division } der Saison { $season }
StageAllGames = die einzige Runde
EventGame = Hier ist deine Partie gegen { $opponent } für { $stage } bei „{ $event }“.
EventGameReplayed = Sie wird neu gespielt, weil eure Partie ohne Ergebnis endete.
EventGameIsRematch =
    Ihr seid schon aufeinandergetroffen, aber ohne Wiederholung ließ sich die Runde nicht auslosen.
EventAbortIsResigning = Hier gilt `partie abbrechen` als Aufgabe.
EventBye = { $is_paid ->
        [true] Bei „{ $event }“ hast du für { $stage } ein Freilos, das dir einen Punkt bringt.
       *[false] Bei „{ $event }“ hast du für { $stage } ein Freilos und kommst kampflos weiter.
    }
EventWalkover =
    Dein Gegenüber für { $stage } hat „{ $event }“ verlassen, darum gewinnst du dort kampflos.
EventPosition = Bei „{ $event }“ hast du { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    } und stehst auf Platz { $rank } von { $players }.
EventAwaitsRound = Die nächste Runde beginnt, wenn die anderen Partien beendet sind.
KnockoutPosition = { $state ->
        [out] Bei „{ $event }“ bist du ausgeschieden. Ich sage dir Bescheid, wer gewinnt.
        [playing] Bei „{ $event }“ bist du weiter dabei, und deine nächste Partie hat begonnen.
       *[waiting]
            Bei „{ $event }“ bist du eine Runde weiter. Deine nächste Partie beginnt, sobald dein
            Gegenüber feststeht.
    }
NextSeasonDivision = { $movement ->
        [up] Du steigst in Division { $division } auf.
        [down] Du steigst in Division { $division } ab, falls kein Platz frei wird.
       *[stays] Du bist für Division { $division } angemeldet.
    } Wenn du lieber nicht mitspielst, antworte mit `turnier verlassen { $event }`.
NextSeasonNotEntered =
    Du bist dafür nicht angemeldet. Um mitzuspielen, antworte mit `teilnehmen { $event }`.
StandingsTitle = { $state ->
        [playing] Zwischenstand
        [over] Endstand
       *[stopped] Stand beim Abbruch
    }
SeasonStandingsTitle = { $state ->
        [playing] Saison { $season }: Zwischenstand
        [over] Saison { $season }: Endstand
       *[stopped] Saison { $season }: Stand beim Abbruch
    }
DivisionTitle = Division { $division }
StandingRow = { $you ->
        [true] { $name } (du)
       *[false] { $name }
    }, { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
StandingRowTied = { $row } (Feinwertungen { $first } und { $second })
StandingRowWith = { $row }, { $remark ->
        [withdrawn] zurückgetreten
        [up] steigt auf
       *[down] steigt ab
    }
KnockoutRow = { $you ->
        [true] { $name } (du)
       *[false] { $name }
    }, { $state ->
        [winner] Turniersieg
        [in] noch dabei ({ $stage })
        [withdrawn] zurückgetreten
       *[out] ausgeschieden ({ $stage })
    }
TieBreaks = { $format ->
        [knockout] Die Reihenfolge richtet sich danach, wer wie weit gekommen ist.
        [swiss]
            Bei Gleichstand zählen die Punkte aller, gegen die man gespielt hat, dann die Punkte
            derer, die man besiegt hat.
       *[other]
            Bei Gleichstand zählt der direkte Vergleich, dann zählen die Punkte derer, die man
            besiegt hat.
    }
UnplayedRoundsInTieBreaks =
    Eine Runde ohne gespielte Partie zählt wie ein Gegenüber mit den eigenen Punkten, aber höchstens
    so viel wie das angesetzte Gegenüber oder, wenn es keines gab, einen halben Punkt je bisheriger
    Runde. Wer zurückgetreten ist, zählt für jede spätere Runde einen halben Punkt mehr.
SeedsDecideMovement =
    Bleibt es beim Gleichstand, steigt zuerst auf und zuletzt ab, wer höher gesetzt ist. Gesetzt
    wird nach der Vorsaison, bei Neuen nach der Wertungszahl.
GamesAnnulled =
    Die Partien von { $names } zählen nicht, weil weniger als die Hälfte davon gespielt wurde.
NoEvents = Im Klub gibt es gerade kein Turnier und keine Liga.
EventRow = { $is_entered ->
        [true] { $about } Du bist dabei.
       *[false] { $about }
    }
HowToEnter = Um mitzuspielen, antworte mit `teilnehmen { $event }`.
HowToSeeStandings =
    Wer mitspielt und wie es steht, siehst du zum Beispiel mit `turnierstand { $event }`.
HowToWithdraw = Wenn du lieber nicht mitspielst, antworte mit `turnier verlassen { $event }`.
EntriesSoFar = { $count ->
        [0] Noch hat sich niemand angemeldet.
        [one] Bisher hat sich { $names } angemeldet.
       *[other] Bisher haben sich { $count } angemeldet: { $names }.
    }
EnteredEvent = { $by_organiser ->
        [true] Die Klubleitung hat dich für „{ $event }“ angemeldet.
       *[false] Du hast dich für „{ $event }“ angemeldet.
    }
StartWillBeAnnounced = Ich schreibe dir, wenn es losgeht.
EnteredLate =
    Das Turnier läuft schon, darum steigst du ohne Punkte in Runde { $round } von { $rounds } ein.
    Ich schicke dir dein Brett, wenn die laufende Runde beendet ist.
BackInEvent = Du bist bei „{ $event }“ wieder dabei und spielst ab der nächsten Runde mit.
AlreadyEntered = { $you ->
        [true] Du bist bei „{ $event }“ schon dabei.
       *[false] { $name } ist bei „{ $event }“ schon dabei
    }
EntriesClosed = { $is_over ->
        [true] „{ $event }“ ist beendet.
       *[false] „{ $event }“ hat begonnen und nimmt niemanden mehr auf.
    }
AskToEnterLate =
    „{ $event }“ hat begonnen, aber die Klubleitung kann dich noch für Runde { $round } anmelden. Um
    darum zu bitten, antworte mit `klubleitung Bitte meldet mich für { $event } an`.
AskToBeLetBack =
    Die Klubleitung hat dich aus „{ $event }“ herausgenommen, und nur sie kann dich wieder anmelden.
    Um darum zu bitten, antworte mit `klubleitung Bitte meldet mich für { $event } an`.
EventIsFull = Bei „{ $event }“ sind alle { $limit } Plätze vergeben.
Withdrawn = { $games ->
        [0] Du bist von „{ $event }“ zurückgetreten.
        [one] Du bist von „{ $event }“ zurückgetreten und hast deine Partie dort aufgegeben.
       *[other]
            Du bist von „{ $event }“ zurückgetreten und hast deine { $games } Partien dort
            aufgegeben.
    }
NotInEvent = Bei „{ $event }“ hast du nichts zu spielen, du musst also nicht zurücktreten.
LeftEvent = { $you ->
        [true] Du bist nicht mehr bei „{ $event }“, darum geht diese Partie an dein Gegenüber.
       *[false] { $name } hat „{ $event }“ verlassen, darum geht diese Partie an dich.
    }
ForfeitNotRated = Diese Partie wird nicht gewertet.
LeaversGamesAnnulled =
    Von den Partien der zurückgetretenen Person wurde weniger als die Hälfte gespielt, darum zählt
    keine davon für die Tabelle.
StandingsCorrected =
    Die Klubleitung hat ein Ergebnis korrigiert, und so sieht die Tabelle jetzt aus.
MatchWithdrawn =
    Die Klubleitung hat ein früheres Ergebnis korrigiert, darum entfällt diese Begegnung.
NoShowDropped =
    Da du nicht angetreten bist, setze ich bei „{ $event }“ keine Partien mehr für dich an. Mit
    `teilnehmen { $event }` steigst du wieder ein.
PlayerWithdrew = { $name } ist von „{ $event }“ zurückgetreten.
PlayerDroppedAsAbsent =
    { $name } ist bei „{ $event }“ nicht angetreten und bekommt dort keine Partien mehr.
DropoutsAreInStatus =
    Du musst nichts tun. Ich schreibe dazu höchstens einmal am Tag je Turnier, und `admin status`
    nennt alle, die ausgestiegen sind.
DropoutsOfEvent = „{ $event }“ ({ $count }): { $names }
RemovedFromEvent = Die Klubleitung hat dich aus „{ $event }“ herausgenommen.
EventCancelled = Die Klubleitung hat „{ $event }“ abgesagt.
LeagueStopped =
    Die Klubleitung hat „{ $event }“ beendet. Die Tabelle der Saison { $season } bleibt als letzte
    stehen.
EventRescheduled = Die Klubleitung hat für „{ $event }“ einen neuen Termin festgelegt.
EventPostponed =
    „{ $event }“ hat weniger als zwei Anmeldungen, darum ist der Start auf { $until } verschoben.
EventLacksPlayers = „{ $event }“ hat immer noch weniger als zwei Anmeldungen und fällt darum aus.
NoSuchEvent = Ein Turnier namens { $name } gibt es nicht. Die Liste bekommst du mit `turniere`.
NameTheEvent = Schreib den Namen des Turniers dazu. Die Liste bekommst du mit `turniere`.
WhichEvent = Das passt auf { $names }. Nenne den ganzen Namen des Turniers.

## Accounts

Renamed = Du heißt jetzt { $name }.
BadName =
    Ein Name besteht aus 2 bis 40 Buchstaben, Ziffern, Leerzeichen, Punkten, Bindestrichen oder
    Apostrophen. Er beginnt und endet mit einem Buchstaben oder einer Ziffer.
NameTaken = Der Name { $name } ist vergeben oder sieht einem vergebenen zu ähnlich.
NameIsATitle = Diesen Namen darf nur die Klubleitung tragen.
SettingSaved = Die Einstellung ist gespeichert.
LanguageChosen = Ab jetzt schreibe ich dir auf Deutsch.
YourLanguage = Ich schreibe dir auf Deutsch. Du kannst jede dieser Sprachen wählen.
UnknownLanguage = Diese Sprache kenne ich nicht.
LanguageNeedsReply = Um deine Sprache zu ändern, schick das noch einmal als Antwort auf diese Mail.
OtherLanguages = Möchtest du lieber eine andere Sprache?
ProfileLanguage = Sprache
ProfileName = Name
ProfileBulletin = Rundbrief
ProfileAnnouncements = Ankündigungen
ProfilePublic = Öffentlich
NameOnPages = { $is_shown ->
        [true] an: Die Webseiten des Klubs zeigen deinen Namen
       *[false] aus: Mitglieder sehen deinen Namen, die Webseiten zeigen ihn nicht
    }
ProfileBlocked = Blockiert
ProfileAddress = Adresse
ProfileRating = Wertungszahl
ProfileReceipts = Bestätigungen
ProfilePictures = Bilder
ProfileBoard = Ansicht
ProfileColors = Farben
BothColors = { Black } und { White }
ProfileDigest = Tagesmail
ReceiptsAuto = auto: bei einfachen Zügen nur am Anfang
BoardPosture = { $slanted ->
        [true] schräg
       *[false] aufrecht
    }
DigestHour = täglich um { $hour } Uhr; bis dahin steht deine Bedenkzeit still
ProfileTimeZone = Zeitzone
ProfileVacation = Urlaub
Switch = { $on ->
        [true] an
       *[false] aus
    }
VacationDaysLeft = dieses Jahr noch { Days }
VacationUntil = bis { $until }; { $left }
ProfileBooking = Geplanter Urlaub
BookedDays = vom { $first } bis { $last }
ProfilePause = Uhren
PausedUntil = von der Klubleitung angehalten bis { $until }
AddressAsked =
    Ich habe an diese Adresse geschrieben. Um sie hinzuzufügen, antworte von dort mit `ja`.
AskToAdopt =
    { $name } spielt hier Hex und möchte diese Adresse zum eigenen Konto hinzufügen. Wenn du das
    bist, antworte mit `ja`. Wenn nicht, ignoriere diese Mail.
AddressAdded =
    Du kannst jetzt von dieser Adresse aus als { $name } spielen. Meine Mails gehen an die Adresse,
    von der du zuletzt geschrieben hast.
OwnAddressAdded =
    Du kannst jetzt auch von { $address } aus spielen. Meine Mails gehen an die Adresse, von der du
    zuletzt geschrieben hast.
OtherAddressHasAccount =
    Diese Adresse hat inzwischen ein eigenes Konto, darum kann ich sie nicht zu deinem hinzufügen.
AddressRemoved = Diese Adresse gehört nicht mehr zu deinem Konto.
AddressIsYours = Diese Adresse gehört schon zu deinem Konto.
AddressHasAccount =
    Diese Adresse hat ein eigenes Konto. Wenn du es nicht mehr brauchst, antworte zuerst von hier
    aus mit `konto löschen`.
CannotAskAddress =
    An diese Adresse kann ich jetzt nicht schreiben: Sie wurde erst kürzlich gefragt oder möchte
    keine Mails von mir.
NotYourOtherAddress =
    Das ist keine deiner weiteren Adressen. Die Adresse, von der du schreibst, lässt sich nicht
    entfernen.
Stopped = Ich schicke keine Mails mehr an diese Adresse.
StoppedWithGames = { $games ->
        [one]
            Du hast eine laufende Partie. Deine Uhr steht still, und ich sage deinem Gegenüber und
            der Klubleitung Bescheid.
       *[other]
            Du hast { $games } laufende Partien. Deine Uhren stehen still, und ich sage der
            jeweiligen Gegenseite und der Klubleitung Bescheid.
    } Nach mindestens 14 Tagen, am { $until }, geht ohne Wertung verloren, was noch nicht beendet
    ist, samt jedem Ranglisten- oder Turnierplatz, der davon abhängt.
HowToResume =
    Heb diese letzte Mail auf: Wenn du es dir anders überlegst, antworte darauf mit irgendeinem
    Befehl, etwa `partien`.
YourData = Die angehängte Datei enthält alles, was ich über dich speichere. Kurz gefasst:
Deleted =
    Dein Konto ist gelöscht, samt deinen Adressen und meinen Kopien deiner Mails. Wer gegen dich
    gespielt hat, behält die Partien, ohne deinen Namen.
OpponentDeleted = Das Konto deines Gegenübers wurde gelöscht. Das zählt als Aufgabe.
SignedUp =
    Du bist als { $name } angemeldet, und dein Passwort ist gespeichert. Die Befehle bekommst du mit
    `hilfe pbem`.
PasswordChanged = Dein Passwort ist geändert.
WrongPassword = Name und Passwort passen nicht zusammen, darum habe ich den Befehl nicht ausgeführt.
TooManyGuesses =
    Für diesen Namen kamen zu viele falsche Passwörter. Warte eine Stunde oder antworte auf eine
    meiner Mails, dafür brauchst du kein Passwort.

## Joining

MembershipSubject = Hex: Mitgliedschaft
OnlyForMembers = Das ist den Mitgliedern des Klubs vorbehalten.
NamesAreForMembers =
    Damit würdest du die Namen der Mitglieder sehen, und das darf nur, wer selbst dabei ist. Um
    beizutreten, antworte mit `rangliste beitreten` für einen Platz in der Rangliste oder mit
    `spielen` für eine Partie gegen den Bot.
ByInvitationOnly =
    Danke für deine Mail. In diesen Hex-Klub kommt man nur auf Einladung, darum kann ich keine
    Partie für dich beginnen. Wenn du ein Mitglied kennst, bitte es, mit der Klubleitung zu
    sprechen. Wenn du selbst Mitglied bist, schreib bitte von der Adresse, an die meine Mails gehen.
RequestPassedOn =
    Danke für deine Mail. In diesem Hex-Klub entscheidet die Klubleitung über neue Mitglieder, darum
    habe ich deine Anfrage weitergegeben. Du hörst von mir, sobald sie entschieden hat.
RequestDeclined =
    Die Klubleitung hat deine Beitrittsanfrage nicht angenommen. Danke für dein Interesse.
OnlyOrganisersInvite =
    Diese Adresse gehört keinem Mitglied, und in diesem Klub lädt nur die Klubleitung ein. Um sie zu
    fragen, antworte mit `klubleitung` und deiner Nachricht.
SponsorshipPassedOn =
    { $address } ist kein Mitglied, darum habe ich die Klubleitung um die Aufnahme gebeten. Ich sage
    dir, wie sie entscheidet.
SponsoredHasJoined =
    { $name } ist jetzt Mitglied. Mit `herausfordern { $name }` schickst du eine Einladung.
SponsoredDeclined = Die Klubleitung hat entschieden, { $address } nicht aufzunehmen.
WelcomeSubject = Willkommen bei { $club }
YouAreAMember =
    Die Klubleitung hat dich in diesen Klub aufgenommen. Hier spielen wir das Brettspiel Hex per
    E-Mail.
YourRung = Du stehst auf Platz { $rung } der Rangliste.
YourRating = Deine Wertungszahl ist { $rating }.
HowToBegin = Antworte einfach auf diese Mail: { $on_ladder ->
        [true] `rangliste` zeigt, wen du herausfordern kannst,
       *[false] `rangliste beitreten` bringt dich in die Rangliste,
    } `spielen` beginnt eine Partie gegen den Bot, und `hilfe` nennt alles Weitere. Wenn du keine
    Mails mehr willst, antworte mit `abbestellen`.
YourPublicName = { $is_public ->
        [true] Dein öffentlicher Name hier ist { $name }.
       *[false] Sobald du antwortest, ist dein öffentlicher Name hier { $name }.
    }
OfferName = Wenn du lieber { $name } heißen willst, antworte mit `name { $name }`.
HowToRename = Um ihn zu ändern, antworte mit `name` und einem neuen Namen.
WhatIsPublic =
    Alle können deinen Namen, deine Wertungszahl und deine Partien sehen, aber nicht deine Adresse.
    Mit `öffentlich aus` erscheint dein Name nicht im Web.
WhatTheKeyIs =
    Der Schlüssel unten beweist, dass eine Antwort von dir kommt, du brauchst also kein Passwort.
    Leite meine Mails nicht weiter.
WelcomeToClub = Willkommen bei { $club }.
HouseRules = Klubregeln
ClubLink = Mehr über den Klub

## Other people

PlayersSubject = Hex: wer hier spielt
PlayersCount = Der Klub hat { $total } { $total ->
        [one] Mitglied
       *[other] Mitglieder
    }.{ $is_cut ->
        [true] {" "}Diese { $shown } suchen eine Partie oder haben zuletzt geschrieben.
       *[false] {""}
    }
PlayerRating = { $provisional ->
        [true] Wertungszahl etwa { $rating }.
       *[false] Wertungszahl { $rating }.
    }
PlayerRung = Platz { $rung }.
PlayerFurtherRung = Platz { $rung } in { $ladder-dat }.
PlayerAway = Im Urlaub.
PlayerSeeks = Sucht eine Partie: `partiesuche { $terms }`.
PlayerRecord = Von euren Partien hast du { $wins } gewonnen und { $losses } verloren.
PlayerNeverMet = Ihr habt noch nicht gegeneinander gespielt.
PlayerBlocked = Du hast diese Person blockiert.
PlayersHint = Um jemanden einzuladen, antworte mit `herausfordern` und dem Namen.
PlayerHint = Mit `herausfordern { $name }` lädst du diese Person zu einer Partie ein.
Blocked =
    { $name } kann dich nicht mehr einladen und dir keine Nachrichten mehr schicken. Laufende
    Partien gehen weiter, und Herausforderungen in der Rangliste bleiben möglich. Mit
    `kontakt freigeben { $name }` hebst du das auf.
Unblocked = { $name } kann dich wieder einladen und dir Nachrichten schicken.
NotBlocked = Du hast { $name } nicht blockiert.
BlockYourself = Du kannst dich nicht selbst blockieren.
NoteSentSubject = Hex: deine Nachricht an die Klubleitung
NotePassedOn = { $with_game ->
        [true]
            Ich habe deine Nachricht an die Klubleitung weitergegeben, samt dem übrigen Text
            dahinter, deiner Adresse und der Partie.
       *[false]
            Ich habe deine Nachricht an die Klubleitung weitergegeben, samt dem übrigen Text
            dahinter und deiner Adresse.
    }
NoteChatPassedOn = Sie bekommt auch, was ihr beide zuletzt in dieser Partie geschrieben habt.
NoteIsEmpty = Es gab nichts weiterzugeben. Bitte schreib deine Nachricht hinter den Befehl.
NoOrganisers =
    Dieser Klub hat mir keine Adresse der Klubleitung genannt, darum konnte ich das nicht
    weitergeben.
TooManyNotes = Mehr Nachrichten an die Klubleitung lasse ich an einem Tag nicht zu.

## Questions for the coach

FairPlay = Bei einer laufenden Partie zwischen Menschen hilft der Trainer nicht. { $is_why ->
        [true] Um dein Gegenüber zu fragen, schreib `chat` vor deine Worte.
       *[false] Antworte mit `auswertung`, sobald sie vorbei ist.
    }
NoMoveToExplain =
    Einen solchen Zug kann ich nicht erklären. `warum` gilt für den letzten Stein, `warum f6` für
    einen gesetzten Stein oder ein freies Feld.
LikeLiveGame =
    Das ähnelt zu sehr einer Partie, die hier gerade zwischen Menschen läuft. Der Trainer kann erst
    helfen, wenn sie vorbei ist.
TooEarlyToReview =
    Diese Partie läuft noch, und eine Auswertung gibt es erst danach. Für die aktuelle Stellung
    antworte mit `analyse`.
NothingToReview = In dieser Partie gibt es keinen Zug auszuwerten.
NoFinishedGame = Du hast noch keine Partie beendet.
TooManyQuestions =
    Du hast innerhalb eines Tages die Höchstzahl an Tipps, Analysen und Auswertungen ({ $limit })
    erreicht. Rätsel und Lektionen sind unbegrenzt.
JudgeStoodIn =
    Sonst fragt der Trainer dieses Klubs die Engine { $engine }, doch sie konnte hier nicht
    antworten. Diese Zahlen stammen darum von meiner eigenen Engine und können von früheren
    abweichen.
CoachFailed =
    Tut mir leid: An dieser Stellung ist der Trainer gescheitert. Der Fehler ist protokolliert.
UnreadableRecord = Diese Notation konnte ich nicht lesen: { $why }.

## Going on from one of the coach's mails

VariationBoard = Das ist die Stellung nach { $variation }, gespielt ab Zug { $number }.
LatestBoard = Das ist die letzte Stellung der Partie, nach { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    }.
LineIsWon = Hier hat { $winner } eine vollständige Kette.
LineIsOver = Hier ist eine Kette vollständig, die Partie ist also zu Ende.
PositionToGoOnFrom = Eine Antwort geht von dieser Stellung aus.
CellIsMove = Antwortest du mit einem Feld, ist das dein Zug in der Partie.
CellIsVariation = In keiner Partie wird dabei gezogen.
PromptAfterHint =
    Um Züge nur auszuprobieren, schreibe `analyse f6` oder `analyse f6 e7`. Mit `tiefer` rechne ich
    länger.
PromptInStudy =
    Antworte mit einem oder mehreren Feldern, um von hier eine Variante zu verfolgen, oder mit
    `zurück`, `warum nicht f6` oder `tiefer`.
PromptAfterReview =
    Um einen Wendepunkt zu untersuchen, antworte mit dem besseren Zug und beliebigen Folgezügen oder
    mit `zurück zu { $number }`. Mit `tiefer` prüfe ich die ganze Partie länger.
PromptAfterChain =
    Für eine frühere Stellung antworte `zurück`, `zurück 4` für vier Züge oder `zurück zu 5` für die
    Stellung vor Zug 5.
StudyFromHereButton = Ab Zug { $number } untersuchen
TurningPointLink = Die Stellung vor Zug { $number } auf HexWorld
PlayFromHereButton = Ab hier gegen den Bot spielen
CannotGoBack = So weit geht es nicht zurück. Die Zahl der Züge vor dieser Stellung ist { $moves }.
NothingToGoOnFrom =
    Sende `zurück` als Antwort auf eine Mail des Trainers, damit ich weiß, von wo aus.
StudyForgotten =
    Die Stellung dieser Mail habe ich nicht mehr. Um dort weiterzumachen, sende `analyse` mit ihrem
    HexWorld-Link.
LookedDeeper = Das ist die tiefere Prüfung, mit bis zu { $factor }-mal so viel Aufwand.
AlreadyDeepest =
    Tiefer kann ich hier nicht rechnen. Um mehr zu erfahren, verfolge die Variante ein, zwei Züge
    weit und frage dort.
AlreadyLookingDeeper =
    Diese Frage habe ich schon. Ich schreibe dir, wenn die tiefere Prüfung fertig ist.
LookingDeeper =
    Ich rechne tiefer und schreibe dir, wenn ich fertig bin. Das dauert ab dem Beginn etwa
    { $usual }, höchstens { $longest }.
DeeperQueue = Die Zahl solcher Fragen, die schon warten, ist { $ahead }.

## Why a game record cannot be read. Each follows a colon, so it starts with a capital.

OversizedRecord = Sie ist größer als 1 MB
RecordInUnknownFormat = Sie ist weder SGF noch ein HexWorld-Link noch ein Textbrett
RecordInUnknownCharset = Ihr Zeichensatz `{ $charset }` ist unbekannt; speichere sie als UTF-8
RecordNotInCharset =
    die Datei ist nicht in { $charset } und nennt keinen anderen Zeichensatz; speichere sie als
    UTF-8, oder importiere sie mit `--encoding windows-1252` (per Mail schick
    `admin import --encoding windows-1252`)
CollectionTooLarge = die Datei ist größer als { $megabytes } MB; teile sie auf
CollectionTooLong = die Datei hat mehr als { $limit } Partien; teile sie auf
CollectionTooBroken = mehr als { $limit } Partien darin sind beschädigt oder keine Hex-Partien
RecordFaultInSgf = { $fault } (Zeile { $line }, Spalte { $column })
RecordFaultInLink = { $fault } (Zeichen { $character } nach dem #)
RecordFaultInBoard = { $fault } (Zeile { $line })
RecordNotASize = `{ $text }` ist keine Brettgröße
RecordNotSquare =
    Das Brett hat { $columns }x{ $rows } Felder, aber seine Seiten müssen gleich lang sein
RecordSizeOutOfRange = Die Brettgröße ist { $side }, möglich sind aber nur 2 bis 26
RecordOfOtherGame = `GM[{ $text }]` steht für ein anderes Spiel; Hex hat die Nummer 11
RecordNotAMove = `{ $text }` beginnt nicht mit einem Zug
RecordNotACell = `{ $text }` ist kein Feld
RecordNotAColor = `{ $text }` ist keine Farbe
RecordTooManySteps = Es sind mehr als { $limit } Züge und Steine
RecordCellOffBoard = { $cell } liegt außerhalb des { $size }-Bretts
RecordCellTaken = { $cell } ist schon besetzt
RecordBadSwap = Ein Tausch ist nur möglich, wenn genau ein Stein auf dem Brett liegt
RecordRowMissing = Reihe { $row } des Bretts fehlt oder ist beschädigt
RecordRowUneven = Reihe { $row } hat { $cells } { $cells ->
        [one] Feld
       *[other] Felder
    }, Reihe 1 aber { $side }
SgfNotClosed = Am Ende fehlt die schließende Klammer `)`
SgfTooDeep = Die Varianten sind mehr als { $limit } Ebenen tief verschachtelt
SgfStrayCharacter = `{ $text }` gehört nicht an diese Stelle
SgfNameWithoutValue = `{ $text }` hat keinen Wert in eckigen Klammern
SgfValueWithoutName = Vor einem Wert fehlt der Name der Eigenschaft
SgfValueNotClosed = Eine Klammer `[` wird nie geschlossen

## The coach's advice

Mover = { $you ->
        [true] du
       *[false] { $color }
    }
    .akk = { $you ->
        [true] dich
       *[false] { $color }
    }
# The value stands before a feminine noun: "deine Kette", "die weiße Kette". `.pl` stands before a
# plural, `.mascakk` and `.mascdat` before "Stein", and `.akk` and `.dat` name the player instead.
# `.chance` is the whole phrase for the winning chance, and `.can` is "kannst du" or "kann Weiß".
Movers = { $you ->
        [true] deine
       *[false] die { $color-stem }e
    }
    .pl = { $you ->
        [true] deine
       *[false] die { $color-stem }en
    }
    .mascakk = { $you ->
        [true] deinen
       *[false] den { $color-stem }en
    }
    .mascdat = { $you ->
        [true] deinem
       *[false] dem { $color-stem }en
    }
    .akk = { $you ->
        [true] dich
       *[false] { $color }
    }
    .dat = { $you ->
        [true] dir
       *[false] { $color }
    }
    .chance = { $you ->
        [true] deine Gewinnchance
       *[false] die Gewinnchance von { $color }
    }
    .can = { $you ->
        [true] kannst du
       *[false] kann { $color }
    }
TheEdge = den { TheEdge.side } Rand
    .dat = dem { TheEdge.side } Rand
    .side = { $board ->
        [upright] { $edge ->
            [top] rechten oberen
            [bottom] linken unteren
            [left] linken oberen
           *[right] rechten unteren
        }
       *[other] { $edge ->
            [top] oberen
            [bottom] unteren
            [left] linken
           *[right] rechten
        }
    }
GreenCell = { $board ->
        [text] mit o markiert
       *[other] das grüne Feld
    }
ReasonCompletes = vollendet { $own } Kette
ReasonBlocks = stoppt { $their } Kette, der nur ein Stein zum Sieg fehlt
ReasonSavesBridge = rettet { $own } Brücke zwischen { $from } und { $to-dat }
ReasonSecures = verbindet { $own-pl } Ränder, sodass nur noch Brücken zu füllen sind
ReasonConnects = verbindet { $own-pl } Ränder, mit einer Antwort auf jede Blockade
ReasonLadder = treibt eine Leiter voran, die zu { $own-mascdat } Stein auf { $escape } läuft
ReasonStopsThreat = pariert { $their } Drohung, mit { $key } beide Ränder zu verbinden
ReasonTakesKey = besetzt das Feld, das { $their-pl } Ränder verbunden hätte
ReasonBreaksLadder = stoppt { $their } Leiter, die von { $from } bis { $escape } gelaufen wäre
ReasonCuts = durchtrennt { $their } Brücke zwischen { $from } und { $to-dat }
ReasonEscape = ist eine Leiterhilfe für { $own } Leiter ab { $from }
ReasonThreatens = droht, { $own-pl } Ränder mit { $key } zu verbinden
ReasonJoins = verbindet { $own-pl } Steine auf { $one } und { $other }
ReasonLinks = verbindet { $own-mascakk } Stein auf { $from } sicher mit { $to-dat }
ReasonTemplate = erreicht { $edge } { $row ->
        [2] über eine Brücke
        [3] sicher von der dritten Reihe aus (eine Zikkurat)
       *[other] sicher von Reihe { $row } aus
    }
ReasonBridges = baut eine Brücke zu { $own-mascdat } Stein auf { $stone }
ReasonDenies =
    besetzt das Feld, das { $their-mascakk } Stein auf { $from } mit { $to-dat } verbunden hätte
ReasonResists = dringt in { $their } Verbindung ein und verlangt die richtige Antwort
ReasonIntrudes = dringt in { $their } Verbindung zwischen { $from } und { $to-dat } ein
MoveDoes = Dieser Zug { $reason }.
NamedMoveDoes = Der Zug { $cell } { $reason }.
MoveAlsoDoes = Und er { $reason }.
MoveForestalls = { $is_same_cell ->
        [true]
            Dieser Zug nimmt das Feld, das ich auch für { $who-akk } wählen würde. Ohne ihn würde
            ich { $moves } erwarten.
       *[false]
            Dieser Zug kommt wohl { $reply } zuvor, das ich sonst für { $who-akk } wählen würde.
            Ohne ihn würde ich { $moves } erwarten.
    }
OnlyAnEstimate = { $doubt ->
        [opening] So früh in der Partie ist das nur eine grobe Schätzung.
        [large_board] Auf einem so großen Brett ist das nur eine grobe Schätzung.
       *[none] Das ist eine Schätzung und kein Beweis.
    }
ExpectedLine = Die Zahlen zeigen die Züge, die ich erwarte: { $moves }.
ShadedRoom = { $board ->
        [text] Die mit * markierten Felder sind der Raum für { $own } Verbindung.
       *[other] Die violetten Felder sind der Raum für { $own } Verbindung.
    }
OpeningProved = { $wins ->
        [true] gewinnt nachweislich
       *[false] verliert nachweislich
    }
OpeningEstimated = gewinnt nach meiner Schätzung etwa { $percent } % der Partien
FirstStoneJudged = Ein erster Stein auf { $cell } { $worth }, { $is_worth_taking ->
        [true] ein Tausch lohnt sich also.
       *[false] ein Tausch lohnt sich also nicht.
    } Mit Tauschregel ist ein erster Zug gut, wenn er gerade zu schwach zum Übernehmen ist.
AdviceSwap = Der beste Zug ist `tauschen`: Der Stein auf { $cell } { $worth }.
AdviceNoSwap = Ein Tausch lohnt sich nicht: Der Stein auf { $cell } { $worth }.
AdviceProved = { $wins ->
        [true] Es ist bewiesen, dass { $best } für { $who-akk } gewinnt.
       *[false]
            Es ist bewiesen, dass für { $who-akk } jeder Zug verliert. Am zähesten scheint mir
            { $best }.
    }
AdviceEstimated =
    Für { $who-akk } gefällt mir { $best } am besten, mit einer Gewinnchance von etwa { $chance }.
AdviceRevised =
    Bei genauerem Hinsehen hat sich mein Urteil geändert. Zuvor hatte ich { $own-chance } hier auf
    { $chance } geschätzt.
AdviceBestRevised = Meine frühere Wahl war { $best }.
AdviceBestTry = Der beste Versuch für { $who-akk } ist { $best }.
MoveWithReason = { $worth }: { $reason }
AdviceLegend = { $board ->
        [text]
            { $has_others ->
                [true]
                    Die Zahlen geben die Rangfolge der Züge an, und + markiert weitere, die ich
                    erwogen habe.
               *[false] Die Zahlen geben die Rangfolge der Züge an.
            }
       *[other] Je grüner ein Feld, desto besser.
    }
MapProved = Auf { $size } ist bewiesen, welche ersten Züge gewinnen.
MapEstimated = Diese Karte für { $size } ist nach meiner Suche geschätzt und nicht bewiesen.
MapStretched =
    Diese Karte für { $size } ist nach der für { $source }x{ $source } geschätzt und nicht bewiesen.
MapOffer = { $board ->
        [text] Wenn du eröffnest, wähle ein mit o markiertes Feld: { $cells }.
       *[other] Wenn du eröffnest, wähle ein grünes Feld: { $cells }.
    } { $proved ->
        [true]
            Diese Züge verlieren gegen perfektes Spiel, sind aber wohl am schwersten zu widerlegen.
       *[false] Die Zahlen sind die Gewinnchancen von { Black }.
    }
MapSwap = { $board ->
        [text] Tausche, wenn dein Gegenüber auf einem mit s markierten Feld eröffnet.
       *[other] Tausche, wenn dein Gegenüber auf einem rosa Feld eröffnet.
    }
MapLeave = Lass jeden anderen Stein liegen und antworte darauf.
ReviewRole = Du hast mit { $color } gespielt.
ReviewChart = So stand { $own-chance } nach jedem Zug.
ReviewProved = { $from_move ->
        [0] Die Partie war von Anfang an nachweislich für { $winner } gewonnen.
       *[other] Ab Zug { $from_move } war die Partie nachweislich für { $winner } gewonnen.
    }
ReviewUnproved = Wer aus der letzten Stellung gewonnen hätte, habe ich nicht bewiesen.
ReviewEstimates = { $is_large ->
        [true]
            Was ich nicht als bewiesen bezeichne, ist auf einem so großen Brett nur grob geschätzt.
       *[false] Was ich nicht als bewiesen bezeichne, ist geschätzt.
    }
ReviewRevised =
    Bei genauerem Hinsehen haben sich einige Zahlen geändert, die ich dir zuvor genannt habe.
ReviewCleared = { $count ->
        [1] Ich glaube nicht mehr, dass Zug { $moves } viel gekostet hat.
       *[other] Ich glaube nicht mehr, dass die Züge { $moves } viel gekostet haben.
    }
ReviewNoTurningPoint = { $you ->
        [true] Ich habe keinen einzelnen Zug gefunden, der dich viel gekostet hat.
       *[false] Ich habe keinen einzelnen Zug gefunden, der die Partie gedreht hat.
    }
LostOpening = Ein erster Stein auf { $cell } { $worth }, { $was_swapped ->
        [true] und dein Gegenüber hat ihn übernommen. Einen schwächeren hättest du behalten.
       *[false] du hättest also tauschen sollen.
    }
ReviewFileAttached =
    Die angehängte SGF-Datei enthält diese Auswertung, mit den Chancen nach jedem Zug und den
    Varianten. Hex-Programme wie HexGui können sie öffnen.
ChancesAfterMove =
    Meine Schätzung nach diesem Zug: { $black } für { Black } und { $white } für { White }.
ProvedAfterMove = Nach diesem Zug ist die Partie nachweislich für { $winner } gewonnen.
TurningPoint = Ein Wendepunkt in Zug { $number }
MoveIsGood =
    Ich sehe nichts wesentlich Besseres als { $cell }. Danach liegt { $own-chance } bei etwa
    { $chance }.
MoveIsProved = { $wins ->
        [true] Es ist bewiesen, dass { $cell } für { $own-akk } gewinnt.
       *[false]
            Es ist bewiesen, dass { $cell } für { $own-akk } verliert, aber jeder andere Zug auch.
    }
MoveInLostGame =
    Die Partie sieht für { $who-akk } nach jedem Zug verloren aus, aber { $stubbornest } ist zäher
    als { $cell }.
StubbornestMarked = Auf dem Brett ist { $cell } { $mark }.
MoveLosesProvedWin = Der Zug { $cell } macht aus einem bewiesenen Sieg eine bewiesene Niederlage.
MoveRisksProvedWin =
    Der Zug { $cell } lässt einen bewiesenen Sieg aus. Danach schätze ich { $own-chance } auf etwa
    { $after }.
MoveProvedToLose =
    Es ist bewiesen, dass { $cell } für { $own-akk } verliert. Davor schätze ich { $own-chance } auf
    etwa { $before }.
MoveLowersChance = Der Zug { $cell } senkt { $own-chance } von etwa { $before } auf { $after }.
RevisedBefore =
    Bei genauerem Hinsehen hat sich mein Urteil geändert. Zuvor hatte ich { $own-chance } vor
    { $cell } auf { $before } geschätzt.
RevisedAfter =
    Bei genauerem Hinsehen hat sich mein Urteil geändert. Zuvor hatte ich { $own-chance } nach
    { $cell } auf { $after } geschätzt.
RevisedBoth =
    Bei genauerem Hinsehen hat sich mein Urteil geändert. Zuvor hatte ich { $own-chance } vor
    { $cell } auf { $before } geschätzt und danach auf { $after }.
OpponentsLikelySlip = Das sieht nach einem Fehler aus, vielleicht hast du jetzt deine Chance.
OpponentsSlip = Das war ein Fehler, jetzt hast du deine Chance.
Punishment = Das { $own-can } mit { $answer } bestrafen.
BetterMove = { $is_marked ->
        [true] Besser ist { $better }, { $mark }.
       *[false] Besser ist { $better }.
    }
LikelyAnswer = Als Antwort erwarte ich { $answer } von { $own-dat }.
PreferredMove = { $is_marked ->
        [true] Mir gefällt { $better } besser, { $mark }.
       *[false] Mir gefällt { $better } besser.
    }
BetterLine = Danach würde ich { $moves } erwarten.
GoodMove = { $was_lost ->
        [true] Zäh verteidigt
       *[false] Gut gespielt
    }: { $cell } in Zug { $number }

## The coach's words to someone who plays a weak bot

HintTry = Ich empfehle dir { $cell } ({ $mark }).
HintOtherThreat =
    { $bot } kann auch auf { $cell } gewinnen. Vielleicht gehst du lieber mit `zurücknehmen` einen
    Zug zurück.
HintButton = { $cell } spielen
BotsMove = Der Zug { $cell } von { $bot } { $reason }.
ItDoes = Dieser Zug { $reason }.
PurposeModestOpening = ist nützlich, aber nicht so stark, dass der Bot tauscht
PurposeObstructs = stellt sich { $their-dat } in den Weg
PurposeAdvances = bringt { $own } Kette einen Stein näher ans Ziel
PurposePrepares = besetzt ein Feld, das beide Seiten gern hätten
WhatIsBridge =
    Eine Brücke ist eine Lücke, die sich auf zwei Feldern schließen lässt: Eines davon genügt.
ReviewWon = { $had_slip ->
        [true] Du hast gewonnen. Gut gespielt! Auf eines solltest du beim nächsten Mal achten.
       *[false] Du hast gewonnen, und ich habe keinen klaren Fehler gesehen. Gut gespielt!
    }
ReviewNoSlip = Ich habe in dieser Partie keinen klaren Fehler von dir gesehen. So ging sie zu Ende.
ReviewEarlier = Das allein hätte die Partie vielleicht nicht gerettet, schau also auch weiter vorn.
SlipMissedWin = In Zug { $number } hättest du mit { $better } gewinnen können.
SlipMissedBlock =
    In Zug { $number } war { $bot } einen Stein vom Sieg entfernt, und du hättest auf { $better }
    blockieren müssen.
SlipLostBridge =
    In Zug { $number } war { $bot } in deine Brücke zwischen { $from } und { $to-dat } eingedrungen,
    und { $better } hätte sie gerettet.
SlipWeaker = In Zug { $number } war { $better } stärker.
SlipPlayed = { $board ->
        [text] Du hast { $played } (mit x markiert) statt { $better } (mit o markiert) gespielt.
       *[other] Du hast { $played } (rosa) statt { $better } (grün) gespielt.
    }
SlipCut = { $bot } hat dann { $better } besetzt und dir den Weg abgeschnitten.
RetryButton = Noch mal ab Zug { $number }

## Labels in charts and printed boards

ChartTitle = Gewinnchance je Zug
ChartEven = gleich
ChartMove = Zug
ProgressTitle = Stufe des Bots je Partie
PrintedBlackEdges = { Black }: von oben nach unten
PrintedWhiteEdges = { White }: von links nach rechts

## Puzzles and exercises

LessonList = Jede Lektion ist kurz und endet mit einer Stellung, die du gewinnen sollst.
LessonRow = { $solved ->
        [true] { $title } (gelöst)
       *[false] { $title }
    }
PuzzleIntroduction = Das ist Rätsel { $number } von { $total }, Schwierigkeit: { $grade ->
        [easy] leicht
        [medium] mittel
       *[hard] schwer
    }. Du bist am Zug, und nur ein Zug gewinnt.
NoSuchPuzzle = Ein Rätsel mit dieser Nummer gibt es nicht. Sie reichen von 1 bis { $total }.
ExerciseTask = Jetzt du: Finde einen Zug, der gewinnt.
ExercisePrompt = { $part ->
        [html]
            Tippe auf ein Feld und sende die Mail, oder antworte mit seinem Buchstaben und seiner
            Zahl.
       *[text] Antworte mit Buchstabe und Zahl eines Felds oder mit { $has_moves ->
            [true] `tipp` oder `zurücknehmen`.
           *[false] `tipp`.
        }
    }
RulingSolved = { $complete ->
        [true] Gelöst! Mit { $played } ist deine Kette vollständig.
       *[false]
            Gelöst! Nach { $played } bist du nicht mehr aufzuhalten: Über jede markierte Lücke
            führen zwei Wege.
    }
RulingHolds =
    Richtig: { $played } gewinnt. { $defender } antwortet mit { $answer }. Wie geht es weiter?
RulingFails =
    Nicht ganz: { $played } verliert, weil { $defender } mit { $answer } antwortet. Versuch es noch
    einmal, oder lass es dir mit `warum` zeigen.
RulingClue = Ein Gewinnzug ist { $cell }, { $mark }.
WhyItFails = Auf { $tried } folgt { $answer }.
NothingTried =
    Probier einen Zug. Wenn er scheitert, zeigt dir `warum`, woran. Mit `tipp` verrate ich dir den
    nächsten.
RulingUnsettled =
    Ich konnte nicht beweisen, wer diese Stellung gewinnt, darum habe ich deinen letzten Zug
    zurückgenommen.
ReadyToPlay = Probier es jetzt in einer Partie aus.
LastLesson = Das war die letzte Lektion.
LessonButton = { $title } (Lektion)
PuzzleButton = An einem Rätsel üben
NextPuzzleButton = Nächstes Rätsel

## Lessons. `templates/lessons.txt` says where each paragraph stands among the boards.

lesson-goal-title = Das Ziel
lesson-goal-1 =
    Ihr setzt zu zweit abwechselnd je einen Stein auf ein freies Feld. Jeder Seite gehören zwei
    gegenüberliegende Ränder des Bretts. Wer die eigenen mit einer lückenlosen Kette aus Steinen
    verbindet, gewinnt.
lesson-goal-2 =
    Steine sind verbunden, wenn ihre Felder aneinandergrenzen. Deine Kette unten hat noch eine
    Lücke.

lesson-defence-title = Verteidigung ist Angriff
lesson-defence-1 =
    Prüfe vor jedem Zug, ob dein Gegenüber mit einem einzigen Stein gewinnen könnte. Wenn ja,
    besetze dieses Feld. Blockieren ist nie umsonst: Bei Hex gibt es kein Unentschieden, und wenn du
    jeden Weg versperrst, hast du gewonnen.
lesson-defence-2 =
    Blockiere früh und mit Abstand. Einen Stein direkt vor ihrer Spitze umgeht eine Kette einfach.
    Gegen die Steine von { White } auf a4 und b4 deckt das markierte Feld e3 beide Umwege ab.
lesson-defence-3 = Setz im Zweifel dorthin, wo dein Gegenüber am liebsten setzen würde.

lesson-bridges-title = Brücken
lesson-bridges-1 =
    Deine Steine auf c2 und b4 berühren sich nicht, aber jedes der beiden markierten Felder würde
    sie verbinden. Nimmt { White } das eine, nimmst du das andere. Das ist eine Brücke. Sie lässt
    sich nicht durchtrennen und überquert das Brett doppelt so schnell wie eine geschlossene Kette.
lesson-bridges-2 = Lass eine Brücke in Ruhe, bis sie angegriffen wird, und antworte dann sofort.

lesson-ladders-title = Leitern und Leiterhilfen
lesson-ladders-1 =
    Du erreichst b6, einen Schritt vor deinem Rand, und { White } blockiert. Du schiebst weiter nach
    c6 und d6, und { White } blockiert jedes Mal. Das ist eine Leiter. Für sich allein bringt sie
    dir nichts.
lesson-ladders-2 =
    Jetzt wartet auf f6 ein Stein von dir, mit zwei freien Feldern zwischen ihm und dem Rand. Die
    Leiter läuft auf ihn zu, und du bist durch. So ein Stein ist eine Leiterhilfe.
lesson-ladders-3 =
    Schau also voraus, bevor du schiebst. Fehlt eine Leiterhilfe, dann schaff dir eine, mit einem
    Zug, der zugleich etwas anderes droht.

lesson-row2-title = Eine Brücke zum Rand
lesson-row2-1 =
    Ein Stein kann sicher mit deinem Rand verbunden sein, ohne ihn zu berühren. Hier hat c3 zwei
    Wege dorthin, b4 und c4. Nimmt { White } den einen, nimm sofort den anderen.
lesson-row2-2 =
    Einen Stein samt den freien Feldern, die er braucht, nennt man Schablone. In der Übung hat
    { White } alle übrigen Felder und ist gerade in deine Schablone eingedrungen.

lesson-row3-title = Die Zikkurat
lesson-row3-1 =
    Dein Stein auf c2 steht in der dritten Reihe vom Rand. Solange die acht markierten Felder frei
    sind, lässt er sich nicht von diesem Rand abschneiden. Diese Form heißt Zikkurat. Ihr
    Spiegelbild funktioniert genauso.
lesson-row3-2 =
    Du kommst auf zwei Wegen weiter: mit einem Schritt nach b3 oder einer Brücke nach d3. Beide
    haben eine Brücke zum Rand und kein Feld gemeinsam. Stört { White } den einen Weg, nimm den
    anderen.

lesson-row4-title = Zum Rand aus Reihe vier
lesson-row4-1 =
    Dein Stein auf e4 steht in der vierten Reihe vom Rand. Solange die markierten Felder frei sind,
    lässt er sich nicht von diesem Rand abschneiden. Das Spiegelbild funktioniert genauso.
lesson-row4-2 =
    Dringt { White } ein, geh mit einem Schritt oder einer Brücke auf der anderen Seite in die
    dritte Reihe, wo du eine Zikkurat hast. Eine Blockade in der Mitte ist schwieriger und verlangt
    einen Zug, der nach beiden Seiten wirkt.

lesson-row5-title = Zum Rand aus Reihe fünf
lesson-row5-1 =
    Selbst g6 in der fünften Reihe lässt sich nicht vom Rand abschneiden, solange die markierten
    Felder frei sind. Darum ist die Mitte eines 11x11-Bretts so stark.
lesson-row5-2 =
    Niemand lernt alle Antworten auswendig. Geh mit einem Schritt oder einer Brücke in eine kleinere
    sichere Form, auf der Seite, die { White } in Ruhe gelassen hat. Such gegen eine Blockade in der
    Mitte nach einer Doppeldrohung.

lesson-swap-title = Tausch und Eröffnung
lesson-swap-1 =
    Der erste Zug ist ein großer Vorteil. Wer nachzieht, darf darum tauschen: den ersten Stein
    übernehmen, statt auf ihn zu antworten. Ein guter erster Zug ist gerade so schwach, dass sich
    das nicht lohnt.
lesson-swap-2 =
    Auf diesem Brett gewinnen die markierten ersten Züge, bei ihnen solltest du also tauschen. Die
    anderen verlieren. Mit `eröffnungen 11` bekommst du so eine Karte für 11x11.
lesson-swap-3 =
    Ein Stein am eigenen Rand ist schwach, weil er so wenig blockiert, außer in den Ecken e1 und a5.
    In der Übung hat { Black } zu schwach eröffnet, und du hast zu Recht nicht getauscht.

lesson-handicap-title = Spiel mit Vorgabe
lesson-handicap-1 =
    Die schwächere Seite kann mit einem Stein in der Mitte beginnen, ohne Tausch. Schreib `vorgabe`
    hinter `spielen` oder `herausfordern`, um den Stein zu bekommen, oder `vorgabe nachziehend`, um
    ihn zu geben. Solche Partien werden nicht gewertet.
lesson-handicap-2 =
    Von der Mitte aus kannst du zu jedem der sechs markierten Felder eine Brücke bauen, und dein
    Gegenüber kann nicht alle blockieren. Ist eine Seite versperrt, bau die Brücke zur anderen.

## What players hear of the organiser's decisions

Banned =
    Die Klubleitung hat dich gesperrt. Deine laufenden Partien enden ohne Ergebnis, Turnierpartien
    gelten als verloren. Ich beantworte deine Mails nicht mehr, außer `meine daten` und
    `konto löschen`.
Unbanned =
    Die Klubleitung hat deine Sperre aufgehoben. Antworte mit `hilfe`, um wieder einzusteigen.
RenamedByOrganiser = Die Klubleitung hat deinen Namen in { $name } geändert.
VoidedByOrganiser = Die Klubleitung hat diese Partie ohne Ergebnis beendet.
MovedByOrganiser = Die Klubleitung hat dich in { $ladder-dat } auf Platz { $rung } gesetzt.
PlacedByOrganiser =
    Die Klubleitung hat dich in { $ladder } aufgenommen, auf Platz { $rung }. Mit `{ $show }` siehst
    du, wen du herausfordern kannst. Wenn du lieber nicht mitmachst, antworte mit `{ $leave }`.
TakenOffByOrganiser = { $games ->
        [true]
            Die Klubleitung hat dich aus { $ladder-dat } genommen. Du bleibst Mitglied. Deine
            Ranglistenpartien laufen weiter, und wer dich herausgefordert hat und gewinnt, bekommt
            deinen bisherigen Platz.
       *[false]
            Die Klubleitung hat dich aus { $ladder-dat } genommen. Du bleibst Mitglied und kannst
            weiter spielen.
    }
RatingSetByOrganiser =
    Die Klubleitung hat deine Wertungszahl von { $old } auf { $new } geändert. Deine nächsten
    Partien werden von dort aus gewertet.
HowToDisputeResult = Falls das Ergebnis nicht stimmt, schreib `klubleitung` und deine Nachricht.
DataFromOrganiser =
    Die Klubleitung hat mich gebeten, dir alles zu schicken, was ich über dich speichere. Es steht
    in der angehängten Datei. Die Klubleitung hat eine Kopie ohne deine Notizen, bedingten Züge,
    Nachrichten und Blockierungen.
DeletedByOrganiser =
    Die Klubleitung hat dein Konto gelöscht, samt deinen Adressen und meinen Kopien deiner Mails.
    Wer gegen dich gespielt hat, behält die Partien, ohne deinen Namen. Danke, dass du hier gespielt
    hast.
ReportClosed =
    Die Klubleitung hat sich um deine Beschwerde vom { $day } gekümmert. Danke, dass du dich
    gemeldet hast.
OrganisersReason = Begründung der Klubleitung: { $reason }
Restored =
    Die Daten des Klubs mussten auf den Stand vom { $since } zurückgesetzt werden. Alles, was danach
    geschah, gilt nicht mehr, und die Zeit seitdem ist gutgeschrieben. So sieht das Brett jetzt aus.
    Bitte antworte auf diese Mail und nicht auf eine frühere.
RestoredNewsAgain =
    Die Daten des Klubs mussten auf einen früheren Tag zurückgesetzt werden. Vielleicht kennst du
    diese Nachricht also schon.
RestoredSubject = Die Daten des Klubs wurden zurückgesetzt
RestoredWithoutBoard =
    Die Daten des Klubs mussten auf den Stand vom { $since } zurückgesetzt werden, und alles, was
    danach geschah, gilt nicht mehr. Das tut mir leid. Die Klubleitung hat eine Liste dessen, was
    verloren ging.
Undone = Das gilt nicht mehr: { $what }.
UndoneResult = Partie { $game }, die { $winner } gegen { $loser-akk } gewonnen hatte
UndoneVoid = die Annullierung von Partie { $game } zwischen { $one-dat } und { $other-dat }
UndoneGame = Partie { $game }, die { $one } und { $other } begonnen hatten
AnnouncementHeadline = { $to_ladder ->
        [true] Eine Nachricht der Klubleitung an alle in der Rangliste:
       *[false] Eine Nachricht der Klubleitung an alle:
    }
EventAnnouncementHeadline = Eine Nachricht der Klubleitung an alle im Turnier { $event }:
HowToAnswerOrganiser = Um zu antworten, schreib `klubleitung` und deine Nachricht.
RemovedByOrganiser =
    Die Klubleitung hat deine Mitgliedschaft beendet. Deine laufenden Partien enden ohne Ergebnis,
    Turnierpartien gelten als verloren, und du stehst nicht mehr in der Rangliste.
AddressChanged = { $is_new ->
        [true] Die Klubleitung hat das Konto von { $name } auf diese Adresse umgestellt.
       *[false]
            Die Klubleitung hat das Konto von { $name } auf eine andere Adresse umgestellt. Wenn du
            nicht darum gebeten hast, sag ihr bitte Bescheid.
    }
BoardAtNewAddress = Hier ist das Brett, an deine neue Adresse.
Merged =
    Die Klubleitung hat das Konto { $from } in { $into } überführt, das jetzt die Partien und
    Adressen von beiden hat. Deine Wertungszahl ist { $rating }.
CorrectedByOrganiser = Die Klubleitung hat das Ergebnis dieser Partie korrigiert.
PairingsStand = Spätere Partien des Turniers, die schon begonnen haben, laufen weiter wie angesetzt.
RatingReworked = Deine Wertungszahl wurde neu berechnet und ändert sich von { $old } auf { $new }.
RungsAwaitOrganiser =
    Die Rangliste hat sich seitdem geändert, darum entscheidet die Klubleitung über die Plätze.

## What the organiser hears

AuditBanned = { $whom } gesperrt
AuditBannedDomain = { $whom } gesperrt, mit { $players } { $players ->
        [one] Mitglied
       *[other] Mitgliedern
    }
AuditUnbanned = Sperre für { $whom } aufgehoben
AuditInvited = { $whom } eingeladen
AuditApproved = { $whom } aufgenommen
AuditDeclined = Anfrage von { $whom } abgelehnt
AuditRemoved = Mitgliedschaft von { $name } beendet
AuditReaddressed = { $name } auf { $address } umgestellt
AuditMerged = Konto { $from } in { $into } überführt
AuditRetriedMail = Mail „{ $name }“ erneut eingereiht
AuditDroppedMail = Mail „{ $name }“ verworfen
AuditEndsGames = (das beendet { $count } { $count ->
        [one] Partie
       *[other] Partien
    }: { $games })
EndedWithWinner = Partie { $game } geht an { $winner-akk } gegen { $loser-akk }
EndedVoid = Partie { $game } zwischen { $first-dat } und { $second-dat } wird annulliert
EndedOthers = { $count } weitere
AuditChangesEvents = (das ändert, wer { $count ->
        [one] im Turnier
       *[other] in den Turnieren
    } { $events } mitspielt)
AuditPaired = Partie { $first } gegen { $second } angesetzt ({ $terms })
AuditCorrected = Partie { $game } korrigiert: Sieg für { $winner-akk } gegen { $loser-akk }
AuditAnnulled =
    Partie { $game } zwischen { $first-dat } und { $second-dat } korrigiert: ohne Ergebnis
AuditRungCorrected = { $climbs ->
        [true] ({ $name } steigt in { $ladder-dat } von Platz { $from } auf { $to })
       *[false] ({ $name } fällt in { $ladder-dat } von Platz { $from } auf { $to } zurück)
    }
RungsLeftToDecide =
    (noch zu entscheiden, weil sich die Rangliste geändert hat: ob { $challenger } { $wins_rung ->
        [true] den früheren Platz von { $defender } bekommt
       *[false] den von { $defender } eroberten Platz zurückgibt
    }; `admin rung` setzt jemanden um)
AuditSubject = (Betreff: { $subject })
AuditImportedMembers =
    Mitglieder importiert: { $new } neu, { $updated } aktualisiert, { $unchanged } unverändert
AuditImportedGames = Partien importiert: { $new } neu, { $known } schon bekannt
AuditRenamed = { $old } in { $new } umbenannt
AuditVoided = Partie { $game } annulliert
AuditPausedPlayer = Uhren von { $name } für { Days } angehalten
AuditPausedPlayerUntil = Uhren von { $name } bis einschließlich { $last } angehalten
AuditEndedPlayersPause = Pause von { $name } beendet
AuditPausedClub = alle Uhren für { Days } angehalten
AuditPausedClubUntil = alle Uhren bis einschließlich { $last } angehalten
AuditEndedPause = Pause des Klubs beendet
PauseEnds = Die Pause dauert bis { $until }.
WhoHearsOfPause = Eine Mail bekommt nur, wer eine Partie gegen einen Menschen hat.
AuditAdjudicated = Partie { $game } für { $winner-akk } entschieden
AuditMoved = { $ladder ->
        [main] { $name } von Platz { $from } auf { $to } gesetzt
       *[other] { $name } in der Rangliste „{ $ladder }“ von Platz { $from } auf { $to } gesetzt
    }
AuditPlaced = { $name } in { $ladder } aufgenommen, auf Platz { $rung }
AuditTakenOff = { $name } aus { $ladder-dat } genommen, von Platz { $rung }
AuditSetRating = Wertungszahl von { $name } auf { $rating } gesetzt
AuditResult = { $is_rated ->
        [true] Sieg von { $winner } gegen { $loser } am { $day } eingetragen ({ $size }, gewertet)
       *[false]
            Sieg von { $winner } gegen { $loser } am { $day } eingetragen ({ $size }, ungewertet)
    }
AuditResultAgain = (nicht zum ersten Mal an diesem Tag)
AuditResultOnLadder = { $climbs ->
        [true] ({ $winner } steigt in { $ladder-dat } von Platz { $from } auf { $to })
       *[false] ({ $winner } behält Platz { $from } in { $ladder-dat })
    }
ResultOffLadder =
    Kein Platz ändert sich. Wenn die Partie für die Rangliste zählt, schick den Befehl noch einmal
    mit `--ladder` am Ende.
ResultMayBeKnown =
    Partie { $game } hat dieselben Beteiligten, denselben Tag und dasselbe Ergebnis. Mach nur
    weiter, wenn dies eine andere Partie war. Um jene zu ersetzen, etwa weil `--ladder` fehlte,
    schick `admin correct { $game } void` und in der nächsten Zeile diesen Befehl.
ResultHasNumber =
    Das ist Partie { $game }. Falls es ein Irrtum war, nimmt `admin correct { $game } void` sie
    zurück.
AuditExported = Daten von { $name } ausgegeben
ExportLeavesOut =
    Das Mitglied bekommt die ganze Datei per Mail, sofern Mails ankommen. In deiner Kopie fehlen
    Notizen, bedingte Züge, Nachrichten und Blockierungen.
AuditDeleted = Konto Nummer { $number } gelöscht
DeletionIsFinal = { $count ->
        [0] Es geht um das Konto von { $name }. Es lässt sich nicht zurückholen.
       *[other]
            Es geht um das Konto von { $name } ({ $addresses }). Es lässt sich nicht zurückholen. Um
            nur die Mitgliedschaft zu beenden, nimm `admin remove`.
    }
AuditClosed = { $is_report ->
        [true]
            Fall { $case } geschlossen, die Beschwerde von { $name }, mit Nachricht an diese Person
       *[false] Fall { $case } zu einer Partie von { $name } geschlossen
    }
AuditClosedErasedReport = Fall { $case } geschlossen, eine Beschwerde von einem gelöschten Konto
AuditAnnounced = Ankündigung an { $players } { $players ->
        [one] Mitglied
       *[other] Mitglieder
    } verschickt: { $text }
AuditAnnouncedInEvent = { $players ->
        [one] Ankündigung an { $players } Mitglied im Turnier { $event } verschickt: { $text }
       *[other] Ankündigung an { $players } Mitglieder im Turnier { $event } verschickt: { $text }
    }
AuditErasedAnnouncement =
    Ankündigung verschickt, deren Text mit einem darin genannten Konto gelöscht wurde
AuditRestored = { $backup } mit Stand vom { $since } wiederhergestellt und { $boards } { $boards ->
        [one] Brett
       *[other] Bretter
    } zum Versand eingereiht
AuditKeptStopsAndErasures = alle Abbestellungen beibehalten, dazu { $erasures } { $erasures ->
        [one] Löschung, die in der Sicherung fehlt
       *[other] Löschungen, die in der Sicherung fehlen
    }
AuditLostStopsAndErasures =
    keine lesbare Datenbank mit späteren Abbestellungen, Löschungen und Ergebnissen gefunden; wer
    seit der Sicherung um Löschung gebeten hat, muss das noch einmal tun
AuditUndone = rückgängig gemacht: { $what }
AuditCreatedEvent =
    „{ $event }“ angelegt: { EventFormat } auf { $size } mit Bedenkzeit { $clock }, { $start }
AuditStartsAt = Start am { $when }
AuditStartsOnWord = Start mit `admin event start`
AuditEventLength = ({ $what ->
        [round] jede Runde
        [season] jede Saison
       *[event] das Turnier
    } kann bis zu { Days }{ $with_vacation ->
        [true] {""}
       *[false] {" "}plus Urlaub
    } dauern{ $has_total ->
        [true] {""}
       *[false]
            , wenn eine Partie im langsamsten Tempo das Brett füllt; `--total-days` setzt eine
            Grenze
    })
AuditAddedToEvent = { $names } für „{ $event }“ angemeldet
AuditAddedLate = (ab Runde { $round }, ohne Punkte für verpasste Runden)
AuditRemovedFromEvent = { $name } aus „{ $event }“ herausgenommen
AuditRescheduledEvent = Start von „{ $event }“ auf { $when } gelegt
AuditStartedEvent = „{ $event }“ mit { $players } Teilnehmenden gestartet
AuditRematchesNeeded = (das sind zu wenige für { $rounds } Runden, darum wiederholen sich Paarungen)
AuditCorrectedInEvent = { $is_redrawn ->
        [true]
            (der Turnierbaum von „{ $event }“ wird angepasst, und eine annullierte Begegnung wird
            neu gespielt)
       *[false] (die Tabelle von „{ $event }“ wird angepasst, und bestehende Paarungen bleiben)
    }
AuditCancelledEvent = „{ $event }“ abgesagt
AuditStoppedLeague = „{ $event }“ beendet; die Tabelle der Saison { $season } bleibt stehen
OrganiserBadEventName =
    { $typed } geht nicht als Turniername; erlaubt sind bis zu 4 Wörter und 40 Buchstaben, Ziffern
    und Bindestriche
OrganiserEventExists = ein Turnier namens „{ $event }“ gibt es schon; wähle einen anderen Namen
OrganiserNoSuchEvent = ein Turnier { $typed } gibt es nicht; `turniere` zeigt alle
OrganiserRoundsNotTaken = --rounds gibt es nur beim Schweizer System und in einer Liga; lass es weg
OrganiserDivisionNotTaken = --division gibt es nur in einer Liga; lass es weg
OrganiserTotalTooShort =
    --total-days ist { $total_days }, aber die Uhr beginnt mit mehr; gib mindestens { $clock_days }
    an
OrganiserStartIsPast = { $date } ist schon vorbei; nenne einen späteren Tag
OrganiserEventHasStarted = „{ $event }“ hat schon begonnen
OrganiserEventIsOver = „{ $event }“ ist beendet
OrganiserNotInEvent = { $name } hat bei „{ $event }“ nichts mehr zu spielen
OrganiserTooFewEntries =
    „{ $event }“ braucht 2 Anmeldungen und hat { $entries }; warte auf weitere oder nimm
    `admin event add`
OrganiserAlreadyBanned = { $whom } ist schon gesperrt
OrganiserNotBanned = { $whom } ist nicht gesperrt
OrganiserBadAddress = { $typed } ist keine einfache Mailadresse wie hex@example.org
OrganiserNoSuchPlayer = { $typed } spielt hier nicht; nenne einen Namen oder eine Adresse
OrganiserNearName = { $typed } spielt hier nicht. Meinst du { $name }?
OrganiserNeedsQuotes =
    ich erkenne nicht, wo der erste Name endet; setz jeden Namen in Anführungszeichen
OrganiserNotAPlayer = { $address } gehört zu keinem Konto
OrganiserPlayerNotPaused = { $name } hat keine Pause von der Klubleitung, die sich beenden ließe
OrganiserClubNotPaused = die Uhren des Klubs sind nicht angehalten
OrganiserPauseOutOfRange = eine Pause muss in den nächsten { $most } Tagen enden
OrganiserNoSuchGame =
    eine Partie { $game } gibt es nicht; die Nummer einer Partie steht im Betreff ihrer Mails
OrganiserNoSuchCase = einen offenen Fall { $case } gibt es nicht; `admin status` zeigt alle
OrganiserDateIsAhead =
    der { $day } liegt in der Zukunft; nenne den Tag, an dem die Partie gespielt wurde
OrganiserGameIsOver = Partie { $game } ist beendet; `admin correct` ändert ihr Ergebnis
OrganiserGameIsOn = Partie { $game } läuft noch; `admin adjudicate` oder `admin void` beendet sie
OrganiserNeverBegan = Partie { $game } hat nie begonnen; `admin pair` setzt eine neue an
OrganiserSameResult = Partie { $game } hat dieses Ergebnis schon
OrganiserWhichPlayer = { $typed } passt auf { $names }; nenne den ganzen Namen oder eine Adresse
OrganiserOwnAddress = das ist die Adresse des Servers selbst
OrganiserNotAMember = { $name } ist kein Mitglied
OrganiserAlreadyMember = { $whom } ist schon Mitglied
OrganiserNoRequest =
    von { $whom } ist keine Beitrittsanfrage offen; `admin log` zeigt, ob schon jemand darüber
    entschieden hat, und `admin invite` geht auch ohne
OrganiserCannotAdmit = { $address } { $why ->
        [banned] ist gesperrt; `admin unban` hebt das auf
       *[stopped] hat alle Mails abbestellt und muss zuerst selbst schreiben
    }
OrganiserAddressTaken =
    { $address } ist die Adresse von { $name }; `admin merge` macht aus zwei Konten eines
OrganiserAddressClosed = { $address } ist gesperrt oder hat alle Mails abbestellt
OrganiserSameAccount = beides ist { $name }
OrganiserPlayingEachOther =
    die beiden spielen in Partie { $game } gegeneinander; annulliere sie zuerst
OrganiserNotTwoPlayers = zu einer Partie gehören zwei verschiedene Personen
OrganiserWouldBeBanned =
    das würde { $address } aus der Klubleitung sperren; diese Rolle lässt sich nur in der
    Konfiguration beenden
OrganiserIsBanned = { $name } ist gesperrt; `admin unban` hebt das auf
OrganiserWasMerged = { $name } wurde in { $into } überführt; nenne dieses Konto
OrganiserOnlyInvitation = Partie { $game } ist nur eine Einladung; annulliere sie stattdessen
OrganiserNotInGame =
    { $name } spielt in Partie { $game } nicht mit; nenne { $first-akk } oder { $second-akk }
OrganiserNotOnLadder =
    { $name } steht nicht in { $ladder-dat }; `admin rung` mit einem Platz nimmt jemanden auf
OrganiserNoSuchRung = einen Platz { $rung } gibt es nicht; nenne einen von 1 bis { $last }
OrganiserSameRung = { $name } steht schon auf Platz { $rung }
OrganiserEmptyAnnouncement = die Ankündigung ist leer; gib ihren Text an
OrganiserUnknownAudience =
    ich erkenne nicht, wer mit { $typed } gemeint ist; schreib `--to ladder`, oder nach `--to` den
    ganzen Namen eines Turniers
OrganiserLongAnnouncement =
    die Ankündigung hat { $length } Zeichen, erlaubt sind { $most }; kürze sie oder verlinke den
    Rest

## Imports

ImportLeftOut = Zeile { $row } wird ausgelassen, weil diese Person { $state ->
        [banned] gesperrt ist
        [removed] kein Mitglied mehr ist
        [invited] nur eingeladen ist
        [pending] noch auf die Aufnahme wartet
       *[other] den Status { $state } hat
    }
ImportHasLeft =
    Zeile { $row } wird ausgelassen, weil diese Person seit dem letzten Import ausgetreten ist oder
    die Adresse gewechselt hat
ImportGuest = { $name } ist kein Mitglied und wird als Gast geführt
ImportOneSpreadsheet = ich kann nur eine Tabelle auf einmal importieren
ImportHasOwnCommand = ein Import braucht eine eigene Mail, oder `hexpost import` in der Befehlszeile
ImportRefused = `{ $file }` lässt sich so nicht importieren:
ImportMoreLines = … und { $count } weitere
ImportFaultInRow = Zeile { $row }: { $fault }
ImportNobodyRanked =
    diese Datei setzt niemanden in die Rangliste, weil sie keine Plätze nennt; ergänze eine Spalte
    „Platz“
ImportKept = Zeile { $row }: { $name } { $why }
KeptName = behält diesen Namen, der hier gewählt wurde; `admin rename` ändert ihn
KeptRating = behält die Wertungszahl { $rating }, die { $by_games ->
        [true] aus Partien hier stammt
       *[false] die Klubleitung festgelegt hat
    }; `admin rating` ändert sie
KeptRung = { $rung ->
        [0] bleibt außerhalb der Rangliste
       *[other] bleibt auf Platz { $rung }
    }, weil { $by_games ->
        [true] seit dem ersten Import um den Platz gespielt wurde
       *[false] sich das seit dem letzten Import geändert hat
    }; `admin rung` ändert den Platz
KeptMember = hat hier Partien und bleibt Mitglied; `admin remove` beendet das
KeptOut = wurde entfernt und bleibt draußen; `admin approve` nimmt die Person wieder auf
KeptUnmailed = bekommt keine Mails, bis von dort eine Mail an den Klub kommt
ChangedToNew = neu, { $address }
ChangedAddress = Adresse zu { $address } berichtigt
ChangedName = hieß bisher { $old }
ChangedRung = { $new ->
        [0] nicht mehr in der Rangliste
       *[other] Platz { $new }
    }{ $old ->
        [0] {""}
       *[other] {" "}(bisher { $old })
    }
ChangedRating = Wertungszahl { $new } (bisher { $old })
GivenRating = Wertungszahl { $rating }
ChangedMembership = { $is_member ->
        [true] wieder Mitglied
       *[false] kein Mitglied mehr
    }
ChangedMailing = { $is_mailed ->
        [true] bekommt wieder Mails
       *[false] bekommt keine Mails
    }
EntryCorrected = Die Klubleitung hat die Mitgliederliste berichtigt, in der du als { $name } stehst.
ColumnsNotUsed = { $count ->
        [one] die Spalte { $columns } wird nicht verwendet
       *[other] die Spalten { $columns } werden nicht verwendet
    }
ColumnTakenForRank =
    die Spalte `{ $heading }` gilt als Platz in der Rangliste; benenne sie um, falls das nicht
    stimmt
RowTakenForNote = Zeile { $row }, `{ $text }`, gilt als Anmerkung; Mitglieder darunter zählen mit
ContactWithoutAddress = Zeile { $row } wird ausgelassen, weil `{ $text }` keine Adresse hat
AddressCutShort =
    Zeile { $row }: { $address } hat keinen Punkt nach dem @ und ist vielleicht unvollständig
StateUnknown = der Status `{ $text }` ist unbekannt und schließt niemanden aus
SheetTooLarge = die Datei ist größer als { $megabytes } MB
SheetTooManyRows = die Datei hat mehr als { $limit } Zeilen; teile sie auf
SheetRowTooLong = Zeile { $row } ist viel zu lang für eine Mitgliederliste
SheetInOtherEncoding =
    Zeile { $row } ist nicht in { $encoding }; speichere die Datei als .xlsx oder als CSV in UTF-8,
    oder gib `--encoding windows-1252` an
SheetQuoteNotClosed =
    Zeile { $row } hat ein Anführungszeichen, das nicht geschlossen wird und die Zeilen darunter
    verschluckt; entferne es
SheetWithoutHeader =
    keine Zeile hat die Überschrift „E-Mail“; setze Überschriften wie „Name“, „E-Mail“, „Platz“ und
    „Wertungszahl“ über die Mitglieder
SheetWithoutMembers = die Datei nennt keine Mitglieder
SheetColumnsAlike =
    in Zeile { $row } scheinen die Spalten `{ $one }` und `{ $other }` dasselbe zu enthalten;
    entferne eine oder benenne sie um
WorkbookUnreadable =
    die Datei lässt sich nicht als .xlsx, .xls oder .ods lesen; vielleicht ist sie beschädigt oder
    hat ein Passwort
WorkbookTooLarge =
    die Arbeitsmappe enthält zu viel oder hat eine Zelle weit abseits; kopiere die Mitglieder in
    eine neue, oder speichere sie als CSV
WorkbookLacksSheet = die Arbeitsmappe hat kein Blatt `{ $text }`
WorkbookHasTwoLists =
    die Blätter `{ $one }` und `{ $other }` enthalten beide Adressen; wähle eines mit `--sheet` und
    seinem Namen
RowWithoutAddress = `{ $text }` hat keine Adresse; trage sie ein, oder entferne die Zeile
RowBeyondHeadings =
    `{ $text }` steht unter keiner Überschrift; setze einen Wert mit Komma in doppelte
    Anführungszeichen
RowUncalculated =
    eine Formel hat keinen gespeicherten Wert; öffne die Datei in einer Tabellenkalkulation, und
    speichere sie neu
RowBadAddress = `{ $text }` ist keine einzelne, einfache Mailadresse
RowBadName =
    `{ $text }` geht nicht als Name; der hat 2 bis { $longest } Buchstaben, Ziffern, Leerzeichen,
    Punkte, Bindestriche oder Apostrophe
RowBadRank = der Platz `{ $text }` ist keine ganze Zahl ab 1
RowBadRating = die Wertungszahl `{ $text }` ist keine Zahl von { $least } bis { $most }
RowBadDeviation = die Abweichung `{ $text }` ist keine Zahl von { $least } bis { $most }
RowRepeatsAddress = Zeile { $other } hat dieselbe Adresse; entferne eine
RowRepeatsName = Zeile { $other } hat einen ähnlichen Namen; ändere einen
RowRepeatsRank = Zeile { $other } hat denselben Platz; auf jedem Platz steht nur eine Person
RowRepeatsPlayer = das ist eine zweite Adresse von { $name }; entferne die Zeile
RowHasOwnAddress = das ist die Adresse des Servers selbst; entferne die Zeile
RowNameTaken =
    der Name { $name } ist reserviert oder ähnelt einem vergebenen; ändere ihn, oder nimm
    `admin address`, falls die Person eine neue Adresse hat
ImportNoGame = keine Partie lässt sich importieren:
ImportSkipped = { $number ->
        [0] `{ $file }` wird ausgelassen
       *[other] Partie { $number } aus `{ $file }` wird ausgelassen
    }: { $why }
ImportSkippedInAll = insgesamt ausgelassen: { $count }
ImportPartlyDated =
    Partien, die nur einen Monat oder ein Jahr nennen und dessen ersten Tag als Datum bekommen:
    { $count }
ImportUndated =
    Partien ohne Datum, die das heutige bekommen, wenn du nicht `--date` und einen Tag angibst:
    { $count }
ImportTakenFor = `{ $written }` wird { $name } zugeordnet
ImportUnknownPlayer = niemand hier heißt `{ $written }`; { $may_be_guest ->
        [true] gib `--guests` an, um solche Namen zu behalten
       *[false] berichtige den Namen in der Datei
    }
ImportWhichPlayer =
    `{ $written }` passt auf mehrere, etwa { $names }; schreibe den ganzen Namen in die Datei
RecordWithoutPlayer =
    die Notation sagt nicht, wer gespielt hat; gib `{ $option }` und einen Namen an
RecordAgainstSelf = dieselbe Person hat beide Farben
RecordBadDate =
    das Datum `{ $text }` ist nicht lesbar; schreibe es wie `2019-04-30`, oder gib `--date` und
    einen solchen Tag an
RecordInFuture = das Datum liegt in der Zukunft
RecordIsPosition =
    es wurden Steine aufgebaut oder Züge ausgelassen, also ist es eine Stellung und keine Partie
RecordMoveIllegal = Zug { $number } ist nicht an der Reihe oder kommt nach dem Ende
RecordUnfinished = niemand hat gewonnen
RecordContradictsResult = laut Ergebnis gewinnt die eine Seite, aber die andere hat eine Kette

## What spreadsheets call things

SheetAddress = primäre E-Mail-Adresse, E-Mail, E-Mail-Adresse, Mailadresse, Mail, Adresse, ~mail
SheetSecondAddress = sekundäre E-Mail-Adresse, zweite E-Mail-Adresse
SheetName =
    Name, vollständiger Name, Spielername, Spieler, Spielerin, Spieler/in, Mitglied, Teilnehmer
SheetFirstName = Vorname, Rufname
SheetLastName = Nachname, Familienname, Zuname
SheetDisplayName = Anzeigename, Spitzname, Benutzername
SheetRank =
    Platz, Rang, Ranglistenplatz, Platzierung, Rangliste, Position, Pos., Sprosse, Pl., ?Nummer,
    ?lfd. Nr.
SheetRating = Wertungszahl, Wertung, Spielstärke, Rating, Elo, Elo-Zahl, DWZ, ~wertung
SheetDeviation = Abweichung
SheetState = Status, Zustand, aktiv
SheetOptedOut = abgemeldet, abbestellt, keine Mails, blockiert
SheetOptedIn = abonniert, Einwilligung
SheetActive = aktiv, ja, Mitglied, angemeldet, wahr
SheetStopped = abgemeldet, ausgetragen, keine Mails
SheetBouncing = nicht zustellbar
SheetInvited = eingeladen
SheetPending = beantragt, ausstehend, wartet
SheetRemoved = entfernt, ausgetreten, ehemalig, inaktiv, nein, gekündigt, verstorben, falsch
SheetBanned = gesperrt, ausgeschlossen, blockiert
SheetNothing = k. A., keine, keiner, ohne, ungewertet, entfällt
SheetTotal = Summe, gesamt, insgesamt, Gesamtergebnis, Durchschnitt, Mittelwert
SheetOrdinal = te, ter

## Organising by mail

OnlyForOrganisers =
    Das darf nur die Klubleitung, von ihren eigenen Adressen aus. Mit `spielerliste` siehst du, wer
    hier ist, und mit `klubleitung` und deiner Nachricht schreibst du ihr.
AdminSubject = Hex: deine Entscheidung
AskAdmin = Soll ich das ausführen?
AdminAction = { $is_done ->
        [true] Erledigt: { $description }
       *[false] Nach deinem Ja: { $description }
    }
AdminReason = (Begründung: { $reason })
HowToConfirmAdmin =
    Antworte mit `ja` oder `nein`. Noch hat sich nichts geändert. Wenn du das nicht angefordert
    hast, ignoriere diese Mail.
AdminRefused = Ich kann { $line } nicht ausführen und habe nichts geändert – { $why }
AdminMistake = { $why }. Der Befehl hat die Form `{ $form }`.
AdminMisspelt = einen Befehl `{ $typed }` gibt es nicht. Meinst du `{ $form }`?
AdminWantsVerb = das nächste Wort muss eines von diesen sein: { $verbs }.
AdminTooFewWords = es fehlt eine Angabe
AdminTooManyWords = es sind mehr Wörter als erwartet, vielleicht braucht ein Name Anführungszeichen
AdminUnknownOption = eine Option `{ $option }` gibt es dort nicht
AdminMissingValue = nach `{ $option }` fehlt ein Wert
AdminBadValue = `{ $typed }` passt dort nicht; { $why }
AdminWantsNumber = gib eine ganze Zahl an
AdminWantsNumberFrom = gib eine ganze Zahl von { $least } bis { $most } an
AdminWantsOneOf = zur Wahl stehen { $choices }
AdminWantsRung = nenne die Nummer eines Platzes oder `off`
AdminWantsFormat = als Format gibt es { $formats }
AdminWantsSize = die Brettgröße reicht von 2 bis 26
AdminWantsClock =
    schreib die Bedenkzeit wie 7+2, mit höchstens { $most_days } Tagen und einer Gutschrift, die
    nicht größer ist
AdminWantsDate =
    schreib einen Tag wie `2027-03-01` oder 1.3.2027, oder einen Zeitpunkt wie
    `2027-03-01T18:00:00+01:00`
AdminWantsLength = eine Pause beginnt sofort, also nenne ihre Dauer, etwa 14 oder „until 10.1.“
AdminNoSuchDay = diesen Tag finde ich nicht im Kalender; prüfe Tag, Monat und Wochentag
AdminAmbiguousDay = das kann { $one } oder { $other } heißen; schreib den Tag wie `2027-03-01`
HowToPauseOnePlayer = Um nur die Uhren einer Person anzuhalten, nimm `admin vacation PLAYER DAYS`.
HowToEnterResultAgain =
    Um zu ändern, wie ein Ergebnis aus `admin result` zählt, nimm es mit `void` zurück und trag es
    neu ein.
AdminReplaced = Meine frühere Frage gilt nicht mehr, und ich habe nichts davon ausgeführt.
AdminUnusedLines = Diese Zeilen habe ich nicht verwendet. Jeder Befehl muss mit `admin` beginnen.
AdminUnusedFiles = Was angehängt ist, verwende ich nicht und schicke es nicht weiter: { $names }.
HowToAdminister =
    Um den Klub zu verwalten, beginne jede Zeile mit `admin`. Die Liste bekommst du mit
    `hilfe admin`.
AdminOutdated = Seit meiner Frage hat sich etwas geändert, darum habe ich noch nichts ausgeführt.
AdminDropped = In Ordnung, ich habe es nicht ausgeführt.
AdminWantsEncoding = nenne eine Kodierung wie windows-1252
AskToImport = Soll ich das importieren? Das würde dabei geschehen.
ImportDone = Der Import ist erledigt.
ImportChangesNothing = Ich habe gelesen, was du geschickt hast, und nichts geändert.
ImportNeedsProof =
    Eine Absenderadresse kann jeder fälschen, deshalb habe ich keine Datei geöffnet. Um Mitglieder
    oder Partien zu importieren, antworte auf diese Mail und hänge die Dateien noch einmal an. Falls
    du keine geschickt hast, ignoriere diese Mail.
ImportNeedsFiles =
    Ich habe nichts zum Importieren gefunden. Antworte mit einer Mitgliedertabelle
    (.xlsx, .xls, .ods oder .csv) oder mit Partien (.sgf) im Anhang.
HowToMendImport =
    Wenn etwas nicht stimmt, antworte mit der berichtigten Datei im Anhang. Um dieselbe Datei mit
    einer Option zu versuchen, antworte mit `admin import` und der Option.
HowToTryEncoding = Antworte dazu mit `admin import --encoding windows-1252`.
HowToAnalyseInstead =
    Falls der Trainer sich die Partie ansehen sollte, schicke sie noch einmal mit `auswertung`.
ImportLine = • { $line }
RequestSubject = Hex: { $who } möchte beitreten
AsksToJoin = { $who } möchte dem Klub beitreten.{ $is_proven ->
        [true] {""}
       *[false] {" "}Ob die Mail wirklich von dieser Adresse kam, kann ich nicht feststellen.
    }
WantsToPlay = { $sponsor } möchte gegen { $who } spielen, aber diese Person ist kein Mitglied.
HowToApprove = Antworte mit `ja`, um die Person aufzunehmen, oder mit `nein`.
MembersSubject = Hex: die Mitglieder
MembersAttached = Die angehängte Tabelle enthält alle Einträge, insgesamt { $total }.
MemberRow = { $address }, { StateOfMember }
StateOfMember = { $state ->
        [active] aktiv
        [stopped] abbestellt
        [bouncing] unzustellbar
        [invited] eingeladen
        [pending] wartet auf Aufnahme
        [removed] entfernt
       *[banned] gesperrt
    }
MembersHeading = { $column ->
        [name] Name
        [address] E-Mail
        [rank] Platz
        [rating] Wertungszahl
        [deviation] Abweichung
       *[state] Status
    }
LogSubject = Hex: was die Klubleitung getan hat
LogIntroduction = { $total ->
        [one] Das Protokoll hat einen Eintrag. Hier ist er.
       *[other] Das Protokoll hat { $total } Einträge. Hier sind die letzten { $shown }.
    }
LogRow = { $when }, { $author }: { $description }
NoteSubject = Hex: { $is_report ->
        [true] eine Beschwerde
       *[false] eine Nachricht
    } von { $name }
NoteHowToAnswer =
    Um zu antworten, schreib an { $address }. Eine Antwort auf diese Mail geht an mich und darf
    `admin`-Befehle enthalten.
NoteNotAnswered =
    Deine Nachricht hat { $name } nicht erreicht. Um zu antworten, schreib an { $address }.
NoteChat = { $is_cut ->
        [true] Die letzten { $shown } Nachrichten in dieser Partie
       *[false] Die jüngsten Nachrichten in dieser Partie
    }
NoteChatLine = Am { $at } schrieb { $name }:
HowToCloseReport =
    Diese Beschwerde bleibt in `admin status`, bis du mit `admin close { $case }` antwortest.
StatusSubject = Hex: was auf dich wartet
StatusAllClear = Im Moment wartet nichts auf dich.
StatusMore = Weitere { $count } zeige ich, sobald diese erledigt sind.
StatusCases = Beschwerden und Ergebnisse zum Prüfen
CaseReport = { $name } hat am { $day } diese Beschwerde geschickt:
CaseErasedReport =
    Jemand mit inzwischen gelöschtem Konto hat am { $day } eine Beschwerde geschickt. Ihr Wortlaut
    wurde mitgelöscht, steht aber in der Mail von damals. `admin close { $case }` nimmt sie von
    dieser Liste.
CaseReportInGame = { $name } hat am { $day } diese Beschwerde zu Partie { $game } geschickt:
CloseReportButton = Als erledigt abhaken
CaseRungs =
    Partie { $game } wurde korrigiert, nachdem sich die Rangliste geändert hatte. Der Platz von
    { $name } stimmt deshalb vielleicht nicht. Setz ihn mit `admin rung`, oder belass ihn mit `admin
    close { $case }`.
CaseLateBounce =
    { $name } hat Partie { $game } auf Zeit verloren, aber das letzte Brett nie bekommen. Streich
    das Ergebnis mit `admin correct { $game } void`, oder belass es mit `admin close { $case }`.
StatusRequests = Beitrittswünsche
StatusRequest = { $who } möchte beitreten.
ApproveButton = Aufnehmen
DeclineButton = Nicht aufnehmen
StatusUnreachable = Mitglieder, die ich nicht erreiche
StatusGivenUp =
    Mails an { $name } ({ $address }) kamen immer wieder zurück. Ich schicke keine mehr, bis von
    dort eine Mail kommt.
StatusEventsToStart = Turniere, die auf deinen Start warten
StatusEventToStart = { $entries ->
        [0]
            { $event } hat noch keine Anmeldung. Warte ab, oder sag es mit `admin event cancel
            { $event }` ab.
        [one]
            { $event } hat erst eine Anmeldung. Warte auf weitere, oder sag es mit `admin event
            cancel { $event }` ab.
       *[other]
            { $event } hat { $entries } Anmeldungen. Starte es mit `admin event start { $event }`.
    }
StatusSlowGames = Partien, auf die ein Turnier wartet
StatusSlowGame =
    { $event } wartet auf Partie { $game }. Dort ist { $mover } gegen { $opponent } schon
    { $waited } am Zug und hat Zeit bis zum { $deadline }. Um sie früher zu beenden, nimm `admin
    adjudicate { $game } SIEGER` oder `admin void { $game }`.
StatusServer = Für die Person, die den Server betreibt
StatusPauses = Uhren, die du angehalten hast
StatusDropouts = Wer aus einem Turnier ausgestiegen ist
StatusClubPaused = Alle Uhren stehen bis { $until }. Mit `admin pause 0` laufen sie früher weiter.
StatusPlayerPaused =
    Die Uhren von { $name } stehen bis { $until }. Mit `admin vacation { $name } 0` laufen sie
    früher weiter.
UnreachableSubject = Hex: Mitglieder, die ich nicht erreiche
CannotReach = { $kind ->
        [stopped] { $name } ({ $address }) hat am { $since } alle Mails abbestellt.
        [no-mailbox]
            Ich erreiche { $name } nicht: Seit { $since } heißt es, dass { $address } nicht
            existiert.
       *[other] Ich erreiche { $name } nicht: Seit { $since } kommen Mails an { $address } nicht an.
    }
ServerSaid = Der Mailserver meldet: { $words }
WaitingGames = { $count ->
        [0] Keine Partie wartet auf dieses Mitglied.
        [one] Eine Partie wartet, und die Uhr des Mitglieds steht dort still:
       *[other] { $count } Partien warten, und die Uhren des Mitglieds stehen dort still:
    }
WaitingEvents = Das Mitglied spielt bei { $events } mit.
UnreachableUntil = Wenn ich { $name } bis { $until } nicht erreiche, { $is_awaited ->
        [true]
            gehen die Partien ohne Wertung an die Gegenseite, und das Mitglied scheidet aus seinen
            Turnieren aus. Wer es in der Rangliste herausgefordert hat, bekommt dann seinen Platz.
       *[false] schreibe ich nicht mehr dorthin.
    }
HowToReadAgain =
    Du musst nichts tun. Wenn du kannst, bitte aber { $name }, auf irgendeine meiner Mails zu
    antworten.
HowToMove = Wenn es eine neue Adresse gibt, antworte mit `admin address { $address } NEW`.
HowToRemove = Wenn das Mitglied ausgetreten ist, antworte mit `admin remove { $address }`.
HowToEndGame =
    Um eine Partie früher zu beenden, antworte mit `admin void { $game }` oder
    `admin adjudicate { $game } SIEGER`.
ReachableAgain = Meine Mails erreichen { $name } wieder. Es ist nichts weiter zu tun.
GaveUpOn = Ich habe { $name } nicht erreichen können, darum sind diese Partien ohne Wertung beendet:
LateBounceSubject = Hex: Eine Partie ging verloren, weil ein Brett nie ankam
HowToUndoLoss =
    Das Ergebnis bleibt bestehen. Um es zu streichen, samt Platz oder Punkt, den es gebracht hat,
    antworte mit `admin correct { $game } void`.

## The bulletin

BulletinSubject = { $club }: diese Woche
BulletinResults = Ergebnisse
BulletinLadder = In der Rangliste
BulletinClimbed = von Platz { $from } auf { $to } gestiegen
BulletinNewMembers = Neue Mitglieder
BulletinHowToStop = Wenn du diese Mails lieber nicht bekommst, antworte mit `rundbrief aus`.
BulletinQuiet = Länger nicht aktiv
BulletinSilentFor = seit { Days.dat } nichts gehört
BulletinMore = Und noch { $count } mehr.

## What the operator hears

AlertIntroduction =
    Bitte sieh nach deinem hexpost-Server. Das ist die einzige Mail dazu, es sei denn, das Problem
    wird behoben und tritt wieder auf. `hexpost check` zeigt den aktuellen Stand.
Alert = Seit { $since } ({ $kind ->
        [fetching] Abruf
        [sending] Versand
        [quarantine] Quarantäne
        [failed] gescheitert
        [quota] Kontingent
        [disk] Speicherplatz
        [delivery] Zustellung
        [stuck] Stau
       *[clock] Systemuhr
    }): { $detail }.
LogSays = im Log steht { $line }
InQuarantine = { $mails ->
        [one] { $mails } Mail ist in Quarantäne; siehe `hexpost queue`
       *[other] { $mails } Mails sind in Quarantäne; siehe `hexpost queue`
    }
CouldNotBeSent = { $mails ->
        [one] { $mails } Mail konnte nicht verschickt werden; siehe `hexpost queue`
       *[other] { $mails } Mails konnten nicht verschickt werden; siehe `hexpost queue`
    }
HeldByQuota = { $mails ->
        [one]
            { $mails } Mail wird seit über einer Stunde durch `mails_per_day` oder
            `mails_per_minute` zurückgehalten
       *[other]
            { $mails } Mails werden seit über einer Stunde durch `mails_per_day` oder
            `mails_per_minute` zurückgehalten
    }
NotDelivered = { $mails ->
        [one] { $mails } Mail kam durch unseren Fehler nicht an und wird aufbewahrt: { $reason }
       *[other]
            { $mails } Mails kamen durch unseren Fehler nicht an und werden aufbewahrt: { $reason }
    }
BoardsWaiting = { $mails ->
        [one]
            { $mails } Mail an ein Mitglied, das am Zug ist, wartet seit über einer Stunde auf den
            Versand; siehe `hexpost queue`
       *[other]
            { $mails } Mails an Mitglieder, die am Zug sind, warten seit über einer Stunde auf den
            Versand; siehe `hexpost queue`
    }
WorkWaiting =
    Mails oder Züge des Bots warten seit über einer Stunde (insgesamt { $count }); siehe Log
ClockWentAhead =
    Die Zeit ist um { $length } vorgesprungen. Dadurch ist nichts abgelaufen. Wenn der Server nicht
    so lange ausgefallen war, korrigiere die Systemuhr
ClockWentBack =
    Die Zeit ist um { $length } zurückgesprungen. Dadurch ist nichts abgelaufen. Prüfe die Systemuhr
DiskNearlyFull = Auf dem Laufwerk der Datenbank sind nur noch { $megabytes } MB frei

## The welcome

WelcomeHeadline = Willkommen! Hier kannst du das Brettspiel Hex per E-Mail spielen.
WhatHexIs =
    Ihr setzt zu zweit abwechselnd je einen Stein auf ein freies Feld. Wer zuerst die beiden eigenen
    Ränder des Bretts verbindet, gewinnt, so wie mit dieser Kette:
LearnButton = Kurze Lektion ansehen
PlayButton = Gegen den Bot spielen
InviteButton = Jemanden einladen
KnowHexButton = Ich kenne Hex
InviteSubject = Hex per Mail: jemanden einladen
WhomToInvite = Wen soll ich einladen? Antworte mit der E-Mail-Adresse dieser Person.
WhatInviteeGets =
    Sie bekommt eine einzige Mail von mir, mit deinem Namen und einer Partie gegen dich.

## The rules

RulesBoard =
    Hex ist ein Spiel für zwei. { BlackSide } verbindet { TopToBottom }, { WhiteSide } verbindet
    { LeftToRight }. Ein Eckfeld berührt seine beiden Ränder.
RulesPlay =
    { Black } beginnt. Ihr setzt abwechselnd je einen Stein auf ein freies Feld. Steine werden nie
    bewegt. Wer zuerst die beiden eigenen Ränder mit einer lückenlosen Kette verbindet, gewinnt; ein
    Unentschieden gibt es nicht. Hier hat { Black } gewonnen:
RulesCells =
    Ein Feld heißt nach seinem Buchstaben und seiner Zahl. Es berührt bis zu sechs andere: c3
    berührt b3, b4, c2, c4, d2 und d3.
RulesSwap =
    Der erste Zug ist ein großer Vorteil, darum gilt in den meisten Partien die Tauschregel. Wer
    nachzieht, darf auf den ersten Stein mit `tauschen` antworten und übernimmt ihn samt seiner
    Farbe. Wer klug eröffnet, wählt also kein zu starkes Feld.
RulesTip =
    Ein Tipp: Zwei Steine mit zwei gemeinsamen freien Nachbarfeldern sind so gut wie verbunden.
    Nimmt dein Gegenüber eines dieser Felder, nimmst du das andere. Das nennt man eine Brücke.
RulesHistory =
    Piet Hein erfand Hex 1942 in Dänemark, John Nash entdeckte es 1948 neu, und Martin Gardner
    machte es berühmt.
ExplainSwap =
    Die Tauschregel sorgt für einen fairen Start. Wer nachzieht, darf nach dem ersten Stein mit
    `tauschen` antworten und ihn übernehmen, statt selbst einen zu setzen. Wer klug eröffnet, wählt
    also ein schwächeres Feld abseits der Mitte.
NoSwapHere = In dieser Partie gibt es keine Tauschregel.
ExplainEdges =
    Jeder Seite gehören zwei gegenüberliegende Ränder des Bretts. Wer die eigenen mit einer
    lückenlosen Kette aus Steinen verbindet, gewinnt.

## Help

HelpIntroduction =
    Um zu ziehen, antworte auf ein Brett mit einem Feld, etwa `f6`. Du kannst auch auf jede meiner
    Mails mit einem dieser Befehle antworten oder in eigenen Worten fragen.
HelpTopics = Mehr gibt es zu diesen Themen:
HelpAllButton = Alles
HelpAllIntroduction =
    Unter dieser Adresse spielst du das Brettspiel Hex. Antworte auf irgendeine ihrer Mails, mit
    einem Befehl pro Zeile, groß- oder kleingeschrieben.
HelpHeadline = { $title } (`hilfe { $topic }`)
HelpExtraLevel = eine andere Engine, auf Brettern bis { $largest }

topic-moves-title = In einer Partie
topic-moves-remark =
    Wenn du auf die neueste Mail einer Partie antwortest, brauchst du keine Partienummer.
help-f6 = setzt einen Stein in Spalte F, Reihe 6
help-move-12-f6 = tut das in Partie 12, von jeder Mail aus
help-swap = übernimmt den Eröffnungszug, als Zug 2
help-undo = nimmt deinen letzten Zug zurück; gegen Menschen nur mit Zustimmung
help-resign = gibt die Partie auf
help-abort = beendet sie ohne Ergebnis; gegen Menschen nur mit Zustimmung
help-show-12 = schickt das Brett von Partie 12
help-preview-f6-e7 = zeigt, wie das Brett dann aussähe
help-if-d4-then-e5 = antwortet für dich auf d4; das bleibt geheim
help-if-any-then-e5 = antwortet auf jeden anderen Zug
help-if-off = streicht deine bedingten Züge
help-note-text = speichert eine private Notiz für deinen nächsten Zug

topic-several-title = Mehrere Partien
topic-several-remark = Mit einer Antwort kannst du in allen Partien ziehen, mit je einer Zeile.
help-next = schickt das dringendste Brett
help-show-all = schickt alle deine Bretter in einer Mail
help-3-f6 = spielt f6 in Partie 3
help-set-digest-on = eine Mail pro Tag; auch „aus“ oder eine Stunde wie 18

topic-starting-title = Eine Partie beginnen
topic-starting-remark =
    Optionen lassen sich kombinieren. Ohne Angabe eröffnest du auf 11x11 mit Tauschregel, oder auf
    einem kleineren Brett, bis du ein paar Partien gewonnen hast.
help-play = beginnt eine Partie gegen den Bot
help-play-size-9 = wählt das Brett, von 2 bis 26
help-play-level-auto = folgt deinen Ergebnissen, sodass du etwa jede zweite gewinnst
help-play-level-7 = wählt die Stufe des Bots, von 1 bis 19
help-play-level-casual = ist Stufe 9; anfänger ist 6, klub 12, experte 16, meister 19
help-play-second = lässt die Gegenseite eröffnen
help-play-no-swap = lässt die Tauschregel weg
help-play-swap-pieces = spiegelt beim Tausch den Stein
help-play-handicap = gibt der eröffnenden Seite einen Stein in der Mitte
help-rematch = spielt noch einmal; die andere Seite eröffnet
help-easier = senkt die Stufe des Bots um eins
help-harder = erhöht sie
help-stats = zeigt deine Stufe, deine Bilanz und deine Fortschritte

topic-people-title = Gegen Menschen spielen
topic-people-remark =
    Die Optionen von `spielen` gelten auch hier, bis auf die Stufe. Partien werden gewertet, außer
    du willst es anders oder spielst mit Vorgabe.
help-challenge-name = lädt ein Mitglied oder eine beliebige Mailadresse ein
help-challenge-name-unrated = lässt die Wertungszahlen unberührt
help-invite-address = lädt jemanden ein, der hier neu ist
help-accept = stimmt einer Einladung, einer Rücknahme oder einem Abbruch zu
help-decline = lehnt so etwas ab
help-seek = bietet allen eine Partie an
help-seek-off = zieht deine Angebote zurück
help-say-good-luck = schreibt deinem Gegenüber; Text neben einem Zug tut das auch
help-watch-12 = schickt dir jeden Zug von Partie 12
help-unwatch-12 = beendet das

topic-clocks-title = Bedenkzeit
topic-clocks-remark =
    Zwischen Menschen hat jede Seite eine bestimmte Zahl von Tagen und bekommt mit jedem Zug etwas
    dazu, bis höchstens zu dieser Zahl. Bevor die Zeit abläuft, erinnere ich dich mindestens
    zweimal. Dann verbrauche ich deine Urlaubstage, und erst danach verlierst du.
help-seek-clock-3-1 = 3 Tage, plus 1 pro Zug; geht auch beim Herausfordern
help-vacation-10 = hält deine Uhren 10 Tage an
help-vacation-until-15-aug = hält sie bis zum Ende dieses Tages an
help-vacation-10-aug-to-24-aug = trägt diese Tage im Voraus ein
help-vacation-off = lässt sie wieder laufen oder streicht den geplanten Urlaub
help-cancel-booking = streicht den geplanten Urlaub, auch während eines anderen

topic-ladder-title = Die Rangliste
topic-ladder-remark =
    Fordere jemanden heraus, der knapp über dir steht. Gewinnst du, übernimmst du diesen Platz, und
    alle dazwischen rutschen einen nach unten.
help-ladder = zeigt die Plätze und wen du herausfordern kannst
help-ladder-join = trägt dich ganz unten ein
help-ladder-challenge-name = beginnt eine Partie um den Platz dieser Person
help-ladder-leave = gibt deinen Platz auf
help-ratings = zeigt die Wertungszahlen

topic-events-title = Turniere und Ligen
topic-events-remark = Sobald du dich angemeldet hast, kommen deine Partien von selbst.
help-events = zeigt, welche es gibt
help-enter-name = meldet dich für eines an
help-withdraw-name = meldet dich ab und gibt deine Partien dort auf
help-standings-name = zeigt, wer mitspielt und wie es steht

topic-coach-title = Der Trainer
topic-coach-remark =
    Ich helfe bei Partien gegen den Bot und bei beendeten Partien, aber nie bei einer laufenden
    Partie zwischen Menschen.
help-hint = nennt den besten Zug, seinen Zweck und deine Chancen
help-why = erklärt den letzten Zug
help-why-not-f6 = vergleicht einen Zug mit dem besten
help-analyze = gibt einen Tipp mit mehreren Zügen, auch zu einer Notation
help-analyze-12-20 = tut das für Partie 12 nach 20 Zügen
help-analyze-f6-e7 = tut das nach diesen Zügen, ohne sie zu spielen
help-back = geht in der Variante einen Zug zurück, mit Zahl mehrere
help-back-to-14 = geht zur Stellung vor Zug 14
help-deeper = antwortet noch einmal, mit 30-fachem Aufwand
help-review-12 = findet deine Wendepunkte in einer beendeten Partie
help-review-12-both = betrachtet beide Seiten, oder schwarz oder weiß
help-retry-14 = spielt eine beendete Partie ab Zug 14 gegen den Bot neu
help-retry-14-level-master = tut das auf dieser Stufe
help-puzzle = schickt das nächste, das du noch nicht gelöst hast
help-puzzle-hard = oder leicht, mittel oder die Nummer eines Rätsels
help-learn = zeigt die Liste der Lektionen
help-learn-bridges = schickt eine davon, mit Übung
help-openings-11 = zeigt, womit du eröffnen und wann du tauschen solltest

topic-records-title = Notation und Bretter zum Drucken
topic-records-remark =
    Ich lese SGF, Dateien von Little Golem, HexWorld-Links und Textbretter. Schick so etwas im
    Anhang oder im Text mit, zusammen mit `analyse`, `auswertung` oder `drucken`.
help-sgf-12 = schickt die Notation von Partie 12
help-print-11 = schickt ein leeres Brett als PDF
help-print-11-legal = oder letter; sonst ist das Papier A4
help-print-game-12 = druckt die Stellung dieser Partie

topic-club-title = Der Klub
topic-club-remark = Ein Teil des Namens genügt, wenn er auf sonst niemanden passt.
help-players = zeigt, wer hier ist und wer eine Partie sucht
help-player-name = zeigt eine Person und deine Bilanz gegen sie
help-block-name = sperrt ihre Einladungen und Nachrichten
help-unblock-name = hebt das auf
help-organiser-text = schreibt an die Klubleitung
help-report-text =
    schickt ihr eine Beschwerde, samt der Partie, auf die du antwortest, und den Nachrichten darin
help-set-bulletin-off = erspart dir die wöchentlichen Neuigkeiten
help-set-announcements-off = erspart dir die Mails der Klubleitung an alle

topic-account-title = Dein Konto
topic-account-remark = Eine Antwort auf eine meiner Mails genügt mir als Nachweis, wer du bist.
help-games = zeigt deine Partien
help-rules = erklärt Hex
help-rules-swap = erklärt die Tauschregel
help-rules-edges = sagt, welche Ränder dir gehören
help-help-all = zeigt alle Befehle
help-help-moves = erklärt eine Gruppe von Befehlen
help-name-new = ändert deinen Namen
help-set = zeigt deine Einstellungen
help-set-receipts-off = erspart dir die Mail zu deinem eigenen Zug
help-set-board-slanted = zeichnet waagerechte Reihen; „aufrecht“ passt aufs Handy
help-set-colours-red = zeichnet rote und blaue Steine; „schwarz“ stellt zurück
help-set-pictures-off = schickt Bretter nur als Text
help-set-public-off = verbirgt deinen Namen auf den Webseiten des Klubs
help-set-language-deutsch = wählt deine Sprache; ohne Angabe kommt die Liste
help-set-time-zone-oslo = nennt Fristen in deiner Ortszeit
help-add-address-address = lässt dich auch von dort aus spielen
help-remove-address-address = beendet das
help-yes = bejaht meine Frage; „bestätigen“ geht auch
help-no = verneint sie
help-thanks = braucht keine Antwort und bekommt keine
help-my-data = schickt alles, was ich über dich speichere
help-stop = beendet alle Mails an deine Adresse
help-delete-me = gibt deine Partien auf und löscht dein Konto endgültig

topic-pbem-title = Richard's PBeM Server
topic-pbem-remark =
    Die Befehle von dort gehen auch hier, im Betreff oder im Text. Wer sie nicht nutzt, braucht
    kein Passwort.
help-signup-id-password = legt deinen Namen und dein Passwort fest
help-change-password-id-old-new = ändert das Passwort
help-hex-challenge-size-9-id1-id2 = lädt ein; ID1 eröffnet
help-hex-move-12-id-password-f6-7 =
    spielt f6, wenn es Zug 7 ist; auch swap, resign, undo, accept, reject
help-hex-resign-12-id-password = ebenso swap, chat, subscribe, unsubscribe
help-hex-show-12-7 = zeigt Partie 12 nach Zug 7
help-hex-preview-12-f6-e7 = zeigt, wie sie dann aussähe
help-hex-games-id = ebenso standings, ratings, help

topic-admin-title = Für die Klubleitung
topic-admin-remark =
    Ich beschreibe dir jede Änderung zuerst und führe sie aus, wenn du mit Ja antwortest. Mit
    `--reason` und deinen Worten nennst du den Betroffenen den Grund. Für eine Person genügt ein
    Name oder eine Adresse.
heading-members = Mitglieder und ihre Konten
heading-games = Partien, Plätze und Wertungszahlen
heading-events = Ein Turnier oder eine Liga leiten
help-admin-status = zeigt alles, was auf dich wartet
help-admin-close-3 = nimmt eine Beschwerde von dieser Liste
help-members = schickt die Liste der Mitglieder, auch als Tabelle
help-admin-announce-text =
    schreibt an alle; versteht `--subject` sowie `--to ladder` oder `--to` mit einem Turnier
help-admin-log = zeigt, was die Klubleitung getan hat
help-admin-invite-address = nimmt jemanden als Mitglied auf
help-admin-import = übernimmt eine angehängte Mitgliedertabelle oder Partien
help-admin-approve-player = nimmt eine Beitrittsanfrage an; `decline` lehnt sie ab
help-admin-remove-player = beendet eine Mitgliedschaft
help-admin-ban-player = sperrt eine Person, eine Adresse oder eine @domain; `unban` hebt das auf
help-admin-rename-player-name = ändert einen Namen
help-admin-address-player-new = ersetzt ein verlorenes Postfach
help-admin-merge-from-into = macht aus zwei Konten eines
help-admin-data-player = gibt alles aus, was ich über jemanden speichere
help-admin-delete-player = löscht ein Konto endgültig
help-admin-pair-a-b = setzt eine Partie an, mit den Optionen von `herausfordern`
help-admin-result-winner-loser =
    trägt eine anderswo gespielte Partie ein; mit `--ladder` zählt sie für die Rangliste
help-admin-void-12 = beendet eine Partie ohne Ergebnis
help-admin-adjudicate-12-winner = beendet eine Partie mit Ergebnis
help-admin-correct-12-winner =
    ändert das Ergebnis einer beendeten Partie oder streicht es mit `void`
help-admin-vacation-player-14 =
    hält die Uhren der Person 14 Tage an, ohne Urlaub zu verbrauchen; 0 beendet das
help-admin-pause-14 = tut dasselbe für alle
help-admin-rung-player-3 = setzt ein Mitglied auf diesen Platz; `off` nimmt es aus der Rangliste
help-admin-rating-player-1650 = setzt eine Wertungszahl
help-admin-event-create-name =
    legt ein Turnier an; dazu --format mit round-robin, double-round-robin, swiss, knockout oder
    league, und bei Bedarf --starts 2027-03-01
help-admin-event-start-name = startet es jetzt; ebenso add, remove, set und cancel

## Web pages: what they share

PageLadder = Rangliste
PageEvents = Turniere
PageGames = Partien
PagePlayers = Spieler
PageSiteMenu = Hauptmenü
PageAsJson = Diese Seite als JSON
PageMadeAt = Stand dieser Seiten: { $time }.
PageRungColumn = Platz
PagePlayerColumn = Name
PageRatingColumn = Wertung
PageGamesColumn = Partien
PageUnnamed = { $why ->
        [hidden] anonym-{ $number }
        [deleted] gelöscht-{ $number }
       *[new] neuling-{ $number }
    }
PageProvisional =
    Ein Fragezeichen hinter einer Wertungszahl heißt, dass sie vorläufig ist: Sie beruht auf wenigen
    Partien und kann sich noch stark ändern.
PagePaging = Seiten
PageNumber = Seite { $page } von { $pages }
PageFirst = Erste
PagePrevious = Zurück
PageNext = Weiter
PageLast = Letzte
PageGameCount = { $total } { $total ->
        [one] Partie
       *[other] Partien
    }
PageGameRange = Partien { $from } bis { $to } von { $total }
PageNewestFirst = { $games }, die neuesten zuerst
PagePlayerCount = { $total } Spieler
PagePlayerRange = Spieler { $from } bis { $to } von { $total }

## Web pages: the front page and the ladders

PageHomeTitle = Hex per Mail spielen
PageLabelledLink = { $label }: { $link }
PageWhatHexIs =
    Zwei Personen setzen abwechselnd einen Stein auf ein Brett aus Sechsecken. Wer zuerst die beiden
    eigenen Ränder verbindet, gewinnt. Hier spielst du per Mail, in deinem Tempo, ohne Registrierung
    und ohne App.
PageByInvitation =
    In den Klub kommt man nur auf Einladung. Die Mitglieder spielen per Mail an { $address }.
PageStepMail = Schick das Wort `spielen` an { $address }.
PageStepApproval =
    Die Klubleitung nimmt dich auf, und du bekommst eine Begrüßung. Antworte darauf mit `spielen`.
PageStepMove =
    Du bekommst ein Brett zurück. Geh auf Antworten, schreib ein Feld wie `f6` und schick die Mail
    ab.
PageStepMore =
    Mit `lektion` lernst du das Spiel, mit `rangliste beitreten` spielst du gegen die anderen, und
    `hilfe` zeigt alles Weitere.
PageGamesInProgress = Laufende Partien
PageLatestResults = Neueste Ergebnisse
PageWhatIsPublic =
    Dein Name und deine Partien sind auf diesen Seiten zu sehen, deine Adresse nie. Mit `name NEU`
    wählst du einen anderen Namen.
PageLadders = Ranglisten
PageLadderIsEmpty =
    Hier steht noch niemand. Antworte auf eine Mail des Klubs mit `{ $command }` und mach den
    Anfang.
PageLadderExtent = { $players }, auf { $size }x{ $size }

## Web pages: lists of games

PageGameDetails = Nr. { $game }, { $size }, { $purpose ->
        [event] { $day }, { $event }
        [ladder] { $day }, Rangliste
       *[none] { $day }
    }
PageGamesOf = Partien von { $name }
PageStates = Status
PageAnyState = Alle
PageActiveGames = Laufend
PageFinishedGames = Beendet
PageVoidGames = Annulliert
PageOpponents = Gegenüber
PageAgainstAnyone = Gegen alle
PageAgainstPeople = Menschen
PageAgainstBot = Bot
PageGamesByPlayer = Die Partien einer Person stehen auf ihrer eigenen Seite.
PagePlayerField = Name
PageOpponentField = Gegen
PageShowButton = Zeigen
PageNoSuchGames = Solche Partien gibt es noch nicht.

## Web pages: one game

PageGameTitle = Partie { $game }: { $first-cap } gegen { $second-akk }
PageGameState = { $state }.
PageGameIsVoid = { $cause ->
        [not-accepted] Die Partie zählt nicht: Die Einladung wurde nicht angenommen.
        [aborted] Die Partie zählt nicht: Sie wurde abgebrochen.
        [never-got-going] Die Partie zählt nicht: Die Zeit lief ab, bevor beide gezogen hatten.
        [double-no-show] Die Partie zählt nicht: Niemand ist angetreten.
        [lapsed] Die Partie zählt nicht: Sie ist nach langer Zeit ohne Zug verfallen.
        [organiser] Die Partie zählt nicht: Die Klubleitung hat sie annulliert.
        [event-cancelled] Die Partie zählt nicht: Ihr Turnier wurde abgesagt.
       *[unknown] Die Partie zählt nicht: Sie endete ohne Ergebnis, der Grund ist nicht vermerkt.
    }
PageNearestPosition =
    Diese Stellung kommt der im Link am nächsten. Die Partie hat { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    }, und vielleicht wurde etwas zurückgenommen.
PageBoardPicture = Das Brett. Die Züge stehen darunter.
PageMoves = Züge
PageFirstMove = Anfang
PagePreviousMove = Zurück
PageNextMove = Weiter
PageLastMove = Ende
PageMoveNumber = Zug { $number } von { $moves }:
PageEmptyBoard = Das Brett ist leer.
PageWasGiven = { $name } bekam als { Black } den Vorgabestein auf { $cell }.
PageOpened = { $name } eröffnete als { Black } auf { $cell }.
PagePlayed = { $name } setzte als { $color } auf { $cell }.
PageSwappedSides =
    { $name } tauschte und übernahm den Stein, den { $opener } auf { $cell } gesetzt hatte. Jetzt
    hat { $swapper } { Black }.
PageSwappedPieces =
    { $name } tauschte und übernahm den Stein, den { $opener } auf { $cell } gesetzt hatte. Er
    gehört jetzt { White } und liegt auf { $mirrored }.
PageColors =
    { Black } ({ $black }) verbindet { TopToBottom }, { White } ({ $white }) { LeftToRight }.
PageSwapMove = Tausch
PageKeys = Mit den Pfeiltasten, Pos1 und Ende blätterst du durch die Partie.
PageOpener = Anziehend
PageSecond = Nachziehend
PagePlayedFor = Wettbewerb
PageBoard = Brett
PageBoardRules = { $opening ->
        [no-swap] { $size }, ohne Tausch
        [handicap] { $size }, mit Vorgabe
       *[swap] { $size }, mit Tausch
    }
PageRated = Gewertet
PageYesOrNo = { $yes ->
        [true] Ja
       *[false] Nein
    }
PageClock = Bedenkzeit
PageStarted = Beginn
PageEnded = Ende
PageLatestMove = Letzter Zug
PageRecord = Die Notation
PageDownloadSgf = SGF herunterladen
PageOpenOnHexWorld = In HexWorld öffnen

## Web pages: players

PageSearchField = Teil eines Namens
PageSearchButton = Suchen
PagePlayersFound = Treffer: { $count }
PageRating = Wertungszahl { $rating }, aus { $games } { $games ->
        [one] gewerteten Partie
       *[other] gewerteten Partien
    } in diesem Klub.
PageLaddersAndEvents = Ranglisten und Turniere
PageRungOn = Platz { $rung } in { $ladder-dat }
PageRatingChart =
    Die Wertungszahl nach jeder gewerteten Partie, zwischen { $low } und { $high }, vom
    { $first_day } bis zum { $last_day }
PageNoGamesYet = Es gibt noch keine.
PageWaitingFirst = { $games }. Oben stehen die, in denen { $name } am Zug ist.
PageFilterGames = Filtern

## Web pages: events

PageNoEvents = Im Klub gab es noch kein Turnier und keine Liga.
PageEventOpen = Die Anmeldung läuft.
PageEventOpenUntil = Die Anmeldung läuft, und los geht es am { $day }.
PageSeasonInPlay = Saison { $season } läuft.
PageEventInPlay = Die Partien laufen.
PageEventFinished = Beendet.
PageEventCancelled = Abgesagt.
PageWinner = { $count ->
        [one] Sieg: { $names }
       *[other] Geteilter Sieg: { $names }
    }
PageSeasonWinner = Sieg in Saison { $season }: { $names }
PageNoWinner = Kein eindeutiger erster Platz
PageEventClock = Jede Seite hat { $clock }.
PageHowToEnter = { $is_next_season ->
        [true] Um nächste Saison mitzuspielen, schick `teilnehmen { $event }` an { $address }.
       *[false] Um mitzuspielen, schick `teilnehmen { $event }` an { $address }.
    }
PageSeasons = Saisons
PageSeason = Saison { $season }
PageEntries = Angemeldet: { $count }
PageSeasonEntries = Für Saison { $season } angemeldet: { $count }
PageRound = Runde { $round } von { $rounds }
PageNextRoundWaits = { $games ->
        [one] Runde { $round } beginnt, wenn die letzte laufende Partie beendet ist.
       *[other] Runde { $round } beginnt, wenn die { $games } laufenden Partien beendet sind.
    }
PageGamesLeft = { $games ->
        [one] Eine Partie ist noch offen.
       *[other] { $games } Partien sind noch offen.
    }
PageFirstMover = Beginnt
PageResultColumn = Ergebnis
PageSecondMover = Gegenüber
PageInPlay = läuft
PageNoResult = annulliert
PageMovesToCome = { $places ->
        [one] Am Ende steigt zwischen je zwei Divisionen eine Person auf und eine ab.
       *[other] Am Ende steigen zwischen je zwei Divisionen { $places } auf und { $places } ab.
    }
PageMovesProvisional =
    Auf- und Abstieg sind bis zum Beginn der Saison { $season } vorläufig, weil noch Anmeldungen und
    Rücktritte möglich sind.
PageDivision = Saison { $season }, Division { $division }
PageRankColumn = Platz
PagePointsColumn = Pkt.
PageBuchholzColumn = Bh
PageTieColumn = DV
PageSonnebornBergerColumn = SB
PageStandingRemark = { $remark ->
        [annulled] Partien zählen nicht
        [withdrawn] zurückgetreten
        [up] Aufstieg
       *[down] Abstieg
    }
PageCrossTable = Kreuztabelle
PageRoundColumn = R{ $round }
PageSwissWin = S{ $line }
PageSwissLoss = N{ $line }
PageBye = Freilos
PageSwissLegend =
    S3 ist ein Sieg gegen Zeile 3, N3 eine Niederlage, …3 eine laufende Partie und –3 eine
    annullierte. Bei Gleichstand zählt Buchholz ({ PageBuchholzColumn }), die Punkte aller, gegen
    die man gespielt hat, dann Sonneborn-Berger ({ PageSonnebornBergerColumn }), die Punkte derer,
    die man besiegt hat.
PageForfeitLegend = Ein Stern steht für eine kampflose Partie.
PageCrossTableLegend =
    1 ist ein Sieg, 0 eine Niederlage, … eine laufende Partie und – eine annullierte. Bei
    Gleichstand zählt der direkte Vergleich ({ PageTieColumn }), dann Sonneborn-Berger
    ({ PageSonnebornBergerColumn }), die Punkte derer, die man besiegt hat.
PageKnockoutRound = { $to_come ->
        [0] Finale
        [1] Halbfinale
        [2] Viertelfinale
       *[other] Runde { $round }
    }
PageNobody = niemand
PageOpponentWithdrew = Gegenüber zurückgetreten
PageToBeDecided = noch offen

## Web pages: errors

PageNotFound = Diese Seite gibt es nicht
PagesAreReadOnly = Diese Seiten kann man nur lesen
PageFailed = Diese Seite kann gerade nicht angezeigt werden
PagePastTheEnd = So lang ist die Liste nicht
PageStartOfList = Zum Anfang der Liste
PageNoSuchGame = Eine Partie { $game } gibt es hier nicht
PageWhyNoGame = Eine Partie erscheint hier, sobald beide Seiten sie begonnen haben.
PageAllGames = Alle Partien
PageNoSuchPlayer = Hier heißt niemand „{ $name }“
PageWhyNoPlayer = Vielleicht hat die Person ihren Namen geändert oder noch nicht gespielt.
PageWhichPlayer = Wen meinst du mit „{ $name }“?
PageSearchPlayers = Spieler suchen
PageNoSuchEvent = Ein Turnier „{ $name }“ gibt es nicht
PageNoSuchSeason = Diese Saison gibt es bei „{ $event }“ nicht
PageAllEvents = Alle Turniere
PageNoSuchLadder = Eine Rangliste „{ $name }“ gibt es nicht
PageFrontPage = Zur Startseite des Klubs
