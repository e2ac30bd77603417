-- A column whose name ends in _ms holds milliseconds. Other times are still in seconds.

-- People ---------------------------------------------------------------------------------------------------------

-- SQLite leaves copies of a row behind when it moves it between pages. So these two tables are only ever appended to,
-- their rows are padded with spaces to one size, and a row is erased by blanking it where it lies. No index holds an
-- id or a name, for the same reason.
CREATE TABLE padded_people (player_id INTEGER PRIMARY KEY, user_id TEXT NOT NULL COLLATE RTRIM) STRICT;
INSERT INTO padded_people SELECT player_id, format('%-20d', user_id) FROM people ORDER BY player_id;
DROP TABLE people;
ALTER TABLE padded_people RENAME TO people;

CREATE TABLE padded_names (
    player_id INTEGER NOT NULL,
    server_id INTEGER NOT NULL, -- 0 in direct messages
    name      TEXT NOT NULL COLLATE RTRIM,
    username  TEXT NOT NULL COLLATE RTRIM,
    UNIQUE (player_id, server_id)
) STRICT;
INSERT INTO padded_names SELECT player_id, server_id, format('%-128s', name), format('%32s', '') FROM names;
DROP TABLE names;
ALTER TABLE padded_names RENAME TO names;
CREATE INDEX names_by_server ON names (server_id);

-- The language that someone has chosen, and that of their Discord client when it was last seen.
ALTER TABLE players ADD COLUMN language TEXT;
ALTER TABLE players ADD COLUMN client_language TEXT;

-- `confirms_moves` is now 0 for never, 1 for where a slip costs most, and 2 for always.

-- Someone's link to one game on the web board.
CREATE TABLE links (
    hash       BLOB PRIMARY KEY, -- SHA-256 of its secret
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player_id  INTEGER NOT NULL REFERENCES players,
    expires_at INTEGER NOT NULL,
    UNIQUE (game_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX links_by_player ON links (player_id);
CREATE INDEX links_by_expiry ON links (expires_at);

-- Servers --------------------------------------------------------------------------------------------------------

ALTER TABLE servers ADD COLUMN language TEXT;

-- An action is JSON. Those of format 1 keep their words.
UPDATE admin_log SET action = json_object('recorded', action);

ALTER TABLE standings RENAME TO leaderboards;
DROP INDEX standings_in_order;
CREATE INDEX leaderboards_in_order ON leaderboards (server_id, ranking, score DESC);

-- Each version of a game that a server has added. Rows that name such a game give this `id` as its revision.
CREATE TABLE server_games (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    variant   TEXT NOT NULL, -- '+', and the id in its file
    status    TEXT NOT NULL CHECK (status IN ('draft', 'current', 'replaced', 'retired')),
    title     TEXT NOT NULL,
    summary   TEXT NOT NULL,
    source    TEXT NOT NULL
) STRICT;
CREATE INDEX server_games_by_name ON server_games (server_id, variant);

ALTER TABLE tournaments ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
ALTER TABLE puzzles ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
-- A puzzle that was found for a server's game, written as those in assets/puzzles are.
ALTER TABLE puzzles ADD COLUMN line TEXT;

-- Tournaments ----------------------------------------------------------------------------------------------------

ALTER TABLE tournaments ADD COLUMN name TEXT;
ALTER TABLE tournaments ADD COLUMN format TEXT NOT NULL DEFAULT 'round robin';
ALTER TABLE tournaments ADD COLUMN rounds INTEGER; -- of a Swiss; NULL is as many as its entrants need
ALTER TABLE tournaments ADD COLUMN is_scheduled INTEGER NOT NULL DEFAULT 0; -- its organiser chose `starts_at`
ALTER TABLE tournaments ADD COLUMN page INTEGER NOT NULL DEFAULT 0; -- of its announcement: the next to be posted
-- One that has begun keeps the rules of format 1: points by places, and no annulled games.
ALTER TABLE tournaments ADD COLUMN has_old_rules INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET has_old_rules = stage != 'open';

ALTER TABLE entrants ADD COLUMN left_in INTEGER; -- the round during which they withdrew
ALTER TABLE entrants ADD COLUMN is_annulled INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN has_title INTEGER NOT NULL DEFAULT 0;
UPDATE entrants SET left_in = 0 WHERE withdrawn;
ALTER TABLE entrants DROP COLUMN withdrawn;

-- Of its tournament. Format 1 did not note it, so there only the latest games have one.
ALTER TABLE games ADD COLUMN round INTEGER NOT NULL DEFAULT 0;
UPDATE games SET round = (SELECT round FROM tournaments WHERE id = tournament_id)
WHERE tournament_id NOTNULL
    AND created_at = (SELECT max(created_at) FROM games later WHERE later.tournament_id = games.tournament_id);

-- Rivals ---------------------------------------------------------------------------------------------------------

-- A game by direct message has no server, and 0 for its channel. It is rated under server 0.
DROP INDEX games_one_a_channel;
CREATE UNIQUE INDEX games_one_a_channel ON games (channel_id) WHERE state IN ('lobby', 'live') AND channel_id != 0;

-- A lobby that has one is only for those who know it.
CREATE TABLE invitations (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    code    TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE alerts (
    player_id INTEGER NOT NULL REFERENCES players,
    server_id INTEGER REFERENCES servers ON DELETE CASCADE, -- NULL for games by direct message
    variant   TEXT NOT NULL,
    told_at   INTEGER NOT NULL DEFAULT 0, -- the latest alert, and what it was of
    lobby_id  INTEGER
) STRICT;
CREATE UNIQUE INDEX alerts_by_player ON alerts (player_id, coalesce(server_id, 0), variant);
CREATE INDEX alerts_by_game ON alerts (server_id, variant, told_at);

-- Like a bar, a block holds a keyed hash, so that it outlasts the forgetting of whoever is blocked.
CREATE TABLE blocks (
    player_id INTEGER NOT NULL REFERENCES players,
    user_hash BLOB NOT NULL,
    PRIMARY KEY (player_id, user_hash)
) STRICT, WITHOUT ROWID;

-- Between games --------------------------------------------------------------------------------------------------

ALTER TABLE players ADD COLUMN quiet_hours TEXT; -- as in '22:00-07:00 UTC+01:00'

-- The player's puzzle rating. `leaderboards` ranks by it under the name 'all puzzles'.
ALTER TABLE puzzles ADD COLUMN rating REAL;
ALTER TABLE puzzles ADD COLUMN uncertainty REAL;
ALTER TABLE puzzles ADD COLUMN daily_id INTEGER;

-- The ratings of the collections' puzzles that have been tried.
CREATE TABLE difficulties (
    variant     TEXT NOT NULL,
    revision    INTEGER NOT NULL,
    number      INTEGER NOT NULL,
    rating      REAL NOT NULL,
    uncertainty REAL NOT NULL,
    PRIMARY KEY (variant, revision, number)
) STRICT, WITHOUT ROWID;

ALTER TABLE servers ADD COLUMN puzzle_channel_id INTEGER;
ALTER TABLE servers ADD COLUMN puzzle_variant TEXT; -- NULL if the games take turns
ALTER TABLE servers ADD COLUMN puzzle_due_at INTEGER;
CREATE INDEX servers_with_puzzles ON servers (puzzle_due_at) WHERE puzzle_due_at IS NOT NULL;

CREATE TABLE daily_puzzles (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    variant    TEXT NOT NULL,
    revision   INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    set_at     INTEGER NOT NULL
) STRICT;
CREATE INDEX daily_puzzles_by_server ON daily_puzzles (server_id);

CREATE TABLE daily_tries (
    daily_id  INTEGER NOT NULL REFERENCES daily_puzzles ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players,
    outcome   TEXT NOT NULL CHECK (outcome IN ('missed', 'solved', 'shown')),
    PRIMARY KEY (daily_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_tries_by_player ON daily_tries (player_id);

-- Clocks ---------------------------------------------------------------------------------------------------------

-- With an increment, `clock` is a bank and not the time for each move.
ALTER TABLE servers ADD COLUMN increment INTEGER;
ALTER TABLE tournaments ADD COLUMN increment INTEGER;
ALTER TABLE games ADD COLUMN increment INTEGER;

-- The present turn had used `timer_used_ms` at `timer_since_ms`, and has run since.
ALTER TABLE games RENAME COLUMN turn_at TO timer_since_ms;
ALTER TABLE games ADD COLUMN timer_used_ms INTEGER NOT NULL DEFAULT 0;
-- For each of the latest moves, the milliseconds spent and left, as in '1500/301500', joined by spaces.
ALTER TABLE games ADD COLUMN times TEXT NOT NULL DEFAULT '';
UPDATE games SET timer_since_ms = 1000 * iif(state = 'live' AND clock > 0 AND deadline NOTNULL, deadline - clock, timer_since_ms);
ALTER TABLE games DROP COLUMN deadline;
ALTER TABLE games RENAME COLUMN host_id TO creator_id;

-- What the seat has at the start of its turn. NULL is the game's `clock`.
ALTER TABLE seats ADD COLUMN allowance_ms INTEGER;

-- Outages before this moment have been added to `starts_at`.
ALTER TABLE tournaments ADD COLUMN counted_to INTEGER NOT NULL DEFAULT 0;

-- When nobody on a shard could move. A game takes these off its clock when it is next loaded.
CREATE TABLE outages (
    shard       INTEGER NOT NULL,
    shards      INTEGER NOT NULL,
    began_at_ms INTEGER NOT NULL,
    ended_at_ms INTEGER
) STRICT;

-- Study ----------------------------------------------------------------------------------------------------------

-- The position from which a game began, if it was given one.
ALTER TABLE games ADD COLUMN fen TEXT;
-- While a rated or tournament game goes on, eight bytes for each of its positions. Whoever changes the positions' keys
-- sets this to NULL, and it is then worked out from the moves.
ALTER TABLE games ADD COLUMN fingerprints BLOB;
CREATE INDEX games_unfinished ON games (variant) WHERE state IN ('live', 'aside');

-- The seat's conditional moves, as JSON.
ALTER TABLE seats ADD COLUMN plan TEXT NOT NULL DEFAULT '[]';

-- A private board, a position that was shared, or an uploaded file of which a game is yet to be chosen.
CREATE TABLE studies (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    kind       TEXT NOT NULL CHECK (kind IN ('board', 'share', 'upload')),
    player_id  INTEGER NOT NULL REFERENCES players,
    server_id  INTEGER REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER, -- where it was shared
    game_id    INTEGER REFERENCES games ON DELETE CASCADE, -- what it is of, or was taken from
    pgn        BLOB, -- NULL if it follows that game
    tree       TEXT NOT NULL, -- JSON: every line that was tried
    node       INTEGER NOT NULL, -- the position that was last shown
    facing     INTEGER NOT NULL,
    last_used  INTEGER NOT NULL -- rises with each use of any of the player's
) STRICT;
CREATE INDEX studies_by_player ON studies (player_id, last_used);
CREATE INDEX studies_by_game ON studies (game_id) WHERE game_id IS NOT NULL;
CREATE INDEX studies_by_server ON studies (server_id);

-- Of a finished game, or of a game that a study holds as PGN.
CREATE TABLE reviews (
    game_id  INTEGER UNIQUE REFERENCES games ON DELETE CASCADE,
    study_id INTEGER UNIQUE REFERENCES studies ON DELETE CASCADE,
    review   TEXT NOT NULL -- JSON
) STRICT;

-- Jobs -----------------------------------------------------------------------------------------------------------

-- Work that is stored with its cause, and deleted once done. All the rows of one subject and kind are done together.
CREATE TABLE jobs (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id       INTEGER REFERENCES games ON DELETE CASCADE,
    tournament_id INTEGER REFERENCES tournaments ON DELETE CASCADE,
    daily_id      INTEGER REFERENCES daily_puzzles ON DELETE CASCADE,
    reader_id     INTEGER, -- the player who is to get it as a direct message
    kind          TEXT NOT NULL,
    queue         TEXT NOT NULL,
    event         TEXT, -- JSON: what it is to tell
    role_id       INTEGER, -- whom it is to ping
    created_at_ms INTEGER NOT NULL,
    due_at        INTEGER, -- NULL while its game has no channel
    attempts      INTEGER NOT NULL
) STRICT;
CREATE INDEX jobs_due ON jobs (queue, due_at);
CREATE INDEX jobs_by_game ON jobs (game_id);
CREATE INDEX jobs_by_daily ON jobs (daily_id) WHERE daily_id IS NOT NULL;
CREATE INDEX jobs_by_tournament ON jobs (tournament_id) WHERE tournament_id IS NOT NULL;

-- A duty of format 1 becomes one job, and a board one for each event that it was to tell.
WITH duty AS (
    SELECT duties.*, duty ->> '$.board.since' AS since, duty -> '$.board.news' AS news, state, moves,
        coalesce((SELECT key FROM json_each(duty)), duty ->> '$') AS name,
        iif(duty ->> '$.reminder.serial' NOTNULL, duty ->> '$.reminder.serial' = serial, 1) AS is_current,
        iif(duty ->> '$.board.since' NOTNULL, timer_since_ms, 1000 * min(due_at, (SELECT alive_at FROM service))) AS created_at_ms
    FROM duties LEFT JOIN games ON games.id = game_id
),
job (duty_id, step, kind, event) AS (
    SELECT id, 0, 'news', news FROM duty WHERE news = '"started"'
    UNION ALL
    SELECT duty.id, 1 + played.key, 'news', json_object('moved', json_object('ply', played.key))
    FROM duty, json_each('[' || replace(json_quote(moves), ' ', '","') || ']') AS played
    WHERE news NOT IN ('"unchanged"', '"resumed"') AND moves != '' AND played.key >= since
    UNION ALL
    SELECT id, 1000000, 'news', nullif(news, '"unchanged"') FROM duty WHERE news NOT IN ('"started"', '"moved"', '"settled"')
    UNION ALL
    SELECT id, 1000001, 'news', '"ended"' FROM duty WHERE news != '"unchanged"' AND state = 'over'
    UNION ALL
    SELECT id, 0, 'news', '"lobby_opened"' FROM duty WHERE name = 'lobby'
    UNION ALL
    SELECT id, 0, 'news', json_object('called_off', duty -> '$.closed') FROM duty WHERE name = 'closed'
    UNION ALL
    SELECT duty.id, 0, iif(kind = 'draw', 'draw', 'takeback'), NULL FROM duty JOIN offers ON offers.id = duty ->> '$.offer'
    UNION ALL
    SELECT id, 0, iif(name = 'bulletin', 'standings', name), NULL FROM duty
    WHERE name IN ('thread', 'reminder', 'result', 'bulletin') AND is_current
    UNION ALL
    SELECT id, 0, iif((SELECT max(level) FROM seats WHERE game_id = duty.game_id) > 6, 'deep search', 'quick search'), NULL
    FROM duty WHERE name = 'think'
)
INSERT INTO jobs (game_id, tournament_id, kind, queue, event, role_id, created_at_ms, due_at, attempts)
SELECT game_id, tournament_id, kind, iif(is_thought, kind, 'outbox'), event, duty ->> '$.lobby.call',
    coalesce(created_at_ms, 1000 * due_at), due_at, attempts
FROM job JOIN duty ON duty.id = duty_id ORDER BY duty_id, step;
DROP TABLE duties;
