# A match. Each hand may be recorded in its own way.
name: Friday final
date: 2026-03-13
players: [Ana, Brais, Carme, Diego]
rules: {target: 5}
hands:
  - dealer: Diego            # needed once; then the deal rotates
    trump: CC
    tricks: [SO RO 3C CO, RE 3E AC SE, AB RC RB AO, 3O CE CC 3B, AE SB SC CB]
  - winner: Brais            # either player of the pair
  - void: true               # a misdeal: the same player deals again
  - points: [58, 72]         # the count, Ana's pair first
  - {bid: Diego solo, made: false}
  - renuncio: Carme          # called at the table
  - {bid: Ana solo, made: true}
