-- Times are Unix seconds. Servers, channels, roles, messages and users go by their Discord ids.

CREATE TABLE service (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    bar_key  BLOB NOT NULL,
    alive_at INTEGER
) STRICT;
INSERT INTO service VALUES (1, randomblob(32), NULL);

CREATE TABLE logins (at INTEGER NOT NULL, shards INTEGER NOT NULL) STRICT;

-- People ---------------------------------------------------------------------------------------------------------

-- Everything refers to a player, and nothing here says who that is.
CREATE TABLE players (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    theme           TEXT,
    faces_own_side  INTEGER NOT NULL DEFAULT 1,
    confirms_moves  INTEGER NOT NULL DEFAULT 1,
    reminders       TEXT NOT NULL DEFAULT 'channel',
    vacation_since  INTEGER,
    vacation_until  INTEGER,
    vacation_year   INTEGER NOT NULL DEFAULT 0,
    vacation_used   INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Only `people` and `names` identify anyone. Forgetting someone rewrites both whole, and they have no foreign
-- keys so that SQLite empties them by wiping their pages.
CREATE TABLE people (player_id INTEGER PRIMARY KEY, user_id INTEGER NOT NULL UNIQUE) STRICT;

CREATE TABLE names (
    player_id INTEGER NOT NULL,
    server_id INTEGER NOT NULL, -- 0 in direct messages
    name      TEXT NOT NULL,
    PRIMARY KEY (player_id, server_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE puzzles (
    player_id   INTEGER PRIMARY KEY REFERENCES players,
    variant     TEXT NOT NULL,
    number      INTEGER NOT NULL,
    moves       TEXT NOT NULL,
    serial      INTEGER NOT NULL,
    is_open     INTEGER NOT NULL,
    missed      INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL
) STRICT;

-- Servers --------------------------------------------------------------------------------------------------------

CREATE TABLE servers (
    id                 INTEGER PRIMARY KEY,
    player_role_id     INTEGER,
    clock              INTEGER, -- seconds a move; 0 is no clock, NULL the usual one
    always_threads     INTEGER NOT NULL DEFAULT 0,
    game_cap           INTEGER,
    lobby_role_id      INTEGER,
    called_at          INTEGER, -- when the lobby role was last pinged
    results_channel_id INTEGER,
    removed_at         INTEGER
) STRICT;
CREATE INDEX servers_removed ON servers (removed_at) WHERE removed_at IS NOT NULL;

CREATE TABLE game_channels (
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, channel_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE bars (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_hash BLOB NOT NULL,
    PRIMARY KEY (server_id, user_hash)
) STRICT, WITHOUT ROWID;

CREATE TABLE admin_log (
    id        INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    at        INTEGER NOT NULL,
    actor_id  INTEGER NOT NULL REFERENCES players,
    action    TEXT NOT NULL,
    target_id INTEGER REFERENCES players
) STRICT;
CREATE INDEX admin_log_by_server ON admin_log (server_id);

-- Tournaments ----------------------------------------------------------------------------------------------------

CREATE TABLE tournaments (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id    INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id   INTEGER NOT NULL,
    organiser_id INTEGER NOT NULL REFERENCES players,
    variant      TEXT NOT NULL,
    clock        INTEGER NOT NULL,
    capacity     INTEGER NOT NULL,
    stage        TEXT NOT NULL CHECK (stage IN ('open', 'running', 'over', 'cancelled')),
    round        INTEGER NOT NULL,
    starts_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX tournaments_by_channel ON tournaments (server_id, channel_id);
CREATE INDEX tournaments_open ON tournaments (starts_at) WHERE stage = 'open';

CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number        INTEGER NOT NULL,
    player_id     INTEGER NOT NULL REFERENCES players,
    withdrawn     INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_player ON entrants (player_id);

-- Games ----------------------------------------------------------------------------------------------------------

CREATE TABLE games (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    variant        TEXT NOT NULL,
    revision       INTEGER NOT NULL,
    layout         TEXT,
    state          TEXT NOT NULL CHECK (state IN ('lobby', 'live', 'aside', 'over', 'aborted')),
    serial         INTEGER NOT NULL, -- only rises, so a stale button is recognised
    server_id      INTEGER REFERENCES servers, -- NULL in direct messages
    channel_id     INTEGER, -- NULL while its thread is still owed
    parent_id      INTEGER, -- the channel that holds its thread
    is_private     INTEGER NOT NULL, -- in a private thread
    host_id        INTEGER REFERENCES players,
    clock          INTEGER NOT NULL, -- seconds a move; 0 is no clock
    rated          INTEGER NOT NULL,
    touch          INTEGER NOT NULL,
    seats_shown    INTEGER NOT NULL, -- a lobby keeps drawn seats to itself
    layout_chosen  INTEGER NOT NULL,
    follows_id     INTEGER, -- the game of which this is the rematch
    tournament_id  INTEGER REFERENCES tournaments,
    assisted       INTEGER NOT NULL, -- by a hint or a takeback
    touched        TEXT,
    created_at     INTEGER NOT NULL,
    turn_at        INTEGER NOT NULL,
    deadline       INTEGER,
    reminded       INTEGER NOT NULL,
    wake_at        INTEGER, -- the next reminder, deadline or end of a vacation
    ended_at       INTEGER,
    reason         TEXT,
    voided         INTEGER NOT NULL,
    message_id     INTEGER, -- its latest known message, and the serial that it shows
    message_serial INTEGER,
    moves          TEXT NOT NULL -- canonical, joined by spaces
) STRICT;
CREATE UNIQUE INDEX games_one_a_channel ON games (channel_id) WHERE state IN ('lobby', 'live');
CREATE INDEX games_by_channel ON games (channel_id);
CREATE INDEX games_by_server ON games (server_id, state);
CREATE INDEX games_waking ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_following ON games (follows_id) WHERE follows_id IS NOT NULL;
CREATE INDEX games_in_tournaments ON games (tournament_id) WHERE tournament_id IS NOT NULL;

CREATE TABLE seats (
    game_id     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat        INTEGER NOT NULL,
    player_id   INTEGER REFERENCES players,
    level       INTEGER, -- the computer's; beside a player, it stands in for them
    accepted    INTEGER NOT NULL,
    departure   INTEGER, -- 0 for the first to leave
    offers      INTEGER NOT NULL, -- made since its last move
    carried     INTEGER NOT NULL, -- half points from earlier games of the series
    is_open     INTEGER NOT NULL, -- the game has not ended
    place       INTEGER,
    points      INTEGER,
    PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player_id, is_open) WHERE player_id IS NOT NULL;
CREATE INDEX seats_of_the_computer ON seats (game_id) WHERE level IS NOT NULL;

CREATE TABLE offers (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    kind    TEXT NOT NULL CHECK (kind IN ('draw', 'undo')),
    seat    INTEGER NOT NULL,
    agreed  INTEGER NOT NULL, -- a bit for each seat
    UNIQUE (game_id, kind)
) STRICT;

-- What is owed: a message, a thread or the computer's move. It is stored with its cause, and deleted once done.
CREATE TABLE duties (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id       INTEGER REFERENCES games ON DELETE CASCADE,
    tournament_id INTEGER REFERENCES tournaments ON DELETE CASCADE,
    duty          TEXT NOT NULL, -- JSON
    is_thought    INTEGER NOT NULL,
    due_at        INTEGER NOT NULL,
    attempts      INTEGER NOT NULL
) STRICT;
CREATE INDEX duties_due ON duties (is_thought, due_at);
CREATE INDEX duties_by_game ON duties (game_id);

-- Ratings --------------------------------------------------------------------------------------------------------

-- The games that count, in the order in which they ended. `rating_history` and `standings` follow from these.
CREATE TABLE rated_games (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id   INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    server_id INTEGER NOT NULL,
    variant   TEXT NOT NULL,
    party     TEXT NOT NULL, -- its players' ids, sorted
    ended_at  INTEGER NOT NULL,
    weight    REAL NOT NULL
) STRICT;
CREATE INDEX rated_games_in_order ON rated_games (server_id, variant);
CREATE INDEX rated_games_by_party ON rated_games (server_id, party, ended_at);

CREATE TABLE rating_history (
    server_id     INTEGER NOT NULL,
    player_id     INTEGER NOT NULL,
    variant       TEXT NOT NULL,
    rated_id      INTEGER NOT NULL,
    ended_at      INTEGER NOT NULL,
    rating_before REAL NOT NULL,
    rating        REAL NOT NULL,
    uncertainty   REAL NOT NULL,
    PRIMARY KEY (server_id, player_id, variant, rated_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE standings (
    server_id   INTEGER NOT NULL,
    ranking     TEXT NOT NULL, -- a game's id, that with ' points', 'overall', or a month such as '2027-01'
    player_id   INTEGER NOT NULL,
    score       INTEGER NOT NULL, -- points, or thousandths of a rating point
    wins        INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    PRIMARY KEY (server_id, ranking, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_in_order ON standings (server_id, ranking, score DESC);

-- Ratings that are being worked out again after a game was voided, and how far that has come.
CREATE TABLE reratings (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    variant   TEXT NOT NULL,
    done_id   INTEGER NOT NULL,
    PRIMARY KEY (server_id, variant)
) STRICT, WITHOUT ROWID;
