ALTER TABLE player ADD COLUMN receipts INTEGER NOT NULL DEFAULT TRUE;
ALTER TABLE player ADD COLUMN pictures INTEGER NOT NULL DEFAULT TRUE;
ALTER TABLE player ADD COLUMN time_zone TEXT NOT NULL DEFAULT 'UTC';
-- An Argon2 hash, for commands in the style of Richard's PBeM Server.
ALTER TABLE player ADD COLUMN password_hash TEXT;
ALTER TABLE player ADD COLUMN rating REAL NOT NULL DEFAULT 1500;
ALTER TABLE player ADD COLUMN deviation REAL NOT NULL DEFAULT 350;
ALTER TABLE player ADD COLUMN volatility REAL NOT NULL DEFAULT 0.06;
ALTER TABLE player ADD COLUMN rated_games INTEGER NOT NULL DEFAULT 0;
-- Losses on time since the player's last move against a person.
ALTER TABLE player ADD COLUMN timeouts INTEGER NOT NULL DEFAULT 0;
-- The last command that was proved to be the player's.
ALTER TABLE player ADD COLUMN active_at INTEGER NOT NULL DEFAULT 0;
-- Vacation is charged in full when it starts, to the year in which it starts.
ALTER TABLE player ADD COLUMN vacation_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE player ADD COLUMN vacation_automatic INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE player ADD COLUMN vacation_year INTEGER NOT NULL DEFAULT 0;
ALTER TABLE player ADD COLUMN vacation_used INTEGER NOT NULL DEFAULT 0;

-- Whether anyone has shown that they read this address.
ALTER TABLE address ADD COLUMN proven INTEGER NOT NULL DEFAULT FALSE;
-- It has had an invitation, and not answered.
ALTER TABLE address ADD COLUMN invited INTEGER NOT NULL DEFAULT FALSE;
-- Its owner has left. The row goes once the last mail to it is out.
ALTER TABLE address ADD COLUMN forgotten INTEGER NOT NULL DEFAULT FALSE;
CREATE INDEX address_forgotten ON address (id) WHERE forgotten;
CREATE INDEX reply_key_by_address ON reply_key (address_id);
CREATE INDEX thread_by_player ON thread (player_id);

-- The hash of the password that `lines` masks.
ALTER TABLE held ADD COLUMN password_hash TEXT;
-- The player who has asked to add the address.
ALTER TABLE held ADD COLUMN adopter_id INTEGER REFERENCES player;

ALTER TABLE inbox ADD COLUMN address_id INTEGER REFERENCES address;
-- Where the mailbox keeps its copy, and whether that copy has a password in it and is still to be deleted.
ALTER TABLE inbox ADD COLUMN origin TEXT;
ALTER TABLE inbox ADD COLUMN erase_origin INTEGER NOT NULL DEFAULT FALSE;
CREATE INDEX inbox_by_address ON inbox (address_id);
CREATE INDEX inbox_to_erase ON inbox (id) WHERE erase_origin;

-- What a game between two people has beyond the board.
CREATE TABLE contest (
    game_id       INTEGER PRIMARY KEY REFERENCES game,
    challenger    TEXT NOT NULL,
    rated         INTEGER NOT NULL,
    ladder        INTEGER NOT NULL,
    -- The rung that the defender held on leaving the ladder in mid-game.
    vacated_rung  INTEGER,
    -- An undo or an abort that awaits consent.
    offer         TEXT,
    offered_by    TEXT,
    -- When the invitation runs out.
    expires_at    INTEGER NOT NULL,
    clock_days    INTEGER NOT NULL,
    bonus_days    INTEGER NOT NULL,
    first_bank    INTEGER NOT NULL,
    second_bank   INTEGER NOT NULL,
    -- Whose clock runs, from when, how often they have been reminded, and the time left at the next alarm.
    mover         TEXT NOT NULL,
    running_since INTEGER NOT NULL,
    reminders     INTEGER NOT NULL,
    alarm         INTEGER NOT NULL,
    -- The next expiry, reminder or timeout; NULL once the game is over.
    wake_at       INTEGER
) STRICT;
CREATE INDEX contest_due ON contest (wake_at) WHERE wake_at IS NOT NULL;

-- Conditional moves from the current position, a path a line.
CREATE TABLE plan (
    game_id   INTEGER NOT NULL REFERENCES game,
    player_id INTEGER NOT NULL REFERENCES player,
    paths     TEXT NOT NULL,
    PRIMARY KEY (game_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE watcher (
    game_id   INTEGER NOT NULL REFERENCES game,
    player_id INTEGER NOT NULL REFERENCES player,
    PRIMARY KEY (game_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX watcher_by_player ON watcher (player_id);

CREATE TABLE seek (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id  INTEGER NOT NULL REFERENCES player,
    size       INTEGER NOT NULL,
    opening    TEXT NOT NULL,
    clock_days INTEGER NOT NULL,
    bonus_days INTEGER NOT NULL,
    rated      INTEGER NOT NULL,
    -- NULL if either will do.
    seat       TEXT,
    expires_at INTEGER NOT NULL
) STRICT;

-- The rungs are 1 to the number of rows, without gaps.
CREATE TABLE ladder (
    player_id INTEGER PRIMARY KEY REFERENCES player,
    rung      INTEGER NOT NULL,
    -- The rung that the player last heard of, and when a mail was last sent only to say so.
    told_rung INTEGER NOT NULL,
    told_at   INTEGER NOT NULL DEFAULT 0,
    -- When the player was last warned of removal for idleness.
    warned_at INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE rung_change (
    player_id INTEGER NOT NULL REFERENCES player,
    at        INTEGER NOT NULL,
    -- NULL is off the ladder.
    old_rung  INTEGER,
    new_rung  INTEGER,
    -- The game that caused it, if one did.
    game_id   INTEGER REFERENCES game
) STRICT;
CREATE INDEX rung_change_by_player ON rung_change (player_id);

-- A player's rating after a game.
CREATE TABLE rating_change (
    player_id INTEGER NOT NULL REFERENCES player,
    game_id   INTEGER NOT NULL REFERENCES game,
    at        INTEGER NOT NULL,
    rating    REAL NOT NULL,
    deviation REAL NOT NULL,
    PRIMARY KEY (player_id, game_id)
) STRICT, WITHOUT ROWID;

-- The server's last sign of life, from which an outage is told.
CREATE TABLE heartbeat (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    at       INTEGER NOT NULL,
    -- A next one later than this ends an outage. After a failure it is in the past.
    next_by  INTEGER NOT NULL
) STRICT;
