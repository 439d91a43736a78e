-- A name without case, accents or punctuation, and the same with letters that look alike made one.
-- Names were ASCII until now, so SQL can work both out.
ALTER TABLE player ADD COLUMN plain_name TEXT NOT NULL DEFAULT '';
ALTER TABLE player ADD COLUMN likeness TEXT NOT NULL DEFAULT '';
UPDATE player SET plain_name = lower(replace(replace(replace(name, '.', ' '), '_', ' '), '-', ' '));
UPDATE player SET plain_name = replace(replace(plain_name, '   ', ' '), '  ', ' ');
UPDATE player SET likeness =
    replace(replace(replace(replace(plain_name, 'i', 'l'), '1', 'l'), '0', 'o'), 'm', 'rn');
CREATE INDEX player_by_plain_name ON player (plain_name);
CREATE INDEX player_by_likeness ON player (likeness);

-- False once the organiser has removed them, and for a guest in imported games.
ALTER TABLE player ADD COLUMN is_member INTEGER NOT NULL DEFAULT TRUE;
-- False while the name is the front of an address whose owner has never replied.
ALTER TABLE player ADD COLUMN is_public INTEGER NOT NULL DEFAULT TRUE;
UPDATE player SET is_public = FALSE
WHERE password_hash IS NULL AND address_id IN (SELECT id FROM address WHERE invited AND NOT proven);
-- They have yet to be welcomed, and to be offered the name in their From header.
ALTER TABLE player ADD COLUMN is_new INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE player ADD COLUMN is_unnamed INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE player ADD COLUMN bulletins INTEGER NOT NULL DEFAULT TRUE;
-- All that is left of this account is its name, in games or events in which it met that one.
ALTER TABLE player ADD COLUMN merged_into INTEGER REFERENCES player;

-- The name in the From header of the latest mail from a newcomer.
ALTER TABLE address ADD COLUMN from_name TEXT;

-- Those whom a members file has listed, with any rating that they brought.
CREATE TABLE imported (
    player_id INTEGER PRIMARY KEY REFERENCES player,
    rating    REAL,
    deviation REAL
) STRICT;

-- A digest of each address that a members file has listed. It outlives `delete me`, so that an old
-- file brings nobody back.
CREATE TABLE listed (digest INTEGER PRIMARY KEY) STRICT;

-- A request to join, which waits for an organiser.
CREATE TABLE application (
    address_id INTEGER PRIMARY KEY REFERENCES address ON DELETE CASCADE,
    at         INTEGER NOT NULL,
    -- The member who wants to play them.
    sponsor_id INTEGER REFERENCES player
) STRICT;

CREATE TABLE block (
    player_id  INTEGER NOT NULL REFERENCES player,
    blocked_id INTEGER NOT NULL REFERENCES player,
    PRIMARY KEY (player_id, blocked_id)
) STRICT, WITHOUT ROWID;

-- The order in which games between people ended, since many can end in one second.
CREATE TABLE game_end (
    number  INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL UNIQUE REFERENCES game
) STRICT;
INSERT INTO game_end (game_id)
SELECT id FROM game WHERE bot_level IS NULL AND status IN ('finished', 'void')
ORDER BY moved_at, id;
-- The `number` of the last game that had ended by then. NULL in rows from earlier formats.
ALTER TABLE rung_change ADD COLUMN after_end INTEGER;
CREATE INDEX rung_change_by_game ON rung_change (game_id) WHERE game_id IS NOT NULL;

-- JSON: the organiser's commands that a question is about.
ALTER TABLE held ADD COLUMN decrees TEXT;

-- When the last bulletin was due.
CREATE TABLE bulletin (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    at       INTEGER NOT NULL
) STRICT;

-- A row of `ban` may now be a whole domain, such as '@example.org'.
CREATE VIEW banned_address AS
SELECT id FROM address WHERE mailbox IN ban OR substr(mailbox, instr(mailbox, '@')) IN ban;
