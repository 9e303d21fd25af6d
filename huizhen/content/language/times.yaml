# Model-written, not reviewed by a clinician.
# Times that are named, in days before now. The reader has no clock, so a weekday is a range.

- days: 0.01
  en: [just now, just started, moments ago]
  zh: [刚才, 刚刚, 刚开始]
- days: 0.25
  en: [today, tonight, this (morning|afternoon|evening), earlier today,
    all (morning|afternoon|evening)]
  zh: [今天, 今早, 今晨, 今晚, 今日, 凌晨]
- days: 0.5
  en: [last night, overnight, all (day|night), yesterday evening]
  zh: [昨晚, 昨夜, 昨天(晚上|夜里|半夜), 一(晚上|整晚|夜|整夜|宿)]
- days: 1
  en: [yesterday]
  zh: [昨天, 昨日]
- days: 2
  en: [day before yesterday]
  zh: [前天, 这两天, 前两天]
- days: 3
  en: [for days]
  zh: [大前天, 这几天, 前几天, 近日]
- days: 1
  upper: 7
  en: [(since|on|last|started) (last |)(monday|tuesday|wednesday|thursday|friday|saturday|sunday|the weekend),
    this week]
  zh: [(周|星期|礼拜)(一|二|三|四|五|六|日|天), 周末, 这周, 本周]
- days: 7
  en: [last week, all week]
  zh: [上周, 上(个|)(星期|礼拜)]
- days: 14
  en: [fortnight]
- days: 21
  en: [for weeks]
- days: 30
  en: [last month]
  zh: [上个月]
- days: 90
  en: [for months]
- days: 365
  en: [since last year]
  zh: [去年(开始|以来|起|至今|到现在)]
- days: 730
  en: [for years]
