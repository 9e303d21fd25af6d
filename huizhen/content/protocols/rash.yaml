# Model-written, not reviewed by a clinician.
name: {en: Rash or itch, zh: 皮疹、瘙痒}
complaints: [rash, itch, blisters, dry_skin, skin_peeling, sunburn]
only_if: >-
  rash or blisters or dry_skin or skin_peeling or sunburn or not (itchy_eyes or itchy_nose
  or itchy_ear or genital_itch or anal_itch or insect_bite)
specialist: dermatology
required: [age, duration]

questions:
  danger:
    text:
      en: With the skin trouble, is there any of these?
      zh: 皮肤不适的同时，有没有以下情况？
    any_of: [non_blanching_rash, tongue_swelling, breathlessness, skin_peeling, very_unwell,
      spreading_redness]
    danger: true
  more:
    text: {en: "And does any of these apply?", zh: 另外，是否有以下情况？}
    any_of: [fever, painful_rash, blisters, new_medicine, tick_bite, pus]

urgency:
  - when: >-
      non_blanching_rash or very_unwell or breathlessness or (spreading_redness and not itch)
      or (skin_peeling
      and not (sunburn or athletes_foot or dry_skin or eczema or itch or duration >= 21))
    level: urgent
    reason:
      en: A rash with these signs needs to be seen promptly.
      zh: 皮疹伴有这些表现，需要尽快就诊。
  - when: >-
      (one_sided_rash and (blisters or painful_rash or duration < 7 or not itch) and not cold_sore)
      or (painful_rash and blisters and not (sunburn or hand_foot_rash))
    level: urgent
    reason:
      en: This may be shingles, for which treatment works best in the first three days.
      zh: 可能是带状疱疹，起疹三天内治疗效果最好。
  - when: >-
      ((fever or temperature >= 38) and not (hand_foot_rash
      or ((common_cold or runny_nose or blocked_nose or sore_throat or cough)
      and playing_normally))) or sandpaper_rash or ((new_medicine or antibiotic) and rash and not nappy_rash) or (blisters
      and (immunocompromised or chemotherapy or immunosuppressant or pregnant or age < 0.25
      or newborn or (eczema and painful_rash))) or (rash and joint_swelling)
    level: urgent
    reason:
      en: An infection or a reaction to a medicine needs to be ruled out.
      zh: 需要排除感染或药物反应。
  - when: target_rash or (tick_bite and rash) or (sunburn and (blisters or age < 1 or infant))
    level: urgent
    reason: {en: This kind of rash needs early treatment., zh: 这类皮疹需要及早治疗。}
  - when: >-
      pus or crusting
      or (painful_rash and not sunburn)
      or (one_sided_rash and not cold_sore)
      or (
        blisters
        and not (
          hand_foot_rash or new_skin_product or itch or foot_pain or cold_sore or rubbed_skin or burn
        )
      )
      or weight_loss or new_medicine or thick_plaques
    level: routine
    reason:
      en: A clinician should look at the skin, as it may need a prescription.
      zh: 应请医生看看皮肤，可能需要处方药。
  - when: >-
      (duration >= 21 and not (mild_symptoms or dry_skin)) or not_responding_to_treatment
      or (widespread_rash and not (hives or hand_foot_rash))
    level: routine
    reason:
      en: A widespread or stubborn rash should be diagnosed in person.
      zh: 范围大或久不消退的皮疹，应当面诊断。
otherwise: self_care

causes:
  - name: {en: Eczema or contact dermatitis, zh: 湿疹或接触性皮炎}
    supported_by: [rash, itch, dry_skin, eczema, new_skin_product]
    opposed_by: [fever]
  - name: {en: Hives, zh: 荨麻疹}
    supported_by: [hives, allergen_exposure]
  - name: {en: "A viral rash, such as hand, foot and mouth disease", zh: 手足口病等病毒性皮疹}
    supported_by: [fever, hand_foot_rash, runny_nose, sick_contact]
  - name: {en: Shingles, zh: 带状疱疹}
    supported_by: [one_sided_rash, painful_rash, blisters]
  - name: {en: A fungal infection (ringworm), zh: 真菌感染（癣）}
    supported_by: [ring_rash, athletes_foot]
  - name: {en: Sunburn, zh: 晒伤}
    supported_by: [sunburn]

self_care:
  - en: Use a plain moisturiser and cool cloths, and avoid hot water and scratching.
    zh: 涂无香料的保湿霜，可冷敷；不要用热水烫或抓挠。
  - en: Stop any new soap or cosmetic, and take a photo each day to track changes.
    zh: 停用新换的洗护用品或化妆品；每天拍照记录变化。
  - {en: A pharmacist can suggest something for the itch., zh: 止痒药可以咨询药师。}

return_if:
  - en: the lips, tongue or throat swell, or breathing is hard
    zh: 嘴唇、舌头或喉咙肿胀，或呼吸困难
  - en: the rash does not fade when pressed, or blisters reach the mouth or eyes
    zh: 皮疹按压不褪色，或口腔、眼睛也起疱
  - {en: "redness spreads, pus appears or a fever starts", zh: 红肿扩大、流脓或开始发烧}
