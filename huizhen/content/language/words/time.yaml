# Model-written, not reviewed by a clinician.
# Words that place a finding in time.

# The list that follows is history.
history:
  en: [history of, family history (of|),
    (past |)medical history (of|includes|is significant for|significant for|), pmh,
    used to (have|get|be|suffer from), previous, prior, survivor of, recovered from]
  zh: [既往, 既往史, 家族史]
history_after:
  en: [survivor, history, in the past]
  zh: [史, 病史, 后遗症]

# The statement is about long ago.
long_ago:
  en: [last (year|summer|winter|spring|autumn|fall), (years|months|long|a long time|ages) ago,
    years back, in the past, previously, as a (child|kid|teenager|teen|baby), in childhood,
    when (i|he|she) was (young|younger|little|a child|a kid), died (of|from), passed away,
    in (infancy|adolescence), in (my|his|her) (youth|teens|twenties|thirties|forties|fifties)]
  zh: [去年, 前年, 以前, 曾经, 曾, 从前, 小时候, 年轻时, 多年前, 早年, 当年, 得过, 患过, 去世, 过世]
# Beside a year such as 2010.
in_year: {en: [in], zh: [年]}

# Before the age at which an event happened: "a stroke at 50".
at_age: {en: [at, aged, at (the |)age( of|), when (i|he|she) was]}

# A week, or a year of a child's age.
short_for_years: {zh: [周]}

# A symptom that arose long ago, and is not said to have ended.
arose: {en: [noticed, developed, found, appeared], zh: [发现]}
# After "a 2 day old", shows that no baby is meant.
aged_thing:
  en: [cut, wound, burn, bruise, injury, rash, scratch, bite, blister, scar, tattoo, piercing, cough,
    leftovers, chicken, rice, milk, food]
ordinal: {zh: [第]}
# The time that follows is no beginning.
until: {en: [than, as of], zh: [到, 至, 比]}

# Tells of an event without dating it: "my father had a stroke".
befell:
  en: [(had|suffered|survived) (a |an |two |)]

# What came just before has ended.
over:
  en: [(has |have |is |are |)(now |completely |)(gone|resolved|cleared up|healed), went away]
  zh: [(已经|已|都|早就|)(好了|消失了|痊愈|退了)]

# Turns from the past to the present.
now:
  en: [now, today, tonight, currently, presents, presented, this (morning|afternoon|evening|time),
    suddenly]
  zh: [现在, 今天, 今早, 今晚, 目前, 如今, 最近, 这次, 刚才, 刚刚, 这几天, 这两天, 近日]

# It began then and has not ended.
ongoing:
  en: [since, ever since, start, began, begun, onset, still, for, going on, lasted, lasting]
  zh: [开始, 以来, 至今, 到现在, 一直, 持续, 出现, 起, 自从]

recurrence:
  en: [again, (is|came|come|comes|are) back, returned, recurred, same (thing|pain|feeling|symptoms),
    (not|never) (stopped|gone away|went away), still (there|have|has), (getting|got) worse,
    now (occurs|happens|comes|at rest|worse|constant|more), has (worsened|become|progressed)]
  zh: [又(犯|来|开始|发作|出现|这样|疼|痛), 复发, 再次, 再发, 加重, 一直没好, 还没好]

mask:
  en: [(in|over|for|during) the past (few|couple|several|day|week|month|hour|two|three|24|48|2|3),
    (than|like|as|unlike) (last year|in the past|previously), previously (healthy|well|fit),
    prior to, (presents|presented|presenting|comes in|brought in|admitted) with (a |)history of,
    (recent|short|brief|acute) history of,
    history of (progressive|progressively|worsening|increasing|sudden|gradual|gradually|new), history of (the |)(present|presenting)]
  zh: [(比|和|跟|像|不如|同)(以前|去年|从前), 既往体健, 起来, 引起, 一起, 起床]
