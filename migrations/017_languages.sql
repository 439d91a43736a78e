-- The tag of the language that mail to this address is written in, or NULL for the club's. All of
-- a player's addresses have the same.
ALTER TABLE address ADD COLUMN language TEXT;

-- Its owner's first mail has come, so only a command changes the language now.
ALTER TABLE address ADD COLUMN has_written INTEGER NOT NULL DEFAULT FALSE;
UPDATE address SET has_written = TRUE WHERE player_id IS NOT NULL OR proven;
