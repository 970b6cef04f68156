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

CLUB = [
    MEMBERS,
    CLOCKS,
    LEAGUES,
]
