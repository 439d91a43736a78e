-- A player's step on the bot's dial. One who has no row has yet to play at `level auto`.
CREATE TABLE dial (
    player_id      INTEGER PRIMARY KEY REFERENCES player,
    step           INTEGER NOT NULL,
    -- They have lost a game, so the step now moves by one.
    is_settled     INTEGER NOT NULL,
    -- The newest game of the club when they last said `easier` or `harder`.
    set_after_game INTEGER
) STRICT;

-- Against the bot: its result moves the player's step.
ALTER TABLE game ADD COLUMN bot_auto INTEGER NOT NULL DEFAULT FALSE;
-- How many moves it took over from a finished game.
ALTER TABLE game ADD COLUMN bot_retried_from INTEGER;
-- 'standing' or 'withdrawn', once the bot has said that its win is proved.
ALTER TABLE game ADD COLUMN bot_claim TEXT;
