"""The ways in which the server says no, each with its HTTP status."""


class Refused(Exception):
    status = 400


class NoToken(Refused):
    status = 401


class Forbidden(Refused):
    status = 403


class NotFound(Refused):
    status = 404


class Conflict(Refused):
    """The battle is not in the state that the request was made for."""

    status = 409


class TooLarge(Refused):
    status = 413


class TooFast(Refused):
    status = 429


class Unwell(Refused):
    status = 503


class NotStored(Refused):
    status = 507
