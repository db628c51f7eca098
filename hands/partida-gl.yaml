# Unha partida escrita en galego. Tanto teñen as maiúsculas e os acentos.
nome: Partida do venres
xogadores: [Uxía, Xoán, Sabela, Antón]  # por orde de xogo: Uxía vai con Sabela
regras: {meta: 3}
mans:
  - repartidor: Antón
    trunfo: cabalo de copas
    bazas:                              # comezando pola carta de quen sae
      - sota de ouros, rei de ouros, tres de copas, cabalo de ouros
      - RE 3E AC SE
      - AB RC RB AO
      - 3O CE CC 3B
      - AE SB SC CB
    cantes:
      - {baza: 1, xogador: Sabela, pau: espadas}
  - gañador: Xoán
  - {aposta: Uxía cuatrola, feita: si}
