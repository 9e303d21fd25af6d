import statistics
import time


def timed(work, *arguments, **options):
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def show(name, seconds, target=None):
    """Prints the median of several timings, and whether it meets its target in milliseconds."""
    median = statistics.median(seconds) * 1000
    verdict = f"  target {target}: {'met' if median <= target else 'MISSED'}" if target else ""
    print(
        f"  {name:<52}{median:>8.1f} ms  (n={len(seconds)}, max {max(seconds) * 1000:.0f}){verdict}"
    )
