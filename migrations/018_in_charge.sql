-- ## ADMIN



-- ## FILES



-- ## EVENTS



-- ## TIME



-- ## SCALE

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



-- ## INSTALL
