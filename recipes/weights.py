"""Rebuilds every shipped weight. Needs the neural extra, `onnx` and en_core_web_sm.

    python -m recipes.weights DATA WORK [STEP ...]

WORK keeps the teachers, their labels and the students. The steps before `spans` are work for a GPU.
"""

import sys
from pathlib import Path

from recipes import threads
from recipes.scores import ship_scores
from recipes.spans.schooling import train_encoder, train_light
from recipes.spans.shipping import ship
from recipes.spans.teacher import TEACHERS, train_teacher
from recipes.spans.unlabelled import gather, teach_real, teach_varied
from spacy_impoliteness.models.storage import TIERS


def main(data: Path, work: Path, chosen: list[str]) -> None:
    steps = {
        "teachers": lambda: [train_teacher(data, work, number) for number in range(TEACHERS)],
        "gather": lambda: gather(data, work),
        "real": lambda: teach_real(work),
        "varied": lambda: teach_varied(work),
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
