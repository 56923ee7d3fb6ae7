-- Times are seconds since the epoch.

CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    full_name TEXT NOT NULL DEFAULT '',
    -- Only the enrolled are in reports and gradebooks.
    enrolled INTEGER NOT NULL
);

CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    person INTEGER NOT NULL REFERENCES people,
    instructor INTEGER NOT NULL
);
CREATE INDEX tokens_by_person ON tokens (person);

CREATE TABLE sessions (
    hash TEXT PRIMARY KEY,
    token TEXT NOT NULL REFERENCES tokens ON DELETE CASCADE,
    expires REAL NOT NULL
);
CREATE INDEX sessions_by_token ON sessions (token);

CREATE TABLE settings (
    assignment TEXT PRIMARY KEY,
    json TEXT NOT NULL
);

CREATE TABLE uploads (
    digest TEXT PRIMARY KEY,
    data BLOB NOT NULL
);

CREATE TABLE submissions (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    assignment TEXT NOT NULL,
    person INTEGER NOT NULL REFERENCES people,
    received REAL NOT NULL,
    filename TEXT NOT NULL,
    upload TEXT NOT NULL REFERENCES uploads
);
CREATE INDEX submissions_by_assignment ON submissions (assignment, person);
CREATE INDEX submissions_by_person ON submissions (person, received);

-- A row leaves the queue in the transaction that stores its result.
CREATE TABLE queue (
    submission INTEGER PRIMARY KEY REFERENCES submissions,
    person INTEGER NOT NULL REFERENCES people,
    regrade INTEGER NOT NULL,
    round INTEGER NOT NULL,
    -- How many of the same person's submissions were waiting when this one came.
    backlog INTEGER NOT NULL
);
CREATE INDEX queue_in_order ON queue (regrade, round, backlog, submission);
CREATE INDEX queue_by_person ON queue (person, regrade);

CREATE TABLE results (
    submission INTEGER PRIMARY KEY REFERENCES submissions,
    -- Copied from the JSON, so that choosing among attempts need not read it.
    raw_score REAL,
    grader_failed INTEGER NOT NULL,
    json TEXT NOT NULL,
    -- The result that the last regrade replaced, if it differed.
    previous_json TEXT
);
