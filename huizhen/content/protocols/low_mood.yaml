# Model-written, not reviewed by a clinician.
name: {en: Low mood, zh: 情绪低落}
complaints: [low_mood, loss_of_interest, hopelessness, suicidal_thoughts, self_harm, disordered_eating, death_wish]
specialist: mental_health
required: [age, duration]

questions:
  danger:
    text:
      en: It is safe to say so here. Has there been any of these?
      zh: 在这里可以放心说：最近有没有以下情况？
    any_of: [suicidal_thoughts, suicide_plan, self_harm, harm_to_others, hallucinations,
      cannot_self_care]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [postpartum, mania, alcohol_withdrawal, fainting]

urgency:
  - when: suicidal_thoughts or self_harm or harm_to_others or cannot_self_care
    level: urgent
    reason:
      en: This deserves support from a professional today.
      zh: 这种情况值得今天就寻求专业帮助。
  - when: >-
      hallucinations or delusions or mania or postpartum or alcohol_withdrawal or (disordered_eating
      and (fainting or palpitations)) or fainting
    level: urgent
    reason:
      en: With these signs, help should come within a day.
      zh: 伴有这些表现时，应在一天内获得帮助。
otherwise: routine

causes:
  - name: {en: Depression, zh: 抑郁}
    supported_by: [low_mood, loss_of_interest, hopelessness, insomnia, poor_concentration]
  - name: {en: A reaction to stress or loss, zh: 对压力或变故的情绪反应}
    supported_by: [stress]
  - name: {en: Postnatal depression, zh: 产后抑郁}
    supported_by: [postpartum]
  - name: {en: An eating disorder, zh: 进食障碍}
    supported_by: [disordered_eating]
  - name: {en: An underactive thyroid, zh: 甲状腺功能减退}
    supported_by: [cold_intolerance, weight_gain]

self_care:
  - en: Tell one trusted person how things are. Low mood is common and treatable.
    zh: 把感受告诉一位信任的人；情绪低落很常见，也是可以治疗的。
  - en: Keep regular meals and sleep, get outside each day and avoid alcohol.
    zh: 尽量按时吃饭睡觉，每天出门走走，不要借酒消愁。

return_if:
  - {en: there are thoughts of suicide or self-harm, zh: 出现轻生或伤害自己的念头}
  - en: eating, drinking or daily life becomes impossible
    zh: 吃不下、喝不下，或无法维持日常生活
