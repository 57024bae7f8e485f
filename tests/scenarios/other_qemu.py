#!/usr/bin/env python3
"""Stands in for another version of QEMU: runs $REAL_QEMU, and gives each line of its log the stamp $LOG_STAMP.

The stamp is a format for strftime, in UTC, and runs 1,000 seconds ahead.
"""

import os
import re
import sys
from datetime import datetime, timedelta, timezone

arguments = sys.argv[1:]
place = arguments.index("-D") + 1
reading, writing = os.pipe()
if os.fork() == 0:
    os.close(writing)
    with open(reading) as lines, open(arguments[place], "w", buffering=1) as log:
        for line in lines:
            stamp = (datetime.now(timezone.utc) + timedelta(seconds=1000)).strftime(os.environ["LOG_STAMP"])
            log.write(stamp + re.sub(r"^\d+@[\d.]+:|^\d{4}-\S+Z ", "", line))
    sys.exit()
os.set_inheritable(writing, True)
arguments[place] = f"/dev/fd/{writing}"
os.execv(os.environ["REAL_QEMU"], ["qemu-system-arm", *arguments])
