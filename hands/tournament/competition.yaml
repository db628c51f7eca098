# Alone in its file, a competition governs the whole folder: `cuatrola batch hands/tournament`.
competition:
  name: Fiestas de San Roque
  best_of: 3
  tie_break: [head_to_head, difference]
  walkover: 5-0
  teams:
    Os Bravos: Brais y Uxía
