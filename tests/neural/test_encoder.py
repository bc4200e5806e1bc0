import pickle
import shutil
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.groups.encoder import Encoded
from spacy_impoliteness.models.neural.backend import load_pretrained
from spacy_impoliteness.models.neural.cache import vector_cache
from spacy_impoliteness.models.neural.encoder import Encoder
from spacy_impoliteness.models.neural.windows import Windows, _overlapping
from spacy_impoliteness.rules.build import build_ruleset

pytestmark = pytest.mark.neural

MINI = "sentence-transformers/all-MiniLM-L6-v2"


def vectors_of(vectors, texts, parents=None):
    return vectors.extract(Texts.of(texts, parents, None).cases(None, False), "text").values


@pytest.mark.parametrize(("name", "layer"), [(MINI, 6), (MINI, 2), ("distilbert/distilroberta-base", 3)])
def test_a_vector_is_the_mean_of_the_librarys_own_states(name, layer):
    from transformers import AutoModel, AutoTokenizer

    texts = ["Why would anyone say that?", "", "Who asked you, anyway? Nobody did. 🙄"]
    tokenizer, network = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name)
    for text, vector in zip(texts, Encoder(name, layer).encode(texts), strict=True):
        states = network(**tokenizer(text, return_tensors="pt"), output_hidden_states=True).hidden_states
        np.testing.assert_allclose(vector, states[layer][0].mean(0).detach(), atol=1e-4)


@pytest.mark.parametrize("name", [MINI, "distilbert/distilroberta-base"])
def test_a_pair_is_framed_as_the_tokenizer_frames_it(name):
    pretrained = load_pretrained(name, layers=1)
    expected = pretrained.tokenizer("It broke.", "Calm down.", return_token_type_ids=True)
    (window,) = Windows(pretrained).of(["Calm down."], ["It broke."])
    assert (window.ids, window.types) == (expected["input_ids"], expected["token_type_ids"])
    mark = pretrained.tokenizer.sep_token
    (window,) = Windows(pretrained).of([f"one {mark} two"])
    assert window.ids.count(pretrained.tokenizer.sep_token_id) == 1


@settings(derandomize=True, max_examples=200)
@given(st.integers(0, 3000), st.integers(8, 250))
def test_pieces_hold_every_token_and_fit(length, size):
    pieces = [range(length)[piece] for piece in _overlapping(length, size)]
    assert {token for piece in pieces for token in piece} == set(range(length))
    assert max(map(len, pieces)) <= size
    assert sum(map(len, pieces)) <= 1.2 * length


def test_the_end_of_a_long_text_counts(tiny):
    start = "the train is late. " * 100
    first, second = Encoder(tiny).encode([start + "you idiot", start + "the map"])
    assert not np.allclose(first, second, atol=1e-4)


def test_a_vector_does_not_depend_on_the_batch(tiny, rows):
    encoder, texts = Encoder(tiny), [text for text, _ in rows[:20]] + ["", "half a pair \ud83d"]
    alone = np.vstack([encoder.encode([text]) for text in texts])
    np.testing.assert_allclose(encoder.encode(texts), alone, atol=1e-5)
    assert encoder.encode([]).shape == (0, 32)


def test_quoted_lines_code_and_links_are_not_the_writers(tiny):
    texts = ["thanks for the map", "> you idiot\r\n\r\nthanks  for `clown` the map https://example.com/a"]
    plain, marked_up = vectors_of(Encoded.of(Encoder(tiny), ["text"]), texts)
    np.testing.assert_array_equal(plain, marked_up)


def test_joins(tiny):
    text, parent = Encoder(tiny).encode(["you idiot", "the map"])
    for join, parts in [("concat", []), ("product-difference", [text * parent, text - parent])]:
        vectors = Encoded.of(Encoder(tiny), ["text", "parent"], join)
        (row,) = vectors_of(vectors, ["you idiot"], ["the map"])
        np.testing.assert_allclose(row, np.concatenate([text, parent, *parts]), atol=1e-5)
    with pytest.raises(ImpolitenessError, match="give --parent"):
        Encoded.of(Encoder(tiny), ["text"], "product-difference")


def test_the_cache_spares_the_network_and_keeps_layers_apart(tiny, tmp_path, monkeypatch):
    encoder, lower, texts = Encoder(tiny), Encoder(tiny, layer=1), ["you idiot", "the map", "you idiot"]
    expected, expected_lower = encoder.encode(texts), lower.encode(texts)
    with vector_cache(tmp_path / "cache"):
        encoder.encode(texts)
        monkeypatch.setattr(encoder, "_network", None)
        np.testing.assert_allclose(encoder.encode(texts), expected, atol=1e-6)
        np.testing.assert_allclose(lower.encode(texts), expected_lower, atol=1e-6)


def test_other_weights_under_the_same_name_are_refused(tiny, tmp_path):
    from transformers import AutoConfig, AutoModel

    folder = shutil.copytree(tiny, tmp_path / "encoder")
    encoder = Encoder(str(folder))
    assert pickle.loads(pickle.dumps(encoder)).probe == encoder.probe
    AutoModel.from_config(AutoConfig.from_pretrained(tiny)).save_pretrained(folder)
    with pytest.raises(ImpolitenessError, match="other vectors"):
        Encoder.from_json(encoder.to_json())


def test_pickled_weights_are_refused(tiny, tmp_path):
    import torch

    folder = shutil.copytree(tiny, tmp_path / "encoder", ignore=shutil.ignore_patterns("*.safetensors"))
    torch.save(load_pretrained(tiny).network.state_dict(), folder / "pytorch_model.bin")
    with pytest.raises(ImpolitenessError, match="safetensors"):
        Encoder(str(folder))


def test_a_models_own_code_is_not_run(tiny, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "encoder")
    (folder / "config.json").write_text('{"model_type": "own", "auto_map": {"AutoConfig": "own.Config"}}')
    (folder / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    with pytest.raises(ImpolitenessError, match="no code of its own"):
        Encoder(str(folder))
    assert not (tmp_path / "ran").exists()


def test_faulty_encoders_are_named(tiny, tmp_path):
    with pytest.raises(ImpolitenessError, match="layers 1 to 2"):
        Encoder(tiny, layer=3)
    with pytest.raises(ImpolitenessError, match="nowhere"):
        Encoder(str(tmp_path / "nowhere"))
    folder = shutil.copytree(tiny, tmp_path / "no_words", ignore=shutil.ignore_patterns("token*", "vocab*"))
    with pytest.raises(ImpolitenessError, match="no_words"):
        Encoder(str(folder))
    (tmp_path / "config.json").write_text('{"model_type": "gpt2"}')
    with pytest.raises(ImpolitenessError, match="no text encoder"):
        Encoder(str(tmp_path))
    config = Path(shutil.copytree(tiny, tmp_path / "short"), "config.json")
    config.write_text(config.read_text().replace('"num_hidden_layers": 2', '"num_hidden_layers": 3'))
    with pytest.raises(ImpolitenessError, match="incomplete"):
        Encoder(str(config.parent))


def test_a_questions_vector_is_that_of_its_own_tokens_in_their_text():
    from transformers import AutoModel, AutoTokenizer

    text = "> Quoted.\n\nIt  broke &amp; that’s that. Can’t women read? Bye."
    cases = Texts.of([text], parser=None).cases(build_ruleset("impoliteness_questions"), False)
    (vector,) = (
        Encoded.of(Encoder(MINI), ["question"], masks={"women": "people"}).extract(cases, "text").values
    )
    tokenizer = AutoTokenizer.from_pretrained(MINI)
    inputs = tokenizer("It broke & that's that. Can't people read? Bye.", return_tensors="pt")
    states = AutoModel.from_pretrained(MINI)(**inputs).last_hidden_state[0].detach()
    assert inputs.tokens()[9:15] == ["can", "'", "t", "people", "read", "?"]
    np.testing.assert_allclose(vector, states[9:15].mean(0), atol=1e-4)
