# Model-written, not reviewed by a clinician.
name: {en: Sleep problems, zh: 睡眠问题}
complaints: [insomnia, snoring]
specialist: mental_health
required: [age, duration]

questions:
  danger:
    text: {en: "With the poor sleep, is there any of these?", zh: 睡不好的同时，有没有以下情况？}
    any_of: [suicidal_thoughts, mania, hallucinations, orthopnoea]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [low_mood, anxiety, snoring, sedative, not_responding_to_treatment]

urgency:
  - when: suicidal_thoughts or mania or hallucinations or orthopnoea
    level: urgent
    reason:
      en: The poor sleep may be part of something that needs prompt care.
      zh: 睡不好可能是某种需要尽快处理的疾病的表现。
  - when: >-
      duration >= 21 or low_mood or anxiety or (snoring
      and not (common_cold or runny_nose or blocked_nose or sore_throat or cough)) or sedative
      or not_responding_to_treatment
    level: routine
    reason:
      en: Lasting sleep trouble often has a cause that can be treated.
      zh: 长期睡不好，往往有可以治疗的原因。
otherwise: self_care

causes:
  - name: {en: Insomnia from stress or habits, zh: 压力或作息习惯引起的失眠}
    supported_by: [insomnia, stress]
  - name: {en: Anxiety or depression, zh: 焦虑或抑郁}
    supported_by: [low_mood, anxiety]
  - name: {en: Sleep apnoea, zh: 睡眠呼吸暂停}
    supported_by: [snoring, morning_headache, obesity]

self_care:
  - en: Get up at the same time each day, and keep the bedroom dark and free of screens.
    zh: 每天固定时间起床；卧室保持黑暗，睡前不看屏幕。
  - en: Avoid caffeine after midday and alcohol at night. Do not drive when sleepy.
    zh: 午后不喝咖啡和浓茶，睡前不喝酒；犯困时不要开车。

return_if:
  - {en: there are thoughts of suicide or self-harm, zh: 出现轻生或伤害自己的念头}
  - en: sleepiness makes driving or work unsafe, or breathing stops during sleep
    zh: 困倦影响开车或工作安全，或睡觉时有呼吸暂停
