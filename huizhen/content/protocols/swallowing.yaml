# Model-written, not reviewed by a clinician.
name: {en: Trouble swallowing, zh: 吞咽困难、误吞异物}
complaints: [difficulty_swallowing, food_stuck, swallowed_object]
only_if: food_stuck or swallowed_object or not (sore_throat or mouth_ulcer)
specialist: gastroenterology
required: [age, duration]

questions:
  danger:
    text: {en: "Along with this, does any of these apply?", zh: 除此之外，有没有以下情况？}
    any_of: [cannot_swallow, drooling, breathlessness, chest_pain, swallowed_battery,
      speech_difficulty]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [food_stuck, unable_to_drink, fever, vomiting, sudden_onset]

urgency:
  - when: food_stuck or swallowed_object
    level: urgent
    reason:
      en: Something stuck or swallowed should be checked promptly.
      zh: 有东西卡住或误吞了异物，应尽快检查。
  - when: >-
      cannot_swallow or drooling or breathlessness or chest_pain or dehydration or reduced_urine
      or unable_to_drink or fever or temperature >= 38 or vomiting or sudden_onset
    level: urgent
    reason:
      en: With these signs, the swallowing problem cannot wait.
      zh: 伴有这些表现时，吞咽问题不能拖延。
otherwise: routine

causes:
  - name: {en: A gullet irritated by reflux, zh: 反流性食管炎}
    supported_by: [difficulty_swallowing, heartburn]
  - name: {en: "A bone, food or an object in the throat or gut", zh: 咽部或消化道异物}
    supported_by: [food_stuck, swallowed_object]
  - name: {en: A narrowing or growth in the gullet, zh: 食管狭窄或肿瘤}
    supported_by: [weight_loss, worsening, smoker]
    only_if: difficulty_swallowing

self_care:
  - en: If something is stuck, do not push it down with rice or vinegar, and do not cause vomiting.
    zh: 有东西卡住时，不要吞饭团、喝醋，也不要催吐。
  - en: Otherwise sit upright to eat, and take soft food in small mouthfuls.
    zh: 没有异物时，进食要坐直，小口吃软食。

return_if:
  - {en: liquids or saliva will not go down, zh: 连水或口水都咽不下}
  - {en: "there is choking, chest pain, tummy pain or blood", zh: 出现呛咳憋气、胸痛、腹痛或出血}
