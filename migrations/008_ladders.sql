-- Each ladder's rungs are 1 to its number of rows, without gaps. Its rules are in the config.
CREATE TABLE named_ladder (
    ladder_name TEXT NOT NULL DEFAULT 'main',
    player_id   INTEGER NOT NULL REFERENCES player,
    rung        INTEGER NOT NULL,
    -- The rung that the player last heard of, and when a mail was last sent only to say so.
    told_rung   INTEGER NOT NULL,
    told_at     INTEGER NOT NULL DEFAULT 0,
    -- When the player was last warned of removal for idleness.
    warned_at   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, ladder_name)
) STRICT, WITHOUT ROWID;
INSERT INTO named_ladder (player_id, rung, told_rung, told_at, warned_at)
    SELECT player_id, rung, told_rung, told_at, warned_at FROM ladder;
DROP TABLE ladder;
ALTER TABLE named_ladder RENAME TO ladder;

ALTER TABLE rung_change ADD COLUMN ladder_name TEXT NOT NULL DEFAULT 'main';

-- The ladder that the game is for, if any.
ALTER TABLE contest ADD COLUMN ladder_name TEXT;
UPDATE contest SET ladder_name = 'main' WHERE ladder;
ALTER TABLE contest DROP COLUMN ladder;
