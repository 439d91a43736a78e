-- The colour of the side that moves first, as this player sees it: 'black' or 'red'.
ALTER TABLE player ADD COLUMN colors TEXT NOT NULL DEFAULT 'black';
