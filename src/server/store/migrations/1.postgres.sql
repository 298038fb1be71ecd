CREATE TABLE rooms (
    serial BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    black_hash TEXT NOT NULL,
    white_hash TEXT NOT NULL,
    setup TEXT NOT NULL,
    keep_until BIGINT NOT NULL
);
CREATE INDEX rooms_by_keep_until ON rooms (keep_until);

CREATE TABLE events (
    room BIGINT NOT NULL,
    number BIGINT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (room, number)
);

CREATE TABLE outages (began BIGINT NOT NULL, ended BIGINT NOT NULL);
CREATE INDEX outages_by_end ON outages (ended);

CREATE TABLE pulse (at BIGINT NOT NULL);
INSERT INTO pulse VALUES (0);
