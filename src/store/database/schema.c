#include "store/database/schema.h"

/* Ids that are hashes or random numbers are stored as signed integers. In a column that names a
 * player or a result, 0 stands for none. */
const char *const SCHEMA_STEPS[SCHEMA_VERSION] = {
    /* Who plays. */
    "CREATE TABLE players (id INTEGER PRIMARY KEY, folded TEXT NOT NULL UNIQUE, name TEXT NOT NULL,"
    " is_banned INT DEFAULT 0, is_guest INT DEFAULT 0, visited INT DEFAULT 0, settings TEXT);"
    "CREATE INDEX guests ON players (visited) WHERE is_guest;"
    "CREATE TABLE keys (key TEXT PRIMARY KEY, player INT) WITHOUT ROWID;"
    "CREATE INDEX keys_by_player ON keys (player);"
    "CREATE TABLE visits (player INT, process INT, PRIMARY KEY (player, process)) WITHOUT ROWID;"
    "CREATE TABLE codes (hash INTEGER PRIMARY KEY, key TEXT, time INT);"

    /* What they have done. */
    "CREATE TABLE contests (id INTEGER PRIMARY KEY, game TEXT, mode TEXT, rules INT, speed INT,"
    " kind TEXT, key INT, name TEXT, last_ranked INT DEFAULT 0);"
    "CREATE INDEX ranked_contests ON contests (game, mode, rules, speed) WHERE last_ranked;"
    "CREATE INDEX ranked_seeds ON contests (game, last_ranked) WHERE kind = 'seed';"
    "CREATE TABLE results (id INTEGER PRIMARY KEY, round INT UNIQUE, version INT, contest INT,"
    " owner INT, player INT, name TEXT, points INT, stars INT, length INT, time INT,"
    " generator INT, proof INT DEFAULT 0, launch INT DEFAULT 0);"
    "CREATE INDEX results_by_owner ON results (owner);"
    "CREATE INDEX results_by_player ON results (player, proof);"
    "CREATE TABLE replays (result INTEGER PRIMARY KEY, text TEXT);"
    "CREATE TABLE recent (owner INT, round INT, replay TEXT, UNIQUE (owner, round));"
    "CREATE TABLE unfinished (id INTEGER PRIMARY KEY, version INT, owner INT, contest INT,"
    " is_open INT, holder INT, is_ranked INT, points INT, ticks INT, level INT, lives INT,"
    " seed INT, time INT, replay TEXT, stars INT);"
    "CREATE INDEX unfinished_by_owner ON unfinished (owner, is_open, time);"
    "CREATE TABLE tries (owner INT, contest INT, count INT, longest INT, is_hinted INT,"
    " is_foreseen INT, is_ace INT, story TEXT, PRIMARY KEY (owner, contest)) WITHOUT ROWID;"
    "CREATE TABLE daily_levels (game TEXT, day INT, level TEXT, UNIQUE (game, day));"

    /* Hashes of what has been taken from old files, so that it is taken only once. */
    "CREATE TABLE imported (hash INTEGER PRIMARY KEY);"

    /* What follows from the results, and is kept with them so that no screen has to work it out. */
    "CREATE TABLE bests (owner INT, contest INT, result INT, worth INT,"
    " PRIMARY KEY (owner, contest)) WITHOUT ROWID;"
    "CREATE INDEX bests_by_result ON bests (result);"
    "CREATE TABLE streaks (owner INT, game TEXT, first INT, last INT,"
    " PRIMARY KEY (owner, game, first)) WITHOUT ROWID;"
    "CREATE TABLE places (contest INT, period INT, player INT, result INT, listing INT, worth INT,"
    " time INT, launch INT DEFAULT 0, PRIMARY KEY (contest, period, player, result)) WITHOUT ROWID;"
    "CREATE INDEX places_by_rank"
    " ON places (contest, period, listing, worth DESC, launch, time, result);"
    "CREATE INDEX places_by_time ON places (contest, period, time, worth) WHERE listing = 1;"
    "CREATE INDEX places_by_player ON places (player, period, listing);"
    "CREATE INDEX places_by_result ON places (result);",

    /* What the members of a club do together. */
    "CREATE TABLE matches (round INTEGER PRIMARY KEY, match INT, player INT, game TEXT, place INT,"
    " time INT, version INT);"
    "CREATE INDEX matches_by_match ON matches (match, player, place);"
    "CREATE INDEX matches_by_player ON matches (player, match, place);"
    "CREATE INDEX matches_by_game ON matches (game, player, place);"
    "CREATE INDEX matches_by_time ON matches (time, player, place);"
    "CREATE TABLE mutes (listener INT, speaker INT, PRIMARY KEY (listener, speaker)) WITHOUT ROWID;"
    "CREATE TABLE shelves (guest INT, path TEXT, text TEXT, UNIQUE (guest, path));"
    "CREATE TABLE published (number INTEGER PRIMARY KEY AUTOINCREMENT, identity INT UNIQUE,"
    " author INT, title TEXT, time INT, level TEXT);"
    "CREATE TABLE removed_levels (identity INTEGER PRIMARY KEY);"
    "CREATE INDEX flights_by_contest ON results (contest, time) WHERE stars AND player;",
};
