# Model-written, not reviewed by a clinician.
name: {en: Memory problems or confusion, zh: 记忆力下降、意识混乱}
complaints: [memory_loss, confusion, poor_concentration]
only_if: >-
  memory_loss or confusion or not (common_cold or runny_nose or blocked_nose or sore_throat or cough
  or fever or temperature >= 38 or insomnia or stress or head_injury)
specialist: neurology
required: [age, duration]

questions:
  danger:
    text:
      en: With the change in memory or thinking, does any of these apply?
      zh: 记忆或思维变化的同时，有没有以下情况？
    any_of: [sudden_onset, drowsiness, fever, head_injury, one_sided_weakness, speech_difficulty]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [new_medicine, hallucinations, cannot_self_care, fall, painful_urination]

urgency:
  - when: >-
      sudden_onset or drowsiness or fever or temperature >= 38 or head_injury
      or (confusion and not duration >= 21) or new_medicine or hallucinations or fall
      or painful_urination
    level: urgent
    reason:
      en: A recent change in thinking often has a physical cause that needs quick treatment.
      zh: 近期出现的思维变化，常有需要尽快治疗的身体原因。
  - when: cannot_self_care
    level: urgent
    reason: {en: Help is needed soon to stay safe at home., zh: 需要尽快获得帮助，以保证居家安全。}
otherwise: routine

causes:
  - name: {en: "Stress, poor sleep or low mood", zh: 压力、睡眠不足或情绪低落}
    supported_by: [poor_concentration, stress, insomnia, low_mood]
  - name: {en: Mild cognitive impairment or dementia, zh: 轻度认知障碍或痴呆}
    supported_by: [memory_loss, dementia, worsening]
    only_if: not age < 50
  - name: {en: Delirium from an infection or a medicine, zh: 感染或药物引起的谵妄}
    supported_by: [confusion, fever, sudden_onset, new_medicine]
  - name:
      en: Thyroid trouble, a vitamin shortage, alcohol or sedatives
      zh: 甲状腺问题、维生素缺乏、酒精或镇静药的影响
    supported_by: [cold_intolerance, heavy_drinking, sedative]

self_care:
  - en: Write down examples and all medicines, and go to the visit with someone close.
    zh: 记下具体的表现和所有用药，请熟悉情况的人陪同就诊。
  - en: Keep a steady routine, and check that cooking, driving and medicines are safe.
    zh: 保持规律的生活，留意用火、开车和服药的安全。

return_if:
  - {en: confusion comes on over hours or days, zh: 在几小时或几天内变得糊涂}
  - en: the face droops, an arm or leg goes weak, or speech is slurred
    zh: 出现口角歪斜、手脚无力或说话不清
