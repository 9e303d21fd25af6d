# Model-written, not reviewed by a clinician.
name: {en: Nausea and vomiting, zh: 恶心、呕吐}
complaints: [vomiting, nausea]
specialist: gastroenterology
required: [age, duration]

questions:
  danger:
    text: {en: "With the sickness, is there any of these?", zh: 恶心或呕吐的同时，有没有以下情况？}
    any_of: [vomiting_blood, green_vomit, severe_abdominal_pain, severe_headache, confusion,
      chest_pain, cannot_pass_wind]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [unable_to_drink, reduced_urine, high_fever, diabetes, pregnant, new_medicine]

urgency:
  - when: >-
      green_vomit or severe_abdominal_pain or cannot_pass_wind or chest_pain
      or (severe_headache and not migraine) or (vomiting and abdominal_distension)
    level: urgent
    reason:
      en: With these signs, it may be more than a stomach upset.
      zh: 伴有这些表现，可能不只是肠胃不适。
  - when: >-
      dehydration or reduced_urine or unable_to_drink or (persistent_vomiting
      and not (diarrhoea and drinking_normally))
    level: urgent
    reason: {en: Too much fluid may be being lost., zh: 身体可能丢失了过多水分。}
  - when: >-
      vomiting and (diabetes or kidney_disease or adrenal_insufficiency or immunocompromised
      or chemotherapy or immunosuppressant or lithium or age >= 65 or elderly or age < 0.25
      or newborn or high_fever or temperature >= 39 or recent_surgery or (projectile_vomiting
      and (age < 1 or infant)))
    level: urgent
    reason:
      en: Vomiting is riskier at this age, with a high fever or with this medical background.
      zh: 在这个年龄、伴有高烧或有这类基础情况时，呕吐的风险更高。
  - when: duration(vomiting) >= 3 and not (duration(vomiting) >= 21 or pregnant or improving)
    level: urgent
    reason: {en: Vomiting for more than two days needs a check., zh: 呕吐超过两天，需要就诊。}
  - when: >-
      (duration(nausea) >= 7 and not pregnant) or duration(vomiting) >= 21 or new_medicine
      or weight_loss or (missed_period and not pregnant)
      or (pregnant and vomiting and not mild_symptoms)
    level: routine
    reason:
      en: A clinician should look for the cause and can offer relief.
      zh: 应请医生查找原因并帮助缓解。
otherwise: self_care

causes:
  - name: {en: A stomach bug (gastroenteritis), zh: 急性胃肠炎}
    supported_by: [vomiting, nausea, diarrhoea, sick_contact, fever]
  - name: {en: Something eaten or drunk, zh: 饮食不洁或饮酒过量}
    supported_by: [suspect_food, alcohol_binge]
  - name: {en: Pregnancy sickness, zh: 妊娠反应}
    supported_by: [pregnant, missed_period]
  - name: {en: A side effect of a medicine, zh: 药物副作用}
    supported_by: [new_medicine, opioid, chemotherapy, antibiotic]
  - name: {en: Migraine or an inner ear problem, zh: 偏头痛或内耳问题}
    supported_by: [migraine, vertigo]

self_care:
  - en: Take small sips every few minutes, ideally of oral rehydration solution. Keep breastfeeding a baby.
    zh: 每隔几分钟喝一小口，最好是口服补液盐；婴儿继续喂母乳。
  - {en: Try small amounts of plain food when hungry again., zh: 有胃口后，先少量吃些清淡的食物。}
  - en: If regular medicines will not stay down, ask a pharmacist or doctor the same day.
    zh: 如果常用的药吃了就吐，当天就要咨询药师或医生。

return_if:
  - {en: "drinks will not stay down, or there is much less urine", zh: 喝不进水，或尿量明显减少}
  - {en: "vomit is green, bloody or like coffee grounds", zh: 呕吐物呈绿色、带血或像咖啡渣}
  - en: there is severe pain in the tummy or head, or vomiting lasts over two days
    zh: 剧烈腹痛或头痛，或呕吐超过两天
