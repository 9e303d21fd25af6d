# Model-written, not reviewed by a clinician.
# Words that tell of another person's illness for the user's own sake.

# The user caught it from them, or may have.
infected:
  en: [(gave|given|passed) it (on |)to me, had (a cold|the flu|covid) (last week|recently)]
  zh: [(传染|传|过)给(了|)我, 传染我, 把我传染]

# The user asks about their own chances.
own_risk:
  en: [(could|will|can|might) i (get|have) (one|it), am i (at risk|at higher risk|likely to|more likely),
    my (own |)(risk|chances), is (it|that|this) (hereditary|genetic)]
  zh: [会(不会|)遗传, 我(会不会|是不是|)也(会|容易)得, 我的风险]

# The time that follows dates another illness than this one.
other_occasion:
  en: [had (the same|something similar|something like it|something like this)]
