"""CPU time, peak memory and output size of `report` and `sample` on a scan that is repeated to ROWS rows.

python -m benchmarks.report SCAN.jsonl ROWS [BY [CLUSTER]]
"""

import resource
import sys
import time
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from spacy_impoliteness.report.labelling.sheets import write_sample
from spacy_impoliteness.report.writing import write_report


def main(scan: Path, rows: int, by: list[str], cluster: list[str]) -> None:
    writers = {"sheet.csv": write_sample, "rates.csv": write_report, "report.html": write_report}
    if cluster:
        writers["clustered.html"] = partial(write_report, cluster=cluster[0])
    with TemporaryDirectory() as folder:
        large = Path(folder, "scan.jsonl")
        with scan.open("rb") as lines, large.open("wb") as file:
            file.writelines(islice(cycle(lines), rows))
        for name, write in writers.items():
            start = time.process_time()
            write(large, Path(folder, name), by=by)
            seconds, size = time.process_time() - start, Path(folder, name).stat().st_size / 1e6
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(f"{name} of {rows:,} rows: {seconds:.1f} s, {peak:.0f} MB peak so far, {size:.1f} MB")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3:4], sys.argv[4:5])
