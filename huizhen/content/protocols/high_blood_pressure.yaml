# Model-written, not reviewed by a clinician.
name: {en: High blood pressure, zh: 血压升高}
complaints: [very_high_blood_pressure, systolic, diastolic, raised_blood_pressure]
only_if: >-
  raised_blood_pressure or very_high_blood_pressure or systolic >= 160 or diastolic >= 100
  or (
    (systolic >= 140 or diastolic >= 90)
    and (
      pregnant or postpartum
      or not (
        fever or temperature >= 38 or common_cold or runny_nose or blocked_nose or sore_throat or cough
        or injury or back_pain
      )
    )
  )
needs_no_history: [raised_blood_pressure]
specialist: cardiology
required: [age]

questions:
  danger:
    text: {en: "With the high reading, is there any of these?", zh: 血压高的同时，有没有以下情况？}
    any_of: [chest_pain, breathlessness, severe_headache, blurred_vision, confusion,
      one_sided_weakness]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [pregnant, postpartum, reduced_urine, blood_in_urine, palpitations]
  reading:
    text: {en: "What was the upper number?", zh: 高压（收缩压）是多少？}
    fills: systolic
    brackets:
      - {label: {en: Below 140, zh: 低于 140}, value: 100, upper: 139}
      - {label: {en: 140 to 159, zh: 140–159}, value: 140, upper: 159}
      - {label: {en: 160 to 179, zh: 160–179}, value: 160, upper: 179}
      - {label: {en: 180 or more, zh: 180 及以上}, value: 180, upper: 199}

urgency:
  - when: >-
      chest_pain or breathlessness or severe_headache or blurred_vision or reduced_urine
      or blood_in_urine or palpitations
    level: urgent
    reason:
      en: These symptoms with high blood pressure can mean that an organ is under strain.
      zh: 血压高又有这些症状，提示脏器可能受到影响。
  - when: systolic >= 180 or diastolic >= 120 or very_high_blood_pressure
    level: urgent
    reason:
      en: A reading this high should be checked within a day, even with no symptoms.
      zh: 血压这么高，即使没有症状也应在一天内就诊。
  - when: &preeclampsia pregnant or postpartum
    level: urgent
    reason:
      en: High blood pressure in or just after pregnancy can be pre-eclampsia.
      zh: 孕期或产后血压升高，可能是子痫前期。
otherwise: routine

causes:
  - hypertension
  - passing_rise
  - missed
  - medicine
  - kidney
  - apnoea
  - organ_strain
  - {use: preeclampsia, feared_if: *preeclampsia}

self_care:
  - en: >-
      Sit quietly for five minutes and measure again. Record morning and evening readings for a
      week.
    zh: 静坐五分钟后再量一次；连续一周记录早晚血压。
  - en: Eat less salt. Ask the prescriber before any change to medicines.
    zh: 少吃盐。调整任何药物前先问开药医生。

return_if:
  - en: a repeat reading reaches 180 (upper) or 120 (lower)
    zh: 复测高压达到 180 或低压达到 120
    when: not (pregnant or postpartum or age < 12 or ((child or infant) and not age >= 12))
  - en: a repeat reading reaches 140 (upper) or 90 (lower)
    zh: 复测高压达到 140 或低压达到 90
    when: pregnant or postpartum
  - chest_pain
  - hard_breathing
  - severe_headache
  - sight_change
  - stroke_signs
