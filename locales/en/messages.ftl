### Everything that hexpost says in mail and on the web pages, in English.
###
### The code declares each message with `messages!`, with the same name and the same variables.
### Backticks mark what can be typed, in the words of the language's commands.toml. Line breaks
### become spaces.
###
### Words must be true of what the reader sees. So any message may choose by `$part` (text or html),
### `$board` (text, upright or slanted) and `$scheme` (black or red), which are always given. Only
### the HTML part says "tap", and only a text board has symbols such as (V) and (*). Name a side with
### `{ Black }`, or with `{ BlackSide }` to add its symbol, and its edges with `{ TopToBottom }`.

## Values

Black = { $scheme ->
        [red] Red
       *[black] Black
    }
White = { $scheme ->
        [red] Blue
       *[black] White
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
        [upright] upper right to lower left
       *[other] top to bottom
    }
LeftToRight = { $board ->
        [upright] upper left to lower right
       *[other] left to right
    }
# The swap among cells, as in "c2 swap f6".
SwapInList = swap
TheLadder = { $name ->
        [main] the ladder
       *[other] the { $name } ladder
    }
Minutes = { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }
Hours = { $hours } { $hours ->
        [one] hour
       *[other] hours
    }
Days = { $days } { $days ->
        [one] day
       *[other] days
    }
DaysAndHours = { Days } { Hours }
DaysAndBonus = { $bonus ->
        [0] { Days } for the whole game
       *[other] { Days }, plus { $bonus } for each move
    }
DateAndTime = { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    } { $day } { $month } { $year }, { $time }
DayMonthYear = { $day } { $month } { $year }
WeekdayAndTime = { $weekday } { $time }
WeekdayAndDate = { $weekday } { $day } { $month }
Weekday = { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
Month = { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
JoinedWithAnd = { $first } and { $second }
JoinedWithComma = { $first }, { $second }
Percent = { $number }%
ButtonInText = { $label }: reply `{ $command }`.
# The quotation marks that a mail's text part has in place of backticks.
CommandInText = "{ $command }"

## Subjects

GameSubject = Hex game { $game }: { $first } vs { $second }
PuzzleSubject = Hex puzzle { $number } ({ $grade ->
        [easy] easy
        [medium] medium
       *[hard] hard
    })
LessonSubject = Hex lesson: { $title }
PlainSubject = Hex by mail
AccountSubject = Hex by mail: your account
LanguageSubject = Hex by mail: your language
AdoptSubject = Hex by mail: is this your address?
AlertSubject = Hex by mail: the server needs you
AnnouncementSubject = Hex by mail: news from the organiser
CoachSubject = Hex by mail: the coach
ConfirmSubject = Hex by mail: was this you?
DataSubject = Hex by mail: your data
DigestSubject = Hex by mail: your digest
GamesSubject = Hex by mail: the games
EventSubject = Hex by mail: { $event }
EventsSubject = Hex by mail: the events
HelpSubject = Hex by mail: the commands
LadderSubject = Hex by mail: the ladder
LessonsSubject = Hex by mail: the lessons
OtherAddressSubject = Hex by mail: a reply from another address
OpeningsSubject = Hex by mail: the openings
PrintSubject = Hex by mail: a board to print
QuestionSubject = Hex by mail: a question
RatingsSubject = Hex by mail: the ratings
RemindersSubject = Hex by mail: a reminder
RulesSubject = Hex by mail: the rules
SeekSubject = Hex by mail: your offer of a game
StopSubject = Hex by mail: no more mail
UnwatchSubject = Hex by mail: no longer watching
VacationSubject = Hex by mail: your vacation
PauseSubject = Hex by mail: the club's clocks

## Mail that cannot be read

MailEncrypted =
    I could not read your mail, because it is encrypted. Please send it again without encryption; a
    signature is fine.
MailOpaqueSigned =
    I could not read your mail, because its text is wrapped up in an smime.p7m file. Please send it
    again unsigned, or signed as clear text.
MailInWinmail =
    I could not read your mail, because Outlook packed its text into winmail.dat. Please send it
    again as plain text or HTML, not Rich Text.
MailTooLarge =
    I could not read your mail, because it is too large. Please send it again without attachments.
MailTooLong =
    I could not read your mail, because its text is too long. Please send it again without the
    earlier mails that it quotes.
MailTooComplex =
    I could not read your mail, because it has too many parts, or they are nested too deeply. Please
    send it again as plain text.

## Text that is no command

Usage = I could not make out that command. It goes on a line of its own, like this: `{ $example }`.
UnknownSetting = I know no such setting. Reply `set` to see yours.
UnknownAdminCommand = I know no such `admin` command. Reply `help admin` for the list.
RecordAlone =
    That looks like a game record. Send it again with `analyze`, `review` or `print` on the line
    above it.
TooManyCommands = Your mail holds more than { $limit } commands, so I carried out none of them.
BadSize =
    There is no board of size `{ $typed }`. Boards are square, from 2x2 to 26x26, and 11x11 is the
    usual one.
BadLevel = There is no level `{ $typed }`. The levels run from 1 to { $steps }.
MissingValue = The option `{ $option }` needs a value, as in `{ $example }`.
UnknownOption = I do not know the option `{ $typed }`. Send `help starting` for the list.
MistypedOption = I do not know the option `{ $typed }`. Did you mean `{ $nearest }`?
Contradiction = The options `{ $one }` and `{ $other }` do not go together. Please pick one.
ClockAgainstBot = Games against the bot have no clock, so leave `clock` out.
LevelBetweenPeople = Only the bot has levels, so leave the level out.
BadClock =
    I do not know the clock `{ $typed }`. Write it as in `clock 7+2`: from 1 to { $most_days } days,
    plus at most as many for each move.
BadDigest =
    After `set digest` comes `on`, `off` or a whole hour of the day from 0 to 23, in your time zone.
BadVacation =
    I could not tell when your vacation is, so your clocks are as they were. Write it like
    `vacation 10` for ten days, `vacation until 15 Aug` or `vacation 10 Aug to 24 Aug`. To make a
    vacation longer or shorter, send its new dates. You can book only one ahead. `vacation off` ends
    a vacation, and `cancel booking` cancels a booked one.
BadTimeZone =
    I do not know the time zone `{ $typed }`. Name a capital or another city with the same time, as
    in `set time zone Oslo`.
ZonesThatFit =
    Your mail is dated in { $offset }. If that is your local time, choose the nearest city with the
    same summer time as yours, or the offset itself, which never changes: { $commands }.

## Questions

DoubtGuess = I was not sure what you meant.
DoubtHedged = The other words in your mail made me unsure, so I would rather ask.
DoubtForeign =
    Your mail has words that I do not know, so I would rather ask. A cell alone is always played at
    once.
DoubtSignature = I could not tell whether that line was meant for me or is part of your signature.
DoubtQuoted = That stood inside the quote of my own mail, so I would rather ask.
DoubtWrapped =
    Your mail program may have broken one long line in two. If you meant two lines, send them again
    with a blank line between.
DoubtNotAlone = This cannot be undone, so I would rather ask.
DoubtTapped = A button is easily tapped by mistake, so I would rather ask.
DoubtOtherGame = I was not sure which of your games you meant.
AskToConfirm = { $is_reply ->
        [true] A reply to one of my mails to you asked for { $commands }. I could not read its From
            address,
       *[false] A mail with your address on it asked for { $commands }. It was not a reply to one of
            mine,
    } so I cannot tell that you sent it, and I have not acted on it.
AskAtOwnAddress =
    Anyone who is forwarded one of my mails could ask for this in your name, so I check with you
    first.
PasswordUnconfirmed =
    A mail with the password of your account asked for { $line }. I have not acted on it, because a
    password must now be confirmed from your own mailbox, once.
AskAboutPassword = Did you set that password? { $with_move ->
        [true] If so, I will play that move, and the password works from then on.
       *[false] If so, it works from then on, and you can send that command again.
    }
AskMove = { $mv ->
        [swap] Swap against { $opponent } in game { $game }, and take over the opening stone?
       *[other] Play { $mv } against { $opponent } in game { $game }?
    }
AskResign = Resign game { $game } against { $opponent }? That ends the game, and { $opponent } wins.
AskAbort = Call off game { $game } against { $opponent }, with no result?
AskUndo = Take back your last move against { $opponent } in game { $game }?
AskConsent = { $accepts ->
        [true] Accept
       *[false] Decline
    } { $opponent }'s { $what ->
        [undo] undo
        [abort] abort
       *[invitation] invitation
    } in game { $game }?
AskInGame = Did you mean { $line }, in game { $game } against { $opponent }?
AskPlay = Start a game against the bot, as { $line } does?
AskLeaveLadder = Leave the ladder? You would lose your rung.
AskLeaveFurtherLadder = Leave the { $name } ladder? You would lose your rung.
AskWithdraw = Leave that event, as { $line } does? You would lose your games in progress there.
AskDelete = Delete your account for good? That resigns your games, and cannot be undone.
AskSignup =
    Sign up as { $name }, with the password in that mail? Whoever knows it can then play for you.
AskAddAddress = Add { $address } to your account? Whoever reads that mailbox can then play for you.
AskStop = Stop all my mail to this address?
AskOther = Did you mean { $line }?
AskThen = After that I would carry out { $commands }.
OrElse = If you meant { $commands } instead, reply with that.
JoinedWithOr = { $first } or { $second }
AskOrganisers = Shall I pass your words on to the club's organisers?
HowToAnswer = { $is_move ->
        [true] Reply `yes` to play it, or `no`, or send another move. Nothing has been played yet.
       *[false] Reply `yes` or `no`. Nothing has changed yet.
    }
HowToConfirm = If it was you, reply `yes` and I will. If not, ignore this mail.
BoardAsItWouldBe = The board would then be:
QuestionDropped = All right, I have not done that.
StillAsking = I could not read that as an answer. Please reply just `yes` or `no`.
NothingToConfirm =
    There is nothing to confirm. If I asked you something, that was too long ago or is done, or you
    replied to another mail.

## Explanations

NoCommand = I found no move or command in your mail.
NothingTyped = I saw nothing typed at all: please write above the quoted text.
ReadAs = It starts with { $line }.
UnreadLine = I found no move or command in the line { $line }.
# After an unknown name. $name is a player or an event, and $line is the command with that name.
DidYouMean = Did you mean { $name }? Then reply { $line }.
HowToChat = If your words were only meant for { $opponent }, send them again after `say`.
UnknownMail =
    I have no record of the mail that you answered, so I have not acted on your reply. The server
    may have been restored from a backup. These are your games as I have them:
# These two follow `Said`. The next paragraph says whose move it is.
NoMovePlayed = I found no move in your mail.
CellNotPlayed = I took { $cell } for talk. To play it, reply `{ $cell }`.
IfYouMeant = I was not sure what you meant, and it cannot have been { $line }.

## A reply from another address

SentElsewhere =
    You answered a mail that I sent to another address, so I have not acted on your reply.
AskedKnownAddress =
    I have written to that address, to ask whether this one is yours too. One `yes` to that mail
    does what `add address` does, and then you can play from both.
HowToAddAddress =
    If both addresses are yours, reply from the other one. From there, `add address` and this
    address lets you play from both.
AskAboutNewcomer =
    A reply to one of my mails to you came from { $address }. Is that your address too? Reply `yes`
    to add it to your account. If it is not yours, ignore this mail.
ThenTheirMove = With your `yes` I will also play the move in that reply: `{ $line }`.

## Intake

FirstSteps =
    Reply `play` to start a game of Hex, `learn` for a lesson, `games` to list yours, or `help`.
Unchanged = Nothing has changed.
Skipped = Because of that I left out `{ $line }`.
NotPermitted = That command is not open to you.
NoGame = You have no game in progress.
NoSuchGame = You have no game with the number { $game }.
WhichGame =
    I cannot tell which game you mean. Reply to that game's mail, or give its number, as in
    `{ $example }`.
NotAboutGame =
    That mail was not about a game of yours. To do this in one, give its number, as in
    `{ $example }`.
Resumed = Welcome back. Mail to this address is on again. Reply `games` to see how your games stand.
WritingOnceMore =
    My mail to you kept coming back undelivered, so I had stopped writing. It is on again now. Reply
    `games` to see how your games stand.
FallingSilent =
    In case I am talking to an automatic responder, I will now stay quiet until you send a move or a
    new command that I can carry out.
ReachOperator = To reach the person who runs this server, write to { $address }.
ReachOrganiser =
    This server names no operator, so for a person's help, ask whoever told you about the club.
TooManyMails = You have reached the limit of { $limit } { $limit ->
        [one] mail
       *[other] mails
    } an hour. I have not acted on this one, and will ignore any more over the limit. Please send it
    again after { $until }.
ProveAddress =
    You have never replied to a mail of mine, so I cannot be sure that you want them, and this is
    the last for today. Reply to it once, with `games` for example, to lift that limit for good.

## A game's board

Primer =
    In Hex, two players take turns to put one stone on any empty cell. Stones never move. Whoever
    first links their two edges of the board with an unbroken chain wins.
PrimerOnSwap =
    Your opponent may take over your first stone (the swap rule), so open modestly, near an edge.
TheyPlayed = { $name } played { $cell }.
TheySwapped = { $name } swapped, so the stone on { $cell } is now theirs.
YourMove = It is your move.
YourMoveBy = It is your move, by { $deadline }.
TheirMove = { $name } is to move.
WaitingForAcceptance = Waiting for { $name } to accept.
AcceptOrDecline = Reply `accept` to play, or `decline`.
OverWithoutResult = The game is over, with no result.
YouWin = { $ending ->
       *[connection] You win! Your chain is complete.
        [resignation] You win! { $loser } resigned.
        [timeout] You win! { $loser } ran out of time.
        [adjudication] You win! The organiser has given you the game.
    }
TheyWin = { $ending ->
       *[connection] That completes the chain, and { $winner } wins.
        [resignation] { $you_lost ->
            [true] You resigned, so { $winner } wins.
           *[false] { $loser } resigned, so { $winner } wins.
        }
        [timeout] { $you_lost ->
            [true] You ran out of time, so { $winner } wins.
           *[false] { $loser } ran out of time, so { $winner } wins.
        }
        [adjudication] The organiser has decided the game, and { $winner } wins.
    }
WonElsewhere = { $you ->
        [true]
            The organiser has recorded your win in this game, which was played elsewhere on
            { $day }.
       *[false]
            The organiser has recorded that { $name } won this game, which was played elsewhere on
            { $day }.
    }
YouOfferedUndo = I have asked { $name } whether you may take back { $moves }.
YouOfferedAbort = I have asked { $name } whether you may call off the game, with no result.
TheyOfferUndo =
    { $name } asks to take back { $moves }. Reply `accept` or `decline`, or just play on.
TheyOfferAbort =
    { $name } asks to call off the game, with no result. Reply `accept` or `decline`, or just play
    on.
YourRole = { $board ->
        [upright] You are { $side } and link the edges marked { OwnEdge }.
       *[other] You are { $side } and link { $edges }.
    }
PromptMove = { $part ->
        [html] { $board ->
            [text] To move, tap a dot and send, or reply with its letter and number.
           *[other] To move, tap a cell and send, or reply with its letter and number.
        }
       *[text] To move, reply with a column letter and a row number, written together.
    }
PromptSwap = Or, this once, reply `swap` to take over the first stone.
PromptSwapAlone = This once, you may reply `swap` to take over the first stone.
PromptOtherCommands = { $against_bot ->
        [true] You can also reply `hint`, `undo`, `resign`, `rules` or `help`.
       *[false] You can also reply `undo`, `resign`, `rules` or `help`.
    }
PromptWaiting = You will get a mail when it is your move.
PromptInvitation = { $opens ->
        [true] You will move first.
       *[false] You will move second.
    } Each player has { $clock }. The invitation is open until { $until }.
PromptWithdraw = Reply `abort` to withdraw it.
NextGameButton = { $against_bot ->
        [true] Next game
       *[false] Play again
    }
ReviewButton = { $has_lost ->
        [true] See what went wrong
       *[false] See how the game went
    }
PromptOnlooker = To follow this game, or to stop, reply `watch { $game }` or `unwatch { $game }`.
# A list such as "11x11, swap, clock 7+2, rated". It is the `$terms` of a game or of an offer.
GameTerms = { $size }, { $opening ->
       *[swap] swap
        [swap-pieces] swap pieces
        [no-swap] no swap
        [handicap] handicap
    }, { $clock ->
        [none] no clock
       *[other] clock { $clock }
    }, { $is_rated ->
        [true] rated
       *[false] unrated
    }
DetailTerms = Game { $game } is { $terms }
DetailPlayedFor = { $terms }, for { $purpose }
DetailSides = { BlackSide }: { $black }; { WhiteSide }: { $white }
DetailClocks = Clocks: { $first }; { $second }
WithTimeLeft = { $text }, { $left } left
DetailBonusReserve = Time that your moves can still earn: { $left }
DetailVacationReserve = Vacation left in this game: { $left }
DetailVacation = Clock stopped for vacation until { $until }
DetailPaused = Clock stopped by the organiser until { $until }
DetailDigest = Clock stopped until the board is sent, by { $until }
DetailDeadline = Next move due by { $deadline }
DetailMove = Move { $number }: { $moves }
DetailMoves = Moves { $from }-{ $to }: { $moves }
DetailChain = Winning chain: { $cells }
HexWorldLink = Try out moves on HexWorld
OwnEdge = YOU
BoardPicture =
    A picture of the { $size } board. If you cannot see it, reply "set pictures off" to get boards
    as text.
TapThisBoard = Tap a cell above, and send.
ShowThisBoard = Open game
HtmlIsShortened = This mail is too long to show in full. Its plain text has the rest.
# The last line of each mail. The key follows these words.
BeforeReplyKey = Your private reply key is
ChartPicture = The winning chances after each move
ProgressPicture = The bot's level in each of your games

## Starting a game

NewGame = Here is your new game against { $opponent }.
FirstGameWithSwap =
    Now that you have won, this game has the swap rule: your opponent may take over your first stone, so do
    not open in the centre.
FirstLargerBoard = The board has grown to { $size }, so a chain needs more bridges and more planning.
FirstUsualBoard = The board is now { $size }, which is the usual size for Hex.
TooManyGames =
    You already have { $limit } such games in progress, which is the limit. Finish or resign one
    first.
NoSuchLevel = There is no level `{ $level }`. The levels run from 1 to { $steps }.
ExtraLevels = This club also has { $levels }.
TooLargeForLevel =
    The level { $level } plays on boards up to { $largest }. Add a size, as in `play level
    { $level } size { $side }`.
NotOver = This game is still going. Finish it first, or reply `play` for another beside it.
TooEarlyToRetry = This game is still going, and `retry` is for a finished one.
NoMoveZero = Moves count from 1, as in `retry 14`.
Retrying = Here is game { $game } again, from before move { $number }, against { $opponent }.
PlayingFromPosition = Here is a new game from that position, against { $opponent }.
PositionIsWon =
    That position has a complete chain already. To play from before move 14, say, send `retry 14`
    with the record.
PositionUnreachable =
    No game can reach that position, because the side that is to move has too many stones or too
    few. I can analyse it, but not play from it.
PositionHasOtherRules =
    A game from a position keeps that position's board size and opening. You can choose the level
    and your side.

## The bot and its levels

DialSubject = Your Hex opponent
StatsSubject = Your Hex record
TheBot = { $starts_sentence ->
        [true] The bot
       *[false] the bot
    }
TheBotAtLevel = the bot (level { $level })
# It stands in place of the name of a player who has deleted their account.
ErasedPlayer = deleted-{ $number }
DialIntroduction = It gets stronger as you win, up to level { $steps }.
NotAgainstBot =
    `easier` and `harder` are for the bot, so I have changed nothing. To tell your opponent, put
    `say` before your words.
DialFollowed = { $up ->
        [true] The bot moves up to level { $level } for your next game.
       *[false] The bot moves down to level { $level } for your next game.
    }
DialTurned = { $up ->
        [true] The bot goes up to level { $level } for your next game,
       *[false] The bot goes down to level { $level } for your next game,
    } and follows your results from there. A game in progress keeps its level.
DialAtEnd = { $up ->
        [true] The bot is at level { $level }, and plays no better.
       *[false] The bot is at level { $level }, and has none gentler. During a game, `hint` gets you my help.
    }
HandicapButton = { $gives ->
        [true] Give the bot a head start
       *[false] Play with a head start
    }
NewGameButton = New game
BotResigns =
    Your edges are as good as joined through the marked cells. { $template_row ->
        [2] Each gap has two ways across, so if I take one, you take the other.
       *[other]
            Each gap has two ways across, and I cannot block the larger patch at the edge
            either (`learn row{ $template_row }`).
    } To play it out all the same, reply `retry { $game }#{ $next_move }`.
BotClaimsWin =
    I have proved that I win from here. You are welcome to play on. Or reply `review` to see where
    it turned, or `rematch` to give this game up and start another.
BotStoodIn =
    The engine { $engine } gave no move, so my own engine played this one, at level { $level }.
BotWaits =
    This position is too like your game { $game } against a person, and my move would be advice on
    it. So I wait, and will move when that game is over. Until then you can `undo` and go another
    way, or `play` a new game.
StatsStep = You meet the bot at level { $level } of { $highest }.
StatsNoStep = The bot does not know your level yet. Reply `play level auto` to find it.
StatsNoGames = You have not finished a game yet.
StatsOpponent = { $size }, { $opponent }
StatsPeople = people
StatsScore = won { $won }, lost { $lost }
StatsLegend =
    The chart has the bot's level in your latest games, oldest first. { $board ->
        [text] A win is a plus, and a loss a minus.
       *[other] A win is white, and a loss red.
    }

## Invitations

InvitationSent = I have sent your invitation to { $name }.
Invited = { $stranger ->
        [true]
            { $name } invites you to play the board game Hex by e-mail. If you do not answer, you
            will get no more invitations.
       *[false] { $name } invites you to a game.
    }
InvitationAccepted = { $you ->
        [true] You accepted, and the game has begun.
       *[false] { $name } accepted, and the game has begun.
    }
InvitationDeclined = { $you ->
        [true] You declined the invitation.
       *[false] { $name } declined the invitation.
    }
InvitationWithdrawn = { $you ->
        [true] You withdrew the invitation.
       *[false] { $name } withdrew the invitation.
    }
InvitationExpired = The invitation has expired without an answer.
NoSuchPlayer =
    I know no player called { $name }. Reply `players` for names, or challenge a mail address.
WhichPlayer =
    `{ $typed }` fits { $names }. Please send the command again, with more of the name.
AndOthers = { $count } others
TakesNoInvitations = { $name } takes no invitations from you.
PairedByOrganiser = The organiser has paired you with { $opponent }.
BadAddress = That is not a plain mail address that I can write to.
Yourself = You cannot play against yourself.
NeitherIsYou = One of the two names must be your own, which is { $name }.
AlreadyInvited = You already have an invitation open with that player, as game { $game }.
HasLeft = That player has deleted their account.
CannotInvite =
    I cannot invite that person: they have left an invitation unanswered, or want no mail from me.
TooManyInvitations =
    You have sent as many invitations as I allow in a day. Please try again tomorrow.

## Seeks

Seeking =
    Your offer of a game ({ $terms }) is open until { $until }. It starts as soon as somebody seeks
    the same.
OtherSeeks = To take up somebody else's offer instead, send its line:
SeeksDropped = I have withdrawn { $count } open { $count ->
        [one] offer
       *[other] offers
    }.
SeekExpired = Nobody took up your offer of a game ({ $terms }), and it has expired.
TooManySeeks =
    You already have { $limit } open offers, which is the limit. Reply `seek off` to withdraw them.

## Moves

Played = You played { $cell }.
Swapped = You swapped, so the stone on { $cell } is now yours.
MayRetract =
    If that is not the move you meant, reply `undo` within an hour, before your opponent moves.
LastReceipt =
    From now on a plain move gets no receipt: I write when it is your turn. To keep them, reply `set
    receipts on`.
NotYourTurn = It is not your turn.
GameOver = This game is over.
NotBegun = This game has not begun, because the invitation is still open.
OpponentOpens =
    Your opponent makes the first move of this game. Reply `accept`, and you will get the board when
    it is your turn.
OlderBoard =
    You answered an older board, and the game has changed since. Here is the current one: please
    reply to this mail.
WrongMoveNumber = You wrote that this is move { $claimed }, but it would be move { $actual }.
OtherSwap = That is not this game's form of swap. Reply just `swap` to use the one it has.
OffBoard = That cannot be played: { $cell } is off the board, which runs from a1 to { $last }.
Illegal = That cannot be played: { $why }.
BadLine = That line cannot be played, because at step { $step }, { $why }.
IllegalAfterEnd = the game is over
IllegalOffBoard = { $cell } is off the board
IllegalTaken = { $cell } is already taken
IllegalNoSwap = this game has no swap
IllegalLateSwap = a swap is only allowed as the second move of a game
Rated = { $provisional ->
        [true] Your rating goes from { $old } to { $new }, and is still provisional.
       *[false] Your rating goes from { $old } to { $new }.
    }
GivenUpEarly = It was given up before both had moved, so it is not rated.

## Undo and abort

OfferAccepted = { $offer ->
        [undo] { $you ->
            [true] You agreed to the undo.
           *[false] { $name } agreed to the undo.
        }
       *[abort] { $you ->
            [true] You agreed.
           *[false] { $name } agreed.
        }
    }
OfferDeclined = { $offer ->
        [undo] { $you ->
            [true] You declined the undo.
           *[false] { $name } declined the undo.
        }
       *[abort] { $you ->
            [true] You declined to call off the game.
           *[false] { $name } declined to call off the game.
        }
    }
TookBack = Taken back: { $moves }.
Retracted = { $name } has taken back a move that I may have misread.
Aborted = The game is called off.
CancellingIsResigning = { $ladder ->
        [true] Cancelling a ladder game is resigning it.
       *[false] Cancelling a game of an event is resigning it.
    }
NothingOffered = There is nothing for you to accept or decline.
NothingToUndo = You have no move to take back.
OfferPending = There is already a request in this game, which has to be answered first.
TooManyOffers = You have asked for that often enough for one day.

## Conditional moves

ConditionalMoves = Your conditional moves, which nobody else can see, are now { $lines }.
NoConditionalMoves = You have no conditional moves in this game now.
PlanPlayed = Your opponent's move was { $theirs ->
        [swap] swap
       *[other] { $theirs }
    }, so I played your conditional move { $answer ->
        [swap] swap
       *[other] { $answer }
    }.
PlanDropped = The game has left your conditional moves, so I have dropped them.
PlanOnOwnTurn =
    Conditional moves are for when your opponent is to move. Make your move first: it can be the
    line above, in the same mail.
TooManyPlans =
    You may have { $limit } lines of conditional moves in a game. Reply `if off` to start afresh.

## Notes

NoteKept = I have kept your note.
NoteDropped = You have no note in this game now.
NoteTooLong = A note may have { $limit } characters, and this one has more. I have not kept it.
YourNote = Your note, which nobody else can see:

## Several games

NextGame = { $waiting ->
        [one] This is the only game that waits for you.
       *[other] This is the next of { $waiting } games that wait for you.
    }
NoGameWaits = No game waits for you just now.
OverviewDone = I have carried out your reply in { $games } { $games ->
        [one] game
       *[other] games
    }.
OverviewWaiting = { $games ->
        [one] One game below waits for you.
       *[other] { $games } games below wait for you.
    }
OverviewFirstDue = Game { $game } is due by { $deadline }.
OverviewNothingWaits = Here is how your games stand. None of those below waits for you.
OverviewPrompt = To move, reply with a line for each game: its number, a colon and the cell.
SectionTitle = Game { $game }, { $players }

## Chat

ChatFrom = { $name } says:
Said = I have passed on what you said.
BotIsMute = The bot does not chat.
NothingSaid = There is nothing after `say`. Put your words on the same line.
TakesNoChat = Your opponent takes no chat from you, so I have not passed that on.
TooMuchChat = I did not pass that on, because you have reached today's limit on chat.

## Clocks and vacation

Reminder = A reminder: you have { $left } left to move.
Reminders = A reminder: your time is running short in { $games } games.
DiedEarly = Time ran out before the second move, so this game does not count.
NeverOpened = The challenger never made a move, so the challenge is forfeited, and not rated.
NeverDefended = The defender never made a move, so the game counts for the rung and is not rated.
NoShow = Time ran out before both had moved, so this is a forfeit, and is not rated.
DoubleNoShow = Neither player has turned up, so neither gets a point for this game.
NotRated = This game is not rated: of several losses on time in a row, only the first is.
Lapsed = This game has lapsed after { Days } without a move.
BoardAgain =
    My last mail about this game did not reach you, so here is the board again. Your clock has stood
    still in the meantime.
BoardsAgain =
    My last mail about these games did not reach you, so here are the boards again. Your clocks have
    stood still in the meantime.
WritingAgainSubject = Hex by mail: does this reach you?
WritingAgain =
    Some of my mail to you has come back undelivered, so I am trying again. If you can read this,
    all is well. Reply `games` to see whether you have missed anything.
MovedToOtherAddress =
    My mail to { $address } comes back undelivered, so I now write to this address of yours.
OpponentUnreachable = { $is_stopped ->
        [true] { $name } has asked for no more mail from me,
       *[false] My mail does not reach { $name } just now,
    } so their clock stands still. That can take until { $until }. If I cannot reach them by then,
    this game goes to you, unrated.
OpponentIsBack = My mail reaches { $name } again, and their clock is running.
InvitationUndelivered =
    Your invitation could not be delivered. If the address was mistyped, reply `abort` and send it
    again.
ForfeitedUnreachable = I have waited in vain to reach { $name }, and the time for that is up.
UnreachableNotRated = A game that ends in this way is not rated.
NeitherReachable = My mail reaches neither player, so this game does not count.
LateBounce =
    I have only now heard that the last board of game { $game } never reached { $name }, who lost it
    on time. That game is no longer rated.
OpponentAbsent =
    { $name } has stopped answering, so I have put them on vacation. Unless they move, their time
    runs out on { $until }.
VacationBegan =
    You are on vacation, and your clocks are stopped until { $until }. That leaves { $left } for
    this year. To come back early, reply `vacation off`.
AutomaticVacation =
    Your time has run out, so I have put you on vacation until { $until }. Any move ends it. That
    leaves { $left } of vacation this year, and then you lose on time.
VacationEnded =
    Your vacation is over, and your clocks are running. You have { $left } of it left for this year.
NothingBooked = You have no vacation booked ahead. To end one that has begun, reply `vacation off`.
NotTheBookedDays = You have no booking from { $first } to { $last }.
WouldStopClocks = Your clocks would then be stopped from now until { $until }.
WouldReplaceVacation = At present they are stopped until { $until }.
WouldEndVacation = Your vacation would end now.
WouldBook = Your vacation would be booked from { $first } to { $last }, both days included.
WouldCancelBooking =
    The vacation that you have booked from { $first } to { $last } would be cancelled.
EventCutsVacation =
    { $event } limits vacation, though. In game { $game } it stops your clock for only { $covered },
    and not { $wanted }. After that your clock runs whenever it is your turn, and you can lose on
    time.
EventsWaitOneWeek =
    An event cannot wait so long: in this game your time runs out when this vacation ends. If you
    need longer, reply `vacation` and a number of days.
ChallengeRunsOn =
    You have not opened your ladder challenge in game { $game }, and vacation does not stop that
    clock. Make your first move by { $deadline }, or the challenge is forfeited.
NoAllowanceLeft = no days
VacationTooLong = You have only { $days } whole days of vacation left this year.
NotOnVacation = You are not on vacation.
VacationLastDay = The last day of your vacation is { $last }.
VacationBooked =
    Your vacation is booked from { $first } to { $last }, both days included, in the time zone
    { $zone }. Your clocks run until it starts. That leaves { $left } for { $year }. To change it,
    send other dates. To cancel it, reply `cancel booking`.
BookingCancelled = The vacation that you had booked from { $first } to { $last } is cancelled.
BookingStands =
    Your vacation from { $first } to { $last } is still booked. To cancel it, reply
    `cancel booking`.
DatesTooLong =
    A vacation from { $first } to { $last } is too long: you have { $left } left for { $year }.
NoSuchDates =
    I cannot find those days in the coming year, so I have booked nothing. Please check each day,
    month and weekday.
AmbiguousDates =
    I cannot tell which number is the month, so I have booked nothing. Please reply { $one } or
    { $other }.
VacationEndedInPause =
    Your vacation is over, and you have { $left } of it left for this year. The organiser has
    stopped everyone's clocks until { $until }.
YourClocksPaused =
    The organiser has stopped all your clocks until { $until }. This uses up none of your vacation,
    and you keep your games and your rung. You need not do anything, but you can still move. To come
    back early, reply `vacation off`.
YourPauseEnded = The organiser has ended your pause. Reply `games` to see when your moves are due.
OpponentPaused =
    { $name } is away, and the organiser has stopped their clocks until { $until }. Your own clocks
    are not affected.
ClubPaused =
    The organiser has stopped everyone's clocks until { $until }. This uses up none of your
    vacation, and you can still move. After that, each clock goes on from where it stood.
ClubPauseEnded =
    The organiser has ended the club's pause. Reply `games` to see when your moves are due.

## Looking at games

EarlierBoard = This was the board after { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
Previewing = This is only a preview, after { $moves }. Nothing has been played.
RealBoard = Here is the game as it really stands.
NoSuchMove = The last move of this game is number { $last }.
RecordAttached = The game's record is attached, as an SGF file that Hex programs can open.
Printed =
    The { $size } board is attached, for { $paper } paper. Printed at its actual size, each cell is
    { $millimetres } mm across. For another sheet, add `a4`, `letter` or `legal` to the command.
Watching = You are now watching this game.
NoLongerWatching = You are no longer watching that game.
NotWatching = You are not watching that game.
OwnGame = You play in this game, so you get its moves anyway.
WatchingTooMany = You are already watching { $limit } games, which is the limit.
NoGames = There are no games to list. Reply `play` to start one.
GamesHint = To see one of them, reply with its number, as in `show 12`.
RowTitle = Game { $game }
RowSummary = { $players }, { $size }, { $moves } { $moves ->
        [one] move
       *[other] moves
    }: { $state }
RowElsewhere = { $players }, { $size }: { $state }
RowAgainst = against { $name }
RowVersus = { $first } vs { $second }
RowYourMove = your move
RowTheirMove = { $name } to move
RowNoResult = no result
RowInvitation = { $you ->
        [true] invitation from you
       *[false] invitation from { $name }
    }
RowWon = { $you ->
        [true] you won
       *[false] { $name } won
    } by { $ending ->
        [connection] connection
        [resignation] resignation
        [timeout] timeout
        [forfeit] forfeit
       *[adjudication] adjudication
    }
RowWonElsewhere = { $you ->
        [true] you won, played elsewhere
       *[false] { $name } won, played elsewhere
    }

## The ladder and the ratings

Joined = You have joined { $ladder }, on rung { $rung }.
Left = { $games ->
        [true]
            You have left { $ladder }. Your ladder games go on, and a challenger who beats you takes
            your last rung.
       *[false] You have left { $ladder }.
    }
AlreadyOnLadder = You are already on { $ladder }, on rung { $rung }.
NotOnLadder = You are not on { $ladder }. Reply `{ $command }` to enter it.
LadderGame =
    This is a ladder game: { $challenger } challenges for rung { $rung }. Here, `abort` means
    resigning.
RungKept = On { $ladder }, you stay on rung { $rung }.
RungChanged = { $up ->
        [true] On { $ladder }, you have moved up from rung { $from } to rung { $to }.
       *[false] On { $ladder }, you have moved down from rung { $from } to rung { $to }.
    }
RemovedForTimeouts = You have run out of time in { $games } { $games ->
        [one] game
       *[other] games
    } in a row, so I have taken you off { $ladder }. Reply `{ $command }` to start again.
IdleWarning =
    I have not heard from you for a long time. To keep your rung on { $ladder }, reply to this mail
    within { Days }. Any words will do.
RemovedForIdleness =
    I have taken you off { $ladder } after a long silence. Reply `{ $command }` to start again.
Unchallengeable = You cannot challenge { $name }: { $why }.
ObstacleNotOnLadder = they are not on { $ladder }
ObstacleNotAbove = you may only challenge someone above you
ObstacleOutOfReach = from rung { $from } you can reach up to rung { $highest }
ObstacleAlreadyPlaying = you two are already playing a ladder game
ObstacleYouAreAway = you are on vacation
ObstacleTheyAreAway = they are on vacation
ObstacleUnreachable = my mail does not reach them just now
ObstacleTooSoon = you two have only just played, and must wait until { $until }
ObstacleTooManyOut = you have reached the limit of challenges in progress, which is { $limit }
ObstacleTooManyIn = they have reached the limit of games to defend, which is { $limit }
LadderEmpty = Nobody is on { $ladder } yet.
FurtherLadderTitle = This is { $ladder }.
OtherLadders = The club has other ladders too. To see one, reply with its line:
OtherLadder = { $ladder }, on { $size }x{ $size }
NoSuchLadder =
    There is no ladder called { $name }. Reply `ladder` for the main one and a list of any others.
LadderRowYou = { $player } (you)
LadderRowOpen = { $player } (you may challenge)
LadderRowClosed = { $player } (not now: { $why })
LadderHowToJoin = Reply `{ $command }` to enter at the bottom.
LadderHowToChallenge = To start a game for a rung, reply for example `{ $command }`.
LadderNobodyToChallenge = There is nobody for you to challenge just now.
HistoryTitle = Your latest changes
HistoryMoved = { $when }: from rung { $from } to { $to }
HistoryJoined = { $when }: joined on rung { $to }
HistoryLeft = { $when }: left
RatingsEmpty = Nobody has played a rated game yet.
RatingsRow = { $name } { $rating }, { $games } { $games ->
        [one] game
       *[other] games
    }
ListIsCut = These are { $shown } of { $total } players.
ProvisionalLegend = A question mark is a provisional rating, from few games.

## Events

EventFormat = { $format ->
        [round-robin] Round robin
        [double-round-robin] Double round robin
        [swiss] Swiss tournament
        [knockout] Knockout
       *[league] League
    }
EventHowPlayed = { $format ->
        [round-robin] It is a round robin: you play each of the others once, all at the same time.
        [double-round-robin]
            It is a double round robin: you play each of the others twice, all at the same time.
        [swiss]
            It is a Swiss tournament: in each round you play someone new who has about as many
            points as you.
        [knockout] It is a knockout: you play one game at a time, until you lose.
       *[league]
            It is a league: each season you play everyone in your division, all at the same time,
            and then the best go up and the last go down.
    }
EventPace = The games are rated, on { $size } with the swap rule. Each player has { $clock }.
EventTotalLimit = { $you ->
        [true] With all bonuses you have at most { Days } for a game.
       *[false] In a game, each player has at most { Days } in all.
    }
EventVacationLimit = { $you ->
        [true] Vacation stops your clock for at most { Days } in a game.
       *[false] Vacation stops a player's clock for at most { Days } in a game.
    }
EventNoVacation = A vacation that is asked for during a game does not stop its clock.
EventStartsAt = { $season ->
        [1] It starts on { $when }.
       *[other] Season { $season } starts on { $when }.
    }
EventStartsOnWord = It starts when the organiser says so.
EventAwaitsEntries = Season { $season } is open for entries.
EventAbout = { $format } on { $size }.
EventInPlay = Now playing { $stage }, with { $to_play } { $to_play ->
        [one] game
       *[other] games
    } in progress.
EventWasCancelled = It was cancelled.
LeagueWasStopped = It was stopped during season { $season }.
EventHasEnded = Its games are over.
EventWon = { $season ->
        [0] { $event } is over, and was won by { $winners }.
       *[other] Season { $season } of { $event } is over, and was won by { $winners }.
    }
EventOverWithoutWinner = { $season ->
        [0] { $event } is over, with no clear winner.
       *[other] Season { $season } of { $event } is over, with no clear winner.
    }
StageRound = round { $round } of { $rounds }
StageKnockout = { $to_come ->
        [0] the final
        [1] the semi-finals
       *[other] round { $round }
    }
StageSeason = season { $season }
StageDivision = division { $division } of season { $season }
StageAllGames = the only round
EventGame = Here is your game against { $opponent } in { $event }, for { $stage }.
EventGameReplayed = It is a replay, since your game ended without a result.
EventGameIsRematch = You have met before, but the round could not be paired without a rematch.
EventAbortIsResigning = Here, `abort` means resigning.
EventBye = { $is_paid ->
        [true] In { $event } you have a bye for { $stage }, which gives you a point.
       *[false] In { $event } you have a bye for { $stage }, and go through without playing.
    }
EventWalkover =
    Your opponent for { $stage } has left { $event }, so you win that match without playing.
EventPosition = In { $event } you have { $points } { $points ->
        [one] point
       *[other] points
    }, and are in place { $rank } of { $players }.
EventAwaitsRound = The next round starts when the other games have ended.
KnockoutPosition = { $state ->
        [out] You are out of { $event }. I will tell you who wins it.
        [playing] You are still in { $event }, and your next game has begun.
       *[waiting] You go through in { $event }. Your next game starts once your opponent is known.
    }
NextSeasonDivision = { $movement ->
        [up] You go up to division { $division }.
        [down] You go down to division { $division }, unless a place comes free.
       *[stays] You are entered for division { $division }.
    } If you would rather not play, reply `withdraw { $event }`.
NextSeasonNotEntered = You are not entered for it. To play, reply `enter { $event }`.
StandingsTitle = { $state ->
        [playing] Standings so far
        [over] Final standings
       *[stopped] Standings when it was stopped
    }
SeasonStandingsTitle = { $state ->
        [playing] Season { $season }: standings so far
        [over] Season { $season }: final standings
       *[stopped] Season { $season }: standings when it was stopped
    }
DivisionTitle = Division { $division }
StandingRow = { $you ->
        [true] { $name } (you)
       *[false] { $name }
    }, { $points } { $points ->
        [one] point
       *[other] points
    }
StandingRowTied = { $row } (tie-breaks { $first } and { $second })
StandingRowWith = { $row }, { $remark ->
        [withdrawn] withdrawn
        [up] goes up
       *[down] goes down
    }
KnockoutRow = { $you ->
        [true] { $name } (you)
       *[false] { $name }
    }, { $state ->
        [winner] the winner
        [in] in { $stage }
        [withdrawn] withdrawn
       *[out] out in { $stage }
    }
TieBreaks = { $format ->
        [knockout] The order is by how far each has got.
        [swiss]
            Ties go by the points of each player's opponents, and then of those whom they beat.
       *[other]
            Ties go by the games between the tied players, and then by the points of those whom they
            beat.
    }
UnplayedRoundsInTieBreaks =
    A round without a played game counts as an opponent with the player's own points, but no more
    than the paired opponent counts or, if there was none, half a point for each round so far. A
    withdrawn opponent gets half a point for each later round.
SeedsDecideMovement =
    Of players who still share a place, the higher seed goes up first and down last. Seeds follow
    the season before, and for newcomers their rating.
GamesAnnulled = The games of { $names } do not count, since they played fewer than half of them.
NoEvents = The club has no tournament or league just now.
EventRow = { $is_entered ->
        [true] { $about } You are in it.
       *[false] { $about }
    }
HowToEnter = To take part, reply `enter { $event }`.
HowToSeeStandings = To see who plays and how they stand, reply for example `standings { $event }`.
HowToWithdraw = If you would rather not play, reply `withdraw { $event }`.
EntriesSoFar = { $count ->
        [0] Nobody has entered yet.
        [one] So far { $names } has entered.
       *[other] So far { $count } have entered: { $names }.
    }
EnteredEvent = { $by_organiser ->
        [true] The organiser has entered you in { $event }.
       *[false] You have entered { $event }.
    }
StartWillBeAnnounced = I will write to you when it starts.
EnteredLate =
    It has started, so you join with no points in round { $round } of { $rounds }. I will send your
    board when the current round has ended.
BackInEvent = You are back in { $event }, and will be paired in its next round.
AlreadyEntered = { $you ->
        [true] You are in { $event } already.
       *[false] { $name } is in { $event } already
    }
EntriesClosed = { $is_over ->
        [true] { $event } is over.
       *[false] { $event } has started, and takes no more players.
    }
AskToEnterLate =
    { $event } has started, but the organiser can still add you for round { $round }. To ask for
    that, reply `organiser Please add me to { $event }`.
AskToBeLetBack =
    The organiser has taken you out of { $event }, and only they can enter you again. To ask for
    that, reply `organiser Please add me to { $event }`.
EventIsFull = { $event } is full, with { $limit } players.
Withdrawn = { $games ->
        [0] You have withdrawn from { $event }.
        [one] You have withdrawn from { $event }, and resigned your game there.
       *[other] You have withdrawn from { $event }, and resigned your { $games } games there.
    }
NotInEvent = You have nothing to play in { $event }, so there is nothing to withdraw from.
LeftEvent = { $you ->
        [true] You are out of { $event }, so this game goes to your opponent.
       *[false] { $name } has left { $event }, so this game goes to you.
    }
ForfeitNotRated = This game is not rated.
LeaversGamesAnnulled =
    Under half of the leaver's games were played, so none of them counts for the standings.
StandingsCorrected = The organiser has corrected a result, and these are the standings now.
MatchWithdrawn = The organiser has corrected an earlier result, so this match is taken back.
NoShowDropped =
    Since you have not turned up, I will not pair you again in { $event }. To come back, reply
    `enter { $event }`.
PlayerWithdrew = { $name } has withdrawn from { $event }.
PlayerDroppedAsAbsent = { $name } has not turned up in { $event }, and will not be paired again.
DropoutsAreInStatus =
    You need not do anything. I write about this at most once a day for each event, and
    `admin status` lists all who have dropped out.
DropoutsOfEvent = { $event } ({ $count }): { $names }
RemovedFromEvent = The organiser has taken you out of { $event }.
EventCancelled = The organiser has cancelled { $event }.
LeagueStopped = The organiser has stopped { $event }. The table of season { $season } is its last.
EventRescheduled = The organiser has set a new date for { $event }.
EventPostponed = { $event } has fewer than two players, so its start is put off until { $until }.
EventLacksPlayers = { $event } still has fewer than two players, so it is called off.
NoSuchEvent = There is no event called { $name }. Reply `events` for the list.
NameTheEvent = Add the name of the event. Reply `events` for the list.
WhichEvent = That fits { $names }. Give the event's whole name.

## Accounts

Renamed = Your name is now { $name }.
BadName =
    A name has 2 to 40 letters, digits, spaces, dots, dashes or apostrophes, and starts and ends
    with
    a letter or a digit.
NameTaken = The name { $name } is taken, or looks too much like one that is.
NameIsATitle = Only an organiser may have that name.
SettingSaved = That setting is saved.
# $name is what this very language calls itself, so a translation may spell it out instead.
LanguageChosen = From now on I write to you in { $name }.
YourLanguage = I write to you in { $name }. You can choose any of these languages.
UnknownLanguage = I do not know that language.
LanguageNeedsReply = To change your language, send that again in reply to this mail.
# Each of the other languages follows, in its own words.
OtherLanguages = Would you prefer another language?
ProfileLanguage = Language
ProfileName = Name
ProfileBulletin = Bulletin
ProfileAnnouncements = Announcements
ProfilePublic = Public
NameOnPages = { $is_shown ->
        [true] on: the club's web pages show your name
       *[false] off: members see your name, and the web pages do not
    }
ProfileBlocked = Blocked
ProfileAddress = Address
ProfileRating = Rating
ProfileReceipts = Receipts
ProfilePictures = Pictures
ProfileBoard = Board
ProfileColors = Colours
BothColors = { Black } and { White }
ProfileDigest = Digest
ReceiptsAuto = auto: none for a plain move, after the first few
BoardPosture = { $slanted ->
        [true] slanted
       *[false] upright
    }
DigestHour = each day at { $hour }:00, and your clocks wait for it
ProfileTimeZone = Time zone
ProfileVacation = Vacation
Switch = { $on ->
        [true] on
       *[false] off
    }
VacationDaysLeft = { Days } left this year
VacationUntil = until { $until }; { $left }
ProfileBooking = Booked vacation
BookedDays = from { $first } to { $last }
ProfilePause = Clocks
PausedUntil = stopped by the organiser until { $until }
AddressAsked = I have written to that address. To add it, reply `yes` from there.
AskToAdopt =
    The Hex player { $name } has asked to add this address to their account. If that is you, reply
    `yes`. If not, ignore this mail.
AddressAdded =
    You can now play as { $name } from this address. My mail goes to whichever address you wrote
    from last.
OwnAddressAdded =
    You can now play from { $address } too. My mail goes to whichever address you wrote from last.
OtherAddressHasAccount = That address has an account of its own by now, so I cannot add it to yours.
AddressRemoved = That address is no longer part of your account.
AddressIsYours = That address is already part of your account.
AddressHasAccount =
    This address has an account of its own. Reply `delete me` from here first, if you want to give
    that one up.
CannotAskAddress =
    I cannot write to that address now: it has been asked recently, or wants no mail from me.
NotYourOtherAddress =
    That is not one of your other addresses. The one that you write from cannot be removed.
Stopped = I will send no more mail to this address.
StoppedWithGames = { $games ->
        [one] You have a game in progress. Your clock stands still, and I tell your opponent
       *[other] You have { $games } games in progress. Your clocks stand still, and I tell your opponents
    } and the organisers. After at least 14 days, on { $until }, what is unfinished is forfeited,
    unrated, with any rung or place in an event that depends on it.
HowToResume =
    Keep this last mail: if you change your mind, reply to it with any command, such as `games`.
YourData = The attached file has all that I keep about you. In short:
Deleted =
    Your account is deleted, with your addresses and my copies of your mail. Your opponents keep
    their games, without your name.
OpponentDeleted = Your opponent's account has been deleted, which counts as resigning.
SignedUp =
    You are signed up as { $name }, and your password is set. Reply `help pbem` for the commands.
PasswordChanged = Your password is changed.
WrongPassword = That name and password do not match, so I have not carried out that command.
TooManyGuesses =
    There have been too many wrong passwords for that name. Wait an hour, or reply to one of my
    mails, which needs no password.

## Joining

MembershipSubject = Hex: membership
OnlyForMembers = That is for members of the club.
NamesAreForMembers =
    That would show you the members' names, which are for those who have joined. To join, reply
    `ladder join` for a place on the ladder, or `play` for a game against the bot.
ByInvitationOnly =
    Thank you for writing. This Hex club is by invitation only, so I cannot start a game for you. If
    you know a member, ask them to speak to the organiser. If you are one, please write from the
    address at which you get my mail.
RequestPassedOn =
    Thank you for writing. This Hex club takes new members by approval, so I have passed your
    request
    on to the organisers. You will hear from me when they have decided.
RequestDeclined = The organisers have not taken up your request to join. Thank you for asking.
OnlyOrganisersInvite =
    That address is no member's, and in this club only the organisers invite people. Reply
    `organiser` and your words to ask them.
SponsorshipPassedOn =
    { $address } is no member, so I have asked the organisers to let them in. I will tell you what
    they decide.
SponsoredHasJoined =
    { $name } is now a member. Reply `challenge { $name }` to invite them to a game.
SponsoredDeclined = The organisers have decided not to let { $address } in.
WelcomeSubject = Welcome to { $club }
YouAreAMember =
    The organiser has made you a member of this club, which plays the board game Hex by e-mail.
YourRung = You are on rung { $rung } of the ladder.
YourRating = Your rating is { $rating }.
HowToBegin = Just reply to this mail: { $on_ladder ->
        [true] `ladder` shows whom you can challenge,
       *[false] `ladder join` puts you on the ladder,
    } `play` starts a game against the bot, and `help` lists the rest. Reply `stop` for no more
    mail.
YourPublicName = { $is_public ->
        [true] Your public name here is { $name }.
       *[false] Once you reply, your public name here will be { $name }.
    }
OfferName = To be { $name } instead, reply `name { $name }`.
HowToRename = To change it, reply `name` and a new one.
WhatIsPublic =
    Anyone can see your name, rating and games, but not your address. To keep your name off the web,
    reply `set public off`.
WhatTheKeyIs =
    The key below proves that a reply is yours, so you need no password. Do not forward my mails.
WelcomeToClub = Welcome to { $club }.
HouseRules = House rules
ClubLink = More about the club

## Other people

PlayersSubject = Hex: players
PlayersCount = The club has { $total } { $total ->
        [one] player
       *[other] players
    }.{ $is_cut ->
        [true] {" "}These { $shown } are looking for a game, or wrote most recently.
       *[false] {""}
    }
PlayerRating = { $provisional ->
        [true] Rating about { $rating }.
       *[false] Rating { $rating }.
    }
PlayerRung = Rung { $rung }.
PlayerFurtherRung = Rung { $rung } on { $ladder }.
PlayerAway = On vacation.
PlayerSeeks = Looking for a game: `seek { $terms }`.
PlayerRecord = Against them you have won { $wins } and lost { $losses }.
PlayerNeverMet = You have not played them yet.
PlayerBlocked = You have blocked them.
PlayersHint = Reply `challenge` and a name to invite someone.
PlayerHint = Reply `challenge { $name }` to invite them.
Blocked =
    { $name } can no longer invite you or chat to you. Games in progress go on, and so do ladder
    challenges. Reply `unblock { $name }` to lift this.
Unblocked = { $name } can invite you and chat to you again.
NotBlocked = You have not blocked { $name }.
BlockYourself = You cannot block yourself.
NoteSentSubject = Hex: your message to the organisers
NotePassedOn =
    I have passed that on to the organisers, with all that followed it{ $with_game ->
        [true] , your address and the game
       *[false] {" "}and your address
    }.
NoteChatPassedOn = They also get what the two of you have lately said in that game.
NoteIsEmpty = There was nothing to pass on. Please put your words after the command.
NoOrganisers = This club has given me no organiser's address, so I could not pass that on.
TooManyNotes = You have written to the organisers as often as I allow in a day.

## Questions for the coach

FairPlay =
    The coach does not help with a game in progress between people. { $is_why ->
        [true] To ask your opponent, put `say` before your words.
       *[false] Reply `review` once it is over.
    }
NoMoveToExplain =
    I have no such move to explain. `why` is for the last stone, and `why f6` for a stone that was
    played or a cell that is free.
LikeLiveGame =
    That is too like a game in progress between people here, so the coach cannot help with it until
    that game is over.
TooEarlyToReview =
    This game is still going, and a review is for a finished one. Reply `analyze` for the position
    as it stands.
NothingToReview = This game has no move to review.
NoFinishedGame = You have not finished a game yet.
TooManyQuestions =
    You have had { $limit } hints, analyses and reviews within a day, which is the limit. Puzzles
    and lessons have none.
JudgeStoodIn =
    This club's coach usually asks the engine { $engine }, which could not answer here. So these
    figures are from my own engine, and may differ from others that you have had.
CoachFailed = I am sorry: the coach failed on that position. The fault is logged.
UnreadableRecord = I could not read that game record: { $why }.

## Going on from one of the coach's mails

VariationBoard = This is the position after { $variation }, played from move { $number } on.
LatestBoard = This is the game's latest position, after { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
LineIsWon = { $winner } has a complete chain here.
LineIsOver = A chain is complete here, so the game is over.
PositionToGoOnFrom = A reply goes on from this position.
CellIsMove = A cell in reply is your move in the game.
CellIsVariation = Nothing is played in any game.
PromptAfterHint =
    To try moves without playing them, write `analyze f6` or `analyze f6 e7`. For a longer look,
    reply `deeper`.
PromptInStudy =
    Reply with one cell or several to follow a line from here, or with `back`, `why not f6` or
    `deeper`.
PromptAfterReview =
    To look into a turning point, reply with its better move and any that are to follow, or with
    `back to { $number }`. For a longer look at the whole game, reply `deeper`.
PromptAfterChain =
    To look at an earlier position, reply `back`, `back 4` for four moves, or `back to 5` for the
    position before move 5.
StudyFromHereButton = Analyse from move { $number }
TurningPointLink = The position before move { $number } on HexWorld
PlayFromHereButton = Play the bot from here
CannotGoBack = I cannot go back that far. The number of moves before that position is { $moves }.
NothingToGoOnFrom = Send `back` in reply to one of the coach's mails, so that I know from where.
StudyForgotten =
    I no longer keep the position of that mail. To go on from it, send `analyze` with its HexWorld
    link.
LookedDeeper = This is the deeper look, with up to { $factor } times the work.
AlreadyDeepest =
    That was my deepest look. To learn more, follow the line for a move or two, and ask there.
AlreadyLookingDeeper = I have that question already, and will write when the deeper look is done.
LookingDeeper =
    I will look deeper, and write when I am done. That takes roughly { $usual } once I begin, and at
    most { $longest }.
DeeperQueue = The number of such questions that are waiting already is { $ahead }.

## Why a game record cannot be read. Each is the `$why` of `UnreadableRecord`, or a `$fault` in one.

OversizedRecord = it is larger than 1 MB
RecordInUnknownFormat = it is not SGF, a HexWorld link or a text board
RecordInUnknownCharset = its charset, `{ $charset }`, is unknown; save it as UTF-8
RecordNotInCharset =
    it is not in { $charset }, and names no other charset; save it as UTF-8, or name its own, as in
    `admin import --encoding windows-1252`
CollectionTooLarge = it is larger than { $megabytes } MB; split it
CollectionTooLong = it has more than { $limit } records; split it
CollectionTooBroken = more than { $limit } of its records are damaged, or are not of Hex
RecordFaultInSgf = at line { $line }, column { $column }, { $fault }
RecordFaultInLink = at character { $character } after the #, { $fault }
RecordFaultInBoard = at line { $line }, { $fault }
RecordNotASize = `{ $text }` is not a size
RecordNotSquare = the board is { $columns }x{ $rows }, and only square ones are supported
RecordSizeOutOfRange = the size is { $side }, and board sizes run from 2 to 26
RecordOfOtherGame = `GM[{ $text }]` is another game than Hex, which is 11
RecordNotAMove = `{ $text }` does not start with a move
RecordNotACell = `{ $text }` is not a cell
RecordNotAColor = `{ $text }` is not a colour
RecordTooManySteps = there are more than { $limit } moves and stones
RecordCellOffBoard = { $cell } is off the { $size } board
RecordCellTaken = { $cell } is already taken
RecordBadSwap = a swap is only possible with one stone on the board
RecordRowMissing = row { $row } of the board is missing or damaged
RecordRowUneven = row { $row } has { $cells } cells, and row 1 has { $side }
SgfNotClosed = the record ends without its closing `)`
SgfTooDeep = variations are nested more than { $limit } deep
SgfStrayCharacter = `{ $text }` does not belong here
SgfNameWithoutValue = `{ $text }` has no value in square brackets
SgfValueWithoutName = a value has no property before it
SgfValueNotClosed = a `[` is never closed

## The coach's advice

Mover = { $you ->
        [true] you
       *[false] { $color }
    }
Movers = { $you ->
        [true] your
       *[false] { $color }'s
    }
TheEdge = { $board ->
        [upright] { $edge ->
            [top] the upper right edge
            [bottom] the lower left edge
            [left] the upper left edge
           *[right] the lower right edge
        }
       *[other] { $edge ->
            [top] the top edge
            [bottom] the bottom edge
            [left] the left edge
           *[right] the right edge
        }
    }
GreenCell = { $board ->
        [text] marked o
       *[other] the green cell
    }
ReasonCompletes = completes { $own } chain
ReasonBlocks = stops { $their } chain, which is one stone from winning
ReasonSavesBridge = saves { $own } bridge from { $from } to { $to }
ReasonSecures = joins { $own } edges, with only bridges left to fill
ReasonConnects = connects { $own } edges, with an answer to every block
ReasonLadder = pushes a ladder that runs to { $own } stone at { $escape }
ReasonStopsThreat = stands in the way of { $their } threat to connect both edges with { $key }
ReasonTakesKey = takes the cell that would have connected both of { $their } edges
ReasonBreaksLadder = breaks { $their } ladder from { $from }, which would have run to { $escape }
ReasonCuts = cuts { $their } bridge from { $from } to { $to }
ReasonEscape = is an escape for { $own } ladder from { $from }
ReasonThreatens = threatens to connect { $own } edges with { $key }
ReasonJoins = joins { $own } stones at { $one } and { $other }
ReasonLinks = links { $own } stone at { $from } safely to { $to }
ReasonTemplate =
    reaches { $edge } { $row ->
        [2] by a bridge
        [3] safely from the third line (a ziggurat)
       *[other] safely from line { $row }
    }
ReasonBridges = makes a bridge to { $own } stone at { $stone }
ReasonDenies = takes the cell that would have linked { $their } stone at { $from } to { $to }
ReasonResists = steps into { $their } connection, which needs the right answer
ReasonIntrudes = steps into { $their } link from { $from } to { $to }
MoveDoes = That move { $reason }.
NamedMoveDoes = The move { $cell } { $reason }.
MoveAlsoDoes = It also { $reason }.
MoveForestalls = { $is_same_cell ->
        [true]
            That move takes the cell that I would also choose for { $who }. Without it, I would
            expect { $moves }.
       *[false]
            That move seems to forestall { $reply }, which I would otherwise choose for { $who }.
            Without it, I would expect { $moves }.
    }
OnlyAnEstimate = { $doubt ->
        [opening] This is only a rough estimate so early in the game.
        [large_board] This is only a rough estimate on so large a board.
       *[none] This is an estimate, and not a proof.
    }
ExpectedLine = The numbers show the moves that I expect: { $moves }.
ShadedRoom = { $board ->
        [text] The cells marked * are the room for { $own } link.
       *[other] The purple cells are the room for { $own } link.
    }
OpeningProved = { $wins ->
        [true] is proved to win
       *[false] is proved to lose
    }
OpeningEstimated = wins about { $percent }% of games, by my estimate
FirstStoneJudged =
    A first stone on { $cell } { $worth }, so it is { $is_worth_taking ->
        [true] worth a swap
       *[false] not worth a swap
    }. Under the swap rule, a good first move is one that is just too weak to take.
AdviceSwap = The best move is `swap`: the stone on { $cell } { $worth }.
AdviceNoSwap = A swap is not worth it: the stone on { $cell } { $worth }.
AdviceProved = { $wins ->
        [true] It is proved that { $best } wins for { $who }.
       *[false]
            It is proved that every move loses for { $who }. The most stubborn that I see is
            { $best }.
    }
AdviceEstimated = I like { $best } best for { $who }, with a winning chance of about { $chance }.
AdviceRevised =
    Looking further has changed my view. Earlier I put { $own } chance here at { $chance }.
AdviceBestRevised = My earlier choice was { $best }.
AdviceBestTry = The best try for { $who } is { $best }.
MoveWithReason = { $worth }: this { $reason }
AdviceLegend = { $board ->
        [text]
            { $has_others ->
                [true]
                    The numbers rank the moves, and + marks others that I weighed.
               *[false] The numbers rank the moves.
            }
       *[other] The greener a cell, the better.
    }
MapProved = On { $size } it is proved which first moves win.
MapEstimated = This map of { $size } is estimated by my search, and not proved.
MapStretched =
    This map of { $size } is estimated from that of { $source }x{ $source }, and not proved.
MapOffer = { $board ->
        [text] If you open, choose a cell marked o: { $cells }.
       *[other] If you open, choose a green cell: { $cells }.
    } { $proved ->
        [true] They lose to perfect play, but look the hardest to beat.
       *[false] The figures are { Black }'s winning chances.
    }
MapSwap = { $board ->
        [text] Swap if your opponent opens on a cell marked s.
       *[other] Swap if your opponent opens on a pink cell.
    }
MapLeave = Leave any other stone alone, and answer it.
ReviewRole = You played { $color }.
ReviewChart = Here is { $own } winning chance after each move.
ReviewProved = { $from_move ->
        [0] From the start, the game was a proved win for { $winner }.
       *[other] From move { $from_move } on, the game was a proved win for { $winner }.
    }
ReviewUnproved = I have not proved who would have won from the last position.
ReviewEstimates = { $is_large ->
        [true] Whatever I do not call proved is only a rough estimate on so large a board.
       *[false] Whatever I do not call proved is an estimate.
    }
ReviewRevised = Looking further has changed some of the figures that I gave you before.
ReviewCleared = { $count ->
        [1] I no longer think that move { $moves } cost much.
       *[other] I no longer think that moves { $moves } cost much.
    }
ReviewNoTurningPoint = { $you ->
        [true] I found no single move of yours that cost you much.
       *[false] I found no single move that turned the game.
    }
LostOpening =
    A first stone on { $cell } { $worth }, { $was_swapped ->
        [true] and your opponent swapped it. A weaker one would have stayed yours.
       *[false] so you should have swapped it.
    }
ReviewFileAttached =
    The attached SGF file has this review, with the chances after every move and the variations. Hex
    programs such as HexGui can open it.
ChancesAfterMove =
    My estimate after this move: { $black } for { Black }, and { $white } for { White }.
ProvedAfterMove = After this move, the game is a proved win for { $winner }.
TurningPoint = A turning point at move { $number }
MoveIsGood = I see nothing much better than { $cell }. It leaves { $own } chance at about { $chance }.
MoveIsProved = { $wins ->
        [true] It is proved that { $own } { $cell } wins.
       *[false] It is proved that { $own } { $cell } loses, but so does every other move.
    }
MoveInLostGame =
    The game looks lost for { $who } with any move, but { $stubbornest } resists better than
    { $cell }.
StubbornestMarked = On the board, { $cell } is { $mark }.
MoveLosesProvedWin = The move { $cell } turns a proved win into a proved loss.
MoveRisksProvedWin =
    The move { $cell } passes up a proved win. After it, I estimate { $own } chance at about
    { $after }.
MoveProvedToLose =
    It is proved that { $own } { $cell } loses. Before it, I estimate { $own } chance at about
    { $before }.
MoveLowersChance = The move { $cell } takes { $own } chance from about { $before } to { $after }.
RevisedBefore =
    Looking further has changed my view. Earlier I put { $own } chance before { $cell } at
    { $before }.
RevisedAfter =
    Looking further has changed my view. Earlier I put { $own } chance after { $cell } at
    { $after }.
RevisedBoth =
    Looking further has changed my view. Earlier I put { $own } chance at { $before } before
    { $cell }, and at { $after } after it.
OpponentsLikelySlip = That looks like a slip, so this may be your chance.
OpponentsSlip = That was a slip, so this is your chance.
Punishment = It is punished by { $own } { $answer }.
BetterMove = { $is_marked ->
        [true] Better is { $better }, { $mark }.
       *[false] Better is { $better }.
    }
LikelyAnswer = I expect { $own } { $answer } in reply.
PreferredMove = { $is_marked ->
        [true] I prefer { $better }, { $mark }.
       *[false] I prefer { $better }.
    }
BetterLine = I would then expect { $moves }.
GoodMove = { $was_lost ->
        [true] A stubborn defence
       *[false] Well played
    }: { $cell }, at move { $number }

## The coach's words to someone who plays a weak bot

HintTry = Try { $cell }, { $mark }.
HintOtherThreat = { $bot } can also finish at { $cell }, so you may prefer to go back with `undo`.
HintButton = Play { $cell }
BotsMove = { $bot }'s { $cell } { $reason }.
ItDoes = It { $reason }.
PurposeModestOpening = is useful, but not so strong that the bot will swap it
PurposeObstructs = gets in { $their } way
PurposeAdvances = brings { $own } chain one stone nearer
PurposePrepares = takes a place that both sides would like
WhatIsBridge = A bridge is a gap that either of two cells can fill.
ReviewWon = { $had_slip ->
        [true] You won. Well played! There is one thing to watch for next time.
       *[false] You won, and I saw no plain slip. Well played!
    }
ReviewNoSlip = I saw no plain slip of yours in this game. Here is how it ended.
ReviewEarlier = That alone might not have saved the game, so look earlier too.
SlipMissedWin = At move { $number } you could have won with { $better }.
SlipMissedBlock =
    At move { $number }, { $bot } was one stone from winning, and you had to block at { $better }.
SlipLostBridge =
    At move { $number }, { $bot } had stepped into your bridge from { $from } to { $to }, and
    { $better } would have saved it.
SlipWeaker = At move { $number }, { $better } was a stronger move.
SlipPlayed = { $board ->
        [text] You played { $played } (marked x) instead of { $better } (marked o).
       *[other] You played { $played } (pink) instead of { $better } (green).
    }
SlipCut = { $bot } went on to take { $better }, and cut you off.
RetryButton = Try again from move { $number }

## Labels in charts and printed boards

ChartTitle = Winning chance, by move
ChartEven = even
ChartMove = move
ProgressTitle = The bot's level, game by game
PrintedBlackEdges = { Black }: top to bottom
PrintedWhiteEdges = { White }: left to right

## Puzzles and exercises

LessonList = Each lesson is short, and ends with a position for you to win.
LessonRow = { $solved ->
        [true] { $title } (solved)
       *[false] { $title }
    }
PuzzleIntroduction =
    This is puzzle { $number } of { $total }, graded { $grade ->
        [easy] easy
        [medium] medium
       *[hard] hard
    }. It is your move, and only one move
    wins.
NoSuchPuzzle = There is no puzzle of that number. They run from 1 to { $total }.
ExerciseTask = Your turn: find a move that wins.
ExercisePrompt =
    { $part ->
        [html] Tap a cell and send, or reply with its letter and number.
       *[text] Reply with a cell's letter and number, or with { $has_moves ->
            [true] `hint` or `undo`.
           *[false] `hint`.
        }
    }
RulingSolved = { $complete ->
        [true] Solved! With { $played } your chain is complete.
       *[false] Solved! After { $played } you cannot be stopped: each marked gap has two ways across.
    }
RulingHolds = Right: { $played } wins. { $defender } answers { $answer }. Now go on.
RulingFails =
    Not quite: { $played } loses to { $defender }'s { $answer }. Try again, or reply `why` to see
    how.
RulingClue = A winning move is { $cell }, { $mark }.
WhyItFails = After { $tried }, the answer is { $answer }.
NothingTried = Try a move, and if it fails, `why` shows how. To be given the next one, reply `hint`.
RulingUnsettled = I could not prove who wins that position, so I have taken back your last move.
ReadyToPlay = Now try it in a game.
LastLesson = That was the last lesson.
LessonButton = { $title } (a lesson)
PuzzleButton = Practise on a puzzle
NextPuzzleButton = Next puzzle

## Lessons. `templates/lessons.txt` says where each paragraph stands among the boards.

lesson-goal-title = The goal
lesson-goal-1 =
    Two players take turns to put a stone on any empty cell. Each owns two opposite edges of the
    board, and whoever joins theirs with an unbroken chain of stones wins.
lesson-goal-2 = Stones are joined when their cells share a side. Your chain below has one gap left.

lesson-defence-title = Defence is attack
lesson-defence-1 =
    Before each move, look whether your opponent could finish with one stone. If so, take that cell.
    Blocking is never wasted: Hex has no draws, so if you stop every path, you have won.
lesson-defence-2 =
    Block early, and from a distance. A chain flows around a stone that touches its head. Against
    { White }'s a4 and b4, the marked cell e3 meets both ways round.
lesson-defence-3 = When in doubt, play where your opponent would most like to.

lesson-bridges-title = Bridges
lesson-bridges-1 =
    Your stones on c2 and b4 do not touch, but either marked cell would join them. If { White }
    takes one, you take the other. This is a bridge. It cannot be cut, and crosses the board twice
    as fast as a solid chain.
lesson-bridges-2 = Leave a bridge alone until it is attacked, and then answer at once.

lesson-ladders-title = Ladders and their escapes
lesson-ladders-1 =
    You reach b6, one step from your edge, and { White } blocks. You push on to c6 and d6, and
    { White } blocks each time. This is a ladder. By itself it gets you nowhere.
lesson-ladders-2 =
    Now you have a stone waiting on f6, with two empty cells between it and the edge. The ladder
    runs into it, and you are through. Such a stone is an escape.
lesson-ladders-3 =
    So look ahead before you push. If there is no escape, make one with a move that also threatens
    something else.

lesson-row2-title = A bridge to the edge
lesson-row2-1 =
    A stone can be safely joined to your edge without touching it. Here c3 has two ways there, b4
    and c4. If { White } takes one, take the other at once.
lesson-row2-2 =
    A stone with the empty cells that it needs is called a template. In the exercise, { White } has
    every other cell, and has just stepped into yours.

lesson-row3-title = The ziggurat
lesson-row3-1 =
    Your stone on c2 is on the third line from the edge. It cannot be cut off from that edge while
    the eight marked cells are empty. This shape is the ziggurat. Its mirror image works too.
lesson-row3-2 =
    You have two ways on: a step to b3, or a bridge to d3. Each has a bridge to the edge, and they
    share no cell. Whichever { White } spoils, play the other.

lesson-row4-title = To the edge from the fourth line
lesson-row4-1 =
    Your stone on e4 is on the fourth line from the edge. It cannot be cut off from that edge while
    the marked cells are empty. The mirror image works too.
lesson-row4-2 =
    When { White } steps in, step or bridge to the third line on the other side, where you have a
    ziggurat. A block in the middle is harder, and needs a move that works to both sides.

lesson-row5-title = To the edge from the fifth line
lesson-row5-1 =
    Even g6, on the fifth line, cannot be cut off from the edge while the marked cells are empty.
    That is why the middle of an 11x11 board is so strong.
lesson-row5-2 =
    Nobody learns every answer. Step or bridge into a smaller safe shape, on the side that { White }
    has left alone. Against a block in the middle, look for two threats at once.

lesson-swap-title = The swap and the opening
lesson-swap-1 =
    Moving first is a large advantage. So the second player may swap: take over the first stone,
    instead of answering it. A good first move is just too weak to be worth taking.
lesson-swap-2 =
    On this board the marked first moves win, so swap them. The others lose. `openings 11` sends
    such a map for 11x11.
lesson-swap-3 =
    A stone on its own edge is weak, because it blocks so little, except in the corners e1 and a5.
    In the exercise, { Black } has opened too weakly, and you have rightly not swapped.

lesson-handicap-title = Handicaps
lesson-handicap-1 =
    The weaker player can start with a stone in the centre, and no swap. Add `handicap` to `play` or
    `challenge` to get the stone, or `handicap second` to give it. Such games are not rated.
lesson-handicap-2 =
    From the centre you can bridge to any of the six marked cells, and your opponent cannot block
    them all. When one side is blocked, bridge out on the other.

## What players hear of the organiser's decisions

Banned =
    The organiser has banned you. Your games in progress end without a result, or are lost if they
    are an event's. I will no longer answer your mail, except for `my data` and `delete me`.
Unbanned = The organiser has lifted your ban. Reply `help` to start again.
RenamedByOrganiser = The organiser has changed your name to { $name }.
VoidedByOrganiser = The organiser has ended this game without a result.
MovedByOrganiser = The organiser has moved you to rung { $rung } of { $ladder }.
PlacedByOrganiser =
    The organiser has put you on { $ladder }, on rung { $rung }. Reply `{ $show }` to see whom you
    can challenge, or `{ $leave }` if you would rather not take part.
TakenOffByOrganiser = { $games ->
        [true]
            The organiser has taken you off { $ladder }. You are still a member. Your ladder games
            go on, and a challenger who beats you takes your last rung.
       *[false]
            The organiser has taken you off { $ladder }. You are still a member, and can play as
            before.
    }
RatingSetByOrganiser =
    The organiser has changed your rating from { $old } to { $new }. Your next games go on from
    there.
HowToDisputeResult = If that result is not right, reply `organiser` and your words.
DataFromOrganiser =
    The organiser has asked me to send you all that I keep about you. It is in the attached file.
    The organiser has a copy without your notes, conditional moves and chat, and without whom you
    have blocked.
DeletedByOrganiser =
    The organiser has deleted your account, with your addresses and my copies of your mail. Your
    opponents keep their games, without your name. Thank you for having played here.
ReportClosed = The organiser has dealt with your report of { $day }. Thank you for speaking up.
OrganisersReason = The organiser's reason: { $reason }
Restored =
    The club's records had to be put back to how they stood on { $since }. Anything that happened
    after that is undone, and the time since has been given back. This is the board now. Please
    reply to this mail, and not to an earlier one.
RestoredNewsAgain =
    The club's records had to be put back to an earlier day, so you may have had this news before.
RestoredSubject = The club's records have been put back
RestoredWithoutBoard =
    The club's records had to be put back to how they stood on { $since }, and anything that
    happened after that is undone. I am sorry. The organiser has a list of what was lost.
Undone = This no longer stands: { $what }.
UndoneResult = game { $game }, which { $winner } won against { $loser }
UndoneVoid = the voiding of game { $game }, between { $one } and { $other }
UndoneGame = game { $game }, which { $one } and { $other } had begun
AnnouncementHeadline = A message from the organiser, to all players{ $to_ladder ->
        [true] {" "}on the ladder
       *[false] {""}
    }:
EventAnnouncementHeadline = A message from the organiser, to all players in { $event }:
HowToAnswerOrganiser = To answer, reply `organiser` and your words.
RemovedByOrganiser =
    The organiser has ended your membership. Your games in progress end without a result, or are
    lost if they are an event's, and you are off the ladder.
AddressChanged = { $is_new ->
        [true] The organiser has moved the account of { $name } to this address.
       *[false]
            The organiser has moved the account of { $name } to another address. If you did not ask
            for that, please tell them.
    }
BoardAtNewAddress = Here is the board, at your new address.
Merged =
    The organiser has merged the account { $from } into { $into }, which now has the games and the
    addresses of both. Your rating is { $rating }.
CorrectedByOrganiser = The organiser has corrected the result of this game.
PairingsStand = Any later games of the event that have begun go on as they were paired.
RatingReworked = Your rating has been worked out again, and goes from { $old } to { $new }.
RungsAwaitOrganiser = The ladder has changed since, so the organiser will decide about the rungs.

## What the organiser hears

AuditBanned = banned { $whom }
AuditBannedDomain = banned { $whom }, with { $players } { $players ->
        [one] member
       *[other] members
    }
AuditUnbanned = unbanned { $whom }
AuditInvited = invited { $whom }
AuditApproved = let { $whom } join
AuditDeclined = declined the request of { $whom }
AuditRemoved = removed { $name }
AuditReaddressed = moved { $name } to { $address }
AuditMerged = merged { $from } into { $into }
# $name is a mail's place in `hexpost queue`, such as "out 12".
AuditRetriedMail = retried { $name }
AuditDroppedMail = dropped { $name }
AuditEndsGames = (this ends { $count } { $count ->
        [one] game
       *[other] games
    }: { $games })
EndedWithWinner = game { $game } goes to { $winner } against { $loser }
EndedVoid = game { $game } between { $first } and { $second } is void
EndedOthers = { $count } more
AuditChangesEvents = (this changes who plays in the { $count ->
        [one] event
       *[other] events
    } { $events })
AuditPaired = paired { $first } with { $second } ({ $terms })
AuditCorrected = corrected game { $game } to a win for { $winner } against { $loser }
AuditAnnulled = corrected game { $game }, between { $first } and { $second }, to no result
AuditRungCorrected = { $climbs ->
        [true] ({ $name } climbs from rung { $from } to { $to } of { $ladder })
       *[false] ({ $name } goes back from rung { $from } to { $to } of { $ladder })
    }
RungsLeftToDecide =
    (left to decide, since the ladder has changed: whether { $challenger } { $wins_rung ->
        [true] takes the rung that { $defender } held
       *[false] gives back the rung won from { $defender }
    }; `admin rung` moves a player)
AuditSubject = (Subject: { $subject })
AuditImportedMembers =
    imported members: { $new } new, { $updated } updated, { $unchanged } unchanged
AuditImportedGames = imported games: { $new } new, { $known } known already
AuditRenamed = renamed { $old } to { $new }
AuditVoided = voided game { $game }
AuditPausedPlayer = stopped the clocks of { $name } for { Days }
AuditPausedPlayerUntil = stopped the clocks of { $name } until the end of { $last }
AuditEndedPlayersPause = ended the pause of { $name }
AuditPausedClub = stopped everyone's clocks for { Days }
AuditPausedClubUntil = stopped everyone's clocks until the end of { $last }
AuditEndedPause = ended the club's pause
PauseEnds = The pause lasts until { $until }.
WhoHearsOfPause = Only those who have a game against a person are told by mail.
AuditAdjudicated = awarded game { $game } to { $winner }
AuditMoved = { $ladder ->
        [main] moved { $name } from rung { $from } to { $to }
       *[other] moved { $name } from rung { $from } to { $to } of the { $ladder } ladder
    }
AuditPlaced = put { $name } on { $ladder }, on rung { $rung }
AuditTakenOff = removed { $name } from rung { $rung } of { $ladder }
AuditSetRating = set the rating of { $name } to { $rating }
AuditResult = { $is_rated ->
        [true] recorded that { $winner } beat { $loser } on { $day } ({ $size }, rated)
       *[false] recorded that { $winner } beat { $loser } on { $day } ({ $size }, unrated)
    }
AuditResultAgain = (not for the first time that day)
AuditResultOnLadder = { $climbs ->
        [true] ({ $winner } climbs from rung { $from } to { $to } of { $ladder })
       *[false] ({ $winner } keeps rung { $from } of { $ladder })
    }
ResultOffLadder =
    No rung changes. If the game was for the ladder, send the command again with `--ladder` at its
    end.
ResultMayBeKnown =
    Game { $game } has the same players, day and winner. Go on only if this was another game. To
    replace that one, say because it lacks `--ladder`, send `admin correct { $game } void` with this
    command on the next line.
ResultHasNumber =
    It is game { $game }. If it was a mistake, `admin correct { $game } void` takes it back.
AuditExported = exported the data of { $name }
ExportLeavesOut =
    The player gets the whole file by mail, if mail reaches them. Your copy leaves out their notes,
    conditional moves and chat, and whom they have blocked.
AuditDeleted = erased account number { $number }
DeletionIsFinal = { $count ->
        [0] This is about the account of { $name }. It cannot be brought back.
       *[other]
            This is about the account of { $name } ({ $addresses }). It cannot be brought back. To end
            only the membership, use `admin remove`.
    }
AuditClosed = { $is_report ->
        [true] closed case { $case }, the report from { $name }, who is told so
       *[false] closed case { $case }, about a game of { $name }
    }
AuditClosedErasedReport = closed case { $case }, a report from a deleted account
AuditAnnounced = announced to { $players } { $players ->
        [one] player
       *[other] players
    }: { $text }
AuditAnnouncedInEvent = { $players ->
        [one] announced to { $players } player in { $event }: { $text }
       *[other] announced to { $players } players in { $event }: { $text }
    }
AuditErasedAnnouncement = made an announcement, whose text was deleted with an account that it named
AuditRestored = restored { $backup }, as of { $since }, and queued { $boards } { $boards ->
        [one] board
       *[other] boards
    } for the players
AuditKeptStopsAndErasures = kept every stop, and { $erasures } { $erasures ->
        [one] erasure
       *[other] erasures
    } that the backup lacks
AuditLostStopsAndErasures =
    found no readable database to take later stops, erasures and results from; if anyone has asked
    to be erased since the backup, they must ask again
AuditUndone = undid { $what }
AuditCreatedEvent =
    created { $event }, a { $format ->
        [round-robin] round-robin
        [double-round-robin] double-round-robin
        [swiss] swiss
        [knockout] knockout
       *[league] league
    } event on { $size } with clock { $clock }, { $start }
AuditStartsAt = to start on { $when }
AuditStartsOnWord = to start on `admin event start`
AuditEventLength =
    ({ $what ->
        [round] each round
        [season] each season
       *[event] it
    } can take up to { $days } days{ $with_vacation ->
        [true] {""}
       *[false] {" "}plus vacations
    }{ $has_total ->
        [true] {""}
       *[false] , if a game fills the board at the slowest pace; `--total-days` sets a limit
    })
AuditAddedToEvent = entered { $names } in { $event }
AuditAddedLate = (from round { $round }, with no points for the rounds missed)
AuditRemovedFromEvent = removed { $name } from { $event }
AuditRescheduledEvent = set { $event } to start on { $when }
AuditStartedEvent = started { $event } with { $players } players
AuditRematchesNeeded = (they are too few for { $rounds } rounds, so some will meet twice)
AuditCorrectedInEvent = { $is_redrawn ->
        [true] (the bracket of { $event } follows, and a void match is replayed)
       *[false] (the standings of { $event } follow, and pairings already made stand)
    }
AuditCancelledEvent = cancelled { $event }
AuditStoppedLeague = stopped { $event }, which keeps the table of season { $season }
OrganiserBadEventName =
    { $typed } cannot name an event; give up to 4 words and 40 letters, digits and hyphens
OrganiserEventExists = there is an event called { $event } already; give another name
OrganiserNoSuchEvent = there is no event { $typed }; `events` lists them
OrganiserRoundsNotTaken = only a Swiss event or a league takes --rounds; leave it out
OrganiserDivisionNotTaken = only a league takes --division; leave it out
OrganiserTotalTooShort =
    --total-days is { $total_days }, and the clock starts with more; make it at least
    { $clock_days }
OrganiserStartIsPast = { $date } has passed; give a later day
OrganiserEventHasStarted = { $event } has started already
OrganiserEventIsOver = { $event } is over
OrganiserNotInEvent = { $name } has nothing left to play in { $event }
OrganiserTooFewEntries =
    { $event } needs 2 players and has { $entries }; wait for entries, or use `admin event add`
OrganiserAlreadyBanned = { $whom } is banned already
OrganiserNotBanned = { $whom } is not banned
OrganiserBadAddress = { $typed } is not a plain mail address such as hex@example.org
OrganiserNoSuchPlayer = there is no player { $typed }; give a name or an address
OrganiserNearName = there is no player { $typed }. Did you mean { $name }?
OrganiserNeedsQuotes = I cannot tell where the first name ends; put each name in double quotes
OrganiserNotAPlayer = { $address } is no player's address
OrganiserPlayerNotPaused = { $name } has no pause from an organiser to end
OrganiserClubNotPaused = the club's clocks are not paused
OrganiserPauseOutOfRange = a pause must end within the next { $most } days
OrganiserNoSuchGame = there is no game { $game }; a game's number is in the Subject of its mails
OrganiserNoSuchCase = there is no open case { $case }; `admin status` lists them
OrganiserDateIsAhead = { $day } is still to come; give the day on which the game was played
OrganiserGameIsOver = game { $game } is over; `admin correct` changes its result
OrganiserGameIsOn = game { $game } is not over; `admin adjudicate` or `admin void` ends it
OrganiserNeverBegan = game { $game } never began; `admin pair` starts a new one
OrganiserSameResult = game { $game } has that result already
OrganiserWhichPlayer = { $typed } may mean { $names }; give the whole name, or an address
OrganiserOwnAddress = that is the server's own address
OrganiserNotAMember = { $name } is not a member
OrganiserAlreadyMember = { $whom } is a member already
OrganiserNoRequest =
    { $whom } has no request to join waiting; `admin log` shows if another organiser has decided it,
    and `admin invite` needs none
OrganiserCannotAdmit = { $address } { $why ->
        [banned] is banned; `admin unban` lifts that
       *[stopped] has asked for no more mail, and has to write first
    }
OrganiserAddressTaken =
    { $address } is the address of { $name }; `admin merge` makes one account of two
OrganiserAddressClosed = { $address } is banned, or has asked for no more mail
OrganiserSameAccount = both are { $name }
OrganiserPlayingEachOther = the two are playing each other in game { $game }; void it first
OrganiserNotTwoPlayers = a game takes two different players
OrganiserWouldBeBanned =
    that would ban the organiser { $address }; only the config can end that role
OrganiserIsBanned = { $name } is banned; `admin unban` lifts that
OrganiserWasMerged = { $name } has been merged into { $into }; name that account
OrganiserOnlyInvitation = game { $game } is only an invitation; void it instead
OrganiserNotInGame = { $name } does not play in game { $game }; name { $first } or { $second }
OrganiserNotOnLadder = { $name } is not on { $ladder }; `admin rung` with a number puts them on it
OrganiserNoSuchRung = there is no rung { $rung }; name one from 1 to { $last }
OrganiserSameRung = { $name } is on rung { $rung } already
OrganiserEmptyAnnouncement = the announcement is empty; give its text
OrganiserUnknownAudience =
    I cannot tell who is meant by { $typed }; write `--to ladder`, or `--to` and the whole name of an
    event
OrganiserLongAnnouncement =
    the announcement has { $length } characters, and the limit is { $most }; shorten it, or give a
    link to the rest

## Imports

ImportLeftOut = row { $row } is left out, because that person is { $state }
ImportHasLeft =
    row { $row } is left out, because that person has left or changed address since the last import
ImportGuest = { $name } is no member, and is kept as a guest
ImportOneSpreadsheet = I can import only one spreadsheet at a time
ImportHasOwnCommand = an import needs a mail of its own, or `hexpost import` on the command line
ImportRefused = `{ $file }` cannot be imported as it is:
ImportMoreLines = … and { $count } more
ImportFaultInRow = row { $row }: { $fault }
ImportNobodyRanked =
    this file puts nobody on the ladder, because it gives no ranks; add a column headed "rank"
# Each of the next six follows the name.
ImportKept = row { $row }: { $name } { $why }
KeptName = keeps this name, which was chosen here; `admin rename` changes it
KeptRating = keeps the rating { $rating }, which { $by_games ->
        [true] comes from games here
       *[false] an organiser has set
    }; `admin rating` changes it
KeptRung = { $rung ->
        [0] stays off the ladder
       *[other] stays on rung { $rung }
    }, because { $by_games ->
        [true] of ladder games since the first import
       *[false] that has changed since the last import
    }; `admin rung` moves a player
KeptMember = has had games here, and stays a member; `admin remove` ends that
KeptOut = was removed, and stays out; `admin approve` lets them in again
KeptUnmailed = gets no mail until they write to the club
# What an import does to a member, joined with commas after their name
ChangedToNew = new, { $address }
ChangedAddress = address corrected to { $address }
ChangedName = was called { $old }
ChangedRung = { $new ->
        [0] off the ladder
       *[other] rung { $new }
    }{ $old ->
        [0] {""}
       *[other] {" "}(was { $old })
    }
ChangedRating = rating { $new } (was { $old })
GivenRating = rating { $rating }
ChangedMembership = { $is_member ->
        [true] a member again
       *[false] no longer a member
    }
ChangedMailing = { $is_mailed ->
        [true] gets mail again
       *[false] gets no mail
    }
EntryCorrected = The organiser has corrected the list of members, in which you are { $name }.
ColumnsNotUsed = { $count ->
        [one] the column { $columns } is not used
       *[other] the columns { $columns } are not used
    }
ColumnTakenForRank =
    the column `{ $heading }` is taken for the rungs of the ladder; rename it if it is not
RowTakenForNote = row { $row }, `{ $text }`, is taken for a note; any members below it count
ContactWithoutAddress = row { $row } is left out, because `{ $text }` has no address
AddressCutShort = row { $row }: { $address } has no dot after the @, and may be incomplete
StateUnknown = the state `{ $text }` is unknown, and leaves nobody out
SheetTooLarge = it is larger than { $megabytes } MB
SheetTooManyRows = it has more than { $limit } rows; split it
SheetRowTooLong = row { $row } is far too long for a list of members
SheetInOtherEncoding =
    row { $row } is not in { $encoding }; save the file as .xlsx or as CSV in UTF-8, or add
    `--encoding windows-1252`
SheetQuoteNotClosed =
    row { $row } has a quotation mark that is not closed, and so takes in the rows below; remove it
SheetWithoutHeader =
    no row has the heading "address" or "email"; put headings such as "name", "email", "rank" and
    "rating" above the members
SheetWithoutMembers = it lists no members
SheetColumnsAlike =
    in row { $row }, the columns `{ $one }` and `{ $other }` seem to hold the same thing; remove or
    rename one
WorkbookUnreadable = it cannot be read as .xlsx, .xls or .ods; it may be damaged, or have a password
WorkbookTooLarge =
    the workbook holds too much, or has a cell far from the rest; copy the members into a new one,
    or save them as CSV
WorkbookLacksSheet = the workbook has no sheet `{ $text }`
WorkbookHasTwoLists =
    the sheets `{ $one }` and `{ $other }` both list addresses; choose one with `--sheet` and its
    name
RowWithoutAddress = `{ $text }` has no address; fill it in, or remove the row
RowBeyondHeadings = `{ $text }` stands under no heading; put a value with a comma in double quotes
RowUncalculated =
    a formula has no saved value; open the file in a spreadsheet program, and save it again
RowBadAddress = `{ $text }` is not one plain mail address
RowBadName =
    `{ $text }` cannot be a name, which has 2 to { $longest } letters, digits, spaces, dots, dashes
    or apostrophes
RowBadRank = the rank `{ $text }` is not a whole number from 1 up
RowBadRating = the rating `{ $text }` is not a number from { $least } to { $most }
RowBadDeviation = the deviation `{ $text }` is not a number from { $least } to { $most }
RowRepeatsAddress = row { $other } has the same address; remove one
RowRepeatsName = row { $other } has a name that looks alike; change one
RowRepeatsRank = row { $other } has the same rank; a rung holds one player
RowRepeatsPlayer = this is a second address of { $name }; remove the row
RowHasOwnAddress = this is the server's own address; remove the row
RowNameTaken =
    { $name } is reserved, or looks like another player's name; change it, or use `admin address` if
    that player has moved
ImportNoGame = no game can be imported:
ImportSkipped = { $number ->
        [0] `{ $file }` is skipped
       *[other] game { $number } of `{ $file }` is skipped
    }: { $why }
ImportSkippedInAll = records skipped in all: { $count }
ImportPartlyDated = games that name only a month or a year, and are dated its first day: { $count }
ImportUndated =
    games that have no date, and are dated today unless you add `--date` and a day: { $count }
ImportTakenFor = `{ $written }` is taken for { $name }
ImportUnknownPlayer = there is no player `{ $written }`; { $may_be_guest ->
        [true] add `--guests` to keep such names
       *[false] correct the name in the file
    }
ImportWhichPlayer =
    `{ $written }` fits several players, such as { $names }; put the whole name in the file
RecordWithoutPlayer = it does not say who played; add `{ $option }` and a name
RecordAgainstSelf = one player has both colours
RecordBadDate =
    its date, `{ $text }`, cannot be read; write it like `2019-04-30`, or add `--date` and such a
    day
RecordInFuture = its date is in the future
RecordIsPosition = it has stones that were set up or passes, so it is a position and not a game
RecordMoveIllegal = move { $number } is out of turn, or comes after the end
RecordUnfinished = it has no winner
RecordContradictsResult = its result names one winner, but the other side has a chain

## What spreadsheets call things. These are never shown: `import members` knows those of every
## language. Each is a list with commas, in which case, accents, spaces and punctuation do not
## count. Of two columns for one thing, the one whose heading comes first in its list is used. A word
## after `~` only has to be a part of a heading. One after `?` counts only if no other column fits.

SheetAddress =
    email, email address, mail, mail address, primary email, e-mail 1 - value, email 1, address,
    ~mail
# An address book has this column. It stands in for a missing first address.
SheetSecondAddress = secondary email, e-mail 2 - value, e-mail 2 address
# Beside a column of first names, it may hold only the last name.
SheetName = name, full name, player name, member name, your name, player, member
SheetFirstName = first name, given name, forename, first
SheetLastName = last name, surname, family name, last
# Used if there is no other name
SheetDisplayName = display name, nickname, nick, username, handle
# A heading that any language lists for ranks and any for ratings is told by the numbers under it.
SheetRank =
    rung, ladder rank, ladder position, rank, ranking, position, pos, place, ladder, ~rank, ladder
    #, standing, ?#, ?no., ?nr., ?number
SheetRating = rating, elo, glicko, ~rating
SheetDeviation = deviation, rd, rating deviation
SheetState = state, status, active, ~status, ~subscription
# A mark in such a column means that the person wants no mail, and so does a "no" in the next kind.
SheetOptedOut =
    unsubscribed, unsubscribe, opted out, opt out, do not mail, do not email, do not contact, no
    mail, no email, blocked
SheetOptedIn = subscribed, opted in, opt in, consent, email consent
# What those columns say of a person
SheetActive = active, yes, subscribed, member, current, owner, manager, true, y, x, 1
SheetStopped =
    unsubscribed, unsub, not subscribed, non-subscribed, opted out, opt out, do not mail, do not
    email, do not contact, no mail, no email, complained
SheetBouncing = bounced, bounce, cleaned, undeliverable
SheetInvited = invited
SheetPending = pending
SheetRemoved =
    removed, inactive, no, left, former, former member, resigned, lapsed, expired, cancelled,
    deceased, archived, false, n, 0
SheetBanned = banned, blocked, blacklisted, blocklisted, suspended
# What a cell says in place of a rank or a rating
SheetNothing = n/a, none, unrated, unranked, #N/A
# The first cell of a row that is no member's
SheetTotal = total, totals, sum, average
# What follows the digits of a rank, as in "2nd"
SheetOrdinal = st, nd, rd, th

## Organising by mail

OnlyForOrganisers =
    That is for the club's organisers, from their own addresses. Reply `players` to see who is here,
    or `organiser` and your words to write to them.
AdminSubject = Hex: your decision
AskAdmin = Shall I do this?
# Each description starts with a verb that fits both forms.
AdminAction = { $is_done ->
        [true] Done: { $description }
       *[false] After your yes, I will have { $description }
    }
AdminReason = (Reason: { $reason })
HowToConfirmAdmin =
    Reply `yes` or `no`. Nothing has changed yet. If you did not ask for this, ignore this mail.
AdminRefused = I cannot do { $line }, and nothing has changed: { $why }
AdminMistake = { $why }. The form is `{ $form }`.
AdminMisspelt = there is no command `{ $typed }`. Did you mean `{ $form }`?
AdminWantsVerb = its next word must be one of { $verbs }.
AdminTooFewWords = something is missing
AdminTooManyWords = it has more words than I expect, so perhaps a name needs double quotes
AdminUnknownOption = it has no option `{ $option }`
AdminMissingValue = `{ $option }` needs a value after it
AdminBadValue = `{ $typed }` will not do there: { $why }
AdminWantsNumber = give a whole number
AdminWantsNumberFrom = give a whole number from { $least } to { $most }
AdminWantsOneOf = give one of { $choices }
AdminWantsRung = give the number of a rung, or `off`
AdminWantsFormat = the formats are { $formats }
AdminWantsSize = the board's size is from 2 to 26
AdminWantsClock =
    write it like 7+2, with at most { $most_days } days and a bonus that is no larger
AdminWantsDate =
    write a day like `2027-03-01`, "1 March" or "yesterday", or a time like
    `2027-03-01T18:00:00+01:00`
AdminWantsLength =
    a pause starts at once, so give its length, like 14, "2 weeks" or "until 10 January"
AdminNoSuchDay = I cannot find that day in the calendar; check its day, month and weekday
AdminAmbiguousDay = that may be { $one } or { $other }; write the day like `2027-03-01`
HowToPauseOnePlayer = To stop only one player's clocks, use `admin vacation PLAYER DAYS`.
HowToEnterResultAgain =
    To change how a result from `admin result` counts, make it `void` and enter it again.
AdminReplaced = I have dropped my earlier question, and have done nothing of it.
AdminUnusedLines = I have not used these lines. Each command must start with `admin`.
AdminUnusedFiles = I will not use or send on what is attached: { $names }.
HowToAdminister = To run the club, start each line with `admin`. Reply `help admin` for the list.
AdminOutdated = Things have changed since I asked, so I have done nothing yet.
AdminDropped = All right, I have not done that.
AdminWantsEncoding = give an encoding such as windows-1252
AskToImport = Shall I import this? Here is what would happen.
ImportDone = The import is done.
ImportChangesNothing = I have read what you sent, and have changed nothing.
ImportNeedsProof =
    Anyone can forge a sender's address, so I have not opened any file. To import members or games,
    reply to this mail and attach the files again. If you sent none, ignore this mail.
ImportNeedsFiles =
    I found nothing to import. Reply with a spreadsheet of members attached (.xlsx, .xls, .ods
    or .csv), or with game records (.sgf).
HowToMendImport =
    If something is wrong, reply with the corrected file attached. To try the same file with an
    option, reply `admin import` and the option.
# Short enough for one line of a mail, so that the command can be copied.
HowToTryEncoding = To try that, reply `admin import --encoding windows-1252`.
HowToAnalyseInstead = If you wanted the coach to look at this game, send it again with `review`.
ImportLine = • { $line }
RequestSubject = Hex: { $who } asks to join
AsksToJoin = { $who } asks to join the club.{ $is_proven ->
        [true] {""}
       *[false] {" "}I cannot tell that the mail really came from that address.
    }
WantsToPlay = { $sponsor } wants to play { $who }, who is not a member.
HowToApprove = Reply `yes` to let them in, or `no`.
MembersSubject = Hex: the members
MembersAttached = The attached spreadsheet lists all { $total }.
MemberRow = { $address }, { StateOfMember }
# In the list and in the spreadsheet of members. `import members` reads these words back.
StateOfMember = { $state ->
        [stopped] stopped
        [bouncing] bouncing
        [invited] invited
        [pending] pending
        [removed] removed
        [banned] banned
       *[active] active
    }
MembersHeading = { $column ->
        [name] name
        [address] address
        [rank] rank
        [rating] rating
        [deviation] deviation
       *[state] state
    }
LogSubject = Hex: what organisers have done
LogIntroduction = The log has { $total } { $total ->
        [one] entry
       *[other] entries
    }. Here are the latest { $shown }.
LogRow = { $when }, { $author }: { $description }
NoteSubject = Hex: { $is_report ->
        [true] a report
       *[false] a message
    } from { $name }
NoteHowToAnswer =
    To answer, write to { $address }. A reply to this mail comes to me, and takes `admin` commands.
NoteNotAnswered = Your words have not reached { $name }. To answer, write to { $address }.
NoteChat = { $is_cut ->
        [true] The last { $shown } messages of this game's chat
       *[false] This game's recent chat
    }
NoteChatLine = On { $at }, { $name } wrote:
HowToCloseReport = This report stays in `admin status` until you reply `admin close { $case }`.
StatusSubject = Hex: what needs you
StatusAllClear = Nothing needs you at the moment.
StatusMore = There are { $count } more, which I will list as these are settled.
StatusCases = Reports and results to look at
CaseReport = { $name } sent this report on { $day }:
CaseErasedReport =
    Someone whose account is now deleted sent a report on { $day }. Its words were deleted too, but
    are in the mail that you got then. `admin close { $case }` takes it off this list.
CaseReportInGame = { $name } sent this report about game { $game } on { $day }:
CloseReportButton = Mark it as dealt with
CaseRungs =
    Game { $game } was corrected after the ladder had moved on, so the rung of { $name } may be
    wrong. Set it with `admin rung`, or leave it with `admin close { $case }`.
CaseLateBounce =
    { $name } lost game { $game } on time, but its last board never reached them. Cancel the result
    with `admin correct { $game } void`, or let it stand with `admin close { $case }`.
StatusRequests = Requests to join
StatusRequest = { $who } asks to join.
ApproveButton = Let them in
DeclineButton = Turn them down
StatusUnreachable = Members I cannot reach
StatusGivenUp =
    Mail to { $name } ({ $address }) kept bouncing, so I send none until they write to me.
StatusEventsToStart = Events that start on your word
StatusEventToStart = { $entries ->
        [0]
            { $event } has no entries yet. Wait for some, or call it off with `admin event cancel
            { $event }`.
        [one]
            { $event } has only one entry. Wait for more, or call it off with `admin event cancel
            { $event }`.
       *[other] { $event } has { $entries } entries. Start it with `admin event start { $event }`.
    }
StatusSlowGames = Games that hold up an event
StatusSlowGame =
    { $event } waits for game { $game }, in which { $mover } has been to move against { $opponent }
    for { $waited }, and has time until { $deadline }. To end it sooner, use `admin adjudicate
    { $game } WINNER` or `admin void { $game }`.
StatusServer = For whoever runs the server
StatusPauses = Clocks that you have stopped
StatusDropouts = Players who have dropped out of an event
StatusClubPaused =
    All clocks are stopped until { $until }. To start them sooner, use `admin pause 0`.
StatusPlayerPaused =
    The clocks of { $name } are stopped until { $until }. To start them sooner, use
    `admin vacation { $name } 0`.
UnreachableSubject = Hex: members I cannot reach
CannotReach = { $kind ->
        [stopped] { $name } ({ $address }) has asked for no more mail, as of { $since }.
        [no-mailbox] I cannot reach { $name }: since { $since }, I am told that { $address } does not exist.
       *[other] I cannot reach { $name }: since { $since }, mail to { $address } does not arrive.
    }
ServerSaid = The mail server said: { $words }
WaitingGames = { $count ->
        [0] No game waits for them.
        [one] One game waits, and their clock in it stands still:
       *[other] { $count } games wait, and their clocks in them stand still:
    }
WaitingEvents = They are in { $events }.
UnreachableUntil = Unless I reach { $name } by { $until }, { $is_awaited ->
        [true]
            their games go to their opponents, unrated, and they leave their events. A ladder
            challenger then takes their rung.
       *[false] I will stop writing to them.
    }
HowToReadAgain = You need do nothing, but if you can, ask { $name } to reply to any mail of mine.
HowToMove = If they have a new address, reply `admin address { $address } NEW`.
HowToRemove = If they have left, reply `admin remove { $address }`.
HowToEndGame =
    To end a game sooner, reply `admin void { $game }` or `admin adjudicate { $game } WINNER`.
ReachableAgain = My mail reaches { $name } again. There is nothing more to do.
GaveUpOn = I have waited in vain to reach { $name }, so these games have ended, unrated:
LateBounceSubject = Hex: a game was lost on a board that never arrived
HowToUndoLoss =
    The result stands. To take it away, with any rung or point that it gave, reply `admin correct
    { $game } void`.

## The bulletin

BulletinSubject = { $club }: this week
BulletinResults = Results
BulletinLadder = On the ladder
BulletinClimbed = up from rung { $from } to { $to }
BulletinNewMembers = New members
BulletinHowToStop = Reply `set bulletin off` if you would rather not get these.
BulletinQuiet = Gone quiet
BulletinSilentFor = nothing for { Days }
BulletinMore = And { $count } more.

## What the operator hears

AlertIntroduction =
    Your hexpost server needs a look. This is the only mail about it, unless it is mended and comes
    back. `hexpost check` shows how things stand.
Alert = Since { $since } ({ $kind ->
        [fetching] fetching
        [sending] sending
        [quarantine] quarantine
        [failed] failed
        [quota] quota
        [disk] disk
        [delivery] delivery
        [stuck] stuck
       *[clock] clock
    }): { $detail }.
# The `$detail` of an alert. `$line` is a quotation from the log, which is in English.
LogSays = the log says { $line }
InQuarantine = { $mails ->
        [one] { $mails } mail in quarantine; see `hexpost queue`
       *[other] { $mails } mails in quarantine; see `hexpost queue`
    }
CouldNotBeSent = { $mails ->
        [one] { $mails } mail could not be sent; see `hexpost queue`
       *[other] { $mails } mails could not be sent; see `hexpost queue`
    }
HeldByQuota = { $mails ->
        [one] { $mails } mail held back for over an hour by `mails_per_day` or `mails_per_minute`
       *[other] { $mails } mails held back for over an hour by `mails_per_day` or `mails_per_minute`
    }
NotDelivered = { $mails ->
        [one] { $mails } mail refused or bounced through our fault, and kept: { $reason }
       *[other] { $mails } mails refused or bounced through our fault, and kept: { $reason }
    }
BoardsWaiting = { $mails ->
        [one] { $mails } mail with a player's turn not sent for over an hour; see `hexpost queue`
       *[other] { $mails } mails with a player's turn not sent for over an hour; see `hexpost queue`
    }
WorkWaiting =
    mail or moves of the bot have been waiting for over an hour ({ $count } in all); see the log
ClockWentAhead =
    the time has jumped ahead by { $length }. Nothing has run out for that. Unless the server was
    down for so long, correct the system clock
ClockWentBack =
    the time has jumped back by { $length }. Nothing has run out for that. Check the system clock
DiskNearlyFull = only { $megabytes } MB are free on the database's disk

## The welcome

WelcomeHeadline = Welcome! Here you can play the board game Hex by e-mail.
WhatHexIs =
    Two players take turns to put a stone on any empty cell. Whoever first links their two edges of
    the board wins, as this chain does:
LearnButton = Take a short lesson
PlayButton = Play the bot
InviteButton = Invite a friend
KnowHexButton = I know Hex
InviteSubject = Hex by mail: invite a friend
WhomToInvite = Whom shall I invite? Reply with your friend's e-mail address.
WhatInviteeGets = They get one mail from me, with your name and a game against you.

## The rules

RulesBoard =
    Hex is a game for two. { BlackSide } links { TopToBottom }, and { WhiteSide } links
    { LeftToRight }. A corner cell touches both of its edges.
RulesPlay =
    { Black } begins. Take turns to put one stone on any empty cell. Stones never move. The first to
    link their two edges with an unbroken chain wins, and there are no draws. Here { Black } has
    won:
RulesCells =
    A cell is named by its letter and its number. It touches up to six others: c3 touches b3, b4,
    c2, c4, d2 and d3.
RulesSwap =
    Moving first is a great advantage, so most games have the swap rule. The second player may
    answer the first stone with `swap`, and take over that stone and its colour. So a wise opener
    picks a modest cell.
RulesTip =
    A tip: two stones that share two empty neighbours are as good as linked. If your opponent takes
    one of those cells, you take the other. This is called a bridge.
RulesHistory =
    Piet Hein invented Hex in Denmark in 1942, John Nash found it again in 1948, and Martin Gardner
    made it famous.
ExplainSwap =
    The swap rule keeps the start fair. After the first stone, the second player may reply `swap`
    and take that stone as their own, instead of placing one. So a wise opener picks a modest cell,
    away from the centre.
NoSwapHere = This game has no swap rule.
ExplainEdges =
    Each player has two opposite edges of the board, and wins by linking them with an unbroken
    chain of stones.

## Help

HelpIntroduction =
    To move, reply to a board with a cell, such as `f6`. You can also reply to any of my mails with
    one of these, or ask in your own words.
HelpTopics = There is more about:
HelpAllButton = Everything
HelpAllIntroduction =
    This address plays the board game Hex. Reply to any of its mails, with one command a line, in
    any letter case.
HelpHeadline = { $title } (`help { $topic }`)
HelpExtraLevel = another engine, on boards up to { $largest }

topic-moves-title = In a game
topic-moves-remark = A reply to a game's latest mail needs no game number.
help-f6 = puts a stone on column F, row 6
help-move-12-f6 = does so in game 12, from any mail
help-swap = takes over the opening move, as move 2
help-undo = takes back your last move; a person must agree
help-resign = gives up the game
help-abort = ends it with no result; a person must agree
help-show-12 = sends the board of game 12
help-preview-f6-e7 = shows the board as it would be
help-if-d4-then-e5 = answers d4 for you, in secret
help-if-any-then-e5 = answers any other move
help-if-off = drops your conditional moves
help-note-text = keeps a private note for your next turn

topic-several-title = Several games
topic-several-remark = One reply may move in all your games, with a line for each.
help-next = sends the board that is most urgent
help-show-all = sends all your boards in one mail
help-3-f6 = plays f6 in game 3
help-set-digest-on = one mail a day; also off, or an hour such as 18

topic-starting-title = Starting a game
topic-starting-remark =
    Options can be combined. Without any, you open on 11x11 with the swap rule, or on a smaller
    board until you have won a few games.
help-play = starts a game against the bot
help-play-size-9 = picks the board, from 2 to 26
help-play-level-auto = follows your results, so that you win about half
help-play-level-7 = picks the bot's level, from 1 to 19
help-play-level-casual = is level 9; beginner is 6, club 12, expert 16, master 19
help-play-second = lets the other side open
help-play-no-swap = leaves out the swap rule
help-play-swap-pieces = has a swap mirror the stone
help-play-handicap = gives the opener a centre stone
help-rematch = plays again; the other side opens
help-easier = lowers the bot's level by one
help-harder = raises it
help-stats = shows your level, your record and your progress

topic-people-title = Playing people
topic-people-remark =
    The options of `play` work here too, but for the level. Games are rated unless you say otherwise
    or give a handicap.
help-challenge-name = invites a player, or any mail address
help-challenge-name-unrated = leaves the ratings alone
help-invite-address = invites a friend who is new here
help-accept = agrees to an invitation, undo or abort
help-decline = turns one down
help-seek = offers a game to anyone
help-seek-off = withdraws your offers
help-say-good-luck = chats, as does text beside a move
help-watch-12 = sends you each move of game 12
help-unwatch-12 = ends that

topic-clocks-title = Clocks
topic-clocks-remark =
    Between people, each player has a number of days, and gains some with each move, up to that
    number. I remind you at least twice before it runs out, and then spend your vacation days before
    you lose.
help-seek-clock-3-1 = 3 days, plus 1 a move; for challenge too
help-vacation-10 = stops your clocks for 10 days
help-vacation-until-15-aug = stops them to the end of that day
help-vacation-10-aug-to-24-aug = books those days ahead
help-vacation-off = starts them again, or cancels a booking
help-cancel-booking = cancels a booking, also during a vacation

topic-ladder-title = The ladder
topic-ladder-remark =
    Challenge a player a little above you. If you win, you take their rung, and those between drop
    one.
help-ladder = shows the rungs, and whom you may challenge
help-ladder-join = enters at the bottom
help-ladder-challenge-name = starts a game for that player's rung
help-ladder-leave = gives up your rung
help-ratings = lists the ratings

topic-events-title = Events
topic-events-remark = Tournaments and leagues. Once you have entered, your games come by themselves.
help-events = lists them
help-enter-name = signs you up for one
help-withdraw-name = takes you out, and resigns your games there
help-standings-name = shows who plays, and how they stand

topic-coach-title = The coach
topic-coach-remark =
    I help in games against the bot and with finished games, and never with a game in progress
    between people.
help-hint = gives the best move, what it does, and your chances
help-why = explains the last move
help-why-not-f6 = weighs a move against the best one
help-analyze = a hint with more moves, for any record too
help-analyze-12-20 = does so for game 12 after 20 moves
help-analyze-f6-e7 = does so after these moves, without playing them
help-back = goes back a move in a line, or more with a number
help-back-to-14 = goes to the position before move 14
help-deeper = answers again, with 30 times the work
help-review-12 = finds your turning points in a finished game
help-review-12-both = covers both sides, or black or white
help-retry-14 = plays the bot from move 14 of a finished game
help-retry-14-level-master = does so at that level
help-puzzle = sends the next one that you have not solved
help-puzzle-hard = or easy, medium, or a puzzle's number
help-learn = lists the lessons
help-learn-bridges = sends one, with an exercise
help-openings-11 = maps the first moves to offer and to swap

topic-records-title = Records and boards to print
topic-records-remark =
    I read SGF, Little Golem's files, HexWorld links and text boards. Attach or paste one beside
    `analyze`, `review` or `print`.
help-sgf-12 = sends the record of game 12
help-print-11 = sends an empty board as a PDF
help-print-11-legal = or letter; otherwise the paper is A4
help-print-game-12 = prints that game's position

topic-club-title = The club
topic-club-remark = Any part of a name will do, if it fits nobody else.
help-players = lists who is here, and who is looking for a game
help-player-name = shows one, and your record against them
help-block-name = stops their invitations and chat
help-unblock-name = lifts that
help-organiser-text = writes to the organisers
help-report-text = complains to them, with the game that you reply to and its chat
help-set-bulletin-off = spares you the weekly news
help-set-announcements-off = spares you the organiser's mail to everyone

topic-account-title = Your account
topic-account-remark = Replying to one of my mails is all the proof I need of who you are.
help-games = lists your games
help-rules = explains Hex
help-rules-swap = explains the swap rule
help-rules-edges = says which edges are yours
help-help-all = lists every command
help-help-moves = explains one group of commands
help-name-new = changes your name
help-set = shows your settings
help-set-receipts-off = spares you the mail for your own move
help-set-board-slanted = draws level rows; upright suits a phone
help-set-colours-red = draws red and blue stones; black goes back
help-set-pictures-off = sends boards as text only
help-set-public-off = keeps your name off the club's web pages
help-set-language-deutsch = picks your language; alone, it lists them
help-set-time-zone-oslo = gives deadlines in your local time
help-add-address-address = lets you play from there too
help-remove-address-address = ends that
help-yes = agrees to what I asked you; so does confirm
help-no = turns it down
help-thanks = needs no answer, and gets none
help-my-data = sends all that I keep about you
help-stop = ends all mail to your address
help-delete-me = resigns your games and erases your account, for good

topic-pbem-title = Richard's PBeM Server
topic-pbem-remark =
    That server's commands work here too, in the Subject or the text. Nobody else needs a password.
help-signup-id-password = sets your name and password
help-change-password-id-old-new = changes it
help-hex-challenge-size-9-id1-id2 = invites; ID1 opens
help-hex-move-12-id-password-f6-7 =
    plays f6 if it is move 7; also swap, resign, undo, accept, reject
help-hex-resign-12-id-password = likewise swap, chat, subscribe, unsubscribe
help-hex-show-12-7 = shows game 12 after move 7
help-hex-preview-12-f6-e7 = shows it as it would be
help-hex-games-id = likewise standings, ratings, help

topic-admin-title = For organisers
topic-admin-remark =
    I describe each change to you first, and make it when you reply yes. Add `--reason` and your
    words to tell the players why. For a player, give a name or an address.
heading-members = Members and their accounts
heading-games = Games, rungs and ratings
heading-events = Running a tournament or a league
help-admin-status = lists all that needs you
help-admin-close-3 = takes a report off that list
help-members = sends the list of members, as a spreadsheet too
help-admin-announce-text =
    mails everyone; it takes `--subject`, and `--to ladder` or `--to` with an event
help-admin-log = lists what organisers have done
help-admin-invite-address = makes someone a member
help-admin-import = takes an attached spreadsheet of members, or game records
help-admin-approve-player = grants a request to join; `decline` refuses it
help-admin-remove-player = ends a membership
help-admin-ban-player = ignores a player, an address or an @domain; `unban` lifts it
help-admin-rename-player-name = changes a name
help-admin-address-player-new = replaces a lost mailbox
help-admin-merge-from-into = makes one account of two
help-admin-data-player = exports all that I keep about them
help-admin-delete-player = erases an account, for good
help-admin-pair-a-b = starts a game, with the options of `challenge`
help-admin-result-winner-loser =
    records a game played elsewhere; add `--ladder` if it was for a rung
help-admin-void-12 = ends a game without a result
help-admin-adjudicate-12-winner = ends a game with one
help-admin-correct-12-winner = changes a finished game's result, or makes it `void`
help-admin-vacation-player-14 = stops their clocks for 14 days, using no vacation; 0 ends it
help-admin-pause-14 = does the same for everyone
help-admin-rung-player-3 = puts a member on that rung; `off` takes them off the ladder
help-admin-rating-player-1650 = sets a rating
help-admin-event-create-name =
    opens an event; add --format and one of round-robin, double-round-robin, swiss, knockout or
    league, and perhaps --starts 2027-03-01
help-admin-event-start-name = starts it now; likewise add, remove, set and cancel

## Web pages: what they share. Menus, buttons and columns must be short, to fit a phone.

PageLadder = Ladder
PageEvents = Events
PageGames = Games
PagePlayers = Players
# What a screen reader calls the menu. PagePaging, PageStates and the like name other menus.
PageSiteMenu = Site
PageAsJson = This page as JSON
PageMadeAt = These pages were made on { $time }.
PageRungColumn = Rung
PagePlayerColumn = Player
PageRatingColumn = Rating
PageGamesColumn = Games
# Stands for the name of a player who hides it, has left, or has not chosen to show it yet.
PageUnnamed = { $why ->
        [hidden] anonymous-{ $number }
        [deleted] deleted-{ $number }
       *[new] newcomer-{ $number }
    }
PageProvisional =
    A question mark after a rating means that it is provisional: it rests on few games, and may
    still move a lot.
PagePaging = Pages
PageNumber = Page { $page } of { $pages }
PageFirst = First
PagePrevious = Back
PageNext = Next
PageLast = Last
PageGameCount = { $total } { $total ->
        [one] game
       *[other] games
    }
PageGameRange = { $from } to { $to } of { $total } games
# $games is PageGameCount or PageGameRange.
PageNewestFirst = { $games }, newest first
PagePlayerCount = { $total } { $total ->
        [one] player
       *[other] players
    }
PagePlayerRange = { $from } to { $to } of { $total } players

## Web pages: the front page and the ladders

PageHomeTitle = Play Hex by e-mail
PageLabelledLink = { $label }: { $link }
PageWhatHexIs =
    Two players take turns to put a stone on a board of hexagons. Whoever first links their two
    edges wins. Here you play it by e-mail, at your own pace, with no account and no app.
PageByInvitation = The club is by invitation. Its members play by mailing { $address }.
PageStepMail = Mail the word `play` to { $address }.
PageStepApproval = An organiser lets you in, and you get a welcome. Reply `play` to that.
PageStepMove = A board comes back. Hit Reply, type a cell such as `f6`, and send.
PageStepMore =
    Reply `learn` for lessons, `ladder join` to play the others, or `help` for the rest.
PageGamesInProgress = Games in progress
PageLatestResults = Latest results
PageWhatIsPublic =
    Your name and your games are shown on these pages, and your address never is. Reply `name NEW`
    to choose another name.
PageLadders = Ladders
PageLadderIsEmpty =
    Nobody is on it yet. Reply `{ $command }` to any of the club's mails to be the first.
# $players is PagePlayerCount or PagePlayerRange.
PageLadderExtent = { $players }, on { $size }x{ $size }

## Web pages: lists of games

PageGameDetails = #{ $game }, { $size }, { $purpose ->
        [event] { $day }, { $event }
        [ladder] { $day }, ladder
       *[none] { $day }
    }
PageGamesOf = Games of { $name }
PageStates = State
PageAnyState = All
PageActiveGames = Playing
PageFinishedGames = Finished
PageVoidGames = Void
PageOpponents = Opponent
PageAgainstAnyone = Anyone
PageAgainstPeople = People
PageAgainstBot = The bot
PageGamesByPlayer = One player's games are on their own page.
PagePlayerField = Player
PageOpponentField = Against
PageShowButton = Show
PageNoSuchGames = There are no such games yet.

## Web pages: one game

PageGameTitle = Game { $game }: { $first } vs { $second }
# $state is RowTheirMove or RowWon.
PageGameState = { $state }.
PageGameIsVoid = { $cause ->
        [not-accepted] The game is void: the invitation was not accepted.
        [aborted] The game is void: it was aborted.
        [never-got-going] The game is void: time ran out before both players had moved.
        [double-no-show] The game is void: neither player turned up.
        [lapsed] The game is void: it lapsed after a long time without a move.
        [organiser] The game is void: the organiser has decided that it does not count.
        [event-cancelled] The game is void: its event was cancelled.
       *[unknown] The game is void: it ended without a result, before reasons were kept.
    }
PageNearestPosition =
    This is the nearest position to the one in the link. The game has { $moves } { $moves ->
        [one] move
       *[other] moves
    }, and some may have been taken back.
PageBoardPicture = The board. The moves are listed below.
PageMoves = Moves
PageFirstMove = Start
PagePreviousMove = Back
PageNextMove = Next
PageLastMove = End
# One of the next six messages follows it. In those, $name starts the sentence.
PageMoveNumber = Move { $number } of { $moves }:
PageEmptyBoard = The board is empty.
PageWasGiven = { $name } was given { $cell }, as { Black }.
PageOpened = { $name } opened at { $cell }, as { Black }.
PagePlayed = { $name } played { $cell }, as { $color }.
PageSwappedSides =
    { $name } swapped, and took over the stone that { $opener } played at { $cell }. Now
    { $swapper } is { Black }.
PageSwappedPieces =
    { $name } swapped, and took over the stone that { $opener } played at { $cell }. It is now
    { White }'s, at { $mirrored }.
PageColors = { Black }, { TopToBottom }: { $black }. { White }, { LeftToRight }: { $white }.
# In the list of moves, which has room for about six letters.
PageSwapMove = swap
PageKeys = The arrow keys, Home and End step through the game.
PageOpener = Opener
PageSecond = Second
PagePlayedFor = Played for
PageBoard = Board
PageBoardRules = { $opening ->
        [no-swap] { $size }, without swap
        [handicap] { $size }, with a handicap
       *[swap] { $size }, with swap
    }
PageRated = Rated
PageYesOrNo = { $yes ->
        [true] Yes
       *[false] No
    }
PageClock = Clock
PageStarted = Started
PageEnded = Ended
PageLatestMove = Last move
PageRecord = The record
PageDownloadSgf = Download the SGF
PageOpenOnHexWorld = Open on HexWorld

## Web pages: players

PageSearchField = Part of a name
PageSearchButton = Search
# A script fills in $count, so no plural can be chosen by it.
PagePlayersFound = Players found: { $count }
PageRating = Rating { $rating }, from { $games } rated { $games ->
        [one] game
       *[other] games
    } here.
PageLaddersAndEvents = Ladders and events
PageRungOn = { $ladder }: rung { $rung }
PageRatingChart =
    The rating after each rated game, between { $low } and { $high }, from { $first_day } to
    { $last_day }
PageNoGamesYet = There are none yet.
# $games is PageGameCount or PageGameRange.
PageWaitingFirst = { $games }. Those that wait for { $name } come first.
PageFilterGames = Filter them

## Web pages: events

PageNoEvents = The club has had no tournament or league yet.
PageEventOpen = Open for entries.
PageEventOpenUntil = Open for entries, and starts on { $day }.
PageSeasonInPlay = Season { $season } is in play.
PageEventInPlay = In play.
PageEventFinished = Finished.
PageEventCancelled = Cancelled.
PageWinner = { $count ->
        [one] Winner: { $names }
       *[other] Joint winners: { $names }
    }
PageSeasonWinner = Season { $season } was won by { $names }
PageNoWinner = No clear winner
PageEventClock = Each player has { $clock }.
PageHowToEnter = { $is_next_season ->
        [true] To take part in the next season, mail `enter { $event }` to { $address }.
       *[false] To take part, mail `enter { $event }` to { $address }.
    }
PageSeasons = Seasons
PageSeason = Season { $season }
PageEntries = Entered: { $count }
PageSeasonEntries = Entered for season { $season }: { $count }
PageRound = Round { $round } of { $rounds }
PageNextRoundWaits = { $games ->
        [one] Round { $round } starts when the last game in play has ended.
       *[other] Round { $round } starts when the { $games } games in play have ended.
    }
PageGamesLeft = { $games ->
        [one] One game is left to finish.
       *[other] { $games } games are left to finish.
    }
PageFirstMover = Moves first
PageResultColumn = Result
PageSecondMover = Opponent
PageInPlay = in play
PageNoResult = no result
PageMovesToCome = { $places ->
        [one] At the end, one player goes up and one goes down between each two divisions.
       *[other]
            At the end, { $places } players go up and { $places } go down between each two
            divisions.
    }
PageMovesProvisional =
    Promotion and relegation are provisional until season { $season } starts, since players can
    still enter or withdraw.
PageDivision = Season { $season }, division { $division }
PageRankColumn = Rank
PagePointsColumn = Points
PageBuchholzColumn = Bh
PageTieColumn = Tie
PageSonnebornBergerColumn = SB
PageStandingRemark = { $remark ->
        [annulled] games not counted
        [withdrawn] withdrawn
        [up] promotion
       *[down] relegation
    }
PageCrossTable = Cross-table
PageRoundColumn = R{ $round }
PageSwissWin = W{ $line }
PageSwissLoss = L{ $line }
PageBye = bye
PageSwissLegend =
    W3 is a win against line 3, L3 a loss, …3 a game in progress and –3 a void one. Ties go by
    Buchholz ({ PageBuchholzColumn }), the points of all opponents, and then by Sonneborn-Berger
    ({ PageSonnebornBergerColumn }), the points of those beaten.
PageForfeitLegend = A star marks a forfeit.
PageCrossTableLegend =
    1 is a win, 0 a loss, … a game in progress and – a void one. Ties go by the wins against those
    on the same points ({ PageTieColumn }), and then by Sonneborn-Berger
    ({ PageSonnebornBergerColumn }), the points of those beaten.
PageKnockoutRound = { $to_come ->
        [0] Final
        [1] Semi-finals
        [2] Quarter-finals
       *[other] Round { $round }
    }
PageNobody = nobody
PageOpponentWithdrew = opponent withdrew
PageToBeDecided = to be decided

## Web pages: errors

PageNotFound = There is no such page
PagesAreReadOnly = These pages can only be read
PageFailed = That page cannot be shown just now
PagePastTheEnd = That is past the end of the list
PageStartOfList = The start of the list
PageNoSuchGame = There is no game { $game } to show
PageWhyNoGame = A game is shown here once its players have taken it up.
PageAllGames = All games
PageNoSuchPlayer = There is no player “{ $name }”
PageWhyNoPlayer = They may have changed their name, or not have played yet.
PageWhichPlayer = Whom do you mean by “{ $name }”?
PageSearchPlayers = Search the players
PageNoSuchEvent = There is no event “{ $name }”
PageNoSuchSeason = { $event } has no such season
PageAllEvents = All events
PageNoSuchLadder = There is no ladder “{ $name }”
PageFrontPage = The club's front page
