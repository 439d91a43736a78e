### Everything that hexpost says in mail and on the pages, in French. It is model-translated.
### ../en/messages.ftl explains the rules.
###
### The reader is "vous", and no word agrees with a player's gender. A no-break space stands before
### : ; ? ! % and inside guillemets. Sentences avoid "de" before a player's name, since it cannot be
### elided, and "à" before one that may be "le robot".
###
### Terms: cell = case, stone = pierre, board = plateau, edge = bord, chain = chaîne, bridge = pont,
### ladder (the tactic) = échelle, escape = sortie d'échelle, template = gabarit, swap = échange,
### ladder (the ranking) = classement, rung = rang, rating = cote, rated = cotée, event = tournoi,
### standings = résultats, bot = robot, coach = coach, review = bilan, puzzle = énigme,
### undo = reprise, abort = annulation, clock = pendule (its setting: cadence), digest = résumé,
### the organiser = l'organisation.
###
### Forms: `TheLadder` has .at (au classement) and .of (du classement). `Movers` has a form for each
### thing that a side can own, since "votre" stands before the noun and "de Noir" after it.

## Values

Black = { $scheme ->
        [red] Rouge
       *[black] Noir
    }
White = { $scheme ->
        [red] Bleu
       *[black] Blanc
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
        [upright] les bords supérieur droit et inférieur gauche
       *[other] le haut et le bas
    }
LeftToRight = { $board ->
        [upright] les bords supérieur gauche et inférieur droit
       *[other] la gauche et la droite
    }
SwapInList = échange
TheLadder = { $name ->
        [main] le classement
       *[other] le classement « { $name } »
    }
    .at = { $name ->
        [main] au classement
       *[other] au classement « { $name } »
    }
    .of = { $name ->
        [main] du classement
       *[other] du classement « { $name } »
    }
Minutes = { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }
Hours = { $hours } { $hours ->
        [one] heure
       *[other] heures
    }
Days = { $days } { $days ->
        [one] jour
       *[other] jours
    }
DaysAndHours = { Days } et { Hours }
DaysAndBonus = { $bonus ->
        [0] { Days } pour toute la partie
       *[other] { Days }, plus { $bonus } par coup
    }
DateAndTime = { $weekday ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    } { DayMonthYear } à { $time }
DayMonthYear = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year }
WeekdayAndTime = { $weekday } à { $time }
WeekdayAndDate = { $weekday } { $day ->
        [1] 1er
       *[other] { $day }
    } { $month }
Weekday = { $weekday ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    }
Month = { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
JoinedWithAnd = { $first } et { $second }
JoinedWithComma = { $first }, { $second }
Percent = { $number } %
ButtonInText = { $label } : répondez `{ $command }`.
CommandInText = « { $command } »

## Subjects

GameSubject = Partie de Hex n° { $game } : { $first } contre { $second }
PuzzleSubject = Énigme de Hex n° { $number } ({ $grade ->
        [easy] facile
        [medium] moyenne
       *[hard] difficile
    })
LessonSubject = Leçon de Hex : { $title }
PlainSubject = Hex par e-mail
AccountSubject = Hex par e-mail : votre compte
LanguageSubject = Hex par e-mail : votre langue
AdoptSubject = Hex par e-mail : est-ce votre adresse ?
AlertSubject = Hex par e-mail : le serveur a besoin de vous
AnnouncementSubject = Hex par e-mail : des nouvelles de l'organisation
CoachSubject = Hex par e-mail : le coach
ConfirmSubject = Hex par e-mail : était-ce bien vous ?
DataSubject = Hex par e-mail : vos données
DigestSubject = Hex par e-mail : votre résumé
GamesSubject = Hex par e-mail : les parties
EventSubject = Hex par e-mail : { $event }
EventsSubject = Hex par e-mail : les tournois
HelpSubject = Hex par e-mail : les commandes
LadderSubject = Hex par e-mail : le classement
LessonsSubject = Hex par e-mail : les leçons
OtherAddressSubject = Hex par e-mail : une réponse d'une autre adresse
OpeningsSubject = Hex par e-mail : les ouvertures
PrintSubject = Hex par e-mail : un plateau à imprimer
QuestionSubject = Hex par e-mail : une question
RatingsSubject = Hex par e-mail : les cotes
RemindersSubject = Hex par e-mail : un rappel
RulesSubject = Hex par e-mail : les règles
SeekSubject = Hex par e-mail : votre offre de partie
StopSubject = Hex par e-mail : fin des envois
UnwatchSubject = Hex par e-mail : fin du suivi
VacationSubject = Hex par e-mail : vos vacances
PauseSubject = Hex par e-mail : les pendules du club

## Mail that cannot be read

MailEncrypted =
    Je n'ai pas pu lire votre message, car il est chiffré. Merci de le renvoyer sans chiffrement ;
    une signature ne me gêne pas.
MailOpaqueSigned =
    Je n'ai pas pu lire votre message, car son texte est enfermé dans un fichier smime.p7m. Merci de
    le renvoyer sans signature, ou signé en clair.
MailInWinmail =
    Je n'ai pas pu lire votre message, car Outlook a rangé son texte dans winmail.dat. Merci de le
    renvoyer en texte brut ou en HTML, et non en texte enrichi.
MailTooLarge =
    Je n'ai pas pu lire votre message, car il est trop lourd. Merci de le renvoyer sans pièces
    jointes.
MailTooLong =
    Je n'ai pas pu lire votre message, car son texte est trop long. Merci de le renvoyer sans les
    anciens messages qu'il cite.
MailTooComplex =
    Je n'ai pas pu lire votre message, car ses éléments sont trop nombreux ou trop imbriqués. Merci
    de le renvoyer en texte brut.

## Text that is no command

Usage =
    Je n'ai pas compris cette commande. Elle s'écrit seule sur sa ligne, comme ceci :
    `{ $example }`.
UnknownSetting = Je ne connais pas ce réglage. Répondez `réglages` pour voir les vôtres.
UnknownAdminCommand = Je ne connais pas cette commande `admin`. Répondez `aide admin` pour la liste.
RecordAlone =
    Cela ressemble à un relevé de partie. Renvoyez-le avec `analyser`, `bilan` ou `imprimer` sur la
    ligne du dessus.
TooManyCommands =
    Votre message contient plus de { $limit } commandes : je n'en ai donc exécuté aucune.
BadSize =
    Il n'y a pas de plateau de taille `{ $typed }`. Les tailles vont de 2x2 à 26x26, avec autant de
    lignes que de colonnes, et 11x11 est la plus courante.
BadLevel = Il n'y a pas de niveau `{ $typed }`. Les niveaux vont de 1 à { $steps }.
MissingValue = Il faut une valeur à l'option `{ $option }`, comme dans `{ $example }`.
UnknownOption = Je ne connais pas l'option `{ $typed }`. Envoyez `aide commencer` pour la liste.
MistypedOption = Je ne connais pas l'option `{ $typed }`. Vouliez-vous dire `{ $nearest }` ?
Contradiction = Les options `{ $one }` et `{ $other }` ne vont pas ensemble. Choisissez-en une.
ClockAgainstBot = Contre le robot, on joue sans pendule : retirez `cadence`.
LevelBetweenPeople = Seul le robot a des niveaux : n'en indiquez pas ici.
BadClock =
    Je ne connais pas la cadence `{ $typed }`. Écrivez par exemple `cadence 7+2` : de 1 à
    { $most_days } jours, et au plus autant par coup.
BadDigest =
    Après `résumé`, mettez `oui`, `non` ou une heure de 0 à 23, sans « h », comme dans `résumé 18`.
    Elle s'entend dans votre fuseau horaire.
BadVacation =
    Je n'ai pas compris quand sont vos vacances, donc rien ne change pour vos pendules. Écrivez par
    exemple `vacances 10` pour dix jours, `vacances jusqu'au 15 août` ou
    `vacances du 10 au 24 août`. Pour prolonger ou raccourcir des vacances, envoyez leurs nouvelles
    dates. Vous ne pouvez réserver qu'une période à l'avance. `fin vacances` termine des vacances,
    et `annuler réservation` annule celles qui sont réservées.
BadTimeZone =
    Je ne connais pas le fuseau horaire `{ $typed }`. Désignez-le par une capitale, comme dans
    `fuseau Bruxelles`, ou essayez son nom anglais.
ZonesThatFit =
    Votre message est daté en { $offset }. Si c'est votre heure locale, choisissez la ville la plus
    proche qui a la même heure d'été que vous, ou le décalage lui-même, qui ne change jamais :
    { $commands }.

## Questions

DoubtGuess = J'ai un doute sur ce que vous vouliez dire.
DoubtHedged = Le reste de votre message me fait hésiter, alors je préfère demander.
DoubtForeign =
    Votre message contient des mots que je ne connais pas, alors je préfère demander. Une case
    écrite seule est toujours jouée aussitôt.
DoubtSignature =
    Je n'ai pas su si cette ligne m'était destinée ou faisait partie de votre signature.
DoubtQuoted = Cela figurait dans la citation de mon propre message, alors je préfère demander.
DoubtWrapped =
    Votre messagerie a peut-être coupé une longue ligne en deux. Si vous vouliez bien deux lignes,
    renvoyez-les séparées par une ligne vide.
DoubtNotAlone = C'est irréversible, alors je préfère demander.
DoubtTapped = Un bouton se déclenche vite par mégarde, alors je préfère demander.
DoubtOtherGame = Je n'ai pas su de laquelle de vos parties vous parliez.
AskToConfirm = { $is_reply ->
        [true]
            Une réponse à un message que je vous avais envoyé demandait { $commands }. Je n'ai pas
            pu lire son adresse d'expédition.
       *[false]
            Un message portant votre adresse demandait { $commands }. Il ne répondait à aucun des
            miens.
    } Ne pouvant savoir s'il s'agit bien de vous, je n'y ai pas donné suite.
AskAtOwnAddress =
    Toute personne à qui l'on transfère un de mes messages pourrait demander cela en votre nom : je
    vérifie donc d'abord auprès de vous.
PasswordUnconfirmed =
    Un message portant le mot de passe de votre compte demandait { $line }. Je n'y ai pas donné
    suite, car un mot de passe doit désormais être confirmé une fois depuis votre propre boîte.
AskAboutPassword = Est-ce vous qui avez choisi ce mot de passe ? { $with_move ->
        [true] Si oui, je jouerai ce coup, et le mot de passe fonctionnera désormais.
       *[false] Si oui, il fonctionnera désormais, et vous pourrez renvoyer cette commande.
    }
AskMove = { $mv ->
        [swap]
            Voulez-vous échanger contre { $opponent } dans la partie { $game }, et prendre la
            première pierre ?
       *[other] Voulez-vous jouer { $mv } contre { $opponent } dans la partie { $game } ?
    }
AskResign =
    Voulez-vous abandonner la partie { $game } contre { $opponent } ? Elle prend alors fin, et
    { $opponent } gagne.
AskAbort = Voulez-vous annuler la partie { $game } contre { $opponent }, sans résultat ?
AskUndo = Voulez-vous reprendre votre dernier coup contre { $opponent } dans la partie { $game } ?
AskConsent = Voulez-vous { $accepts ->
        [true] accepter
       *[false] refuser
    } { $what ->
        [undo] la reprise de coup que demande { $opponent } dans la partie { $game } ?
        [abort] l'annulation de la partie { $game }, que demande { $opponent } ?
       *[invitation] la partie { $game }, que vous propose { $opponent } ?
    }
AskInGame = Vouliez-vous dire { $line }, dans la partie { $game } contre { $opponent } ?
AskPlay = Voulez-vous commencer une partie contre le robot, comme avec { $line } ?
AskLeaveLadder = Voulez-vous quitter le classement ? Vous perdriez votre rang.
AskLeaveFurtherLadder = Voulez-vous quitter le classement « { $name } » ? Vous perdriez votre rang.
AskWithdraw =
    Voulez-vous quitter ce tournoi, comme avec { $line } ? Vous y perdriez vos parties en cours.
AskDelete =
    Voulez-vous supprimer votre compte pour de bon ? Vous abandonnez alors vos parties, et c'est
    irréversible.
AskSignup =
    Voulez-vous vous inscrire sous le nom { $name }, avec le mot de passe de ce message ? Quiconque
    le connaît pourra jouer à votre place.
AskAddAddress =
    Voulez-vous ajouter { $address } à votre compte ? Quiconque lit cette boîte pourra jouer à votre
    place.
AskStop = Dois-je cesser tout envoi à cette adresse ?
AskOther = Vouliez-vous dire { $line } ?
AskThen = J'exécuterais ensuite { $commands }.
OrElse = Si vous vouliez plutôt dire { $commands }, envoyez-le en réponse.
JoinedWithOr = { $first } ou { $second }
AskOrganisers = Dois-je transmettre votre message aux organisateurs du club ?
HowToAnswer = { $is_move ->
        [true]
            Répondez `oui` pour le jouer, ou `non`, ou envoyez un autre coup. Rien n'est encore
            joué.
       *[false] Répondez `oui` ou `non`. Rien n'a encore changé.
    }
HowToConfirm = Si c'était vous, répondez `oui` et je m'en occupe. Sinon, ignorez ce message.
BoardAsItWouldBe = Le plateau serait alors :
QuestionDropped = Entendu, je n'en ai rien fait.
StillAsking = Je n'ai pas reconnu là une réponse. Répondez simplement `oui` ou `non`.
NothingToConfirm =
    Il n'y a rien à confirmer. Si je vous ai posé une question, elle est trop ancienne ou déjà
    réglée, ou bien vous avez répondu à un autre message.

## Explanations

NoCommand = Je n'ai trouvé ni coup ni commande dans votre message.
NothingTyped = Je n'y ai vu aucun texte de votre part : écrivez au-dessus du texte cité.
ReadAs = Il commence par { $line }.
UnreadLine = Je n'ai trouvé ni coup ni commande dans la ligne { $line }.
DidYouMean = Vouliez-vous dire { $name } ? Dans ce cas, répondez { $line }.
HowToChat = Si ces mots étaient seulement pour { $opponent }, renvoyez-les précédés de `dire`.
UnknownMail =
    Je n'ai pas trace du message auquel vous répondez, et n'ai donc pas donné suite. Le serveur a
    peut-être été restauré à partir d'une sauvegarde. Voici vos parties telles que je les ai :
NoMovePlayed = Je n'y ai trouvé aucun coup.
CellNotPlayed =
    J'ai pris { $cell } pour une simple remarque. Pour jouer ce coup, répondez `{ $cell }`.
IfYouMeant = J'ai un doute sur ce que vous vouliez dire, et cela ne peut pas être { $line }.

## A reply from another address

SentElsewhere =
    Vous répondez à un message que j'ai envoyé à une autre adresse : je n'ai donc pas donné suite.
AskedKnownAddress =
    J'ai écrit à cette autre adresse pour demander si celle-ci est aussi la vôtre. Un simple `oui`
    en réponse a le même effet que `ajouter adresse`, et vous pourrez alors jouer depuis les deux.
HowToAddAddress =
    Si les deux adresses sont à vous, répondez depuis l'autre. De là, `ajouter adresse` suivi de
    celle-ci vous permet de jouer depuis les deux.
AskAboutNewcomer =
    Une réponse à un message que je vous avais envoyé m'est venue de { $address }. Est-ce aussi
    votre adresse ? Répondez `oui` pour l'ajouter à votre compte. Sinon, ignorez ce message.
ThenTheirMove = Avec votre `oui`, je jouerai aussi le coup de cette réponse : `{ $line }`.

## Intake

FirstSteps =
    Répondez `jouer` pour commencer une partie de Hex, `leçon` pour apprendre, `parties` pour voir
    les vôtres, ou `aide`.
Unchanged = Rien n'a changé.
Skipped = J'ai donc laissé de côté `{ $line }`.
NotPermitted = Vous n'avez pas accès à cette commande.
NoGame = Vous n'avez aucune partie en cours.
NoSuchGame = Aucune de vos parties ne porte le numéro { $game }.
WhichGame =
    Je ne sais pas de quelle partie vous parlez. Répondez au message de cette partie, ou donnez son
    numéro, comme dans `{ $example }`.
NotAboutGame =
    Ce message ne concernait aucune de vos parties. Pour agir dans l'une d'elles, donnez son numéro,
    comme dans `{ $example }`.
Resumed =
    Quel plaisir de vous retrouver ! J'écris de nouveau à cette adresse. Répondez `parties` pour
    voir où en sont les vôtres.
WritingOnceMore =
    Mes messages pour vous me revenaient sans cesse, et j'avais cessé d'écrire. Je reprends mes
    envois. Répondez `parties` pour voir où en sont les vôtres.
FallingSilent =
    Au cas où j'aurais affaire à un répondeur automatique, je me tais jusqu'à ce que vous envoyiez
    un coup ou une nouvelle commande que je puisse exécuter.
ReachOperator = Pour joindre la personne qui gère ce serveur, écrivez à { $address }.
ReachOrganiser =
    Ce serveur n'indique aucun responsable. Pour de l'aide, adressez-vous à la personne qui vous a
    parlé du club.
TooManyMails = Vous avez atteint la limite de { $limit } { $limit ->
        [one] message
       *[other] messages
    } par heure. Je n'ai pas donné suite à celui-ci, et j'ignorerai les suivants au-delà de la
    limite. Merci de le renvoyer après le { $until }.
ProveAddress =
    Vous n'avez jamais répondu à mes messages : je ne sais donc pas si vous en voulez, et celui-ci
    est le dernier pour aujourd'hui. Répondez-y une fois, par exemple `parties`, pour lever
    définitivement cette limite.

## A game's board

Primer =
    Au Hex, deux joueurs posent tour à tour une pierre sur une case libre. Les pierres ne bougent
    jamais. Le premier qui relie ses deux bords du plateau par une chaîne continue gagne.
PrimerOnSwap =
    Votre adversaire peut s'approprier votre première pierre (c'est la règle d'échange) : ouvrez
    donc modestement, près d'un bord.
TheyPlayed = { $name } a joué { $cell }.
TheySwapped = { $name } a échangé : la pierre en { $cell } est maintenant la sienne.
YourMove = C'est à vous de jouer.
YourMoveBy = C'est à vous de jouer, d'ici { $deadline }.
TheirMove = { $name } a le trait.
WaitingForAcceptance = { $name } n'a pas encore accepté.
AcceptOrDecline = Répondez `accepter` pour jouer, ou `refuser`.
OverWithoutResult = La partie est terminée, sans résultat.
YouWin = { $ending ->
       *[connection] Vous avez gagné ! Votre chaîne est complète.
        [resignation] Vous avez gagné ! { $loser } a abandonné.
        [timeout] Vous avez gagné ! { $loser } a dépassé son temps.
        [adjudication] Vous avez gagné ! L'organisation vous a attribué la partie.
    }
TheyWin = { $ending ->
       *[connection] La chaîne est complète, et { $winner } gagne.
        [resignation] { $you_lost ->
            [true] Vous avez abandonné : { $winner } gagne.
           *[false] { $loser } a abandonné : { $winner } gagne.
        }
        [timeout] { $you_lost ->
            [true] Vous avez dépassé votre temps : { $winner } gagne.
           *[false] { $loser } a dépassé son temps : { $winner } gagne.
        }
        [adjudication] L'organisation a tranché, et { $winner } gagne.
    }
WonElsewhere = { $you ->
        [true]
            L'organisation a enregistré votre victoire dans cette partie, jouée ailleurs le
            { $day }.
       *[false]
            L'organisation a enregistré que { $name } a gagné cette partie, jouée ailleurs le
            { $day }.
    }
YouOfferedUndo = J'ai demandé à { $name } si vous pouviez reprendre { $moves }.
YouOfferedAbort = J'ai demandé à { $name } si vous pouviez annuler la partie, sans résultat.
TheyOfferUndo =
    { $name } demande à reprendre { $moves }. Répondez `accepter` ou `refuser`, ou continuez
    simplement à jouer.
TheyOfferAbort =
    { $name } demande à annuler la partie, sans résultat. Répondez `accepter` ou `refuser`, ou
    continuez simplement à jouer.
YourRole = { $board ->
        [upright] Vous jouez { $side } et reliez les bords marqués { OwnEdge }.
       *[other] Vous jouez { $side } et reliez { $edges }.
    }
PromptMove = { $part ->
        [html] { $board ->
            [text] Pour jouer, touchez un point et envoyez, ou répondez par sa lettre et son numéro.
           *[other]
                Pour jouer, touchez une case et envoyez, ou répondez par sa lettre et son numéro.
        }
       *[text] Pour jouer, répondez par une lettre de colonne et un numéro de ligne, sans espace.
    }
PromptSwap = Ou, cette fois seulement, répondez `échanger` pour prendre la première pierre.
PromptSwapAlone =
    Cette fois seulement, vous pouvez répondre `échanger` pour prendre la première pierre.
PromptOtherCommands = { $against_bot ->
        [true] Vous pouvez aussi répondre `indice`, `reprendre`, `abandonner`, `règles` ou `aide`.
       *[false] Vous pouvez aussi répondre `reprendre`, `abandonner`, `règles` ou `aide`.
    }
PromptWaiting = Je vous écrirai quand ce sera à vous de jouer.
PromptInvitation = { $opens ->
        [true] Vous jouerez en premier.
       *[false] Vous jouerez en second.
    } Chaque camp dispose de { $clock }. L'invitation est valable jusqu'au { $until }.
PromptWithdraw = Répondez `annuler la partie` pour la retirer.
NextGameButton = { $against_bot ->
        [true] Prochaine partie
       *[false] Rejouer
    }
ReviewButton = { $has_lost ->
        [true] Comprendre ma défaite
       *[false] Revoir la partie
    }
PromptOnlooker =
    Pour suivre cette partie, ou arrêter, répondez `suivre { $game }` ou `ne plus suivre { $game }`.
GameTerms = { $size }, { $opening ->
       *[swap] avec échange
        [swap-pieces] échange miroir
        [no-swap] sans échange
        [handicap] avec handicap
    }, { $clock ->
        [none] sans pendule
       *[other] cadence { $clock }
    }, { $is_rated ->
        [true] cotée
       *[false] non cotée
    }
DetailTerms = La partie { $game } est en { $terms }
DetailPlayedFor = { $terms }, pour { $purpose }
DetailSides = { BlackSide } : { $black } ; { WhiteSide } : { $white }
DetailClocks = Pendules : { $first } ; { $second }
WithTimeLeft = { $text }, encore { $left }
DetailBonusReserve = Temps que vos coups peuvent encore rapporter : { $left }
DetailVacationReserve = Solde de vacances dans cette partie : { $left }
DetailVacation = Pendule arrêtée (vacances) jusqu'au { $until }
DetailPaused = Pendule arrêtée (organisation) jusqu'au { $until }
DetailDigest = Pendule arrêtée jusqu'à l'envoi du plateau, d'ici { $until }
DetailDeadline = Prochain coup d'ici le { $deadline }
DetailMove = Le coup { $number } : { $moves }
DetailMoves = Coups { $from } à { $to } : { $moves }
DetailChain = Chaîne gagnante : { $cells }
HexWorldLink = Essayer des coups sur HexWorld
OwnEdge = VOUS
BoardPicture =
    Une image du plateau { $size }. Si vous ne la voyez pas, répondez « images non » pour recevoir
    les plateaux en texte.
TapThisBoard = Touchez une case ci-dessus, et envoyez.
ShowThisBoard = Ouvrir la partie
HtmlIsShortened =
    Ce message est trop long pour s'afficher en entier. La suite est dans sa version en texte brut.
BeforeReplyKey = Votre clé de réponse personnelle est
ChartPicture = Les chances de gain après chaque coup
ProgressPicture = Le niveau du robot dans chacune de vos parties

## Starting a game

NewGame = Voici votre nouvelle partie contre { $opponent }.
FirstGameWithSwap =
    Maintenant que vous avez gagné, on joue avec la règle d'échange : votre adversaire peut
    s'approprier votre première pierre, alors n'ouvrez pas au centre.
FirstLargerBoard =
    Le plateau passe à { $size } : une chaîne demande plus de ponts et plus de prévoyance.
FirstUsualBoard = Le plateau fait maintenant { $size }, la taille habituelle au Hex.
TooManyGames = Vous avez déjà { $limit } { $limit ->
        [one] partie
       *[other] parties
    } de ce genre en cours, et c'est la limite. Terminez-en ou abandonnez-en d'abord une.
NoSuchLevel = Il n'y a pas de niveau `{ $level }`. Les niveaux vont de 1 à { $steps }.
ExtraLevels = Ce club propose aussi { $levels }.
TooLargeForLevel =
    Le niveau { $level } ne joue que jusqu'à { $largest }. Ajoutez une taille, comme dans
    `jouer niveau { $level } taille { $side }`.
NotOver =
    Cette partie est encore en cours. Terminez-la d'abord, ou répondez `jouer` pour en mener une
    autre en parallèle.
TooEarlyToRetry =
    Cette partie est encore en cours, et `réessayer` ne vaut que pour une partie terminée.
NoMoveZero = Les coups se comptent à partir de 1, comme dans `réessayer 14`.
Retrying = Revoici la partie { $game }, juste avant le coup { $number }, contre { $opponent }.
PlayingFromPosition = Voici une nouvelle partie à partir de cette position, contre { $opponent }.
PositionIsWon =
    Cette position a déjà une chaîne complète. Pour partir d'avant le coup 14, par exemple, envoyez
    `réessayer 14` avec le relevé.
PositionUnreachable =
    Aucune partie ne mène à cette position, car le camp au trait a trop de pierres ou trop peu. Je
    peux l'analyser, mais pas la jouer.
PositionHasOtherRules =
    Une partie lancée d'une position en garde la taille et l'ouverture. Vous pouvez choisir le
    niveau et votre camp.

## The bot and its levels

DialSubject = Votre adversaire au Hex
StatsSubject = Vos résultats au Hex
TheBot = { $starts_sentence ->
        [true] Le robot
       *[false] le robot
    }
TheBotAtLevel = le robot (niveau { $level })
ErasedPlayer = effacé-{ $number }
DialIntroduction = Il devient plus fort au fil de vos victoires, jusqu'au niveau { $steps }.
NotAgainstBot =
    `plus facile` et `plus difficile` concernent le robot : je n'ai donc rien changé. Pour parler à
    votre adversaire, mettez `dire` devant vos mots.
DialFollowed = { $up ->
        [true] Le robot monte au niveau { $level } pour votre prochaine partie.
       *[false] Le robot descend au niveau { $level } pour votre prochaine partie.
    }
DialTurned = { $up ->
        [true]
            Le robot monte au niveau { $level } pour votre prochaine partie, puis suivra vos
            résultats.
       *[false]
            Le robot descend au niveau { $level } pour votre prochaine partie, puis suivra vos
            résultats.
    } Une partie en cours garde son niveau.
DialAtEnd = { $up ->
        [true] Le robot est au niveau { $level }, et ne sait pas jouer mieux.
       *[false]
            Le robot est au niveau { $level }, le plus doux qu'il ait. Pendant une partie, répondez
            `indice` et je vous aide.
    }
HandicapButton = { $gives ->
        [true] Avantager le robot
       *[false] Jouer avec un avantage
    }
NewGameButton = Nouvelle partie
BotResigns = Vos bords sont pour ainsi dire reliés par les cases marquées. { $template_row ->
        [2] Chaque intervalle offre deux passages : si j'en prends un, vous prenez l'autre.
       *[other]
            Chaque intervalle offre deux passages, et je ne peux pas non plus bloquer la zone plus
            large près du bord (`leçon ligne{ $template_row }`).
    } Pour aller tout de même au bout, répondez `réessayer { $game }#{ $next_move }`.
BotClaimsWin =
    J'ai la preuve que je gagne à partir d'ici. Libre à vous de continuer. Sinon, répondez `bilan`
    pour voir où la partie a basculé, ou `revanche` pour l'abandonner et en commencer une autre.
BotStoodIn =
    Le moteur { $engine } n'a donné aucun coup. Mon propre moteur a donc joué celui-ci, au niveau
    { $level }.
BotWaits =
    Cette position ressemble trop à votre partie { $game } contre une personne, et mon coup vaudrait
    conseil. J'attends donc la fin de cette partie-là pour jouer. D'ici là, vous pouvez `reprendre`
    votre coup et choisir une autre voie, ou `jouer` une nouvelle partie.
StatsStep = Vous affrontez le robot au niveau { $level } sur { $highest }.
StatsNoStep =
    Le robot ne connaît pas encore votre niveau. Répondez `jouer niveau auto` pour le découvrir.
StatsNoGames = Vous n'avez encore terminé aucune partie.
StatsOpponent = { $size }, { $opponent }
StatsPeople = adversaires humains
StatsScore = { $won } { $won ->
        [one] victoire
       *[other] victoires
    }, { $lost } { $lost ->
        [one] défaite
       *[other] défaites
    }
StatsLegend =
    Le graphique montre le niveau du robot dans vos dernières parties, de la plus ancienne à la plus
    récente. { $board ->
        [text] Un plus marque une victoire, un moins une défaite.
       *[other] Les victoires sont en blanc, les défaites en rouge.
    }

## Invitations

InvitationSent = J'ai envoyé votre invitation à { $name }.
Invited = { $stranger ->
        [true]
            { $name } vous invite à jouer au Hex, un jeu de plateau, par e-mail. Si vous ne répondez
            pas, vous ne recevrez pas d'autre invitation.
       *[false] { $name } vous propose une partie.
    }
InvitationAccepted = { $you ->
        [true] Vous avez accepté, et la partie commence.
       *[false] { $name } a accepté, et la partie commence.
    }
InvitationDeclined = { $you ->
        [true] Vous avez décliné l'invitation.
       *[false] { $name } a décliné l'invitation.
    }
InvitationWithdrawn = { $you ->
        [true] Vous avez retiré l'invitation.
       *[false] { $name } a retiré l'invitation.
    }
InvitationExpired = L'invitation a expiré sans réponse.
NoSuchPlayer =
    Je ne connais personne qui s'appelle « { $name } ». Répondez `joueurs` pour voir les noms, ou
    lancez votre défi à une adresse e-mail.
WhichPlayer =
    `{ $typed }` correspond à { $names }. Merci de renvoyer la commande avec un nom plus complet.
AndOthers = { $count } { $count ->
        [one] autre
       *[other] autres
    }
TakesNoInvitations = { $name } n'accepte pas d'invitations de votre part.
PairedByOrganiser = L'organisation vous fait jouer contre { $opponent }.
BadAddress = Ce n'est pas une adresse e-mail ordinaire à laquelle je puisse écrire.
Yourself = Vous ne pouvez pas jouer contre vous-même.
NeitherIsYou = L'un des deux noms doit être le vôtre, c'est-à-dire { $name }.
AlreadyInvited =
    Une invitation est déjà en attente entre cette personne et vous : c'est la partie { $game }.
HasLeft = Cette personne a supprimé son compte.
CannotInvite =
    Je ne peux pas inviter cette personne : elle a laissé une invitation sans réponse, ou ne veut
    pas de mes messages.
TooManyInvitations =
    Vous avez envoyé autant d'invitations que j'en permets par jour. Réessayez demain.

## Seeks

Seeking =
    Votre offre de partie ({ $terms }) est valable jusqu'au { $until }. La partie commencera dès que
    quelqu'un cherchera la même.
OtherSeeks = Pour accepter plutôt l'offre de quelqu'un d'autre, envoyez sa ligne :
SeeksDropped = J'ai retiré { $count } { $count ->
        [one] offre
       *[other] offres
    } en attente.
SeekExpired = Personne n'a répondu à votre offre de partie ({ $terms }), et elle a expiré.
TooManySeeks = Vous avez déjà { $limit } { $limit ->
        [one] offre
       *[other] offres
    } en attente, et c'est la limite. Répondez `ne plus chercher` pour tout retirer.

## Moves

Played = Vous avez joué { $cell }.
Swapped = Vous avez échangé : la pierre en { $cell } est maintenant la vôtre.
MayRetract =
    Si ce n'est pas le coup que vous vouliez, répondez `reprendre` dans l'heure, avant que votre
    adversaire ne joue.
LastReceipt =
    Désormais, je n'accuse plus réception d'un simple coup : je vous écris quand c'est votre tour.
    Pour garder les accusés de réception, répondez `accusés oui`.
NotYourTurn = Ce n'est pas votre tour.
GameOver = Cette partie est terminée.
NotBegun = Cette partie n'a pas commencé, car l'invitation est encore en attente.
OpponentOpens =
    C'est votre adversaire qui ouvre cette partie. Répondez `accepter`, et vous recevrez le plateau
    quand ce sera votre tour.
OlderBoard =
    Vous avez répondu à un ancien plateau, et la partie a changé depuis. Voici le plateau actuel :
    merci de répondre à ce message-ci.
WrongMoveNumber = Vous indiquez le coup { $claimed }, mais ce serait le coup { $actual }.
OtherSwap =
    Cette partie n'utilise pas cette forme d'échange. Répondez simplement `échanger` pour appliquer
    la sienne.
OffBoard = Ce coup est impossible : { $cell } est hors du plateau, qui va de a1 à { $last }.
Illegal = Ce coup est impossible : { $why }.
BadLine = Cette variante est impossible, car à l'étape { $step }, { $why }.
IllegalAfterEnd = la partie est terminée
IllegalOffBoard = { $cell } est hors du plateau
IllegalTaken = la case { $cell } est déjà prise
IllegalNoSwap = cette partie se joue sans échange
IllegalLateSwap = l'échange n'est permis qu'au deuxième coup de la partie
Rated = { $provisional ->
        [true] Votre cote passe de { $old } à { $new }, et reste provisoire.
       *[false] Votre cote passe de { $old } à { $new }.
    }
GivenUpEarly =
    L'abandon est survenu avant que les deux camps aient joué : la partie n'est donc pas cotée.

## Undo and abort

OfferAccepted = { $offer ->
        [undo] { $you ->
            [true] Vous avez accepté la reprise du coup.
           *[false] { $name } a accepté la reprise du coup.
        }
       *[abort] { $you ->
            [true] Vous avez accepté.
           *[false] { $name } a accepté.
        }
    }
OfferDeclined = { $offer ->
        [undo] { $you ->
            [true] Vous avez refusé la reprise du coup.
           *[false] { $name } a refusé la reprise du coup.
        }
       *[abort] { $you ->
            [true] Vous avez refusé d'annuler la partie.
           *[false] { $name } a refusé d'annuler la partie.
        }
    }
TookBack = J'ai retiré { $moves }.
Retracted = { $name } a repris un coup que j'avais peut-être mal lu.
Aborted = La partie est annulée.
CancellingIsResigning = { $ladder ->
        [true] Annuler une partie de classement revient à l'abandonner.
       *[false] Annuler une partie de tournoi revient à l'abandonner.
    }
NothingOffered = Vous n'avez rien à accepter ni à refuser.
NothingToUndo = Vous n'avez aucun coup à reprendre.
OfferPending = Une demande attend déjà sa réponse dans cette partie.
TooManyOffers = Vous l'avez demandé assez souvent pour aujourd'hui.

## Conditional moves

ConditionalMoves =
    Vos coups conditionnels, que personne d'autre ne voit, sont maintenant { $lines }.
NoConditionalMoves = Vous n'avez plus de coups conditionnels dans cette partie.
PlanPlayed = Votre adversaire a { $theirs ->
        [swap] échangé
       *[other] joué { $theirs }
    } : { $answer ->
        [swap] j'ai donc échangé pour vous, comme prévu.
       *[other] j'ai donc joué votre coup conditionnel { $answer }.
    }
PlanDropped = La partie s'est écartée de vos coups conditionnels, que j'ai donc effacés.
PlanOnOwnTurn =
    Les coups conditionnels se préparent quand votre adversaire a le trait. Jouez d'abord votre
    coup : il peut figurer sur la ligne du dessus, dans le même message.
TooManyPlans =
    Vous avez droit à { $limit } variantes de coups conditionnels par partie. Répondez
    `effacer conditionnels` pour repartir de zéro.

## Notes

NoteKept = J'ai gardé votre mémo.
NoteDropped = Vous n'avez plus de mémo dans cette partie.
NoteTooLong =
    Un mémo est limité à { $limit } caractères, et celui-ci en a davantage. Je ne l'ai pas gardé.
YourNote = Votre mémo, que personne d'autre ne voit :

## Several games

NextGame = { $waiting ->
        [one] C'est la seule partie qui vous attend.
       *[other] Voici la suivante des { $waiting } parties qui vous attendent.
    }
NoGameWaits = Aucune partie ne vous attend pour le moment.
OverviewDone = J'ai appliqué votre réponse dans { $games } { $games ->
        [one] partie
       *[other] parties
    }.
OverviewWaiting = { $games ->
        [one] Une partie vous attend ci-dessous.
       *[other] { $games } parties vous attendent ci-dessous.
    }
OverviewFirstDue = Dans la partie { $game }, il faut jouer d'ici { $deadline }.
OverviewNothingWaits = Voici où en sont vos parties. Aucune de celles-ci ne vous attend.
OverviewPrompt =
    Pour jouer, répondez avec une ligne par partie : son numéro, deux-points, puis la case.
SectionTitle = Partie { $game }, { $players }

## Chat

ChatFrom = { $name } dit :
Said = J'ai transmis votre message.
BotIsMute = Le robot ne bavarde pas.
NothingSaid = Il n'y a rien après `dire`. Écrivez vos mots sur la même ligne.
TakesNoChat = Votre adversaire n'accepte pas vos messages : je n'ai donc pas transmis celui-ci.
TooMuchChat =
    Je n'ai pas transmis ces mots, car vous avez atteint la limite de discussion pour aujourd'hui.

## Clocks and vacation

Reminder = Petit rappel : il vous reste { $left } pour jouer.
Reminders = Petit rappel : votre temps s'épuise dans { $games } { $games ->
        [one] partie
       *[other] parties
    }.
DiedEarly = Le temps s'est écoulé avant le deuxième coup : cette partie ne compte donc pas.
NeverOpened =
    La personne qui a lancé le défi n'a jamais joué : il est perdu par forfait, sans effet sur les
    cotes.
NeverDefended =
    La personne défiée n'a jamais joué : la partie compte pour le rang, mais n'est pas cotée.
NoShow =
    Le temps s'est écoulé avant que les deux camps aient joué : c'est un forfait, et la partie n'est
    pas cotée.
DoubleNoShow =
    Aucun des deux camps ne s'est présenté : personne ne marque de point pour cette partie.
NotRated =
    Cette partie n'est pas cotée : dans une série de défaites au temps, seule la première l'est.
Lapsed = Cette partie a expiré après { Days } sans coup.
BoardAgain =
    Mon dernier message sur cette partie ne vous est pas parvenu : revoici donc le plateau. Votre
    pendule est restée arrêtée entre-temps.
BoardsAgain =
    Mon dernier message sur ces parties ne vous est pas parvenu : revoici donc les plateaux. Vos
    pendules sont restées arrêtées entre-temps.
WritingAgainSubject = Hex par e-mail : me recevez-vous ?
WritingAgain =
    Certains de mes messages pour vous me sont revenus, alors je réessaie. Si vous lisez ceci, tout
    va bien. Répondez `parties` pour voir si vous avez manqué quelque chose.
MovedToOtherAddress =
    Mes messages à { $address } me reviennent : je vous écris donc désormais à cette adresse-ci.
OpponentUnreachable = { $is_stopped ->
        [true] { $name } ne souhaite plus recevoir mes messages.
       *[false] Mes messages ne parviennent pas à { $name } pour le moment.
    } Sa pendule est donc arrêtée, au plus tard jusqu'au { $until }. Si le contact n'est pas rétabli
    d'ici là, la partie vous revient, sans être cotée.
OpponentIsBack = Mes messages parviennent de nouveau à { $name }, et sa pendule tourne.
InvitationUndelivered =
    Votre invitation n'a pas pu être remise. S'il y a une faute dans l'adresse, répondez
    `annuler la partie` et renvoyez-la.
ForfeitedUnreachable = J'ai attendu en vain de pouvoir joindre { $name }, et le délai est écoulé.
UnreachableNotRated = Une partie qui se termine ainsi n'est pas cotée.
NeitherReachable =
    Mes messages ne parviennent à aucun des deux camps : cette partie ne compte donc pas.
LateBounce =
    J'apprends seulement maintenant que le dernier plateau de la partie { $game } n'est jamais
    parvenu à { $name }, qui l'a perdue au temps. Cette partie n'est plus cotée.
OpponentAbsent =
    { $name } ne répond plus : j'ai donc déclenché ses vacances. Faute de coup, son temps expirera
    le { $until }.
VacationBegan =
    Vous êtes en vacances, et vos pendules sont arrêtées jusqu'au { $until }. Il vous restera
    { $left } pour cette année. Pour revenir plus tôt, répondez `fin vacances`.
AutomaticVacation =
    Votre temps est écoulé : je vous mets donc en vacances jusqu'au { $until }. Le moindre coup y
    met fin. Il vous restera { $left } de vacances cette année, après quoi vous perdrez au temps.
VacationEnded =
    Vos vacances sont finies, et vos pendules tournent. Il vous reste { $left } de vacances pour
    cette année.
NothingBooked =
    Vous n'avez pas de vacances réservées. Pour terminer celles qui ont commencé, répondez
    `fin vacances`.
NotTheBookedDays = Vous n'avez pas de réservation du { $first } au { $last }.
WouldStopClocks = Vos pendules seraient alors arrêtées dès maintenant et jusqu'au { $until }.
WouldReplaceVacation = Pour l'instant, elles le sont jusqu'au { $until }.
WouldEndVacation = Vos vacances prendraient fin maintenant.
WouldBook = Vos vacances seraient réservées du { $first } au { $last } inclus.
WouldCancelBooking =
    Les vacances que vous avez réservées du { $first } au { $last } seraient annulées.
EventCutsVacation =
    { $event } limite toutefois les vacances. Dans la partie { $game }, votre pendule ne s'arrête
    que { $covered } sur { $wanted }. Ensuite, elle tourne quand c'est à vous de jouer, et vous
    pouvez perdre au temps.
EventsWaitOneWeek =
    Un tournoi ne peut pas attendre si longtemps : dans cette partie, votre temps expirera à la fin
    de ces vacances. S'il vous faut davantage, répondez `vacances` suivi d'un nombre de jours.
ChallengeRunsOn =
    Vous n'avez pas encore joué dans la partie { $game }, votre défi au classement, et les vacances
    n'arrêtent pas cette pendule. Jouez votre premier coup d'ici { $deadline }, sinon le défi sera
    perdu par forfait.
NoAllowanceLeft = 0 jour
VacationTooLong = Il ne vous reste que { $days } { $days ->
        [one] jour entier
       *[other] jours entiers
    } de vacances cette année.
NotOnVacation = Vous n'êtes pas en vacances.
VacationLastDay = Votre dernier jour de vacances est le { $last }.
VacationBooked =
    Vos vacances sont réservées du { $first } au { $last } inclus, dans le fuseau { $zone }. D'ici
    là, vos pendules tournent. Il vous restera { $left } pour { $year }. Pour les modifier, envoyez
    d'autres dates. Pour les annuler, répondez `annuler réservation`.
BookingCancelled = Les vacances que vous aviez réservées du { $first } au { $last } sont annulées.
BookingStands =
    Vos vacances du { $first } au { $last } restent réservées. Pour les annuler, répondez
    `annuler réservation`.
DatesTooLong =
    Des vacances du { $first } au { $last } sont trop longues : il vous reste { $left } pour
    { $year }.
NoSuchDates =
    Je ne trouve pas ces dates dans les douze prochains mois, donc je n'ai rien réservé. Vérifiez le
    jour, le mois et le jour de la semaine.
AmbiguousDates =
    Je ne sais pas quel nombre est le mois, donc je n'ai rien réservé. Répondez { $one } ou
    { $other }.
VacationEndedInPause =
    Vos vacances sont finies, et il vous en reste { $left } pour cette année. L'organisation a
    arrêté toutes les pendules jusqu'au { $until }.
YourClocksPaused =
    L'organisation a arrêté toutes vos pendules jusqu'au { $until }. Cela n'entame pas vos vacances,
    et vous gardez vos parties et votre rang. Vous n'avez rien à faire, mais vous pouvez toujours
    jouer. Pour revenir plus tôt, répondez `fin vacances`.
YourPauseEnded = L'organisation a mis fin à votre pause. Répondez `parties` pour voir vos échéances.
OpponentPaused =
    { $name } s'absente, et l'organisation a arrêté ses pendules jusqu'au { $until }. Cela ne change
    rien aux vôtres.
ClubPaused =
    L'organisation a arrêté toutes les pendules jusqu'au { $until }. Cela n'entame pas vos vacances,
    et vous pouvez toujours jouer. Ensuite, chaque pendule repartira d'où elle en était.
ClubPauseEnded =
    L'organisation a mis fin à la pause du club. Répondez `parties` pour voir vos échéances.

## Looking at games

EarlierBoard = Voici le plateau tel qu'il était après { $moves } { $moves ->
        [one] coup
       *[other] coups
    }.
Previewing = Ce n'est qu'un aperçu, après { $moves }. Rien n'a été joué.
RealBoard = Voici la partie telle qu'elle est réellement.
NoSuchMove = Le dernier coup de cette partie porte le numéro { $last }.
RecordAttached =
    Le relevé de la partie est joint, dans un fichier SGF que les logiciels de Hex savent ouvrir.
Printed =
    Le plateau { $size } est joint, au format { $paper }. Imprimée en taille réelle, chaque case
    mesure { $millimetres } mm de large. Pour un autre papier, ajoutez `a4`, `letter` ou `legal` à
    la commande.
Watching = Vous suivez maintenant cette partie.
NoLongerWatching = Vous ne suivez plus cette partie.
NotWatching = Vous ne suivez pas cette partie.
OwnGame = Vous jouez dans cette partie : vous en recevez déjà les coups.
WatchingTooMany = Vous suivez déjà { $limit } { $limit ->
        [one] partie
       *[other] parties
    }, et c'est la limite.
NoGames = Il n'y a aucune partie à afficher. Répondez `jouer` pour en commencer une.
GamesHint = Pour en voir une, répondez avec son numéro, comme dans `voir 12`.
RowTitle = Partie { $game }
RowSummary = { $players }, { $size }, { $moves } { $moves ->
        [one] coup
       *[other] coups
    } : { $state }
RowElsewhere = { $players }, { $size } : { $state }
RowAgainst = contre { $name }
RowVersus = { $first } contre { $second }
RowYourMove = à vous de jouer
RowTheirMove = { $name } a le trait
RowNoResult = sans résultat
RowInvitation = { $you ->
        [true] invitation de votre part
       *[false] invitation envoyée par { $name }
    }
RowWon = { $you ->
        [true] vous avez gagné
       *[false] { $name } a gagné
    } { $ending ->
       *[connection] par connexion
        [resignation] par abandon
        [timeout] au temps
        [forfeit] par forfait
        [adjudication] sur décision de l'organisation
    }
RowWonElsewhere = { $you ->
        [true] vous avez gagné, partie jouée ailleurs
       *[false] { $name } a gagné, partie jouée ailleurs
    }

## The ladder and the ratings

Joined = Vous avez rejoint { $ladder }, au rang { $rung }.
Left = { $games ->
        [true]
            Vous avez quitté { $ladder }. Vos parties de classement continuent, et qui gagne son
            défi contre vous prend votre dernier rang.
       *[false] Vous avez quitté { $ladder }.
    }
AlreadyOnLadder = Vous occupez déjà le rang { $rung } { $ladder-of }.
NotOnLadder = Vous ne figurez pas { $ladder-at }. Répondez `{ $command }` pour y entrer.
LadderGame =
    C'est une partie de classement : { $challenger } vise le rang { $rung }. Ici,
    `annuler la partie` vaut abandon.
RungKept = Vous restez au rang { $rung } { $ladder-of }.
RungChanged = { $up ->
        [true] Vous montez du rang { $from } au rang { $to } { $ladder-of }.
       *[false] Vous descendez du rang { $from } au rang { $to } { $ladder-of }.
    }
RemovedForTimeouts = Vous avez dépassé votre temps dans { $games } { $games ->
        [one] partie
       *[other] parties de suite
    } : j'ai donc retiré votre nom { $ladder-of }. Répondez `{ $command }` pour recommencer.
IdleWarning =
    Je n'ai plus de vos nouvelles depuis longtemps. Pour garder votre rang { $ladder-at }, répondez
    à ce message sous { Days }. Un mot suffit.
RemovedForIdleness =
    Après un long silence, j'ai retiré votre nom { $ladder-of }. Répondez `{ $command }` pour
    recommencer.
Unchallengeable = Vous ne pouvez pas défier { $name } : { $why }.
ObstacleNotOnLadder = cette personne ne figure pas { $ladder-at }
ObstacleNotAbove = on ne peut défier que plus haut que soi
ObstacleOutOfReach = du rang { $from }, vous pouvez viser jusqu'au rang { $highest }
ObstacleAlreadyPlaying = vous disputez déjà ensemble une partie de classement
ObstacleYouAreAway = vous êtes en vacances
ObstacleTheyAreAway = cette personne est en vacances
ObstacleUnreachable = mes messages ne lui parviennent pas pour le moment
ObstacleTooSoon = vous venez de vous affronter, et devez attendre le { $until }
ObstacleTooManyOut = vous avez atteint la limite de défis en cours, qui est de { $limit }
ObstacleTooManyIn = cette personne a atteint la limite de défis à relever, qui est de { $limit }
LadderEmpty = Personne ne figure encore { $ladder-at }.
FurtherLadderTitle = Voici { $ladder }.
OtherLadders = Le club a aussi d'autres classements. Pour en voir un, répondez avec sa ligne :
OtherLadder = { $ladder }, en { $size }x{ $size }
NoSuchLadder =
    Aucun classement ne s'appelle « { $name } ». Répondez `classement` pour voir le classement
    principal et la liste des autres, s'il y en a.
LadderRowYou = { $player } (vous)
LadderRowOpen = { $player } (défi possible)
LadderRowClosed = { $player } (pas maintenant : { $why })
LadderHowToJoin = Répondez `{ $command }` pour entrer au dernier rang.
LadderHowToChallenge = Pour disputer un rang, répondez par exemple `{ $command }`.
LadderNobodyToChallenge = Vous n'avez personne à défier pour le moment.
HistoryTitle = Vos derniers mouvements
HistoryMoved = { $when } : du rang { $from } au rang { $to }
HistoryJoined = { $when } : entrée au rang { $to }
HistoryLeft = { $when } : départ
RatingsEmpty = Personne n'a encore joué de partie cotée.
RatingsRow = { $name } { $rating }, { $games } { $games ->
        [one] partie
       *[other] parties
    }
ListIsCut = Cette liste montre { $shown } { $shown ->
        [one] joueur
       *[other] joueurs
    } sur { $total }.
ProvisionalLegend = Un point d'interrogation signale une cote provisoire, fondée sur peu de parties.

## Events

EventFormat = { $format ->
        [round-robin] Tournoi toutes rondes
        [double-round-robin] Tournoi toutes rondes aller-retour
        [swiss] Tournoi au système suisse
        [knockout] Tournoi à élimination directe
       *[league] Championnat
    }
EventHowPlayed = { $format ->
        [round-robin]
            C'est un tournoi toutes rondes : vous affrontez chaque adversaire une fois, et toutes
            les parties se jouent en même temps.
        [double-round-robin]
            C'est un tournoi toutes rondes aller-retour : vous affrontez chaque adversaire deux
            fois, et toutes les parties se jouent en même temps.
        [swiss]
            C'est un tournoi au système suisse : à chaque ronde, vous affrontez une nouvelle
            personne, qui a à peu près autant de points que vous.
        [knockout]
            C'est un tournoi à élimination directe : vous jouez une partie à la fois, jusqu'à votre
            première défaite.
       *[league]
            C'est un championnat : chaque saison, vous affrontez toute votre division en même temps,
            puis les meilleurs montent et les derniers descendent.
    }
EventPace =
    Les parties sont cotées, en { $size } avec la règle d'échange. Chaque camp dispose de
    { $clock }.
EventTotalLimit = { $you ->
        [true] Tous bonus compris, vous avez au plus { Days } par partie.
       *[false] Dans une partie, chaque camp a au plus { Days } en tout.
    }
EventVacationLimit = { $you ->
        [true] Les vacances arrêtent votre pendule au plus { Days } par partie.
       *[false] Les vacances arrêtent une pendule au plus { Days } par partie.
    }
EventNoVacation = Des vacances demandées pendant une partie n'en arrêtent pas la pendule.
EventStartsAt = { $season ->
        [1] Le coup d'envoi sera donné le { $when }.
       *[other] La saison { $season } commence le { $when }.
    }
EventStartsOnWord = L'organisation donnera le coup d'envoi.
EventAwaitsEntries = Les inscriptions à la saison { $season } sont ouvertes.
EventAbout = { $format } en { $size }.
EventInPlay = On joue actuellement { $stage }, avec { $to_play } { $to_play ->
        [one] partie
       *[other] parties
    } en cours.
EventWasCancelled = Il a été annulé.
LeagueWasStopped = Il a été arrêté pendant la saison { $season }.
EventHasEnded = Ses parties sont terminées.
EventWon = { $season ->
        [0] Le tournoi « { $event } » est terminé, et la victoire revient à { $winners }.
       *[other]
            La saison { $season } du championnat « { $event } » est terminée, et la victoire revient
            à { $winners }.
    }
EventOverWithoutWinner = { $season ->
        [0] Le tournoi « { $event } » est terminé, sans vainqueur net.
       *[other]
            La saison { $season } du championnat « { $event } » est terminée, sans vainqueur net.
    }
StageRound = la ronde { $round } sur { $rounds }
StageKnockout = { $to_come ->
        [0] la finale
        [1] les demi-finales
       *[other] le tour { $round }
    }
StageSeason = la saison { $season }
StageDivision = la division { $division } de la saison { $season }
StageAllGames = la phase unique
EventGame = Voici votre partie contre { $opponent } dans le tournoi « { $event } », pour { $stage }.
EventGameReplayed = Elle se rejoue, car la précédente s'est terminée sans résultat.
EventGameIsRematch =
    Vous vous êtes déjà rencontrés, mais la ronde ne pouvait pas être appariée sans revanche.
EventAbortIsResigning = Ici, `annuler la partie` vaut abandon.
EventBye = { $is_paid ->
        [true]
            Dans le tournoi « { $event } », vous n'avez pas d'adversaire pour { $stage }, ce qui
            vous vaut un point.
       *[false]
            Dans le tournoi « { $event } », vous n'avez pas d'adversaire pour { $stage }, et vous
            vous qualifiez sans jouer.
    }
EventWalkover =
    Votre adversaire pour { $stage } a quitté le tournoi « { $event } » : vous gagnez ce match sans
    jouer.
EventPosition = Dans le tournoi « { $event } », vous avez { $points } { $points ->
        [one] point
       *[other] points
    } et occupez la place { $rank } sur { $players }.
EventAwaitsRound = La ronde suivante commencera quand les autres parties seront terminées.
KnockoutPosition = { $state ->
        [out] Le tournoi « { $event } » s'arrête ici pour vous. Je vous dirai qui le remporte.
        [playing]
            Vous êtes toujours en lice dans le tournoi « { $event } », et votre partie suivante a
            commencé.
       *[waiting]
            Vous passez au tour suivant du tournoi « { $event } ». Votre partie commencera dès que
            l'on saura qui vous affrontez.
    }
NextSeasonDivision = { $movement ->
        [up] Vous montez en division { $division }.
        [down] Vous descendez en division { $division }, sauf si une place se libère.
       *[stays] Vous jouerez en division { $division }.
    } Si vous préférez ne pas jouer, répondez `quitter tournoi { $event }`.
NextSeasonNotEntered =
    Vous n'y avez pas d'inscription. Pour jouer, répondez `participer { $event }`.
StandingsTitle = { $state ->
        [playing] Résultats provisoires
        [over] Résultats définitifs
       *[stopped] Résultats au moment de l'arrêt
    }
SeasonStandingsTitle = { $state ->
        [playing] Saison { $season } : résultats provisoires
        [over] Saison { $season } : résultats définitifs
       *[stopped] Saison { $season } : résultats au moment de l'arrêt
    }
DivisionTitle = Division { $division }
StandingRow = { $you ->
        [true] { $name } (vous)
       *[false] { $name }
    }, { $points } { $points ->
        [one] point
       *[other] points
    }
StandingRowTied = { $row } (départages { $first } et { $second })
StandingRowWith = { $row }, { $remark ->
        [withdrawn] forfait
        [up] monte
       *[down] descend
    }
KnockoutRow = { $you ->
        [true] { $name } (vous)
       *[false] { $name }
    }, { $state ->
        [winner] vainqueur
        [in] en lice pour { $stage }
        [withdrawn] forfait
       *[out] hors course après { $stage }
    }
TieBreaks = { $format ->
        [knockout] L'ordre dépend du tour atteint.
        [swiss]
            Le départage se fait aux points des adversaires rencontrés, puis à ceux des adversaires
            battus.
       *[other]
            Le départage se fait aux confrontations directes, puis aux points des adversaires
            battus.
    }
UnplayedRoundsInTieBreaks =
    Une ronde sans partie jouée compte comme un adversaire à égalité de points, sans dépasser la
    valeur de l'adversaire prévu ou, s'il n'y en avait pas, un demi-point par ronde écoulée. Un
    adversaire qui s'est retiré reçoit un demi-point par ronde suivante.
SeedsDecideMovement =
    Si l'égalité demeure, la meilleure tête de série monte en premier et descend en dernier. Les
    têtes de série suivent la saison précédente et, pour les nouveaux, la cote.
GamesAnnulled =
    Les parties disputées par { $names } ne comptent pas, car moins de la moitié ont été jouées.
NoEvents = Le club n'a ni tournoi ni championnat pour le moment.
EventRow = { $is_entered ->
        [true] { $about } Vous y participez.
       *[false] { $about }
    }
HowToEnter = Pour vous inscrire, répondez `participer { $event }`.
HowToSeeStandings =
    Pour voir qui joue et où en est chacun, répondez par exemple `résultats { $event }`.
HowToWithdraw = Si vous préférez ne pas jouer, répondez `quitter tournoi { $event }`.
EntriesSoFar = { $count ->
        [0] Il n'y a encore aucune inscription.
        [one] Une seule inscription pour l'instant : { $names }.
       *[other] { $count } inscriptions pour l'instant : { $names }.
    }
EnteredEvent = { $by_organiser ->
        [true] L'organisation a enregistré votre inscription au tournoi « { $event } ».
       *[false] Votre inscription au tournoi « { $event } » est enregistrée.
    }
StartWillBeAnnounced = Je vous écrirai au coup d'envoi.
EnteredLate =
    Il a déjà commencé : vous y entrez sans point à la ronde { $round } sur { $rounds }. Je vous
    enverrai votre plateau à la fin de la ronde en cours.
BackInEvent = Vous êtes de retour dans le tournoi « { $event } », et jouerez dès la prochaine ronde.
AlreadyEntered = { $you ->
        [true] Vous participez déjà au tournoi « { $event } ».
       *[false] { $name } participe déjà au tournoi « { $event } »
    }
EntriesClosed = { $is_over ->
        [true] Le tournoi « { $event } » est terminé.
       *[false] Le tournoi « { $event } » a commencé, et les inscriptions sont closes.
    }
AskToEnterLate =
    Le tournoi « { $event } » a commencé, mais l'organisation peut encore vous inscrire pour la
    ronde { $round }. Pour le demander, répondez `organisateur Merci de m'inscrire à { $event }`.
AskToBeLetBack =
    L'organisation a mis fin à votre participation au tournoi « { $event } », et elle seule peut
    vous réinscrire. Pour le demander, répondez `organisateur Merci de m'inscrire à { $event }`.
EventIsFull = Le tournoi « { $event } » est complet, avec { $limit } joueurs.
Withdrawn = { $games ->
        [0] Vous avez quitté le tournoi « { $event } ».
        [one] Vous avez quitté le tournoi « { $event } », et y avez abandonné votre partie.
       *[other]
            Vous avez quitté le tournoi « { $event } », et y avez abandonné vos { $games } parties.
    }
NotInEvent =
    Vous n'avez rien à jouer dans le tournoi « { $event } » : il n'y a donc pas lieu de le quitter.
LeftEvent = { $you ->
        [true] Vous sortez du tournoi « { $event } » : cette partie revient à votre adversaire.
       *[false] { $name } a quitté le tournoi « { $event } » : cette partie vous revient.
    }
ForfeitNotRated = Cette partie n'est pas cotée.
LeaversGamesAnnulled =
    La personne qui part a joué moins de la moitié de ses parties : aucune ne compte donc dans les
    résultats.
StandingsCorrected =
    L'organisation a corrigé le résultat d'une partie, et voici où en est le tournoi.
MatchWithdrawn =
    L'organisation a corrigé un résultat antérieur : cette rencontre n'a donc plus lieu.
NoShowDropped =
    Comme vous n'avez pas joué, je ne vous donnerai plus d'adversaire dans le tournoi
    « { $event } ». Pour revenir, répondez `participer { $event }`.
PlayerWithdrew = { $name } a quitté le tournoi « { $event } ».
PlayerDroppedAsAbsent =
    { $name } n'a pas joué dans le tournoi « { $event } », et n'y aura plus d'adversaire.
DropoutsAreInStatus =
    Vous n'avez rien à faire. Je vous le signale au plus une fois par jour et par tournoi, et
    `admin status` donne la liste de tous les départs.
DropoutsOfEvent = « { $event } » ({ $count }) : { $names }
RemovedFromEvent = L'organisation a mis fin à votre participation au tournoi « { $event } ».
EventCancelled = L'organisation a annulé le tournoi « { $event } ».
LeagueStopped =
    L'organisation a arrêté le championnat « { $event } ». Les résultats de la saison { $season }
    sont les derniers.
EventRescheduled = L'organisation a fixé une nouvelle date pour le tournoi « { $event } ».
EventPostponed =
    Le tournoi « { $event } » compte moins de deux joueurs : son début est reporté au { $until }.
EventLacksPlayers =
    Le tournoi « { $event } » compte toujours moins de deux joueurs : il est donc annulé.
NoSuchEvent = Aucun tournoi ne s'appelle « { $name } ». Répondez `tournois` pour la liste.
NameTheEvent = Ajoutez le nom du tournoi. Répondez `tournois` pour la liste.
WhichEvent = Cela correspond à { $names }. Donnez le nom complet du tournoi.

## Accounts

Renamed = Vous vous appelez maintenant { $name }.
BadName =
    Un nom compte de 2 à 40 lettres, chiffres, espaces, points, tirets ou apostrophes, et commence
    et finit par une lettre ou un chiffre.
NameTaken = Le nom { $name } est pris, ou ressemble trop à un nom déjà pris.
NameIsATitle = Ce nom est réservé aux organisateurs.
SettingSaved = Ce réglage est enregistré.
LanguageChosen = Désormais, je vous écris en français.
YourLanguage = Je vous écris en français. Vous pouvez choisir l'une de ces langues.
UnknownLanguage = Je ne connais pas cette langue.
LanguageNeedsReply = Pour changer de langue, renvoyez votre demande en réponse à ce message.
OtherLanguages = Préférez-vous une autre langue ?
ProfileLanguage = Votre langue
ProfileName = Nom
ProfileBulletin = Envoi du bulletin
ProfileAnnouncements = Envoi des annonces
ProfilePublic = Nom sur le web
NameOnPages = { $is_shown ->
        [true] activé : les pages web du club affichent votre nom
       *[false] désactivé : les membres voient votre nom, mais les pages web ne l'affichent pas
    }
ProfileBlocked = Personnes bloquées
ProfileAddress = Adresse
ProfileRating = Cote
ProfileReceipts = Envoi des accusés
ProfilePictures = Envoi des images
ProfileBoard = Plateau
ProfileColors = Vos couleurs
BothColors = { Black } et { White }
ProfileDigest = Envoi du résumé
ReceiptsAuto = auto : aucun pour un simple coup, passé les premiers
BoardPosture = { $slanted ->
        [true] penché
       *[false] debout
    }
DigestHour = chaque jour à { $hour } h, et vos pendules l'attendent
ProfileTimeZone = Votre fuseau
ProfileVacation = Vos vacances
Switch = { $on ->
        [true] activé
       *[false] désactivé
    }
VacationDaysLeft = il reste { Days } cette année
VacationUntil = jusqu'au { $until } ; { $left }
ProfileBooking = Vacances réservées
BookedDays = du { $first } au { $last }
ProfilePause = Pendules
PausedUntil = arrêtées par l'organisation jusqu'au { $until }
AddressAsked = J'ai écrit à cette adresse. Pour l'ajouter, répondez `oui` depuis celle-ci.
AskToAdopt =
    { $name }, qui joue au Hex ici, demande à ajouter cette adresse à son compte. Si c'est vous,
    répondez `oui`. Sinon, ignorez ce message.
AddressAdded =
    Vous pouvez maintenant jouer depuis cette adresse sous le nom { $name }. J'écris toujours à la
    dernière adresse que vous avez utilisée.
OwnAddressAdded =
    Vous pouvez maintenant jouer aussi depuis { $address }. J'écris toujours à la dernière adresse
    que vous avez utilisée.
OtherAddressHasAccount =
    Cette adresse a maintenant son propre compte : je ne peux donc pas l'ajouter au vôtre.
AddressRemoved = Cette adresse ne fait plus partie de votre compte.
AddressIsYours = Cette adresse fait déjà partie de votre compte.
AddressHasAccount =
    Cette adresse a son propre compte. Si vous voulez y renoncer, répondez d'abord
    `supprimer mon compte` depuis celle-ci.
CannotAskAddress =
    Je ne peux pas écrire à cette adresse pour le moment : je l'ai sollicitée récemment, ou elle ne
    veut pas de mes messages.
NotYourOtherAddress =
    Ce n'est pas l'une de vos autres adresses. Celle d'où vous écrivez ne peut pas être retirée.
Stopped = Je n'enverrai plus rien à cette adresse.
StoppedWithGames = { $games ->
        [one]
            Vous avez une partie en cours. Votre pendule est arrêtée, et je préviens votre
            adversaire et les organisateurs.
       *[other]
            Vous avez { $games } parties en cours. Vos pendules sont arrêtées, et je préviens vos
            adversaires et les organisateurs.
    } Dans 14 jours au plus tôt, le { $until }, ce qui reste inachevé sera perdu par forfait, sans
    effet sur votre cote, de même que tout rang ou toute place en tournoi qui en dépend.
HowToResume =
    Gardez ce dernier message : si vous changez d'avis, répondez-y par n'importe quelle commande,
    par exemple `parties`.
YourData = Le fichier joint contient tout ce que je conserve à votre sujet. En bref :
Deleted =
    Votre compte est supprimé, ainsi que vos adresses et mes copies de vos messages. Vos adversaires
    gardent leurs parties, sans votre nom.
OpponentDeleted = Le compte de votre adversaire a été supprimé, ce qui compte comme un abandon.
SignedUp =
    Votre inscription sous le nom { $name } est faite, et votre mot de passe est enregistré.
    Répondez `aide pbem` pour les commandes.
PasswordChanged = Votre mot de passe est changé.
WrongPassword =
    Ce nom et ce mot de passe ne correspondent pas : je n'ai donc pas exécuté cette commande.
TooManyGuesses =
    Il y a eu trop de mots de passe erronés pour ce nom. Attendez une heure, ou répondez à l'un de
    mes messages, ce qui ne demande aucun mot de passe.

## Joining

MembershipSubject = Hex : adhésion
OnlyForMembers = C'est réservé aux membres du club.
NamesAreForMembers =
    Vous verriez ainsi les noms des membres, ce qui leur est réservé. Pour devenir membre, répondez
    `rejoindre classement` pour y prendre place, ou `jouer` pour une partie contre le robot.
ByInvitationOnly =
    Merci de votre message. On n'entre dans ce club de Hex que sur invitation : je ne peux donc pas
    vous ouvrir de partie. Si vous connaissez un membre, demandez-lui d'en parler à l'organisation.
    Si vous êtes déjà membre, écrivez-moi depuis l'adresse où vous recevez mes messages.
RequestPassedOn =
    Merci de votre message. Dans ce club de Hex, chaque adhésion doit être approuvée : j'ai donc
    transmis votre demande aux organisateurs. Je vous écrirai dès qu'ils auront décidé.
RequestDeclined =
    Les organisateurs n'ont pas retenu votre demande d'adhésion. Merci de votre intérêt.
OnlyOrganisersInvite =
    Cette adresse n'est celle d'aucun membre, et dans ce club, seuls les organisateurs invitent.
    Pour le leur demander, répondez `organisateur` suivi de votre message.
SponsorshipPassedOn =
    { $address } n'est pas membre : j'ai donc demandé son admission aux organisateurs. Je vous ferai
    part de leur décision.
SponsoredHasJoined =
    { $name } est maintenant membre. Répondez `défier { $name }` pour lui proposer une partie.
SponsoredDeclined = Les organisateurs ont décidé de ne pas admettre { $address }.
WelcomeSubject = { $club } vous souhaite la bienvenue
YouAreAMember =
    L'organisation vous accueille comme membre de ce club, où l'on joue au Hex, un jeu de plateau,
    par e-mail.
YourRung = Vous occupez le rang { $rung } du classement.
YourRating = Votre cote est de { $rating }.
HowToBegin = Répondez simplement à ce message : { $on_ladder ->
        [true] `classement` montre qui vous pouvez défier,
       *[false] `rejoindre classement` vous inscrit au classement,
    } `jouer` lance une partie contre le robot, et `aide` présente le reste. Répondez `désabonner`
    pour ne plus rien recevoir.
YourPublicName = { $is_public ->
        [true] Ici, votre nom public est { $name }.
       *[false] Dès votre réponse, votre nom public ici sera { $name }.
    }
OfferName = Pour vous appeler plutôt { $name }, répondez `pseudo { $name }`.
HowToRename = Pour en changer, répondez `pseudo` suivi du nouveau nom.
WhatIsPublic =
    Tout le monde peut voir votre nom, votre cote et vos parties, mais pas votre adresse. Pour que
    votre nom ne paraisse pas sur le web, répondez `nom public non`.
WhatTheKeyIs =
    La clé ci-dessous prouve qu'une réponse vient de vous : pas besoin de mot de passe. Ne
    transférez pas mes messages.
WelcomeToClub = { $club } vous souhaite la bienvenue.
HouseRules = Règlement du club
ClubLink = En savoir plus sur le club

## Other people

PlayersSubject = Hex : les joueurs
PlayersCount = Le club compte { $total } { $total ->
        [one] joueur
       *[other] joueurs
    }.{ $is_cut ->
        [true] {" "}En voici { $shown }, qui cherchent une partie ou ont écrit le plus récemment.
       *[false] {""}
    }
PlayerRating = { $provisional ->
        [true] Cote d'environ { $rating }.
       *[false] Cote de { $rating }.
    }
PlayerRung = Rang { $rung }.
PlayerFurtherRung = Rang { $rung } { $ladder-of }.
PlayerAway = En vacances.
PlayerSeeks = Cherche une partie : `chercher { $terms }`.
PlayerRecord = Contre cette personne, vous comptez { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    } et { $losses } { $losses ->
        [one] défaite
       *[other] défaites
    }.
PlayerNeverMet = Vous n'avez pas encore joué ensemble.
PlayerBlocked = Vous avez bloqué cette personne.
PlayersHint = Répondez `défier` suivi d'un nom pour inviter quelqu'un.
PlayerHint = Répondez `défier { $name }` pour l'inviter.
Blocked =
    { $name } ne peut plus vous inviter ni vous envoyer de messages. Les parties en cours
    continuent, et les défis au classement restent possibles. Répondez `débloquer joueur { $name }`
    pour lever ce blocage.
Unblocked = { $name } peut de nouveau vous inviter et vous envoyer des messages.
NotBlocked = Vous n'avez pas bloqué { $name }.
BlockYourself = Vous ne pouvez pas vous bloquer vous-même.
NoteSentSubject = Hex : votre message aux organisateurs
NotePassedOn = { $with_game ->
        [true]
            J'ai transmis cela aux organisateurs, avec tout ce qui suivait, votre adresse et la
            partie.
       *[false] J'ai transmis cela aux organisateurs, avec tout ce qui suivait et votre adresse.
    }
NoteChatPassedOn =
    Ils reçoivent aussi vos derniers échanges avec votre adversaire dans cette partie.
NoteIsEmpty = Il n'y avait rien à transmettre. Écrivez votre message après la commande.
NoOrganisers =
    Ce club ne m'a donné aucune adresse d'organisateur : je n'ai donc rien pu transmettre.
TooManyNotes = Vous avez écrit aux organisateurs autant de fois que je le permets par jour.

## Questions for the coach

FairPlay = Le coach n'aide pas dans une partie en cours entre deux personnes. { $is_why ->
        [true] Pour poser la question à votre adversaire, mettez `dire` devant vos mots.
       *[false] Répondez `bilan` quand elle sera terminée.
    }
NoMoveToExplain =
    Je n'ai pas de tel coup à expliquer. `pourquoi` porte sur la dernière pierre, et `pourquoi f6`
    sur une pierre déjà jouée ou une case libre.
LikeLiveGame =
    Cela ressemble trop à une partie en cours ici entre deux personnes : le coach ne pourra vous
    aider qu'une fois celle-ci terminée.
TooEarlyToReview =
    Cette partie est encore en cours, et un bilan se fait à la fin. Répondez `analyser` pour la
    position actuelle.
NothingToReview = Cette partie n'a aucun coup à examiner.
NoFinishedGame = Vous n'avez encore terminé aucune partie.
TooManyQuestions =
    Vous avez atteint la limite quotidienne d'indices, d'analyses et de bilans, qui est de
    { $limit }. Les énigmes et les leçons sont à volonté.
JudgeStoodIn =
    Le coach de ce club consulte d'ordinaire le moteur { $engine }, qui n'a pas pu répondre ici. Ces
    chiffres viennent donc de mon propre moteur, et peuvent différer de ceux que vous avez déjà
    reçus.
CoachFailed = Toutes mes excuses : le coach a échoué sur cette position. L'incident est consigné.
UnreadableRecord = Je n'ai pas pu lire ce relevé de partie : { $why }.

## Going on from one of the coach's mails

VariationBoard = Voici la position après { $variation }, à partir du coup { $number }.
LatestBoard = Voici la dernière position de la partie, après { $moves } { $moves ->
        [one] coup
       *[other] coups
    }.
LineIsWon = Ici, la chaîne de { $winner } est complète.
LineIsOver = Une chaîne est complète ici, la partie est donc terminée.
PositionToGoOnFrom = Une réponse repart de cette position.
CellIsMove = Si vous répondez par une case, c'est votre coup dans la partie.
CellIsVariation = Aucun coup n'est joué dans une partie.
PromptAfterHint =
    Pour essayer des coups sans les jouer, écrivez `analyser f6` ou `analyser f6 e7`. Avec
    `approfondir`, je cherche plus longtemps.
PromptInStudy =
    Répondez par une ou plusieurs cases pour suivre une variante d'ici, ou par `retour`, `pourquoi
    pas f6` ou `approfondir`.
PromptAfterReview =
    Pour étudier un tournant, répondez par son meilleur coup et ceux qui doivent suivre, ou par
    `retour au coup { $number }`. Avec `approfondir`, j'examine toute la partie plus longtemps.
PromptAfterChain =
    Pour voir une position antérieure, répondez `retour`, `retour 4` pour quatre coups, ou `retour
    au coup 5` pour la position avant le coup 5.
StudyFromHereButton = Étudier le coup { $number }
TurningPointLink = La position avant le coup { $number } sur HexWorld
PlayFromHereButton = Affronter le robot d'ici
CannotGoBack =
    Je ne peux pas remonter si loin. Le nombre de coups avant cette position est { $moves }.
NothingToGoOnFrom =
    Envoyez `retour` en réponse à un message du coach, pour que je sache d'où partir.
StudyForgotten =
    Je n'ai plus la position de ce message. Pour en repartir, envoyez `analyser` avec son lien
    HexWorld.
LookedDeeper = Voici l'examen approfondi, avec jusqu'à { $factor } fois plus de calcul.
AlreadyDeepest =
    Je ne peux pas chercher plus loin ici. Pour en savoir plus, suivez la variante sur un ou deux
    coups, et redemandez.
AlreadyLookingDeeper = J'ai déjà cette question, et je vous écrirai à la fin de l'examen approfondi.
LookingDeeper =
    Je vais approfondir, et je vous écrirai quand j'aurai fini. Une fois lancé, cela prend environ
    { $usual }, et au plus { $longest }.
DeeperQueue = Le nombre de questions de ce genre déjà en attente est { $ahead }.

## Why a game record cannot be read

OversizedRecord = il dépasse 1 Mo
RecordInUnknownFormat = ce n'est ni du SGF, ni un lien HexWorld, ni un plateau en texte
RecordInUnknownCharset = son encodage, `{ $charset }`, m'est inconnu ; enregistrez-le en UTF-8
RecordNotInCharset =
    le fichier n'est pas en { $charset } et n'indique aucun autre jeu de caractères ; enregistrez-le
    en UTF-8, ou importez-le avec `--encoding windows-1252` (par e-mail, envoyez
    `admin import --encoding windows-1252`)
CollectionTooLarge = le fichier dépasse { $megabytes } Mo ; divisez-le
CollectionTooLong = le fichier a plus de { $limit } parties ; divisez-le
CollectionTooBroken =
    plus de { $limit } de ses parties sont abîmées, ou ne sont pas des parties de Hex
RecordFaultInSgf = à la ligne { $line }, colonne { $column }, { $fault }
RecordFaultInLink = au caractère { $character } après le #, { $fault }
RecordFaultInBoard = à la ligne { $line }, { $fault }
RecordNotASize = `{ $text }` n'est pas une taille
RecordNotSquare =
    le plateau fait { $columns }x{ $rows }, alors qu'il faut autant de lignes que de colonnes
RecordSizeOutOfRange = la taille est de { $side }, alors que les tailles vont de 2 à 26
RecordOfOtherGame = `GM[{ $text }]` désigne un autre jeu que le Hex, qui porte le numéro 11
RecordNotAMove = `{ $text }` ne commence pas par un coup
RecordNotACell = `{ $text }` n'est pas une case
RecordNotAColor = `{ $text }` n'est pas une couleur
RecordTooManySteps = il y a plus de { $limit } coups et pierres
RecordCellOffBoard = { $cell } est hors du plateau { $size }
RecordCellTaken = la case { $cell } est déjà prise
RecordBadSwap = l'échange n'est possible qu'avec une seule pierre sur le plateau
RecordRowMissing = la rangée { $row } du plateau est absente ou abîmée
RecordRowUneven = la rangée { $row } compte { $cells } { $cells ->
        [one] case
       *[other] cases
    }, alors que la première en a { $side }
SgfNotClosed = le relevé se termine sans sa `)` finale
SgfTooDeep = les variantes sont imbriquées sur plus de { $limit } niveaux
SgfStrayCharacter = `{ $text }` n'a pas sa place ici
SgfNameWithoutValue = `{ $text }` n'a pas de valeur entre crochets
SgfValueWithoutName = une valeur n'est précédée d'aucune propriété
SgfValueNotClosed = un `[` n'est jamais refermé

## The coach's advice

Mover = { $you ->
        [true] vous
       *[false] { $color }
    }
Movers = { $you ->
        [true] votre
       *[false] de { $color }
    }
    .chain = { $you ->
        [true] votre chaîne
       *[false] la chaîne de { $color }
    }
    .bridge = { $you ->
        [true] votre pont
       *[false] le pont de { $color }
    }
    .edges = { $you ->
        [true] vos deux bords
       *[false] les deux bords de { $color }
    }
    .stone = { $you ->
        [true] votre pierre
       *[false] la pierre de { $color }
    }
    .stones = { $you ->
        [true] vos pierres
       *[false] les pierres de { $color }
    }
    .ladder = { $you ->
        [true] votre échelle
       *[false] l'échelle de { $color }
    }
    .threat = { $you ->
        [true] votre menace de relier vos bords
       *[false] la menace de { $color } de relier ses bords
    }
    .link = { $you ->
        [true] votre liaison
       *[false] la liaison de { $color }
    }
    .way = { $you ->
        [true] votre route
       *[false] la route de { $color }
    }
    .chances = { $you ->
        [true] vos chances de gain
       *[false] les chances de gain de { $color }
    }
    .who = { $you ->
        [true] vous
       *[false] { $color }
    }
    .replies = { $you ->
        [true] Vous le punissez
       *[false] { $color } le punit
    }
TheEdge = { $board ->
        [upright] { $edge ->
            [top] le bord supérieur droit
            [bottom] le bord inférieur gauche
            [left] le bord supérieur gauche
           *[right] le bord inférieur droit
        }
       *[other] { $edge ->
            [top] le bord du haut
            [bottom] le bord du bas
            [left] le bord gauche
           *[right] le bord droit
        }
    }
GreenCell = { $board ->
        [text] la case marquée o
       *[other] la case verte
    }
ReasonCompletes = achève { $own-chain }
ReasonBlocks = arrête { $their-chain }, qui est à une pierre de la victoire
ReasonSavesBridge = sauve { $own-bridge } entre { $from } et { $to }
ReasonSecures = relie { $own-edges }, avec seulement des ponts à combler
ReasonConnects = relie { $own-edges }, avec une réponse à chaque blocage
ReasonLadder = pousse une échelle qui mène à { $own-stone } en { $escape }
ReasonStopsThreat = pare { $their-threat } par { $key }
ReasonTakesKey = prend la case qui aurait relié { $their-edges }
ReasonBreaksLadder = casse { $their-ladder }, qui aurait couru de { $from } à { $escape }
ReasonCuts = coupe { $their-bridge } entre { $from } et { $to }
ReasonEscape = offre une sortie à { $own-ladder }, qui part de { $from }
ReasonThreatens = menace de relier { $own-edges } par { $key }
ReasonJoins = relie { $own-stones } en { $one } et { $other }
ReasonLinks = assure la liaison entre { $own-stone } en { $from } et { $to }
ReasonTemplate = atteint { $edge } { $row ->
        [2] par un pont
        [3] à coup sûr depuis la troisième ligne (une ziggourat)
       *[other] à coup sûr depuis la { $row }e ligne
    }
ReasonBridges = forme un pont avec { $own-stone } en { $stone }
ReasonDenies =
    prend la case qui aurait fait la liaison entre { $their-stone } en { $from } et { $to }
ReasonResists = s'immisce dans { $their-link }, ce qui exige la bonne réponse
ReasonIntrudes = s'immisce dans { $their-link } entre { $from } et { $to }
MoveDoes = Ce coup { $reason }.
NamedMoveDoes = Le coup { $cell } { $reason }.
MoveAlsoDoes = De plus, il { $reason }.
MoveForestalls = { $is_same_cell ->
        [true]
            Ce coup prend la case que je choisirais aussi pour { $who }. Sans lui, je m'attendrais à
            { $moves }.
       *[false]
            Ce coup semble prévenir { $reply }, que je choisirais sinon pour { $who }. Sans lui, je
            m'attendrais à { $moves }.
    }
OnlyAnEstimate = { $doubt ->
        [opening] Si tôt dans la partie, ce n'est qu'une estimation grossière.
        [large_board] Sur un si grand plateau, ce n'est qu'une estimation grossière.
       *[none] C'est une estimation, et non une preuve.
    }
ExpectedLine = Les numéros montrent la suite que je prévois : { $moves }.
ShadedRoom = { $board ->
        [text] Les cases marquées * sont l'espace nécessaire à { $own-link }.
       *[other] Les cases violettes sont l'espace nécessaire à { $own-link }.
    }
OpeningProved = { $wins ->
        [true] est gagnante, preuve à l'appui
       *[false] est perdante, preuve à l'appui
    }
OpeningEstimated = gagne environ { $percent } % des parties, selon mon estimation
FirstStoneJudged = Une première pierre en { $cell } { $worth } : { $is_worth_taking ->
        [true] elle vaut donc l'échange.
       *[false] elle ne vaut donc pas l'échange.
    } Avec la règle d'échange, un bon premier coup est tout juste trop faible pour être pris.
AdviceSwap = Le mieux est de répondre `échanger` : la pierre en { $cell } { $worth }.
AdviceNoSwap = L'échange n'en vaut pas la peine : la pierre en { $cell } { $worth }.
AdviceProved = { $wins ->
        [true] Il est prouvé que { $best } est un coup gagnant pour { $who }.
       *[false]
            Il est prouvé que tous les coups sont perdants pour { $who }. Le plus tenace que je voie
            est { $best }.
    }
AdviceEstimated =
    Mon coup préféré pour { $who } est { $best }, avec environ { $chance } de chances de gain.
AdviceRevised =
    En regardant plus loin, j'ai changé d'avis. J'estimais ici { $own-chances } à { $chance }.
AdviceBestRevised = Mon choix précédent était { $best }.
AdviceBestTry = La meilleure tentative pour { $who } est { $best }.
MoveWithReason = { $worth } : ce coup { $reason }
AdviceLegend = { $board ->
        [text]
            { $has_others ->
                [true]
                    Les numéros classent les coups, et + signale les autres que j'ai examinés.
               *[false] Les numéros classent les coups.
            }
       *[other] Plus une case est verte, meilleure elle est.
    }
MapProved = En { $size }, on sait avec certitude quels premiers coups gagnent.
MapEstimated = Cette carte du { $size } est estimée par mes calculs, et non prouvée.
MapStretched =
    Cette carte du { $size } est estimée d'après celle du { $source }x{ $source }, et non prouvée.
MapOffer = { $board ->
        [text] Si vous ouvrez, choisissez une case marquée o : { $cells }.
       *[other] Si vous ouvrez, choisissez une case verte : { $cells }.
    } { $proved ->
        [true] Ces coups perdent face à un jeu parfait, mais semblent les plus durs à battre.
       *[false] Les chiffres sont les chances de gain de { Black }.
    }
MapSwap = { $board ->
        [text] Échangez si votre adversaire ouvre sur une case marquée s.
       *[other] Échangez si votre adversaire ouvre sur une case rose.
    }
MapLeave = Contre toute autre ouverture, n'échangez pas, et jouez normalement.
ReviewRole = Vous jouiez { $color }.
ReviewChart = Voici { $own-chances } après chaque coup.
ReviewProved = { $from_move ->
        [0] Il est prouvé que la partie était gagnée pour { $winner } dès le départ.
       *[other]
            Il est prouvé que la partie était gagnée pour { $winner } dès le coup { $from_move }.
    }
ReviewUnproved = Je n'ai pas prouvé qui aurait gagné à partir de la dernière position.
ReviewEstimates = { $is_large ->
        [true]
            Sur un si grand plateau, ce que je ne dis pas prouvé n'est qu'une estimation grossière.
       *[false] Ce que je ne dis pas prouvé est une estimation.
    }
ReviewRevised = En regardant plus loin, j'ai revu certains des chiffres que je vous avais donnés.
ReviewCleared = { $count ->
        [1] Je ne pense plus que le coup { $moves } ait coûté cher.
       *[other] Je ne pense plus que les coups { $moves } aient coûté cher.
    }
ReviewNoTurningPoint = { $you ->
        [true] Je n'ai trouvé aucun coup qui, à lui seul, vous ait coûté cher.
       *[false] Je n'ai trouvé aucun coup qui, à lui seul, ait fait basculer la partie.
    }
LostOpening = Une première pierre en { $cell } { $worth }, { $was_swapped ->
        [true]
            et votre adversaire l'a prise par l'échange. Une pierre plus faible vous serait restée.
       *[false] et vous auriez donc dû échanger.
    }
ReviewFileAttached =
    Le fichier SGF joint contient ce bilan, avec les chances après chaque coup et les variantes. Les
    logiciels de Hex comme HexGui savent l'ouvrir.
ChancesAfterMove =
    Mon estimation après ce coup : { $black } pour { Black } et { $white } pour { White }.
ProvedAfterMove = Après ce coup, il est prouvé que la partie est gagnée pour { $winner }.
TurningPoint = Un tournant au coup { $number }
MoveIsGood =
    Je ne vois guère mieux que { $cell }. Ce coup laisse { $own-chances } à environ { $chance }.
MoveIsProved = { $wins ->
        [true] Il est prouvé que { $cell } est un coup gagnant pour { $own-who }.
       *[false]
            Il est prouvé que { $cell } est un coup perdant pour { $own-who }, mais tous les autres
            le sont aussi.
    }
MoveInLostGame =
    La partie semble perdue pour { $who } quel que soit le coup, mais { $stubbornest } résiste mieux
    que { $cell }.
StubbornestMarked = Sur le plateau, { $cell } est { $mark }.
MoveLosesProvedWin = Le coup { $cell } transforme un gain certain en défaite certaine.
MoveRisksProvedWin =
    Le coup { $cell } néglige un gain prouvé. Après ce coup, j'estime { $own-chances } à environ
    { $after }.
MoveProvedToLose =
    Il est prouvé que { $cell } est un coup perdant pour { $own-who }. Avant ce coup, j'estime
    { $own-chances } à environ { $before }.
MoveLowersChance =
    Le coup { $cell } fait passer { $own-chances } d'environ { $before } à { $after }.
RevisedBefore =
    En regardant plus loin, j'ai changé d'avis. J'estimais { $own-chances } avant { $cell } à
    { $before }.
RevisedAfter =
    En regardant plus loin, j'ai changé d'avis. J'estimais { $own-chances } après { $cell } à
    { $after }.
RevisedBoth =
    En regardant plus loin, j'ai changé d'avis. J'estimais { $own-chances } à { $before } avant
    { $cell }, et à { $after } après.
OpponentsLikelySlip = Cela ressemble à une erreur, et vous pourrez peut-être en profiter.
OpponentsSlip = C'était une erreur : à vous d'en profiter.
Punishment = { $own-replies } par { $answer }.
BetterMove = { $is_marked ->
        [true] Mieux vaut { $better }, { $mark }.
       *[false] Mieux vaut { $better }.
    }
LikelyAnswer = La réponse que je prévois pour { $own-who } est { $answer }.
PreferredMove = { $is_marked ->
        [true] Je préfère { $better }, { $mark }.
       *[false] Je préfère { $better }.
    }
BetterLine = Je m'attendrais alors à { $moves }.
GoodMove = { $was_lost ->
        [true] Une défense tenace
       *[false] Bien joué
    } : { $cell }, au coup { $number }

## The coach's words to someone who plays a weak bot

HintTry = Essayez { $cell }, { $mark }.
HintOtherThreat =
    { $bot } peut aussi conclure en { $cell } : vous préférerez peut-être revenir en arrière avec
    `reprendre`.
HintButton = Jouer { $cell }
BotsMove = Le coup { $cell } de { $bot } { $reason }.
ItDoes = Ce coup { $reason }.
PurposeModestOpening = est utile, sans être assez fort pour que le robot échange
PurposeObstructs = barre { $their-way }
PurposeAdvances = fait avancer { $own-chain } d'une pierre
PurposePrepares = occupe une place que les deux camps convoitent
WhatIsBridge = Un pont est un intervalle que l'on peut combler par l'une ou l'autre de deux cases.
ReviewWon = { $had_slip ->
        [true] Vous avez gagné. Bien joué ! Il y a un point à surveiller la prochaine fois.
       *[false] Vous avez gagné, et je n'ai vu aucune erreur nette. Bien joué !
    }
ReviewNoSlip =
    Je n'ai vu aucune erreur nette de votre part dans cette partie. Voici comment elle s'est
    terminée.
ReviewEarlier = Cela n'aurait peut-être pas suffi à sauver la partie : regardez aussi plus tôt.
SlipMissedWin = Au coup { $number }, vous pouviez gagner par { $better }.
SlipMissedBlock =
    Au coup { $number }, { $bot } était à une pierre de la victoire, et il fallait bloquer en
    { $better }.
SlipLostBridge =
    Au coup { $number }, { $bot } venait d'attaquer votre pont entre { $from } et { $to }, et
    { $better } l'aurait sauvé.
SlipWeaker = Au coup { $number }, { $better } était plus fort.
SlipPlayed = { $board ->
        [text] Vous avez joué { $played } (marqué x) au lieu de { $better } (marqué o).
       *[other] Vous avez joué { $played } (en rose) au lieu de { $better } (en vert).
    }
SlipCut = { $bot } a ensuite pris { $better }, et vous a coupé la route.
RetryButton = Réessayer au coup { $number }

## Labels in charts and printed boards

ChartTitle = Chances de gain, par coup
ChartEven = égal
ChartMove = coups
ProgressTitle = Niveau du robot, par partie
PrintedBlackEdges = { Black } : de haut en bas
PrintedWhiteEdges = { White } : de gauche à droite

## Puzzles and exercises

LessonList = Chaque leçon est courte, et se termine par une position à gagner.
LessonRow = { $solved ->
        [true] { $title } (réussie)
       *[false] { $title }
    }
PuzzleIntroduction = Voici l'énigme { $number } sur { $total }, de niveau { $grade ->
        [easy] facile
        [medium] moyen
       *[hard] difficile
    }. C'est à vous de jouer, et un seul coup gagne.
NoSuchPuzzle = Aucune énigme ne porte ce numéro. Elles vont de 1 à { $total }.
ExerciseTask = À vous : trouvez un coup gagnant.
ExercisePrompt = { $part ->
        [html] Touchez une case et envoyez, ou répondez par sa lettre et son numéro.
       *[text] Répondez par la lettre et le numéro d'une case, ou par { $has_moves ->
            [true] `indice` ou `reprendre`.
           *[false] `indice`.
        }
    }
RulingSolved = { $complete ->
        [true] Gagné ! Avec { $played }, votre chaîne est complète.
       *[false]
            Gagné ! Après { $played }, rien ne peut vous arrêter : chaque intervalle marqué offre
            deux passages.
    }
RulingHolds = Exact : { $played } gagne. { $defender } répond { $answer }. Continuez.
RulingFails =
    Pas tout à fait : { $played } perd si { $defender } répond { $answer }. Réessayez, ou répondez
    `pourquoi` pour voir comment.
RulingClue = Un coup gagnant est { $cell }, { $mark }.
WhyItFails = Après { $tried }, la réponse est { $answer }.
NothingTried =
    Essayez un coup : s'il échoue, `pourquoi` vous montre comment. Pour connaître le prochain coup,
    répondez `indice`.
RulingUnsettled =
    Je n'ai pas pu prouver qui gagne cette position : j'ai donc retiré votre dernier coup.
ReadyToPlay = Essayez maintenant dans une partie.
LastLesson = C'était la dernière leçon.
LessonButton = { $title } (leçon)
PuzzleButton = Résoudre une énigme
NextPuzzleButton = Énigme suivante

## Lessons. `templates/lessons.txt` says where each paragraph stands among the boards.

lesson-goal-title = Le but du jeu
lesson-goal-1 =
    Deux joueurs posent tour à tour une pierre sur une case libre. Chacun possède deux bords opposés
    du plateau, et qui relie les siens par une chaîne continue de pierres gagne.
lesson-goal-2 =
    Deux pierres sont reliées quand leurs cases ont un côté commun. Ci-dessous, il ne manque qu'une
    pierre à votre chaîne.

lesson-defence-title = Défendre, c'est attaquer
lesson-defence-1 =
    Avant chaque coup, regardez si votre adversaire peut conclure en une pierre. Si oui, prenez
    cette case. Bloquer n'est jamais du temps perdu : il n'y a pas de partie nulle au Hex, donc si
    vous fermez tous les chemins, vous avez gagné.
lesson-defence-2 =
    Bloquez tôt, et de loin. Une chaîne contourne la pierre que l'on colle à sa tête. Face aux
    pierres a4 et b4 de { White }, la case marquée e3 pare les deux contournements.
lesson-defence-3 = Dans le doute, jouez là où votre adversaire aimerait le plus jouer.

lesson-bridges-title = Les ponts
lesson-bridges-1 =
    Vos pierres en c2 et b4 ne se touchent pas, mais chacune des cases marquées suffit à les relier.
    Si { White } en prend une, vous prenez l'autre. C'est un pont. On ne peut pas le couper, et il
    traverse le plateau deux fois plus vite qu'une chaîne pleine.
lesson-bridges-2 = Ne touchez pas à un pont tant qu'il n'est pas attaqué, puis répondez aussitôt.

lesson-ladders-title = Les échelles et leurs sorties
lesson-ladders-1 =
    Vous arrivez en b6, à un pas de votre bord, et { White } bloque. Vous poussez en c6 puis en d6,
    et { White } bloque à chaque fois. C'est une échelle. À elle seule, elle ne mène nulle part.
lesson-ladders-2 =
    Cette fois, une de vos pierres attend en f6, avec deux cases libres entre elle et le bord.
    L'échelle la rejoint, et vous passez. Une telle pierre est une sortie d'échelle.
lesson-ladders-3 =
    Regardez donc devant vous avant de pousser. S'il n'y a pas de sortie, créez-en une par un coup
    qui menace aussi autre chose.

lesson-row2-title = Un pont vers le bord
lesson-row2-1 =
    Une pierre peut être solidement reliée à votre bord sans le toucher. Ici, c3 a deux passages, b4
    et c4. Si { White } en prend un, prenez aussitôt l'autre.
lesson-row2-2 =
    Une pierre et les cases libres dont elle a besoin forment un gabarit. Dans l'exercice, { White }
    occupe toutes les autres cases, et vient d'entrer dans le vôtre.

lesson-row3-title = La ziggourat
lesson-row3-1 =
    Votre pierre en c2 est sur la troisième ligne à partir du bord. On ne peut pas l'en couper tant
    que les huit cases marquées sont libres. Cette forme est la ziggourat. Elle fonctionne aussi en
    miroir.
lesson-row3-2 =
    Vous avez deux voies : un pas en b3, ou un pont vers d3. Chacune mène au bord par un pont, et
    elles n'ont aucune case en commun. Si { White } en gâche une, jouez l'autre.

lesson-row4-title = Le bord depuis la quatrième ligne
lesson-row4-1 =
    Votre pierre en e4 est sur la quatrième ligne à partir du bord. On ne peut pas l'en couper tant
    que les cases marquées sont libres. Cela fonctionne aussi en miroir.
lesson-row4-2 =
    Quand { White } s'y introduit, gagnez la troisième ligne de l'autre côté, d'un pas ou d'un
    pont : vous y avez une ziggourat. Un blocage au milieu est plus délicat, et demande un coup qui
    agit des deux côtés.

lesson-row5-title = Le bord depuis la cinquième ligne
lesson-row5-1 =
    Même la pierre g6, sur la cinquième ligne, ne peut être coupée du bord tant que les cases
    marquées sont libres. Voilà pourquoi le centre d'un plateau 11x11 est si fort.
lesson-row5-2 =
    Personne n'apprend toutes les réponses. D'un pas ou d'un pont, rejoignez une forme sûre plus
    petite, du côté que { White } a laissé libre. Contre un blocage au milieu, cherchez une double
    menace.

lesson-swap-title = L'échange et l'ouverture
lesson-swap-1 =
    Jouer en premier est un gros avantage. Le second joueur peut donc échanger : il s'approprie la
    première pierre au lieu d'y répondre. Un bon premier coup est tout juste trop faible pour
    mériter d'être pris.
lesson-swap-2 =
    Sur ce plateau, les premiers coups marqués gagnent : prenez-les par l'échange. Les autres
    perdent. `ouvertures 11` envoie une carte semblable pour le 11x11.
lesson-swap-3 =
    Une pierre sur son propre bord est faible, car elle ne bloque presque rien, sauf dans les coins
    e1 et a5. Dans l'exercice, { Black } a ouvert trop faiblement, et vous avez eu raison de ne pas
    échanger.

lesson-handicap-title = Le handicap
lesson-handicap-1 =
    Le camp le plus faible peut commencer avec une pierre au centre, sans échange. Ajoutez
    `handicap` à `jouer` ou à `défier` pour recevoir cette pierre, ou `handicap en second` pour la
    donner. Ces parties ne sont pas cotées.
lesson-handicap-2 =
    Depuis le centre, vous pouvez faire un pont vers chacune des six cases marquées, et votre
    adversaire ne peut pas toutes les bloquer. Quand un côté est fermé, partez de l'autre par un
    pont.

## What players hear of the organiser's decisions

Banned =
    L'organisation a prononcé votre exclusion. Vos parties en cours se terminent sans résultat, ou
    sont perdues si elles comptent pour un tournoi. Je ne répondrai plus à vos messages, sauf à
    `mes données` et `supprimer mon compte`.
Unbanned = L'organisation a levé votre exclusion. Répondez `aide` pour recommencer.
RenamedByOrganiser = L'organisation a changé votre nom en { $name }.
VoidedByOrganiser = L'organisation a mis fin à cette partie, sans résultat.
MovedByOrganiser = L'organisation vous a attribué le rang { $rung } { $ladder-of }.
PlacedByOrganiser =
    L'organisation vous a fait entrer { $ladder-at }, au rang { $rung }. Répondez `{ $show }` pour
    voir qui vous pouvez défier, ou `{ $leave }` si vous préférez ne pas y participer.
TakenOffByOrganiser = { $games ->
        [true]
            L'organisation a retiré votre nom { $ladder-of }. Vous restez membre. Vos parties de
            classement continuent, et qui gagne son défi contre vous prend votre dernier rang.
       *[false]
            L'organisation a retiré votre nom { $ladder-of }. Vous restez membre, et pouvez jouer
            comme avant.
    }
RatingSetByOrganiser =
    L'organisation a fait passer votre cote de { $old } à { $new }. Vos prochaines parties partiront
    de là.
HowToDisputeResult = Si ce résultat est inexact, répondez `organisateur` suivi de votre message.
DataFromOrganiser =
    L'organisation m'a demandé de vous envoyer tout ce que je conserve à votre sujet. Vous le
    trouverez dans le fichier joint. Elle en a une copie sans vos notes, vos coups conditionnels,
    vos discussions ni vos blocages.
DeletedByOrganiser =
    L'organisation a supprimé votre compte, ainsi que vos adresses et mes copies de vos messages.
    Vos adversaires gardent leurs parties, sans votre nom. Merci d'avoir joué ici.
ReportClosed = L'organisation a traité votre signalement du { $day }. Merci de l'avoir prévenue.
OrganisersReason = Motif donné par l'organisation : { $reason }
Restored =
    Il a fallu ramener les données du club à leur état du { $since }. Tout ce qui s'est passé
    ensuite est annulé, et le temps écoulé depuis a été rendu. Voici le plateau actuel. Merci de
    répondre à ce message, et non à un plus ancien.
RestoredNewsAgain =
    Il a fallu ramener les données du club à une date antérieure : vous avez donc peut-être déjà
    reçu cette nouvelle.
RestoredSubject = Les données du club ont été restaurées
RestoredWithoutBoard =
    Il a fallu ramener les données du club à leur état du { $since }, et tout ce qui s'est passé
    ensuite est annulé. Toutes mes excuses. L'organisation a la liste de ce qui a été perdu.
Undone = Ceci ne tient plus : { $what }.
UndoneResult = la partie { $game }, gagnée par { $winner } contre { $loser }
UndoneVoid = l'annulation de la partie { $game }, entre { $one } et { $other }
UndoneGame = la partie { $game }, commencée par { $one } et { $other }
AnnouncementHeadline = { $to_ladder ->
        [true] Un message de l'organisation, à tous les joueurs du classement :
       *[false] Un message de l'organisation, à tous les joueurs :
    }
EventAnnouncementHeadline = Un message de l'organisation, à tous les joueurs du tournoi { $event } :
HowToAnswerOrganiser = Pour lui écrire, répondez `organisateur` suivi de votre message.
RemovedByOrganiser =
    L'organisation a mis fin à votre adhésion. Vos parties en cours se terminent sans résultat, ou
    sont perdues si elles comptent pour un tournoi, et vous quittez le classement.
AddressChanged = { $is_new ->
        [true] L'organisation a transféré le compte « { $name } » à cette adresse.
       *[false]
            L'organisation a transféré le compte « { $name } » à une autre adresse. Si vous ne
            l'avez pas demandé, merci de le lui signaler.
    }
BoardAtNewAddress = Voici le plateau, à votre nouvelle adresse.
Merged =
    L'organisation a fusionné le compte { $from } avec le compte { $into }, qui réunit maintenant
    les parties et les adresses des deux. Votre cote est de { $rating }.
CorrectedByOrganiser = L'organisation a corrigé le résultat de cette partie.
PairingsStand =
    Les parties suivantes du tournoi qui ont déjà commencé continuent, avec les mêmes appariements.
RatingReworked = Votre cote a été recalculée, et passe de { $old } à { $new }.
RungsAwaitOrganiser = Le classement a changé depuis : l'organisation décidera donc des rangs.

## What the organiser hears

AuditBanned = exclusion visant { $whom }
AuditBannedDomain = exclusion visant { $whom }, soit { $players } { $players ->
        [one] membre
       *[other] membres
    }
AuditUnbanned = levée de l'exclusion visant { $whom }
AuditInvited = invitation adressée à { $whom }
AuditApproved = adhésion accordée à { $whom }
AuditDeclined = adhésion refusée à { $whom }
AuditRemoved = adhésion retirée à { $name }
AuditReaddressed = transfert du compte { $name } à { $address }
AuditMerged = fusion du compte { $from } dans le compte { $into }
AuditRetriedMail = nouvel essai pour le message { $name }
AuditDroppedMail = suppression du message { $name }
AuditEndsGames = (cela met fin à { $count } { $count ->
        [one] partie
       *[other] parties
    } : { $games })
EndedWithWinner = { $winner } gagne la partie { $game } contre { $loser }
EndedVoid = la partie { $game } entre { $first } et { $second } est annulée
EndedOthers = { $count } de plus
AuditChangesEvents = (cela change les participants { $count ->
        [one] du tournoi
       *[other] des tournois
    } { $events })
AuditPaired = création d'une partie entre { $first } et { $second } ({ $terms })
AuditCorrected = correction de la partie { $game }, gagnée par { $winner } contre { $loser }
AuditAnnulled =
    correction de la partie { $game }, entre { $first } et { $second }, désormais sans résultat
AuditRungCorrected = { $climbs ->
        [true] ({ $name } monte du rang { $from } au rang { $to } { $ladder-of })
       *[false] ({ $name } redescend du rang { $from } au rang { $to } { $ladder-of })
    }
RungsLeftToDecide =
    (le classement ayant changé, il reste à décider si { $challenger } { $wins_rung ->
        [true] prend le rang qu'occupait { $defender }
       *[false] rend le rang pris à { $defender }
    } ; `admin rung` déplace un joueur)
AuditSubject = (Objet : { $subject })
AuditImportedMembers = import de membres : { $new } { $new ->
        [one] nouveau
       *[other] nouveaux
    }, { $updated } mis à jour, { $unchanged } sans changement
AuditImportedGames = import de parties : { $new } { $new ->
        [one] nouvelle
       *[other] nouvelles
    }, { $known } déjà { $known ->
        [one] connue
       *[other] connues
    }
AuditRenamed = changement du nom { $old } en { $new }
AuditVoided = annulation de la partie { $game }
AuditPausedPlayer = arrêt des pendules de { $name } pendant { Days }
AuditPausedPlayerUntil = arrêt des pendules de { $name } jusqu'au { $last } inclus
AuditEndedPlayersPause = fin de la pause de { $name }
AuditPausedClub = arrêt de toutes les pendules pendant { Days }
AuditPausedClubUntil = arrêt de toutes les pendules jusqu'au { $last } inclus
AuditEndedPause = fin de la pause du club
PauseEnds = La pause dure jusqu'au { $until }.
WhoHearsOfPause = Seuls les membres qui ont une partie contre une personne reçoivent un message.
AuditAdjudicated = partie { $game } déclarée gagnée par { $winner }
AuditMoved = { $ladder ->
        [main] { $name } passe du rang { $from } au rang { $to }
       *[other] { $name } passe du rang { $from } au rang { $to } du classement « { $ladder } »
    }
AuditPlaced = { $name } entre { $ladder-at }, au rang { $rung }
AuditTakenOff = { $name } quitte { $ladder }, et son rang { $rung }
AuditSetRating = la cote de { $name } est fixée à { $rating }
AuditResult = { $is_rated ->
        [true]
            enregistrement de la victoire de { $winner } contre { $loser } le { $day } ({ $size },
            cotée)
       *[false]
            enregistrement de la victoire de { $winner } contre { $loser } le { $day } ({ $size },
            non cotée)
    }
AuditResultAgain = (ce n'est pas la première ce jour-là)
AuditResultOnLadder = { $climbs ->
        [true] ({ $winner } monte du rang { $from } au rang { $to } { $ladder-of })
       *[false] ({ $winner } garde le rang { $from } { $ladder-of })
    }
ResultOffLadder =
    Aucun rang ne change. Si la partie comptait pour le classement, renvoyez la commande avec
    `--ladder` à la fin.
ResultMayBeKnown =
    La partie { $game } a les mêmes joueurs, la même date et le même résultat. Ne continuez que s'il
    s'agit d'une autre partie. Pour la remplacer, par exemple s'il manquait `--ladder`, envoyez
    `admin correct { $game } void` avec cette commande à la ligne suivante.
ResultHasNumber =
    C'est la partie { $game }. En cas d'erreur, `admin correct { $game } void` l'annule.
AuditExported = export des données de { $name }
ExportLeavesOut =
    Cette personne reçoit le fichier complet, si mes messages lui parviennent. Votre copie ne
    contient ni ses notes, ni ses coups conditionnels, ni ses discussions, ni ses blocages.
AuditDeleted = suppression du compte numéro { $number }
DeletionIsFinal = { $count ->
        [0] Il s'agit du compte de { $name }. Il ne pourra pas être rétabli.
       *[other]
            Il s'agit du compte de { $name } ({ $addresses }). Il ne pourra pas être rétabli. Pour
            mettre fin à l'adhésion seulement, utilisez `admin remove`.
    }
AuditClosed = { $is_report ->
        [true] clôture du dossier { $case }, le signalement de { $name }, qui en reçoit l'avis
       *[false] clôture du dossier { $case }, sur une partie de { $name }
    }
AuditClosedErasedReport = clôture du dossier { $case }, un signalement venu d'un compte supprimé
AuditAnnounced = annonce à { $players } { $players ->
        [one] joueur
       *[other] joueurs
    } : { $text }
AuditAnnouncedInEvent = { $players ->
        [one] annonce à { $players } joueur du tournoi { $event } : { $text }
       *[other] annonce à { $players } joueurs du tournoi { $event } : { $text }
    }
AuditErasedAnnouncement = annonce dont le texte a été supprimé avec un compte qu'elle nommait
AuditRestored = restauration de { $backup }, état du { $since }, avec { $boards } { $boards ->
        [one] plateau
       *[other] plateaux
    } à envoyer aux joueurs
AuditKeptStopsAndErasures = maintien de tous les désabonnements, et de { $erasures } { $erasures ->
        [one] suppression de compte absente
       *[other] suppressions de compte absentes
    } de la sauvegarde
AuditLostStopsAndErasures =
    aucune base lisible d'où reprendre les désabonnements, suppressions et résultats ultérieurs ;
    quiconque a demandé la suppression de son compte depuis la sauvegarde doit la redemander
AuditUndone = ne tient plus : { $what }
AuditCreatedEvent = création du { $format ->
        [round-robin] tournoi toutes rondes
        [double-round-robin] tournoi toutes rondes aller-retour
        [swiss] tournoi au système suisse
        [knockout] tournoi à élimination directe
       *[league] championnat
    } « { $event } », en { $size } à la cadence { $clock }, { $start }
AuditStartsAt = qui commence le { $when }
AuditStartsOnWord = à lancer par `admin event start`
AuditEventLength = ({ $what ->
        [round] chaque ronde
        [season] chaque saison
       *[event] il
    } peut durer jusqu'à { $days } { $days ->
        [one] jour
       *[other] jours
    }{ $with_vacation ->
        [true] {""}
       *[false] , vacances en sus
    }{ $has_total ->
        [true] {""}
       *[false]
            , si une partie remplit le plateau au rythme le plus lent ; `--total-days` fixe une
            limite
    })
AuditAddedToEvent = inscription au tournoi « { $event } » pour { $names }
AuditAddedLate = (à partir de la ronde { $round }, sans point pour les rondes manquées)
AuditRemovedFromEvent = retrait de { $name } du tournoi « { $event } »
AuditRescheduledEvent = début du tournoi « { $event } » fixé au { $when }
AuditStartedEvent = lancement du tournoi « { $event } » avec { $players } joueurs
AuditRematchesNeeded = (c'est trop peu pour { $rounds } rondes : certaines rencontres se répéteront)
AuditCorrectedInEvent = { $is_redrawn ->
        [true]
            (le tableau du tournoi « { $event } » est mis à jour, et une rencontre annulée se
            rejoue)
       *[false]
            (les résultats du tournoi « { $event } » sont mis à jour, et les appariements déjà faits
            sont maintenus)
    }
AuditCancelledEvent = annulation du tournoi « { $event } »
AuditStoppedLeague =
    arrêt du championnat « { $event } », qui garde les résultats de la saison { $season }
OrganiserBadEventName =
    { $typed } ne peut pas être un nom de tournoi ; donnez au plus 4 mots et 40 lettres, chiffres et
    tirets
OrganiserEventExists = un tournoi s'appelle déjà { $event } ; donnez un autre nom
OrganiserNoSuchEvent = il n'y a pas de tournoi { $typed } ; `tournois` en donne la liste
OrganiserRoundsNotTaken =
    --rounds ne vaut que pour un tournoi suisse ou un championnat ; retirez cette option
OrganiserDivisionNotTaken = --division ne vaut que pour un championnat ; retirez cette option
OrganiserTotalTooShort =
    --total-days vaut { $total_days }, et la pendule démarre avec davantage ; mettez au moins
    { $clock_days }
OrganiserStartIsPast = la date { $date } est passée ; donnez un jour ultérieur
OrganiserEventHasStarted = le tournoi « { $event } » a déjà commencé
OrganiserEventIsOver = le tournoi « { $event } » est terminé
OrganiserNotInEvent = { $name } n'a rien à jouer dans le tournoi « { $event } »
OrganiserTooFewEntries =
    il faut 2 joueurs au tournoi « { $event } », qui en a { $entries } ; attendez des inscriptions,
    ou utilisez `admin event add`
OrganiserAlreadyBanned = { $whom } fait déjà l'objet d'une exclusion
OrganiserNotBanned = { $whom } ne fait l'objet d'aucune exclusion
OrganiserBadAddress = { $typed } n'est pas une adresse simple comme hex@example.org
OrganiserNoSuchPlayer = aucun joueur ne correspond à { $typed } ; donnez un nom ou une adresse
OrganiserNearName = aucun joueur ne correspond à { $typed }. Vouliez-vous dire { $name } ?
OrganiserNeedsQuotes = je ne vois pas où finit le premier nom ; mettez chaque nom entre guillemets
OrganiserNotAPlayer = { $address } n'est l'adresse d'aucun joueur
OrganiserPlayerNotPaused = { $name } n'a pas de pause accordée par l'organisation
OrganiserClubNotPaused = les pendules du club ne sont pas arrêtées
OrganiserPauseOutOfRange = une pause doit se terminer dans les { $most } prochains jours
OrganiserNoSuchGame =
    il n'y a pas de partie { $game } ; le numéro d'une partie figure dans l'objet de ses messages
OrganiserNoSuchCase = il n'y a pas de dossier { $case } en cours ; `admin status` en donne la liste
OrganiserDateIsAhead = le { $day } est encore à venir ; donnez le jour où la partie a été jouée
OrganiserGameIsOver = la partie { $game } est terminée ; `admin correct` en change le résultat
OrganiserGameIsOn =
    la partie { $game } n'est pas terminée ; `admin adjudicate` ou `admin void` y met fin
OrganiserNeverBegan = la partie { $game } n'a jamais commencé ; `admin pair` en lance une nouvelle
OrganiserSameResult = la partie { $game } a déjà ce résultat
OrganiserWhichPlayer = { $typed } peut désigner { $names } ; donnez le nom complet, ou une adresse
OrganiserOwnAddress = c'est l'adresse du serveur lui-même
OrganiserNotAMember = { $name } n'est pas membre
OrganiserAlreadyMember = { $whom } est déjà membre
OrganiserNoRequest =
    { $whom } n'a aucune demande d'adhésion en attente ; `admin log` montre si quelqu'un d'autre l'a
    traitée, et `admin invite` n'en exige pas
OrganiserCannotAdmit = { $address } { $why ->
        [banned] fait l'objet d'une exclusion ; `admin unban` la lève
       *[stopped] ne souhaite plus de messages, et doit d'abord écrire
    }
OrganiserAddressTaken = { $address } appartient à { $name } ; `admin merge` fusionne deux comptes
OrganiserAddressClosed = { $address } fait l'objet d'une exclusion, ou ne souhaite plus de messages
OrganiserSameAccount = les deux désignent { $name }
OrganiserPlayingEachOther = les deux s'affrontent dans la partie { $game } ; annulez-la d'abord
OrganiserNotTwoPlayers = une partie demande deux joueurs différents
OrganiserWouldBeBanned =
    cela exclurait { $address }, qui fait partie de l'organisation ; seule la configuration peut
    mettre fin à ce rôle
OrganiserIsBanned = { $name } fait l'objet d'une exclusion ; `admin unban` la lève
OrganiserWasMerged = le compte { $name } a été fusionné dans { $into } ; indiquez ce dernier
OrganiserOnlyInvitation = la partie { $game } n'est qu'une invitation ; annulez-la plutôt
OrganiserNotInGame =
    { $name } ne joue pas dans la partie { $game } ; indiquez { $first } ou { $second }
OrganiserNotOnLadder =
    { $name } ne figure pas { $ladder-at } ; `admin rung` avec un numéro y fait entrer un joueur
OrganiserNoSuchRung = il n'y a pas de rang { $rung } ; indiquez-en un de 1 à { $last }
OrganiserSameRung = { $name } occupe déjà le rang { $rung }
OrganiserEmptyAnnouncement = l'annonce est vide ; donnez son texte
OrganiserUnknownAudience =
    je ne vois pas qui désigne { $typed } ; écrivez `--to ladder`, ou `--to` et le nom complet d'un
    tournoi
OrganiserLongAnnouncement =
    l'annonce compte { $length } caractères, et la limite est de { $most } ; raccourcissez-la, ou
    donnez un lien vers la suite

## Imports

ImportLeftOut = la ligne { $row } est ignorée, car cette personne { $state ->
        [banned] est exclue
        [removed] est radiée
        [invited] est seulement invitée
        [pending] attend son admission
       *[other] a le statut { $state }
    }
ImportHasLeft =
    la ligne { $row } est ignorée, car cette personne est partie ou a changé d'adresse depuis le
    dernier import
ImportGuest = { $name } n'est pas membre, et figurera parmi les invités
ImportOneSpreadsheet = je ne peux importer qu'un tableau à la fois
ImportHasOwnCommand = un import demande un message à part, ou `hexpost import` en ligne de commande
ImportRefused = `{ $file }` ne peut pas être importé tel quel :
ImportMoreLines = … et { $count } de plus
ImportFaultInRow = ligne { $row } : { $fault }
ImportNobodyRanked =
    ce fichier ne place personne au classement, car il ne donne aucun rang ; ajoutez une colonne
    « Rang »
ImportKept = ligne { $row } : { $name } { $why }
KeptName = garde ce nom, qui a été choisi ici ; `admin rename` le change
KeptRating = garde la cote { $rating }, { $by_games ->
        [true] issue des parties jouées ici
       *[false] fixée par l'organisation
    } ; `admin rating` la change
KeptRung = { $rung ->
        [0] reste hors du classement
       *[other] reste au rang { $rung }
    }, car { $by_games ->
        [true] ce rang a été joué depuis le premier import
       *[false] cela a changé depuis le dernier import
    } ; `admin rung` change un rang
KeptMember = a des parties ici et reste membre ; `admin remove` y met fin
KeptOut = n'est plus membre et ne le redevient pas ; `admin approve` permet son retour
KeptUnmailed = ne recevra aucun message avant d'avoir écrit au club
ChangedToNew = nouveau membre, { $address }
ChangedAddress = adresse corrigée en { $address }
ChangedName = s'appelait { $old }
ChangedRung = { $new ->
        [0] hors du classement
       *[other] rang { $new }
    }{ $old ->
        [0] {""}
       *[other] {" "}(avant : { $old })
    }
ChangedRating = cote { $new } (avant : { $old })
GivenRating = cote { $rating }
ChangedMembership = { $is_member ->
        [true] de nouveau membre
       *[false] n'est plus membre
    }
ChangedMailing = { $is_mailed ->
        [true] reçoit de nouveau les messages
       *[false] ne reçoit aucun message
    }
EntryCorrected =
    L'organisation a corrigé la liste des membres, où vous figurez sous le nom { $name }.
ColumnsNotUsed = { $count ->
        [one] la colonne { $columns } n'est pas utilisée
       *[other] les colonnes { $columns } ne sont pas utilisées
    }
ColumnTakenForRank =
    la colonne `{ $heading }` est lue comme le rang au classement ; renommez-la si c'est une erreur
RowTakenForNote =
    la ligne { $row }, `{ $text }`, est lue comme une note ; les membres en dessous comptent
ContactWithoutAddress = la ligne { $row } est ignorée, car `{ $text }` n'a pas d'adresse
AddressCutShort =
    ligne { $row } : { $address } n'a pas de point après le @, et est peut-être incomplète
StateUnknown = le statut `{ $text }` est inconnu, et n'écarte personne
SheetTooLarge = le fichier dépasse { $megabytes } Mo
SheetTooManyRows = le fichier a plus de { $limit } lignes ; divisez-le
SheetRowTooLong = la ligne { $row } est bien trop longue pour une liste de membres
SheetInOtherEncoding =
    la ligne { $row } n'est pas en { $encoding } ; enregistrez le fichier en .xlsx ou en CSV UTF-8,
    ou ajoutez `--encoding windows-1252`
SheetQuoteNotClosed =
    la ligne { $row } a un guillemet qui n'est pas refermé, et qui avale les lignes suivantes ;
    retirez-le
SheetWithoutHeader =
    aucune ligne n'a l'en-tête « Courriel » ; mettez des en-têtes comme « Nom », « Courriel »,
    « Rang » et « Cote » au-dessus des membres
SheetWithoutMembers = le fichier ne contient aucun membre
SheetColumnsAlike =
    à la ligne { $row }, les colonnes `{ $one }` et `{ $other }` semblent contenir la même chose ;
    retirez-en une ou renommez-la
WorkbookUnreadable =
    le fichier ne se lit ni comme .xlsx, ni comme .xls, ni comme .ods ; il est peut-être abîmé, ou
    protégé par un mot de passe
WorkbookTooLarge =
    le classeur contient trop de données, ou une cellule très éloignée des autres ; copiez les
    membres dans un nouveau, ou enregistrez-les en CSV
WorkbookLacksSheet = le classeur n'a pas de feuille `{ $text }`
WorkbookHasTwoLists =
    les feuilles `{ $one }` et `{ $other }` contiennent toutes deux des adresses ; choisissez-en une
    avec `--sheet` et son nom
RowWithoutAddress = `{ $text }` n'a pas d'adresse ; ajoutez-la, ou retirez la ligne
RowBeyondHeadings =
    `{ $text }` n'est sous aucun en-tête ; mettez entre guillemets droits toute valeur qui contient
    une virgule
RowUncalculated =
    une formule n'a pas de valeur enregistrée ; ouvrez le fichier dans un tableur, et enregistrez-le
    de nouveau
RowBadAddress = `{ $text }` n'est pas une adresse électronique simple et unique
RowBadName =
    `{ $text }` ne peut pas être un nom, qui compte de 2 à { $longest } lettres, chiffres, espaces,
    points, tirets ou apostrophes
RowBadRank = le rang `{ $text }` n'est pas un nombre entier à partir de 1
RowBadRating = la cote `{ $text }` n'est pas un nombre de { $least } à { $most }
RowBadDeviation = l'écart `{ $text }` n'est pas un nombre de { $least } à { $most }
RowRepeatsAddress = la ligne { $other } a la même adresse ; retirez-en une
RowRepeatsName = la ligne { $other } a un nom qui lui ressemble ; changez-en un
RowRepeatsRank = la ligne { $other } a le même rang ; un rang n'accueille qu'une personne
RowRepeatsPlayer = c'est une seconde adresse du compte { $name } ; retirez la ligne
RowHasOwnAddress = c'est l'adresse du serveur lui-même ; retirez la ligne
RowNameTaken =
    le nom { $name } est réservé, ou ressemble à un nom déjà pris ; changez-le, ou utilisez
    `admin address` si cette personne a changé d'adresse
ImportNoGame = aucune partie ne peut être importée :
ImportSkipped = { $number ->
        [0] `{ $file }` est ignoré
       *[other] la partie { $number } de `{ $file }` est ignorée
    } : { $why }
ImportSkippedInAll = enregistrements ignorés en tout : { $count }
ImportPartlyDated =
    parties qui n'indiquent qu'un mois ou une année, et sont datées de son premier jour : { $count }
ImportUndated =
    parties sans date, qui sont datées d'aujourd'hui sauf si vous ajoutez `--date` et un jour :
    { $count }
ImportTakenFor = `{ $written }` est lu comme { $name }
ImportUnknownPlayer = personne ici ne s'appelle `{ $written }` ; { $may_be_guest ->
        [true] ajoutez `--guests` pour garder ces noms
       *[false] corrigez le nom dans le fichier
    }
ImportWhichPlayer =
    `{ $written }` correspond à plusieurs personnes, dont { $names } ; mettez le nom complet dans le
    fichier
RecordWithoutPlayer = il n'est pas dit qui a joué ; ajoutez `{ $option }` et un nom
RecordAgainstSelf = la même personne a les deux couleurs
RecordBadDate =
    la date `{ $text }` est illisible ; écrivez-la comme `2019-04-30`, ou ajoutez `--date` et un tel
    jour
RecordInFuture = la date est dans le futur
RecordIsPosition =
    il y a des pierres placées d'avance ou des tours passés : c'est une position, pas une partie
RecordMoveIllegal = le coup { $number } est joué hors tour, ou après la fin
RecordUnfinished = personne n'a gagné
RecordContradictsResult = le résultat donne un camp gagnant, mais c'est l'autre qui a une chaîne

## What spreadsheets call things

SheetAddress =
    adresse électronique principale, adresse e-mail principale, courriel, e-mail, adresse e-mail,
    adresse électronique, adresse mail, mél, adresse, ~courriel
SheetSecondAddress = adresse électronique secondaire, adresse e-mail secondaire
SheetName =
    nom complet, nom et prénom, prénom et nom, nom du joueur, nom, joueur, joueuse, membre, adhérent
SheetFirstName = prénom, prénoms
SheetLastName = nom de famille
SheetDisplayName = nom à afficher, pseudo, pseudonyme, surnom
SheetRank = rang, place, position, classement, échelon, clt, ?n°, ?numéro
SheetRating = cote, Elo, classement Elo, classement
SheetDeviation = écart, écart type
SheetState = statut, état, actif
SheetOptedOut = désabonné, désinscrit, ne pas contacter, bloqué
SheetOptedIn = abonné, consentement
SheetActive = actif, active, oui, abonné, abonnée, vrai
SheetStopped = désabonné, désabonnée, désinscrit, désinscrite, ne pas contacter
SheetBouncing = non distribuable, adresse invalide
SheetInvited = invité, invitée
SheetPending = en attente
SheetRemoved =
    radié, radiée, retiré, retirée, inactif, inactive, non, ancien membre, démissionnaire, faux
SheetBanned = exclu, exclue, banni, bannie, bloqué, bloquée
SheetNothing = aucun, aucune, néant, non classé, non classée, NC, ND, s. o.
SheetTotal = total, totaux, somme, moyenne, total général
SheetOrdinal = er, re, ère, e, ème, nd, nde

## Organising by mail

OnlyForOrganisers =
    C'est réservé aux organisateurs du club, depuis leur propre adresse. Répondez `joueurs` pour
    voir qui est là, ou `organisateur` suivi de votre message pour leur écrire.
AdminSubject = Hex : votre décision
AskAdmin = Dois-je faire ceci ?
AdminAction = { $is_done ->
        [true] C'est fait : { $description }
       *[false] À confirmer : { $description }
    }
AdminReason = (Motif : { $reason })
HowToConfirmAdmin =
    Répondez `oui` ou `non`. Rien n'a encore changé. Si vous n'avez rien demandé, ignorez ce
    message.
AdminRefused = Je ne peux pas exécuter { $line }, et rien n'a changé : { $why }
AdminMistake = { $why }. La forme de la commande est `{ $form }`.
AdminMisspelt = la commande `{ $typed }` n'existe pas. Vouliez-vous dire `{ $form }` ?
AdminWantsVerb = le mot suivant doit être l'un de ceux-ci : { $verbs }.
AdminTooFewWords = il manque un élément
AdminTooManyWords = il y a plus de mots que prévu, un nom a peut-être besoin de guillemets
AdminUnknownOption = l'option `{ $option }` n'existe pas
AdminMissingValue = il faut une valeur après `{ $option }`
AdminBadValue = `{ $typed }` ne convient pas ici ; { $why }
AdminWantsNumber = donnez un nombre entier
AdminWantsNumberFrom = donnez un nombre entier de { $least } à { $most }
AdminWantsOneOf = choisissez parmi { $choices }
AdminWantsRung = donnez le numéro d'un rang, ou `off`
AdminWantsFormat = les formats sont { $formats }
AdminWantsSize = la taille du plateau va de 2 à 26
AdminWantsClock =
    écrivez par exemple 7+2, avec au plus { $most_days } jours et un bonus qui ne les dépasse pas
AdminWantsDate =
    écrivez un jour comme `2027-03-01`, ou une date et une heure comme `2027-03-01T18:00:00+01:00`
AdminWantsLength =
    une pause commence aussitôt, donc indiquez sa durée, comme 14 ou « until 2027-01-10 »
AdminNoSuchDay =
    je ne trouve pas cette date dans le calendrier ; vérifiez le jour, le mois et le jour de la
    semaine
AdminAmbiguousDay = cela peut être le { $one } ou le { $other } ; écrivez la date comme `2027-03-01`
HowToPauseOnePlayer =
    Pour arrêter les pendules d'une seule personne, utilisez `admin vacation PLAYER DAYS`.
HowToEnterResultAgain =
    Pour changer la façon dont compte un résultat saisi avec `admin result`, annulez-le avec `void`
    et saisissez-le de nouveau.
AdminReplaced = Je retire ma question précédente, et je n'en ai rien fait.
AdminUnusedLines = Je n'ai pas utilisé ces lignes. Chaque commande doit commencer par `admin`.
AdminUnusedFiles = Je n'utiliserai ni ne transmettrai ce qui est joint : { $names }.
HowToAdminister =
    Pour gérer le club, commencez chaque ligne par `admin`. Répondez `aide admin` pour la liste.
AdminOutdated = La situation a changé depuis ma question : je n'ai donc encore rien fait.
AdminDropped = Entendu, je n'en ai rien fait.
AdminWantsEncoding = indiquez un encodage comme windows-1252
AskToImport = Dois-je importer ceci ? Voici ce qui se passerait.
ImportDone = L'import est terminé.
ImportChangesNothing = J'ai lu ce que vous avez envoyé, et je n'ai rien changé.
ImportNeedsProof =
    N'importe qui peut falsifier une adresse d'expéditeur, je n'ai donc ouvert aucun fichier. Pour
    importer des membres ou des parties, répondez à ce message en joignant de nouveau les fichiers.
    Si vous n'avez rien envoyé, ignorez ce message.
ImportNeedsFiles =
    Je n'ai rien trouvé à importer. Répondez en joignant un tableau des membres (.xlsx, .xls, .ods
    ou .csv), ou des parties (.sgf).
HowToMendImport =
    Si quelque chose ne va pas, répondez en joignant le fichier corrigé. Pour essayer le même
    fichier avec une option, répondez `admin import` suivi de l'option.
HowToTryEncoding = Pour cela, répondez `admin import --encoding windows-1252`.
HowToAnalyseInstead = Si vous vouliez l'avis du coach sur cette partie, renvoyez-la avec `bilan`.
ImportLine = • { $line }
RequestSubject = Hex : { $who } demande à adhérer
AsksToJoin = { $who } demande à rejoindre le club.{ $is_proven ->
        [true] {""}
       *[false] {" "}Je ne peux pas garantir que le message vient bien de cette adresse.
    }
WantsToPlay = { $sponsor } veut jouer contre { $who }, qui n'est pas membre.
HowToApprove = Répondez `oui` pour l'admettre, ou `non`.
MembersSubject = Hex : les membres
MembersAttached = Le tableau joint en donne la liste complète ({ $total }).
MemberRow = { $address }, { StateOfMember }
StateOfMember = { $state ->
        [active] membre
        [stopped] envois arrêtés
        [bouncing] injoignable
        [invited] invitation envoyée
        [pending] demande en attente
        [removed] radiation
       *[banned] exclusion
    }
MembersHeading = { $column ->
        [name] Nom
        [address] Courriel
        [rank] Rang
        [rating] Cote
        [deviation] Écart
       *[state] Statut
    }
LogSubject = Hex : ce qu'ont fait les organisateurs
LogIntroduction = Le journal compte { $total } { $total ->
        [one] entrée
       *[other] entrées
    }.{ $shown ->
        [0] {""}
        [one] {" "}Voici la dernière.
       *[other] {" "}Voici les { $shown } dernières.
    }
LogRow = { $when }, { $author } : { $description }
NoteSubject = { $is_report ->
        [true] Hex : { $name } fait un signalement
       *[false] Hex : { $name } vous écrit
    }
NoteHowToAnswer =
    Pour lui répondre, écrivez à { $address }. Une réponse à ce message-ci m'arrive à moi, et peut
    contenir des commandes `admin`.
NoteNotAnswered =
    Votre message n'est pas parvenu à { $name }. Pour lui répondre, écrivez à { $address }.
NoteChat = { $is_cut ->
        [true] Les { $shown } derniers messages échangés dans cette partie
       *[false] Les messages récemment échangés dans cette partie
    }
NoteChatLine = Le { $at }, { $name } a écrit :
HowToCloseReport =
    Ce signalement reste dans `admin status` jusqu'à ce que vous répondiez `admin close { $case }`.
StatusSubject = Hex : ce qui vous attend
StatusAllClear = Rien ne demande votre attention pour le moment.
StatusMore = Il en reste { $count }, que je montrerai une fois ces points réglés.
StatusCases = Signalements et résultats à examiner
CaseReport = { $name } a envoyé ce signalement le { $day } :
CaseErasedReport =
    Une personne dont le compte a depuis été supprimé a envoyé un signalement le { $day }. Son texte
    a été supprimé aussi, mais figure dans le message reçu alors. `admin close { $case }` le retire
    de cette liste.
CaseReportInGame = { $name } a envoyé ce signalement sur la partie { $game } le { $day } :
CloseReportButton = Marquer comme traité
CaseRungs =
    La partie { $game } a été corrigée alors que le classement avait changé, et le rang de { $name }
    est peut-être faux. Fixez-le avec `admin rung`, ou laissez-le avec `admin close { $case }`.
CaseLateBounce =
    { $name } a perdu la partie { $game } au temps, sans avoir reçu le dernier plateau. Annulez le
    résultat avec `admin correct { $game } void`, ou maintenez-le avec `admin close { $case }`.
StatusRequests = Demandes d'adhésion
StatusRequest = { $who } demande à adhérer.
ApproveButton = Admettre cette personne
DeclineButton = Ne pas l'admettre
StatusUnreachable = Membres que je n'arrive pas à joindre
StatusGivenUp =
    Mes messages à { $name } ({ $address }) revenaient sans cesse. Je n'en envoie plus tant que
    cette personne ne m'écrit pas.
StatusEventsToStart = Tournois qui attendent votre signal
StatusEventToStart = { $entries ->
        [one]
            { $event } n'a pas encore assez d'inscriptions. Attendez, ou annulez-le avec `admin
            event cancel { $event }`.
       *[other]
            { $event } compte { $entries } inscriptions. Lancez-le avec `admin event start
            { $event }`.
    }
StatusSlowGames = Parties qui retardent un tournoi
StatusSlowGame =
    { $event } attend la partie { $game }, où { $mover } a le trait contre { $opponent } depuis
    { $waited }, et a jusqu'au { $deadline }. Pour la terminer plus tôt, utilisez `admin adjudicate
    { $game } GAGNANT` ou `admin void { $game }`.
StatusServer = Pour la personne qui gère le serveur
StatusPauses = Les pendules que vous avez arrêtées
StatusDropouts = Les départs dans les tournois en cours
StatusClubPaused =
    Toutes les pendules sont arrêtées jusqu'au { $until }. Pour les relancer plus tôt, utilisez
    `admin pause 0`.
StatusPlayerPaused =
    Les pendules de { $name } sont arrêtées jusqu'au { $until }. Pour les relancer plus tôt,
    utilisez `admin vacation { $name } 0`.
UnreachableSubject = Hex : des membres injoignables
CannotReach = { $kind ->
        [stopped] { $name } ({ $address }) ne souhaite plus de messages, depuis le { $since }.
        [no-mailbox]
            Je n'arrive pas à joindre { $name } : depuis le { $since }, on me répond que l'adresse
            { $address } n'existe pas.
       *[other]
            Je n'arrive pas à joindre { $name } : depuis le { $since }, les messages à { $address }
            n'arrivent pas.
    }
ServerSaid = Le serveur de messagerie a répondu : { $words }
WaitingGames = { $count ->
        [0] Aucune partie ne l'attend.
        [one] Une partie l'attend, et sa pendule y est arrêtée :
       *[other] { $count } parties l'attendent, et ses pendules y sont arrêtées :
    }
WaitingEvents = Cette personne participe à { $events }.
UnreachableUntil = Si je n'arrive pas à joindre { $name } avant le { $until }, { $is_awaited ->
        [true]
            ses parties reviendront à ses adversaires, sans être cotées, et sa participation aux
            tournois prendra fin. Qui lui a lancé un défi au classement prendra alors son rang.
       *[false] je cesserai de lui écrire.
    }
HowToReadAgain =
    Vous n'avez rien à faire, mais si vous le pouvez, demandez à { $name } de répondre à n'importe
    lequel de mes messages.
HowToMove = Si cette personne a une nouvelle adresse, répondez `admin address { $address } NEW`.
HowToRemove = Si elle a quitté le club, répondez `admin remove { $address }`.
HowToEndGame =
    Pour terminer une partie plus tôt, répondez `admin void { $game }` ou
    `admin adjudicate { $game } GAGNANT`.
ReachableAgain = Mes messages parviennent de nouveau à { $name }. Il n'y a plus rien à faire.
GaveUpOn =
    J'ai attendu en vain de pouvoir joindre { $name }. Ces parties sont donc terminées, sans être
    cotées :
LateBounceSubject = Hex : une partie perdue sur un plateau jamais arrivé
HowToUndoLoss =
    Le résultat est maintenu. Pour l'annuler, avec le rang ou le point qu'il a pu rapporter,
    répondez `admin correct { $game } void`.

## The bulletin

BulletinSubject = { $club } : cette semaine
BulletinResults = Parties terminées
BulletinLadder = Au classement
BulletinClimbed = monte du rang { $from } au rang { $to }
BulletinNewMembers = Nouveaux membres
BulletinHowToStop = Répondez `bulletin non` si vous préférez ne plus recevoir ces nouvelles.
BulletinQuiet = Sans nouvelles
BulletinSilentFor = rien depuis { Days }
BulletinMore = Et { $count } de plus.

## What the operator hears

AlertIntroduction =
    Votre serveur hexpost demande votre attention. Ce sera le seul message à ce sujet, sauf si le
    problème revient une fois réglé. `hexpost check` fait le point.
Alert = Depuis le { $since } ({ $kind ->
        [fetching] relève
        [sending] envoi
        [quarantine] quarantaine
        [failed] échec
        [quota] quota
        [disk] disque
        [delivery] distribution
        [stuck] blocage
       *[clock] horloge
    }) : { $detail }.
LogSays = le journal indique { $line }
InQuarantine = { $mails ->
        [one] { $mails } message est en quarantaine ; voir `hexpost queue`
       *[other] { $mails } messages sont en quarantaine ; voir `hexpost queue`
    }
CouldNotBeSent = { $mails ->
        [one] { $mails } message n'a pas pu être envoyé ; voir `hexpost queue`
       *[other] { $mails } messages n'ont pas pu être envoyés ; voir `hexpost queue`
    }
HeldByQuota = { $mails ->
        [one]
            { $mails } message est retenu depuis plus d'une heure par `mails_per_day` ou
            `mails_per_minute`
       *[other]
            { $mails } messages sont retenus depuis plus d'une heure par `mails_per_day` ou
            `mails_per_minute`
    }
NotDelivered = { $mails ->
        [one]
            { $mails } message a été refusé ou retourné par notre faute, et reste conservé :
            { $reason }
       *[other]
            { $mails } messages ont été refusés ou retournés par notre faute, et restent conservés :
            { $reason }
    }
BoardsWaiting = { $mails ->
        [one]
            { $mails } message annonçant un tour de jeu attend son envoi depuis plus d'une heure ;
            voir `hexpost queue`
       *[other]
            { $mails } messages annonçant un tour de jeu attendent leur envoi depuis plus d'une
            heure ; voir `hexpost queue`
    }
WorkWaiting =
    des messages ou des coups du robot attendent depuis plus d'une heure ({ $count } en tout) ; voir
    le journal
ClockWentAhead =
    l'heure a avancé d'un coup de { $length }. Aucun délai n'a expiré pour autant. À moins que le
    serveur n'ait été arrêté si longtemps, corrigez l'horloge du système
ClockWentBack =
    l'heure a reculé d'un coup de { $length }. Aucun délai n'a expiré pour autant. Vérifiez
    l'horloge du système
DiskNearlyFull = il ne reste que { $megabytes } Mo sur le disque de la base de données

## The welcome

WelcomeHeadline = Bienvenue ! Ici, on joue au Hex, un jeu de plateau, par e-mail.
WhatHexIs =
    Deux joueurs posent tour à tour une pierre sur une case libre. Le premier qui relie ses deux
    bords du plateau gagne, comme avec cette chaîne :
LearnButton = Une courte leçon
PlayButton = Jouer contre le robot
InviteButton = Inviter quelqu'un
KnowHexButton = Je connais le Hex
InviteSubject = Hex par e-mail : inviter quelqu'un
WhomToInvite = Qui dois-je inviter ? Répondez avec son adresse e-mail.
WhatInviteeGets =
    Cette personne recevra un seul message de ma part, avec votre nom et une partie contre vous.

## The rules

RulesBoard =
    Le Hex se joue à deux. { BlackSide } relie { TopToBottom }, et { WhiteSide } relie
    { LeftToRight }. Une case d'angle touche ses deux bords.
RulesPlay =
    { Black } commence. À tour de rôle, on pose une pierre sur une case libre. Les pierres ne
    bougent jamais. Le premier qui relie ses deux bords par une chaîne continue gagne, et il n'y a
    pas de partie nulle. Ici, { Black } a gagné :
RulesCells =
    Une case se désigne par sa lettre et son numéro. Elle en touche jusqu'à six autres : c3 touche
    b3, b4, c2, c4, d2 et d3.
RulesSwap =
    Jouer en premier est un gros avantage : la plupart des parties suivent donc la règle d'échange,
    ou règle du gâteau. Le second joueur peut répondre `échanger` à la première pierre, et prendre
    cette pierre et sa couleur. Mieux vaut donc ouvrir sur une case modeste.
RulesTip =
    Une astuce : deux pierres qui ont deux voisines libres en commun sont pour ainsi dire reliées.
    Si votre adversaire prend l'une de ces cases, vous prenez l'autre. C'est ce qu'on appelle un
    pont.
RulesHistory =
    Piet Hein a inventé le Hex au Danemark en 1942, John Nash l'a redécouvert en 1948, et Martin
    Gardner l'a rendu célèbre.
ExplainSwap =
    La règle d'échange équilibre le début de partie. Après la première pierre, le second joueur peut
    répondre `échanger` et s'approprier cette pierre au lieu d'en poser une. Mieux vaut donc ouvrir
    sur une case modeste, loin du centre.
NoSwapHere = Cette partie se joue sans la règle d'échange.
ExplainEdges =
    Chaque camp possède deux bords opposés du plateau, et gagne en les reliant par une chaîne
    continue de pierres.

## Help

HelpIntroduction =
    Pour jouer, répondez à un plateau par une case, comme `f6`. Vous pouvez aussi répondre à
    n'importe lequel de mes messages par l'une de ces commandes, ou demander avec vos propres mots.
HelpTopics = Pour en savoir plus :
HelpAllButton = Toutes les commandes
HelpAllIntroduction =
    Cette adresse permet de jouer au Hex, un jeu de plateau. Répondez à n'importe lequel de ses
    messages, avec une commande par ligne. Majuscules et accents sont sans importance.
HelpHeadline = { $title } (`aide { $topic }`)
HelpExtraLevel = un autre moteur, sur des plateaux jusqu'à { $largest }

topic-moves-title = Pendant une partie
topic-moves-remark = En réponse au dernier message d'une partie, inutile d'en donner le numéro.
help-f6 = pose une pierre en colonne F, ligne 6
help-move-12-f6 = fait de même dans la partie 12, depuis tout message
help-swap = prend la première pierre, au coup 2
help-undo = reprend votre dernier coup ; un humain doit accepter
help-resign = concède la partie
help-abort = y met fin sans résultat ; un humain doit accepter
help-show-12 = envoie le plateau de la partie 12
help-preview-f6-e7 = montre le plateau tel qu'il serait
help-if-d4-then-e5 = répond pour vous à d4, en secret
help-if-any-then-e5 = répond à tout autre coup
help-if-off = efface vos coups conditionnels
help-note-text = garde une note privée pour votre prochain tour

topic-several-title = Plusieurs parties
topic-several-remark =
    Une seule réponse peut jouer dans toutes vos parties, avec une ligne pour chacune.
help-next = envoie le plateau le plus urgent
help-show-all = envoie tous vos plateaux en un message
help-3-f6 = joue f6 dans la partie 3
help-set-digest-on = un seul message par jour ; aussi non, ou une heure (18)

topic-starting-title = Commencer une partie
topic-starting-remark =
    Les options se combinent. Sans option, vous ouvrez en 11x11 avec la règle d'échange, ou sur un
    plateau plus petit jusqu'à vos premières victoires.
help-play = lance une partie contre le robot
help-play-size-9 = choisit le plateau, de 2 à 26
help-play-level-auto = suit vos résultats, pour gagner environ une fois sur deux
help-play-level-7 = choisit le niveau du robot, de 1 à 19
help-play-level-casual = vaut 9 ; débutant 6, club 12, expert 16, maître 19
help-play-second = laisse l'autre camp ouvrir
help-play-no-swap = se passe de la règle d'échange
help-play-swap-pieces = l'échange place la pierre en miroir
help-play-handicap = donne une pierre centrale au camp qui ouvre
help-rematch = relance une partie ; l'autre camp ouvre
help-easier = baisse d'un cran le niveau du robot
help-harder = le monte d'un cran
help-stats = montre votre niveau, vos résultats et vos progrès

topic-people-title = Contre d'autres personnes
topic-people-remark =
    Les options de `jouer` valent aussi ici, sauf le niveau. Les parties sont cotées, sauf demande
    contraire ou handicap.
help-challenge-name = invite un joueur, ou toute adresse e-mail
help-challenge-name-unrated = ne touche pas aux cotes
help-invite-address = invite quelqu'un qui ne joue pas encore ici
help-accept = accepte une invitation, une reprise ou une annulation
help-decline = la refuse
help-seek = propose une partie à qui veut
help-seek-off = retire vos offres
help-say-good-luck = pour discuter, comme tout texte joint à un coup
help-watch-12 = vous envoie chaque coup de la partie 12
help-unwatch-12 = y met fin

topic-clocks-title = Les pendules
topic-clocks-remark =
    Entre humains, chaque camp dispose d'un nombre de jours, et en regagne à chaque coup, sans
    dépasser ce nombre. Je vous préviens au moins deux fois avant la fin de votre temps, puis je
    puise dans vos jours de vacances avant que vous ne perdiez.
help-seek-clock-3-1 = 3 jours, plus 1 par coup ; vaut aussi pour défier
help-vacation-10 = arrête vos pendules pendant 10 jours
help-vacation-until-15-aug = les arrête jusqu'à la fin de ce jour
help-vacation-10-aug-to-24-aug = réserve ces jours à l'avance
help-vacation-off = les remet en marche, ou annule une réservation
help-cancel-booking = annule une réservation, même pendant des vacances

topic-ladder-title = Le classement
topic-ladder-remark =
    Défiez quelqu'un d'un peu mieux placé que vous. Si vous gagnez, vous prenez son rang, et les
    joueurs dépassés reculent d'une place.
help-ladder = montre les rangs, et qui vous pouvez défier
help-ladder-join = vous inscrit au dernier rang
help-ladder-challenge-name = lance une partie pour le rang de cette personne
help-ladder-leave = libère votre rang
help-ratings = donne la liste des cotes

topic-events-title = Les tournois
topic-events-remark =
    Tournois et championnats. Après l'inscription, vos parties arrivent toutes seules.
help-events = en donne la liste
help-enter-name = vous inscrit à l'un d'eux
help-withdraw-name = vous en retire, et y abandonne vos parties
help-standings-name = montre qui joue, et où en est chacun

topic-coach-title = Le coach
topic-coach-remark =
    Je vous aide contre le robot et pour les parties terminées, jamais dans une partie en cours
    entre deux personnes.
help-hint = donne le meilleur coup, son effet et vos chances
help-why = explique le dernier coup
help-why-not-f6 = compare un coup au meilleur
help-analyze = donne un indice détaillé, même sur un relevé joint
help-analyze-12-20 = fait de même pour la partie 12 après 20 coups
help-analyze-f6-e7 = fait de même après ces coups, sans les jouer
help-back = recule d'un coup dans la variante, ou plus avec un nombre
help-back-to-14 = revient à la position avant le coup 14
help-deeper = répond de nouveau, avec 30 fois plus de calcul
help-review-12 = montre les tournants d'une partie terminée
help-review-12-both = couvre les deux camps, ou noir ou blanc
help-retry-14 = rejoue une partie finie dès le coup 14, contre le robot
help-retry-14-level-master = fait de même à ce niveau
help-puzzle = envoie une énigme que vous n'avez pas résolue
help-puzzle-hard = ou facile, moyenne, ou le numéro d'une énigme
help-learn = donne la liste des leçons
help-learn-bridges = en envoie une, avec un exercice
help-openings-11 = montre les premiers coups à offrir et à prendre

topic-records-title = Relevés de parties et plateaux à imprimer
topic-records-remark =
    Je lis le SGF, les fichiers de Little Golem, les liens HexWorld et les plateaux en texte.
    Joignez-en ou collez-en un, avec `analyser`, `bilan` ou `imprimer`.
help-sgf-12 = envoie le relevé de la partie 12
help-print-11 = envoie un plateau vide en PDF
help-print-11-legal = ou letter ; sinon, le papier est au format A4
help-print-game-12 = imprime la position de cette partie

topic-club-title = Le club
topic-club-remark = Une partie du nom suffit, si elle ne désigne personne d'autre.
help-players = montre qui est là, et qui cherche une partie
help-player-name = présente quelqu'un, et vos résultats face à face
help-block-name = bloque ses invitations et ses messages
help-unblock-name = lève ce blocage
help-organiser-text = écrit aux organisateurs
help-report-text = leur adresse une plainte, avec la partie concernée et ses messages
help-set-bulletin-off = vous épargne les nouvelles de la semaine
help-set-announcements-off = vous épargne les envois de l'organisation à tous

topic-account-title = Votre compte
topic-account-remark = Répondre à l'un de mes messages suffit à me prouver qui vous êtes.
help-games = donne la liste de vos parties
help-rules = explique le Hex
help-rules-swap = explique la règle d'échange
help-rules-edges = indique quels bords sont les vôtres
help-help-all = donne toutes les commandes
help-help-moves = explique un groupe de commandes
help-name-new = change votre nom
help-set = montre vos réglages
help-set-receipts-off = vous épargne l'accusé de réception de vos coups
help-set-board-slanted = lignes horizontales ; debout va mieux sur téléphone
help-set-colours-red = pierres rouges et bleues ; noire pour revenir
help-set-pictures-off = envoie les plateaux en texte seul
help-set-public-off = retire votre nom des pages web du club
help-set-language-deutsch = choisit votre langue ; sans nom, liste les langues
help-set-time-zone-oslo = donne les échéances à votre heure locale
help-add-address-address = vous permet de jouer aussi depuis celle-ci
help-remove-address-address = y met fin
help-yes = répond oui à ma question, tout comme confirmer
help-no = y répond non
help-thanks = n'appelle aucune réponse, et n'en reçoit pas
help-my-data = envoie tout ce que je conserve à votre sujet
help-stop = arrête tout envoi à votre adresse
help-delete-me = abandonne vos parties et efface votre compte, pour de bon

topic-pbem-title = Le serveur PBeM de Richard
topic-pbem-remark =
    Les commandes de ce serveur fonctionnent aussi ici, dans l'objet ou dans le texte. Elles seules
    demandent un mot de passe.
help-signup-id-password = définit votre nom et votre mot de passe
help-change-password-id-old-new = change ce dernier
help-hex-challenge-size-9-id1-id2 = invite ; ID1 ouvre
help-hex-move-12-id-password-f6-7 =
    joue f6 si c'est le coup 7 ; aussi swap, resign, undo, accept, reject
help-hex-resign-12-id-password = de même swap, chat, subscribe, unsubscribe
help-hex-show-12-7 = montre la partie 12 après le coup 7
help-hex-preview-12-f6-e7 = la montre telle qu'elle serait
help-hex-games-id = de même standings, ratings, help

topic-admin-title = Pour les organisateurs
topic-admin-remark =
    Je vous décris d'abord chaque changement, et je l'applique quand vous répondez oui. Ajoutez
    `--reason` suivi de votre texte pour en donner le motif aux joueurs. Désignez un joueur par son
    nom ou son adresse.
heading-members = Les membres et leurs comptes
heading-games = Les parties, les rangs et les cotes
heading-events = Pour mener un tournoi ou une ligue
help-admin-status = montre tout ce qui vous attend
help-admin-close-3 = retire un signalement de cette liste
help-members = envoie la liste des membres, aussi en tableau
help-admin-announce-text =
    écrit à tout le monde ; accepte `--subject`, et `--to ladder` ou `--to` suivi d'un tournoi
help-admin-log = montre ce qu'ont fait les organisateurs
help-admin-invite-address = fait de quelqu'un un membre
help-admin-import = importe un tableau des membres ou des parties en pièce jointe
help-admin-approve-player = accepte une demande d'adhésion ; `decline` la refuse
help-admin-remove-player = met fin à une adhésion
help-admin-ban-player = exclut un joueur, une adresse ou un @domaine ; `unban` lève l'exclusion
help-admin-rename-player-name = change un nom
help-admin-address-player-new = remplace une boîte perdue
help-admin-merge-from-into = fusionne deux comptes
help-admin-data-player = exporte tout ce que je conserve à son sujet
help-admin-delete-player = supprime un compte, définitivement
help-admin-pair-a-b = lance une partie, avec les options de `défier`
help-admin-result-winner-loser =
    enregistre une partie jouée ailleurs ; avec `--ladder`, elle compte pour le classement
help-admin-void-12 = termine une partie sans résultat
help-admin-adjudicate-12-winner = termine une partie avec un résultat
help-admin-correct-12-winner = change le résultat d'une partie terminée, ou l'annule avec `void`
help-admin-vacation-player-14 =
    arrête ses pendules 14 jours, sans entamer ses vacances ; 0 y met fin
help-admin-pause-14 = fait de même pour tout le monde
help-admin-rung-player-3 = place un membre à ce rang ; `off` le retire du classement
help-admin-rating-player-1650 = fixe une cote
help-admin-event-create-name =
    ouvre un tournoi ; ajoutez --format suivi de round-robin, double-round-robin, swiss, knockout ou
    league, et au besoin --starts 2027-03-01
help-admin-event-start-name = le lance tout de suite ; de même add, remove, set et cancel

## Web pages: what they share

PageLadder = Classement
PageEvents = Tournois
PageGames = Parties
PagePlayers = Joueurs
PageSiteMenu = Menu principal
PageAsJson = Cette page en JSON
PageMadeAt = Ces pages ont été générées le { $time }.
PageRungColumn = Rang
PagePlayerColumn = Nom
PageRatingColumn = Cote
PageGamesColumn = Parties
PageUnnamed = { $why ->
        [hidden] anonyme-{ $number }
        [deleted] effacé-{ $number }
       *[new] recrue-{ $number }
    }
PageProvisional =
    Un point d'interrogation signale une cote provisoire : elle repose sur peu de parties et peut
    encore beaucoup varier.
PagePaging = Pages
PageNumber = Page { $page } sur { $pages }
PageFirst = Début
PagePrevious = Préc.
PageNext = Suiv.
PageLast = Fin
PageGameCount = { $total } { $total ->
        [one] partie
       *[other] parties
    }
PageGameRange = Parties { $from } à { $to } sur { $total }
PageNewestFirst = { $games }, les plus récentes d'abord
PagePlayerCount = { $total } { $total ->
        [one] joueur
       *[other] joueurs
    }
PagePlayerRange = Joueurs { $from } à { $to } sur { $total }

## Web pages: the front page and the ladders

PageHomeTitle = Jouez au Hex par e-mail
PageLabelledLink = { $label } : { $link }
PageWhatHexIs =
    Deux camps posent tour à tour une pierre sur un plateau d'hexagones. Le premier à relier ses
    deux bords gagne. Ici, vous jouez par e-mail, à votre rythme, sans compte à créer ni
    application.
PageByInvitation = On entre au club sur invitation. Ses membres jouent en écrivant à { $address }.
PageStepMail = Envoyez le mot `jouer` à { $address }.
PageStepApproval =
    L'organisation valide votre entrée, et vous recevez un message de bienvenue. Répondez-y `jouer`.
PageStepMove = Vous recevez un plateau. Répondez en écrivant une case, comme `f6`, puis envoyez.
PageStepMore =
    Répondez `leçon` pour apprendre, `rejoindre classement` pour affronter les autres, ou `aide`
    pour le reste.
PageGamesInProgress = Parties en cours
PageLatestResults = Derniers résultats
PageWhatIsPublic =
    Votre nom et vos parties figurent sur ces pages, mais jamais votre adresse. Répondez
    `pseudo NOUVEAU` pour choisir un autre nom.
PageLadders = Classements
PageLadderIsEmpty =
    Personne n'y figure encore. Répondez `{ $command }` à n'importe quel message du club pour ouvrir
    la marche.
PageLadderExtent = { $players }, en { $size }x{ $size }

## Web pages: lists of games

PageGameDetails = n° { $game }, { $size }, { $purpose ->
        [event] { $day }, { $event }
        [ladder] { $day }, classement
       *[none] { $day }
    }
PageGamesOf = Parties jouées par { $name }
PageStates = État
PageAnyState = Toutes
PageActiveGames = En cours
PageFinishedGames = Terminées
PageVoidGames = Annulées
PageOpponents = Adversaire
PageAgainstAnyone = Tous
PageAgainstPeople = Humains
PageAgainstBot = Le robot
PageGamesByPlayer = Les parties de chaque personne sont sur sa propre page.
PagePlayerField = Nom
PageOpponentField = Contre
PageShowButton = Afficher
PageNoSuchGames = Aucune partie ne correspond pour l'instant.

## Web pages: one game

PageGameTitle = Partie { $game } : { $first } contre { $second }
PageGameState = { $state }.
PageGameIsVoid = { $cause ->
        [not-accepted] La partie est annulée : l'invitation n'a pas été acceptée.
        [aborted] La partie est annulée : elle a été arrêtée sans résultat.
        [never-got-going] La partie est annulée : le temps a expiré avant que chaque camp ait joué.
        [double-no-show] La partie est annulée : personne ne s'est présenté.
        [lapsed] La partie est annulée : elle est restée trop longtemps sans coup.
        [organiser] La partie est annulée, sur décision de l'organisation.
        [event-cancelled] La partie est annulée, comme le tournoi dont elle dépendait.
       *[unknown] La partie est annulée, pour une raison qui n'a pas été conservée.
    }
PageNearestPosition =
    Voici la position la plus proche de celle du lien. La partie compte { $moves } { $moves ->
        [one] coup
       *[other] coups
    }, et il y a peut-être eu une reprise.
PageBoardPicture = Le plateau. La liste des coups se trouve en dessous.
PageMoves = Coups
PageFirstMove = Début
PagePreviousMove = Reculer
PageNextMove = Avancer
PageLastMove = Fin
PageMoveNumber = Coup { $number } sur { $moves }.
PageEmptyBoard = Le plateau est vide.
PageWasGiven = { $name } a reçu une pierre de handicap en { $cell }, avec { Black }.
PageOpened = { $name } a ouvert en { $cell }, avec { Black }.
PagePlayed = { $name } a joué { $cell }, avec { $color }.
PageSwappedSides =
    { $name } a échangé et pris la pierre jouée en { $cell } par { $opener }. Désormais,
    { $swapper } joue { Black }.
PageSwappedPieces =
    { $name } a échangé et pris la pierre jouée en { $cell } par { $opener }. Elle est désormais à
    { White }, en { $mirrored }.
PageColors = { Black }, de haut en bas : { $black }. { White }, de gauche à droite : { $white }.
PageSwapMove = échange
PageKeys = Les flèches et les touches Début et Fin font défiler la partie.
PageOpener = En premier
PageSecond = En second
PagePlayedFor = Compétition
PageBoard = Plateau
PageBoardRules = { $opening ->
        [no-swap] { $size }, sans échange
        [handicap] { $size }, avec handicap
       *[swap] { $size }, avec échange
    }
PageRated = Cotée
PageYesOrNo = { $yes ->
        [true] Oui
       *[false] Non
    }
PageClock = Cadence
PageStarted = Début
PageEnded = Fin
PageLatestMove = Dernier coup
PageRecord = Le fichier de la partie
PageDownloadSgf = Télécharger le SGF
PageOpenOnHexWorld = Ouvrir sur HexWorld

## Web pages: players

PageSearchField = Nom, même incomplet
PageSearchButton = Rechercher
PagePlayersFound = Résultats : { $count }
PageRating = Cote de { $rating }, après { $games } { $games ->
        [one] partie cotée
       *[other] parties cotées
    } dans ce club.
PageLaddersAndEvents = Classements et tournois
PageRungOn = Rang { $rung } { $ladder-at }
PageRatingChart =
    La cote après chaque partie cotée, entre { $low } et { $high }, du { $first_day } au
    { $last_day }
PageNoGamesYet = Il n'y en a pas encore.
PageWaitingFirst = { $games }. Celles où { $name } a le trait viennent en premier.
PageFilterGames = Filtrer

## Web pages: events

PageNoEvents = Le club n'a encore organisé ni tournoi ni championnat.
PageEventOpen = Les inscriptions sont ouvertes.
PageEventOpenUntil = Les inscriptions sont ouvertes, et le coup d'envoi sera donné le { $day }.
PageSeasonInPlay = La saison { $season } est en cours.
PageEventInPlay = En cours.
PageEventFinished = Terminé.
PageEventCancelled = Annulé.
PageWinner = { $count ->
        [one] Vainqueur : { $names }
       *[other] Vainqueurs ex æquo : { $names }
    }
PageSeasonWinner = Victoire de la saison { $season } : { $names }
PageNoWinner = Pas de vainqueur net
PageEventClock = Chaque camp a { $clock }.
PageHowToEnter = { $is_next_season ->
        [true] Pour jouer la prochaine saison, envoyez `participer { $event }` à { $address }.
       *[false] Pour vous inscrire, envoyez `participer { $event }` à { $address }.
    }
PageSeasons = Saisons
PageSeason = Saison { $season }
PageEntries = Inscriptions : { $count }
PageSeasonEntries = Inscriptions à la saison { $season } : { $count }
PageRound = Ronde { $round } sur { $rounds }
PageNextRoundWaits = { $games ->
        [one] La ronde { $round } commencera à la fin de la dernière partie en cours.
       *[other] La ronde { $round } commencera à la fin des { $games } parties en cours.
    }
PageGamesLeft = { $games ->
        [one] Il reste une partie à terminer.
       *[other] Il reste { $games } parties à terminer.
    }
PageFirstMover = Joue en premier
PageResultColumn = Résultat
PageSecondMover = Adversaire
PageInPlay = en cours
PageNoResult = annulée
PageMovesToCome = { $places ->
        [one] À la fin, il y aura une montée et une descente entre deux divisions voisines.
       *[other]
            À la fin, il y aura { $places } montées et { $places } descentes entre deux divisions
            voisines.
    }
PageMovesProvisional =
    Les montées et les descentes sont provisoires jusqu'au début de la saison { $season }, car on
    peut encore s'inscrire ou se retirer.
PageDivision = Saison { $season }, division { $division }
PageRankColumn = Rang
PagePointsColumn = Pts
PageBuchholzColumn = Bh
PageTieColumn = CD
PageSonnebornBergerColumn = SB
PageStandingRemark = { $remark ->
        [annulled] parties non comptées
        [withdrawn] forfait
        [up] montée
       *[down] descente
    }
PageCrossTable = Grille
PageRoundColumn = R{ $round }
PageSwissWin = V{ $line }
PageSwissLoss = D{ $line }
PageBye = exempt
PageSwissLegend =
    V3 est une victoire contre la ligne 3, D3 une défaite, …3 une partie en cours et –3 une partie
    annulée. Le départage se fait au Buchholz ({ PageBuchholzColumn }), les points des adversaires
    rencontrés, puis au Sonneborn-Berger ({ PageSonnebornBergerColumn }), les points des adversaires
    battus.
PageForfeitLegend = Une étoile signale un forfait.
PageCrossTableLegend =
    1 est une victoire, 0 une défaite, … une partie en cours et – une partie annulée. Le départage
    se fait aux confrontations directes ({ PageTieColumn }), puis au Sonneborn-Berger
    ({ PageSonnebornBergerColumn }), les points des adversaires battus.
PageKnockoutRound = { $to_come ->
        [0] Finale
        [1] Demi-finales
        [2] Quarts de finale
       *[other] Tour { $round }
    }
PageNobody = personne
PageOpponentWithdrew = adversaire forfait
PageToBeDecided = à déterminer

## Web pages: errors

PageNotFound = Cette page n'existe pas
PagesAreReadOnly = Ces pages sont en lecture seule
PageFailed = Cette page ne peut pas s'afficher pour le moment
PagePastTheEnd = La liste n'est pas si longue
PageStartOfList = Le début de la liste
PageNoSuchGame = Il n'y a pas de partie { $game } à afficher
PageWhyNoGame = Une partie apparaît ici dès que les deux camps s'y sont engagés.
PageAllGames = Toutes les parties
PageNoSuchPlayer = Personne ne s'appelle « { $name } »
PageWhyNoPlayer = Cette personne a peut-être changé de nom, ou n'a pas encore joué.
PageWhichPlayer = Qui cherchez-vous sous le nom « { $name } » ?
PageSearchPlayers = Rechercher parmi les joueurs
PageNoSuchEvent = Il n'y a pas de tournoi « { $name } »
PageNoSuchSeason = Cette saison n'existe pas dans « { $event } »
PageAllEvents = Tous les tournois
PageNoSuchLadder = Il n'y a pas de classement « { $name } »
PageFrontPage = L'accueil du club
