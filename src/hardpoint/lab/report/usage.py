"""Which weapons, cards and options earn their place, as far as watching bots can tell.

It gives no win rate for each. A side that is losing plays more defences, so such rates condemn every defence.
"""

from typing import NamedTuple

from hardpoint.base.english import listed, percent
from hardpoint.lab.report.markup import Markup, card, joined, table, tag
from hardpoint.lab.statistics import span, wilson
from hardpoint.lab.watching.overview import Overview, Use
from hardpoint.plugin.chronicle import WEAPONS, Option
from hardpoint.scene.draw import box

ENOUGH = 30  # chances or attacks, before anything is said of them
SELDOM = 0.1  # of its chances: the whole interval lies below this
SHORT = 8  # rows of a table that are always shown
NEVER, HARMLESS, RARE = "Never used", "No damage", "Seldom used"
GISTS = {NEVER: "These bots never use {}.", HARMLESS: "No damage comes of {}.", RARE: "They seldom use {}."}
NOTE = (
    "A chance is a battle in which a side could have chosen it. This is what the bots find worth using, and "
    f"a person may know better. Nothing gets a verdict on fewer than {ENOUGH} chances or attacks."
)


class Finding(NamedTuple):
    option: Option
    use: Use
    verdict: str


def findings(overview: Overview) -> list[Finding]:
    """Those with a verdict first, and then the least used."""
    found = [Finding(option, use, _verdict(use)) for option, use in overview.uses.items() if use.offered]
    return sorted(found, key=lambda it: (not it.verdict, it.use.taken / it.use.offered, it.option))


def _verdict(use: Use) -> str:
    if use.attacks >= ENOUGH and not use.damage:
        return HARMLESS
    if use.offered >= ENOUGH and not use.taken and not use.attacks:
        return NEVER
    return RARE if use.offered >= ENOUGH and wilson(use.taken, use.offered)[1] < SELDOM else ""


def usage_card(overview: Overview) -> Markup:
    if not (found := findings(overview)):
        return Markup()
    groups = sorted({it.option.group for it in found}, key=lambda group: (group != WEAPONS, group))
    tables = [_table(group, [it for it in found if it.option.group == group]) for group in groups]
    gist = tag("p.gist", _gist(found))
    return card("What is worth using", NOTE, gist, tag("div.usage", *tables), wide=True)


def _gist(found: list[Finding]) -> str:
    sentences = [
        words.format(listed(names, "or"))
        for verdict, words in GISTS.items()
        if (names := [f"“{it.option.name}”" for it in found if it.verdict == verdict])
    ]
    if few := sum(it.use.offered < ENOUGH and not it.verdict for it in found):
        sentences.append(f"{few} of the {len(found)} came up too seldom to judge.")
    return " ".join(sentences) or "The bots find a use for everything that they are offered."


def _table(group: str, found: list[Finding]) -> Markup:
    damage = "Damage an attack" if group == WEAPONS else ""
    headings = [group, "Chances", "Used in", "95% interval", damage, "Verdict"]
    shown = max(SHORT, sum(bool(it.verdict) for it in found))
    if len(found) <= shown + 3:
        return table(headings, map(_row, found))
    summary = tag("summary", f"{len(found) - shown} more, which are used more often")
    rest = tag("details", summary, table(headings, map(_row, found[shown:])))
    return tag("div", table(headings, map(_row, found[:shown])), rest)


def _row(finding: Finding) -> list[object]:
    option, use, verdict = finding
    rate = use.taken / use.offered
    bar = Markup(box(0, 0, 100, 8, "#2a374d", 4) + box(0, 0, 100 * rate, 8, "#ffd45e", 4))
    used = joined([percent(rate), tag("svg.meter", bar, viewBox="0 0 100 8", aria_hidden="true")])
    interval = tag("small", span(use.taken, use.offered))
    damage = f"{use.damage / use.attacks:.2f}" if use.attacks else ""
    badge = tag(f"span.verdict.{'doubtful' if verdict == RARE else 'idle'}", verdict) if verdict else ""
    return [option.name, f"{use.offered:,}", used, interval, damage, badge]
