-- Gives a club a past: :players players in all, ten finished games for each, and for
-- each game ten mails each way.
PRAGMA synchronous = OFF;
PRAGMA cache_size = -500000;
BEGIN;
CREATE TEMP TABLE ten AS SELECT value AS step FROM json_each('[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]');
CREATE TEMP TABLE newcomer AS
    WITH RECURSIVE number(id) AS (
        SELECT max(id) + 1 FROM player UNION ALL SELECT id + 1 FROM number WHERE id < :players
    )
    SELECT id FROM number;
INSERT INTO address (id, address, mailbox, proven)
    SELECT id, id || '@example.org', id || '@example.org', TRUE FROM newcomer;
INSERT INTO player (id, name, address_id, created_at) SELECT id, 'old' || id, id, 0 FROM newcomer;
UPDATE address SET player_id = id WHERE player_id IS NULL;
UPDATE player SET active_at = unixepoch();
INSERT INTO ladder (player_id, rung, told_rung) SELECT id, id, id FROM player;

INSERT INTO game (size, opening, first_id, bot_level, moves, status, winner, ending, revision,
                  bot_to_move, created_at, moved_at)
    SELECT 11, (SELECT opening FROM game), player.id, 'club',
           'f6 e8 g7 f9 h8 g10 i9 h11 j10 i11 d4 e2 c3 d1 b2 c1 f3 g1 h2 i1',
           'finished', 'second', 'resignation', 21, FALSE, 0, 0
    FROM ten CROSS JOIN player;
CREATE TEMP TABLE past AS
    SELECT id AS game_id, first_id AS player_id FROM game WHERE status = 'finished';
INSERT INTO thread (game_id, player_id, subject, first_sent, last_sent, notes)
    SELECT game_id, player_id, 'Hex game ' || game_id, hex(randomblob(20)), hex(randomblob(20)), ''
    FROM past;
INSERT OR IGNORE INTO reply_key (selector, secret, address_id, game_id, position)
    SELECT char(97 + abs(random() % 26), 97 + abs(random() % 26), 97 + abs(random() % 26))
               || lower(substr(hex(randomblob(4)), 2)),
           hex(randomblob(8)), player_id, game_id, random() FROM past CROSS JOIN ten;
INSERT INTO inbox (received_at, state, attempts, fingerprint, address_id, pruned)
    SELECT 0, 'done', 1, randomblob(32), player_id, TRUE FROM past CROSS JOIN ten;
COMMIT;
PRAGMA wal_checkpoint(TRUNCATE);
