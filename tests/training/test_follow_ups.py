"""Floors under the reading of follow-up comments that no model was fitted to."""

import json

from bot.posts.models import MODELS_DIR, shipped_models
from training.follow_ups import fit_follow_up_models, labelled_follow_ups, measure_follow_ups
from training.measures import percent

FLOORS = {"turn": 85, "meaning": 78, "solved_seen": 60, "unsolved_kept": 93}


def test_no_measure_falls_below_its_floor():
    held_out = [reply for reply in labelled_follow_ups() if reply.is_held_out]
    results = measure_follow_ups(held_out, shipped_models())
    assert len(held_out) >= 150
    assert {name: percent(results, name) for name, floor in FLOORS.items() if percent(results, name) < floor} == {}


def test_training_makes_the_models_that_are_shipped():
    models = fit_follow_up_models([reply for reply in labelled_follow_ups() if not reply.is_held_out][::4])
    assert models.keys() == json.loads((MODELS_DIR / "follow-ups.json").read_bytes()).keys()
