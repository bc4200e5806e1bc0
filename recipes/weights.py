"""Rebuilds every shipped weight. Needs the neural extra, `onnx` and en_core_web_sm.

    python -m recipes.weights DATA WORK [STEP ...]

WORK keeps the teacher, its labels and the checkpoints, so a stopped step goes on where it was.
"""

import sys
from pathlib import Path

from recipes import threads
from recipes.scores import ship_scores
from recipes.spans.shipping import ship, train_encoder, train_light
from recipes.spans.teacher import train_teacher
from recipes.spans.unlabelled import choose, teach
from spacy_impoliteness.models.storage import TIERS


def main(data: Path, work: Path, chosen: list[str]) -> None:
    steps = {
        "teacher": lambda: train_teacher(data, work),
        "choose": lambda: choose(data, work),
        "teach": lambda: teach(work),
        "light": lambda: train_light(data, work),
        "encoder": lambda: train_encoder(data, work),
        "spans": lambda: [ship(data, work, tier) for tier in TIERS],
        "scores": lambda: [ship_scores(data, tier) for tier in TIERS],
        "threads": lambda: threads.main(data),
    }
    if unknown := set(chosen) - set(steps):
        sys.exit(f"There is no step {min(unknown)}; choose from {', '.join(steps)}")
    work.mkdir(parents=True, exist_ok=True)
    for name in chosen or steps:
        print(f"== {name}", flush=True)
        steps[name]()


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
