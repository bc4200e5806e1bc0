"""Time, peak memory and page size of `impoliteness report` on a scan that is repeated to ROWS rows.

python -m benchmarks.report SCAN.jsonl ROWS
"""

import resource
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from spacy_impoliteness.report.writing import write_report


def main(scan: Path, rows: int) -> None:
    with TemporaryDirectory() as folder:
        large, page = Path(folder, "scan.jsonl"), Path(folder, "report.html")
        with scan.open("rb") as lines, large.open("wb") as file:
            file.writelines(islice(cycle(lines), rows))
        start = time.process_time()
        write_report(large, page)
        seconds, peak = time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{rows:,} rows: {seconds:.1f} s, {peak:.0f} MB peak, {page.stat().st_size / 1e6:.1f} MB page")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
