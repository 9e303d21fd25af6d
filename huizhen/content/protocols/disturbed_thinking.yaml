# Model-written, not reviewed by a clinician.
name: {en: Unusual thoughts or behaviour, zh: 思维或行为异常}
complaints: [hallucinations, delusions, mania, alcohol_withdrawal]
specialist: mental_health
required: [age, duration]

questions:
  danger:
    text: {en: "Along with this, is there any of these?", zh: 除此之外，有没有以下情况？}
    any_of: [suicidal_thoughts, harm_to_others, confusion, seizure, overdose]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [fever, head_injury, postpartum]

urgency:
  - when: >-
      (hallucinations or delusions or mania) and (fever or temperature >= 38 or head_injury
      or postpartum or suicidal_thoughts)
    level: emergency
    reason:
      en: In this situation a sudden change in thinking can be dangerous and needs care now.
      zh: 在这种情况下思维突然异常可能有危险，需要立即就医。
otherwise: urgent

causes:
  - name: {en: An episode of psychosis, zh: 精神病性发作}
    supported_by: [hallucinations, delusions, serious_mental_illness]
  - name: {en: Mania, zh: 躁狂发作}
    supported_by: [mania, insomnia]
  - name: {en: "The effect of alcohol, a drug or a medicine", zh: 酒精、毒品或药物的影响}
    supported_by: [alcohol_withdrawal, drug_use, new_medicine, steroid]

self_care:
  - en: Have a trusted person stay close, somewhere quiet, without arguing about what is real.
    zh: 请信任的人在安静的环境中陪伴，不要争辩真假。
  - en: Do not drive. Someone who drinks heavily needs medical help to stop safely.
    zh: 不要开车；长期大量饮酒的人需要在医生帮助下戒酒。

return_if:
  - {en: anyone's safety is at risk, zh: 本人或他人的安全受到威胁}
  - {en: "there is fever, a fit or confusion", zh: 发烧、抽搐或神志不清}
