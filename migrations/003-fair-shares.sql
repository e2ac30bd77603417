-- Besides this, a hook in `store` rewrites the game files whose meaning would otherwise change, and settles how the
-- tournaments of those games are scored.

-- Fair play ------------------------------------------------------------------------------------------------------

-- While a game goes on, where its pieces stand and where they began. Waking a game stores it.
ALTER TABLE games DROP COLUMN fingerprints;
ALTER TABLE games ADD COLUMN occupancy BLOB;
UPDATE games SET wake_at = 0 WHERE state IN ('live', 'aside');

-- Jobs -----------------------------------------------------------------------------------------------------------

-- A wait that nothing may shorten, such as one that Discord has asked for.
ALTER TABLE jobs ADD COLUMN not_before INTEGER;
UPDATE jobs SET queue = 'threads' WHERE kind = 'thread';

-- Studies --------------------------------------------------------------------------------------------------------

-- What people upload may hold names. SQLite leaves copies of a row's first page behind when it moves the row, but never
-- moves the pages of its overflow, and wipes them when it is deleted. The padding fills that first page.
CREATE TABLE study_texts (
  study_id    INTEGER PRIMARY KEY REFERENCES studies ON DELETE CASCADE,
  padding     BLOB NOT NULL,
  pgn         TEXT NOT NULL, -- empty in a study that follows its game
  notebook    TEXT NOT NULL -- JSON: its name, the notes on its moves, and the way back from its last edits
) STRICT;
INSERT INTO study_texts
  SELECT id, zeroblob((SELECT page_size FROM pragma_page_size)), CAST(pgn AS TEXT), '{}' FROM studies WHERE pgn NOTNULL;

-- Dropping the old table wipes its pages, with the copies in them. A study without a text follows its game.
CREATE TABLE new_studies (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  kind       TEXT NOT NULL CHECK (kind IN ('board', 'share', 'upload')),
  player_id  INTEGER NOT NULL REFERENCES players,
  server_id  INTEGER REFERENCES servers ON DELETE CASCADE,
  channel_id INTEGER, -- where it was shared
  game_id    INTEGER REFERENCES games ON DELETE CASCADE, -- what it is of, or was taken from
  tree       TEXT NOT NULL, -- JSON: every line that was tried
  node       INTEGER NOT NULL, -- the position that was last shown
  facing     INTEGER NOT NULL,
  last_used  INTEGER NOT NULL -- rises with each use of any of the player's
) STRICT;
INSERT INTO sqlite_sequence SELECT 'new_studies', seq FROM sqlite_sequence WHERE name = 'studies';
INSERT INTO new_studies SELECT id, kind, player_id, server_id, channel_id, game_id, tree, node, facing, last_used FROM studies;
DROP TABLE studies;
ALTER TABLE new_studies RENAME TO studies;
CREATE INDEX studies_by_player ON studies (player_id, last_used);
CREATE INDEX studies_by_game ON studies (game_id) WHERE game_id IS NOT NULL;
CREATE INDEX studies_by_server ON studies (server_id);

CREATE TABLE study_links (
  study_id   INTEGER PRIMARY KEY REFERENCES studies ON DELETE CASCADE,
  hash       BLOB NOT NULL, -- SHA-256 of its secret
  channel_id INTEGER, -- where it was asked for, in a server
  expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX study_links_by_hash ON study_links (hash);

-- The library ----------------------------------------------------------------------------------------------------

-- How often each move was played in each position of the finished games. It names nobody.
CREATE TABLE library (
  server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
  position   INTEGER NOT NULL, -- a hash of the rules, the colours and the pieces
  channel_id INTEGER NOT NULL, -- whose viewers may see these games
  move       TEXT NOT NULL,
  games      INTEGER NOT NULL,
  first      INTEGER NOT NULL, -- the wins of each seat
  second     INTEGER NOT NULL,
  third      INTEGER NOT NULL,
  game_id    INTEGER, -- the latest of them
  PRIMARY KEY (server_id, position, channel_id, move)
) STRICT, WITHOUT ROWID;
ALTER TABLE games ADD COLUMN in_library INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_to_index ON games (id) WHERE in_library != (state = 'over' AND NOT voided);

-- Tournaments ----------------------------------------------------------------------------------------------------

-- Format 1 noted no winners. Its round robins went by half points, then Sonneborn-Berger, then wins.
WITH duels AS (
    SELECT tournament_id, own.game_id, own.player_id, rival.player_id AS rival_id, 1 + sign(rival.place - own.place) AS won
    FROM tournaments JOIN games ON tournament_id = tournaments.id
    JOIN seats own ON own.game_id = games.id JOIN seats rival ON rival.game_id = games.id AND rival.seat != own.seat
    WHERE has_old_rules AND stage = 'over' AND state = 'over' AND NOT voided
), rivals AS (
    SELECT tournament_id, player_id AS rival_id, sum(won) AS points FROM duels GROUP BY 1, 2
), results AS (
    SELECT tournament_id, player_id, sum(won) AS points, sum(won * points) AS tie_break, min(won) = 2 AS is_win
    FROM duels JOIN rivals USING (tournament_id, rival_id) GROUP BY game_id, player_id
), ranks AS (
    SELECT tournament_id, player_id,
        rank() OVER (PARTITION BY tournament_id ORDER BY total(points) DESC, total(tie_break) DESC, total(is_win) DESC) AS rank
    FROM entrants LEFT JOIN results USING (tournament_id, player_id)
    WHERE left_in IS NULL AND tournament_id IN (SELECT tournament_id FROM duels) GROUP BY 1, 2
)
UPDATE entrants SET has_title = 1 WHERE (tournament_id, player_id) IN (SELECT tournament_id, player_id FROM ranks WHERE rank = 1);

-- By its game's own points, and otherwise by places.
ALTER TABLE tournaments ADD COLUMN is_scored_by_points INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET is_scored_by_points = NOT has_old_rules AND (variant IN ('jester', 'noris') OR variant LIKE '+%');
ALTER TABLE tournaments DROP COLUMN has_old_rules;

-- The web board --------------------------------------------------------------------------------------------------

-- A player's newest link also opens their other games, unless they had ended by this time.
ALTER TABLE links ADD COLUMN opens_all_since INTEGER;
-- Why its person left. It is not known of those who left before this format.
ALTER TABLE seats ADD COLUMN departure_reason TEXT;
-- The message of an offer, which is to lose its buttons.
ALTER TABLE jobs ADD COLUMN message_id INTEGER;

-- Seasons --------------------------------------------------------------------------------------------------------

ALTER TABLE tournaments ADD COLUMN message_id INTEGER; -- its sign-up
ALTER TABLE tournaments ADD COLUMN allows_takebacks INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN fixed_rounds INTEGER; -- those of a Swiss, once it has a late entry
ALTER TABLE tournaments ADD COLUMN remind_at INTEGER;
ALTER TABLE tournaments ADD COLUMN why_cancelled TEXT;
ALTER TABLE tournaments ADD COLUMN ended_at INTEGER;
ALTER TABLE tournaments ADD COLUMN recurrence TEXT; -- such as 'week 2030-05-17 19:00 Europe/Berlin'
ALTER TABLE tournaments ADD COLUMN season_id INTEGER; -- the first event of its season
ALTER TABLE tournaments ADD COLUMN lapses INTEGER NOT NULL DEFAULT 0; -- events just before it that too few entered
UPDATE tournaments SET ended_at = (SELECT max(ended_at) FROM games WHERE tournament_id = tournaments.id) WHERE stage = 'over';
CREATE INDEX tournaments_to_remind ON tournaments (remind_at) WHERE remind_at NOTNULL;
CREATE INDEX tournaments_by_season ON tournaments (season_id) WHERE season_id NOTNULL;

ALTER TABLE entrants ADD COLUMN missed INTEGER NOT NULL DEFAULT 0; -- a bit for each round
ALTER TABLE entrants ADD COLUMN is_no_show INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN half_points INTEGER; -- what a finished event adds to its season

-- Those whom an organiser has removed, and who cannot enter again.
CREATE TABLE removals (
  tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  player_id     INTEGER NOT NULL REFERENCES players,
  PRIMARY KEY (player_id, tournament_id)
) STRICT, WITHOUT ROWID;

ALTER TABLE games ADD COLUMN no_takebacks INTEGER NOT NULL DEFAULT 0;

ALTER TABLE servers ADD COLUMN puzzle_recurrence TEXT;
UPDATE servers SET puzzle_recurrence = strftime('day %Y-%m-%d %H:%M UTC', puzzle_due_at, 'unixepoch');
ALTER TABLE servers ADD COLUMN digest_channel_id INTEGER;
ALTER TABLE servers ADD COLUMN digest_due_at INTEGER;
CREATE INDEX servers_with_digests ON servers (digest_due_at) WHERE digest_due_at NOTNULL;
ALTER TABLE jobs ADD COLUMN server_id INTEGER REFERENCES servers ON DELETE CASCADE;
CREATE INDEX jobs_by_server ON jobs (server_id) WHERE server_id NOTNULL;

ALTER TABLE daily_tries ADD COLUMN at INTEGER NOT NULL DEFAULT 0;
-- How many of the server's daily puzzles in a row its player has solved on their day, up to this one.
ALTER TABLE daily_tries ADD COLUMN streak INTEGER NOT NULL DEFAULT 0;
UPDATE leaderboards SET score = 0 WHERE ranking = 'all puzzles' AND wins = 0;
