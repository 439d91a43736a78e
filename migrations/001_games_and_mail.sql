-- Times are seconds since 1970, UTC.

CREATE TABLE player (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT NOT NULL UNIQUE COLLATE NOCASE,
    -- Where mail goes.
    address_id INTEGER REFERENCES address,
    created_at INTEGER NOT NULL
) STRICT;

-- Every address that has been written to, whether a player's or not.
CREATE TABLE address (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    address   TEXT NOT NULL UNIQUE,
    -- The address without tag or dots, so that other spellings share its limits.
    mailbox   TEXT NOT NULL,
    player_id INTEGER REFERENCES player,
    state     TEXT NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'stopped', 'suspended'))
) STRICT;
CREATE INDEX address_by_player ON address (player_id);
CREATE INDEX address_by_mailbox ON address (mailbox);

CREATE TABLE game (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    size        INTEGER NOT NULL,
    opening     TEXT NOT NULL,
    -- A seat without a player is the bot's.
    first_id    INTEGER REFERENCES player,
    second_id   INTEGER REFERENCES player,
    bot_level   TEXT,
    -- The stored truth: moves in record notation, with spaces between.
    moves       TEXT NOT NULL,
    status      TEXT NOT NULL CHECK (status IN ('invited', 'active', 'finished', 'void')),
    winner      TEXT CHECK (winner IN ('first', 'second')),
    ending      TEXT,
    -- Rises with every change, so that a move thought out for an earlier state is dropped.
    revision    INTEGER NOT NULL,
    bot_to_move INTEGER NOT NULL,
    created_at  INTEGER NOT NULL,
    moved_at    INTEGER NOT NULL,
    CHECK ((bot_level IS NULL) = (first_id IS NOT NULL AND second_id IS NOT NULL)),
    CHECK ((status = 'finished') = (winner IS NOT NULL AND ending IS NOT NULL))
) STRICT;
CREATE INDEX game_by_first ON game (first_id, status);
CREATE INDEX game_by_second ON game (second_id, status);
CREATE INDEX game_for_bot ON game (moved_at) WHERE bot_to_move;
CREATE INDEX game_that_may_lapse ON game (moved_at) WHERE status = 'active' AND bot_level IS NOT NULL;

-- One player's mail about one game.
CREATE TABLE thread (
    game_id    INTEGER NOT NULL REFERENCES game,
    player_id  INTEGER NOT NULL REFERENCES player,
    subject    TEXT NOT NULL,
    -- Message-IDs: our first and latest mail, and the player's mail that the next one answers.
    first_sent TEXT,
    last_sent  TEXT,
    answering  TEXT,
    -- What was understood, a paragraph a line, waiting to go out with the bot's move.
    notes      TEXT NOT NULL,
    PRIMARY KEY (game_id, player_id)
) STRICT, WITHOUT ROWID;

-- Commands from a mail without proof, waiting for `confirm`.
CREATE TABLE held (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    address_id INTEGER NOT NULL REFERENCES address,
    lines      TEXT NOT NULL,
    -- JSON: [game, position] for each game as it stood then.
    positions  TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX held_by_age ON held (created_at);

-- One for each mail that was sent.
CREATE TABLE reply_key (
    selector   TEXT PRIMARY KEY,
    secret     TEXT NOT NULL,
    address_id INTEGER NOT NULL REFERENCES address,
    game_id    INTEGER REFERENCES game,
    -- A digest of the position that the mail showed.
    position   INTEGER,
    -- Not a foreign key: it outlives what it names.
    held_id    INTEGER,
    -- A digest of the commands that the mail answered.
    answered   INTEGER,
    bounced    INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

-- Events that are counted against a limit.
CREATE TABLE tally (
    kind    TEXT NOT NULL,
    subject TEXT NOT NULL,
    expires INTEGER NOT NULL
) STRICT;
CREATE INDEX tally_by_subject ON tally (kind, subject, expires);
CREATE INDEX tally_by_expiry ON tally (expires);

CREATE TABLE inbox (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    received_at INTEGER NOT NULL,
    state       TEXT NOT NULL DEFAULT 'new' CHECK (state IN ('new', 'done', 'quarantined')),
    attempts    INTEGER NOT NULL DEFAULT 0,
    fingerprint BLOB UNIQUE,
    -- What became of it, for the operator.
    note        TEXT
) STRICT;
CREATE INDEX inbox_unfinished ON inbox (state, id) WHERE state <> 'done';

-- Apart from its row in `inbox`, so that a change of state does not rewrite a large mail.
CREATE TABLE inbox_raw (
    id        INTEGER PRIMARY KEY REFERENCES inbox,
    -- Whether `raw` is only the start of the mail.
    truncated INTEGER NOT NULL,
    raw       BLOB NOT NULL
) STRICT;

CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    address_id INTEGER NOT NULL REFERENCES address,
    state      TEXT NOT NULL CHECK (state IN ('queued', 'sent', 'failed', 'withheld')),
    -- How often the server has put off this mail, and how often it has paused the whole queue over it.
    attempts   INTEGER NOT NULL DEFAULT 0,
    pauses     INTEGER NOT NULL DEFAULT 0,
    created_at INTEGER NOT NULL,
    due_at     INTEGER NOT NULL,
    error      TEXT,
    -- Dropped once it is sent.
    raw        BLOB
) STRICT;
CREATE INDEX outbox_due ON outbox (pauses, id) WHERE state = 'queued';
CREATE INDEX outbox_by_address ON outbox (address_id, state);

-- How far an IMAP mailbox has been read.
CREATE TABLE mailbox_cursor (
    mailbox       TEXT PRIMARY KEY,
    uid_validity  INTEGER NOT NULL,
    last_uid      INTEGER NOT NULL,
    -- The highest UID when this UIDVALIDITY was first seen, and whether that was on the first run.
    backlog_until INTEGER NOT NULL,
    first_run     INTEGER NOT NULL
) STRICT;

-- Digests of what a mailbox held before the first run, which stays unanswered when its UIDs change.
CREATE TABLE old_mail (digest BLOB PRIMARY KEY) STRICT, WITHOUT ROWID;
