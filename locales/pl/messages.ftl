### Everything that hexpost says in mail and on the pages, in Polish. It is model-translated.
### ../en/messages.ftl explains the rules.
###
### The reader is "Ty", with a capital as in a letter. Nobody's gender is known, so sentences about
### the reader, other players and the referee use the present tense, impersonal forms or nouns. A
### name is never inflected, so it is the subject wherever possible. The colours are plural, as in
### chess: "Czarne grają".
###
### Terms: cell = pole, stone = kamień, edge = krawędź, chain = łańcuch, bridge = most,
### ladder (the tactic) = drabinka, escape = wyjście, ladder (the club's) = ranking, rung = miejsce,
### template = szablon, swap = zamiana, rating = rating, game = partia, event = turniej,
### handicap = fory, seek = oferta gry, digest = zestawienie, puzzle = zadanie, review = omówienie,
### bot = bot, coach = trener.
###
### Forms: .gen, .acc, .instr and .loc are cases. .cap starts a sentence, and .mid does not.

## Values

Black = { $scheme ->
        [red] Czerwone
       *[black] Czarne
    }
    .gen = { $scheme ->
            [red] Czerwonych
           *[black] Czarnych
        }
    .instr = { $scheme ->
            [red] Czerwonymi
           *[black] Czarnymi
        }
White = { $scheme ->
        [red] Niebieskie
       *[black] Białe
    }
    .gen = { $scheme ->
            [red] Niebieskich
           *[black] Białych
        }
    .instr = { $scheme ->
            [red] Niebieskimi
           *[black] Białymi
        }
BlackSide = { $board ->
        [text] { Black } (V)
       *[other] { Black }
    }
    .instr = { $board ->
            [text] { Black.instr } (V)
           *[other] { Black.instr }
        }
WhiteSide = { $board ->
        [text] { White } (H)
       *[other] { White }
    }
    .instr = { $board ->
            [text] { White.instr } (H)
           *[other] { White.instr }
        }
TopToBottom = { $board ->
        [upright] prawą górną krawędź z lewą dolną
       *[other] górę z dołem
    }
LeftToRight = { $board ->
        [upright] lewą górną krawędź z prawą dolną
       *[other] lewą stronę z prawą
    }
SwapInList = zamiana
TheLadder = { $name ->
        [main] ranking
       *[other] ranking „{ $name }”
    }
    .gen = { $name ->
            [main] rankingu
           *[other] rankingu „{ $name }”
        }
    .loc = { $name ->
            [main] rankingu
           *[other] rankingu „{ $name }”
        }
Minutes = { $minutes } { $minutes ->
        [one] minuta
        [few] minuty
       *[other] minut
    }
    .acc = { $minutes } { $minutes ->
            [one] minutę
            [few] minuty
           *[other] minut
        }
Hours = { $hours } { $hours ->
        [one] godzina
        [few] godziny
       *[other] godzin
    }
    .acc = { $hours } { $hours ->
            [one] godzinę
            [few] godziny
           *[other] godzin
        }
Days = { $days } { $days ->
        [one] dzień
       *[other] dni
    }
    .gen = { $days } { $days ->
            [one] dnia
           *[other] dni
        }
    .loc = { $days } { $days ->
            [one] dniu
           *[other] dniach
        }
DaysAndHours = { Days } i { Hours }
    .acc = { Days } i { Hours.acc }
DaysAndBonus = { $bonus ->
        [0] { Days } na całą partię
       *[other] { Days } plus { $bonus } { $bonus ->
            [one] dzień
           *[other] dni
        } za każdy ruch
    }
DateAndTime = { $weekday ->
        [1] pon.
        [2] wt.
        [3] śr.
        [4] czw.
        [5] pt.
        [6] sob.
       *[7] niedz.
    } { $day } { $month } { $year }, { $time }
DayMonthYear = { $day } { $month } { $year }
WeekdayAndTime = { $weekday }, { $time }
WeekdayAndDate = { $weekday }, { $day } { $month }
Weekday = { $weekday ->
        [1] poniedziałek
        [2] wtorek
        [3] środa
        [4] czwartek
        [5] piątek
        [6] sobota
       *[7] niedziela
    }
Month = { $month ->
        [1] sty
        [2] lut
        [3] mar
        [4] kwi
        [5] maj
        [6] cze
        [7] lip
        [8] sie
        [9] wrz
        [10] paź
        [11] lis
       *[12] gru
    }
JoinedWithAnd = { $first } i { $second }
JoinedWithComma = { $first }, { $second }
Percent = { $number }%
ButtonInText = { $label }: odpisz `{ $command }`.
CommandInText = „{ $command }”

## Subjects

GameSubject = Hex, partia { $game }: { $first } – { $second }
PuzzleSubject = Hex, zadanie { $number } ({ $grade ->
        [easy] łatwe
        [medium] średnie
       *[hard] trudne
    })
LessonSubject = Lekcja Hexa: { $title }
PlainSubject = Hex przez e-mail
AccountSubject = Hex przez e-mail: Twoje konto
LanguageSubject = Hex przez e-mail: Twój język
AdoptSubject = Hex przez e-mail: czy to Twój adres?
AlertSubject = Hex przez e-mail: serwer wymaga uwagi
AnnouncementSubject = Hex przez e-mail: wieści od organizatora
CoachSubject = Hex przez e-mail: trener
ConfirmSubject = Hex przez e-mail: czy to Ty?
DataSubject = Hex przez e-mail: Twoje dane
DigestSubject = Hex przez e-mail: Twoje zestawienie
GamesSubject = Hex przez e-mail: partie
EventSubject = Hex przez e-mail: { $event }
EventsSubject = Hex przez e-mail: turnieje
HelpSubject = Hex przez e-mail: polecenia
LadderSubject = Hex przez e-mail: ranking
LessonsSubject = Hex przez e-mail: lekcje
OtherAddressSubject = Hex przez e-mail: odpowiedź z innego adresu
OpeningsSubject = Hex przez e-mail: otwarcia
PrintSubject = Hex przez e-mail: plansza do druku
QuestionSubject = Hex przez e-mail: pytanie
RatingsSubject = Hex przez e-mail: ratingi
RemindersSubject = Hex przez e-mail: przypomnienie
RulesSubject = Hex przez e-mail: zasady
SeekSubject = Hex przez e-mail: Twoja oferta gry
StopSubject = Hex przez e-mail: koniec maili
UnwatchSubject = Hex przez e-mail: koniec obserwowania
VacationSubject = Hex przez e-mail: Twój urlop
PauseSubject = Hex przez e-mail: zegary w klubie

## Mail that cannot be read

MailEncrypted =
    Nie mogę odczytać Twojego maila, bo jest zaszyfrowany. Wyślij go jeszcze raz bez szyfrowania;
    podpis nie przeszkadza.
MailOpaqueSigned =
    Nie mogę odczytać Twojego maila, bo jego treść jest zamknięta w pliku smime.p7m. Wyślij go
    jeszcze raz bez podpisu albo podpisany jako zwykły tekst.
MailInWinmail =
    Nie mogę odczytać Twojego maila, bo Outlook spakował jego treść do pliku winmail.dat. Wyślij go
    jeszcze raz jako zwykły tekst lub HTML, a nie tekst sformatowany (RTF).
MailTooLarge =
    Nie mogę odczytać Twojego maila, bo jest za duży. Wyślij go jeszcze raz bez załączników.
MailTooLong =
    Nie mogę odczytać Twojego maila, bo jest za długi. Wyślij go jeszcze raz bez cytowania
    wcześniejszych wiadomości.
MailTooComplex =
    Nie mogę odczytać Twojego maila, bo ma za dużo części albo są one zbyt głęboko zagnieżdżone.
    Wyślij go jeszcze raz jako zwykły tekst.

## Text that is no command

Usage = Nie rozumiem tego polecenia. Wpisz je w osobnym wierszu, na przykład tak: `{ $example }`.
UnknownSetting = Nie znam takiego ustawienia. Odpisz `ustawienia`, aby zobaczyć swoje.
UnknownAdminCommand = Nie znam takiego polecenia `admin`. Odpisz `pomoc admin`, a wyślę listę.
RecordAlone =
    To wygląda na zapis partii. Wyślij go jeszcze raz, a wiersz wyżej wpisz `analiza`, `omów` lub
    `drukuj`.
TooManyCommands =
    W Twoim mailu jest za dużo poleceń (limit to { $limit }), więc nie wykonuję żadnego.
BadSize =
    Nie ma planszy o rozmiarze `{ $typed }`. Plansze mają równe boki, od 2x2 do 26x26, a zwykle gra
    się na 11x11.
BadLevel = Nie ma poziomu `{ $typed }`. Są poziomy od 1 do { $steps }.
MissingValue = Opcja `{ $option }` wymaga wartości, na przykład `{ $example }`.
UnknownOption = Nie znam opcji `{ $typed }`. Napisz `pomoc start`, a wyślę listę.
MistypedOption = Nie znam opcji `{ $typed }`. Czy chodzi o `{ $nearest }`?
Contradiction = Opcje `{ $one }` i `{ $other }` się wykluczają. Wybierz jedną.
ClockAgainstBot = Z botem gra się bez zegara, więc pomiń opcję `zegar`.
LevelBetweenPeople = Poziomy ma tylko bot, więc pomiń poziom.
BadClock =
    Nie rozumiem ustawienia zegara `{ $typed }`. Zapisz je na wzór `zegar 7+2`: od 1 do
    { $most_days } dni i najwyżej tyle samo za każdy ruch.
BadDigest =
    Po słowie `zestawienie` wpisz `włącz`, `wyłącz` albo pełną godzinę od 0 do 23, według swojej
    strefy czasowej.
BadVacation =
    Nie wiem, kiedy ma być Twój urlop, więc z zegarami nic się nie zmienia. Napisz na przykład
    `urlop 10`, aby wziąć dziesięć dni, `urlop do 15 sierpnia` albo `urlop od 10 do 24 sierpnia`.
    Aby wydłużyć lub skrócić urlop, wyślij jego nowe daty. Z wyprzedzeniem można zaplanować tylko
    jeden. `koniec urlopu` kończy urlop, a `anuluj rezerwację` anuluje zaplanowany.
BadTimeZone =
    Nie znam strefy czasowej `{ $typed }`. Podaj stolicę, na przykład `strefa czasowa Warszawa`,
    albo spróbuj jej angielskiej nazwy.
ZonesThatFit =
    Twój mail ma datę w strefie { $offset }. Jeśli to Twój czas lokalny, wybierz najbliższe miasto z
    takim samym czasem letnim albo samo przesunięcie, które nigdy się nie zmienia: { $commands }.

## Questions

DoubtGuess = Nie mam pewności, o co Ci chodzi.
DoubtHedged = Pozostałe słowa w Twoim mailu budzą moje wątpliwości, więc wolę zapytać.
DoubtForeign =
    W Twoim mailu są słowa, których nie znam, więc wolę zapytać. Jeśli podasz samo pole, zawsze
    zagram je od razu.
DoubtSignature = Nie wiem, czy ten wiersz jest do mnie, czy należy do Twojego podpisu.
DoubtQuoted = Te słowa stoją w cytacie z mojego maila, więc wolę zapytać.
DoubtWrapped =
    Twój program pocztowy mógł podzielić jeden długi wiersz na dwa. Jeśli to miały być dwa wiersze,
    wyślij je jeszcze raz, rozdzielone pustym.
DoubtNotAlone = Tego nie da się cofnąć, więc wolę zapytać.
DoubtTapped = Przycisk łatwo nacisnąć przez pomyłkę, więc wolę zapytać.
DoubtOtherGame = Nie mam pewności, o którą z Twoich partii chodzi.
AskToConfirm = { $is_reply ->
        [true]
            W odpowiedzi na jeden z moich maili do Ciebie przyszła prośba o { $commands }. Nie mogę
            odczytać adresu nadawcy,
       *[false]
            W mailu z Twoim adresem przyszła prośba o { $commands }. Nie była to odpowiedź na mój
            mail,
    } więc nie wiem, czy jest od Ciebie, i na razie jej nie spełniam.
AskAtOwnAddress =
    Mógłby o to poprosić w Twoim imieniu każdy, komu przekazano mój mail, więc najpierw pytam
    Ciebie.
PasswordUnconfirmed =
    W mailu z hasłem do Twojego konta przyszła prośba o { $line }. Na razie jej nie spełniam, bo
    hasło trzeba teraz jeden raz potwierdzić z własnej skrzynki.
AskAboutPassword = Czy to hasło pochodzi od Ciebie? { $with_move ->
        [true] Jeśli tak, zagram ten ruch, a hasło będzie odtąd działać.
       *[false] Jeśli tak, będzie odtąd działać i możesz wysłać to polecenie jeszcze raz.
    }
AskMove = { $mv ->
        [swap]
            Wykonać zamianę i przejąć pierwszy kamień w partii { $game } (przeciwnik:
            { $opponent })?
       *[other] Zagrać { $mv } w partii { $game } (przeciwnik: { $opponent })?
    }
AskResign = Poddać partię { $game }? To ją zakończy, a wygra { $opponent }.
AskAbort = Anulować partię { $game } (przeciwnik: { $opponent }), bez wyniku?
AskUndo = Cofnąć Twój ostatni ruch w partii { $game } (przeciwnik: { $opponent })?
AskConsent = { $accepts ->
        [true] Przyjąć
       *[false] Odrzucić
    } { $what ->
        [undo] prośbę o cofnięcie ruchu w partii
        [abort] prośbę o anulowanie partii
       *[invitation] zaproszenie do partii
    } { $game } (przeciwnik: { $opponent })?
AskInGame = Czy chodzi o { $line } w partii { $game } (przeciwnik: { $opponent })?
AskPlay = Zacząć partię z botem, tak jak po poleceniu { $line }?
AskLeaveLadder = Chcesz opuścić ranking? Stracisz swoje miejsce.
AskLeaveFurtherLadder = Chcesz opuścić ranking „{ $name }”? Stracisz swoje miejsce.
AskWithdraw =
    Wycofać Cię z tego turnieju, tak jak po poleceniu { $line }? Przegrasz trwające w nim partie.
AskDelete =
    Usunąć Twoje konto na zawsze? Oznacza to poddanie Twoich partii i nie da się tego cofnąć.
AskSignup =
    Zarejestrować Cię jako { $name }, z hasłem z tamtego maila? Każdy, kto je zna, będzie mógł grać
    za Ciebie.
AskAddAddress =
    Dodać adres { $address } do Twojego konta? Każdy, kto czyta tę skrzynkę, będzie mógł grać za
    Ciebie.
AskStop = Czy mam przestać wysyłać jakiekolwiek maile na ten adres?
AskOther = Czy chodzi o { $line }?
AskThen = Potem wykonam { $commands }.
OrElse = Jeśli chodzi raczej o { $commands }, tak właśnie odpisz.
JoinedWithOr = { $first } lub { $second }
AskOrganisers = Czy mam przekazać Twoje słowa organizatorom klubu?
HowToAnswer = { $is_move ->
        [true]
            Odpisz `tak`, aby zagrać ten ruch, albo `nie`, albo wyślij inny. Na razie nic nie
            zagrano.
       *[false] Odpisz `tak` lub `nie`. Na razie nic się nie zmieniło.
    }
HowToConfirm = Jeśli to Ty, odpisz `tak`, a zrobię to. Jeśli nie, zignoruj ten mail.
BoardAsItWouldBe = Plansza wyglądałaby wtedy tak:
QuestionDropped = Dobrze, nie robię tego.
StillAsking = Nie rozumiem tej odpowiedzi. Odpisz po prostu `tak` lub `nie`.
NothingToConfirm =
    Nie ma czego potwierdzać. Jeśli było ode mnie jakieś pytanie, to jest już za stare lub
    załatwione, albo odpowiadasz na inny mail.

## Explanations

NoCommand = Nie widzę w Twoim mailu ani ruchu, ani polecenia.
NothingTyped = Nie widzę żadnego wpisanego tekstu: pisz, proszę, nad cytatem.
ReadAs = Zaczyna się od { $line }.
UnreadLine = Nie widzę ruchu ani polecenia w wierszu { $line }.
DidYouMean = Czy chodzi o nazwę „{ $name }”? Jeśli tak, odpisz { $line }.
HowToChat =
    Jeśli te słowa ma tylko przeczytać { $opponent }, wyślij je jeszcze raz po słowie `czat`.
UnknownMail =
    Nie mam śladu maila, na który odpowiadasz, więc niczego nie wykonuję. Być może serwer
    przywrócono z kopii zapasowej. Tak wyglądają u mnie Twoje partie:
NoMovePlayed = Nie widzę w tej wiadomości żadnego ruchu.
CellNotPlayed = Pole { $cell } traktuję jako część rozmowy. Aby tam zagrać, odpisz `{ $cell }`.
IfYouMeant = Nie mam pewności, o co Ci chodzi, a { $line } nie wchodzi w grę.

## A reply from another address

SentElsewhere = Odpowiadasz na mail wysłany na inny adres, więc niczego nie wykonuję.
AskedKnownAddress =
    Wysyłam na tamten adres pytanie, czy ten też należy do Ciebie. Jedno `tak` w odpowiedzi zadziała
    jak `dodaj adres` i odtąd możesz grać z obu.
HowToAddAddress =
    Jeśli oba adresy są Twoje, odpisz z tamtego. Gdy wyślesz stamtąd `dodaj adres` i ten adres,
    możesz grać z obu.
AskAboutNewcomer =
    Odpowiedź na jeden z moich maili do Ciebie przyszła z adresu { $address }. Czy to też Twój
    adres? Odpisz `tak`, aby dodać go do konta. Jeśli nie jest Twój, zignoruj ten mail.
ThenTheirMove = Po Twoim `tak` zagram też ruch z tamtej odpowiedzi: `{ $line }`.

## Intake

FirstSteps =
    Odpisz `graj`, aby zacząć partię Hexa, `lekcja`, aby się uczyć, `partie`, aby zobaczyć swoje
    partie, albo `pomoc`.
Unchanged = Nic się nie zmieniło.
Skipped = Z tego powodu pomijam `{ $line }`.
NotPermitted = To polecenie nie jest dla Ciebie dostępne.
NoGame = Nie masz żadnej trwającej partii.
NoSuchGame = Nie masz partii o numerze { $game }.
WhichGame =
    Nie wiem, o którą partię chodzi. Odpowiedz na mail z tej partii albo podaj jej numer, na
    przykład `{ $example }`.
NotAboutGame =
    Tamten mail nie dotyczył żadnej z Twoich partii. Aby zrobić to w którejś z nich, podaj jej
    numer, na przykład `{ $example }`.
Resumed =
    Witaj z powrotem. Znów wysyłam maile na ten adres. Odpisz `partie`, aby zobaczyć stan swoich
    partii.
WritingOnceMore =
    Moje maile do Ciebie wciąż wracały, więc wysyłka była wstrzymana. Teraz znów działa. Odpisz
    `partie`, aby zobaczyć stan swoich partii.
FallingSilent =
    Być może rozmawiam z autoresponderem, więc milknę, dopóki nie wyślesz ruchu albo nowego
    polecenia, które da się wykonać.
ReachOperator = Do osoby, która prowadzi ten serwer, napiszesz na adres { $address }.
ReachOrganiser =
    Ten serwer nie podaje operatora. Jeśli potrzebujesz pomocy człowieka, zapytaj osobę, od której
    wiesz o klubie.
TooManyMails = Twój limit, { $limit } { $limit ->
        [one] mail
        [few] maile
       *[other] maili
    } na godzinę, jest wyczerpany. Tego maila nie uwzględniam, a kolejne ponad limit pominę. Wyślij
    go jeszcze raz, gdy minie { $until }.
ProveAddress =
    Nie mam od Ciebie jeszcze żadnej odpowiedzi na moje maile, więc nie wiem, czy ich chcesz, i ten
    jest dziś ostatni. Odpisz na niego raz, na przykład `partie`, a limit zniknie na stałe.

## A game's board

Primer =
    W Hexie dwie osoby na przemian kładą po jednym kamieniu na dowolnym wolnym polu. Kamieni się
    nie przesuwa. Wygrywa, kto pierwszy połączy swoje dwie krawędzie planszy nieprzerwanym
    łańcuchem.
PrimerOnSwap =
    Przeciwnik może przejąć Twój pierwszy kamień (to zasada zamiany), więc zacznij niezbyt mocnym
    ruchem, blisko krawędzi.
TheyPlayed = { $name } gra { $cell }.
TheySwapped = { $name } wybiera zamianę i przejmuje kamień na { $cell }.
YourMove = Twój ruch.
YourMoveBy = Twój ruch. Termin: { $deadline }.
TheirMove = Na ruchu jest { $name-mid }.
WaitingForAcceptance = Czekam, aż { $name } przyjmie zaproszenie.
AcceptOrDecline = Odpisz `przyjmuję`, aby zagrać, albo `odrzucam`.
OverWithoutResult = Partia zakończyła się bez wyniku.
YouWin = { $ending ->
       *[connection] Wygrywasz! Twój łańcuch łączy obie krawędzie.
        [resignation] Wygrywasz! { $loser-cap } poddaje partię.
        [timeout] Wygrywasz! { $loser-cap } przekracza czas.
        [adjudication] Wygrywasz! Organizator przyznaje Ci zwycięstwo.
    }
TheyWin = { $ending ->
       *[connection] Łańcuch łączy obie krawędzie, więc wygrywa { $winner-mid }.
        [resignation] { $you_lost ->
            [true] Poddajesz partię, więc wygrywa { $winner-mid }.
           *[false] { $loser-cap } poddaje partię, więc wygrywa { $winner-mid }.
        }
        [timeout] { $you_lost ->
            [true] Twój czas się skończył, więc wygrywa { $winner-mid }.
           *[false] { $loser-cap } przekracza czas, więc wygrywa { $winner-mid }.
        }
        [adjudication] Decyzją organizatora wygrywa { $winner-mid }.
    }
WonElsewhere = { $you ->
        [true] Organizator zapisuje Twoją wygraną w tej partii, rozegranej gdzie indziej { $day }.
       *[false]
            Organizator zapisuje wynik tej partii, rozegranej gdzie indziej { $day }: wygrywa
            { $name }.
    }
YouOfferedUndo = Pytam, czy { $name } zgadza się na cofnięcie { $moves }.
YouOfferedAbort = Pytam, czy { $name } zgadza się na anulowanie partii bez wyniku.
TheyOfferUndo =
    { $name } prosi o cofnięcie { $moves }. Odpisz `przyjmuję` lub `odrzucam` albo po prostu graj
    dalej.
TheyOfferAbort =
    { $name } prosi o anulowanie partii bez wyniku. Odpisz `przyjmuję` lub `odrzucam` albo po prostu
    graj dalej.
YourRole = { $board ->
        [upright] Grasz { $side-instr } i łączysz krawędzie z napisem { OwnEdge }.
       *[other] Grasz { $side-instr } i łączysz { $edges }.
    }
PromptMove = { $part ->
        [html] { $board ->
            [text] Aby zagrać, dotknij kropki i wyślij mail albo odpisz, podając jej literę i numer.
           *[other] Aby zagrać, dotknij pola i wyślij mail albo odpisz, podając jego literę i numer.
        }
       *[text] Aby zagrać, odpisz, podając literę kolumny i numer rzędu, bez odstępu.
    }
PromptSwap = Zamiast tego możesz, tylko w tym ruchu, przejąć pierwszy kamień: odpisz `zamiana`.
PromptSwapAlone = Tylko teraz możesz odpisać `zamiana`, aby przejąć pierwszy kamień.
PromptOtherCommands = { $against_bot ->
        [true] Możesz też odpisać `podpowiedź`, `cofnij`, `poddaję`, `zasady` lub `pomoc`.
       *[false] Możesz też odpisać `cofnij`, `poddaję`, `zasady` lub `pomoc`.
    }
PromptWaiting = Napiszę, gdy przyjdzie Twoja kolej.
PromptInvitation = { $opens ->
        [true] Pierwszy ruch należy do Ciebie.
       *[false] Pierwszy ruch należy do przeciwnika.
    } Każdy gracz ma { $clock }. Zaproszenie jest ważne do { $until }.
PromptWithdraw = Odpisz `anuluj partię`, aby je wycofać.
NextGameButton = { $against_bot ->
        [true] Kolejna partia
       *[false] Zagraj jeszcze raz
    }
ReviewButton = { $has_lost ->
        [true] Zobacz swoje błędy
       *[false] Zobacz omówienie
    }
PromptOnlooker =
    Aby śledzić tę partię lub przestać, odpisz `obserwuj { $game }` lub `nie obserwuj { $game }`.
GameTerms = { $size }, { $opening ->
       *[swap] z zamianą
        [swap-pieces] zamiana kamieni
        [no-swap] bez zamiany
        [handicap] z forami
    }, { $clock ->
        [none] bez zegara
       *[other] zegar { $clock }
    }, { $is_rated ->
        [true] z ratingiem
       *[false] bez ratingu
    }
DetailTerms = Warunki partii { $game }: { $terms }
DetailPlayedFor = { $terms } ({ $purpose })
DetailSides = { BlackSide }: { $black }; { WhiteSide }: { $white }
DetailClocks = Zegary: { $first }; { $second }
WithTimeLeft = { $text }, jeszcze { $left }
DetailBonusReserve = Czas do zyskania za ruchy: { $left }
DetailVacationReserve = Pozostały urlop w tej partii: { $left }
DetailVacation = Zegar stoi z powodu urlopu do { $until }
DetailPaused = Zegar stoi decyzją organizatora do { $until }
DetailDigest = Zegar stoi do wysłania planszy, najdłużej do { $until }
DetailDeadline = Termin następnego ruchu: { $deadline }
DetailMove = Ruch nr { $number }: { $moves }
DetailMoves = Ruchy { $from }-{ $to }: { $moves }
DetailChain = Zwycięski łańcuch: { $cells }
HexWorldLink = Wypróbuj ruchy w HexWorld
OwnEdge = TY
BoardPicture =
    Obrazek planszy { $size }. Jeśli go nie widzisz, odpisz „obrazki wyłącz”, a plansze będą
    przychodzić jako tekst.
TapThisBoard = Dotknij pola powyżej i wyślij mail.
ShowThisBoard = Otwórz partię
HtmlIsShortened = Ten mail jest za długi, by pokazać go w całości. Reszta jest w wersji tekstowej.
BeforeReplyKey = Twój prywatny klucz odpowiedzi to
ChartPicture = Szanse na wygraną po każdym ruchu
ProgressPicture = Poziom bota w każdej z Twoich partii

## Starting a game

NewGame = Oto Twoja nowa partia. Gra z Tobą { $opponent }.
FirstGameWithSwap =
    Masz już wygraną, więc w tej partii obowiązuje zasada zamiany: przeciwnik może przejąć Twój
    pierwszy kamień. Nie zaczynaj więc od środka.
FirstLargerBoard =
    Plansza urosła do { $size }, więc łańcuch wymaga więcej mostów i więcej planowania.
FirstUsualBoard = Plansza ma teraz rozmiar { $size }, czyli typowy dla Hexa.
TooManyGames = Masz już w toku { $limit } { $limit ->
        [one] taką partię
        [few] takie partie
       *[other] takich partii
    }, a więcej nie można. Najpierw którąś dokończ lub poddaj.
NoSuchLevel = Nie ma poziomu `{ $level }`. Są poziomy od 1 do { $steps }.
ExtraLevels = W tym klubie do wyboru masz też: { $levels }.
TooLargeForLevel =
    Poziom { $level } gra na planszach do { $largest }. Dodaj rozmiar, na przykład
    `graj poziom { $level } rozmiar { $side }`.
NotOver =
    Ta partia jeszcze trwa. Najpierw ją dokończ albo odpisz `graj`, aby zacząć równolegle drugą.
TooEarlyToRetry = Ta partia jeszcze trwa, a `powtórz` dotyczy zakończonych.
NoMoveZero = Ruchy liczy się od 1, na przykład `powtórz 14`.
Retrying = Oto znów partia { $game }, od pozycji przed ruchem { $number }. Gra z Tobą { $opponent }.
PlayingFromPosition = Oto nowa partia od tej pozycji. Gra z Tobą { $opponent }.
PositionIsWon =
    W tej pozycji łańcuch jest już pełny. Aby zacząć na przykład przed ruchem 14, wyślij `powtórz
    14` razem z zapisem.
PositionUnreachable =
    Żadna partia nie prowadzi do tej pozycji, bo strona na ruchu ma za dużo lub za mało kamieni.
    Mogę ją przeanalizować, ale nie rozegrać.
PositionHasOtherRules =
    Partia od danej pozycji zachowuje jej rozmiar planszy i otwarcie. Możesz wybrać poziom i swoją
    stronę.

## The bot and its levels

DialSubject = Twój przeciwnik w Hexie
StatsSubject = Twoje wyniki w Hexie
TheBot = { $starts_sentence ->
        [true] Bot
       *[false] bot
    }
    .cap = Bot
    .mid = bot
TheBotAtLevel = bot (poziom { $level })
    .cap = Bot (poziom { $level })
ErasedPlayer = usunięty-{ $number }
DialIntroduction = Gdy wygrywasz, bot gra coraz mocniej, aż do poziomu { $steps }.
NotAgainstBot =
    Polecenia `łatwiej` i `trudniej` dotyczą bota, więc niczego nie zmieniam. Jeśli piszesz do
    przeciwnika, zacznij od słowa `czat`.
DialFollowed = { $up ->
        [true] W Twojej następnej partii bot wejdzie na poziom { $level }.
       *[false] W Twojej następnej partii bot zejdzie na poziom { $level }.
    }
DialTurned = { $up ->
        [true] W Twojej następnej partii bot wejdzie na poziom { $level },
       *[false] W Twojej następnej partii bot zejdzie na poziom { $level },
    } a potem będzie się dopasowywać do Twoich wyników. W trwającej partii poziom się nie zmienia.
DialAtEnd = { $up ->
        [true] Bot jest na poziomie { $level } i lepiej grać nie umie.
       *[false]
            Bot jest na poziomie { $level } i łatwiejszego nie ma. W trakcie partii napisz
            `podpowiedź`, a pomogę.
    }
HandicapButton = { $gives ->
        [true] Daj botowi fory
       *[false] Weź fory
    }
NewGameButton = Zacznij nową partię
BotResigns = Twoje krawędzie są już właściwie połączone przez zaznaczone pola. { $template_row ->
        [2] Przez każdą lukę prowadzą dwie drogi: jeśli zajmę jedną, Ty zajmiesz drugą.
       *[other]
            Przez każdą lukę prowadzą dwie drogi, a większego obszaru przy krawędzi też nie
            zablokuję (`lekcja linia{ $template_row }`).
    } Jeśli mimo to chcesz dograć do końca, odpisz `powtórz { $game }#{ $next_move }`.
BotClaimsWin =
    Mam dowód, że z tej pozycji wygrywam. Możesz oczywiście grać dalej. Możesz też odpisać `omów`,
    aby zobaczyć, co zdecydowało, albo `rewanż`, aby poddać tę partię i zacząć nową.
BotStoodIn =
    Silnik { $engine } nie podał ruchu, więc ten ruch wykonał mój własny silnik, na poziomie
    { $level }.
BotWaits =
    Ta pozycja za bardzo przypomina Twoją partię { $game } z człowiekiem i mój ruch byłby
    podpowiedzią. Zagram więc dopiero, gdy tamta partia się skończy. Do tego czasu możesz napisać
    `cofnij` i pójść inną drogą albo `graj`, aby zacząć nową partię.
StatsStep = Grasz z botem na poziomie { $level } z { $highest }.
StatsNoStep = Bot nie zna jeszcze Twojego poziomu. Odpisz `graj poziom auto`, aby go ustalić.
StatsNoGames = Nie masz jeszcze żadnej zakończonej partii.
StatsOpponent = { $size }, { $opponent }
StatsPeople = ludzie
StatsScore = wygrane: { $won }, przegrane: { $lost }
StatsLegend = Wykres pokazuje poziom bota w Twoich ostatnich partiach, od najstarszej. { $board ->
        [text] Plus to wygrana, a minus to przegrana.
       *[other] Wygrane są białe, a przegrane czerwone.
    }

## Invitations

InvitationSent = Zaproszenie wysłane. Dostanie je { $name }.
Invited = { $stranger ->
        [true]
            { $name } zaprasza Cię do gry planszowej Hex przez e-mail. Jeśli nie odpowiesz, nie
            dostaniesz więcej zaproszeń.
       *[false] { $name } zaprasza Cię do gry.
    }
InvitationAccepted = { $you ->
        [true] Przyjmujesz zaproszenie i partia się zaczyna.
       *[false] { $name } przyjmuje zaproszenie i partia się zaczyna.
    }
InvitationDeclined = { $you ->
        [true] Odrzucasz zaproszenie.
       *[false] { $name } odrzuca zaproszenie.
    }
InvitationWithdrawn = { $you ->
        [true] Wycofujesz zaproszenie.
       *[false] { $name } wycofuje zaproszenie.
    }
InvitationExpired = Zaproszenie wygasło bez odpowiedzi.
NoSuchPlayer =
    Nie znam gracza o nazwie „{ $name }”. Wpisz nazwę bez odmiany, tak jak na liście (odpisz
    `gracze`), albo podaj w wyzwaniu adres e-mail.
WhichPlayer =
    Do `{ $typed }` pasują: { $names }. Wyślij polecenie jeszcze raz, podając więcej z nazwy.
AndOthers = jeszcze { $count } { $count ->
        [one] osoba
        [few] osoby
       *[other] osób
    }
TakesNoInvitations = { $name } nie przyjmuje od Ciebie zaproszeń.
PairedByOrganiser = Decyzją organizatora gra z Tobą { $opponent }.
BadAddress = To nie jest zwykły adres e-mail, na który mogę napisać.
Yourself = Nie możesz grać przeciwko sobie.
NeitherIsYou = Jedna z dwóch nazw musi być Twoja, czyli { $name }.
AlreadyInvited = Między Tobą a tym graczem jest już otwarte zaproszenie: partia { $game }.
HasLeft = Konto tego gracza zostało usunięte.
CannotInvite =
    Nie mogę zaprosić tej osoby: nie odpowiedziała na wcześniejsze zaproszenie albo nie chce ode
    mnie maili.
TooManyInvitations = Twój dzienny limit zaproszeń jest wyczerpany. Spróbuj jutro.

## Seeks

Seeking =
    Twoja oferta gry ({ $terms }) jest ważna do { $until }. Partia zacznie się, gdy tylko ktoś
    poszuka takiej samej.
OtherSeeks = Jeśli wolisz przyjąć cudzą ofertę, wyślij jej wiersz:
SeeksDropped = Wycofuję { $count } { $count ->
        [one] otwartą ofertę
        [few] otwarte oferty
       *[other] otwartych ofert
    }.
SeekExpired = Twoja oferta gry ({ $terms }) wygasła, bo nikt jej nie przyjął.
TooManySeeks = Masz już { $limit } { $limit ->
        [one] otwartą ofertę
        [few] otwarte oferty
       *[other] otwartych ofert
    }, a więcej nie można. Odpisz `nie szukaj`, aby wycofać swoje oferty.

## Moves

Played = Grasz { $cell }.
Swapped = Wybierasz zamianę, więc kamień na { $cell } jest teraz Twój.
MayRetract = Jeśli nie o ten ruch chodziło, odpisz `cofnij` w ciągu godziny, zanim przeciwnik zagra.
LastReceipt =
    Od teraz nie potwierdzam zwykłych ruchów: piszę, gdy jest Twoja kolej. Jeśli chcesz nadal
    dostawać potwierdzenia, odpisz `potwierdzenia włącz`.
NotYourTurn = Teraz nie Twoja kolej.
GameOver = Ta partia jest zakończona.
NotBegun = Ta partia jeszcze się nie zaczęła, bo zaproszenie czeka na odpowiedź.
OpponentOpens =
    Pierwszy ruch w tej partii należy do przeciwnika. Odpisz `przyjmuję`, a dostaniesz planszę, gdy
    przyjdzie Twoja kolej.
OlderBoard =
    Odpowiadasz na starszą planszę, a pozycja już się zmieniła. Oto aktualna: odpowiedz, proszę, na
    ten mail.
WrongMoveNumber = Piszesz, że to ruch { $claimed }, a byłby to ruch { $actual }.
OtherSwap = W tej partii zamiana ma inną postać. Odpisz po prostu `zamiana`, aby z niej skorzystać.
OffBoard = Tak zagrać nie można: { $cell } leży poza planszą, która sięga od a1 do { $last }.
Illegal = Tak zagrać nie można: { $why }.
BadLine = Tego wariantu nie da się zagrać (krok { $step }): { $why }.
IllegalAfterEnd = partia jest zakończona
IllegalOffBoard = pole { $cell } leży poza planszą
IllegalTaken = pole { $cell } jest już zajęte
IllegalNoSwap = w tej partii nie ma zamiany
IllegalLateSwap = zamiana może być tylko drugim ruchem partii
Rated = { $provisional ->
        [true] Twój rating zmienia się z { $old } na { $new } i jest jeszcze tymczasowy.
       *[false] Twój rating zmienia się z { $old } na { $new }.
    }
GivenUpEarly = Partię poddano, zanim obie strony wykonały ruch, więc nie liczy się do ratingu.

## Undo and abort

OfferAccepted = { $offer ->
        [undo] { $you ->
            [true] Zgadzasz się na cofnięcie ruchu.
           *[false] { $name } zgadza się na cofnięcie ruchu.
        }
       *[abort] { $you ->
            [true] Zgadzasz się.
           *[false] { $name } się zgadza.
        }
    }
OfferDeclined = { $offer ->
        [undo] { $you ->
            [true] Nie zgadzasz się na cofnięcie ruchu.
           *[false] { $name } nie zgadza się na cofnięcie ruchu.
        }
       *[abort] { $you ->
            [true] Nie zgadzasz się na anulowanie partii.
           *[false] { $name } nie zgadza się na anulowanie partii.
        }
    }
TookBack = Cofnięto: { $moves }.
Retracted = { $name } cofa ruch, który mógł być przeze mnie źle odczytany.
Aborted = Partia została anulowana.
CancellingIsResigning = { $ladder ->
        [true] Anulowanie partii o miejsce w rankingu oznacza jej poddanie.
       *[false] Anulowanie partii turniejowej oznacza jej poddanie.
    }
NothingOffered = Nie masz niczego do przyjęcia ani odrzucenia.
NothingToUndo = Nie masz ruchu do cofnięcia.
OfferPending = W tej partii jest już prośba, na którą trzeba najpierw odpowiedzieć.
TooManyOffers = Na dziś wystarczy już takich próśb.

## Conditional moves

ConditionalMoves = Twoje ruchy warunkowe, których nikt inny nie widzi, to teraz { $lines }.
NoConditionalMoves = Nie masz teraz w tej partii ruchów warunkowych.
PlanPlayed = Ruch przeciwnika to { $theirs }, więc gram Twój ruch warunkowy { $answer }.
PlanDropped = Partia potoczyła się inaczej niż w Twoich ruchach warunkowych, więc je usuwam.
PlanOnOwnTurn =
    Ruchy warunkowe podaje się, gdy na ruchu jest przeciwnik. Najpierw wykonaj swój: możesz go
    wpisać wiersz wyżej, w tym samym mailu.
TooManyPlans = W jednej partii możesz mieć { $limit } { $limit ->
        [one] wariant
        [few] warianty
       *[other] wariantów
    } ruchów warunkowych. Odpisz `usuń warunkowe`, aby zacząć od nowa.

## Notes

NoteKept = Twoja notatka jest zapisana.
NoteDropped = Nie masz teraz notatki w tej partii.
NoteTooLong = Notatka może mieć { $limit } { $limit ->
        [one] znak
        [few] znaki
       *[other] znaków
    }, a ta ma więcej, więc jej nie zapisuję.
YourNote = Twoja notatka, której nikt inny nie widzi:

## Several games

NextGame = { $waiting ->
        [one] To jedyna partia, która na Ciebie czeka.
       *[other] To kolejna z { $waiting } partii, które na Ciebie czekają.
    }
NoGameWaits = Żadna partia teraz na Ciebie nie czeka.
OverviewDone = Twoją odpowiedź uwzględniono w { $games } { $games ->
        [one] partii
       *[other] partiach
    }.
OverviewWaiting = { $games ->
        [one] Poniżej czeka na Ciebie jedna partia.
        [few] Poniżej czekają na Ciebie { $games } partie.
       *[other] Poniżej czeka na Ciebie { $games } partii.
    }
OverviewFirstDue = Termin ruchu w partii { $game }: { $deadline }.
OverviewNothingWaits = Oto stan Twoich partii. Żadna z poniższych na Ciebie nie czeka.
OverviewPrompt =
    Aby zagrać, odpisz, podając dla każdej partii w osobnym wierszu jej numer, dwukropek i pole.
SectionTitle = Partia { $game }, { $players }

## Chat

ChatFrom = { $name } pisze:
Said = Przekazuję Twoje słowa.
BotIsMute = Bot nie rozmawia.
NothingSaid = Po słowie `czat` nic nie ma. Wpisz swoje słowa w tym samym wierszu.
TakesNoChat = Przeciwnik nie przyjmuje od Ciebie wiadomości, więc tego nie przekazuję.
TooMuchChat = Nie przekazuję tego, bo Twój dzisiejszy limit czatu jest wyczerpany.

## Clocks and vacation

Reminder = Przypominam: na ruch masz jeszcze { $left-acc }.
Reminders = Przypominam: kończy Ci się czas w { $games } { $games ->
        [one] partii
       *[other] partiach
    }.
DiedEarly = Czas skończył się przed drugim ruchem, więc ta partia się nie liczy.
NeverOpened =
    Strona wyzywająca nie wykonała żadnego ruchu, więc przegrywa walkowerem, bez zmiany ratingu.
NeverDefended =
    Strona wyzwana nie wykonała żadnego ruchu, więc partia liczy się do miejsca w rankingu, ale nie
    do ratingu.
NoShow =
    Czas skończył się, zanim obie strony wykonały ruch, więc jest to walkower, który nie liczy się
    do ratingu.
DoubleNoShow = Żadna ze stron się nie stawiła, więc nikt nie dostaje punktu za tę partię.
NotRated =
    Ta partia nie liczy się do ratingu: z kilku kolejnych przegranych na czas liczy się tylko
    pierwsza.
Lapsed = Ta partia wygasła po { Days.loc } bez ruchu.
BoardAgain =
    Mój ostatni mail o tej partii do Ciebie nie dotarł, więc wysyłam planszę jeszcze raz. Twój zegar
    w tym czasie stał.
BoardsAgain =
    Mój ostatni mail o tych partiach do Ciebie nie dotarł, więc wysyłam plansze jeszcze raz. Twoje
    zegary w tym czasie stały.
WritingAgainSubject = Hex przez e-mail: czy ten mail dociera?
WritingAgain =
    Część moich maili do Ciebie wróciła, więc próbuję ponownie. Jeśli to czytasz, wszystko w
    porządku. Odpisz `partie`, aby sprawdzić, czy nic Cię nie ominęło.
MovedToOtherAddress = Maile na adres { $address } wracają, więc piszę teraz na ten Twój adres.
OpponentUnreachable = { $is_stopped ->
        [true] { $name } nie chce już ode mnie maili,
       *[false] { $name } nie dostaje teraz moich maili,
    } więc zegar tej osoby stoi. Może to potrwać do { $until }. Jeśli do tego czasu nie odzyskam
    kontaktu, wygrasz tę partię, bez zmiany ratingu.
OpponentIsBack = { $name } znów dostaje moje maile, więc zegar ruszył.
InvitationUndelivered =
    Nie udało się dostarczyć Twojego zaproszenia. Jeśli w adresie jest błąd, odpisz `anuluj partię`
    i wyślij je jeszcze raz.
ForfeitedUnreachable = { $name } wciąż nie dostaje moich maili, a czas oczekiwania minął.
UnreachableNotRated = Tak zakończona partia nie liczy się do ratingu.
NeitherReachable = Moje maile nie docierają do żadnej ze stron, więc ta partia się nie liczy.
LateBounce =
    Dopiero teraz wiem, że w partii { $game } ostatnia plansza nie dotarła do osoby, która przegrała
    na czas ({ $name }). Ta partia nie liczy się już do ratingu.
OpponentAbsent =
    { $name } nie odpowiada, więc dostaje ode mnie urlop. Jeśli nie wykona ruchu do { $until },
    przegra na czas.
VacationBegan =
    Jesteś na urlopie, a Twoje zegary stoją do { $until }. Na ten rok masz jeszcze { $left-acc }
    urlopu. Aby wrócić wcześniej, odpisz `koniec urlopu`.
AutomaticVacation =
    Twój czas się skończył, więc daję Ci urlop do { $until }. Zakończy go dowolny ruch. Poza tym
    masz w tym roku jeszcze { $left-acc } urlopu, a potem przegrasz na czas.
VacationEnded =
    Twój urlop się skończył i zegary znów chodzą. Na ten rok masz jeszcze { $left-acc } urlopu.
NothingBooked =
    Nie masz zaplanowanego urlopu. Aby zakończyć ten, który już trwa, odpisz `koniec urlopu`.
NotTheBookedDays = Nie masz urlopu zaplanowanego od { $first } do { $last }.
WouldStopClocks = Twoje zegary stałyby wtedy od teraz do { $until }.
WouldReplaceVacation = Obecnie stoją do { $until }.
WouldEndVacation = Twój urlop skończyłby się teraz.
WouldBook = Twój urlop byłby zaplanowany od { $first } do { $last } włącznie.
WouldCancelBooking = Urlop zaplanowany od { $first } do { $last } zostałby anulowany.
EventCutsVacation =
    Turniej { $event } ogranicza jednak urlop. Twój urlop to { $wanted }, ale w partii { $game }
    liczy się z tego tylko { $covered }. Potem zegar chodzi, gdy jest Twój ruch, i możesz przegrać
    na czas.
EventsWaitOneWeek =
    Turniej nie może czekać tak długo: w tej partii Twój czas skończy się wraz z tym urlopem. Jeśli
    potrzebujesz więcej, odpisz `urlop` i podaj liczbę dni.
ChallengeRunsOn =
    Partia { $game }, Twoje wyzwanie w rankingu, wciąż czeka na pierwszy ruch, a urlop nie
    zatrzymuje tego zegara. Zagraj do { $deadline }, bo inaczej przegrasz walkowerem.
NoAllowanceLeft = 0 dni
VacationTooLong = W tym roku masz już tylko { $days } { $days ->
        [one] pełny dzień
        [few] pełne dni
       *[other] pełnych dni
    } urlopu.
NotOnVacation = Nie jesteś na urlopie.
VacationLastDay = Ostatni dzień Twojego urlopu to { $last }.
VacationBooked =
    Twój urlop jest zaplanowany od { $first } do { $last } włącznie, w strefie czasowej { $zone }.
    Do tego czasu Twoje zegary chodzą. Na rok { $year } masz jeszcze { $left-acc } urlopu. Aby go
    zmienić, wyślij inne daty. Aby z niego zrezygnować, odpisz `anuluj rezerwację`.
BookingCancelled = Urlop zaplanowany od { $first } do { $last } jest anulowany.
BookingStands =
    Twój urlop od { $first } do { $last } jest nadal zaplanowany. Aby z niego zrezygnować, odpisz
    `anuluj rezerwację`.
DatesTooLong =
    Urlop od { $first } do { $last } jest za długi: na rok { $year } masz jeszcze { $left-acc }.
NoSuchDates =
    Nie znajduję takich dat w najbliższym roku, więc niczego nie planuję. Sprawdź dzień, miesiąc i
    dzień tygodnia.
AmbiguousDates =
    Nie wiem, która liczba to miesiąc, więc niczego nie planuję. Odpisz { $one } albo { $other }.
VacationEndedInPause =
    Twój urlop się skończył, a na ten rok masz go jeszcze { $left-acc }. Decyzją organizatora
    wszystkie zegary stoją do { $until }.
YourClocksPaused =
    Decyzją organizatora wszystkie Twoje zegary stoją do { $until }. Nie zużywa to urlopu, a Twoje
    partie i miejsce w rankingu czekają. Nie musisz nic robić, ale nadal możesz grać. Aby wrócić
    wcześniej, odpisz `koniec urlopu`.
YourPauseEnded =
    Decyzją organizatora Twoja przerwa się skończyła. Odpisz `partie`, aby zobaczyć terminy ruchów.
OpponentPaused =
    { $name } ma przerwę: decyzją organizatora zegary tej osoby stoją do { $until }. Twoich zegarów
    to nie dotyczy.
ClubPaused =
    Decyzją organizatora wszystkie zegary stoją do { $until }. Nie zużywa to urlopu i nadal możesz
    grać. Potem każdy zegar ruszy z miejsca, w którym stanął.
ClubPauseEnded =
    Decyzją organizatora przerwa w klubie się skończyła. Odpisz `partie`, aby zobaczyć terminy
    ruchów.

## Looking at games

EarlierBoard = Tak wyglądała plansza po { $moves } { $moves ->
        [one] ruchu
       *[other] ruchach
    }.
Previewing = To tylko podgląd pozycji po { $moves }. Niczego nie zagrano.
RealBoard = A tak partia wygląda naprawdę.
NoSuchMove = Ostatni ruch tej partii ma numer { $last }.
RecordAttached = W załączniku jest zapis partii: plik SGF, który otworzysz w programach do Hexa.
Printed =
    W załączniku jest plansza { $size } na papier { $paper }. Po wydruku w rzeczywistym rozmiarze
    każde pole ma { $millimetres } mm szerokości. Aby zmienić format, dodaj do polecenia `a4`,
    `letter` lub `legal`.
Watching = Od teraz obserwujesz tę partię.
NoLongerWatching = Już nie obserwujesz tej partii.
NotWatching = Nie obserwujesz tej partii.
OwnGame = Grasz w tej partii, więc i tak dostajesz jej ruchy.
WatchingTooMany = Obserwujesz już { $limit } { $limit ->
        [one] partię
        [few] partie
       *[other] partii
    }, a więcej nie można.
NoGames = Nie ma żadnych partii do pokazania. Odpisz `graj`, aby zacząć nową.
GamesHint = Aby zobaczyć którąś z nich, podaj jej numer, na przykład `pokaż 12`.
RowTitle = Partia { $game }
RowSummary = { $players }, { $size }, { $moves } { $moves ->
        [one] ruch
        [few] ruchy
       *[other] ruchów
    }: { $state }
RowElsewhere = { $players }, { $size }: { $state }
RowAgainst = przeciwnik: { $name }
RowVersus = { $first } – { $second }
RowYourMove = Twój ruch
RowTheirMove = na ruchu jest { $name }
RowNoResult = bez wyniku
RowInvitation = { $you ->
        [true] zaproszenie od Ciebie
       *[false] zaprasza { $name }
    }
RowWon = { $you ->
        [true] wygrywasz
       *[false] { $name } wygrywa
    } { $ending ->
       *[connection] przez połączenie
        [resignation] po poddaniu partii
        [timeout] na czas
        [forfeit] walkowerem
        [adjudication] decyzją organizatora
    }
RowWonElsewhere = { $you ->
        [true] wygrywasz, partia rozegrana gdzie indziej
       *[false] { $name } wygrywa, partia rozegrana gdzie indziej
    }

## The ladder and the ratings

Joined = Dołączasz do { $ladder-gen } na miejscu { $rung }.
Left = { $games ->
        [true]
            Opuszczasz { $ladder }. Twoje partie o miejsce trwają dalej, a kto Cię wyzwał i wygra,
            zajmie Twoje ostatnie miejsce.
       *[false] Opuszczasz { $ladder }.
    }
AlreadyOnLadder = Już jesteś w { $ladder-loc }, na miejscu { $rung }.
NotOnLadder = Nie ma Cię w { $ladder-loc }. Odpisz `{ $command }`, aby dołączyć.
LadderGame =
    To partia w rankingu: { $challenger } walczy o miejsce { $rung }. Tutaj `anuluj partię` oznacza
    poddanie.
RungKept = W { $ladder-loc } zostajesz na miejscu { $rung }.
RungChanged = { $up ->
        [true] W { $ladder-loc } awansujesz z miejsca { $from } na { $to }.
       *[false] W { $ladder-loc } spadasz z miejsca { $from } na { $to }.
    }
RemovedForTimeouts = Twój czas skończył się w { $games } { $games ->
        [one] partii
       *[other] partiach
    } z rzędu, więc usuwam Cię z { $ladder-gen }. Odpisz `{ $command }`, aby zacząć od nowa.
IdleWarning =
    Od dawna nie mam od Ciebie wieści. Aby zachować miejsce w { $ladder-loc }, odpowiedz na ten mail
    w ciągu { Days.gen }. Wystarczy cokolwiek.
RemovedForIdleness =
    Po długim milczeniu usuwam Cię z { $ladder-gen }. Odpisz `{ $command }`, aby zacząć od nowa.
Unchallengeable = { $name } nie może dostać od Ciebie wyzwania: { $why }.
ObstacleNotOnLadder = tej osoby nie ma w { $ladder-loc }
ObstacleNotAbove = wyzwać można tylko kogoś, kto jest wyżej
ObstacleOutOfReach = z miejsca { $from } sięgasz najwyżej do miejsca { $highest }
ObstacleAlreadyPlaying = gracie już ze sobą o miejsce w rankingu
ObstacleYouAreAway = jesteś na urlopie
ObstacleTheyAreAway = ta osoba jest na urlopie
ObstacleUnreachable = ta osoba nie dostaje teraz moich maili
ObstacleTooSoon = Wasza partia dopiero się skończyła, trzeba poczekać do { $until }
ObstacleTooManyOut = Twój limit trwających wyzwań ({ $limit }) jest wyczerpany
ObstacleTooManyIn = ta osoba broni już miejsca w tylu partiach, ile wynosi limit ({ $limit })
LadderEmpty = W { $ladder-loc } nie ma jeszcze nikogo.
FurtherLadderTitle = Oto { $ladder }.
OtherLadders = Klub ma też inne rankingi. Aby zobaczyć któryś z nich, wyślij jego wiersz:
OtherLadder = { $ladder }, na planszy { $size }x{ $size }
NoSuchLadder =
    Nie ma rankingu o nazwie „{ $name }”. Odpisz `ranking`, aby zobaczyć główny ranking i listę
    pozostałych, jeśli klub je ma.
LadderRowYou = { $player } (Ty)
LadderRowOpen = { $player } (możesz wyzwać)
LadderRowClosed = { $player } (nie teraz: { $why })
LadderHowToJoin = Odpisz `{ $command }`, aby dołączyć na ostatnim miejscu.
LadderHowToChallenge = Aby zagrać o miejsce, odpisz na przykład `{ $command }`.
LadderNobodyToChallenge = W tej chwili nie masz kogo wyzwać.
HistoryTitle = Ostatnie zmiany Twojego miejsca
HistoryMoved = { $when }: z miejsca { $from } na { $to }
HistoryJoined = { $when }: dołączenie na miejscu { $to }
HistoryLeft = { $when }: odejście
RatingsEmpty = Nikt jeszcze nie rozegrał partii liczonej do ratingu.
RatingsRow = { $name } { $rating }, { $games } { $games ->
        [one] partia
        [few] partie
       *[other] partii
    }
ListIsCut = Pokazuję { $shown } z { $total } graczy.
ProvisionalLegend = Znak zapytania oznacza rating tymczasowy, oparty na niewielu partiach.

## Events

EventFormat = { $format ->
        [round-robin] Turniej kołowy
        [double-round-robin] Turniej dwukołowy
        [swiss] Turniej szwajcarski
        [knockout] Turniej pucharowy
       *[league] Liga
    }
EventHowPlayed = { $format ->
        [round-robin] To turniej kołowy: grasz z każdym po jednej partii, wszystkie jednocześnie.
        [double-round-robin]
            To turniej dwukołowy: grasz z każdym po dwie partie, wszystkie jednocześnie.
        [swiss]
            To turniej szwajcarski: w każdej rundzie grasz z kimś nowym, kto ma mniej więcej tyle
            punktów co Ty.
        [knockout] To turniej pucharowy: grasz partię po partii, do pierwszej przegranej.
       *[league]
            To liga: w każdym sezonie grasz jednocześnie ze wszystkimi w swojej dywizji, a potem
            najlepsi awansują, a ostatni spadają.
    }
EventPace =
    Partie liczą się do ratingu i toczą się na planszy { $size }, z zasadą zamiany. Każdy gracz ma
    { $clock }.
EventTotalLimit = { $you ->
        [true] Ze wszystkimi dodatkami masz na partię najwyżej { Days }.
       *[false] Każdy gracz ma na partię łącznie najwyżej { Days }.
    }
EventVacationLimit = { $you ->
        [true] Urlop zatrzymuje Twój zegar najwyżej na { Days } w jednej partii.
       *[false] Urlop zatrzymuje zegar gracza najwyżej na { Days } w jednej partii.
    }
EventNoVacation = Urlop zgłoszony w trakcie partii nie zatrzymuje w niej zegara.
EventStartsAt = { $season ->
        [1] Początek: { $when }.
       *[other] Początek sezonu { $season }: { $when }.
    }
EventStartsOnWord = O starcie zdecyduje organizator.
EventAwaitsEntries = Trwają zapisy na sezon { $season }.
EventAbout = { $format } na planszy { $size }.
EventInPlay = Obecny etap to { $stage }. W toku: { $to_play } { $to_play ->
        [one] partia
        [few] partie
       *[other] partii
    }.
EventWasCancelled = Turniej został odwołany.
LeagueWasStopped = Liga została przerwana w trakcie sezonu { $season }.
EventHasEnded = Wszystkie partie są zakończone.
EventWon = { $season ->
        [0] Turniej „{ $event }” jest zakończony. Pierwsze miejsce: { $winners }.
       *[other] Sezon { $season } ligi „{ $event }” jest zakończony. Pierwsze miejsce: { $winners }.
    }
EventOverWithoutWinner = { $season ->
        [0] Turniej „{ $event }” zakończył się bez wyłonienia zwycięzcy.
       *[other] Sezon { $season } ligi „{ $event }” zakończył się bez wyłonienia zwycięzcy.
    }
StageRound = runda { $round } z { $rounds }
StageKnockout = { $to_come ->
        [0] finał
        [1] półfinał
       *[other] runda { $round }
    }
StageSeason = sezon { $season }
StageDivision = dywizja { $division } w sezonie { $season }
StageAllGames = jedyna runda
EventGame = Oto Twoja partia w turnieju „{ $event }” ({ $stage }). Gra z Tobą { $opponent }.
EventGameReplayed = To powtórka, bo Wasza partia zakończyła się bez wyniku.
EventGameIsRematch = Ta para już się spotkała, ale rundy nie dało się skojarzyć bez powtórki.
EventAbortIsResigning = Tutaj `anuluj partię` oznacza poddanie.
EventBye = { $is_paid ->
        [true] W turnieju „{ $event }” ({ $stage }) pauzujesz i dostajesz za to punkt.
       *[false] W turnieju „{ $event }” ({ $stage }) masz wolny los i przechodzisz dalej bez gry.
    }
EventWalkover =
    Twój kolejny przeciwnik ({ $stage }) opuszcza turniej „{ $event }”, więc wygrywasz ten mecz bez
    gry.
EventPosition = W turnieju „{ $event }” masz { $points } { $points ->
        [one] punkt
        [few] punkty
       *[other] punktów
    } i zajmujesz miejsce { $rank } z { $players }.
EventAwaitsRound = Następna runda zacznie się, gdy skończą się pozostałe partie.
KnockoutPosition = { $state ->
        [out] Odpadasz z turnieju „{ $event }”. Dam Ci znać, kto go wygra.
        [playing] Grasz dalej w turnieju „{ $event }”, a Twoja następna partia już się zaczęła.
       *[waiting]
            Przechodzisz dalej w turnieju „{ $event }”. Następna partia zacznie się, gdy będzie
            wiadomo, z kim grasz.
    }
NextSeasonDivision = { $movement ->
        [up] Awansujesz do dywizji { $division }.
        [down] Spadasz do dywizji { $division }, chyba że zwolni się miejsce.
       *[stays] Zagrasz w dywizji { $division }.
    } Jeśli wolisz nie grać, odpisz `wycofaj mnie { $event }`.
NextSeasonNotEntered =
    Nie ma Cię na liście uczestników. Aby zagrać, odpisz `zapisz mnie { $event }`.
StandingsTitle = { $state ->
        [playing] Tabela tymczasowa
        [over] Tabela końcowa
       *[stopped] Tabela w chwili przerwania
    }
SeasonStandingsTitle = { $state ->
        [playing] Sezon { $season }: tabela tymczasowa
        [over] Sezon { $season }: tabela końcowa
       *[stopped] Sezon { $season }: tabela w chwili przerwania
    }
DivisionTitle = Dywizja { $division }
StandingRow = { $you ->
        [true] { $name } (Ty)
       *[false] { $name }
    }, { $points } { $points ->
        [one] punkt
        [few] punkty
       *[other] punktów
    }
StandingRowTied = { $row } (punktacja pomocnicza { $first } i { $second })
StandingRowWith = { $row }, { $remark ->
        [withdrawn] wycofuje się
        [up] awansuje
       *[down] spada
    }
KnockoutRow = { $you ->
        [true] { $name } (Ty)
       *[false] { $name }
    }, { $state ->
        [winner] wygrywa turniej
        [in] gra dalej ({ $stage })
        [withdrawn] wycofuje się
       *[out] odpada ({ $stage })
    }
TieBreaks = { $format ->
        [knockout] O kolejności decyduje to, jak daleko kto zaszedł.
        [swiss]
            Przy równej liczbie punktów decydują punkty przeciwników, a potem punkty pokonanych
            przeciwników.
       *[other]
            Przy równej liczbie punktów decydują bezpośrednie partie, a potem punkty pokonanych
            przeciwników.
    }
UnplayedRoundsInTieBreaks =
    Runda bez rozegranej partii liczy się jak przeciwnik z taką samą liczbą punktów, ale najwyżej
    tyle, ile wyznaczony przeciwnik, a jeśli go nie było, po pół punktu za każdą dotychczasową
    rundę. Przeciwnik, który się wycofał, dostaje pół punktu za każdą dalszą rundę.
SeedsDecideMovement =
    Jeśli to nie rozstrzyga, pierwszy awansuje i ostatni spada gracz wyżej rozstawiony. Rozstawienie
    wynika z poprzedniego sezonu, a u nowych graczy z ratingu.
GamesAnnulled = Nie liczą się partie osób, które rozegrały ich mniej niż połowę: { $names }.
NoEvents = W klubie nie ma teraz żadnego turnieju ani ligi.
EventRow = { $is_entered ->
        [true] { $about } Bierzesz udział.
       *[false] { $about }
    }
HowToEnter = Aby wziąć udział, odpisz `zapisz mnie { $event }`.
HowToSeeStandings = Aby zobaczyć, kto gra i jak komu idzie, odpisz na przykład `tabela { $event }`.
HowToWithdraw = Jeśli wolisz nie grać, odpisz `wycofaj mnie { $event }`.
EntriesSoFar = { $count ->
        [0] Nikt się jeszcze nie zapisał.
        [one] Na razie na liście jest { $names }.
        [few] Na razie zapisały się { $count } osoby: { $names }.
       *[other] Na razie zapisało się { $count } osób: { $names }.
    }
EnteredEvent = { $by_organiser ->
        [true] Organizator zapisuje Cię do turnieju „{ $event }”.
       *[false] Zapisuję Cię do turnieju „{ $event }”.
    }
StartWillBeAnnounced = Napiszę do Ciebie, gdy się zacznie.
EnteredLate =
    Turniej już trwa, więc dołączasz bez punktów w rundzie { $round } z { $rounds }. Wyślę Ci
    planszę, gdy skończy się bieżąca runda.
BackInEvent = Wracasz do turnieju „{ $event }” i zagrasz w jego następnej rundzie.
AlreadyEntered = { $you ->
        [true] Już bierzesz udział w turnieju „{ $event }”.
       *[false] { $name } już bierze udział w turnieju „{ $event }”
    }
EntriesClosed = { $is_over ->
        [true] Turniej „{ $event }” jest zakończony.
       *[false] Turniej „{ $event }” już się zaczął i zapisy są zamknięte.
    }
AskToEnterLate =
    Turniej „{ $event }” już się zaczął, ale organizator może Cię jeszcze dopisać od rundy
    { $round }. Aby o to poprosić, odpisz `organizator Proszę o dopisanie do { $event }`.
AskToBeLetBack =
    Z turnieju „{ $event }” wycofał Cię organizator i tylko on może Cię znów zapisać. Aby o to
    poprosić, odpisz `organizator Proszę o dopisanie do { $event }`.
EventIsFull = W turnieju „{ $event }” jest już komplet: { $limit } graczy.
Withdrawn = { $games ->
        [0] Wycofujesz się z turnieju „{ $event }”.
        [one] Wycofujesz się z turnieju „{ $event }” i poddajesz w nim swoją partię.
        [few] Wycofujesz się z turnieju „{ $event }” i poddajesz w nim { $games } partie.
       *[other] Wycofujesz się z turnieju „{ $event }” i poddajesz w nim { $games } partii.
    }
NotInEvent = W turnieju „{ $event }” nie masz nic do rozegrania, więc nie ma się z czego wycofywać.
LeftEvent = { $you ->
        [true] Nie grasz już w turnieju „{ $event }”, więc tę partię wygrywa przeciwnik.
       *[false] { $name } opuszcza turniej „{ $event }”, więc wygrywasz tę partię.
    }
ForfeitNotRated = Ta partia nie liczy się do ratingu.
LeaversGamesAnnulled =
    Osoba, która odchodzi, rozegrała mniej niż połowę partii, więc żadna z nich nie liczy się do
    tabeli.
StandingsCorrected = Organizator poprawił jeden z wyników i tabela wygląda teraz tak.
MatchWithdrawn = Organizator poprawił wcześniejszy wynik, więc ten mecz zostaje odwołany.
NoShowDropped =
    Z powodu Twojej nieobecności nie wyznaczę Ci już partii w turnieju „{ $event }”. Aby wrócić,
    odpisz `zapisz mnie { $event }`.
PlayerWithdrew = { $name } wycofuje się z turnieju „{ $event }”.
PlayerDroppedAsAbsent =
    { $name } nie przystępuje do gry w turnieju „{ $event }” i nie dostanie w nim kolejnych partii.
DropoutsAreInStatus =
    Nie musisz nic robić. Piszę o tym najwyżej raz dziennie dla każdego turnieju, a `admin status`
    wymienia wszystkich, którzy już nie grają.
DropoutsOfEvent = „{ $event }” ({ $count }): { $names }
RemovedFromEvent = Organizator wycofuje Cię z turnieju „{ $event }”.
EventCancelled = Organizator odwołuje turniej „{ $event }”.
LeagueStopped =
    Organizator kończy ligę „{ $event }”. Tabela sezonu { $season } pozostaje jej ostatnią.
EventRescheduled = Organizator wyznacza nowy termin turnieju „{ $event }”.
EventPostponed =
    Turniej „{ $event }” ma mniej niż dwóch graczy, więc przekładam początek na { $until }.
EventLacksPlayers = Turniej „{ $event }” nadal ma mniej niż dwóch graczy, więc zostaje odwołany.
NoSuchEvent =
    Nie ma turnieju o nazwie „{ $name }”. Wpisz nazwę bez odmiany, tak jak na liście (odpisz
    `turnieje`).
NameTheEvent = Dodaj nazwę turnieju. Odpisz `turnieje`, a wyślę listę.
WhichEvent = Pasują: { $names }. Podaj pełną nazwę turnieju.

## Accounts

Renamed = Twoja nazwa to teraz { $name }.
BadName =
    Nazwa ma od 2 do 40 znaków: liter, cyfr, spacji, kropek, łączników lub apostrofów. Zaczyna się i
    kończy literą lub cyfrą.
NameTaken = Nazwa { $name } jest zajęta albo za bardzo przypomina zajętą.
NameIsATitle = Taką nazwę może mieć tylko organizator.
SettingSaved = Ustawienie zapisane.
LanguageChosen = Od teraz piszę do Ciebie po polsku.
YourLanguage = Piszę do Ciebie po polsku. Możesz wybrać dowolny z tych języków.
UnknownLanguage = Nie znam takiego języka.
LanguageNeedsReply = Aby zmienić język, wyślij to polecenie jeszcze raz, w odpowiedzi na ten mail.
OtherLanguages = Wolisz inny język?
ProfileLanguage = Twój język
ProfileName = Nazwa
ProfileBulletin = Biuletyn klubu
ProfileAnnouncements = Ogłoszenia klubu
ProfilePublic = Widoczność w sieci
NameOnPages = { $is_shown ->
        [true] włączona: Twoją nazwę widać na stronach klubu
       *[false] wyłączona: Twoją nazwę widzą członkowie, ale nie ma jej na stronach klubu
    }
ProfileBlocked = Zablokowani
ProfileAddress = Adres
ProfileRating = Twój rating
ProfileReceipts = Potwierdzenia ruchów
ProfilePictures = Obrazki planszy
ProfileBoard = Widok planszy
ProfileColors = Kolory kamieni
BothColors = { Black } i { White }
ProfileDigest = Dzienne zestawienie
ReceiptsAuto = auto: zwykłe ruchy potwierdzam tylko na początku
BoardPosture = { $slanted ->
        [true] ukośny
       *[false] pionowy
    }
DigestHour = codziennie o { $hour }:00; do wysyłki Twoje zegary stoją
ProfileTimeZone = Twoja strefa czasowa
ProfileVacation = Twój urlop
Switch = { $on ->
        [true] wł.
       *[false] wył.
    }
VacationDaysLeft = w tym roku jeszcze { Days }
VacationUntil = do { $until }; { $left }
ProfileBooking = Zaplanowany urlop
BookedDays = od { $first } do { $last }
ProfilePause = Zegary
PausedUntil = zatrzymane przez organizatora do { $until }
AddressAsked = Piszę na tamten adres. Aby go dodać, odpisz z niego `tak`.
AskToAdopt =
    { $name } gra u nas w Hexa i prosi o dodanie tego adresu do swojego konta. Jeśli to Ty, odpisz
    `tak`. Jeśli nie, zignoruj ten mail.
AddressAdded =
    Możesz teraz grać z tego adresu jako { $name }. Piszę zawsze na adres, z którego przyszedł Twój
    ostatni mail.
OwnAddressAdded =
    Możesz teraz grać także z adresu { $address }. Piszę zawsze na adres, z którego przyszedł Twój
    ostatni mail.
OtherAddressHasAccount = Tamten adres ma już własne konto, więc nie mogę dodać go do Twojego.
AddressRemoved = Ten adres nie należy już do Twojego konta.
AddressIsYours = Ten adres już należy do Twojego konta.
AddressHasAccount =
    Ten adres ma własne konto. Jeśli chcesz z niego zrezygnować, najpierw odpisz stąd `usuń konto`.
CannotAskAddress =
    Nie mogę teraz napisać na ten adres: niedawno poszło tam pytanie albo adresat nie chce ode mnie
    maili.
NotYourOtherAddress =
    To nie jest żaden z Twoich pozostałych adresów. Tego, z którego piszesz, usunąć nie można.
Stopped = Nie wyślę już żadnego maila na ten adres.
StoppedWithGames = { $games ->
        [one] Masz trwającą partię. Twój zegar stoi, a ja zawiadamiam przeciwnika
        [few] Masz { $games } trwające partie. Twoje zegary stoją, a ja zawiadamiam przeciwników
       *[other] Masz { $games } trwających partii. Twoje zegary stoją, a ja zawiadamiam przeciwników
    } i organizatorów. Po co najmniej 14 dniach ({ $until }) niedokończone partie przegrasz
    walkowerem, bez zmiany ratingu, i stracisz zależne od nich miejsca w rankingu lub turnieju.
HowToResume =
    Zachowaj ten ostatni mail: jeśli zmienisz zdanie, odpowiedz na niego dowolnym poleceniem, na
    przykład `partie`.
YourData = W załączonym pliku jest wszystko, co o Tobie przechowuję. W skrócie:
Deleted =
    Twoje konto zostało usunięte, a z nim Twoje adresy i moje kopie Twoich maili. Przeciwnicy
    zachowują swoje partie, ale bez Twojej nazwy.
OpponentDeleted = Konto Twojego przeciwnika zostało usunięte, co liczy się jako poddanie partii.
SignedUp =
    Masz konto o nazwie { $name }, a hasło jest ustawione. Odpisz `pomoc pbem`, aby poznać
    polecenia.
PasswordChanged = Twoje hasło zostało zmienione.
WrongPassword = Nazwa i hasło do siebie nie pasują, więc nie wykonuję tego polecenia.
TooManyGuesses =
    Dla tej nazwy podano za dużo błędnych haseł. Poczekaj godzinę albo odpowiedz na któryś z moich
    maili: wtedy hasło nie jest potrzebne.

## Joining

MembershipSubject = Hex: członkostwo
OnlyForMembers = To jest dostępne tylko dla członków klubu.
NamesAreForMembers =
    Byłoby tam widać nazwy członków, a te pokazuję tylko osobom z klubu. Aby dołączyć, odpisz
    `ranking dołącz` i zajmij miejsce w rankingu albo `graj` i zagraj z botem.
ByInvitationOnly =
    Dziękuję za wiadomość. Do tego klubu Hexa wstępuje się tylko z zaproszenia, więc nie mogę zacząć
    dla Ciebie partii. Jeśli znasz kogoś z klubu, poproś tę osobę o rozmowę z organizatorem. Jeśli
    należysz do klubu, napisz z adresu, na który dostajesz moje maile.
RequestPassedOn =
    Dziękuję za wiadomość. W tym klubie Hexa nowych członków zatwierdzają organizatorzy, więc
    przekazuję im Twoją prośbę. Odezwę się, gdy zdecydują.
RequestDeclined =
    Organizatorzy nie przyjęli Twojej prośby o dołączenie. Dziękuję za zainteresowanie.
OnlyOrganisersInvite =
    Ten adres nie należy do nikogo z klubu, a nowe osoby zapraszają tu tylko organizatorzy. Aby ich
    o to poprosić, odpisz `organizator` i dodaj swoje słowa.
SponsorshipPassedOn =
    { $address } nie należy do klubu, więc proszę organizatorów o przyjęcie tej osoby. Dam Ci znać,
    co zdecydują.
SponsoredHasJoined =
    { $name } należy już do klubu. Odpisz `wyzwij { $name }`, aby zaprosić tę osobę do gry.
SponsoredDeclined = Organizatorzy postanowili nie przyjmować osoby o adresie { $address }.
WelcomeSubject = { $club }: witamy w klubie!
YouAreAMember =
    Organizator przyjmuje Cię do naszego klubu. Gramy tu przez e-mail w grę planszową Hex.
YourRung = W rankingu zajmujesz miejsce { $rung }.
YourRating = Twój rating to { $rating }.
HowToBegin = Po prostu odpowiedz na ten mail: { $on_ladder ->
        [true] `ranking` pokaże, kogo możesz wyzwać,
       *[false] `ranking dołącz` wpisze Cię do rankingu,
    } `graj` zacznie partię z botem, a `pomoc` wymieni resztę. Odpisz `wyłącz maile`, jeśli nie
    chcesz więcej wiadomości.
YourPublicName = { $is_public ->
        [true] Twoja publiczna nazwa to { $name }.
       *[false] Gdy odpiszesz, Twoją publiczną nazwą będzie { $name }.
    }
OfferName = Jeśli wolisz grać jako { $name }, odpisz `zmień nazwę { $name }`.
HowToRename = Aby ją zmienić, odpisz `zmień nazwę` i podaj nową.
WhatIsPublic =
    Każdy może zobaczyć Twoją nazwę, rating i partie, ale nie adres. Aby ukryć nazwę w sieci, odpisz
    `widoczność wyłącz`.
WhatTheKeyIs =
    Klucz poniżej dowodzi, że odpowiedź jest od Ciebie, więc nie potrzebujesz hasła. Nie przekazuj
    nikomu moich maili.
WelcomeToClub = Witamy w klubie „{ $club }”.
HouseRules = Regulamin klubu
ClubLink = Więcej o klubie

## Other people

PlayersSubject = Hex: gracze
PlayersCount = Klub ma { $total } { $total ->
        [one] gracza
       *[other] graczy
    }.{ $is_cut ->
        [true] {" "}Pokazuję { $shown } z nich: tych, którzy szukają gry lub pisali ostatnio.
       *[false] {""}
    }
PlayerRating = { $provisional ->
        [true] Rating około { $rating }.
       *[false] Rating { $rating }.
    }
PlayerRung = Miejsce { $rung }.
PlayerFurtherRung = Miejsce { $rung } w { $ladder-loc }.
PlayerAway = Na urlopie.
PlayerSeeks = Szuka gry: `szukaj { $terms }`.
PlayerRecord = Twój bilans z tą osobą: { $wins } { $wins ->
        [one] wygrana
        [few] wygrane
       *[other] wygranych
    } i { $losses } { $losses ->
        [one] przegrana
        [few] przegrane
       *[other] przegranych
    }.
PlayerNeverMet = Nie było jeszcze między Wami żadnej partii.
PlayerBlocked = Blokujesz tę osobę.
PlayersHint = Aby kogoś zaprosić, odpisz `wyzwij` i podaj nazwę.
PlayerHint = Odpisz `wyzwij { $name }`, aby zaprosić tę osobę.
Blocked =
    { $name } nie może już Cię zapraszać ani pisać do Ciebie na czacie. Trwające partie toczą się
    dalej, a wyzwania w rankingu są nadal możliwe. Odpisz `odblokuj gracza { $name }`, aby zdjąć
    blokadę.
Unblocked = { $name } może znów Cię zapraszać i pisać do Ciebie na czacie.
NotBlocked = { $name } nie jest na Twojej liście zablokowanych.
BlockYourself = Nie możesz zablokować siebie.
NoteSentSubject = Hex: Twoja wiadomość do organizatorów
NotePassedOn = { $with_game ->
        [true] Przekazuję to organizatorom, wraz z całą dalszą treścią, Twoim adresem i partią.
       *[false] Przekazuję to organizatorom, wraz z całą dalszą treścią i Twoim adresem.
    }
NoteChatPassedOn = Dostaną też Waszą niedawną rozmowę z tej partii.
NoteIsEmpty = Nie mam czego przekazać. Wpisz swoje słowa po poleceniu.
NoOrganisers = Nie mam adresu żadnego organizatora tego klubu, więc nie mogę tego przekazać.
TooManyNotes = Twój dzienny limit wiadomości do organizatorów jest wyczerpany.

## Questions for the coach

FairPlay = Trener nie pomaga w trwających partiach między ludźmi. { $is_why ->
        [true] Jeśli pytasz przeciwnika, zacznij od słowa `czat`.
       *[false] Odpisz `omów`, gdy partia się skończy.
    }
NoMoveToExplain =
    Nie mam takiego ruchu do wyjaśnienia. `dlaczego` dotyczy ostatniego kamienia, a `dlaczego f6`
    kamienia już zagranego albo wolnego pola.
LikeLiveGame =
    To za bardzo przypomina partię, która toczy się tu między ludźmi, więc trener pomoże dopiero po
    jej zakończeniu.
TooEarlyToReview =
    Ta partia jeszcze trwa, a omawiam tylko zakończone. Odpisz `analiza`, a ocenię obecną pozycję.
NothingToReview = W tej partii nie ma ruchu do omówienia.
NoFinishedGame = Nie masz jeszcze żadnej zakończonej partii.
TooManyQuestions =
    Twój dzienny limit podpowiedzi, analiz i omówień ({ $limit }) jest wyczerpany. Zadania i lekcje
    są bez limitu.
JudgeStoodIn =
    Trener tego klubu zwykle pyta silnik { $engine }, który tutaj nie mógł odpowiedzieć. Te liczby
    pochodzą więc z mojego własnego silnika i mogą się różnić od wcześniejszych.
CoachFailed = Przepraszam: trener nie poradził sobie z tą pozycją. Błąd został zapisany.
UnreadableRecord = Nie mogę odczytać tego zapisu partii: { $why }.

## Going on from one of the coach's mails

VariationBoard = To pozycja po { $variation }, licząc od ruchu { $number }.
LatestBoard = To ostatnia pozycja partii, po { $moves } { $moves ->
        [one] ruchu
       *[other] ruchach
    }.
LineIsWon = Łańcuch { $winner-gen } jest tu pełny.
LineIsOver = Łańcuch jest tu już pełny, więc partia się skończyła.
PositionToGoOnFrom = Odpowiedź wychodzi od tej pozycji.
CellIsMove = Pole podane w odpowiedzi to Twój ruch w partii.
CellIsVariation = W żadnej partii nie pada przy tym ruch.
PromptAfterHint =
    Aby tylko wypróbować ruchy, napisz `analiza f6` albo `analiza f6 e7`. Po `głębiej` liczę dłużej.
PromptInStudy =
    Podaj w odpowiedzi jedno pole lub kilka, aby prześledzić stąd wariant, albo odpisz `wstecz`,
    `dlaczego nie f6` lub `głębiej`.
PromptAfterReview =
    Aby zbadać punkt zwrotny, odpisz, podając lepszy ruch i ewentualnie następne, albo `wróć do
    { $number }`. Po `głębiej` dłużej przyjrzę się całej partii.
PromptAfterChain =
    Aby zobaczyć wcześniejszą pozycję, odpisz `wstecz`, `wstecz 4` (cztery ruchy) albo `wróć do 5`
    (pozycja przed ruchem 5).
StudyFromHereButton = Zbadaj od ruchu { $number }
TurningPointLink = Pozycja przed ruchem { $number } w HexWorld
PlayFromHereButton = Graj stąd z botem
CannotGoBack = Nie mogę cofnąć się tak daleko. Liczba ruchów przed tą pozycją to { $moves }.
NothingToGoOnFrom = Wyślij `wstecz` w odpowiedzi na mail trenera, abym wiedział, od której pozycji.
StudyForgotten =
    Nie przechowuję już pozycji z tamtego maila. Aby do niej wrócić, wyślij `analiza` z jej linkiem
    do HexWorld.
LookedDeeper = To głębsza analiza, z nakładem pracy do { $factor } razy większym.
AlreadyDeepest =
    Głębiej już tu nie policzę. Aby dowiedzieć się więcej, pójdź wariantem o ruch lub dwa dalej i
    zapytaj tam.
AlreadyLookingDeeper = Mam już to pytanie i napiszę, gdy głębsza analiza będzie gotowa.
LookingDeeper =
    Policzę głębiej i napiszę, gdy skończę. Przybliżony czas od rozpoczęcia: { $usual }, najdłuższy:
    { $longest }.
DeeperQueue = Liczba takich pytań, które już czekają, to { $ahead }.

## Why a game record cannot be read

OversizedRecord = ma ponad 1 MB
RecordInUnknownFormat = to nie jest SGF, link HexWorld ani plansza tekstowa
RecordInUnknownCharset = nie znam kodowania `{ $charset }`; zapisz plik w UTF-8
RecordNotInCharset =
    plik nie jest w kodowaniu { $charset } i nie podaje innego; zapisz go w UTF-8 albo zaimportuj z
    `--encoding windows-1250` (mailem wyślij `admin import --encoding windows-1250`)
CollectionTooLarge = plik ma ponad { $megabytes } MB; podziel go
CollectionTooLong = plik ma ponad { $limit } zapisów; podziel go
CollectionTooBroken = ponad { $limit } zapisów jest uszkodzonych albo nie dotyczy gry Hex
RecordFaultInSgf = { $fault } (wiersz { $line }, kolumna { $column })
RecordFaultInLink = { $fault } (znak nr { $character } po #)
RecordFaultInBoard = { $fault } (wiersz { $line })
RecordNotASize = `{ $text }` nie jest rozmiarem planszy
RecordNotSquare =
    plansza ma wymiary { $columns }x{ $rows }, a obsługuję tylko takie o równych bokach
RecordSizeOutOfRange = rozmiar planszy to { $side }, a musi wynosić od 2 do 26
RecordOfOtherGame = `GM[{ $text }]` oznacza inną grę, bo Hex ma numer 11
RecordNotAMove = `{ $text }` nie zaczyna się od ruchu
RecordNotACell = `{ $text }` nie jest nazwą pola
RecordNotAColor = `{ $text }` nie jest kolorem
RecordTooManySteps = liczba ruchów i kamieni przekracza { $limit }
RecordCellOffBoard = pole { $cell } leży poza planszą { $size }
RecordCellTaken = pole { $cell } jest już zajęte
RecordBadSwap = zamiana jest możliwa tylko wtedy, gdy na planszy stoi jeden kamień
RecordRowMissing = brakuje rzędu { $row } planszy albo jest on uszkodzony
RecordRowUneven = rząd { $row } ma { $cells } { $cells ->
        [one] pole
        [few] pola
       *[other] pól
    }, a rząd 1 ma ich { $side }
SgfNotClosed = na końcu brakuje nawiasu `)`
SgfTooDeep = głębokość zagnieżdżenia wariantów przekracza { $limit }
SgfStrayCharacter = znak `{ $text }` tu nie pasuje
SgfNameWithoutValue = po `{ $text }` brakuje wartości w nawiasach kwadratowych
SgfValueWithoutName = przed wartością brakuje nazwy właściwości
SgfValueNotClosed = nawias `[` nie został zamknięty

## The coach's advice

Mover = { $you ->
        [true] Ty
       *[false] { $color }
    }
    .gen = { $you ->
            [true] Ciebie
           *[false] { $color-gen }
        }
# A possessive stands before its noun, and a colour after it, so each form includes the noun.
Movers = { $you ->
        [true] Twój
       *[false] { $color-gen }
    }
    .bridge = { $you ->
            [true] Twój most
           *[false] most { $color-gen }
        }
    .chain = { $you ->
            [true] Twój łańcuch
           *[false] łańcuch { $color-gen }
        }
    .chances = { $you ->
            [true] Twoje szanse
           *[false] szanse { $color-gen }
        }
    .edges = { $you ->
            [true] Twoje krawędzie
           *[false] krawędzie { $color-gen }
        }
    .ladderacc = { $you ->
            [true] Twoją drabinkę
           *[false] drabinkę { $color-gen }
        }
    .laddergen = { $you ->
            [true] Twojej drabinki
           *[false] drabinki { $color-gen }
        }
    .link = { $you ->
            [true] Twoje połączenie
           *[false] połączenie { $color-gen }
        }
    .move = { $you ->
            [true] Twój ruch
           *[false] ruch { $color-gen }
        }
    .plans = { $you ->
            [true] Twoje plany
           *[false] plany { $color-gen }
        }
    .stone = { $you ->
            [true] Twój kamień
           *[false] kamień { $color-gen }
        }
    .stonegen = { $you ->
            [true] Twojego kamienia
           *[false] kamienia { $color-gen }
        }
    .stones = { $you ->
            [true] Twoje kamienie
           *[false] kamienie { $color-gen }
        }
    .threat = { $you ->
            [true] Twoją groźbę
           *[false] groźbę { $color-gen }
        }
TheEdge = { $board ->
        [upright] { $edge ->
            [top] prawa górna
            [bottom] lewa dolna
            [left] lewa górna
           *[right] prawa dolna
        }
       *[other] { $edge ->
            [top] górna
            [bottom] dolna
            [left] lewa
           *[right] prawa
        }
    } krawędź
    .gen = { $board ->
            [upright] { $edge ->
                [top] prawej górnej
                [bottom] lewej dolnej
                [left] lewej górnej
               *[right] prawej dolnej
            }
           *[other] { $edge ->
                [top] górnej
                [bottom] dolnej
                [left] lewej
               *[right] prawej
            }
        } krawędzi
    .instr = { $board ->
            [upright] { $edge ->
                [top] prawą górną
                [bottom] lewą dolną
                [left] lewą górną
               *[right] prawą dolną
            }
           *[other] { $edge ->
                [top] górną
                [bottom] dolną
                [left] lewą
               *[right] prawą
            }
        } krawędzią
GreenCell = { $board ->
        [text] pole ze znakiem o
       *[other] zielone pole
    }
ReasonCompletes = domyka { $own-chain }
ReasonBlocks = zatrzymuje { $their-chain }, któremu do wygranej brakuje jednego kamienia
ReasonSavesBridge = ratuje { $own-bridge } od { $from } do { $to-gen }
ReasonSecures = łączy { $own-edges } tak, że do wypełnienia zostają tylko mosty
ReasonConnects = łączy { $own-edges } tak, że na każdy blok jest odpowiedź
ReasonLadder = ciągnie drabinkę, która dobiega do { $own-stonegen } na { $escape }
ReasonStopsThreat = odpiera { $their-threat } połączenia obu krawędzi ruchem { $key }
ReasonTakesKey = zajmuje pole, które połączyłoby obie { $their-edges }
ReasonBreaksLadder = przerywa { $their-ladderacc } od { $from }, która dobiegłaby do { $escape }
ReasonCuts = przecina { $their-bridge } od { $from } do { $to-gen }
ReasonEscape = daje wyjście z { $own-laddergen } od { $from }
ReasonThreatens = grozi ruchem { $key }, który połączy { $own-edges }
ReasonJoins = łączy { $own-stones } na { $one } i { $other }
ReasonLinks = bezpiecznie łączy { $own-stone } na { $from } z { $to-instr }
ReasonTemplate = { $row ->
        [2] sięga mostem do { $edge-gen }
        [3] bezpiecznie sięga do { $edge-gen } z trzeciej linii (to ziggurat)
       *[other] bezpiecznie sięga do { $edge-gen } z linii { $row }
    }
ReasonBridges = buduje most do { $own-stonegen } na { $stone }
ReasonDenies = zajmuje pole, które połączyłoby { $their-stone } na { $from } z { $to-instr }
ReasonResists = wchodzi w { $their-link }, co wymaga właściwej odpowiedzi
ReasonIntrudes = wchodzi w { $their-link } od { $from } do { $to-gen }
MoveDoes = Ten ruch { $reason }.
NamedMoveDoes = Ruch { $cell } { $reason }.
MoveAlsoDoes = Do tego { $reason }.
MoveForestalls = { $is_same_cell ->
        [true]
            Ten ruch zajmuje pole, które uważam za najlepsze także dla { $who-gen }. Bez niego
            spodziewam się { $moves }.
       *[false]
            Ten ruch zdaje się uprzedzać { $reply }, które inaczej byłoby moim wyborem dla
            { $who-gen }. Bez niego spodziewam się { $moves }.
    }
OnlyAnEstimate = { $doubt ->
        [opening] Na tak wczesnym etapie partii to tylko zgrubny szacunek.
        [large_board] Na tak dużej planszy to tylko zgrubny szacunek.
       *[none] To szacunek, a nie dowód.
    }
ExpectedLine = Liczby pokazują ruchy, których się spodziewam: { $moves }.
ShadedRoom = { $board ->
        [text] Pola ze znakiem * to obszar, którego potrzebuje { $own-link }.
       *[other] Fioletowe pola to obszar, którego potrzebuje { $own-link }.
    }
OpeningProved = { $wins ->
        [true] daje dowiedzioną wygraną
       *[false] oznacza dowiedzioną przegraną
    }
OpeningEstimated = wygrywa według mojej oceny około { $percent }% partii
FirstStoneJudged = Pierwszy kamień na { $cell } { $worth }, więc { $is_worth_taking ->
        [true] warto go przejąć
       *[false] nie warto go przejmować
    }. Przy zasadzie zamiany dobry pierwszy ruch to taki, który jest odrobinę za słaby, by go
    przejąć.
AdviceSwap = Najlepszy ruch to `zamiana`: kamień na { $cell } { $worth }.
AdviceNoSwap = Zamiana się nie opłaca: kamień na { $cell } { $worth }.
AdviceProved = { $wins ->
        [true] Mam dowód, że { $best } to wygrywający ruch dla { $who-gen }.
       *[false]
            Mam dowód, że dla { $who-gen } każdy ruch oznacza przegraną. Najtwardsza obrona,
            jaką widzę, to { $best }.
    }
AdviceEstimated =
    Moim zdaniem najlepszy ruch dla { $who-gen } to { $best }. Szanse na wygraną to około
    { $chance }.
AdviceRevised =
    Głębsza analiza zmieniła moją ocenę. Według poprzedniej { $own-chances } wynosiły tu
    { $chance }.
AdviceBestRevised = Moim wcześniejszym wyborem było { $best }.
AdviceBestTry = Dla { $who-gen } najwięcej szans daje { $best }.
MoveWithReason = { $worth }: { $reason }
AdviceLegend = { $board ->
        [text]
            { $has_others ->
                [true]
                    Liczby szeregują ruchy od najlepszego, a + oznacza inne, które biorę pod uwagę.
               *[false] Liczby szeregują ruchy od najlepszego.
            }
       *[other] Im zieleńsze pole, tym lepsze.
    }
MapProved = Dla planszy { $size } dowiedziono, które pierwsze ruchy wygrywają.
MapEstimated = Ta mapa planszy { $size } to szacunek z moich obliczeń, a nie dowód.
MapStretched =
    Ta mapa planszy { $size } to szacunek na podstawie mapy { $source }x{ $source }, a nie dowód.
MapOffer = { $board ->
        [text] Jeśli zaczynasz, wybierz pole ze znakiem o: { $cells }.
       *[other] Jeśli zaczynasz, wybierz zielone pole: { $cells }.
    } { $proved ->
        [true]
            Przy bezbłędnej grze te ruchy przegrywają, ale wyglądają na najtrudniejsze do pokonania.
       *[false] Liczby to szanse { Black.gen } na wygraną.
    }
MapSwap = { $board ->
        [text] Przejmij kamień, jeśli przeciwnik zacznie na polu ze znakiem s.
       *[other] Przejmij kamień, jeśli przeciwnik zacznie na różowym polu.
    }
MapLeave = Każdy inny kamień zostaw i odpowiedz własnym ruchem.
ReviewRole = W tej partii grasz { $color-instr }.
ReviewChart = Oto { $own-chances } na wygraną po każdym ruchu.
ReviewProved = { $from_move ->
        [0] Od samego początku { $winner } miały dowiedzioną wygraną.
       *[other] Od ruchu { $from_move } { $winner } miały dowiedzioną wygraną.
    }
ReviewUnproved = Nie mam dowodu, kto wygrałby z ostatniej pozycji.
ReviewEstimates = { $is_large ->
        [true]
            Na tak dużej planszy wszystko, czego nie nazywam dowiedzionym, to tylko zgrubny
            szacunek.
       *[false] Wszystko, czego nie nazywam dowiedzionym, to szacunek.
    }
ReviewRevised = Głębsza analiza zmieniła niektóre z podanych wcześniej liczb.
ReviewCleared = { $count ->
        [1] Nie uważam już, że ruch { $moves } dużo kosztował.
       *[other] Nie uważam już, że ruchy { $moves } dużo kosztowały.
    }
ReviewNoTurningPoint = { $you ->
        [true] Nie widzę żadnego Twojego ruchu, który sam dużo by Cię kosztował.
       *[false] Nie widzę żadnego ruchu, który sam odwróciłby losy partii.
    }
LostOpening = Pierwszy kamień na { $cell } { $worth }, { $was_swapped ->
        [true] więc został przejęty przez przeciwnika. Słabszy pozostałby Twój.
       *[false] więc należało go przejąć.
    }
ReviewFileAttached =
    W załączniku jest plik SGF z tym omówieniem, szansami po każdym ruchu i wariantami. Otworzysz go
    w programach do Hexa, takich jak HexGui.
ChancesAfterMove = Moja ocena po tym ruchu: { Black } { $black }, { White } { $white }.
ProvedAfterMove = Jest dowód, że po tym ruchu wygrywają { $winner }.
TurningPoint = Punkt zwrotny w ruchu { $number }
MoveIsGood =
    Nie widzę nic wyraźnie lepszego niż { $cell }. Po tym ruchu { $own-chances } to około
    { $chance }.
MoveIsProved = { $wins ->
        [true] Mam dowód, że { $own-move } { $cell } wygrywa.
       *[false] Mam dowód, że { $own-move } { $cell } przegrywa, ale każdy inny też.
    }
MoveInLostGame =
    Pozycja wygląda na przegraną dla { $who-gen } bez względu na ruch, ale { $stubbornest } pozwala
    bronić się dłużej niż { $cell }.
StubbornestMarked = Na planszy { $cell } to { $mark }.
MoveLosesProvedWin = Zagranie { $cell } zmienia dowiedzioną wygraną w dowiedzioną przegraną.
MoveRisksProvedWin =
    Zagranie { $cell } pomija dowiedzioną wygraną. Po nim szacuję { $own-chances } na około
    { $after }.
MoveProvedToLose =
    Mam dowód, że { $own-move } { $cell } przegrywa. Przed nim szacuję { $own-chances } na około
    { $before }.
MoveLowersChance = Zagranie { $cell } zmniejsza { $own-chances } z około { $before } do { $after }.
RevisedBefore =
    Głębsza analiza zmieniła moją ocenę. Według poprzedniej { $own-chances } przed { $cell }
    wynosiły { $before }.
RevisedAfter =
    Głębsza analiza zmieniła moją ocenę. Według poprzedniej { $own-chances } po { $cell } wynosiły
    { $after }.
RevisedBoth =
    Głębsza analiza zmieniła moją ocenę. Według poprzedniej { $own-chances } wynosiły { $before }
    przed { $cell } i { $after } po tym ruchu.
OpponentsLikelySlip = To wygląda na błąd, więc być może masz teraz okazję.
OpponentsSlip = To był błąd, więc masz teraz okazję.
Punishment = Mocna odpowiedź to { $own-move } { $answer }.
BetterMove = { $is_marked ->
        [true] Lepsze jest { $better } ({ $mark }).
       *[false] Lepsze jest { $better }.
    }
LikelyAnswer = Spodziewana odpowiedź to { $own-move } { $answer }.
PreferredMove = { $is_marked ->
        [true] Wolę { $better } ({ $mark }).
       *[false] Wolę { $better }.
    }
BetterLine = Wtedy spodziewam się { $moves }.
GoodMove = { $was_lost ->
        [true] Twarda obrona
       *[false] Dobre zagranie
    }: { $cell } w ruchu { $number }

## The coach's words to someone who plays a weak bot

HintTry = Spróbuj { $cell } ({ $mark }).
HintOtherThreat =
    { $bot } mogą też wygrać ruchem { $cell }, więc może wolisz się wycofać poleceniem `cofnij`.
HintButton = Zagraj { $cell }
BotsMove = Zagranie { $bot-gen } na { $cell } { $reason }.
ItDoes = Ten ruch { $reason }.
PurposeModestOpening = jest pożyteczny, ale nie tak mocny, by bot wybrał zamianę
PurposeObstructs = krzyżuje { $their-plans }
PurposeAdvances = przybliża { $own-chain } o jeden kamień do celu
PurposePrepares = zajmuje miejsce, na którym zależy obu stronom
WhatIsBridge = Most to luka, którą można wypełnić na każdym z dwóch pól.
ReviewWon = { $had_slip ->
        [true] Wygrana jest Twoja. Brawo! Następnym razem uważaj na jedną rzecz.
       *[false] Wygrana jest Twoja i nie widzę żadnego wyraźnego błędu. Brawo!
    }
ReviewNoSlip = Nie widzę w tej partii żadnego Twojego wyraźnego błędu. Oto jak się skończyła.
ReviewEarlier = Samo to mogło nie uratować partii, więc spójrz też wcześniej.
SlipMissedWin = W ruchu { $number } można było wygrać, grając { $better }.
SlipMissedBlock =
    W ruchu { $number } { $bot } były o jeden kamień od wygranej i trzeba było je zablokować na
    { $better }.
SlipLostBridge =
    W ruchu { $number } { $bot } stały już w Twoim moście od { $from } do { $to-gen }, a uratowałby
    go ruch { $better }.
SlipWeaker = W ruchu { $number } mocniejsze było { $better }.
SlipPlayed = { $board ->
        [text] Twój ruch to { $played } (znak x) zamiast { $better } (znak o).
       *[other] Twój ruch to { $played } (różowe pole) zamiast { $better } (zielone).
    }
SlipCut = Potem { $bot } zajęły { $better } i odcięły Ci drogę.
RetryButton = Spróbuj od ruchu { $number }

## Labels in charts and printed boards

ChartTitle = Szanse na wygraną, ruch po ruchu
ChartEven = równe
ChartMove = ruch
ProgressTitle = Poziom bota, partia po partii
PrintedBlackEdges = { Black }: z góry na dół
PrintedWhiteEdges = { White }: od lewej do prawej

## Puzzles and exercises

LessonList = Każda lekcja jest krótka i kończy się pozycją, którą masz wygrać.
LessonRow = { $solved ->
        [true] { $title } (zaliczona)
       *[false] { $title }
    }
PuzzleIntroduction = Oto { $grade ->
        [easy] łatwe
        [medium] średnio trudne
       *[hard] trudne
    } zadanie nr { $number } (wszystkich jest { $total }). Twoja kolej, a wygrywa tylko jeden ruch.
NoSuchPuzzle = Nie ma zadania o takim numerze. Są zadania od 1 do { $total }.
ExerciseTask = Twoja kolej: znajdź wygrywający ruch.
ExercisePrompt = { $part ->
        [html] Dotknij pola i wyślij mail albo odpisz, podając jego literę i numer.
       *[text] Podaj literę i numer pola albo odpisz { $has_moves ->
            [true] `podpowiedź` lub `cofnij`.
           *[false] `podpowiedź`.
        }
    }
RulingSolved = { $complete ->
        [true] Rozwiązane! Po { $played } Twój łańcuch łączy obie krawędzie.
       *[false]
            Rozwiązane! Po { $played } nic Cię nie zatrzyma: przez każdą zaznaczoną lukę prowadzą
            dwie drogi.
    }
RulingHolds = Dobrze: { $played } wygrywa. { $defender } odpowiadają { $answer }. Graj dalej.
RulingFails =
    Niestety: { $played } przegrywa po odpowiedzi { $defender-gen } na { $answer }. Spróbuj jeszcze
    raz albo odpisz `dlaczego`, a pokażę, jak to się dzieje.
RulingClue = Wygrywa ruch { $cell } ({ $mark }).
WhyItFails = Po { $tried } odpowiedzią jest { $answer }.
NothingTried =
    Spróbuj jakiegoś ruchu, a jeśli zawiedzie, `dlaczego` pokaże powód. Aby poznać następny ruch,
    odpisz `podpowiedź`.
RulingUnsettled = Nie umiem dowieść, kto wygrywa w tej pozycji, więc cofam Twój ostatni ruch.
ReadyToPlay = Teraz wypróbuj to w partii.
LastLesson = To była ostatnia lekcja.
LessonButton = { $title } (lekcja)
PuzzleButton = Poćwicz na zadaniu
NextPuzzleButton = Następne zadanie

## Lessons. `templates/lessons.txt` says where each paragraph stands among the boards.

lesson-goal-title = Cel gry
lesson-goal-1 =
    Dwie osoby na przemian kładą kamień na dowolnym wolnym polu. Do każdej należą dwie
    przeciwległe krawędzie planszy, a wygrywa ten, kto połączy swoje nieprzerwanym łańcuchem
    kamieni.
lesson-goal-2 =
    Kamienie są połączone, gdy ich pola stykają się bokiem. W Twoim łańcuchu poniżej została jedna
    luka.

lesson-defence-title = Obrona to atak
lesson-defence-1 =
    Przed każdym ruchem sprawdź, czy przeciwnik nie może wygrać jednym kamieniem. Jeśli może, zajmij
    to pole. Blok nigdy nie idzie na marne: w Hexie nie ma remisów, więc jeśli zamkniesz wszystkie
    drogi, wygrasz.
lesson-defence-2 =
    Blokuj wcześnie i z daleka. Łańcuch opływa kamień, który dotyka jego czoła. Przeciw kamieniom
    { White.gen } na a4 i b4 zaznaczone pole e3 pilnuje obu dróg obejścia.
lesson-defence-3 = W razie wątpliwości graj tam, gdzie najchętniej zagrałby przeciwnik.

lesson-bridges-title = Mosty
lesson-bridges-1 =
    Twoje kamienie na c2 i b4 się nie stykają, ale połączy je każde z dwóch zaznaczonych pól. Jeśli
    { White } zajmą jedno, Ty zajmiesz drugie. To jest most. Nie da się go przeciąć, a planszę
    pokonuje dwa razy szybciej niż zwarty łańcuch.
lesson-bridges-2 = Nie wypełniaj mostu, dopóki nikt go nie atakuje, a na atak odpowiedz od razu.

lesson-ladders-title = Drabinki i wyjścia
lesson-ladders-1 =
    Dochodzisz do b6, o krok od swojej krawędzi, a { White } blokują. Idziesz dalej, na c6 i d6, a
    { White } blokują za każdym razem. To jest drabinka. Sama w sobie nic Ci nie daje.
lesson-ladders-2 =
    Teraz na f6 czeka Twój kamień, a między nim a krawędzią są dwa wolne pola. Drabinka do niego
    dobiega i droga stoi otworem. Taki kamień to wyjście z drabinki.
lesson-ladders-3 =
    Zanim więc pociągniesz drabinkę, sprawdź, dokąd prowadzi. Jeśli wyjścia nie ma, stwórz je
    ruchem, który grozi czymś jeszcze.

lesson-row2-title = Most do krawędzi
lesson-row2-1 =
    Kamień może być bezpiecznie połączony z Twoją krawędzią, choć jej nie dotyka. Tutaj c3 ma do
    niej dwie drogi, b4 i c4. Jeśli { White } zajmą jedną, od razu zajmij drugą.
lesson-row2-2 =
    Kamień wraz z wolnymi polami, których potrzebuje, nazywa się szablonem. W ćwiczeniu { White }
    mają wszystkie pozostałe pola i właśnie weszły w Twój szablon.

lesson-row3-title = Ziggurat
lesson-row3-1 =
    Twój kamień na c2 stoi na trzeciej linii od krawędzi. Nie da się go od niej odciąć, dopóki osiem
    zaznaczonych pól jest wolnych. Ten kształt to ziggurat. Działa też w odbiciu lustrzanym.
lesson-row3-2 =
    Masz dwie drogi: krok na b3 albo most na d3. Z każdej prowadzi most do krawędzi i nie mają
    wspólnych pól. Gdy { White } zepsują jedną, wybierz drugą.

lesson-row4-title = Z czwartej linii do krawędzi
lesson-row4-1 =
    Twój kamień na e4 stoi na czwartej linii od krawędzi. Nie da się go od niej odciąć, dopóki
    zaznaczone pola są wolne. Odbicie lustrzane też działa.
lesson-row4-2 =
    Gdy { White } tam wejdą, zrób krok lub most na trzecią linię po drugiej stronie, gdzie masz
    ziggurat. Blok pośrodku jest trudniejszy i wymaga ruchu, który działa na obie strony.

lesson-row5-title = Z piątej linii do krawędzi
lesson-row5-1 =
    Nawet kamienia na g6, na piątej linii, nie da się odciąć od krawędzi, dopóki zaznaczone pola są
    wolne. Dlatego środek planszy 11x11 jest tak mocny.
lesson-row5-2 =
    Nikt nie uczy się wszystkich odpowiedzi. Przejdź krokiem lub mostem do mniejszego bezpiecznego
    kształtu po tej stronie, którą { White } zostawiły w spokoju. Przeciw blokowi pośrodku szukaj
    dwóch gróźb naraz.

lesson-swap-title = Zamiana i otwarcie
lesson-swap-1 =
    Pierwszy ruch daje dużą przewagę. Dlatego drugi gracz może wybrać zamianę: przejąć pierwszy
    kamień, zamiast na niego odpowiadać. Dobry pierwszy ruch jest odrobinę za słaby, by warto było
    go przejąć.
lesson-swap-2 =
    Na tej planszy zaznaczone pierwsze ruchy wygrywają, więc je przejmuj. Pozostałe przegrywają. Po
    poleceniu `otwarcia 11` dostaniesz taką mapę dla planszy 11x11.
lesson-swap-3 =
    Kamień przy własnej krawędzi jest słaby, bo mało blokuje; wyjątkiem są rogi e1 i a5. W ćwiczeniu
    { Black } zaczęły za słabo, więc słusznie rezygnujesz z zamiany.

lesson-handicap-title = Gra z forami
lesson-handicap-1 =
    Słabszy gracz może zacząć z kamieniem na środku, bez zamiany. Do polecenia `graj` lub `wyzwij`
    dodaj `fory`, aby dostać ten kamień, albo `fory drugi`, aby go dać. Takie partie nie liczą się
    do ratingu.
lesson-handicap-2 =
    Ze środka możesz zbudować most do każdego z sześciu zaznaczonych pól, a przeciwnik nie zablokuje
    wszystkich. Gdy jedna strona jest zablokowana, wyjdź mostem z drugiej.

## What players hear of the organiser's decisions

Banned =
    Organizator nakłada na Ciebie bana. Twoje trwające partie kończą się bez wyniku, a turniejowe
    przegraną. Nie będę już odpowiadać na Twoje maile, z wyjątkiem poleceń `moje dane` i
    `usuń konto`.
Unbanned = Organizator zdejmuje Twojego bana. Odpisz `pomoc`, aby zacząć od nowa.
RenamedByOrganiser = Organizator zmienia Twoją nazwę na { $name }.
VoidedByOrganiser = Organizator kończy tę partię bez wyniku.
MovedByOrganiser = Organizator przenosi Cię na miejsce { $rung } w { $ladder-loc }.
PlacedByOrganiser =
    Organizator wpisuje Cię do { $ladder-gen } na miejsce { $rung }. Odpisz `{ $show }`, aby
    zobaczyć, kogo możesz wyzwać, albo `{ $leave }`, jeśli wolisz nie brać udziału.
TakenOffByOrganiser = { $games ->
        [true]
            Organizator wypisuje Cię z { $ladder-gen }. Nadal należysz do klubu. Twoje partie o
            miejsce trwają dalej, a kto Cię wyzwał i wygra, zajmie Twoje ostatnie miejsce.
       *[false]
            Organizator wypisuje Cię z { $ladder-gen }. Nadal należysz do klubu i możesz grać jak
            dotąd.
    }
RatingSetByOrganiser =
    Organizator zmienia Twój rating z { $old } na { $new }. Kolejne partie będą liczone od tej
    wartości.
HowToDisputeResult = Jeśli ten wynik się nie zgadza, napisz `organizator` i dodaj swoje słowa.
DataFromOrganiser =
    Na prośbę organizatora wysyłam wszystko, co o Tobie przechowuję. Jest w załączonym pliku.
    Organizator ma kopię bez Twoich notatek, ruchów warunkowych, rozmów i blokad.
DeletedByOrganiser =
    Organizator usuwa Twoje konto, a z nim Twoje adresy i moje kopie Twoich maili. Przeciwnicy
    zachowują swoje partie, ale bez Twojej nazwy. Dziękuję za wspólną grę.
ReportClosed =
    Twoja skarga z { $day } została rozpatrzona przez organizatora. Dziękuję za zgłoszenie.
OrganisersReason = Uzasadnienie organizatora: { $reason }
Restored =
    Dane klubu trzeba było przywrócić do stanu z { $since }. Wszystko, co stało się później, jest
    cofnięte, a czas, który odtąd minął, zwrócony. Tak wygląda teraz plansza. Odpowiedz, proszę, na
    ten mail, a nie na wcześniejszy.
RestoredNewsAgain =
    Dane klubu trzeba było przywrócić do wcześniejszego stanu, więc możesz już znać tę wiadomość.
RestoredSubject = Dane klubu zostały przywrócone z kopii
RestoredWithoutBoard =
    Dane klubu trzeba było przywrócić do stanu z { $since } i wszystko, co stało się później, jest
    cofnięte. Przepraszam. Organizator ma listę tego, co przepadło.
Undone = To już nie obowiązuje: { $what }.
UndoneResult = partia { $game } (wygrana: { $winner }, przegrana: { $loser })
UndoneVoid = unieważnienie partii { $game } ({ $one } – { $other })
UndoneGame = rozpoczęta partia { $game } ({ $one } – { $other })
AnnouncementHeadline = { $to_ladder ->
        [true] Wiadomość od organizatora do wszystkich graczy w rankingu:
       *[false] Wiadomość od organizatora do wszystkich graczy:
    }
EventAnnouncementHeadline = Wiadomość od organizatora do wszystkich graczy w turnieju { $event }:
HowToAnswerOrganiser = Aby odpowiedzieć, napisz `organizator` i dodaj swoje słowa.
RemovedByOrganiser =
    Organizator kończy Twoje członkostwo. Twoje trwające partie kończą się bez wyniku, a turniejowe
    przegraną. Znikasz też z rankingu.
AddressChanged = { $is_new ->
        [true] Organizator przenosi konto { $name } na ten adres.
       *[false]
            Organizator przenosi konto { $name } na inny adres. Jeśli to nie na Twoją prośbę, daj
            znać organizatorom.
    }
BoardAtNewAddress = Oto plansza, już pod Twoim nowym adresem.
Merged =
    Organizator włącza konto { $from } do konta { $into }, które ma teraz partie i adresy obu. Twój
    rating to { $rating }.
CorrectedByOrganiser = Organizator poprawia wynik tej partii.
PairingsStand =
    Późniejsze partie turnieju, które już się zaczęły, toczą się dalej w tych samych parach.
RatingReworked = Twój rating został przeliczony i zmienia się z { $old } na { $new }.
RungsAwaitOrganiser = Ranking od tego czasu się zmienił, więc o miejscach zdecyduje organizator.

## What the organiser hears

AuditBanned = ban dla { $whom }
AuditBannedDomain = ban dla { $whom }, obejmujący { $players } { $players ->
        [one] członka
       *[other] członków
    }
AuditUnbanned = zdjęcie bana dla { $whom }
AuditInvited = zaproszenie dla { $whom }
AuditApproved = przyjęcie do klubu: { $whom }
AuditDeclined = odmowa przyjęcia do klubu: { $whom }
AuditRemoved = usunięcie z klubu: { $name }
AuditReaddressed = przeniesienie konta { $name } na adres { $address }
AuditMerged = włączenie konta { $from } do konta { $into }
AuditRetriedMail = ponowienie próby dla maila { $name }
AuditDroppedMail = usunięcie z kolejki maila { $name }
AuditEndsGames = (to kończy { $count } { $count ->
        [one] partię
        [few] partie
       *[other] partii
    }: { $games })
EndedWithWinner = partię { $game } wygrywa { $winner }, a przegrywa { $loser }
EndedVoid = partia { $game } ({ $first } – { $second }) zostaje unieważniona
EndedOthers = jeszcze { $count }
AuditChangesEvents = (to zmienia skład { $count ->
        [one] turnieju
       *[other] turniejów
    } { $events })
AuditPaired = wyznaczenie partii { $first } – { $second } ({ $terms })
AuditCorrected = poprawka wyniku partii { $game }: wygrywa { $winner }, przegrywa { $loser }
AuditAnnulled = poprawka wyniku partii { $game } ({ $first } – { $second }): bez wyniku
AuditRungCorrected = { $climbs ->
        [true] ({ $name } awansuje z miejsca { $from } na { $to } w { $ladder-loc })
       *[false] ({ $name } wraca z miejsca { $from } na { $to } w { $ladder-loc })
    }
RungsLeftToDecide =
    (ranking się zmienił, więc zostaje do rozstrzygnięcia, czy { $challenger } { $wins_rung ->
        [true] zajmuje dawne miejsce gracza { $defender }
       *[false] oddaje miejsce odebrane graczowi { $defender }
    }; gracza przenosi `admin rung`)
AuditSubject = (Temat: { $subject })
AuditImportedMembers =
    import członków: nowych { $new }, zaktualizowanych { $updated }, bez zmian { $unchanged }
AuditImportedGames = import partii: nowych { $new }, już znanych { $known }
AuditRenamed = zmiana nazwy z { $old } na { $new }
AuditVoided = unieważnienie partii { $game }
AuditPausedPlayer = zatrzymanie zegarów gracza { $name } na { Days }
AuditPausedPlayerUntil = zatrzymanie zegarów gracza { $name } do { $last } włącznie
AuditEndedPlayersPause = zakończenie przerwy gracza { $name }
AuditPausedClub = zatrzymanie wszystkich zegarów na { Days }
AuditPausedClubUntil = zatrzymanie wszystkich zegarów do { $last } włącznie
AuditEndedPause = zakończenie przerwy w klubie
PauseEnds = Przerwa potrwa do { $until }.
WhoHearsOfPause = Mail dostają tylko ci, którzy mają partię z człowiekiem.
AuditAdjudicated = rozstrzygnięcie partii { $game }: wygrywa { $winner }
AuditMoved = { $ladder ->
        [main] przeniesienie gracza { $name } z miejsca { $from } na { $to }
       *[other]
            przeniesienie gracza { $name } z miejsca { $from } na { $to } w rankingu „{ $ladder }”
    }
AuditPlaced = wpisanie gracza { $name } do { $ladder-gen } na miejsce { $rung }
AuditTakenOff = wypisanie gracza { $name } z { $ladder-gen }, z miejsca { $rung }
AuditSetRating = ustawienie ratingu gracza { $name } na { $rating }
AuditResult = { $is_rated ->
        [true]
            zapisanie wyniku z { $day }: wygrywa { $winner }, przegrywa { $loser } ({ $size },
            z ratingiem)
       *[false]
            zapisanie wyniku z { $day }: wygrywa { $winner }, przegrywa { $loser } ({ $size }, bez ratingu)
    }
AuditResultAgain = (nie pierwszy raz tego dnia)
AuditResultOnLadder = { $climbs ->
        [true] ({ $winner } awansuje z miejsca { $from } na { $to } w { $ladder-loc })
       *[false] ({ $winner } zachowuje miejsce { $from } w { $ladder-loc })
    }
ResultOffLadder =
    Żadne miejsce się nie zmienia. Jeśli była to partia o miejsce, wyślij polecenie jeszcze raz z
    `--ladder` na końcu.
ResultMayBeKnown =
    Partia { $game } ma tych samych graczy, ten sam dzień i wynik. Potwierdź tylko wtedy, gdy to
    inna partia. Aby ją zastąpić, na przykład gdy zabrakło `--ladder`, wyślij
    `admin correct { $game } void`, a w następnym wierszu to polecenie.
ResultHasNumber =
    To partia { $game }. W razie pomyłki cofniesz ją poleceniem `admin correct { $game } void`.
AuditExported = eksport danych gracza { $name }
ExportLeavesOut =
    Gracz dostaje cały plik mailem, o ile maile do niego docierają. W Twojej kopii nie ma jego
    notatek, ruchów warunkowych, rozmów ani blokad.
AuditDeleted = usunięcie konta numer { $number }
DeletionIsFinal = { $count ->
        [0] Chodzi o konto gracza { $name }. Nie da się go odzyskać.
       *[other]
            Chodzi o konto gracza { $name } ({ $addresses }). Nie da się go odzyskać. Aby tylko usunąć
            kogoś z klubu, użyj `admin remove`.
    }
AuditClosed = { $is_report ->
        [true] zamknięcie sprawy { $case }, czyli skargi gracza { $name }, z powiadomieniem
       *[false] zamknięcie sprawy { $case }, dotyczącej partii gracza { $name }
    }
AuditClosedErasedReport = zamknięcie sprawy { $case }, czyli skargi z usuniętego konta
AuditAnnounced = ogłoszenie dla { $players } { $players ->
        [one] gracza
       *[other] graczy
    }: { $text }
AuditAnnouncedInEvent = { $players ->
        [one] ogłoszenie dla { $players } gracza w turnieju { $event }: { $text }
       *[other] ogłoszenie dla { $players } graczy w turnieju { $event }: { $text }
    }
AuditErasedAnnouncement = ogłoszenie, którego treść usunięto razem z wymienionym w nim kontem
AuditRestored = przywrócenie kopii { $backup }, ze stanem z { $since }, i { $boards } { $boards ->
        [one] plansza
        [few] plansze
       *[other] plansz
    } w kolejce do graczy
AuditKeptStopsAndErasures = zachowano wszystkie rezygnacje z maili oraz { $erasures } { $erasures ->
        [one] usunięcie konta, którego
        [few] usunięcia kont, których
       *[other] usunięć kont, których
    } nie ma w kopii
AuditLostStopsAndErasures =
    brak czytelnej bazy, z której można by wziąć późniejsze rezygnacje z maili, usunięcia kont i
    wyniki; kto po wykonaniu kopii prosił o usunięcie konta, musi poprosić ponownie
AuditUndone = cofnięto: { $what }
AuditCreatedEvent = utworzenie turnieju „{ $event }” ({ $format ->
        [round-robin] kołowy
        [double-round-robin] dwukołowy
        [swiss] szwajcarski
        [knockout] pucharowy
       *[league] liga
    }) na planszy { $size }, z zegarem { $clock }, { $start }
AuditStartsAt = początek: { $when }
AuditStartsOnWord = początek po poleceniu `admin event start`
AuditEventLength = ({ $what ->
        [round] każda runda
        [season] każdy sezon
       *[event] turniej
    } może potrwać do { $days } { $days ->
        [one] dnia
       *[other] dni
    }{ $with_vacation ->
        [true] {""}
       *[false] {" "}plus urlopy
    }{ $has_total ->
        [true] {""}
       *[false] , jeśli partia zapełni planszę w najwolniejszym tempie; limit ustawia `--total-days`
    })
AuditAddedToEvent = zapisanie do turnieju „{ $event }”: { $names }
AuditAddedLate = (od rundy { $round }, bez punktów za opuszczone rundy)
AuditRemovedFromEvent = wycofanie z turnieju „{ $event }”: { $name }
AuditRescheduledEvent = wyznaczenie początku turnieju „{ $event }”: { $when }
AuditStartedEvent = rozpoczęcie turnieju „{ $event }” z udziałem { $players } graczy
AuditRematchesNeeded = (to za mało na tyle rund, czyli { $rounds }, więc niektóre pary się powtórzą)
AuditCorrectedInEvent = { $is_redrawn ->
        [true]
            (pary w turnieju „{ $event }” zmieniają się odpowiednio, a unieważniony mecz jest
            powtarzany)
       *[false] (tabela turnieju „{ $event }” zmienia się odpowiednio, a ustalone już pary zostają)
    }
AuditCancelledEvent = odwołanie turnieju „{ $event }”
AuditStoppedLeague = zakończenie ligi „{ $event }” z zachowaniem tabeli sezonu { $season }
OrganiserBadEventName =
    { $typed } nie może być nazwą turnieju; podaj do 4 słów i do 40 liter, cyfr i łączników
OrganiserEventExists = turniej o nazwie „{ $event }” już istnieje; podaj inną nazwę
OrganiserNoSuchEvent = nie ma turnieju { $typed }; listę pokazuje polecenie `turnieje`
OrganiserRoundsNotTaken = opcję --rounds ma tylko turniej szwajcarski i liga; pomiń ją
OrganiserDivisionNotTaken = opcję --division ma tylko liga; pomiń ją
OrganiserTotalTooShort =
    --total-days wynosi { $total_days }, a zegar ma na starcie więcej; podaj co najmniej
    { $clock_days }
OrganiserStartIsPast = termin { $date } już minął; podaj późniejszy dzień
OrganiserEventHasStarted = turniej „{ $event }” już się zaczął
OrganiserEventIsOver = turniej „{ $event }” jest zakończony
OrganiserNotInEvent = { $name } nie ma nic do rozegrania w turnieju „{ $event }”
OrganiserTooFewEntries =
    turniej „{ $event }” wymaga 2 graczy, a ma { $entries }; poczekaj na zapisy albo użyj
    `admin event add`
OrganiserAlreadyBanned = { $whom } już ma bana
OrganiserNotBanned = { $whom } nie ma bana
OrganiserBadAddress = { $typed } nie jest zwykłym adresem, takim jak hex@example.org
OrganiserNoSuchPlayer = nie ma gracza { $typed }; podaj nazwę lub adres
OrganiserNearName = nie ma gracza { $typed }. Czy chodzi o nazwę „{ $name }”?
OrganiserNeedsQuotes = nie wiem, gdzie kończy się pierwsza nazwa; ujmij każdą w cudzysłów
OrganiserNotAPlayer = { $address } nie jest adresem żadnego gracza
OrganiserPlayerNotPaused = { $name } nie ma przerwy od organizatora
OrganiserClubNotPaused = zegary w klubie nie są zatrzymane
OrganiserPauseOutOfRange = przerwa musi się skończyć w ciągu najbliższych { $most } dni
OrganiserNoSuchGame = nie ma partii { $game }; numer partii jest w temacie jej maili
OrganiserNoSuchCase = nie ma otwartej sprawy { $case }; listę pokazuje `admin status`
OrganiserDateIsAhead = { $day } to data z przyszłości; podaj dzień rozegrania partii
OrganiserGameIsOver = partia { $game } jest zakończona; jej wynik zmienia `admin correct`
OrganiserGameIsOn = partia { $game } jeszcze trwa; kończy ją `admin adjudicate` lub `admin void`
OrganiserNeverBegan = partia { $game } nigdy się nie zaczęła; nową zaczyna `admin pair`
OrganiserSameResult = partia { $game } ma już taki wynik
OrganiserWhichPlayer = do { $typed } pasują: { $names }; podaj pełną nazwę lub adres
OrganiserOwnAddress = to adres samego serwera
OrganiserNotAMember = { $name } nie należy do klubu
OrganiserAlreadyMember = { $whom } już należy do klubu
OrganiserNoRequest =
    { $whom } nie czeka na przyjęcie; `admin log` pokaże, czy zdecydował o tym inny organizator, a
    `admin invite` działa bez prośby
OrganiserCannotAdmit = { $address } { $why ->
        [banned] ma bana; zdejmuje go `admin unban`
       *[stopped] nie chce więcej maili i musi najpierw do mnie napisać
    }
OrganiserAddressTaken =
    { $address } to adres konta { $name }; dwa konta łączy w jedno `admin merge`
OrganiserAddressClosed = { $address } ma bana albo nie chce więcej maili
OrganiserSameAccount = oba konta to { $name }
OrganiserPlayingEachOther = te konta grają ze sobą w partii { $game }; najpierw ją unieważnij
OrganiserNotTwoPlayers = do partii potrzeba dwóch różnych graczy
OrganiserWouldBeBanned =
    ban objąłby organizatora { $address }; tę rolę można odebrać tylko w konfiguracji
OrganiserIsBanned = { $name } ma bana; zdejmuje go `admin unban`
OrganiserWasMerged = konto { $name } włączono do konta { $into }; podaj to drugie
OrganiserOnlyInvitation = partia { $game } to dopiero zaproszenie; możesz ją tylko unieważnić
OrganiserNotInGame = { $name } nie gra w partii { $game }; grają w niej { $first } i { $second }
OrganiserNotOnLadder =
    { $name } nie figuruje w { $ladder-loc }; wpiszesz gracza poleceniem `admin rung` z numerem
    miejsca
OrganiserNoSuchRung = nie ma miejsca { $rung }; podaj numer od 1 do { $last }
OrganiserSameRung = { $name } już zajmuje miejsce { $rung }
OrganiserEmptyAnnouncement = ogłoszenie jest puste; podaj jego treść
OrganiserUnknownAudience =
    nie wiem, kogo oznacza { $typed }; wpisz `--to ladder` albo `--to` i pełną nazwę turnieju
OrganiserLongAnnouncement = ogłoszenie ma { $length } { $length ->
        [one] znak
        [few] znaki
       *[other] znaków
    }, a limit to { $most }; skróć je albo podaj link do reszty

## Imports

ImportLeftOut = wiersz { $row } pominięto, bo ta osoba { $state ->
        [invited] ma dopiero zaproszenie
        [pending] czeka na przyjęcie
        [removed] została usunięta z klubu
        [banned] ma bana
       *[other] ma status { $state }
    }
ImportHasLeft =
    wiersz { $row } pominięto, bo od ostatniego importu ta osoba odeszła lub zmieniła adres
ImportGuest = { $name } nie należy do klubu i zostaje jako gość
ImportOneSpreadsheet = mogę zaimportować tylko jeden arkusz naraz
ImportHasOwnCommand = import wymaga osobnego maila albo `hexpost import` w wierszu poleceń
ImportRefused = pliku `{ $file }` nie można zaimportować w tej postaci:
ImportMoreLines = … i jeszcze { $count }
ImportFaultInRow = wiersz { $row }: { $fault }
ImportNobodyRanked =
    ten plik nie umieszcza nikogo w rankingu, bo nie podaje miejsc; dodaj kolumnę „Miejsce”
ImportKept = wiersz { $row }: { $name } { $why }
KeptName = zachowuje tę nazwę, wybraną tutaj; zmienia ją `admin rename`
KeptRating = zachowuje rating { $rating }, { $by_games ->
        [true] wynikający z rozegranych tu partii
       *[false] ustawiony przez organizatora
    }; zmienia go `admin rating`
KeptRung = { $rung ->
        [0] pozostaje poza rankingiem
       *[other] pozostaje na miejscu { $rung }
    }, bo { $by_games ->
        [true] od pierwszego importu grano o to miejsce
       *[false] zmieniło się to po ostatnim imporcie
    }; miejsce zmienia `admin rung`
KeptMember = ma tu partie i pozostaje w klubie; członkostwo kończy `admin remove`
KeptOut = pozostaje poza klubem; ponownie przyjmuje `admin approve`
KeptUnmailed = nie dostanie maili, dopóki nie napisze do klubu
ChangedToNew = nowe konto, { $address }
ChangedAddress = adres poprawiony na { $address }
ChangedName = poprzednia nazwa: { $old }
ChangedRung = { $new ->
        [0] poza rankingiem
       *[other] miejsce { $new }
    }{ $old ->
        [0] {""}
       *[other] {" "}(było { $old })
    }
ChangedRating = rating { $new } (było { $old })
GivenRating = rating { $rating }
ChangedMembership = { $is_member ->
        [true] znów w klubie
       *[false] już poza klubem
    }
ChangedMailing = { $is_mailed ->
        [true] znów dostaje maile
       *[false] nie dostaje maili
    }
EntryCorrected = Organizator poprawił listę członków, na której figurujesz jako { $name }.
ColumnsNotUsed = { $count ->
        [one] kolumna { $columns } nie jest używana
       *[other] kolumny { $columns } nie są używane
    }
ColumnTakenForRank =
    kolumnę `{ $heading }` uznaję za miejsce w rankingu; jeśli to błąd, zmień jej nagłówek
RowTakenForNote = wiersz { $row }, `{ $text }`, uznaję za uwagę; osoby poniżej się liczą
ContactWithoutAddress = wiersz { $row } pominięto, bo `{ $text }` nie ma adresu
AddressCutShort = wiersz { $row }: adres { $address } nie ma kropki po znaku @ i może być niepełny
StateUnknown = status `{ $text }` jest nieznany i nikogo nie wyklucza
SheetTooLarge = plik ma ponad { $megabytes } MB
SheetTooManyRows = plik ma ponad { $limit } wierszy; podziel go
SheetRowTooLong = wiersz { $row } jest o wiele za długi jak na listę członków
SheetInOtherEncoding =
    wiersz { $row } nie jest w kodowaniu { $encoding }; zapisz plik jako .xlsx lub CSV w UTF-8 albo
    dodaj `--encoding windows-1250`
SheetQuoteNotClosed =
    w wierszu { $row } jest niezamknięty cudzysłów, który pochłania kolejne wiersze; usuń go
SheetWithoutHeader =
    żaden wiersz nie ma nagłówka „E-mail”; nad listą wpisz nagłówki, takie jak „Nazwa”, „E-mail”,
    „Miejsce” i „Rating”
SheetWithoutMembers = plik nie zawiera żadnych członków
SheetColumnsAlike =
    w wierszu { $row } kolumny `{ $one }` i `{ $other }` zdają się zawierać to samo; usuń jedną albo
    zmień jej nagłówek
WorkbookUnreadable =
    pliku nie można odczytać jako .xlsx, .xls ani .ods; może być uszkodzony albo chroniony hasłem
WorkbookTooLarge =
    skoroszyt zawiera za dużo danych albo ma komórkę daleko od reszty; skopiuj listę do nowego albo
    zapisz ją jako CSV
WorkbookLacksSheet = skoroszyt nie ma arkusza `{ $text }`
WorkbookHasTwoLists =
    arkusze `{ $one }` i `{ $other }` zawierają adresy; wybierz jeden, podając `--sheet` i jego
    nazwę
RowWithoutAddress = `{ $text }` nie ma adresu; uzupełnij go albo usuń wiersz
RowBeyondHeadings =
    `{ $text }` nie stoi pod żadnym nagłówkiem; wartość z przecinkiem ujmij w cudzysłów
RowUncalculated =
    formuła nie ma zapisanej wartości; otwórz plik w arkuszu kalkulacyjnym i zapisz go ponownie
RowBadAddress = `{ $text }` nie jest pojedynczym, zwykłym adresem e-mail
RowBadName =
    `{ $text }` nie może być nazwą, która ma od 2 do { $longest } liter, cyfr, spacji, kropek,
    łączników lub apostrofów
RowBadRank = miejsce `{ $text }` nie jest liczbą całkowitą od 1 wzwyż
RowBadRating = rating `{ $text }` nie jest liczbą od { $least } do { $most }
RowBadDeviation = odchylenie `{ $text }` nie jest liczbą od { $least } do { $most }
RowRepeatsAddress = wiersz { $other } ma ten sam adres; usuń jeden z nich
RowRepeatsName = wiersz { $other } ma podobną nazwę; zmień jedną z nich
RowRepeatsRank = wiersz { $other } ma to samo miejsce; na jednym miejscu jest tylko jedna osoba
RowRepeatsPlayer = to drugi adres konta { $name }; usuń ten wiersz
RowHasOwnAddress = to adres samego serwera; usuń ten wiersz
RowNameTaken =
    nazwa { $name } jest zastrzeżona albo przypomina nazwę innego gracza; zmień ją albo użyj
    `admin address`, jeśli ta osoba ma nowy adres
ImportNoGame = nie można zaimportować żadnej partii:
ImportSkipped = { $number ->
        [0] pominięto `{ $file }`
       *[other] pominięto partię { $number } z `{ $file }`
    }: { $why }
ImportSkippedInAll = pominięte zapisy łącznie: { $count }
ImportPartlyDated =
    partie, które podają tylko miesiąc lub rok i dostają datę jego pierwszego dnia: { $count }
ImportUndated =
    partie bez daty, które dostają dzisiejszą, chyba że dodasz `--date` i dzień: { $count }
ImportTakenFor = `{ $written }` to według mnie { $name }
ImportUnknownPlayer = nie ma gracza `{ $written }`; { $may_be_guest ->
        [true] dodaj `--guests`, aby zachować takie nazwy
       *[false] popraw nazwę w pliku
    }
ImportWhichPlayer =
    `{ $written }` pasuje do kilku osób, na przykład: { $names }; wpisz w pliku całą nazwę
RecordWithoutPlayer = zapis nie mówi, kto grał; dodaj `{ $option }` i nazwę
RecordAgainstSelf = jeden gracz gra oboma kolorami
RecordBadDate =
    daty `{ $text }` nie można odczytać; zapisz ją jak `2019-04-30` albo dodaj `--date` i taki dzień
RecordInFuture = data jest z przyszłości
RecordIsPosition = zapis ma ustawione kamienie albo pasy, więc to pozycja, a nie partia
RecordMoveIllegal = ruch { $number } jest poza kolejnością albo po końcu partii
RecordUnfinished = brak zwycięzcy
RecordContradictsResult = wynik wskazuje jedną stronę, ale łańcuch ma druga

## What spreadsheets call things

SheetAddress =
    podstawowy adres e-mail, główny adres e-mail, e-mail, adres e-mail, adres mailowy, mail, poczta,
    adres, ~mail
SheetSecondAddress = dodatkowy adres e-mail, drugi adres e-mail, dodatkowy e-mail
SheetName = imię i nazwisko, nazwisko i imię, nazwa, gracz, zawodnik, zawodniczka, członek
SheetFirstName = imię, imiona
SheetLastName = nazwisko
SheetDisplayName = nazwa wyświetlana, wyświetlana nazwa, pseudonim
SheetRank = miejsce, miejsce w rankingu, pozycja, lokata, szczebel, ranking, m-ce, ?Lp., ?numer
SheetRating = rating, Elo, punkty rankingowe, ranking
SheetDeviation = odchylenie
SheetState = status, stan, aktywny
SheetOptedOut = wypisany, nie wysyłać, nie kontaktować, zablokowany
SheetOptedIn = subskrybuje, zgoda
SheetActive = aktywny, aktywna, tak, zapisany, zapisana, prawda
SheetStopped = wypisany, wypisana, nie wysyłać, nie kontaktować
SheetBouncing = niedostarczalny, zwrot
SheetInvited = zaproszony, zaproszona
SheetPending = oczekujący, oczekująca, oczekuje
SheetRemoved = usunięty, usunięta, nieaktywny, nieaktywna, nie, były członek, fałsz
SheetBanned = zbanowany, zbanowana, zablokowany, zablokowana
SheetNothing = brak, b.d., nd., bez rankingu
SheetTotal = razem, suma, ogółem, łącznie, średnia, suma końcowa
SheetOrdinal = szy, sza, sze, gi, ga, gie, ci, cia, cie, ty, ta, te

## Organising by mail

OnlyForOrganisers =
    To mogą zrobić tylko organizatorzy klubu, ze swoich adresów. Odpisz `gracze`, aby zobaczyć, kto
    tu jest, albo `organizator` i swoje słowa, aby do nich napisać.
AdminSubject = Hex: Twoja decyzja
AskAdmin = Czy mam to zrobić?
AdminAction = { $is_done ->
        [true] Wykonano: { $description }
       *[false] Po Twoim „tak”: { $description }
    }
AdminReason = (Powód: { $reason })
HowToConfirmAdmin =
    Odpisz `tak` lub `nie`. Na razie nic się nie zmieniło. Jeśli ta prośba nie jest od Ciebie,
    zignoruj ten mail.
AdminRefused = Nic się nie zmieniło. Nie mogę wykonać { $line }: { $why }
AdminMistake = { $why }. To polecenie ma postać `{ $form }`.
AdminMisspelt = nie ma polecenia `{ $typed }`. Czy chodzi o `{ $form }`?
AdminWantsVerb = następne słowo musi być jednym z tych: { $verbs }.
AdminTooFewWords = czegoś brakuje
AdminTooManyWords = jest więcej słów, niż oczekuję, więc może nazwę trzeba ująć w cudzysłów
AdminUnknownOption = to polecenie nie ma opcji `{ $option }`
AdminMissingValue = po `{ $option }` trzeba podać wartość
AdminBadValue = `{ $typed }` tu nie pasuje; { $why }
AdminWantsNumber = podaj liczbę całkowitą
AdminWantsNumberFrom = podaj liczbę całkowitą od { $least } do { $most }
AdminWantsOneOf = do wyboru masz { $choices }
AdminWantsRung = podaj numer miejsca albo `off`
AdminWantsFormat = dostępne formaty to { $formats }
AdminWantsSize = rozmiar planszy musi wynosić od 2 do 26
AdminWantsClock =
    zapisz zegar na wzór 7+2: najwyżej { $most_days } dni, a za ruch nie więcej niż na starcie
AdminWantsDate =
    podaj dzień, na przykład `2027-03-01`, albo dzień i godzinę, na przykład
    `2027-03-01T18:00:00+01:00`
AdminWantsLength =
    przerwa zaczyna się od razu, więc podaj jej długość, na przykład 14 albo „until 10.01.”
AdminNoSuchDay = nie ma takiego dnia w kalendarzu; sprawdź dzień, miesiąc i dzień tygodnia
AdminAmbiguousDay = to może być { $one } albo { $other }; zapisz dzień tak: `2027-03-01`
HowToPauseOnePlayer = Aby zatrzymać zegary tylko jednej osoby, użyj `admin vacation PLAYER DAYS`.
HowToEnterResultAgain =
    Aby zmienić sposób liczenia wyniku z `admin result`, unieważnij go słowem `void` i wpisz
    ponownie.
AdminReplaced = Wycofuję poprzednie pytanie. Nic z niego nie zostało wykonane.
AdminUnusedLines = Te wiersze pomijam. Każde polecenie musi zaczynać się od `admin`.
AdminUnusedFiles = Załączników nie użyję ani nie prześlę dalej: { $names }.
HowToAdminister =
    Aby zarządzać klubem, zacznij każdy wiersz od `admin`. Odpisz `pomoc admin`, a wyślę listę.
AdminOutdated = Od mojego pytania sytuacja się zmieniła, więc na razie nic nie robię.
AdminDropped = Dobrze, nie robię tego.
AdminWantsEncoding = podaj kodowanie, na przykład windows-1250
AskToImport = Czy mam to zaimportować? Oto, co by się stało.
ImportDone = Import zakończony.
ImportChangesNothing = Przesłane pliki zostały odczytane. Nic się nie zmieniło.
ImportNeedsProof =
    Adres nadawcy może podrobić każdy, więc żaden plik nie został otwarty. Aby zaimportować członków
    lub partie, odpowiedz na ten mail i załącz pliki jeszcze raz. Jeśli to nie od Ciebie, zignoruj
    ten mail.
ImportNeedsFiles =
    Nie ma tu nic do zaimportowania. Odpowiedz, załączając arkusz z listą członków
    (.xlsx, .xls, .ods lub .csv) albo zapisy partii (.sgf).
HowToMendImport =
    Jeśli coś się nie zgadza, odpowiedz, załączając poprawiony plik. Aby spróbować tego samego pliku
    z opcją, odpisz `admin import` i tę opcję.
HowToTryEncoding = W tym celu odpisz `admin import --encoding windows-1250`.
HowToAnalyseInstead =
    Jeśli tę partię miał obejrzeć trener, wyślij ją jeszcze raz z poleceniem `omów`.
ImportLine = • { $line }
RequestSubject = Hex: { $who } prosi o przyjęcie
AsksToJoin = { $who } prosi o przyjęcie do klubu.{ $is_proven ->
        [true] {""}
       *[false] {" "}Nie mam pewności, czy mail naprawdę przyszedł z tego adresu.
    }
WantsToPlay = { $sponsor } chce zagrać z osobą spoza klubu: { $who }.
HowToApprove = Odpisz `tak`, aby przyjąć tę osobę, albo `nie`.
MembersSubject = Hex: członkowie
MembersAttached = W załączonym arkuszu jest pełna lista: { $total } { $total ->
        [one] osoba
        [few] osoby
       *[other] osób
    }.
MemberRow = { $address }, { StateOfMember }
StateOfMember = { $state ->
        [active] konto aktywne
        [stopped] nie chce maili
        [bouncing] maile wracają
        [invited] ma zaproszenie
        [pending] czeka na przyjęcie
        [removed] poza klubem
       *[banned] ma bana
    }
MembersHeading = { $column ->
        [name] Nazwa
        [address] E-mail
        [rank] Miejsce
        [rating] Rating
        [deviation] Odchylenie
       *[state] Status
    }
LogSubject = Hex: działania organizatorów
LogIntroduction = Dziennik ma { $total } { $total ->
        [one] wpis
        [few] wpisy
       *[other] wpisów
    }. Oto najnowsze ({ $shown }).
LogRow = { $when }, { $author }: { $description }
NoteSubject = Hex: { $name } { $is_report ->
        [true] składa skargę
       *[false] pisze do organizatorów
    }
NoteHowToAnswer =
    Aby odpowiedzieć, napisz na adres { $address }. Odpowiedź na ten mail trafia do mnie i może
    zawierać polecenia `admin`.
NoteNotAnswered = { $name } nie dostanie tych słów. Aby odpowiedzieć, napisz na adres { $address }.
NoteChat = { $is_cut ->
        [true] Ostatnie wiadomości z tej partii ({ $shown })
       *[false] Niedawna rozmowa z tej partii
    }
NoteChatLine = { $at }, pisze { $name }:
HowToCloseReport = Ta skarga zostaje w `admin status`, dopóki nie odpiszesz `admin close { $case }`.
StatusSubject = Hex: co na Ciebie czeka
StatusAllClear = Na razie nic na Ciebie nie czeka.
StatusMore = Pozostałe ({ $count }) pokażę, gdy te zostaną załatwione.
StatusCases = Skargi i wyniki do sprawdzenia
CaseReport = Skarga gracza { $name } z { $day }:
CaseErasedReport =
    Skarga z { $day } pochodzi z konta, które już usunięto. Jej treść też usunięto, ale jest w mailu
    z tamtego dnia. `admin close { $case }` zdejmuje ją z tej listy.
CaseReportInGame = Skarga gracza { $name } z { $day }, dotycząca partii { $game }:
CloseReportButton = Oznacz jako rozpatrzoną
CaseRungs =
    Wynik partii { $game } poprawiono po zmianach w rankingu, więc miejsce gracza { $name } może być
    błędne. Ustaw je poleceniem `admin rung` albo zostaw poleceniem `admin close { $case }`.
CaseLateBounce =
    { $name } przegrywa partię { $game } na czas, choć ostatnia plansza nie dotarła. Unieważnij
    wynik poleceniem `admin correct { $game } void` albo utrzymaj go poleceniem `admin close
    { $case }`.
StatusRequests = Prośby o przyjęcie
StatusRequest = { $who } prosi o przyjęcie.
ApproveButton = Przyjmij do klubu
DeclineButton = Nie przyjmuj do klubu
StatusUnreachable = Gracze, do których nie docieram
StatusGivenUp =
    Maile do gracza { $name } ({ $address }) stale wracały, więc nie wysyłam kolejnych, dopóki ta
    osoba do mnie nie napisze.
StatusEventsToStart = Turnieje, które czekają na Twój znak
StatusEventToStart = { $entries ->
        [0]
            Turniej { $event } nie ma jeszcze zgłoszeń. Poczekaj albo odwołaj go poleceniem `admin
            event cancel { $event }`.
        [one]
            Turniej { $event } ma tylko jedno zgłoszenie. Poczekaj albo odwołaj go poleceniem `admin
            event cancel { $event }`.
       *[other]
            Liczba zgłoszeń do turnieju { $event }: { $entries }. Rozpocznij go poleceniem `admin
            event start { $event }`.
    }
StatusSlowGames = Partie, na które czeka turniej
StatusSlowGame =
    Turniej { $event } czeka na partię { $game }. { $mover } jest na ruchu już { $waited } i ma czas
    do { $deadline }, a czeka { $opponent }. Aby zakończyć ją wcześniej, użyj `admin adjudicate
    { $game } ZWYCIĘZCA` lub `admin void { $game }`.
StatusServer = Dla osoby, która prowadzi serwer
StatusPauses = Zegary zatrzymane przez Ciebie
StatusDropouts = Gracze, którzy opuścili turniej
StatusClubPaused =
    Wszystkie zegary stoją do { $until }. Aby uruchomić je wcześniej, użyj `admin pause 0`.
StatusPlayerPaused =
    Zegary gracza { $name } stoją do { $until }. Aby uruchomić je wcześniej, użyj
    `admin vacation { $name } 0`.
UnreachableSubject = Hex: członkowie, z którymi nie mam kontaktu
CannotReach = { $kind ->
        [stopped] { $name } ({ $address }) od { $since } nie chce więcej maili.
        [no-mailbox]
            { $name } nie dostaje moich maili: od { $since } wracają z informacją, że adres
            { $address } nie istnieje.
       *[other]
            { $name } nie dostaje moich maili: od { $since } nie docierają one na adres
            { $address }.
    }
ServerSaid = Odpowiedź serwera pocztowego: { $words }
WaitingGames = { $count ->
        [0] Żadna partia nie czeka na tę osobę.
        [one] Czeka jedna partia, a zegar tej osoby w niej stoi:
        [few] Czekają { $count } partie, a zegary tej osoby w nich stoją:
       *[other] Czeka { $count } partii, a zegary tej osoby w nich stoją:
    }
WaitingEvents = Turnieje tej osoby: { $events }.
UnreachableUntil = Jeśli do { $until } { $name } nie zacznie odbierać maili, { $is_awaited ->
        [true]
            partie wygrają przeciwnicy, bez zmiany ratingu, a ta osoba opuści swoje turnieje. Kto
            wyzwał ją w rankingu, zajmie wtedy jej miejsce.
       *[false] przestanę pisać do tej osoby.
    }
HowToReadAgain =
    Nie musisz nic robić, ale jeśli możesz, daj tej osobie znać: wystarczy, że { $name } odpisze na
    dowolny mój mail.
HowToMove = Jeśli ta osoba ma nowy adres, odpisz `admin address { $address } NEW`.
HowToRemove = Jeśli odeszła z klubu, odpisz `admin remove { $address }`.
HowToEndGame =
    Aby zakończyć partię wcześniej, odpisz `admin void { $game }` lub
    `admin adjudicate { $game } ZWYCIĘZCA`.
ReachableAgain = { $name } znów dostaje moje maile. Nic więcej nie trzeba robić.
GaveUpOn =
    { $name } wciąż nie dostaje moich maili, więc te partie zakończyły się bez zmiany ratingu:
LateBounceSubject = Hex: partia przegrana przez planszę, która nie dotarła
HowToUndoLoss =
    Wynik pozostaje w mocy. Aby go unieważnić, wraz ze zdobytym miejscem lub punktem, odpisz
    `admin correct { $game } void`.

## The bulletin

BulletinSubject = { $club }: w tym tygodniu
BulletinResults = Wyniki
BulletinLadder = W rankingu
BulletinClimbed = awans z miejsca { $from } na { $to }
BulletinNewMembers = Nowi członkowie
BulletinHowToStop = Odpisz `biuletyn wyłącz`, jeśli wolisz nie dostawać tych maili.
BulletinQuiet = Nie odzywają się
BulletinSilentFor = cisza od { Days.gen }
BulletinMore = I jeszcze { $count }.

## What the operator hears

AlertIntroduction =
    Twój serwer hexpost wymaga uwagi. To jedyny mail w tej sprawie, chyba że problem zniknie i
    wróci. Obecny stan pokazuje `hexpost check`.
Alert = Od { $since } ({ $kind ->
        [fetching] odbiór
        [sending] wysyłka
        [quarantine] kwarantanna
        [failed] niepowodzenie
        [quota] limit
        [disk] dysk
        [delivery] doręczanie
        [stuck] zator
       *[clock] zegar
    }): { $detail }.
LogSays = w dzienniku zapisano { $line }
InQuarantine = { $mails ->
        [one] { $mails } mail jest w kwarantannie; zobacz `hexpost queue`
        [few] { $mails } maile są w kwarantannie; zobacz `hexpost queue`
       *[other] { $mails } maili jest w kwarantannie; zobacz `hexpost queue`
    }
CouldNotBeSent = { $mails ->
        [one] nie udało się wysłać { $mails } maila; zobacz `hexpost queue`
       *[other] nie udało się wysłać { $mails } maili; zobacz `hexpost queue`
    }
HeldByQuota = { $mails ->
        [one] { $mails } mail czeka od ponad godziny z powodu `mails_per_day` lub `mails_per_minute`
        [few]
            { $mails } maile czekają od ponad godziny z powodu `mails_per_day` lub
            `mails_per_minute`
       *[other]
            { $mails } maili czeka od ponad godziny z powodu `mails_per_day` lub `mails_per_minute`
    }
NotDelivered = { $mails ->
        [one] z naszej winy odrzucono lub zwrócono { $mails } mail (nic nie przepadło): { $reason }
        [few] z naszej winy odrzucono lub zwrócono { $mails } maile (nic nie przepadło): { $reason }
       *[other]
            z naszej winy odrzucono lub zwrócono { $mails } maili (nic nie przepadło): { $reason }
    }
BoardsWaiting = { $mails ->
        [one]
            { $mails } mail z planszą dla gracza, który ma ruch, czeka na wysłanie od ponad godziny;
            zobacz `hexpost queue`
        [few]
            { $mails } maile z planszą dla gracza, który ma ruch, czekają na wysłanie od ponad
            godziny; zobacz `hexpost queue`
       *[other]
            { $mails } maili z planszą dla gracza, który ma ruch, czeka na wysłanie od ponad
            godziny; zobacz `hexpost queue`
    }
WorkWaiting = maile lub ruchy bota czekają od ponad godziny (łącznie { $count }); zobacz log
ClockWentAhead =
    czas skoczył do przodu o { $length-acc }. Żaden termin przez to nie minął. Jeśli serwer nie był
    tak długo wyłączony, popraw zegar systemowy
ClockWentBack =
    czas cofnął się o { $length-acc }. Żaden termin przez to nie minął. Sprawdź zegar systemowy
DiskNearlyFull = na dysku z bazą danych zostało tylko { $megabytes } MB

## The welcome

WelcomeHeadline = Witaj! Tutaj zagrasz przez e-mail w grę planszową Hex.
WhatHexIs =
    Dwie osoby na przemian kładą kamień na dowolnym wolnym polu. Wygrywa, kto pierwszy połączy
    swoje dwie krawędzie planszy, tak jak ten łańcuch:
LearnButton = Krótka lekcja
PlayButton = Zagraj z botem
InviteButton = Zaproś znajomych
KnowHexButton = Znam Hexa
InviteSubject = Hex przez e-mail: zaproś znajomych
WhomToInvite = Kogo mam zaprosić? Odpisz, podając adres e-mail tej osoby.
WhatInviteeGets = Dostanie ode mnie jeden mail, z Twoją nazwą i zaproszeniem do partii z Tobą.

## The rules

RulesBoard =
    Hex to gra dla dwóch osób. { BlackSide } łączą { TopToBottom }, a { WhiteSide } łączą
    { LeftToRight }. Pole narożne dotyka obu swoich krawędzi.
RulesPlay =
    Zaczynają { Black }. Gracze na przemian kładą po jednym kamieniu na dowolnym wolnym polu.
    Kamieni się nie przesuwa. Wygrywa, kto pierwszy połączy swoje dwie krawędzie nieprzerwanym
    łańcuchem, a remisów nie ma. Tutaj wygrały { Black }:
RulesCells =
    Nazwa pola to jego litera i numer. Pole styka się najwyżej z sześcioma innymi: c3 sąsiaduje z
    b3, b4, c2, c4, d2 i d3.
RulesSwap =
    Pierwszy ruch daje dużą przewagę, więc w większości partii obowiązuje zasada zamiany. Drugi
    gracz może na pierwszy kamień odpowiedzieć `zamiana` i przejąć go razem z kolorem. Dlatego
    rozsądnie jest zacząć od niezbyt mocnego pola.
RulesTip =
    Rada: dwa kamienie, które mają dwa wspólne wolne pola sąsiednie, są właściwie połączone. Jeśli
    przeciwnik zajmie jedno z tych pól, Ty zajmiesz drugie. Nazywa się to mostem.
RulesHistory =
    Hexa wymyślił Piet Hein w Danii w 1942 roku, John Nash odkrył go na nowo w 1948, a Martin
    Gardner rozsławił.
ExplainSwap =
    Zasada zamiany wyrównuje szanse na starcie. Po pierwszym kamieniu drugi gracz może odpisać
    `zamiana` i przejąć ten kamień, zamiast kłaść własny. Dlatego rozsądnie jest zacząć od niezbyt
    mocnego pola, z dala od środka.
NoSwapHere = W tej partii nie ma zasady zamiany.
ExplainEdges =
    Każdy gracz ma dwie przeciwległe krawędzie planszy i wygrywa, łącząc je nieprzerwanym łańcuchem
    kamieni.

## Help

HelpIntroduction =
    Aby zagrać, odpowiedz na mail z planszą, podając pole, na przykład `f6`. Na każdy mój mail
    możesz też odpowiedzieć jednym z tych poleceń albo zapytać własnymi słowami.
HelpTopics = Więcej na te tematy:
HelpAllButton = Wszystko
HelpAllIntroduction =
    Pod tym adresem gra się w grę planszową Hex. Odpowiedz na dowolny mój mail, wpisując po jednym
    poleceniu w wierszu. Wielkość liter nie ma znaczenia.
HelpHeadline = { $title } (`pomoc { $topic }`)
HelpExtraLevel = inny silnik, na planszach do { $largest }

topic-moves-title = W trakcie partii
topic-moves-remark = W odpowiedzi na ostatni mail z partii nie trzeba podawać jej numeru.
help-f6 = kładzie kamień w kolumnie F, w rzędzie 6
help-move-12-f6 = to samo w partii 12, z dowolnego maila
help-swap = przejmuje pierwszy kamień, jako drugi ruch partii
help-undo = cofa Twój ostatni ruch; w grze z człowiekiem za jego zgodą
help-resign = kończy partię Twoją przegraną
help-abort = kończy ją bez wyniku; w grze z człowiekiem za jego zgodą
help-show-12 = wysyła planszę partii 12
help-preview-f6-e7 = pokazuje, jak wyglądałaby plansza
help-if-d4-then-e5 = odpowiada za Ciebie na d4; nikt tego nie widzi
help-if-any-then-e5 = odpowiada na każdy inny ruch
help-if-off = usuwa Twoje ruchy warunkowe
help-note-text = zapisuje prywatną notatkę na Twój następny ruch

topic-several-title = Kilka partii naraz
topic-several-remark = Jedną odpowiedzią możesz zagrać we wszystkich partiach, po wierszu na każdą.
help-next = wysyła najpilniejszą planszę
help-show-all = wysyła wszystkie Twoje plansze w jednym mailu
help-3-f6 = stawia kamień na f6 w partii 3
help-set-digest-on = jeden mail dziennie; także „wyłącz” albo godzina, np. 18

topic-starting-title = Początek partii
topic-starting-remark =
    Opcje można łączyć. Bez nich masz pierwszy ruch na planszy 11x11 z zasadą zamiany albo na
    mniejszej, dopóki nie wygrasz kilku partii.
help-play = zaczyna partię z botem
help-play-size-9 = wybiera planszę, od 2 do 26
help-play-level-auto = dopasowuje bota tak, że wygrywasz około połowy partii
help-play-level-7 = wybiera poziom bota, od 1 do 19
help-play-level-casual = to poziom 9; początkujący to 6, klub 12, ekspert 16, mistrz 19
help-play-second = oddaje pierwszy ruch drugiej stronie
help-play-no-swap = wyłącza zasadę zamiany
help-play-swap-pieces = przy zamianie odbija kamień lustrzanie
help-play-handicap = daje stronie zaczynającej kamień na środku
help-rematch = zaczyna kolejną partię; otwiera druga strona
help-easier = obniża poziom bota o jeden
help-harder = podnosi go
help-stats = pokazuje Twój poziom, bilans i postępy

topic-people-title = Gra z ludźmi
topic-people-remark =
    Opcje polecenia `graj` działają i tutaj, poza poziomem. Partie liczą się do ratingu, chyba że
    postanowisz inaczej albo dasz fory.
help-challenge-name = zaprasza gracza lub osobę o dowolnym adresie
help-challenge-name-unrated = nie zmienia ratingów
help-invite-address = zaprasza znajomą osobę, której tu jeszcze nie ma
help-accept = to zgoda na zaproszenie, cofnięcie lub anulowanie
help-decline = to odmowa
help-seek = proponuje partię każdemu chętnemu
help-seek-off = wycofuje Twoje oferty
help-say-good-luck = pisze do przeciwnika, tak jak tekst obok ruchu
help-watch-12 = wysyła Ci każdy ruch partii 12
help-unwatch-12 = kończy obserwowanie

topic-clocks-title = Zegary
topic-clocks-remark =
    W partiach między ludźmi każdy ma pewną liczbę dni i z każdym ruchem część odzyskuje, najwyżej
    do tej liczby. Zanim czas się skończy, przypominam co najmniej dwa razy, a zanim przegrasz,
    zużywam Twoje dni urlopu.
help-seek-clock-3-1 = 3 dni plus 1 za ruch; działa też przy wyzwaniu
help-vacation-10 = zatrzymuje Twoje zegary na 10 dni
help-vacation-until-15-aug = zatrzymuje je do końca tego dnia
help-vacation-10-aug-to-24-aug = planuje te dni z wyprzedzeniem
help-vacation-off = znów je uruchamia albo anuluje zaplanowany urlop
help-cancel-booking = anuluje zaplanowany urlop, także w trakcie innego

topic-ladder-title = Ranking klubowy
topic-ladder-remark =
    Rzuć wyzwanie komuś, kto jest trochę wyżej. Jeśli wygrasz, zajmiesz miejsce tej osoby, a ona i
    wszyscy między Wami spadną o jedno.
help-ladder = pokazuje miejsca i to, kogo możesz wyzwać
help-ladder-join = wpisuje Cię na ostatnie miejsce
help-ladder-challenge-name = zaczyna partię o miejsce tego gracza
help-ladder-leave = zwalnia Twoje miejsce
help-ratings = pokazuje listę ratingów

topic-events-title = Turnieje i ligi
topic-events-remark = Wystarczy się zapisać, a partie przyjdą same.
help-events = pokazuje ich listę
help-enter-name = zapisuje Cię do turnieju
help-withdraw-name = wycofuje Cię i poddaje Twoje partie w turnieju
help-standings-name = pokazuje, kto gra i jak komu idzie

topic-coach-title = Trener
topic-coach-remark =
    Pomagam w partiach z botem i omawiam zakończone, ale nigdy nie pomagam w trwającej partii między
    ludźmi.
help-hint = podaje najlepszy ruch, jego sens i Twoje szanse
help-why = wyjaśnia ostatni ruch
help-why-not-f6 = porównuje ruch z najlepszym
help-analyze = podpowiada więcej ruchów, także dla dowolnego zapisu
help-analyze-12-20 = to samo dla partii 12 po 20 ruchach
help-analyze-f6-e7 = to samo po tych ruchach, bez ich zagrania
help-back = cofa wariant o ruch, a z liczbą o kilka
help-back-to-14 = wraca do pozycji przed ruchem 14
help-deeper = odpowiada ponownie, licząc 30 razy dłużej
help-review-12 = znajduje punkty zwrotne Twojej zakończonej partii
help-review-12-both = obejmuje obie strony, albo czarne lub białe
help-retry-14 = zaczyna grę z botem od ruchu 14 zakończonej partii
help-retry-14-level-master = to samo na tym poziomie
help-puzzle = wysyła kolejne nierozwiązane zadanie
help-puzzle-hard = albo łatwe, średnie lub numer zadania
help-learn = pokazuje listę lekcji
help-learn-bridges = wysyła jedną z nich, z ćwiczeniem
help-openings-11 = pokazuje, od czego zaczynać i co przejmować

topic-records-title = Zapisy partii i plansze do druku
topic-records-remark =
    Czytam SGF, pliki z Little Golem, linki HexWorld i plansze tekstowe. Załącz lub wklej zapis obok
    polecenia `analiza`, `omów` lub `drukuj`.
help-sgf-12 = wysyła zapis partii 12
help-print-11 = wysyła pustą planszę jako PDF
help-print-11-legal = albo letter; domyślny papier to A4
help-print-game-12 = drukuje pozycję z tej partii

topic-club-title = Klub
topic-club-remark = Wystarczy dowolna część nazwy, jeśli nie pasuje do nikogo innego.
help-players = pokazuje, kto tu jest i kto szuka gry
help-player-name = pokazuje gracza i Wasz bilans
help-block-name = blokuje zaproszenia i czat od tej osoby
help-unblock-name = zdejmuje blokadę
help-organiser-text = pisze do organizatorów
help-report-text = składa im skargę, wraz z partią, na którą odpowiadasz, i rozmową z niej
help-set-bulletin-off = wyłącza cotygodniowe wieści
help-set-announcements-off = wyłącza maile organizatora do wszystkich

topic-account-title = Twoje konto
topic-account-remark = Wystarczy, że odpowiesz na mój mail, a wiem, że to Ty.
help-games = pokazuje listę Twoich partii
help-rules = objaśnia zasady Hexa
help-rules-swap = objaśnia zasadę zamiany
help-rules-edges = mówi, które krawędzie są Twoje
help-help-all = wymienia wszystkie polecenia
help-help-moves = objaśnia jedną grupę poleceń
help-name-new = zmienia Twoją nazwę
help-set = pokazuje Twoje ustawienia
help-set-receipts-off = wyłącza maile o Twoich własnych ruchach
help-set-board-slanted = rysuje rzędy poziomo; na telefonie lepszy jest „pionowy”
help-set-colours-red = rysuje kamienie czerwone i niebieskie; „czarne” przywraca domyślne
help-set-pictures-off = wysyła plansze tylko jako tekst
help-set-public-off = ukrywa Twoją nazwę na stronach klubu
help-set-language-deutsch = wybiera język; bez nazwy pokazuje ich listę
help-set-time-zone-oslo = podaje terminy w Twoim czasie lokalnym
help-add-address-address = pozwala grać także z tego adresu
help-remove-address-address = odłącza ten adres
help-yes = to zgoda na to, o co pytam; tak samo działa „potwierdzam”
help-no = to odmowa
help-thanks = nie wymaga odpowiedzi, więc nie odpisuję
help-my-data = wysyła wszystko, co o Tobie przechowuję
help-stop = wstrzymuje wszystkie maile na Twój adres
help-delete-me = poddaje Twoje partie i na zawsze usuwa konto

topic-pbem-title = Richard's PBeM Server
topic-pbem-remark =
    Polecenia tamtego serwera działają i tutaj, w temacie lub w treści. Kto ich nie używa, nie
    potrzebuje hasła.
help-signup-id-password = ustawia Twoją nazwę i hasło
help-change-password-id-old-new = zmienia hasło
help-hex-challenge-size-9-id1-id2 = zaprasza; zaczyna ID1
help-hex-move-12-id-password-f6-7 =
    stawia kamień na f6, jeśli to ruch 7; także swap, resign, undo, accept, reject
help-hex-resign-12-id-password = podobnie swap, chat, subscribe, unsubscribe
help-hex-show-12-7 = pokazuje partię 12 po ruchu 7
help-hex-preview-12-f6-e7 = pokazuje, jak by wyglądała
help-hex-games-id = podobnie standings, ratings, help

topic-admin-title = Dla organizatorów
topic-admin-remark =
    Każdą zmianę najpierw Ci opisuję, a wprowadzam ją, gdy odpiszesz „tak”. Dodaj `--reason` i swoje
    słowa, aby podać graczom powód. Gracza wskażesz nazwą lub adresem.
heading-members = Członkowie klubu i ich konta
heading-games = Partie, miejsca i ratingi
heading-events = Prowadzenie turnieju lub ligi
help-admin-status = pokazuje wszystko, co na Ciebie czeka
help-admin-close-3 = zdejmuje skargę z tej listy
help-members = wysyła listę członków, także jako arkusz
help-admin-announce-text =
    pisze do wszystkich; przyjmuje `--subject` oraz `--to ladder` lub `--to` z nazwą turnieju
help-admin-log = pokazuje działania organizatorów
help-admin-invite-address = przyjmuje kogoś do klubu
help-admin-import = wczytuje załączony arkusz z członkami albo zapisy partii
help-admin-approve-player = spełnia prośbę o przyjęcie; `decline` ją odrzuca
help-admin-remove-player = kończy członkostwo
help-admin-ban-player = ignoruje gracza, adres lub @domenę; `unban` zdejmuje bana
help-admin-rename-player-name = zmienia nazwę gracza
help-admin-address-player-new = zastępuje utraconą skrzynkę
help-admin-merge-from-into = łączy dwa konta w jedno
help-admin-data-player = eksportuje wszystko, co o kimś przechowuję
help-admin-delete-player = usuwa konto na zawsze
help-admin-pair-a-b = zaczyna partię, z opcjami polecenia `wyzwij`
help-admin-result-winner-loser =
    zapisuje partię rozegraną gdzie indziej; z `--ladder` liczy się do rankingu
help-admin-void-12 = kończy partię bez wyniku
help-admin-adjudicate-12-winner = kończy partię z wynikiem
help-admin-correct-12-winner = zmienia wynik zakończonej partii; `void` go unieważnia
help-admin-vacation-player-14 = zatrzymuje zegary gracza na 14 dni bez zużycia urlopu; 0 to kończy
help-admin-pause-14 = robi to samo dla wszystkich
help-admin-rung-player-3 = stawia gracza na tym miejscu; `off` wypisuje go z rankingu
help-admin-rating-player-1650 = ustawia rating
help-admin-event-create-name =
    otwiera turniej; dodaj --format i jedno z: round-robin, double-round-robin, swiss, knockout lub
    league, a w razie potrzeby --starts 2027-03-01
help-admin-event-start-name = zaczyna go od razu; podobnie add, remove, set i cancel

## Web pages: what they share

PageLadder = Ranking
PageEvents = Turnieje
PageGames = Partie
PagePlayers = Gracze
PageSiteMenu = Menu główne
PageAsJson = Ta strona w formacie JSON
PageMadeAt = Ostatnia aktualizacja tych stron: { $time }.
PageRungColumn = Miejsce
PagePlayerColumn = Gracz
PageRatingColumn = Rating
PageGamesColumn = Partie
PageUnnamed = { $why ->
        [hidden] anonim-{ $number }
        [deleted] usunięty-{ $number }
       *[new] nowy-{ $number }
    }
PageProvisional =
    Znak zapytania oznacza rating tymczasowy: opiera się on na niewielu partiach i może się jeszcze
    mocno zmienić.
PagePaging = Strony
PageNumber = Strona { $page } z { $pages }
PageFirst = Pierwsza
PagePrevious = Wstecz
PageNext = Dalej
PageLast = Ostatnia
PageGameCount = { $total } { $total ->
        [one] partia
        [few] partie
       *[other] partii
    }
PageGameRange = Partie { $from }–{ $to } z { $total }
PageNewestFirst = { $games }, od najnowszych
PagePlayerCount = { $total } { $total ->
        [one] gracz
       *[other] graczy
    }
PagePlayerRange = Gracze { $from }–{ $to } z { $total }

## Web pages: the front page and the ladders

PageHomeTitle = Graj w Hexa przez e-mail
PageLabelledLink = { $label }: { $link }
PageWhatHexIs =
    Dwie osoby na przemian kładą kamienie na planszy z sześciokątów. Wygrywa ten, kto pierwszy
    połączy swoje dwie krawędzie. Tutaj grasz przez e-mail, we własnym tempie, bez rejestracji i bez
    aplikacji.
PageByInvitation =
    Do klubu można dołączyć tylko na zaproszenie. Członkowie grają, pisząc na adres { $address }.
PageStepMail = Wyślij słowo `graj` na adres { $address }.
PageStepApproval = Organizator przyjmuje Cię do klubu i dostajesz powitanie. Odpisz na nie `graj`.
PageStepMove =
    W odpowiedzi dostaniesz planszę. Wybierz Odpowiedz, wpisz pole, na przykład `f6`, i wyślij.
PageStepMore =
    Odpisz `lekcja`, aby się uczyć, `ranking dołącz`, aby grać z innymi, albo `pomoc`, aby poznać
    resztę.
PageGamesInProgress = Trwające partie
PageLatestResults = Ostatnie wyniki
PageWhatIsPublic =
    Na tych stronach widać Twoją nazwę i Twoje partie, ale nigdy Twój adres. Aby wybrać inną nazwę,
    odpisz `zmień nazwę NOWA`.
PageLadders = Rankingi
PageLadderIsEmpty =
    Nikogo tu jeszcze nie ma. Odpisz `{ $command }` na dowolny mail z klubu, a zajmiesz pierwsze
    miejsce.
PageLadderExtent = { $players }, plansza { $size }x{ $size }

## Web pages: lists of games

PageGameDetails = nr { $game }, { $size }, { $purpose ->
        [event] { $day }, { $event }
        [ladder] { $day }, ranking
       *[none] { $day }
    }
PageGamesOf = { $name }: partie
PageStates = Stan
PageAnyState = Wszystkie
PageActiveGames = W toku
PageFinishedGames = Zakończone
PageVoidGames = Anulowane
PageOpponents = Przeciwnik
PageAgainstAnyone = Z każdym
PageAgainstPeople = Z ludźmi
PageAgainstBot = Z botem
PageGamesByPlayer = Partie każdego gracza są na jego stronie.
PagePlayerField = Gracz
PageOpponentField = Przeciwnik
PageShowButton = Pokaż
PageNoSuchGames = Nie ma jeszcze takich partii.

## Web pages: one game

PageGameTitle = Partia { $game }: { $first } – { $second }
PageGameState = { $state }.
PageGameIsVoid = { $cause ->
        [not-accepted] Partia się nie liczy: zaproszenie nie zostało przyjęte.
        [aborted] Partia się nie liczy: została anulowana.
        [never-got-going] Partia się nie liczy: czas minął, zanim obie strony wykonały ruch.
        [double-no-show] Partia się nie liczy: nikt nie przystąpił do gry.
        [lapsed] Partia się nie liczy: wygasła po długim czasie bez ruchu.
        [organiser] Partia się nie liczy: organizator ją anulował.
        [event-cancelled] Partia się nie liczy: turniej został odwołany.
       *[unknown] Partia się nie liczy: zakończyła się bez wyniku, a powodu nie zapisano.
    }
PageNearestPosition = To pozycja najbliższa tej z linku. Partia ma { $moves } { $moves ->
        [one] ruch
        [few] ruchy
       *[other] ruchów
    }; być może jakieś ruchy cofnięto.
PageBoardPicture = Plansza. Lista ruchów jest poniżej.
PageMoves = Ruchy
PageFirstMove = Początek
PagePreviousMove = Wstecz
PageNextMove = Dalej
PageLastMove = Koniec
PageMoveNumber = Ruch { $number } z { $moves }.
PageEmptyBoard = Plansza jest pusta.
PageWasGiven = { $name } gra { Black.instr } i dostaje kamień na { $cell } jako fory.
PageOpened = { $name } otwiera { Black.instr } na { $cell }.
PagePlayed = { $name } gra { $color-instr } na { $cell }.
PageSwappedSides =
    { $name } robi zamianę i przejmuje kamień na { $cell }, którym otwiera { $opener }. Teraz
    { Black.instr } gra { $swapper }.
PageSwappedPieces =
    { $name } robi zamianę i przejmuje kamień na { $cell }, którym otwiera { $opener }. Teraz należy
    on do { White.gen } i leży na { $mirrored }.
PageColors = { Black }, z góry na dół: { $black }. { White }, od lewej do prawej: { $white }.
PageSwapMove = zamiana
PageKeys = Partię można przeglądać strzałkami oraz klawiszami Home i End.
PageOpener = Otwiera
PageSecond = Odpowiada
PagePlayedFor = Rozgrywki
PageBoard = Plansza
PageBoardRules = { $opening ->
        [no-swap] { $size }, bez zamiany
        [handicap] { $size }, z forami
       *[swap] { $size }, z zamianą
    }
PageRated = Do ratingu
PageYesOrNo = { $yes ->
        [true] Tak
       *[false] Nie
    }
PageClock = Zegar
PageStarted = Początek
PageEnded = Koniec
PageLatestMove = Ostatni ruch
PageRecord = Zapis partii
PageDownloadSgf = Pobierz SGF
PageOpenOnHexWorld = Otwórz w HexWorld

## Web pages: players

PageSearchField = Fragment nazwy
PageSearchButton = Szukaj
PagePlayersFound = Znaleziono: { $count }
PageRating = Rating { $rating }, po { $games } { $games ->
        [one] partii liczonej
       *[other] partiach liczonych
    } do ratingu w tym klubie.
PageLaddersAndEvents = Rankingi i turnieje
PageRungOn = { $rung }. miejsce w { $ladder-loc }
PageRatingChart =
    Rating po każdej liczonej partii, między { $low } a { $high }, od { $first_day } do
    { $last_day }
PageNoGamesYet = Jeszcze żadnej nie ma.
PageWaitingFirst = { $games }. Najpierw te, w których na ruchu jest { $name }.
PageFilterGames = Filtruj

## Web pages: events

PageNoEvents = W klubie nie było jeszcze żadnego turnieju ani ligi.
PageEventOpen = Trwają zapisy.
PageEventOpenUntil = Trwają zapisy. Początek: { $day }.
PageSeasonInPlay = Trwa sezon { $season }.
PageEventInPlay = Rozgrywki trwają.
PageEventFinished = Rozgrywki zakończone.
PageEventCancelled = Rozgrywki odwołane.
PageWinner = { $count ->
        [one] Pierwsze miejsce: { $names }
       *[other] Pierwsze miejsce ex aequo: { $names }
    }
PageSeasonWinner = Pierwsze miejsce w sezonie { $season }: { $names }
PageNoWinner = Bez wyłonienia zwycięzcy
PageEventClock = Każdy gracz ma { $clock }.
PageHowToEnter = { $is_next_season ->
        [true]
            Aby zagrać w następnym sezonie, wyślij `zapisz mnie { $event }` na adres { $address }.
       *[false] Aby wziąć udział, wyślij `zapisz mnie { $event }` na adres { $address }.
    }
PageSeasons = Sezony
PageSeason = Sezon { $season }
PageEntries = Zgłoszenia: { $count }
PageSeasonEntries = Zgłoszenia na sezon { $season }: { $count }
PageRound = Runda { $round } z { $rounds }
PageNextRoundWaits = { $games ->
        [one] Runda { $round } zacznie się, gdy skończy się ostatnia trwająca partia.
        [few] Runda { $round } zacznie się, gdy skończą się { $games } trwające partie.
       *[other] Runda { $round } zacznie się, gdy skończy się { $games } trwających partii.
    }
PageGamesLeft = { $games ->
        [one] Do końca została jedna partia.
        [few] Do końca zostały { $games } partie.
       *[other] Do końca zostało { $games } partii.
    }
PageFirstMover = Zaczyna
PageResultColumn = Wynik
PageSecondMover = Przeciwnik
PageInPlay = trwa
PageNoResult = anulowana
PageMovesToCome = { $places ->
        [one] Na koniec między sąsiednimi dywizjami jedna osoba awansuje, a jedna spada.
        [few]
            Na koniec między sąsiednimi dywizjami { $places } osoby awansują, a { $places } spadają.
       *[other]
            Na koniec między sąsiednimi dywizjami { $places } osób awansuje, a { $places } spada.
    }
PageMovesProvisional =
    Awanse i spadki są tymczasowe do początku sezonu { $season }, bo wciąż można się zapisać lub
    wycofać.
PageDivision = Sezon { $season }, dywizja { $division }
PageRankColumn = Miejsce
PagePointsColumn = Pkt
PageBuchholzColumn = Bch
PageTieColumn = BP
PageSonnebornBergerColumn = SB
PageStandingRemark = { $remark ->
        [annulled] partie się nie liczą
        [withdrawn] rezygnacja
        [up] awans
       *[down] spadek
    }
PageCrossTable = Tabela krzyżowa
PageRoundColumn = R{ $round }
PageSwissWin = W{ $line }
PageSwissLoss = P{ $line }
PageBye = wolny los
PageSwissLegend =
    W3 to wygrana z graczem z wiersza 3, P3 to przegrana, …3 to trwająca partia, a –3 anulowana.
    Przy równej liczbie punktów decyduje Buchholz ({ PageBuchholzColumn }), czyli punkty wszystkich
    przeciwników, a potem Sonneborn-Berger ({ PageSonnebornBergerColumn }), czyli punkty pokonanych
    przeciwników.
PageForfeitLegend = Gwiazdka oznacza walkower.
PageCrossTableLegend =
    1 to wygrana, 0 to przegrana, … to trwająca partia, a – anulowana. Przy równej liczbie punktów
    decydują bezpośrednie partie ({ PageTieColumn }), a potem Sonneborn-Berger
    ({ PageSonnebornBergerColumn }), czyli punkty pokonanych przeciwników.
PageKnockoutRound = { $to_come ->
        [0] Finał
        [1] Półfinały
        [2] Ćwierćfinały
       *[other] Runda { $round }
    }
PageNobody = nikt
PageOpponentWithdrew = przeciwnik się wycofał
PageToBeDecided = jeszcze nie wiadomo

## Web pages: errors

PageNotFound = Nie ma takiej strony
PagesAreReadOnly = Te strony są tylko do odczytu
PageFailed = Nie można teraz wyświetlić tej strony
PagePastTheEnd = Lista nie jest aż tak długa
PageStartOfList = Początek listy
PageNoSuchGame = Nie ma tu partii { $game }
PageWhyNoGame = Partia pojawia się tutaj, gdy obie strony przystąpią do gry.
PageAllGames = Wszystkie partie
PageNoSuchPlayer = Nie ma gracza „{ $name }”
PageWhyNoPlayer = Być może ta osoba zmieniła nazwę albo jeszcze nie grała.
PageWhichPlayer = Kogo masz na myśli, pisząc „{ $name }”?
PageSearchPlayers = Szukaj wśród graczy
PageNoSuchEvent = Nie ma turnieju „{ $name }”
PageNoSuchSeason = W rozgrywkach „{ $event }” nie ma takiego sezonu
PageAllEvents = Wszystkie turnieje
PageNoSuchLadder = Nie ma rankingu „{ $name }”
PageFrontPage = Strona główna klubu
