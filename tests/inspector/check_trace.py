#!/usr/bin/env python3
"""check_trace.py PROGRAM reads the trace that write_trace.c prints, with a strict JSON parser."""

import json
import subprocess
import sys

events = json.loads(subprocess.check_output([sys.argv[1]]).decode("utf-8"))["traceEvents"]
ends = {event["id"]: event for event in events if event["ph"] == "e"}
bars = {event["name"]: event for event in events if event["ph"] == "b"}
assert all(ends[bar["id"]]["name"] == name for name, bar in bars.items())

odd = bars['"},\\ %s%n\né ' + "\ufffd" * 4]
assert (odd["ts"], ends[odd["id"]]["ts"], odd["cat"]) == (0, 250000, "lane 9")
haunt = bars["script haunt"]
assert ends[haunt["id"]]["ts"] == 1500000 and "forgotten" in haunt["args"]["outcome"]
[bell] = [event for event in events if event["ph"] == "i"]
assert bell["ts"] == 500000 and bell["args"]["outcome"].startswith("unheard")
