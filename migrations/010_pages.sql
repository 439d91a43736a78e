-- For the web pages' lists and counts. The condition is `LISTED` in src/store/public.rs, word for
-- word, since SQLite only uses such an index for a query that repeats it.
CREATE INDEX game_listed ON game (id, status, first_id, second_id, bot_level)
    WHERE (moves LIKE '% %' OR bot_level IS NULL AND status IN ('active', 'finished'));
CREATE INDEX game_latest ON game (status, bot_level IS NULL, moved_at)
    WHERE (moves LIKE '% %' OR bot_level IS NULL AND status IN ('active', 'finished'));
