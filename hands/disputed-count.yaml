# The cards were swept into piles, and the table forgot Diego's cante.
players: [Ana, Brais, Carme, Diego]
trump: bastos
won:                               # in any order; one pile gives the other
  Brais: 3E RE 3B CE SC AC 3C AE
last: Ana                          # who took the last trick
cantes:
  - {player: Diego, suit: oros}
points: [69, 61]                   # what the table said, Ana's pair first
