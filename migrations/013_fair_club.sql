-- An event limits a game's total time and its vacation only if the organiser has asked for that, so
-- both may now be NULL. Events that have not ended lose the limits that used to be the default.
ALTER TABLE event ADD COLUMN most_days INTEGER;
ALTER TABLE event ADD COLUMN most_vacation_days INTEGER;
UPDATE event SET most_days = total_days, most_vacation_days = vacation_days;
UPDATE event SET most_days = nullif(total_days, 2 * max(size, clock_days)),
                 most_vacation_days = nullif(vacation_days, 7)
WHERE status IN ('open', 'running');
ALTER TABLE event DROP COLUMN total_days;
ALTER TABLE event DROP COLUMN vacation_days;
ALTER TABLE event RENAME COLUMN most_days TO total_days;
ALTER TABLE event RENAME COLUMN most_vacation_days TO vacation_days;
UPDATE contest SET first_bonus = NULL, second_bonus = NULL
WHERE event_id IN (SELECT id FROM event WHERE total_days IS NULL);
UPDATE contest SET first_vacation = NULL, second_vacation = NULL
WHERE event_id IN (SELECT id FROM event WHERE vacation_days IS NULL);
-- A vacation that such a limit had cut short holds to its end.
UPDATE contest
SET running_since = vacation_until, wake_at = wake_at + vacation_until - running_since
FROM game JOIN player ON player.id IN (first_id, second_id)
WHERE game.id = game_id AND player.id = iif(mover = 'first', first_id, second_id)
AND status = 'active' AND event_id IS NOT NULL AND first_vacation IS NULL
AND NOT vacation_automatic AND vacation_until > running_since;

-- They played under half of a round robin, so none of their games counts for the standings.
ALTER TABLE entrant ADD COLUMN is_annulled INTEGER NOT NULL DEFAULT FALSE;

-- Against the bot: the player's game against a person that this one copies. The bot does not move
-- until that game is over.
ALTER TABLE game ADD COLUMN bot_waits_for INTEGER REFERENCES game;
CREATE INDEX game_by_awaited ON game (bot_waits_for) WHERE bot_waits_for IS NOT NULL;

-- An address that our mail does not get to. The row goes when it does again, or we give up.
CREATE TABLE failing (
    address_id   INTEGER PRIMARY KEY REFERENCES address ON DELETE CASCADE,
    -- Of the latest failure: its kind, and the mail server's own words.
    kind         TEXT NOT NULL,
    reason       TEXT NOT NULL DEFAULT '',
    -- When the first and the latest failure were, and the counter 'sent' at those times.
    since        INTEGER NOT NULL,
    failed_at    INTEGER NOT NULL,
    first_after  INTEGER NOT NULL DEFAULT 0,
    last_after   INTEGER NOT NULL DEFAULT 0,
    failures     INTEGER NOT NULL DEFAULT 0,
    -- A mail has come back after it was sent, so being sent shows nothing about the next one.
    has_bounced  INTEGER NOT NULL DEFAULT FALSE,
    -- The organisers and the opponents have been told.
    is_reported  INTEGER NOT NULL DEFAULT FALSE,
    -- Its owner has written since the latest failure.
    has_answered INTEGER NOT NULL DEFAULT FALSE
) STRICT;
CREATE INDEX address_closed ON address (player_id) WHERE state <> 'open';
DELETE FROM tally WHERE kind = 'bounces';
ALTER TABLE reply_key DROP COLUMN bounced;

DROP INDEX outbox_turn_unsent;
CREATE INDEX outbox_turn_unsent ON outbox (turn_in) WHERE turn_in IS NOT NULL AND state <> 'sent';
-- It goes out even if its reader has asked for no more mail, as a report to an organiser does.
ALTER TABLE outbox ADD COLUMN ignores_stop INTEGER NOT NULL DEFAULT FALSE;

ALTER TABLE player ADD COLUMN announcements INTEGER NOT NULL DEFAULT TRUE;
-- 'announcement' or 'bulletin': the mail's unsubscribe link stops only that kind. Mail that is
-- still stored is known by its words.
ALTER TABLE reply_key ADD COLUMN circular TEXT;
UPDATE reply_key SET circular = 'announcement' WHERE outbox_id IN (
    SELECT id FROM outbox WHERE letters LIKE 'amessagefromtheorganisertoallplayers%');
UPDATE reply_key SET circular = 'bulletin' WHERE outbox_id IN (
    SELECT id FROM outbox WHERE letters LIKE '%replysetbulletinoffifyouwouldrathernotgetthese%');

-- A password acts only once its address has confirmed it. Anybody may have set those that exist.
ALTER TABLE player ADD COLUMN is_password_confirmed INTEGER NOT NULL DEFAULT FALSE;
-- `set public off`.
ALTER TABLE player ADD COLUMN hides_name INTEGER NOT NULL DEFAULT FALSE;

-- What stands for the invited player's name in an invitation to an address, until it is accepted.
ALTER TABLE game ADD COLUMN invited_as TEXT;

-- A ban is now of an address, or of a domain such as '@example.org'. It covers other spellings of
-- that mailbox only while they have no account. After an erasure both columns hold hashes.
DROP VIEW banned_address;
ALTER TABLE ban RENAME TO mailbox_ban;
CREATE TABLE ban (target TEXT PRIMARY KEY, mailbox TEXT NOT NULL) STRICT, WITHOUT ROWID;
CREATE INDEX ban_by_mailbox ON ban (mailbox);
INSERT INTO ban SELECT mailbox, mailbox FROM mailbox_ban
WHERE mailbox NOT IN (SELECT mailbox FROM address);
-- Where the log says who was meant, the others who share that mailbox are let back in.
WITH hit AS (
    SELECT address, mailbox, player_id, EXISTS (
        SELECT 1 FROM audit WHERE deed IN ('banned ' || address, 'banned ' || name)) AS was_meant
    FROM address LEFT JOIN player ON player.id = player_id WHERE mailbox IN mailbox_ban)
INSERT INTO ban SELECT address, mailbox FROM hit
WHERE was_meant OR mailbox NOT IN (SELECT mailbox FROM hit WHERE was_meant);
DROP TABLE mailbox_ban;
CREATE VIEW banned_address AS
SELECT id FROM address
WHERE address IN (SELECT target FROM ban)
OR substr(address, instr(address, '@')) IN (SELECT target FROM ban);

-- A name or an address that a player has had, so that an erasure can find it in the organisers' log.
CREATE TABLE former_name (
    player_id INTEGER NOT NULL REFERENCES player,
    name      TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
) STRICT, WITHOUT ROWID;
WITH RECURSIVE
    change (old, new) AS (
        SELECT substr(deed, 9, instr(deed, ' to ') - 9), substr(deed, instr(deed, ' to ') + 4)
        FROM audit WHERE deed LIKE 'renamed % to %'
        UNION SELECT substr(deed, 8, instr(deed, ' into ') - 8), substr(deed, instr(deed, ' into ') + 6)
        FROM audit WHERE deed LIKE 'merged % into %'
        UNION SELECT substr(deed, instr(deed, ' to ') + 4), substr(deed, 7, instr(deed, ' to ') - 7)
        FROM audit WHERE deed LIKE 'moved % to %@%'),
    earlier (player_id, name) AS (
        SELECT id, old FROM player JOIN change ON new = name
        UNION SELECT player_id, old FROM earlier JOIN change ON new = name)
INSERT INTO former_name SELECT * FROM earlier;

-- Its owner asked for `delete me`, which a restore must not undo. An account that a merge has
-- emptied has the same kind of name, but never a game or a rung.
ALTER TABLE player ADD COLUMN is_erased INTEGER NOT NULL DEFAULT FALSE;
UPDATE player SET is_erased = TRUE WHERE name GLOB 'deleted-*' AND (
    NOT EXISTS (SELECT 1 FROM audit WHERE deed LIKE 'merged % into %')
    OR EXISTS (SELECT 1 FROM game WHERE first_id = player.id OR second_id = player.id)
    OR EXISTS (SELECT 1 FROM rung_change WHERE player_id = player.id));

-- A letter that one transaction had no time to draw and seal. `draft` is JSON.
CREATE TABLE unwritten (
    id         INTEGER PRIMARY KEY,
    address_id INTEGER NOT NULL REFERENCES address ON DELETE CASCADE,
    game_id    INTEGER REFERENCES game,
    draft      TEXT NOT NULL
) STRICT;

-- 1 while the file's free space may hold traces of someone who has been erased.
INSERT INTO counter SELECT 'unswept', EXISTS (SELECT 1 FROM player WHERE is_erased);
