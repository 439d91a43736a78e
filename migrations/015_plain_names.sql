-- Columns get the names that the code and the manual use.
ALTER TABLE audit RENAME COLUMN deed TO description;
ALTER TABLE held RENAME COLUMN decrees TO admin_commands;
ALTER TABLE outbox RENAME COLUMN letters TO alphanumerics;
ALTER TABLE old_mail RENAME COLUMN digest TO hash;
ALTER TABLE listed RENAME COLUMN digest TO hash;
