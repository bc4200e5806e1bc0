import random

import pytest

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.threads import TAGS, Post, ThreadTagger
from spacy_impoliteness.threads.model import SHIPPED_FOLDER, shipped_model
from spacy_impoliteness.threads.scheme import NEGATIVE_TONE


@pytest.fixture(scope="module")
def posts(example, planted, read_csv):
    rows = read_csv(example) + read_csv(planted)[:16]
    return [Post(row["id"], row["text"], row["parent_id"], row.get("author")) for row in rows]


@pytest.fixture(params=["cues", "shipped", "model"])
def tagger(request):
    model = request.getfixturevalue("model_folder") if request.param == "model" else None
    return ThreadTagger(model, untrained=request.param == "cues")


def test_one_at_a_time_equals_the_batch_in_any_order(tagger, posts):
    added = {post.id: tagger.add(*post) for post in posts}
    shuffled = random.Random(0).sample(posts, len(posts))
    assert tagger.tag(shuffled) == [added[post.id] for post in shuffled]
    assert len({result.tags for result in added.values()}) > 2


def test_broken_links_are_read_alike_by_both(tagger):
    posts = [
        Post("a", "Why quince?", "b"),
        Post("b", "Because ripe yellow quince keeps.", "a"),
        Post("a", "The depot opens at six.", "gone"),
        Post("c", "Because it does.", "a"),
        Post("d", "Because why?", "d"),
        Post("e", "[deleted]", "t1_c"),
        Post(None, None, "e"),
        Post("f", "Because it does.", "t3_a"),
        Post(7, "Why?"),
        Post(8, "Because it does.", "7.0"),
    ]
    assert tagger.tag(posts) == [tagger.add(*post) for post in posts]


def test_a_reply_goes_to_the_first_of_two_equal_ids():
    posts = [Post("a", "Why?"), Post("a", "It closed."), Post("b", "Because nobody came.", "a")]
    assert [result.tags for result in ThreadTagger(untrained=True).tag(posts)] == [(), (), ("Answer",)]


def test_a_reddit_post_and_comment_with_one_id_stay_apart():
    posts = [
        Post("t3_a", "It closed."),
        Post("a", "Why?", "t3_a"),
        Post("b", "Because nobody came.", "t1_a"),
        Post("c", "Because nobody came.", "t3_a"),
    ]
    tagger = ThreadTagger(untrained=True)
    assert [tagger.add(*post).tags for post in posts] == [(), (), ("Answer",), ()]
    assert [result.tags for result in tagger.tag(posts)] == [(), (), ("Answer",), ()]
    tagger.forget("t3_a")
    assert tagger.add("d", "Because.", "t1_a").tags == ("Answer",)


def test_a_chain_ten_thousand_deep_with_replies_first():
    chain = [Post(at, "Because" if at % 2 else "Why?", at - 1) for at in range(10_000)]
    tagged = ThreadTagger(untrained=True, warn=False).tag(reversed(chain))
    assert [result.tags for result in tagged] == [("Answer",), ()] * 5_000


def test_a_forgotten_post_is_an_unknown_parent():
    tagger = ThreadTagger(untrained=True)
    tagger.add(1, "Why?")
    assert tagger.add(2, "Because.", 1).tags == ("Answer",)
    tagger.forget([1])
    assert tagger.add(3, "Because.", 1).tags == ()


@pytest.mark.parametrize(
    ("text", "status"),
    [("", "empty"), (float("nan"), "empty"), ("[removed]", "removed"), ("no " * 70_000, "too_long")],
    ids=range(4),
)
def test_a_post_without_text_has_no_tags(tagger, text, status):
    result = tagger.add(1, text)
    assert (result.tags, result.risk, result.status) == ((), None, status)


def test_a_model_takes_no_other_rules(model_folder):
    with pytest.raises(ImpolitenessError, match="trained with"):
        ThreadTagger(model_folder, disable=["DirectNo"])


def test_the_warning_fires_on_the_quarrel_and_not_on_civil_disagreement(posts):
    tagged = {result.id: result for result in ThreadTagger(untrained=True).tag(posts)}
    warned = {id for id, result in tagged.items() if result.deteriorating}
    assert "tram8" in warned  # The post before the insult.
    civil = (
        "homework",
        "library2",
        "library3",
        "library4",
        "tram2",
        "tram3",
        "tram4",
        "cats6",
        "cats7",
        "office2",
        "office3",
    )
    assert [id for id in warned if id.startswith(civil)] == []
    assert tagged["tram8"].risk > tagged["homework5"].risk


CIVIL = [
    "Should the allotments get a second tap?",
    "I think so. The queue on Sundays is long.",
    "Good point, thanks.",
    "How much would it cost?",
    "About forty pounds, if we dig the trench ourselves.",
    "I can bring a spade.",
    "Great, see you at ten!",
]


def chain(texts):
    return [Post(at, text, at - 1) for at, text in enumerate(texts)]


def test_the_shipped_tagger_finds_rudeness_and_none_in_a_civil_thread():
    *civil, rude = ThreadTagger().tag(chain([*CIVIL, "Shut up, you clueless idiot."]))
    assert [tag for result in civil for tag in result.tags if tag in {*NEGATIVE_TONE, "BAD"}] == []
    assert "Aggressive" in rude.tags
    assert "Shut up" in [cue.text for cue in rude.evidence]
    assert list(rude.probabilities) == list(TAGS)


def test_the_shipped_models_are_small_and_weigh_the_live_rules():
    assert sum(path.stat().st_size for path in SHIPPED_FOLDER.rglob("*.*")) < 3e6
    assert shipped_model("moves").observer is shipped_model("deterioration").observer
    assert shipped_model("moves").observer is ThreadTagger(untrained=True).observer


def test_own_rules_and_disabling_reach_the_shipped_tagger(tmp_path):
    rule = (
        "{id: mine.aside, label: Aside, component: discourse_moves, description: A test., phrase: by the by}"
    )
    (tmp_path / "mine.yaml").write_text(f"- {rule}")
    tagged = ThreadTagger(rules=tmp_path, disable=["Aggressive"]).add(1, "By the by, you are an idiot.")
    assert "Aside" in tagged.tags
    assert "Aggressive" not in {*tagged.tags, *tagged.probabilities}


def test_a_threshold_may_be_a_number():
    assert ThreadTagger(threshold=0).add(1, "Trams.").tags == tuple(TAGS)
    assert ThreadTagger(threshold=1).add(1, "You idiot.").tags == ()


def test_another_language_gets_no_shipped_tags(model_folder):
    posts = chain(["Trams.", "What do you mean?", "Je ne suis pas du tout sûr que vous ayez lu le rapport."])
    assert [ThreadTagger(model).tag(posts)[2].status for model in (None, model_folder)] == [
        "not_english",
        "ok",
    ]


def test_a_link_behind_a_label_is_a_source():
    assert ThreadTagger(untrained=True).add(1, "See [the plan](https://example.org/a).").tags == ("Sources",)
