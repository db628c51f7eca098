"""Competitions: what is to be played, what was reported, and what follows from both.

From files to reports: `reading`, `folders`, `governing`, `season`, `reports`.
From names to pairs: `entrants`, `names`, `substitutes`, `entry_checks`.
From reports to meetings: `schedule` and `membership` with entries; `unscheduled` and `duplicates`
without them.
From a meeting's reports to open, a result or a doubt: `settling`, `targets`.
From results to tables and a bracket: `groups`, `standings`, `knock_out`, `progression`.
One competition as a whole: `tournament`, `summary`, `next_meeting`.
The next stage: `draw` and the modules named after it, `pairings`, `seeding`, `redrawing`.
"""
