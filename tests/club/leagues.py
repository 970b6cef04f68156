"""A league as a program sees it over HTTP, on any server that has `call`."""

from tests.server.running import KEY


class League:
    def __init__(self, server, players, **more):
        self.server = server
        self.tokens = {it.id: it.token for it in players if not isinstance(it, str)}
        body = {"game": "battlechrome", "players": [getattr(it, "id", it) for it in players], **more}
        id = self.ask("POST", "leagues", KEY, body)["id"]
        self.path, self.page = f"leagues/{id}", f"league/{id}"

    def ask(self, method, path, token=KEY, body=None, expect=200):
        reply = self.server.call(method, path, token, body)
        assert reply.status_code == expect, reply.text
        return reply.json()

    def see(self, token=KEY):
        return self.ask("GET", self.path, token)

    def fixtures(self):
        return [it for each in self.see()["rounds"] for tie in each["ties"] for it in tie["fixtures"]]

    def under_way(self):
        return [it for it in self.fixtures() if it["battle"] and not it["result"]]

    def table(self):
        return [(row["name"], row["points"]) for row in self.see()["standings"]]

    def concede(self, fixture, loser):
        self.ask("POST", f"battles/{fixture['battle']}/concede", self.tokens[loser])

    def rule(self, fixture, winner, expect=200, **more):
        return self.ask(
            "POST", f"{self.path}/results/{fixture['id']}", KEY, {"winner": winner, **more}, expect
        )

    def take_back(self, fixture):
        return self.ask("DELETE", f"{self.path}/results/{fixture['id']}")

    def move(self, fixture, player):
        """The player takes a first option, if they have one. True if they had."""
        path, token = f"battles/{fixture['battle']}", self.tokens[player]
        state = self.ask("GET", path, token)
        if state["options"]:
            self.ask("POST", f"{path}/actions", token, {"version": state["version"], "option": 0})
        return bool(state["options"])
