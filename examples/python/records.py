"""Turns a CSV log into records for an audit: records.py DECKS < LOG."""

import csv
import itertools
import json
import pathlib
import sys

decks = json.loads(pathlib.Path(sys.argv[1]).read_bytes())
for _, rows in itertools.groupby(csv.DictReader(sys.stdin), lambda row: row["match"]):
    actions, observed = [], []
    for row in rows:
        actions.append(f"{row['player']}: {row['move']}")
        seen = {side: {"core": int(row[side])} for side in ("north", "south")}
        observed.append({"after": len(actions), "position": seen})
    record = {"game": "shardbound", "decks": decks, "actions": actions, "observed": observed}
    print(json.dumps(record))
