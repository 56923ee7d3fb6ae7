-- These four are used only in the server's own database.

CREATE TABLE lti_keys (
    kid TEXT PRIMARY KEY,
    jwk TEXT NOT NULL,
    retired REAL
);

CREATE TABLE lti_platforms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    issuer TEXT NOT NULL,
    client_id TEXT NOT NULL,
    json TEXT NOT NULL,
    UNIQUE (issuer, client_id)
);

CREATE TABLE lti_tickets (
    hash TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    json TEXT NOT NULL,
    expires REAL NOT NULL,
    used INTEGER NOT NULL
);
CREATE INDEX lti_tickets_by_age ON lti_tickets (expires);

CREATE TABLE lti_courses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    platform INTEGER NOT NULL REFERENCES lti_platforms ON DELETE CASCADE,
    deployment TEXT NOT NULL,
    context TEXT NOT NULL,
    title TEXT NOT NULL DEFAULT '',
    status TEXT NOT NULL DEFAULT 'waiting',
    -- 0 is the server's own class.
    class_number INTEGER UNIQUE,
    -- The last instructor to open it, for whoever decides whether to connect it.
    opened_by TEXT NOT NULL DEFAULT '',
    roster_url TEXT NOT NULL DEFAULT '',
    columns_url TEXT NOT NULL DEFAULT '',
    join_by_email INTEGER NOT NULL DEFAULT FALSE,
    UNIQUE (platform, deployment, context)
);

-- The rest are in each class's database. `course` is an id in the server's lti_courses.

CREATE TABLE lti_members (
    issuer TEXT NOT NULL,
    subject TEXT NOT NULL,
    person INTEGER NOT NULL UNIQUE REFERENCES people,
    -- Whether the person was made for this member, and was not on the roster before.
    made_here INTEGER NOT NULL,
    -- What the LMS last said, so that a change made here lasts until the LMS says otherwise.
    role TEXT,
    sections TEXT NOT NULL,
    -- Moodle's roster calls them a learner, which it also does a teacher who may not edit.
    may_be_staff INTEGER NOT NULL,
    last_launch REAL NOT NULL,
    -- Whether they have been on the LMS's roster, and whether they are still in the course.
    listed INTEGER NOT NULL,
    active INTEGER NOT NULL,
    PRIMARY KEY (issuer, subject)
);

CREATE TABLE lti_links (
    course INTEGER NOT NULL,
    id TEXT NOT NULL,
    assignment TEXT NOT NULL,
    PRIMARY KEY (course, id)
);

CREATE TABLE lti_columns (
    id INTEGER PRIMARY KEY,
    course INTEGER NOT NULL,
    -- The address without its host, since an LMS may go by several.
    path TEXT NOT NULL,
    url TEXT NOT NULL,
    assignment TEXT NOT NULL,
    label TEXT NOT NULL,
    paused INTEGER NOT NULL DEFAULT FALSE,
    UNIQUE (course, path)
);

CREATE TABLE lti_lateness (
    assignment TEXT PRIMARY KEY,
    -- 'grader', 'lms', or '' until the instructor says.
    side TEXT NOT NULL DEFAULT '',
    lms_has_due INTEGER NOT NULL DEFAULT FALSE
);

-- The queue. A student has one row in a column, so only the newest grade can be sent.
CREATE TABLE lti_scores (
    column_id INTEGER NOT NULL REFERENCES lti_columns,
    person INTEGER NOT NULL REFERENCES people,
    state TEXT NOT NULL,
    problem TEXT NOT NULL,
    tries INTEGER NOT NULL,
    next_try REAL NOT NULL,
    wanted TEXT,
    -- The last grade that the LMS acknowledged.
    sent TEXT,
    sent_at REAL,
    -- The timestamp of the last post, which the next must pass.
    stamp REAL NOT NULL,
    -- A post that was not acknowledged, and so may or may not have arrived.
    unsure TEXT,
    -- When the work was submitted that the LMS has as its latest attempt.
    attempt REAL,
    PRIMARY KEY (column_id, person)
);
CREATE INDEX lti_scores_in_order ON lti_scores (state, next_try);
