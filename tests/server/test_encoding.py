"""Whatever the standard library would write, the server's JSON reads back the same."""

import json
from fractions import Fraction

import pytest

from hardpoint.plugin.widgets.parts import Note
from hardpoint.server.encoding import encode


@pytest.mark.parametrize("data", [{"seed": 2**70}, ["lone \ud800"], {"name": "Ёж", "at": [0.1, -1e22]}])
def test_it_reads_back(data):
    assert json.loads(encode(data).decode()) == data


def test_what_is_not_json_is_refused_unless_there_is_a_default():
    assert encode({1: Fraction(4, 5)}, default=str) == b'{"1":"4/5"}'
    with pytest.raises(TypeError):
        encode(Fraction(4, 5))


@pytest.mark.parametrize("text", ["plain", "lone \ud800"])
def test_a_widget_is_sent_with_its_kind(text):
    assert json.loads(encode(Note(text))) == {"kind": "Note", "text": text, "warns": False}
