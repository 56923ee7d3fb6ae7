-- People: roles, sections and every id that a roster gave them.

ALTER TABLE people ADD role TEXT NOT NULL DEFAULT 'student';
-- A JSON list: a student's sections, or those that an assistant is limited to.
ALTER TABLE people ADD sections TEXT NOT NULL DEFAULT '[]';
-- Whether they have used their link.
ALTER TABLE people ADD arrived INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE people ADD revoked INTEGER NOT NULL DEFAULT FALSE;
-- Rises past everyone else's whenever their links are ended.
ALTER TABLE people ADD generation INTEGER NOT NULL DEFAULT 0;
CREATE INDEX people_by_generation ON people (generation);
UPDATE people SET
    role = CASE WHEN id IN (SELECT person FROM tokens WHERE instructor)
        THEN 'instructor' ELSE 'student' END,
    arrived = id IN (SELECT person FROM submissions)
        OR id IN (SELECT person FROM tokens JOIN sessions ON token = tokens.hash),
    revoked = id NOT IN (SELECT person FROM tokens);

CREATE TABLE ids (
    person INTEGER NOT NULL REFERENCES people,
    kind TEXT NOT NULL,
    value TEXT NOT NULL,
    -- The one spelling that is compared.
    key TEXT NOT NULL,
    PRIMARY KEY (person, kind)
);
CREATE INDEX ids_by_key ON ids (key);

-- A student's link that a member of staff holds opens only what a student may see.
ALTER TABLE tokens RENAME COLUMN instructor TO as_student;
UPDATE tokens SET as_student =
    NOT as_student AND person IN (SELECT id FROM people WHERE role = 'instructor');

ALTER TABLE sessions RENAME TO old_sessions;
DROP INDEX sessions_by_token;
CREATE TABLE sessions (
    hash TEXT PRIMARY KEY,
    person INTEGER NOT NULL REFERENCES people,
    token TEXT REFERENCES tokens ON DELETE CASCADE,
    expires REAL NOT NULL,
    -- With the cookie, this gives the links made in the session. Neither does alone.
    salt BLOB NOT NULL
);
INSERT INTO sessions SELECT old_sessions.hash, person, token, expires, randomblob(32)
    FROM old_sessions JOIN tokens ON tokens.hash = token;
DROP TABLE old_sessions;
CREATE INDEX sessions_by_token ON sessions (token);
CREATE INDEX sessions_by_person ON sessions (person);

CREATE TABLE teams (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment TEXT NOT NULL,
    name TEXT NOT NULL COLLATE NOCASE,
    UNIQUE (assignment, name)
);

CREATE TABLE team_members (
    team INTEGER NOT NULL REFERENCES teams ON DELETE CASCADE,
    person INTEGER NOT NULL REFERENCES people,
    PRIMARY KEY (team, person)
);
CREATE INDEX team_members_by_person ON team_members (person);

CREATE TABLE log (
    number INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    actor TEXT NOT NULL,
    assignment TEXT NOT NULL,
    student TEXT NOT NULL,
    text TEXT NOT NULL
);

-- Submissions and results.

-- Work stays with the team that it was handed in for, whoever leaves.
ALTER TABLE submissions ADD team INTEGER REFERENCES teams ON DELETE SET NULL;
-- JSON: what an LMS's download said of it. NULL if it was handed in here.
ALTER TABLE submissions ADD origin TEXT;
CREATE INDEX submissions_by_team ON submissions (team);

ALTER TABLE results ADD max_score REAL NOT NULL DEFAULT 0;
ALTER TABLE results ADD headers_only INTEGER NOT NULL DEFAULT FALSE;
-- Changes whenever the JSON does.
ALTER TABLE results ADD stamp INTEGER NOT NULL DEFAULT 0;
UPDATE results SET
    max_score = json_extract(json, '$.max_score'),
    headers_only = coalesce((
        SELECT min(value LIKE '%.h' OR value LIKE '%.hh' OR value LIKE '%.hpp' OR value LIKE '%.hxx')
        FROM json_each(results.json, '$.files')
    ), FALSE);
-- Listing a class's attempts reads this, and none of the large rows.
CREATE INDEX results_in_brief
    ON results (submission, raw_score, grader_failed, max_score, headers_only, stamp);

-- Each version of a spec that was put in use.
CREATE TABLE versions (
    number INTEGER PRIMARY KEY,
    assignment TEXT NOT NULL,
    digest TEXT NOT NULL,
    max_score REAL NOT NULL,
    at REAL NOT NULL,
    actor TEXT NOT NULL
);

CREATE TABLE regrades (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment TEXT NOT NULL,
    at REAL NOT NULL,
    actor TEXT NOT NULL,
    -- 'proposed' waits to be approved, and 'approved' only for its last result. Then 'applied'.
    state TEXT NOT NULL,
    -- JSON: each student's grade before and after, once it is applied.
    outcome TEXT
);

-- The results of a regrade that does not count yet.
CREATE TABLE proposals (
    submission INTEGER PRIMARY KEY REFERENCES submissions,
    raw_score REAL,
    grader_failed INTEGER NOT NULL,
    max_score REAL NOT NULL,
    headers_only INTEGER NOT NULL,
    stamp INTEGER NOT NULL,
    json TEXT NOT NULL
);

-- Marking. None of this is touched by a regrade.

CREATE TABLE rubrics (
    assignment TEXT NOT NULL,
    check_id TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (assignment, check_id)
);

CREATE TABLE marks (
    -- New at each change, so that a marker can say which one they saw.
    revision INTEGER PRIMARY KEY AUTOINCREMENT,
    submission INTEGER NOT NULL REFERENCES submissions,
    check_id TEXT NOT NULL,
    items TEXT NOT NULL,
    score REAL,
    -- The check's points when `score` was given.
    out_of REAL NOT NULL,
    comment TEXT NOT NULL,
    marker TEXT NOT NULL,
    UNIQUE (submission, check_id)
);

CREATE TABLE line_comments (
    -- Chosen by the browser, so that a repeated request adds nothing.
    id TEXT PRIMARY KEY,
    submission INTEGER NOT NULL REFERENCES submissions,
    check_id TEXT NOT NULL,
    file TEXT NOT NULL,
    line INTEGER NOT NULL,
    text TEXT NOT NULL,
    marker TEXT NOT NULL
);
CREATE INDEX line_comments_by_submission ON line_comments (submission);

-- A student's request to have one check looked at again.
CREATE TABLE appeals (
    number INTEGER PRIMARY KEY,
    submission INTEGER NOT NULL REFERENCES submissions,
    check_id TEXT NOT NULL,
    person INTEGER NOT NULL REFERENCES people,
    at REAL NOT NULL,
    reason TEXT NOT NULL,
    answer TEXT,
    marker TEXT
);
CREATE INDEX appeals_by_submission ON appeals (submission);
CREATE UNIQUE INDEX one_open_appeal ON appeals (submission, check_id) WHERE answer IS NULL;

-- A digest of the code without its names and spacing: of the whole, and of each function.
CREATE TABLE shapes (
    submission INTEGER NOT NULL REFERENCES submissions,
    part TEXT NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (submission, part)
) WITHOUT ROWID;

-- The submissions whose result, marks or place in the queue have changed, in that order.
-- It lets a class's list be brought up to date without reading every attempt.
CREATE TABLE touched (
    turn INTEGER PRIMARY KEY AUTOINCREMENT,
    submission INTEGER NOT NULL UNIQUE
);
CREATE VIEW touching AS SELECT NULL AS submission;
CREATE TRIGGER touch INSTEAD OF INSERT ON touching BEGIN
    DELETE FROM touched WHERE submission = new.submission;
    INSERT INTO touched VALUES (NULL, new.submission);
END;
CREATE TRIGGER queued AFTER INSERT ON queue
    BEGIN INSERT INTO touching VALUES (new.submission); END;
CREATE TRIGGER dequeued AFTER DELETE ON queue
    BEGIN INSERT INTO touching VALUES (old.submission); END;
CREATE TRIGGER moved AFTER UPDATE ON submissions
    BEGIN INSERT INTO touching VALUES (new.number); END;
CREATE TRIGGER regraded AFTER UPDATE ON results
    BEGIN INSERT INTO touching VALUES (new.submission); END;
CREATE TRIGGER marked AFTER INSERT ON marks
    BEGIN INSERT INTO touching VALUES (new.submission); END;
CREATE TRIGGER unmarked AFTER DELETE ON marks
    BEGIN INSERT INTO touching VALUES (old.submission); END;
