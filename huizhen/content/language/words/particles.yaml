# Model-written, not reviewed by a clinician.
# Small words that speech puts inside a phrase without changing it: 破了水 is 破水.

particle:
  zh: [了, 都, 也, 全都, 儿, 给, 已经, 根本, 完全, 怎么也, 怎么都, 一点也, 一点都]
