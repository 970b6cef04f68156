"""Tiled's XML, written here from the JSON samples as the format's reference describes it."""

import base64
import gzip
import json
import struct
import zlib
from pathlib import Path, PurePosixPath
from xml.sax.saxutils import quoteattr

import pytest

from hardpoint import InputError
from hardpoint.base.file_text import parse_typed
from hardpoint.content.sources import content_folder
from hardpoint.plugin.registry import find_game
from hardpoint.server.storage.backups.content_files import put_back
from tests.hex_maps.reading import read_map

EXAMPLES = Path(__file__).parents[2] / "examples" / "tiled"
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress}
TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "group": "group"}
SMALL = """<?xml version="1.0" encoding="UTF-8"?>{doctype}
<map orientation="hexagonal" staggeraxis="x" staggerindex="odd" width="2" height="1" infinite="{infinite}">
 <properties><property name="name" value="{name}"/></properties>
 <tileset firstgid="1" {source}><tile id="0" type="clear"/><tile id="1" type="town"/></tileset>
 <layer name="ground" width="2" height="1">{data}</layer>{more}
</map>"""


def small(**changes):
    usual = {"doctype": "", "infinite": 0, "name": "Vale", "source": "", "more": ""}
    text = SMALL.format(**usual | {"data": '<data encoding="csv">\n1,2\n</data>'} | changes)
    return parse_typed(text.encode(), "vale.tmx")


def element(tag, source, inside=""):
    plain = {key: value for key, value in source.items() if not isinstance(value, list | dict)}
    written = (f"{k}={quoteattr(str(int(v) if isinstance(v, bool) else v))}" for k, v in plain.items())
    if properties := "".join(element("property", one) for one in source.get("properties", ())):
        inside = f"<properties>{properties}</properties>{inside}"
    return f"<{tag} {' '.join(written)}>{inside}</{tag}>"


def data_xml(tiles, form):
    if form == "csv":
        return f'<data encoding="csv">\n{",".join(map(str, tiles))}\n</data>'
    if form == "xml":
        return (
            "<data>" + "".join(f'<tile gid="{tile}"/>' if tile else "<tile/>" for tile in tiles) + "</data>"
        )
    packed = base64.b64encode(PACKERS[form](struct.pack(f"<{len(tiles)}I", *tiles))).decode()
    return f'<data encoding="base64" compression="{form}">\n   {packed}\n  </data>'


def layer_xml(layer, form):
    inside = "".join(layer_xml(one, form) for one in layer.get("layers", ()))
    inside += data_xml(layer["data"], form) if "data" in layer else ""
    return element(TAGS[layer["type"]], {k: v for k, v in layer.items() if k != "type"}, inside)


def write_sample(game, folder, form="csv", embedded=True):
    sample = json.loads((EXAMPLES / f"{game}-sample.tmj").read_text())
    tile_set = json.loads((EXAMPLES / f"{game}.tsj").read_text())
    tiles = "".join(element("tile", tile) for tile in tile_set["tiles"])
    named = element("tileset", tile_set | {"firstgid": 1}, tiles)
    if not embedded:
        (folder / "tiles.tsx").write_text(element("tileset", tile_set, tiles))
        named = '<tileset firstgid="1" source="tiles.tsx"/>'
    layers = "".join(layer_xml(layer, form) for layer in sample["layers"])
    (path := folder / "vale.tmx").write_text(element("map", sample, named + layers))
    return path


def found(game, source, allow_paths=True):
    content = find_game(game).catalogue.current()
    return content.find(content.maps, source, allow_paths).spec.model_dump(exclude={"source"})


@pytest.mark.parametrize("game", ["fire-and-steel", "frozen-thunder"])
@pytest.mark.parametrize("form", ["csv", "xml", *PACKERS])
@pytest.mark.parametrize("embedded", [True, False])
def test_a_map_reads_the_same_in_either_format(tmp_path, game, form, embedded):
    twin = found(game, EXAMPLES / f"{game}-sample.tmj")
    assert twin["routes"]
    assert found(game, write_sample(game, tmp_path, form, embedded)) == twin


def test_it_is_read_in_the_content_folder_and_as_an_upload(tmp_path, monkeypatch):
    monkeypatch.setenv("HARDPOINT_DATA", str(tmp_path))
    game = "fire-and-steel"
    twin = found(game, EXAMPLES / f"{game}-sample.tmj")
    (folder := content_folder(game)).mkdir(parents=True)
    upload = parse_typed(write_sample(game, folder).read_bytes(), "vale.tmx")
    assert found(game, json.loads(json.dumps(upload)), allow_paths=False) == twin
    path = write_sample(game, folder, embedded=False)
    assert found(game, "vale", allow_paths=False) == twin
    with pytest.raises(InputError, match="unknown map"):
        found(game, str(path), allow_paths=False)


def test_a_restored_map_does_not_take_the_id_of_one_that_is_there(tmp_path):
    (tmp_path / "vale.toml").write_text('terrain = "."')
    raw = write_sample("fire-and-steel", tmp_path).read_bytes()
    (tmp_path / "vale.tmx").unlink()
    path, _ = put_back(tmp_path, PurePosixPath("vale.tmx"), raw, [])
    assert (path.name, path.read_bytes()) == ("vale-restored.tmx", raw)


def test_chunks_hidden_layers_and_an_old_doctype(key):
    chunk = '<data encoding="csv"><chunk x="-2" y="4" width="2" height="2">2,1,\n0,0</chunk></data>'
    more = '<layer name="bare" width="2" height="1"><data encoding="csv"/></layer>'
    more += '<group visible="0"><layer width="2" height="1"><data encoding="csv">9,9</data></layer></group>'
    doctype = '<!DOCTYPE map SYSTEM "no-such-file.dtd">'
    spec = read_map(small(infinite=1, data=chunk, more=more, doctype=doctype), key, False)
    assert (spec.name, spec.terrain) == ("Vale", "t.")


BOMB = base64.b64encode(zlib.compress(bytes(20_000_000))).decode()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"doctype": '<!DOCTYPE map [<!ENTITY a "aa">]>', "name": "&a;"}, "line 1: a DOCTYPE with decl"),
        ({"doctype": '<!DOCTYPE map [<!ENTITY a SYSTEM "a.txt">]>', "more": "&a;"}, "a DOCTYPE with decl"),
        ({"name": "&a;"}, "vale.tmx: is not valid XML: undefined entity: line 3"),
        ({"more": "<layer>"}, "is not valid XML: mismatched tag: line 8"),
        ({"more": "<group>" * 5000 + "</group>" * 5000}, "is nested too deeply"),
        ({"more": "<group/>" * 100_000}, "more than the limit of 200,000 values"),
        ({"source": 'source="tiles.tsx"'}, "is a separate file, which cannot be opened from here"),
        ({"data": '<data encoding="csv">1,two</data>'}, "x 1, y 0: 'two' is no tile number"),
        ({"data": f'<data encoding="base64" compression="zlib">{BOMB}</data>'}, "holds more than 2 tiles"),
        ({"more": '<objectgroup><object id="4" gid="2"/></objectgroup>'}, "object 4: objects are not read"),
    ],
)
def test_refusals(key, changes, cause):
    with pytest.raises(InputError, match=cause):
        read_map(small(**changes), key, False)


def test_other_xml_is_no_map(key):
    with pytest.raises(InputError, match="neither a map nor a tile set"):
        parse_typed(b"<html/>", "page.tmx")
    with pytest.raises(InputError, match="is a tile set, not a map"):
        read_map(parse_typed(b"<tileset tiledversion='1.10'/>", "tiles.tsx"), key, False)
