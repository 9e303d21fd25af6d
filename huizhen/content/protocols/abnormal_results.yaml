# Model-written, not reviewed by a clinician.
name: {en: Abnormal blood results, zh: 化验结果异常}
complaints: [potassium, sodium, calcium, creatinine, haemoglobin, platelets, white_cells, neutrophils, inr, alt,
  bilirubin, bicarbonate, lactate, abnormal_result]
only_if: >-
  abnormal_result or potassium < 3.5 or potassium > 5.5 or sodium < 133 or sodium > 147 or calcium < 2.05
  or calcium > 2.65 or creatinine > 115 or haemoglobin < 110 or haemoglobin > 185 or platelets < 140
  or platelets > 500 or white_cells < 3 or white_cells > 15 or neutrophils < 1.5 or inr > 3.5 or alt > 60
  or bilirubin > 34 or bicarbonate < 20 or lactate > 2
needs_no_history: [abnormal_result]
specialist: internal_medicine
required: [age]

questions:
  danger:
    text: {en: "Along with the result, is there any of these?", zh: 除了化验异常，有没有以下情况？}
    any_of: [chest_pain, breathlessness, palpitations, confusion, fainting, black_stool]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [critical_result, fever, bruising, reduced_urine, jaundice, vomiting, kidney_disease]
  potassium:
    text: {en: "What was the potassium (K), if it was measured?", zh: 如果查了血钾（K），结果是多少？}
    fills: potassium
    only_if: kidney_disease or dialysis or diuretic or ace_inhibitor
    brackets:
      - {label: {en: 3.5 to 5.5 mmol/L, zh: 3.5–5.5 mmol/L}, value: 3.5, upper: 5.5}
      - {label: {en: 5.6 to 6.4, zh: 5.6–6.4}, value: 5.6, upper: 6.4}
      - {label: {en: 6.5 or more, zh: 6.5 及以上}, value: 6.5, upper: 9}
      - {label: {en: 3 to 3.4, zh: 3–3.4}, value: 3, upper: 3.4}
      - {label: {en: 2.6 to 2.9, zh: 2.6–2.9}, value: 2.6, upper: 2.9}
      - {label: {en: 2.5 or less, zh: 2.5 及以下}, value: 1.5, upper: 2.5}

urgency:
  - when: >-
      chest_pain or (breathlessness and not exertional_breathlessness) or palpitations or fainting
      or fever or temperature >= 38 or bruising or reduced_urine or jaundice or vomiting
    level: urgent
    reason:
      en: An abnormal result with these symptoms needs prompt review.
      zh: 化验异常又有这些症状，需要尽快就诊。
  - when: >-
      potassium < 3 or potassium >= 6 or sodium < 130 or sodium > 150 or calcium < 1.9
      or calcium >= 3 or bicarbonate < 18 or lactate > 2
      or (creatinine >= 200 and not kidney_disease)
    level: urgent
    reason:
      en: The body's salts or kidney results are far enough out to need repeating within a day.
      zh: 电解质或肾功能指标偏离较多，需要在一天内复查。
  - when: >-
      haemoglobin < 80 or platelets < 50 or neutrophils < 1 or white_cells < 2 or white_cells > 30
      or inr >= 5 or alt >= 400 or (bilirubin >= 50 and not (age < 0.25 or newborn))
    level: urgent
    reason:
      en: This blood count, clotting or liver result needs a clinician's attention within a day.
      zh: 这项血常规、凝血或肝功能结果，需要在一天内请医生处理。
otherwise: routine

causes: [anaemia, kidney, hepatitis, salts, blood, medicine]

self_care:
  - medicine_list
  - en: Do not start supplements or change medicines because of one result.
    zh: 不要因为一次化验结果就自行吃补剂或调整用药。

return_if:
  - chest_pain
  - hard_breathing
  - fainting
  - confusion
  - {en: there is bleeding or marked weakness, zh: 出血或明显无力}
  - new_fever
  - lasting_fever
  - rising_fever
