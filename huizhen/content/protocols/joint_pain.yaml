# Model-written, not reviewed by a clinician.
name: {en: "Joint, hand or foot pain", zh: 关节及手足疼痛}
complaints: [joint_pain, joint_swelling, hot_joint, joint_stiffness, foot_pain, hand_pain, arm_pain,
  limp, locked_joint]
only_if: not (injury or fall)
specialist: musculoskeletal
required: [age, duration]

questions:
  danger:
    text: {en: "With the pain, is there any of these?", zh: 疼痛的同时，有没有以下情况？}
    any_of: [hot_joint, fever, cannot_bear_weight, cannot_move_joint, cold_limb, chest_pain]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [joint_swelling, joint_stiffness, locked_joint, night_pain, numbness, rash]

urgency:
  - when: >-
      hot_joint or ((fever or temperature >= 38) and (joint_swelling
      or not (common_cold or runny_nose or blocked_nose or sore_throat or cough)))
      or (joint_swelling and (skin_redness or skin_warmth or immunocompromised or chemotherapy
      or immunosuppressant or recent_surgery or anticoagulant or bleeding_disorder))
      or (big_toe_pain and (skin_redness or sudden_onset))
    level: urgent
    reason:
      en: A hot joint, or joint pain with fever, needs a check for infection or gout.
      zh: 关节红肿发热或伴有发烧，需要排查感染或痛风。
  - when: >-
      cannot_bear_weight or cannot_move_joint or locked_joint or cold_limb or chest_pain
      or severe_pain or severity >= 8 or (limp and (age < 18 or child))
    level: urgent
    reason: {en: This needs to be examined within a day., zh: 这种情况需要在一天内检查。}
  - when: >-
      joint_swelling or joint_stiffness or night_pain or numbness or rash or weight_loss or gout
      or (diabetes and foot_pain)
    level: routine
    reason:
      en: An examination can show whether there is arthritis or a nerve problem.
      zh: 检查可以判断是否有关节炎或神经问题。
  - when: duration >= 21 or recurrent or not_responding_to_treatment
    level: routine
    reason:
      en: It has lasted or kept coming back, so the cause should be looked for.
      zh: 症状持续不好或反复出现，需要查一查原因。
otherwise: self_care

causes:
  - name: {en: Overuse of a tendon or muscle, zh: 肌腱或肌肉劳损}
    supported_by: [joint_pain, foot_pain, hand_pain, arm_pain, worse_on_movement, heavy_lifting]
    opposed_by: [hot_joint, fever]
  - name: {en: Osteoarthritis, zh: 骨关节炎}
    supported_by: [knee_pain, hip_pain, joint_stiffness, arthritis]
    only_if: not age < 40
  - name: {en: Gout, zh: 痛风}
    supported_by: [big_toe_pain, hot_joint, gout]
  - name: {en: "An inflammatory arthritis, such as rheumatoid", zh: 类风湿等炎性关节炎}
    supported_by: [joint_swelling, joint_stiffness, autoimmune_disease]
  - name: {en: An infected joint, zh: 化脓性关节炎}
    supported_by: [hot_joint, fever]
    only_if: hot_joint or joint_swelling

self_care:
  - en: Ease off whatever hurts, but keep the joint moving gently.
    zh: 减少会引起疼痛的动作，但要保持轻度活动。
  - en: Use a wrapped cold pack for swelling, or warmth for stiffness.
    zh: 肿胀时用毛巾包着冰袋冷敷，僵硬时可热敷。
  - en: A pharmacist can suggest pain relief that suits the age, any pregnancy and other medicines.
    zh: 需要止痛药时，请药师根据年龄、是否怀孕和正在用的药来推荐。

return_if:
  - {en: "the joint turns hot, red and swollen, or there is fever", zh: 关节红肿发热，或开始发烧}
  - {en: it cannot be moved or take weight, zh: 关节动不了或不能负重}
  - {en: it is no better after two weeks, zh: 两周仍不见好}
