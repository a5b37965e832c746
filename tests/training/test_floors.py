"""Floors under the accuracy on posts that no rule or model was tuned to. They lie a few points below the figures."""

import pytest

from training.cases import retold_posts
from training.measures import measure, percent

FLOORS = {
    "worth": 68,
    "reach": 50,
    "covered": 64,
    "unbothered": 92,
    "type_precision": 85,
    "type_recall": 66,
    "cause": 83,
    "fix": 42,
    "quiet": 88,
    "phase": 90,
}


@pytest.fixture(scope="module")
def results():
    return measure(post for post in retold_posts() if post.is_held_out)


def test_no_measure_falls_below_its_floor(results):
    assert {name: percent(results, name) for name, floor in FLOORS.items() if percent(results, name) < floor} == {}
