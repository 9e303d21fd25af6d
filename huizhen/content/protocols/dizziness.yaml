# Model-written, not reviewed by a clinician.
name: {en: Dizziness, zh: 头晕}
complaints: [dizziness, low_blood_pressure]
specialist: neurology
required: [age, duration]

questions:
  danger:
    text: {en: "With the dizziness, is there any of these?", zh: 头晕的同时，有没有以下情况？}
    any_of: [one_sided_weakness, speech_difficulty, double_vision, unsteadiness, severe_headache,
      chest_pain, black_stool]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [vertigo, hearing_loss, persistent_vomiting, palpitations, fainting, recurrent,
      new_medicine]

urgency:
  - when: >-
      double_vision or severe_headache or chest_pain or fainting
      or (unsteadiness and not positional_dizziness) or (palpitations and not anxiety)
    level: urgent
    reason:
      en: With these signs, a cause in the brain or heart needs to be ruled out.
      zh: 伴有这些表现时，需要排除脑或心脏方面的原因。
  - when: >-
      (hearing_loss and not recurrent) or persistent_vomiting or dehydration or reduced_urine
      or unable_to_drink or low_blood_pressure or (systolic < 90 and age >= 12)
    level: urgent
    reason:
      en: Dizziness with hearing loss, fluid loss or low blood pressure needs early treatment.
      zh: 头晕伴听力下降、脱水或低血压，需要及早处理。
  - when: >-
      vertigo and not (positional_dizziness or recurrent)
      and (age >= 65 or elderly or hypertension or diabetes or heart_disease)
    level: urgent
    reason:
      en: New, lasting spinning in someone at risk of stroke should be examined promptly.
      zh: 有中风危险因素的人新出现持续眩晕，应尽快检查。
  - when: >-
      vertigo or positional_dizziness or recurrent or duration(dizziness) >= 7 or new_medicine
      or age >= 65 or elderly or pregnant or hypertension or diabetes or pallor
    level: routine
    reason:
      en: An examination can find the cause, and most causes can be treated.
      zh: 检查有助于找到原因，多数都能治疗。
otherwise: self_care

causes:
  - name:
      en: Light-headedness from tiredness, too little fluid or standing up quickly
      zh: 疲劳、喝水少或起身太快引起的头晕
    supported_by: [dizziness, dizzy_on_standing, fatigue, insomnia, dehydration]
    opposed_by: [vertigo]
  - name:
      en: Loose crystals in the inner ear (positional vertigo)
      zh: 耳石症（良性阵发性位置性眩晕）
    supported_by: [positional_dizziness, vertigo]
    opposed_by: [hearing_loss]
  - name: {en: An inflamed balance nerve (vestibular neuritis), zh: 前庭神经炎}
    supported_by: [vertigo, recent_infection, vomiting]
    only_if: vertigo
  - name: {en: Ménière's disease, zh: 梅尼埃病}
    supported_by: [tinnitus, hearing_loss, ear_fullness]
    only_if: vertigo
  - name: {en: Anaemia or a side effect of a medicine, zh: 贫血或药物副作用}
    supported_by: [pallor, heavy_periods, new_medicine, diuretic]

self_care:
  - en: Sit or lie down until it passes, then get up slowly. Eat and drink regularly.
    zh: 头晕时先坐下或躺下，缓解后慢慢起身；按时吃饭喝水。
  - {en: Do not drive or climb ladders while dizzy., zh: 头晕期间不要开车或登高。}

return_if:
  - en: the face droops, an arm or leg goes weak, or speech is slurred
    zh: 出现口角歪斜、手脚无力或说话不清
  - en: walking is impossible, vision is double or hearing drops suddenly
    zh: 走不了路、看东西重影或听力突然下降
  - {en: "there is chest pain, breathlessness or fainting", zh: 出现胸痛、气短或晕倒}
