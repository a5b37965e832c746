"""Floors under the accuracy on posts that no rule or model was tuned to. They lie a few points below the figures."""

import pytest

from training.cases import retold_posts
from training.measures import measure, percent

FLOORS = {
    "worth": 76,
    "reach": 43,
    "covered": 61,
    "unbothered": 96,
    "type_precision": 90,
    "type_recall": 62,
    "cause": 80,
    "fix": 36,
    "quiet": 92,
    "phase": 89,
}


@pytest.fixture(scope="module")
def results():
    return measure(post for post in retold_posts() if post.is_held_out)


def test_no_measure_falls_below_its_floor(results):
    assert {name: percent(results, name) for name, floor in FLOORS.items() if percent(results, name) < floor} == {}
