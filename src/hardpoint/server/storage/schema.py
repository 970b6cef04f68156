"""The tables that the database's second version adds. Each is also in `backups.items.TABLES`."""

MEMBERS = """
    CREATE TABLE members (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        invited REAL NOT NULL,
        hash TEXT
    );
    CREATE INDEX members_by_hash ON members (hash);
    CREATE TABLE member_seats (
        battle TEXT NOT NULL REFERENCES battles ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        member TEXT NOT NULL,
        PRIMARY KEY (battle, seat)
    );
    CREATE INDEX seats_by_member ON member_seats (member);
    CREATE TABLE challenges (
        id TEXT PRIMARY KEY,
        made REAL NOT NULL,
        terms TEXT NOT NULL
    );
"""

CLOCKS = """
    CREATE TABLE clocks (
        battle TEXT PRIMARY KEY REFERENCES battles ON DELETE CASCADE,
        beat REAL NOT NULL,
        deadline REAL NOT NULL,
        alarm REAL
    );
"""

LEAGUES = """
    CREATE TABLE leagues (
        id TEXT PRIMARY KEY,
        terms TEXT NOT NULL,
        finished INTEGER NOT NULL
    );
    CREATE TABLE league_fixtures (
        league TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
        fixture TEXT NOT NULL,
        first_player TEXT NOT NULL,
        second_player TEXT NOT NULL,
        battle TEXT,
        waited REAL NOT NULL,
        played TEXT,
        ruled TEXT,
        PRIMARY KEY (league, fixture)
    );
    CREATE INDEX fixtures_by_battle ON league_fixtures (battle);
"""

NOTICES = """
    CREATE TABLE notices (
        id TEXT NOT NULL,
        member TEXT NOT NULL,
        battle TEXT REFERENCES battles ON DELETE CASCADE,
        subject TEXT NOT NULL,
        text TEXT NOT NULL,
        page TEXT NOT NULL,
        due REAL NOT NULL,
        next_try REAL NOT NULL,
        channel TEXT NOT NULL,
        tries INTEGER NOT NULL
    );
    CREATE INDEX notices_by_battle ON notices (battle);
    CREATE INDEX notices_by_channel ON notices (channel, next_try);
    CREATE TABLE waits (
        battle TEXT NOT NULL REFERENCES battles ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        version INTEGER,
        told_at REAL NOT NULL,
        deadline REAL,
        PRIMARY KEY (battle, seat)
    );
    CREATE TABLE member_channels (
        member TEXT NOT NULL,
        channel TEXT NOT NULL,
        wanted INTEGER NOT NULL,
        address TEXT NOT NULL,
        PRIMARY KEY (member, channel)
    );
"""

CAMPAIGNS = """
    CREATE TABLE campaigns (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        revision INTEGER NOT NULL,
        changed REAL NOT NULL,
        saved TEXT NOT NULL,
        company TEXT NOT NULL
    );
    CREATE TABLE campaign_tokens (
        campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
        hash TEXT NOT NULL,
        person INTEGER NOT NULL,
        PRIMARY KEY (campaign, hash)
    );
    CREATE TABLE campaign_members (
        campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
        member TEXT NOT NULL,
        PRIMARY KEY (campaign, member)
    );
"""

CLUB = [
    CAMPAIGNS,
    MEMBERS,
    CLOCKS,
    LEAGUES,
    NOTICES,
]
