# Model-written, not reviewed by a clinician.
name: {en: Palpitations or an unusual pulse, zh: 心悸、脉搏异常}
complaints: [palpitations, slow_heartbeat, heart_rate]
only_if: >-
  (palpitations and not ((fever or temperature >= 38) and not irregular_heartbeat))
  or slow_heartbeat or (age >= 12 and (heart_rate < 45 or (heart_rate > 110
  and not (fever or temperature >= 38))))
specialist: cardiology
required: [age, duration]

questions:
  danger:
    text:
      en: With the change in heartbeat, is there any of these?
      zh: 心跳异常的同时，有没有以下情况？
    any_of: [chest_pain, breathlessness, fainting, near_fainting, confusion]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [irregular_heartbeat, exertional_symptoms, dizziness, heart_disease, pregnant]

urgency:
  - when: >-
      chest_pain or fainting or near_fainting or ((breathlessness or dizziness)
      and not panic_attack)
    level: urgent
    reason:
      en: The heart rhythm may be affecting the circulation.
      zh: 心律问题可能已影响血液循环。
  - when: >-
      heart_disease or exertional_symptoms or pregnant or (irregular_heartbeat
      and not (age < 40 or duration >= 21)) or (not age < 12
      and (heart_rate >= 120 or heart_rate < 45))
    level: urgent
    reason: {en: An ECG is needed soon to look at the rhythm., zh: 需要尽快做心电图，查看心律。}
otherwise: routine

causes:
  - name:
      en: Extra beats from stress, caffeine, alcohol or poor sleep
      zh: 压力、咖啡因、饮酒或睡眠不足引起的早搏
    supported_by: [palpitations, stress, insomnia, alcohol_binge]
    opposed_by: [fainting]
  - name: {en: Anxiety, zh: 焦虑}
    supported_by: [anxiety, panic_attack]
  - name: {en: A rhythm problem such as atrial fibrillation, zh: 房颤等心律失常}
    supported_by: [irregular_heartbeat, sudden_onset, atrial_fibrillation, slow_heartbeat]
  - name: {en: An overactive thyroid, zh: 甲状腺功能亢进}
    supported_by: [weight_loss, heat_intolerance, tremor]
  - name: {en: Anaemia, zh: 贫血}
    supported_by: [pallor, heavy_periods, anaemia]

self_care:
  - en: Cut down on coffee, strong tea, energy drinks, alcohol and tobacco.
    zh: 少喝咖啡、浓茶、功能饮料和酒，少吸烟。
  - en: When it happens, sit down, count the pulse for a minute and note whether it is regular.
    zh: 发作时坐下，数一分钟脉搏，记下是否整齐。

return_if:
  - {en: "there is chest pain, breathlessness or fainting", zh: 出现胸痛、气短或晕倒}
  - {en: the heart keeps racing at rest and does not settle, zh: 休息后心跳仍然很快，慢不下来}
