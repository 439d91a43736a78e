-- Adds :members players, all on the ladder, and :games games to a club that has a finished game 1
-- between people. Half are against the bot, one in fifty is in progress, and ann plays one in
-- twenty. Each has had a mail each way. If the club has a Swiss event and a double round robin that
-- have not started, they get 500 and 64 players, and some of the first 10,000 games.
PRAGMA synchronous = OFF;
BEGIN;
CREATE TEMP TABLE number AS
    WITH RECURSIVE counting(n) AS (
        SELECT 0 UNION ALL SELECT n + 1 FROM counting WHERE n + 1 < max(:members, :games))
    SELECT n, n * :members / :games AS opener FROM counting;

INSERT INTO address (id, address, mailbox, proven)
    SELECT 1000 + n, n || '@example.org', n || '@example.org', TRUE FROM number WHERE n < :members;
INSERT INTO player (id, name, address_id, created_at, active_at, plain_name, rating, rated_games)
    SELECT 1000 + n, 'member' || n, 1000 + n, 0, unixepoch(), 'member' || n, 1000 + n % 999, 10
    FROM number WHERE n < :members;
UPDATE address SET player_id = id WHERE id >= 1000;
INSERT INTO ladder (player_id, rung, told_rung, told_at)
    SELECT 1000 + n, n + 1, n + 1, unixepoch() FROM number WHERE n < :members;

INSERT INTO game (id, size, opening, first_id, second_id, bot_level, moves, status, winner, ending,
                  revision, bot_to_move, created_at, moved_at)
    SELECT 1000 + n, 11, (SELECT opening FROM game WHERE id = 1),
           iif(n % 20 = 1, 1, 1000 + opener),
           iif(n % 2, 1000 + (opener + 1 + n % 7) % :members, NULL), iif(n % 2, NULL, 'club'),
           'f6 e8 g7 f9 h8 g10 i9 h11 j10 i11 d4 e2 c3 d1 b2 c1 f3 g1 h2 i1 ' ||
           'a5 b5 a6 b6 a7 b7 a8 b8 a9 b9 k2 j2 k3 j3 k4 j4 k5 j5 k6 j6',
           iif(n % 100 IN (2, 3), 'active', 'finished'),
           iif(n % 100 IN (2, 3), NULL, iif(n % 3, 'first', 'second')),
           iif(n % 100 IN (2, 3), NULL, 'resignation'),
           41, FALSE, unixepoch() - :games + n, unixepoch() - :games + n
    FROM number WHERE n < :games;
CREATE TEMP TABLE terms AS
    SELECT game_terms.*, game.id AS copy FROM game_terms, game
    WHERE game_id = 1 AND game.id >= 1000 AND bot_level IS NULL;
UPDATE terms SET game_id = copy;
ALTER TABLE terms DROP COLUMN copy;
INSERT INTO game_terms SELECT * FROM terms;
UPDATE game_terms SET wake_at = unixepoch() + 86400
    WHERE game_id IN (SELECT id FROM game WHERE status = 'active');
INSERT INTO game_end (game_id) SELECT game_id FROM terms JOIN game ON id = game_id
    WHERE status = 'finished';
INSERT INTO thread (game_id, player_id, subject, notes)
    SELECT id, first_id, '', '' FROM game WHERE id >= 1000;
INSERT INTO reply_key (selector, secret, address_id, game_id)
    SELECT 'old' || game.id, '', address_id, game.id FROM game JOIN player ON player.id = first_id;
INSERT INTO inbox (received_at, state, fingerprint, address_id, pruned)
    SELECT 0, 'done', randomblob(32), address_id, TRUE FROM game JOIN player ON player.id = first_id;
INSERT INTO rating_change (player_id, game_id, at, rating, deviation)
    SELECT 1, id, moved_at, 1500 + id % 97, 60 FROM game WHERE first_id = 1 AND id >= 1000;

UPDATE event SET status = 'finished', season = 1;
INSERT INTO entrant (event_id, season, seed, player_id, division, has_left)
    SELECT event.id, 1, n, 1000 + n, 1, FALSE FROM event, number
    WHERE n < iif(format = 'swiss', 500, 64);
INSERT INTO pairing (event_id, season, round, slot, first_seed, second_seed, game_id)
    SELECT event.id, 1, 1 + n / 250, n % 250, n % 250, 250 + (n + n / 250) % 250, 1000 + n
    FROM event, number WHERE format = 'swiss' AND n < 9 * 250;
INSERT INTO pairing (event_id, season, round, slot, first_seed, second_seed, game_id)
    SELECT event.id, 1, 1, n, n / 64, n % 64, 5000 + n
    FROM event, number WHERE format <> 'swiss' AND n < 64 * 64 AND n / 64 <> n % 64;
COMMIT;
PRAGMA wal_checkpoint(TRUNCATE);
