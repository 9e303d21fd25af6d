"""`make bench`. docs/performance.md explains each figure."""

from bench import rules, service, triage

for part in (service, rules, triage):
    part.main()
    print()
