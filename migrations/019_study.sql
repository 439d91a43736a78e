-- ## TALK



-- ## OPINION
-- What the coach has found for each player, so that its later answers agree with its earlier ones.
CREATE TABLE evaluation (
    id        INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES player,
    -- The engine that made it.
    judge     TEXT NOT NULL,
    -- 'V', 'H' or '.' for each cell, row by row, with Black to move.
    position  TEXT NOT NULL,
    -- JSON: the search, the moves that were followed from it, and what the player was told.
    findings  TEXT NOT NULL,
    at        INTEGER NOT NULL,
    UNIQUE (player_id, judge, position)
) STRICT;
CREATE INDEX evaluation_by_age ON evaluation (at);



-- ## KATA
