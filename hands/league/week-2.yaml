date: 2026-01-16
players: [Carme, Lucía, Ana, Inés]   # the same pairs, in other seats
hands:
  - {bid: Ana cuatrola, made: true}
  - winner: Inés
  - dealer: Inés
    trump: CC
    tricks: [SO RO 3C CO, RE 3E AC SE, AB RC RB AO, 3O CE CC 3B, AE SB SC CB]
---
date: 2026-01-16
players: [ramon, Brais, xoan, Diego]  # capitals and accents do not matter
rules: {fixed_hands: 4}
hands:
  - {bid: Brais solo, made: false}
  - winner: Diego
  - winner: nobody
  - winner: Brais
