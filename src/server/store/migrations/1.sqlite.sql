CREATE TABLE rooms (
    serial INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    black_hash TEXT NOT NULL,
    white_hash TEXT NOT NULL,
    setup TEXT NOT NULL,
    keep_until INTEGER NOT NULL
) STRICT;
CREATE INDEX rooms_by_keep_until ON rooms (keep_until);

CREATE TABLE events (
    room INTEGER NOT NULL,
    number INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE outages (began INTEGER NOT NULL, ended INTEGER NOT NULL) STRICT;
CREATE INDEX outages_by_end ON outages (ended);

CREATE TABLE pulse (at INTEGER NOT NULL) STRICT;
INSERT INTO pulse VALUES (0);
