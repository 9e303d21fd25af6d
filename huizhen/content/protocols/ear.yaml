# Model-written, not reviewed by a clinician.
name: {en: Ear problems, zh: 耳部不适}
complaints: [ear_pain, ear_discharge, ear_fullness, itchy_ear, hearing_loss, tinnitus, ear_pulling,
  bulging_eardrum, object_in_ear_or_nose, swelling_behind_ear]
specialist: ent_eye
required: [age, duration]

questions:
  danger:
    text:
      en: With the ear trouble, is there any of these?
      zh: 耳朵不舒服的同时，有没有以下情况？
    any_of: [swelling_behind_ear, sudden_hearing_loss, facial_droop, neck_stiffness,
      severe_headache, head_injury]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [fever, ear_discharge, hearing_loss, vertigo, diabetes, object_in_ear_or_nose]

urgency:
  - when: >-
      swelling_behind_ear or facial_droop or neck_stiffness or severe_headache or head_injury
      or ((ear_pain or ear_discharge) and (vertigo or diabetes or immunocompromised or chemotherapy
      or immunosuppressant))
    level: urgent
    reason: {en: The problem may reach beyond the ear., zh: 问题可能已不限于耳朵。}
  - when: sudden_hearing_loss or (hearing_loss and sudden_onset and not ear_pain)
    level: urgent
    reason:
      en: Sudden hearing loss responds best to treatment in the first days.
      zh: 突发听力下降，头几天内治疗效果最好。
  - when: >-
      ((ear_pain or ear_pulling or bulging_eardrum) and (fever or temperature >= 38 or age < 0.5))
      or (ear_discharge and (fever or temperature >= 38)) or (ear_pain
      and (severe_pain or severity >= 8))
    level: urgent
    reason:
      en: The ear may be infected and should be looked at within a day.
      zh: 耳朵可能有感染，应在一天内检查。
  - when: object_in_ear_or_nose
    level: urgent
    reason:
      en: An object in the ear or nose should be removed by a clinician, and a battery at once.
      zh: 耳鼻异物应由医生取出，如果是电池须立即就医。
  - when: >-
      ear_discharge or hearing_loss or bulging_eardrum or vertigo or duration(ear_pain) >= 3
      or (ear_pain and (itchy_ear or age < 2)) or duration(tinnitus) >= 3 or duration >= 21
      or recurrent
    level: routine
    reason:
      en: The ear should be looked at, and perhaps the hearing tested.
      zh: 应检查耳朵，必要时测听力。
otherwise: self_care

causes:
  - name: {en: A middle ear infection, zh: 中耳炎}
    supported_by: [ear_pain, fever, ear_pulling, bulging_eardrum]
  - name: {en: An ear canal infection, zh: 外耳道炎}
    supported_by: [itchy_ear, ear_discharge]
  - name: {en: "Wax, or a blocked tube after a cold", zh: 耳垢堵塞或感冒后咽鼓管不通}
    supported_by: [ear_fullness, blocked_nose, hearing_loss]
  - name: {en: An inner ear problem, zh: 内耳问题}
    supported_by: [tinnitus, sudden_hearing_loss, vertigo]

self_care:
  - en: Keep the ear dry, and put nothing in it, including cotton buds.
    zh: 保持耳道干燥，不要掏耳朵，也不要用棉签。
  - en: A pharmacist can suggest pain relief that suits the age, any pregnancy and other medicines.
    zh: 需要止痛药时，请药师根据年龄、是否怀孕和正在用的药来推荐。

return_if:
  - {en: "there is swelling behind the ear, fever or discharge", zh: 耳后红肿、发烧或耳朵流脓}
  - {en: hearing drops suddenly or the room spins, zh: 听力突然下降或感到天旋地转}
  - {en: the pain lasts more than three days, zh: 耳痛超过三天}
