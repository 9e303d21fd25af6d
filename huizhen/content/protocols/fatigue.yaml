# Model-written, not reviewed by a clinician.
name: {en: Tiredness and feeling run down, zh: 乏力、周身不适}
complaints: [fatigue, weakness, malaise, body_aches, poor_appetite, pallor, cold_intolerance, sleepiness]
specialist: internal_medicine
required: [age, duration]

questions:
  danger:
    text: {en: "With the tiredness, is there any of these?", zh: 乏力的同时，有没有以下情况？}
    any_of: [chest_pain, breathlessness, black_stool, confusion, fainting, very_unwell]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [weight_loss, thirst, night_sweats, pallor, low_mood, snoring, bruising]

urgency:
  - when: >-
      chest_pain or fainting or very_unwell or (breathlessness
      and not (exertional_breathlessness or duration >= 14 or asthma)) or (bruising
      and (pallor or fever or temperature >= 38)) or adrenal_insufficiency
      or ((age >= 65 or elderly) and weakness and not duration >= 7) or (body_aches and dark_urine)
    level: urgent
    reason:
      en: Tiredness with these signs can mean an illness that needs prompt tests.
      zh: 乏力伴有这些表现，可能有需要尽快检查的疾病。
  - when: >-
      duration >= 21
      or (duration >= 14 and not (common_cold or runny_nose or blocked_nose or sore_throat or cough))
      or weight_loss
      or (thirst and not (fever or temperature >= 38))
      or night_sweats
      or (pallor and not (vomiting or diarrhoea))
      or (
        cold_intolerance
        and not (
          common_cold or runny_nose or blocked_nose or sore_throat or cough or fever
          or temperature >= 38
        )
      )
      or low_mood or snoring or bruising or heavy_periods or breathlessness
    level: routine
    reason:
      en: A visit and simple blood tests can look for the cause.
      zh: 就诊并做些简单的血液检查，有助于找到原因。
otherwise: self_care

causes:
  - name: {en: "Poor sleep, stress or low mood", zh: 睡眠不足、压力或情绪低落}
    supported_by: [fatigue, insomnia, stress, low_mood]
    opposed_by: [fever, weight_loss]
  - name: {en: "A viral infection, or recovery from one", zh: 病毒感染或病后恢复期}
    supported_by: [body_aches, fever, recent_infection, sore_throat, malaise]
  - name: {en: Anaemia, zh: 贫血}
    supported_by: [pallor, heavy_periods, exertional_breathlessness, anaemia]
  - name: {en: An underactive thyroid, zh: 甲状腺功能减退}
    supported_by: [cold_intolerance, weight_gain, dry_skin]
  - name: {en: Sleep apnoea, zh: 睡眠呼吸暂停}
    supported_by: [snoring]

self_care:
  - en: Keep regular hours for sleep and meals, and build activity up gradually.
    zh: 规律作息和饮食，循序渐进地增加活动。
  - en: Drink enough water, and go easy on alcohol and caffeine.
    zh: 喝足水，少喝酒和含咖啡因的饮料。

return_if:
  - {en: "there is chest pain, breathlessness or fainting", zh: 出现胸痛、气短或晕倒}
  - en: it lasts three weeks, or there is weight loss or a lasting fever
    zh: 持续三周不好，或伴有消瘦、持续发烧
