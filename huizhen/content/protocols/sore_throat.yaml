# Model-written, not reviewed by a clinician.
name: {en: Sore throat or hoarse voice, zh: 咽痛、声音嘶哑}
complaints: [sore_throat, tonsillar_exudate, swollen_tonsils, painful_swallowing, hoarseness]
specialist: ent_eye
required: [age, duration]

questions:
  danger:
    text:
      en: With the throat trouble, is there any of these?
      zh: 嗓子不舒服的同时，有没有以下情况？
    any_of: [cannot_swallow, drooling, stridor, trismus, muffled_voice, neck_swelling]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [fever, tonsillar_exudate, swollen_glands, one_sided_throat_pain, sandpaper_rash,
      immunocompromised]

urgency:
  - when: cannot_swallow and (muffled_voice or speech_difficulty or wheeze or breathlessness or trismus or orthopnoea)
    level: emergency
    reason:
      en: Being unable to swallow, with a changed voice or breathing, can mean the throat is swelling shut.
      zh: 咽不下口水，同时声音或呼吸有变化，可能是咽喉肿胀堵住了气道。
  - when: >-
      cannot_swallow or trismus or muffled_voice or neck_swelling or (drooling and not teething)
      or (one_sided_throat_pain and (fever or temperature >= 38 or severe_pain or severity >= 8))
    level: urgent
    reason:
      en: An abscess or deep swelling in the throat needs to be ruled out.
      zh: 需要排除咽部脓肿或深部肿胀。
  - when: >-
      sandpaper_rash or strawberry_tongue or ((fever or temperature >= 38)
      and not (cough or runny_nose) and (tonsillar_exudate or (swollen_glands and swollen_tonsils))
      and not duration(sore_throat) >= 7)
    level: urgent
    reason:
      en: This could be a streptococcal infection, which needs a test and perhaps an antibiotic.
      zh: 可能是链球菌感染，需要化验，并可能要用抗生素。
  - when: immunocompromised or chemotherapy or immunosuppressant or antithyroid_drug
    level: urgent
    reason:
      en: A sore throat needs a blood count when illness or a medicine can lower the white cells.
      zh: 疾病或药物可能使白细胞减少，此时咽痛需要查血常规。
  - when: >-
      dehydration or reduced_urine or unable_to_drink
      or (severity(sore_throat) >= 8 and not (runny_nose or cough or common_cold))
    level: urgent
    reason: {en: The throat is sore enough to make drinking hard., zh: 嗓子疼得已经影响喝水。}
  - when: >-
      tonsillar_exudate or one_sided_throat_pain or (not (cough or runny_nose)
      and at_least(2, fever or temperature >= 38, swollen_glands, swollen_tonsils))
    level: routine
    reason:
      en: The throat should be looked at to see whether it needs treatment.
      zh: 应请医生看看咽部，判断是否需要治疗。
  - when: duration(sore_throat) >= 10 or duration(hoarseness) >= 21 or weight_loss or neck_lump
    level: routine
    reason:
      en: It has lasted or kept coming back, so the cause should be looked for.
      zh: 症状持续不好或反复出现，需要查一查原因。
otherwise: self_care

causes:
  - name: {en: A viral throat infection, zh: 病毒性咽喉炎}
    supported_by: [sore_throat, cough, runny_nose, hoarseness]
    opposed_by: [tonsillar_exudate]
  - name: {en: Bacterial tonsillitis (strep throat), zh: 细菌性扁桃体炎（链球菌感染）}
    supported_by: [tonsillar_exudate, swollen_tonsils, swollen_glands, sandpaper_rash]
    opposed_by: [cough]
  - name: {en: Glandular fever, zh: 传染性单核细胞增多症}
    supported_by: [fatigue, swollen_glands, tonsillar_exudate]
    only_if: swollen_glands and not age >= 40
  - name:
      en: Irritation from reflux, smoke or overuse of the voice
      zh: 反流、吸烟或用嗓过度造成的刺激
    supported_by: [heartburn, smoker, hoarseness]
    opposed_by: [fever]
  - name: {en: An abscess beside the tonsil (quinsy), zh: 扁桃体周围脓肿}
    supported_by: [trismus, muffled_voice, one_sided_throat_pain]

self_care:
  - en: Have cool or warm drinks and soft food, and rest the voice.
    zh: 喝些温水或凉水，吃软食，少说话。
  - en: Adults and older children can gargle with warm salt water. Young children can choke on lozenges.
    zh: 成人和大孩子可用温盐水漱口；幼儿不要用含片，以免噎住。
  - en: A pharmacist can suggest pain relief that suits the age, any pregnancy and other medicines.
    zh: 需要止痛药时，请药师根据年龄、是否怀孕和正在用的药来推荐。

return_if:
  - en: saliva cannot be swallowed, or the mouth will not open fully
    zh: 连口水都咽不下，或嘴张不开
  - {en: breathing is hard or noisy, zh: 呼吸困难或有喘鸣声}
  - en: it is no better after a week, or a high fever or rash appears
    zh: 一周仍不见好，或出现高烧、皮疹
