"""Competitions: what is to be played, what was reported, and what follows from both.

files -> reports                     reading, folders, governing, season, reports
names -> pairs                       entrants, names, substitutes
terms and reports -> meetings        schedule (with entries), unscheduled (without)
a meeting's reports -> its state     settling
results -> tables and a bracket      groups, standings, knock_out, progression
all of one competition               tournament, summary, next_meeting
the next stage                       draw, pairings, seeding, draw_files
"""
