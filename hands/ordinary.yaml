# An ordinary hand. Cards are rank (A 3 R C S), then suit (O C E B).
players: [Ana, Brais, Carme, Diego]  # in turn order: Ana partners Carme
dealer: Diego
trump: CC                            # the card shown: the Caballo de copas
deal:                                # optional: the tricks show who held what
  Ana: SO AC AB 3B SB
  Brais: 3O RO RC SC SE
  Carme: 3C RE CE RB CB
  Diego: AO CO CC AE 3E
tricks:                              # each in the order played, leader first
  - SO RO 3C CO
  - RE 3E AC SE
  - AB RC RB AO
  - 3O CE CC 3B
  - AE SB SC CB
cantes:                              # leave the key out and they are worked out
  - {trick: 1, player: Carme, suit: espadas}
  - {trick: 2, player: Carme, suit: bastos}
