# An endgame: what each player has left, who leads, and what came before.
players: [Ana, Brais, Carme, Diego]
trump: oros
so_far:              # or the piles, under `won`
  tricks: [1, 1]     # Ana's pair first
  points: [28, 41]   # with the cantes
  sung: [espadas]
leader: Ana
left:
  Ana: 3O AC SB
  Brais: SO SE RB
  Carme: 3C SC 3B
  Diego: CO RE AB
