# Model-written, not reviewed by a clinician.
name: {en: Urinary symptoms, zh: 排尿不适}
complaints: [painful_urination, urinary_frequency, urinary_urgency, blood_in_urine, cloudy_urine,
  foamy_urine, weak_stream, urinary_incontinence, night_urination, urinary_retention]
specialist: urology_kidney
required: [age, sex, duration]

questions:
  danger:
    text:
      en: With the urine trouble, is there any of these?
      zh: 排尿不适的同时，有没有以下情况？
    any_of: [fever, flank_pain, vomiting, urinary_retention, confusion, saddle_numbness]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [blood_in_urine, pregnant, diabetes, immunocompromised, urinary_catheter, thirst]

urgency:
  - when: fever or temperature >= 38 or chills or flank_pain or vomiting
    level: urgent
    reason: {en: An infection may have reached the kidneys., zh: 感染可能已累及肾脏。}
  - when: urinary_retention
    level: urgent
    reason: {en: A bladder that will not empty needs prompt relief., zh: 尿排不出来，需要尽快处理。}
  - when: >-
      (painful_urination or cloudy_urine or urinary_urgency) and not duration >= 21 and (pregnant
      or (male and not (penile_discharge or unprotected_sex)) or age < 12 or child or infant
      or age >= 65 or elderly or diabetes or immunocompromised or chemotherapy or immunosuppressant
      or kidney_disease or urinary_catheter)
    level: urgent
    reason:
      en: In this situation a urine infection should be tested for and treated without delay.
      zh: 在这种情况下，尿路感染应及时化验和治疗。
  - when: >-
      painful_urination and (urinary_frequency or urinary_urgency)
      and not (duration >= 21 or mild_symptoms)
    level: urgent
    reason:
      en: This is likely to be a bladder infection, and early treatment eases it and protects the kidneys.
      zh: 很可能是膀胱感染，及早治疗能缓解症状、保护肾脏。
  - when: >-
      (blood_in_urine and (painful_urination or anticoagulant or bleeding_disorder or age < 12
      or child or infant or injury or not duration >= 7)) or (foamy_urine
      and (facial_swelling or leg_swelling))
    level: urgent
    reason: {en: The urine and kidneys should be tested soon., zh: 应尽快检查尿液和肾功能。}
  - when: thirst and (weight_loss or age < 12 or child or infant or not duration >= 14)
    level: urgent
    reason:
      en: Thirst with frequent urine needs a blood sugar test soon.
      zh: 口渴又多尿，需要尽快查血糖。
otherwise: routine

causes:
  - name: {en: A bladder infection (cystitis), zh: 膀胱炎（尿路感染）}
    supported_by: [painful_urination, urinary_frequency, urinary_urgency, cloudy_urine]
  - name: {en: A kidney infection, zh: 肾盂肾炎}
    supported_by: [fever, flank_pain, rigors]
  - name: {en: An enlarged prostate, zh: 前列腺增生}
    supported_by: [weak_stream, night_urination, enlarged_prostate]
    only_if: male and not age < 40
  - name: {en: An overactive bladder or weak pelvic floor, zh: 膀胱过度活动或盆底肌松弛}
    supported_by: [urinary_incontinence, urinary_urgency]
    opposed_by: [painful_urination]
  - name: {en: A sexually transmitted infection, zh: 性传播感染}
    supported_by: [penile_discharge, unprotected_sex, vaginal_discharge]
  - name:
      en: A stone or another cause of bleeding in the urinary tract
      zh: 结石或其他泌尿道出血原因
    supported_by: [blood_in_urine, kidney_stones]

self_care:
  - en: Drink the usual amount of water, do not hold urine in, and cut down on coffee and alcohol.
    zh: 正常喝水，不要憋尿，少喝咖啡和酒。
  - en: Do not use leftover antibiotics, as they can hide the infection on a urine test.
    zh: 不要自行吃剩下的抗生素，以免影响尿检结果。

return_if:
  - {en: "there is fever, shivering, vomiting or pain in the side", zh: 出现发烧、寒战、呕吐或腰痛}
  - {en: "urine will not come, or has clots in it", zh: 尿不出来，或尿里有血块}
