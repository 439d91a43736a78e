-- The tag of the language that mail to this address is written in, or NULL for the club's. All of
-- a player's addresses have the same.
ALTER TABLE address ADD COLUMN language TEXT;

-- Whether a mail can still decide the language. Nobody who is here already is a newcomer.
ALTER TABLE address ADD COLUMN language_state TEXT NOT NULL DEFAULT 'open';
UPDATE address SET language_state = 'settled' WHERE player_id IS NOT NULL OR proven;

-- The tag of the language that the key's mail was in. Its buttons send that language's words.
ALTER TABLE reply_key ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
