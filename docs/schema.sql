-- hexpost's database schema, as it is after all the files in migrations/.
--
-- The statements are generated. After adding a migration, run `cargo test --lib schema_file`, which
-- rewrites this file. It keeps the order of the tables and the comments above each table and
-- column, so edit those here.
--
-- Times are seconds since 1970, UTC. The name of a column that holds a time ends in `at`, `since`
-- or `until`.

-- ===================================== Players and addresses =====================================

-- A player's account. Rows are never deleted, because games refer to them. An erased player keeps a
-- row with the name 'deleted-ID'.
CREATE TABLE player (
    -- The address that mail goes to. NULL for an erased or merged account, and for a guest.
    address_id
    -- An Argon2 hash, for commands in the style of Richard's PBeM Server.
    password_hash
    -- Losses on time since the player's last move against a person.
    timeouts
    -- When they last sent a command that was proved to be theirs.
    active_at
    -- The seconds of vacation used in `vacation_year`, including all of the current vacation.
    vacation_used
    -- The name without case, accents or punctuation, for searching.
    plain_name
    -- A key that is equal for names that look alike.
    likeness
    -- False once an organiser has removed them, and for a guest in imported games.
    is_member
    -- False while the name is only taken from an address whose owner has never replied.
    is_public
    -- They have not been welcomed yet.
    is_new
    -- They have neither chosen a name nor been offered one.
    is_unnamed
    -- The account that this one was merged into.
    merged_into
    -- They have said `set public off`.
    hides_name
    -- 'club-default', 'off', 'always' or 'auto'.
    receipts
    -- The hour of the daily digest in the player's time zone, and when the next one is due.
    digest_hour
    -- These two are counted only until the instructions and the first receipts have stopped.
    moves_made

-- Every mail address that we know, whether or not it is a player's. The code calls a row a contact.
CREATE TABLE address (
    -- The address without its +tag or dots, so that all its spellings share the same limits.
    mailbox
    -- Someone has shown that they read this address.
    proven
    -- It has had an invitation, and has not answered.
    invited
    -- Its owner has been erased. The row is deleted once the last mail to it is sent.
    forgotten
    -- JSON: hashes of the lines that its latest mails began and ended with, to spot signatures.
    habits
    -- The name in the From header of a newcomer's latest mail.
    from_name

-- Names and addresses that a player used to have, so that an erasure can find them in the audit
-- log.
CREATE TABLE former_name (

-- Requests to join, which wait for an organiser.
CREATE TABLE application (
    -- The member who caused the request by challenging this address.
    sponsor_id

-- The players who came from a members file, with any rating that it gave them.
CREATE TABLE imported (

-- A hash of each address that a members file has listed. It outlasts an erasure, so that importing
-- an old file again brings nobody back.
CREATE TABLE imported_address (

-- `player_id` wants no invitations or chat from `blocked_id`.
CREATE TABLE block (

-- Banned addresses and domains. After an erasure, both columns hold hashes.
CREATE TABLE ban (
    -- An address, or a domain such as '@example.org'.
    target

-- The ids of the addresses that a ban names, directly or by their domain.
CREATE TABLE banned_address (

-- ============================================= Games =============================================

-- Every game and invitation.
CREATE TABLE game (
    -- A seat without a player is the bot's.
    first_id
    -- The moves, separated by spaces. The board is always worked out from them.
    moves
    -- Rises with every change, so that a bot's move for an earlier position is dropped.
    revision
    -- The bot should move now. This column is the bot's queue.
    bot_to_move
    -- When the last move was made, or when the game ended.
    moved_at
    -- The game is at `level auto`, so its result moves the player's dial.
    bot_auto
    -- For a retry of a finished game, how many moves it copied.
    bot_retried_from
    -- 'standing' or 'withdrawn', once the bot has said that its win is proved.
    bot_claim
    -- A game between people that this one copies. The bot does not move until that one ends.
    bot_waits_for
    -- For an open invitation to an address, what is shown in place of the invited player's name.
    invited_as

-- The terms and the clock of each game between two people.
CREATE TABLE game_terms (
    -- The seat, 'first' or 'second', of the player who made the invitation.
    challenger
    -- The rung that the defender held, if they left the ladder during the game.
    vacated_rung
    -- A request for an undo or an abort that awaits consent.
    offer
    -- When the invitation runs out.
    expires_at
    -- The seconds that each seat has. For the mover, this is the value at `running_since`.
    first_bank
    -- How many reminders the mover has had in this turn.
    reminders
    -- The next reminder or the timeout is due when the mover has this many seconds left.
    alarm
    -- When the next expiry, reminder or timeout is due. NULL once the game is over.
    wake_at
    -- Until this time, whoever made the last move may take it back without consent.
    retractable_until
    -- The seconds of bonus and of vacation that each seat may still use, if an event limits them.
    first_bonus

-- The time that each seat had just before each move of a game in progress, for an undo to restore.
CREATE TABLE clocks_before (
    -- Counted from 0.
    move

-- A player's conditional moves from the current position.
CREATE TABLE plan (
    -- One line of play on each line of text.
    paths

-- A player's private note on a game.
CREATE TABLE note (
    -- How many moves the game had when it was written.
    moves

-- Who is watching which game.
CREATE TABLE watcher (

-- Open offers of a game, which any member may take up.
CREATE TABLE seek (
    -- NULL if either seat will do.
    seat

-- The order in which games between people ended, because several can end in one second.
CREATE TABLE game_end (

-- The bot's strength for each player at `level auto`.
CREATE TABLE dial (
    -- The player has lost a game, so the dial moves only one step at a time.
    is_settled
    -- The club's newest game when the player last said `easier` or `harder`.
    set_after_game

-- ====================================== Ladders and ratings ======================================

-- Who is on which rung. Each ladder's rungs run from 1 without gaps, and its rules are in the
-- config.
CREATE TABLE ladder (
    -- The rung that the player was last told they had.
    told_rung
    -- When they last got a mail whose only purpose was to tell them.
    told_at
    -- When they were last warned that they would be removed for being idle.
    warned_at

-- The history of every ladder.
CREATE TABLE rung_change (
    -- NULL here or in `new_rung` means off the ladder.
    old_rung
    -- The game that caused the change, if one did.
    game_id
    -- The `game_end.number` of the last game that had ended by then. NULL before format 7.
    after_end

-- Each player's rating after each of their rated games.
CREATE TABLE rating_change (

-- ============================================= Events ============================================

-- Tournaments and leagues.
CREATE TABLE event (
    -- The name without capitals, accents or spaces, for searching.
    key
    -- The rounds of a Swiss event or the seasons of a league, if the organiser has set a number.
    rounds
    -- How many seasons have started. Only a league has more than one.
    season
    -- When the next season starts by itself.
    starts_at
    -- That start has already been put off once, for lack of players.
    postponed
    -- The most time and vacation that a player may use in one game. NULL means no limit.
    total_days

-- Who is to play when an event, or its next season, starts.
CREATE TABLE entry (

-- Who plays in a season that has started.
CREATE TABLE entrant (
    -- Counted from 0, without gaps.
    seed
    -- They played under half of a round robin, so none of their games counts for the standings.
    is_annulled

-- Who meets whom in each round. The result is that of the game.
CREATE TABLE pairing (
    -- A bye has no second seed and no game.
    second_seed

-- =========================================== The coach ===========================================

-- The queue of jobs for the coach's engine.
CREATE TABLE coach_job (
    -- Jobs run in this order. A player's next job gets the turn after their last, so players
    -- alternate.
    turn
    -- Such as 'hint' or 'review'. NULL for a move in a puzzle or a lesson.
    question
    -- What the job is about, if not one of our games: an SGF record, or an exercise with its moves.
    subject
    -- The Message-ID of the mail that asked.
    answering
    -- A hash of that mail's commands.
    commands

-- The puzzles and lessons that each player has solved.
CREATE TABLE solved (
    -- A puzzle's number, or a lesson's name.
    exercise

-- ========================================= Incoming mail =========================================

-- Every mail that has come in. The row outlasts the text, so that a duplicate is still recognised.
CREATE TABLE inbox (
    -- A hash by which a second delivery of the same mail is recognised.
    fingerprint
    -- What became of it, for the operator.
    note
    -- Where the mailbox keeps its copy.
    origin
    -- That copy is still to be deleted.
    erase_origin
    -- Its text has been deleted because of its age.
    pruned
    -- It was ignored at first, and the operator has asked for it to be read anyway.
    forced
    -- When to try again to download it. Until that works, its state is 'quarantined'.
    fetch_at

-- The text of incoming mail. It has its own table so that a change of state does not rewrite it.
CREATE TABLE inbox_raw (
    -- `raw` is only the start of the mail.
    truncated
    -- How the reader understood it, unless it had only commands in their exact spelling.
    reading

-- Commands that wait for their sender to confirm them.
CREATE TABLE held (
    -- The commands as text, in rows from before format 14.
    lines
    -- JSON: each of the player's games, with a hash of its position at the time.
    positions
    -- The hash of the password of a `signup` among the commands.
    password_hash
    -- The player who has asked to add this address to their account.
    adopter_id
    -- A game record that came with the commands.
    record
    -- Another address, which a `yes` adds to the account.
    newcomer_id
    -- JSON: an organiser's commands.
    admin_commands
    -- JSON: a player's commands.
    commands
    -- What was typed beside the commands, which goes to the opponent after a `yes`.
    talk

-- How far each IMAP mailbox has been read.
CREATE TABLE mailbox_cursor (
    -- The highest UID when this UIDVALIDITY was first seen.
    backlog_until
    -- That was on hexpost's first run, so none of the mail up to it is answered.
    first_run

-- Hashes of the mail from before the first run, which stays unanswered even if its UIDs change.
CREATE TABLE old_mail (

-- ========================================= Outgoing mail =========================================

-- Every outgoing mail, until it is pruned.
CREATE TABLE outbox (
    -- How often this mail alone has failed and been queued again.
    attempts
    -- How often the whole queue has stopped at this mail. Mail with fewer pauses goes first.
    pauses
    -- When to try it next or, once it has left the queue, when it was sent or failed.
    due_at
    -- 0 is an alert, 1 a board, 2 any other answer, 3 a receipt. Under a quota, 0 goes first.
    priority
    -- It failed because of its address, so the operator is not alerted.
    bad_recipient
    -- The row of `inbox` that led to it, for the log.
    mail_id
    -- The letters and digits of its text, by which a reply's quote of it is recognised.
    alphanumerics
    -- The game in which it tells its reader that it is their turn.
    turn_in
    -- The address whose share of the sending quota it uses.
    payer
    -- The value of the counter 'sent' just after this mail went out.
    sent_number
    -- The status code of its latest failure.
    failure
    -- The value of the counter 'sent' when it first failed with that code.
    failed_after
    -- The failure is our fault.
    ours
    -- The failure is taken to affect all our mail.
    blocks_queue
    -- It goes out even if its reader has asked for no more mail.
    ignores_stop

-- The text of outgoing mail. It is kept for a while after sending, in case it bounces and must go
-- again.
CREATE TABLE outbox_raw (

-- Like `outbox.turn_in`, for each game of a mail that is about several.
CREATE TABLE shared_turn (

-- Letters that a transaction had no time to turn into mail.
CREATE TABLE unwritten (
    -- JSON.
    draft

-- The key of each mail that we sent. A reply that quotes it proves its sender, and tells us what it
-- answers.
CREATE TABLE reply_key (
    -- The game that the mail showed.
    game_id
    -- A hash of the position that it showed.
    position
    -- The commands that it asked about. Like `outbox_id`, this may outlast the row that it names.
    held_id
    -- A hash of the commands that it answered.
    answered
    -- For a board that is not a game's: the exercise with its moves, or '' for any other.
    context
    -- The undo or abort that it asked its reader to agree to.
    offer
    -- JSON: for a mail about several games, each game with a hash of its position.
    positions
    -- 'announcement' or 'bulletin'. The mail's unsubscribe link stops only that kind.
    circular

-- The mail thread of one player in one game.
CREATE TABLE thread (
    -- The Message-IDs of our first mail, our latest mail, and the mail that our next one answers.
    first_sent
    -- Paragraphs that wait to go out with the next board, one on each line.
    notes
    -- The game has news that waits for the player's digest.
    deferred

-- Addresses that our mail does not reach. A row is deleted when mail arrives again or we give up.
CREATE TABLE failing (
    -- What the mail server said about the latest failure.
    reason
    -- When the first and the latest failure were.
    since
    -- The values of the counter 'sent' at those two times.
    first_after
    -- A mail has bounced after our server accepted it.
    has_bounced
    -- The organisers and the opponents have been told.
    is_reported
    -- Its owner has written since the latest failure.
    has_answered

-- ======================================= Running the server ======================================

-- The log of what the organisers and the operator have done.
CREATE TABLE audit (

-- When the weekly bulletin was last made.
CREATE TABLE bulletin (

-- One row for each recent action that counts against a rate limit.
CREATE TABLE rolling_count (
    -- Whose limit it counts against, such as a player's id or a mailbox.
    subject

-- Named numbers. 'sent' counts all mail ever sent. 'unswept' is 1 while the file's free space may
-- hold traces of an erased player.
CREATE TABLE counter (

-- The server's current problems.
CREATE TABLE concern (
    -- The operator has been mailed about it.
    told
    -- The config's `on_concern` command has been run for it.
    paged

-- Mail servers that keep failing, which `run --once` leaves alone until `retry_at`.
CREATE TABLE backoff (

-- The server's last sign of life, by which an outage is noticed.
CREATE TABLE heartbeat (
    -- If the next heartbeat comes later than this, there has been an outage. It is 0 after a
    -- failure.
    next_due_at

-- Outages and jumps of the system clock, which do not count against any player.
CREATE TABLE lost_time (

-- The latest jump of the system clock.
CREATE TABLE clock_jump (
