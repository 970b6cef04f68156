"""Sums keep their terms in order, and a copy goes its own way."""

from hardpoint.engine.modifiers import Sum


def test_a_copy_keeps_the_terms_so_far_and_no_later_ones():
    original = Sum("Accuracy", 5)
    original.add("Silhouette", -3)
    original.add("Cover", 0)
    twin = original.copy()
    original.add("Point Blank", 4)
    twin.at_least(3, "floor")
    assert (original.total, original.terms) == (6, [("Accuracy", 5), ("Silhouette", -3), ("Point Blank", 4)])
    assert (twin.total, twin.terms) == (3, [("Accuracy", 5), ("Silhouette", -3), ("floor", 1)])


def test_a_sum_that_is_not_named_has_the_same_total():
    total = Sum("Accuracy", 5, named=False)
    total.add("Point Blank", 8)
    twin = total.copy()
    twin.at_most(9, "a ten misses")
    assert (total.total, twin.total) == (13, 9)
