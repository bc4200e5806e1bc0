import random
import re

import pytest

RUDE = ["you are an idiot", "shut up you clown", "what a clown you are", "you idiot"]
KIND = ["thanks for the map", "the train is late", "we read the book", "the map is good", "the book is late"]
TONE = ["calm down please", "please calm down"]


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """The folder of a two-layer BERT with random weights, which reads 26 tokens of a text at a time."""
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    words = sorted(set(re.findall(r"\w+", " ".join(RUDE + KIND + TONE))))
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *".?!,[]", "a", *(w for w in words if w != "a")]
    folder = tmp_path_factory.mktemp("tiny")
    BertTokenizer(vocab={token: number for number, token in enumerate(tokens)}).save_pretrained(folder)
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(tokens),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=32,
        max_position_embeddings=64,
        initializer_range=0.08,  # At the usual 0.02, so small a network tells only two classes apart.
        hidden_dropout_prob=0,
        attention_probs_dropout_prob=0,
    )
    network = BertModel(config)
    network.embeddings.position_embeddings.weight.data *= 0.1  # It then learns words, not their places.
    network.save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="session")
def rows():
    """Texts of one to six sentences, and their labels: "yes" has an insult, "ambiguous" a plea for calm."""
    choose = random.Random(0)
    rows = []
    for label, phrases in [("no", KIND), ("no", KIND), ("yes", RUDE), ("ambiguous", TONE)] * 30:
        sentences = [choose.choice(phrases), *choose.choices(KIND, k=choose.randrange(6))]
        choose.shuffle(sentences)
        rows.append((". ".join(sentences), label))
    return rows
