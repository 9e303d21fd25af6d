# Model-written, not reviewed by a clinician.
name: {en: Leg pain or swelling, zh: 腿痛、腿肿}
complaints: [leg_swelling, leg_pain, varicose_veins, muscle_cramps, cold_limb]
specialist: cardiology
required: [age, duration]

questions:
  danger:
    text: {en: "With the leg trouble, is there any of these?", zh: 腿不舒服的同时，有没有以下情况？}
    any_of: [one_leg_swelling, breathlessness, chest_pain, cold_limb, spreading_redness, fever]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [immobility, recent_surgery, previous_clot, claudication, heart_disease, reduced_urine,
      dark_urine]

urgency:
  - when: >-
      (one_leg_swelling and not (sprain or insect_bite)) or ((calf_pain or leg_swelling)
      and (immobility or recent_surgery or previous_clot or cancer or oestrogen or postpartum
      or skin_warmth)) or (calf_pain and (swelling or leg_swelling or pregnant))
    level: urgent
    reason:
      en: A clot in a leg vein needs to be ruled out today.
      zh: 需要今天就排除腿部静脉血栓。
  - when: >-
      breathlessness or chest_pain or cold_limb or reduced_urine or dark_urine or (leg_swelling
      and (heart_disease or kidney_disease or foamy_urine or facial_swelling))
    level: urgent
    reason:
      en: The heart, kidneys or circulation need a prompt check.
      zh: 需要尽快检查心脏、肾脏或血液循环。
  - when: >-
      spreading_redness or ((fever or temperature >= 38)
      and not (common_cold or runny_nose or blocked_nose or sore_throat or cough))
      or ((severe_pain or severity >= 8) and not muscle_cramps)
    level: urgent
    reason:
      en: An infection or another cause that needs treatment is possible.
      zh: 可能有感染或其他需要治疗的原因。
  - when: >-
      (leg_swelling and not (sprain or insect_bite)) or claudication or varicose_veins
      or duration >= 21 or diuretic
    level: routine
    reason:
      en: The circulation, and perhaps the blood, should be checked.
      zh: 应检查血液循环，必要时验血。
otherwise: self_care

causes:
  - name: {en: Muscle strain or cramp, zh: 肌肉劳损或抽筋}
    supported_by: [leg_pain, muscle_cramps, worse_on_movement]
    opposed_by: [one_leg_swelling]
  - name: {en: Weak leg veins or fluid retention, zh: 下肢静脉回流不畅或水肿}
    supported_by: [leg_swelling, varicose_veins]
  - name: {en: A clot in a deep vein (DVT), zh: 深静脉血栓}
    supported_by: [one_leg_swelling, immobility, recent_surgery, previous_clot]
  - name: {en: A heart or kidney problem, zh: 心脏或肾脏疾病}
    supported_by: [orthopnoea, heart_failure, kidney_disease, foamy_urine]
  - name: {en: Narrowed leg arteries, zh: 下肢动脉狭窄}
    supported_by: [claudication, cold_limb]

self_care:
  - en: Avoid sitting or standing still for long. Stretch gently for cramp.
    zh: 避免久坐久站；抽筋时轻轻拉伸。
  - en: Raise swollen legs when resting, and do not massage a swollen, painful calf.
    zh: 腿肿时休息可抬高双腿；小腿又肿又痛时不要按摩。

return_if:
  - {en: "one leg becomes swollen, warm or red", zh: 一条腿肿胀、发热或发红}
  - {en: "a foot turns cold, pale or numb", zh: 一只脚发凉、发白或麻木}
  - {en: "there is chest pain, breathlessness or fainting", zh: 出现胸痛、气短或晕倒}
