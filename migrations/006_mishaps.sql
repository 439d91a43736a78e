-- Apart from its row in `outbox`, so that a change of state does not rewrite a large mail. It is
-- kept for a while after it is sent, in case it bounces for our account's sake.
CREATE TABLE outbox_raw (
    id         INTEGER PRIMARY KEY REFERENCES outbox ON DELETE CASCADE,
    written_at INTEGER NOT NULL,
    raw        BLOB NOT NULL
) STRICT;
CREATE INDEX outbox_raw_by_age ON outbox_raw (written_at);
INSERT INTO outbox_raw SELECT id, created_at, raw FROM outbox WHERE raw IS NOT NULL;

-- The game in which the mail tells its reader that it is their turn.
ALTER TABLE outbox ADD COLUMN turn_in INTEGER;
UPDATE outbox SET turn_in = (
    SELECT game_id FROM contest JOIN game ON game.id = game_id
    WHERE wake_at IS NOT NULL
    AND iif(mover = 'first', first_id, second_id)
        = (SELECT player_id FROM address WHERE address.id = outbox.address_id)
    AND instr(raw, CAST('X-Hexpost-Game: ' || game_id || char(13) AS BLOB))
) WHERE state = 'queued';
ALTER TABLE outbox DROP COLUMN raw;
CREATE INDEX outbox_by_turn ON outbox (turn_in, id) WHERE turn_in IS NOT NULL;
CREATE INDEX outbox_turn_unsent ON outbox (turn_in)
    WHERE turn_in IS NOT NULL AND state IN ('queued', 'failed');

-- Whose share of the sending quota it comes out of: the first address of that mailbox.
ALTER TABLE outbox ADD COLUMN payer INTEGER NOT NULL DEFAULT 0;
UPDATE outbox SET payer = address_id WHERE state = 'queued';

-- The counter 'sent' just after this mail went out.
ALTER TABLE outbox ADD COLUMN sent_number INTEGER;
CREATE INDEX outbox_delivered ON outbox (sent_number) WHERE state = 'sent';
-- The status code of its latest failure, and the counter 'sent' when it first failed that way.
ALTER TABLE outbox ADD COLUMN failure TEXT;
ALTER TABLE outbox ADD COLUMN failed_after INTEGER;
CREATE INDEX outbox_by_failure ON outbox (failure, failed_after) WHERE failure IS NOT NULL;
ALTER TABLE outbox ADD COLUMN bounces INTEGER NOT NULL DEFAULT 0;
-- The fault is ours, and whether it is taken to hit all our mail.
ALTER TABLE outbox ADD COLUMN ours INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE outbox ADD COLUMN blocks_queue INTEGER NOT NULL DEFAULT FALSE;
CREATE INDEX outbox_ours ON outbox (id) WHERE ours;

-- The mailbox has not yet given up its text. Until it does, its state is 'quarantined'.
ALTER TABLE inbox ADD COLUMN fetch_at INTEGER;
ALTER TABLE inbox ADD COLUMN fetch_attempts INTEGER NOT NULL DEFAULT 0;
CREATE INDEX inbox_unfetched ON inbox (id) WHERE fetch_at IS NOT NULL;

-- Mail servers that `run --once` leaves alone for a while.
CREATE TABLE backoff (
    server   TEXT PRIMARY KEY,
    failures INTEGER NOT NULL,
    retry_at INTEGER NOT NULL,
    error    TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Stretches in which the club was not served, or over which the system clock jumped.
CREATE TABLE lost_time (since INTEGER NOT NULL, until INTEGER NOT NULL) STRICT;

-- The system clock's latest jump, in seconds.
CREATE TABLE clock_jump (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    at       INTEGER NOT NULL,
    seconds  INTEGER NOT NULL
) STRICT;

-- The clocks of a game in progress just before each move, to which an undo returns.
CREATE TABLE clocks_before (
    game_id     INTEGER NOT NULL REFERENCES game,
    -- Counted from 0.
    move        INTEGER NOT NULL,
    first_bank  INTEGER NOT NULL,
    second_bank INTEGER NOT NULL,
    PRIMARY KEY (game_id, move)
) STRICT, WITHOUT ROWID;

-- `on_concern` has been run for it.
ALTER TABLE concern ADD COLUMN paged INTEGER NOT NULL DEFAULT FALSE;

DROP INDEX game_for_bot;
CREATE INDEX game_for_bot ON game (moved_at, id, bot_level, first_id, second_id) WHERE bot_to_move;
