-- hexpost's database schema, as it is after all the files in migrations/.
--
-- The statements are generated. After adding a migration, run `cargo test --lib schema_file`, which
-- rewrites this file. It keeps the order of the tables and the comments above each table and
-- column, so edit those here.
--
-- Times are seconds since 1970, UTC. The name of a column that holds a time ends in `at`, `since`
-- or `until`.
--
-- A stored message is JSON, with the message's id and variables and its English words. A row from
-- before format 17 has only the words.

-- ===================================== Players and addresses =====================================

-- A player's account. Rows are never deleted, because games refer to them. An erased player keeps a
-- row with the name 'deleted-ID'.
CREATE TABLE player (
    id                    INTEGER PRIMARY KEY AUTOINCREMENT,
    name                  TEXT NOT NULL UNIQUE COLLATE NOCASE,
    -- The address that mail goes to. NULL for an erased or merged account, and for a guest.
    address_id            INTEGER REFERENCES address,
    created_at            INTEGER NOT NULL,
    pictures              INTEGER NOT NULL DEFAULT TRUE,
    time_zone             TEXT NOT NULL DEFAULT 'UTC',
    -- An Argon2 hash, for commands in the style of Richard's PBeM Server.
    password_hash         TEXT,
    rating                REAL NOT NULL DEFAULT 1500,
    deviation             REAL NOT NULL DEFAULT 350,
    volatility            REAL NOT NULL DEFAULT 0.06,
    rated_games           INTEGER NOT NULL DEFAULT 0,
    -- Losses on time since the player's last move against a person.
    timeouts              INTEGER NOT NULL DEFAULT 0,
    -- When they last sent a command that was proved to be theirs.
    active_at             INTEGER NOT NULL DEFAULT 0,
    vacation_until        INTEGER NOT NULL DEFAULT 0,
    vacation_automatic    INTEGER NOT NULL DEFAULT FALSE,
    vacation_year         INTEGER NOT NULL DEFAULT 0,
    -- The seconds of vacation used in `vacation_year`, including all of the current vacation.
    vacation_used         INTEGER NOT NULL DEFAULT 0,
    -- The name without case, accents or punctuation, for searching.
    plain_name            TEXT NOT NULL DEFAULT '',
    -- A key that is equal for names that look alike.
    likeness              TEXT NOT NULL DEFAULT '',
    -- False once an organiser has removed them, and for a guest in imported games.
    is_member             INTEGER NOT NULL DEFAULT TRUE,
    -- False while the name is only taken from an address whose owner has never replied.
    is_public             INTEGER NOT NULL DEFAULT TRUE,
    -- They have not been welcomed yet.
    is_new                INTEGER NOT NULL DEFAULT FALSE,
    -- They have neither chosen a name nor been offered one.
    is_unnamed            INTEGER NOT NULL DEFAULT FALSE,
    bulletins             INTEGER NOT NULL DEFAULT TRUE,
    -- The account that this one was merged into.
    merged_into           INTEGER REFERENCES player,
    announcements         INTEGER NOT NULL DEFAULT TRUE,
    is_password_confirmed INTEGER NOT NULL DEFAULT FALSE,
    -- They have said `set public off`.
    hides_name            INTEGER NOT NULL DEFAULT FALSE,
    is_erased             INTEGER NOT NULL DEFAULT FALSE,
    -- 'club-default', 'off', 'always' or 'auto'.
    receipts              TEXT NOT NULL DEFAULT 'club-default',
    slanted               INTEGER NOT NULL DEFAULT FALSE,
    -- The hour of the daily digest in the player's time zone, and when the next one is due.
    digest_hour           INTEGER,
    digest_at             INTEGER,
    -- These two are counted only until the instructions and the first receipts have stopped.
    moves_made            INTEGER NOT NULL DEFAULT 0,
    receipts_had          INTEGER NOT NULL DEFAULT 0,
    colors                TEXT NOT NULL DEFAULT 'black',
    first_wins            INTEGER DEFAULT 0,
    -- A vacation that is booked ahead. Both are NULL again once it has started.
    booked_from           INTEGER,
    booked_until          INTEGER,
    -- The end of the latest `admin vacation`.
    paused_until          INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX player_booked ON player (booked_from) WHERE booked_from IS NOT NULL;
CREATE INDEX player_by_digest ON player (digest_at) WHERE digest_at IS NOT NULL;
CREATE INDEX player_by_likeness ON player (likeness);
CREATE INDEX player_by_plain_name ON player (plain_name);

-- Every mail address that we know, whether or not it is a player's. The code calls a row a contact.
CREATE TABLE address (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    address        TEXT NOT NULL UNIQUE,
    -- The address without its +tag or dots, so that all its spellings share the same limits.
    mailbox        TEXT NOT NULL,
    player_id      INTEGER REFERENCES player,
    state          TEXT NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'stopped', 'suspended')),
    -- Someone has shown that they read this address.
    proven         INTEGER NOT NULL DEFAULT FALSE,
    -- It has had an invitation, and has not answered.
    invited        INTEGER NOT NULL DEFAULT FALSE,
    -- Its owner has been erased. The row is deleted once the last mail to it is sent.
    forgotten      INTEGER NOT NULL DEFAULT FALSE,
    -- JSON: hashes of the lines that its latest mails began and ended with, to spot signatures.
    habits         TEXT,
    -- The name in the From header of a newcomer's latest mail.
    from_name      TEXT,
    -- The tag of the language that mail to it is written in, or NULL for the club's. All of a
    -- player's addresses have the same.
    language       TEXT,
    -- 'open' until its owner's first mail, 'unproven' if that may have been forged, and 'settled'
    -- once only a command changes the language.
    language_state TEXT NOT NULL DEFAULT 'open'
) STRICT;
CREATE INDEX address_by_mailbox ON address (mailbox);
CREATE INDEX address_by_player ON address (player_id);
CREATE INDEX address_closed ON address (player_id) WHERE state <> 'open';
CREATE INDEX address_forgotten ON address (id) WHERE forgotten;

-- Names and addresses that a player used to have, so that an erasure can find them in the audit
-- log.
CREATE TABLE former_name (
    player_id INTEGER NOT NULL REFERENCES player,
    name      TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
) STRICT, WITHOUT ROWID;

-- Requests to join, which wait for an organiser.
CREATE TABLE application (
    address_id INTEGER PRIMARY KEY REFERENCES address ON DELETE CASCADE,
    at         INTEGER NOT NULL,
    -- The member who caused the request by challenging this address.
    sponsor_id INTEGER REFERENCES player
) STRICT;

-- The players who came from a members file, with what it said of them. The next file is compared
-- with this.
CREATE TABLE imported (
    player_id    INTEGER PRIMARY KEY REFERENCES player,
    rating       REAL,
    deviation    REAL,
    -- The name that an import gave them. If theirs differs, it was chosen here.
    name         TEXT,
    rank         INTEGER,
    state        TEXT NOT NULL DEFAULT 'active',
    -- The `game_end.number` of the last game that had ended before their first import.
    after_end    INTEGER NOT NULL DEFAULT 0,
    -- Whether `admin rung` has moved them since, so that no file does.
    has_set_rung INTEGER NOT NULL DEFAULT FALSE
) STRICT;

-- A hash of each address that a members file has listed. It outlasts an erasure, so that importing
-- an old file again brings nobody back.
CREATE TABLE imported_address (
    hash INTEGER PRIMARY KEY
) STRICT;

-- `player_id` wants no invitations or chat from `blocked_id`.
CREATE TABLE block (
    player_id  INTEGER NOT NULL REFERENCES player,
    blocked_id INTEGER NOT NULL REFERENCES player,
    PRIMARY KEY (player_id, blocked_id)
) STRICT, WITHOUT ROWID;

-- Banned addresses and domains. After an erasure, both columns hold hashes.
CREATE TABLE ban (
    -- An address, or a domain such as '@example.org'.
    target  TEXT PRIMARY KEY,
    mailbox TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX ban_by_mailbox ON ban (mailbox);

-- The ids of the addresses that a ban names, directly or by their domain.
CREATE VIEW banned_address AS
SELECT id FROM address
WHERE address IN (SELECT target FROM ban)
OR substr(address, instr(address, '@')) IN (SELECT target FROM ban);

-- ============================================= Games =============================================

-- Every game and invitation.
CREATE TABLE game (
    id               INTEGER PRIMARY KEY AUTOINCREMENT,
    size             INTEGER NOT NULL,
    opening          TEXT NOT NULL,
    -- A seat without a player is the bot's.
    first_id         INTEGER REFERENCES player,
    second_id        INTEGER REFERENCES player,
    bot_level        TEXT,
    -- The moves, separated by spaces. The board is always worked out from them.
    moves            TEXT NOT NULL,
    status           TEXT NOT NULL CHECK (status IN ('invited', 'active', 'finished', 'void')),
    winner           TEXT CHECK (winner IN ('first', 'second')),
    ending           TEXT,
    -- Rises with every change, so that a bot's move for an earlier position is dropped.
    revision         INTEGER NOT NULL,
    -- The bot should move now. This column is the bot's queue.
    bot_to_move      INTEGER NOT NULL,
    created_at       INTEGER NOT NULL,
    -- When the last move was made, or when the game ended.
    moved_at         INTEGER NOT NULL,
    void_cause       TEXT,
    -- The game is at `level auto`, so its result moves the player's dial.
    bot_auto         INTEGER NOT NULL DEFAULT FALSE,
    -- For a retry of a finished game, how many moves it copied.
    bot_retried_from INTEGER,
    -- 'standing' or 'withdrawn', once the bot has said that its win is proved.
    bot_claim        TEXT,
    -- A game between people that this one copies. The bot does not move until that one ends.
    bot_waits_for    INTEGER REFERENCES game,
    -- For an open invitation to an address, what is shown in place of the invited player's name.
    invited_as       TEXT,
    -- It is void, and was more than an invitation. The web pages go on showing such a game.
    void_after_start INTEGER NOT NULL DEFAULT FALSE,
    CHECK ((bot_level IS NULL) = (first_id IS NOT NULL AND second_id IS NOT NULL)),
    CHECK ((status = 'finished') = (winner IS NOT NULL AND ending IS NOT NULL))
) STRICT;
CREATE INDEX game_by_awaited ON game (bot_waits_for) WHERE bot_waits_for IS NOT NULL;
CREATE INDEX game_by_first ON game (first_id, status);
CREATE INDEX game_by_second ON game (second_id, status);
CREATE INDEX game_for_bot ON game (moved_at, id, bot_level, first_id, second_id) WHERE bot_to_move;
CREATE INDEX game_latest ON game (status, bot_level IS NULL, moved_at)
    WHERE (moves LIKE '% %' OR bot_level IS NULL AND (status IN ('active', 'finished') OR void_after_start));
CREATE INDEX game_listed ON game (id, status, first_id, second_id, bot_level)
    WHERE (moves LIKE '% %' OR bot_level IS NULL AND (status IN ('active', 'finished') OR void_after_start));
CREATE INDEX game_that_may_lapse ON game (moved_at)
    WHERE status = 'active' AND bot_level IS NOT NULL;

-- The terms and the clock of each game between two people.
CREATE TABLE game_terms (
    game_id           INTEGER PRIMARY KEY REFERENCES game,
    -- The seat, 'first' or 'second', of the player who made the invitation.
    challenger        TEXT NOT NULL,
    rated             INTEGER NOT NULL,
    -- The rung that the defender held, if they left the ladder during the game.
    vacated_rung      INTEGER,
    -- A request for an undo or an abort that awaits consent.
    offer             TEXT,
    offered_by        TEXT,
    -- When the invitation runs out.
    expires_at        INTEGER NOT NULL,
    clock_days        INTEGER NOT NULL,
    bonus_days        INTEGER NOT NULL,
    -- The seconds that each seat has. For the mover, this is the value at `running_since`.
    first_bank        INTEGER NOT NULL,
    second_bank       INTEGER NOT NULL,
    mover             TEXT NOT NULL,
    running_since     INTEGER NOT NULL,
    -- How many reminders the mover has had in this turn.
    reminders         INTEGER NOT NULL,
    -- The next reminder or the timeout is due when the mover has this many seconds left.
    alarm             INTEGER NOT NULL,
    -- When the next expiry, reminder or timeout is due. NULL once the game is over.
    wake_at           INTEGER,
    -- Until this time, whoever made the last move may take it back without consent.
    retractable_until INTEGER NOT NULL DEFAULT 0,
    ladder_name       TEXT,
    event_id          INTEGER REFERENCES event,
    -- The seconds of bonus and of vacation that each seat may still use, if an event limits them.
    first_bonus       INTEGER,
    second_bonus      INTEGER,
    first_vacation    INTEGER,
    second_vacation   INTEGER,
    -- An organiser has entered only its result, so it has no moves.
    played_elsewhere  INTEGER NOT NULL DEFAULT FALSE,
    -- An organiser has stopped the clock of the player to move until then.
    paused_until      INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX game_terms_due ON game_terms (wake_at) WHERE wake_at IS NOT NULL;

-- The time that each seat had just before each move of a game in progress, for an undo to restore.
CREATE TABLE clocks_before (
    game_id     INTEGER NOT NULL REFERENCES game,
    -- Counted from 0.
    move        INTEGER NOT NULL,
    first_bank  INTEGER NOT NULL,
    second_bank INTEGER NOT NULL,
    PRIMARY KEY (game_id, move)
) STRICT, WITHOUT ROWID;

-- A player's conditional moves from the current position.
CREATE TABLE plan (
    game_id   INTEGER NOT NULL REFERENCES game,
    player_id INTEGER NOT NULL REFERENCES player,
    -- One line of play on each line of text.
    paths     TEXT NOT NULL,
    PRIMARY KEY (game_id, player_id)
) STRICT, WITHOUT ROWID;

-- A player's private note on a game.
CREATE TABLE note (
    game_id   INTEGER NOT NULL REFERENCES game,
    player_id INTEGER NOT NULL REFERENCES player,
    -- How many moves the game had when it was written.
    moves     INTEGER NOT NULL,
    text      TEXT NOT NULL,
    PRIMARY KEY (game_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX note_by_player ON note (player_id);

-- What players have said to each other, as it was passed on, for a report to come with. It is kept
-- as long as mail is.
CREATE TABLE chat (
    id        INTEGER PRIMARY KEY,
    game_id   INTEGER NOT NULL REFERENCES game,
    player_id INTEGER NOT NULL REFERENCES player,
    at        INTEGER NOT NULL,
    text      TEXT NOT NULL
) STRICT;
CREATE INDEX chat_by_age ON chat (at);
CREATE INDEX chat_by_game ON chat (game_id);

-- Who is watching which game.
CREATE TABLE watcher (
    game_id   INTEGER NOT NULL REFERENCES game,
    player_id INTEGER NOT NULL REFERENCES player,
    PRIMARY KEY (game_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX watcher_by_player ON watcher (player_id);

-- Open offers of a game, which any member may take up.
CREATE TABLE seek (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id  INTEGER NOT NULL REFERENCES player,
    size       INTEGER NOT NULL,
    opening    TEXT NOT NULL,
    clock_days INTEGER NOT NULL,
    bonus_days INTEGER NOT NULL,
    rated      INTEGER NOT NULL,
    -- NULL if either seat will do.
    seat       TEXT,
    expires_at INTEGER NOT NULL
) STRICT;

-- The order in which games between people ended, because several can end in one second.
CREATE TABLE game_end (
    number  INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL UNIQUE REFERENCES game
) STRICT;

-- The bot's strength for each player at `level auto`.
CREATE TABLE dial (
    player_id      INTEGER PRIMARY KEY REFERENCES player,
    step           INTEGER NOT NULL,
    -- The player has lost a game, so the dial moves only one step at a time.
    is_settled     INTEGER NOT NULL,
    -- The club's newest game when the player last said `easier` or `harder`.
    set_after_game INTEGER
) STRICT;

-- ====================================== Ladders and ratings ======================================

-- Who is on which rung. Each ladder's rungs run from 1 without gaps, and its rules are in the
-- config.
CREATE TABLE ladder (
    ladder_name TEXT NOT NULL DEFAULT 'main',
    player_id   INTEGER NOT NULL REFERENCES player,
    rung        INTEGER NOT NULL,
    -- The rung that the player was last told they had.
    told_rung   INTEGER NOT NULL,
    -- When they last got a mail whose only purpose was to tell them.
    told_at     INTEGER NOT NULL DEFAULT 0,
    -- When they were last warned that they would be removed for being idle.
    warned_at   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, ladder_name)
) STRICT, WITHOUT ROWID;
CREATE INDEX ladder_by_rung ON ladder (ladder_name, rung);

-- The history of every ladder. A player's rises on one day that no game has caused share a row.
CREATE TABLE rung_change (
    player_id   INTEGER NOT NULL REFERENCES player,
    at          INTEGER NOT NULL,
    -- NULL here or in `new_rung` means off the ladder.
    old_rung    INTEGER,
    new_rung    INTEGER,
    -- The game that caused the change, if one did.
    game_id     INTEGER REFERENCES game,
    -- The `game_end.number` of the last game that had ended by then. NULL before format 7.
    after_end   INTEGER,
    ladder_name TEXT NOT NULL DEFAULT 'main'
) STRICT;
CREATE INDEX rung_change_by_game ON rung_change (game_id) WHERE game_id IS NOT NULL;
CREATE INDEX rung_change_by_player ON rung_change (player_id);

-- Each player's rating after each of their rated games.
CREATE TABLE rating_change (
    player_id INTEGER NOT NULL REFERENCES player,
    game_id   INTEGER NOT NULL REFERENCES game,
    at        INTEGER NOT NULL,
    rating    REAL NOT NULL,
    deviation REAL NOT NULL,
    PRIMARY KEY (player_id, game_id)
) STRICT, WITHOUT ROWID;

-- The ratings that organisers have set. Each takes the place of all earlier results of its player.
CREATE TABLE set_rating (
    id        INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES player,
    at        INTEGER NOT NULL,
    -- The `game_end.number` of the last game that had ended by then.
    after_end INTEGER NOT NULL,
    rating    REAL NOT NULL,
    deviation REAL NOT NULL
) STRICT;
CREATE INDEX set_rating_by_player ON set_rating (player_id);

-- ============================================= Events ============================================

-- Tournaments and leagues.
CREATE TABLE event (
    id                     INTEGER PRIMARY KEY AUTOINCREMENT,
    name                   TEXT NOT NULL,
    -- The name without capitals, accents or spaces, for searching.
    key                    TEXT NOT NULL UNIQUE,
    format                 TEXT NOT NULL,
    -- The rounds of a Swiss event or the seasons of a league, if the organiser has set a number.
    -- A Swiss event that has started always has one.
    rounds                 INTEGER,
    division_size          INTEGER NOT NULL,
    size                   INTEGER NOT NULL,
    clock_days             INTEGER NOT NULL,
    bonus_days             INTEGER NOT NULL,
    status                 TEXT NOT NULL CHECK (status IN ('open', 'running', 'finished', 'cancelled')),
    -- How many seasons have started. Only a league has more than one.
    season                 INTEGER NOT NULL,
    -- When the next season starts by itself.
    starts_at              INTEGER,
    -- That start has already been put off once, for lack of players.
    postponed              INTEGER NOT NULL,
    -- The most time and vacation that a player may use in one game. NULL means no limit.
    total_days             INTEGER,
    vacation_days          INTEGER,
    -- Byes and forfeits have their own rules in the tie-breaks.
    scores_unplayed_rounds INTEGER NOT NULL DEFAULT FALSE
) STRICT;

-- Who is to play when an event, or its next season, starts.
CREATE TABLE entry (
    event_id  INTEGER NOT NULL REFERENCES event,
    player_id INTEGER NOT NULL REFERENCES player,
    PRIMARY KEY (event_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX entry_by_player ON entry (player_id);

-- The players whom an organiser has taken out of an event. Only an organiser can enter them again.
CREATE TABLE event_removal (
    event_id  INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES player,
    PRIMARY KEY (event_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX event_removal_by_player ON event_removal (player_id);

-- Who plays in a season that has started.
CREATE TABLE entrant (
    event_id    INTEGER NOT NULL REFERENCES event,
    season      INTEGER NOT NULL,
    -- Counted from 0, without gaps.
    seed        INTEGER NOT NULL,
    player_id   INTEGER NOT NULL REFERENCES player,
    division    INTEGER NOT NULL,
    has_left    INTEGER NOT NULL,
    -- They played under half of a round robin, so none of their games counts for the standings.
    is_annulled INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (event_id, season, seed)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrant_by_player ON entrant (player_id);

-- Who meets whom in each round. The result is that of the game.
CREATE TABLE pairing (
    id          INTEGER PRIMARY KEY,
    event_id    INTEGER NOT NULL REFERENCES event,
    season      INTEGER NOT NULL,
    round       INTEGER NOT NULL,
    slot        INTEGER NOT NULL,
    first_seed  INTEGER NOT NULL,
    -- A bye has no second seed and no game.
    second_seed INTEGER,
    game_id     INTEGER UNIQUE REFERENCES game,
    CHECK ((second_seed IS NULL) = (game_id IS NULL))
) STRICT;
CREATE INDEX pairing_by_season ON pairing (event_id, season);

-- =========================================== The coach ===========================================

-- The queue of jobs for the coach's engine.
CREATE TABLE coach_job (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES player,
    -- Jobs run in this order. A player's next job gets the turn after their last, so players
    -- alternate.
    turn      INTEGER NOT NULL,
    -- Such as 'hint' or 'review'. NULL for a move in a puzzle or a lesson.
    question  TEXT,
    game_id   INTEGER REFERENCES game,
    -- What the job is about, if not a game as it stands: JSON as in `study`, or an exercise with its
    -- moves.
    subject   TEXT,
    -- The Message-ID of the mail that asked.
    answering TEXT,
    -- A hash of that mail's commands.
    commands  INTEGER,
    mail_id   INTEGER,
    -- It was asked with `deeper`, and waits in a queue of its own.
    is_deep   INTEGER NOT NULL DEFAULT FALSE,
    CHECK ((game_id IS NULL) <> (subject IS NULL))
) STRICT;

-- What each of the coach's mails was about. The mail's reply key names its row.
CREATE TABLE study (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES player,
    at        INTEGER NOT NULL,
    -- JSON: the game and the line as SGF without names, and the question.
    content   TEXT NOT NULL
) STRICT;
CREATE INDEX study_by_player ON study (player_id);
CREATE INDEX study_by_time ON study (at);

-- The puzzles and lessons that each player has solved.
CREATE TABLE solved (
    player_id INTEGER NOT NULL REFERENCES player,
    -- A puzzle's number, or a lesson's name.
    exercise  TEXT NOT NULL,
    PRIMARY KEY (player_id, exercise)
) STRICT, WITHOUT ROWID;

-- What the coach has found for each player, so that its later answers agree with its earlier ones.
CREATE TABLE evaluation (
    id        INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES player,
    -- The engine that made it.
    judge     TEXT NOT NULL,
    -- 'V', 'H' or '.' for each cell, row by row, with Black to move.
    position  TEXT NOT NULL,
    -- JSON: the search, the moves that were followed from it, and what the player was told.
    findings  TEXT NOT NULL,
    at        INTEGER NOT NULL,
    UNIQUE (player_id, judge, position)
) STRICT;
CREATE INDEX evaluation_by_age ON evaluation (at);

-- ========================================= Incoming mail =========================================

-- Every mail that has come in. The row outlasts the text, so that a duplicate is still recognised.
CREATE TABLE inbox (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    received_at    INTEGER NOT NULL,
    state          TEXT NOT NULL DEFAULT 'new' CHECK (state IN ('new', 'done', 'quarantined')),
    attempts       INTEGER NOT NULL DEFAULT 0,
    -- A hash by which a second delivery of the same mail is recognised.
    fingerprint    BLOB UNIQUE,
    -- What became of it, for the operator.
    note           TEXT,
    address_id     INTEGER REFERENCES address,
    -- Where the mailbox keeps its copy.
    origin         TEXT,
    -- That copy is still to be deleted.
    erase_origin   INTEGER NOT NULL DEFAULT FALSE,
    -- Its text has been deleted because of its age.
    pruned         INTEGER NOT NULL DEFAULT FALSE,
    -- It was ignored at first, and the operator has asked for it to be read anyway.
    forced         INTEGER NOT NULL DEFAULT FALSE,
    -- When to try again to download it. Until that works, its state is 'quarantined'.
    fetch_at       INTEGER,
    fetch_attempts INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX inbox_by_address ON inbox (address_id);
CREATE INDEX inbox_to_erase ON inbox (id) WHERE erase_origin;
CREATE INDEX inbox_to_prune ON inbox (received_at) WHERE state = 'done' AND NOT pruned;
CREATE INDEX inbox_unfetched ON inbox (id) WHERE fetch_at IS NOT NULL;
CREATE INDEX inbox_unfinished ON inbox (state, id) WHERE state <> 'done';

-- The text of incoming mail. It has its own table so that a change of state does not rewrite it.
CREATE TABLE inbox_raw (
    id        INTEGER PRIMARY KEY REFERENCES inbox,
    -- `raw` is only the start of the mail.
    truncated INTEGER NOT NULL,
    raw       BLOB NOT NULL,
    -- How the reader understood it, unless it had only commands in their exact spelling.
    reading   TEXT
) STRICT;

-- Commands that wait for their sender to confirm them.
CREATE TABLE held (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    address_id     INTEGER NOT NULL REFERENCES address,
    -- The commands as text, in rows from before format 14.
    lines          TEXT NOT NULL,
    -- JSON: each of the player's games, with a hash of its position at the time.
    positions      TEXT NOT NULL,
    created_at     INTEGER NOT NULL,
    -- The hash of the password of a `signup` among the commands.
    password_hash  TEXT,
    -- The player who has asked to add this address to their account.
    adopter_id     INTEGER REFERENCES player,
    -- A game record that came with the commands.
    record         BLOB,
    -- Another address, which a `yes` adds to the account.
    newcomer_id    INTEGER REFERENCES address ON DELETE CASCADE,
    -- JSON: an organiser's commands.
    admin_commands TEXT,
    -- JSON: a player's commands.
    commands       TEXT,
    -- What was typed beside the commands, which goes to the opponent after a `yes`.
    talk           TEXT NOT NULL DEFAULT '',
    -- JSON: the options of an import, and a hash of what its dry run said.
    import         TEXT
) STRICT;
CREATE INDEX held_by_age ON held (created_at);

-- The attachments of an import that waits for its `yes`.
CREATE TABLE held_file (
    held_id        INTEGER NOT NULL REFERENCES held ON DELETE CASCADE,
    name           TEXT NOT NULL,
    is_spreadsheet INTEGER NOT NULL,
    bytes          BLOB NOT NULL
) STRICT;
CREATE INDEX held_file_by_held ON held_file (held_id);

-- How far each IMAP mailbox has been read.
CREATE TABLE mailbox_cursor (
    mailbox          TEXT PRIMARY KEY,
    uid_validity     INTEGER NOT NULL,
    last_uid         INTEGER NOT NULL,
    -- The highest UID when this UIDVALIDITY was first seen.
    last_backlog_uid INTEGER NOT NULL,
    -- That was on hexpost's first run, so none of the mail up to it is answered.
    first_run        INTEGER NOT NULL
) STRICT;

-- Hashes of the mail from before the first run, which stays unanswered even if its UIDs change.
CREATE TABLE old_mail (
    hash BLOB PRIMARY KEY
) STRICT, WITHOUT ROWID;

-- ========================================= Outgoing mail =========================================

-- Every outgoing mail, until it is pruned.
CREATE TABLE outbox (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    address_id    INTEGER NOT NULL REFERENCES address,
    state         TEXT NOT NULL CHECK (state IN ('queued', 'sent', 'failed', 'withheld')),
    -- How often this mail alone has failed and been queued again.
    attempts      INTEGER NOT NULL DEFAULT 0,
    -- How often the whole queue has stopped at this mail. Mail with fewer pauses goes first.
    pauses        INTEGER NOT NULL DEFAULT 0,
    created_at    INTEGER NOT NULL,
    -- When to try it next or, once it has left the queue, when it was sent or failed.
    due_at        INTEGER NOT NULL,
    error         TEXT,
    -- 0 is an alert, 1 a board, 2 any other answer, 3 a receipt. Under a quota, 0 goes first.
    priority      INTEGER NOT NULL DEFAULT 1,
    -- It failed because of its address, so the operator is not alerted.
    bad_recipient INTEGER NOT NULL DEFAULT FALSE,
    -- The row of `inbox` that led to it, for the log.
    mail_id       INTEGER,
    -- The letters and digits of its text, by which a reply's quote of it is recognised.
    alphanumerics TEXT,
    -- The game in which it tells its reader that it is their turn.
    turn_in       INTEGER,
    -- The address whose share of the sending quota it uses.
    payer         INTEGER NOT NULL DEFAULT 0,
    -- The value of the counter 'sent' just after this mail went out.
    sent_number   INTEGER,
    -- The status code of its latest failure.
    failure       TEXT,
    -- The value of the counter 'sent' when it first failed with that code.
    failed_after  INTEGER,
    bounces       INTEGER NOT NULL DEFAULT 0,
    -- The failure is our fault.
    ours          INTEGER NOT NULL DEFAULT FALSE,
    -- The failure is taken to affect all our mail.
    blocks_queue  INTEGER NOT NULL DEFAULT FALSE,
    -- It goes out even if its reader has asked for no more mail.
    ignores_stop  INTEGER NOT NULL DEFAULT FALSE
) STRICT;
CREATE INDEX outbox_by_address ON outbox (address_id, state);
CREATE INDEX outbox_by_failure ON outbox (failure, failed_after) WHERE failure IS NOT NULL;
CREATE INDEX outbox_by_priority ON outbox (pauses, priority, id) WHERE state = 'queued';
CREATE INDEX outbox_by_turn ON outbox (turn_in, id) WHERE turn_in IS NOT NULL;
CREATE INDEX outbox_delivered ON outbox (sent_number) WHERE state = 'sent';
CREATE INDEX outbox_due ON outbox (pauses, id) WHERE state = 'queued';
CREATE INDEX outbox_ended ON outbox (state, due_at) WHERE state <> 'queued';
CREATE INDEX outbox_ours ON outbox (id) WHERE ours;
CREATE INDEX outbox_turn_unsent ON outbox (turn_in) WHERE turn_in IS NOT NULL AND state <> 'sent';

-- The text of outgoing mail. It is kept for a while after sending, in case it bounces and must go
-- again.
CREATE TABLE outbox_raw (
    id         INTEGER PRIMARY KEY REFERENCES outbox ON DELETE CASCADE,
    written_at INTEGER NOT NULL,
    raw        BLOB NOT NULL
) STRICT;
CREATE INDEX outbox_raw_by_age ON outbox_raw (written_at);

-- Like `outbox.turn_in`, for each game of a mail that is about several.
CREATE TABLE shared_turn (
    game_id   INTEGER NOT NULL,
    outbox_id INTEGER NOT NULL REFERENCES outbox ON DELETE CASCADE,
    PRIMARY KEY (game_id, outbox_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX shared_turn_by_mail ON shared_turn (outbox_id);

-- Letters that a transaction had no time to turn into mail.
CREATE TABLE unwritten (
    id         INTEGER PRIMARY KEY,
    address_id INTEGER NOT NULL REFERENCES address ON DELETE CASCADE,
    game_id    INTEGER REFERENCES game,
    -- JSON: the letter, with its subject and its priority.
    draft      TEXT NOT NULL
) STRICT;

-- The key of each mail that we sent. A reply that quotes it proves its sender, and tells us what it
-- answers.
CREATE TABLE reply_key (
    selector   TEXT PRIMARY KEY,
    secret     TEXT NOT NULL,
    address_id INTEGER NOT NULL REFERENCES address,
    -- The game that the mail showed.
    game_id    INTEGER REFERENCES game,
    -- A hash of the position that it showed.
    position   INTEGER,
    -- The commands that it asked about. Like `outbox_id`, this may outlast the row that it names.
    held_id    INTEGER,
    -- A hash of the commands that it answered.
    answered   INTEGER,
    -- For the coach's mail, its study. For another board that is not a game's: the exercise with its
    -- moves, or '' for any other.
    context    TEXT,
    outbox_id  INTEGER,
    -- The undo or abort that it asked its reader to agree to.
    offer      TEXT,
    -- JSON: for a mail about several games, each game with a hash of its position.
    positions  TEXT,
    -- 'announcement' or 'bulletin'. The mail's unsubscribe link stops only that kind.
    circular   TEXT,
    language   TEXT NOT NULL DEFAULT 'en'
) STRICT, WITHOUT ROWID;
CREATE INDEX reply_key_by_address ON reply_key (address_id);

-- The mail thread of one player in one game.
CREATE TABLE thread (
    game_id    INTEGER NOT NULL REFERENCES game,
    player_id  INTEGER NOT NULL REFERENCES player,
    -- A stored message, or '' if the next mail is to make a new one.
    subject    TEXT NOT NULL,
    -- The Message-IDs of our first mail, our latest mail, and the mail that our next one answers.
    first_sent TEXT,
    last_sent  TEXT,
    answering  TEXT,
    -- JSON: the paragraphs that wait to go out with the next board, or '' if there are none.
    notes      TEXT NOT NULL,
    mail_id    INTEGER,
    -- The game has news that waits for the player's digest.
    deferred   INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (game_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX thread_by_player ON thread (player_id);
CREATE INDEX thread_deferred ON thread (player_id) WHERE deferred;

-- Addresses that our mail does not reach. A row is deleted when mail arrives again or we give up.
CREATE TABLE failing (
    address_id   INTEGER PRIMARY KEY REFERENCES address ON DELETE CASCADE,
    kind         TEXT NOT NULL,
    -- What the mail server said about the latest failure.
    reason       TEXT NOT NULL DEFAULT '',
    -- When the first and the latest failure were.
    since        INTEGER NOT NULL,
    failed_at    INTEGER NOT NULL,
    -- The values of the counter 'sent' at those two times.
    first_after  INTEGER NOT NULL DEFAULT 0,
    last_after   INTEGER NOT NULL DEFAULT 0,
    failures     INTEGER NOT NULL DEFAULT 0,
    -- A mail has bounced after our server accepted it.
    has_bounced  INTEGER NOT NULL DEFAULT FALSE,
    -- The organisers and the opponents have been told.
    is_reported  INTEGER NOT NULL DEFAULT FALSE,
    -- Its owner has written since the latest failure.
    has_answered INTEGER NOT NULL DEFAULT FALSE
) STRICT;

-- ======================================= Running the server ======================================

-- The log of what the organisers and the operator have done.
CREATE TABLE audit (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    at          INTEGER NOT NULL,
    author      TEXT NOT NULL,
    -- A stored message.
    description TEXT NOT NULL,
    reason      TEXT
) STRICT;

-- The players who were mailed the reason of an entry in `audit`. It is part of their `my data`.
CREATE TABLE audit_reader (
    player_id INTEGER NOT NULL REFERENCES player,
    audit_id  INTEGER NOT NULL REFERENCES audit,
    PRIMARY KEY (player_id, audit_id)
) STRICT;

-- Reports and doubtful results, which `admin status` lists until an organiser closes them.
CREATE TABLE open_case (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    -- 'report', 'rungs' or 'late-bounce'.
    kind      TEXT NOT NULL,
    at        INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES player,
    game_id   INTEGER REFERENCES game,
    -- The words of a report, or ''.
    text      TEXT NOT NULL
) STRICT;

-- When the weekly bulletin was last made.
CREATE TABLE bulletin (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    at       INTEGER NOT NULL
) STRICT;

-- One row for each recent action that counts against a rate limit.
CREATE TABLE rolling_count (
    kind       TEXT NOT NULL,
    -- Whose limit it counts against, such as a player's id or a mailbox.
    subject    TEXT NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX rolling_count_by_expiry ON rolling_count (expires_at);
CREATE INDEX rolling_count_by_subject ON rolling_count (kind, subject, expires_at);

-- Named numbers. 'sent' counts all mail ever sent. 'unswept' is 1 while the file's free space may
-- hold traces of an erased player.
CREATE TABLE counter (
    name  TEXT PRIMARY KEY,
    value INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The server's current problems.
CREATE TABLE concern (
    kind   TEXT PRIMARY KEY,
    since  INTEGER NOT NULL,
    -- A stored message.
    detail TEXT NOT NULL,
    -- The operator has been mailed about it.
    told   INTEGER NOT NULL DEFAULT FALSE,
    -- The config's `on_concern` command has been run for it.
    paged  INTEGER NOT NULL DEFAULT FALSE
) STRICT, WITHOUT ROWID;

-- Mail servers that keep failing, which `run --once` leaves alone until `retry_at`.
CREATE TABLE backoff (
    server   TEXT PRIMARY KEY,
    failures INTEGER NOT NULL,
    retry_at INTEGER NOT NULL,
    error    TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- The server's last sign of life, by which an outage is noticed.
CREATE TABLE heartbeat (
    only_row    INTEGER PRIMARY KEY CHECK (only_row = 1),
    at          INTEGER NOT NULL,
    -- If the next heartbeat comes later than this, there has been an outage. It is 0 after a
    -- failure.
    next_due_at INTEGER NOT NULL
) STRICT;

-- Outages and jumps of the system clock, which do not count against any player.
CREATE TABLE lost_time (
    since INTEGER NOT NULL,
    until INTEGER NOT NULL
) STRICT;

-- The latest jump of the system clock.
CREATE TABLE clock_jump (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    at       INTEGER NOT NULL,
    seconds  INTEGER NOT NULL
) STRICT;

-- The end of the latest `admin pause`, which stops everyone's clocks.
CREATE TABLE club_pause (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    until    INTEGER NOT NULL
) STRICT;
