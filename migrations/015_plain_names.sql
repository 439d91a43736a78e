-- Columns get the names that the code and the manual use.
ALTER TABLE audit RENAME COLUMN deed TO description;
ALTER TABLE held RENAME COLUMN decrees TO admin_commands;
ALTER TABLE outbox RENAME COLUMN letters TO alphanumerics;
ALTER TABLE old_mail RENAME COLUMN digest TO hash;
ALTER TABLE listed RENAME COLUMN digest TO hash;

-- An event acts on a result in the transaction that brings it, so nothing is left to flag.
DROP INDEX pairing_with_news;
ALTER TABLE pairing DROP COLUMN is_news;
