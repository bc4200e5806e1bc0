import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.storage import SHIPPED
from spacy_impoliteness.training.scorer import Settings, load_model, make_dataset, train

WORDS = "you YOU're idiot calm down why are so ? ? . thanks f*** women don't \n > zorbly 🙂"


@pytest.fixture(scope="module")
def models(replies):
    data = make_dataset(replies.text, replies.label, parents=replies.parent, positive="hostile")
    own = Settings(strength=1, mask_identities=True), Settings(preset="unpalatable-paper")
    return [*map(load_model, SHIPPED), *(train(data, choice) for choice in own)]


def scores(models, texts):
    batch = Texts.of(texts, ["Is the valve open?"] * len(texts), None)
    return np.hstack([model.score(batch).probabilities for model in models])


@settings(max_examples=60)
@given(st.lists(st.sampled_from(WORDS.split(" ")), max_size=20).map(" ".join))
def test_a_text_scores_alone_as_in_a_batch(models, text):
    assert scores(models, [text])[0] == pytest.approx(scores(models, [text, "Fine."])[0], abs=1e-6)


def test_many_threads_get_the_scores_of_one(models):
    texts = [f"Why are you so {word}{number}, {word}?" for number in range(20) for word in WORDS.split()]
    with ThreadPoolExecutor(8) as pool:
        alone = np.vstack(list(pool.map(lambda text: scores(models, [text]), texts)))
    assert alone == pytest.approx(scores(models, texts), abs=1e-6)


def test_a_model_that_has_scored_can_be_sent_to_a_worker(models):
    before = scores(models[-2:], ["You idiot."])
    assert scores(pickle.loads(pickle.dumps(models[-2:])), ["You idiot."]) == pytest.approx(before)
