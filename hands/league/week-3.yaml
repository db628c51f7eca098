date: 2026-01-23
players: [Ana, Xoán, Carme, Ramón]
result: [5, 4]
---
date: 2026-01-23
players: [Brais, Inés, Diego, Lucía]
result: [6, 3]
---
date: 2026-01-30                     # still being played, so it is listed but not counted
players: [Ana, Brais, Carme, Diego]
hands:
  - winner: Carme
