# A league folder: `cuatrola batch hands/league`. A file may hold several matches.
date: 2026-01-09
players: [Ana, Brais, Carme, Diego]
hands:
  - dealer: Diego
    trump: SC
    bid: Ana cuatrola
    deal: {Ana: AO 3O AC 3C AB, Brais: RO CO CC CE RB, Diego: SC AE 3E 3B CB}
    tricks: [AO RO SC]
  - {bid: Carme solo, made: true}
  - points: [72, 58]
  - renuncio: Ana
---
date: 2026-01-09
players: [Inés, Xoán, Lucía, Ramón]
result: [5, 2]     # a slip with only the result
