-- Columns get the names that the code and the manual use.
ALTER TABLE audit RENAME COLUMN deed TO description;
ALTER TABLE held RENAME COLUMN decrees TO admin_commands;
ALTER TABLE outbox RENAME COLUMN letters TO alphanumerics;
ALTER TABLE old_mail RENAME COLUMN digest TO hash;
ALTER TABLE listed RENAME COLUMN digest TO hash;
ALTER TABLE reply_key RENAME COLUMN aside TO context;
ALTER TABLE tally RENAME COLUMN expires TO expires_at;
ALTER TABLE heartbeat RENAME COLUMN next_by TO next_due_at;
ALTER TABLE mailbox_cursor RENAME COLUMN backlog_until TO last_backlog_uid;

-- So do tables. An index can only be renamed by making it again.
ALTER TABLE listed RENAME TO imported_address;
ALTER TABLE coaching RENAME TO coach_job;
ALTER TABLE contest RENAME TO game_terms;
DROP INDEX contest_due;
CREATE INDEX game_terms_due ON game_terms (wake_at) WHERE wake_at IS NOT NULL;
ALTER TABLE tally RENAME TO rolling_count;
DROP INDEX tally_by_subject;
DROP INDEX tally_by_expiry;
CREATE INDEX rolling_count_by_subject ON rolling_count (kind, subject, expires_at);
CREATE INDEX rolling_count_by_expiry ON rolling_count (expires_at);

-- An event acts on a result in the transaction that brings it, so nothing is left to flag.
DROP INDEX pairing_with_news;
ALTER TABLE pairing DROP COLUMN is_news;

-- All of a player's settings are in `player`. `receipts` was a switch there and a rule in
-- `preference`, and becomes one choice.
ALTER TABLE player RENAME COLUMN receipts TO gets_receipts;
ALTER TABLE player ADD COLUMN receipts TEXT NOT NULL DEFAULT 'club-default';
ALTER TABLE player ADD COLUMN slanted INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE player ADD COLUMN digest_hour INTEGER;
ALTER TABLE player ADD COLUMN digest_at INTEGER;
ALTER TABLE player ADD COLUMN moves_made INTEGER NOT NULL DEFAULT 0;
ALTER TABLE player ADD COLUMN receipts_had INTEGER NOT NULL DEFAULT 0;
UPDATE player
SET receipts = coalesce(old.receipts, 'club-default'), slanted = old.slanted,
    digest_hour = old.digest_hour, digest_at = old.digest_at, moves_made = old.moves_made,
    receipts_had = old.receipts_had
FROM preference AS old WHERE old.player_id = player.id;
UPDATE player SET receipts = 'off' WHERE NOT gets_receipts;
ALTER TABLE player DROP COLUMN gets_receipts;
DROP TABLE preference;
CREATE INDEX player_by_digest ON player (digest_at) WHERE digest_at IS NOT NULL;
