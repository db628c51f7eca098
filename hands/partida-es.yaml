# Una partida escrita en castellano. Dan igual las mayúsculas y los acentos.
nombre: Partida del jueves
jugadores: [Inés, Ramón, Lucía, Andrés]  # por orden de juego: Inés va con Lucía
reglas: {meta: 3}
manos:
  - repartidor: Andrés
    triunfo: caballo de copas
    bazas:                               # empezando por la carta de quien sale
      - sota de oros, rey de oros, tres de copas, caballo de oros
      - 12e 3e 1c 10e                    # también con números
      - AB RC RB AO
      - 3O CE CC 3B
      - AE SB SC CB
    cantes:
      - {baza: 1, jugador: Lucía, palo: espadas}
      - {baza: 2, jugador: Lucía, palo: bastos}
  - ganador: Ramón
  - {apuesta: Andrés solo, hecha: no}
