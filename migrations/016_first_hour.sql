-- The colour of the side that moves first, as this player sees it: 'black' or 'red'.
ALTER TABLE player ADD COLUMN colors TEXT NOT NULL DEFAULT 'black';

-- How many of their small first games against the bot a player has won. It is NULL once they get
-- the usual board, as everyone does who has played before.
ALTER TABLE player ADD COLUMN first_wins INTEGER DEFAULT 0;
UPDATE player SET first_wins = NULL
WHERE id IN (SELECT first_id FROM game UNION SELECT second_id FROM game);

-- These Subjects name the bot as records do. Each is made anew for the game's next mail.
UPDATE thread SET subject = '' WHERE game_id IN (SELECT id FROM game WHERE bot_level IS NOT NULL);
