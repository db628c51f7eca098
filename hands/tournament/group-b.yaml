{group: B, pairs: [Os Bravos, Inés y Xoán], results: [5-2, 5-3]}
---
# A series may be written a match at a time, as `cuatrola table --group B` does.
group: B
players: [Marta, Brais, Nuno, Uxía]
hands:
  - {bid: Brais cuatrola, made: yes}
  - winner: Marta
  - points: [58, 72]
---
{group: B, pairs: [Marta y Nuno, Os Bravos], result: 3-5}
