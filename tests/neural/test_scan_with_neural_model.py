import pytest

from spacy_impoliteness.components.settings import TableSettings
from spacy_impoliteness.corpus import batches
from spacy_impoliteness.corpus.results import open_results
from spacy_impoliteness.corpus.scan import Scan
from spacy_impoliteness.models.cases import Texts
from spacy_impoliteness.models.storage import save_model
from spacy_impoliteness.training import settings as training
from spacy_impoliteness.training.dataset import make_dataset
from spacy_impoliteness.training.scorer import train

pytestmark = pytest.mark.neural


def test_a_scan_gives_a_fine_tuned_models_scores_with_or_without_workers(tiny, rows, tmp_path, monkeypatch):
    texts, labels = zip(*rows, strict=True)
    model = train(make_dataset(texts, labels), training.Settings(finetune=tiny, epochs=1))
    save_model(model, tmp_path / "model")
    expected = model.score(Texts.of(texts)).probabilities[:, model.head.classes.index("yes")]
    (tmp_path / "in.txt").write_text("\n".join(texts))
    monkeypatch.setattr(batches, "BATCH_ROWS", 30)
    for workers in (None, 2):
        output = tmp_path / f"{workers}.csv"
        Scan(tmp_path / "in.txt", output, TableSettings([], model=tmp_path / "model"), workers=workers).run()
        with open_results(output) as results:
            assert [row["prob_yes"] for row in results.rows] == pytest.approx(expected, abs=1e-4)
        assert results.groups["predictions"] == ["prediction"]
