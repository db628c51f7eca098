# Did Carme have to ruff the first trick? The tricks alone are enough to tell.
players: [Ana, Brais, Carme, Diego]
dealer: Diego
trump: copas       # the suit will do, if nobody remembers the card
tricks:
  - SO RO CB AO
  - AE AC SE CE
  - AB RC RB CO
  - 3O 3C CC 3B
  - RE 3E SB SC
