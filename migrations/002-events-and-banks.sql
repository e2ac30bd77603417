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

-- `confirms_moves` is now 0 for never, 1 for where a slip costs most, and 2 for always.

-- Servers --------------------------------------------------------------------------------------------------------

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

-- Jobs -----------------------------------------------------------------------------------------------------------

-- Work that is stored with its cause, and deleted once done. All the rows of one subject and kind are done together.
CREATE TABLE jobs (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id       INTEGER REFERENCES games ON DELETE CASCADE,
    tournament_id INTEGER REFERENCES tournaments ON DELETE CASCADE,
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
