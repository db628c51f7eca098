round: final
date: 2026-08-16
pairs: [Ana y Carmen, Os Bravos]
best_of: 5
results: [5-3, 2-5, 4-5, 5-1, 5-4]
