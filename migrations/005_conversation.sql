-- The letters and digits of the mail's text, by which it is known again when a reply quotes it.
ALTER TABLE outbox ADD COLUMN letters TEXT;
-- Not a foreign key: a key outlives its mail's row.
ALTER TABLE reply_key ADD COLUMN outbox_id INTEGER;
-- The undo or abort that the mail asked its reader to agree to.
ALTER TABLE reply_key ADD COLUMN offer TEXT;

-- JSON: digests of the lines that the latest mails from this address started and ended with.
ALTER TABLE address ADD COLUMN habits TEXT;

-- Another address, which has answered a mail to this one, and which a `yes` adds to the account.
ALTER TABLE held ADD COLUMN newcomer_id INTEGER REFERENCES address ON DELETE CASCADE;

-- Until then, whoever made the last move may take it back without consent.
ALTER TABLE contest ADD COLUMN retractable_until INTEGER NOT NULL DEFAULT 0;

-- It was ignored, and the operator has asked for it to be read all the same.
ALTER TABLE inbox ADD COLUMN forced INTEGER NOT NULL DEFAULT FALSE;
