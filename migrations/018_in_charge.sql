ALTER TABLE game_terms ADD COLUMN played_elsewhere INTEGER NOT NULL DEFAULT FALSE;

CREATE TABLE set_rating (
    id        INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES player,
    at        INTEGER NOT NULL,
    after_end INTEGER NOT NULL,
    rating    REAL NOT NULL,
    deviation REAL NOT NULL
) STRICT;
CREATE INDEX set_rating_by_player ON set_rating (player_id);

CREATE TABLE chat (
    id        INTEGER PRIMARY KEY,
    game_id   INTEGER NOT NULL REFERENCES game,
    player_id INTEGER NOT NULL REFERENCES player,
    at        INTEGER NOT NULL,
    text      TEXT NOT NULL
) STRICT;
CREATE INDEX chat_by_age ON chat (at);
CREATE INDEX chat_by_game ON chat (game_id);

CREATE TABLE open_case (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    kind      TEXT NOT NULL,
    at        INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES player,
    game_id   INTEGER REFERENCES game,
    text      TEXT NOT NULL
) STRICT;

ALTER TABLE imported ADD COLUMN name TEXT;
ALTER TABLE imported ADD COLUMN rank INTEGER;
ALTER TABLE imported ADD COLUMN state TEXT NOT NULL DEFAULT 'active';
ALTER TABLE imported ADD COLUMN after_end INTEGER NOT NULL DEFAULT 0;
ALTER TABLE imported ADD COLUMN has_set_rung INTEGER NOT NULL DEFAULT FALSE;
-- A rung that came with the account was the file's. So is the name, if the player has never
-- written and has had no other than the one that was made from the address.
UPDATE imported SET
    rank = (SELECT new_rung FROM rung_change
            WHERE player_id = player.id AND at = player.created_at AND old_rung IS NULL
            AND ladder_name = 'main'),
    name = iif((SELECT count(*) FROM former_name WHERE player_id = player.id) <= 1
               AND NOT is_erased AND active_at = created_at, player.name, NULL)
FROM player WHERE player.id = imported.player_id;

CREATE TABLE audit_reader (
    player_id INTEGER NOT NULL REFERENCES player,
    audit_id  INTEGER NOT NULL REFERENCES audit,
    PRIMARY KEY (player_id, audit_id)
) STRICT;

ALTER TABLE held ADD COLUMN import TEXT;
CREATE TABLE held_file (
    held_id        INTEGER NOT NULL REFERENCES held ON DELETE CASCADE,
    name           TEXT NOT NULL,
    is_spreadsheet INTEGER NOT NULL,
    bytes          BLOB NOT NULL
) STRICT;
CREATE INDEX held_file_by_held ON held_file (held_id);

-- A Swiss event that has started keeps the tie-breaks and the number of rounds that it started with.
ALTER TABLE event ADD COLUMN scores_unplayed_rounds INTEGER NOT NULL DEFAULT FALSE;
UPDATE event SET scores_unplayed_rounds = TRUE WHERE format = 'swiss' AND season = 0;
WITH RECURSIVE
    bracket (rounds, places) AS (
        SELECT 1, 2 UNION ALL SELECT rounds + 1, 2 * places FROM bracket WHERE rounds < 30),
    field (event_id, players) AS (SELECT event_id, count(*) FROM entrant GROUP BY event_id)
UPDATE event SET rounds = min(
    coalesce(event.rounds, (SELECT min(bracket.rounds) FROM bracket WHERE places >= players)),
    players + players % 2 - 1)
FROM field WHERE event_id = event.id AND format = 'swiss';

-- The players whom an organiser has taken out of an event. Only an organiser can enter them again.
CREATE TABLE event_removal (
    event_id  INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES player,
    PRIMARY KEY (event_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX event_removal_by_player ON event_removal (player_id);

-- A league that was cancelled between two seasons has finished, and its last table stands.
UPDATE event SET status = 'finished'
WHERE format = 'league' AND status = 'cancelled' AND season > 0 AND NOT EXISTS (
    SELECT 1 FROM pairing JOIN game ON game.id = game_id
    WHERE event_id = event.id AND pairing.season = event.season AND void_cause = 'event-cancelled');

-- A vacation that is booked ahead. Both are NULL again once it has started.
ALTER TABLE player ADD COLUMN booked_from INTEGER;
ALTER TABLE player ADD COLUMN booked_until INTEGER;
CREATE INDEX player_booked ON player (booked_from) WHERE booked_from IS NOT NULL;
-- The end of the latest `admin vacation`.
ALTER TABLE player ADD COLUMN paused_until INTEGER NOT NULL DEFAULT 0;
-- An organiser has stopped the clock of the player to move until then.
ALTER TABLE game_terms ADD COLUMN paused_until INTEGER NOT NULL DEFAULT 0;

-- The end of the latest `admin pause`.
CREATE TABLE club_pause (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    until    INTEGER NOT NULL
) STRICT;

-- A game that was public stays so when it becomes void. One that an organiser has made void without
-- a move or a stake may have been only an invitation, so it stays private.
ALTER TABLE game ADD COLUMN void_after_start INTEGER NOT NULL DEFAULT FALSE;
UPDATE game SET void_after_start = TRUE
WHERE status = 'void' AND (
    void_cause IN ('aborted', 'never-got-going', 'lapsed') OR moves <> '' AND opening <> 'handicap'
    OR id IN (SELECT game_id FROM game_terms WHERE coalesce(ladder_name, event_id) IS NOT NULL));
DROP INDEX game_latest;
CREATE INDEX game_latest ON game (status, bot_level IS NULL, moved_at)
    WHERE (moves LIKE '% %'
        OR bot_level IS NULL AND (status IN ('active', 'finished') OR void_after_start));
DROP INDEX game_listed;
CREATE INDEX game_listed ON game (id, status, first_id, second_id, bot_level)
    WHERE (moves LIKE '% %'
        OR bot_level IS NULL AND (status IN ('active', 'finished') OR void_after_start));

CREATE INDEX ladder_by_rung ON ladder (ladder_name, rung);
