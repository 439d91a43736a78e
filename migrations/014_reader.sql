-- JSON: the commands that a question is about. Older rows have them as text, in `lines`.
ALTER TABLE held ADD COLUMN commands TEXT;
-- What was typed beside them, which reaches the opponent after a `yes`.
ALTER TABLE held ADD COLUMN talk TEXT NOT NULL DEFAULT '';

-- What the reader made of the mail, unless that was only commands in their exact spelling.
ALTER TABLE inbox_raw ADD COLUMN reading TEXT;
