ALTER TABLE rooms ADD COLUMN kind TEXT NOT NULL DEFAULT 'game';
ALTER TABLE rooms ADD COLUMN class TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN code TEXT NOT NULL DEFAULT '';
CREATE INDEX rooms_by_class ON rooms (class) WHERE class <> '';
CREATE UNIQUE INDEX rooms_by_code ON rooms (code) WHERE code <> '';
