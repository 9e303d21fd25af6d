# Model-written, not reviewed by a clinician.
name: {en: Cough, zh: 咳嗽}
complaints: [cough, coughing_blood]
specialist: respiratory
required: [age, duration]

questions:
  danger:
    text: {en: "With the cough, is there any of these?", zh: 咳嗽的同时，有没有以下情况？}
    any_of: [breathlessness, coughing_blood, fast_breathing, stridor, cyanosis, confusion]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [high_fever, pleuritic_pain, wheeze, weight_loss, night_sweats, lung_disease,
      immunocompromised]

urgency:
  - when: breathlessness and not duration(cough) >= 21 and not (asthma and mild_symptoms)
    level: urgent
    reason:
      en: A new cough with breathlessness needs the chest listened to.
      zh: 新出现的咳嗽伴气短，需要医生听诊肺部。
  - when: >-
      fast_breathing or retractions or stridor or crackles or reduced_breath_sounds
      or oxygen_saturation < 95 or (respiratory_rate >= 24 and age >= 12)
    level: urgent
    reason:
      en: These signs suggest that the airways or lungs are affected.
      zh: 这些表现提示气道或肺部可能受累。
  - when: coughing_blood
    level: urgent
    reason: {en: Coughing up blood always needs a prompt check., zh: 咳血都需要尽快检查。}
  - when: >-
      pleuritic_pain
      or (
        (fever or temperature >= 38)
        and (chest_pain or rigors or age >= 65 or elderly or (heart_rate > 100 and age >= 12))
      )
      or (
        (high_fever or temperature >= 39) and (coloured_sputum or duration(fever) >= 3) and not improving
      )
    level: urgent
    reason:
      en: This could be pneumonia, which needs examination and treatment.
      zh: 有可能是肺炎，需要检查和治疗。
  - when: >-
      (copd or lung_disease or heart_failure)
      and (fever or temperature >= 38 or coloured_sputum or worsening)
    level: urgent
    reason:
      en: A chest infection can quickly worsen a long-term heart or lung condition.
      zh: 呼吸道感染可能使原有的心肺疾病很快加重。
  - when: immunocompromised or chemotherapy or immunosuppressant
    level: urgent
    reason:
      en: With weakened immunity, an infection can get worse quickly.
      zh: 免疫力低下时，感染可能很快加重。
  - when: age < 0.25 or newborn or whooping_cough or (barking_cough and (age < 1 or infant))
    level: urgent
    reason:
      en: This kind of cough, or any cough in a very young baby, should be seen within a day.
      zh: 这类咳嗽，或小婴儿的任何咳嗽，应在一天内就诊。
  - when: duration(cough) >= 21 or weight_loss or night_sweats
    level: routine
    reason:
      en: A cough lasting three weeks, or with weight loss or night sweats, needs tests.
      zh: 咳嗽满三周，或伴有消瘦、盗汗，需要做检查。
  - when: >-
      wheeze or copd or lung_disease or ace_inhibitor
      or (
        (high_fever or temperature >= 39 or ((fever or temperature >= 38) and coloured_sputum))
        and not improving
      )
    level: routine
    reason:
      en: A clinician should check whether this cough needs its own treatment.
      zh: 应请医生看看这次咳嗽是否需要专门治疗。
otherwise: self_care

causes:
  - name: {en: A viral cold or bronchitis, zh: 感冒或急性支气管炎}
    supported_by: [cough, runny_nose, sore_throat, productive_cough, common_cold]
    opposed_by: [weight_loss, coughing_blood]
  - name: {en: Pneumonia, zh: 肺炎}
    supported_by: [high_fever, rigors, pleuritic_pain, breathlessness, crackles]
  - name: {en: Asthma, zh: 哮喘}
    supported_by: [wheeze, night_cough, asthma]
    opposed_by: [fever]
  - name:
      en: Irritation from the nose, acid reflux or a medicine
      zh: 鼻涕倒流、胃酸反流或药物引起的咳嗽
    supported_by: [postnasal_drip, heartburn, ace_inhibitor]
    opposed_by: [fever]
  - name: {en: Croup, zh: 急性喉炎}
    supported_by: [barking_cough, stridor]
    only_if: not age >= 12
  - name:
      en: Tuberculosis or another lung disease that needs an X-ray
      zh: 肺结核或其他需要拍片排查的肺部疾病
    supported_by: [coughing_blood, weight_loss, night_sweats]

self_care:
  - en: Rest, drink enough and keep away from smoke. A cough after a cold can take three weeks to go.
    zh: 多休息，喝足水，远离烟雾。感冒后的咳嗽可能要三周才好。
  - en: Honey in warm water can soothe it, but never give honey to a baby under one.
    zh: 温蜂蜜水可以缓解咳嗽，但一岁以下的婴儿不能吃蜂蜜。
  - en: Ask a pharmacist before using cough remedies, above all for a child.
    zh: 用止咳药前先问药师，给孩子用更要先问。

return_if:
  - {en: breathing becomes hard or fast, zh: 呼吸费力或变快}
  - {en: there is chest pain or blood in the phlegm, zh: 出现胸痛或痰中带血}
  - en: a fever is high or comes back, or the cough lasts three weeks
    zh: 高烧、退烧后又烧起来，或咳嗽满三周
