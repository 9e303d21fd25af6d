# Model-written, not reviewed by a clinician.
name: {en: Constipation or a change in bowel habit, zh: 便秘、排便习惯改变}
complaints: [constipation, bowel_habit_change]
specialist: gastroenterology
required: [age, duration]

questions:
  danger:
    text:
      en: With the bowel trouble, is there any of these?
      zh: 排便不正常的同时，有没有以下情况？
    any_of: [cannot_pass_wind, vomiting, severe_abdominal_pain, abdominal_distension,
      urinary_retention, leg_weakness]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [blood_in_stool, weight_loss, not_responding_to_treatment, new_medicine]

urgency:
  - when: >-
      cannot_pass_wind or vomiting or severe_abdominal_pain or abdominal_distension
      or urinary_retention or leg_weakness or age < 0.25 or newborn
    level: urgent
    reason:
      en: A blockage or a nerve problem needs to be ruled out.
      zh: 需要排除肠梗阻或神经方面的问题。
  - when: >-
      bowel_habit_change or weight_loss or anaemia or (blood_in_stool and not blood_on_wiping)
      or (duration >= 21 and age >= 40)
    level: routine
    reason:
      en: A lasting change in the bowels, bleeding or weight loss needs tests.
      zh: 排便习惯持续改变、便血或消瘦，需要做检查。
  - when: >-
      not_responding_to_treatment or new_medicine or opioid or duration >= 21 or bowel_incontinence
    level: routine
    reason:
      en: A clinician can review the cause and choose a treatment.
      zh: 可以请医生查看原因并选择治疗方法。
otherwise: self_care

causes:
  - name: {en: "Too little fibre, fluid or activity", zh: 膳食纤维、饮水或活动不足}
    supported_by: [constipation, immobility, pregnant]
  - name: {en: A side effect of a medicine, zh: 药物副作用}
    supported_by: [opioid, new_medicine, antidepressant]
  - name: {en: Irritable bowel, zh: 肠易激综合征}
    supported_by: [bloating, abdominal_cramps, recurrent]
    opposed_by: [weight_loss]
  - name: {en: A polyp or growth in the bowel, zh: 肠道息肉或肿瘤}
    supported_by: [weight_loss, blood_in_stool, bowel_habit_change]
    only_if: not age < 40

self_care:
  - en: From weaning onwards, add fruit, vegetables and whole grains gradually, with enough to drink.
    zh: 添加辅食后的孩子和成人，可逐步多吃蔬果、全谷物，并喝足水。
  - en: Stay active, and allow unhurried toilet time after a meal.
    zh: 多活动，饭后留出时间从容如厕。
  - {en: A pharmacist can advise on a gentle laxative., zh: 可以请药师推荐温和的通便药。}

return_if:
  - {en: "the tummy swells, with vomiting or no wind passed", zh: 肚子胀大，伴有呕吐或不排气}
  - {en: "there is severe pain, bleeding or weight loss", zh: 出现剧烈腹痛、便血或体重下降}
