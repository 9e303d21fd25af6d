# Model-written, not reviewed by a clinician.
# Words beside a number that say what it is.

about:
  en: [about, around, roughly, approximately, approx, nearly, almost, like, maybe, only, just,
    at least, more than, less than, or so, ish, not (yet|quite|even), just under]
  zh: [大概, 大约, 约, 差不多, 将近, 快, 左右, 上下, (还|)(不到|不满|未满|没满|不足), 超过, 来]
# Beside an age that has not been reached.
just_under:
  en: [nearly, almost, less than, not (yet|quite|even), just under]
  zh: [将近, 快, (还|)(不到|不满|未满|没满|不足)]

ago: {en: [ago, back, earlier, prior], zh: [前, 以前, 之前]}

# The time is a rate or lies ahead.
not_duration_before:
  en: [every, per, each, times, once, twice, in, within, next, after,
    (pack|drink|pill|tablet|cigarette|hour|mg), sleep, slept]
  zh: [每, 每隔, 隔, 餐后, 饭后, 第, 睡, 睡了, 再过]
not_duration_after:
  en: [later, from now, late, a (day|night), per (day|night), postpartum,
    flight, drive, shift, journey, to stop]
  zh: [份, 初, 底, 后, 以后, 之后,
    (一|两|二|三|四|五|六|七|八|十|几|好几|十几|1|2|3|4|5|6|7|8|10)(次|片|粒|回|包|遍)]

age_before: {en: [age, age (is|of)], zh: [年龄, 出生, 月龄, 年纪]}
age_after: {en: [old, of age], zh: [大, 龄]}
decade: {en: [in (my|his|her|their) (early |mid |late |)]}
# An age at some earlier time.
not_age_before:
  en: [at, at the, since, since the, when (i|he|she) was, from, from the, under, over, until]
  zh: [从, 自]
not_age_after: {zh: [时, 的时候, 那年, 开始, 以上, 以下]}
# 孩子三个月来: a stretch of time, where an age could stand.
span_after: {zh: [来, 以来, (以|之|)内, 里, 间, 期间]}

gestation:
  en: [gestation, of (gestation|pregnancy), gestational age (of|is|), along, pregnant,
    into (my|her|the) pregnancy]
  zh: [孕, 怀孕, 妊娠, 孕周, 孕期]

# The number that follows was a mistake.
retraction:
  en: [not, not for, instead of, rather than, i (said|wrote|typed)]
  zh: [不是, 并非]

# The number is a difference.
change:
  en: [lost, lose, gain, put on, by, dropped, loss of, overweight, heavier, lighter, lift, carry]
  zh: [(瘦|胖|轻|重|掉|减|长|涨|降|少)了, 瘦, (下降|减轻|增加|减少|上升)(了|), 减, 买, 买了]
# Beside a number that measures something other than a body.
other_thing:
  en: [(water|oven|room|bath|weather|sauna) (is|was|at|temperature|temperature is|temperature was),
    outside, outdoors, weather, heat, heatwave, water, angle, sauna, vitamin k]
  zh: [室温, 气温, 水温, 外面, 室外, 户外, 零下, 维生素k, 空调(|开|开到|调到|开了|温度), 喝了,
    (的|)(热水|开水|温水|白酒|烈酒|高温|天气|热油|环境), 的(水|酒|天|油|汤)]
reference:
  en: [normal, normal range, range, reference, ref, target]
  zh: [正常, 正常值, 参考, 参考值, 参考范围, 正常范围]
from: {en: [from], zh: [从, 由]}
to: {en: [to, down to, up to], zh: [(降|升|掉|涨|下降|上升|升高|)(到|至|到了)]}
over_sign: {en: [/, over]}
out_of: {en: [/, out of, of]}
before_date: {en: ["on", since, from, until, dated]}
pain_score:
  en: [pain, pain (level|score|scale), severity, rate it, intensity, it is (a|an|about a|like a),
    give it]
  zh: [疼痛, 评分, 程度, 打]

mask:
  zh: [是不是, 大便, 大腿, 大量, 大哭, 大小便, 前胸, 前额, 后背, 后腰, 后脑, 时常, 时不时, 避孕, 备孕]
