# Model-written, not reviewed by a clinician.
name: {en: "Numbness, weakness or tremor", zh: 麻木、无力、震颤}
complaints: [numbness, limb_weakness, tremor, unsteadiness, facial_droop, one_sided_weakness,
  speech_difficulty, muscle_rigidity]
only_if: >-
  not (
    numbness and panic_attack
    and not (one_sided_numbness or limb_weakness or facial_droop or one_sided_weakness)
  )
  and not (
    limb_weakness and heavy_lifting and body_aches
    and not (back_pain or neck_pain or numbness or one_sided_weakness or dark_urine)
  )
  and not (
    numbness
    and (cold_sore or lay_on_limb)
    and not (
      limb_weakness or one_sided_numbness or facial_droop or one_sided_weakness or speech_difficulty
      or duration >= 3
    )
  )
  and not (
    speech_difficulty
    and (sore_throat or hoarseness)
    and not (facial_droop or limb_weakness or one_sided_weakness or numbness or unsteadiness)
  )
specialist: neurology
required: [age, duration]

questions:
  danger:
    text: {en: "Along with this, is there any of these?", zh: 除此之外，有没有以下情况？}
    any_of: [facial_droop, one_sided_weakness, speech_difficulty, ascending_weakness,
      saddle_numbness, urinary_retention, difficulty_swallowing]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [sudden_onset, limb_weakness, blurred_vision, fever, neck_injury, cancer]

urgency:
  - when: >-
      (
        (facial_droop or one_sided_weakness or speech_difficulty)
        and (worsening or not (lasting_weakness or lasting_droop or (old_stroke and duration >= 30)))
      )
      or ascending_weakness or saddle_numbness or urinary_retention or difficulty_swallowing
    level: urgent
    reason:
      en: These signs point to the brain, spinal cord or nerves and cannot wait.
      zh: 这些表现提示脑、脊髓或神经可能有问题，不能拖延。
  - when: >-
      sudden_onset
      or (limb_weakness and (worsening or not (duration >= 21 or lasting_weakness)))
      or blurred_vision or fever or temperature >= 38 or neck_injury or back_injury or cancer
      or alcohol_withdrawal or lithium
    level: urgent
    reason:
      en: Nerve symptoms that begin this way need a prompt examination.
      zh: 这样出现的神经症状，需要尽快检查。
otherwise: routine

causes:
  - name: {en: "A pinched nerve in the wrist, neck or back", zh: 手腕、颈部或腰部的神经受压}
    supported_by: [numbness, neck_pain, wrist_pain, sciatica, hand_pain]
    opposed_by: [facial_droop, speech_difficulty]
  - name:
      en: Nerve damage from diabetes, alcohol or low vitamin B12
      zh: 糖尿病、饮酒或缺乏维生素 B12 引起的周围神经病变
    supported_by: [diabetes, heavy_drinking, metformin]
    only_if: numbness
  - name: {en: "Essential tremor, anxiety or an overactive thyroid", zh: 特发性震颤、焦虑或甲亢}
    supported_by: [tremor, anxiety, heat_intolerance]
    only_if: tremor
  - name: {en: Parkinson's disease, zh: 帕金森病}
    supported_by: [muscle_rigidity, unsteadiness]
    only_if: tremor and not age < 40
  - name: {en: A stroke or mini-stroke, zh: 中风或短暂性脑缺血发作}
    supported_by: [one_sided_weakness, one_sided_numbness, facial_droop, speech_difficulty]

self_care:
  - en: Change position often and avoid leaning on the affected part.
    zh: 经常变换姿势，避免压迫不适的部位。
  - en: Protect numb skin from hot water and heaters, and take care on stairs.
    zh: 麻木的部位要防烫伤，上下楼梯注意防跌倒。

return_if:
  - en: the face droops, an arm or leg goes weak, or speech is slurred
    zh: 出现口角歪斜、手脚无力或说话不清
  - {en: numbness or weakness spreads quickly, zh: 麻木或无力很快扩展}
  - {en: bladder or bowel control changes, zh: 大小便失控或解不出来}
