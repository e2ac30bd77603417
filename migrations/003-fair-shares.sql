-- Besides this, `store/file.rs` rewrites the game files whose meaning would otherwise change.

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
  pgn         TEXT NOT NULL,
  annotations TEXT NOT NULL -- JSON: the comments and glyphs of its side lines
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
