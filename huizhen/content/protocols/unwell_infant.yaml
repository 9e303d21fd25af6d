# Model-written, not reviewed by a clinician.
name: {en: An unsettled or unwell baby, zh: 婴幼儿哭闹、不适}
complaints: [poor_feeding, irritability, floppy, weak_cry, drawing_up_legs, bulging_fontanelle, nappy_rash,
  posseting]
only_if: >-
  not age >= 5 and (age < 5 or infant or child or poor_feeding or nappy_rash or floppy
  or inconsolable_crying)
specialist: paediatrics
required: [age, duration]

questions:
  danger:
    text: {en: "Does the child have any of these?", zh: 孩子有没有以下情况？}
    any_of: [floppy, drowsiness, retractions, cyanosis, green_vomit, bulging_fontanelle,
      non_blanching_rash]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [fever, reduced_urine, poor_feeding, inconsolable_crying, projectile_vomiting,
      blood_in_stool]

urgency:
  - when: >-
      floppy or drowsiness or retractions or weak_cry or bulging_fontanelle or inconsolable_crying
      or blood_in_stool or projectile_vomiting or (drawing_up_legs and (vomiting or pallor))
    level: urgent
    reason:
      en: In a young child these signs need a prompt examination.
      zh: 婴幼儿有这些表现，需要尽快检查。
  - when: >-
      dehydration or reduced_urine or unable_to_drink or (poor_feeding
      and (age < 1 or infant or fever or temperature >= 38) and not drinking_normally)
      or ((fever or temperature >= 38) and (age < 1 or infant)) or ((age < 0.25 or newborn)
      and premature_birth)
    level: urgent
    reason:
      en: Babies who feed poorly or have a fever can become ill quickly.
      zh: 婴儿吃奶差或发烧时，病情可能变化很快。
  - when: >-
      (poor_feeding and not (common_cold or runny_nose or blocked_nose or sore_throat or cough))
      or (duration >= 7 and not (improving or playing_normally))
      or not_responding_to_treatment
      or (
        (fever or temperature >= 38)
        and not (common_cold or runny_nose or blocked_nose or sore_throat or cough)
      )
    level: routine
    reason:
      en: The child's feeding, growth and general health should be checked.
      zh: 应检查孩子的喂养、生长和一般情况。
otherwise: self_care

causes:
  - name: {en: Colic or wind, zh: 肠绞痛或胀气}
    supported_by: [irritability, drawing_up_legs]
    opposed_by: [fever, vomiting]
    only_if: age < 1 or infant
  - name: {en: A viral or ear infection, zh: 病毒感染或中耳炎}
    supported_by: [fever, runny_nose, ear_pulling, poor_feeding]
  - name: {en: Teething, zh: 出牙不适}
    supported_by: [teething]
  - name: {en: Nappy rash, zh: 尿布疹}
    supported_by: [nappy_rash]

self_care:
  - en: Offer small feeds often, count wet nappies and change them promptly.
    zh: 少量多次喂奶，留意尿湿的次数，勤换尿布。
  - en: Hold and soothe the baby. If it gets too much, lay them safely on their back and take a break; never shake a baby.
    zh: 抱一抱、哄一哄；实在撑不住时，让宝宝安全地仰卧，自己歇一会儿，千万不要摇晃宝宝。

return_if:
  - en: the baby is floppy, hard to wake or working hard to breathe
    zh: 宝宝身体发软、叫不醒或呼吸费力
  - en: feeds fall below half, or no nappy is wet for eight hours
    zh: 吃奶不到平时的一半，或八小时没有尿
  - {en: a baby under three months reaches 38 °C, zh: 不满三个月的宝宝体温达到 38℃}
