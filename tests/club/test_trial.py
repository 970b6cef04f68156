"""The set-up screen's trial repeats no work that an edit leaves as it was."""

from hardpoint.plugin.registry import find_game
from hardpoint.server.routes import setting_up
from hardpoint.workshop.work import copy_of
from tests.club.in_process import Club


def test_seats_and_forces_are_tried_again_only_for_new_terms_or_a_changed_library(data_folder, monkeypatch):
    game, tried = find_game("battlechrome"), []
    for name in ("_takes", "settings_in"):
        real = getattr(setting_up, name)
        monkeypatch.setattr(setting_up, name, lambda *given, real=real: tried.append(real) or real(*given))
    with Club(data_folder) as club:

        def trial(budget, **more):
            tried.clear()
            return club.post("trial", body={"game": game.id, "settings": {"budget": budget}, **more})

        first = trial(11)
        again = trial(11, title="Rematch", forces=["tiger", "phoenix"], seats=["human", "ace"])
        assert not tried and (again["seats"], again["unfit"]) == (first["seats"], first["unfit"])
        assert trial(911)["unfit"] != first["unfit"] and len(set(tried)) == 2
        saved = club.post("games/battlechrome/library/save", body={"design": copy_of(game, "phoenix")})
        assert set(trial(11)["unfit"]) == {*first["unfit"], saved["id"]}
