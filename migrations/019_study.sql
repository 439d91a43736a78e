-- What each of the coach's mails was about. The mail's reply key names its row.
CREATE TABLE study (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES player,
    at        INTEGER NOT NULL,
    -- JSON: the game and the line as SGF without names, and the question.
    content   TEXT NOT NULL
) STRICT;

CREATE INDEX study_by_player ON study (player_id);
CREATE INDEX study_by_time ON study (at);

CREATE TABLE coach_job_new (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES player,
    -- Jobs run in this order. A player's next job gets the turn after their last, so players
    -- alternate.
    turn      INTEGER NOT NULL,
    -- Such as 'hint' or 'review'. NULL for a move in a puzzle or a lesson.
    question  TEXT,
    game_id   INTEGER REFERENCES game,
    -- What the job is about, if not a game as it stands: JSON as in `study`, or an exercise with its
    -- moves.
    subject   TEXT,
    -- The Message-ID of the mail that asked.
    answering TEXT,
    -- A hash of that mail's commands.
    commands  INTEGER,
    mail_id   INTEGER,
    -- It was asked with `deeper`, and waits in a queue of its own.
    is_deep   INTEGER NOT NULL DEFAULT FALSE,
    CHECK ((game_id IS NULL) <> (subject IS NULL))
) STRICT;

INSERT INTO coach_job_new (id, player_id, turn, question, game_id, subject, answering, commands, mail_id)
SELECT id, player_id, turn, question, game_id,
    iif(question IS NULL OR subject IS NULL, subject,
        json_object('record', subject, 'line', subject, 'question', 'Analysis')),
    answering, commands, mail_id
FROM coach_job;
DROP TABLE coach_job;
ALTER TABLE coach_job_new RENAME TO coach_job;

-- What the coach has found for each player, so that its later answers agree with its earlier ones.
CREATE TABLE evaluation (
    id        INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES player,
    -- The engine that made it.
    judge     TEXT NOT NULL,
    -- 'V', 'H' or '.' for each cell, row by row, with Black to move.
    position  TEXT NOT NULL,
    -- JSON: the search, the moves that were followed from it, and what the player was told.
    findings  TEXT NOT NULL,
    at        INTEGER NOT NULL,
    UNIQUE (player_id, judge, position)
) STRICT;
CREATE INDEX evaluation_by_age ON evaluation (at);
