-- How a player wants their mail. One who has no row has the defaults.
CREATE TABLE preference (
    player_id    INTEGER PRIMARY KEY REFERENCES player,
    slanted      INTEGER NOT NULL,
    -- 'always' or 'auto'. NULL follows the club's setting.
    receipts     TEXT,
    -- The hour of the digest in the player's time zone, and when the next one is due.
    digest_hour  INTEGER,
    digest_at    INTEGER,
    -- Counted only until the instructions and the receipts have faded.
    moves_made   INTEGER NOT NULL,
    receipts_had INTEGER NOT NULL
) STRICT;
CREATE INDEX preference_by_digest ON preference (digest_at) WHERE digest_at IS NOT NULL;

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

-- The game has news that waits for the player's digest.
ALTER TABLE thread ADD COLUMN deferred INTEGER NOT NULL DEFAULT FALSE;
CREATE INDEX thread_deferred ON thread (player_id) WHERE deferred;

-- JSON: the games of a mail that was about several, each with its position.
ALTER TABLE reply_key ADD COLUMN positions TEXT;

-- What `outbox.turn_in` says of one game, for each game of a mail that is about several.
CREATE TABLE shared_turn (
    game_id   INTEGER NOT NULL,
    outbox_id INTEGER NOT NULL REFERENCES outbox ON DELETE CASCADE,
    PRIMARY KEY (game_id, outbox_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX shared_turn_by_mail ON shared_turn (outbox_id);
