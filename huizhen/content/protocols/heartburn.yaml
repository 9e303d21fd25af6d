# Model-written, not reviewed by a clinician.
name: {en: Heartburn and indigestion, zh: 烧心、消化不良}
complaints: [heartburn, indigestion, belching, bloating, hiccups]
specialist: gastroenterology
required: [age, duration]

questions:
  danger:
    text: {en: "With the indigestion, is there any of these?", zh: 胃部不适的同时，有没有以下情况？}
    any_of: [chest_pressure, cold_sweat, breathlessness, exertional_symptoms, vomiting_blood,
      black_stool]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [difficulty_swallowing, weight_loss, persistent_vomiting, not_responding_to_treatment,
      nsaid, heart_disease]

urgency:
  - when: >-
      chest_pressure or cold_sweat or breathlessness or exertional_symptoms
      or ((heartburn or indigestion) and (heart_disease or (diabetes and age >= 40))
      and not duration >= 21)
    level: urgent
    reason:
      en: Heart trouble can feel like indigestion and needs to be ruled out.
      zh: 心脏问题有时很像胃部不适，需要排除。
  - when: persistent_vomiting
    level: urgent
    reason: {en: Repeated vomiting needs a prompt check., zh: 反复呕吐，需要尽快就诊。}
  - when: difficulty_swallowing or weight_loss or anaemia or nsaid or (age >= 55 and duration >= 7)
    level: routine
    reason: {en: The gullet and stomach may need to be examined., zh: 可能需要检查食管和胃。}
  - when: duration >= 21 or not_responding_to_treatment or duration(hiccups) >= 3
    level: routine
    reason:
      en: It has lasted or kept coming back, so the cause should be looked for.
      zh: 症状持续不好或反复出现，需要查一查原因。
otherwise: self_care

causes:
  - name: {en: Acid reflux, zh: 胃食管反流}
    supported_by: [heartburn, worse_lying_down, worse_after_eating, pregnant]
  - name: {en: Simple indigestion or wind, zh: 功能性消化不良或胀气}
    supported_by: [indigestion, bloating, belching, hiccups, stress]
  - name:
      en: An inflamed stomach or an ulcer, often from H. pylori or painkillers
      zh: 胃炎或溃疡，常与幽门螺杆菌或止痛药有关
    supported_by: [upper_abdominal_pain, nsaid, night_pain, peptic_ulcer]

self_care:
  - en: Eat smaller meals slowly, and finish three hours before lying down.
    zh: 少食多餐，细嚼慢咽，睡前三小时不再进食。
  - en: Cut down on alcohol, coffee, fizzy drinks and rich or spicy food.
    zh: 少喝酒、咖啡和碳酸饮料，少吃油腻辛辣的食物。
  - {en: A pharmacist can suggest a remedy for short-term relief., zh: 可以请药师推荐短期缓解的药。}

return_if:
  - {en: "there is chest pressure, sweating or breathlessness", zh: 胸口有压迫感、出冷汗或气短}
  - {en: "there is blood in vomit, or stools are black or bloody", zh: 呕血，或大便发黑、带血}
  - en: food sticks, weight falls or it lasts three weeks
    zh: 吞咽发噎、体重下降，或持续三周不好
