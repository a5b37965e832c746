"""Floors under the accuracy on posts that no rule or model was tuned to. They lie a few points below the figures."""

import pytest

from training.cases import retold_posts
from training.measures import measure, percent

FLOORS = {
    "worth": 72,
    "reach": 40,
    "covered": 57,
    "unbothered": 96,
    "type_precision": 89,
    "type_recall": 61,
    "cause": 80,
    "fix": 35,
    "quiet": 91,
    "phase": 89,
}


@pytest.fixture(scope="module")
def results():
    return measure(post for post in retold_posts() if post.is_held_out)


def test_no_measure_falls_below_its_floor(results):
    assert {name: percent(results, name) for name, floor in FLOORS.items() if percent(results, name) < floor} == {}
