# Model-written, not reviewed by a clinician.
# Words that tie a reaction to what brings it on. medicines.yaml has those for "allergic".

# Between a thing and the reaction: "yam gives me hives", 吃山药就起疹子.
provokes:
  en: [(give|gave|given|make|made|bring|brought) (me|him|her|my|his), cause, trigger]
  zh: [就, 就会, 会, 都会, 后, 以后, 之后, 容易, (会|)(让|使)(我|他|她), (一|)(吃|喝|碰)(了|完|)(就|就会|会)]
# Between the reaction and the thing: "I get hives from yam".
provoked_by:
  en: [from, with, (from|after) (eating|drinking|touching)]
# Before the thing, wherever the reaction stands.
whenever:
  en: [(when|whenever|if|every time) (i|he|she) (eat|drink|touch|have)]
# The longest phrase of a file wins, so those above that speak of eating are repeated.
eats:
  en: [eat, drink, touch, (from|after) (eating|drinking|touching),
    (when|whenever|if|every time) (i|he|she) (eat|drink|touch)]
  zh: [(一|每次|只要|)(吃|喝|碰|接触)(了|完|到|点|), (一|)(吃|喝|碰)(了|完|)(就|就会|会)]
# These stand where a name would, and are none.
unnamed:
  en: [anything, everything]
  zh: [食物, 东西, 这个, 那个, 这些, 有些, 很多, 完饭, 早饭, 午饭, 晚饭]
# In answer to the question about allergies, these name one.
cannot_eat:
  en: [(cant|cannot|can not) (eat|drink|have|tolerate), (react|reaction|sensitive) to]
  zh: [(不能|不敢)(吃|喝|碰), (吃|喝|碰)不(了|得), 不耐受]
