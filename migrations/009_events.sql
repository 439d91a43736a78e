CREATE TABLE event (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    name          TEXT NOT NULL,
    -- The name without capitals, accents or spaces.
    key           TEXT NOT NULL UNIQUE,
    format        TEXT NOT NULL,
    -- A Swiss event's rounds or a league's seasons, if the organiser has named a number.
    rounds        INTEGER,
    division_size INTEGER NOT NULL,
    size          INTEGER NOT NULL,
    clock_days    INTEGER NOT NULL,
    bonus_days    INTEGER NOT NULL,
    -- For each player in each game.
    total_days    INTEGER NOT NULL,
    vacation_days INTEGER NOT NULL,
    status        TEXT NOT NULL CHECK (status IN ('open', 'running', 'finished', 'cancelled')),
    -- How many seasons have started. Only a league has more than one.
    season        INTEGER NOT NULL,
    -- When the next season starts by itself, and whether that has been put off once.
    starts_at     INTEGER,
    postponed     INTEGER NOT NULL
) STRICT;

-- Who is to play when the event, or its next season, starts.
CREATE TABLE entry (
    event_id  INTEGER NOT NULL REFERENCES event,
    player_id INTEGER NOT NULL REFERENCES player,
    PRIMARY KEY (event_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX entry_by_player ON entry (player_id);

-- Who plays in a season that has started. Its seeds count from 0, without gaps.
CREATE TABLE entrant (
    event_id  INTEGER NOT NULL REFERENCES event,
    season    INTEGER NOT NULL,
    seed      INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES player,
    division  INTEGER NOT NULL,
    has_left  INTEGER NOT NULL,
    PRIMARY KEY (event_id, season, seed)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrant_by_player ON entrant (player_id);

-- It has no result of its own: that is its game's.
CREATE TABLE pairing (
    id          INTEGER PRIMARY KEY,
    event_id    INTEGER NOT NULL REFERENCES event,
    season      INTEGER NOT NULL,
    round       INTEGER NOT NULL,
    slot        INTEGER NOT NULL,
    first_seed  INTEGER NOT NULL,
    -- A bye has neither.
    second_seed INTEGER,
    game_id     INTEGER UNIQUE REFERENCES game,
    -- Its game has got a result, or another one, and the event has yet to act on that.
    is_news     INTEGER NOT NULL DEFAULT FALSE,
    CHECK ((second_seed IS NULL) = (game_id IS NULL))
) STRICT;
CREATE INDEX pairing_by_season ON pairing (event_id, season);
CREATE INDEX pairing_with_news ON pairing (event_id) WHERE is_news;

ALTER TABLE contest ADD COLUMN event_id INTEGER REFERENCES event;
-- In an event, the seconds of bonus and of vacation that each seat may still draw.
ALTER TABLE contest ADD COLUMN first_bonus INTEGER;
ALTER TABLE contest ADD COLUMN second_bonus INTEGER;
ALTER TABLE contest ADD COLUMN first_vacation INTEGER;
ALTER TABLE contest ADD COLUMN second_vacation INTEGER;

-- NULL for a game that was made void in an earlier format.
ALTER TABLE game ADD COLUMN void_cause TEXT;
